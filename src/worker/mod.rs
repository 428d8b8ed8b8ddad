//! What runs in a worker. It needs no views, so that the one for AnyDice programs can be built by itself.

pub mod messages;
mod notation;
mod programs;
mod serve;

pub use notation::serve_odds;
pub use programs::serve_programs;

//! What runs in a worker. It needs no views, so that the one for AnyDice programs can be built by itself.

pub mod messages;
#[cfg(feature = "web")]
mod notation;
#[cfg(feature = "web")]
pub mod parts;
mod programs;
mod serve;

#[cfg(feature = "web")]
pub use notation::{fetch_methods, serve_odds};
pub use programs::serve_programs;

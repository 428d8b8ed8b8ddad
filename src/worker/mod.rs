//! What runs in a worker.

pub mod messages;
mod notation;
pub mod parts;
mod programs;
mod serve;

pub use notation::{fetch_methods, serve_odds};

//! The list of rolls, and what is made of it: its stored copy, its export and the luck report.

mod draws;
pub mod export;
mod journal;
mod list;
pub mod luck;
mod record;
#[cfg(test)]
mod tests;

pub use draws::{Draws, Recording};
pub use journal::{Area, Journal};
pub use list::{Entry, Log};

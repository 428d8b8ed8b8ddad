//! Playing from a sheet, and the quick ways to start one.

pub mod character;
mod dnd;
mod given;
mod insertion;
mod offer;
pub mod stat_block;
#[cfg(test)]
mod tests;

pub use given::Given;
pub use insertion::for_creatures;
pub use offer::{Offer, offer};

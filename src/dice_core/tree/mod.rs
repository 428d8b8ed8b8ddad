//! A text as a tree that keeps its spelling, for reading it back, printing it and offering fixes.

mod expr;
mod print;
mod roll;
mod table;

pub use expr::{Call, Dice, Expr, Given, Kind, Pool, Source};
pub use roll::Roll;
pub use table::{Axis, Table};

//! A typed text as its sheet completes it.

use crate::dice_core::{Line, Problem};

#[derive(Debug, PartialEq)]
pub struct Completed {
    /// Notation that stands by itself: with an `ask` statement for each value, and with any bonuses written in.
    pub text: String,
    /// Its problem and its notes are about the text that was typed.
    pub line: Result<Line, Problem>,
    /// Those that it reads.
    pub values: Vec<(String, i64)>,
}

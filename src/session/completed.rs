//! A typed text as its sheet completes it.

use crate::dice_core::{Line, Problem};

#[derive(Debug, PartialEq)]
pub struct Completed {
    /// Notation that stands by itself: with an `ask` statement for each value, and with any bonuses written in.
    pub text: String,
    /// It has numbers in place of those values. Its problem and its notes are about the text that was typed.
    pub line: Result<Line, Problem>,
}

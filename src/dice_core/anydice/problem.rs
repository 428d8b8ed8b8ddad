//! Why a program stopped, and where.

use std::fmt;
use std::ops::Range;

use crate::dice_core::odds::Halt;
use crate::dice_core::problem::Span;

/// Why a program stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "reports", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Cause {
    /// A character that is no part of the language.
    UnknownCharacter,
    /// A comment, a label or a bracket is never closed.
    Unclosed,
    /// Something else should come here.
    Unexpected,
    /// `legacy`, which asks for rules that AnyDice no longer has.
    Legacy,
    /// A variable is read before it is given a value.
    UnknownVariable,
    /// No function has these words and places for parameters.
    UnknownFunction,
    /// A setting that does not exist, or a value that it cannot take.
    BadSetting,
    /// `result` outside a function, or `output`, `set` or `function` inside one.
    Misplaced,
    /// A condition, an end of a range or a number of repeats is not a number.
    NeedsNumber,
    /// A loop runs over something other than a sequence.
    NeedsSequence,
    /// Dice stand for the positions of `@`.
    RolledPosition,
    /// The text is past the limit on its length.
    TooLong,
    /// Brackets or calls are inside each other past the limit.
    TooDeep,
    /// A number is past ±10¹⁵.
    TooLarge,
    /// A sequence, a die or a pool has over a million members.
    TooManyMembers,
    /// There are over 500 outputs.
    TooManyOutputs,
    /// The budget of work or of memory has run out.
    TooMuchWork,
    /// A variable has small letters, or one of the language's own words has capitals.
    WrongCase,
}

/// A cause, and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "reports", derive(serde::Serialize, serde::Deserialize))]
pub struct Problem {
    pub(super) cause: Cause,
    pub(crate) span: Span,
}

/// What running gives. The machine notes the place as a cause passes it.
pub type Done<T> = Result<T, Cause>;

impl Problem {
    /// What is wrong.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// The bytes of the text where it is wrong. The range is empty where the text ends too soon.
    pub fn place(&self) -> Range<usize> {
        self.span.start..self.span.end
    }
}

impl Cause {
    pub(super) fn at(self, span: Span) -> Problem {
        Problem { cause: self, span }
    }
}

impl From<Halt> for Cause {
    fn from(_: Halt) -> Self {
        Self::TooMuchWork
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at {:?}", self.cause, self.place())
    }
}

impl std::error::Error for Problem {}

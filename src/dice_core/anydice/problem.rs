//! Why a program stopped, and where.

use std::fmt;
use std::ops::Range;

use super::limits;
use crate::dice_core::odds::Halt;
use crate::dice_core::problem::Span;
use crate::dice_core::sentences::english;

/// Why a program stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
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

/// A cause, and its place. It displays as an English sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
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

    /// The id of its message in the page's translations, and the limit that that names.
    pub(crate) fn message(&self) -> (&'static str, usize) {
        match self.cause {
            Cause::Unexpected if self.place().is_empty() => ("anydice-unfinished", 0),
            Cause::Unexpected => ("anydice-unexpected", 0),
            Cause::UnknownCharacter => ("anydice-unknown-character", 0),
            Cause::Unclosed => ("anydice-unclosed", 0),
            Cause::WrongCase => ("anydice-wrong-case", 0),
            Cause::Legacy => ("anydice-legacy", 0),
            Cause::UnknownVariable => ("anydice-unknown-variable", 0),
            Cause::UnknownFunction => ("anydice-unknown-function", 0),
            Cause::BadSetting => ("anydice-bad-setting", 0),
            Cause::Misplaced => ("anydice-misplaced", 0),
            Cause::NeedsNumber => ("anydice-needs-number", 0),
            Cause::NeedsSequence => ("anydice-needs-sequence", 0),
            Cause::RolledPosition => ("anydice-rolled-position", 0),
            Cause::TooLong => ("problem-too-long", limits::CHARACTERS),
            Cause::TooDeep => ("anydice-too-deep", 0),
            Cause::TooLarge => ("problem-too-large", 0),
            Cause::TooManyMembers => ("anydice-too-many-members", limits::MEMBERS),
            Cause::TooManyOutputs => ("anydice-too-many-outputs", limits::OUTPUTS),
            Cause::TooMuchWork => ("anydice-too-much-work", 0),
        }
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
        let (id, limit) = self.message();
        // A problem does not hold its text, so the messages that quote it have others here.
        f.write_str(&match id {
            "anydice-unexpected" => "This cannot come here in an AnyDice program.".to_owned(),
            "anydice-unclosed" => "A bracket, a label or a comment is never closed.".to_owned(),
            "anydice-unknown-variable" => "This variable has no value yet.".to_owned(),
            _ => english(id, "", limit as i64),
        })
    }
}

impl std::error::Error for Problem {}

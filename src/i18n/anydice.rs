//! An AnyDice program's problems and notes in words.

use super::problems::quoted;
use super::{Language, Marked};
use crate::dice_core::anydice::{Cause, Note, Problem, limits};
use crate::report::figures::grouped;

impl Language {
    pub fn program_problem(self, problem: Problem, text: &str) -> Marked {
        let (id, limit) = match problem.cause() {
            Cause::Unexpected if problem.place().is_empty() => ("anydice-unfinished", 0),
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
        };
        let (place, limit) = (quoted(problem.span, text), grouped(&limit.to_string()));
        self.marked(id, &[("place", place.into()), ("limit", limit.into())])
    }

    pub fn line(self, number: usize) -> String {
        self.format("label-line", &[("number", number.to_string().into())])
    }

    pub fn program_note(self, note: Note) -> Marked {
        let id = match note {
            Note::LostChance => "note-lost-chance",
            Note::ExplodeStops => "note-explode-stops",
            Note::Rounded => "note-rounded",
        };
        self.marked(id, &[])
    }
}

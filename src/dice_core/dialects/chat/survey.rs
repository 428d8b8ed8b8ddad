//! Collects each tool's reading of a command's roll, and merges the readings that have equal odds.

use super::description::Tool;
use super::outline::Outline;
use super::version::{Version, version};
use crate::dice_core::dialects::rewrite::Rewrite;
use crate::dice_core::odds::probe::floored_mean;
use crate::dice_core::problem::{Cause, Fix, Meaning, Note, Problem, Remark, Span};
use crate::dice_core::syntax::{self, Character, span_of};

pub struct Reading {
    pub notation: Rewrite,
    /// The notation's outline, or Nard's own problem with it, such as its question about
    /// `2d6*(1/2)`.
    pub outline: Result<Outline, Problem>,
    /// The tools that read the roll this way.
    pub tools: Vec<&'static str>,
    /// What to call it where no tool does.
    meaning: Meaning,
    /// The typed stretch that a tool has read.
    pub settled: Span,
    pub is_likely: bool,
}

impl Reading {
    /// Nard's own reading of the roll as it was typed, and its notes.
    pub fn as_written(text: &str, roll: &[Character]) -> (Self, Vec<Note>) {
        let notation = Rewrite::copy(text, roll);
        let (outline, notes) = match syntax::results(&notation.text, &floored_mean) {
            // No tool joins two rolls with `and`, and nobody means a test that cannot fail.
            Ok((rolls, notes)) => match notes.iter().find(|note| note.remark == Remark::JoinsTests)
            {
                Some(note) => (
                    Err(Problem::new(Cause::MissingOperator, note.span)
                        .offering(note.fixes.clone())),
                    notes,
                ),
                None => (Ok(Outline::of_results(rolls)), notes),
            },
            Err(problem) => (Err(problem), Vec::new()),
        };
        let (tools, settled) = Default::default();
        (
            Self {
                notation,
                outline,
                tools,
                meaning: Meaning::AsWritten,
                settled,
                is_likely: true,
            },
            notes,
        )
    }

    pub fn refusal(&self) -> Option<Cause> {
        self.outline.as_ref().err().filter(|problem| !problem.is_question()).map(Problem::cause)
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        self.notation.text == other.notation.text
            || (self.outline.is_ok() && self.outline == other.outline)
    }

    /// Itself, or each answer to its question.
    pub fn fixes(&self) -> Vec<Fix> {
        let whole = Fix {
            meaning: self.tools.is_empty().then_some(self.meaning),
            ..Fix::of(self.notation.text.clone())
        };
        let fixes =
            self.outline.as_ref().map_or_else(|problem| problem.fixes.clone(), |_| vec![whole]);
        fixes.into_iter().map(|fix| Fix { tools: self.tools.clone(), ..fix }).collect()
    }
}

/// A tool's version that Nard cannot roll.
pub struct Unwritten {
    pub tool: &'static str,
    /// Why the notation cannot say it. Without one, it can, but refuses it.
    pub problem: Option<Problem>,
    pub is_likely: bool,
}

#[derive(Default)]
pub struct Survey {
    pub readings: Vec<Reading>,
    pub unwritten: Vec<Unwritten>,
    /// How some tool's odds differ from those of its reading.
    pub caveat: Option<Remark>,
    /// Whether that is by more than the rounding down of the total.
    pub is_inexact: bool,
    /// Whether Nard's own reading is as likely as the tools'.
    pub is_doubtful: bool,
}

impl Survey {
    /// Where a tool does what few of its users mean, what they do mean is the likely reading, and its own is not.
    pub fn of(tools: &[&'static Tool], text: &str, roll: &[Character]) -> Self {
        let mut survey = Self::default();
        for &tool in tools {
            let Some(literal) = version(tool, true, text, roll) else { continue };
            let is_quirky = literal.manner.has_quirk && !tool.is_unlikely;
            let meant = is_quirky.then(|| version(tool, false, text, roll)).flatten();
            meant.into_iter().chain([literal]).for_each(|version| survey.add(version, roll));
        }
        survey
    }

    pub fn likely(&self) -> impl Iterator<Item = &Reading> {
        self.readings.iter().filter(|reading| reading.is_likely)
    }

    fn add(&mut self, Version { notation, manner, length }: Version, roll: &[Character]) {
        let tool = manner.tool.name;
        let is_quirk = manner.has_quirk && manner.is_literal;
        let is_likely = !manner.tool.is_unlikely && !is_quirk;
        self.caveat = self.caveat.or(manner.caveat);
        self.is_inexact |= manner.is_inexact;
        let notation = match notation {
            Ok(notation) => notation,
            Err(problem) => {
                return self.unwritten.push(Unwritten { tool, problem: Some(problem), is_likely });
            }
        };
        let known = self.readings.iter().find(|known| known.notation.text == notation.text);
        let outline =
            known.map_or_else(|| Outline::of(&notation.text), |known| known.outline.clone());
        let (tools, settled) =
            (Vec::from_iter(manner.is_literal.then_some(tool)), span_of(&roll[..length]));
        let reading =
            Reading { notation, outline, tools, meaning: Meaning::Usual, settled, is_likely };
        match reading.refusal() {
            None => {
                self.is_doubtful |= is_likely && manner.is_doubtful;
                self.include(reading);
            }
            // The tool does not roll `+5 to hit` or `d00` either.
            Some(Cause::UnknownWord | Cause::NoFaces) => {}
            Some(_) => self.unwritten.extend(manner.is_literal.then_some(Unwritten {
                tool,
                problem: None,
                is_likely: false,
            })),
        }
    }

    /// Of readings that agree, the first that is likely gives the spelling.
    pub fn include(&mut self, mut reading: Reading) {
        let Some(known) = self.readings.iter_mut().find(|known| known.agrees_with(&reading)) else {
            return self.readings.push(reading);
        };
        if reading.is_likely && !known.is_likely {
            std::mem::swap(known, &mut reading);
        }
        known.tools.extend(reading.tools);
    }
}

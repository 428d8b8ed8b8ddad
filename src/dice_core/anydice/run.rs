//! The result of running a program: its outputs, and any problem that stopped it.

use std::ops::Range;

use super::cut::Cut;
use super::draw::draw;
use super::problem::Problem;
use crate::dice_core::problem::Span;
use crate::dice_core::{Entropy, Totals};

/// What a program gave.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub(super) outputs: Vec<Output>,
    pub(super) problem: Option<Problem>,
    pub(super) notes: Vec<Note>,
}

/// What one `output` statement gave.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct Output {
    pub(super) label: String,
    pub(super) span: Span,
    pub(super) totals: Option<Totals>,
    pub(super) cut: Option<Cut>,
}

/// Something that a run did, and that its outputs do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Note {
    /// A function had no result for some rolls. The other rolls share their chance.
    LostChance,
    /// `explode` was used, which stops at a depth.
    ExplodeStops,
    /// Exact weights passed the budget, so the later outputs have rounded ones.
    Rounded,
}

impl Run {
    pub(crate) fn new(outputs: Vec<Output>, problem: Option<Problem>, notes: Vec<Note>) -> Self {
        Self { outputs, problem, notes }
    }

    /// The outputs that were finished, in order.
    pub fn outputs(&self) -> &[Output] {
        &self.outputs
    }

    /// What stopped the program, if it did not reach its end.
    pub fn problem(&self) -> Option<Problem> {
        self.problem
    }

    /// Each that applies, once.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// These outputs, and then any further ones of a second run.
    pub(super) fn finished_by(mut self, mut second: Self) -> Self {
        if second.outputs.len() <= self.outputs.len() && second.problem.is_some() {
            return self;
        }
        self.outputs.extend(second.outputs.drain(..).skip(self.outputs.len()));
        second.notes.push(Note::Rounded);
        Self { outputs: self.outputs, ..second }
    }
}

impl Output {
    /// Its name with any variables filled in, or else `output 1` and so on.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The bytes of the text that hold its expression.
    pub fn place(&self) -> Range<usize> {
        self.span.start..self.span.end
    }

    /// Its distribution, unless it is a die with no faces.
    pub fn totals(&self) -> Option<&Totals> {
        self.totals.as_ref()
    }

    /// How many of its rolls reached the limit on the depth of calls, if any did.
    ///
    /// ```
    /// use nard::dice_core::anydice;
    ///
    /// let run = anydice::run("function: f X:n { if X = 2 { result: 2 + [f d2] } result: X } output [f d2]");
    /// let cut = run.outputs()[0].cut().unwrap();
    /// assert_eq!((cut.share(), cut.is_bound(), cut.depth()), (1.0 / 1024.0, false, 10));
    /// ```
    pub fn cut(&self) -> Option<Cut> {
        self.cut
    }

    /// One of its totals, each with its own chance. There is none if it has no faces, or if `entropy` fails.
    pub fn roll(&self, entropy: &mut dyn Entropy) -> Option<i64> {
        draw(self.totals()?, entropy)
    }
}

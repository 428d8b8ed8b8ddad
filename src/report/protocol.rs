//! What the page and the worker say to each other. All that a first screen never reads is packed.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Position, Tables};
use super::bins::Series;
use super::export::Format;
use super::fairness::Fairness;
use super::find::{Found, Wanted};
use super::grid::{Entry, SideTable};
use super::outputs::{Drawn, OutputRow, Overview};
use super::packed::Packed;
use super::query::{MeansTable, Subject, View};
use super::summary::Report;
use super::together::Together;
use crate::dice_core::Cause;
use crate::dice_core::problem::Span;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Report(View),
    /// How often each of these rolls of the line, by its index, does at least as well as a total.
    Rank(Vec<(usize, i64)>),
    /// A figure for each result of a table, whatever the subject's cell.
    Grid,
    /// With the view, so that its target and its outcome are those on screen.
    Export(Format, View),
    /// The joint chances of two results, by their indices.
    Together([usize; 2]),
    /// Rolls that have these figures, whatever the subject.
    Find(Packed<Wanted>),
    Means(Packed<Vec<MeansTable>>),
    /// Further programs, each a table of one result.
    Tables(Vec<String>),
    /// Totals that one roll of the line has given, to lay over its distribution.
    Fairness {
        focus: usize,
        totals: Vec<i64>,
        columns: u32,
    },
    /// The worth of each option of a game in progress, whatever the subject.
    Advise(Packed<Position>),
    /// As `Advise`, for Yahtzee's boxes. It is a task of its own, since only the newest of each kind is answered.
    Boxes(Packed<Position>),
    /// The best play as tables, without those of the first so many choices.
    Strategy(usize),
    /// A total for each output of an AnyDice program. The page rolls anything else itself.
    Roll,
    /// The first odds are on screen, so the worker may fetch the rest of its code.
    WarmUp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub subject: Subject,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker's first message, before which anything sent to it would be lost. It also answers `WarmUp`.
    Ready,
    Report(Box<Report>),
    Rank(Vec<Option<String>>),
    /// How much of an export is written, in percent. Its file is still to come.
    Progress(u8),
    Export(String),
    /// Some of a table's results, by their index. The grid is still to come.
    Entries(Packed<Vec<(usize, Entry)>>),
    /// Every result of a table, cell by cell.
    Grid(Packed<Vec<Entry>>),
    /// `None` past the budget.
    Together(Packed<Option<Together>>),
    /// The best rolls so far, and whether the search is over.
    Found(Packed<Vec<Found>>, bool),
    /// `None` if any is past the budget.
    Means(Packed<Option<Vec<Series>>>),
    Tables(Packed<Vec<SideTable>>),
    Fairness(Packed<Option<Fairness>>),
    Advice(Packed<Vec<Option<Advice>>>),
    /// `None` for a game that has too many states.
    Strategy(Packed<Option<Tables>>),
    /// One output of a program, with its index. The others are still to come.
    Finished(usize, Packed<OutputRow>),
    /// With a report, if the program has any output.
    Program(Packed<Overview>, Option<Box<Report>>),
    /// One for each output, but nothing for an empty one. `None` if the source of randomness has failed.
    Rolled(Packed<Option<Vec<Option<Drawn>>>>),
    /// A refusal that only the odds could find.
    Refused(Cause, Span),
}

impl Reply {
    /// Whether another reply to the same request will follow.
    pub fn is_partial(&self) -> bool {
        matches!(
            self,
            Self::Progress(_) | Self::Entries(_) | Self::Finished(..) | Self::Found(_, false)
        )
    }
}

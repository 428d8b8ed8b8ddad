//! What the page and the worker say to each other.

use serde::{Deserialize, Serialize};

use super::bins::Series;
use super::export::Format;
use super::fairness::Fairness;
use super::find::{Found, Wanted};
use super::grid::{Entry, SideTable};
use super::outputs::{Drawn, OutputRow, Overview};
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
    Find(Wanted),
    Means(Vec<MeansTable>),
    /// Further programs, each a table of one result.
    Tables(Vec<String>),
    /// Totals that one roll of the line has given, to lay over its distribution.
    Fairness {
        focus: usize,
        totals: Vec<i64>,
        columns: u32,
    },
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
    /// The worker's first message. Anything sent to it earlier would be lost.
    Ready,
    Report(Box<Report>),
    Rank(Vec<Option<String>>),
    /// How much of an export is written, in percent. Its file is still to come.
    Progress(u8),
    Export(String),
    /// Some of a table's results, by their index. The grid is still to come.
    Entries(Vec<(usize, Entry)>),
    /// Every result of a table, cell by cell.
    Grid(Vec<Entry>),
    /// `None` past the budget.
    Together(Option<Together>),
    /// The best rolls so far, and whether the search is over.
    Found(Vec<Found>, bool),
    /// `None` if any is past the budget.
    Means(Option<Vec<Series>>),
    Tables(Vec<SideTable>),
    Fairness(Option<Fairness>),
    /// One output of a program, with its index. The others are still to come.
    Finished(usize, OutputRow),
    /// With a report, if the program has any output.
    Program(Overview, Option<Box<Report>>),
    /// One for each output, but nothing for an empty one. `None` if the source of randomness has failed.
    Rolled(Option<Vec<Option<Drawn>>>),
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

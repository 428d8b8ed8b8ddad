//! The odds of a line, or of one cell of a table, as they are kept between requests.

use super::figures::half_up;
use super::grid;
use super::line_odds::{LineOdds, RollOdds};
use super::query::{Subject, View};
use crate::dice_core::program::Output;
use crate::dice_core::rules::Clause;
use crate::dice_core::{Cause, Line, Mode, Odds, Problem, Totals};
use crate::toolkit::{self, parse};

pub struct KeptOdds {
    subject: Subject,
    line: Line,
    /// The cell's value for each of the table's names.
    given: Vec<(String, i64)>,
    /// Each roll's odds in the order of [`Mode::ALL`].
    odds: Vec<Odds>,
    /// Only in a whole table can one roll be refused while others stand.
    refusals: Vec<Option<Cause>>,
}

impl KeptOdds {
    pub fn new(subject: &Subject) -> Result<Self, Problem> {
        let line = parse(&subject.text)?.cell(subject.cell)?;
        let odds = line.odds_with(&Mode::ALL, subject.target, toolkit::methods())?;
        Ok(Self { subject: subject.clone(), line, given: Vec::new(), odds, refusals: Vec::new() })
    }

    /// Every cell of a table, in the subject's mode alone.
    pub fn of_table(table: &Line, subject: &Subject) -> Vec<Self> {
        let results = table.rolls.len();
        let empty = |cell| Self {
            subject: subject.clone(),
            line: table.cell(cell).unwrap_or_else(|_| table.clone()),
            given: table
                .table
                .given(cell)
                .into_iter()
                .map(|(name, value)| (name.text.clone(), value))
                .collect(),
            odds: vec![Odds::UNKNOWN; results * Mode::ALL.len()],
            refusals: vec![None; results],
        };
        let mut cells: Vec<Self> = (0..table.table.cells()).map(empty).collect();
        grid::each_odds(grid::SHARE, table, subject, &mut |index, odds| {
            let (cell, roll) = (&mut cells[index / results], index % results);
            match odds {
                Ok(odds) => cell.odds[roll * Mode::ALL.len() + subject.mode as usize] = odds,
                Err(problem) => cell.refusals[roll] = Some(problem.cause()),
            }
        });
        cells
    }

    pub fn serves(&self, subject: &Subject) -> bool {
        let is_reached = |target| self.odds.iter().all(|odds| odds.reaches(target));
        (&self.subject.text, self.subject.cell) == (&subject.text, subject.cell)
            && (self.subject.target == subject.target || subject.target.is_none_or(is_reached))
    }

    /// The target that was given, or else a sensible one for its first total.
    pub fn target(&self, subject: &Subject) -> Option<i64> {
        let mut rolls = self.line.program.outputs.iter().zip(self.odds.as_chunks::<3>().0);
        subject.target.or_else(|| {
            let (roll, [normal, ..]) = rolls.find(|(roll, _)| !roll.is_test && !roll.is_named)?;
            // The cells of a whole table would each choose another, and could then not be compared.
            sensible_target(roll, normal).filter(|_| self.given.is_empty())
        })
    }

    pub fn seen_by<'a>(&'a self, subject: &'a Subject, view: &View) -> LineOdds<'a> {
        let rolls = || self.line.program.outputs.iter().zip(self.odds.as_chunks::<3>().0);
        let target = self.target(subject);
        let roll = |(index, (roll, odds)): (usize, (&'a Output, &'a [Odds; 3]))| {
            let (threshold, refusal) =
                (roll.threshold, self.refusals.get(index).copied().flatten());
            let chosen = view.outcome.filter(|_| index == view.focus);
            // A calculator's outcomes run from worst to best, so they can have a target.
            let is_ranked = view.is_alone && subject.target.is_some();
            let outcome =
                (roll.is_named && !is_ranked).then(|| outcome(roll, &odds[0], chosen)).flatten();
            let target = match (threshold, roll.is_test) {
                _ if refusal.is_some() => None,
                (Some(Clause::Compare(_, number)), _) => Some(number),
                (_, true) => Some(1),
                _ if roll.is_named => outcome.map(|outcome| outcome as i64).or(subject.target),
                _ => target,
            };
            RollOdds {
                output: roll,
                odds,
                mode: subject.mode,
                threshold,
                target,
                outcome,
                refusal,
                is_empty: false,
                cut: None,
            }
        };
        let (comment, rolls) =
            (self.line.comment.as_deref(), rolls().enumerate().map(roll).collect());
        LineOdds { subject, comment, given: &self.given, target, rolls, run: None }
    }
}

/// The `chosen` one, or else the likeliest.
fn outcome(roll: &Output, normal: &Odds, chosen: Option<usize>) -> Option<usize> {
    let places = 0..roll.bands.len();
    let ways =
        |place: &usize| normal.totals().map(|totals| totals.exactly(*place as i64).numerator);
    chosen.filter(|place| places.contains(place)).or(places.max_by_key(ways))
}

/// The start of the second band, or else the mean, rounded. It is never the worst total, which every roll reaches.
pub fn sensible_target(roll: &Output, odds: &Odds) -> Option<i64> {
    let by_mean = || {
        let mean = odds.totals().map(Totals::mean).or(odds.mean())?;
        let mean = i64::try_from(half_up(&mean.numerator, &mean.denominator)).ok()?;
        Some(match odds.totals().map(Totals::listed) {
            Some([.., second_worst, _]) if roll.favours_low() => mean.min(*second_worst),
            Some([_, second_worst, ..]) => mean.max(*second_worst),
            _ => mean,
        })
    };
    roll.bands.iter().find_map(|band| band.totals.lower_bound()).or_else(by_mean)
}

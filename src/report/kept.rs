//! The odds of a line, or of one cell of a table, as they are kept between requests.

use num_integer::Integer;

use super::grid;
use super::line_odds::{LineOdds, RollOdds};
use super::query::Subject;
use crate::dice_core::program::Output;
use crate::dice_core::rules::Clause;
use crate::dice_core::{Cause, Line, Mode, Odds, Problem, parse};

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
        let odds = line.odds_in(&Mode::ALL, subject.target)?;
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

    pub fn seen_by<'a>(&'a self, subject: &'a Subject) -> LineOdds<'a> {
        let rolls = || self.line.program.outputs.iter().zip(self.odds.as_chunks::<3>().0);
        let sensible = || {
            rolls()
                .find(|(roll, _)| !roll.is_test && !roll.is_named)
                .and_then(|(roll, [normal, ..])| sensible_target(roll, normal))
        };
        // Each cell would choose another, and the cells could then not be compared.
        let target = subject.target.or_else(|| sensible().filter(|_| self.given.is_empty()));
        let roll = |(index, (roll, odds)): (usize, (&'a Output, &'a [Odds; 3]))| {
            let (threshold, refusal) =
                (roll.threshold, self.refusals.get(index).copied().flatten());
            let target = match (threshold, roll.is_test) {
                _ if refusal.is_some() => None,
                (Some(Clause::Compare(_, number)), _) => Some(number),
                (_, true) => Some(1),
                // Only a calculator, whose outcomes run from worst to best, shows this one.
                _ if roll.is_named => subject.target.or(Some(1)),
                _ => target,
            };
            RollOdds {
                output: roll,
                odds,
                mode: subject.mode,
                threshold,
                target,
                refusal,
                is_empty: false,
            }
        };
        let (comment, rolls) =
            (self.line.comment.as_deref(), rolls().enumerate().map(roll).collect());
        LineOdds { subject, comment, given: &self.given, target, rolls, run: None }
    }
}

/// The start of the second band, or else the mean, rounded.
fn sensible_target(roll: &Output, odds: &Odds) -> Option<i64> {
    roll.bands.iter().find_map(|band| band.totals.lower_bound()).or_else(|| rounded_mean(odds))
}

pub fn rounded_mean(odds: &Odds) -> Option<i64> {
    let mean = odds.mean()?;
    let halves: num_bigint::BigInt = &mean.numerator * 2 + &mean.denominator;
    i64::try_from(halves.div_floor(&(&mean.denominator * 2))).ok()
}

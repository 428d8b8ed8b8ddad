//! Two results' joint chances as a grid, with each one's own chances in its margins.

use std::ops::Range;

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use super::figures::{on_card, range};
use super::query::Subject;
use crate::dice_core::interval::Interval;
use crate::dice_core::program::Output;
use crate::dice_core::sort::sort_by_key;
use crate::dice_core::{JointOdds, Problem, Quantity};
use crate::toolkit::parse;

/// The most rows, and the most columns, on screen.
pub const MOST_SHOWN: usize = 25;
/// An endless result has rows until less than one in this many is left.
const UNSEEN: u32 = 10_000;

/// What a row or a column stands for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Heading {
    /// One total, or a stretch of them.
    Totals(String),
    Outcome(String),
    Verdict(bool),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Together<Chance = (String, f32)> {
    /// Of the result that runs down, and of the one that runs across.
    pub names: [String; 2],
    pub headings: [Vec<Heading>; 2],
    /// Each row ends in its sum, and a last row has the sums of the columns.
    pub rows: Vec<Vec<Chance>>,
}

impl Together<Quantity> {
    /// With at most `most` rows and columns. `None` past the budget.
    pub fn new(subject: &Subject, pair: [usize; 2], most: usize) -> Result<Option<Self>, Problem> {
        let line = parse(&subject.text)?.cell(subject.cell)?;
        let Some(odds) = line.odds_together(subject.mode, pair)? else { return Ok(None) };
        let outputs = pair.map(|index| &line.program.outputs[index]);
        let axes = [0, 1].map(|side| axis(&odds, side, outputs[side], most));
        let headings = |side: usize| axes[side].iter().map(move |it| heading(*it, outputs[side]));
        Ok(Some(Self {
            names: outputs.map(|output| output.name().to_owned()),
            headings: [0, 1].map(|side| headings(side).collect()),
            rows: chances(&odds, &axes),
        }))
    }

    /// Each chance as a figure, and as a share of the likeliest cell for shading. An impossible cell is blank.
    pub fn shown(self) -> Together {
        let [down, across] = self.headings.each_ref().map(Vec::len);
        let cells = self.rows[..down].iter().flat_map(|row| &row[..across]);
        let most = cells.map(Quantity::approximate).fold(f64::MIN_POSITIVE, f64::max);
        let figure = |chance: &Quantity| match chance.is_exact && chance.numerator == BigInt::ZERO {
            true => (String::new(), 0.0),
            false => (on_card(chance), (chance.approximate() / most) as f32),
        };
        let rows = self.rows.iter().map(|row| row.iter().map(figure).collect()).collect();
        Together { names: self.names, headings: self.headings, rows }
    }
}

/// The totals of each row, or of each column. Between them they cover all that is possible.
fn axis(odds: &JointOdds, side: usize, output: &Output, most: usize) -> Vec<Interval> {
    let mut listed: Vec<_> = odds.outcomes().map(|(pair, ways)| (pair[side], ways)).collect();
    sort_by_key(&mut listed, |(total, _)| *total);
    let Some(reach) = odds.cases.iter().map(|(pair, _)| pair[side]).reduce(Interval::hull) else {
        return Vec::new();
    };
    let unseen = |ways: &mut dyn Iterator<Item = &(i64, &BigInt)>, end: Option<i64>| {
        let mut sum = BigInt::ZERO;
        let is_unseen = |(_, ways): &&(i64, &BigInt)| {
            sum += *ways * UNSEEN;
            end.is_none() && sum < *odds.denominator()
        };
        ways.take_while(is_unseen).count()
    };
    let start = unseen(&mut listed.iter(), reach.lower_bound());
    let end = listed.len() - unseen(&mut listed.iter().rev(), reach.upper_bound());
    let mut totals: Vec<i64> = listed[start..end].iter().map(|(total, _)| *total).collect();
    totals.dedup();
    let (first, last) = (totals[0], totals[totals.len() - 1]);
    let mut axis: Vec<Interval> = if totals.len() <= most || output.is_named {
        totals.into_iter().map(Interval::from).collect()
    } else {
        let width = (last - first) / most as i64 + 1;
        let starts = (0..).map(|index| first + index * width).take_while(|&low| low <= last);
        starts.map(|low| Interval::new(low, last.min(low + width - 1))).collect()
    };
    let count = axis.len();
    (axis[0].low, axis[count - 1].high) = (reach.low, reach.high);
    axis
}

fn heading(totals: Interval, output: &Output) -> Heading {
    match totals.single() {
        Some(verdict) if output.is_test => Heading::Verdict(verdict != 0),
        total => (total.and_then(|total| output.outcome(total)))
            .map_or_else(|| Heading::Totals(range(totals)), Heading::Outcome),
    }
}

fn chances(odds: &JointOdds, axes: &[Vec<Interval>; 2]) -> Vec<Vec<Quantity>> {
    let [down, across] = axes.each_ref().map(Vec::len);
    // For each cell, the ways that are sure to be in it, and those that may be.
    let mut rows = vec![vec![[BigInt::ZERO; 2]; across + 1]; down + 1];
    let places = |side: usize, totals: Interval| {
        let axis = &axes[side];
        let met: Range<usize> = axis.partition_point(|it| it.high < totals.low)
            ..axis.partition_point(|it| it.low <= totals.high);
        met.map(move |index| (index, axis[index].covers(totals))).chain([(axis.len(), true)])
    };
    for (pair, ways) in &odds.cases {
        for (row, is_in_row) in places(0, pair[0]) {
            for (column, is_in_column) in places(1, pair[1]) {
                rows[row][column][usize::from(!(is_in_row && is_in_column))] += ways;
            }
        }
    }
    let chance =
        |[sure, slack]: [BigInt; 2]| Quantity::bounded(sure, slack, odds.denominator().clone());
    rows.into_iter().map(|row| row.into_iter().map(chance).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(text: &str) -> Together {
        let subject = Subject { text: text.to_owned(), ..Subject::default() };
        Together::new(&subject, [0, 1], MOST_SHOWN).unwrap().unwrap().shown()
    }

    fn figures(grid: &Together) -> Vec<Vec<&str>> {
        grid.rows.iter().map(|row| row.iter().map(|(figure, _)| &figure[..]).collect()).collect()
    }

    #[test]
    fn a_test_has_two_rows_and_the_margins_are_each_results_own_odds() {
        let grid = grid("r=d4; r>=2, if r=4 then [high] else [low]");
        assert_eq!(grid.headings[0], [Heading::Verdict(false), Heading::Verdict(true)]);
        assert_eq!(grid.headings[1], ["high", "low"].map(|it| Heading::Outcome(it.into())));
        let expected = [["", "25%", "25%"], ["25%", "50%", "75%"], ["25%", "75%", "100%"]];
        assert_eq!(figures(&grid), expected);
    }

    #[test]
    fn many_totals_are_grouped_and_an_endless_result_has_an_open_last_row() {
        let totals = |text: &str| Heading::Totals(text.to_owned());
        let wide = grid("r=d100; r, r mod 2");
        assert_eq!((wide.headings[0].len(), &wide.headings[0][0]), (25, &totals("1–4")));
        assert_eq!(figures(&wide)[0], ["2%", "2%", "4%"]);
        let endless = grid("r=d4!; r, r>4");
        assert_eq!(endless.headings[0].last(), Some(&totals("≥ 27")));
        assert_eq!(figures(&endless).last().unwrap(), &["75%", "25%", "100%"]);
    }
}

//! Rolls that were made, against the exact distribution: Pearson's chi-squared test.

use serde::{Deserialize, Serialize};

use super::bins::{self, Bins, Plotted, Series};
use super::figures::on_card;
use super::figures::range;
use super::line_odds::RollOdds;
use super::query::View;
use crate::dice_core::interval::Interval;
use crate::dice_core::sort::sort_by;
use crate::dice_core::{Quantity, Totals};

/// The test only holds where each group of totals is expected this often.
const FEWEST_EXPECTED: f64 = 5.0;
/// Rare totals are grouped with their neighbours, into at most this many groups.
const MOST_GROUPS: f64 = 100.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fairness {
    pub count: usize,
    /// How often fair dice differ at least this much, if there were enough rolls to say.
    pub chance: Option<f64>,
    /// Each group's totals, and how often they were expected and seen.
    pub groups: Vec<(String, f64, usize)>,
    /// The exact distribution, and then the share of the rolls in each bin.
    pub bins: Bins,
}

pub fn fairness(roll: &RollOdds<'_>, mut rolled: Vec<i64>, columns: u32) -> Option<Fairness> {
    let (totals, count) = (roll.shown()?, rolled.len());
    sort_by(&mut rolled, Ord::cmp);
    let seen_in = |range: Interval| {
        rolled.partition_point(|&total| total <= range.high)
            - rolled.partition_point(|&total| total < range.low)
    };
    let expected_in = |range: Interval| totals.chance([range]).approximate() * count as f64;
    let groups: Vec<(String, f64, usize)> = groups(totals, count)
        .into_iter()
        .map(|group| (range(group), expected_in(group), seen_in(group)))
        .collect();
    let statistic =
        groups.iter().map(|&(_, expected, seen)| (seen as f64 - expected).powi(2) / expected).sum();
    let is_possible = groups.iter().map(|(.., seen)| seen).sum::<usize>() == count;
    let chance = if is_possible {
        (groups.len() > 1).then(|| chi_squared_tail(statistic, groups.len() - 1))
    } else {
        Some(0.0)
    };

    let mut bins = bins::of(
        vec![(Plotted::Mode(roll.mode), totals)],
        None,
        &View { columns, ..View::default() },
    )?;
    let share = |bin| Quantity::ratio(seen_in(bins.totals(bin)).into(), count.max(1).into(), true);
    let points =
        (0..bins.count()).map(share).map(|share| (share.approximate() as f32, on_card(&share)));
    let seen = Series { of: Plotted::Seen, points: points.collect() };
    bins.series.push(seen);
    Some(Fairness { count, chance, groups, bins })
}

/// Stretches of totals that cover the roll's range, each expected often enough in `count` rolls.
fn groups(totals: &Totals, count: usize) -> Vec<Interval> {
    // The margin keeps a chance of exactly the least from being lost to rounding.
    let least = (FEWEST_EXPECTED / count as f64).max(1.0 / MOST_GROUPS) * (1.0 - 1e-9);
    let chance = |low: i64, high: i64| totals.chance([Interval::new(low, high)]).approximate();
    let Interval { mut low, high: highest } = totals.range();
    let mut groups = Vec::new();
    loop {
        let rest = &totals.listed()[totals.index_of(low)..];
        match rest.get(rest.partition_point(|&high| chance(low, high) < least)) {
            Some(&high) if high < highest && chance(high + 1, highest) >= least => {
                groups.push(Interval::new(low, high));
                low = high + 1;
            }
            _ => break groups.push(Interval::new(low, highest)),
        }
    }
    groups
}

/// The chance that a chi-squared variable is at least `statistic`: a finite sum for whole degrees
/// of freedom, and for odd ones the normal tail besides.
fn chi_squared_tail(statistic: f64, degrees: usize) -> f64 {
    let half = statistic / 2.0;
    let (base, first, offset) = match degrees % 2 {
        0 => (0.0, (-half).exp(), 1.0),
        _ => (
            libm::erfc(half.sqrt()),
            (-half).exp() * (4.0 * half / std::f64::consts::PI).sqrt(),
            1.5,
        ),
    };
    let terms = (0..degrees / 2).scan(first, |term, index| {
        Some(std::mem::replace(term, *term * half / (index as f64 + offset)))
    });
    (base + terms.sum::<f64>()).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::chi_squared_tail;

    #[test]
    fn the_tail_matches_the_printed_tables() {
        let critical = [
            (3.841, 1, 0.05),
            (9.210, 2, 0.01),
            (11.070, 5, 0.05),
            (36.191, 19, 0.01),
            (124.342, 100, 0.05),
        ];
        for (statistic, degrees, chance) in critical {
            assert!((chi_squared_tail(statistic, degrees) - chance).abs() < 1e-4, "{degrees}");
        }
    }
}

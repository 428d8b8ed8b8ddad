//! One page of the distribution table or of the comparison table. Only visible rows are formatted.

use serde::{Deserialize, Serialize};

use super::figures::{self, Precision};
use super::line_odds::RollOdds;
use super::query::Curve;
use crate::dice_core::{Mode, Totals};

/// Laying out more would hold up typing on a slow phone.
const ROWS: usize = 25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page<Row> {
    pub rows: Vec<Row>,
    /// Counted from zero.
    pub number: usize,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DistributionRow {
    pub total: i64,
    pub ways: String,
    pub percent: String,
    pub one_in: Option<String>,
    /// At least the total, or at most it while the chart shows that.
    pub cumulative: String,
    /// The chance as a share of the likeliest total's.
    pub bar: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComparisonRow {
    pub target: i64,
    /// In the order of [`Mode::ALL`].
    pub chances: [String; 3],
    /// From normal to advantage, in points.
    pub swing: String,
}

pub fn distribution(
    roll: &RollOdds<'_>,
    page: Option<usize>,
    curve: Curve,
) -> Option<Page<DistributionRow>> {
    let totals = roll.numbers()?;
    let peak = totals.exactly(totals.likeliest()?).approximate();
    let listed = &totals.listed()[totals.window(roll.target)];
    Some(paged([listed, &[], &[]], roll.target, page, |total| {
        distribution_row(totals, total, peak, curve)
    }))
}

pub fn distribution_row(totals: &Totals, total: i64, peak: f64, curve: Curve) -> DistributionRow {
    let chance = totals.exactly(total);
    let mark = match (chance.is_exact, totals.is_scaled()) {
        (true, _) => "",
        (_, true) => "≈",
        _ => "≥",
    };
    DistributionRow {
        total,
        ways: match totals.is_fixed_point() {
            true => "—".to_owned(),
            false => format!("{mark}{}", figures::count(&chance.numerator)),
        },
        percent: figures::percent(&chance, Precision::TABLE),
        one_in: figures::one_in(&chance),
        cumulative: figures::percent(&curve.cumulative().at(totals, total), Precision::TABLE),
        bar: (chance.approximate() / peak) as f32,
    }
}

pub fn comparison(roll: &RollOdds<'_>, page: Option<usize>) -> Option<Page<ComparisonRow>> {
    roll.numbers()?;
    let [normal, advantage, disadvantage] = Mode::ALL.map(|mode| roll.odds_in(mode).shown());
    let modes = [normal?, advantage?, disadvantage?];
    // A target that cannot be rolled exactly, as 30 on `d6!`, can still be reached.
    let listed = &modes[0].listed()[modes[0].window(roll.target)];
    let (below, above) = listed.split_at(rank_of(roll.target, listed));
    let unlisted = roll.target.filter(|target| above.first() != Some(target));
    Some(paged([below, unlisted.as_slice(), above], roll.target, page, |target| {
        let chances = modes.map(|totals| roll.as_well_as(totals, target));
        let swing = figures::points(&chances[1].less(&chances[0]), Precision::COMPARISON);
        ComparisonRow {
            target,
            chances: chances.map(|chance| figures::percent(&chance, Precision::COMPARISON)),
            swing,
        }
    }))
}

/// How many of some rising totals are below the target.
fn rank_of(target: Option<i64>, totals: &[i64]) -> usize {
    totals.partition_point(|&total| Some(total) < target)
}

/// The totals come in three stretches, so that a million need no copying to put one among them.
fn paged<Row>(
    stretches: [&[i64]; 3],
    target: Option<i64>,
    page: Option<usize>,
    row: impl Fn(i64) -> Row,
) -> Page<Row> {
    let length: usize = stretches.iter().map(|totals| totals.len()).sum();
    let at_target: usize = stretches.iter().map(|totals| rank_of(target, totals)).sum();
    let count = length.div_ceil(ROWS).max(1);
    let number = page.unwrap_or(at_target / ROWS).min(count - 1);
    let totals = stretches.into_iter().flatten().skip(number * ROWS).take(ROWS);
    Page { rows: totals.copied().map(row).collect(), number, count }
}

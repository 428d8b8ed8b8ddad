//! A roll's cumulative curve in floating point, for comparing it with another's many times over.

use crate::dice_core::Totals;

/// Each listed total, with the chance of at most that.
pub struct Cumulative(Vec<(i64, f64)>);

impl Cumulative {
    pub fn of(totals: &Totals) -> Self {
        let listed = &totals.listed()[totals.window(None)];
        Self(listed.iter().map(|&total| (total, totals.at_most(total).approximate())).collect())
    }

    pub fn at_most(&self, total: i64) -> f64 {
        let reached = &self.0[..self.0.partition_point(|(listed, _)| *listed <= total)];
        reached.last().map_or(0.0, |(_, chance)| *chance)
    }

    /// The Kolmogorov distance from `other`, with a `bonus` added to this. The curves are furthest apart at one of
    /// these totals, or just before one.
    pub fn gap(&self, bonus: i64, other: &Self) -> f64 {
        let places = self.0.iter().flat_map(|(total, _)| [total - 1, *total]);
        let gaps = places.map(|total| (self.at_most(total) - other.at_most(total + bonus)).abs());
        gaps.fold(0.0, f64::max)
    }
}

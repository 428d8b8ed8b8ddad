//! A finished distribution, arranged for questions.

use std::ops::Range;

use num_bigint::BigInt;

use super::distribution::{Distribution, Tail};
use super::moments::{Moments, power_sums};
use super::quantity::Quantity;
use crate::dice_core::interval::Interval;

/// An endless roll is listed until less than one in this many is left.
const NEGLIGIBLE: u64 = 1_000_000_000;

/// The totals of a roll and their chances.
#[derive(Clone, Debug)]
pub struct Totals {
    totals: Vec<i64>,
    /// The ways of all totals before each index, and lastly of them all.
    before: Vec<BigInt>,
    tail: Option<Tail>,
    denominator: BigInt,
    range: Interval,
    likeliest: Option<i64>,
    mean: Quantity,
    variance: Quantity,
}

impl Totals {
    /// `formula` gives the mean and variance where a tail hides them.
    pub(super) fn new(distribution: Distribution, formula: Option<Moments>) -> Self {
        let range = distribution.range();
        let Distribution { listed, tail, denominator } = distribution;
        let (mean, variance) = formula.map_or_else(
            || {
                let [count, sum, squares] = power_sums(listed.terms());
                let variance = Quantity::ratio(
                    squares * &count - &sum * &sum,
                    &count * &count,
                    tail.is_none(),
                );
                (Quantity::ratio(sum, count, tail.is_none()), variance)
            },
            |moments| (moments.mean.into(), moments.variance.into()),
        );
        let likeliest = listed.terms().iter().max_by_key(|(_, ways)| ways).map(|(total, _)| *total);
        let (totals, ways): (Vec<i64>, Vec<BigInt>) = listed.into_terms().into_iter().unzip();
        let mut before: Vec<BigInt> = std::iter::once(BigInt::ZERO).chain(ways).collect();
        super::polynomial::accumulate(&mut before);
        Self { totals, before, tail, denominator, range, likeliest, mean, variance }
    }

    /// The lowest possible total, unless there is none.
    pub fn min(&self) -> Option<i64> {
        self.range.lower_bound()
    }

    /// The highest possible total, unless there is none.
    pub fn max(&self) -> Option<i64> {
        self.range.upper_bound()
    }

    /// The mean.
    pub fn mean(&self) -> &Quantity {
        &self.mean
    }

    /// The variance.
    pub fn variance(&self) -> &Quantity {
        &self.variance
    }

    /// What the ways are counted out of. For plain dice, the number of combinations.
    pub fn denominator(&self) -> &BigInt {
        &self.denominator
    }

    /// Each possible total in rising order, with its ways. An exploding roll lists its totals
    /// until less than one in a billion is left.
    pub fn outcomes(&self) -> impl Iterator<Item = (i64, BigInt)> {
        self.rows(self.window(None))
    }

    /// The chance of exactly `total`.
    pub fn exactly(&self, total: i64) -> Quantity {
        self.chance([total.into()])
    }

    /// The chance of `total` or more.
    pub fn at_least(&self, total: i64) -> Quantity {
        self.chance([Interval::at_least(total)])
    }

    /// The chance of `total` or less.
    pub fn at_most(&self, total: i64) -> Quantity {
        self.chance([Interval::at_most(total)])
    }

    /// The chance of a total in any of `ranges`, which must not overlap.
    pub(crate) fn chance(&self, ranges: impl IntoIterator<Item = Interval>) -> Quantity {
        let [mut ways, mut slack] = [BigInt::ZERO; 2];
        for range in ranges {
            ways += self.ways_of(
                self.index_of(range.low)..self.totals.partition_point(|&total| total <= range.high),
            );
            match &self.tail {
                Some(tail) if range.covers(tail.range) => ways += &tail.ways,
                Some(tail) if range.overlaps(tail.range) => slack.clone_from(&tail.ways),
                _ => {}
            }
        }
        Quantity::bounded(ways, slack, self.denominator.clone())
    }

    pub(crate) fn range(&self) -> Interval {
        self.range
    }

    pub(crate) fn likeliest(&self) -> Option<i64> {
        self.likeliest
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.tail.is_none()
    }

    pub(crate) fn listed(&self) -> &[i64] {
        &self.totals
    }

    /// The index of the first listed total that is at least `total`.
    pub(crate) fn index_of(&self, total: i64) -> usize {
        self.totals.partition_point(|&listed| listed < total)
    }

    pub(crate) fn rows(&self, indices: Range<usize>) -> impl Iterator<Item = (i64, BigInt)> {
        indices.map(|index| (self.totals[index], self.ways_of(index..index + 1)))
    }

    fn ways_of(&self, indices: Range<usize>) -> BigInt {
        &self.before[indices.end] - &self.before[indices.start]
    }

    /// The ways that lie outside `window`.
    pub(crate) fn remainder(&self, window: Range<usize>) -> Quantity {
        Quantity::ratio(&self.denominator - self.ways_of(window), self.denominator.clone(), true)
    }

    /// The indices of the totals worth listing, which run past `target` if they can.
    pub(crate) fn window(&self, target: Option<i64>) -> Range<usize> {
        self.window_leaving(NEGLIGIBLE, target)
    }

    /// The same, leaving out less than one in `odds` at the endless ends.
    pub(crate) fn window_leaving(&self, odds: u64, target: Option<i64>) -> Range<usize> {
        let count = self.totals.len();
        let Some(tail) = &self.tail else { return 0..count };
        let [open_below, open_above] = [self.min().is_none(), self.max().is_none()];
        let spare = (&self.denominator - 1) / odds - &tail.ways;
        let spare = if open_below && open_above { spare / 2 } else { spare };
        let enough = &self.before[count] - &spare;
        let mut start = if open_below {
            self.before.partition_point(|ways| *ways <= spare).saturating_sub(1)
        } else {
            0
        };
        let mut end = if open_above {
            self.before.partition_point(|ways| *ways < enough).min(count)
        } else {
            count
        };
        let is_reached = |target: &i64| {
            !tail.range.contains(*target) || (1..count).contains(&self.index_of(*target))
        };
        if let Some(target) = target.filter(is_reached) {
            start = start.min(self.index_of(target).saturating_sub(1));
            end = end.max((self.index_of(target.saturating_add(1)) + 1).min(count));
        }
        start.min(end)..end
    }

    /// Whether what is unlisted is too little to matter.
    pub(super) fn is_thorough(distribution: &Distribution) -> bool {
        distribution
            .tail
            .as_ref()
            .is_none_or(|tail| &tail.ways * NEGLIGIBLE < distribution.denominator)
    }

    /// The range of the tail, if it can change a listed total or a chance at one of `marks`.
    pub(super) fn doubt(&self, marks: &[i64]) -> Option<Interval> {
        let range = self.tail.as_ref()?.range;
        let is_doubtful = |mark: Option<i64>| {
            let listed = &self.totals[self.window(mark)];
            mark.is_some_and(|mark| {
                range.overlaps(Interval::new(mark.saturating_sub(1), mark.saturating_add(1)))
            }) || listed.iter().any(|&total| range.contains(total))
        };
        (range.is_bounded()
            || is_doubtful(None)
            || marks.iter().any(|&mark| is_doubtful(Some(mark))))
        .then_some(range)
    }

    /// The chances that this roll is below, equal to and above `other`.
    pub(crate) fn against(&self, other: &Self) -> [Quantity; 3] {
        let tail = self.tail.iter().map(|tail| (tail.range, tail.ways.clone()));
        let cases =
            self.rows(0..self.totals.len()).map(|(total, ways)| (total.into(), ways)).chain(tail);
        let mut sure = [BigInt::ZERO; 3];
        for (range, ways) in cases {
            let beyond = |bound: Option<i64>, side: fn(i64) -> Interval, step: i64| {
                bound.map(|bound| side(bound + step))
            };
            let outcomes = [
                beyond(range.upper_bound(), Interval::at_least, 1),
                range.single().map(Interval::from),
                beyond(range.lower_bound(), Interval::at_most, -1),
            ];
            for (sum, theirs) in sure.iter_mut().zip(outcomes) {
                *sum += &ways * other.chance(theirs).numerator;
            }
        }
        let denominator = &self.denominator * &other.denominator;
        let slack = &denominator - sure.iter().sum::<BigInt>();
        sure.map(|ways| Quantity::bounded(ways, slack.clone(), denominator.clone()))
    }
}

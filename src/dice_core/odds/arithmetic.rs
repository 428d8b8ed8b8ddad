//! Operators on two independent distributions.

use std::cmp::Ordering;

use num_bigint::BigInt;

use super::budget::{Budget, Halt, Work};
use super::distribution::{Distribution, Mixture, Tally};
use super::ways::Ways;
use crate::dice_core::interval::Interval;
use crate::dice_core::rules::{Comparison, Condition, End, NO_MARKS, Operator};

impl Distribution {
    pub fn plus(&self, other: &Self, budget: &mut Budget) -> Work<Self> {
        let listed_ranges = self.listed.range().zip(other.listed.range());
        if listed_ranges.is_some_and(|(a, b)| !(a + b).is_bounded()) {
            return Err(Halt::OverBudget);
        }
        let listed = self.listed.times(&other.listed, budget)?;
        let denominator = &self.denominator * &other.denominator;
        let beyond = |a: &Self, b: &Self| a.tail.as_ref().map(|tail| tail.range + b.range());
        Ok(
            match beyond(self, other).into_iter().chain(beyond(other, self)).reduce(Interval::hull)
            {
                Some(range) => Self::with_rest(listed, denominator, range),
                None => Self { listed, tail: None, denominator },
            },
        )
    }

    /// No listed total of `other` may refuse the roll.
    pub fn operate(&self, operator: Operator, other: &Self, budget: &mut Budget) -> Work<Self> {
        let apply = |a, b| operator.apply(a, b).unwrap_or(Interval::ZERO);
        let truth = |value: Interval| Interval::of_truth(value.truth());
        match operator {
            Operator::Compare(comparison) => self.compare(comparison, other, budget),
            Operator::And | Operator::Or => {
                self.map(truth, budget)?.pairs(&other.map(truth, budget)?, apply, budget)
            }
            Operator::Multiply | Operator::Divide(_) | Operator::Remainder | Operator::Power => {
                self.pairs(other, apply, budget)
            }
        }
    }

    /// The general method: every total of one with every total of the other.
    pub fn pairs(
        &self,
        other: &Self,
        apply: impl Fn(Interval, Interval) -> Interval,
        budget: &mut Budget,
    ) -> Work<Self> {
        let pairs = self.listed.count() * other.listed.count();
        let results = apply(self.range(), other.range());
        budget.products(pairs, self.bits(), other.bits())?;
        budget.lookups(pairs)?;
        budget
            .numbers(pairs.min(results.high.abs_diff(results.low)), self.bits() + other.bits())?;
        let mut tally = Tally::default();
        self.each_pair(other, |a, b, ways| {
            tally.add(apply(a.into(), b.into()), ways);
            Ok::<_, Halt>(())
        })?;
        self.with_tails(other, tally, apply, budget)
    }

    /// Visits each listed total of this with each of `other`, and their ways together.
    pub fn each_pair<E>(
        &self,
        other: &Self,
        mut visit: impl FnMut(i64, i64, Ways) -> Result<(), E>,
    ) -> Result<(), E> {
        let others: Vec<(i64, Ways)> =
            other.listed.terms().iter().map(|(b, ways)| (*b, ways.into())).collect();
        self.listed.terms().iter().try_for_each(|(a, ways)| {
            let ways = Ways::from(ways);
            others.iter().try_for_each(|(b, more)| visit(*a, *b, ways.times(more)))
        })
    }

    /// Completes the pairs of listed totals with those that involve a tail.
    fn with_tails(
        &self,
        other: &Self,
        mut tally: Tally,
        apply: impl Fn(Interval, Interval) -> Interval,
        budget: &mut Budget,
    ) -> Work<Self> {
        if let Some(tail) = &self.tail {
            budget.products(other.listed.count(), tail.ways.bits(), other.bits())?;
            other.cases().for_each(|(b, ways)| tally.add(apply(tail.range, b), &tail.ways * ways));
        }
        if let Some(tail) = &other.tail {
            budget.products(self.listed.count(), tail.ways.bits(), self.bits())?;
            for (a, ways) in self.listed.terms() {
                tally.add(apply((*a).into(), tail.range), &tail.ways * ways);
            }
        }
        Ok(tally.over(&self.denominator * &other.denominator))
    }

    /// Compares by running sums, in one pass over both.
    fn compare(&self, comparison: Comparison, other: &Self, budget: &mut Budget) -> Work<Self> {
        budget.products(
            2 * self.listed.count().min(other.listed.count()),
            self.bits(),
            other.bits(),
        )?;
        budget.products(
            self.listed.count() + other.listed.count(),
            self.bits() + other.bits(),
            0,
        )?;
        if self.listed.count() > other.listed.count() {
            return other.compare(comparison.mirrored(), self, budget);
        }
        let [mut above, mut equal, mut others_below] = [BigInt::ZERO; 3];
        for (_, mine, theirs) in side_by_side(self.listed.terms(), other.listed.terms()) {
            if let Some(mine) = mine {
                above += mine * &others_below;
                equal += theirs.map_or(BigInt::ZERO, |theirs| mine * theirs);
            }
            theirs.into_iter().for_each(|theirs| others_below += theirs);
        }
        let below = self.listed.sum() * others_below - &above - &equal;
        let apply = |a, b| Interval::of_truth(comparison.holds(a, b));
        let mut tally = Tally::default();
        for (difference, ways) in [(-1, below), (0, equal), (1, above)] {
            tally.add(apply(difference.into(), Interval::ZERO), ways);
        }
        self.with_tails(other, tally, apply, budget)
    }

    /// The higher or lower of the two: a difference of products of running sums.
    pub fn extreme(&self, end: End, other: &Self, budget: &mut Budget) -> Work<Self> {
        let width = self.range().hull(other.range());
        let totals =
            (self.listed.count() + other.listed.count()).min(width.high.abs_diff(width.low));
        budget.products(totals, self.bits(), other.bits())?;
        budget.numbers(totals, self.bits() + other.bits())?;
        let whole = || [self.listed.sum(), other.listed.sum()];
        // For the highest, the ways at or below each total. For the lowest, the ways above it.
        let [mut a, mut b] = if end == End::Highest { [BigInt::ZERO; 2] } else { whole() };
        let mut previous = &a * &b;
        let mut tally = Tally::default();
        for (total, mine, theirs) in side_by_side(self.listed.terms(), other.listed.terms()) {
            for (sum, ways) in [(&mut a, mine), (&mut b, theirs)] {
                match (ways, end) {
                    (Some(ways), End::Highest) => *sum += ways,
                    (Some(ways), End::Lowest) => *sum -= ways,
                    (None, _) => {}
                }
            }
            let before = std::mem::replace(&mut previous, &a * &b);
            let change = before - &previous;
            tally.add(total.into(), if end == End::Highest { -change } else { change });
        }
        self.with_tails(other, tally, |a, b| end.pick(a, b), budget)
    }

    /// The highest or lowest of `count` separate rolls, by repeated squaring.
    pub fn extreme_of(&self, count: u64, end: End, budget: &mut Budget) -> Work<Self> {
        if count <= 1 {
            return self.map(|value| value, budget);
        }
        let half = if count < 4 { None } else { Some(self.extreme_of(count / 2, end, budget)?) };
        let half = half.as_ref().unwrap_or(self);
        let even = half.extreme(end, half, budget)?;
        if count.is_multiple_of(2) { Ok(even) } else { even.extreme(end, self, budget) }
    }

    /// This roll if it meets the condition, and otherwise a second try.
    pub fn or_second_try(&self, stands: &Condition, budget: &mut Budget) -> Work<Self> {
        let mut mixture = Mixture::new();
        let [fails, _, unknown] = self.weigh(|total| stands.holds(total, &NO_MARKS));
        mixture.add(&fails, self, budget)?;
        mixture.add(&unknown, &Self::known(self.range()), budget)?;
        for (total, ways) in
            self.cases().filter(|(total, _)| stands.holds(*total, &NO_MARKS) == Some(true))
        {
            mixture.add(ways, &Self::known(total), budget)?;
        }
        Ok(mixture.over(&self.denominator))
    }
}

/// Every total of either list in rising order, with its ways in each.
fn side_by_side<'a>(
    a: &'a [(i64, BigInt)],
    b: &'a [(i64, BigInt)],
) -> impl Iterator<Item = (i64, Option<&'a BigInt>, Option<&'a BigInt>)> {
    let (mut a, mut b) = (a.iter().peekable(), b.iter().peekable());
    std::iter::from_fn(move || {
        let order = match (a.peek(), b.peek()) {
            (Some(a), Some(b)) => a.0.cmp(&b.0),
            (Some(_), None) => Ordering::Less,
            (None, _) => Ordering::Greater,
        };
        let (mine, theirs) = (a.next_if(|_| order.is_le()), b.next_if(|_| order.is_ge()));
        Some((mine.or(theirs)?.0, mine.map(|term| &term.1), theirs.map(|term| &term.1)))
    })
}

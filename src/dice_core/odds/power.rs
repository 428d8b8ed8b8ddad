//! Sums of many identical dice, as a power of their generating function.
//!
//! For `F = (P/Q)ⁿ`, `P·Q·F' = n·(P'·Q − P·Q')·F`, so each coefficient of `F` follows from a few
//! earlier ones by one exact division. With `Q = 1` this is J. C. P. Miller's recurrence. A fair
//! die is `(1 − xˢ)/(1 − x)`, which takes three terms however many faces it has, and an exploding
//! die is a ratio too.

use num_bigint::BigInt;
use num_traits::One;

use super::budget::{Budget, Halt, Work};
use super::distribution::Distribution;
use super::limbs::Table;
use super::polynomial::Polynomial;
use super::recurrence::Recurrence;
use crate::dice_core::interval::Interval;

/// Up to this many dice times totals, a window for each die is quicker than setting up the recurrence.
const MOST_SLID: u64 = 200;

/// A generating function `top / bottom`, where `bottom` starts at `x⁰`.
pub struct Ratio {
    pub top: Polynomial,
    pub bottom: Polynomial,
}

impl Ratio {
    /// This ratio with both sides times `1 − x`, if that has fewer terms.
    fn sparsest(self) -> Self {
        match self.top.count_of_differences() * self.bottom.count_of_differences()
            < self.top.count() * self.bottom.count()
        {
            true => Self { top: self.top.differences(), bottom: self.bottom.differences() },
            false => self,
        }
    }

    /// The first `length` coefficients of the `n`-th power, scaled so that they start with `first`.
    /// None has more than `bits` bits.
    pub fn power(
        self,
        n: u64,
        first: BigInt,
        length: u64,
        bits: u64,
        budget: &mut Budget,
    ) -> Work<Vec<BigInt>> {
        let Self { top, bottom } = self.sparsest();
        let origin = top.first();
        budget.products(4 * top.count() * bottom.count(), top.bits(), bottom.bits())?;
        let [mut factors, mut falls] = [Vec::new(), Vec::new()];
        for (a, p) in top.terms().iter().map(|(a, p)| (a - origin, p)) {
            for (b, q) in bottom.terms().iter().filter(|(b, _)| ((a + b) as u64) < length) {
                factors
                    .push((a + b, p * q * (i128::from(n) * i128::from(a - b) + i128::from(a + b))));
                falls.push((a + b, p * q));
            }
        }
        budget.numbers(length, bits)?;
        Recurrence::new(&factors.into_iter().collect(), &falls.into_iter().collect())
            .run(first, length, bits, budget)
    }
}

/// The sum of `n` fair dice, each with one face for every number in `faces`.
pub fn fair_sum(n: u64, faces: Interval, budget: &mut Budget) -> Work<Distribution> {
    let sides = faces.high - faces.low + 1;
    let length = n * (sides as u64 - 1) + 1;
    if n > 1 && n.saturating_mul(length) <= MOST_SLID {
        return Distribution::known((n as i64 * faces.low).into()).plus_fair(n, sides - 1, budget);
    }
    let denominator = budget.power(&sides.into(), n)?;
    let mut ways = if n == 1 {
        budget.numbers(length, 1)?;
        vec![BigInt::one(); length as usize]
    } else {
        let less = |power: i64| Polynomial::one().plus(Polynomial::term(power, (-1).into()));
        let die = Ratio { top: less(sides), bottom: less(1) };
        // The sum is symmetric, so half is computed and half is mirrored.
        budget.numbers(length / 2, denominator.bits())?;
        die.power(n, BigInt::one(), length.div_ceil(2), denominator.bits(), budget)?
    };
    let half = ways.len();
    ways.extend_from_within(..length as usize - half);
    ways[half..].reverse();
    let listed = Polynomial::from_dense(n as i64 * faces.low, ways);
    Ok(Distribution { listed, tail: None, denominator })
}

impl Distribution {
    /// This plus `n` fair dice with faces from 0 to `reach`: a sliding window for each.
    pub fn plus_fair(&self, n: u64, reach: i64, budget: &mut Budget) -> Work<Self> {
        if !self.listed.is_dense() || self.listed.count() == 0 {
            return self.plus(&fair_sum(n, Interval::new(0, reach), budget)?, budget);
        }
        let added = Interval::new(0, reach) * (n as i64).into();
        if !self.listed.range().is_some_and(|range| (range + added).is_bounded()) {
            return Err(Halt::OverBudget);
        }
        let denominator = budget.power(&(reach + 1).into(), n)? * &self.denominator;
        let length = |dice: u64| self.listed.width() + dice * reach as u64;
        budget.flat_products(n.saturating_mul(length(0) + length(n)), denominator.bits(), 0)?;
        budget.numbers(2 * length(n), denominator.bits())?;
        let mut table = Table::of(&self.listed.to_dense(), length(n) as usize, denominator.bits());
        (1..=n).for_each(|dice| table.slide(0..length(dice) as usize, reach as usize + 1));
        let listed = Polynomial::from_dense(self.listed.first(), table.numbers(length(n) as usize));
        Ok(match &self.tail {
            Some(tail) => Self::with_rest(listed, denominator, tail.range + added),
            None => Self { listed, tail: None, denominator },
        })
    }

    /// The sum of `n` separate rolls.
    pub fn sum_of(&self, n: u64, budget: &mut Budget) -> Work<Self> {
        let times = Interval::from(n as i64);
        let Some((lowest, lowest_ways)) = self.listed.terms().first().filter(|_| n > 0) else {
            return Ok(Self::known(self.range() * times));
        };
        if self.listed.range().is_some_and(|range| !(range * times).is_bounded()) {
            return Err(Halt::OverBudget);
        }
        if n <= 2 || !self.listed.is_dense() {
            return (1..n).try_fold(self.clone(), |sum, _| sum.plus(self, budget));
        }
        let denominator = budget.power(&self.denominator, n)?;
        let beyond =
            self.tail.as_ref().map(|tail| tail.range + self.range() * (n as i64 - 1).into());
        let length = n * (self.listed.width() - 1) + 1;
        let first = budget.power(lowest_ways, n)?;
        let die = Ratio { top: self.listed.clone(), bottom: Polynomial::one() };
        let ways = die.power(n, first, length, denominator.bits(), budget)?;
        let listed = Polynomial::from_dense(n as i64 * lowest, ways);
        Ok(Self::with_rest(listed, denominator, beyond.unwrap_or(Interval::ZERO)))
    }
}

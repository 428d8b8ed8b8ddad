//! A distribution of any kind of outcome: a die with its chain, a tuple of statistics, a state.
//! One of totals alone has a denser form, [`Distribution`], with faster arithmetic.

use std::hash::Hash;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};
use rustc_hash::FxHashMap;

use super::budget::{Budget, Work};
use super::distribution::{Distribution, lacking_factor};
use crate::dice_core::interval::Interval;

/// What it costs to make, hash and store a case, besides its ways.
pub const CASE_STEPS: u64 = 200;
pub const CASE_BYTES: u64 = 96;

/// Whole-number ways over one denominator.
#[derive(Clone)]
pub struct Weighted<T> {
    pub cases: Vec<(T, BigInt)>,
    pub denominator: BigInt,
}

/// Several values that are rolled together, such as the statistics of one pool.
pub type Joint = Weighted<Vec<Interval>>;

impl<T: Clone + Eq + Hash> Weighted<T> {
    pub fn certain(case: T) -> Self {
        Self { cases: vec![(case, BigInt::one())], denominator: BigInt::one() }
    }

    /// Merges equal cases.
    pub fn new(cases: impl IntoIterator<Item = (T, BigInt)>, denominator: BigInt) -> Self {
        let mut merged: FxHashMap<T, BigInt> = FxHashMap::default();
        for (case, ways) in cases.into_iter().filter(|(_, ways)| !ways.is_zero()) {
            *merged.entry(case).or_default() += ways;
        }
        Self { cases: merged.into_iter().collect(), denominator }
    }

    pub fn uniform(cases: impl IntoIterator<Item = T>) -> Self {
        let cases: Vec<(T, BigInt)> = cases.into_iter().map(|case| (case, BigInt::one())).collect();
        let denominator = cases.len().into();
        Self::new(cases, denominator)
    }

    /// A choice among `parts`, whose ways add up to `denominator`.
    pub fn mix(
        mut parts: Vec<(BigInt, Self)>,
        denominator: &BigInt,
        budget: &mut Budget,
    ) -> Work<Self> {
        if denominator.is_one()
            && let Some((_, only)) = parts.pop_if(|(ways, _)| ways.is_one())
        {
            return Ok(only);
        }
        let mut common = BigInt::one();
        for (_, part) in parts.iter().filter(|(ways, _)| !ways.is_zero()) {
            common *= lacking_factor(&common, &part.denominator, budget)?;
        }
        let count = parts.iter().map(|(_, part)| part.count()).sum();
        budget.steps(count, CASE_STEPS + Budget::product(common.bits(), denominator.bits()))?;
        let scaled = parts.into_iter().flat_map(|(ways, part)| {
            let factor = ways * (&common / part.denominator);
            part.cases.into_iter().map(move |(case, ways)| (case, ways * &factor))
        });
        Ok(Self::new(scaled, &common * denominator))
    }

    pub fn map<U: Clone + Eq + Hash>(self, change: impl Fn(T) -> U) -> Weighted<U> {
        Weighted::new(
            self.cases.into_iter().map(|(case, ways)| (change(case), ways)),
            self.denominator,
        )
    }

    pub fn count(&self) -> u64 {
        self.cases.len() as u64
    }

    /// In lowest terms.
    pub fn reduced(mut self) -> Self {
        let mut all_ways: Vec<_> = self.cases.iter_mut().map(|(_, ways)| ways).collect();
        divide_out(&mut all_ways, &mut self.denominator);
        self
    }
}

impl Joint {
    /// Whether some of its values are only known to lie in a range.
    pub fn has_tail(&self) -> bool {
        self.cases.iter().flat_map(|(values, _)| values).any(|value| value.single().is_none())
    }
}

/// Puts fractions that have one denominator in their lowest terms.
pub fn divide_out(numerators: &mut [&mut BigInt], denominator: &mut BigInt) {
    let shared = numerators.iter().fold(denominator.clone(), |shared, ways| {
        if shared.is_one() { shared } else { shared.gcd(&(&**ways % &shared)) }
    });
    if !shared.is_one() {
        numerators.iter_mut().for_each(|ways| **ways /= &shared);
        *denominator /= shared;
    }
}

impl<T> Weighted<T> {
    /// The outcome that each of some totals stands for. No two may stand for the same.
    pub fn of_totals(totals: &Distribution, outcome: impl Fn(Interval) -> T) -> Self {
        let cases = totals.cases().map(|(total, ways)| (outcome(total), ways.clone())).collect();
        Self { cases, denominator: totals.denominator.clone() }
    }

    pub fn into_totals(self, total: impl Fn(&T) -> Interval) -> Distribution {
        let cases = self.cases.into_iter().map(|(case, ways)| (total(&case), ways));
        Distribution::of_cases(cases, self.denominator)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outcomes_of_any_type_are_mapped_mixed_and_merged() {
        let coin = Weighted::uniform([("heads", true), ("tails", false), ("heads", true)]);
        let parts = vec![(1.into(), coin), (3.into(), Weighted::certain(("tails", true)))];
        let mixed = Weighted::mix(parts, &4.into(), &mut Budget::full()).unwrap();
        let mut sides = mixed.map(|(side, _)| side).reduced();
        sides.cases.sort();
        assert_eq!(
            (sides.cases, sides.denominator),
            (vec![("heads", 1.into()), ("tails", 5.into())], 6.into())
        );
    }
}

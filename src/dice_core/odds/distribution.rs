//! A distribution: whole-number ways over one denominator.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};
use rustc_hash::FxHashMap;

use super::budget::{Budget, Work};
use super::fixed_point;
use super::polynomial::Polynomial;
use super::ways::Ways;
use crate::dice_core::interval::Interval;

/// Room is made beforehand for no more totals than this, since many cases may come to few.
const MOST_RESERVED: usize = 24;

/// The ways that are not listed, as an exploding roll has no last total.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct Tail {
    pub ways: BigInt,
    /// The totals that those ways may have.
    pub range: Interval,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    pub listed: Polynomial,
    pub tail: Option<Tail>,
    /// The listed ways and the tail's add up to this.
    pub denominator: BigInt,
}

impl Distribution {
    /// A value that is certain to lie in `range`.
    pub fn known(range: Interval) -> Self {
        Self::of_cases([(range, BigInt::one())], BigInt::one())
    }

    pub fn complete(listed: Polynomial) -> Self {
        Self { denominator: listed.sum(), listed, tail: None }
    }

    /// Whatever `listed` leaves of `denominator` lies in `range`.
    pub fn with_rest(listed: Polynomial, denominator: BigInt, range: Interval) -> Self {
        let ways = &denominator - listed.sum();
        Self { listed, tail: (!ways.is_zero()).then_some(Tail { ways, range }), denominator }
    }

    /// Lists the cases whose total is known, and gathers the others in the tail.
    pub fn of_cases(
        cases: impl IntoIterator<Item = (Interval, BigInt)>,
        denominator: BigInt,
    ) -> Self {
        let cases = cases.into_iter();
        let room = cases.size_hint().1.unwrap_or(0).min(MOST_RESERVED);
        let mut tally = Tally { rising: Vec::with_capacity(room), ..Tally::default() };
        cases.for_each(|(range, ways)| tally.add(range, ways));
        tally.over(denominator)
    }

    /// Every listed total, and then the tail.
    pub fn cases(&self) -> impl Iterator<Item = (Interval, &BigInt)> {
        let listed = self.listed.terms().iter().map(|(total, ways)| ((*total).into(), ways));
        listed.chain(self.tail.iter().map(|tail| (tail.range, &tail.ways)))
    }

    pub fn range(&self) -> Interval {
        let tail = self.tail.as_ref().map(|tail| tail.range);
        self.listed.range().into_iter().chain(tail).reduce(Interval::hull).unwrap_or(Interval::ZERO)
    }

    pub fn bits(&self) -> u64 {
        self.denominator.bits()
    }

    /// Whether its weights are longer than fixed-point ones.
    pub fn is_long(&self) -> bool {
        self.bits() > fixed_point::BITS + 1
    }

    /// With its weights rounded down to fixed point. What they lose may belong to any of its totals.
    pub fn rounded(&self, budget: &mut Budget) -> Work<Self> {
        budget.products(4 * self.listed.count(), self.bits(), 0)?;
        budget.numbers(self.listed.count(), fixed_point::BITS)?;
        let rounded = |(total, ways): &(i64, BigInt)| {
            (*total, fixed_point::of_ratio(ways, &self.denominator).into())
        };
        let listed = self.listed.terms().iter().map(rounded).collect();
        Ok(Self::with_rest(listed, fixed_point::ONE.into(), self.range()))
    }

    pub fn map(&self, change: impl Fn(Interval) -> Interval, budget: &mut Budget) -> Work<Self> {
        budget.numbers(self.listed.count(), self.bits())?;
        let cases = self.cases().map(|(range, ways)| (change(range), ways.clone()));
        Ok(Self::of_cases(cases, self.denominator.clone()))
    }

    /// With `offset` added to every total, in place where nothing joins or leaves the tail.
    pub fn shifted(mut self, offset: Interval, budget: &mut Budget) -> Work<Self> {
        let stays_listed = self.tail.is_none() && (self.range() + offset).is_bounded();
        let Some(offset) = offset.single().filter(|_| stays_listed) else {
            return self.map(|total| total + offset, budget);
        };
        budget.numbers(self.listed.count(), self.bits())?;
        self.listed.shift(offset);
        Ok(self)
    }

    /// The ways for which `test` is false, true and not known.
    pub fn weigh(&self, test: impl Fn(Interval) -> Option<bool>) -> [BigInt; 3] {
        let mut sums = [BigInt::ZERO; 3];
        for (range, ways) in self.cases() {
            sums[test(range).map_or(2, usize::from)] += ways;
        }
        sums
    }

    pub fn mirrored(self) -> Self {
        let tail = self.tail.map(|tail| Tail { range: -tail.range, ..tail });
        Self { listed: self.listed.mirrored(), tail, denominator: self.denominator }
    }
}

/// Cases being collected into a distribution.
#[derive(Default)]
pub struct Tally {
    /// Cases mostly arrive in order, and then need no lookup.
    rising: Vec<(i64, Ways)>,
    others: FxHashMap<i64, Ways>,
    tail: Option<Tail>,
}

impl Tally {
    pub fn add(&mut self, range: Interval, ways: impl Into<Ways>) {
        let ways = ways.into();
        match (range.single(), self.rising.last_mut(), &mut self.tail) {
            _ if ways.is_zero() => {}
            (Some(total), Some((last, sum)), _) if total == *last => sum.add(&ways),
            (Some(total), Some((last, _)), _) if total < *last => {
                self.others.entry(total).or_default().add(&ways)
            }
            (Some(total), ..) => self.rising.push((total, ways)),
            (None, _, Some(tail)) => {
                tail.ways += ways.into_big();
                tail.range = tail.range.hull(range);
            }
            (None, _, None) => self.tail = Some(Tail { ways: ways.into_big(), range }),
        }
    }

    /// Adds a total, and charges for its room if it is new.
    pub fn add_charged(&mut self, total: i64, ways: Ways, budget: &mut Budget) -> Work<()> {
        let (count, bits) = (self.count(), ways.long_bits());
        self.add(Interval { low: total, high: total }, ways);
        if self.count() > count {
            // A table that grows has two copies of itself for a moment.
            budget.room(1, 160 + bits / 8)?;
            budget.lookups(3)?;
        }
        Ok(())
    }

    pub fn count(&self) -> u64 {
        (self.rising.len() + self.others.len()) as u64
    }

    /// The ways of all listed totals.
    pub fn sum(&self) -> Ways {
        let mut sum = Ways::default();
        self.rising
            .iter()
            .map(|(_, ways)| ways)
            .chain(self.others.values())
            .for_each(|ways| sum.add(ways));
        sum
    }

    fn scale(&mut self, factor: &BigInt) {
        let listed = self.rising.iter_mut().map(|(_, ways)| ways).chain(self.others.values_mut());
        listed.for_each(|ways| *ways = (std::mem::take(ways).into_big() * factor).into());
        self.tail.iter_mut().for_each(|tail| tail.ways *= factor);
    }

    pub fn over(self, denominator: BigInt) -> Distribution {
        let listed = self
            .rising
            .into_iter()
            .chain(self.others)
            .map(|(total, ways)| (total, ways.into_big()));
        Distribution { listed: listed.collect(), tail: self.tail, denominator }
    }
}

/// A choice among distributions, each with its own ways of being chosen.
pub struct Mixture {
    tally: Tally,
    /// The least common multiple of the parts' denominators so far.
    common: BigInt,
}

impl Mixture {
    pub fn new() -> Self {
        Self { tally: Tally::default(), common: BigInt::one() }
    }

    pub fn add(&mut self, ways: &BigInt, part: &Distribution, budget: &mut Budget) -> Work<()> {
        let denominator = &part.denominator;
        let growth = lacking_factor(&self.common, denominator, budget)?;
        if !growth.is_one() {
            budget.products(self.tally.count(), self.common.bits() + ways.bits(), growth.bits())?;
            budget.room(self.tally.count(), growth.bits() / 8)?;
            self.tally.scale(&growth);
            self.common *= growth;
        }
        let factor = ways * (&self.common / denominator);
        budget.products(2 * part.listed.count() + 4, part.bits(), factor.bits())?;
        let before = self.tally.count();
        part.cases().for_each(|(range, ways)| self.tally.add(range, ways * &factor));
        budget.numbers(self.tally.count() - before, self.common.bits() + ways.bits())
    }

    /// `ways` is the sum of the ways that were added.
    pub fn over(self, ways: &BigInt) -> Distribution {
        self.tally.over(self.common * ways)
    }
}

/// The least number by which `common` must be multiplied for `other` to divide it.
pub fn lacking_factor(common: &BigInt, other: &BigInt, budget: &mut Budget) -> Work<BigInt> {
    budget.products(2, common.bits(), other.bits())?;
    // Denominators are mostly powers of one number, and a remainder is far cheaper than a gcd.
    if common.is_multiple_of(other) {
        return Ok(BigInt::one());
    }
    if other.is_multiple_of(common) {
        return Ok(other / common);
    }
    budget.divisor(common.bits().max(other.bits()))?;
    Ok(other / common.gcd(other))
}

//! Totals and their ways as a polynomial: `ways · x^total`. Adding rolls multiplies polynomials.

use std::ops::Range;

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use rustc_hash::FxHashMap;

use super::budget::{Budget, Work};
use super::kronecker::Kronecker;
use super::limbs::{Operand, Rows, Table};
use crate::dice_core::interval::Interval;
use crate::dice_core::sort::sort_by;

/// Terms in rising order, none of them zero.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polynomial(Vec<(i64, BigInt)>);

impl Polynomial {
    pub fn term(total: i64, ways: BigInt) -> Self {
        Self::from_iter([(total, ways)])
    }

    pub fn one() -> Self {
        Self::term(0, BigInt::one())
    }

    /// From the ways of every total, starting at `first`.
    pub fn from_dense(first: i64, ways: Vec<BigInt>) -> Self {
        let mut terms = Vec::with_capacity(ways.len());
        terms.extend((first..).zip(ways).filter(|(_, ways)| !ways.is_zero()));
        Self(terms)
    }

    /// The ways of every total from the lowest on.
    pub fn to_dense(&self) -> Vec<BigInt> {
        let mut dense = vec![BigInt::ZERO; self.width() as usize];
        let first = self.first();
        for (total, ways) in &self.0 {
            dense[(total - first) as usize].clone_from(ways);
        }
        dense
    }

    pub fn terms(&self) -> &[(i64, BigInt)] {
        &self.0
    }

    pub fn at(&self, total: i64) -> BigInt {
        self.0
            .binary_search_by_key(&total, |(total, _)| *total)
            .map_or(BigInt::ZERO, |index| self.0[index].1.clone())
    }

    pub fn into_terms(self) -> Vec<(i64, BigInt)> {
        self.0
    }

    pub fn count(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn range(&self) -> Option<Interval> {
        Some(Interval::new(self.0.first()?.0, self.0.last()?.0))
    }

    pub fn first(&self) -> i64 {
        self.0.first().map_or(0, |(total, _)| *total)
    }

    /// How many totals lie from the lowest to the highest.
    pub fn width(&self) -> u64 {
        self.range().map_or(0, |range| range.high.abs_diff(range.low) + 1)
    }

    /// Whether a slot for every total, possible or not, wastes little.
    pub fn is_dense(&self) -> bool {
        self.width() <= 8 * self.count() + 64
    }

    /// The size of the largest coefficient.
    pub fn bits(&self) -> u64 {
        self.0.iter().map(|(_, ways)| ways.bits()).max().unwrap_or(0)
    }

    pub fn sum(&self) -> BigInt {
        self.0.iter().map(|(_, ways)| ways).sum()
    }

    /// The most bits that multiplying by it adds to a polynomial's sum.
    pub fn growth(&self) -> u64 {
        (self.sum() - 1_u8).bits()
    }

    /// With every total negated.
    pub fn mirrored(self) -> Self {
        Self(self.0.into_iter().rev().map(|(total, ways)| (-total, ways)).collect())
    }

    /// Adds `offset` to every total.
    pub fn shift(&mut self, offset: i64) {
        self.0.iter_mut().for_each(|(total, _)| *total += offset);
    }

    pub fn scaled(&self, factor: &BigInt) -> Self {
        self.0.iter().map(|(total, ways)| (*total, ways * factor)).collect()
    }

    pub fn plus(self, other: Self) -> Self {
        self.0.into_iter().chain(other.0).collect()
    }

    /// This times `1 - x`: a run of equal ways becomes two terms.
    pub fn differences(&self) -> Self {
        let steps =
            self.0.iter().flat_map(|(total, ways)| [(*total, ways.clone()), (total + 1, -ways)]);
        steps.collect()
    }

    pub fn count_of_differences(&self) -> u64 {
        let changes = self.0.windows(2).map(|pair| {
            if pair[0].0 + 1 < pair[1].0 { 2 } else { u64::from(pair[0].1 != pair[1].1) }
        });
        changes.sum::<u64>() + 2 * u64::from(!self.0.is_empty())
    }

    /// Without the totals from `limit` up.
    pub fn below(mut self, limit: i64) -> Self {
        self.0.truncate(self.0.partition_point(|(total, _)| *total < limit));
        self
    }

    pub fn times(&self, other: &Self, budget: &mut Budget) -> Work<Self> {
        self.times_below(other, i64::MAX, budget)
    }

    /// The product, without the totals from `limit` up.
    pub fn times_below(&self, other: &Self, limit: i64, budget: &mut Budget) -> Work<Self> {
        let (long, short) =
            if self.count() >= other.count() { (self, other) } else { (other, self) };
        let pairs = long.count() * short.count();
        let width = (long.width().saturating_add(short.width())).saturating_sub(1);
        let [long_bits, short_bits] = [long.bits(), short.bits()];
        budget.numbers(pairs.min(width), long_bits + short_bits)?;
        if width > 2 * pairs || short.count() < 2 {
            budget.products(2 * pairs, long_bits, short_bits)?;
            budget.lookups(pairs)?;
            let mut products: FxHashMap<i64, BigInt> = FxHashMap::default();
            for ((a, a_ways), (b, b_ways)) in
                long.0.iter().flat_map(|a| short.0.iter().map(move |b| (a, b)))
            {
                *products.entry(a + b).or_default() += a_ways * b_ways;
            }
            return Ok(Self::from_iter(products).below(limit));
        }
        let work = |dense: &Self, factor: &Self| {
            dense.width() * factor.count().min(factor.count_of_differences())
        };
        let (other, other_bits, factor) = match work(long, short) <= work(short, long) {
            true => (long, long_bits, short),
            false => (short, short_bits, long),
        };
        let factor = Factor::new(factor, factor.first());
        let first = long.first() + short.first();
        let length = width.min(limit.saturating_sub(first).max(0) as u64);
        let direct = Budget::flat_product(other_bits, factor.bits)
            .saturating_mul(factor.count() * other.width().min(length));
        let bits = long_bits + short_bits + u64::from(short.count().ilog2()) + 1;
        let packed = Kronecker { widths: [long.width(), short.width()], bits };
        let is_positive = || long.0.iter().chain(&short.0).all(|(_, ways)| ways.is_positive());
        if packed.cost().is_some_and(|cost| cost < direct) && is_positive() {
            let product = packed.product([&long.to_dense(), &short.to_dense()], budget)?;
            return Ok(Self::from_dense(first, product).below(limit));
        }
        Ok(Self::from_dense(first, factor.times(&other.to_dense(), length as usize, budget)?))
    }
}

impl FromIterator<(i64, BigInt)> for Polynomial {
    fn from_iter<I: IntoIterator<Item = (i64, BigInt)>>(terms: I) -> Self {
        let mut terms: Vec<(i64, BigInt)> = terms.into_iter().collect();
        sort_by(&mut terms, |(a, _), (b, _)| a.cmp(b));
        terms.dedup_by(|next, kept| {
            let is_same = next.0 == kept.0;
            if is_same {
                kept.1 += &next.1;
            }
            is_same
        });
        terms.retain(|(_, ways)| !ways.is_zero());
        Self(terms)
    }
}

/// A polynomial prepared for multiplying dense ones.
///
/// Dice have long runs of equal ways. Multiplying by the differences and then taking running sums
/// is a sliding window: two terms for a fair die of any size. An exploding die's runs come again and
/// again, ever less likely, and dividing by `ratio − x^period` leaves only the first of them.
pub struct Factor {
    /// Each coefficient, with its distance from the origin.
    terms: Vec<(u64, Operand)>,
    is_differences: bool,
    /// The period and the ratio.
    decay: Option<(usize, i64)>,
    /// The size of the polynomial's largest coefficient.
    bits: u64,
}

impl Factor {
    /// `origin`, which is at or below the lowest total, counts as `x^0`.
    pub fn new(polynomial: &Polynomial, origin: i64) -> Self {
        let is_differences = polynomial.count_of_differences() + 1 < polynomial.count();
        let differences = is_differences.then(|| polynomial.differences());
        let terms = differences.as_ref().unwrap_or(polynomial);
        let (fewer, decay) = Self::undecayed(terms).unzip();
        let terms = fewer.as_ref().unwrap_or(terms);
        let term = |(total, ways): &(i64, BigInt)| (total.abs_diff(origin), ways.into());
        let terms = terms.0.iter().map(term).collect();
        Self { terms, is_differences, decay, bits: polynomial.bits() }
    }

    /// `terms` times `ratio − x^period`, if that has far fewer. Both are guessed from two of the last.
    fn undecayed(terms: &Polynomial) -> Option<(Polynomial, (usize, i64))> {
        let [_, _, _, _, .., (early, more), _, (late, fewer), _, _] = terms.terms() else {
            return None;
        };
        let ratio =
            i64::try_from(more / fewer).ok().filter(|ratio| (2..Table::SMALL).contains(ratio))?;
        let period = usize::try_from(late - early).ok().filter(|_| fewer * ratio == *more)?;
        let later = terms.0.iter().map(|(total, ways)| (total + period as i64, -ways));
        let product = terms.scaled(&ratio.into()).plus(later.collect());
        (product.count() + 3 < terms.count()).then_some((product, (period, ratio)))
    }

    /// The first `length` coefficients of the product.
    pub fn times(&self, dense: &[BigInt], length: usize, budget: &mut Budget) -> Work<Vec<BigInt>> {
        let bits = dense.iter().map(BigInt::bits).max().unwrap_or(0);
        self.charge(dense.len(), bits, length, budget)?;
        budget.products((dense.len() + 2 * length) as u64, bits + self.bits, 0)?;
        // No coefficient adds up more products than there are terms in the dense side.
        let sum_bits = bits + self.bits + u64::from(dense.len().max(1).ilog2()) + 2;
        let mut product = Table::new(length, sum_bits + self.spare_bits());
        // A negative row is only right at the product's own width.
        let bits = if dense.iter().any(Signed::is_negative) { product.bits() } else { bits };
        let table = Table::of(dense, dense.len(), bits);
        self.multiply(table.rows(0..dense.len()), &mut product, 0..length);
        Ok(product.numbers(length))
    }

    /// Sets `rows` of `product`, which are 0 and have [`Self::spare_bits`], to the first coefficients
    /// of this times `dense`.
    pub fn times_into(
        &self,
        dense: Rows<'_>,
        (product, rows): (&mut Table, Range<usize>),
        budget: &mut Budget,
    ) -> Work<()> {
        self.charge(dense.len(), dense.bits, rows.len(), budget)?;
        self.multiply(dense, product, rows);
        Ok(())
    }

    /// How many products each coefficient of a dense polynomial takes.
    pub fn count(&self) -> u64 {
        self.terms.len() as u64
    }

    /// The room that a product needs on the way, beyond that of its coefficients.
    pub fn spare_bits(&self) -> u64 {
        self.decay.map_or(0, |(_, ratio)| u64::from(ratio.ilog2()) + 1)
    }

    fn terms_within(&self, length: usize) -> impl Iterator<Item = (usize, &Operand)> {
        let terms = self.terms.iter().take_while(move |(offset, _)| *offset < length as u64);
        terms.map(|(offset, ways)| (*offset as usize, ways))
    }

    /// Charges for `length` coefficients of a product with `count` numbers of `bits` bits.
    fn charge(&self, count: usize, bits: u64, length: usize, budget: &mut Budget) -> Work<()> {
        let products =
            self.terms_within(length).map(|(offset, _)| count.min(length - offset) as u64);
        budget.flat_products(products.sum(), bits, self.bits)?;
        let passes = if self.decay.is_some() { 4 } else { 0 };
        budget.flat_products(passes * length as u64, bits + self.bits, 0)
    }

    fn multiply(&self, dense: Rows<'_>, product: &mut Table, rows: Range<usize>) {
        for (offset, ways) in self.terms_within(rows.len()) {
            product.add_scaled_rows(rows.start + offset..rows.end, dense, ways);
        }
        // The rest undoes what was done to shorten the terms: the differences, and the factor for the decay.
        if self.is_differences {
            product.accumulate(rows.clone());
        }
        let Some((period, ratio)) = self.decay else { return };
        for row in rows.clone() {
            let earlier = row.checked_sub(period).filter(|earlier| rows.contains(earlier));
            product.combine(row, earlier.map(|earlier| (earlier, 1)).as_slice(), ratio);
        }
    }
}

//! The sum of the highest or lowest dice of several kinds.
//!
//! If the last kept die shows `t`, fewer than `k` dice are beyond `t`, and the other kept dice show
//! `t`. Those are the rolls with fewer than `k` beyond `t`, less those with fewer than `k` at or beyond it.

use std::ops::Range;

use num_bigint::BigInt;

use crate::dice_core::interval::Interval;
use crate::dice_core::odds::binomials::binomials;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::limbs::{Operand, Rows, Table};
use crate::dice_core::odds::polynomial::{Factor, Polynomial};
use crate::dice_core::odds::weighted::CASE_STEPS;
use crate::dice_core::rules::End;
use crate::dice_core::sort::sort_by;

/// The dice of one end of a pool.
pub struct Keep<'a> {
    /// Each die with its number. They come to more than `k`.
    pub kinds: &'a [(Polynomial, u64)],
    pub end: End,
    pub k: u64,
    /// Sums from here up are left out.
    pub limit: i64,
}

/// The ways for some dice to be beyond a value, by how many they are and by their sum.
struct Beyond {
    /// The rows of `table` for each number of dice. The first row is for all of them showing `origin`.
    rows: Vec<Range<usize>>,
    origin: i64,
    table: Table,
}

/// One kind of die, split at a value.
struct Kind {
    count: u64,
    beyond: Polynomial,
    /// The ways of the faces that are not beyond it.
    others: BigInt,
    /// The most bits that one die adds to a weight.
    growth: u64,
}

impl Keep<'_> {
    pub fn sums(&self, budget: &mut Budget) -> Work<Polynomial> {
        let Self { kinds, end, k, limit } = *self;
        let mut values: Vec<i64> =
            kinds.iter().flat_map(|(die, _)| die.terms()).map(|(value, _)| *value).collect();
        sort_by(&mut values, Ord::cmp);
        values.dedup();
        let (Some(&lowest), Some(&highest)) = (values.first(), values.last()) else {
            return Ok(Polynomial::default());
        };
        let (k, first) = (k as i64, k as i64 * lowest);
        values.retain(|value| end == End::Lowest || value * k < limit);
        if end == End::Lowest {
            values.reverse();
        }
        let growths: Vec<u64> = kinds.iter().map(|(die, _)| die.growth()).collect();
        let bits = 1 + kinds.iter().zip(&growths).map(|((_, count), it)| count * it).sum::<u64>();
        let length = (limit.min(k * highest + 1) - first).max(0) as u64;
        budget.numbers(length, bits)?;
        let (mut sums, length) = (Table::new(length as usize, bits), length as usize);
        let (signs, mut at_or_beyond) = ([1, -1].map(|sign| Operand::from(&sign.into())), None);
        for (index, &value) in values.iter().enumerate() {
            // What is found serves the next value too. Any other kept die shows at least `least`.
            let last = value.min(*values.get(index + 1).unwrap_or(&value));
            let least = if end == End::Highest { value } else { lowest };
            let room = |dice: i64| limit.saturating_sub(last + (k - 1 - dice) * least);
            let beyond =
                budget.borrowing(|budget| self.fewer_beyond(value, &room, &growths, budget))?;
            for (found, sign) in [&beyond].into_iter().chain(&at_or_beyond).zip(&signs) {
                for dice in 0..found.rows.len() {
                    let total = dice as i64 * found.origin + (k - dice as i64) * value;
                    let start = (total - first).min(length as i64) as usize;
                    budget.flat_products(found.rows[dice].len() as u64, bits, 0)?;
                    sums.add_scaled_rows(start..length, found.of(dice), sign);
                }
            }
            at_or_beyond = Some(beyond);
        }
        Ok(Polynomial::from_dense(first, sums.numbers(length)))
    }

    /// The rolls with fewer than `k` dice beyond `value`, whose sums are short of the `room` for so many.
    fn fewer_beyond(
        &self,
        value: i64,
        room: &dyn Fn(i64) -> i64,
        growths: &[u64],
        budget: &mut Budget,
    ) -> Work<Beyond> {
        let kind = |((die, count), &growth): (&(Polynomial, u64), &u64)| {
            let (beyond, others) = self.split(die, value, room(1));
            Kind { count: *count, beyond, others, growth }
        };
        let kinds: Vec<Kind> = self.kinds.iter().zip(growths).map(kind).collect();
        let ranges = kinds.iter().filter_map(|kind| kind.beyond.range());
        let origin = ranges.reduce(Interval::hull).map_or(value, |range| range.low);
        let (mut so_far, mut reach) = (Beyond::zeros(&[1], origin, 1), 0);
        so_far.table.set_one(0);
        for (kind, (die, _)) in kinds.iter().zip(self.kinds) {
            budget.numbers(3 * die.count(), die.bits())?;
            reach = kind.beyond.range().map_or(reach, |range| reach.max(range.high - origin));
            let length = |dice: i64| {
                (dice * reach + 1).min(room(dice).saturating_sub(dice * origin)).max(0) as u64
            };
            let more = if kind.beyond.count() == 0 { 0 } else { kind.count };
            let numbers = (so_far.rows.len() as u64 + more).min(self.k);
            let lengths: Vec<u64> = (0..numbers as i64).map(length).collect();
            so_far = so_far.with(kind, &lengths, budget)?;
        }
        Ok(so_far)
    }

    /// The faces of `die` that are beyond `value` and under `room`, and the ways of those that are not beyond.
    fn split(&self, die: &Polynomial, value: i64, room: i64) -> (Polynomial, BigInt) {
        let is_highest = self.end == End::Highest;
        let split = die.terms().partition_point(|(face, _)| *face < value + i64::from(is_highest));
        let (low, high) = die.terms().split_at(split);
        let (others, beyond) = if is_highest { (low, high) } else { (high, low) };
        let beyond = beyond.iter().take_while(|(face, _)| *face < room).cloned().collect();
        (beyond, others.iter().map(|(_, ways)| ways).sum())
    }
}

impl Beyond {
    /// With the dice of `kind` rolled too, and `lengths` sums listed for each number of dice.
    ///
    /// That is this times `(others + y·beyond)^count`, where `y` counts the dice. By the binomial theorem, it is
    /// a sum over how many of the kind are beyond, and each term is the last times `y·beyond`.
    fn with(mut self, kind: &Kind, lengths: &[u64], budget: &mut Budget) -> Work<Self> {
        let Kind { count, ref beyond, ref others, growth } = *kind;
        let (bits, factor) = (self.table.bits(), Factor::new(beyond, self.origin));
        budget.could_keep(4 * lengths.iter().sum::<u64>(), 8 + (bits + growth * count) / 8)?;
        let mut all = Self::zeros(lengths, self.origin, bits + growth * count);
        let most = if beyond.count() == 0 { 0 } else { count.min(lengths.len() as u64 - 1) };
        let (mut scales, mut power) = (binomials(count, most), budget.power(others, count - most)?);
        budget.products(2 * most, growth * count, growth * most)?;
        for scale in scales.iter_mut().rev() {
            *scale *= &power;
            power *= others;
        }
        let mut filled = 0..self.rows.len();
        for (own, scale) in scales.iter().map(Operand::from).enumerate() {
            budget.steps(3, CASE_STEPS)?;
            if own > 0 {
                let bits = bits + growth * own as u64 + factor.spare_bits();
                let mut next = Self::zeros(lengths, self.origin, bits);
                filled = own..lengths.len().min(filled.end + 1);
                for dice in filled.clone() {
                    let product = (&mut next.table, next.rows[dice].clone());
                    factor.times_into(self.of(dice - 1), product, budget)?;
                }
                self = next;
            }
            for dice in filled.clone() {
                budget.flat_products(lengths[dice], self.table.bits(), scale.bits())?;
                all.table.add_scaled_rows(all.rows[dice].clone(), self.of(dice), &scale);
            }
        }
        Ok(all)
    }

    fn zeros(lengths: &[u64], origin: i64, bits: u64) -> Self {
        let mut end = 0;
        let next = |&length: &u64| {
            end += length as usize;
            end - length as usize..end
        };
        let rows = lengths.iter().map(next).collect();
        Self { rows, origin, table: Table::new(end, bits) }
    }

    fn of(&self, dice: usize) -> Rows<'_> {
        self.table.rows(self.rows[dice].clone())
    }
}

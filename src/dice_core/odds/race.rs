//! First passage: how soon repeated rolls, added up, reach a target.
//!
//! Only sums short of the target matter. The ways to fall short in `a + b` rounds are one dot product
//! of those for `a` and for `b`, so sums are only listed for half of the rounds.

use num_bigint::BigInt;

use super::budget::{Budget, Work};
use super::limbs::{Operand, Table};
use super::polynomial::{Factor, Polynomial};
use super::{Quantity, Totals};

impl Totals {
    /// The chance of having reached `target` after each round. `None` past the budget, or unless the
    /// totals are all listed and none is negative.
    pub(crate) fn reached_after(&self, rounds: usize, target: i64) -> Option<Vec<Quantity>> {
        if !self.is_complete() || self.range().low < 0 || target <= 0 {
            return None;
        }
        let roll = self.rows(0..self.index_of(target)).collect();
        let short = falling_short(&roll, rounds, target, &mut Budget::full()).ok()?;
        let reached = |(short, round): (BigInt, u32)| {
            let all = self.denominator().pow(round);
            Quantity::ratio(&all - short, all, true)
        };
        Some(short.into_iter().zip(1..).map(reached).collect())
    }
}

/// The ways for the sum to be under `target` after 1 to `rounds` of `roll`, which is never negative.
pub fn falling_short(
    roll: &Polynomial,
    rounds: usize,
    target: i64,
    budget: &mut Budget,
) -> Work<Vec<BigInt>> {
    let (least, bits) = (roll.first(), roll.growth());
    // The sums of some rounds start at the least that they can be.
    let length = |rounds: usize| (target - least * rounds as i64).max(0) as usize;
    let all_bits = bits.saturating_mul(rounds as u64);
    budget.could_keep(4 * target as u64, 8 + all_bits / 16)?;
    budget.numbers(rounds as u64, all_bits)?;
    let (factor, rows) =
        (Factor::new(roll, least), (length(rounds / 4) as u64).saturating_mul(rounds as u64 / 2));
    budget.could_take(
        rows.saturating_mul(factor.count() + 1),
        Budget::flat_product(all_bits / 4, bits),
    )?;
    budget.flat_products(rows, all_bits / 4, all_bits / 4)?;
    let (mut sums, mut short) = (Table::new(1, 0), Vec::new());
    sums.set_one(0);
    let mut count = 1;
    for half in 1..=rounds.div_ceil(2) {
        let (earlier, earlier_count) = (sums, count);
        count = length(half).min(count + roll.width() as usize);
        sums = Table::new(count, 1 + bits * half as u64 + factor.spare_bits());
        budget.flat_products(4 * count as u64, sums.bits(), 0)?;
        factor.times_into(earlier.rows(0..earlier_count), (&mut sums, 0..count), budget)?;
        let mut at_most = Table::new(length(2 * half - 1), sums.bits());
        at_most.add_scaled_rows(
            0..length(2 * half - 1),
            sums.rows(0..count),
            &Operand::from(&BigInt::from(1)),
        );
        at_most.accumulate(0..length(2 * half - 1));
        for (round, other) in
            [(2 * half - 1, earlier.rows(0..earlier_count)), (2 * half, sums.rows(0..count))]
        {
            short.push(other.convolved_with(at_most.rows(0..length(round))));
        }
    }
    short.truncate(rounds);
    Ok(short)
}

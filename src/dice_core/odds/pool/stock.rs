//! The ways for dice, or for cards, to show some faces.
//!
//! Dice are told apart, and `k` of `n` show a face of `w` sides in C(n, k)·wᵏ ways. A hand of cards has
//! no order, and holds `k` of a card's `w` copies in C(w, k) ways.

use std::ops::RangeInclusive;

use num_bigint::BigInt;
use num_traits::{One, ToPrimitive, Zero};

use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::keep::binomials;

/// So many dice or cards of one kind.
#[derive(Clone, Copy)]
pub struct Stock {
    pub count: usize,
    pub is_dealt: bool,
}

impl Stock {
    pub fn with(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// The ways for all of them to be among faces that have `ways`.
    pub fn ways(self, ways: &BigInt) -> BigInt {
        match self.is_dealt {
            true => choices(ways, self.count).into_iter().nth(self.count).unwrap_or_default(),
            false => ways.pow(self.count as u32),
        }
    }

    /// The same, charged for.
    pub fn all_ways(self, ways: &BigInt, budget: &mut Budget) -> Work<BigInt> {
        if !self.is_dealt {
            return budget.power(ways, self.count as u64);
        }
        budget.numbers(self.count as u64, self.count as u64 * ways.bits())?;
        Ok(self.ways(ways))
    }

    /// How many can show a face that has `ways`, when the faces after it have `later`.
    pub fn can_show(self, ways: &BigInt, later: &BigInt) -> RangeInclusive<usize> {
        let room = |ways: &BigInt| match self.is_dealt {
            true => ways.to_usize().unwrap_or(usize::MAX).min(self.count),
            false => usize::from(!ways.is_zero()) * self.count,
        };
        self.count - room(later)..=room(ways)
    }

    /// The ways for each number of them, up to `most`, to show a face that has `ways`.
    pub fn showing(self, most: usize, ways: &BigInt) -> Vec<BigInt> {
        if self.is_dealt {
            return choices(ways, most);
        }
        let powers = std::iter::successors(Some(BigInt::one()), |power| Some(power * ways));
        let places = binomials(self.count as u64, most as u64);
        places.into_iter().zip(powers).map(|(places, power)| places * power).collect()
    }

    /// The ways for more of them to show a face than `showing` has, and for the others to be among
    /// faces that have `later`.
    pub fn showing_more(self, showing: &[BigInt], ways: &BigInt, later: &BigInt) -> BigInt {
        let fewer = if self.is_dealt {
            let hands = choices(later, self.count);
            let hand =
                |(count, ways): (usize, &BigInt)| Some(ways * hands.get(self.count - count)?);
            showing.iter().enumerate().filter_map(hand).sum()
        } else {
            let sum = showing.iter().fold(BigInt::ZERO, |sum, ways| sum * later + ways);
            sum * self.with(self.count + 1 - showing.len()).ways(later)
        };
        self.ways(&(ways + later)) - fewer
    }
}

/// The ways to choose each number of cards from `copies`, up to `most` or to all of them.
fn choices(copies: &BigInt, most: usize) -> Vec<BigInt> {
    let copies = copies.to_u64().unwrap_or_default();
    binomials(copies, copies.min(most as u64))
}

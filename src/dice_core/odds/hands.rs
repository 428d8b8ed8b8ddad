//! Hands: the sorted dice of a pool as one number, so that a register or a loop's state can hold them.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::dice_core::interval::Interval;
use crate::dice_core::reader::Counter;
use crate::dice_core::rules::{Marks, NO_MARKS};

/// A die that has been rolled.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rolled {
    pub total: Interval,
    pub marks: Marks,
    /// The values of its separate rolls, if it exploded, and how often each came.
    pub rolls: Vec<(Interval, Interval)>,
}

impl Rolled {
    /// What a count makes of it, which sees each of its rolls.
    pub fn score(&self, counter: &Counter) -> Interval {
        let by_number = |value| counter.score(value, &NO_MARKS);
        let by_symbol = counter.score(Interval::ZERO, &self.marks) + -by_number(Interval::ZERO);
        self.rolls.iter().fold(by_symbol, |sum, &(value, times)| sum + by_number(value) * times)
    }
}

/// Numbers the dice and the hands that a calculation has met. A hand is the numbers of its dice.
#[derive(Default)]
pub struct Hands {
    dice: Numbered<Rolled>,
    hands: Numbered<Vec<i64>>,
}

/// Distinct items, numbered in the order that they came.
pub struct Numbered<T> {
    pub items: Vec<T>,
    numbers: FxHashMap<T, i64>,
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self { items: Vec::new(), numbers: FxHashMap::default() }
    }
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    pub fn number(&mut self, item: T) -> i64 {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() as i64 - 1
        })
    }

    pub fn get(&self, number: Interval) -> Option<&T> {
        self.items.get(usize::try_from(number.single()?).ok()?)
    }
}

impl Hands {
    pub fn number_of_die(&mut self, die: Rolled) -> i64 {
        self.dice.number(die)
    }

    pub fn number_of_hand(&mut self, dice: Vec<i64>) -> Interval {
        self.hands.number(dice).into()
    }

    /// Each kind of die in a hand, and how many of it there are.
    pub fn dice(&self, hand: Interval) -> Option<Vec<(&Rolled, usize)>> {
        let kind = |alike: &[i64]| Some((self.dice.get(alike[0].into())?, alike.len()));
        self.hands.get(hand)?.chunk_by(|a, b| a == b).map(kind).collect()
    }
}

//! The faces of one die, or the cards of a deck.

use std::sync::Arc;

use super::{Condition, Marks, NO_MARKS};
use crate::dice_core::interval::Interval;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Faces {
    /// 1 up to this number.
    Numbered(u32),
    /// -1, 0 and 1.
    Fate,
    /// 0 for tails, and 1 for heads.
    Coin,
    /// Never empty.
    Listed(Arc<[Run]>),
}

/// Consecutive numbers that have the same symbols, each on as many sides.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub numbers: Interval,
    pub marks: Marks,
    /// Never 0.
    pub copies: u32,
    /// The sides of this run and of all before it.
    pub end: u32,
}

/// How a pool's dice get their faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drawing {
    /// Each on its own.
    Plain,
    /// One natural 1 is rerolled.
    Lucky,
    /// As cards: no side comes twice.
    Dealt,
}

#[derive(Clone, Copy, Debug)]
pub struct Face<'a> {
    pub number: i64,
    pub marks: &'a Marks,
}

impl Faces {
    pub fn sides(&self) -> u32 {
        match self {
            Self::Numbered(sides) => *sides,
            Self::Fate => 3,
            Self::Coin => 2,
            Self::Listed(runs) => runs.last().map_or(0, |last| last.end),
        }
    }

    /// The face on the side at `index`, counted from zero.
    pub fn at(&self, index: u32) -> Option<Face<'_>> {
        let Self::Listed(runs) = self else {
            let number = self.range().low + i64::from(index);
            return (index < self.sides()).then_some(Face { number, marks: &NO_MARKS });
        };
        let run = runs.get(runs.partition_point(|run| run.end <= index))?;
        let from_the_top = (run.end - 1 - index) / run.copies;
        Some(Face { number: run.numbers.high - i64::from(from_the_top), marks: &run.marks })
    }

    /// The face on each side.
    pub fn iter(&self) -> impl Iterator<Item = Face<'_>> {
        (0..self.sides()).filter_map(|index| self.at(index))
    }

    /// Each face with its copies. A list may bring the same face again.
    pub fn counted(&self) -> impl Iterator<Item = (Face<'_>, u32)> {
        self.runs().flat_map(|(numbers, marks, copies)| {
            (numbers.low..=numbers.high).map(move |number| (Face { number, marks }, copies))
        })
    }

    /// How many faces [`Self::counted`] gives.
    pub fn kinds(&self) -> u64 {
        self.runs().map(|(numbers, ..)| numbers.count() as u64).sum()
    }

    /// How many runs it takes to list them.
    pub fn size(&self) -> usize {
        self.runs().count()
    }

    pub fn range(&self) -> Interval {
        match self {
            Self::Numbered(sides) => Interval::new(1, i64::from(*sides)),
            Self::Fate => Interval::new(-1, 1),
            Self::Coin => Interval::new(0, 1),
            Self::Listed(runs) => {
                runs.iter().map(|run| run.numbers).reduce(Interval::hull).unwrap_or(Interval::ZERO)
            }
        }
    }

    /// Whether every number in the range is on exactly one side, with no symbol.
    pub fn is_consecutive(&self) -> bool {
        !matches!(self, Self::Listed(_))
    }

    /// How many sides meet the condition, as [`Condition::count_among`] counts.
    pub fn meeting(&self, condition: &Condition) -> u32 {
        let meeting = |(numbers, marks, copies): (Interval, &Marks, u32)| {
            let by_symbol = condition.holds(numbers, marks) == Some(true);
            copies * if by_symbol { numbers.count() } else { condition.count_among(numbers) } as u32
        };
        self.runs().map(meeting).sum()
    }

    fn runs(&self) -> impl Iterator<Item = (Interval, &Marks, u32)> {
        let (plain, listed) = match self {
            Self::Listed(runs) => (None, &runs[..]),
            _ => (Some((self.range(), &NO_MARKS, 1)), &[][..]),
        };
        plain.into_iter().chain(listed.iter().map(|run| (run.numbers, &run.marks, run.copies)))
    }
}

impl Face<'_> {
    pub fn meets(self, condition: &Condition) -> bool {
        condition.holds(self.number.into(), self.marks) == Some(true)
    }
}

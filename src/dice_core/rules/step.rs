//! What can be done to the members of a pool before it is read.

use std::ops::Range;

use super::{Clamp, Condition, End, Face};
use crate::dice_core::interval::Interval;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Select(Selection),
    Clamp(Clamp),
    Reroll(Persistence, Condition),
    Explode(Explosion, Condition),
    /// Rerolls so many of the dice at one end, once. The odds lower it to a drop and some fresh dice.
    RerollEnd(End, u64),
    /// In each round, the player rerolls any dice, or up to so many.
    Choose {
        most: Option<u64>,
        rounds: u64,
    },
}

impl Step {
    /// Whether it is a keep or a drop. `RerollEnd` is neither, though it also goes by rank.
    pub fn selects(&self) -> bool {
        matches!(self, Self::Select(_))
    }

    /// Whether the step may throw more dice.
    pub fn is_random(&self) -> bool {
        matches!(
            self,
            Self::Reroll(..) | Self::Explode(..) | Self::RerollEnd(..) | Self::Choose { .. }
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selection<Number = u64> {
    Keep(End, Number),
    Drop(End, Number),
}

impl Selection {
    /// Narrows the kept ranks, which are counted from the lowest member.
    pub fn narrow(self, ranks: Range<usize>) -> Range<usize> {
        let some = |number: u64| number.min(ranks.len() as u64) as usize;
        match self {
            Self::Keep(End::Highest, number) => ranks.end - some(number)..ranks.end,
            Self::Keep(End::Lowest, number) => ranks.start..ranks.start + some(number),
            Self::Drop(End::Highest, number) => ranks.start..ranks.end - some(number),
            Self::Drop(End::Lowest, number) => ranks.start + some(number)..ranks.end,
        }
    }

    /// The ranks of `size` members that are left after the selections among `steps`.
    pub fn ranks_after(steps: &[Step], size: usize) -> Range<usize> {
        steps.iter().fold(0..size, |ranks, step| match step {
            Step::Select(selection) => selection.narrow(ranks),
            _ => ranks,
        })
    }

    /// How many members are left after the selections among `steps`, for a range of sizes.
    pub fn kept_of(steps: &[Step], size: Interval) -> Interval {
        steps.iter().fold(size.higher(Interval::ZERO), |size, step| match step {
            Step::Select(Self::Keep(_, number)) => size.lower((*number as i64).into()),
            Step::Select(Self::Drop(_, number)) => {
                (size + (-(*number as i64)).into()).higher(Interval::ZERO)
            }
            _ => size,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Persistence {
    Once,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Explosion {
    /// `!`
    Plain,
    /// `!!`
    Compounding,
    /// `!p`
    Penetrating,
    /// `xo`
    Once,
}

impl Explosion {
    /// What an added roll of `face` is worth.
    pub fn added(self, face: Face<'_>) -> Face<'_> {
        Face { number: face.number - i64::from(self == Self::Penetrating), ..face }
    }

    /// Whether an added roll can explode in its turn.
    pub fn repeats(self) -> bool {
        self != Self::Once
    }

    /// Whether a count sees each roll of the chain rather than its total.
    pub fn separates_rolls(self) -> bool {
        self != Self::Compounding
    }
}

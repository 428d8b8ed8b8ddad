//! Pools: where their members come from, the steps applied to them, and how they are tallied.

use std::ops::Range;

use super::{Condition, End, Expr, Faces, Kind, Name};
use crate::dice_core::interval::Interval;

#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    pub source: Source,
    /// In the order typed.
    pub steps: Vec<Step>,
    pub tally: Tally,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Dice(Dice),
    Group(Vec<Expr>),
    Repeat {
        count: Expr,
        body: Expr,
    },
    /// A name for one value is a pool of one.
    Name(Name),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dice {
    pub count: Expr,
    pub faces: Faces,
    /// This and the two flags below are set only on a d20 test.
    pub edge: Edge,
    pub lucky: bool,
    pub elven: bool,
}

/// Advantage and disadvantage. Both are remembered, since together they cancel any further one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edge {
    advantage: bool,
    disadvantage: bool,
}

impl Edge {
    pub fn add(&mut self, end: End) {
        match end {
            End::Highest => self.advantage = true,
            End::Lowest => self.disadvantage = true,
        }
    }

    /// Which of two rolls is kept, unless there is only one.
    pub fn keeps(self) -> Option<End> {
        match (self.advantage, self.disadvantage) {
            (true, false) => Some(End::Highest),
            (false, true) => Some(End::Lowest),
            _ => None,
        }
    }

    pub fn cancels(self) -> bool {
        self.advantage && self.disadvantage
    }
}

impl From<End> for Edge {
    fn from(end: End) -> Self {
        Self { advantage: end == End::Highest, disadvantage: end == End::Lowest }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Select(Selection),
    Clamp(Clamp),
    Reroll(Persistence, Condition),
    Explode(Explosion, Condition),
}

impl Step {
    pub fn selects(&self) -> bool {
        matches!(self, Self::Select(_))
    }

    /// Whether the step may throw more dice.
    pub fn is_random(&self) -> bool {
        matches!(self, Self::Reroll(..) | Self::Explode(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selection {
    Keep(End, u64),
    Drop(End, u64),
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
pub enum Clamp {
    AtLeast(i64),
    AtMost(i64),
}

impl Clamp {
    pub fn apply(self, value: Interval) -> Interval {
        match self {
            Self::AtLeast(bound) => value.higher(bound.into()),
            Self::AtMost(bound) => value.lower(bound.into()),
        }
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
    pub fn worth(self, face: i64) -> i64 {
        face - i64::from(self == Self::Penetrating)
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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tally {
    Sum,
    Count(Counter),
    Match,
}

impl Tally {
    /// What one value adds to a sum or a count. For `match`, the value that others must equal.
    pub fn score(&self, value: Interval) -> Interval {
        match self {
            Self::Count(counter) => counter.score(value),
            Self::Sum | Self::Match => value,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Counter {
    pub success: Condition,
    pub failure: Option<Condition>,
}

impl Counter {
    pub fn score(&self, value: Interval) -> Interval {
        let meets = |condition: &Condition| Interval::of_truth(condition.holds(value));
        meets(&self.success) + -self.failure.as_ref().map_or(Interval::ZERO, meets)
    }
}

impl Pool {
    pub fn of(source: Source) -> Self {
        Self { source, steps: Vec::new(), tally: Tally::Sum }
    }

    pub fn dice(&self) -> Option<&Dice> {
        match &self.source {
            Source::Dice(dice) => Some(dice),
            _ => None,
        }
    }

    /// Whether the pool is simply summed.
    pub fn is_plain(&self) -> bool {
        self.steps.is_empty() && self.tally == Tally::Sum
    }

    /// Whether this is `count` d20s, all kept and summed.
    pub fn sums_d20s(&self, count: i64) -> bool {
        let is_d20s = |dice: &Dice| {
            dice.faces == Faces::Numbered(20) && dice.count.kind == Kind::Number(count)
        };
        self.dice().is_some_and(is_d20s)
            && self.tally == Tally::Sum
            && !self.steps.iter().any(Step::selects)
    }

    pub fn is_d20_test(&self) -> bool {
        self.sums_d20s(1)
    }
}

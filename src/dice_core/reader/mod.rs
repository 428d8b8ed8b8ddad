//! The ways to get one number from a pool. The roller and the odds use the same definition of each.

mod count;
mod distinct;
mod matching;
mod pattern;
mod product;
mod straight;

pub use count::Counter;
pub use matching::MATCH;
pub use pattern::{Pattern, Progress, Showing};

use super::interval::Interval;
use super::rules::{Condition, Marks};

/// The parser, the printer and the reading know each of these by its word.
pub const PATTERNS: &[&Pattern] =
    &[&matching::MATCH, &distinct::DISTINCT, &straight::STRAIGHT, &product::PRODUCT];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Reader<Wanted = Condition> {
    #[default]
    Sum,
    /// Boxed, since every term of the odds has room for a reader.
    Count(Box<Counter<Wanted>>),
    Pattern(&'static Pattern),
}

impl Reader {
    /// What one value adds to a sum or a count. A pattern is shown the value itself.
    pub fn score(&self, value: Interval, marks: &Marks) -> Interval {
        match self {
            Self::Count(counter) => counter.score(value, marks),
            Self::Sum | Self::Pattern(_) => value,
        }
    }

    /// Its counter, if it has one.
    pub fn counters(&self) -> &[Counter] {
        if let Self::Count(counter) = self { std::slice::from_ref(counter) } else { &[] }
    }

    /// Without one, the answer is the sum of the dice's scores, which has faster methods.
    pub fn pattern(&self) -> Option<&'static Pattern> {
        match self {
            Self::Pattern(pattern) => Some(pattern),
            Self::Sum | Self::Count(_) => None,
        }
    }

    /// What the answer can be, for a number of dice that each score something within `scores`.
    pub fn bounds(&self, dice: Interval, scores: Interval) -> Interval {
        self.pattern().map_or_else(|| dice * scores, |pattern| (pattern.bounds)(dice, scores))
    }
}

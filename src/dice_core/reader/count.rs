//! `count`, `double` and `fail`: the dice that succeed, some of them twice, less those that fail.

use crate::dice_core::interval::Interval;
use crate::dice_core::rules::{Condition, Marks};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Counter<Wanted = Condition> {
    pub success: Wanted,
    /// A success that also meets this counts twice. Neither condition then has a symbol.
    pub double: Option<Wanted>,
    pub failure: Option<Wanted>,
}

impl<Wanted> Counter<Wanted> {
    pub fn of(success: Wanted) -> Self {
        Self { success, double: None, failure: None }
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Wanted> {
        [&self.success].into_iter().chain(&self.double).chain(&self.failure)
    }

    /// Whether it only counts successes.
    pub fn is_simple(&self) -> bool {
        self.double.is_none() && self.failure.is_none()
    }

    /// What one roll with no symbols can score.
    pub fn scores(&self) -> Interval {
        Interval::new(-i64::from(self.failure.is_some()), 1 + i64::from(self.double.is_some()))
    }
}

impl Counter {
    pub fn score(&self, value: Interval, marks: &Marks) -> Interval {
        let times = |condition: &Condition| condition.times(value, marks);
        let once = times(&self.success);
        let successes =
            self.double.as_ref().map_or(once, |double| once + once.lower(times(double)));
        successes + -self.failure.as_ref().map_or(Interval::ZERO, times)
    }
}

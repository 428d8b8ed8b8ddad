//! Ranges of whole numbers, which may be endless on either side.

use std::ops::{Add, Mul, Neg};

/// Stands for "no bound". It is twice [`HORIZON`], so adding a finite bound cannot bring it back.
const ENDLESS: i64 = i64::MAX;
/// A bound this far from zero is treated as no bound, so arithmetic never overflows.
const HORIZON: i64 = 1 << 62;

/// The whole numbers from `low` to `high`, both included. A known number is a range of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Interval {
    pub low: i64,
    pub high: i64,
}

impl Interval {
    pub const ALL: Self = Self { low: -ENDLESS, high: ENDLESS };
    pub const ZERO: Self = Self { low: 0, high: 0 };

    pub fn new(low: i64, high: i64) -> Self {
        Self::wide(low.into(), high.into())
    }

    fn wide(low: i128, high: i128) -> Self {
        let horizon = i128::from(HORIZON);
        Self {
            low: if low <= -horizon { -ENDLESS } else { low.min(horizon - 1) as i64 },
            high: if high >= horizon { ENDLESS } else { high.max(1 - horizon) as i64 },
        }
    }

    pub fn at_least(low: i64) -> Self {
        Self::new(low, ENDLESS)
    }

    pub fn at_most(high: i64) -> Self {
        Self::new(-ENDLESS, high)
    }

    /// 1 for true, 0 for false, and either when it is not known.
    pub fn of_truth(truth: Option<bool>) -> Self {
        truth.map_or(Self::new(0, 1), |known| i64::from(known).into())
    }

    /// The one number in the range, if there is only one.
    pub fn single(self) -> Option<i64> {
        (self.low == self.high).then_some(self.low)
    }

    pub fn lower_bound(self) -> Option<i64> {
        (self.low != -ENDLESS).then_some(self.low)
    }

    pub fn upper_bound(self) -> Option<i64> {
        (self.high != ENDLESS).then_some(self.high)
    }

    pub fn is_bounded(self) -> bool {
        self.magnitude() != ENDLESS
    }

    /// The greatest distance from zero.
    pub fn magnitude(self) -> i64 {
        self.low.abs().max(self.high.abs())
    }

    pub fn contains(self, number: i64) -> bool {
        (self.low..=self.high).contains(&number)
    }

    pub fn covers(self, other: Self) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }

    /// Whether the numbers here are all true (not zero) or all false.
    pub fn truth(self) -> Option<bool> {
        match self.single() {
            Some(number) => Some(number != 0),
            None => (!self.contains(0)).then_some(true),
        }
    }

    /// The smallest range that covers both.
    pub fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// The range of the higher of two numbers, one from each.
    pub fn higher(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.max(other.high) }
    }

    /// The range of the lower of two numbers, one from each.
    pub fn lower(self, other: Self) -> Self {
        -(-self).higher(-other)
    }

    pub fn abs(self) -> Self {
        self.higher(-self).higher(Self::ZERO)
    }

    /// The range of quotients by the divisors other than zero, under a rounding rule.
    pub fn divided(self, divisor: Self, divide: impl Fn(i128, i128) -> i128) -> Self {
        let quotient = |a: i64, b: i64| match a.abs() {
            ENDLESS => i128::from(a * b.signum()),
            _ => divide(a.into(), b.into()),
        };
        let negative = (divisor.low < 0).then(|| Self::new(divisor.low, divisor.high.min(-1)));
        let positive = (divisor.high > 0).then(|| Self::new(divisor.low.max(1), divisor.high));
        let sides = negative.into_iter().chain(positive);
        sides.map(|side| self.corners(side, quotient)).reduce(Self::hull).unwrap_or(Self::ZERO)
    }

    /// The range of an operation whose extremes lie at the ends of its operands.
    fn corners(self, other: Self, apply: impl Fn(i64, i64) -> i128) -> Self {
        let [a, b] = [apply(self.low, other.low), apply(self.low, other.high)];
        let [c, d] = [apply(self.high, other.low), apply(self.high, other.high)];
        Self::wide(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
    }
}

impl From<i64> for Interval {
    fn from(number: i64) -> Self {
        Self::new(number, number)
    }
}

impl Neg for Interval {
    type Output = Self;

    fn neg(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }
}

impl Add for Interval {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.low.saturating_add(other.low), self.high.saturating_add(other.high))
    }
}

impl Mul for Interval {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.corners(other, |a, b| i128::from(a) * i128::from(b))
    }
}

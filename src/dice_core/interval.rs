//! Ranges of whole numbers, which may be endless on either side.

use std::ops::{Add, Mul, Neg};

/// Stands for "no bound". It is twice [`HORIZON`], so adding a finite bound cannot bring it back.
const ENDLESS: i64 = i64::MAX;
/// A bound this far from zero is treated as no bound, so arithmetic never overflows.
const HORIZON: i64 = 1 << 62;

/// The whole numbers from `low` to `high`, both included. A known number is a range of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct Interval {
    pub low: i64,
    pub high: i64,
}

impl Interval {
    pub const ALL: Self = Self { low: -ENDLESS, high: ENDLESS };
    pub const ZERO: Self = Self { low: 0, high: 0 };

    pub fn new(low: i64, high: i64) -> Self {
        Self {
            low: if low <= -HORIZON {
                -ENDLESS
            } else if low < HORIZON {
                low
            } else {
                HORIZON - 1
            },
            high: if high >= HORIZON {
                ENDLESS
            } else if high > -HORIZON {
                high
            } else {
                1 - HORIZON
            },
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

    /// How many numbers there are, as far as that fits.
    pub fn count(self) -> i64 {
        self.high.saturating_sub(self.low).saturating_add(1)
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

    /// The stretches of it that lie in `ranges`.
    pub fn parts_in(self, ranges: &[Self]) -> Vec<Self> {
        let part = |range: &Self| Self::new(self.low.max(range.low), self.high.min(range.high));
        ranges.iter().filter(|range| self.overlaps(**range)).map(part).collect()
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

    /// The range of powers, for exponents of 0 or more.
    pub fn power(self, exponent: Self) -> Self {
        // Past 64, every power but those of 0 and ±1 has saturated, and only the exponent's parity matters.
        let power =
            |base: i64, exponent: i64| base.saturating_pow(exponent.min(64 + exponent % 2) as u32);
        let largest = power(self.magnitude(), exponent.high).max(1);
        match (self.single(), exponent.single()) {
            (Some(base), Some(exponent)) => power(base, exponent).into(),
            _ if self.low > 0 => Self::new(power(self.low, exponent.low), largest),
            _ => Self::new(if self.low == 0 { 0 } else { -largest }, largest),
        }
    }

    /// The range of an operation whose extremes lie at the ends of its operands.
    fn corners(self, other: Self, apply: impl Fn(i64, i64) -> i128) -> Self {
        let [a, b] = [apply(self.low, other.low), apply(self.low, other.high)];
        let [c, d] = [apply(self.high, other.low), apply(self.high, other.high)];
        let narrowed = |bound: i128| bound.clamp((-ENDLESS).into(), ENDLESS.into()) as i64;
        Self::new(narrowed(a.min(b).min(c).min(d)), narrowed(a.max(b).max(c).max(d)))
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
        // Nearly every product is of two small numbers, and WebAssembly is slow at wide ones.
        let is_small =
            |range: Self| range.low == range.high && range.low == i64::from(range.low as i32);
        if is_small(self) && is_small(other) {
            return (self.low * other.low).into();
        }
        self.corners(other, |a, b| i128::from(a) * i128::from(b))
    }
}

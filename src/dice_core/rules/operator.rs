//! Arithmetic and logic. Each works on ranges, so that one definition serves a rolled number, the
//! check of limits, and the unlisted remainder of an exploding roll.

use num_integer::Integer;

use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Problem, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub enum End {
    Highest,
    Lowest,
}

impl End {
    pub fn opposite(self) -> Self {
        match self {
            Self::Highest => Self::Lowest,
            Self::Lowest => Self::Highest,
        }
    }

    pub fn pick(self, a: Interval, b: Interval) -> Interval {
        match self {
            Self::Highest => a.higher(b),
            Self::Lowest => a.lower(b),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Plus,
    Minus,
}

impl Sign {
    pub fn apply(self, value: Interval) -> Interval {
        match self {
            Self::Plus => value,
            Self::Minus => -value,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    Negate,
    Not,
    Abs,
    Clamp(Clamp),
}

impl Unary {
    pub fn apply(self, value: Interval) -> Interval {
        match self {
            Self::Negate => -value,
            Self::Not => Interval::of_truth(value.truth().map(|truth| !truth)),
            Self::Abs => value.abs(),
            Self::Clamp(clamp) => clamp.apply(value),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rounding {
    Down,
    Up,
    HalfUp,
}

impl Rounding {
    fn divide(self, a: i128, b: i128) -> i128 {
        match self {
            Self::Down => Integer::div_floor(&a, &b),
            Self::Up => Integer::div_ceil(&a, &b),
            Self::HalfUp => Integer::div_floor(&(2 * a + b), &(2 * b)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub enum Comparison {
    AtLeast,
    AtMost,
    Above,
    Below,
    Equal,
    NotEqual,
}

impl Comparison {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::AtLeast => ">=",
            Self::AtMost => "<=",
            Self::Above => ">",
            Self::Below => "<",
            Self::Equal => "=",
            Self::NotEqual => "<>",
        }
    }

    /// The comparison that says the same with its sides swapped.
    pub fn mirrored(self) -> Self {
        match self {
            Self::AtLeast => Self::AtMost,
            Self::AtMost => Self::AtLeast,
            Self::Above => Self::Below,
            Self::Below => Self::Above,
            Self::Equal | Self::NotEqual => self,
        }
    }

    /// The comparison that holds wherever this one does not.
    pub fn opposite(self) -> Self {
        match self {
            Self::AtLeast => Self::Below,
            Self::AtMost => Self::Above,
            Self::Above => Self::AtMost,
            Self::Below => Self::AtLeast,
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
        }
    }

    /// The end of the left side's range that passes, where there is one.
    pub fn favours(self) -> Option<End> {
        match self {
            Self::AtLeast | Self::Above => Some(End::Highest),
            Self::AtMost | Self::Below => Some(End::Lowest),
            Self::Equal | Self::NotEqual => None,
        }
    }

    #[inline(always)]
    pub fn is_true_of(self, a: i64, b: i64) -> bool {
        match self {
            Self::AtLeast => a >= b,
            Self::AtMost => a <= b,
            Self::Above => a > b,
            Self::Below => a < b,
            Self::Equal => a == b,
            Self::NotEqual => a != b,
        }
    }

    /// `None` when it holds for some numbers in the ranges and not for others.
    pub fn holds(self, a: Interval, b: Interval) -> Option<bool> {
        let (furthest_below, furthest_above) =
            (self.is_true_of(a.low, b.high), self.is_true_of(a.high, b.low));
        // Only equality can change between those two and change back.
        let may_be_equal = self.favours().is_none() && a.low < b.high && b.low < a.high;
        (furthest_below == furthest_above && !may_be_equal).then_some(furthest_below)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    Multiply,
    Divide(Rounding),
    /// What a division that rounds down leaves over.
    Remainder,
    Power,
    Compare(Comparison),
    And,
    Or,
}

impl Operator {
    pub fn is_test(self) -> bool {
        matches!(self, Self::Compare(_) | Self::And | Self::Or)
    }

    /// Why some right operands refuse the roll, if any do.
    pub fn refusal(self) -> Option<Cause> {
        match self {
            Self::Divide(_) | Self::Remainder => Some(Cause::DivisorCanBeZero),
            Self::Power => Some(Cause::NoPowers),
            _ => None,
        }
    }

    /// What is wrong when it gives no value for the right operand at `span`.
    pub fn problem(self, span: Span) -> Problem {
        Problem::new(self.refusal().unwrap_or(Cause::TooLarge), span)
    }

    /// Whether every number in `right` will do as its right operand.
    pub fn accepts(self, right: Interval) -> bool {
        match self {
            Self::Divide(_) | Self::Remainder => !right.contains(0),
            Self::Power => right.low >= 0,
            _ => true,
        }
    }

    /// `None` for a division by zero, or a negative exponent.
    pub fn apply(self, a: Interval, b: Interval) -> Option<Interval> {
        let truth = |value: Interval| Interval::of_truth(value.truth());
        Some(match self {
            Self::Multiply => a * b,
            Self::Divide(_) | Self::Remainder if b == Interval::ZERO => return None,
            Self::Remainder => match a.single().zip(b.single()) {
                Some((a, b)) => a.mod_floor(&b).into(),
                None => Interval::new(b.low.min(-1) + 1, b.high.max(1) - 1),
            },
            Self::Divide(rounding) => a.divided(b, |a, b| rounding.divide(a, b)),
            Self::Power if b.high < 0 => return None,
            Self::Power => a.power(b.higher(Interval::ZERO)),
            Self::Compare(comparison) => Interval::of_truth(comparison.holds(a, b)),
            Self::And => truth(a).lower(truth(b)),
            Self::Or => truth(a).higher(truth(b)),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clamp<Number = i64> {
    AtLeast(Number),
    AtMost(Number),
}

impl<Number> Clamp<Number> {
    pub fn spelled(self) -> (&'static str, Number) {
        match self {
            Self::AtLeast(bound) => ("min", bound),
            Self::AtMost(bound) => ("max", bound),
        }
    }
}

impl Clamp {
    pub fn apply(self, value: Interval) -> Interval {
        match self {
            Self::AtLeast(bound) => value.higher(bound.into()),
            Self::AtMost(bound) => value.lower(bound.into()),
        }
    }
}

//! The kinds of whole number that a condition can name.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    Even,
    Odd,
    Prime,
    NotPrime,
}

impl Class {
    pub fn has(self, number: i64) -> bool {
        match self {
            Self::Even => number % 2 == 0,
            Self::Prime => u64::try_from(number).is_ok_and(primal_check::miller_rabin),
            Self::Odd | Self::NotPrime => !self.opposite().has(number),
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Even => Self::Odd,
            Self::Odd => Self::Even,
            Self::Prime => Self::NotPrime,
            Self::NotPrime => Self::Prime,
        }
    }

    /// How it is typed.
    pub fn words(self) -> &'static str {
        match self {
            Self::Even => "even",
            Self::Odd => "odd",
            Self::Prime => "prime",
            Self::NotPrime => "not prime",
        }
    }
}

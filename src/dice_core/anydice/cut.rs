//! Tracks the *cut* of a die: the chance that its roll reached the limit on call depth, as
//! unbounded recursion does.
//!
//! The die's faces do not show this, since a call past the limit returns the empty die, which is 0
//! in a sum and is left out of a mixture.

use std::hash::{Hash, Hasher};

use num_bigint::BigInt;
use num_traits::Zero;

use crate::dice_core::Quantity;

/// A report that some of an output's rolls needed calls deeper than `"maximum function depth"`
/// allows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct Cut {
    share: f64,
    is_bound: bool,
    depth: i64,
}

/// One of the dice that a roll chooses among.
pub struct Choice {
    pub ways: BigInt,
    pub cut: Option<Cut>,
    pub is_empty: bool,
}

impl Choice {
    fn cut_share(&self) -> f64 {
        self.cut.map_or(0.0, |cut| cut.share)
    }

    /// The share of its rolls that either have a total or were cut. The rest are lost.
    fn counted_share(&self) -> f64 {
        if self.is_empty { self.cut_share() } else { 1.0 }
    }
}

impl Cut {
    /// The chance that a roll reached the limit, which is above 0 and at most 1. Rolls for which a
    /// function gave no result are not counted, as they are not in the output.
    pub fn share(&self) -> f64 {
        self.share
    }

    /// Whether the true chance may be less than [`Self::share`].
    pub fn is_bound(&self) -> bool {
        self.is_bound
    }

    /// The limit that was reached. Of several, it is the least.
    pub fn depth(&self) -> i64 {
        self.depth
    }

    /// The cut of a call that exceeds the limit `depth`. Its chance is 1.
    pub(super) fn at(depth: i64) -> Self {
        Self { share: 1.0, is_bound: false, depth }
    }

    /// The cut of a value derived from cut rolls where the chance cannot be tracked: an upper bound
    /// of 1.
    pub(super) fn unknown(self) -> Self {
        Self { share: 1.0, is_bound: true, ..self }
    }

    pub(super) fn as_bound(self) -> Self {
        Self { is_bound: !self.is_certain(), ..self }
    }

    fn is_certain(self) -> bool {
        self.share == 1.0 && !self.is_bound
    }

    fn with_share(self, share: f64) -> Self {
        Self { share: share.clamp(f64::MIN_POSITIVE, 1.0), ..self }
    }

    /// The cut of two independent rolls: the chance that either reaches the limit.
    fn or(self, other: Self) -> Self {
        let is_certain = self.is_certain() || other.is_certain();
        Self {
            share: self.share + other.share * (1.0 - self.share),
            is_bound: (self.is_bound || other.is_bound) && !is_certain,
            depth: self.depth.min(other.depth),
        }
    }

    /// The cut of several independent rolls: the chance that any reaches the limit.
    pub(super) fn any(cuts: impl IntoIterator<Item = Option<Self>>) -> Option<Self> {
        cuts.into_iter().flatten().reduce(Self::or)
    }

    /// The cut of `count` independent copies of a roll.
    pub(super) fn times(self, count: u64) -> Option<Self> {
        let doublings = std::iter::successors(Some(self), |cut| Some(cut.or(*cut)));
        let bits = 0..u64::BITS - count.leading_zeros();
        Self::any(bits.zip(doublings).map(|(bit, cut)| (count >> bit & 1 == 1).then_some(cut)))
    }

    /// The cut of a mixture of `choices`. `chooser` is the cut of the roll that selects among them.
    pub(super) fn mixed(
        chooser: Option<Self>,
        choices: impl Iterator<Item = Choice>,
    ) -> Option<Self> {
        let choices: Vec<Choice> = choices.filter(|choice| !choice.ways.is_zero()).collect();
        let all: BigInt = choices.iter().map(|choice| &choice.ways).sum();
        let mean = |share: fn(&Choice) -> f64| -> f64 {
            let chance =
                |ways: &BigInt| Quantity::ratio(ways.clone(), all.clone(), true).approximate();
            choices.iter().map(|choice| chance(&choice.ways) * share(choice)).sum()
        };
        // Lost chance is shared among the totals, if there are any.
        let is_shared = choices.iter().any(|choice| choice.counted_share() < 1.0)
            && choices.iter().any(|choice| !choice.is_empty);
        let whole =
            mean(if is_shared { Choice::counted_share } else { |_| 1.0 }).max(f64::MIN_POSITIVE);

        let cuts = choices.iter().filter_map(|choice| choice.cut);
        let is_bound = cuts.clone().any(|cut| cut.is_bound);
        let chosen = cuts.map(|cut| cut.depth).min().map(|depth| {
            Self { is_bound, ..Self::at(depth) }.with_share(mean(Choice::cut_share) / whole)
        });
        let either = Self::any([chooser, chosen])?;
        Some(match chooser {
            // Which choices the chooser's cut rolls make is not known, so this allows for the worst.
            Some(chooser) if (chosen.is_some() || is_shared) && !either.is_certain() => {
                let share = chooser.share / whole + chosen.map_or(0.0, |cut| cut.share);
                Self { is_bound: true, ..either.with_share(share) }
            }
            _ => either,
        })
    }
}

/// A share is never NaN.
impl Eq for Cut {}

impl Hash for Cut {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.share.to_bits().hash(state);
    }
}

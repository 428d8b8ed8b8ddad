//! Everything that follows a pool's source, as it was typed.

use super::amount::{Amount, Filled};
use super::wanted::Wanted;
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::Cause;
use crate::dice_core::reader::{Counter, Reader};
use crate::dice_core::rules::{Clamp, End, Explosion, Faces, Persistence, Selection, Step};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// In the order typed.
    pub actions: Vec<Action>,
    pub reader: Reader<Wanted>,
    /// The end that a roll's record starts from, if it is sorted.
    pub shown_first: Option<End>,
}

/// A [`Step`] as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Select(Selection<Amount>),
    Clamp(Clamp<Amount>),
    Reroll(Persistence, Vec<Wanted>),
    Explode(Explosion, Vec<Wanted>),
    RerollEnd(End, Amount),
    Choose { most: Option<Amount>, rounds: Amount },
}

impl Recipe {
    pub fn counting(success: Wanted) -> Self {
        Self { reader: Reader::Count(Counter::of(success).into()), ..Self::default() }
    }

    /// Whether the pool is simply summed.
    pub fn is_plain(&self) -> bool {
        self.actions.is_empty() && self.reader == Reader::Sum
    }

    /// Whether it picks any members by their rank.
    /// Whether it picks members by their rank. Unlike `Step::selects`, that includes `reroll lowest`.
    pub fn selects(&self) -> bool {
        self.actions.iter().any(Action::selects)
    }

    pub fn explodes(&self) -> bool {
        self.actions.iter().any(Action::explodes)
    }

    pub fn has_choice(&self) -> bool {
        self.actions.iter().any(Action::is_choice)
    }

    /// How many items its conditions have, which is the work of filling it.
    pub fn size(&self) -> usize {
        let counted = match &self.reader {
            Reader::Count(counter) => counter.conditions().map(Wanted::size).sum(),
            Reader::Sum | Reader::Pattern(_) => 0,
        };
        self.actions.iter().fold(counted, |size, action| match action {
            Action::Reroll(_, all) | Action::Explode(_, all) => {
                size + all.iter().map(Wanted::size).sum::<usize>()
            }
            Action::Select(_)
            | Action::Clamp(_)
            | Action::RerollEnd(..)
            | Action::Choose { .. } => size + 1,
        })
    }

    /// `faces` are those of the pool's dice, if it has any.
    pub fn fill(&self, parameters: &[i64], faces: Option<&Faces>) -> Filled<(Vec<Step>, Reader)> {
        let condition = |wanted| Wanted::fill(std::slice::from_ref(wanted), parameters, faces);
        let reader = match &self.reader {
            Reader::Sum => Reader::Sum,
            Reader::Pattern(pattern) => Reader::Pattern(pattern),
            Reader::Count(counter) => Reader::Count(Box::new(Counter {
                success: condition(&counter.success)?,
                double: counter.double.as_ref().map(condition).transpose()?,
                failure: counter.failure.as_ref().map(condition).transpose()?,
            })),
        };
        let steps = self.actions.iter().map(|action| action.fill(parameters, faces));
        Ok((steps.collect::<Filled<_>>()?, reader))
    }

    /// How many members can be left of `size`, for ranges of the parameters.
    pub fn kept_of(&self, size: Interval, ranges: &[Interval]) -> Interval {
        let some = |number: &Amount| number.within(ranges).higher(Interval::ZERO);
        self.actions.iter().fold(size.higher(Interval::ZERO), |size, action| match action {
            Action::Select(Selection::Keep(_, number)) => size.lower(some(number)),
            Action::Select(Selection::Drop(_, number)) => {
                (size + -some(number)).higher(Interval::ZERO)
            }
            _ => size,
        })
    }

    /// What a member that starts within `values` can come to, unless it explodes.
    pub fn values_of(&self, values: Interval, ranges: &[Interval]) -> Interval {
        self.actions.iter().fold(values, |values, action| match action {
            Action::Clamp(Clamp::AtLeast(bound)) => {
                values.hull(values.higher(bound.within(ranges)))
            }
            Action::Clamp(Clamp::AtMost(bound)) => values.hull(values.lower(bound.within(ranges))),
            _ => values,
        })
    }

    /// What the reader can answer for so many members, if each is one roll with no symbols.
    pub fn answers(&self, members: Interval, values: Interval) -> Interval {
        match &self.reader {
            Reader::Sum => members * values,
            Reader::Pattern(pattern) => (pattern.bounds)(members, values),
            Reader::Count(counter) => members * counter.scores(),
        }
    }
}

impl Action {
    pub fn selects(&self) -> bool {
        matches!(self, Self::Select(_) | Self::RerollEnd(..))
    }

    /// Whether it may throw more dice.
    pub fn is_random(&self) -> bool {
        matches!(
            self,
            Self::Reroll(..) | Self::Explode(..) | Self::RerollEnd(..) | Self::Choose { .. }
        )
    }

    pub fn is_choice(&self) -> bool {
        matches!(self, Self::Choose { .. })
    }

    pub fn explodes(&self) -> bool {
        matches!(self, Self::Explode(..))
    }

    fn fill(&self, parameters: &[i64], faces: Option<&Faces>) -> Filled<Step> {
        let some = |number: &Amount| {
            let cause =
                if self.is_choice() { Cause::CountCanBeNegative } else { Cause::KeepCanBeNegative };
            u64::try_from(number.of(parameters)?).map_err(|_| cause)
        };
        let condition = |wanted, repeats: bool| {
            let condition = Wanted::fill(wanted, parameters, faces)?;
            let is_always_met = |faces: &Faces| faces.meeting(&condition) == faces.sides();
            let never_stops = repeats && faces.is_some_and(is_always_met);
            if never_stops { Err(Cause::NeverStops) } else { Ok(condition) }
        };
        Ok(match self {
            Self::Select(Selection::Keep(end, number)) => {
                Step::Select(Selection::Keep(*end, some(number)?))
            }
            Self::Select(Selection::Drop(end, number)) => {
                Step::Select(Selection::Drop(*end, some(number)?))
            }
            Self::RerollEnd(end, number) => Step::RerollEnd(*end, some(number)?),
            Self::Choose { most, rounds } => {
                Step::Choose { most: most.as_ref().map(some).transpose()?, rounds: some(rounds)? }
            }
            Self::Clamp(Clamp::AtLeast(bound)) => {
                Step::Clamp(Clamp::AtLeast(bound.of(parameters)?))
            }
            Self::Clamp(Clamp::AtMost(bound)) => Step::Clamp(Clamp::AtMost(bound.of(parameters)?)),
            Self::Reroll(persistence, wanted) => {
                Step::Reroll(*persistence, condition(wanted, *persistence == Persistence::Always)?)
            }
            Self::Explode(explosion, wanted) => {
                Step::Explode(*explosion, condition(wanted, explosion.repeats())?)
            }
        })
    }
}

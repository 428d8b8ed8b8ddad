//! One question about a pool, and how its answer grows as the dice are placed.

use std::ops::Range;

use num_bigint::BigInt;

use crate::dice_core::interval::Interval;
use crate::dice_core::reader::{Pattern, Progress, Showing};

pub struct Question {
    /// The dice that it looks at, counted from the lowest.
    pub ranks: Range<usize>,
    /// Without one, it asks for the sum of their scores.
    pub pattern: Option<&'static Pattern>,
    /// Sums from here up need not be told apart, since a tail is among them anyway.
    pub ceiling: Option<i64>,
    /// Whether no face scores less than one before it.
    pub is_rising: bool,
}

pub struct Face {
    /// Which kind of die has this face.
    pub kind: usize,
    pub ways: BigInt,
    /// What a die that shows it scores for each question.
    pub scores: Vec<Interval>,
}

/// A face's score for one question, and how it stands to its neighbours'.
#[derive(Clone, Copy)]
pub struct Score {
    value: Interval,
    follows: bool,
    /// Whether the next face, as of another kind of die, has the same.
    recurs: bool,
    /// Whether it is a tail's range, and holds a neighbour's value too.
    is_shared: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Answer {
    /// A sum so far, or everything once a pattern has met a die that it cannot place.
    Within(Interval),
    /// `waiting` dice show the current value, which the pattern has yet to see. `strays` are in a tail.
    Folding { progress: Progress, waiting: u32, strays: u32 },
}

impl Question {
    pub fn start(&self) -> Answer {
        self.pattern.map_or(Answer::Within(Interval::ZERO), |_| Answer::Folding {
            progress: Progress::default(),
            waiting: 0,
            strays: 0,
        })
    }

    pub fn capped(&self, sum: Interval) -> Interval {
        self.ceiling.filter(|&ceiling| sum.low >= ceiling).map_or(sum, Interval::at_least)
    }

    /// Takes in the dice of `ranks`, which each have `score`.
    pub fn see(&self, answer: Answer, ranks: Range<usize>, score: Score) -> Answer {
        let count = (ranks.start.max(self.ranks.start)..ranks.end.min(self.ranks.end)).len() as u32;
        // A sum that is bound to reach the ceiling is there already.
        if let (Answer::Within(sum), Some(ceiling), true) = (answer, self.ceiling, self.is_rising) {
            let to_come = (ranks.start.max(self.ranks.start)..self.ranks.end).len() as i64;
            if sum.low >= ceiling - score.value.low.min(ceiling).saturating_mul(to_come) {
                return Answer::Within(Interval::at_least(ceiling));
            }
        }
        match (answer, self.pattern, score.value.single()) {
            (Answer::Folding { progress, waiting, strays }, _, Some(_)) if score.recurs => {
                Answer::Folding { progress, waiting: waiting + count, strays }
            }
            (Answer::Folding { progress, waiting, strays }, Some(pattern), Some(value)) => {
                let dice =
                    Showing { value, count: (waiting + count).into(), follows: score.follows };
                Answer::Folding { progress: (pattern.see)(progress, dice), waiting: 0, strays }
            }
            _ if count == 0 => answer,
            (Answer::Folding { progress, waiting, strays }, Some(pattern), None)
                if pattern.with_strays.is_some() && !score.is_shared =>
            {
                Answer::Folding { progress, waiting, strays: strays + count }
            }
            (Answer::Within(sum), None, _) => {
                Answer::Within(self.capped(sum + score.value * i64::from(count).into()))
            }
            _ => Answer::Within(Interval::ALL),
        }
    }

    pub fn finish(&self, answer: Answer) -> Interval {
        match (answer, self.pattern.and_then(|pattern| pattern.with_strays)) {
            (Answer::Within(range), _) => range,
            (Answer::Folding { progress, strays: strays @ 1.., .. }, Some(with_strays)) => {
                with_strays(progress.answer, strays.into())
            }
            (Answer::Folding { progress, .. }, _) => progress.answer.into(),
        }
    }
}

impl Score {
    /// The scores of `face`, given those of the face before it and the face after.
    pub fn all_of(face: &Face, before: &[Self], next: Option<&Face>) -> Vec<Self> {
        let score = |(index, &value): (usize, &Interval)| {
            let (before, after) = (before.get(index), next.map(|next| next.scores[index]));
            let follows = before.is_some_and(|before| match before.recurs {
                true => before.follows,
                false => before
                    .value
                    .single()
                    .zip(value.single())
                    .is_some_and(|(a, b)| a.abs_diff(b) == 1),
            });
            let shares = |other: Interval| other != value && other.overlaps(value);
            let is_shared = after.is_some_and(shares)
                || before.is_some_and(|before| {
                    shares(before.value) || before.recurs && before.is_shared
                });
            Self { value, follows, recurs: after == Some(value), is_shared }
        };
        face.scores.iter().enumerate().map(score).collect()
    }
}

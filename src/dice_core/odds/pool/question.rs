//! What the fold carries for one question, and how that changes as dice are placed.

use super::view::View;
use crate::dice_core::interval::Interval;
use crate::dice_core::reader::{Pattern, Progress, Showing};

/// Each `column` is an index into the scores of a face.
pub enum Question {
    /// The state is the sum so far.
    Sum { terms: Vec<SumTerm>, window: Window },
    /// The state is the pattern's answer and memory, the dice that it has seen, and those in a tail.
    Pattern { view: View, column: usize, pattern: &'static Pattern, window: Window },
    /// From the highest down. The state is the left's wins, and the dice of each side that have been seen.
    Beats { sides: [View; 2], column: usize },
}

/// The answers that must be told apart. A state that is certain to end outside them joins all others that do.
#[derive(Clone, Copy)]
pub struct Window {
    pub range: Interval,
    /// Whether the top is where a tail begins, so that answers from there up are left unlisted. Otherwise
    /// an answer is clamped to the range.
    pub ends_in_tail: bool,
}

/// Stand for every sum that ends above a window, and below it. No amount can bring one back.
const ABOVE: Interval = Interval { low: 1 << 61, high: 1 << 61 };
const BELOW: Interval = Interval { low: -ABOVE.low, high: -ABOVE.low };

impl Window {
    pub const ALL: Self = Self { range: Interval::ALL, ends_in_tail: false };

    pub fn clamp(self, answer: Interval) -> Interval {
        match self.ends_in_tail {
            true if answer.low >= self.range.high => Interval::at_least(self.range.high),
            true => answer,
            false => Interval::new(
                answer.low.clamp(self.range.low, self.range.high),
                answer.high.clamp(self.range.low, self.range.high),
            ),
        }
    }
}

/// A signed weight on each rank: `(p kh3)-(p kl1)` has two views, with factors 1 and -1.
pub struct SumTerm {
    pub column: usize,
    pub views: Vec<(i64, View)>,
}

/// A face's score in one column, and how it stands to those of the faces around it.
#[derive(Clone, Copy)]
pub struct Score {
    pub value: Interval,
    /// The range of this score and of all later ones.
    pub to_come: Interval,
    /// Whether the next face has another score, so that all dice with this one have been placed.
    is_last: bool,
    /// Whether the score before it differs by one.
    follows: bool,
    /// Whether it is a tail's range, and overlaps a neighbour's score.
    is_shared: bool,
}

/// The change to one question's state when some dice show a face. It is the same for all states.
pub enum Update {
    None,
    /// A sum that is then not strictly within `undecided` is certain to end outside its window.
    Add {
        amount: Interval,
        undecided: Interval,
    },
    Pattern {
        pattern: &'static Pattern,
        placed: i64,
        score: Score,
        most: i64,
    },
    Beats {
        placed: [i64; 2],
        is_tail: bool,
    },
}

impl Question {
    /// How many values of a state it has. The first is its answer.
    pub fn width(&self) -> usize {
        match self {
            Self::Sum { .. } => 1,
            Self::Pattern { .. } => 4,
            Self::Beats { .. } => 3,
        }
    }

    /// Its first value before any die is placed. The others start at 0.
    pub fn start(&self) -> Interval {
        if let Self::Pattern { pattern, .. } = self { pattern.start.into() } else { Interval::ZERO }
    }

    /// How many nodes its views have.
    pub fn size(&self) -> usize {
        match self {
            Self::Sum { terms, .. } => {
                terms.iter().flat_map(|term| &term.views).map(|(_, view)| view.size()).sum()
            }
            Self::Pattern { view, .. } => view.size(),
            Self::Beats { sides, .. } => sides.iter().map(View::size).sum(),
        }
    }

    pub fn views_mut(&mut self) -> Vec<&mut View> {
        match self {
            Self::Sum { terms, .. } => {
                terms.iter_mut().flat_map(|term| &mut term.views).map(|(_, view)| view).collect()
            }
            Self::Pattern { view, .. } => vec![view],
            Self::Beats { sides, .. } => sides.iter_mut().collect(),
        }
    }

    /// Whether no further die of `batch` can change its answer.
    pub fn is_closed_to(&self, batch: usize, placed: &[usize]) -> bool {
        let is_closed = |view: &View| view.is_closed_to(batch, placed);
        match self {
            Self::Sum { terms, .. } => {
                terms.iter().all(|term| term.views.iter().all(|(_, view)| is_closed(view)))
            }
            Self::Pattern { view, .. } => is_closed(view),
            Self::Beats { sides, .. } => sides.iter().all(is_closed),
        }
    }

    /// For a face with `scores`, which takes the placed dice of each batch from `before` to `after`.
    pub fn update(&self, [before, after, sizes]: [&[usize]; 3], scores: &[Score]) -> Update {
        match self {
            Self::Sum { terms, window } => {
                let [mut amount, mut to_come] = [Interval::ZERO; 2];
                for SumTerm { column, views } in terms {
                    let mut now = Interval::ZERO;
                    for (factor, view) in views {
                        let weight = |dice: usize| Interval::from(dice as i64) * (*factor).into();
                        let placed = view.placed(after);
                        now = now + weight(placed - view.placed(before));
                        to_come =
                            to_come + scores[*column].to_come * weight(view.placed(sizes) - placed);
                    }
                    amount = amount + scores[*column].value * now;
                }
                if amount == Interval::ZERO
                    && (window.range == Interval::ALL || to_come == Interval::ZERO)
                {
                    return Update::None;
                }
                let less = |end: Option<i64>, rest: Option<i64>| end?.checked_sub(rest?);
                let low =
                    less(window.range.lower_bound(), to_come.upper_bound()).unwrap_or(i64::MIN);
                let high =
                    less(window.range.upper_bound(), to_come.lower_bound()).unwrap_or(i64::MAX);
                Update::Add { amount, undecided: Interval { low, high } }
            }
            Self::Pattern { view, column, pattern, window } if scores[*column].is_last => {
                let placed = view.placed(after) as i64;
                let most = if pattern.counts_dice { window.range.high } else { i64::MAX };
                Update::Pattern { pattern, placed, score: scores[*column], most }
            }
            Self::Beats { sides, column } if scores[*column].is_last => Update::Beats {
                placed: sides.each_ref().map(|side| side.placed(after) as i64),
                is_tail: scores[*column].value.single().is_none(),
            },
            _ => Update::None,
        }
    }

    /// The answer, from a final state. One that could be anything is given as `bounds`.
    pub fn answer(&self, state: &[Interval], bounds: Interval) -> Interval {
        let answer = match (self, state[0].single()) {
            (Self::Pattern { pattern, .. }, Some(answer)) if state[3].low > 0 => {
                pattern.with_strays.map_or(Interval::ALL, |bounds| bounds(answer, state[3].low))
            }
            _ => state[0],
        };
        self.clamp(if answer == Interval::ALL { bounds } else { answer })
    }

    pub fn clamp(&self, answer: Interval) -> Interval {
        match self {
            Self::Sum { window, .. } | Self::Pattern { window, .. } => window.clamp(answer),
            Self::Beats { .. } => answer,
        }
    }
}

impl Update {
    /// `state` starts with the values of this update's question.
    #[inline(always)]
    pub fn apply(&self, state: &mut [Interval]) {
        match *self {
            Self::None => {}
            Self::Add { .. } if state[0].low.abs() == ABOVE.low => {}
            Self::Add { amount, undecided } => {
                state[0] = match state[0] + amount {
                    sum if sum.low >= undecided.high => ABOVE,
                    sum if sum.high <= undecided.low => BELOW,
                    sum => sum,
                }
            }
            Self::Pattern { pattern, placed, score, most } => {
                if state[0].low < most {
                    see(pattern, placed, score, state);
                }
                if state[0].low >= most {
                    state[..4].fill(Interval::ZERO);
                    state[0] = most.into();
                }
            }
            Self::Beats { placed: [left, right], is_tail } => {
                // The left's new dice beat the right's of the same rank that are yet to be placed.
                let wins = (left - state[1].low.max(right)).max(0);
                let ties = (left.min(right) - state[1].low.max(state[2].low)).max(0);
                state[0] = state[0] + Interval::new(wins, wins + i64::from(is_tail) * ties);
                (state[1], state[2]) = (left.into(), right.into());
            }
        }
    }
}

/// Shows a pattern the dice that have been placed since the last value.
fn see(pattern: &Pattern, placed: i64, score: Score, state: &mut [Interval]) {
    let count = placed - std::mem::replace(&mut state[2], placed.into()).low;
    match (state[0].single(), score.value.single()) {
        (Some(answer), Some(value)) => {
            let dice = Showing { value, count, follows: score.follows };
            let next = (pattern.see)(Progress { answer, memory: state[1].low }, dice);
            (state[0], state[1]) = (next.answer.into(), next.memory.into());
        }
        (Some(_), None) if count == 0 => {}
        (Some(_), None) if !score.is_shared => state[3] = (state[3].low + count).into(),
        _ => (state[0], state[1], state[3]) = (Interval::ALL, Interval::ZERO, Interval::ZERO),
    }
}

impl Score {
    /// Those of one column, given its values in the order of the fold.
    pub fn of_column(values: &[Interval]) -> Vec<Self> {
        let runs: Vec<&[Interval]> = values.chunk_by(|a, b| a == b).collect();
        let mut scores = Vec::with_capacity(values.len());
        for (index, run) in runs.iter().enumerate() {
            let (value, before) = (run[0], runs[..index].last().map(|run| run[0]));
            let follows =
                before.and_then(Interval::single).is_some_and(|it| it.abs_diff(value.low) == 1);
            let mut neighbours = before.into_iter().chain(runs.get(index + 1).map(|run| run[0]));
            let is_shared = neighbours.any(|neighbour| neighbour.overlaps(value));
            scores.extend((1..=run.len()).map(|place| Self {
                value,
                to_come: value,
                is_last: place == run.len(),
                follows,
                is_shared,
            }));
        }
        for index in (1..scores.len()).rev() {
            scores[index - 1].to_come = scores[index].to_come.hull(scores[index - 1].value);
        }
        scores
    }
}

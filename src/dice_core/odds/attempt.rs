//! The work on one output, over rounds that follow its explosions ever further.

use std::rc::Rc;

use super::budget::{Halt, Work};
use super::distribution::Distribution;
use super::engine::Engine;
use super::figures::Figures;
use super::fixed_point::Precision;
use super::term::{Side, Term};
use super::{Odds, Quantity, Totals, Weights};
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Span};
use crate::dice_core::program::Output;
use crate::dice_core::rules::Clause;

/// How many times the depth is doubled for a tail that has both ends, and so may soon vanish.
const MOST_BOUNDED_ROUNDS: usize = 4;
/// Twice the depth costs some eight times as much. So after a round that takes one in this many of
/// the budget, figures that are close enough are left as they are.
const STRAIN_SHARE: u64 = 8;
/// The share that is enough where the tail reaches the likely totals, since such a tail seldom retreats.
const HOPELESS_SHARE: u64 = 32;
/// A near miss leaves less than 2^this times what may be left.
pub const NEAR_MISS_BITS: u64 = 6;

/// How far a round was from listing enough.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Miss {
    Near,
    Far,
}

pub struct Attempt {
    threshold: Option<Clause>,
    /// The totals at which its chances should be exact.
    targets: Vec<i64>,
    term: Rc<Term>,
    best: Option<Totals>,
    /// The chance that its condition holds, if it has one.
    condition: Option<Quantity>,
    /// Where a condition that cannot hold is refused.
    span: Span,
    /// The range of the tail that kept the last round from being exact.
    doubt: Option<Interval>,
    /// Of the last round, if it left too much unlisted.
    pub miss: Option<Miss>,
    pub is_done: bool,
    precision: Precision,
}

impl Attempt {
    /// `term` is the output's total, lowered.
    pub fn new(output: &Output, term: Rc<Term>, target: Option<i64>) -> Self {
        let targets = match output.threshold {
            Some(Clause::Compare(_, number) | Clause::Between(_, number)) => vec![number],
            None => output
                .bands
                .iter()
                .filter_map(|band| band.totals.lower_bound())
                .chain(target)
                .collect(),
        };
        Self {
            threshold: output.threshold,
            targets,
            term,
            best: None,
            condition: None,
            span: output.condition.unwrap_or_default(),
            doubt: None,
            miss: None,
            is_done: false,
            precision: Precision::Exact,
        }
    }

    pub fn has_totals(&self) -> bool {
        self.best.is_some()
    }

    pub fn improve(&mut self, round: usize, engine: &mut Engine) -> Work<()> {
        let before = engine.budget;
        let totals = engine.totals(&self.term).map_err(|halt| match halt {
            Halt::Refused(problem) if problem.cause() == Cause::NeverHolds => {
                Halt::Refused(problem.moved(|_| self.span))
            }
            other => other,
        })?;
        if !totals.is_thorough() {
            let is_near = totals.is_thorough_but_for(NEAR_MISS_BITS);
            self.miss = Some(if is_near { Miss::Near } else { Miss::Far });
            return Ok(());
        }
        if let Term::Given(_, pair) = &*self.term {
            self.condition =
                Some(engine.totals(&Term::Given(Side::Test, pair.clone()))?.exactly(1));
        }
        self.miss = None;
        self.precision = engine.precision;
        let targets = &self.targets;
        let doubt = totals.unresolved_tail(targets);
        if let Some(range) = doubt {
            let is_likely = totals.chance([range]).numerator << 4_u8 > *totals.denominator();
            let share = if is_likely { HOPELESS_SHARE } else { STRAIN_SHARE };
            engine.is_strained |= !engine.budget.is_within(share, before);
        }
        let ends = totals.listed().first().zip(totals.listed().last());
        let lists_targets = targets
            .iter()
            .all(|mark| ends.is_some_and(|(first, last)| (first..=last).contains(&mark)));
        // A deeper round that still falls short of the targets would only make the numbers longer.
        if self.best.is_none() || doubt.is_none_or(|range| range.is_bounded() || lists_targets) {
            self.best =
                Some(if engine.has_lost_states { totals.with_unfollowed_tail() } else { totals });
        }
        self.is_done = !doubt.is_some_and(|range| match range.is_bounded() {
            _ if self.precision == Precision::Rounded => false,
            _ if engine.is_strained && lists_targets => false,
            true => round < MOST_BOUNDED_ROUNDS,
            false if range == Interval::ALL => !lists_targets,
            // A tail with one end is worth following for as long as that end retreats.
            false => doubt != self.doubt,
        });
        self.doubt = doubt;
        Ok(())
    }

    /// `formulas` gives what a tail hides, and what is left past the budget.
    pub fn finish(self, formulas: &mut Engine) -> Work<Odds> {
        let Some(mut totals) = self.best else {
            let Figures { range, moments } = if self.threshold.is_none() {
                (formulas.methods.figures)(&self.term, formulas)?
            } else {
                Figures::default()
            };
            return Ok(Odds {
                range,
                moments: moments.map(|moments| Box::new(moments.into())),
                is_game: matches!(*self.term, Term::Game(_)),
                ..Odds::UNKNOWN
            });
        };
        if !totals.is_complete() {
            let Figures { range, moments } = (formulas.methods.figures)(&self.term, formulas)?;
            // A counter's tail is endless only if the counter is.
            let is_counter =
                self.term.loop_counter().is_some() && moments.is_some() && totals.max().is_none();
            let has_true_ends = range == Some(totals.range())
                || is_counter && totals.min() == totals.listed().first().copied();
            totals = totals.with_moments(moments);
            if self.precision == Precision::Rounded {
                // Rounding loses the least likely totals, so the ends that are listed need not be the true ones.
                totals = totals.in_weights(Weights::FixedPoint);
                totals = if has_true_ends { totals } else { totals.with_unfollowed_tail() };
            }
        }
        let (totals, compared) = match self.threshold {
            Some(threshold) => (verdicts(&totals, threshold), Some(totals)),
            None => (totals, None),
        };
        Ok(Odds { compared, condition: self.condition.map(Box::new), ..Odds::of(totals) })
    }
}

/// 1 where the total meets the threshold, and 0 where it does not.
fn verdicts(totals: &Totals, threshold: Clause) -> Totals {
    let passes = totals.chance(threshold.ranges());
    let fails = &passes.denominator - &passes.numerator - &passes.slack;
    let cases = [(Some(false), fails), (Some(true), passes.numerator), (None, passes.slack)];
    let cases = cases.map(|(truth, ways)| (Interval::of_truth(truth), ways));
    Totals::new(&Distribution::of_cases(cases, passes.denominator))
}

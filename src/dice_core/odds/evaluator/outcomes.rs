//! The outcomes of a draw, memoized by the values of its keys.

use num_bigint::BigInt;
use num_traits::One;

use super::schedule::StageDraw;
use super::template::filled;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Halt, Work};
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::fixed_point::Precision;
use crate::dice_core::odds::states::{Multiplier, Tuples};
use crate::dice_core::odds::term::{NODE_STEPS, Term};
use crate::dice_core::odds::weighted::{CASE_BYTES, CASE_STEPS, divide_out};

/// A joint distribution, with the values of all of its outcomes in one list.
pub struct Outcomes<Weight = BigInt> {
    pub values: Vec<Interval>,
    pub ways: Vec<Weight>,
    pub denominator: BigInt,
}

impl Outcomes {
    /// Those of a closed term.
    pub fn of(term: &Term, engine: &mut Engine) -> Work<Self> {
        let (values, ways, denominator) = match term {
            Term::Query(answers) if answers.len() == 1 && answers[0].is_number_of_one_pool() => {
                return Self::of(&answers[0].unshared(), engine);
            }
            Term::Query(_) | Term::Loop(_) => {
                let joint = engine.joint(term)?;
                let values = joint.cases.iter().flat_map(|(values, _)| values).copied().collect();
                let ways = joint.cases.iter().map(|(_, ways)| ways.clone()).collect();
                (values, ways, joint.denominator.clone())
            }
            _ => {
                let totals = engine.memoized(term)?;
                let values = totals.cases().map(|(value, _)| value).collect();
                let ways = totals.cases().map(|(_, ways)| ways.clone()).collect();
                (values, ways, totals.denominator.clone())
            }
        };
        let outcomes = Self { values, ways, denominator };
        let (count, bits) = (outcomes.ways.len() as u64, outcomes.denominator.bits());
        engine.budget.steps(count, CASE_STEPS + bits / 16)?;
        engine.budget.room(count, CASE_BYTES / 2 + 16 * term.width() as u64 + bits / 8)?;
        Ok(outcomes)
    }
}

/// How a plan wants its weights.
#[derive(Clone, Copy)]
pub struct Format {
    pub precision: Precision,
    /// Whether each draw is put in lowest terms, which pays in a loop.
    pub is_reduced: bool,
}

/// The outcomes of one draw for each set of keys that it has met.
#[derive(Default)]
pub struct Memo {
    keys: Tuples,
    pub outcomes: Vec<Outcomes<Multiplier>>,
    scratch: Vec<Interval>,
}

impl Memo {
    /// The index of the outcomes for the keys that are now in `registers`.
    pub fn find(
        &mut self,
        draw: &StageDraw,
        registers: &[Interval],
        format: Format,
        engine: &mut Engine,
    ) -> Work<usize> {
        let is_skipped = registers[draw.guard] == Interval::ZERO;
        let value = |&key: &usize| if is_skipped { Interval::ZERO } else { registers[key] };
        self.scratch.clear();
        self.scratch.extend(draw.keys.iter().chain([&draw.guard]).map(value));
        // A draw that fails is not memoized, and nor may its keys be.
        if let Some(index) = self.keys.find(&self.scratch) {
            return Ok(index);
        }
        let mut found = if is_skipped {
            let values = vec![Interval::ZERO; draw.outputs.len()];
            Outcomes { values, ways: vec![BigInt::one()], denominator: BigInt::one() }
        } else {
            engine.budget.steps(draw.size, 2 * NODE_STEPS)?;
            let term = filled(&draw.template, &draw.keys, &self.scratch);
            // Rounding would give the draw a tail, and so a loop a state that it cannot follow.
            let exact = (format.precision != engine.precision)
                .then(|| engine.exactly_if_cheap(|engine| Outcomes::of(&term, engine)));
            match exact {
                None | Some(Err(Halt::OverBudget)) => Outcomes::of(&term, engine)?,
                Some(exact) => exact?,
            }
        };
        if draw.is_guess {
            // A guess in a tail cannot be checked. It has no weight, and only shows what may follow.
            let is_known = |values: &[Interval]| values.iter().all(|it| it.single().is_some());
            found.ways =
                found.values.chunks(draw.outputs.len()).map(|it| is_known(it).into()).collect();
            found.denominator = BigInt::one();
        } else if format.is_reduced {
            engine.budget.divisor(found.denominator.bits())?;
            divide_out(&mut found.ways.iter_mut().collect::<Vec<_>>(), &mut found.denominator);
        }
        let Outcomes { values, ways, denominator } = found;
        let ways = ways.iter().map(|ways| Multiplier::new(ways, &denominator, format.precision));
        self.outcomes.push(Outcomes { values, ways: ways.collect(), denominator });
        Ok(self.keys.insert(&self.scratch))
    }
}

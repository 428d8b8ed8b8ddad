//! A program and a budget, to an exact distribution.

mod answer;
mod arithmetic;
mod attempt;
mod binomials;
mod budget;
pub mod choices;
mod components;
mod distribution;
mod engine;
mod evaluator;
mod figures;
mod fingerprint;
mod fixed_point;
mod formula;
mod given;
mod hands;
mod kernels;
mod kronecker;
mod limbs;
mod loops;
mod lower;
mod methods;
mod moments;
mod polynomial;
mod pool;
mod power;
pub mod probe;
mod quantity;
mod race;
mod recurrence;
mod running;
mod series;
mod states;
mod term;
#[cfg(test)]
mod tests;
mod together;
mod totals;
mod ways;
mod weighted;

use std::rc::Rc;

pub use answer::Odds;
pub use budget::{Budget, Halt};
pub use distribution::{Distribution, Mixture, Tally};
pub use engine::Methods;
pub use fingerprint::Fingerprint;
pub use kernels::highest;
pub use polynomial::Polynomial;
pub use pool::weighted_ranks;
pub use power::fair_sum;
pub use quantity::Quantity;
pub use together::JointOdds;
pub use totals::{Moment, Totals, Weights};
pub use ways::Ways;

use self::attempt::{Attempt, Miss, NEAR_MISS_BITS};
use self::engine::Engine;
use self::fixed_point::Precision;
use super::problem::Problem;
use super::program::{Node, Output};

/// Explosions are first followed until less than 2^-this is left, which nearly always settles a roll.
const FIRST_DEPTH: u64 = 40;
/// How many times the depth may be doubled, to reach a far target.
const MOST_ROUNDS: usize = 8;
/// Formulas may take one in this many of the budget, besides it.
const FORMULA_SHARE: u64 = 8;
/// Rounded weights have what the exact ones leave of the budget, and one in this many of it besides.
const ROUNDED_SHARE: u64 = 3;
/// [`at_once`] has one in this many of the budget.
const QUICK_SHARE: u64 = 32;
/// A whole [`Batch`] has one in this many.
const BATCH_SHARE: u64 = 2;

/// The odds of each output, all within one budget. Their chances at `target` are exact if they can be.
pub fn answer(
    outputs: &[Output],
    target: Option<i64>,
    methods: &'static Methods,
) -> Result<Vec<Odds>, Problem> {
    let mut answers = vec![None; outputs.len()];
    answer_each(outputs, target, 1, methods, &mut |index, odds| {
        answers[index] = Some(odds?);
        Ok(())
    })?;
    Ok(answers.into_iter().flatten().collect())
}

/// The odds of one output, if they can be had within a frame or two. They are for the page's own thread.
pub fn at_once(output: Output, target: i64) -> Option<Totals> {
    let mut totals = None;
    let told = answer_each(&[output], Some(target), QUICK_SHARE, &Methods::ALL, &mut |_, odds| {
        totals = odds?.totals;
        Ok(())
    });
    told.ok().and(totals)
}

/// Hears an output's odds or its refusal, by its index. An error stops the work.
pub type Listener<'a> = &'a mut dyn FnMut(usize, Result<Odds, Problem>) -> Result<(), Problem>;

/// Finds the odds of each output within one in `share` of the budget, and tells of each as soon as it is done.
pub fn answer_each(
    outputs: &[Output],
    target: Option<i64>,
    share: u64,
    methods: &'static Methods,
    tell: Listener<'_>,
) -> Result<(), Problem> {
    let mut engine = Engine::new(methods, FIRST_DEPTH, Budget::part(share));
    // Formulas have a budget of their own, since they are what is left when the other runs out.
    let mut formulas = Engine::new(methods, FIRST_DEPTH, Budget::part(FORMULA_SHARE.max(share)));
    // A row of a table often tests one total against each of its numbers.
    let mut attempts = Vec::with_capacity(outputs.len());
    for alike in outputs.chunk_by(|a, b| a.total == b.total && !a.has_choice) {
        let term = Rc::new((methods.lower)(&alike[0]).ok_or_else(Problem::missing_method)?);
        for output in alike {
            attempts.push((attempts.len(), Attempt::new(output, term.clone(), target)));
        }
    }
    let declined = in_rounds(attempts, &mut engine, &mut formulas, tell)?;
    engine.start_rounding(FIRST_DEPTH, Budget::part(ROUNDED_SHARE * share));
    in_rounds(declined, &mut engine, &mut formulas, tell).map(drop)
}

/// Improves each attempt until it is done. It gives back those that may still fit in rounded weights.
fn in_rounds(
    mut attempts: Vec<(usize, Attempt)>,
    engine: &mut Engine,
    formulas: &mut Engine,
    tell: Listener<'_>,
) -> Result<Vec<(usize, Attempt)>, Problem> {
    let (mut round, mut declined) = (0, Vec::new());
    while !attempts.is_empty() {
        for (index, mut attempt) in std::mem::take(&mut attempts) {
            match attempt.improve(round, engine) {
                Ok(()) if !attempt.is_done && round + 1 < MOST_ROUNDS => {
                    attempts.push((index, attempt))
                }
                Err(Halt::Refused(problem)) => tell(index, Err(problem))?,
                Err(Halt::OverBudget)
                    if !attempt.has_totals() && engine.precision == Precision::Exact =>
                {
                    declined.push((index, attempt))
                }
                Err(Halt::MissingMethod) => return Err(Problem::missing_method()),
                ended => {
                    let odds = attempt.finish(formulas).map_err(|_| Problem::missing_method())?;
                    let overflows = matches!(ended, Err(Halt::Overflow)) && odds.totals.is_none();
                    tell(index, Ok(Odds { overflows, ..odds }))?
                }
            }
        }
        // Twice the depth costs some eight times as much, which a first near miss does not need.
        let worst = attempts.iter().map(|(_, attempt)| attempt.miss).max().flatten();
        if engine.depth == FIRST_DEPTH && worst == Some(Miss::Near) {
            engine.deepen(FIRST_DEPTH + 2 * NEAR_MISS_BITS);
        } else if !attempts.is_empty() {
            round += 1;
            engine.deepen(FIRST_DEPTH << round);
        }
    }
    Ok(declined)
}

/// The odds of many outputs that are much alike, within one budget. Work that they share is done once.
pub struct Batch(Engine);

impl Default for Batch {
    fn default() -> Self {
        Self(Engine::new(&Methods::ALL, FIRST_DEPTH, Budget::part(BATCH_SHARE)))
    }
}

impl Batch {
    /// Explosions are followed only to the first depth, which leaves less than one in a billion of nearly any roll.
    pub fn totals(&mut self, output: Output, target: Option<i64>) -> Option<Totals> {
        let mut attempt = Attempt::new(&output, Rc::new(lower::lower(&output.total)), target);
        attempt.improve(0, &mut self.0).ok()?;
        attempt.finish(&mut self.0).ok()?.totals
    }
}

/// Means by formula where there is one, all within one budget. Work that they share is done once.
pub struct Means(Engine);

impl Default for Means {
    fn default() -> Self {
        Self(Engine::new(&Methods::ALL, FIRST_DEPTH, Budget::full()))
    }
}

impl Means {
    pub fn of(&mut self, total: &Node) -> Option<Quantity> {
        Some(formula::figures(&lower::lower(total), &mut self.0).moments?.mean.into())
    }
}

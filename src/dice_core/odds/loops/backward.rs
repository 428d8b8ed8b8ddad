//! One test after one loop, asked from many starts, as a table of Risk's armies does.
//!
//! Pushing chance forward shares nothing between starts. So from the second on, each state's chance of
//! passing is worked out from those that follow it, and is kept for the next start.

use rustc_hash::FxHashMap;

use super::transitions::{self, Next, Successor, is_known, successors};
use super::weight::{Bases, Weight};
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::Work;
use crate::dice_core::odds::distribution::Distribution;
use crate::dice_core::odds::engine::{Engine, Solver};
use crate::dice_core::odds::evaluator::{Plan, Values};
use crate::dice_core::odds::fixed_point::Precision;
use crate::dice_core::odds::term::{Definition, Let, Loop, LoopKind, Term};
use crate::dice_core::odds::weighted::{CASE_BYTES, CASE_STEPS};

/// A start may have no end, so it is given up once this many states are waiting for those after them.
const MOST_WAITING: usize = 4_096;

/// A loop with the test that follows it, whatever its start.
struct Verdicts {
    entry: Plan,
    pass: Plan,
    verdict: Plan,
    bases: Bases,
    /// Each state's chance of passing in the end. It is `None` while that is being worked out.
    passing: FxHashMap<Values, Option<Weight>>,
}

/// The distribution of a variable's body, by `forward` unless it tests a loop that has been met from another start.
pub fn test_after_loop(
    variable: &Let,
    forward: impl Fn(&mut Engine) -> Work<Distribution>,
    engine: &mut Engine,
) -> Work<Distribution> {
    let suits = engine.shortcuts && engine.precision == Precision::Exact;
    let Some((key, looping, start)) = split(variable).filter(|_| suits) else {
        return forward(engine);
    };
    let Some(mut solver) = engine.solvers.remove(&key) else {
        let found = forward(engine)?;
        let is_test = found.tail.is_none() && Interval::new(0, 1).covers(found.range());
        engine.solvers.insert(key, is_test.then(|| solver(variable.clone(), looping.clone())));
        return Ok(found);
    };
    let found = solver.as_mut().map(|solve| solve(&start, engine)).transpose()?.flatten();
    engine.solvers.insert(key, solver.filter(|_| found.is_some()));
    found.map_or_else(|| forward(engine), Ok)
}

/// Its plans are only made once a second start comes.
fn solver(variable: Let, looping: Loop) -> Solver {
    let mut verdicts = None;
    Box::new(move |start, engine| match &mut verdicts {
        None => verdicts.insert(Verdicts::new(&variable, &looping, engine)?).of(start, engine),
        Some(verdicts) => verdicts.of(start, engine),
    })
}

/// The variable without its loop's start, that loop, and that start, if it is fixed.
fn split(variable: &Let) -> Option<(Let, &Loop, Vec<Interval>)> {
    let Definition::Value(Term::Loop(looping)) = &variable.definition else { return None };
    let Loop {
        start: Term::Values(start),
        kind: LoopKind::While | LoopKind::Reaching(_),
        counters,
        ..
    } = &**looping
    else {
        return None;
    };
    let start: Vec<Interval> = start.iter().map(Term::known).collect::<Option<_>>()?;
    let blank =
        Loop { start: Term::Values(vec![Term::number(0); start.len()]), ..(**looping).clone() };
    let definition = Definition::Value(Term::Loop(Box::new(blank)));
    let key = Let { name: variable.name, definition, body: variable.body.clone() };
    counters.is_empty().then_some((key, looping, start))
}

impl Verdicts {
    fn new(variable: &Let, looping: &Loop, engine: &mut Engine) -> Work<Self> {
        Ok(Self {
            entry: transitions::entry(looping, engine)?,
            pass: transitions::pass(looping, &[], engine)?,
            verdict: transitions::of_term(
                &variable.body,
                variable.name,
                looping.start.width(),
                engine,
            )?,
            bases: Bases::default(),
            passing: FxHashMap::default(),
        })
    }

    /// `None` unless the loop only moves forward from `start`, and ends in 0 or 1.
    fn of(&mut self, start: &[Interval], engine: &mut Engine) -> Work<Option<Distribution>> {
        let first = self.entry.run(start, engine)?;
        let first: Vec<_> = successors(first, None, &mut self.bases, &mut engine.budget)?.collect();
        // Each state comes twice: to be opened, and then with its successors, to be summed.
        let mut stack: Vec<(_, Option<Vec<Successor>>)> =
            first.iter().map(|(state, _)| (state.clone(), None)).collect();
        while let Some((state, successors)) = stack.pop() {
            engine.budget.steps(1, CASE_STEPS)?;
            let passing = match (successors, self.passing.get(&state), Next::of(&state)) {
                (Some(successors), ..) => self.sum(successors, engine)?,
                (None, Some(Some(_)), _) => continue,
                (None, Some(None), _) | (_, _, (Next::Unknown, _)) => None,
                _ if !is_known(&state) || stack.len() > MOST_WAITING => None,
                (_, _, (Next::End, values)) => self.ended(values, engine)?,
                (_, _, (next, values)) => {
                    let stage = if let Next::Stage(stage) = next { stage } else { 0 };
                    let (cut, table) = self.pass.run_from(stage, values, true, engine)?;
                    let successors: Vec<_> =
                        transitions::successors(table, cut, &mut self.bases, &mut engine.budget)?
                            .collect();
                    let is_new =
                        |(next, _): &&Successor| !matches!(self.passing.get(next), Some(Some(_)));
                    let opened: Vec<_> = successors
                        .iter()
                        .filter(is_new)
                        .map(|(it, _)| (it.clone(), None))
                        .collect();
                    self.passing.insert(state.clone(), None);
                    stack.push((state, Some(successors)));
                    stack.extend(opened);
                    continue;
                }
            };
            let Some(passing) = passing else { return Ok(None) };
            engine.budget.room(1, 2 * CASE_BYTES + passing.bytes())?;
            self.passing.insert(state, Some(passing));
        }
        let Some(passing) = self.sum(first, engine)? else { return Ok(None) };
        let (ways, all) = self.bases.ratio(passing, &mut engine.budget)?.into_raw();
        Ok(Some(Distribution::of_cases([(0.into(), &all - &ways), (1.into(), ways)], all)))
    }

    fn ended(&mut self, values: &[Interval], engine: &mut Engine) -> Work<Option<Weight>> {
        let (table, mut passing) = (self.verdict.run(values, engine)?, Weight::default());
        for (verdict, chance) in successors(table, None, &mut self.bases, &mut engine.budget)? {
            match verdict[0].single() {
                Some(0) => {}
                Some(1) => self.bases.add(&mut passing, chance, &mut engine.budget)?,
                _ => return Ok(None),
            }
        }
        Ok(Some(passing))
    }

    fn sum(&self, successors: Vec<Successor>, engine: &mut Engine) -> Work<Option<Weight>> {
        let mut passing = Weight::default();
        for (next, chance) in successors {
            let Some(Some(later)) = self.passing.get(&next) else { return Ok(None) };
            let weight = later.times(&chance, &mut engine.budget)?;
            self.bases.add(&mut passing, weight, &mut engine.budget)?;
        }
        Ok(Some(passing))
    }
}

//! A loop's test or pass, arranged to be run for many states.
//!
//! Arithmetic is done directly, on registers. Whatever rolls dice is counted once for each set of
//! values that it reads: in Risk, only `min(a,3)` and `min(b,2)`.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::weight::{Bases, Weight};
use crate::dice_core::interval::Interval;
use crate::dice_core::limits;
use crate::dice_core::odds::budget::Work;
use crate::dice_core::odds::calculate::{FORMULA_STEPS, calculate, is_formula};
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::names::substitute;
use crate::dice_core::odds::term::{Let, Members, NODE_STEPS, Name, Origin, Reading, Term};
use crate::dice_core::odds::weighted::{CASE_BYTES, CASE_STEPS};

/// States that still go on after one in this many of the budget are taken to have no end.
pub const SEARCH_SHARE: u64 = 6;

/// Some values, and their chance.
pub type Outcome = (Vec<Interval>, Weight);

pub struct Plan {
    /// Each puts its values in the next registers. The state's are the first.
    stages: Vec<Stage>,
    results: Vec<Term>,
    /// Formulas read the registers as this name's values, and so do templates their keys.
    state: Name,
    /// The first register of each name that has been given some.
    offsets: FxHashMap<Name, usize>,
    width: usize,
    size: u64,
}

enum Stage {
    Formula(Term),
    Draw { template: Term, keys: Vec<Term>, known: FxHashMap<Vec<Interval>, Rc<[Outcome]>> },
}

impl Plan {
    /// `term` reads a state of `width` values.
    pub fn new(term: &Term, state: Name, width: usize) -> Self {
        let offsets = FxHashMap::from_iter([(state, 0)]);
        let mut plan = Self {
            stages: Vec::new(),
            results: Vec::new(),
            state,
            offsets,
            width,
            size: term.size(),
        };
        plan.results = plan.formulas(term);
        plan
    }

    /// Each set of results that can follow `state`. Equal ones are not merged.
    pub fn run(
        &mut self,
        state: &[Interval],
        engine: &mut Engine,
        bases: &mut Bases,
    ) -> Work<Vec<Outcome>> {
        let mut paths = vec![(state.to_vec(), Weight::certain())];
        for stage in &mut self.stages {
            let mut further = Vec::new();
            for (mut registers, weight) in paths {
                let (template, keys, known) = match stage {
                    Stage::Formula(formula) => {
                        registers.push(calculate(formula, &registers)?);
                        further.push((registers, weight));
                        continue;
                    }
                    Stage::Draw { template, keys, known } => {
                        (&*template, calculate_all(keys, &registers)?, known)
                    }
                };
                let outcomes = match known.get(&keys) {
                    Some(outcomes) => outcomes.clone(),
                    None => {
                        let outcomes = draw(template, self.state, &keys, engine, bases)?;
                        known.entry(keys).or_insert(outcomes).clone()
                    }
                };
                engine
                    .budget
                    .steps(outcomes.len() as u64, CASE_STEPS + FORMULA_STEPS * self.size)?;
                engine.budget.could_keep(
                    (further.len() + outcomes.len()) as u64,
                    2 * CASE_BYTES + 16 * self.width as u64,
                )?;
                for (values, chance) in outcomes.iter() {
                    further.push((
                        [&registers[..], values].concat(),
                        weight.times(chance, &mut engine.budget)?,
                    ));
                }
            }
            paths = further;
        }
        engine.budget.steps(1, CASE_STEPS + FORMULA_STEPS * self.size)?;
        paths
            .into_iter()
            .map(|(registers, weight)| Ok((calculate_all(&self.results, &registers)?, weight)))
            .collect()
    }

    /// Adds the stages that `term` needs, and returns a formula for each of its values.
    fn formulas(&mut self, term: &Term) -> Vec<Term> {
        match term {
            _ if self.is_formula(term) => vec![self.on_registers(term.clone())],
            Term::Values(terms) => terms.iter().flat_map(|term| self.formulas(term)).collect(),
            Term::Let(named) if self.is_worth_a_stage(named) => {
                self.give(named);
                self.formulas(&named.body)
            }
            Term::Sum(terms) => {
                let stands_apart = |term: &&Term| {
                    self.is_formula(term)
                        || matches!(term, Term::Let(named) if self.is_worth_a_stage(named))
                };
                let (apart, dice): (Vec<&Term>, Vec<&Term>) = terms.iter().partition(stands_apart);
                let mut parts: Vec<Term> =
                    apart.into_iter().flat_map(|term| self.formulas(term)).collect();
                if !dice.is_empty() {
                    parts.extend(self.draw(Term::sum(dice.into_iter().cloned()), 1));
                }
                vec![Term::Sum(parts)]
            }
            _ => self.draw(term.clone(), width_of(term)),
        }
    }

    /// A name whose body does not read the state is better counted whole, since its cases then merge.
    fn is_worth_a_stage(&self, named: &Let) -> bool {
        let is_needed = value_of(named).is_some_and(|value| self.is_formula(value))
            || named.body.any(&|term| self.reads_a_register(term));
        is_needed && !named.body.any(&|term| term.holds(named.name))
    }

    fn give(&mut self, named: &Let) {
        let offset = self.width;
        match value_of(named).filter(|value| self.is_formula(value)) {
            Some(value) => {
                self.stages.push(Stage::Formula(self.on_registers(value.clone())));
                self.width += 1;
            }
            None => {
                let width = match &named.origin {
                    Origin::Pool(_, readings) => readings.len(),
                    Origin::Loop(inner) => width_of(&inner.start),
                };
                // What is never read would only keep cases apart.
                let is_read = |reading| {
                    named.body.any(&|term| *term == Term::Read { name: named.name, reading })
                };
                let value = |reading| {
                    if is_read(reading) {
                        Term::Read { name: named.name, reading }
                    } else {
                        Term::number(0)
                    }
                };
                let body = Term::Values((0..width).map(value).collect());
                self.draw(
                    Term::Let(Box::new(Let {
                        name: named.name,
                        origin: named.origin.clone(),
                        body,
                    })),
                    width,
                );
            }
        }
        self.offsets.insert(named.name, offset);
    }

    /// Adds a stage that rolls `template`, and returns a formula for each of its `width` values.
    fn draw(&mut self, mut template: Term, width: usize) -> Vec<Term> {
        let mut keys = Vec::new();
        self.take_keys(&mut template, &mut keys);
        self.stages.push(Stage::Draw { template, keys, known: FxHashMap::default() });
        self.width += width;
        (self.width - width..self.width)
            .map(|reading| Term::Read { name: self.state, reading })
            .collect()
    }

    /// Moves the largest formulas out of `term`. One that may be refused stays, since it may not be reached.
    fn take_keys(&self, term: &mut Term, keys: &mut Vec<Term>) {
        let may_be_refused = |term: &Term| match term {
            Term::Binary(operator, operands, _) => {
                operator.divides() && operands[1].known().and_then(Interval::truth) != Some(true)
            }
            _ => matches!(term, Term::Refused(..)),
        };
        if term.known().is_none() && self.is_formula(term) && !term.any(&may_be_refused) {
            let key = std::mem::replace(term, Term::Read { name: self.state, reading: keys.len() });
            keys.push(self.on_registers(key));
        } else {
            term.parts_mut().into_iter().for_each(|part| self.take_keys(part, keys));
        }
    }

    fn reads_a_register(&self, term: &Term) -> bool {
        matches!(term, Term::Read { name, .. } if self.offsets.contains_key(name))
    }

    /// Whether it has no dice, and reads only registers.
    fn is_formula(&self, term: &Term) -> bool {
        is_formula(term, &|name| self.offsets.contains_key(&name))
    }

    fn on_registers(&self, mut formula: Term) -> Term {
        let mut unvisited = vec![&mut formula];
        while let Some(term) = unvisited.pop() {
            match term {
                Term::Read { name, reading } => {
                    *reading += self.offsets.get(name).unwrap_or(&0);
                    *name = self.state;
                }
                _ => unvisited.extend(term.parts_mut()),
            }
        }
        formula
    }
}

/// Whether each is one number, within the limit on numbers.
pub fn is_known(values: &[Interval]) -> bool {
    values.iter().all(|value| value.single().is_some() && value.magnitude() <= limits::MAGNITUDE)
}

/// How many values a term ends in.
pub fn width_of(term: &Term) -> usize {
    match term {
        Term::Let(named) => width_of(&named.body),
        Term::Values(terms) => terms.len(),
        _ => 1,
    }
}

/// The term that a name stands for, if it is one value and is read only as that.
fn value_of(named: &Let) -> Option<&Term> {
    let Origin::Pool(pool, readings) = &named.origin else { return None };
    let is_plain =
        pool.steps.is_empty() && readings.iter().all(|reading| *reading == Reading::TOTAL);
    match &pool.members {
        Members::Group(members) if is_plain && members.len() == 1 => members.first(),
        _ => None,
    }
}

pub fn outcomes(term: &Term, engine: &mut Engine, bases: &mut Bases) -> Work<Vec<Outcome>> {
    let joint = engine.values(term)?;
    // Every pass multiplies by these, so it pays to have them small.
    engine.budget.divisor(joint.denominator.bits())?;
    let joint = joint.reduced();
    engine.budget.room(joint.count(), 2 * CASE_BYTES + joint.denominator.bits() / 8)?;
    let over = bases.factor(&joint.denominator, &mut engine.budget)?;
    Ok(joint
        .cases
        .into_iter()
        .map(|(values, ways)| (values, Weight { ways, over: over.clone() }))
        .collect())
}

fn draw(
    template: &Term,
    name: Name,
    keys: &[Interval],
    engine: &mut Engine,
    bases: &mut Bases,
) -> Work<Rc<[Outcome]>> {
    engine.budget.steps(template.size(), 2 * NODE_STEPS)?;
    let mut term = template.clone();
    substitute(&mut term, name, &[], keys);
    Ok(outcomes(&term, engine, bases)?.into())
}

fn calculate_all(formulas: &[Term], registers: &[Interval]) -> Work<Vec<Interval>> {
    formulas.iter().map(|formula| calculate(formula, registers)).collect()
}

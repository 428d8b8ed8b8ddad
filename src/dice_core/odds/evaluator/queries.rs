//! Variables that hold pools. Their dice never enter a register. Each value that is read from them is an
//! *answer*, and all answers that depend on the same dice are drawn together, as one query.

use super::dataflow::{Dataflow, Draw};
use super::operation::Register;
use super::template::{key, keys};
use crate::dice_core::few::Few;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Halt, Work};
use crate::dice_core::odds::term::{Members, NODE_BYTES, NODE_STEPS, Name, Pool, Term};
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{Clamp, End, Selection, Step, Unary};

struct Variable {
    name: Name,
    /// A template, with the definitions of the variables that it takes dice from.
    pool: Pool,
    guard: Option<Register>,
    rank: usize,
    /// Variables with the same number are in one query.
    query: usize,
    is_read: bool,
}

struct Answer {
    template: Term,
    /// The index of a variable that it reads.
    variable: usize,
    register: Register,
}

#[derive(Default)]
pub struct Queries {
    variables: Vec<Variable>,
    answers: Vec<Answer>,
}

impl Queries {
    pub fn has(&self, name: Name) -> bool {
        self.variables.iter().any(|variable| variable.name == name)
    }

    /// Adds a variable whose definition is the template `pool`.
    pub fn define(
        &mut self,
        name: Name,
        mut pool: Pool,
        guard: Option<Register>,
        graph: &mut Dataflow,
        budget: &mut Budget,
    ) -> Work<()> {
        let mut read = vec![self.variables.len()];
        self.share(&mut pool, &mut read, budget)?;
        // The register only keeps this variable's rank apart from the next one's.
        let rank = graph.source(0) + 1;
        self.variables.push(Variable { name, pool, guard, rank, query: read[0], is_read: false });
        self.join(&read);
        Ok(())
    }

    /// The register of a term that reads one variable, if the very same has been asked of it.
    pub fn answered(&self, term: &Term) -> Option<Register> {
        let Term::Pool(pool, reader) = term else { return None };
        let name = pool.name()?;
        let is_same = |answer: &&Answer| {
            matches!(&answer.template, Term::Pool(asked, its_reader)
                if matches!(asked.members, Members::Shared(its_name, _) if its_name == name)
                    && (&asked.steps, its_reader) == (&pool.steps, reader))
        };
        self.answers.iter().find(is_same).map(|answer| answer.register)
    }

    /// The register for a template that reads some variables. If it `is_repeatable`, it has no dice of
    /// its own, and so is one answer however often it is asked for.
    pub fn answer(
        &mut self,
        mut template: Term,
        guard: Option<Register>,
        is_repeatable: bool,
        graph: &mut Dataflow,
        budget: &mut Budget,
    ) -> Work<Register> {
        let mut read = Vec::new();
        for pool in template.reads_of_pools().into_iter().flat_map(Term::pools_mut) {
            self.share(pool, &mut read, budget)?;
        }
        // The variable that was defined last is the one that is deepest in any branches.
        let variable = read.iter().copied().max().ok_or(Halt::Unsupported)?;
        let template = guarded(template, guard.or(self.variables[variable].guard));
        if let Some(same) = self.answers.iter().find(|it| is_repeatable && it.template == template)
        {
            return Ok(same.register);
        }
        let register = graph.source(self.variables[variable].rank);
        self.answers.push(Answer { template, variable, register });
        self.join(&read);
        Ok(register)
    }

    /// Puts each variable's definition beside its name, and lists those variables by their index.
    fn share(&mut self, pool: &mut Pool, read: &mut Vec<usize>, budget: &mut Budget) -> Work<()> {
        let Some(index) = self.variables.iter().position(|it| Some(it.name) == pool.name()) else {
            return pool.inner_mut().iter_mut().try_for_each(|pool| self.share(pool, read, budget));
        };
        let variable = &mut self.variables[index];
        let size = variable.pool.size();
        budget.steps(size, NODE_STEPS)?;
        budget.room(size, 4 * NODE_BYTES)?;
        variable.is_read = true;
        pool.members = Members::Shared(variable.name, Box::new(variable.pool.clone()));
        read.push(index);
        Ok(())
    }

    /// Puts the variables at `indices` in one query.
    fn join(&mut self, indices: &[usize]) {
        let queries: Few<usize> =
            indices.iter().map(|&index| self.variables[index].query).collect();
        for variable in self.variables.iter_mut().filter(|it| queries.contains(&it.query)) {
            variable.query = queries[0];
        }
    }

    /// `results` are the registers that the plan gives.
    pub fn add_draws(&mut self, graph: &mut Dataflow, results: &[Register]) {
        if self.answers.len() > 1 {
            let templates = self
                .answers
                .iter()
                .map(|it| &it.template)
                .chain(graph.draws.iter().map(|it| &*it.template));
            let mut whole: Vec<Register> =
                templates.flat_map(keys).chain(results.iter().copied()).collect();
            whole.extend(self.variables.iter().flat_map(|it| it.pool.parts()).flat_map(keys));
            for answer in self.answers.iter_mut().filter(|it| !whole.contains(&it.register)) {
                answer.template = clamped(answer.template.take(), graph.window(answer.register));
            }
        }
        // A pool that nothing reads is still rolled, since its count may refuse the roll.
        for (index, variable) in self.variables.iter().enumerate().filter(|(_, it)| !it.is_read) {
            let none = variable.pool.then(&[Step::Select(Selection::Keep(End::Highest, 0))]);
            let template = guarded(Term::Pool(Box::new(none), Reader::Sum), variable.guard);
            self.answers.push(Answer { template, variable: index, register: graph.source(0) });
        }
        for query in 0..self.variables.len() {
            let answers =
                self.answers.extract_if(.., |it| self.variables[it.variable].query == query);
            let (templates, outputs): (Vec<Term>, Vec<Register>) =
                answers.map(|answer| (answer.template, answer.register)).unzip();
            let ranks = self.variables.iter().filter(|it| it.query == query).map(|it| it.rank);
            if let Some(rank) = ranks.max() {
                let (template, guard) = (Term::Query(templates).into(), graph.number(1));
                graph.draws.push(Draw { template, guard, outputs, rank });
            }
        }
    }
}

/// The variable of which `term` is a multiple of a sum or a count.
pub fn linear_in(term: &Term) -> Option<Name> {
    match term.multiples()[..] {
        [(_, Term::Pool(pool, reader))] if reader.pattern().is_none() => pool.name(),
        _ => None,
    }
}

/// An answer that is only compared with some numbers need not be told apart beyond them.
fn clamped(term: Term, window: Option<Interval>) -> Term {
    let clamps = window.into_iter().flat_map(|it| [Clamp::AtLeast(it.low), Clamp::AtMost(it.high)]);
    clamps.fold(term, |term, clamp| Term::Unary(Unary::Clamp(clamp), Box::new(term)))
}

fn guarded(term: Term, guard: Option<Register>) -> Term {
    match guard {
        Some(guard) => Term::If(Box::new([key(guard), term, Term::number(0)])),
        None => term,
    }
}

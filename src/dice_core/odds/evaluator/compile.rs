//! From a term to a dataflow graph. Arithmetic on variables becomes operations, and all that rolls dice
//! becomes draws.
//!
//! A draw is a *template*: a term with placeholders, called *keys*, that registers fill in. `(min(a,3))d6`
//! compiles to an operation for `min(a,3)`, and a draw of `(key)d6`. A value that is read from a pool variable
//! is an *answer* (see `queries`), and a *hand* is all of that variable's dice as one number.

use std::sync::Arc;

use super::dataflow::{Dataflow, Draw};
use super::groups::Group;
use super::operation::{Operation, Register};
use super::queries::linear_in;
use super::scope::Scope;
use super::template::{key, keys};
use crate::dice_core::few::{Few, few};
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::term::{
    Answers, Base, Definition, Let, Members, NODE_STEPS, Name, Pool, PoolRead, Term,
};
use crate::dice_core::rules::{Operator, Unary};

/// A roll with more sides than this is compared with a number inside its draw.
const MANY_SIDES: i64 = 100;

#[derive(Default)]
pub struct Compiler {
    pub graph: Dataflow,
    scope: Scope,
    /// The register that is 0 where the branch being compiled is not taken, if it is in a branch.
    guard: Option<Register>,
    /// The reads of pool variables that earlier attempts found a template to need. One that needs another halts,
    /// and the term is compiled again. With `None`, templates get the whole hand instead.
    reads: Option<Vec<PoolRead>>,
}

impl Compiler {
    /// For terms that read `width` inputs as the values of `name`.
    pub fn with_inputs(name: Name, width: usize) -> Self {
        let mut compiler = Self::default();
        let inputs = (0..width).map(|_| compiler.graph.source(0)).collect();
        compiler.graph.inputs = width;
        compiler.bind(name, inputs);
        compiler
    }

    /// A compiler that gives templates the values of these `reads`.
    pub(super) fn answering(reads: Option<Vec<PoolRead>>) -> Self {
        Self { reads, ..Self::default() }
    }

    /// From here on, the variable has the values in these registers.
    pub fn bind(&mut self, name: Name, registers: Vec<Register>) {
        self.scope.variables.insert(name, registers);
    }

    /// A register for each value of `term`.
    pub fn values(&mut self, mut term: &Term, budget: &mut Budget) -> Work<Vec<Register>> {
        let size = term.size();
        budget.steps(size, 4 * NODE_STEPS)?;
        // About half of a term's nodes come to a register of their own.
        self.graph.reserve(size as usize / 2);
        while let Term::Let(variable) = term {
            self.define(variable, budget)?;
            term = &variable.body;
        }
        match term {
            Term::Values(terms) => terms.iter().map(|term| self.value(term, budget)).collect(),
            _ => Ok(vec![self.value(term, budget)?]),
        }
    }

    /// The body of a variable as a template, and the registers that it has to be filled in from.
    pub(super) fn body_as_template(
        &mut self,
        variable: &Let,
        budget: &mut Budget,
    ) -> Work<(Term, Vec<Register>)> {
        budget.steps(variable.body.size(), 4 * NODE_STEPS)?;
        self.define(variable, budget)?;
        let mut body = variable.body.clone();
        self.extract_keys(&mut body, true, budget)?;
        let keys = keys(&body);
        Ok((body, keys))
    }

    fn define(&mut self, variable: &Let, budget: &mut Budget) -> Work<()> {
        let registers = match &variable.definition {
            Definition::Pool(pool) => {
                let mut template = Term::Hand(Box::new(pool.clone()));
                self.extract_from_parts(&mut template, true, budget)?;
                let pool = template.pools()[0].clone();
                return self.scope.queries.define(
                    variable.name,
                    pool,
                    self.guard,
                    &mut self.graph,
                    budget,
                );
            }
            Definition::Value(looping @ Term::Loop(_)) => self.draw(looping, budget)?,
            Definition::Value(value) => vec![self.value(value, budget)?],
        };
        self.bind(variable.name, registers);
        Ok(())
    }

    fn guard(&mut self) -> Register {
        self.guard.unwrap_or_else(|| self.graph.number(1))
    }

    fn value(&mut self, term: &Term, budget: &mut Budget) -> Work<Register> {
        let (operation, mut arguments) = match term {
            Term::Known(value) => (Operation::Constant(*value), Few::new()),
            Term::Refused(cause, span) => (Operation::Refuse(*cause, *span), Few::new()),
            Term::Read { name, index } if self.scope.has(*name) => {
                return Ok(self.scope.variables[name][*index]);
            }
            _ if self.scope.is_closed(term) => return Ok(self.draw(term, budget)?[0]),
            Term::Let(variable) => {
                self.define(variable, budget)?;
                return self.value(&variable.body, budget);
            }
            Term::Unary(unary, inner) => {
                (Operation::Unary(*unary), few([self.value(inner, budget)?]))
            }
            Term::Sum(terms) => (Operation::Add, self.addends(terms, budget)?),
            // One pass over a large roll compares it with a number, and leaves two outcomes in place of many.
            Term::Binary(Operator::Compare(_), operands, _)
                if operands
                    .iter()
                    .any(|it| self.scope.is_closed(it) && it.sides() > MANY_SIDES)
                    && operands.iter().any(|it| self.scope.is_deterministic(it)) =>
            {
                return Ok(self.draw(term, budget)?[0]);
            }
            Term::Binary(operator, operands, span) => {
                let arguments =
                    few([self.value(&operands[0], budget)?, self.value(&operands[1], budget)?]);
                let right = self.graph.constant(arguments[1]).unwrap_or(Interval::ALL);
                match operator.accepts(right) {
                    true => (Operation::Binary(*operator), arguments),
                    false => (Operation::Checked(*operator, *span), arguments),
                }
            }
            // An `if` with dice that depends only on the truth of some tests has few cases. It goes on below, as one draw.
            Term::If(parts)
                if self.scope.is_deterministic(term) || !self.scope.reads_only_tests(term) =>
            {
                (Operation::Select, self.branches(parts, budget)?)
            }
            // Advantage changes nothing where nothing is rolled.
            Term::Twice(_, inner) if self.scope.is_deterministic(inner) => {
                return self.value(inner, budget);
            }
            _ if term.has_pool(&|pool| pool.name().is_some()) => {
                return self.answer(term, budget);
            }
            _ => {
                let Some(group) = Group::of(term, &self.scope) else {
                    return Ok(self.draw(term, budget)?[0]);
                };
                budget.steps(group.size(), 4 * NODE_STEPS)?;
                let members = group.members.iter().map(|member| self.value(member, budget));
                return Ok(group.compile(members.collect::<Work<_>>()?, &mut self.graph));
            }
        };
        if operation.may_refuse() {
            arguments.push(self.guard());
        }
        Ok(self.graph.apply(operation, &arguments))
    }

    /// The closed terms of a sum are one draw, and its sums and counts of one pool are one answer.
    fn addends(&mut self, terms: &[Term], budget: &mut Budget) -> Work<Few<Register>> {
        let (mut registers, mut closed, mut tested) = (Few::new(), Few::new(), Few::new());
        let mut by_pool: Vec<(Name, Few<&Term>)> = Vec::new();
        for term in terms {
            match linear_in(term) {
                Some(name) => match by_pool.iter_mut().find(|(other, _)| *other == name) {
                    Some((_, terms)) => terms.push(term),
                    None => by_pool.push((name, few([term]))),
                },
                None if self.scope.is_closed(term) => closed.push(term),
                None if self.scope.reads_only_tests(term) => tested.push(term),
                None => registers.push(self.value(term, budget)?),
            }
        }
        // These come last, since a state that waits for them has only some truths to hold.
        for term in tested {
            registers.push(self.value(term, budget)?);
        }
        for (_, terms) in by_pool {
            registers.push(match terms[..] {
                [only] => self.value(only, budget)?,
                _ => self.answer(&Term::Sum(terms.into_iter().cloned().collect()), budget)?,
            });
        }
        match closed[..] {
            [] => {}
            [only] => registers.push(self.value(only, budget)?),
            _ => registers.push(self.value(&Term::sum(closed.into_iter().cloned()), budget)?),
        }
        Ok(registers)
    }

    fn branches(&mut self, parts: &[Term; 3], budget: &mut Budget) -> Work<Few<Register>> {
        let (mut registers, outer) = (few([self.value(&parts[0], budget)?]), self.guard);
        for (branch, truth) in parts[1..].iter().zip([true, false]) {
            let taken = self.graph.apply(Operation::MayBe(truth), &registers[..1]);
            let both = |outer| self.graph.apply(Operation::Binary(Operator::And), &[outer, taken]);
            self.guard = Some(outer.map_or(taken, both));
            registers.push(self.value(branch, budget)?);
        }
        self.guard = outer;
        Ok(registers)
    }

    /// Rolls `term` as a whole, once for each set of values that it reads.
    fn draw(&mut self, term: &Term, budget: &mut Budget) -> Work<Vec<Register>> {
        let mut template = term.clone();
        self.extract_inner_keys(&mut template, true, budget)?;
        let (rank, guard) = (self.graph.next_rank(), self.guard());
        let outputs: Vec<Register> = (0..term.width()).map(|_| self.graph.source(rank)).collect();
        self.graph.draws.push(Draw {
            template: template.into(),
            guard,
            outputs: outputs.clone(),
            rank,
        });
        Ok(outputs)
    }

    /// The register of a term that reads pool variables, or of a sum of multiples of such terms.
    fn answer(&mut self, term: &Term, budget: &mut Budget) -> Work<Register> {
        if let Some(register) = self.scope.queries.answered(term) {
            return Ok(register);
        }
        let mut template = term.clone();
        for read in template.reads_of_pools() {
            self.extract_from_parts(read, true, budget)?;
        }
        let guard = self.guard.filter(|_| term.may_be_refused());
        let is_repeatable = self.scope.is_deterministic(term);
        self.scope.queries.answer(template, guard, is_repeatable, &mut self.graph, budget)
    }

    /// Replaces each read of a variable in scope by a key. A key is always worked out, so a part that could
    /// refuse the roll becomes one only if it `is_reached` whenever the template is rolled.
    fn extract_keys(&mut self, term: &mut Term, is_reached: bool, budget: &mut Budget) -> Work<()> {
        let suits = |scope: &Scope, term: &Term| {
            scope.is_deterministic(term) && (is_reached || !term.may_be_refused())
        };
        match term {
            _ if self.scope.is_closed(term) => {}
            _ if suits(&self.scope, term) => *term = key(self.value(term, budget)?),
            Term::Let(variable) if matches!(&variable.definition, Definition::Value(value) if suits(&self.scope, value)) =>
            {
                self.define(variable, budget)?;
                *term = Arc::make_mut(variable).body.take();
                self.extract_keys(term, is_reached, budget)?;
            }
            _ => self.extract_inner_keys(term, is_reached, budget)?,
        }
        Ok(())
    }

    /// Replaces the reads inside `term` by keys, but never makes one key of the whole term.
    fn extract_inner_keys(
        &mut self,
        term: &mut Term,
        is_reached: bool,
        budget: &mut Budget,
    ) -> Work<()> {
        self.extract_from_parts(term, is_reached, budget)?;
        if let Term::Pool(pool, _) = term
            && let Members::Open(open) = &mut pool.members
            && let Base::Pool(base) = &mut open.base
        {
            self.pass_as_answers(base, budget)?;
        }
        term.pools_mut().iter_mut().try_for_each(|pool| self.pass_as_hands(pool, budget))
    }

    /// Extracts the keys of the terms inside `term`, and leaves its own pools as they are.
    fn extract_from_parts(
        &mut self,
        term: &mut Term,
        is_reached: bool,
        budget: &mut Budget,
    ) -> Work<()> {
        let may_be_empty = |pool: &Pool| matches!(&pool.members, Members::Repeat { count, .. } if count.0.known().is_none_or(|it| it.low < 1));
        let branches = matches!(term, Term::If(_) | Term::Loop(_)) || term.has_pool(&may_be_empty);
        // Only a condition's truth matters, and that has fewer values.
        if let Term::If(parts) = term
            && !matches!(&parts[0], Term::Binary(operator, ..) if operator.is_test())
            && !self.scope.is_closed(&parts[0])
        {
            parts[0] = Term::Unary(Unary::Not, Box::new(parts[0].take()));
            parts.swap(1, 2);
        }
        for (index, part) in term.parts_mut().into_iter().enumerate() {
            self.extract_keys(part, is_reached && (index == 0 || !branches), budget)?;
        }
        Ok(())
    }

    /// The template `2x(p kh(d2))` only finds as it runs that it reads `p kh1` and `p kh2`. It gets a key for
    /// each read that has been found so far.
    fn pass_as_answers(&mut self, pool: &mut Pool, budget: &mut Budget) -> Work<()> {
        let name = pool.name().filter(|&name| self.scope.has(name));
        let (Some(name), Some(mut reads)) = (name, self.reads.clone()) else { return Ok(()) };
        reads.retain(|read| read.name == name);
        let value = |PoolRead { steps, reader, .. }: &PoolRead| {
            let pool = Pool::of(Members::Named(name)).then(steps);
            self.answer(&Term::Pool(Box::new(pool), reader.clone()), budget).map(key)
        };
        let values = reads.iter().map(value).collect::<Work<_>>()?;
        pool.members = Members::Answers(Box::new(Answers { name, reads, values }));
        Ok(())
    }

    /// A template that needs a variable's dice themselves gets them as a key.
    fn pass_as_hands(&mut self, pool: &mut Pool, budget: &mut Budget) -> Work<()> {
        if pool.name().is_some_and(|name| self.scope.has(name)) {
            let hand = self.answer(&Term::Hand(Box::new(pool.clone())), budget)?;
            *pool = Pool::of(Members::Hand(key(hand)));
            return Ok(());
        }
        pool.inner_mut().iter_mut().try_for_each(|pool| self.pass_as_hands(pool, budget))
    }

    /// The finished graph, with a draw for each set of pools that are read together.
    pub(super) fn finish(mut self, results: &[Register]) -> Dataflow {
        self.scope.queries.add_draws(&mut self.graph, results);
        self.graph
    }
}

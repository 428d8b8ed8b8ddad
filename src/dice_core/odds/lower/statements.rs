//! Lowering assignments and loops.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::pools::closed;
use super::state::{Carried, CarriedPool, Lowering};
use crate::dice_core::odds::term::{
    Base, Count, Definition, Loop, LoopKind, Members, Name, Open, Pool, Term, pooled,
};
use crate::dice_core::problem::{Cause, Span};
use crate::dice_core::program::{Node, Op, Output, Source, Until};
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::Recipe;
use crate::dice_core::rules::{Comparison, Operator, Unary};
use crate::dice_core::statement::{Passes, Setting, Shared, Slot, Statement};

impl Lowering<'_> {
    pub fn statement(&mut self, statement: &Statement<Node>) {
        let (name, pool) = match statement {
            Statement::Loop(passes, head, body) => {
                return self.looping(statement, *passes, head, body);
            }
            Statement::Set(name, Setting::Add(sign), value) => {
                let before = self.read(self.held(name.slot), Reader::Sum);
                (name, Pool::of_one(Term::sum([before, self.signed(*sign, value)])))
            }
            Statement::Set(name, _, value) => {
                let pool = self.members(value);
                if value
                    .summed_pool()
                    .is_some_and(|pool| matches!(pool.source, Source::Named { .. }))
                {
                    self.held.insert(name.slot, pool);
                    return;
                }
                (name, pool)
            }
        };
        let held = self.pool_rolled_once(pool);
        self.held.insert(name.slot, held);
    }

    /// The total of each output. A statement that is shared is lowered only for the first that has it.
    pub fn sharing_statements(&mut self, outputs: &[&Output]) -> Vec<Term> {
        let mut shared: FxHashMap<Shared, Vec<(Slot, Pool)>> = FxHashMap::default();
        let total = |output: &&Output| {
            let Op::Let(statements, body) = &output.total.op else {
                return self.term(&output.total);
            };
            self.held.clear();
            for (statement, key) in statements.iter().zip(&output.sharing) {
                if let Some(set) = key.and_then(|key| shared.get(&key)) {
                    self.held.extend(set.iter().cloned());
                    continue;
                }
                self.statement(statement);
                let set = statement.names().into_iter().map(|it| (it.slot, self.held(it.slot)));
                shared.extend(key.zip(Some(set.collect())));
            }
            self.term(body)
        };
        outputs.iter().map(total).collect()
    }

    fn looping(
        &mut self,
        whole: &Statement<Node>,
        passes: Passes,
        head: &Node,
        body: &[Statement<Node>],
    ) {
        if let (Passes::Repeat, Op::Number(count)) = (passes, &head.op)
            && (1..=self.spare_passes).contains(count)
        {
            self.spare_passes -= count;
            return (0..*count).flat_map(|_| body).for_each(|statement| self.statement(statement));
        }
        let index = self.loops_met;
        self.loops_met += 1;
        self.carried.resize(self.carried.len().max(self.loops_met), Vec::new());
        let state = self.fresh_name();
        let slots: Vec<Slot> = whole.names().into_iter().map(|name| name.slot).collect();
        let counters: Vec<Slot> =
            slots.iter().copied().filter(|&slot| self.is_counter(slot, whole, index)).collect();
        let left = Term::Read { name: state, index: 0 };

        let first = if passes == Passes::Repeat { self.term(head) } else { Term::number(0) };
        let start = self.state_values(index, first);
        let outer = self.held.clone();
        self.read_from_state(&slots, index, state);
        self.held.extend(counters.iter().map(|&slot| (slot, Pool::of_one(Term::number(0)))));
        let (test, next) = match passes {
            Passes::While => (self.term(head), Term::number(0)),
            Passes::Repeat => (passes_left(&left, head.span), Term::sum([left, Term::number(-1)])),
        };
        let pass = self.scope(&mut |lowering| {
            body.iter().for_each(|statement| lowering.statement(statement));
            lowering.state_values(index, next.clone())
        });
        self.held = outer;

        let carried = (1..).zip(&self.carried[index]);
        let counters: Vec<usize> = carried
            .filter(|(_, (slot, _))| counters.contains(slot))
            .map(|(index, _)| index)
            .collect();
        let kind = if passes == Passes::Repeat { LoopKind::Repeat } else { LoopKind::While };
        let span = head.span;
        if let [(slot, _)] = self.carried[index][..]
            && (kind == LoopKind::Repeat && counters == [1] && !self.is_plain)
            && let Some(total) = sum_of_passes(&start, &pass, state, span)
        {
            let total = self.rolled_once(total);
            self.read_from_state(&slots, index, state);
            self.held.insert(slot, Pool::of_one(total));
            return;
        }
        let is_read_after = Vec::new();
        let looping = Loop { state, start, test, pass, counters, is_read_after, kind, span };
        let ending = self.define(Definition::Value(Term::Loop(Box::new(looping))));
        self.read_from_state(&slots, index, ending);
    }

    /// Whether the loop only adds to the slot, and only its total is read afterwards.
    fn is_counter(&self, slot: Slot, whole: &Statement<Node>, index: usize) -> bool {
        let total = Carried::Value(Vec::new(), Reader::Sum);
        whole
            .settings()
            .iter()
            .all(|(name, setting)| name.slot != slot || matches!(setting, Setting::Add(_)))
            && !whole.parts().into_iter().any(|part| part.reads(slot))
            && self.carried[index].iter().all(|(read, value)| *read != slot || *value == total)
    }

    /// From here on, `slots` are read from the values of `state`.
    fn read_from_state(&mut self, slots: &[Slot], loop_index: usize, state: Name) {
        for &slot in slots {
            let carried = CarriedPool { loop_index, slot, state };
            let members = if self.hands.contains(&(loop_index, slot)) {
                Members::Hand(self.carry(carried, Carried::Hand))
            } else {
                let name = self.fresh_name();
                self.carried_pools.insert(name, carried);
                Members::Named(name)
            };
            self.held.insert(slot, Pool::of(members));
        }
    }

    /// The state of the loop at `index`, from what the slots now hold. `first` counts its passes.
    fn state_values(&mut self, index: usize, first: Term) -> Term {
        let mut values = vec![first];
        // Reading one may add another to the list.
        while let Some((slot, value)) = self.carried[index].get(values.len() - 1).cloned() {
            values.push(match (value, self.held(slot)) {
                (Carried::Value(steps, reader), pool) => self.read(pool.then(&steps), reader),
                (Carried::Hand, pool) => Term::Hand(Box::new(pool)),
            });
        }
        Term::Values(values)
    }

    /// A loop whose state is the running total, or whether the goal is met, and a counter of rolls.
    pub fn until(&mut self, until: &Until, span: Span) -> Term {
        let (amounts, body) = (self.amounts(&until.amounts), self.term(&until.body));
        let counted = |recipe: &Recipe, amounts: &[Term], value: Term| {
            let (recipe, amounts) = (recipe.clone(), amounts.to_vec());
            let (pool, reader) =
                closed(Open { base: Base::Pool(Pool::of_one(value)), recipe, amounts, span });
            pooled(pool, reader).folded()
        };
        if let Some(check) = self.check.filter(|check| check.span == span) {
            let mut branches = [check.refusal(), Term::number(1)];
            branches.rotate_left(usize::from(!check.refuses_if_counted));
            let [then, otherwise] = branches;
            return Term::If(Box::new([counted(&check.recipe, &[], body), then, otherwise]));
        }
        let state = self.fresh_name();
        let so_far = Term::Read { name: state, index: 0 };
        let (is_met, next) = match until.is_running {
            true => (counted(&until.goal, &amounts, so_far.clone()), Term::sum([so_far, body])),
            false => (so_far, counted(&until.goal, &amounts, body)),
        };
        let target = least_counted(&is_met).filter(|_| until.is_running);
        let kind = target.map_or(LoopKind::While, LoopKind::Reaching);
        let start = Term::Values(vec![Term::number(0), Term::number(0)]);
        let (test, pass) =
            (Term::Unary(Unary::Not, Box::new(is_met)), Term::Values(vec![next, Term::number(1)]));
        let (counters, is_read_after) = (vec![1], Vec::new());
        let looping = Loop { state, start, test, pass, counters, is_read_after, kind, span };
        Term::Read { name: self.define(Definition::Value(Term::Loop(Box::new(looping)))), index: 1 }
    }
}

/// A `repeat` that only adds to one counter is a sum of separate rolls, as `3x(d6)` is.
fn sum_of_passes(start: &Term, pass: &Term, state: Name, span: Span) -> Option<Term> {
    let (Term::Values(start), mut body) = (start, pass.clone()) else { return None };
    let mut innermost = &mut body;
    while let Term::Let(variable) = innermost {
        innermost = &mut Arc::make_mut(variable).body;
    }
    let added = innermost.parts_mut().pop()?.take();
    *innermost = added;
    let [count, first] = &start[..] else { return None };
    let rolls = Pool::of(Members::Repeat { count: Count(count.clone(), span), body: body.clone() });
    (!body.reads(state)).then(|| Term::sum([pooled(rolls, Reader::Sum), first.clone()]))
}

/// The `n` of a count of what is `>=n`.
fn least_counted(count: &Term) -> Option<i64> {
    let Term::Pool(_, Reader::Count(counter)) = count else { return None };
    let [range] = counter.success.ranges() else { return None };
    range.lower_bound().filter(|_| range.upper_bound().is_none() && counter.is_simple())
}

fn passes_left(left: &Term, span: Span) -> Term {
    let operands = Box::new([left.clone(), Term::number(0)]);
    let is_negative = Term::Binary(Operator::Compare(Comparison::Below), operands, Span::default());
    Term::If(Box::new([is_negative, Term::Refused(Cause::CountCanBeNegative, span), left.clone()]))
}

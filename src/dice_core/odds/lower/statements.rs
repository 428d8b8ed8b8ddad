//! Lowering names and loops.

use super::pools::closed;
use super::state::{Lowering, StandIn, one};
use crate::dice_core::odds::term::{
    Base, Loop, Members, Name, Open, Origin, Pool, Reading, Term, pooled,
};
use crate::dice_core::problem::{Cause, Span};
use crate::dice_core::program::{Node, Op, Source, Until};
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::Recipe;
use crate::dice_core::rules::{Comparison, Operator, Unary};
use crate::dice_core::statement::{Passes, Setting, Slot, Statement};

impl Lowering<'_> {
    pub fn statement(&mut self, statement: &Statement<Node>) {
        let (name, pool) = match statement {
            Statement::Loop(passes, head, body) => {
                return self.looping(statement, *passes, head, body);
            }
            Statement::Set(name, Setting::Add(sign), value) => {
                let before = self.read(self.held(name.slot), Reader::Sum);
                (name, one(Term::sum([before, self.signed(*sign, value)])))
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
        let is_number = pool.steps.is_empty()
            && matches!(&pool.members, Members::Group(members) if matches!(members[..], [Term::Known(_)]));
        let held = if is_number { pool } else { self.name(pool) };
        self.held.insert(name.slot, held);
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
        let [state, ending] = [self.fresh_name(), self.fresh_name()];
        let slots: Vec<Slot> = whole.names().into_iter().map(|name| name.slot).collect();
        let counters: Vec<Slot> =
            slots.iter().copied().filter(|&slot| self.is_counter(slot, whole, index)).collect();
        let left = Term::Read { name: state, reading: 0 };

        let first = if passes == Passes::Repeat { self.term(head) } else { Term::number(0) };
        let start = self.state_values(index, first);
        let outer = self.held.clone();
        self.stand_in(&slots, index, state);
        self.held.extend(counters.iter().map(|&slot| (slot, one(Term::number(0)))));
        let (test, next) = match passes {
            Passes::While => (self.term(head), Term::number(0)),
            Passes::Repeat => (passes_left(&left, head.span), Term::sum([left, Term::number(-1)])),
        };
        let pass = self.scope(&mut |lowering| {
            body.iter().for_each(|statement| lowering.statement(statement));
            lowering.state_values(index, next.clone())
        });
        self.held = outer;
        self.stand_in(&slots, index, ending);

        let carried = (1..).zip(&self.carried[index]);
        let counters = carried
            .filter(|(_, (slot, _))| counters.contains(slot))
            .map(|(index, _)| index)
            .collect();
        let (is_repeat, span) = (passes == Passes::Repeat, head.span);
        self.open(
            ending,
            Origin::Loop(Loop { state, start, test, pass, counters, is_repeat, span }),
        );
    }

    /// Whether the loop only adds to the slot, and only its total is read afterwards.
    fn is_counter(&self, slot: Slot, whole: &Statement<Node>, index: usize) -> bool {
        whole
            .settings()
            .iter()
            .all(|(name, setting)| name.slot != slot || matches!(setting, Setting::Add(_)))
            && !whole.parts().into_iter().any(|part| part.reads(slot))
            && self.carried[index]
                .iter()
                .all(|(read, reading)| *read != slot || *reading == Reading::TOTAL)
    }

    /// From here on, `slots` are read from the values of `state`.
    fn stand_in(&mut self, slots: &[Slot], loop_index: usize, state: Name) {
        for &slot in slots {
            let name = self.fresh_name();
            self.stand_ins.insert(name, StandIn { loop_index, slot, state });
            self.held.insert(slot, Pool::named(name));
        }
    }

    /// `first`, and then what the slots now hold of all that a loop carries.
    fn state_values(&mut self, index: usize, first: Term) -> Term {
        let mut values = vec![first];
        // Reading one may add another to the list.
        while let Some((slot, reading)) = self.carried[index].get(values.len() - 1).cloned() {
            let mut pool = self.held(slot);
            pool.steps.extend(reading.steps);
            values.push(self.read(pool, reading.reader));
        }
        Term::Values(values)
    }

    /// A loop whose state is the running total, or whether the goal is met, and a counter of rolls.
    pub fn until(&mut self, until: &Until, span: Span) -> Term {
        let (amounts, body) = (self.amounts(&until.amounts), self.term(&until.body));
        let counted = |recipe: &Recipe, amounts: &[Term], value: Term| {
            let (recipe, amounts) = (recipe.clone(), amounts.to_vec());
            let (pool, reader) =
                closed(Open { base: Base::Pool(one(value)), recipe, amounts, span });
            pooled(pool, reader).folded()
        };
        if let Some(trap) = self.trap.filter(|trap| trap.span == span) {
            let mut branches = [trap.refusal(), Term::number(1)];
            branches.rotate_left(usize::from(!trap.springs_if));
            let [then, otherwise] = branches;
            return Term::If(Box::new([counted(&trap.counted, &[], body), then, otherwise]));
        }
        let [state, ending] = [self.fresh_name(), self.fresh_name()];
        let so_far = Term::Read { name: state, reading: 0 };
        let (is_met, next) = match until.is_running {
            true => (counted(&until.goal, &amounts, so_far.clone()), Term::sum([so_far, body])),
            false => (so_far, counted(&until.goal, &amounts, body)),
        };
        let start = Term::Values(vec![Term::number(0), Term::number(0)]);
        let (test, pass) =
            (Term::Unary(Unary::Not, Box::new(is_met)), Term::Values(vec![next, Term::number(1)]));
        let looping = Loop { state, start, test, pass, counters: vec![1], is_repeat: false, span };
        self.open(ending, Origin::Loop(looping));
        Term::Read { name: ending, reading: 1 }
    }
}

fn passes_left(left: &Term, span: Span) -> Term {
    let operands = Box::new([left.clone(), Term::number(0)]);
    let is_negative = Term::Binary(Operator::Compare(Comparison::Below), operands, Span::default());
    Term::If(Box::new([is_negative, Term::Refused(Cause::CountCanBeNegative, span), left.clone()]))
}

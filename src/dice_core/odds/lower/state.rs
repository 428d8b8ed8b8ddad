//! What is known while a program is being lowered: its variables, and what its loops' states hold.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::dice_core::interval::Interval;
use crate::dice_core::odds::term::{
    Definition, Let, Members, Name, Open, Pool, Term, index_of, pooled,
};
use crate::dice_core::problem::{Cause, Span};
use crate::dice_core::program::{Node, Until};
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::Recipe;
use crate::dice_core::rules::Step;
use crate::dice_core::statement::{Slot, Statement};

/// `p = p dl1` in a loop would need ever more values, each with more drops than the last. Past this
/// many values, or this many steps in one, the state holds the dice instead.
const MOST_CARRIED: usize = 256;
const MOST_CARRIED_STEPS: usize = 8;

/// Replaces the `until` at `span` by a check of one roll of its body. The whole roll is then refused just if
/// that can be counted by `recipe`, or just if it can fail to be.
pub struct BodyCheck {
    pub span: Span,
    pub recipe: Recipe,
    pub refuses_if_counted: bool,
}

impl BodyCheck {
    pub fn refusal(&self) -> Term {
        Term::Refused(Cause::RollOrTotal, self.span)
    }
}

/// The lowering of variables and loops. It is passed in, so that a program for plain dice has no code for it.
pub struct Variables {
    pub statement: fn(&mut Lowering<'_>, &Statement<Node>),
    pub until: fn(&mut Lowering<'_>, &Until, Span) -> Term,
    pub reroll_end: fn(&mut Lowering<'_>, Open) -> Open,
    /// Puts a variable around its body.
    pub close: fn(Let) -> Term,
}

impl Default for &Variables {
    /// Only notes that they were needed.
    fn default() -> Self {
        &Variables {
            statement: |lowering, _| lowering.lacks_variables = true,
            until: |lowering, _, _| {
                lowering.lacks_variables = true;
                Term::Known(Interval::ALL)
            },
            reroll_end: |lowering, open| {
                lowering.lacks_variables = true;
                open
            },
            close: |variable| Term::Let(Arc::new(variable)),
        }
    }
}

#[derive(Clone, Default)]
pub struct Lowering<'a> {
    pub variables: &'static Variables,
    /// Whether the term is void, since the program needs the lowering of variables and that was not passed in.
    pub lacks_variables: bool,
    pub check: Option<&'a BodyCheck>,
    /// Whether each loop stays a loop. Only tests ask for that.
    pub is_plain: bool,
    /// How many more passes of `repeat` may be unrolled.
    pub spare_passes: i64,
    /// The slots whose sorted dice a loop's state holds, each with the index of its loop.
    pub hands: Vec<(usize, Slot)>,
    /// The pool that each of the program's variables now stands for. A number is a pool of one.
    pub held: FxHashMap<Slot, Pool>,
    /// The variables whose scope has not ended, innermost last. Their bodies are yet to come.
    pub open: Vec<Let>,
    /// For each loop in order, the values of its state after the first, which counts passes. They are
    /// added as they are read, so a state holds nothing that is not.
    pub carried: Vec<Vec<(Slot, Carried)>>,
    pub loops_met: usize,
    /// The placeholders for slots that a loop changes. A read of one becomes a read of the loop's state.
    pub carried_pools: FxHashMap<Name, CarriedPool>,
    pub names_given: usize,
}

/// What one value of a loop's state holds of a slot.
#[derive(Clone, PartialEq)]
pub enum Carried {
    /// What the reader makes of it after these keeps and clamps.
    Value(Vec<Step>, Reader),
    Hand,
}

#[derive(Clone, Copy)]
pub struct CarriedPool {
    pub loop_index: usize,
    pub slot: Slot,
    /// The variable whose values are the state.
    pub state: Name,
}

impl Lowering<'_> {
    pub fn carried_count(&self) -> usize {
        self.carried.iter().map(Vec::len).sum()
    }

    pub fn fresh_name(&mut self) -> Name {
        self.names_given += 1;
        Name(self.names_given)
    }

    /// The term that `lower` gives, inside the variables that it defines.
    pub fn scope(&mut self, lower: &mut dyn FnMut(&mut Self) -> Term) -> Term {
        let outer = self.open.len();
        let body = lower(self).folded();
        if self.open.len() == outer {
            return body;
        }
        self.open
            .split_off(outer)
            .into_iter()
            .rfold(body, |body, variable| (self.variables.close)(Let { body, ..variable }))
    }

    /// Defines a variable for the rest of the scope.
    pub fn define(&mut self, definition: Definition) -> Name {
        let name = self.fresh_name();
        self.open.push(Let { name, definition, body: Term::number(0) });
        name
    }

    /// A term that can be read many times for one roll of `value`.
    pub fn rolled_once(&mut self, value: Term) -> Term {
        match value {
            Term::Known(_) | Term::Read { .. } => value,
            _ => Term::Read { name: self.define(Definition::Value(value)), index: 0 },
        }
    }

    /// A pool that can be read many times for one roll of `pool`.
    pub fn pool_rolled_once(&mut self, mut pool: Pool) -> Pool {
        match &mut pool.members {
            // Members that depend on variables are numbers to the evaluator, and not dice to the fold.
            Members::Group(members)
                if members.len() == 1 || members.iter().any(|it| it.reads_any(&|_| true)) =>
            {
                members.iter_mut().for_each(|member| *member = self.rolled_once(member.take()));
                pool
            }
            _ => Pool::of(Members::Named(self.define(Definition::Pool(pool)))),
        }
    }

    pub fn held(&self, slot: Slot) -> Pool {
        self.held.get(&slot).cloned().unwrap_or(Pool::of_one(Term::number(0)))
    }

    /// What `reader` makes of a pool. Of a slot that a loop changes, that is a value of its state.
    pub fn read(&mut self, pool: Pool, reader: Reader) -> Term {
        let has_room =
            self.carried_count() < MOST_CARRIED && pool.steps.len() <= MOST_CARRIED_STEPS;
        match pool.name().and_then(|name| self.carried_pools.get(&name)) {
            Some(&carried) if has_room => self.carry(carried, Carried::Value(pool.steps, reader)),
            _ => pooled(pool, reader).folded(),
        }
    }

    pub fn carry(&mut self, pool: CarriedPool, value: Carried) -> Term {
        let index = 1 + index_of((pool.slot, value), &mut self.carried[pool.loop_index]);
        Term::Read { name: pool.state, index }
    }
}

//! The state of a running program.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::builtins::{Builtin, Settings};
use super::cut::Cut;
use super::limits;
use super::memo::Memo;
use super::problem::{Cause, Done};
use super::run::{Note, Output};
use super::tree::{Function, Kind, Name, Program, Slot};
use super::value::Value;
use super::variables::Variables;
use crate::dice_core::odds::Budget;
use crate::dice_core::problem::Span;

/// What it costs to visit one node of the tree.
pub const NODE_STEPS: u64 = 12;

/// The budget's room is charged for outputs, and for whatever is half worked out. Variables count their own.
pub struct Machine<'p> {
    pub budget: Budget,
    pub settings: Settings,
    /// The program's length, in tokens.
    pub size: u64,
    /// By name. A program's own comes before a built-in one.
    pub functions: Vec<Option<&'p Function>>,
    pub builtins: Vec<Option<(Builtin, &'static [Kind])>>,
    /// The outer variables that each function may read. This and `memo` hold until a function or a
    /// setting changes.
    pub outside_reads: FxHashMap<Name, Rc<[Slot]>>,
    pub memo: Memo,
    /// How many calls are running, and the most that have been, or were tried, since the innermost began.
    pub depth: i64,
    pub deepest: i64,
    /// A cut that a number or a sequence was made from. Those carry none, and steer the program,
    /// so any roll of what follows may depend on it.
    pub loose_cut: Option<Cut>,
    pub outputs: Vec<Output>,
    pub tell: &'p mut dyn FnMut(&mut Output),
    pub notes: Vec<Note>,
    /// Whether any die has had weights that rounding would shorten, and whether they are rounded.
    pub has_long_weights: bool,
    pub rounds_weights: bool,
    /// The innermost part of the program that a cause has passed through.
    pub place: Option<Span>,
    pub variables: Variables,
    nesting: usize,
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program, budget: Budget, tell: &'p mut dyn FnMut(&mut Output)) -> Self {
        Self {
            budget,
            settings: Settings::DEFAULT,
            size: program.tokens as u64,
            functions: vec![None; program.names.len()],
            builtins: program.names.iter().map(|name| Builtin::named(name)).collect(),
            outside_reads: FxHashMap::default(),
            memo: Memo::default(),
            depth: 0,
            deepest: 0,
            loose_cut: None,
            outputs: Vec::new(),
            tell,
            notes: Vec::new(),
            has_long_weights: false,
            rounds_weights: false,
            place: None,
            variables: Variables::new(program.slots),
            nesting: 0,
        }
    }

    pub fn assign(&mut self, slot: Slot, value: Value) -> Done<()> {
        self.variables.set(slot, value, self.depth);
        Ok(self.budget.could_keep(1, self.variables.bytes())?)
    }

    /// Does `work` one call deeper.
    pub fn in_call<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.variables.mark();
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        self.variables.uncover(mark);
        result
    }

    /// Gives back the room of whatever `work` makes. What is to stay must be charged afterwards.
    pub fn passing<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.budget.mark();
        let result = work(self);
        self.budget.release(mark);
        result
    }

    /// Does the `work` of one node, which stands at `span`.
    pub fn visit<T>(&mut self, span: Span, work: impl FnOnce(&mut Self) -> Done<T>) -> Done<T> {
        self.nesting += 1;
        let result = match self.budget.steps(1, NODE_STEPS) {
            _ if self.nesting > limits::NESTING => Err(Cause::TooDeep),
            Ok(()) => work(self),
            Err(halt) => Err(halt.into()),
        };
        self.nesting -= 1;
        result.inspect_err(|_| _ = self.place.get_or_insert(span))
    }

    /// Counts the node in hand as two levels, for `work` that takes twice the stack of most.
    pub fn heavy<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.nesting += 1;
        let result = work(self);
        self.nesting -= 1;
        result
    }

    pub fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Notes that a number or a sequence has been made from dice with this cut.
    pub fn loosen(&mut self, cut: Option<Cut>) {
        self.loose_cut = Cut::any([self.loose_cut, cut.map(Cut::unknown)]);
    }

    /// A value that was made from dice with this cut.
    pub fn made_from(&mut self, cut: Option<Cut>, value: Value) -> Value {
        if !matches!(value, Value::Dice(_)) {
            self.loosen(cut);
        }
        value.with_cut(cut)
    }

    /// A value that has just been worked out, as it is to be kept.
    #[inline(never)]
    pub fn settled(&mut self, value: Value) -> Done<Value> {
        match &value {
            Value::Dice(dice) if dice.has_long_weights() => {
                self.has_long_weights = true;
                if self.rounds_weights {
                    dice.rounded(&mut self.budget).map(Value::from)
                } else {
                    Ok(value)
                }
            }
            _ => Ok(value),
        }
    }

    pub fn forget_calls(&mut self) {
        (self.outside_reads, self.memo) = Default::default();
    }
}

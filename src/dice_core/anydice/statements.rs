//! Executes statements.

use super::cut::Cut;
use super::dice::die_of;
use super::limits;
use super::machine::{Machine, NODE_STEPS};
use super::problem::{Cause, Done};
use super::run::{Output, Run};
use super::tree::{Expr, Piece, Slot, Statement, StatementKind};
use super::value::Value;
use crate::dice_core::odds::{Totals, Weights};

impl<'p> Machine<'p> {
    pub fn run(&mut self, statements: &'p [Statement]) -> Run {
        let cause = self.block(statements).err();
        Run {
            outputs: std::mem::take(&mut self.outputs),
            notes: std::mem::take(&mut self.notes),
            problem: cause.map(|cause| cause.at(self.place.unwrap_or_default())),
        }
    }

    /// It gives the value of any `result`, which ends it.
    pub fn block(&mut self, statements: &'p [Statement]) -> Done<Option<Value>> {
        for Statement { kind, span } in statements {
            if let Some(result) = self.visit(*span, |machine| machine.execute(kind))? {
                return Ok(Some(result));
            }
        }
        Ok(None)
    }

    fn execute(&mut self, kind: &'p StatementKind) -> Done<Option<Value>> {
        match kind {
            StatementKind::Assign(slot, value) => self.assignment(*slot, value).map(|()| None),
            StatementKind::Result(value) => self.value(value).map(Some),
            StatementKind::If(branches, otherwise) => {
                self.branch(branches).and_then(|block| self.block(block.unwrap_or(otherwise)))
            }
            StatementKind::Loop(slot, members, block) => self.looping(*slot, members, block),
            _ => self.outside_functions(kind).map(|()| None),
        }
    }

    fn assignment(&mut self, slot: Slot, value: &'p Expr) -> Done<()> {
        let value = self.passing(|machine| machine.value(value))?;
        self.assign(slot, value)
    }

    /// The block of the first condition that holds.
    fn branch(&mut self, branches: &'p [(Expr, Vec<Statement>)]) -> Done<Option<&'p [Statement]>> {
        for (condition, block) in branches {
            if self.passing(|machine| machine.number(condition))? != 0 {
                return Ok(Some(block));
            }
        }
        Ok(None)
    }

    /// Carries out what no function may hold.
    #[inline(never)]
    fn outside_functions(&mut self, kind: &'p StatementKind) -> Done<()> {
        match kind {
            StatementKind::Assign(..)
            | StatementKind::Result(_)
            | StatementKind::If(..)
            | StatementKind::Loop(..) => {}
            StatementKind::Output(value, label) => self.output(value, label.as_deref())?,
            StatementKind::Define(name, function) => {
                self.change(|machine| machine.functions[*name] = Some(function))?
            }
            StatementKind::LowestFirst(is_so) => {
                self.change(|machine| machine.settings.is_lowest_first = *is_so)?
            }
            StatementKind::ExplodeDepth(depth) => {
                let depth = self.depth_setting(depth)?;
                self.change(|machine| machine.settings.explode_depth = depth)?;
            }
            // A remembered call knows how deep it could go, so this forgets none.
            StatementKind::FunctionDepth(depth) => {
                self.settings.function_depth = self.depth_setting(depth)?
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn looping(
        &mut self,
        slot: Slot,
        over: &'p Expr,
        block: &'p [Statement],
    ) -> Done<Option<Value>> {
        let Value::Sequence(members) = self.value(over)? else {
            return self.visit(over.span, |_| Err(Cause::NeedsSequence));
        };
        self.budget.steps(members.len() as u64, NODE_STEPS)?;
        for &member in members.iter() {
            self.assign(slot, Value::Number(member))?;
            if let Some(result) = self.block(block)? {
                return Ok(Some(result));
            }
        }
        Ok(None)
    }

    /// Makes a change that any call's result may depend on.
    fn change(&mut self, change: impl FnOnce(&mut Self)) -> Done<()> {
        change(self);
        self.forget_calls();
        Ok(self.budget.steps(10, NODE_STEPS)?)
    }

    fn depth_setting(&mut self, depth: &'p Expr) -> Done<i64> {
        match self.value(depth)? {
            Value::Number(depth @ 1..) => Ok(depth),
            _ => self.visit(depth.span, |_| Err(Cause::BadSetting)),
        }
    }

    fn output(&mut self, value: &'p Expr, label: Option<&[Piece]>) -> Done<()> {
        if self.outputs.len() == limits::OUTPUTS {
            return Err(Cause::TooManyOutputs);
        }
        let loose_before = self.loose_cut;
        let (distribution, cut) = self.passing(|machine| -> Done<_> {
            Ok(match machine.value(value)? {
                Value::Sequence(faces) => (die_of(&faces, &mut machine.budget)?.into(), None),
                value => (value.totals(&mut machine.budget)?, value.cut()),
            })
        })?;
        // An output assigns nothing, so no later one depends on what it has read.
        let cut = Cut::any([cut, std::mem::replace(&mut self.loose_cut, loose_before)]);
        let piece = |piece: &Piece| match piece {
            Piece::Text(text) => Ok(text.clone()),
            Piece::Variable(slot, span) => self.visit(*span, |machine| {
                machine.variables.get(*slot).map(Value::printed).ok_or(Cause::UnknownVariable)
            }),
        };
        let label = match label {
            Some(pieces) => pieces.iter().map(piece).collect::<Done<String>>()?,
            None => format!("output {}", self.outputs.len() + 1),
        };
        self.budget.room(1, label.len() as u64)?;
        let has_faces = distribution.listed.count() > 0;
        let totals =
            has_faces.then(|| Totals::charged(&distribution, &mut self.budget)).transpose()?;
        let is_rounded = self.rounds_weights && self.has_long_weights;
        let totals = totals
            .map(|totals| if is_rounded { totals.in_weights(Weights::Scaled) } else { totals });
        let mut output = Output { label, span: value.span, totals, cut };
        (self.tell)(&mut output);
        self.outputs.push(output);
        Ok(())
    }
}

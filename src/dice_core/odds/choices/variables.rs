//! How much of each variable a state must hold. Most are one number, and few need their dice.

use rustc_hash::FxHashMap;

use crate::dice_core::problem::Span;
use crate::dice_core::program::{Node, Op, Source};
use crate::dice_core::recipe::Recipe;
use crate::dice_core::statement::{Setting, Slot, Statement};

#[derive(Clone, PartialEq)]
pub enum Form {
    Number,
    /// The value of each of these recipes, with a place where it is typed.
    Reads(Vec<(Recipe, Span)>),
    Hand,
}

#[derive(Clone, Default, PartialEq)]
struct Usage {
    may_be_a_pool: bool,
    is_changed: bool,
    needs_dice: bool,
    reads: Vec<(Recipe, Span)>,
}

#[derive(Default)]
pub struct Variables(FxHashMap<Slot, Usage>);

impl Variables {
    /// What one variable needs can depend on another that is set from it, so this goes over them until nothing changes.
    pub fn of(totals: &[&Node]) -> Self {
        let mut variables = Self::default();
        loop {
            let before = variables.0.clone();
            totals.iter().for_each(|total| variables.visit(total, false));
            if variables.0 == before {
                return variables;
            }
        }
    }

    pub fn form(&self, slot: Slot) -> Form {
        let is_summed =
            |usage: &&Usage| !usage.needs_dice && usage.reads.iter().all(|it| it.0.is_plain());
        match self.0.get(&slot).filter(|usage| usage.may_be_a_pool && !is_summed(usage)) {
            None => Form::Number,
            Some(usage) if usage.needs_dice || usage.is_changed => Form::Hand,
            Some(usage) => Form::Reads(usage.reads.clone()),
        }
    }

    /// A pool that `gives_dice` hands its members to a variable or to another pool.
    fn visit(&mut self, node: &Node, gives_dice: bool) {
        match &node.op {
            Op::Let(statements, body) => {
                statements.iter().for_each(|statement| self.statement(statement));
                return self.visit(body, gives_dice);
            }
            Op::Beats(sides) => return sides.iter().for_each(|side| self.visit(side, true)),
            Op::Pool(pool) => match &pool.source {
                Source::Named { slot, .. } => {
                    let usage = self.0.entry(*slot).or_default();
                    usage.needs_dice |= gives_dice && node.summed_pool().is_some()
                        || pool.recipe.fill(&[], None).is_err();
                    if usage.reads.iter().all(|(recipe, _)| *recipe != pool.recipe) {
                        usage.reads.push((pool.recipe.clone(), node.span));
                    }
                }
                Source::Mixed(terms) => {
                    terms.iter().for_each(|term| self.visit(term, true));
                    return pool.amounts.iter().for_each(|amount| self.visit(amount, false));
                }
                _ => {}
            },
            _ => {}
        }
        node.parts().into_iter().for_each(|part| self.visit(part, false));
    }

    fn statement(&mut self, statement: &Statement<Node>) {
        match statement {
            Statement::Loop(_, head, body) => {
                self.visit(head, false);
                body.iter().for_each(|statement| self.statement(statement));
            }
            Statement::Set(name, setting, value) => {
                let pool = value.summed_pool().filter(|_| !matches!(setting, Setting::Add(_)));
                let is_pool = pool.is_some_and(|pool| match pool.source {
                    Source::Named { slot, .. } => {
                        !pool.recipe.is_plain()
                            || self.0.get(&slot).is_some_and(|it| it.may_be_a_pool)
                    }
                    _ => true,
                });
                let usage = self.0.entry(name.slot).or_default();
                usage.may_be_a_pool |= is_pool;
                usage.is_changed |= *setting != Setting::Give;
                self.visit(value, pool.is_some() && self.form(name.slot) != Form::Number);
            }
        }
    }
}

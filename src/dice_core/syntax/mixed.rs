//! Pools that are made of other pools: `{4d6+3d8}`, and `3d6 beats 2d6`.

use super::parser::{Parse, Parser};
use super::words::{Soft, Word};
use crate::dice_core::problem::{Cause, Problem};
use crate::dice_core::rules::Sign;
use crate::dice_core::tree::{Expr, Kind, Source};

impl Parser<'_> {
    /// What braces pool: the dice of a sum of dice, and otherwise the totals of their members.
    pub fn braced(&self, members: Vec<Expr>) -> Source {
        let terms = match &members[..] {
            [only] => added_terms(only),
            _ => Vec::new(),
        };
        if terms.is_empty() || !terms.iter().all(|term| self.is_dice(term)) {
            return Source::Group(members);
        }
        Source::Mixed(terms.into_iter().cloned().collect())
    }

    /// An operand, or two pools with `beats` between them.
    pub fn contest(&mut self) -> Parse<Expr> {
        let left = self.operand()?;
        if !self.take_word(Word::Soft(Soft::Beats)) {
            return Ok(left);
        }
        let word = self.previous().span;
        let right = self.operand()?;
        for side in [&left, &right] {
            match side.pool().filter(|pool| pool.is_summed() && self.names.has_members(pool)) {
                Some(pool) => self.names.open(pool, word),
                None => {
                    let fixes = self.unbracketed(side).into_iter().chain([self.fix(word, ">")]);
                    return Err(Problem::new(Cause::NeedsPools, word).offering(fixes));
                }
            }
        }
        let span = left.span.to(right.span);
        Ok(Expr::new(Kind::Beats(Box::new(left), Box::new(right)), span))
    }

    pub fn is_dice(&self, term: &Expr) -> bool {
        term.pool().is_some_and(|pool| match pool.source {
            Source::Dice(_) | Source::Mixed(_) => pool.is_summed(),
            Source::Call(ref call) => pool.is_summed() && self.is_dice(call.returned()),
            Source::Name(_) => {
                pool.is_summed() && self.names.has_members(pool) && !self.names.is_one_total(pool)
            }
            _ => false,
        })
    }
}

/// The terms that `+` joins. There are none if any is subtracted.
pub fn added_terms(expr: &Expr) -> Vec<&Expr> {
    let Kind::Sum(terms) = &expr.kind else { return vec![expr] };
    let added = terms.iter().map(|(sign, term)| (*sign == Sign::Plus).then_some(term));
    added.collect::<Option<_>>().unwrap_or_default()
}

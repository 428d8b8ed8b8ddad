//! `adv`, `dis`, `lucky` and `elven`: finding the dice that each word belongs to.

use super::effect::Effect;
use super::parser::{Parse, Parser};
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::rules::{End, Unary};
use crate::dice_core::tree::{Expr, Kind, Source};

impl Parser<'_> {
    /// Gives each advantage word of a roll to its dice.
    pub fn place_words(&mut self, roll: &mut Expr) -> Parse<()> {
        for word in std::mem::take(&mut self.words) {
            let is_d20_test = |expr: &Expr| expr.pool().is_some_and(|pool| pool.is_d20_test());
            if let Some(dice) = word.nearest(roll, is_d20_test).and_then(Expr::d20_test_mut) {
                word.effect.apply(dice);
                continue;
            }
            let stray = |cause| Problem::new(cause, word.span);
            let Effect::Edge(end) = word.effect else { return Err(stray(Cause::NeedsD20)) };
            let term = word.nearest(roll, is_dice_or_bracket);
            self.roll_twice(term.ok_or_else(|| stray(Cause::NothingToRollTwice))?, end, word.span)?;
        }
        Ok(())
    }

    fn roll_twice(&self, term: &mut Expr, end: End, word: Span) -> Parse<()> {
        if let Some(dice) =
            term.pool().filter(|pool| pool.sums_d20s(2)).and_then(|pool| pool.dice())
        {
            return Err(self.one_die_or_two(term.span, dice.count.span, word));
        }
        // The better of two totals is one value, so a name for it has no dice to keep or count.
        if let Some(modifier) = self.names.opening_of(term.span) {
            return Err(Problem::new(Cause::NotAPool, modifier));
        }
        match &mut term.kind {
            Kind::Twice(edge, _) => edge.add(end),
            _ => term.wrap(|inner| Kind::Twice(end.into(), inner)),
        }
        Ok(())
    }
}

fn is_dice_or_bracket(expr: &Expr) -> bool {
    let is_term = match &expr.kind {
        Kind::Pool(pool) => {
            !matches!(pool.source, Source::Name(_) | Source::Tested(_) | Source::Until { .. })
        }
        Kind::Bracket(_)
        | Kind::Call(_)
        | Kind::Twice(..)
        | Kind::Beats(..)
        | Kind::Extreme(..)
        | Kind::Unary(Unary::Abs, _) => true,
        _ => false,
    };
    is_term && expr.has_dice()
}

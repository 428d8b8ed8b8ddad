//! A parsed `adv`, `dis`, `lucky` or `elven` that is not yet attached to its dice.

use super::lexer::Lexeme;
use super::words::Word;
use crate::dice_core::problem::Span;
use crate::dice_core::rules::End;
use crate::dice_core::tree::{Dice, Expr, Kind};

#[derive(Clone, Copy)]
pub enum Effect {
    Edge(End),
    Lucky,
    Elven,
}

impl Effect {
    pub fn of(lexeme: &Lexeme) -> Option<Self> {
        match lexeme {
            Lexeme::Word(Word::Edge(end)) => Some(Self::Edge(*end)),
            Lexeme::Word(Word::Lucky) => Some(Self::Lucky),
            Lexeme::Word(Word::Elven) => Some(Self::Elven),
            _ => None,
        }
    }

    pub fn apply(self, dice: &mut Dice) {
        match self {
            Self::Edge(end) => dice.edge.add(end),
            Self::Lucky => dice.lucky = true,
            Self::Elven => dice.elven = true,
        }
    }
}

#[derive(Clone)]
pub struct TypedWord {
    pub effect: Effect,
    pub span: Span,
    /// The offset where the word's scope starts. It applies to no dice before that.
    pub scope_start: usize,
}

impl TypedWord {
    /// The last expression before the word, and in its scope, that `is_wanted`.
    pub fn nearest<'e>(
        &self,
        expr: &'e mut Expr,
        is_wanted: fn(&Expr) -> bool,
    ) -> Option<&'e mut Expr> {
        let is_covered = (self.scope_start..self.span.start).contains(&expr.span.start);
        if is_covered && is_wanted(expr) {
            return Some(expr);
        }
        if matches!(expr.kind, Kind::Call(_)) {
            // A call's body counts as written in its place, and not where its spans are.
            let anywhere = Self { span: Span::at(usize::MAX), scope_start: 0, ..*self };
            let mut parts = expr.parts_mut();
            let in_body =
                parts.pop().filter(|_| is_covered).and_then(|it| anywhere.nearest(it, is_wanted));
            return in_body
                .or_else(|| parts.into_iter().rev().find_map(|it| self.nearest(it, is_wanted)));
        }
        expr.parts_mut().into_iter().rev().find_map(|part| self.nearest(part, is_wanted))
    }
}

//! One roll of a line, as it was typed.

use super::expr::Expr;
use crate::dice_core::problem::Span;
use crate::dice_core::rules::{Band, Edge, End, Mode, Role};
use crate::dice_core::statement::Shared;

/// One result of a line, with every statement that it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub expr: Expr,
    /// Advantage on the roll as a whole: a word after a bracketed test, or the place where the modes
    /// act if they have no other.
    pub whole: Edge,
    pub bands: Vec<Band>,
    /// The stretch of the line that was typed for this roll.
    pub text: String,
    pub label: Option<String>,
    /// How many times it is made.
    pub times: usize,
    /// For each statement that the roll starts with, whether it is rolled once for several results.
    pub sharing: Vec<Option<Shared>>,
    pub role: Role,
    /// The end that `aim` names, with its place.
    pub aim: Option<(End, Span)>,
}

impl Roll {
    pub fn shares_dice(&self) -> bool {
        self.sharing.iter().any(Option::is_some)
    }

    /// The roll as it would be typed for `mode`, so that it can be read back.
    pub fn in_mode(&self, selected: Mode, mode: Mode) -> Self {
        let mut roll = Self { whole: self.whole.in_mode(selected, mode), ..self.clone() };
        let mut unvisited = vec![&mut roll.expr];
        while let Some(expr) = unvisited.pop() {
            expr.edge_mut().into_iter().for_each(|edge| *edge = edge.in_mode(selected, mode));
            unvisited.extend(expr.parts_mut());
        }
        roll
    }
}

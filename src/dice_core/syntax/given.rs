//! A result's condition: `a given a+b=8`, or the bare `2d6 given >7`, which tests the result itself.

use super::effect::Effect;
use super::lexer::Lexeme;
use super::parser::{Parse, Parser};
use super::words::{Soft, Word};
use crate::dice_core::problem::Span;
use crate::dice_core::tree::{Expr, Given, Kind, Pool, Source};

pub const GIVEN: Word = Word::Soft(Soft::Given);

impl Parser<'_> {
    /// `value` with its condition, if one comes next.
    pub fn conditioned(&mut self, value: Expr) -> Parse<Expr> {
        if value.given().is_some() || !self.take_word(GIVEN) {
            return Ok(value);
        }
        let (start, place) = (value.span, Span::at(self.peek().span.start));
        let (result, test) = if self.sees_bare_test() {
            let name = self.names.declare("", place, &value);
            self.names.close(&name);
            (Some(name.slot), self.tested(Expr::of_pool(Pool::of(Source::Name(name)), place))?)
        } else {
            (None, self.expression()?)
        };
        let given = Given { value, result, test };
        self.check_bare_condition(&given)?;
        Ok(Expr::new(Kind::Given(Box::new(given)), self.since(start)))
    }

    /// Whether the rest of the result is a sign and a sum, or a condition that starts with no name or bracket.
    fn sees_bare_test(&self) -> bool {
        if self.sees_sign() || self.sees_not_equal() {
            return true;
        }
        let first = &self.ahead(usize::from(self.sees_word(0, Word::Not))).lexeme;
        let may_be_bare = match first {
            Lexeme::Number(_)
            | Lexeme::Symbol('-' | '{')
            | Lexeme::Word(Word::Soft(Soft::Class(_))) => true,
            _ => first.is_sign() || self.sees_list_of_numbers(),
        };
        may_be_bare && {
            let mut trial = self.clone();
            let ends = |next: &Lexeme| {
                Effect::of(next).is_some()
                    || matches!(
                        next,
                        Lexeme::Symbol(',') | Lexeme::Word(Word::Bands | Word::Or | Word::And)
                    )
            };
            trial.condition(&Default::default()).is_ok()
                && (trial.at_end() || ends(&trial.peek().lexeme))
        }
    }
}

//! A result's condition: `a given a+b=8`, or the bare `2d6 given >7`, which tests the result itself.

use super::lexer::Lexeme;
use super::parser::{Parse, Parser};
use super::sharing::{Draft, needed};
use super::words::{Soft, Word};
use crate::dice_core::problem::{Cause, Fix, Meaning, Problem, Span};
use crate::dice_core::rules::Operator;
use crate::dice_core::statement::Statement;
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
            (Some(name.slot), self.meeting(Expr::of_pool(Pool::of(Source::Name(name)), place))?)
        } else {
            (None, self.expression()?)
        };
        Ok(Expr::new(Kind::Given(Box::new(Given { value, result, test })), self.since(start)))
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
            trial.condition(&Default::default()).is_ok()
                && (trial.at_end() || trial.sees(0, ',') || trial.sees_word(0, Word::Bands))
        }
    }

    /// Asks about a condition that shares no dice with its result, and so could change nothing.
    pub fn ask_about_condition(&self, opening: &[Statement<Expr>], draft: &Draft) -> Parse<()> {
        let Some(Given { value, result: None, test }) = draft.body.given() else { return Ok(()) };
        let statements = [opening, &draft.own].concat();
        let [by_value, by_test] = [value, test].map(|it| needed(&statements, it.slots(), &[]));
        let is_shared = |(index, statement): (usize, &Statement<Expr>)| {
            by_value[index] && by_test[index] && statement.parts().into_iter().any(Expr::has_dice)
        };
        if statements.iter().enumerate().any(is_shared) {
            return Ok(());
        }
        let given = self
            .tokens
            .iter()
            .rfind(|it| it.lexeme == Lexeme::Word(GIVEN) && it.span.end <= test.span.start);
        let apart = given.map(|given| {
            let before = self.text[..given.span.start].trim_end().len();
            self.fix(Span { start: before, ..given.span }, ",").meaning(Meaning::TwoResults)
        });
        let fix = self.with_same_dice(value, test).or(apart);
        // `a given 1` may be on its way to `a given 1<a`.
        let ends_early = test.span.end == self.peek().span.start && !test.has_dice();
        Err(Problem::new(Cause::UnrelatedCondition, test.span)
            .offering(fix)
            .ending_early(ends_early))
    }

    /// The text with dice that `test` repeats from `value` made the same dice.
    fn with_same_dice(&self, value: &Expr, test: &Expr) -> Option<Fix> {
        let is_value = |it: &Expr| it.without_brackets() == value.without_brackets();
        if let Kind::Binary(Operator::Compare(_), left, _) = &test.kind
            && is_value(left)
        {
            let sign = self.typed(Span { start: left.span.end, ..test.span }).trim_start();
            return Some(self.fix(test.span, sign).meaning(Meaning::SameDice));
        }
        let [ours, theirs] = [value, test].map(terms_of_dice);
        let is_same = |a: &Expr, b: &Expr| a == b && self.typed(a.span) == self.typed(b.span);
        let dice = ours.iter().find(|it| theirs.iter().any(|other| is_same(it, other)))?;
        let name = ["r", "v", "n"].into_iter().find(|name| {
            self.tokens.iter().all(|it| it.lexeme != Lexeme::Letters((*name).to_owned()))
        })?;
        let places = [dice].into_iter().chain(theirs.iter().filter(|it| is_same(it, dice)));
        let named =
            places.rev().fold(self.text.to_owned(), |text, it| it.span.replaced(&text, name));
        let statement = format!("{name}={}; ", self.typed(dice.span));
        Some(
            Fix::replacing(&named, Span::at(value.span.start), &statement)
                .meaning(Meaning::SameDice),
        )
    }
}

/// The terms of dice that were typed in `expr`, in order.
fn terms_of_dice(expr: &Expr) -> Vec<&Expr> {
    match &expr.kind {
        Kind::Pool(pool) if pool.dice().is_some() => vec![expr],
        Kind::Call(_) => Vec::new(),
        _ => expr.parts().into_iter().flat_map(terms_of_dice).collect(),
    }
}

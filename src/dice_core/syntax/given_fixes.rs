//! Conditions that cannot mean what was typed, and the rewrites that say what they likely meant.

use super::given::GIVEN;
use super::lexer::Lexeme;
use super::parser::{Parse, Parser};
use super::sharing::{Draft, needed};
use crate::dice_core::problem::{Cause, Fix, Meaning, Problem, Span};
use crate::dice_core::rules::Operator;
use crate::dice_core::statement::Statement;
use crate::dice_core::tree::{Expr, Given, Kind, Source};

impl Parser<'_> {
    /// In `2d6=8 given even`, the bare condition would test the 0 or 1 of the verdict.
    pub fn check_bare_condition(&self, Given { value, result, test }: &Given) -> Parse<()> {
        if result.is_none() || !value.is_test() && !value.is_named() {
            return Ok(());
        }
        let total = match &value.kind {
            Kind::Binary(Operator::Compare(_), left, right) if !right.has_dice() => Some(&**left),
            Kind::Pool(pool) => match &pool.source {
                Source::Tested(total) => Some(total),
                _ => None,
            },
            _ => None,
        };
        let fix = total.zip(self.free_name()).map(|(total, name)| {
            let condition = self.typed(test.span).trim_start();
            let is_signed = condition.starts_with(['<', '>', '=', '!', '≥', '≤', '≠']);
            let joint = if is_signed { String::new() } else { format!(" {} ", self.spoken("is")) };
            let named = total.span.replaced(
                &test.span.replaced(self.text, &format!("{name}{joint}{condition}")),
                name,
            );
            let statement = format!("{name}={}; ", self.typed(total.span));
            Fix::replacing(&named, Span::at(value.span.start), &statement).meaning(Meaning::Total)
        });
        Err(Problem::new(Cause::ConditionOnVerdict, test.span).offering(fix))
    }

    fn free_name(&self) -> Option<&'static str> {
        let is_free = |name: &&str| {
            self.tokens.iter().all(|it| it.lexeme != Lexeme::Letters((*name).to_owned()))
        };
        ["r", "v", "n"].into_iter().find(is_free)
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
        let name = self.free_name()?;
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

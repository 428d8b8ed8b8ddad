//! Operators, from the loosest to the tightest.

use super::effect::{Effect, TypedWord};
use super::fractions::{ask_about_fractions, loses_remainder};
use super::lexer::Lexeme;
use super::markings::Markings;
use super::parser::{Parse, Parser};
use super::words::{Soft, Word};
use crate::dice_core::problem::{Cause, Meaning, Problem, Span};
use crate::dice_core::recipe::{Recipe, Wanted};
use crate::dice_core::rules::{Clause, Comparison, Operator, Rounding, Sign, Unary};
use crate::dice_core::tree::{Expr, Kind, Pool, Source};

impl Parser<'_> {
    pub fn expression(&mut self) -> Parse<Expr> {
        let body = self.choice()?;
        if self.take_word(Word::Soft(Soft::Until)) { self.until(body) } else { Ok(body) }
    }

    fn choice(&mut self) -> Parse<Expr> {
        let start = self.peek().span;
        if !self.take_word(Word::If) {
            return self.any();
        }
        let condition = Box::new(self.any()?);
        if !self.take_word(Word::Then) {
            let inserted =
                self.fix(Span::at(self.previous().span.end), &format!(" {}", self.spoken("then")));
            return Err(self.missing(Cause::MissingThen).offering([inserted]));
        }
        let then = Box::new(self.branch()?);
        let otherwise = self.take_word(Word::Else).then(|| self.branch()).transpose()?;
        let kind = Kind::If { condition, then, otherwise: otherwise.map(Box::new) };
        Ok(Expr::new(kind, self.since(start)))
    }

    fn branch(&mut self) -> Parse<Expr> {
        self.take_outcome().map_or_else(|| self.choice(), Ok)
    }

    fn any(&mut self) -> Parse<Expr> {
        let mut left = self.all()?;
        while self.take_word(Word::Or) {
            let (word, right) = (self.previous(), self.all()?);
            self.note_joint(&left, word, &right);
            left = binary(Operator::Or, left, right);
        }
        Ok(left)
    }

    fn all(&mut self) -> Parse<Expr> {
        let mut left = self.negation()?;
        while self.take_word(Word::And) {
            let (word, right) = (self.previous(), self.negation()?);
            self.note_joint(&left, word, &right);
            left = binary(Operator::And, left, right);
        }
        Ok(left)
    }

    fn negation(&mut self) -> Parse<Expr> {
        let (start, mut nots) = (self.peek().span, 0);
        while self.take_word(Word::Not) {
            nots += 1;
        }
        let inner = self.comparison()?;
        Ok(repeated(Unary::Not, nots, start, inner))
    }

    fn comparison(&mut self) -> Parse<Expr> {
        let left = self.sum()?;
        if self.take_word(Word::Soft(Soft::In)) {
            return self.membership(left);
        }
        if self.take_word(Word::Soft(Soft::Is)) {
            return self.tested(left);
        }
        if let Lexeme::Word(Word::Soft(Soft::Class(_))) = self.peek().lexeme {
            return Err(self.total_or_count_of_class(&left));
        }
        let is_sign = !matches!(self.peek().lexeme, Lexeme::Word(_));
        let Some(comparison) = self.take_comparison() else { return Ok(left) };
        let right = self.sum()?;
        let next = self.peek().span;
        if self.take_comparison().is_some() {
            let fixes = self.unchained(&left, &right);
            return Err(Problem::new(Cause::ChainedComparison, self.since(next)).offering(fixes));
        }
        if comparison == Comparison::Equal {
            self.ask_about_or(&left, &right)?;
        }
        if is_sign {
            self.ask_total_or_count(&left, comparison, &right)?;
            self.note_roll20_count(&left, comparison, &right)?;
        }
        Ok(binary(Operator::Compare(comparison), left, right))
    }

    /// The rest of `2d6 in {6,8}`.
    fn membership(&mut self, value: Expr) -> Parse<Expr> {
        let (start, mut amounts) = (value.span, Vec::new());
        let wanted = self.gathering(&mut amounts, |parser| match parser.sees_list(0) {
            true => parser.condition(&Markings::default()),
            false => parser.list_or_range().map(Wanted::Listed),
        })?;
        let pool =
            Pool { source: Source::Tested(value), recipe: Recipe::counting(wanted), amounts };
        Ok(Expr::of_pool(pool, self.since(start)))
    }

    /// `value` tested by the condition that comes next. After a sign, that may be any sum.
    pub fn tested(&mut self, value: Expr) -> Parse<Expr> {
        let (start, first, mut amounts) = (value.span, self.peek().span, Vec::new());
        let wanted = self.gathering(&mut amounts, |parser| {
            let is_listed = parser.sees_list(1) || parser.ahead(2).lexeme == Lexeme::Range;
            let Some(sign) = (!is_listed).then(|| parser.take_comparison()).flatten() else {
                return parser.condition(&Markings::default());
            };
            let number = parser.sum()?;
            Ok(Wanted::Clause(Clause::Compare(sign, parser.parameter(number))))
        })?;
        if let Some((numbers, last)) = self.alternatives(self.since(first)) {
            let span = first.to(last);
            return Err(Problem::new(Cause::OrNumber, span).offering([self.fix(span, &numbers)]));
        }
        while let Some(effect) = self.take_with(Effect::of) {
            let (span, scope_start) = (self.previous().span, self.scope_start);
            self.words.push(TypedWord { effect, span, scope_start });
        }
        let pool =
            Pool { source: Source::Tested(value), recipe: Recipe::counting(wanted), amounts };
        Ok(Expr::of_pool(pool, self.since(start)))
    }

    /// The question of `3d6 even`, whose last word comes next.
    fn total_or_count_of_class(&self, dice: &Expr) -> Problem {
        let class = self.peek().span;
        let before = |word| {
            self.fix(
                Span { start: dice.span.end, ..class },
                &format!(" {} {}", self.spoken(word), self.typed(class)),
            )
        };
        let fixes = [before("is").meaning(Meaning::Total), before("count").meaning(Meaning::Count)];
        Problem::new(Cause::TotalOrCount, dice.span.to(class)).offering(fixes)
    }

    pub fn take_comparison(&mut self) -> Option<Comparison> {
        if self.sees_not_equal() {
            self.advance();
            self.advance();
            return Some(Comparison::NotEqual);
        }
        self.take_word(Word::Versus).then_some(Comparison::AtLeast).or_else(|| self.take_sign())
    }

    pub fn take_sign(&mut self) -> Option<Comparison> {
        self.take_with(|lexeme| match lexeme {
            Lexeme::Comparison(comparison) | Lexeme::Word(Word::Than(comparison)) => {
                Some(*comparison)
            }
            Lexeme::Equals => Some(Comparison::Equal),
            _ => None,
        })
    }

    pub fn sees_not_equal(&self) -> bool {
        self.sees(0, '!') && self.ahead(1).lexeme == Lexeme::Equals
    }

    pub fn sum(&mut self) -> Parse<Expr> {
        let (mut terms, mut settled, mut next) = (Vec::new(), 0, Some(Sign::Plus));
        while let Some(sign) = next {
            let (start, term) = (self.position, self.product());
            self.ask_which_dice(&terms, sign, start)?;
            if terms.is_empty() && !self.may_see_more_of_sum() {
                return term;
            }
            terms.push((sign, term?));
            self.scaled(&mut terms, &mut settled)?;
            next = self.take_plus_or_minus();
        }
        let span = self.since(terms[0].1.span);
        Ok(Expr::sum(terms, span))
    }

    /// Most sums have one term, and then need no list.
    fn may_see_more_of_sum(&self) -> bool {
        matches!(
            self.peek().lexeme,
            Lexeme::Symbol('+' | '-') | Lexeme::Word(Word::Crit | Word::Half)
        )
    }

    fn take_plus_or_minus(&mut self) -> Option<Sign> {
        self.take('+').then_some(Sign::Plus).or_else(|| self.take('-').then_some(Sign::Minus))
    }

    fn product(&mut self) -> Parse<Expr> {
        let mut left = self.signed()?;
        loop {
            if self.take('*') {
                let right = self.signed()?;
                self.ask_about_treasure(&left, &right)?;
                left = binary(Operator::Multiply, left, right);
            } else if self.take('/') {
                left = binary(Operator::Divide(Rounding::Down), left, self.signed()?);
            } else if self.take('%') || self.take_word(Word::Soft(Soft::Mod)) {
                left = binary(Operator::Remainder, left, self.signed()?);
            } else if self.sees_word(0, Word::X) {
                left = self.times(left)?;
            } else {
                return ask_about_fractions(&left, self.text, &self.names).map(|()| left);
            }
        }
    }

    /// `x` multiplies before a number, unless it may be counting rolls, as in `6x 4d6`.
    fn times(&mut self, left: Expr) -> Parse<Expr> {
        self.ask_about_whole_roll()?;
        let x = self.advance().span;
        let before_number = self.sees_number(0) || (self.sees(0, '-') && self.sees_number(1));
        let right = self.signed()?;
        if !before_number || (matches!(left.kind, Kind::Number(_)) && right.has_dice()) {
            return Err(self.multiply_or_repeat(&left, x, &right));
        }
        self.note_foundry_explosion(&left, x, &right);
        self.ask_about_treasure(&left, &right)?;
        Ok(binary(Operator::Multiply, left, right))
    }

    pub fn sees_number(&self, distance: usize) -> bool {
        matches!(self.ahead(distance).lexeme, Lexeme::Number(_) | Lexeme::Decimal(..))
    }

    pub fn signed(&mut self) -> Parse<Expr> {
        let start = self.peek().span;
        let mut minuses = 0;
        while let Some(sign) = self.take_plus_or_minus() {
            minuses += usize::from(sign == Sign::Minus);
        }
        let operand = self.power()?;
        Ok(repeated(Unary::Negate, minuses, start, operand))
    }

    fn power(&mut self) -> Parse<Expr> {
        let base = self.contest()?;
        if !self.take('^') {
            return Ok(base);
        }
        let exponent = self.nested(1, Self::signed)?;
        match loses_remainder(&exponent, self.text) {
            true => Err(Problem::new(Cause::NoPowers, exponent.span)),
            false => Ok(binary(Operator::Power, base, exponent)),
        }
    }
}

/// A long run is kept as one or two. An even run of minuses still leaves its d20 "written negated".
fn repeated(unary: Unary, count: usize, start: Span, inner: Expr) -> Expr {
    let (span, count) = (start.to(inner.span), if count == 0 { 0 } else { 2 - count % 2 });
    (0..count).fold(inner, |inner, _| Expr::new(Kind::Unary(unary, Box::new(inner)), span))
}

fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
    let span = left.span.to(right.span);
    Expr::new(Kind::Binary(operator, Box::new(left), Box::new(right)), span)
}

//! Phrases that act on a whole operand or sum: `highest 3 of 4d6`, `middle`, `sort`, `crit`, `7 (2d6)`.

use crate::dice_core::problem::{Aside, Cause, Meaning, Problem, Remark, Span};
use crate::dice_core::program::{Program, resolve};
use crate::dice_core::recipe::Amount;
use crate::dice_core::rules::{End, Mode, Operator, Rounding, Selection, Sign};
use crate::dice_core::syntax::lexer::{Lexeme, Token};
use crate::dice_core::syntax::parser::{Parse, Parser};
use crate::dice_core::syntax::steps::Modifier;
use crate::dice_core::syntax::words::{Soft, Word};
use crate::dice_core::tree::{Expr, Kind, Pool, Roll, Source};

const OF: Word = Word::Soft(Soft::From);

impl Parser<'_> {
    /// How long the modifier is that starts `distance` tokens ahead, if its dice come after `of` or `in`.
    pub fn leading_modifier(&self, distance: usize) -> Option<usize> {
        let word = match self.ahead(distance).lexeme {
            Lexeme::Word(word) if word.may_lead() => word,
            _ => return None,
        };
        let is_joint = |token: &Token| {
            token.lexeme == Lexeme::Word(OF)
                || (word == Word::Count && token.lexeme == Lexeme::Word(Word::Soft(Soft::In)))
        };
        let ends = |token: &Token| {
            matches!(token.lexeme, Lexeme::Word(Word::D) | Lexeme::Symbol(',' | ';'))
        };
        let length = self.length_until(distance, |token| is_joint(token) || ends(token));
        is_joint(self.ahead(distance + length)).then_some(length)
    }

    /// Reads the dice after a leading modifier of this `length`, and then goes back to it.
    pub fn led(&mut self, length: usize) -> Parse<Expr> {
        let (first, start) = (self.position, self.peek().span);
        let picks_a_total = length == 1
            || !matches!(self.ahead(1).lexeme, Lexeme::Number(2..))
                && !self.sees_word(0, Word::Count);
        self.position += length + 1;
        if self.leading_modifier(0).is_some() {
            return Err(self.unexpected());
        }
        let mut pool =
            if self.sees_series() { self.series(picks_a_total)? } else { self.operand()? };
        if self.at_end() && matches!(pool.kind, Kind::Number(_)) {
            return Err(Problem::new(Cause::MissingDice, self.since(start)).ending_early(true));
        }
        pool.span.start = start.start;
        let after = (self.position, self.stop);
        (self.position, self.stop) = (first, first + length);
        let led = self
            .modified(pool)
            .and_then(|led| if self.at_end() { Ok(led) } else { Err(self.unexpected()) });
        (self.position, self.stop) = after;
        Ok(Expr { span: self.since(start), ..led? })
    }

    /// `d8 and d6`, or `d8, d6`. After several dice, a comma alone starts another result.
    fn sees_series(&self) -> bool {
        let length = self.length_until(0, |token| match token.lexeme {
            Lexeme::Word(word) => word.ends_operand(),
            Lexeme::Comparison(_) | Lexeme::Equals => !token.touching,
            Lexeme::Symbol(';') | Lexeme::Title(_) => true,
            _ => token.starts_line,
        });
        let is_one_die =
            self.sees_word(usize::from(self.peek().lexeme == Lexeme::Number(1)), Word::D);
        let is_tested = |token: &Token| token.lexeme.is_sign();
        let has_comma =
            self.sees(self.statement_length(), ',') && self.statement_length() + 1 < length;
        !self.upcoming()[..length].iter().any(is_tested)
            && (self.sees_joint(length) || (is_one_die && has_comma))
    }

    fn sees_joint(&self, distance: usize) -> bool {
        self.sees_word(distance, Word::And) || self.sees_word(distance, Word::Or)
    }

    /// As a pool of totals, or of all their dice unless only one total is to be picked.
    fn series(&mut self, picks_a_total: bool) -> Parse<Expr> {
        let start = self.peek().span;
        let mut members = vec![self.sum()?];
        // In `highest of d8 and d6 + 3` the bonus comes afterwards, unless the first has one too.
        let are_sums = matches!(members[0].kind, Kind::Sum(_));
        let mut is_last = false;
        while (!is_last && self.take(',')) | self.sees_joint(0) {
            is_last = self.take_if(self.sees_joint(0));
            members.push(if is_last && !are_sums { self.operand() } else { self.sum() }?);
        }
        let is_mixed = !picks_a_total && members.iter().all(|member| self.is_dice(member));
        let source = if is_mixed { Source::Mixed(members) } else { Source::Group(members) };
        Ok(Expr::of_pool(Pool::of(source), self.since(start)))
    }

    /// Takes `sort`, `keep middle 3` or `keep 3 middle`, and tells whether one came next.
    pub fn phrased_modifier(&mut self, operand: &mut Expr) -> Parse<bool> {
        let start = self.peek().span;
        if let Lexeme::Word(Word::Sort(first)) = self.peek().lexeme {
            self.advance();
            return self.apply(Modifier::Sort(first), operand, start).map(|()| true);
        }
        let keep = usize::from(self.sees_word(0, Word::Keep(None)));
        if !self.sees_word(keep + usize::from(keep == 1 && self.sees_number(1)), Word::Middle) {
            return Ok(false);
        }
        self.position += keep;
        let number = self.take_number()?;
        self.advance();
        let kept =
            number.map_or_else(|| self.take_number(), |number| Ok(Some(number)))?.unwrap_or(1);
        let (span, size) =
            (self.since(start), operand.pool().and_then(|pool| self.names.size_of(pool)));
        let spare =
            size.map(|size| size as i64 - kept).filter(|spare| *spare >= 0 && spare % 2 == 0);
        let each = spare.ok_or(Problem::new(Cause::NoMiddle, span))? / 2;
        for end in [End::Lowest, End::Highest].into_iter().filter(|_| each > 0) {
            self.apply(Modifier::Select(Selection::Drop(end, Amount::Fixed(each))), operand, span)?;
        }
        Ok(true)
    }

    /// Whether the `3+` of `10d6 3+` comes next. If no die can reach it, the total was likelier meant.
    pub fn sees_short_count(&mut self, operand: &Expr) -> bool {
        let (Some(pool), Lexeme::Number(least)) = (operand.pool(), &self.peek().lexeme) else {
            return false;
        };
        if !self.is_dice(operand) || !self.sees(1, '+') || self.sees_operand(2) {
            return false;
        }
        let is_beyond = pool.fixed_faces().is_some_and(|faces| faces.range().high < *least);
        if is_beyond && !pool.recipe.explodes() {
            let span = self.peek().span.to(self.ahead(1).span);
            let total = self.fix(span, &format!(">= {least}")).meaning(Meaning::Total);
            self.note(Remark::CountsNothing, span, [total]);
        }
        true
    }

    /// Takes any `crit` or `half` after the terms of a sum. Those before `settled` have had theirs.
    pub fn scaled(&mut self, terms: &mut Vec<(Sign, Expr)>, settled: &mut usize) -> Parse<()> {
        let word = self.peek().span;
        if self.take_word(Word::Crit) {
            if !terms[*settled..].iter().any(|(_, term)| term.has_dice()) {
                return Err(Problem::new(Cause::NothingToRollTwice, word));
            }
            terms[*settled..].iter_mut().for_each(|(_, term)| double_dice(term));
            self.is_critical = true;
        } else if !self.sees_word(0, Word::Half) || *settled > 0 {
            return Ok(());
        }
        if self.take_word(Word::Half) {
            let span = self.since(terms[0].1.span);
            let sum =
                Expr::new(Kind::Bracket(Box::new(Expr::sum(std::mem::take(terms), span))), span);
            let two = Expr::new(Kind::Number(2), self.previous().span);
            let half = Kind::Binary(Operator::Divide(Rounding::Down), Box::new(sum), Box::new(two));
            terms.push((Sign::Plus, Expr::new(half, span)));
        }
        *settled = terms.len();
        if let Some((_, last)) = terms.last_mut() {
            let labels: Vec<String> = std::iter::from_fn(|| self.take_label()).collect();
            if !labels.is_empty() && matches!(last.kind, Kind::Binary(..) | Kind::Unary(..)) {
                last.wrap(Kind::Bracket);
            }
            last.labels.extend(labels);
            last.span = self.since(last.span);
        }
        Ok(())
    }

    /// The bracket of `7 (2d6)`, which comes next, if the `number` at `place` is its mean rounded down.
    pub fn after_average(&mut self, number: i64, place: Span) -> Parse<Expr> {
        let bracket = self.bracket()?;
        let mean = || self.floored_mean?(&program_of(&bracket)?);
        if bracket.has_dice() && mean() == Some(number) {
            self.asides.push((Aside::Average, place));
            return self.modified(Expr { span: self.since(place), ..bracket });
        }
        let (gap, whole) = (Span { start: place.end, end: bracket.span.start }, self.since(place));
        let alone = self.fix(whole, self.typed(bracket.span)).meaning(Meaning::BracketAlone);
        let fixes = [
            Some(self.fix(gap, "*").meaning(Meaning::Multiply)),
            bracket.has_dice().then_some(alone),
            Some(self.fix(gap, "x").meaning(Meaning::Repeat)),
            (!bracket.has_dice()).then(|| self.fix(gap, "+").meaning(Meaning::Add)),
        ];
        Err(Problem::new(Cause::MissingOperator, whole).offering(fixes.into_iter().flatten()))
    }
}

/// An expression as a roll of its own, unless it reads names.
fn program_of(expr: &Expr) -> Option<Program> {
    let expr = Some(expr.clone()).filter(|expr| expr.slots().is_empty() && !expr.has_choice())?;
    let (whole, text, bands, sharing, role) = Default::default();
    let roll = Roll { expr, whole, bands, text, label: None, times: 1, sharing, role, aim: None };
    resolve(&[roll], Mode::Normal).ok()
}

/// Twice the dice, and the same numbers.
fn double_dice(term: &mut Expr) {
    let is_per_die = term.pool().is_some_and(|pool| pool.is_summed() && !pool.recipe.selects());
    let count = match &mut term.kind {
        Kind::Pool(pool) if is_per_die => match &mut pool.source {
            Source::Dice(dice) if !dice.is_dealt && !dice.edge.is_typed() => {
                Some(&mut dice.count.kind)
            }
            Source::Repeat { body, .. } => return double_dice(body),
            _ => None,
        },
        Kind::Pool(_) | Kind::Beats(..) | Kind::Let(..) | Kind::If { .. } | Kind::Choice(_) => None,
        _ => return term.parts_mut().into_iter().for_each(double_dice),
    };
    if let Some(Kind::Number(count)) = count {
        *count = count.saturating_mul(2);
    } else if term.has_dice() {
        let (span, count) = (term.span, Expr::new(Kind::Number(2), Span::at(term.span.start)));
        term.wrap(|once| {
            Kind::Pool(Box::new(Pool::of(Source::Repeat {
                count,
                body: Expr::new(Kind::Bracket(once), span),
            })))
        });
    }
}

//! The results of a line: where each ends, what heads it, and its bands.

use super::inputs::ASK;
use super::lexer::{Lexeme, Token};
use super::mixed::added_terms;
use super::parser::{Parse, Parser};
use super::sharing::{self, Draft};
use super::statements::{Statements, with_statements};
use super::words::Word;
use crate::dice_core::interval::Interval;
use crate::dice_core::limits;
use crate::dice_core::problem::{Cause, Problem, Remark, Span};
use crate::dice_core::rules::{Band, Role, Symbol};
use crate::dice_core::sort::sort_by;
use crate::dice_core::statement::{Setting, Statement};
use crate::dice_core::tree::{Expr, Kind, Pool, Roll, Source};

impl Parser<'_> {
    pub fn results(&mut self) -> Parse<Vec<Roll>> {
        let (mut opening, mut drafts) = (None, Vec::new());
        loop {
            let (draft, first_opening) = self.result_within_lines(opening.is_none())?;
            self.ask_about_condition(opening.get_or_insert(first_opening), &draft)?;
            let (span, cause) = (
                draft.body.span,
                if draft.symbols.is_empty() { Cause::TooManyRolls } else { Cause::TooManySymbols },
            );
            drafts.push(draft);
            if drafts.iter().map(|draft| draft.symbols.len().max(1)).sum::<usize>() > limits::ROLLS
            {
                return Err(Problem::new(cause, span));
            }
            if self.at_end() {
                let opening = opening.unwrap_or_default();
                self.close_functions(0)?;
                self.close_names(&opening);
                return Ok(sharing::rolls(opening, drafts));
            }
            if self.sees(0, ',') {
                self.ask_about_thousands()?;
                self.advance();
            }
            self.scope_start = self.previous().span.end;
        }
    }

    /// A line break ends a result if what is before it is whole, and what is after it could start one.
    fn result_within_lines(&mut self, is_first: bool) -> Parse<(Draft, Statements)> {
        let length = self.length_until(0, |token| token.lexeme == Lexeme::Symbol(','));
        let breaks: Vec<usize> =
            (1..length).filter(|&distance| self.could_start_a_line(distance)).collect();
        for distance in breaks {
            let mut trial = Self { stop: self.position + distance, ..self.clone() };
            match trial.result(is_first) {
                Ok(result) => {
                    *self = Self { stop: self.stop, ..trial };
                    return Ok(result);
                }
                Err(problem) if problem.cause() == Cause::MissingSemicolon && trial.at_end() => {
                    return Err(trial.semicolon_after_previous());
                }
                Err(problem) if problem.ends_early => {}
                Err(problem) => return Err(problem),
            }
        }
        self.result(is_first)
    }

    fn could_start_a_line(&self, distance: usize) -> bool {
        let token = self.ahead(distance);
        let gives_it =
            |pair: &[Token]| pair[0].lexeme == token.lexeme && pair[1].lexeme == Lexeme::Equals;
        token.starts_line
            && !self.sees(distance - 1, ';')
            && match token.lexeme {
                Lexeme::Title(_) | Lexeme::Times(_) | Lexeme::Word(Word::If | ASK) => true,
                // It may be a name that the lines before it are about to give.
                Lexeme::Letters(_) => {
                    self.sees_operand(distance)
                        || self.sees(distance + 1, '(')
                        || self.tokens.windows(2).any(gives_it)
                }
                _ => self.sees_operand(distance),
            }
    }

    /// With the statements that open the line, if it is the first.
    fn result(&mut self, is_first: bool) -> Parse<(Draft, Statements)> {
        let (mut label, mut times) = (None, None);
        self.headings(&mut label, &mut times);
        let start = self.peek().span;
        let mut statements =
            if is_first && times.is_none() { self.statements()? } else { Vec::new() };
        let (opening_length, opening_end) = (statements.len(), self.peek().span.start);
        let outer_names = self.names.count();
        self.headings(&mut label, &mut times);
        let mut own_start = self.peek().span;
        statements.extend(self.statements()?);
        if self.headings(&mut label, &mut times) {
            own_start = self.peek().span;
        }
        if matches!(self.peek().lexeme, Lexeme::Title(_)) {
            return Err(self.second_title());
        }
        let value = self.expression()?;
        let body = self.conditioned(value)?;
        let mut aim = self.aim()?;
        let has_bands = self.outcomes.is_empty() && self.take_word(Word::Bands);
        let mut bands = if has_bands { self.bands()? } else { Vec::new() };
        let body = self.conditioned(body)?;
        if aim.is_none() {
            aim = self.aim()?;
        }
        if !self.at_end() && !self.sees(0, ',') {
            return Err(self.unexpected());
        }
        let mut whole = with_statements(statements, body, start);
        self.place_words(&mut whole)?;
        bands.extend(self.outcome_bands(&whole)?);
        let times = times
            .map_or(Ok(1), |(times, span)| checked_times(times, span, &whole, opening_length))?;
        let (mut opening, body) = match whole.kind {
            Kind::Let(statements, body) => (statements, *body),
            _ => (Vec::new(), whole),
        };
        let mut own = opening.split_off(opening_length);
        let has_symbols = !self.symbols.is_empty();
        let symbols =
            if has_symbols && bands.is_empty() { self.lone_symbols(&body) } else { Vec::new() };
        if has_symbols && symbols.is_empty() {
            self.note_added_symbols(&body);
        }
        self.close_functions(outer_names)?;
        self.close_names(&own);
        let body = if symbols.is_empty() { body } else { self.named_dice(body, &mut own) };
        let typed = |span| self.typed(span).to_owned();
        let (opening_text, text) =
            (typed(Span { start: start.start, end: opening_end }), typed(self.since(own_start)));
        let role = if std::mem::take(&mut self.is_critical) { Role::Critical } else { Role::Plain };
        Ok((
            Draft { label, times, own, body, bands, symbols, opening_text, text, start, role, aim },
            opening,
        ))
    }

    /// Takes a label and a number of times, if they come next and have not been given. Tells whether any did.
    fn headings(&mut self, label: &mut Option<String>, times: &mut Option<(i64, Span)>) -> bool {
        let start = self.position;
        loop {
            match &self.peek().lexeme {
                Lexeme::Title(title) if label.is_none() => *label = Some(title.clone()),
                Lexeme::Times(number) if times.is_none() => {
                    *times = Some((*number, self.peek().span))
                }
                _ => return self.position > start,
            }
            self.advance();
        }
    }

    /// In `Sword: d20+7 Damage: 2d6`, all between the colons has been taken for a label.
    fn second_title(&self) -> Problem {
        let title = self.peek().span;
        let last_word = self.typed(title).trim_end_matches([':', ' ']).rfind(' ');
        let comma = last_word.map(|offset| self.fix(Span::at(title.start + offset), ","));
        Problem::new(Cause::Unexpected, title).offering(comma)
    }

    /// The symbols of a roll that only adds dice, which have no number but 0.
    fn lone_symbols(&self, body: &Expr) -> Vec<Symbol> {
        let terms = added_terms(body.without_brackets());
        let markings = self.names.markings_of_all(terms.iter().copied());
        let is_lone = terms.iter().all(|term| self.is_dice(term)) && markings.has_only_symbols();
        let mut symbols: Vec<Symbol> = markings.symbols().filter(|_| is_lone).cloned().collect();
        sort_by(&mut symbols, Ord::cmp);
        symbols.dedup();
        symbols
    }

    /// Notes dice that have only symbols, where nothing counts those.
    fn note_added_symbols(&mut self, body: &Expr) {
        let mut unvisited = vec![body];
        while let Some(expr) = unvisited.pop() {
            match (expr.pool(), &expr.kind) {
                (Some(pool), _) if self.names.markings(pool).has_only_symbols() => {
                    if pool.is_summed() {
                        self.note(Remark::SymbolsAddNothing, expr.span, []);
                    }
                }
                (_, Kind::Let(_, inner)) => unvisited.push(inner),
                _ => unvisited.extend(expr.parts()),
            }
        }
    }

    /// Gives the dice of `body` a name with no text, so that each symbol's result can count them.
    fn named_dice(&mut self, body: Expr, statements: &mut Statements) -> Expr {
        let dice = match &added_terms(body.without_brackets())[..] {
            [only] => (*only).clone(),
            terms => Expr::of_pool(
                Pool::of(Source::Mixed(terms.iter().copied().cloned().collect())),
                body.span,
            ),
        };
        let name = self.names.declare("", body.span, &dice);
        self.names.close(&name);
        statements.push(Statement::Set(name.clone(), Setting::Give, dice));
        Expr::of_pool(Pool::of(Source::Name(name)), body.span)
    }

    fn bands(&mut self) -> Parse<Vec<Band>> {
        let mut bands = Vec::new();
        let mut open = Band { totals: Interval::ALL, label: self.take_label() };
        loop {
            let place = self.peek().span;
            let start = self.signed_number(Cause::MissingNumber)?;
            if start <= open.totals.low {
                // `bands 7 1` may be on its way to `bands 7 10`.
                let problem = Problem::new(Cause::BandsMustRise, self.since(place));
                return Err(problem.ending_early(self.at_end()));
            }
            bands.push(Band { totals: Interval::new(open.totals.low, start - 1), ..open });
            open = Band { totals: Interval::at_least(start), label: self.take_label() };
            let next = &self.peek().lexeme;
            if !matches!(next, Lexeme::Number(_) | Lexeme::Decimal(..) | Lexeme::Symbol('-')) {
                bands.push(open);
                return Ok(bands);
            }
        }
    }
}

/// `whole` starts with so many statements that are the line's own.
fn checked_times(times: i64, span: Span, whole: &Expr, opening_length: usize) -> Parse<usize> {
    let has_dice = match &whole.kind {
        Kind::Let(statements, body) => statements[opening_length..]
            .iter()
            .flat_map(Statement::parts)
            .chain([&**body])
            .any(Expr::has_dice),
        _ => whole.has_dice(),
    };
    match times {
        _ if !has_dice => Err(Problem::new(Cause::Unexpected, span)),
        1..=limits::TIMES => Ok(times as usize),
        _ => Err(Problem::new(Cause::TooManyTimes, span)),
    }
}

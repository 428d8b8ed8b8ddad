//! Parses assignments and loops, and ends their scope.

use super::characters::ends_line;
use super::inputs::ASK;
use super::lexer::Lexeme;
use super::parser::{Parse, Parser};
use super::words::{Soft, Word};
use crate::dice_core::problem::{Cause, Problem, Remark, Span};
use crate::dice_core::rules::Sign;
use crate::dice_core::statement::{Name, Passes, Setting, Statement};
use crate::dice_core::tree::{Expr, Kind};

pub type Statements = Vec<Statement<Expr>>;

impl Parser<'_> {
    /// Any statements at the start of a roll or of brackets, each with its `;`. [`Self::scoped`] ends them.
    pub fn statements(&mut self) -> Parse<Statements> {
        let mut statements = Vec::new();
        while self.statement(&mut statements, None)? {
            if !self.take(';') {
                return Err(self.missing_semicolon());
            }
        }
        Ok(statements)
    }

    /// Ends the scope of `statements`, which began at `start`, around `body`.
    pub fn scoped(&mut self, statements: Statements, body: Expr, start: Span) -> Expr {
        self.close_names(&statements);
        with_statements(statements, body, start)
    }

    pub fn close_names(&mut self, statements: &[Statement<Expr>]) {
        for statement in statements {
            if let Statement::Set(name, Setting::Give, _) = statement {
                self.close_name(name);
            }
        }
    }

    pub fn close_name(&mut self, name: &Name) {
        if let Some(span) = self.names.close(name) {
            self.note(Remark::UnusedName, span, []);
        }
    }

    /// Whether a `;` comes before the end of these brackets or this roll.
    pub fn semicolon_follows(&self) -> bool {
        self.sees(self.statement_length(), ';')
    }

    /// Adds the statement that comes next, if one does. In a loop's body, `outer_names` is how many
    /// names were given before it.
    fn statement(&mut self, all: &mut Statements, outer_names: Option<usize>) -> Parse<bool> {
        let token = self.peek();
        let is_closed = || outer_names.is_some() || self.semicolon_follows();
        let sign = [('+', Sign::Plus), ('-', Sign::Minus)]
            .into_iter()
            .find(|(sign, _)| self.sees(1, *sign));
        let sign = sign.map(|(_, sign)| sign);
        let is_setting = self.ahead(1 + usize::from(sign.is_some())).lexeme == Lexeme::Equals;
        let text = match &token.lexeme {
            Lexeme::Word(Word::Soft(word @ (Soft::While | Soft::Repeat))) => {
                let passes = if *word == Soft::While { Passes::While } else { Passes::Repeat };
                all.push(self.looping(passes)?);
                return Ok(true);
            }
            Lexeme::Word(ASK) => return self.ask().map(|()| true),
            // A last `f(n)=10` is a test.
            Lexeme::Letters(text)
                if self.sees_definition(0) && (is_closed() || self.names.find(text).is_none()) =>
            {
                return self.definition(text).map(|()| true);
            }
            _ if !is_setting => return Ok(false),
            // A last `g=10` is a test.
            Lexeme::Letters(text)
                if sign.is_some() || is_closed() || self.names.find(text).is_none() =>
            {
                text
            }
            Lexeme::Word(_) if is_closed() => {
                return Err(self.reserved_name(token));
            }
            _ => return Ok(false),
        };
        let known = self.names.find(text).filter(|&slot| self.names.function(slot).is_none());
        let changed =
            known.filter(|slot| sign.is_some() || outer_names.is_some_and(|count| slot.0 < count));
        if sign.is_some() && changed.is_none() {
            return Err(Problem::new(Cause::NoStartingValue, token.span));
        }
        while self.advance().lexeme != Lexeme::Equals {}
        let mut value = self.value_of_statement()?;
        if self.names.scoped_group == Some(value.span) {
            value = hoist(value, all);
        }
        let (name, setting) = match changed {
            None => (self.names.declare(text, token.span, &value), Setting::Give),
            Some(slot) => {
                let name = self.names.change(slot, sign.is_none().then_some(&value))?;
                (name, sign.map_or(Setting::Change, Setting::Add))
            }
        };
        all.push(Statement::Set(name, setting, value));
        Ok(true)
    }

    /// A line that starts another statement ends it, so that the `;` is missed there and not further on.
    pub fn value_of_statement(&mut self) -> Parse<Expr> {
        let mut ahead = 1..self.statement_length();
        // A token's own `starts_line` is false inside brackets, such as those of a loop's body.
        let follows_line_break = |distance: usize| {
            let (start, end) = (self.ahead(distance - 1).span.end, self.ahead(distance).span.start);
            start < end && Span { start, end }.of(self.text).contains(ends_line)
        };
        let next = ahead.find(|&it| self.sees_statement(it) && follows_line_break(it));
        if let Some(distance) = next {
            let mut trial = Self { stop: self.position + distance, ..self.clone() };
            if trial.expression().is_ok() && trial.at_end() {
                return Err(trial.semicolon_after_previous());
            }
        }
        self.expression()
    }

    /// Whether a loop, an input, a definition, or a name that is given or changed, starts `distance` tokens ahead.
    pub fn sees_statement(&self, distance: usize) -> bool {
        match self.ahead(distance).lexeme {
            Lexeme::Word(Word::Soft(Soft::While | Soft::Repeat | Soft::Ask)) => true,
            Lexeme::Letters(_) => {
                let has_sign = self.sees(distance + 1, '+') || self.sees(distance + 1, '-');
                self.sees_definition(distance)
                    || self.ahead(distance + 1 + usize::from(has_sign)).lexeme == Lexeme::Equals
            }
            _ => false,
        }
    }

    pub fn semicolon_after_previous(&self) -> Problem {
        let place = Span::at(self.previous().span.end);
        Problem::new(Cause::MissingSemicolon, place).offering([self.fix(place, ";")])
    }

    /// The next token is `while` or `repeat`.
    fn looping(&mut self, passes: Passes) -> Parse<Statement<Expr>> {
        self.advance();
        let head = self.expression()?;
        if !self.take_word(Word::Soft(Soft::Do)) {
            return Err(self.missing(Cause::MissingBody));
        }
        let Some(closing) = [('(', ')'), ('{', '}')]
            .into_iter()
            .find(|pair| self.sees(0, pair.0))
            .map(|pair| pair.1)
        else {
            // The likeliest body is every statement before the result.
            let inside = &self.upcoming()
                [..self.length_until(0, |token| token.lexeme == Lexeme::Symbol(','))];
            let last = inside
                .windows(2)
                .rfind(|pair| pair[1].lexeme == Lexeme::Symbol(';'))
                .map(|pair| pair[0].span);
            let bodies = [last.unwrap_or(self.rest_of_brackets()), self.rest_of_brackets()];
            return Err(self
                .missing(Cause::MissingBody)
                .offering(bodies.map(|end| self.bracketed(self.peek().span.to(end)))));
        };
        let open = self.advance().span;
        self.check_depth()?;
        let outer_scope_start = std::mem::replace(&mut self.scope_start, open.end);
        let (mut body, outer_names) = (Vec::new(), self.names.count());
        loop {
            if !self.statement(&mut body, Some(outer_names))? {
                let is_unfinished =
                    matches!(self.ahead(1).lexeme, Lexeme::End | Lexeme::Symbol('+' | '-'))
                        && self.ahead(2).lexeme == Lexeme::End;
                return Err(Problem::new(Cause::MissingStatement, self.peek().span)
                    .ending_early(is_unfinished));
            }
            if !self.take(';') || self.sees(0, closing) {
                break;
            }
        }
        if self.sees_statement(0) {
            return Err(self.semicolon_after_previous());
        }
        self.close(open, closing)?;
        self.close_functions(outer_names)?;
        self.close_names(&body);
        self.scope_start = outer_scope_start;
        Ok(Statement::Loop(passes, head, body))
    }

    pub fn missing_semicolon(&self) -> Problem {
        if self.sees_statement(0) {
            return self.semicolon_after_previous();
        }
        let ends = matches!(self.peek().lexeme, Lexeme::End | Lexeme::Symbol(',' | ')' | '}'));
        let place = match (ends, self.sees_operand(0)) {
            (true, _) => self.peek().span,
            (_, true) => Span::at(self.previous().span.end),
            _ => return self.unexpected(),
        };
        self.missing(Cause::MissingSemicolon).offering([self.fix(place, ";")])
    }
}

/// `body` after `statements`, which began at `start`.
pub fn with_statements(statements: Statements, body: Expr, start: Span) -> Expr {
    let span = start.to(body.span);
    if statements.is_empty() {
        body
    } else {
        Expr::new(Kind::Let(statements, Box::new(body)), span)
    }
}

/// Moves a group's own names out to `statements`, so that a name for the group still holds a pool.
/// Any that changes a name must stay in its brackets.
fn hoist(group: Expr, statements: &mut Statements) -> Expr {
    let only_gives =
        |statement: &Statement<Expr>| matches!(statement, Statement::Set(_, Setting::Give, _));
    match group.kind {
        Kind::Bracket(inner) if matches!(&inner.kind, Kind::Let(own, _) if own.iter().all(only_gives)) => {
            hoist(*inner, statements)
        }
        Kind::Let(inner, body) => {
            statements.extend(inner);
            *body
        }
        _ => group,
    }
}

//! Functions: `hit(b, t) = d20+b >= t; hit(7, 15)`. A call is its function's body, parsed in its place.

use super::lexer::{Lexeme, Token};
use super::names::Function;
use super::parser::{Parse, Parser};
use super::words::Word;
use crate::dice_core::limits;
use crate::dice_core::problem::{Cause, Problem, Remark, Span};
use crate::dice_core::recipe::Sides;
use crate::dice_core::statement::{Name, Slot};
use crate::dice_core::tree::{Call, Dice, Expr, Kind, Pool, Source};

impl Parser<'_> {
    /// Whether `name(a, b) =` starts `distance` tokens ahead.
    pub fn sees_definition(&self, distance: usize) -> bool {
        if !self.sees(distance + 1, '(') {
            return false;
        }
        let is_other = |token: &Token| {
            !matches!(token.lexeme, Lexeme::Letters(_) | Lexeme::Word(_) | Lexeme::Symbol(','))
        };
        let close = distance + 2 + self.length_until(distance + 2, is_other);
        matches!(self.ahead(distance).lexeme, Lexeme::Letters(_))
            && self.sees(close, ')')
            && self.ahead(close + 1).lexeme == Lexeme::Equals
    }

    /// Defines the function called `text`, and passes over its body.
    pub fn definition(&mut self, text: &str) -> Parse<()> {
        let place = self.advance().span;
        let parameters = self.parameters()?;
        self.advance();
        let is_next_statement =
            |&distance: &usize| self.ahead(distance).starts_line && self.sees_statement(distance);
        let length = self.statement_length();
        let length = (1..length).find(is_next_statement).unwrap_or(length);
        let body = self.position..self.position + length;
        let slot = self.names.define(text, place, parameters, body.clone());
        if length == 0 || !self.sees(length, ';') {
            // The text is wrong or unfinished, and the body is the likeliest place.
            self.check_body(slot)?;
        }
        self.position = body.end;
        Ok(())
    }

    fn parameters(&mut self) -> Parse<Vec<(String, Span)>> {
        let mut parameters: Vec<(String, Span)> = Vec::new();
        self.advance();
        while !self.take(')') {
            if !parameters.is_empty() && !self.take(',') {
                return Err(self.unexpected());
            }
            let token = self.advance();
            match &token.lexeme {
                Lexeme::Letters(text) if parameters.iter().any(|(other, _)| other == text) => {
                    return Err(Problem::new(Cause::RepeatedParameter, token.span));
                }
                Lexeme::Letters(text) => parameters.push((text.clone(), token.span)),
                Lexeme::Word(_) => return Err(self.reserved_name(token)),
                _ => return Err(Problem::new(Cause::Unexpected, token.span)),
            }
        }
        Ok(parameters)
    }

    /// Ends the scope of the functions that were defined after so many names.
    pub fn close_functions(&mut self, since: usize) -> Parse<()> {
        for name in self.names.functions_since(since).iter().rev() {
            if let Some(place) = self.names.close(name) {
                self.check_body(name.slot)?;
                self.note(Remark::UnusedName, place, []);
            }
        }
        Ok(())
    }

    /// Parses a body that no call has. Each parameter is taken for a pool, unless it counts dice somewhere.
    fn check_body(&self, slot: Slot) -> Parse<()> {
        let Some(function) = self.names.function(slot) else { return Ok(()) };
        let stand_in = |(text, span): &(String, Span)| {
            let counts = |pair: &[Token]| {
                matches!(&pair[0].lexeme, Lexeme::Letters(name) if name == text)
                    && pair[1].lexeme == Lexeme::Word(Word::D)
            };
            let number = Expr::new(Kind::Number(limits::DICE), *span);
            match self.tokens[function.body.clone()].windows(2).any(counts) {
                true => number,
                false => Expr::of_pool(
                    Pool::of(Source::Dice(Dice::new(number, Sides::numbered(6)))),
                    *span,
                ),
            }
        };
        let arguments = function.parameters.iter().map(stand_in).collect();
        self.clone().body(slot, &function, arguments).map(drop)
    }

    /// A call of `function`, whose `name` has been taken.
    pub fn call_of(&mut self, name: Name, function: &Function) -> Parse<Expr> {
        let start = self.previous().span;
        if self.calling.contains(&name.slot) {
            return Err(Problem::new(Cause::CallsItself, start));
        }
        if !self.sees(0, '(') {
            let called =
                function.parameters.is_empty().then(|| self.fix(Span::at(start.end), "()"));
            return Err(Problem::new(Cause::MissingCall, start)
                .offering(called)
                .ending_early(self.at_end()));
        }
        let values = self.arguments()?;
        let span = self.since(start);
        if values.len() != function.parameters.len() {
            return Err(Problem::new(Cause::WrongArguments, span));
        }
        self.called.set(self.called.get() + function.body.len());
        if self.called.get() > limits::CALLED {
            return Err(Problem::new(Cause::TooManyCalls, span));
        }
        let (arguments, body) = self.body(name.slot, function, values)?;
        let call =
            Expr::new(Kind::Call(Box::new(Call { function: name.text, arguments, body })), span);
        let is_pool =
            call.returned().pool().is_some_and(|it| it.is_summed() && self.names.has_members(it));
        Ok(if is_pool { Expr::of_pool(Pool::of(Source::Call(call)), span) } else { call })
    }

    fn arguments(&mut self) -> Parse<Vec<Expr>> {
        let (open, mut values) = (self.advance().span, Vec::new());
        self.check_depth()?;
        let outer = (self.scope_start, std::mem::take(&mut self.is_in_list));
        let mut goes_on = !self.sees(0, ')');
        while goes_on {
            self.scope_start = self.previous().span.end;
            values.push(self.expression()?);
            goes_on = self.take(',');
        }
        self.close(open, ')')?;
        (self.scope_start, self.is_in_list) = outer;
        Ok(values)
    }

    /// Parses a function's body in the scope of its definition, with each parameter a name for its value.
    fn body(
        &mut self,
        slot: Slot,
        function: &Function,
        values: Vec<Expr>,
    ) -> Parse<(Vec<(Name, Expr)>, Expr)> {
        let scope = std::mem::replace(&mut self.names.visible, function.scope.clone());
        let outer =
            (self.position, self.scope_start, self.is_in_list, std::mem::take(&mut self.words));
        let named = |((text, span), value): (&(String, Span), Expr)| {
            (self.names.declare(text, *span, &value), value)
        };
        let arguments: Vec<_> = function.parameters.iter().zip(values).map(named).collect();
        let depth_of_call = self.depth();
        (self.position, self.is_in_list) = (function.body.start, false);
        self.scope_start = self.previous().span.end;
        self.calling.push(slot);
        let mut body = self.nested(1 + depth_of_call - self.depth(), Self::value_of_statement)?;
        if self.position != function.body.end {
            return Err(self.missing_semicolon());
        }
        self.place_words(&mut body)?;
        arguments.iter().for_each(|(name, _)| self.close_name(name));
        self.calling.pop();
        self.names.visible = scope;
        (self.position, self.scope_start, self.is_in_list, self.words) = outer;
        Ok((arguments, body))
    }
}

//! Lists, ranges and symbols.

use super::lexer::{self, Lexeme, Token};
use super::parser::{Parse, Parser};
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::recipe::{Amount, Item, List};
use crate::dice_core::rules::Symbol;

impl Parser<'_> {
    /// Whether a list starts `distance` tokens ahead: `{…}`, or round brackets whose first separator is a comma.
    pub fn sees_list(&self, distance: usize) -> bool {
        let ends_item = |token: &Token| matches!(token.lexeme, Lexeme::Symbol(',' | ';'));
        let has_comma =
            || self.sees(distance + 1 + self.length_until(distance + 1, ends_item), ',');
        self.sees(distance, '{') || (self.sees(distance, '(') && has_comma())
    }

    /// Whether round brackets with only numbers come next, as in `(1, 3, 4)`. Nobody writes that for their sum.
    pub fn sees_list_of_numbers(&self) -> bool {
        let is_other = |token: &Token| {
            !matches!(token.lexeme, Lexeme::Number(_) | Lexeme::Symbol(',' | '-') | Lexeme::Range)
        };
        self.sees_list(0) && self.sees(1 + self.length_until(1, is_other), ')')
    }

    /// A list, or a range with no braces.
    pub fn list_or_range(&mut self) -> Parse<List> {
        if self.sees_list(0) {
            return self.list();
        }
        let start = self.peek().span;
        let first = self.signed_amount(Cause::MissingList)?;
        if !self.take_if(self.peek().lexeme == Lexeme::Range) {
            return Err(self.missing_list(self.since(start)));
        }
        let last = self.signed_amount(Cause::MissingNumber)?;
        self.check_rising(first, last, start)?;
        Ok(List(vec![Item::range(first, last)]))
    }

    /// `1-10`, `1,2,3` or `7` stands where a list should. Its first number has been taken.
    pub fn missing_list(&self, first: Span) -> Problem {
        let more = (0..)
            .take_while(|index| self.sees(2 * index, ',') && self.sees_number(2 * index + 1))
            .count();
        let numbers = if more == 0 { first } else { first.to(self.ahead(2 * more - 1).span) };
        let fix = match self.sees(0, '-') && self.sees_number(1) {
            true => self.fix(self.peek().span, ".."),
            false => self.fix(numbers, &format!("{{{}}}", self.typed(numbers))),
        };
        Problem::new(Cause::MissingList, numbers).offering([fix]).ending_early(self.at_end())
    }

    /// The next token is the opening brace or bracket.
    pub fn list(&mut self) -> Parse<List> {
        let closing = if self.sees(0, '(') { ')' } else { '}' };
        let open = self.advance().span;
        self.check_depth()?;
        let outer_scope_start = std::mem::replace(&mut self.scope_start, open.end);
        let was_in_list = std::mem::replace(&mut self.is_in_list, true);
        let mut items = Vec::new();
        let mut goes_on = !self.sees(0, '}');
        while goes_on {
            items.push(self.item()?);
            goes_on = self.take(',');
        }
        if self.sees_number(0) {
            return Err(self.missing_comma(0));
        }
        self.close(open, closing)?;
        (self.scope_start, self.is_in_list) = (outer_scope_start, was_in_list);
        Ok(List(items))
    }

    /// Refuses a range of fixed numbers, which began at `start`, that runs backward.
    pub fn check_rising(&self, first: Amount, last: Amount, start: Span) -> Parse<()> {
        match (first, last) {
            (Amount::Fixed(first), Amount::Fixed(last)) if last < first => {
                let range = self.since(start);
                // A condition, such as `=5..3`, starts at its sign.
                let sign = if self.typed(start) == "=" { "=" } else { "" };
                let turned = self.fix(range, &format!("{sign}{last}..{first}"));
                let problem = Problem::new(Cause::BackwardRange, range).offering([turned]);
                Err(problem.ending_early(self.at_end()))
            }
            _ => Ok(()),
        }
    }

    /// Symbols that differ only in case or spacing are one, spelled as it first was.
    pub fn take_symbol(&mut self) -> Option<Symbol> {
        let text = self.take_label()?;
        let spelling = lexer::spelling_of(&text);
        let known = self.symbols.iter().find(|(known, _)| *known == spelling);
        Some(known.map(|(_, symbol)| symbol.clone()).unwrap_or_else(|| {
            let symbol = Symbol { order: self.symbols.len(), text: text.trim().into() };
            self.symbols.push((spelling, symbol.clone()));
            symbol
        }))
    }

    fn item(&mut self) -> Parse<Item> {
        let start = self.peek().span;
        let mut numbers = None;
        if !matches!(self.peek().lexeme, Lexeme::Label(_)) {
            let first = self.listed_number()?;
            let is_range = self.take_if(self.peek().lexeme == Lexeme::Range);
            let last = if is_range { self.listed_number()? } else { first };
            self.check_rising(first, last, start)?;
            numbers = Some([first, last]);
        }
        let symbols = std::iter::from_fn(|| self.take_symbol()).collect();
        let copies = if self.take(':') { self.listed_number()? } else { Amount::Fixed(1) };
        Ok(Item { numbers, symbols, copies })
    }

    fn listed_number(&mut self) -> Parse<Amount> {
        let signs = usize::from(self.sees(0, '-'));
        if self.sees_number(signs) && self.sees_number(signs + 1) {
            return Err(self.missing_comma(signs + 1));
        }
        if matches!(self.peek().lexeme, Lexeme::End | Lexeme::Symbol(',' | '}' | ')')) {
            return Err(self.missing(Cause::MissingNumber));
        }
        // `{1-6}` is likelier a range than the number -5.
        if let [
            Lexeme::Number(first),
            Lexeme::Symbol('-'),
            Lexeme::Number(last),
            Lexeme::Symbol(',' | ':' | '}' | ')') | Lexeme::Label(_),
        ] = [0, 1, 2, 3].map(|distance| &self.ahead(distance).lexeme)
            && first < last
        {
            let (minus, both) = (self.ahead(1).span, self.peek().span.to(self.ahead(2).span));
            return Err(Problem::new(Cause::Unexpected, minus)
                .offering([self.fix(minus, ".."), self.bracketed(both)]));
        }
        let value = self.expression()?;
        Ok(self.parameter(value))
    }

    /// The number `distance` tokens ahead has nothing between it and the item before.
    fn missing_comma(&self, distance: usize) -> Problem {
        let before = if distance == 0 { self.previous() } else { self.ahead(distance - 1) };
        let comma = self.fix(Span::at(before.span.end), ",");
        Problem::new(Cause::Unexpected, self.ahead(distance).span).offering([comma])
    }
}

//! The conditions of rerolls, explosions and counts.

use super::lexer::Lexeme;
use super::markings::Markings;
use super::parser::{Parse, Parser};
use super::words::{Soft, Word};
use crate::dice_core::problem::{Cause, Meaning, Problem, Remark, Span};
use crate::dice_core::recipe::{Amount, Wanted};
use crate::dice_core::rules::{Clause, Comparison, Symbol};

impl Parser<'_> {
    pub fn sees_sign(&self) -> bool {
        matches!(
            self.peek().lexeme,
            Lexeme::Comparison(_) | Lexeme::Equals | Lexeme::Word(Word::Than(_))
        )
    }

    /// Whether a condition that has no sign comes next.
    pub fn sees_bare_condition(&self, markings: &Markings) -> bool {
        self.sees_amount(0)
            || self.sees(0, '{')
            || self.sees_symbol(markings)
            || matches!(self.peek().lexeme, Lexeme::Word(Word::Not | Word::Soft(Soft::Class(_))))
    }

    /// For faces that have these `markings`. `not` may come first, unless it has a symbol.
    pub fn condition(&mut self, markings: &Markings) -> Parse<Wanted> {
        let start = self.peek().span;
        if !self.take_word(Word::Not) {
            return self.plain_condition(markings);
        }
        match self.plain_condition(markings)? {
            Wanted::Clause(Clause::Compare(Comparison::Equal, number)) => {
                Ok(Wanted::Clause(Clause::Compare(Comparison::NotEqual, number)))
            }
            Wanted::Class(class) => Ok(Wanted::Class(class.opposite())),
            wanted if wanted.has_symbols() => {
                Err(Problem::new(Cause::NotOfSymbols, self.since(start)))
            }
            wanted => Ok(Wanted::Not(Box::new(wanted))),
        }
    }

    /// A clause, a list, a class of numbers, or a symbol.
    fn plain_condition(&mut self, markings: &Markings) -> Parse<Wanted> {
        let start = self.peek().span;
        if let Lexeme::Word(Word::Soft(Soft::Class(class))) = self.peek().lexeme {
            self.advance();
            return Ok(Wanted::Class(class));
        }
        if let Some(symbol) = self.sees_symbol(markings).then(|| self.take_symbol()).flatten() {
            self.check_symbol(&symbol, markings, start)?;
            return Ok(Wanted::Symbol(symbol));
        }
        self.take_if(self.peek().lexeme == Lexeme::Equals && self.sees_list(1));
        if !self.sees_list(0) {
            return self.clause().map(Wanted::Clause);
        }
        let list = self.list()?;
        for item in &list.0 {
            if item.numbers.is_some() && !item.symbols.is_empty() {
                return Err(Problem::new(Cause::Unexpected, self.since(start)));
            }
            item.symbols
                .iter()
                .try_for_each(|symbol| self.check_symbol(symbol, markings, start))?;
        }
        Ok(Wanted::Listed(list))
    }

    /// `5`, `=5`, `>5`, `>=5`, `<5`, `<=5`, `<>5`, `2..5`, `5+`, or `1-2` before `once` or `always`.
    fn clause(&mut self) -> Parse<Clause<Amount>> {
        let start = self.peek().span;
        let is_worded = matches!(self.peek().lexeme, Lexeme::Word(_));
        let sign = self.take_sign();
        self.ask_about_alternatives()?;
        let number = self.signed_amount(Cause::MissingCondition)?;
        let number = self.settled(number);
        match sign {
            Some(strict @ (Comparison::Above | Comparison::Below)) if !is_worded => {
                let inclusive = self.fix(start, &format!("{}=", strict.symbol()));
                self.note(Remark::StrictComparison, self.since(start), [inclusive]);
            }
            Some(Comparison::Equal) | None if self.sees_range() => {
                self.advance();
                let last = self.signed_amount(Cause::MissingNumber)?;
                self.check_rising(number, last, start)?;
                return Ok(Clause::Between(number, last));
            }
            // `count 5,6` is no second result of 6.
            None if self.sees(0, ',')
                && self.sees_number(1)
                && self.ahead(1).touching
                && self.is_outside_brackets()
                && !self.sees_word(2, Word::D)
                && !self.sees(2, '+') =>
            {
                return Err(self.missing_list(self.since(start)));
            }
            None if self.take_if(self.sees(0, '+') && !self.sees_operand(1)) => {
                return Ok(Clause::Compare(Comparison::AtLeast, number));
            }
            _ => {}
        }
        Ok(Clause::Compare(sign.unwrap_or(Comparison::Equal), number))
    }

    /// Arithmetic on typed numbers is checked against the faces as a bare number is.
    fn settled(&mut self, number: Amount) -> Amount {
        let Amount::Parameter(index) = number else { return number };
        let Some(value) = self.amounts[index].constant() else { return number };
        self.amounts.truncate(index);
        Amount::Fixed(value)
    }

    /// As a number, `(5 or 6)` is a test that holds, and so 1.
    fn ask_about_alternatives(&self) -> Parse<()> {
        let joins =
            |distance| self.sees_word(distance, Word::Or) || self.sees_word(distance, Word::And);
        let joints =
            (1..).take_while(|index| self.sees_number(2 * index - 1) && joins(2 * index)).count();
        let close = 2 * joints + 2;
        if joints == 0 || !self.sees(0, '(') || !self.sees(close, ')') {
            return Ok(());
        }
        let numbers: Vec<&str> =
            (0..=joints).map(|index| self.typed(self.ahead(2 * index + 1).span)).collect();
        let span = self.peek().span.to(self.ahead(close).span);
        let listed = self.fix(span, &format!("{{{}}}", numbers.join(", ")));
        Err(Problem::new(Cause::OrNumber, span).offering([listed]))
    }

    fn sees_range(&self) -> bool {
        let before_persistence = matches!(self.ahead(2).lexeme, Lexeme::Word(Word::Persistence(_)));
        self.peek().lexeme == Lexeme::Range
            || (self.sees(0, '-') && self.sees_amount(1) && before_persistence)
    }

    fn sees_symbol(&self, markings: &Markings) -> bool {
        matches!(self.peek().lexeme, Lexeme::Label(_)) && markings.has_symbols()
    }

    /// Refuses a symbol, in the condition that began at `start`, that no face has.
    fn check_symbol(&self, symbol: &Symbol, markings: &Markings, start: Span) -> Parse<()> {
        if markings.symbols().any(|known| known == symbol) {
            return Ok(());
        }
        let is_it =
            |lexeme: &Lexeme| matches!(lexeme, Lexeme::Label(text) if *text.trim() == *symbol.text);
        let typed = self
            .passed()
            .iter()
            .rfind(|token| token.span.start >= start.start && is_it(&token.lexeme));
        let place = typed.map_or(self.since(start), |token| token.span);
        let edits = |known: &&Symbol| strsim::osa_distance(&known.text, &symbol.text);
        let has_digits = symbol.text.contains(char::is_numeric);
        let nearest =
            markings.symbols().min_by_key(edits).filter(|known| edits(known) <= 2 && !has_digits);
        let respelled = nearest
            .map(|known| self.fix(place, &format!("[{}]", known.text)).meaning(Meaning::Spelling));
        Err(Problem::new(Cause::UnknownSymbol, place).offering(respelled))
    }
}

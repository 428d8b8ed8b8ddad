//! The parser's state and its token cursor. The grammar is in the files beside this one.

use std::cell::Cell;
use std::rc::Rc;

use super::effect::TypedWord;
use super::lexer::{Lexeme, Token};
use super::names::Names;
use super::token_context::{TokenContext, contexts};
use super::words::Word;
use super::{meter, phrasebook};
use crate::dice_core::limits;
use crate::dice_core::problem::{Aside, Cause, Fix, Note, Problem, Remark, Span};
use crate::dice_core::program::{BareGoal, Program};
use crate::dice_core::rules::Symbol;
use crate::dice_core::statement::{Name, Slot};
use crate::dice_core::tree::Expr;

pub type Parse<T> = Result<T, Problem>;

/// Gives a program's mean, rounded down. That is how `7 (2d6)` is known to be an average and its dice.
pub type FlooredMean<'a> = &'a dyn Fn(&Program) -> Option<i64>;

#[derive(Clone, Default)]
pub struct Parser<'a> {
    pub text: &'a str,
    /// Never empty: the last is [`Lexeme::End`].
    pub tokens: &'a [Token],
    pub floored_mean: Option<FlooredMean<'a>>,
    pub position: usize,
    /// The bracket depth and current result at each token position.
    pub contexts: Rc<[TokenContext]>,
    /// The tokens from here on look like the end.
    pub stop: usize,
    pub names: Names,
    pub notes: Vec<Note>,
    pub asides: Vec<(Aside, Span)>,
    /// Advantage words, which find their dice once the roll's tree is whole.
    pub words: Vec<TypedWord>,
    /// The offset just after the innermost open bracket or comma. An advantage word looks no
    /// further back.
    pub scope_start: usize,
    /// The parameters of the pool that is being read.
    pub amounts: Vec<Expr>,
    /// The line's symbols, by their plain spelling.
    pub symbols: Vec<(String, Symbol)>,
    /// The outcomes that the current result has named so far.
    pub outcomes: Vec<String>,
    /// Whether the result being read has had `crit`.
    pub is_critical: bool,
    /// Directly inside a list, square brackets are symbols rather than labels.
    pub is_in_list: bool,
    /// A keep or drop of the term being read, if it leaves all of its dice or none.
    pub idle_selection: Option<Span>,
    /// Each `until` that has a bare number, with the question to ask if that has two readings.
    pub bare_goals: Vec<(BareGoal, Problem)>,
    /// Each `ask` so far, with its value.
    pub inputs: Vec<(Name, i64)>,
    /// The functions whose bodies are being read, outermost first.
    pub calling: Vec<Slot>,
    /// How deep the calls and exponents around this place are, which its own brackets add to.
    pub nesting: isize,
    /// How many tokens have been read for calls, in this parser and in all of its trials.
    pub called: Rc<Cell<usize>>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token]) -> Self {
        Self { text, tokens, contexts: contexts(tokens), stop: tokens.len() - 1, ..Self::default() }
    }

    /// How many tokens from `distance` on come before one that `ends`, outside any inner brackets.
    pub fn length_until(&self, distance: usize, ends: impl Fn(&Token) -> bool) -> usize {
        let mut depth = 0_usize;
        let inside = self.upcoming().iter().skip(distance).take_while(|token| {
            match (&token.lexeme, depth) {
                (Lexeme::Symbol(')' | '}'), 0) => return false,
                (Lexeme::Symbol('(' | '{'), _) => depth += 1,
                (Lexeme::Symbol(')' | '}'), _) => depth -= 1,
                _ => return depth > 0 || !ends(token),
            }
            true
        });
        inside.count()
    }

    /// How many tokens come before the next `;` or `,`, or the end of these brackets.
    pub fn statement_length(&self) -> usize {
        self.length_until(0, |token| matches!(token.lexeme, Lexeme::Symbol(';' | ',')))
    }

    /// Whether brackets that hold a comma start `distance` tokens ahead.
    pub fn sees_arguments(&self, distance: usize) -> bool {
        let first = self.length_until(distance + 1, |token| token.lexeme == Lexeme::Symbol(','));
        self.sees(distance, '(') && self.sees(distance + 1 + first, ',')
    }

    /// The operand that starts `distance` tokens ahead, roughly: enough to build a fix from.
    pub fn operand_ahead(&self, distance: usize) -> Span {
        let length = self.length_until(distance, |token| match token.lexeme {
            Lexeme::Symbol(symbol) => !matches!(symbol, '!' | '%'),
            Lexeme::Word(word) => word.ends_operand(),
            Lexeme::Comparison(_) | Lexeme::Equals => !token.touching,
            _ => false,
        });
        self.ahead(distance).span.to(self.ahead(distance + length.saturating_sub(1)).span)
    }

    pub fn ahead(&self, distance: usize) -> &'a Token {
        meter::tick();
        let index = self.position + distance;
        &self.tokens[if index < self.stop { index } else { self.tokens.len() - 1 }]
    }

    pub fn peek(&self) -> &'a Token {
        self.ahead(0)
    }

    pub fn upcoming(&self) -> &'a [Token] {
        &self.tokens[self.position..self.stop]
    }

    pub fn passed(&self) -> &'a [Token] {
        &self.tokens[..self.position]
    }

    pub fn previous(&self) -> &'a Token {
        &self.tokens[self.position.saturating_sub(1)]
    }

    pub fn advance(&mut self) -> &'a Token {
        let token = self.peek();
        self.position = (self.position + 1).min(self.stop);
        token
    }

    pub fn at_end(&self) -> bool {
        self.peek().lexeme == Lexeme::End
    }

    pub fn sees(&self, distance: usize, symbol: char) -> bool {
        matches!(self.ahead(distance).lexeme, Lexeme::Symbol(seen) if seen == symbol)
    }

    pub fn sees_word(&self, distance: usize, word: Word) -> bool {
        matches!(self.ahead(distance).lexeme, Lexeme::Word(seen) if seen == word)
    }

    pub fn sees_letter(&self, letter: &str) -> bool {
        matches!(&self.peek().lexeme, Lexeme::Letters(letters) if letters == letter)
    }

    /// Moves past the next token if `seen`, and tells whether it did.
    pub fn take_if(&mut self, seen: bool) -> bool {
        if seen {
            self.advance();
        }
        seen
    }

    pub fn take(&mut self, symbol: char) -> bool {
        self.take_if(self.sees(0, symbol))
    }

    pub fn take_word(&mut self, word: Word) -> bool {
        self.take_if(self.sees_word(0, word))
    }

    /// Moves past the next token if `read` makes something of it.
    pub fn take_with<T>(&mut self, read: impl FnOnce(&'a Lexeme) -> Option<T>) -> Option<T> {
        let value = read(&self.peek().lexeme);
        self.take_if(value.is_some());
        value
    }

    /// Reads something that is `levels` deeper than its brackets show, as a call's body or an exponent is.
    pub fn nested<T>(
        &mut self,
        levels: isize,
        read: impl FnOnce(&mut Self) -> Parse<T>,
    ) -> Parse<T> {
        self.nesting += levels;
        self.check_depth()?;
        let result = read(self);
        self.nesting -= levels;
        result
    }

    pub fn depth(&self) -> isize {
        self.contexts[self.position].depth
    }

    pub fn check_depth(&self) -> Parse<()> {
        match self.nesting + self.depth() > limits::DEPTH as isize {
            true => Err(Problem::new(Cause::TooDeep, self.previous().span)),
            false => Ok(()),
        }
    }

    pub fn take_number(&mut self) -> Parse<Option<i64>> {
        match self.peek().lexeme {
            Lexeme::Decimal(numerator, scale) => Err(self.not_whole(numerator, scale)),
            Lexeme::Number(number) => {
                self.advance();
                Ok(Some(number))
            }
            _ => Ok(None),
        }
    }

    /// A number that must come next, with any sign.
    pub fn signed_number(&mut self, if_missing: Cause) -> Parse<i64> {
        let negative = !self.take('+') && self.take('-');
        let number = self.take_number()?.ok_or_else(|| self.missing(if_missing))?;
        Ok(if negative { -number } else { number })
    }

    pub fn take_label(&mut self) -> Option<String> {
        self.take_with(|lexeme| match lexeme {
            Lexeme::Label(label) => Some(label.clone()),
            _ => None,
        })
    }

    /// From `start` to the end of the last token taken.
    pub fn since(&self, start: Span) -> Span {
        start.to(self.previous().span)
    }

    pub fn typed(&self, span: Span) -> &'a str {
        span.of(self.text)
    }

    pub fn fix(&self, span: Span, replacement: &str) -> Fix {
        Fix::replacing(self.text, span, replacement)
    }

    /// A word for a fix, in the language that the text's own words are in.
    pub fn spoken(&self, word: &'static str) -> &'static str {
        let is_arabic = |token: &Token| {
            matches!(token.lexeme, Lexeme::Word(_)) && phrasebook::is_arabic(self.typed(token.span))
        };
        phrasebook::twin(word).filter(|_| self.tokens.iter().any(is_arabic)).unwrap_or(word)
    }

    pub fn bracketed(&self, span: Span) -> Fix {
        self.fix(span, &format!("({})", self.typed(span)))
    }

    /// Adds a note, unless the line already has one of its kind.
    pub fn note(&mut self, remark: Remark, span: Span, fixes: impl IntoIterator<Item = Fix>) {
        if self.notes.iter().all(|note| note.remark != remark) {
            self.notes.push(Note { remark, span, fixes: fixes.into_iter().collect() });
        }
    }
}

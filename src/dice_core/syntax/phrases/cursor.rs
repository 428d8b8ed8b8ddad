//! A token cursor that can look ahead for phrases, and edit the tokens that it has passed.

use crate::dice_core::problem::Span;
use crate::dice_core::syntax::lexer::{Lexeme, Token, spelling_of};
use crate::dice_core::syntax::phrasebook::{self, Sense};
use crate::dice_core::syntax::words::{self, Soft, Word};

pub struct Cursor<'a> {
    pub text: &'a str,
    pub names: &'a [String],
    /// Last first.
    pub rest: Vec<Token>,
    pub done: Vec<Token>,
}

impl Cursor<'_> {
    /// The next line looks like the end.
    pub fn ahead(&self, distance: usize) -> &Lexeme {
        let token =
            self.rest.iter().rev().nth(distance).filter(|_| !self.is_on_a_later_line(distance));
        token.map_or(&Lexeme::End, |token| &token.lexeme)
    }

    fn is_on_a_later_line(&self, distance: usize) -> bool {
        self.rest.iter().rev().skip(1).take(distance).any(|token| token.starts_line)
    }

    pub fn behind(&self, distance: usize) -> &Lexeme {
        self.done.iter().rev().nth(distance).map_or(&Lexeme::End, |token| &token.lexeme)
    }

    pub fn is_name(&self, lexeme: &Lexeme) -> bool {
        matches!(lexeme, Lexeme::Letters(text) if self.names.contains(text))
    }

    /// The whole word that starts `distance` tokens ahead, and how many tokens the lexer made of it.
    pub fn word(&self, distance: usize) -> Option<(String, usize)> {
        let upcoming = self.rest.iter().rev().skip(distance);
        let first = upcoming.clone().next().filter(|first| first.span.start == first.run.start)?;
        if !matches!(first.lexeme, Lexeme::Word(_) | Lexeme::Letters(_)) {
            return None;
        }
        let pieces = upcoming.take_while(|token| token.run == first.run).map(|token| &token.lexeme);
        let (word, length) = (|| spelling_of(first.run.of(self.text)), pieces.clone().count());
        // `sd6` is dice if `s` is a name.
        let has_name =
            pieces.clone().any(|piece| self.is_name(piece)) && (length == 1 || word().is_ascii());
        (!has_name).then(|| (word(), length))
    }

    /// The longest phrase that starts `distance` tokens ahead, and its number of tokens.
    pub fn phrase(&self, distance: usize) -> Option<(Sense, usize)> {
        let (mut phrase, mut length, mut found) = (String::new(), 0, None);
        let mut is_notation = true;
        for _ in 0..phrasebook::LONGEST {
            let Some((word, more)) = self.word(distance + length) else { break };
            is_notation &= words::lookup(&word).is_some();
            phrase = if length == 0 { word } else { phrase + " " + &word };
            length += more;
            if !is_notation {
                found = phrasebook::sense(&phrase).map(|sense| (sense, length)).or(found);
            }
        }
        found
    }

    pub fn sense(&self, distance: usize) -> Option<Sense> {
        self.phrase(distance).filter(|_| !self.is_on_a_later_line(distance)).map(|(sense, _)| sense)
    }

    /// The index in `done` at which the roll that is being read starts.
    pub fn roll_start(&self) -> Option<usize> {
        let heads = |token: &Token| {
            matches!(
                token.lexeme,
                Lexeme::Title(_) | Lexeme::Times(_) | Lexeme::Symbol(',' | ';' | '(')
            )
        };
        (0..self.done.len()).rfind(|&index| {
            index == 0 || self.done[index].starts_line || heads(&self.done[index - 1])
        })
    }

    /// Puts tokens that nobody typed before the one at `index` in `done`.
    pub fn insert(&mut self, index: usize, lexemes: &[Lexeme]) {
        let next = &mut self.done[index];
        let (span, mut starts_line) =
            (Span::at(next.span.start), std::mem::take(&mut next.starts_line));
        let token = |lexeme: &Lexeme| {
            let starts_line = std::mem::take(&mut starts_line);
            Token { lexeme: lexeme.clone(), span, run: span, touching: false, starts_line }
        };
        self.done.splice(index..index, lexemes.iter().map(token));
    }

    /// The spans stay where they are, and so in order.
    pub fn swap_last(&mut self) {
        if let [.., before, last] = &mut self.done[..] {
            std::mem::swap(&mut before.lexeme, &mut last.lexeme);
        }
    }

    /// Makes the last token reach to the end of `span`.
    pub fn extend(&mut self, span: Span) {
        if let Some(last) = self.done.last_mut() {
            last.span.end = span.end;
            last.run.end = span.end;
        }
    }

    /// The next `length` tokens, as one that stands where they did.
    pub fn take(&mut self, length: usize) -> Token {
        let taken = self.rest.split_off(self.rest.len() - length);
        let (first, span) = (&taken[length - 1], taken[length - 1].span.to(taken[0].span));
        Token { span, run: span, ..first.clone() }
    }

    /// The next `length` tokens as they were typed, for a label.
    pub fn label(&self, length: usize) -> Vec<Lexeme> {
        let words = &self.rest[self.rest.len() - length..];
        vec![Lexeme::Label(words[length - 1].span.to(words[0].span).of(self.text).to_owned())]
    }
}

/// Whether a term may start after these tokens.
pub fn awaits_term(before: &[Token]) -> bool {
    before.last().is_none_or(|last| match &last.lexeme {
        Lexeme::Symbol(symbol) => !matches!(symbol, ')' | '}' | '!' | '%'),
        Lexeme::Word(Word::Soft(Soft::Coin | Soft::Class(_) | Soft::Any | Soft::Twice)) => false,
        Lexeme::Word(word) => {
            word.ends_operand()
                || matches!(word, Word::Not | Word::If | Word::Count | Word::Fail | Word::Soft(_))
        }
        Lexeme::Number(_) | Lexeme::Decimal(..) | Lexeme::Letters(_) | Lexeme::Label(_) => false,
        _ => true,
    })
}

/// Whether a `d` may follow these tokens: a term may start there, or they end in a number that
/// could be a count of dice.
pub fn awaits_die(before: &[Token]) -> bool {
    match before {
        [earlier @ .., count @ Token { lexeme: Lexeme::Number(_), .. }] => {
            count.starts_line || awaits_term(earlier)
        }
        _ => awaits_term(before),
    }
}

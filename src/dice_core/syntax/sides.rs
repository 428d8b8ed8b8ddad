//! Parses a die's faces, after the `d`: `6`, `%`, `F` or a list.

use super::lexer::Lexeme;
use super::parser::{Parse, Parser};
use super::words::Word;
use crate::dice_core::problem::{Cause, Problem, Remark, Span};
use crate::dice_core::recipe::{Amount, Sides};
use crate::dice_core::tree::{Expr, Kind};

impl Parser<'_> {
    /// The next token is the `d`, or the word for dice, after `count`.
    pub fn sides(&mut self, count: &Expr) -> Parse<Sides> {
        let d = self.advance();
        if d.lexeme == Lexeme::Word(Word::Df) || self.take_if(self.sees_letter("f")) {
            return Ok(Sides::Fate);
        }
        if d.lexeme == Lexeme::Word(Word::COIN) {
            return Ok(Sides::Coin);
        }
        if self.take('%') {
            return Ok(Sides::numbered(100));
        }
        if self.sees(0, '{') || self.sees_list_of_numbers() {
            return self.listed_sides();
        }
        let Some(number) = self.take_amount()? else {
            return Err(self.missing(Cause::MissingFaces));
        };
        let die = self.since(d.span);
        if number == Amount::Fixed(66) {
            self.note_sixty_six(count, die);
        }
        self.checked(Sides::Numbered(number), die)
    }

    pub fn listed_sides(&mut self) -> Parse<Sides> {
        let open = self.peek().span;
        let list = self.list_or_range()?;
        self.checked(Sides::Listed(list), self.since(open))
    }

    /// Sides that are worked out are checked once they are known.
    fn checked(&self, sides: Sides, place: Span) -> Parse<Sides> {
        if self.amounts.is_empty() {
            sides.fill(&[]).map_err(|cause| Problem::new(cause, place))?;
        }
        Ok(sides)
    }

    fn note_sixty_six(&mut self, count: &Expr, die: Span) {
        let term = count.span.to(die);
        let tens_and_units = match count.kind {
            Kind::Number(1) if self.typed(term) == self.text.trim() => "10*d6+d6".to_owned(),
            Kind::Number(1) => "(10*d6+d6)".to_owned(),
            _ => format!("{count}x(10*d6+d6)"),
        };
        self.note(Remark::SixtySixFaces, term, [self.fix(term, &tens_and_units)]);
    }
}

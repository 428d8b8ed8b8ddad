//! Inputs: `ask target=15 in 1..30;` gives a name a number, which the page shows a control for.

use super::lexer::{self, Lexeme};
use super::parser::{Parse, Parser};
use super::phrasebook::{self, Sense};
use super::words::{Soft, Word};
use super::{phrases, wrappers};
use crate::dice_core::interval::Interval;
use crate::dice_core::limits;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::rules::Condition;
use crate::dice_core::tree::{Expr, Kind};

pub const ASK: Word = Word::Soft(Soft::Ask);

/// One `ask` statement.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    /// Where its name was typed.
    pub name: Span,
    pub value: i64,
    /// Where the value was typed, with any sign.
    pub place: Span,
    /// The values that it may have, in rising order.
    pub allowed: Vec<Interval>,
    /// Whether its value was typed as `on` or `off`.
    pub is_switch: bool,
}

/// The inputs of a text, even if the rest of it is refused, or a value is out of its range.
pub fn inputs(text: &str) -> Vec<Input> {
    if text.chars().nth(limits::CHARACTERS).is_some() {
        return Vec::new();
    }
    let lexed = lexer::tokenize(text, &wrappers::unwrapped(text));
    let tokens = phrases::translate(text, lexer::ended(lexed.tokens), &lexed.names);
    let mut parser = Parser::new(text, &tokens);
    let asks = (0..tokens.len()).filter(|&position| tokens[position].lexeme == Lexeme::Word(ASK));
    let input = |position| {
        parser.position = position;
        let input = parser.input().ok()?;
        // A later range may end at this one.
        parser.declare_input(&input);
        Some(input)
    };
    asks.filter_map(input).collect()
}

impl Parser<'_> {
    /// The statement that starts with the next token, `ask`. Its name lasts to the end of the line.
    pub fn ask(&mut self) -> Parse<()> {
        let input = self.input()?;
        if !input.allowed.iter().any(|range| range.contains(input.value)) {
            // `in 1..3` may be on its way to `in 1..30`.
            return Err(Problem::new(Cause::OutOfRange, input.place).ending_early(self.at_end()));
        }
        self.declare_input(&input);
        Ok(())
    }

    fn declare_input(&mut self, &Input { name, value, place, .. }: &Input) {
        let stand_in = Expr::new(Kind::Number(value), place);
        let name = self.names.declare(&lexer::spelling_of(self.typed(name)), name, &stand_in);
        self.inputs.push((name, value));
    }

    fn input(&mut self) -> Parse<Input> {
        let is_outermost = self.depth() == 0 && self.calling.is_empty();
        let (word, name) = (self.advance().span, self.advance());
        let has_sign = self.take_if(self.peek().lexeme == Lexeme::Equals);
        if has_sign && matches!(name.lexeme, Lexeme::Word(_)) {
            return Err(self.reserved_name(name));
        }
        let (start, is_negative) = (self.peek().span, !self.take('+') && self.take('-'));
        let is_named = is_outermost && has_sign && matches!(name.lexeme, Lexeme::Letters(_));
        let Some(number) = self.take_number()?.filter(|_| is_named) else {
            let is_unfinished = is_outermost && self.ahead(1).lexeme == Lexeme::End;
            return Err(
                Problem::new(Cause::MissingInput, self.since(word)).ending_early(is_unfinished)
            );
        };
        let place = self.since(start);
        let is_switch = matches!(
            phrasebook::sense(&lexer::spelling_of(self.typed(place))),
            Some(Sense::Value(_))
        );
        let allowed = match self.take_word(Word::Soft(Soft::In)) {
            true => self.fixed_list()?.into_iter().map(|(numbers, _)| numbers).collect(),
            false => vec![Interval::new(-limits::MAGNITUDE, limits::MAGNITUDE)],
        };
        if !self.at_end() && !self.sees(0, ';') && !self.peek().starts_line {
            return Err(Problem::new(Cause::MissingInput, word.to(self.rest_of_brackets())));
        }
        Ok(Input {
            name: name.span,
            value: if is_negative { -number } else { number },
            place,
            allowed: Condition::new(allowed, Vec::new()).ranges().to_vec(),
            is_switch,
        })
    }
}

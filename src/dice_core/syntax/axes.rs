//! Parses the axes of a table: each `for n in 1..10` at the end of a text.

use super::lexer::Lexeme;
use super::parser::{Parse, Parser};
use super::words::{Soft, Word};
use crate::dice_core::interval::Interval;
use crate::dice_core::limits;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::tree::{Axis, Expr, Kind};

const FOR: Word = Word::Soft(Soft::For);

impl Parser<'_> {
    /// Reads the table first, since the results use its names, and then goes back to them. With its place.
    pub fn axes(&mut self) -> Parse<(Vec<Axis>, Span)> {
        let first = self.position;
        let start = first + self.length_until(0, |token| token.lexeme == Lexeme::Word(FOR));
        self.position = start;
        let (place, mut axes) = (self.peek().span, Vec::new());
        while self.take_word(FOR) {
            if axes.len() == limits::AXES {
                return Err(Problem::new(Cause::TooManyAxes, self.previous().span));
            }
            axes.push(self.axis()?);
        }
        let place = self.since(place);
        if !axes.is_empty() {
            if !self.at_end() {
                return Err(self.unexpected());
            }
            self.stop = start;
        }
        self.position = first;
        Ok((axes, place))
    }

    fn axis(&mut self) -> Parse<Axis> {
        let (word, name) = (self.previous().span, self.advance());
        let is_named = self.take_word(Word::Soft(Soft::In));
        let text = match &name.lexeme {
            Lexeme::Letters(text) if is_named => text,
            Lexeme::Word(_) if is_named => return Err(self.reserved_name(name)),
            _ => {
                let is_unfinished = self.ahead(1).lexeme == Lexeme::End;
                return Err(Problem::new(Cause::MissingAxis, word).ending_early(is_unfinished));
            }
        };
        let start = self.peek().span;
        let values = self.fixed_list()?.into_iter().flat_map(|(numbers, copies)| {
            (numbers.low..=numbers.high).flat_map(move |number| (0..copies).map(move |_| number))
        });
        let values: Vec<i64> = values.take(limits::RESULTS + 1).collect();
        if values.is_empty() {
            return Err(Problem::new(Cause::MissingList, self.since(start)));
        }
        let stand_in = Expr::new(Kind::Number(0), name.span);
        Ok(Axis { name: self.names.declare(text, name.span, &stand_in), values })
    }

    /// A list or a range of numbers that need no roll: each stretch of them, with its copies.
    pub fn fixed_list(&mut self) -> Parse<Vec<(Interval, i64)>> {
        let (start, mut amounts) = (self.peek().span, Vec::new());
        let list = self.gathering(&mut amounts, Self::list_or_range)?;
        let problem = |cause| Problem::new(cause, self.since(start));
        for (name, value) in &self.inputs {
            amounts.iter_mut().for_each(|amount| _ = amount.substitute(name, *value));
        }
        let parameters: Option<Vec<i64>> = amounts.iter().map(Expr::constant).collect();
        let is_numbers = list.0.iter().all(|item| item.symbols.is_empty());
        let parameters =
            parameters.filter(|_| is_numbers).ok_or_else(|| problem(Cause::NeedsFixedNumbers))?;
        let items = list.filled(&parameters).map_err(problem)?;
        Ok(items.into_iter().map(|(_, numbers, copies)| (numbers, copies)).collect())
    }
}

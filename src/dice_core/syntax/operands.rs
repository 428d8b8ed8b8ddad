//! Numbers, dice, names, brackets, groups, repeats and functions.

use super::lexer::Lexeme;
use super::parser::{Parse, Parser};
use super::statements::Statements;
use super::words::{Soft, Word};
use crate::dice_core::choice::Choice;
use crate::dice_core::problem::{Cause, Problem, Remark, Span};
use crate::dice_core::rules::{End, Operator, Rounding, Unary};
use crate::dice_core::tree::{Dice, Expr, Kind, Pool, Source};

/// What stands between a pair of brackets.
struct Contents {
    /// Still in scope, since they last over any commas and the group's modifiers.
    statements: Statements,
    /// Never empty.
    members: Vec<Expr>,
    inside: Span,
}

impl Parser<'_> {
    /// An operand with its modifiers.
    pub fn operand(&mut self) -> Parse<Expr> {
        let start = self.peek().span;
        if let Some(number) = self.take_number()? {
            self.ask_bonus_or_count()?;
            return match self.sees(0, '(') {
                true => self.after_average(number, start),
                false => self.counted(Expr::new(Kind::Number(number), start)),
            };
        }
        if let Some(length) = self.leading_modifier(0) {
            return self.led(length);
        }
        match &self.peek().lexeme {
            Lexeme::Word(word) if word.is_dice() => {
                self.counted(Expr::new(Kind::Number(1), Span::at(start.start)))
            }
            Lexeme::Symbol('(' | '{') => self.bracket_or_group(),
            Lexeme::Word(Word::Soft(Soft::Draw)) => {
                let cards = self.draw()?;
                self.modified(cards)
            }
            Lexeme::Word(Word::Soft(Soft::Choose)) if !self.sees(1, '(') => {
                let choice = self.choice_from_list()?;
                self.modified(choice)
            }
            Lexeme::Word(
                word @ (Word::Extreme(_) | Word::Abs | Word::Round(_) | Word::Soft(Soft::Choose)),
            ) => {
                let call = self.call(*word)?;
                self.modified(call)
            }
            Lexeme::Letters(_) => {
                let name = self.name()?;
                if !self.drops_from(&name) {
                    return self.counted(name);
                }
                if matches!(self.ahead(1).lexeme, Lexeme::Number(2..)) {
                    let drop = name.span.to(self.ahead(1).span);
                    self.note(Remark::DropsFromName, drop, [self.bracketed(name.span)]);
                }
                self.modified(name)
            }
            _ => Err(self.missing_term()),
        }
    }

    /// The name or the call that comes next, with nothing after it.
    pub fn name(&mut self) -> Parse<Expr> {
        let token = self.peek();
        let name =
            if let Lexeme::Letters(text) = &token.lexeme { self.names.read(text) } else { None };
        let name = name.ok_or_else(|| self.unknown_word(token.run))?;
        let span = self.advance().span;
        match self.names.function(name.slot) {
            Some(function) => self.call_of(name, &function),
            None => Ok(pool(Source::Name(name), span)),
        }
    }

    /// Whether the `d` after a name drops from its pool, as in `p=4d6; pd1`, rather than being a die.
    fn drops_from(&self, name: &Expr) -> bool {
        let Some(pool) = name.pool().filter(|pool| self.names.has_members(pool)) else {
            return false;
        };
        let leaves_some = |number| self.names.size_of(pool).is_none_or(|size| size as i64 > number);
        let is_drop = match self.ahead(1).lexeme {
            Lexeme::Number(number) => leaves_some(number),
            _ => !self.sees_amount(1) && !self.sees(1, '%') && !self.sees(1, '{'),
        };
        self.sees_word(0, Word::D) && self.peek().touching && is_drop
    }

    /// The brackets that come next as one value, with nothing after them.
    pub fn bracket(&mut self) -> Parse<Expr> {
        let open = self.peek().span;
        let contents = self.contents()?;
        Ok(self.one_value(contents, open))
    }

    /// Whether a number, die, name, function or bracket is `distance` tokens ahead.
    pub fn sees_operand(&self, distance: usize) -> bool {
        match &self.ahead(distance).lexeme {
            Lexeme::Number(_) | Lexeme::Decimal(..) | Lexeme::Symbol('(' | '{') => true,
            Lexeme::Word(
                Word::D
                | Word::Soft(Soft::Draw | Soft::Coin | Soft::Choose)
                | Word::Abs
                | Word::Round(_),
            ) => true,
            // `df1` deducts failures, and `min 3` is a bound.
            Lexeme::Word(Word::Df) => !self.sees_number(distance + 1),
            Lexeme::Word(Word::Extreme(_)) => self.sees(distance + 1, '('),
            Lexeme::Word(Word::End(_) | Word::Middle) => self.leading_modifier(distance).is_some(),
            Lexeme::Letters(text) => self.names.find(text).is_some(),
            _ => false,
        }
    }

    /// A number, name or bracket, which may turn out to be a count of dice or of repeats.
    fn counted(&mut self, count: Expr) -> Parse<Expr> {
        let start = count.span;
        if matches!(self.peek().lexeme, Lexeme::Word(word) if word.is_dice()) {
            let mut amounts = Vec::new();
            let sides = self.gathering(&mut amounts, |parser| parser.sides(&count))?;
            let dice = Pool { amounts, ..Pool::of(Source::Dice(Dice::new(count, sides))) };
            return self.modified(Expr::of_pool(dice, self.since(start)));
        }
        if !(self.sees_word(0, Word::X) && self.sees(1, '(')) {
            return self.modified(count);
        }
        let x = self.advance().span;
        let body = self.bracket()?;
        // Nobody takes `x` for a product before a program, and that fix would wreck one.
        let is_program = matches!(body.without_brackets().kind, Kind::Let(..));
        let repeat = self.modified(pool(Source::Repeat { count, body }, self.since(start)))?;
        if !is_program && repeat.pool().is_some_and(Pool::is_plain) {
            self.note(Remark::RepeatsRoll, start.to(x), [self.fix(x, "*")]);
        }
        Ok(repeat)
    }

    fn bracket_or_group(&mut self) -> Parse<Expr> {
        let (open, is_round) = (self.peek().span, self.sees(0, '('));
        let contents = self.contents()?;
        if is_round && contents.members.len() == 1 {
            let bracket = self.one_value(contents, open);
            return self.counted(bracket);
        }
        let group = self.modified(pool(self.braced(contents.members), self.since(open)))?;
        if !contents.statements.is_empty() {
            self.names.scoped_group = Some(group.span);
        }
        Ok(self.scoped_in_brackets(contents.statements, group))
    }

    fn contents(&mut self) -> Parse<Contents> {
        let closing = if self.sees(0, '(') { ')' } else { '}' };
        let (open, outer_names) = (self.advance().span, self.names.count());
        self.check_depth()?;
        let outer_scope_start = std::mem::replace(&mut self.scope_start, open.end);
        let was_in_list = std::mem::take(&mut self.is_in_list);
        let start = self.peek().span;
        let statements = self.statements()?;
        let mut members = vec![self.expression()?];
        while self.take(',') {
            self.scope_start = self.previous().span.end;
            members.push(self.expression()?);
        }
        let inside = self.since(start);
        self.close(open, closing)?;
        self.close_functions(outer_names)?;
        (self.scope_start, self.is_in_list) = (outer_scope_start, was_in_list);
        Ok(Contents { statements, members, inside })
    }

    pub fn close(&mut self, open: Span, closing: char) -> Parse<()> {
        if self.take(closing) {
            return Ok(());
        }
        if !matches!(self.peek().lexeme, Lexeme::End | Lexeme::Symbol(')' | '}')) {
            return Err(self.unexpected());
        }
        let closing = if self.typed(open) == "|" { '|' } else { closing };
        let closed = self.fix(self.peek().span, &closing.to_string());
        Err(Problem::new(Cause::Unclosed, open).offering([closed]).ending_early(self.at_end()))
    }

    /// Brackets as one value: their one member, or the sum of several.
    fn one_value(&mut self, contents: Contents, open: Span) -> Expr {
        let Contents { statements, members, inside } = contents;
        let body = match <[Expr; 1]>::try_from(members) {
            Ok([only]) => only,
            Err(members) => pool(Source::Group(members), self.since(open)),
        };
        let inner = self.scoped(statements, body, inside);
        Expr::new(Kind::Bracket(Box::new(inner)), self.since(open))
    }

    /// Puts names that began inside a group or a function around the whole of it.
    fn scoped_in_brackets(&mut self, statements: Statements, body: Expr) -> Expr {
        if statements.is_empty() {
            return body;
        }
        let span = body.span;
        Expr::new(Kind::Bracket(Box::new(self.scoped(statements, body, span))), span)
    }

    fn call(&mut self, function: Word) -> Parse<Expr> {
        let name = self.advance().span;
        if !self.sees(0, '(') {
            return Err(self.missing(Cause::MissingArguments));
        }
        let Contents { statements, mut members, inside } = self.contents()?;
        let span = self.since(name);
        let kind = match (function, members.len()) {
            (Word::Extreme(end), 1) => return Err(self.needs_two_values(end, span, inside)),
            (Word::Extreme(end), _) => Kind::Extreme(end, members),
            (Word::Soft(_), 1) => return Err(Problem::new(Cause::NoOptions, span)),
            (Word::Soft(_), _) => Kind::Choice(Box::new(Choice { list: None, parts: members })),
            (Word::Round(rounding), 1) => {
                let division = rounded(members.remove(0), rounding)
                    .ok_or(Problem::new(Cause::NeedsDivision, span))?;
                Kind::Bracket(Box::new(division))
            }
            (_, 1) => Kind::Unary(Unary::Abs, Box::new(members.remove(0))),
            _ => return Err(Problem::new(Cause::NeedsOneValue, span)),
        };
        Ok(self.scoped_in_brackets(statements, Expr::new(kind, span)))
    }

    fn needs_two_values(&self, end: End, call: Span, inside: Span) -> Problem {
        let keep = if end == End::Highest { "kh" } else { "kl" };
        let kept = self.fix(call, &format!("{}{keep}", self.typed(inside)));
        Problem::new(Cause::NeedsTwoValues, call).offering([kept])
    }
}

fn pool(source: Source, span: Span) -> Expr {
    Expr::of_pool(Pool::of(source), span)
}

/// `argument` with its rounding changed, if it is one division.
fn rounded(argument: Expr, rounding: Rounding) -> Option<Expr> {
    const DIVIDE: Operator = Operator::Divide(Rounding::Down);
    match argument.kind {
        Kind::Binary(DIVIDE, left, right) if !matches!(left.kind, Kind::Binary(DIVIDE, ..)) => {
            let kind = Kind::Binary(Operator::Divide(rounding), left, right);
            Some(Expr { kind, ..argument })
        }
        _ => None,
    }
}

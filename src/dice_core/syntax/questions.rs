//! Ambiguous texts, which dice tools read in different ways. Each raises a *question*: a problem
//! with one rewrite for each reading.

use super::characters::{significant, span_of, spelling};
use super::lexer::{Lexeme, Token};
use super::parser::{Parse, Parser};
use super::phrases::awaits_term;
use super::token_context::TokenContext;
use super::vocabulary::pieces;
use super::words::{self, Soft, Word};
use crate::dice_core::problem::{Cause, Fix, Meaning, Problem, Span};
use crate::dice_core::recipe::{Amount, Wanted};
use crate::dice_core::rules::{Clause, Comparison, Faces};
use crate::dice_core::tree::{Expr, Kind, Pool};

impl Parser<'_> {
    /// `5d10>7`, in either order.
    pub fn ask_total_or_count(
        &self,
        left: &Expr,
        comparison: Comparison,
        right: &Expr,
    ) -> Parse<()> {
        let orders = [(left, comparison, right), (right, comparison.mirrored(), left)];
        for (dice, comparison, number) in orders {
            if let Some(number) = number.literal().filter(|&number| self.could_count(dice, number))
            {
                let span = left.span.to(right.span);
                let typed = self.typed(dice.span);
                let is_worded = typed.ends_with(char::is_alphabetic) || !typed.is_ascii();
                let word =
                    if is_worded { format!(" {} ", self.spoken("count")) } else { "cs".to_owned() };
                let fillers = self.fillers(Span { start: left.span.end, end: right.span.start });
                let count = format!("{typed}{word}{}{fillers}{number}", comparison.symbol());
                return Err(Problem::new(Cause::TotalOrCount, span).offering([
                    self.bracketed(dice.span).meaning(Meaning::Total),
                    self.fix(span, &count).meaning(Meaning::Count),
                ]));
            }
        }
        Ok(())
    }

    /// Whether `term` is a lone dice term that keeps several dice, with `number` among its faces.
    pub fn could_count(&self, term: &Expr, number: i64) -> bool {
        let face = || Clause::Compare(Comparison::Equal, number).into();
        // The total of some coins is their count of heads.
        let has_it = |faces: Faces| faces != Faces::Coin && faces.meeting(&face()) > 0;
        term.pool().is_some_and(|pool| {
            pool.is_summed()
                && pool.fixed_faces().is_some_and(has_it)
                && self.names.keeps_several(pool)
        })
    }

    /// The fix that makes `d8!>=4` a test of the total. `mark` is the `!`, `sign` the `>=`, and `wanted` the `>=4`.
    /// `is_fixed` tells that the dice have no parameters.
    pub fn explosion_as_test(
        &self,
        dice: &Expr,
        is_fixed: bool,
        mark: Span,
        sign: &Token,
        wanted: &Wanted,
    ) -> Fix {
        let number = match wanted {
            Wanted::Clause(Clause::Compare(_, number) | Clause::Between(number, _)) => *number,
            _ => Amount::Fixed(0),
        };
        // `d6!=6` may have meant "not equal", in which case nothing explodes.
        let is_not_equal = sign.lexeme == Lexeme::Equals && dice.span.end == mark.start;
        let (term, symbol) = if is_not_equal {
            (dice.span, "!=")
        } else {
            (dice.span.to(mark), self.typed(sign.span))
        };
        let term = self.typed(term);
        let is_asked =
            is_fixed && matches!(number, Amount::Fixed(number) if self.could_count(dice, number));
        let number = number.printed(&|index| self.amounts[index].to_string());
        let total = if is_asked { format!("({term})") } else { term.to_owned() };
        let fillers = self.fillers(self.since(mark));
        self.fix(self.since(dice.span), &format!("{total} {symbol} {fillers}{number}"))
    }

    /// The words in `span` that say nothing, such as `the`, each with a space. They have no tokens, but a fix keeps them.
    fn fillers(&self, span: Span) -> String {
        let typed = self.typed(span);
        let characters = significant(typed);
        let fillers =
            pieces(&characters).filter(|word| words::lookup(&spelling(word)) == Some(Word::Filler));
        fillers.map(|word| format!("{} ", span_of(word).of(typed))).collect()
    }

    /// `sign` in place of the `gap` between two operands.
    fn in_gap(&self, gap: Span, sign: &str) -> Fix {
        self.fix(gap, &format!("{sign}{}", self.fillers(gap)))
    }

    /// The question of `2d6r1`: reroll once, or until it is gone?
    pub fn once_or_always(&self, word: Span, condition: Span, wanted: &Wanted) -> Problem {
        // In `reroll 1-2`, the answer belongs after the 2, which it makes the end of a range.
        let is_range = matches!((wanted, &self.ahead(1).lexeme),
            (Wanted::Clause(Clause::Compare(Comparison::Equal, Amount::Fixed(first))), Lexeme::Number(last))
                if first < last)
            && self.sees(0, '-')
            && !self.sees_word(2, Word::D);
        let condition = if is_range { condition.to(self.ahead(1).span) } else { condition };
        let is_abbreviation = self.typed(word).chars().count() == 1 && !is_range;
        let answer = |short: &str, long: &'static str| match is_abbreviation {
            true => self.fix(word, short),
            false => self.fix(Span::at(condition.end), &format!(" {}", self.spoken(long))),
        };
        Problem::new(Cause::OnceOrAlways, word.to(condition)).offering([
            answer("ro", "once").meaning(Meaning::Once),
            answer("rr", "always").meaning(Meaning::Always),
        ])
    }

    /// Whether the `x` ahead is an explosion. `1d10x10` could be either.
    pub fn x_explodes(&self, operand: &Expr) -> Parse<bool> {
        let Some(dice) = operand.pool().and_then(Pool::dice) else { return Ok(false) };
        let (x, next) = (self.peek().span, self.ahead(1));
        if next.lexeme == Lexeme::Number(dice.sides.within(&[]).high) {
            let span = x.to(next.span);
            let roll = self.result_so_far().filter(|_| !self.peek().touching);
            let question =
                Problem::new(Cause::MultiplyOrExplode, operand.span.to(span)).offering([
                    self.fix(x, "*").meaning(Meaning::Multiply),
                    self.fix(span, "!").meaning(Meaning::Explode),
                ]);
            return Err(question.offering(
                roll.map(|roll| self.as_separate_rolls(roll, span, self.typed(next.span))),
            ));
        }
        let drops = self.sees_word(1, Word::D) && next.touching;
        let is_modifier_letter = matches!(&next.lexeme, Lexeme::Letters(text) if text == "k");
        Ok(drops || is_modifier_letter || !self.sees_operand(1))
    }

    /// `3xd6`, `6x 4d6` or `2d6x(d4)`. What is repeated may go on past `right`, as in `72x 2d6=8`.
    pub fn multiply_or_repeat(&self, left: &Expr, x: Span, right: &Expr) -> Problem {
        let rest = self.length_until(0, |token| match token.lexeme {
            Lexeme::Word(Word::Versus | Word::Than(_) | Word::Soft(Soft::In | Soft::Mod)) => false,
            Lexeme::Word(word) => word.ends_operand(),
            Lexeme::Symbol(symbol) => matches!(symbol, ',' | ';'),
            _ => token.starts_line,
        });
        let whole = rest.checked_sub(1).map(|last| right.span.to(self.ahead(last).span));
        // `6x 4d6` is how a list of six rolls is written.
        let gap = Span { start: left.span.end, end: right.span.start };
        let is_list = matches!(left.kind, Kind::Number(_)) && self.starts_result(left.span);
        let fixes = [
            Some(self.fix(x, "*").meaning(Meaning::Multiply)),
            Some(self.repeat(left, right.span)),
            whole.map(|whole| self.repeat(left, whole).meaning(Meaning::RepeatAll)),
            is_list.then(|| self.in_gap(gap, "#").meaning(Meaning::EachApart)),
        ];
        Problem::new(Cause::MultiplyOrRepeat, left.span.to(right.span))
            .offering(fixes.into_iter().flatten())
    }

    /// In `1d8+3 x2`, the `x` that comes next stands apart from the bonus, and so is likelier meant for the whole roll.
    pub fn ask_about_whole_roll(&self) -> Parse<()> {
        let (x, Lexeme::Number(_)) = (self.peek(), &self.ahead(1).lexeme) else { return Ok(()) };
        let Some(roll) = self
            .result_so_far()
            .filter(|_| !x.touching && self.ends_in_bonus() && !self.sees_word(2, Word::D))
        else {
            return Ok(());
        };
        let span = x.span.to(self.ahead(1).span);
        let (fillers, number) =
            (self.fillers(Span { start: roll.end, ..span }), self.typed(self.ahead(1).span));
        Err(Problem::new(Cause::MultiplyOrRepeat, span).offering([
            self.fix(roll.to(span), &format!("({})*{fillers}{number}", self.typed(roll)))
                .meaning(Meaning::Multiply),
            self.as_separate_rolls(roll, span, number),
            self.fix(Span { start: roll.end, ..span }, &format!("*{fillers}{number}"))
                .meaning(Meaning::BonusAlone),
        ]))
    }

    /// `roll`, and the `x` and `number` at `times` after it, as `6#roll`.
    fn as_separate_rolls(&self, roll: Span, times: Span, number: &str) -> Fix {
        let fillers = self.fillers(Span { start: roll.end, ..times });
        self.fix(roll.to(times), &format!("{number}#{fillers}{}", self.typed(roll)))
            .meaning(Meaning::EachApart)
    }

    /// What has been taken of this result's expression, if it has dice and no bracket is open.
    fn result_so_far(&self) -> Option<Span> {
        let TokenContext { result_start, has_dice, .. } = self.contexts[self.position];
        (has_dice && self.is_outside_brackets()).then(|| self.since(self.tokens[result_start].span))
    }

    /// Whether the last tokens taken add a number to what is before them, and perhaps label it.
    fn ends_in_bonus(&self) -> bool {
        let labels = self
            .passed()
            .iter()
            .rev()
            .take_while(|token| matches!(token.lexeme, Lexeme::Label(_)))
            .count();
        matches!(&self.passed()[..self.position - labels], [before @ .., sign, number]
            if matches!((&sign.lexeme, &number.lexeme), (Lexeme::Symbol('+' | '-'), Lexeme::Number(_))) && !awaits_term(before))
    }

    fn starts_result(&self, term: Span) -> bool {
        let before = self.passed().iter().rfind(|token| token.span.end <= term.start);
        before.is_none_or(|token| matches!(token.lexeme, Lexeme::Title(_) | Lexeme::Symbol(',')))
            && self.is_outside_brackets()
    }

    pub fn is_outside_brackets(&self) -> bool {
        self.contexts[self.position].depth == 0
    }

    /// In `d20+5 d8`, the 5 that was just taken touches its `+`, as a bonus does, and has a space before the `d`.
    pub fn ask_bonus_or_count(&self) -> Parse<()> {
        let (number, die) = (self.previous(), self.peek());
        let is_bonus = number.touching && self.ends_in_bonus();
        // `+3 dice` has no other reading.
        let is_abbreviation = self.typed(die.span).chars().count() <= 2;
        if !is_bonus
            || die.touching
            || !is_abbreviation
            || !matches!(die.lexeme, Lexeme::Word(Word::D | Word::Df))
        {
            return Ok(());
        }
        let gap = Span { start: number.span.end, end: die.span.start };
        let fixes = [
            self.two_results(gap),
            Some(self.in_gap(gap, "").meaning(Meaning::ThatManyDice)),
            Some(self.in_gap(gap, "+").meaning(Meaning::Add)),
        ];
        Err(Problem::new(Cause::BonusOrCount, number.span.to(self.operand_ahead(0)))
            .offering(fixes.into_iter().flatten()))
    }

    fn two_results(&self, gap: Span) -> Option<Fix> {
        self.is_outside_brackets().then(|| self.in_gap(gap, ", ").meaning(Meaning::TwoRolls))
    }

    /// `6 4d6`, `2d6 d4` or `2d6 3`: the next token starts an operand, straight after `left`.
    pub fn missing_operator(&self, left: &Expr) -> Problem {
        let (next, right) = (self.peek(), self.operand_ahead(0));
        let is_die = matches!(next.lexeme, Lexeme::Word(Word::D | Word::Df));
        if is_die && next.run != next.span {
            return self.unknown_word(next.run);
        }
        if is_die && self.ahead(1).lexeme == Lexeme::End && self.sees_word(0, Word::D) {
            return Problem::new(Cause::MissingFaces, self.ahead(1).span).ending_early(true);
        }
        let gap = Span { start: left.span.end, end: next.span.start };
        let is_number = matches!(left.kind, Kind::Number(_));
        let is_lone_number = self.sees_number(0) && right == next.span;
        // In `1d20+6 2d6+4`, the 6 ends a roll, and counts nothing.
        let ends_roll = is_number && self.ends_in_bonus();
        let fixes = [
            self.two_results(gap).filter(|_| ends_roll && !is_lone_number),
            (is_number && !is_lone_number && !ends_roll).then(|| self.repeat(left, right)),
            Some(self.in_gap(gap, "+").meaning(Meaning::Add)),
            self.sees(0, '(').then(|| self.in_gap(gap, "*").meaning(Meaning::Multiply)),
            (is_die && self.sees_number(1)).then(|| self.in_gap(gap, "").meaning(Meaning::Drop)),
            (is_number && is_lone_number && self.is_thousands(next))
                .then(|| self.in_gap(gap, "").meaning(Meaning::OneNumber)),
        ];
        Problem::new(Cause::MissingOperator, left.span.to(right))
            .offering(fixes.into_iter().flatten())
    }

    fn repeat(&self, count: &Expr, body: Span) -> Fix {
        let typed = self.typed(count.span);
        let is_whole = matches!(count.kind, Kind::Number(_) | Kind::Bracket(_));
        let count_text = if is_whole { typed.to_owned() } else { format!("({typed})") };
        let fillers = self.fillers(Span { start: count.span.end, end: body.start });
        let body_text = match fillers + self.typed(body) {
            typed if typed.starts_with('(') && self.is_one_bracket(body) => typed,
            typed => format!("({typed})"),
        };
        self.fix(count.span.to(body), &format!("{count_text}x{body_text}")).meaning(Meaning::Repeat)
    }

    /// Whether `span` is one pair of brackets, as `(d4+d6)` is and `(d4)+(d6)` is not.
    fn is_one_bracket(&self, span: Span) -> bool {
        let first = self.tokens.partition_point(|token| token.span.start < span.start);
        let closes = |(_, after): &(_, &TokenContext)| after.depth <= self.contexts[first].depth;
        let closing = self.tokens[first..].iter().zip(&self.contexts[first + 1..]).find(closes);
        closing.is_some_and(|(token, _)| token.span.end == span.end)
    }

    fn is_thousands(&self, digits: &Token) -> bool {
        let digits = super::lexer::spelling_of(self.typed(digits.span));
        digits.len() == 3 && digits.chars().all(|c| c.is_ascii_digit())
    }

    /// `1,000`, where the comma is the next token.
    pub fn ask_about_thousands(&self) -> Parse<()> {
        let is_group = |pair: &&[Token]| {
            matches!(pair, [comma, digits] if comma.lexeme == Lexeme::Symbol(',')
                && matches!(digits.lexeme, Lexeme::Number(_))
                && comma.touching
                && digits.touching
                && self.is_thousands(digits))
        };
        let groups: Vec<&[Token]> = self.upcoming().chunks_exact(2).take_while(is_group).collect();
        let before = self.previous();
        let (Lexeme::Number(_), Some(last)) = (&before.lexeme, groups.last()) else {
            return Ok(());
        };
        let span = self.peek().span.to(last[1].span);
        let joined = |comma: &str| -> String {
            groups.iter().map(|group| format!("{comma}{}", self.typed(group[1].span))).collect()
        };
        Err(Problem::new(Cause::ThousandsOrRolls, before.span.to(span)).offering([
            self.fix(span, &joined("")).meaning(Meaning::OneNumber),
            self.fix(span, &joined(", ")).meaning(Meaning::TwoRolls),
        ]))
    }

    /// `2d20 adv`, where `count` is the 2 and `word` is the advantage word.
    pub fn one_die_or_two(&self, dice: Span, count: Span, word: Span) -> Problem {
        let before_word = Span { start: dice.start, end: dice.end.min(word.start) };
        let term = self.typed(before_word).trim_end();
        let bracketed = Span { start: dice.start, end: dice.start + term.len() };
        Problem::new(Cause::OneDieOrTwo, dice.to(word)).offering([
            self.fix(count, "").meaning(Meaning::OneDie),
            self.bracketed(bracketed).meaning(Meaning::TwoTotals),
        ])
    }

    /// `3d6*10 coins` is likelier to be treasure than ten tosses.
    pub fn ask_about_treasure(&self, left: &Expr, right: &Expr) -> Parse<()> {
        let word = self.previous();
        if word.lexeme != Lexeme::Word(Word::COIN) || word.span == right.span || !left.has_dice() {
            return Ok(());
        }
        let fixes = [
            self.fix(word.span, &format!("[{}]", self.typed(word.span))).meaning(Meaning::Caption),
            self.fix(right.span, &format!("({})", self.typed(right.span)))
                .meaning(Meaning::PartOfRoll),
        ];
        Err(Problem::new(Cause::CaptionOrRoll, word.span).offering(fixes))
    }
}

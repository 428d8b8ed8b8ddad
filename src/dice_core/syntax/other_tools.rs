//! Notes and questions for notation that Roll20 or Foundry reads differently. In Roll20, `d20cs>19`
//! only marks a critical, where Nard's `cs` counts successes.

use super::lexer::{Lexeme, Token, spelling_of};
use super::parser::{Parse, Parser};
use super::words::Word;
use crate::dice_core::problem::{Cause, Fix, Meaning, Problem, Remark, Span};
use crate::dice_core::recipe::{Action, Amount, Wanted};
use crate::dice_core::rules::{Clause, Comparison, End, Selection, Sign};
use crate::dice_core::tree::{Expr, Kind, Pool, Source};

impl Parser<'_> {
    /// Roll20's `cs>19` and `cf1` on one d20, as a label. With no `cf` and no term after it, `cs` counts.
    pub fn critical_marks(&mut self, operand: &Expr) -> Option<String> {
        let (mut length, mut counted) = (0, String::new());
        while let Some(word) = self.mark_word(length) {
            let sign = self.ahead(length + 1).lexeme.is_sign();
            let end = length + 1 + usize::from(sign);
            if !self.sees_number(end) {
                return None;
            }
            counted += &format!(
                " {word} {}",
                self.typed(self.ahead(length + 1).span.to(self.ahead(end).span))
            );
            length = end + 1;
        }
        operand.pool().filter(|pool| length > 0 && keeps_one_d20(pool))?;
        let span = self.peek().span.to(self.ahead(length - 1).span);
        let after = length
            + self.length_until(length, |token| match token.lexeme {
                Lexeme::Symbol(symbol) => symbol != '!',
                Lexeme::Word(word) => word.ends_operand() || matches!(word, Word::Df | Word::Fail),
                Lexeme::Letters(ref letter) => letter == "f",
                _ => !token.touching && token.lexeme.is_sign(),
            });
        let has_terms =
            (self.sees(after, '+') || self.sees(after, '-')) && self.sees_operand(after + 1);
        let marks = self.typed(span);
        if !has_terms && !counted.contains("fail") {
            let labelled = self.fix(span, &format!("[{marks}]")).meaning(Meaning::Mark);
            self.note(Remark::CountsTheD20, span, [labelled]);
            return None;
        }
        let counted = if counted.starts_with(" fail") {
            counted.replacen("fail", "count", 1)
        } else {
            counted
        };
        self.note(Remark::MarksCritical, span, [self.fix(span, &counted).meaning(Meaning::Count)]);
        self.position += length;
        Some(marks.to_owned())
    }

    /// The word that would count what the `cs` or `cf` at `distance` marks.
    fn mark_word(&self, distance: usize) -> Option<&'static str> {
        let token = self.ahead(distance);
        match &token.lexeme {
            Lexeme::Word(Word::Count) if spelling_of(self.typed(token.span)) == "cs" => {
                Some("count")
            }
            Lexeme::Letters(text) if text == "cf" && self.names.find(text).is_none() => {
                Some("fail")
            }
            _ => None,
        }
    }

    /// To Foundry, `5d10x8` explodes on 8, and `10d10x3<5` below 5, three times at most. The `x` at
    /// this place and its `number` have been taken.
    pub fn note_foundry_explosion(&mut self, dice: &Expr, x: Span, number: &Expr) {
        let (Some(pool), Kind::Number(number)) = (dice.pool(), &number.kind) else { return };
        let is_foundrys = dice.span.end == x.start && self.previous().touching && pool.is_summed();
        let Some(faces) = pool.fixed_faces().filter(|_| is_foundrys && self.typed(x).is_ascii())
        else {
            return;
        };
        let is_capped = self.sees_sign() && self.peek().touching && self.sees_number(1);
        if is_capped {
            let (span, condition) =
                (dice.span.to(self.ahead(1).span), self.peek().span.to(self.ahead(1).span));
            let exact = pool.dice().filter(|_| pool.is_plain()).map(|dice| {
                let (count, die, condition) = (&dice.count, dice.sides.printed(&|index| pool.spell(index)), self.typed(condition));
                let pass = format!("face={die}; more=spare>0 and face{condition}; sum+=face; left+=more-1; spare-=more");
                let capped = format!("(sum=0; left={count}; spare={number}; while left>0 do ({pass}); sum)");
                self.fix(span, &capped).meaning(Meaning::Explode)
            });
            self.note(Remark::MultipliesDice, span, exact);
        } else if faces.meeting(&Clause::Compare(Comparison::Equal, *number).into()) > 0 {
            // After a keep or another explosion, Foundry's added rolls are dice of their own.
            let is_alike = !pool.recipe.explodes();
            let exploded = is_alike.then(|| self.fix(x, "!").meaning(Meaning::Explode));
            self.note(Remark::MultipliesDice, self.since(x), exploded);
        }
    }

    /// To Roll20, `{4d6+3d8}>5` counts the dice, or the totals, that show 5 or more.
    pub fn note_roll20_count(
        &mut self,
        left: &Expr,
        comparison: Comparison,
        right: &Expr,
    ) -> Parse<()> {
        let is_braced = self.typed(left.span).starts_with('{');
        let (Some(pool), Some(number)) =
            (left.pool().filter(|pool| is_braced && pool.is_summed()), right.literal())
        else {
            return Ok(());
        };
        let face = Clause::Compare(Comparison::Equal, number).into();
        let shows_it = |term: &Expr| {
            term.pool().and_then(Pool::fixed_faces).is_some_and(|faces| faces.meeting(&face) > 0)
        };
        let keeps_several = self.names.keeps_several(pool);
        let members = match &pool.source {
            Source::Mixed(terms) if keeps_several && terms.iter().any(shows_it) => {
                Some(self.typed(left.span).to_owned())
            }
            Source::Group(_) if keeps_several => Some(self.typed(left.span).to_owned()),
            Source::Group(members) if pool.is_plain() => members.first().and_then(each_with_bonus),
            _ => None,
        };
        let sign = match comparison {
            Comparison::Above => Comparison::AtLeast,
            Comparison::Below => Comparison::AtMost,
            other => other,
        };
        if let Some(members) = members {
            let span = left.span.to(right.span);
            let count = self.fix(span, &format!("{members} count {}{number}", sign.symbol()));
            let fixes = [count.meaning(Meaning::Count)];
            // Only a count has failures.
            if self.sees_letter("f") {
                return Err(Problem::new(Cause::TotalOrCount, span).offering(fixes));
            }
            self.note(Remark::TestsBraces, span, fixes);
        }
        Ok(())
    }

    /// The dice of `2d6!kh1` without the explosion at this place, if that is what tabletops make of
    /// them: with added rolls as dice of their own, none can pass a top face that is already there.
    pub fn as_tabletops(
        &self,
        operand: &Expr,
        selection: Selection<Amount>,
        explosion: Span,
    ) -> Option<Fix> {
        let pool = operand
            .pool()
            .filter(|_| selection == Selection::Keep(End::Highest, Amount::Fixed(1)))?;
        let (Action::Explode(_, wanted), earlier) = pool.recipe.actions.split_last()? else {
            return None;
        };
        let top = pool.fixed_faces().map(|faces| Amount::Fixed(faces.range().high));
        let is_top = match wanted[..] {
            [Wanted::Top] => true,
            [Wanted::Clause(Clause::Compare(Comparison::Equal | Comparison::AtLeast, face))] => {
                Some(face) == top
            }
            _ => false,
        };
        let is_exact = is_top && !earlier.iter().any(Action::explodes);
        is_exact.then(|| self.fix(explosion, "").meaning(Meaning::AsTabletops))
    }

    /// In `2d6 and d4` or `d20 or d12`, the `word` is likelier meant for their totals than for a test that cannot fail.
    pub fn note_joint(&mut self, left: &Expr, word: &Token, right: &Expr) {
        let is_positive = |side: &Expr| {
            let faces = side.pool().filter(|pool| pool.is_summed()).and_then(Pool::fixed_faces);
            faces.is_some_and(|faces| faces.range().low > 0)
        };
        let starts_positive = |side: &Expr| {
            is_positive(side)
                || matches!(&side.kind, Kind::Sum(terms) if is_positive(&terms[0].1) && terms.iter().all(|term| term.0 == Sign::Plus))
        };
        if starts_positive(left) && starts_positive(right) {
            let higher = format!("max({}, {})", self.typed(left.span), self.typed(right.span));
            let one = match word.lexeme {
                Lexeme::Word(Word::And) => self.fix(word.span, "+").meaning(Meaning::Add),
                _ => self.fix(left.span.to(right.span), &higher),
            };
            let gap = Span { start: left.span.end, ..word.span };
            self.note(
                Remark::JoinsTests,
                word.span,
                [one, self.fix(gap, ",").meaning(Meaning::TwoRolls)],
            );
        }
    }

    /// `(2d6) = 6 or 8`, which would always hold, where `or` comes next.
    pub fn ask_about_or(&self, left: &Expr, right: &Expr) -> Parse<()> {
        let (value, first) = if left.literal().is_some() { (right, left) } else { (left, right) };
        let Some((numbers, last)) = self.alternatives(first.span) else { return Ok(()) };
        let inner = value.without_brackets();
        let is_bare =
            value.labels.is_empty() && inner.pool().is_some_and(|pool| pool.dice().is_some());
        let (span, value) =
            (left.span.to(last), self.typed(if is_bare { inner } else { value }.span));
        let listed = self.fix(span, &format!("{value} {} {numbers}", self.spoken("in")));
        Err(Problem::new(Cause::OrNumber, span).offering([listed]))
    }

    /// If bare numbers come next, each after an `or`: a list of `first` and those, and the place of the last.
    pub fn alternatives(&self, first: Span) -> Option<(String, Span)> {
        let (mut numbers, mut distance) = (vec![self.typed(first)], 0);
        while self.sees_word(distance, Word::Or) {
            let digits = distance + 1 + usize::from(self.sees(distance + 1, '-'));
            let stands_alone = match self.ahead(digits + 1).lexeme {
                Lexeme::Word(word) => {
                    matches!(word, Word::Or | Word::Then | Word::Else | Word::Bands | Word::Soft(_))
                }
                ref other => matches!(
                    other,
                    Lexeme::End | Lexeme::Label(_) | Lexeme::Symbol(')' | '}' | ',' | ';')
                ),
            };
            if !self.sees_number(digits) || !stands_alone {
                break;
            }
            numbers.push(self.typed(self.ahead(distance + 1).span.to(self.ahead(digits).span)));
            distance = digits + 1;
        }
        let last = self.ahead(distance.checked_sub(1)?).span;
        Some((format!("{{{}}}", numbers.join(",")), last))
    }
}

/// `d20` with per-die modifiers, or `2d20kh1`.
fn keeps_one_d20(pool: &Pool) -> bool {
    let mut pair = pool.clone();
    let keep = pair
        .recipe
        .actions
        .pop_if(|last| matches!(last, Action::Select(Selection::Keep(_, Amount::Fixed(1)))));
    pair.sums_d20s(1 + i64::from(keep.is_some()))
}

/// `3d20+5` as `3x(d20+5)`.
fn each_with_bonus(sum: &Expr) -> Option<String> {
    let Kind::Sum(terms) = &sum.kind else { return None };
    let [(Sign::Plus, dice), (sign, bonus)] = &terms[..] else { return None };
    let pool = dice.pool().filter(|pool| pool.is_plain() && pool.amounts.is_empty())?;
    let dice = pool.dice().filter(|dice| !dice.is_dealt)?;
    let (count, die) = (
        dice.count.literal().filter(|&count| count > 1)?,
        dice.sides.printed(&|index| pool.spell(index)),
    );
    Some(format!("{count}x({die}{}{})", sign.symbol(), bonus.literal()?))
}

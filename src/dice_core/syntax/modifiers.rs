//! The spellings of everything that can follow an operand.

use super::effect::{Effect, TypedWord};
use super::lexer::Lexeme;
use super::markings::Markings;
use super::parser::{Parse, Parser};
use super::steps::Modifier;
use super::words::{self, Soft, Word};
use crate::dice_core::problem::{Cause, Meaning, Problem, Remark, Span};
use crate::dice_core::recipe::{Amount, Wanted};
use crate::dice_core::rules::{Clamp, End, Explosion, Persistence, Selection};
use crate::dice_core::tree::{Expr, Kind, Pool};

impl Parser<'_> {
    /// `operand` with the modifiers, labels and advantage words that follow it.
    pub fn modified(&mut self, mut operand: Expr) -> Parse<Expr> {
        let (mut last_explosion, mut first_selection) = (None, None);
        while self.may_see_modifier() {
            let start = self.peek().span;
            let label = (!self.is_in_list)
                .then(|| self.take_label().or_else(|| self.critical_marks(&operand)));
            if let Some(label) = label.flatten() {
                operand.labels.push(label);
            } else if let Some(effect) = self.take_with(Effect::of) {
                self.words.push(TypedWord { effect, span: start, scope_start: self.scope_start });
            } else if let Some(modifier) = self.next_modifier(&mut operand)? {
                let span = self.since(start);
                self.note_keep_after_explosion(&operand, &modifier, span, &mut last_explosion);
                self.note_roll_after_keep(&modifier, span, &mut first_selection);
                self.apply(modifier, &mut operand, span)?;
            } else if !self.phrased_modifier(&mut operand)? {
                break;
            }
            operand.span = self.since(operand.span);
        }
        self.finish(&mut operand);
        if self.sees_operand(0) {
            return Err(self.missing_operator(&operand));
        }
        Ok(operand)
    }

    /// Most operands are followed by an operator, which settles it at once.
    fn may_see_modifier(&self) -> bool {
        match self.peek().lexeme {
            Lexeme::Symbol(symbol) => symbol == '!',
            Lexeme::Comparison(_) | Lexeme::Equals | Lexeme::End => false,
            _ => true,
        }
    }

    /// What the modifier works out joins the operand's own numbers, which the parser holds meanwhile.
    fn next_modifier(&mut self, operand: &mut Expr) -> Parse<Option<Modifier>> {
        let mut amounts = match &mut operand.kind {
            Kind::Pool(pool) => std::mem::take(&mut pool.amounts),
            _ => Vec::new(),
        };
        let modifier = self.gathering(&mut amounts, |parser| parser.modifier(operand))?;
        let has_members = operand.pool().is_some_and(|pool| self.names.has_members(pool));
        match (&mut operand.kind, &modifier) {
            (Kind::Pool(pool), _) if has_members => pool.amounts = amounts,
            (_, Some(Modifier::Clamp(clamp))) => {
                return Ok(Some(Modifier::Bound(*clamp, amounts.pop())));
            }
            _ => {}
        }
        Ok(modifier)
    }

    fn markings_of(&self, operand: &Expr) -> Markings {
        operand.pool().map(|pool| self.names.markings(pool)).unwrap_or_default()
    }

    fn modifier(&mut self, operand: &Expr) -> Parse<Option<Modifier>> {
        let is_dice = operand.pool().and_then(Pool::dice).is_some();
        let token = self.peek();
        let word = match &token.lexeme {
            Lexeme::Symbol('!') => return self.bang(operand, is_dice),
            // `4d6 best 3`.
            Lexeme::Word(Word::End(_)) if self.has_a_choice(operand) => {
                return self.selection(None, End::Highest, Selection::Keep).map(Some);
            }
            Lexeme::Word(word) => *word,
            Lexeme::Number(_) if self.sees_short_count(operand) => {
                return Ok(Some(Modifier::Count(self.condition(&Markings::default())?)));
            }
            Lexeme::Letters(letters) => match letters.as_str() {
                "k" => Word::Keep(None),
                "f" => Word::Fail,
                "u" if is_dice => {
                    self.advance();
                    return Ok(Some(Modifier::Unique));
                }
                "e" if is_dice => Word::Explode,
                "r" if is_dice => Word::Reroll(None),
                // The lexer leaves a pattern's word as letters where the text also gives it as a name.
                _ => match words::lookup(letters) {
                    Some(pattern @ Word::Pattern(_)) => pattern,
                    _ => return Ok(None),
                },
            },
            _ => return Ok(None),
        };
        let is_modifier = match word {
            Word::D => token.touching && !self.sees(1, '%') && !self.sees(1, '{'),
            Word::Df | Word::Fail => Modifier::can_fail(operand),
            Word::Extreme(_) => !self.sees_arguments(1),
            Word::X => self.x_explodes(operand)?,
            Word::Keep(_) => !self.sees_word(1 + usize::from(self.sees_number(1)), Word::Middle),
            Word::Drop(_) | Word::Reroll(_) | Word::Count | Word::Pattern(_) => true,
            Word::Explode | Word::ExplodeOnce | Word::Soft(Soft::Double) => true,
            _ => false,
        };
        if !self.take_if(is_modifier) {
            return Ok(None);
        }
        Ok(Some(match word {
            Word::Keep(end) => self.selection(end, End::Highest, Selection::Keep)?,
            Word::Drop(end) => self.selection(end, End::Lowest, Selection::Drop)?,
            Word::D => self.selection(Some(End::Lowest), End::Lowest, Selection::Drop)?,
            Word::Extreme(end) => {
                self.take_if(self.peek().lexeme == Lexeme::Equals);
                let bound = self.signed_amount(Cause::MissingNumber)?;
                Modifier::Clamp(match end {
                    End::Lowest => Clamp::AtLeast(bound),
                    End::Highest => Clamp::AtMost(bound),
                })
            }
            Word::Reroll(persistence) => self.reroll(persistence, token.span, operand)?,
            Word::Explode => self.explosion(Explosion::Plain, true, operand)?,
            Word::X => self.explosion(Explosion::Plain, false, operand)?,
            Word::ExplodeOnce => self.explosion(Explosion::Once, false, operand)?,
            Word::Count => Modifier::Count(self.condition(&self.markings_of(operand))?),
            Word::Soft(_) => Modifier::Double(self.condition(&self.markings_of(operand))?),
            Word::Pattern(pattern) => Modifier::Pattern(pattern),
            _ => Modifier::Fail(self.condition(&self.markings_of(operand))?),
        }))
    }

    fn has_a_choice(&self, operand: &Expr) -> bool {
        operand.pool().is_some_and(|pool| self.names.keeps_several(pool))
            && !matches!(self.previous().lexeme, Lexeme::Word(Word::Keep(_) | Word::Drop(_)))
    }

    /// The rest of `kh3`, `keep highest 3` or `keep 3 highest`.
    fn selection(
        &mut self,
        end: Option<End>,
        default: End,
        select: fn(End, Amount) -> Selection<Amount>,
    ) -> Parse<Modifier> {
        self.ranks(end, default).map(|(end, number)| Modifier::Select(select(end, number)))
    }

    /// An end, unless that is known, and a number of dice, in either order.
    fn ranks(&mut self, end: Option<End>, default: End) -> Parse<(End, Amount)> {
        let read_end = |lexeme: &Lexeme| match lexeme {
            Lexeme::Word(Word::End(end)) => Some(*end),
            _ => None,
        };
        let end = end.or_else(|| self.take_with(read_end));
        let number = self.take_amount()?.unwrap_or(Amount::Fixed(1));
        let end = end.or_else(|| self.take_with(read_end));
        Ok((end.unwrap_or(default), number))
    }

    fn reroll(
        &mut self,
        persistence: Option<Persistence>,
        word: Span,
        operand: &Expr,
    ) -> Parse<Modifier> {
        if persistence.is_none()
            && let Some(chosen) = self.chosen_reroll()?
        {
            return Ok(chosen);
        }
        let is_end = |distance| matches!(self.ahead(distance).lexeme, Lexeme::Word(Word::End(_)));
        // In `reroll 1 highest 3`, the end starts a keep.
        let is_counted =
            self.sees_number(0) && is_end(1) && !self.sees_amount(2) && persistence.is_none();
        if (is_end(0) || is_counted) && persistence != Some(Persistence::Always) {
            return self.reroll_end(word);
        }
        let start = self.peek().span;
        let wanted = self.condition(&self.markings_of(operand))?;
        let condition = self.since(start);
        let spelled = self.take_with(|lexeme| match lexeme {
            Lexeme::Word(Word::Persistence(spelled)) => {
                persistence.is_none_or(|given| given == *spelled).then_some(*spelled)
            }
            _ => None,
        });
        let persistence =
            persistence.or(spelled).ok_or_else(|| self.once_or_always(word, condition, &wanted))?;
        Ok(Modifier::Reroll(persistence, wanted))
    }

    /// The rest of `reroll lowest 2`, after its first `word`.
    fn reroll_end(&mut self, word: Span) -> Parse<Modifier> {
        /// A longer list is no help.
        const MOST_SPELLED_OUT: i64 = 10;
        let once = word.to(self.peek().span);
        let (end, number) = self.ranks(None, End::Lowest)?;
        if let (Amount::Fixed(times), true) = (number, self.sees_word(0, Word::Times)) {
            let (dice, whole) = (self.since(word), word.to(self.peek().span));
            let again = (1..=MOST_SPELLED_OUT).contains(&times).then(|| {
                let each = vec![self.typed(once); times as usize];
                self.fix(whole, &each.join(" ")).meaning(Meaning::ThatManyTimes)
            });
            let fixes = [self.fix(whole, self.typed(dice)).meaning(Meaning::ThatManyDice)];
            return Err(Problem::new(Cause::DiceOrTimes, whole).offering(fixes).offering(again));
        }
        self.take_word(Word::Persistence(Persistence::Once));
        Ok(Modifier::RerollEnd(end, number))
    }

    /// `!`, `!!` or `!p`, unless it starts `!=` as "not equal".
    fn bang(&mut self, operand: &Expr, is_dice: bool) -> Parse<Option<Modifier>> {
        let is_not_equal = |parser: &Self| {
            let touches_dice = is_dice && parser.peek().touching;
            let is_split = is_dice && !parser.ahead(1).touching;
            parser.sees_not_equal() && !touches_dice && !is_split
        };
        if !self.take_if(!is_not_equal(self)) {
            return Ok(None);
        }
        let explosion = if self.take_if(self.sees(0, '!') && !is_not_equal(self)) {
            Explosion::Compounding
        } else if self.take_if(self.sees_letter("p")) {
            Explosion::Penetrating
        } else {
            Explosion::Plain
        };
        self.explosion(explosion, false, operand).map(Some)
    }

    /// The condition of an explosion, if one is typed, and any `once`.
    fn explosion(
        &mut self,
        explosion: Explosion,
        is_spelled_out: bool,
        operand: &Expr,
    ) -> Parse<Modifier> {
        let (mark, next) = (self.previous().span, self.peek());
        let has_sign = self.sees_sign()
            && (is_spelled_out || next.touching && !matches!(next.lexeme, Lexeme::Word(_)));
        let (markings, is_fixed) = (self.markings_of(operand), self.amounts.is_empty());
        let wanted = if has_sign || self.sees_bare_condition(&markings) {
            // `d8!>d6` has no number to explode on, so it was meant as a test of the total.
            let spaced = self.fix(next.span, &format!(" {} ", self.typed(next.span)));
            let as_test = has_sign.then_some(spaced);
            self.condition(&markings).map_err(|problem| problem.offering(as_test))?
        } else {
            Wanted::Top
        };
        let mut as_test = None;
        if has_sign && !is_spelled_out {
            as_test = Some(self.explosion_as_test(operand, is_fixed, mark, next, &wanted));
            self.note(Remark::ConditionOfExplosion, self.since(mark), as_test.clone());
        }
        let once = Word::Persistence(Persistence::Once);
        let is_once = explosion == Explosion::Plain && self.take_word(once);
        let explosion = if is_once { Explosion::Once } else { explosion };
        Ok(Modifier::Explode { explosion, wanted, as_test })
    }

    /// In `4d6kh3ro1`, several tools would reroll first.
    fn note_roll_after_keep(&mut self, next: &Modifier, span: Span, first: &mut Option<Span>) {
        match (next, *first) {
            (Modifier::Select(_), None) => *first = Some(span),
            (Modifier::Reroll(..) | Modifier::Explode { .. }, Some(selection)) => {
                let before = self.typed(Span { end: span.start, ..selection });
                let gap = &before[before.trim_end().len()..];
                let swapped = format!("{}{gap}{}", self.typed(span), before.trim_end());
                let fix = self.fix(selection.to(span), &swapped);
                self.note(Remark::KeepsFirst, selection.to(span), [fix]);
            }
            _ => {}
        }
    }

    fn note_keep_after_explosion(
        &mut self,
        operand: &Expr,
        next: &Modifier,
        span: Span,
        last: &mut Option<Span>,
    ) {
        match (next, *last) {
            (Modifier::Explode { explosion, .. }, _) if explosion.separates_rolls() => {
                *last = Some(span);
            }
            (Modifier::Select(selection), Some(explosion)) => {
                let capped = self.as_tabletops(operand, *selection, explosion);
                self.note(Remark::ExplosionStaysWithDie, explosion.to(span), capped);
            }
            _ => {}
        }
    }
}

//! Adding a modifier to its operand, or refusing it there.

use super::parser::{Parse, Parser};
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Fix, Problem, Remark, Span};
use crate::dice_core::reader::{Counter, Pattern, Reader};
use crate::dice_core::recipe::{Action, Amount, Filled, Wanted};
use crate::dice_core::rules::{
    Clamp, Comparison, Condition, End, Explosion, Faces, NO_MARKS, Persistence, Selection, Step,
    Unary,
};
use crate::dice_core::tree::{Expr, Kind, Pool, Source};

pub enum Modifier {
    Select(Selection<Amount>),
    Clamp(Clamp<Amount>),
    /// A clamp on one value, with its bound if that is worked out.
    Bound(Clamp<Amount>, Option<Expr>),
    Reroll(Persistence, Wanted),
    /// `as_test` rewrites the condition as a test of the total.
    Explode {
        explosion: Explosion,
        wanted: Wanted,
        as_test: Option<Fix>,
    },
    RerollEnd(End, Amount),
    Choose {
        most: Option<Amount>,
        rounds: Amount,
    },
    Count(Wanted),
    Double(Wanted),
    Fail(Wanted),
    Pattern(&'static Pattern),
    Unique,
    Sort(End),
}

impl Modifier {
    /// Whether `operand` has a count that `fail` can complete.
    pub fn can_fail(operand: &Expr) -> bool {
        let reader = operand.pool().map(|pool| &pool.recipe.reader);
        matches!(reader, Some(Reader::Count(counter)) if counter.failure.is_none())
    }
}

impl Parser<'_> {
    pub fn apply(&mut self, modifier: Modifier, operand: &mut Expr, span: Span) -> Parse<()> {
        let has_members = operand.pool().is_some_and(|pool| self.names.has_members(pool));
        let is_dice = operand.pool().and_then(Pool::dice).is_some();
        match (&mut operand.kind, modifier) {
            (
                _,
                Modifier::Reroll(..)
                | Modifier::Explode { .. }
                | Modifier::RerollEnd(..)
                | Modifier::Choose { .. },
            ) if !is_dice => Err(self.misapplied(Cause::NotDice, operand, span)),
            (_, Modifier::Bound(clamp, parameter)) => {
                operand.name().into_iter().for_each(|name| self.names.bound(name, span));
                operand.wrap(|inner| bounded(inner, clamp, parameter));
                Ok(())
            }
            (Kind::Pool(pool), modifier) if has_members => self.add(modifier, pool, span),
            (_, Modifier::Double(_)) => Err(Problem::new(Cause::MissingCount, span)),
            _ => Err(self.misapplied(Cause::NotAPool, operand, span)),
        }
    }

    fn add(&mut self, modifier: Modifier, pool: &mut Pool, span: Span) -> Parse<()> {
        self.names.open(pool, span);
        match modifier {
            Modifier::Select(_) | Modifier::Count(_) if self.names.is_one_total(pool) => {
                return Err(Problem::new(Cause::OneTotal, span));
            }
            Modifier::Select(selection) => self.select(pool, selection, span)?,
            Modifier::Clamp(clamp) | Modifier::Bound(clamp, _) => {
                pool.recipe.actions.push(Action::Clamp(clamp));
            }
            Modifier::Sort(first) => pool.recipe.shown_first = Some(first),
            Modifier::Unique => self.make_unique(pool, span)?,
            Modifier::Reroll(..)
            | Modifier::Explode { .. }
            | Modifier::RerollEnd(..)
            | Modifier::Choose { .. }
                if pool.dice().is_some_and(|dice| dice.is_dealt) =>
            {
                return Err(Problem::new(Cause::CardsRolledAgain, span));
            }
            Modifier::Reroll(..) | Modifier::Explode { .. } if is_ranked_after_reroll(pool) => {
                return Err(Problem::new(Cause::LateReroll, span));
            }
            Modifier::RerollEnd(..) if !self.names.markings(pool).is_ordered() => {
                return Err(Problem::new(Cause::NoOrder, span));
            }
            Modifier::RerollEnd(end, number) => {
                pool.recipe.actions.push(Action::RerollEnd(end, number))
            }
            Modifier::Choose { most, rounds } => {
                pool.recipe.actions.push(Action::Choose { most, rounds })
            }
            Modifier::Double(wanted) => match &mut pool.recipe.reader {
                Reader::Count(counter)
                    if counter.double.is_none()
                        && !counter.success.has_symbols()
                        && !wanted.has_symbols() =>
                {
                    counter.double = Some(wanted)
                }
                _ => return Err(Problem::new(Cause::MissingCount, span)),
            },
            Modifier::Reroll(persistence, wanted) => {
                add_random(pool, wanted, |all| Action::Reroll(persistence, all))
                    .map_err(|cause| Problem::new(cause, span).offering(self.inclusive(span)))?;
            }
            Modifier::Explode { explosion, wanted, as_test } => {
                add_random(pool, wanted, |all| Action::Explode(explosion, all))
                    .map_err(|cause| Problem::new(cause, span).offering(as_test))?;
            }
            Modifier::Fail(wanted) => {
                if let Reader::Count(counter) = &mut pool.recipe.reader {
                    counter.failure = Some(wanted);
                }
            }
            Modifier::Count(_) | Modifier::Pattern(_) if !pool.is_summed() => {
                return Err(Problem::new(Cause::CountedTwice, span));
            }
            Modifier::Count(success) => {
                pool.recipe.reader = Reader::Count(Counter::of(success).into());
            }
            Modifier::Pattern(_) if self.names.markings(pool).has_only_symbols() => {
                return Err(Problem::new(Cause::NeedsNumbers, span));
            }
            Modifier::Pattern(pattern) => pool.recipe.reader = Reader::Pattern(pattern),
        }
        Ok(())
    }

    /// What can only be settled once all of an operand's modifiers are known.
    pub fn finish(&mut self, operand: &mut Expr) {
        let Kind::Pool(pool) = &mut operand.kind else { return };
        if !pool.is_summed()
            && let Some(faces) = pool.fixed_faces()
            && let Ok((steps, Reader::Count(counter))) = pool.recipe.fill(&[], Some(&faces))
            && !can_meet(&counter.success, &faces, &steps)
        {
            self.note(Remark::CountsNothing, operand.span, []);
        }
        // `2d20kh1` is one d20 with advantage.
        let Some(&Action::Select(Selection::Keep(end, Amount::Fixed(1)))) =
            pool.recipe.actions.last()
        else {
            return;
        };
        let keep = pool.recipe.actions.pop();
        let is_test = pool.sums_d20s(2);
        match &mut pool.source {
            Source::Dice(dice) if is_test => {
                dice.count.kind = Kind::Number(1);
                dice.edge.add(end);
            }
            _ => pool.recipe.actions.extend(keep),
        }
    }

    fn select(&mut self, pool: &mut Pool, selection: Selection<Amount>, span: Span) -> Parse<()> {
        if !self.names.markings(pool).is_ordered() {
            return Err(Problem::new(Cause::NoOrder, span));
        }
        self.names.rank(pool, span);
        let before = self.names.size_of(pool);
        pool.recipe.actions.push(Action::Select(selection));
        let after = self.names.size_of(pool);
        self.idle_selection = after.filter(|&size| size == 0 || after == before).map(|_| span);
        match (before, selection) {
            (Some(1..), _) if after == Some(0) => {
                // `2d6d6` is likelier a missing plus than a drop.
                let added = self.fix(Span::at(span.start), "+");
                return Err(Problem::new(Cause::DropsEveryDie, span).offering([added]));
            }
            (Some(size), Selection::Keep(_, Amount::Fixed(number))) if number > size as i64 => {
                self.note(Remark::KeepsAll, span, []);
            }
            _ => {}
        }
        Ok(())
    }

    fn misapplied(&self, cause: Cause, operand: &Expr, modifier: Span) -> Problem {
        let fix = self.unbracketed(operand).or_else(|| self.moved_to_dice(modifier));
        Problem::new(cause, modifier).offering(fix)
    }

    /// A pool without the brackets that make one value of it.
    pub fn unbracketed(&self, operand: &Expr) -> Option<Fix> {
        match &operand.kind {
            Kind::Bracket(inner)
                if inner.pool().is_some() && self.typed(operand.span).starts_with(['(', '[']) =>
            {
                let labels: String =
                    operand.labels.iter().map(|label| format!("[{label}]")).collect();
                Some(self.fix(operand.span, &(self.typed(inner.span).to_owned() + &labels)))
            }
            _ => None,
        }
    }

    /// Roll20's `ro<1` means 1 or less.
    fn inclusive(&self, modifier: Span) -> Option<Fix> {
        let typed = self.typed(modifier);
        let is_strict = |sign: &Comparison| typed.contains(sign.symbol()) && !typed.contains('=');
        let sign = [Comparison::Below, Comparison::Above].into_iter().find(is_strict)?.symbol();
        Some(self.fix(modifier, &typed.replace(sign, &format!("{sign}="))))
    }
}

/// One value within a bound. With a worked-out bound, that is the higher or the lower of the two.
fn bounded(value: Box<Expr>, clamp: Clamp<Amount>, parameter: Option<Expr>) -> Kind {
    let (end, fixed): (End, fn(i64) -> Clamp) = match clamp {
        Clamp::AtLeast(_) => (End::Highest, Clamp::AtLeast),
        Clamp::AtMost(_) => (End::Lowest, Clamp::AtMost),
    };
    match clamp.spelled().1 {
        Amount::Fixed(bound) => Kind::Unary(Unary::Clamp(fixed(bound)), value),
        Amount::Parameter(_) => Kind::Extreme(end, [*value].into_iter().chain(parameter).collect()),
    }
}

/// Whether its dice are picked by rank again, after some have been rerolled by rank.
fn is_ranked_after_reroll(pool: &Pool) -> bool {
    let mut from_reroll =
        pool.recipe.actions.iter().skip_while(|it| !matches!(it, Action::RerollEnd(..)));
    from_reroll.next().is_some() && from_reroll.any(Action::selects)
}

/// Adds a reroll or an explosion, merging it into a neighbour of its own kind.
fn add_random(
    pool: &mut Pool,
    wanted: Wanted,
    action: impl Fn(Vec<Wanted>) -> Action,
) -> Filled<()> {
    let neighbour = pool.recipe.actions.pop_if(|last| match &*last {
        Action::Reroll(_, all) | Action::Explode(_, all) => action(all.clone()) == *last,
        _ => false,
    });
    let faces = pool.fixed_faces();
    if let Some(faces) = &faces {
        let condition = Wanted::fill(std::slice::from_ref(&wanted), &[], Some(faces))?;
        if !can_meet(&condition, faces, &pool.recipe.fill(&[], Some(faces))?.0) {
            return Err(Cause::NoFaceMeets);
        }
    }
    let mut all = match neighbour {
        Some(Action::Reroll(_, earlier) | Action::Explode(_, earlier)) => earlier,
        _ => Vec::new(),
    };
    all.push(wanted);
    pool.recipe.actions.push(action(all));
    faces.map_or(Ok(()), |faces| pool.recipe.fill(&[], Some(&faces)).map(drop))
}

/// Whether a face, or a value that `steps` may give a die, meets the condition.
fn can_meet(condition: &Condition, faces: &Faces, steps: &[Step]) -> bool {
    let made = |step: &Step| match *step {
        Step::Clamp(Clamp::AtLeast(bound) | Clamp::AtMost(bound)) => Some(bound.into()),
        Step::Explode(Explosion::Penetrating, _) => Some(Interval::ALL),
        Step::Explode(..) if faces.range().low < 0 => Some(Interval::ALL),
        Step::Explode(..) => Some(Interval::at_least(faces.range().low)),
        _ => None,
    };
    faces.meeting(condition) > 0
        || steps
            .iter()
            .filter_map(made)
            .any(|values| condition.holds(values, &NO_MARKS) != Some(false))
}

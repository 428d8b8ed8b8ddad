//! What formulas know about a roll without its distribution: for exploding dice, whose listing
//! never ends, and for rolls past the budget.

use num_bigint::BigInt;
use num_rational::BigRational;

use super::budget::Budget;
use super::engine::Engine;
use super::moments::Moments;
use super::term::{Members, NODE_BYTES, Pool, Term};
use crate::dice_core::interval::Interval;
use crate::dice_core::tree::{
    Condition, Explosion, Faces, Operator, Persistence, Selection, Step, Tally, Unary,
};

/// Steps to follow one face through one of a die's steps.
const FACE_STEPS: u64 = 30;

#[derive(Clone, Default)]
pub struct Outline {
    /// The lowest and highest possible totals.
    pub range: Option<Interval>,
    pub moments: Option<Moments>,
}

impl Outline {
    fn constant(number: i64) -> Self {
        Self { range: Some(number.into()), moments: Some(Moments::constant(number)) }
    }

    fn join(
        &self,
        other: &Self,
        range: fn(Interval, Interval) -> Interval,
        moments: fn(&Moments, &Moments) -> Moments,
    ) -> Self {
        Self {
            range: self.range.zip(other.range).map(|(a, b)| range(a, b)),
            moments: self.moments.as_ref().zip(other.moments.as_ref()).map(|(a, b)| moments(a, b)),
        }
    }

    fn plus(&self, other: &Self) -> Self {
        self.join(other, |a, b| a + b, Moments::plus)
    }

    fn times(&self, other: &Self) -> Self {
        self.join(other, |a, b| a * b, Moments::times)
    }

    fn mix(parts: Vec<(BigInt, Self)>) -> Self {
        let parts: Vec<_> =
            parts.into_iter().filter(|(weight, _)| *weight != BigInt::ZERO).collect();
        let range =
            parts.iter().map(|(_, part)| part.range).reduce(|a, b| Some(a?.hull(b?))).flatten();
        let moments: Option<Vec<_>> =
            parts.into_iter().map(|(weight, part)| Some((weight, part.moments?))).collect();
        Self {
            range,
            moments: moments.filter(|parts| !parts.is_empty()).map(|parts| Moments::mix(&parts)),
        }
    }
}

impl Engine {
    pub fn outline(&mut self, term: &Term) -> Outline {
        if let Some(known) = self.outlines.get(term) {
            return known.clone();
        }
        let outline = self.fresh_outline(term);
        if self.budget.room(term.size(), NODE_BYTES).is_ok() {
            self.outlines.insert(term.clone(), outline.clone());
        }
        outline
    }

    fn fresh_outline(&mut self, term: &Term) -> Outline {
        let by_formula = self.by_formula(term);
        // An endless roll could never be counted out.
        if by_formula.moments.is_some() || by_formula.range.is_some_and(|range| !range.is_bounded())
        {
            return by_formula;
        }
        // A part that has no formula may be small enough to count.
        let Ok(whole) = self.distribution(term) else { return by_formula };
        let is_countable = whole.tail.is_none() && self.budget.divisor(4 * whole.bits()).is_ok();
        Outline {
            range: Some(whole.range()),
            moments: is_countable.then(|| Moments::of(whole.listed.terms())),
        }
    }

    pub fn by_formula(&mut self, term: &Term) -> Outline {
        let only_range = |range| Outline { range, moments: None };
        let outline = match term {
            Term::Known(value) => value.single().map(Outline::constant).unwrap_or_default(),
            Term::Sum(terms) => terms.iter().fold(Outline::constant(0), |sum, term| {
                let part = self.outline(term);
                self.affordable(sum.plus(&part))
            }),
            Term::Unary(Unary::Negate, inner) => self.outline(inner).times(&Outline::constant(-1)),
            Term::Unary(Unary::Clamp(clamp), inner) => {
                only_range(self.by_formula(inner).range.map(|range| clamp.apply(range)))
            }
            Term::Twice(_, inner) => only_range(self.by_formula(inner).range),
            Term::Binary(..) => self.chain_outline(term),
            Term::If(parts) => {
                match self.distribution(&parts[0]).map(|condition| condition.weigh(Interval::truth))
                {
                    Ok([fails, holds, unknown]) if unknown == BigInt::ZERO => Outline::mix(vec![
                        (holds, self.outline(&parts[1])),
                        (fails, self.outline(&parts[2])),
                    ]),
                    _ => Outline::default(),
                }
            }
            Term::Pool(pool, tally) => self.pool_outline(pool, tally),
            Term::Let(named) => {
                let (cases, _) = self.cases(named).unwrap_or_default();
                Outline::mix(
                    cases.into_iter().map(|(body, ways)| (ways, self.outline(&body))).collect(),
                )
            }
            _ => Outline::default(),
        };
        self.affordable(outline)
    }

    fn chain_outline(&mut self, mut term: &Term) -> Outline {
        let mut links = Vec::new();
        while let Term::Binary(operator @ (Operator::Multiply | Operator::Divide(_)), operands, _) =
            term
        {
            links.push((*operator, &operands[1]));
            term = &operands[0];
        }
        if links.is_empty() {
            return Outline::default();
        }
        links.into_iter().rfold(self.outline(term), |left, (operator, right)| match operator {
            Operator::Multiply => {
                let product = left.times(&self.outline(right));
                self.affordable(product)
            }
            divide => {
                let range = left
                    .range
                    .zip(right.known())
                    .and_then(|(dividend, divisor)| divide.apply(dividend, divisor));
                Outline { range, moments: None }
            }
        })
    }

    /// Fractions are reduced at every step, which is only quick while they are small.
    fn affordable(&mut self, outline: Outline) -> Outline {
        let moments =
            outline.moments.filter(|moments| self.budget.divisor(4 * moments.bits()).is_ok());
        Outline { moments, ..outline }
    }

    fn pool_outline(&mut self, pool: &Pool, tally: &Tally) -> Outline {
        let (count, member) = match &pool.members {
            Members::Dice { count, faces, lucky: false } if *tally != Tally::Match => (
                count,
                die_outline(faces, &pool.steps, tally, &mut self.budget).unwrap_or_default(),
            ),
            Members::Repeat { count, body }
                if *tally == Tally::Sum && pool.steps.iter().all(Step::selects) =>
            {
                (count, self.outline(body))
            }
            _ => return Outline::default(),
        };
        let count = self.outline(&count.0);
        let kept = count.range.map(|size| Selection::kept_of(&pool.steps, size));
        let is_ranked = pool.steps.iter().any(Step::selects);
        let count = Outline { range: kept, moments: count.moments.filter(|_| !is_ranked) };
        member.join(&count, |member, count| member * count, Moments::repeated)
    }
}

/// The sums of a few million small numbers, kept in machine words.
#[derive(Default)]
struct Scores {
    sums: [i128; 3],
    range: Option<Interval>,
}

impl Scores {
    fn add(&mut self, score: i64) {
        let wide = i128::from(score);
        self.sums =
            [self.sums[0] + 1, self.sums[1] + wide, self.sums[2].saturating_add(wide * wide)];
        self.range = Some(self.range.map_or(score.into(), |range| range.hull(score.into())));
    }

    fn weighted(&self) -> (BigInt, Outline) {
        let is_sound = self.sums[0] > 0 && self.sums[2] < i128::MAX;
        let moments = is_sound.then(|| Moments::from_sums(self.sums.map(BigInt::from)));
        (self.sums[0].into(), Outline { range: self.range, moments })
    }
}

/// One die's score. An explosion must be the last step but for keeps and drops of a sum.
fn die_outline(
    faces: &Faces,
    steps: &[Step],
    tally: &Tally,
    budget: &mut Budget,
) -> Option<Outline> {
    let is_ranked = steps.iter().any(Step::selects);
    let steps: Vec<&Step> = steps.iter().filter(|step| !step.selects()).collect();
    if steps.is_empty() && *tally == Tally::Sum && faces.is_consecutive() {
        let (range, sides) = (faces.range(), BigInt::from(faces.sides()));
        let mean = BigRational::new((range.low + range.high).into(), 2.into());
        let variance = BigRational::new(&sides * &sides - 1, 12.into());
        return Some(Outline { range: Some(range), moments: Some(Moments { mean, variance }) });
    }
    let passes = steps.len() as u64 + 1;
    budget.steps(u64::from(faces.sides()) * passes, passes * FACE_STEPS / 2).ok()?;
    // What follows each random step once it happens, worked out from the last step back.
    let mut sequels = vec![Outline::default(); steps.len()];
    for (index, step) in steps.iter().enumerate().rev() {
        sequels[index] = match step {
            Step::Reroll(persistence, condition) => {
                let fresh = faces.iter().filter(|&face| {
                    *persistence == Persistence::Once || !condition.is_met_by(face)
                });
                through(fresh, &steps[index + 1..], &sequels[index + 1..], tally)
            }
            Step::Explode(explosion, condition) => {
                let adds_up = *tally == Tally::Sum || (explosion.separates_rolls() && !is_ranked);
                (adds_up && index + 1 == steps.len())
                    .then(|| added_rolls(faces, *explosion, condition, tally))?
            }
            Step::Select(_) | Step::Clamp(_) => continue,
        };
    }
    Some(through(faces.iter(), &steps, &sequels, tally))
}

/// The score of a die that starts as one of `faces`, after `steps`.
fn through(
    faces: impl Iterator<Item = i64>,
    steps: &[&Step],
    sequels: &[Outline],
    tally: &Tally,
) -> Outline {
    // The scores that the faces have on meeting each step's condition, and lastly on meeting none.
    let mut exits: Vec<Scores> = (0..=steps.len()).map(|_| Scores::default()).collect();
    for mut value in faces {
        let exit = steps.iter().position(|step| match step {
            Step::Reroll(_, condition) | Step::Explode(_, condition) => condition.is_met_by(value),
            Step::Clamp(clamp) => {
                value = clamp.apply(value.into()).low;
                false
            }
            Step::Select(_) => false,
        });
        exits[exit.unwrap_or(steps.len())].add(tally.score(value.into()).low);
    }
    let part = |(index, scores): (usize, &Scores)| {
        let (weight, so_far) = scores.weighted();
        match steps.get(index) {
            Some(Step::Explode(..)) => (weight, so_far.plus(&sequels[index])),
            Some(_) => (weight, sequels[index].clone()),
            None => (weight, so_far),
        }
    };
    Outline::mix(exits.iter().enumerate().map(part).collect())
}

/// A geometric number of rolls that go on, and then one that stops.
fn added_rolls(
    faces: &Faces,
    explosion: Explosion,
    condition: &Condition,
    tally: &Tally,
) -> Outline {
    let mut by_going: [Scores; 2] = Default::default();
    for face in faces.iter() {
        let goes_on = explosion.repeats() && condition.is_met_by(face);
        by_going[usize::from(goes_on)].add(tally.score(explosion.worth(face).into()).low);
    }
    let [(stopping, last), (going, each)] = by_going.map(|scores| scores.weighted());
    if going == BigInt::ZERO {
        return last;
    }
    let mean = BigRational::new(going, stopping);
    let moments = Moments { variance: &mean * (&mean + BigInt::from(1)), mean };
    let rolls = Outline { range: Some(Interval::at_least(0)), moments: Some(moments) };
    each.join(&rolls, |each, rolls| each * rolls, Moments::repeated).plus(&last)
}

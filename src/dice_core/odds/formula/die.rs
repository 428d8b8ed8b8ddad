//! The range, mean and variance of one die's score, through its rerolls and explosions.

use num_bigint::BigInt;
use num_rational::BigRational;

use super::linear::Linear;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::Budget;
use crate::dice_core::odds::figures::Figures;
use crate::dice_core::odds::moments::Moments;
use crate::dice_core::rules::{Condition, Explosion, Face, Faces, Persistence, Step};

/// Steps to follow one face through one of a die's steps.
const FACE_STEPS: u64 = 30;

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

    fn weighted(&self) -> (BigInt, Figures) {
        let is_sound = self.sums[0] > 0 && self.sums[2] < i128::MAX;
        let moments = is_sound.then(|| Moments::from_sums(self.sums.map(BigInt::from)));
        (self.sums[0].into(), Figures { range: self.range, moments })
    }
}

/// One die's score. An explosion must be the last step but for keeps and drops of a sum.
pub fn figures(
    faces: &Faces,
    steps: &[Step],
    linear: &Linear<'_>,
    budget: &mut Budget,
) -> Option<Figures> {
    let is_ranked = steps.iter().any(Step::selects);
    let steps: Vec<&Step> = steps.iter().filter(|step| !step.selects()).collect();
    if steps.is_empty() && linear.multiple() == Some(1) && faces.is_consecutive() {
        let (range, sides) = (faces.range(), BigInt::from(faces.sides()));
        let mean = BigRational::new((range.low + range.high).into(), 2.into());
        let variance = BigRational::new(&sides * &sides - 1, 12.into());
        return Some(Figures { range: Some(range), moments: Some(Moments { mean, variance }) });
    }
    let passes = steps.len() as u64 + 1;
    budget
        .steps(u64::from(faces.sides()) * passes, (passes + linear.readers() - 1) * FACE_STEPS / 2)
        .ok()?;
    // What follows each random step once it happens, worked out from the last step back.
    let mut sequels = vec![Figures::default(); steps.len()];
    for (index, step) in steps.iter().enumerate().rev() {
        sequels[index] = match step {
            Step::Reroll(persistence, condition) => {
                let fresh = faces
                    .iter()
                    .filter(|&face| *persistence == Persistence::Once || !face.meets(condition));
                through(fresh, &steps[index + 1..], &sequels[index + 1..], linear)
            }
            Step::Explode(explosion, condition) => {
                let adds_up =
                    linear.multiple().is_some() || (explosion.separates_rolls() && !is_ranked);
                (adds_up && index + 1 == steps.len())
                    .then(|| added_rolls(faces, *explosion, condition, linear))?
            }
            Step::RerollEnd(..) | Step::Choose { .. } => return None,
            Step::Select(_) | Step::Clamp(_) => continue,
        };
    }
    Some(through(faces.iter(), &steps, &sequels, linear))
}

/// The score of a die that starts as one of `faces`, after `steps`.
fn through<'a>(
    faces: impl Iterator<Item = Face<'a>>,
    steps: &[&Step],
    sequels: &[Figures],
    linear: &Linear<'_>,
) -> Figures {
    // The scores that the faces have on meeting each step's condition, and lastly on meeting none.
    let mut exits: Vec<Scores> = (0..=steps.len()).map(|_| Scores::default()).collect();
    for mut face in faces {
        let exit = steps.iter().position(|step| match step {
            Step::Reroll(_, condition) | Step::Explode(_, condition) => face.meets(condition),
            Step::Clamp(clamp) => {
                face.number = clamp.apply(face.number.into()).low;
                false
            }
            Step::Select(_) | Step::RerollEnd(..) | Step::Choose { .. } => false,
        });
        exits[exit.unwrap_or(steps.len())].add(linear.score(face));
    }
    let part = |(index, scores): (usize, &Scores)| {
        let (weight, so_far) = scores.weighted();
        match steps.get(index) {
            Some(Step::Explode(..)) => (weight, so_far.plus(&sequels[index])),
            Some(_) => (weight, sequels[index].clone()),
            None => (weight, so_far),
        }
    };
    Figures::mix(exits.iter().enumerate().map(part).collect())
}

/// A geometric number of rolls that go on, and then one that stops.
fn added_rolls(
    faces: &Faces,
    explosion: Explosion,
    condition: &Condition,
    linear: &Linear<'_>,
) -> Figures {
    let mut by_going: [Scores; 2] = Default::default();
    for face in faces.iter() {
        let goes_on = explosion.repeats() && face.meets(condition);
        by_going[usize::from(goes_on)].add(linear.score(explosion.added(face)));
    }
    let [(stopping, last), (going, each)] = by_going.map(|scores| scores.weighted());
    if going == BigInt::ZERO {
        return last;
    }
    let mean = BigRational::new(going, stopping);
    let moments = Moments { variance: &mean * (&mean + BigInt::from(1)), mean };
    let rolls = Figures { range: Some(Interval::at_least(0)), moments: Some(moments) };
    each.join(&rolls, |each, rolls| each * rolls, Moments::repeated).plus(&last)
}

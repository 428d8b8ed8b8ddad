//! Faster ways to one reading of a pool. Each gives what the general method gives.

use std::ops::Range;

use super::die::{Outcome, PoolContext};
use super::exploding::Chain;
use super::stages::split_at_selection;
use super::survey::Batch;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::distribution::Distribution;
use crate::dice_core::odds::keep;
use crate::dice_core::odds::keep_exploding::Exploding;
use crate::dice_core::odds::largest_set::largest_set;
use crate::dice_core::odds::term::Reading;
use crate::dice_core::odds::weighted::{CASE_BYTES, CASE_STEPS};
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{End, Face, Faces, Selection, Step};

/// The end and number of the kept dice, unless they are from the middle.
pub fn kept_end(ranks: &Range<usize>, size: usize) -> Option<(End, u64)> {
    let end = if ranks.end == size { End::Highest } else { End::Lowest };
    (!ranks.is_empty() && (ranks.start == 0 || ranks.end == size))
        .then_some((end, ranks.len() as u64))
}

/// The highest few of plain dice that explode on their top face alone.
pub fn exploding(
    size: usize,
    faces: &Faces,
    steps: &[Step],
    depth: u64,
    budget: &mut Budget,
) -> Work<Option<Distribution>> {
    let [Step::Explode(explosion, condition), ranking @ ..] = steps else { return Ok(None) };
    let kept = kept_end(&Selection::ranks_after(ranking, size), size);
    let (Some((End::Highest, k @ 2..)), Some(top)) =
        (kept, faces.at(faces.sides().saturating_sub(1)))
    else {
        return Ok(None);
    };
    let suits = k < size as u64
        && faces.is_consecutive()
        && faces.sides() > 1
        && ranking.iter().all(Step::selects)
        && explosion.repeats()
        && top.meets(condition)
        && faces.meeting(condition) == 1;
    let step = explosion.added(top).number;
    let die =
        Exploding { lowest: faces.range().low, sides: faces.sides().into(), step: step as u64 };
    (suits && step > 0).then(|| die.highest(size as u64, k, depth, budget)).transpose()
}

impl PoolContext<'_> {
    pub fn shortcut(
        &self,
        batches: &[Batch],
        steps: &[Step],
        reading: &Reading,
        budget: &mut Budget,
    ) -> Work<Option<Distribution>> {
        let (alone, ranking) = split_at_selection(steps);
        if let ([batch], [], Some("match")) =
            (batches, ranking, reading.reader.pattern().map(|pattern| pattern.word))
        {
            let die = self.after(batch.die.clone(), alone, budget)?.into_totals(|die| die.total);
            let is_fair = die.tail.is_none() && die.denominator == die.listed.count().into();
            return is_fair
                .then(|| largest_set(batch.count as u64, die.listed.count(), budget))
                .transpose();
        }
        if reading.reader.pattern().is_some() || ranking.iter().any(Step::is_random) {
            return Ok(None);
        }
        let size = batches.iter().map(|batch| batch.count).sum();
        let ranks = Selection::ranks_after(ranking, size);
        let keeps_one = ranks.len() == 1 && size > 1 && reading.reader == Reader::Sum;
        let scores = |batch: &Batch, budget: &mut Budget| {
            if keeps_one
                && ranking.iter().all(Step::selects)
                && let Some(one) =
                    self.exploding_sum(&Batch::of(batch.die.clone(), 1), alone, reading, budget)?
            {
                return Ok(one);
            }
            let die = self.after(batch.die.clone(), alone, budget)?;
            Ok(die.into_totals(|outcome| reading.score(outcome, ranking, 0)))
        };
        if ranks.len() == size {
            let mut sum = Distribution::known(Interval::ZERO);
            for batch in batches {
                let part = match self.exploding_sum(batch, steps, reading, budget)? {
                    Some(part) => part,
                    None => scores(batch, budget)?.sum_of(batch.count as u64, budget)?,
                };
                sum = sum.plus(&part, budget)?;
            }
            return Ok(Some(sum));
        }
        match (kept_end(&ranks, size).filter(|_| reading.reader == Reader::Sum), batches) {
            (Some((end, 1)), _) => {
                batches.iter().try_fold(None, |best: Option<Distribution>, batch| {
                    let part =
                        scores(batch, budget)?.extreme_of(batch.count as u64, end, budget)?;
                    best.map_or(Ok(part.clone()), |best| best.extreme(end, &part, budget)).map(Some)
                })
            }
            (Some((end, k)), [batch]) => {
                let oriented =
                    |die: Distribution| if end == End::Highest { die } else { die.mirrored() };
                let die = oriented(scores(batch, budget)?);
                let rises_endlessly =
                    |tail: Interval| tail.upper_bound().is_none() && tail.low > die.listed.first();
                let suits = die.listed.count() > 0
                    && die.listed.is_dense()
                    && die.tail.as_ref().is_none_or(|tail| rises_endlessly(tail.range));
                suits.then(|| keep::highest(size as u64, k, &die, budget).map(oriented)).transpose()
            }
            _ => Ok(None),
        }
    }

    fn exploding_sum(
        &self,
        batch: &Batch,
        steps: &[Step],
        reading: &Reading,
        budget: &mut Budget,
    ) -> Work<Option<Distribution>> {
        let (Some(faces), [earlier @ .., Step::Explode(explosion, condition)]) =
            (self.faces, steps)
        else {
            return Ok(None);
        };
        // The score of a chain must be the sum of its rolls' scores.
        let adds_up = explosion.separates_rolls() || reading.reader == Reader::Sum;
        if !explosion.repeats() || !adds_up || batch.count == 0 {
            return Ok(None);
        }
        budget.steps(batch.die.count(), 5 * CASE_STEPS)?;
        budget.room(batch.die.count(), 2 * CASE_BYTES)?;
        let die = self.after(batch.die.clone(), earlier, budget)?;
        let score = |outcome: &Outcome| reading.score(outcome, &[], 0);
        let added_score = |face: Face<'_>| {
            reading.reader.score(explosion.added(face).number.into(), face.marks).low
        };
        match Chain::new(&die, faces, condition, score, added_score) {
            Some(chain) => chain.sum_of(batch.count as u64, self.depth, budget),
            None => Ok(None),
        }
    }
}

//! Pools: one general method, with shortcuts ahead of it.

mod best_of_mixed;
mod convolve;
mod depth;
mod die;
mod exploding;
mod indirect;
mod layouts;
mod mixed;
mod question;
mod rounded;
mod shortcuts;
mod stages;
mod stock;
mod survey;
mod walk;

use num_bigint::BigInt;
use num_traits::One;

use self::best_of_mixed::tail_starts;
use self::depth::{depth_of_each, depth_of_size};
use self::die::{Die, PoolContext};
use self::survey::Batch;
use super::budget::{Halt, MOST_MEMBERS, Work};
use super::distribution::{Distribution, Mixture};
use super::engine::Engine;
use super::keep::binomials;
use super::plain::plain_sum;
use super::term::{Count, Members, Pool, Reading, Term, pooled};
use super::weighted::{CASE_BYTES, CASE_STEPS, Joint};
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Problem};
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{Drawing, Faces, Marks, Selection};

impl Engine {
    /// The distribution of what one reader makes of the pool.
    pub fn pool(&mut self, pool: &Pool, reader: &Reader) -> Work<Distribution> {
        let reading = [Reading { steps: Vec::new(), reader: reader.clone() }];
        if let Some(joint) = self.indirect(pool, &reading)? {
            return Ok(joint.into_totals(|answers| answers[0]));
        }
        let sizes = self.sizes(pool)?;
        if let Some(size) = sizes.range().single().filter(|_| sizes.denominator.is_one()) {
            return self.of_size(pool, size as usize, &reading);
        }
        let mut mixture = Mixture::new();
        for (size, ways) in sizes.cases() {
            let room = self.budget.mark();
            let part = match size.single() {
                Some(size) => {
                    let depth = self.depth;
                    self.depth = depth_of_size(depth, pool, &sizes, ways);
                    let part = self.of_size(pool, size as usize, &reading);
                    self.depth = depth;
                    part?
                }
                None => Distribution::known(self.bounds(pool, size, &reading)?[0]),
            };
            self.budget.release(room);
            mixture.add(ways, &part, &mut self.budget)?;
        }
        Ok(mixture.over(&sizes.denominator))
    }

    /// The joint distribution of several readings.
    pub fn joint(&mut self, pool: &Pool, readings: &[Reading]) -> Work<Joint> {
        if let ([reading], true) = (readings, self.shortcuts) {
            let steps = [&pool.steps[..], &reading.steps].concat();
            let term =
                pooled(Pool { members: pool.members.clone(), steps }, reading.reader.clone());
            let single = self.remembered(&term)?;
            self.budget.room(single.listed.count(), CASE_BYTES + single.bits() / 8)?;
            return Ok(Joint::of_totals(&single, |value| vec![value]));
        }
        if let Some(joint) = self.indirect(pool, readings)? {
            return Ok(joint);
        }
        let sizes = self.sizes(pool)?;
        let mut parts = Vec::new();
        for (size, ways) in sizes.cases() {
            let part = match size.single() {
                Some(size) => self.general(pool, size as usize, readings)?,
                None => Joint::certain(self.bounds(pool, size, readings)?),
            };
            parts.push((ways.clone(), part));
        }
        Joint::mix(parts, &sizes.denominator, &mut self.budget)
    }

    fn sizes(&mut self, pool: &Pool) -> Work<std::rc::Rc<Distribution>> {
        let Count(count, span) = match &pool.members {
            Members::Dice { count, .. } | Members::Repeat { count, .. } => count,
            _ => return self.distribution(&Term::number(pool.parts().len() as i64)),
        };
        let sizes = self.distribution(count)?;
        if sizes.cases().any(|(size, _)| size.high < 0) {
            return Err(Halt::Refused(Problem::new(Cause::CountCanBeNegative, *span)));
        }
        if let Members::Dice { faces, drawing: Drawing::Dealt, .. } = &pool.members
            && sizes.range().high > faces.sides().into()
        {
            return Err(Halt::Refused(Problem::new(Cause::TooFewCards, *span)));
        }
        let is_too_many = sizes.listed.range().is_some_and(|range| range.high > MOST_MEMBERS);
        if is_too_many { Err(Halt::OverBudget) } else { Ok(sizes) }
    }

    fn of_size(&mut self, pool: &Pool, size: usize, readings: &[Reading; 1]) -> Work<Distribution> {
        let [reading] = readings;
        if self.shortcuts && pool.drawing() == Drawing::Plain {
            if let (Members::Dice { faces, .. }, Reader::Sum) = (&pool.members, &reading.reader) {
                let (steps, budget) = (&pool.steps, &mut self.budget);
                if let Some(fair) = plain_sum(size, faces, steps, budget)? {
                    return Ok(fair);
                }
                if let Some(kept) = shortcuts::exploding(size, faces, steps, self.depth, budget)? {
                    return Ok(kept);
                }
            }
            let context = self.context(pool, size, readings);
            let batches = self.batches(pool, size, &context)?;
            if let Some(quick) =
                context.shortcut(&batches, &pool.steps, reading, &mut self.budget)?
            {
                return Ok(quick);
            }
            if batches.len() > 1 && tail_starts(&batches).is_some() {
                let group = [Pool::of(pool.members.clone())];
                return Ok(self
                    .mixed(&group, &pool.steps, readings)?
                    .into_totals(|answers| answers[0]));
            }
        }
        Ok(self.general(pool, size, readings)?.into_totals(|answers| answers[0]))
    }

    fn general(&mut self, pool: &Pool, size: usize, readings: &[Reading]) -> Work<Joint> {
        let context = self.context(pool, size, readings);
        let Members::Dice { faces, drawing: Drawing::Lucky, .. } = &pool.members else {
            let batches = self.batches(pool, size, &context)?;
            return context.joint(batches, &pool.steps, readings, &mut self.budget);
        };
        // Luck ties the dice together, so take each number of natural 1s as a pool of its own.
        let others = BigInt::from(faces.sides() - 1);
        let mut parts = Vec::new();
        for (ones, choices) in binomials(size as u64, size as u64).into_iter().enumerate() {
            let mut batches = vec![
                Batch::of(context.fresh(|face| face.number != 1, &mut self.budget)?, size - ones),
                Batch::of(context.fresh(|_| true, &mut self.budget)?, ones.min(1)),
                Batch::of(
                    context.fresh(|face| face.number == 1, &mut self.budget)?,
                    ones.saturating_sub(1),
                ),
            ];
            batches.retain(|batch| batch.count > 0);
            let joint = context.joint(batches, &pool.steps, readings, &mut self.budget)?;
            parts.push((choices * others.pow((size - ones) as u32), joint));
        }
        let all = BigInt::from(faces.sides()).pow(size as u32);
        Ok(Joint::mix(parts, &all, &mut self.budget)?.reduced())
    }

    fn context<'a>(&self, pool: &'a Pool, size: usize, readings: &'a [Reading]) -> PoolContext<'a> {
        let faces: Option<&Faces> =
            if let Members::Dice { faces, .. } = &pool.members { Some(faces) } else { None };
        let depth = depth_of_each(self.depth, pool, size, readings);
        PoolContext {
            faces,
            counters: stages::counters(readings),
            depth,
            shortcuts: self.shortcuts,
        }
    }

    fn batches(&mut self, pool: &Pool, size: usize, context: &PoolContext<'_>) -> Work<Vec<Batch>> {
        let mut terms: Vec<(&Term, usize)> = Vec::new();
        match &pool.members {
            _ if size == 0 => {}
            Members::Dice { faces, drawing, .. } => {
                // Cards have no shortcut, and a list's faces are merged, so both are copied again.
                if *drawing == Drawing::Dealt || !faces.is_consecutive() {
                    self.budget.could_keep(faces.kinds(), 4 * CASE_BYTES)?;
                }
                let die = context.fresh(|_| true, &mut self.budget)?;
                return Ok(vec![Batch {
                    die,
                    count: size,
                    is_dealt: pool.drawing() == Drawing::Dealt,
                }]);
            }
            Members::Repeat { body, .. } => terms.push((body, size)),
            _ => {
                for member in pool.parts() {
                    match terms.iter_mut().find(|(term, _)| *term == member) {
                        Some((_, count)) => *count += 1,
                        None => terms.push((member, 1)),
                    }
                }
            }
        }
        let batch = |(term, count)| {
            let totals = self.remembered(term)?;
            self.budget.steps(totals.listed.count(), 2 * CASE_STEPS)?;
            self.budget.numbers(3 * totals.listed.count(), totals.bits())?;
            Ok(Batch::of(
                Die::of_totals(&totals, |total| context.outcome(total, Marks::default())),
                count,
            ))
        };
        terms.into_iter().map(batch).collect()
    }

    /// The range of each reading when only the range of the pool's size is known.
    fn bounds(&mut self, pool: &Pool, size: Interval, readings: &[Reading]) -> Work<Vec<Interval>> {
        let context = self.context(pool, 1, readings);
        let mut outcomes = Vec::new();
        for batch in self.batches(pool, 1, &context)? {
            outcomes.extend(context.after(batch.die, &pool.steps, &mut self.budget)?.cases);
        }
        let bound = |(index, reading): (usize, &Reading)| {
            let kept = Selection::kept_of(&reading.steps, Selection::kept_of(&pool.steps, size));
            let slot = stages::counters(&readings[..index]).len();
            let scores = outcomes.iter().map(|(outcome, _)| reading.score(outcome, &[], slot));
            reading.reader.bounds(kept, scores.reduce(Interval::hull).unwrap_or(Interval::ZERO))
        };
        Ok(readings.iter().enumerate().map(bound).collect())
    }
}

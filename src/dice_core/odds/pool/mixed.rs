//! Pools that are made of other pools: `{4d6+3d8}kh3`, and `3d6 beats 2d6`.

use super::best_of_mixed::BestOfMixed;
use super::die::Outcome;
use super::layouts::Layouts;
use super::survey::{Batch, Query, survey};
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::term::{Members, Pool, Reading, Term, pooled};
use crate::dice_core::odds::weighted::Joint;
use crate::dice_core::reader::{Pattern, Progress, Showing};
use crate::dice_core::rules::Step;

/// `beats` as a pattern over both pools. The left's values are odd and the right's even, and they
/// come from the highest, the right's first. It remembers how many more the left has shown.
const BEATS: Pattern = Pattern::new("beats", pair_off, |dice, _| Interval::new(0, dice.high / 2));

fn pair_off(so_far: Progress, dice: Showing) -> Progress {
    if dice.value & 1 == 1 {
        return Progress { memory: so_far.memory + dice.count, ..so_far };
    }
    let beaten = so_far.memory.clamp(0, dice.count);
    Progress { answer: so_far.answer + beaten, memory: so_far.memory - dice.count }
}

impl Engine {
    pub fn mixed(&mut self, parts: &[Pool], steps: &[Step], readings: &[Reading]) -> Work<Joint> {
        let adds_up = |reading: &Reading| {
            reading.reader.pattern().is_none() && !reading.steps.iter().any(Step::selects)
        };
        if !steps.iter().any(Step::selects) && readings.iter().all(adds_up) {
            return self.added(parts, steps, readings);
        }
        let best = |batches: &[Batch], shortcuts: bool| match (shortcuts, readings) {
            (true, [reading]) => BestOfMixed::new(batches, steps, reading),
            _ => None,
        };
        let layouts = self.layouts(parts, readings)?;
        if let [(Some(batches), _)] = &layouts.cases[..]
            && let Some(mut best) = best(batches, self.shortcuts)
        {
            let Some(depth) = best.deeper(batches, self.depth, &mut self.budget)? else {
                return best.sums(batches, &mut self.budget);
            };
            // What this engine remembers is too shallow.
            let mut deeper = Self::new(depth, self.budget);
            let layouts = deeper.layouts(parts, readings);
            self.budget = deeper.budget;
            if let [(Some(batches), _)] = &layouts?.cases[..] {
                return best.sums(batches, &mut self.budget);
            }
        }
        let whole = Pool::of(Members::Mixed(Vec::new()));
        let context = self.context(&whole, 0, readings);
        self.in_each(layouts, readings.len(), &|batches, budget| match best(
            &batches,
            context.shortcuts,
        ) {
            Some(best) => best.sums(&batches, budget),
            None => context.joint(batches, steps, readings, budget),
        })
    }

    pub fn beats(&mut self, sides: &[Pool]) -> Work<Joint> {
        let (left, right) = sides.split_at(1);
        let (left, right) =
            (sided(self.layouts(left, &[])?, 1), sided(self.layouts(right, &[])?, 0));
        let layouts = self.joined(&left, &right)?;
        self.in_each(layouts, 1, &|batches, budget| {
            let ranks = 0..batches.iter().map(|batch| batch.count).sum();
            let query = Query { ranks, pattern: Some(&BEATS), score: Box::new(|die| die.total) };
            survey(&batches, &[query], true, budget)
        })
    }

    /// Readings that add up over dice also add up over parts.
    fn added(&mut self, parts: &[Pool], steps: &[Step], readings: &[Reading]) -> Work<Joint> {
        let after = |part: &Pool, steps: &[Step]| Pool {
            members: part.members.clone(),
            steps: [&part.steps, steps].concat(),
        };
        if let [reading] = readings {
            let Reading { steps, reader } = reading.after(steps);
            let sum =
                Term::sum(parts.iter().map(|part| pooled(after(part, &steps), reader.clone())));
            return Ok(Joint::of_totals(&*self.distribution(&sum)?, |total| vec![total]));
        }
        parts.iter().try_fold(Joint::certain(vec![Interval::ZERO; readings.len()]), |sum, part| {
            let add = |a: &Vec<Interval>, b: &Vec<Interval>| {
                a.iter().zip(b).map(|(a, b)| *a + *b).collect()
            };
            sum.pairs(&self.joint(&after(part, steps), readings)?, &add, &mut self.budget)
        })
    }

    fn in_each(
        &mut self,
        layouts: Layouts,
        readings: usize,
        read: &dyn Fn(Vec<Batch>, &mut Budget) -> Work<Joint>,
    ) -> Work<Joint> {
        let mut parts = Vec::new();
        for (batches, ways) in layouts.cases {
            let joint = batches.map(|batches| read(batches, &mut self.budget)).transpose()?;
            parts.push((ways, joint.unwrap_or(Joint::certain(vec![Interval::ALL; readings]))));
        }
        Joint::mix(parts, &layouts.denominator, &mut self.budget)
    }
}

/// With each value as [`BEATS`] takes it.
fn sided(mut layouts: Layouts, side: i64) -> Layouts {
    let batches = layouts.cases.iter_mut().flat_map(|(batches, _)| batches).flatten();
    for (Outcome { total, .. }, _) in batches.flat_map(|batch| &mut batch.die.cases) {
        *total = *total * (-2).into() + side.into();
    }
    layouts
}

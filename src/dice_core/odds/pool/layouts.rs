//! A pool as batches of independent dice, so that they can join those of other pools.

use num_bigint::BigInt;

use super::die::{Die, PoolContext};
use super::stages::counters;
use super::survey::Batch;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Halt, Work};
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::term::{Count, Members, Pool, Reading, Term, pooled};
use crate::dice_core::odds::weighted::{CASE_BYTES, CASE_STEPS};
use crate::dice_core::reader::{Counter, Reader};
use crate::dice_core::rules::{Condition, Drawing, End, Marks, Selection, Step};

/// The batches that a pool can be, each with its ways. `None` is a pool whose size lies in a tail.
pub struct Layouts {
    pub cases: Vec<(Option<Vec<Batch>>, BigInt)>,
    pub denominator: BigInt,
}

impl Engine {
    /// The members of all of `parts`, ready for `readings`.
    pub fn layouts(&mut self, parts: &[Pool], readings: &[Reading]) -> Work<Layouts> {
        let none = Layouts { cases: vec![(Some(Vec::new()), 1.into())], denominator: 1.into() };
        parts.iter().try_fold(none, |so_far, part| {
            let next = self.layouts_of(part, readings)?;
            self.joined(&so_far, &next)
        })
    }

    pub fn joined(&mut self, first: &Layouts, second: &Layouts) -> Work<Layouts> {
        let mut cases = Vec::new();
        for (ours, ways) in &first.cases {
            for (theirs, more) in &second.cases {
                let batches = ours.as_ref().zip(theirs.as_ref()).map(|(a, b)| [&a[..], b].concat());
                let faces =
                    1 + batches.iter().flatten().map(|batch| batch.die.count()).sum::<u64>();
                self.budget.steps(faces, CASE_STEPS)?;
                self.budget.room(faces, CASE_BYTES)?;
                cases.push((batches, ways * more));
            }
        }
        Ok(Layouts { cases, denominator: &first.denominator * &second.denominator })
    }

    fn layouts_of(&mut self, pool: &Pool, readings: &[Reading]) -> Work<Layouts> {
        let are_tied = pool.steps.iter().any(Step::selects) || pool.drawing() == Drawing::Lucky;
        match &pool.members {
            Members::Mixed(parts) if pool.steps.is_empty() => return self.layouts(parts, readings),
            Members::Dice { .. } | Members::Repeat { .. } | Members::Group(_) if !are_tied => {}
            // One kept die, such as a d20 with advantage, is a die of its own.
            Members::Dice { count: Count(Term::Known(size), _), .. }
                if self.shortcuts
                    && Selection::kept_of(&pool.steps, *size) == 1.into()
                    && !readings
                        .iter()
                        .any(|reading| matches!(reading.reader, Reader::Count(_))) =>
            {
                let total = vec![pooled(pool.clone(), Reader::Sum)];
                return self.layouts_of(&Pool::of(Members::Group(total)), readings);
            }
            _ => return self.hands(pool, readings),
        }
        let (sizes, mut cases) = (self.sizes(pool)?, Vec::new());
        for (size, ways) in sizes.cases() {
            let batches = size.single().map(|size| self.independent(pool, size as usize, readings));
            cases.push((batches.transpose()?, ways.clone()));
        }
        Ok(Layouts { cases, denominator: sizes.denominator.clone() })
    }

    fn independent(&mut self, pool: &Pool, size: usize, readings: &[Reading]) -> Work<Vec<Batch>> {
        let context = self.context(pool, size, readings);
        let mut batches = Vec::new();
        for batch in self.batches(pool, size, &context)? {
            batches.push(Batch {
                die: context.after(batch.die, &pool.steps, &mut self.budget)?,
                ..batch
            });
        }
        Ok(batches)
    }

    /// Dice that depend on each other are taken as each sorted hand that they can show. A hand has
    /// only numbers, so `readings` that need a symbol, or the rolls of a chain, get no odds.
    fn hands(&mut self, pool: &Pool, readings: &[Reading]) -> Work<Layouts> {
        let ranked = |rank: u64| vec![Step::Select(Selection::Drop(End::Lowest, rank))];
        let any = || {
            Reader::Count(Counter {
                success: Condition::new(vec![Interval::ALL], vec![]),
                failure: None,
            })
        };
        // Dropping none of them makes a count see dice rather than rolls.
        let mut asked = vec![
            Reading { steps: ranked(0), reader: any() },
            Reading { steps: vec![], reader: any() },
        ];
        let sizes = self.joint(pool, &asked)?.cases;
        let has_chains = sizes.iter().any(|(counts, _)| counts[0] != counts[1]);
        if readings.iter().any(|reading| reading.reader.counts_symbols())
            || (has_chains && !counters(readings).is_empty())
        {
            return Err(Halt::OverBudget);
        }
        let most = sizes.iter().filter_map(|(counts, _)| counts[0].single()).max().unwrap_or(0);
        asked.truncate(1);
        asked.extend((0..most as u64).map(|rank| Reading {
            steps: [ranked(rank), vec![Step::Select(Selection::Keep(End::Lowest, 1))]].concat(),
            reader: Reader::Sum,
        }));
        let joint = self.joint(pool, &asked)?;
        self.budget.room(joint.count() * asked.len() as u64, CASE_BYTES)?;
        let context = self.context(pool, 0, readings);
        let cases = joint.cases.into_iter().map(|(answers, ways)| (hand(&answers, &context), ways));
        Ok(Layouts { cases: cases.collect(), denominator: joint.denominator })
    }
}

/// `answers` are the hand's size, and then its values.
fn hand(answers: &[Interval], context: &PoolContext<'_>) -> Option<Vec<Batch>> {
    let values = answers.get(1..=answers[0].single()? as usize).unwrap_or_default();
    let batch = |alike: &[Interval]| {
        Batch::of(Die::certain(context.outcome(alike[0], Marks::default())), alike.len())
    };
    Some(values.chunk_by(|a, b| a == b).map(batch).collect())
}

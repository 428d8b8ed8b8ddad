//! One member of a pool, through the steps that act on each member alone.

use num_bigint::BigInt;
use num_traits::One;

use super::depth::depth_of_each;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Halt, Work};
use crate::dice_core::odds::term::Pool;
use crate::dice_core::odds::weighted::{CASE_BYTES, CASE_STEPS, Weighted};
use crate::dice_core::reader::{Counter, Reader};
use crate::dice_core::rules::{Condition, Explosion, Face, Faces, Marks, Persistence, Step};

/// What it costs to find out whether a face is prime.
const PRIME_STEPS: u64 = 100;

/// One way for a member to come out.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Outcome {
    pub total: Interval,
    pub marks: Marks,
    /// For each counter, its score over the separate rolls of the member's chain.
    pub hits: Vec<Interval>,
}

impl Outcome {
    pub fn meets(&self, condition: &Condition) -> Option<bool> {
        condition.holds(self.total, &self.marks)
    }

    fn plus(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a + b)
    }

    pub fn hull(&self, other: &Self) -> Self {
        self.zip(other, Interval::hull)
    }

    fn zip(&self, other: &Self, join: impl Fn(Interval, Interval) -> Interval) -> Self {
        let hits = self.hits.iter().zip(&other.hits).map(|(a, b)| join(*a, *b)).collect();
        Self {
            total: join(self.total, other.total),
            marks: self.marks.zip(&other.marks, &join),
            hits,
        }
    }

    /// Any number of these, added up.
    fn endlessly(&self) -> Self {
        self.zip(self, |each, _| each * Interval::at_least(0))
    }
}

pub type Die = Weighted<Outcome>;

/// What the steps need to know about a pool.
#[derive(Clone)]
pub struct PoolContext<'a> {
    /// Absent for a pool of totals, which has no rerolls or explosions.
    pub faces: Option<&'a Faces>,
    /// The counts that see the rolls of a chain one by one.
    pub counters: &'a [Counter],
    /// Explosions are followed until less than 2^-depth is left.
    pub depth: u64,
}

impl<'a> PoolContext<'a> {
    /// For a pool of `size` members that only `reader` reads.
    pub fn for_reader(pool: &'a Pool, size: usize, reader: &'a Reader, depth: u64) -> Self {
        let depth = depth_of_each(depth, pool, size, Some((&[], reader)));
        Self { faces: pool.faces(), counters: reader.counters(), depth }
    }

    /// A member that is one value.
    pub fn outcome(&self, total: Interval, marks: Marks) -> Outcome {
        let hits = self.counters.iter().map(|counter| counter.score(total, &marks)).collect();
        Outcome { total, marks, hits }
    }

    /// A member as one value, whatever rolls made it.
    fn whole(&self, outcome: Outcome) -> Outcome {
        self.outcome(outcome.total, outcome.marks)
    }

    fn showing(&self, face: Face<'_>) -> Outcome {
        self.outcome(face.number.into(), face.marks.clone())
    }

    /// A fresh roll, given that its face passes `test`.
    pub fn fresh(&self, test: impl Fn(Face<'_>) -> bool, budget: &mut Budget) -> Work<Die> {
        self.charge(self.kinds(), 1, budget)?;
        let faces = self.faces.into_iter().flat_map(Faces::counted).filter(|&(face, _)| test(face));
        let cases: Vec<(Outcome, BigInt)> =
            faces.map(|(face, copies)| (self.showing(face), copies.into())).collect();
        Ok(if self.faces.is_some_and(Faces::is_consecutive) {
            Die { denominator: cases.len().into(), cases }
        } else {
            let sides = cases.iter().map(|(_, copies)| copies).sum();
            Die::new(cases, sides)
        })
    }

    pub fn after(&self, mut die: Die, steps: &[Step], budget: &mut Budget) -> Work<Die> {
        // Each reroll takes a fresh die, so too many of them can be given up before the first.
        let rerolls = steps.iter().filter(|step| matches!(step, Step::Reroll(..))).count() as u64;
        budget.could_keep(rerolls * self.kinds(), CASE_BYTES)?;
        for step in steps {
            budget.steps(die.count(), CASE_STEPS)?;
            if matches!(step, Step::Reroll(_, it) | Step::Explode(_, it) if it.tests_primes()) {
                budget.steps(die.count() + self.kinds(), PRIME_STEPS)?;
            }
            die = match step {
                Step::Select(_) => die.map(|outcome| self.whole(outcome)),
                Step::Clamp(clamp) => {
                    die.map(|outcome| self.outcome(clamp.apply(outcome.total), outcome.marks))
                }
                Step::RerollEnd(..) | Step::Choose { .. } => return Err(Halt::Unsupported),
                Step::Reroll(persistence, condition) => {
                    self.reroll(die, *persistence, condition, budget)?
                }
                Step::Explode(explosion, condition) => {
                    self.explode(die, *explosion, condition, budget)?
                }
            };
        }
        Ok(die)
    }

    fn nothing(&self) -> Outcome {
        let hits = vec![Interval::ZERO; self.counters.len()];
        Outcome { total: Interval::ZERO, marks: Marks::default(), hits }
    }

    fn faces(&self) -> impl Iterator<Item = Face<'_>> {
        self.faces.into_iter().flat_map(Faces::iter)
    }

    fn kinds(&self) -> u64 {
        self.faces.map_or(0, Faces::kinds)
    }

    fn charge(&self, cases: u64, bits: u64, budget: &mut Budget) -> Work<()> {
        budget.steps(cases, CASE_STEPS)?;
        budget.room(cases, CASE_BYTES + bits / 8)
    }

    fn reroll(
        &self,
        die: Die,
        persistence: Persistence,
        condition: &Condition,
        budget: &mut Budget,
    ) -> Work<Die> {
        let fresh =
            self.fresh(|face| persistence == Persistence::Once || !face.meets(condition), budget)?;
        let any_fresh =
            fresh.cases.iter().map(|(outcome, _)| outcome.clone()).reduce(|a, b| a.hull(&b));
        let or_fresh =
            |outcome: Outcome| self.whole(outcome.hull(any_fresh.as_ref().unwrap_or(&outcome)));
        let mut rerolled = BigInt::ZERO;
        let mut cases = Vec::new();
        for (outcome, ways) in die.cases {
            match outcome.meets(condition) {
                Some(true) => rerolled += ways,
                Some(false) => cases.push((self.whole(outcome), ways * &fresh.denominator)),
                None => cases.push((or_fresh(outcome), ways * &fresh.denominator)),
            }
        }
        cases.extend(fresh.cases.into_iter().map(|(outcome, ways)| (outcome, ways * &rerolled)));
        let die = Die::new(cases, die.denominator * fresh.denominator);
        // Rerolling until a die stops is one roll of a smaller die, and counts as that.
        Ok(if persistence == Persistence::Always { die.reduced() } else { die })
    }

    fn explode(
        &self,
        die: Die,
        explosion: Explosion,
        condition: &Condition,
        budget: &mut Budget,
    ) -> Work<Die> {
        let added = self.added_rolls(explosion, condition, budget)?;
        let anything =
            added.cases.iter().fold(self.nothing(), |all, (outcome, _)| all.hull(outcome));
        let exploding =
            die.cases.iter().filter(|(outcome, _)| outcome.meets(condition) == Some(true));
        let pairs = exploding.count() as u64 * added.count();
        budget.products(pairs, die.denominator.bits(), added.denominator.bits())?;
        self.charge(pairs, die.denominator.bits() + added.denominator.bits(), budget)?;
        let mut cases = Vec::new();
        for (outcome, ways) in die.cases {
            match outcome.meets(condition) {
                Some(true) => cases.extend(
                    added
                        .cases
                        .iter()
                        .map(|(more, more_ways)| (outcome.plus(more), &ways * more_ways)),
                ),
                Some(false) => cases.push((outcome, ways * &added.denominator)),
                None => cases.push((outcome.plus(&anything), ways * &added.denominator)),
            }
        }
        let die = Die::new(cases, die.denominator * added.denominator);
        Ok(if explosion.separates_rolls() { die } else { die.map(|outcome| self.whole(outcome)) })
    }

    /// Everything that an explosion adds to a die, once it has begun.
    fn added_rolls(
        &self,
        explosion: Explosion,
        condition: &Condition,
        budget: &mut Budget,
    ) -> Work<Die> {
        let sides = self.faces.map_or(1, Faces::sides);
        self.charge(sides.into(), 1, budget)?;
        let worth = |face| self.showing(explosion.added(face));
        let (going, stopping): (Vec<Face<'_>>, Vec<Face<'_>>) =
            self.faces().partition(|&face| explosion.repeats() && face.meets(condition));
        let last_roll = Die::uniform(stopping.iter().copied().map(worth));
        let Some(any_going) = going.iter().copied().map(worth).reduce(|a, b| a.hull(&b)) else {
            return Ok(last_roll);
        };
        // A chain is some rolls that go on, and then, independently, one that stops.
        let rounds =
            (self.depth as f64 / (f64::from(sides) / going.len() as f64).log2()).ceil() as u64;
        let going = Die::uniform(going.into_iter().map(worth));
        let all_ways = budget.power(&sides.into(), rounds)?;
        let mut scale = all_ways.clone();
        let mut reached = vec![(self.nothing(), BigInt::one())];
        let mut prefixes = Vec::new();
        for _ in 0..rounds {
            self.charge(
                reached.len() as u64 * (going.count() + last_roll.count()),
                all_ways.bits(),
                budget,
            )?;
            scale /= sides;
            prefixes.extend(
                reached
                    .iter()
                    .map(|(outcome, ways)| (outcome.clone(), ways * &scale * stopping.len())),
            );
            reached = Die::new(pairs(&reached, &going.cases), BigInt::one()).cases;
        }
        let unfinished =
            reached.iter().map(|(outcome, _)| outcome.clone()).reduce(|a, b| a.hull(&b));
        let unfinished_ways = reached.into_iter().map(|(_, ways)| ways).sum();
        prefixes.extend(
            unfinished.map(|outcome| (outcome.plus(&any_going.endlessly()), unfinished_ways)),
        );
        let prefixes = Die::new(prefixes, all_ways);
        Ok(Die::new(
            pairs(&prefixes.cases, &last_roll.cases),
            prefixes.denominator * last_roll.denominator,
        )
        .reduced())
    }
}

/// Each of `a` followed by each of `b`.
fn pairs<'a>(
    a: &'a [(Outcome, BigInt)],
    b: &'a [(Outcome, BigInt)],
) -> impl Iterator<Item = (Outcome, BigInt)> {
    a.iter().flat_map(move |(first, ways)| {
        b.iter().map(move |(next, more)| (first.plus(next), ways * more))
    })
}

//! The kernels that take any die as it is after its rerolls and explosions, and the fold as a last resort.

use super::case::{Case, Kernel};
use super::exploding::Chain;
use super::keep::highest;
use super::largest_set::largest_set;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::Work;
use crate::dice_core::odds::distribution::Distribution;
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::pool::{self, Outcome, PoolContext, Scoring, split_at_selection};
use crate::dice_core::odds::term::{Members, Pool, Term, pooled};
use crate::dice_core::odds::weighted::{CASE_BYTES, CASE_STEPS};
use crate::dice_core::reader::{MATCH as MATCHING, Reader};
use crate::dice_core::rules::{End, Face, Step};

/// A sum or a count of all members, as a power of one member's generating function.
pub const SUM: Kernel = Kernel {
    cost: |case| {
        let [size, _, faces] = case.dimensions();
        let adds_up = case.reader.pattern().is_none() && case.ranks.len() == case.size;
        (adds_up && case.has_independent_members()).then_some(size * faces)
    },
    run: |case, engine| {
        let mut sum = Distribution::known(Interval::ZERO);
        for (member, count) in case.like_members() {
            let part = match series(&member, count, case.reader, engine)? {
                Some(part) => part,
                None => score(&member, case, engine)?.sum_of(count, &mut engine.budget)?,
            };
            sum = sum.plus(&part, &mut engine.budget)?;
        }
        Ok(Some(sum))
    },
};

/// The highest or lowest member, from products of cumulative weights.
pub const KEEP_ONE: Kernel = Kernel {
    cost: |case| {
        let ([size, _, faces], keeps_one) =
            (case.dimensions(), matches!(case.kept_end(), Some((_, 1))));
        (keeps_one && case.sums_independent_members()).then(|| faces * (2.0 + size.log2()))
    },
    run: |case, engine| {
        let (Some((end, _)), mut best) = (case.kept_end(), None::<Distribution>) else {
            return Ok(None);
        };
        for (member, count) in case.like_members() {
            let whole = member.steps.iter().all(|step| !matches!(step, Step::Clamp(_)));
            let alone =
                Pool { steps: split_at_selection(&member.steps).0.to_vec(), ..member.clone() };
            let one = match if whole { series(&alone, 1, case.reader, engine)? } else { None } {
                Some(one) => one,
                None => score(&member, case, engine)?,
            };
            let part = one.extreme_of(count, end, &mut engine.budget)?;
            best = Some(match best {
                Some(best) => best.extreme(end, &part, &mut engine.budget)?,
                None => part,
            });
        }
        Ok(best)
    },
};

/// The highest or lowest few of identical members.
pub const KEEP: Kernel = Kernel {
    cost: |case| {
        let [_, kept, faces] = case.dimensions();
        let suits = case.kept_end().is_some() && case.sums_independent_members();
        (suits && case.like_members().len() == 1)
            .then_some(kept * kept * faces * (2.0 + faces / 4.0))
    },
    run: |case, engine| {
        let Some((end, k)) = case.kept_end() else { return Ok(None) };
        let oriented = |die: Distribution| if end == End::Highest { die } else { die.mirrored() };
        let die = oriented(score(&case.like_members()[0].0, case, engine)?);
        let rises = |tail: Interval| tail.upper_bound().is_none() && tail.low > die.listed.first();
        let suits = die.listed.count() > 0
            && die.listed.is_dense()
            && die.tail.as_ref().is_none_or(|tail| rises(tail.range));
        suits
            .then(|| highest(case.size as u64, k, &die, &mut engine.budget).map(oriented))
            .transpose()
    },
};

/// A sum or a count of a whole mixed pool is the sum of those of its parts.
pub const SUM_OF_PARTS: Kernel = Kernel {
    cost: |case| {
        let adds_up = case.reader.pattern().is_none() && !case.pool.steps.iter().any(Step::selects);
        (adds_up && matches!(case.pool.members, Members::Mixed(_))).then_some(0.0)
    },
    run: |case, engine| {
        let part = |part: &Pool| pooled(part.then(&case.pool.steps), case.reader.clone());
        let sum = Term::sum(case.pool.inner().iter().map(part));
        Ok(Some((*engine.distribution(&sum)?).clone()))
    },
};

/// The largest set among identical members whose values are equally likely.
pub const MATCH: Kernel = Kernel {
    cost: |case| {
        let is_whole = case.has_independent_members() && !case.pool.steps.iter().any(Step::selects);
        let suits =
            is_whole && case.reader.pattern() == Some(&MATCHING) && case.like_members().len() == 1;
        suits.then_some(0.0)
    },
    run: |case, engine| {
        let die = score(&case.like_members()[0].0, case, engine)?;
        let is_fair = die.tail.is_none() && die.denominator == die.listed.count().into();
        is_fair
            .then(|| largest_set(case.size as u64, die.listed.count(), &mut engine.budget))
            .transpose()
    },
};

/// The general method, which applies to every pool.
pub const FOLD: Kernel = Kernel {
    cost: |case| {
        let [size, kept, faces] = case.dimensions();
        let kinds = case.pool.inner().len().max(case.like_members().len()).max(1) as f64;
        let layers = (1.0 + kept.min(size / kinds)).powi(kinds as i32 - 1).min(1e12);
        Some(layers * kinds * kept * kept * kept.max(4.0) * faces * faces)
    },
    run: |case, engine| fold(case.pool, case.reader, engine).map(Some),
};

pub fn fold(pool: &Pool, reader: &Reader, engine: &mut Engine) -> Work<Distribution> {
    let joint = pool::joint(&[Term::Pool(Box::new(pool.clone()), reader.clone())], engine)?;
    Ok(joint.into_totals(|answers| answers[0]))
}

impl Case<'_> {
    /// Whether its members are rolled each on its own, and none is rerolled or exploded after a keep.
    pub(super) fn has_independent_members(&self) -> bool {
        let is_listed = matches!(self.pool.members, Members::Repeat { .. } | Members::Group(_));
        (is_listed || self.faces().is_some())
            && self.size > 0
            && !split_at_selection(&self.pool.steps).1.iter().any(Step::is_random)
    }

    fn sums_independent_members(&self) -> bool {
        *self.reader == Reader::Sum
            && self.ranks.len() < self.size
            && self.has_independent_members()
    }

    /// Each kind of member, as a pool that has all of this one's steps, and how many there are of it.
    fn like_members(&self) -> Vec<(Pool, u64)> {
        let Members::Group(members) = &self.pool.members else {
            return vec![(self.pool.clone(), self.size as u64)];
        };
        let mut kinds: Vec<(&Term, u64)> = Vec::new();
        for member in members {
            match kinds.iter_mut().find(|(kind, _)| *kind == member) {
                Some((_, count)) => *count += 1,
                None => kinds.push((member, 1)),
            }
        }
        let pool = |(kind, count): (&Term, u64)| {
            (Pool::of_one(kind.clone()).then(&self.pool.steps), count)
        };
        kinds.into_iter().map(pool).collect()
    }
}

/// The distribution of what one member of `pool` scores, if it is kept.
pub fn score(pool: &Pool, case: &Case<'_>, engine: &mut Engine) -> Work<Distribution> {
    let (alone, ranking) = split_at_selection(&pool.steps);
    let context = PoolContext::for_reader(case.pool, case.size, case.reader, engine.depth);
    let die = pool::fresh_member(pool, &context, engine)?;
    let scoring = Scoring::of_whole_pool(case.reader, ranking);
    Ok(context.after(die, alone, &mut engine.budget)?.into_totals(|die| scoring.score(die)))
}

/// The sum or count of `count` dice whose last step is an explosion that repeats.
fn series(
    pool: &Pool,
    count: u64,
    reader: &Reader,
    engine: &mut Engine,
) -> Work<Option<Distribution>> {
    let (Members::Dice { faces, .. }, [earlier @ .., Step::Explode(explosion, condition)]) =
        (&pool.members, &pool.steps[..])
    else {
        return Ok(None);
    };
    // The score of a chain must be the sum of its rolls' scores.
    if !explosion.repeats() || !(explosion.separates_rolls() || *reader == Reader::Sum) {
        return Ok(None);
    }
    let context = PoolContext::for_reader(pool, count as usize, reader, engine.depth);
    let die = pool::fresh_member(pool, &context, engine)?;
    engine.budget.steps(die.count(), 5 * CASE_STEPS)?;
    engine.budget.room(die.count(), 2 * CASE_BYTES)?;
    let die = context.after(die, earlier, &mut engine.budget)?;
    let scoring = Scoring::of_whole_pool(reader, &[]);
    let added = |face: Face<'_>| reader.score(explosion.added(face).number.into(), face.marks).low;
    let chain = Chain::new(&die, faces, condition, |die: &Outcome| scoring.score(die), added);
    chain.map_or(Ok(None), |chain| chain.sum_of(count, engine.depth, &mut engine.budget))
}

//! A source of dice as batches of identical dice that are independent of each other. Where that depends on chance,
//! as with a rolled number of dice, it has several *layouts*, each with its ways.

use std::rc::Rc;

use num_bigint::BigInt;

use super::batches::Batch;
use super::depth::depth_of_each;
use super::die::{Die, Outcome, PoolContext};
use super::query::{Addend, Dice, Query, Statistic};
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::binomials::binomials;
use crate::dice_core::odds::budget::{Halt, Work};
use crate::dice_core::odds::distribution::Distribution;
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::hands::Rolled;
use crate::dice_core::odds::term::{Count, MOST_MEMBERS, Members, Pool, Term};
use crate::dice_core::odds::weighted::{CASE_BYTES, CASE_STEPS, Joint};
use crate::dice_core::problem::{Cause, Problem};
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{Drawing, Marks, Step};

pub struct Layout<'a> {
    pub context: PoolContext<'a>,
    /// After the steps that act on each die alone.
    pub batches: Vec<Batch>,
    /// The other steps, from the first keep or drop on.
    pub steps: &'a [Step],
}

pub struct Layouts<'a> {
    /// One that lies in a tail is only the range of its number of dice.
    pub cases: Vec<(Result<Layout<'a>, Interval>, BigInt)>,
    pub denominator: BigInt,
}

const ANY_SIZE: Interval = Interval { low: 0, high: Interval::ALL.high };

impl<'a> Layouts<'a> {
    /// Those of the source at `index`.
    pub fn of(query: &'a Query<'a>, index: usize, engine: &mut Engine) -> Work<Self> {
        let pool = query.sources[index];
        let only_selects = split_at_selection(&pool.steps).1.iter().all(Step::selects);
        // A clamp or a reroll after a keep changes the order of its dice among those of other sources.
        if matches!(pool.members, Members::Mixed(_)) || (query.sources.len() > 1 && !only_selects) {
            let (all, context) = (hands(pool, engine)?, context(query, index, 0, engine));
            engine.budget.steps(all.count(), 10 * CASE_STEPS)?;
            engine.budget.room(all.count(), 8 * CASE_BYTES)?;
            let layout = |hand: Interval| {
                let batches = of_hand(hand, &context, engine).ok_or(ANY_SIZE)?;
                Ok(Layout { context: context.clone(), batches, steps: &[] })
            };
            let cases =
                all.cases.iter().map(|(hand, ways)| (layout(hand[0]), ways.clone())).collect();
            return Ok(Self { cases, denominator: all.denominator.clone() });
        }
        let (sizes, mut cases) = (sizes(pool, engine)?, Vec::new());
        let most = sizes.listed.range().map_or(0, |range| range.high as u32);
        let sides = BigInt::from(pool.faces().map_or(1, |it| it.sides()));
        let is_lucky = pool.drawing() == Drawing::Lucky;
        for (size, ways) in sizes.cases() {
            let ways = if is_lucky {
                ways * sides.pow(most - size.single().unwrap_or(0) as u32)
            } else {
                ways.clone()
            };
            let Some(size) = size.single().map(|size| size as usize) else {
                cases.push((Err(size), ways));
                continue;
            };
            let context = context(query, index, size, engine);
            for (batches, own) in batches(pool, size, &context, engine)? {
                let layout = batches.map(|it| Layout::new(&context, it, &pool.steps, engine));
                cases.push((layout.transpose()?.ok_or(ANY_SIZE), own * &ways));
            }
        }
        let denominator = &sizes.denominator * sides.pow(if is_lucky { most } else { 0 });
        Ok(Self { cases, denominator })
    }
}

impl<'a> Layout<'a> {
    /// Takes `batches` through those of `steps` that act on each die alone.
    pub fn new(
        context: &PoolContext<'a>,
        mut batches: Vec<Batch>,
        steps: &'a [Step],
        engine: &mut Engine,
    ) -> Work<Self> {
        let (alone, steps) = split_at_selection(steps);
        batches.retain(|batch| batch.count > 0);
        let changed =
            |it: Batch| Ok(Batch { die: context.after(it.die, alone, &mut engine.budget)?, ..it });
        let batches = batches.into_iter().map(changed).collect::<Work<_>>()?;
        Ok(Self { context: context.clone(), batches, steps })
    }
}

/// The steps before the first keep or drop, and the rest.
pub fn split_at_selection(steps: &[Step]) -> (&[Step], &[Step]) {
    steps.split_at(steps.iter().position(Step::selects).unwrap_or(steps.len()))
}

/// The distribution of a pool's number of members.
pub fn sizes(pool: &Pool, engine: &mut Engine) -> Work<Rc<Distribution>> {
    let Count(count, span) = match (&pool.members, pool.count()) {
        (Members::Open(open), _) => {
            return match open.closed() {
                Some(Err(cause)) => Err(Halt::Refused(Problem::new(cause, open.span))),
                _ => Ok(Rc::new(Distribution::known(ANY_SIZE))),
            };
        }
        (_, Some(count)) => count,
        (_, None) => return Ok(Rc::new(Distribution::known((pool.parts().len() as i64).into()))),
    };
    let sizes = engine.distribution(count)?;
    if sizes.cases().any(|(size, _)| size.high < 0) {
        return Err(Halt::Refused(Problem::new(Cause::CountCanBeNegative, *span)));
    }
    if let Members::Dice { faces, drawing: Drawing::Dealt, .. } = &pool.members
        && sizes.cases().any(|(size, _)| size.high > faces.sides().into())
    {
        return Err(Halt::Refused(Problem::new(Cause::TooFewCards, *span)));
    }
    let is_too_many = sizes.listed.range().is_some_and(|range| range.high > MOST_MEMBERS);
    if is_too_many { Err(Halt::OverBudget) } else { Ok(sizes) }
}

/// For `size` members of the source at `index`.
pub fn context<'a>(
    query: &'a Query<'a>,
    index: usize,
    size: usize,
    engine: &Engine,
) -> PoolContext<'a> {
    let pool = query.sources[index];
    let of_one = |dice: &Dice, reader: &Reader| {
        let keeps = dice.tree.selections().unwrap_or_default();
        depth_of_each(engine.depth, pool, size, Some((&keeps, reader)))
    };
    let is_subtracted = |addend: &Addend| addend.factor < 0 && addend.reader == Reader::Sum;
    let depth = |statistic: &Statistic| match statistic {
        Statistic::Sum(all, _) if !all.iter().any(is_subtracted) => {
            all.iter().map(|it| of_one(&it.dice, &it.reader)).max().unwrap_or(engine.depth)
        }
        Statistic::Pattern(dice, reader) => of_one(dice, reader),
        _ => depth_of_each(engine.depth, pool, size, None),
    };
    let depth = query.statistics.iter().map(depth).max().unwrap_or(engine.depth);
    PoolContext { faces: pool.faces(), counters: &query.counters, depth }
}

/// The first member of a pool of dice, of repeats or of a group, before any of its steps.
pub fn fresh_member(pool: &Pool, context: &PoolContext<'_>, engine: &mut Engine) -> Work<Die> {
    let batches = batches(pool, 1, context, engine)?.into_iter().flat_map(|(it, _)| it);
    batches.flatten().next().map(|batch| batch.die).ok_or(Halt::Unsupported)
}

/// The batches that `size` members start as, each choice with its ways. `None` is a hand that is unknown.
pub fn batches(
    pool: &Pool,
    size: usize,
    context: &PoolContext<'_>,
    engine: &mut Engine,
) -> Work<Vec<(Option<Vec<Batch>>, BigInt)>> {
    let batches = match &pool.members {
        Members::Hand(hand) => hand.known().and_then(|hand| of_hand(hand, context, engine)),
        _ if size == 0 => Some(Vec::new()),
        Members::Dice { faces, drawing: Drawing::Lucky, .. } => {
            return lucky(size, faces.sides(), context, engine);
        }
        Members::Dice { faces, drawing, .. } => {
            // Cards have no kernel, and a list's faces are merged, so both are copied again.
            if *drawing == Drawing::Dealt || !faces.is_consecutive() {
                engine.budget.could_keep(faces.kinds(), 4 * CASE_BYTES)?;
            }
            let die = context.fresh(|_| true, &mut engine.budget)?;
            Some(vec![Batch { die, count: size, is_dealt: *drawing == Drawing::Dealt }])
        }
        Members::Repeat { body, .. } => Some(vec![of_totals(body, size, context, engine)?]),
        Members::Group(members) => {
            let is_first = |&(index, member): &(usize, &Term)| !members[..index].contains(member);
            let batch = |(_, member): (usize, &Term)| {
                of_totals(
                    member,
                    members.iter().filter(|it| *it == member).count(),
                    context,
                    engine,
                )
            };
            Some(members.iter().enumerate().filter(is_first).map(batch).collect::<Work<_>>()?)
        }
        _ => return Err(Halt::Unsupported),
    };
    Ok(vec![(batches, 1.into())])
}

/// Luck rerolls one natural 1, which ties the dice together. So each number of 1s is a layout of its own.
fn lucky(
    size: usize,
    sides: u32,
    context: &PoolContext<'_>,
    engine: &mut Engine,
) -> Work<Vec<(Option<Vec<Batch>>, BigInt)>> {
    let (budget, mut all) = (&mut engine.budget, Vec::new());
    for (ones, choices) in binomials(size as u64, size as u64).into_iter().enumerate() {
        let batches = vec![
            Batch::of(context.fresh(|face| face.number != 1, budget)?, size - ones),
            Batch::of(context.fresh(|_| true, budget)?, ones.min(1)),
            Batch::of(context.fresh(|face| face.number == 1, budget)?, ones.saturating_sub(1)),
        ];
        all.push((Some(batches), choices * BigInt::from(sides - 1).pow((size - ones) as u32)));
    }
    Ok(all)
}

/// `count` separate rolls of a term, as dice whose faces are its totals.
fn of_totals(
    term: &Term,
    count: usize,
    context: &PoolContext<'_>,
    engine: &mut Engine,
) -> Work<Batch> {
    let totals = engine.memoized(term)?;
    engine.budget.steps(totals.listed.count(), 2 * CASE_STEPS)?;
    engine.budget.numbers(3 * totals.listed.count(), totals.bits())?;
    Ok(Batch::of(Die::of_totals(&totals, |total| context.outcome(total, Marks::default())), count))
}

/// Each hand that a pool can show.
pub fn hands(pool: &Pool, engine: &mut Engine) -> Work<Rc<Joint>> {
    engine.joint(&Term::Query(vec![Term::Hand(Box::new(pool.clone()))]))
}

/// A hand as batches of dice that have one face each.
fn of_hand(hand: Interval, context: &PoolContext<'_>, engine: &Engine) -> Option<Vec<Batch>> {
    let batch = |(die, count): (&Rolled, usize)| {
        let hits = context.counters.iter().map(|counter| die.score(counter)).collect();
        let outcome = Outcome { total: die.total, marks: die.marks.clone(), hits };
        Batch::of(Die::certain(outcome), count)
    };
    Some(engine.hands.dice(hand)?.into_iter().map(batch).collect())
}

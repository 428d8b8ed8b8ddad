//! Answers a query, as a mixture over every choice of a layout for each of its sources.

use num_bigint::BigInt;

use super::bounds::bounds;
use super::layouts::{Layout, Layouts, sizes, split_at_selection};
use super::query::Query;
use super::stages;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::Work;
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::term::{Base, Members, NODE_STEPS, Pool, Term, index_of};
use crate::dice_core::odds::weighted::{CASE_STEPS, Joint};
use crate::dice_core::rules::{Drawing, Step};

/// The joint distribution of `answers`, each of which reads pools or is a sum of multiples of such terms.
pub fn joint<'a>(answers: &'a [Term], engine: &mut Engine) -> Work<Joint> {
    let is_open = |pool: &Pool| matches!(&pool.members, Members::Open(it) if matches!(it.base, Base::Pool(_)));
    let first_open = |(index, answer): (usize, &'a Term)| {
        let mut reads = answer.unclamped().pools().iter();
        Some((index, reads.find(|pool| is_open(pool))?))
    };
    // A parameter is out of range, which refuses the roll, or lies in a tail. Only this answer is then unknown.
    if let Some((index, open)) = answers.iter().enumerate().find_map(first_open) {
        sizes(open, engine)?;
        let mut others = answers.to_vec();
        others[index] = Term::Known(Interval::ALL);
        return joint(&others, engine);
    }
    let Ok(mut query) = Query::new(answers) else { return conditioned(answers, engine) };
    // A pool that is counted in stages adds up answers from each, so none may be clamped on the way.
    if query.sources.iter().any(|it| split_at_selection(&it.steps).1.iter().any(Step::is_random)) {
        query.windows.fill(Interval::ALL);
    }
    let all = (0..query.sources.len()).map(|source| Layouts::of(&query, source, engine));
    let all = all.collect::<Work<Vec<Layouts<'_>>>>()?;
    let count = all.iter().fold(1_u64, |count, it| count.saturating_mul(it.cases.len() as u64));
    engine.budget.steps(count, 20 * CASE_STEPS)?;
    let mut parts = Vec::new();
    for mut number in 0..count as usize {
        let (mut chosen, mut ways) = (Vec::new(), BigInt::from(1));
        for layouts in &all {
            let (layout, own) = &layouts.cases[number % layouts.cases.len()];
            number /= layouts.cases.len();
            chosen.push(layout.as_ref());
            ways *= own;
        }
        let known: Option<Vec<&Layout<'_>>> = chosen.iter().map(|it| it.ok()).collect();
        let joint = match (known, &chosen[..]) {
            (Some(layouts), _) => stages::joint(&layouts, &query, engine)?,
            (None, &[Err(&size)]) => Joint::certain(bounds(&query, size, engine)?),
            (None, _) => Joint::certain(vec![Interval::ALL; answers.len()]),
        };
        parts.push((ways, joint));
    }
    let denominator = all.iter().map(|layouts| &layouts.denominator).product();
    let joint = Joint::mix(parts, &denominator, &mut engine.budget)?;
    let is_reducible = query.sources.iter().any(|pool| pool.drawing() == Drawing::Lucky);
    Ok(query.finish(answers, if is_reducible { joint.reduced() } else { joint }))
}

/// The joint distribution of `answers`, in two stages. The first has the answers that one fold can give, and a
/// hand for each use of a variable by the others. The second has those others, given the hands.
fn conditioned(answers: &[Term], engine: &mut Engine) -> Work<Joint> {
    let is_first = |answer: &Term| answer.unclamped().is_number_of_one_pool();
    let (mut first, mut second): (Vec<Term>, Vec<Term>) =
        answers.iter().cloned().partition(is_first);
    let mut places = Vec::new();
    for pool in uses_of_variables(&mut second) {
        places.push(index_of(Term::Hand(Box::new(pool.clone())), &mut first));
    }
    let (given, mut parts) = (engine.joint(&Term::Query(first))?, Vec::new());
    engine.budget.steps(given.count(), NODE_STEPS * answers.iter().map(Term::size).sum::<u64>())?;
    for (values, ways) in &given.cases {
        let mut second = second.clone();
        for (pool, &place) in uses_of_variables(&mut second).into_iter().zip(&places) {
            *pool = Pool::of(Members::Hand(Term::Known(values[place])));
        }
        let in_order = |others: Vec<Interval>| {
            let mut stages = [others.iter(), values.iter()];
            let next = |answer| stages[usize::from(is_first(answer))].next().copied();
            answers.iter().filter_map(next).collect()
        };
        parts.push((ways.clone(), joint(&second, engine)?.map(in_order)));
    }
    Joint::mix(parts, &given.denominator, &mut engine.budget)
}

/// The pools in `answers` that are a variable's dice, where that takes none from another variable.
fn uses_of_variables(answers: &mut [Term]) -> Vec<&mut Pool> {
    let reads = answers.iter_mut().flat_map(Term::reads_of_pools);
    let (mut unvisited, mut uses): (Vec<_>, _) =
        (reads.flat_map(Term::pools_mut).collect(), vec![]);
    while let Some(pool) = unvisited.pop() {
        if pool.is_of_one_variable() { uses.push(pool) } else { unvisited.extend(pool.inner_mut()) }
    }
    uses
}

//! Rerolls and explosions that follow a keep, as in `4d6kh3 reroll 1`.
//!
//! A first fold finds which dice are kept. Each set of kept dice that the later steps can touch is then a
//! further pool, whose dice start with one face each.

use super::batches::{Batch, fold_batches};
use super::die::{Die, Outcome};
use super::layouts::Layout;
use super::query::{Query, Statistic, Tree};
use super::scoring::{Questions, Scoring, Sources, clamped};
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::Work;
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::weighted::{CASE_BYTES, CASE_STEPS, Joint};
use crate::dice_core::rules::Step;
use crate::dice_core::sort::sort_by;

/// What it costs to set up one pool, whatever its size.
const POOL_STEPS: u64 = 20 * CASE_STEPS;

/// The joint distribution of a query's answers, for one layout of each source.
pub fn joint(layouts: &[&Layout<'_>], query: &Query<'_>, engine: &mut Engine) -> Work<Joint> {
    engine.budget.steps(1, POOL_STEPS)?;
    let sources = Sources::new(layouts);
    match layouts {
        [only] if only.steps.iter().any(Step::is_random) => {
            in_stages(only, &sources, query, engine)
        }
        _ => sources.joint(query, engine),
    }
}

fn in_stages(
    layout: &Layout<'_>,
    sources: &Sources<'_>,
    query: &Query<'_>,
    engine: &mut Engine,
) -> Work<Joint> {
    let first_random = layout.steps.iter().position(Step::is_random).unwrap_or(0);
    let (ranking, later) = layout.steps.split_at(first_random);
    // Where the statistics just add up the dice, those that no later step touches are settled now.
    let adds_up = !later.iter().any(Step::selects)
        && query.statistics.iter().all(|statistic| {
            matches!(statistic, Statistic::Sum(all, _) if all.iter().all(|it| it.dice.tree == Tree::Source(0)))
        });
    let is_settled = move |die: &Outcome| adds_up && is_untouched(die, later);
    let kept =
        move |die: &Outcome| layout.context.outcome(clamped(die.total, ranking), die.marks.clone());
    let is_listed = |die: &Outcome| die.total.single().is_some();
    let all = || layout.batches.iter().flat_map(|batch| &batch.die.cases).map(|(die, _)| kept(die));
    let mut open: Vec<Outcome> = all().filter(|die| is_listed(die) && !is_settled(die)).collect();
    sort_by(&mut open, Ord::cmp);
    open.dedup();
    // All dice in a tail are of one last kind.
    let listed = open.len();
    open.extend(all().filter(|die| !is_listed(die)).reduce(|a, b| a.hull(&b)));

    let (view, mut asked) = (sources.view(&Tree::Source(0)), Questions::default());
    for statistic in &query.statistics {
        let addends = if let Statistic::Sum(addends, _) = statistic { &addends[..] } else { &[] };
        asked.sum(view.clone(), move |outcome| {
            let die = kept(outcome);
            addends.iter().filter(|_| is_settled(&die)).fold(Interval::ZERO, |sum, it| {
                sum + Scoring::new(&it.dice, &it.reader, later, &[]).score(&die) * it.factor.into()
            })
        });
    }
    for (index, wanted) in open.iter().enumerate() {
        asked.sum(view.clone(), move |outcome| {
            let die = kept(outcome);
            let is_kind = if index < listed { die == *wanted } else { !is_listed(&die) };
            i64::from(is_kind && !is_settled(&die)).into()
        });
    }
    let Joint { mut cases, denominator } =
        fold_batches(&sources.batches, asked.questions, &asked.scorers, engine)?;

    let (answers, mut parts) = (query.statistics.len(), Vec::new());
    sort_by(&mut cases, |(a, _), (b, _)| a[answers..].cmp(&b[answers..]));
    for alike in cases.chunk_by(|(a, _), (b, _)| a[answers..] == b[answers..]) {
        let batch = |(kind, count): (&Outcome, &Interval)| {
            Some(Batch::of(Die::certain(kind.clone()), count.single()? as usize))
        };
        let rest = match open.iter().zip(&alike[0].0[answers..]).map(batch).collect() {
            Some(batches) => {
                joint(&[&Layout::new(&layout.context, batches, later, engine)?], query, engine)?
            }
            None => Joint::certain(vec![Interval::ALL; answers]),
        };
        engine
            .budget
            .room(rest.count() * alike.len() as u64, CASE_BYTES + rest.denominator.bits() / 8)?;
        for (settled, ways) in alike {
            let add =
                |values: Vec<Interval>| values.iter().zip(settled).map(|(a, b)| *a + *b).collect();
            parts.push((ways.clone(), rest.clone().map(add)));
        }
    }
    Joint::mix(parts, &denominator, &mut engine.budget)
}

/// Whether no reroll or explosion among `steps` can happen to `die`.
fn is_untouched(die: &Outcome, steps: &[Step]) -> bool {
    steps.iter().enumerate().all(|(index, step)| match step {
        Step::Reroll(_, condition) | Step::Explode(_, condition) => {
            condition.holds(clamped(die.total, &steps[..index]), &die.marks) == Some(false)
        }
        _ => !step.is_random(),
    })
}

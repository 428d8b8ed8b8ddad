//! Putting questions to a pool of dice: their outcomes as the ordered faces that the walk needs.

use std::ops::Range;

use num_bigint::BigInt;

use super::convolve::convolve;
use super::die::{Die, Outcome};
use super::question::{Face, Question};
use super::stock::Stock;
use super::walk::walk;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::weighted::{CASE_STEPS, Joint};
use crate::dice_core::reader::Pattern;
use crate::dice_core::sort::{sort_by, sort_by_key};

/// Like dice, and how many of them there are.
#[derive(Clone)]
pub struct Batch {
    pub die: Die,
    pub count: usize,
    /// Whether they are cards. The die's ways are then the copies in their deck.
    pub is_dealt: bool,
}

impl Batch {
    pub fn of(die: Die, count: usize) -> Self {
        Self { die, count, is_dealt: false }
    }

    fn stock(&self) -> Stock {
        Stock { count: self.count, is_dealt: self.is_dealt }
    }
}

/// A question, and what one outcome scores for it.
pub struct Query<'a> {
    pub ranks: Range<usize>,
    pub pattern: Option<&'static Pattern>,
    pub score: Box<dyn Fn(&Outcome) -> Interval + 'a>,
}

/// A tail takes the outcomes that it overlaps with it, unless that loses over 2^-this of a die.
const MOST_ABSORBED_BITS: u64 = 8;

pub fn survey(
    batches: &[Batch],
    queries: &[Query<'_>],
    shortcuts: bool,
    budget: &mut Budget,
) -> Work<Joint> {
    let counts: Vec<usize> = batches.iter().map(|batch| batch.count).collect();
    let size = counts.iter().sum();
    let mut denominator = BigInt::from(1);
    for batch in batches {
        denominator *= batch.stock().all_ways(&batch.die.denominator, budget)?;
        budget.steps(batch.die.count() * (1 + queries.len() as u64), CASE_STEPS)?;
    }
    let mut outcomes: Vec<(usize, Outcome, &BigInt)> = (batches.iter().enumerate())
        .filter(|(_, batch)| batch.count > 0)
        .flat_map(|(kind, batch)| {
            batch.die.cases.iter().map(move |(outcome, ways)| (kind, outcome.clone(), ways))
        })
        .collect();
    let bounds = |query: &Query<'_>| {
        let scores = outcomes.iter().map(|(_, outcome, _)| (query.score)(outcome));
        let scores = scores.reduce(Interval::hull).unwrap_or(Interval::ZERO);
        let dice = Interval::from(query.ranks.len() as i64);
        query.pattern.map_or(scores * dice, |pattern| (pattern.bounds)(dice, scores))
    };
    let anything: Vec<Interval> = queries.iter().map(bounds).collect();

    let needs_order =
        queries.iter().any(|query| query.pattern.is_some() || query.ranks != (0..size));
    if needs_order && !absorb_into_tails(&mut outcomes, batches) {
        // The tails have no place in the order, so any roll with a die in one is left unknown.
        outcomes.retain(|(_, outcome, _)| outcome.total.single().is_some());
    }
    let mut faces: Vec<Face> = (outcomes.into_iter())
        .map(|(kind, outcome, ways)| Face {
            kind,
            ways: ways.clone(),
            scores: queries.iter().map(|query| (query.score)(&outcome)).collect(),
        })
        .collect();
    if !needs_order {
        sort_by(&mut faces, |a, b| (a.kind, &a.scores).cmp(&(b.kind, &b.scores)));
    }
    faces.dedup_by(|next, kept| {
        let is_alike = next.kind == kept.kind && next.scores == kept.scores;
        if is_alike {
            kept.ways += &next.ways;
        }
        is_alike
    });

    let (floors, questions): (Vec<Interval>, Vec<Question>) =
        queries.iter().enumerate().map(|(index, query)| question(query, index, &mut faces)).unzip();
    let has_faces = |kind: usize| counts[kind] == 0 || faces.iter().any(|face| face.kind == kind);
    let has_cards = batches.iter().any(|batch| batch.is_dealt);
    let mut cases = if !(0..counts.len()).all(has_faces) {
        Vec::new()
    }
    // With no more faces than this, no two of the walk's states could have merged anyway.
    else if needs_order || !shortcuts || has_cards || faces.len() <= questions.len() + 1 {
        walk(&batches.iter().map(Batch::stock).collect::<Vec<_>>(), faces, questions, budget)?
    } else {
        convolve(&counts, &faces, &questions, budget)?
    };
    for (answers, _) in &mut cases {
        for ((answer, floor), bounds) in answers.iter_mut().zip(&floors).zip(&anything) {
            *answer = if *answer == Interval::ALL { *bounds } else { *answer + *floor };
        }
    }
    let unknown = &denominator - cases.iter().map(|(_, ways)| ways).sum::<BigInt>();
    cases.push((anything, unknown));
    Ok(Joint::new(cases, denominator))
}

/// Sorts the outcomes, widening each whose total is not known, and all that it overlaps, to one
/// shared range: their order among themselves then does not matter. Fails if too much is lost.
fn absorb_into_tails(outcomes: &mut [(usize, Outcome, &BigInt)], batches: &[Batch]) -> bool {
    sort_by_key(outcomes, |(kind, outcome, _)| (outcome.total, *kind));
    let mut ranges: Vec<Interval> = outcomes.iter().map(|(_, outcome, _)| outcome.total).collect();
    ranges.dedup_by(|next, kept| {
        let overlaps = next.overlaps(*kept);
        if overlaps {
            *kept = kept.hull(*next);
        }
        overlaps
    });
    let widened = |total: Interval| ranges[ranges.partition_point(|range| range.high < total.low)];
    let mut lost = vec![BigInt::ZERO; batches.len()];
    for (kind, outcome, ways) in outcomes.iter() {
        if outcome.total != widened(outcome.total) {
            lost[*kind] += *ways;
        }
    }
    let is_slight = lost
        .iter()
        .zip(batches)
        .all(|(lost, batch)| lost << MOST_ABSORBED_BITS <= batch.die.denominator);
    if is_slight {
        outcomes.iter_mut().for_each(|(_, outcome, _)| outcome.total = widened(outcome.total));
    }
    is_slight
}

/// The walk's question for a query, and what must be added to its answers.
///
/// Where scores run on without end, they are measured from the lowest, so that a sum never falls
/// and can be cut off where the tail begins.
fn question(query: &Query<'_>, index: usize, faces: &mut [Face]) -> (Interval, Question) {
    let scores = || faces.iter().map(|face| face.scores[index]);
    let lowest = scores().reduce(Interval::hull).and_then(Interval::lower_bound);
    let endless =
        scores().filter(|score| score.upper_bound().is_none()).map(|score| score.low).min();
    let cut =
        lowest.zip(endless).filter(|(lowest, endless)| query.pattern.is_none() && lowest < endless);
    let floor = cut.map_or(0, |(lowest, _)| lowest);
    faces.iter_mut().for_each(|face| face.scores[index] = face.scores[index] + (-floor).into());
    let ceiling = cut.map(|(lowest, endless)| endless - lowest);
    let added = Interval::from(floor) * (query.ranks.len() as i64).into();
    (
        added,
        Question { ranks: query.ranks.clone(), pattern: query.pattern, ceiling, is_rising: false },
    )
}

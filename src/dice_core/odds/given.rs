//! Conditional distributions: the odds of a value among the rolls where a test holds.
//!
//! The evaluator gives the two together. Of the 36 ways of `a=d6; b=d6; a given a+b=8`, the test holds in 5. Those
//! are kept as they are, and 5 becomes the denominator.

use num_bigint::BigInt;
use num_traits::Zero;

use super::budget::{Budget, Halt, Work};
use super::distribution::{Distribution, Tally};
use super::engine::Engine;
use super::fixed_point::Precision;
use super::term::{Side, Term};
use super::weighted::Joint;
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::program::Keep;
use crate::dice_core::rules::{Condition, End, NO_MARKS};

/// One side of `pair`, which gives a value and a test. A test that cannot hold is refused, at no place.
pub fn distribution(side: Side, pair: &Term, engine: &mut Engine) -> Work<Distribution> {
    let joint = match pair {
        Term::Twice(keep, each) => {
            kept_of_two(&*engine.joint(each)?, *keep, &mut engine.budget)?.into()
        }
        _ => engine.joint(pair)?,
    };
    engine.budget.numbers(joint.count(), joint.denominator.bits())?;
    let truths = joint.cases.iter().map(|(pair, ways)| (pair[1], ways.clone()));
    let truths = Distribution::of_cases(truths, joint.denominator.clone());
    if side == Side::Test {
        return Ok(truths);
    }
    let [fails, ..] = truths.weigh(Interval::truth);
    let possible = || joint.cases.iter().filter(|(pair, _)| pair[1] != Interval::ZERO);
    let Some(range) = possible().map(|(pair, _)| pair[0]).reduce(Interval::hull) else {
        // Rounding may have lost the only rolls in which it holds.
        return Err(match engine.precision {
            Precision::Exact => Halt::Refused(Problem::new(Cause::NeverHolds, Span::default())),
            Precision::Rounded => Halt::OverBudget,
        });
    };
    // Ways that may be ruled out leave the denominator in doubt, and with it the chance of every total.
    let mut tally = Tally::default();
    for (pair, ways) in possible() {
        tally.add(if pair[1].single().is_some() { pair[0] } else { range }, ways.clone());
    }
    Ok(tally.over(&joint.denominator - fails))
}

/// The value and the test of the try that is kept. Which that is depends only on the two values, so each case is
/// weighted by the ways for the other try to give way to it.
fn kept_of_two(each: &Joint, keep: Keep, budget: &mut Budget) -> Work<Joint> {
    let all = &each.denominator;
    budget.products(3 * each.count(), all.bits(), all.bits())?;
    let values = each.cases.iter().map(|(pair, ways)| (pair[0], ways.clone()));
    let values = Distribution::of_cases(values, all.clone());
    let (yielding, is_settled) = match keep {
        Keep::End(end) => yielding_by_order(&values, end),
        Keep::FirstIf(clause) => yielding_by_test(&values, &clause.into()),
    };
    let (listed, unlisted): (Vec<_>, Vec<_>) =
        each.cases.iter().partition(|(pair, _)| pair[0].single().is_some());
    let weighted = |(pair, ways): &(Vec<Interval>, BigInt)| {
        let place = values.listed.terms().partition_point(|(total, _)| *total < pair[0].low);
        (pair.clone(), ways * &yielding[place])
    };
    let mut cases: Vec<_> = listed.into_iter().map(weighted).collect();
    let rest = all * all - cases.iter().map(|(_, ways)| ways).sum::<BigInt>();
    let owners = if is_settled { unlisted } else { each.cases.iter().collect() };
    let hull = |at: usize| owners.iter().map(|(pair, _)| pair[at]).reduce(Interval::hull);
    cases.extend(hull(0).zip(hull(1)).map(|(value, test)| (vec![value, test], rest)));
    cases.retain(|(_, ways)| !ways.is_zero());
    Ok(Joint { cases, denominator: all * all })
}

/// For each listed value, the ways of the other try that are sure to give way to it, as the first try or as the
/// second. With whether no more do, so that all other ways keep a value in the tail.
fn yielding_by_order(values: &Distribution, end: End) -> (Vec<BigInt>, bool) {
    let (listed, mut below, mut is_settled) = (values.listed.sum(), BigInt::ZERO, true);
    let yielding = |(total, ways): &(i64, BigInt)| {
        let mut worse = if end == End::Highest { below.clone() } else { &listed - &below - ways };
        below += ways;
        match &values.tail {
            Some(tail) if tail.range.contains(*total) => is_settled = false,
            Some(tail) if (tail.range.high < *total) == (end == End::Highest) => {
                worse += &tail.ways
            }
            _ => {}
        }
        worse * 2 + ways
    };
    (values.listed.terms().iter().map(yielding).collect(), is_settled)
}

/// As [`yielding_by_order`], where the first try is kept if it `stands`.
fn yielding_by_test(values: &Distribution, stands: &Condition) -> (Vec<BigInt>, bool) {
    let test = |total: Interval| stands.holds(total, &NO_MARKS);
    let [fails, _, unknown] = values.weigh(test);
    let yielding = |(total, _): &(i64, BigInt)| match test((*total).into()) {
        Some(true) => &fails + &values.denominator,
        _ => fails.clone(),
    };
    (values.listed.terms().iter().map(yielding).collect(), unknown.is_zero())
}

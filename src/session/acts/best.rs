//! Which dice of a finished roll are best rerolled, once, for what the roll is after.

use std::cmp::Ordering;

use super::prospects::Goal;
use crate::dice_core::program::Output;
use crate::dice_core::roll::Member;
use crate::dice_core::roll::record::MemberId;
use crate::dice_core::rules::{Clause, End};
use crate::dice_core::sort::sort_by_key;
use crate::dice_core::{Batch, Quantity};
use crate::i18n::Language;
use crate::session::outcome::Outcome;
use crate::session::rolled::Rolled;

/// The best reroll, and the two next best.
const SHOWN: usize = 3;
/// Every reroll of ten different dice.
const MOST_TRIED: usize = 1_024;

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub dice: Vec<MemberId>,
    /// Its odds, in words.
    pub said: String,
}

/// Dice of one pool that show the same. A reroll is a number from each of these.
struct Set<'a> {
    dice: Vec<&'a Member>,
    /// Whether the set before it is of the same pool and is known to be worse, so that rerolling one of those is
    /// at least as good.
    follows_worse: bool,
}

type Reroll = Vec<usize>;

/// The result that advice is about: the first that has dice to reroll, unless its outcomes have no order.
pub fn advised(rolled: &Rolled) -> Option<usize> {
    let loose = rolled.loose_dice();
    let throw = rolled.outcomes.iter().position(|it| it.dice().any(|die| loose.contains(&die)))?;
    (!(rolled.open.output_of(throw).is_named && rolled.outcomes[throw].is_typed)).then_some(throw)
}

/// Best first. `None` if there are too many to try, or their odds cannot be had at once.
pub fn suggestions(rolled: &Rolled, language: Language) -> Option<Vec<Suggestion>> {
    let throw = advised(rolled)?;
    let (outcome, output) = (&rolled.outcomes[throw], rolled.open.output_of(throw));
    let goal = Goal::of(outcome, output).unwrap_or(Goal::Mean);
    let sets = sets(rolled, outcome, output);
    let dice = |reroll: &Reroll| {
        let mut dice: Vec<&Member> =
            sets.iter().zip(reroll).flat_map(|(set, &count)| &set.dice[..count]).copied().collect();
        sort_by_key(&mut dice, |die| die.value);
        dice
    };
    let ids = |reroll: &Reroll| dice(reroll).iter().map(|die| die.id).collect::<Vec<_>>();
    let values = |reroll: &Reroll| dice(reroll).iter().map(|die| die.value).collect::<Vec<_>>();
    let is_better = |(a, first): &(Reroll, Quantity), (b, second): &(Reroll, Quantity)| {
        let count = |it: &Reroll| it.iter().sum::<usize>();
        by_worth(second, first)
            .then(count(a).cmp(&count(b)))
            .then_with(|| values(a).cmp(&values(b)))
            .is_lt()
    };
    let (mut best, mut batch) = (Vec::<(Reroll, Quantity)>::new(), Batch::default());
    let (mut tried, mut untried) = (Vec::new(), undominated(&sets)?);
    while !untried.is_empty() {
        for reroll in &untried {
            let totals =
                batch.totals(rolled.open.if_rerolled(throw, &ids(reroll))?, goal.target())?;
            let found = (reroll.clone(), goal.worth(&totals));
            let beaten = best.iter().rev().take_while(|known| is_better(&found, known)).count();
            best.insert(best.len() - beaten, found);
            best.truncate(SHOWN);
        }
        tried.append(&mut untried);
        // Any reroll that has not been tried is no better than one that it differs from by a die.
        for next in best.iter().take(SHOWN - 1).flat_map(|(reroll, _)| next_worse(&sets, reroll)) {
            if !tried.contains(&next) && !untried.contains(&next) {
                untried.push(next);
            }
        }
    }
    let suggestion = |(reroll, worth): &(Reroll, Quantity)| Suggestion {
        dice: ids(reroll),
        said: goal.said(worth, outcome, language),
    };
    Some(best.iter().map(suggestion).collect())
}

fn by_worth(a: &Quantity, b: &Quantity) -> Ordering {
    let gap = a.less(b);
    if !gap.is_exact && gap.approximate().abs() < 1e-8 {
        Ordering::Equal
    } else {
        gap.numerator.cmp(&0.into())
    }
}

/// Pool by pool, and from the worst dice of each where that is known.
fn sets<'a>(rolled: &'a Rolled, outcome: &Outcome, output: &Output) -> Vec<Set<'a>> {
    let wanted = match output.threshold {
        Some(Clause::Compare(comparison, _)) => comparison.favours(),
        _ => Some(End::Highest),
    };
    let (own, mut sets): (Vec<_>, _) = (outcome.dice().collect(), Vec::new());
    for (term, mut dice) in rolled.open.loose_pools() {
        let better = output.total.favoured_by(term).zip(wanted).map(|(end, wanted)| end == wanted);
        dice.retain(|die| own.contains(&die.id));
        sort_by_key(&mut dice, |die| {
            (if better == Some(false) { -die.value } else { die.value }, die.id)
        });
        let alike =
            dice.chunk_by(|a, b| (a.value, &a.marks, &a.rolls) == (b.value, &b.marks, &b.rolls));
        sets.extend(alike.enumerate().map(|(index, it)| Set {
            dice: it.to_vec(),
            follows_worse: index > 0 && better.is_some(),
        }));
    }
    sets
}

/// The rerolls that keep no die that is known to be worse than one that they throw.
fn undominated(sets: &[Set<'_>]) -> Option<Vec<Reroll>> {
    (0..sets.len()).try_fold(vec![Reroll::new()], |rerolls, index| {
        let longer = rerolls.iter().flat_map(|reroll| {
            let is_barred =
                sets[index].follows_worse && reroll[index - 1] < sets[index - 1].dice.len();
            (0..=if is_barred { 0 } else { sets[index].dice.len() })
                .map(|count| [&reroll[..], &[count]].concat())
        });
        Some(longer.collect::<Vec<_>>()).filter(|all| all.len() <= MOST_TRIED)
    })
}

/// The rerolls that throw a better die in place of one of this one's.
fn next_worse(sets: &[Set<'_>], reroll: &Reroll) -> Vec<Reroll> {
    let can_move = |&to: &usize| {
        sets[to].follows_worse && reroll[to - 1] > 0 && reroll[to] < sets[to].dice.len()
    };
    let moved = |to: usize| {
        let mut other = reroll.clone();
        (other[to - 1], other[to]) = (other[to - 1] - 1, other[to] + 1);
        other
    };
    (1..sets.len()).filter(can_move).map(moved).collect()
}

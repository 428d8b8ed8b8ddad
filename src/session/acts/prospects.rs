//! The odds of an act, in terms of what the roll is after.

use super::act::Act;
use super::deed::term;
use crate::dice_core::program::Output;
use crate::dice_core::roll::record::MemberId;
use crate::dice_core::{Quantity, Totals, at_once};
use crate::i18n::Language;
use crate::report::figures;
use crate::session::attack::{Aim, Attack, hit_test};
use crate::session::outcome::Outcome;
use crate::session::rolled::Rolled;

/// Odds that are given for one act. Each may take a frame or two.
const MOST_FORESEEN: usize = 3;

/// Something that an act may change, as it would then be. It has no program where the odds cannot be had.
enum Prospect<'a> {
    Hit(Option<Output>),
    Total(&'a Outcome, Option<Output>),
}

/// What a result is after.
#[derive(Clone, Copy)]
pub enum Goal {
    /// A total or more, with the message that gives its chance.
    Reach(&'static str, i64),
    Mean,
}

impl Act {
    /// The odds of each result that it would change: "reaches 15: 41.67%".
    pub fn prospects(&self, rolled: &Rolled, language: Language) -> String {
        let added = self.terms().into_iter().map(|(site, text)| {
            let output = term(&text).ok().and_then(|term| rolled.open.if_added(&site, &term));
            Prospect::Total(&rolled.outcomes[site.throw], output)
        });
        let dice = if let Self::Reroll(dice) = self { &dice[..] } else { &[] };
        let throws = 0..if dice.is_empty() { 0 } else { rolled.outcomes.len() };
        let mut all = added.chain(throws.flat_map(|throw| of_reroll(rolled, throw, dice)));
        let say = |prospect| {
            self.said(prospect, language).unwrap_or_else(|| language.text("say-prospect-unknown"))
        };
        let mut said: Vec<String> = all.by_ref().take(MOST_FORESEEN).map(say).collect();
        said.dedup();
        said.extend(all.next().map(|_| "…".to_owned()));
        said.join(" · ")
    }

    fn said(&self, prospect: Prospect<'_>, language: Language) -> Option<String> {
        let (outcome, output) = match prospect {
            Prospect::Hit(test) => {
                let chance = figures::on_card(&at_once(test?, 1)?.at_least(1));
                return Some(language.format("say-prospect-hits", &[("chance", chance.into())]));
            }
            Prospect::Total(outcome, output) => (outcome, output?),
        };
        let total = outcome.throw.total();
        // The outcomes of a typed roll come in no order.
        if output.is_named && outcome.is_typed {
            let chance = figures::on_card(&at_once(output, total)?.exactly(total));
            return Some(language.format("say-prospect-stays", &[("chance", chance.into())]));
        }
        let own = if let Self::Reroll(_) = self {
            Goal::Reach("say-prospect-beats", total + 1)
        } else {
            Goal::Mean
        };
        let goal = Goal::of(outcome, &output).unwrap_or(own);
        Some(goal.said(
            &goal.worth(&at_once(output, goal.target().unwrap_or(total))?),
            outcome,
            language,
        ))
    }
}

impl Goal {
    /// Passing its test, a better band, or its target.
    pub fn of(outcome: &Outcome, output: &Output) -> Option<Self> {
        let band = output
            .band_of(outcome.throw.total())
            .map(|band| (&output.bands[band], output.bands.get(band + 1)));
        Some(match (band, outcome.target) {
            _ if output.is_test => Self::Reach("say-prospect-passes", 1),
            (Some((_, Some(next))), _) => Self::Reach("say-prospect-improves", next.totals.low),
            (Some((best, None)), _) => Self::Reach("say-prospect-holds", best.totals.low),
            (_, Some(target)) if !outcome.favours_low => {
                Self::Reach("say-prospect-reaches", target)
            }
            _ => return None,
        })
    }

    pub fn target(self) -> Option<i64> {
        if let Self::Reach(_, total) = self { Some(total) } else { None }
    }

    pub fn worth(self, totals: &Totals) -> Quantity {
        self.target().map_or_else(|| totals.mean().clone(), |total| totals.at_least(total))
    }

    pub fn said(self, worth: &Quantity, outcome: &Outcome, language: Language) -> String {
        let Self::Reach(id, needed) = self else {
            return language
                .format("say-prospect-mean", &[("figure", figures::mean(worth).into())]);
        };
        let [target, total] =
            [needed, outcome.throw.total()].map(|number| number.to_string().into());
        language.format(
            id,
            &[("chance", figures::on_card(worth).into()), ("target", target), ("total", total)],
        )
    }
}

/// What rerolling `chosen` does to one throw: to each of its rolls to hit, or else to its total.
fn of_reroll<'a>(rolled: &'a Rolled, throw: usize, chosen: &[MemberId]) -> Vec<Prospect<'a>> {
    let (open, outcome) = (&rolled.open, &rolled.outcomes[throw]);
    let has_any = |dice: &[MemberId]| dice.iter().any(|die| chosen.contains(die));
    // Only the first result that reads a shared die shows it.
    let is_changed = has_any(&Vec::from_iter(outcome.dice()))
        || open.output_of(throw).shares_dice()
            && open.if_rerolled(throw, chosen) != open.if_rerolled(throw, &[]);
    if !is_changed {
        return Vec::new();
    }
    let output = open.if_rerolled(throw, chosen);
    let hit = |attack: &Attack| match &attack.aim {
        Aim::Branch { site, dice }
            if site.throw == throw && has_any(dice) && attack.hits.is_some() =>
        {
            let test = |output: &Output| {
                Some(Output { total: hit_test(&output.total, &site.route)?, ..output.clone() })
            };
            Some(Prospect::Hit(output.as_ref().and_then(test)))
        }
        _ => None,
    };
    let hits: Vec<_> = rolled.attacks_of(throw).filter_map(hit).collect();
    if hits.is_empty() { vec![Prospect::Total(outcome, output)] } else { hits }
}

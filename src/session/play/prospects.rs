//! The odds of a push, in the game's terms.

use crate::dice_core::at_once;
use crate::dice_core::program::Output;
use crate::dice_core::roll::record::MemberId;
use crate::games::Play;
use crate::i18n::Language;
use crate::report::figures::on_card;
use crate::session::rolled::Rolled;

/// Of rolling `dice` again. `None` for any other roll.
pub fn prospects(rolled: &Rolled, dice: &[MemberId], language: Language) -> Option<String> {
    let reaching = |id: &str, result: usize, least: i64| {
        let total = Output { threshold: None, ..rolled.open.if_rerolled(result, dice)? };
        let chance = on_card(&at_once(total, least)?.at_least(least));
        Some(language.format(id, &[("chance", chance.into())]))
    };
    let answer = &rolled.outcomes.first()?.throw;
    let more = answer.charted() + 1;
    match rolled.play() {
        Play::Push { .. } => {
            let gain = match answer.threshold?.ranges().next()?.low {
                needed if needed >= more => reaching("say-prospect-passes", 0, needed)?,
                _ => reaching("say-prospect-more-sixes", 0, more)?,
            };
            Some(gain + " · " + &reaching("say-prospect-bane", 1, 1)?)
        }
        _ => None,
    }
}

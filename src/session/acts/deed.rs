//! An act that has been confirmed, as the plain data that the list of rolls keeps.

use serde::{Deserialize, Serialize};

use super::addition::Addition;
use super::critical::Critical;
use crate::dice_core::program::Node;
use crate::dice_core::roll::OpenRoll;
use crate::dice_core::roll::choices::{Options, Pick};
use crate::dice_core::roll::record::MemberId;
use crate::dice_core::roll::site::Site;
use crate::dice_core::{Entropy, Mode, Problem};
use crate::session::attack::Attack;
use crate::session::rolled::Rolled;
use crate::session::steps::Step;
use crate::session::verdict::Verdict;
use crate::toolkit::parse;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Reroll(Vec<MemberId>),
    /// With the notation of each part, and where it goes.
    Add {
        terms: Vec<(Site, String)>,
        is_critical: bool,
    },
    /// A pick at the choice that a game has stopped at.
    Choose(Pick, Verdict),
}

impl Deed {
    /// Whether `rolled` has the places that it adds at. One that was stored may be out of date.
    pub fn suits(&self, rolled: &Rolled) -> bool {
        let pending = rolled.open.pending.as_ref();
        let terms = match self {
            Self::Reroll(_) => return pending.is_none(),
            Self::Choose(pick, _) => return pending.is_some_and(|it| it.options.allow(pick)),
            Self::Add { terms, .. } => terms,
        };
        let doubled = Critical::choices(rolled).into_iter().flat_map(|it| it.terms).map(|it| it.0);
        let sites: Vec<_> =
            Addition::choices(rolled).into_iter().map(|it| it.site).chain(doubled).collect();
        terms.iter().all(|(site, _)| sites.contains(site))
    }

    pub fn carry_out(&self, rolled: &Rolled, entropy: &mut dyn Entropy) -> Result<Rolled, Problem> {
        let (terms, is_critical) = match self {
            Self::Reroll(dice) => return rerolled(rolled, dice, entropy),
            Self::Choose(pick, verdict) => return chosen(rolled, pick, verdict, entropy),
            Self::Add { terms, is_critical } => (terms, *is_critical),
        };
        let mut open = OpenRoll::clone(&rolled.open);
        for (site, text) in terms {
            open = open.with(site, &term(text)?, entropy)?;
        }
        let numbers = open.added[rolled.open.added.len()..].iter().map(|it| it.number).collect();
        Ok(rolled.changed(open, Step::Added { text: notation(terms), numbers, is_critical }, &[]))
    }
}

/// All of the notation that `terms` add.
pub fn notation(terms: &[(Site, String)]) -> String {
    terms.iter().map(|(_, text)| &text[..]).collect::<Vec<_>>().join(", ")
}

fn chosen(
    rolled: &Rolled,
    pick: &Pick,
    verdict: &Verdict,
    entropy: &mut dyn Entropy,
) -> Result<Rolled, Problem> {
    let rerolled: Vec<MemberId> = match rolled.open.pending.as_ref().map(|it| &it.options) {
        Some(Options::Dice { dice, .. }) => pick.iter().map(|&index| dice[index].0).collect(),
        _ => Vec::new(),
    };
    Ok(rolled.changed(
        rolled.open.played_on(Some(pick), entropy)?,
        Step::Chose(verdict.clone()),
        &rerolled,
    ))
}

/// What was added to damage goes with that damage, if the attack now misses or takes another branch.
fn rerolled(
    rolled: &Rolled,
    chosen: &[MemberId],
    entropy: &mut dyn Entropy,
) -> Result<Rolled, Problem> {
    let open = rolled.open.rerolled(chosen, entropy)?;
    // A die of the damage that is no longer dealt was picked up, but not rolled.
    let count = open.loose_dice().iter().filter(|die| chosen.contains(die)).count();
    let after = rolled.changed(open, Step::Rerolled(count), chosen);
    let is_dealt = |rolled: &Rolled, site: &Site| {
        rolled.attacks.iter().flat_map(Attack::dealt).any(|damage| damage.site == *site)
    };
    let lost = after
        .open
        .added
        .iter()
        .filter(|it| is_dealt(rolled, &it.site) && !is_dealt(&after, &it.site));
    match &lost.map(|added| added.number).collect::<Vec<_>>()[..] {
        [] => Ok(after),
        lost => Ok(rolled.changed(after.open.without(lost)?, Step::Rerolled(count), chosen)),
    }
}

pub fn term(text: &str) -> Result<Node, Problem> {
    Ok(parse(text)?.outputs(0, &[Mode::Normal])?.swap_remove(0).total)
}

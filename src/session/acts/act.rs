//! One change to a roll.

use super::addition::Addition;
use super::critical::Critical;
use super::deed::{Deed, notation};
use crate::dice_core::roll::record::MemberId;
use crate::dice_core::roll::site::Site;
use crate::session::attack::{Aim, Attack};
use crate::session::outcome::Outcome;
use crate::session::rolled::Rolled;

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Reroll(Vec<MemberId>),
    Add(Addition),
    Critical(Critical),
}

impl Act {
    /// Keeps the `held` dice, and rerolls those that belong with them.
    pub fn holding(held: &[MemberId], rolled: &Rolled) -> Self {
        let companions: Vec<_> = held.iter().flat_map(|&die| companions(die, rolled)).collect();
        let loose = rolled.loose_dice();
        let is_thrown =
            |id: &MemberId| companions.contains(id) && loose.contains(id) && !held.contains(id);
        Self::Reroll(rolled.dice().filter(is_thrown).collect())
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Reroll(dice) => dice.is_empty(),
            _ => self.text().is_empty(),
        }
    }

    /// The notation that it adds, with where it adds each part.
    pub fn terms(&self) -> Vec<(Site, String)> {
        match self {
            Self::Reroll(_) => Vec::new(),
            Self::Add(addition) => vec![(addition.site.clone(), addition.text())],
            Self::Critical(critical) => critical.terms.clone(),
        }
    }

    /// Where it adds its first part.
    pub fn site(&self) -> Option<Site> {
        Some(self.terms().into_iter().next()?.0)
    }

    /// A fresh one of its kind for each place that it could be made at.
    pub fn alternatives(&self, rolled: &Rolled) -> Vec<Self> {
        match self {
            Self::Reroll(_) => Vec::new(),
            Self::Add(_) => Addition::choices(rolled).into_iter().map(Self::Add).collect(),
            Self::Critical(_) => {
                Critical::choices(rolled).into_iter().map(Self::Critical).collect()
            }
        }
    }

    /// One of those, with what this has gathered.
    pub fn moved_to(&self, alternative: Self) -> Self {
        match (alternative, self) {
            (Self::Add(fresh), Self::Add(gathered)) => Self::Add(fresh.taking_over(gathered)),
            (alternative, _) => alternative,
        }
    }

    /// All of the notation that it adds.
    pub fn text(&self) -> String {
        notation(&self.terms())
    }

    pub fn deed(&self) -> Deed {
        match self {
            Self::Reroll(dice) => Deed::Reroll(dice.clone()),
            _ => Deed::Add { terms: self.terms(), is_critical: matches!(self, Self::Critical(_)) },
        }
    }
}

/// For a die of an attack's damage, the others of that damage. For one of its roll to hit, all of the attack's.
/// For any other, those of its result.
fn companions(die: MemberId, rolled: &Rolled) -> Vec<MemberId> {
    for Attack { aim, damage, .. } in &rolled.attacks {
        let Aim::Branch { dice: aiming, .. } = aim else { continue };
        let dealing: Vec<_> = damage.iter().flat_map(|damage| damage.dice.clone()).collect();
        if dealing.contains(&die) {
            return dealing;
        }
        if aiming.contains(&die) {
            return [aiming.clone(), dealing].concat();
        }
    }
    let holder = rolled.outcomes.iter().find(|outcome| outcome.dice().any(|id| id == die));
    let is_same = |outcome: &&Outcome| {
        holder.is_some_and(|it| it.throw.heading.index == outcome.throw.heading.index)
    };
    rolled.outcomes.iter().filter(is_same).flat_map(Outcome::dice).collect()
}

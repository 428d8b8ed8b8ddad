//! Dice and a bonus, gathered by tapping, that are to join one result of a roll, or one hit's damage.

use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::Sides;
use crate::dice_core::roll::record::{Derivation, PoolRecord, Record};
use crate::dice_core::roll::site::Site;
use crate::games::{Damage, plus};
use crate::session::attack::{Aim, Attack};
use crate::session::rolled::Rolled;
use crate::session::tokens::notation;

const DICE: [u32; 6] = [4, 6, 8, 10, 12, 20];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Addition {
    pub site: Site,
    /// The notation of each kind of die that can join it.
    pub on_offer: Vec<String>,
    /// Those that have been tapped, and how often.
    dice: Vec<(String, usize)>,
    pub bonus: i64,
    /// What a sheet's bonus brings, in place of taps.
    pub preset: Damage,
    /// Whether it joins a critical hit, which rolls each die twice.
    pub is_doubled: bool,
}

impl Addition {
    /// One that is ready to gather for each place that can take it. Damage that missed can take none.
    pub fn choices(rolled: &Rolled) -> Vec<Self> {
        let takes_any = rolled.in_game.as_ref().is_none_or(|in_game| in_game.takes_additions)
            && rolled.told.is_none()
            && rolled.open.pending.is_none();
        let mut choices = Vec::new();
        for (throw, outcome) in rolled.outcomes.iter().enumerate().filter(|_| takes_any) {
            let attacks: Vec<&Attack> = rolled.attacks_of(throw).collect();
            let damage = attacks.iter().flat_map(|attack| {
                let own = attack.dealt().iter().filter(|damage| damage.site.throw == throw);
                own.map(|damage| (damage.site.clone(), damage.is_critical))
            });
            let whole =
                (attacks.is_empty() && outcome.has_total).then(|| (Site::whole(throw), false));
            let sites = damage.chain(whole).filter(|(site, _)| rolled.can_add_at(site));
            choices.extend(sites.map(|(site, is_doubled)| {
                let on_offer = dice_for(&outcome.throw.record);
                Self { site, on_offer, is_doubled, ..Self::default() }
            }));
        }
        choices
    }

    /// The damage of a hit if there is any, and otherwise a total rather than a test.
    pub fn likeliest(rolled: &Rolled) -> Option<Self> {
        let rank = |choice: &Self| {
            let throw = choice.site.throw;
            let is_hit = rolled.attacks_of(throw).any(|attack| attack.aim != Aim::Absent);
            (!is_hit, rolled.outcomes[throw].is_test)
        };
        Self::choices(rolled).into_iter().min_by_key(rank)
    }

    /// `preset`, for the damage of the first attack that has not missed.
    pub fn after_hit(rolled: &Rolled, preset: Damage) -> Option<Self> {
        let is_hit = |it: &Self| rolled.attacks_of(it.site.throw).any(|it| it.aim != Aim::Absent);
        Some(Self { preset, ..Self::likeliest(rolled).filter(is_hit)? })
    }

    /// This choice, with as much of what `other` has gathered as it can take.
    pub fn taking_over(self, other: &Self) -> Self {
        let dice = other.dice.iter().filter(|(die, _)| self.on_offer.contains(die));
        Self { dice: dice.cloned().collect(), bonus: other.bonus, ..self }
    }

    pub fn add_die(&mut self, die: &str) {
        match self.dice.iter_mut().find(|(kind, _)| kind == die) {
            Some((_, taps)) => *taps += 1,
            None => self.dice.push((die.to_owned(), 1)),
        }
    }

    /// Empty until something has been gathered.
    pub fn text(&self) -> String {
        let dice = self.dice.iter().map(|(die, taps)| {
            let count = taps << u8::from(self.is_doubled);
            let dice = if count == 1 { die.clone() } else { format!("{count}{die}") };
            // `count 8+` would run into the bonus.
            if die.contains(' ') && self.bonus != 0 {
                format!("+({dice})")
            } else {
                format!("+{dice}")
            }
        });
        let preset = self.preset.terms(1 << u8::from(self.is_doubled), "");
        dice.chain([preset, plus(self.bonus + self.preset.flat)])
            .collect::<String>()
            .trim_start_matches('+')
            .to_owned()
    }
}

/// A count of successes takes only more of its own dice, and a pattern none.
fn dice_for(total: &Record) -> Vec<String> {
    let Some(pool) = counted_pool(total) else {
        return DICE.map(|sides| format!("d{sides}")).into();
    };
    let stands_alone = matches!(pool.sides(), Some(Sides::Numbered(_)))
        && matches!(pool.recipe.reader, Reader::Count(_))
        && !pool.recipe.selects();
    let die = stands_alone.then(|| notation(pool, 1));
    die.map(|die| die.trim_start_matches('1').to_owned()).into_iter().collect()
}

/// The pool that the total starts with, if that is not simply summed.
fn counted_pool(record: &Record) -> Option<&PoolRecord> {
    match &record.derivation {
        Derivation::Sum(terms) => counted_pool(&terms.first()?.1),
        Derivation::Let(_, body) => counted_pool(body),
        Derivation::Pool(pool) if pool.recipe.reader != Reader::Sum => Some(pool),
        Derivation::Pool(pool) if pool.sums_totals() => {
            counted_pool(pool.members.first()?.history.origin.as_ref()?)
        }
        _ => None,
    }
}

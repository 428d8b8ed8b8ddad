//! A character of Dungeons & Dragons, from six scores, a level and some ticks.

use std::ops::RangeInclusive;

use super::dnd::{self, ABILITIES, ATTACKS, CHECKS, DEXTERITY, SAVES, SKILL_CHECKS, STRENGTH};
pub use super::dnd::{SKILLS, ability};
use crate::dice_core::syntax::whole_number;
use crate::i18n::Language;
use crate::session::saved::{Bonus, Occasion, Sheet, Values};

pub const SCORES: RangeInclusive<i64> = 1..=30;
pub const LEVELS: RangeInclusive<i64> = 1..=20;

/// The abilities that a weapon may use. The better one is taken.
const HEAVY: &[usize] = &[STRENGTH];
const RANGED: &[usize] = &[DEXTERITY];
const FINESSE: &[usize] = &[STRENGTH, DEXTERITY];

/// Each one's message, damage and abilities. A spell attack has no damage of its own.
pub const WEAPONS: [(&str, &str, &[usize]); 19] = [
    ("weapon-longsword", "d8", HEAVY),
    ("weapon-shortsword", "d6", FINESSE),
    ("weapon-greatsword", "2d6", HEAVY),
    ("weapon-rapier", "d8", FINESSE),
    ("weapon-scimitar", "d6", FINESSE),
    ("weapon-dagger", "d4", FINESSE),
    ("weapon-handaxe", "d6", HEAVY),
    ("weapon-battleaxe", "d8", HEAVY),
    ("weapon-greataxe", "d12", HEAVY),
    ("weapon-mace", "d6", HEAVY),
    ("weapon-warhammer", "d8", HEAVY),
    ("weapon-quarterstaff", "d6", HEAVY),
    ("weapon-spear", "d6", HEAVY),
    ("weapon-javelin", "d6", HEAVY),
    ("weapon-halberd", "d10", HEAVY),
    ("weapon-shortbow", "d6", RANGED),
    ("weapon-longbow", "d8", RANGED),
    ("weapon-light-crossbow", "d8", RANGED),
    ("weapon-spell", "", &[3, 4, 5]),
];

/// Each one's message, what it adds, to what, and in which groups. `LEVEL` stands for that value's name.
pub const BONUSES: [(&str, &str, Occasion, &[&str]); 6] = [
    ("label-bless", "d4", Occasion::Roll, &[ATTACKS, SAVES]),
    ("label-guidance", "d4", Occasion::Roll, &[SKILL_CHECKS, CHECKS]),
    ("label-rage", "2+(LEVEL>8)+(LEVEL>15)", Occasion::Damage, &[ATTACKS]),
    ("label-hunters-mark", "d6", Occasion::Damage, &[ATTACKS]),
    ("label-smite", "2d8", Occasion::Hit, &[ATTACKS]),
    ("label-sneak-attack", "((LEVEL+1)/2)d6", Occasion::Hit, &[ATTACKS]),
];

/// The form as it has been filled in. The ticks are indices of the tables above, in the order of ticking.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Character {
    pub name: String,
    pub scores: [String; 6],
    pub level: String,
    pub saves: Vec<usize>,
    pub skills: Vec<usize>,
    pub weapons: Vec<usize>,
    pub bonuses: Vec<usize>,
}

impl Default for Character {
    fn default() -> Self {
        let (name, scores, level, saves, skills, weapons) = Default::default();
        Self { name, scores, level, saves, skills, weapons, bonuses: vec![0] }
    }
}

/// An empty field is `usual`. `None` if the number is out of `range`, or is none.
fn number(typed: &str, usual: i64, range: RangeInclusive<i64>) -> Option<i64> {
    Some(whole_number(typed).ok()?.unwrap_or(usual)).filter(|number| range.contains(number))
}

fn proficiency_at(level: i64) -> i64 {
    2 + (level - 1) / 4
}

/// What a character's values say of it.
pub struct Standing {
    pub level: i64,
    /// The name of its proficiency bonus and what that should be, if it is not.
    pub due: Option<(String, i64)>,
}

impl Standing {
    /// `None` unless the sheet has all of the values that a character starts with, in one language.
    pub fn of(values: &Values) -> Option<Self> {
        Language::ALL.into_iter().find_map(|language| {
            let value = |id: &str| Some(values.0[values.position(&language.text(id))?].clone());
            ABILITIES.iter().try_for_each(|(_, id)| value(id).map(drop))?;
            let ((_, level), (name, own)) = (value("value-level")?, value("value-prof")?);
            let due =
                LEVELS.contains(&level).then(|| proficiency_at(level)).filter(|&due| due != own);
            Some(Self { level, due: due.map(|due| (name, due)) })
        })
    }
}

impl Character {
    pub fn modifier(&self, ability: usize) -> Option<i64> {
        number(&self.scores[ability], 10, SCORES).map(dnd::modifier)
    }

    pub fn level(&self) -> Option<i64> {
        number(&self.level, 1, LEVELS)
    }

    /// `None` while a number is wrong.
    pub fn sheet(&self, language: Language) -> Option<Sheet> {
        let name = |id: &str| language.text(id);
        let (level, proficiency) = (self.level()?, format!("+{}", name("value-prof")));
        let modifiers: Vec<i64> =
            (0..ABILITIES.len()).map(|it| self.modifier(it)).collect::<Option<_>>()?;
        let values = [(name("value-level"), level), (name("value-prof"), proficiency_at(level))];
        let values = values
            .into_iter()
            .chain(ABILITIES.map(|it| name(it.1)).into_iter().zip(modifiers.clone()));
        let bonus = |ability: usize, is_proficient: bool| {
            format!(
                "+{}{}",
                name(ABILITIES[ability].1),
                if is_proficient { &proficiency } else { "" }
            )
        };

        let weapon = |&(id, dice, abilities): &(&str, &str, &[usize])| {
            let ability =
                abilities.iter().copied().max_by_key(|&it| modifiers[it]).unwrap_or(STRENGTH);
            let to_hit = format!("d20{}", bonus(ability, true));
            let text = match dice {
                "" => to_hit,
                _ => dnd::attack(&to_hit, &format!("{dice}{}", bonus(ability, false)), language),
            };
            dnd::roll(ATTACKS, language.text(id), text, language)
        };
        let skill = |(index, &(id, ability)): (usize, &(&str, usize))| {
            let text = format!("d20{}", bonus(ability, self.skills.contains(&index)));
            dnd::roll(SKILL_CHECKS, language.text(id), text, language)
        };
        let rolls = (self.weapons.iter().filter_map(|&index| WEAPONS.get(index)).map(weapon))
            .chain(dnd::saves(|ability| bonus(ability, self.saves.contains(&ability)), language))
            .chain(dnd::checks(&bonus(DEXTERITY, false), |ability| bonus(ability, false), language))
            .chain(SKILLS.iter().enumerate().map(skill));

        let switch = |&(id, adds, to, groups): &(&str, &str, Occasion, &[&str])| Bonus {
            name: language.text(id),
            adds: adds.replace("LEVEL", &name("value-level")),
            to,
            groups: groups.iter().map(|group| language.text(group)).collect(),
        };
        let title = Some(self.name.trim().to_owned()).filter(|name| !name.is_empty());
        Some(Sheet {
            name: title.unwrap_or_else(|| language.text("label-my-character")),
            values: Values(values.collect()),
            bonuses: self
                .bonuses
                .iter()
                .filter_map(|&index| BONUSES.get(index))
                .map(switch)
                .collect(),
            rolls: rolls.collect(),
        })
    }
}

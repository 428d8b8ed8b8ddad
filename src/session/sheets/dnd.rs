//! The rolls that every creature of Dungeons & Dragons has, whether it is a character or a monster.

use crate::i18n::Language;
use crate::session::saved::SavedRoll;

/// The message of each, and that of the name of its modifier.
pub const ABILITIES: [(&str, &str); 6] = [
    ("ability-str", "value-str"),
    ("ability-dex", "value-dex"),
    ("ability-con", "value-con"),
    ("ability-int", "value-int"),
    ("ability-wis", "value-wis"),
    ("ability-cha", "value-cha"),
];
pub const STRENGTH: usize = 0;
pub const DEXTERITY: usize = 1;

/// Each skill's message, with the index of its ability.
pub const SKILLS: [(&str, usize); 18] = [
    ("skill-acrobatics", 1),
    ("skill-animal-handling", 4),
    ("skill-arcana", 3),
    ("skill-athletics", 0),
    ("skill-deception", 5),
    ("skill-history", 3),
    ("skill-insight", 4),
    ("skill-intimidation", 5),
    ("skill-investigation", 3),
    ("skill-medicine", 4),
    ("skill-nature", 3),
    ("skill-perception", 4),
    ("skill-performance", 5),
    ("skill-persuasion", 5),
    ("skill-religion", 3),
    ("skill-sleight-of-hand", 1),
    ("skill-stealth", 1),
    ("skill-survival", 4),
];

pub const ATTACKS: &str = "label-group-attacks";
pub const SAVES: &str = "label-group-saves";
pub const SKILL_CHECKS: &str = "label-group-skills";
pub const CHECKS: &str = "label-group-checks";

pub fn modifier(score: i64) -> i64 {
    (score - 10).div_euclid(2)
}

pub fn ability(index: usize, language: Language) -> String {
    language.text(ABILITIES[index].0)
}

pub fn roll(group: &str, name: String, text: String, language: Language) -> SavedRoll {
    SavedRoll { name, group: Some(language.text(group)), text, ..SavedRoll::default() }
}

/// `bonus` gives what is added to the d20 for each ability, with its sign.
pub fn saves(bonus: impl Fn(usize) -> String, language: Language) -> [SavedRoll; 6] {
    std::array::from_fn(|index| {
        let name =
            language.format("label-ability-save", &[("ability", ability(index, language).into())]);
        roll(SAVES, name, format!("d20{}", bonus(index)), language)
    })
}

/// Initiative, and a check of each ability.
pub fn checks(
    initiative: &str,
    bonus: impl Fn(usize) -> String,
    language: Language,
) -> Vec<SavedRoll> {
    let abilities = (0..ABILITIES.len()).map(|index| (ability(index, language), bonus(index)));
    let all =
        [(language.text("label-initiative"), initiative.to_owned())].into_iter().chain(abilities);
    all.map(|(name, bonus)| roll(CHECKS, name, format!("d20{bonus}"), language)).collect()
}

pub fn attack(to_hit: &str, damage: &str, language: Language) -> String {
    format!(
        "{}: {to_hit}, {}: {damage}",
        language.text("label-to-hit"),
        language.text("field-damage")
    )
}

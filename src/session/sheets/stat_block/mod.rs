//! A monster's stat block, in the layout of 2014 or of 2024, as a sheet.

mod actions;
mod figures;

use self::figures::Figures;
use super::dnd::{self, CHECKS, DEXTERITY, SKILL_CHECKS, SKILLS};
use crate::dice_core::limits;
use crate::dice_core::syntax::in_lines;
use crate::games::plus;
use crate::i18n::Language;
use crate::session::saved::{Sheet, fitted, make_unique};

pub struct Monster {
    pub sheet: Sheet,
    /// The names of actions that have a roll which could not be read.
    pub unread: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    TooLong,
    NoAbilities,
}

pub fn is_one(text: &str) -> bool {
    text.contains('\n') && text.len() <= 4 * limits::PASTED && Figures::read(&lines(text)).is_some()
}

pub fn read(text: &str, language: Language) -> Result<Monster, Unreadable> {
    if text.chars().nth(limits::PASTED).is_some() {
        return Err(Unreadable::TooLong);
    }
    let lines = lines(text);
    let figures = Figures::read(&lines).ok_or(Unreadable::NoAbilities)?;
    let (mut rolls, unread) = actions::read(&lines, language);
    let Figures { modifiers, saves, skills, initiative, hit_points } = figures;
    rolls.extend(dnd::saves(|ability| plus(saves[ability]), language));
    rolls.extend(skills.into_iter().map(|(skill, bonus)| {
        dnd::roll(
            SKILL_CHECKS,
            language.text(SKILLS[skill].0),
            format!("d20{}", plus(bonus)),
            language,
        )
    }));
    let initiative = plus(initiative.unwrap_or(modifiers[DEXTERITY]));
    let mut checks = dnd::checks(&initiative, |ability| plus(modifiers[ability]), language);
    let hit_points =
        hit_points.map(|dice| dnd::roll(CHECKS, language.text("label-hit-points"), dice, language));
    checks.splice(1..1, hit_points);
    rolls.extend(checks);
    make_unique(rolls.iter_mut().map(|roll| &mut roll.name).collect());
    let name =
        lines.first().filter(|line| !figures::starts_with_heading(line)).map(|line| fitted(line));
    let name = name.unwrap_or_else(|| language.text("label-monster"));
    Ok(Monster { sheet: Sheet { name, rolls, ..Sheet::default() }, unread })
}

/// Without Markdown's marks, or any line that has nothing else.
fn lines(text: &str) -> Vec<String> {
    let line = |line: &str| {
        let words =
            line.replace(['*', '_', '\u{feff}'], "").replace('|', " ").replace(['−', '–'], "-");
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        words.trim_start_matches(['#', '>', '•', ' ']).trim_start_matches("- ").to_owned()
    };
    in_lines(text).lines().map(line).filter(|line| line.contains(char::is_alphanumeric)).collect()
}

//! The traits and actions of a stat block, each of which starts with its name and a full stop.

use crate::dice_core::prose::dice_in;
use crate::i18n::Language;
use crate::session::saved::{SavedRoll, fitted};
use crate::session::sheets::dnd::{self, ATTACKS};
use crate::toolkit::parse;

const MOST_WORDS_IN_A_NAME: usize = 10;
/// Words that a name does not give a capital.
const SMALL_WORDS: &str = "a|an|and|at|by|for|from|in|into|of|on|or|the|to|with";
const OTHER_ACTIONS: &str = "label-group-actions";

/// The attacks and then the other rolls, with the name of each action that could not be read.
pub fn read(lines: &[String], language: Language) -> (Vec<SavedRoll>, Vec<String>) {
    let (mut attacks, mut others, mut unread) = (Vec::new(), Vec::new(), Vec::new());
    for (name, text) in entries(lines) {
        let save = saving_throw(&text).map(|save| format!(" # {save}")).unwrap_or_default();
        let roll = |group, name: &str, text: String| {
            dnd::roll(group, fitted(name), text + &save, language)
        };
        let titled = |words: &str| format!("{name} · {words}");
        let plain = text.to_lowercase();
        let is_attack =
            (plain.contains("attack roll:") || plain.contains("attack:")) && plain.contains("hit");
        if !is_attack {
            let dice = dice_in(&text).into_iter().map(|dice| dice.notation);
            others.extend(dice.map(|dice| roll(OTHER_ACTIONS, name, dice)));
            continue;
        }
        let Some(line) = parse(&text).ok().filter(|line| line.rolls[0].text.starts_with("d20"))
        else {
            unread.push(name.to_owned());
            continue;
        };
        let to_hit = line.rolls[0].expr.to_string().replace("[to hit]", "");
        // The second result is the damage of every hit, unless the hit deals none.
        let damage = line.rolls.get(1).filter(|it| it.role == Default::default());
        let text = damage
            .map_or(to_hit.clone(), |it| dnd::attack(&to_hit, &it.expr.to_string(), language));
        attacks.push(roll(ATTACKS, name, text));
        for further in &line.rolls[1 + usize::from(damage.is_some())..] {
            let (name, dice) =
                (titled(further.label.as_deref().unwrap_or_default()), further.expr.to_string());
            others.extend(further.expr.has_dice().then(|| roll(OTHER_ACTIONS, &name, dice)));
        }
    }
    attacks.append(&mut others);
    (attacks, unread)
}

/// `DC 13 Dexterity`, for the first that an action calls for.
fn saving_throw(text: &str) -> Option<String> {
    let (before, after) = text.split_once("DC ")?;
    let class: String = after.chars().take_while(char::is_ascii_digit).collect();
    // The layout of 2014 has the ability after the number, and that of 2024 before it.
    let is_named = |name: &String| {
        after[class.len()..].trim_start().starts_with(name)
            || before.ends_with(&format!("{name} Saving Throw: "))
    };
    let ability = (0..dnd::ABILITIES.len())
        .map(|index| dnd::ability(index, Language::English))
        .find(is_named)?;
    Some(format!("DC {class} {ability}"))
}

/// Each name, with the text after it and on the lines that it is wrapped onto.
fn entries(lines: &[String]) -> Vec<(&str, String)> {
    let mut entries: Vec<(&str, String)> = Vec::new();
    for line in lines {
        // A wrapped line may start with a name too, as `Strength.` does, but then follows no full stop.
        let may_start = entries
            .last()
            .is_none_or(|(_, text)| text.is_empty() || !text.ends_with(char::is_lowercase));
        let is_heading =
            line.split(' ').count() <= 3 && !line.contains(['.', ',']) && is_a_name(line);
        match (
            named(line).filter(|(_, text)| may_start || text.contains("Attack")),
            entries.last_mut(),
        ) {
            (Some((name, text)), _) => entries.push((name, text.to_owned())),
            (None, Some(_)) if is_heading && may_start => entries.push((line, String::new())),
            (None, Some((_, text))) => text.extend([" ", line]),
            (None, None) => {}
        }
    }
    entries
}

fn named(line: &str) -> Option<(&str, &str)> {
    let (name, text) = line.split_once(". ").or(line.strip_suffix('.').map(|name| (name, "")))?;
    let is_attack =
        ["Melee ", "Ranged "].iter().any(|kind| text.starts_with(kind)) && !name.contains(':');
    (is_attack || is_a_name(name)).then_some((name, text))
}

/// `Fire Breath (Recharge 5-6)` is, and `Hit: 7 (2d6) Fire damage` and `Speed 30 ft` are not.
fn is_a_name(text: &str) -> bool {
    let words: Vec<&str> = text.split('(').next().unwrap_or_default().split_whitespace().collect();
    let is_titled = |word: &&str| {
        word.starts_with(|c: char| c.is_uppercase() || c == '+')
            || SMALL_WORDS.split('|').any(|it| it == *word)
    };
    (1..=MOST_WORDS_IN_A_NAME).contains(&words.len())
        && !text.contains(':')
        && words.iter().all(is_titled)
}

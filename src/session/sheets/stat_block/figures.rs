//! The numbers at the head of a stat block.

use crate::dice_core::prose::dice_in;
use crate::i18n::Language;
use crate::session::sheets::dnd::{self, SKILLS};

/// What a line of the head starts with. Any other line goes on with the one above.
const HEADINGS: &str = "armor class|ac|str|mod|hit points|hp|speed|initiative|saving throws|saves|skills|damage|condition|\
    resistances|immunities|vulnerabilities|gear|senses|languages|challenge|cr|proficiency|traits|actions";

const NAMES: [&str; 6] =
    ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

pub struct Figures {
    pub modifiers: [i64; 6],
    pub saves: [i64; 6],
    /// Each by its index among the skills.
    pub skills: Vec<(usize, i64)>,
    pub initiative: Option<i64>,
    /// As notation.
    pub hit_points: Option<String>,
}

impl Figures {
    /// `None` without six ability scores.
    pub fn read(lines: &[String]) -> Option<Self> {
        let all = words(&lines.join(" "));
        let abilities = (0..all.len()).find_map(|start| abilities(&all[start..]))?;
        let modifiers = abilities.map(|(score, _)| dnd::modifier(score));
        let listed = words(&section(lines, "saving throws|saves").unwrap_or_default());
        let save = |ability: usize| {
            let place = listed.iter().position(|word| is_ability(word, ability));
            let listed = place.and_then(|place| signed(listed.get(place + 1)?));
            listed.or(abilities[ability].1).unwrap_or(modifiers[ability])
        };
        let listed = words(&section(lines, "skills").unwrap_or_default());
        let skill = |(index, (id, _)): (usize, &(&str, usize))| {
            Some((index, bonus_after(&listed, &words(&Language::English.text(id)))?))
        };
        let hit_points = section(lines, "hit points|hp").and_then(|text| {
            let fixed = || words(&text).into_iter().find(|word| word.parse::<u32>().is_ok());
            dice_in(&text).into_iter().next().map(|dice| dice.notation).or_else(fixed)
        });
        let head = &all[..all.iter().position(|word| is_ability(word, 0)).unwrap_or(all.len())];
        Some(Self {
            modifiers,
            saves: std::array::from_fn(save),
            skills: SKILLS.iter().enumerate().filter_map(skill).collect(),
            initiative: bonus_after(head, &["initiative".to_owned()]),
            hit_points,
        })
    }
}

/// In lower case. A sign stays with its number.
fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace("+ ", "+").replace('+', " +");
    let words = text.split(|c: char| !c.is_alphanumeric() && !"+-".contains(c));
    words.filter(|word| word.contains(char::is_alphanumeric)).map(String::from).collect()
}

fn signed(word: &str) -> Option<i64> {
    word.parse::<i16>().ok().filter(|_| word.starts_with(['+', '-'])).map(i64::from)
}

fn bonus_after(words: &[String], name: &[String]) -> Option<i64> {
    words
        .windows(name.len() + 1)
        .find_map(|it| signed(&it[name.len()]).filter(|_| it.starts_with(name)))
}

fn is_ability(word: &str, ability: usize) -> bool {
    NAMES[ability].starts_with(word) && (word.len() == 3 || word == NAMES[ability])
}

/// Each score, with the save that the layout of 2024 prints after its modifier. The six names may all come
/// first, or each before its own numbers.
fn abilities(words: &[String]) -> Option<[(i64, Option<i64>); 6]> {
    is_ability(words.first()?, 0).then_some(())?;
    let mut words = words
        .iter()
        .filter(|word| !["mod", "save", "score", "ability"].contains(&&word[..]))
        .peekable();
    let (mut found, mut named) = ([(0, None); 6], 0);
    for (ability, found) in found.iter_mut().enumerate() {
        while named < NAMES.len() && words.next_if(|word| is_ability(word, named)).is_some() {
            named += 1;
        }
        let score = words
            .next()
            .filter(|word| named > ability && signed(word).is_none())?
            .parse::<u8>()
            .ok()?;
        // A modifier of nothing may have no sign.
        let mut bonus = || {
            words
                .next_if(|word| signed(word).is_some() || *word == "0")
                .and_then(|it| it.parse().ok())
        };
        *found = (score.into(), bonus().and_then(|_: i64| bonus()));
    }
    Some(found)
}

fn starts_with(line: &str, headings: &str) -> bool {
    let line = line.to_lowercase();
    headings
        .split('|')
        .any(|it| line.strip_prefix(it).is_some_and(|rest| !rest.starts_with(char::is_alphabetic)))
}

pub fn starts_with_heading(line: &str) -> bool {
    starts_with(line, HEADINGS)
}

/// The first line that starts with one of `headings`, with the lines that it is wrapped onto.
fn section(lines: &[String], headings: &str) -> Option<String> {
    let start = lines.iter().position(|line| starts_with(line, headings))?;
    let is_wrapped = |line: &&String| !starts_with_heading(line) && !line.contains('.');
    let rest = lines[start + 1..].iter().take_while(is_wrapped);
    Some(rest.fold(lines[start].clone(), |text, line| text + " " + line))
}

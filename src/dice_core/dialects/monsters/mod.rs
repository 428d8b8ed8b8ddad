//! A monster's attack, as the books of Dungeons & Dragons print it in their wording of 2014 or of 2024.
//!
//! The first result is the roll to hit, and the second the damage of every hit. Each other roll in the
//! text is a further result, labelled by its own words. The rest is left out, and never changes a roll.

mod labels;
mod printed;
mod reader;
mod text;

use self::printed::{Printed, bonus_end};
pub use self::reader::read as translate;
pub use self::text::Text;
use crate::dice_core::syntax::Character;

/// An attack has one of these.
const ATTACK_WORDS: &str = "reach|range|ranged|melee";

/// The words of the text, if it is a monster's line.
pub fn line<'a>(typed: &'a str, characters: &[Character]) -> Option<Text<'a>> {
    if !may_be_a_line(characters) {
        return None;
    }
    let text = Text::new(typed, characters);
    let last_prose = (0..text.len())
        .rfind(|&at| text.is_prose(at) || (text.is(at, ",") && text.is(at + 1, "plus|or|and")));
    let may_attack = (0..text.len()).any(|at| text.is(at, ATTACK_WORDS));
    let is_line = (0..text.len()).any(|index| {
        (may_attack && starts_attack(&text, index))
            || deals_damage_in_prose(&text, index, last_prose)
    });
    is_line.then_some(text)
}

/// A quick test that nearly all notation fails. A line has a comma, a colon or a bracket. It also has a word
/// of an attack, or a word of prose and an average that comes just before a bracket or a comment.
fn may_be_a_line(characters: &[Character]) -> bool {
    let plain: String = characters.iter().map(|c| c.plain).filter(|c| !"*_".contains(*c)).collect();
    let windows = |size| plain.as_bytes().windows(size);
    let has_average =
        || windows(2).any(|pair| pair[0].is_ascii_digit() && b"(#".contains(&pair[1]));
    plain.contains([',', ':', '('])
        && windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic))
        && (has_average()
            || plain.contains("hit")
            || ATTACK_WORDS.split('|').any(|word| plain.contains(word)))
}

/// A bonus to hit, with a reach or a range after it, or with the kind of attack before it and `Hit:` later.
fn starts_attack(text: &Text<'_>, index: usize) -> bool {
    // The sign in the middle of a sum starts no bonus of its own.
    let Some(end) = (!text.follows(index, 1, "+|-") && (index == 0 || !text.is_number(index - 1)))
        .then(|| bonus_end(text, index))
        .flatten()
    else {
        return false;
    };
    let has_reach = |at: usize| text.is(at, "reach|range|ranged") && text.is_number(at + 1);
    let has_kind = (3..6).any(|distance| text.follows(index, distance, "melee|ranged"));
    (end..text.find(end, |at| text.ends_sentence(at))).any(has_reach)
        || (has_kind && (end..text.len()).any(|at| text.follows_hit(at)))
}

/// `7 (2d6) fire damage`, with something after it that notation would not have. The last such word is at `last_prose`.
fn deals_damage_in_prose(text: &Text<'_>, index: usize, last_prose: Option<usize>) -> bool {
    let roll = (text.is(index + 1, "(") || text.follows_hit(index))
        .then(|| Printed::at(text, index))
        .flatten();
    let roll = roll.filter(|roll| {
        !roll.damage.is_empty() && (roll.average.is_some() || text.follows_hit(index))
    });
    roll.is_some_and(|roll| text.is(roll.damage.end, "if") || last_prose >= Some(roll.damage.end))
}

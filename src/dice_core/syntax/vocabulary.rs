//! What a word can be before any grammar is applied: notation, a word for dice, or prose.

use super::characters::{Character, run_of, spelling};
use super::phrasebook::{self, Sense};
use super::words::{self, Word};

/// Splits text into words, numbers and single signs.
pub fn pieces(characters: &[Character]) -> impl Iterator<Item = &[Character]> {
    let joins = |belongs: fn(char) -> bool, a: &Character, b: &Character| {
        b.touching && belongs(a.plain) && belongs(b.plain)
    };
    characters.chunk_by(move |a, b| {
        joins(char::is_alphabetic, a, b) || joins(|c| c.is_ascii_digit(), a, b)
    })
}

/// Whether `word`, where it could start a caption or a comment, is one of `names` or a word of the notation or its phrases.
pub fn is_known(word: &str, names: &[String]) -> bool {
    let is_whole = |word: &str| {
        names.iter().any(|name| name == word)
            || !notation_word(word).is_some_and(Word::is_prose_elsewhere)
                && (words::lookup(word).is_some()
                    || words::is_modifier_letter(word)
                    || phrasebook::has_word(word))
    };
    // Arabic writes "and" as the first letter of the next word.
    is_whole(word) || word.strip_prefix('و').is_some_and(is_whole)
}

/// The word of the notation that `word` is, or stands for by itself.
pub fn notation_word(word: &str) -> Option<Word> {
    words::lookup(word).or_else(|| match phrasebook::sense(word)? {
        Sense::Same(notation) => words::lookup(notation),
        Sense::Only(word) => Some(word),
        _ => None,
    })
}

/// Whether the word at the start of `rest` stands for dice or cards.
pub fn is_dice_word(rest: &[Character], names: &[String]) -> bool {
    let run = run_of(rest, char::is_alphabetic);
    let word = spelling(run);
    let has_faces = rest.get(run.len()).is_some_and(|next| {
        next.touching && (next.plain.is_ascii_digit() || "%{(".contains(next.plain))
    });
    let parts = words::split(&word, names);
    let has_name = parts.iter().any(|part| names.iter().any(|name| name == part));
    match phrasebook::sense(&word) {
        Some(Sense::Dice(_) | Sense::Sided | Sense::Same("d" | "df" | "draw")) => true,
        Some(Sense::DieLetter) => has_faces,
        _ if has_name => parts.contains(&"d"),
        _ => {
            matches!(parts[0], "df" | "draw")
                || word == "d"
                || (has_faces && parts.ends_with(&["d"]))
        }
    }
}

/// Whether the result at the start of `rest` comes to dice or a call before it comes to prose.
pub fn starts_roll(mut rest: &[Character], names: &[String]) -> bool {
    let (mut depth, mut is_label, mut has_bonus) = (0_usize, false, false);
    for piece in pieces(rest) {
        let word = spelling(piece);
        match piece[0].plain {
            '[' | ']' => is_label = word == "[",
            _ if is_label => {}
            _ if depth == 0 && (piece[0].starts_line || word == ",") => return false,
            '(' | '{' => depth += 1,
            ')' | '}' => depth = depth.saturating_sub(1),
            '+' | '-' => has_bonus = true,
            letter if !letter.is_alphabetic() => {}
            // `+5 to hit` has a d20.
            _ if has_bonus && (word == "hit" || phrasebook::sense(&word) == Some(Sense::ToHit)) => {
                return true;
            }
            _ if is_dice_word(rest, names) => return true,
            _ if phrasebook::means(&word, "choose")
                && rest.iter().any(|it| "({.".contains(it.plain)) =>
            {
                return true;
            }
            _ if names.contains(&word)
                && rest.get(piece.len()).is_some_and(|it| it.plain == '(') =>
            {
                return true;
            }
            _ if !is_known(&word, names) && words::split(&word, names).len() == 1 => return false,
            _ => {}
        }
        rest = &rest[piece.len()..];
    }
    false
}

/// Whether any word of `text` stands for dice or cards.
pub fn has_dice_word(characters: &[Character]) -> bool {
    let mut rest = characters;
    pieces(characters).any(|piece| {
        let is_dice = piece[0].plain.is_alphabetic() && is_dice_word(rest, &[]);
        rest = &rest[piece.len()..];
        is_dice
    })
}

/// Whether `word` is whole words of the notation with no spaces, as `droplowest` is and `rope` is not.
pub fn is_run_together(word: &str, names: &[String]) -> bool {
    let parts = words::split(word, names);
    parts.len() > 1 && parts.iter().all(|part| part.len() > 1)
}

/// Whether `word` only says what a roll is for, as `fire`, `damage` and `wis` do.
pub fn is_label_word(word: &str) -> bool {
    matches!(phrasebook::sense(word), Some(Sense::DamageType | Sense::Damage | Sense::Ability))
}

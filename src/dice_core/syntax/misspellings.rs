//! Which word was meant, of those in the notation and the phrasebook.

use super::phrasebook::{self, Sense, folded};
use super::words::{self, Word};
use crate::dice_core::sort::sort_by_key;

/// Each single word, and what it is to the notation.
fn known() -> impl Iterator<Item = (&'static str, Option<Word>)> {
    let phrased = phrasebook::phrases().filter(|(phrase, _)| !phrase.contains(' '));
    let phrased = phrased.map(|(phrase, sense)| match sense {
        Sense::Same(notation) => (phrase, words::lookup(notation)),
        Sense::Only(word) => (phrase, Some(word)),
        _ => (phrase, None),
    });
    words::spellings().map(|(spelling, word)| (spelling, Some(word))).chain(phrased)
}

fn edits(typed: &str, known: &str) -> usize {
    strsim::osa_distance(&folded(typed).collect::<String>(), &folded(known).collect::<String>())
}

/// Whether more typing could make `run` a word of the notation.
pub fn is_unfinished(run: &str) -> bool {
    words::lookup(run).is_none()
        && words::spellings().any(|(spelling, _)| spelling.starts_with(run))
}

/// Whether more typing could make `text` a phrase of the phrasebook.
pub fn starts_a_phrase(text: &str) -> bool {
    let text = text.to_lowercase();
    phrasebook::phrases().any(|(phrase, _)| {
        phrase.len() > text.len() && folded(phrase).take(text.chars().count()).eq(folded(&text))
    })
}

/// The modifier that `typed` is, or is one edit away from. Short words are alike by chance, and the phrasebook's
/// `high`, `best` or `half` are everyday words unless they are misspelt.
pub fn modifier_near(typed: &str) -> Option<Word> {
    let length = typed.chars().count();
    known().find_map(|(spelling, word)| {
        let (word, is_own) = (word?, words::lookup(spelling).is_some());
        let shortest = if is_own && spelling.is_ascii() { 3 } else { 4 };
        let other = spelling.chars().count();
        let is_likely = match word {
            Word::End(_) => is_own || !spelling.is_ascii(),
            Word::Half => typed != spelling,
            _ => word.modifies() || word == Word::Versus,
        };
        let is_alike = length > 2 && other >= shortest && length.abs_diff(other) <= 1;
        (is_likely && is_alike && edits(typed, spelling) <= 1).then_some(word)
    })
}

/// The words and `names` that `typed` may have been meant as, likeliest first. Any two short words
/// are alike, so one of two letters is only guessed at where it is `touching` dice.
pub fn near_misses<'a>(
    typed: &str,
    is_touching: bool,
    names: impl Iterator<Item = &'a str>,
) -> Vec<&'a str> {
    let length = typed.chars().count();
    let is_near = |spelling: &str, distance: usize| {
        let starts_alike = folded(typed).next() == folded(spelling).next();
        match length.min(spelling.chars().count()) {
            0 | 1 => false,
            2 => is_touching && starts_alike && distance <= 1,
            3 | 4 => starts_alike && (distance <= 1 || spelling.starts_with(typed)),
            5 | 6 => distance <= 1 || spelling.starts_with(typed),
            _ => distance <= 2 || spelling.starts_with(typed),
        }
    };
    let mut misses: Vec<(usize, &str, Option<Word>)> =
        names.map(|name| (edits(typed, name), name, None)).collect();
    misses.retain(|&(distance, name, _)| distance <= 1 || is_near(name, distance));
    for (spelling, word) in
        known().filter(|(_, word)| !matches!(word, Some(Word::Filler | Word::Df)))
    {
        let distance = edits(typed, spelling);
        misses.extend(
            (distance > 0 && is_near(spelling, distance)).then_some((distance, spelling, word)),
        );
    }
    // Of two that are as near, one that has only to be finished is the likelier.
    let is_finish = |spelling: &str| folded(spelling).take(length).eq(folded(typed));
    sort_by_key(&mut misses, |miss| (miss.0, !is_finish(miss.1)));
    // One spelling of a word is enough.
    misses.dedup_by(|next, kept| next.2.is_some() && next.2 == kept.2);
    misses.into_iter().map(|(_, spelling, _)| spelling).collect()
}

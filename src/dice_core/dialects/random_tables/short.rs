//! The short form of a table: `d{goblin, orc, orc}`, or `Guard: d{goblin, orc:2}`.

use rustc_hash::FxHashMap;

use super::{Draft, Entry, as_words};
use crate::dice_core::interval::Interval;
use crate::dice_core::limits;
use crate::dice_core::problem::{Cause, Fix, Problem, Span};
use crate::dice_core::syntax::{
    Character, is_known, pieces, plain_form, span_of, spelling, title_length,
};

/// The title, the rest, and the brace's index in the rest, if that starts as `d{` or `1d{`.
pub fn opening(characters: &[Character]) -> Option<(&[Character], &[Character], usize)> {
    characters.iter().find(|c| c.plain == '{')?;
    let (title, rest) = characters.split_at(title_length(characters).unwrap_or(0));
    let open = rest.iter().position(|c| c.plain == '{')?;
    matches!(&spelling(&rest[..open])[..], "d" | "1d").then_some((title, rest, open))
}

pub fn read(text: &str, characters: &[Character]) -> Option<Result<Draft, Problem>> {
    let (title, rest, open) = opening(characters)?;
    let (items, after) = items(&rest[open + 1..]);
    // A list of numbers with a slip in it stays notation, and gets the notation's message.
    let worded = items.iter().filter(|item| has_prose(item)).count();
    (2 * worded > items.len() && after.is_none_or(<[_]>::is_empty)).then_some(())?;
    if after.is_none() {
        let closed = Fix::of(format!("{text}}}"));
        let problem = Problem::new(Cause::Unclosed, rest[open].span);
        return Some(Err(problem.offering([closed]).ending_early(true)));
    }
    let (mut merged, mut places) = (Vec::<(Span, i64)>::new(), FxHashMap::default());
    for item in items {
        let (words, copies) = with_copies(item);
        let place = span_of(words);
        let index = *places.entry(plain_form(place.of(text))).or_insert(merged.len());
        merged.extend((index == merged.len()).then_some((place, 0)));
        merged[index].1 += copies;
    }
    let mut sides = 0;
    let entry = |(place, copies): (Span, i64)| {
        sides += copies;
        Entry {
            totals: Interval::new(sides - copies + 1, sides),
            words: as_words(place.of(text)),
            place,
        }
    };
    let entries = merged.into_iter().map(entry).collect();
    let title = as_words(span_of(title).of(text).trim_end_matches(':'));
    Some(Ok(Draft { title, dice: (format!("d{sides}"), span_of(rest)), entries }))
}

/// What stands between the commas, and what follows the closing brace if there is one.
fn items(list: &[Character]) -> (Vec<&[Character]>, Option<&[Character]>) {
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    let mut after = None;
    for (index, c) in list.iter().enumerate() {
        match c.plain {
            '(' | '[' | '{' => depth += 1,
            '}' if depth == 0 => {
                after = Some(&list[index + 1..]);
                break;
            }
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            ',' if depth == 0 && !is_in_number(list, index) => {
                items.push(&list[std::mem::replace(&mut start, index + 1)..index])
            }
            _ => {}
        }
    }
    items.push(&list[start..list.len() - after.map_or(0, |after| after.len() + 1)]);
    items.retain(|item| !item.is_empty());
    (items, after)
}

/// Whether digits touch the sign at `index` on both sides, as in `1,000 gp` or `at 10:30`.
fn is_in_number(characters: &[Character], index: usize) -> bool {
    let around = index.checked_sub(1).and_then(|before| characters.get(before..index + 2));
    around.is_some_and(|it| {
        it[1].touching && it[2].touching && [it[0], it[2]].iter().all(|c| c.plain.is_ascii_digit())
    })
}

/// Whether it is more than a number, dice or a symbol in square brackets.
fn has_prose(item: &[Character]) -> bool {
    let mut words = pieces(item).filter(|piece| piece[0].plain.is_alphabetic()).map(spelling);
    let has_number = item.iter().any(|c| c.plain.is_ascii_digit());
    item[0].plain != '[' && words.any(|word| !has_number || !is_known(&word, &[]))
}

/// `orc:2` is two orcs.
fn with_copies(item: &[Character]) -> (&[Character], i64) {
    let counted = item.iter().rposition(|c| c.plain == ':').and_then(|colon| {
        let copies =
            spelling(&item[colon + 1..]).parse().ok().filter(|_| !is_in_number(item, colon))?;
        (colon > 0 && (1..=limits::FACES).contains(&copies)).then_some((&item[..colon], copies))
    });
    counted.unwrap_or((item, 1))
}

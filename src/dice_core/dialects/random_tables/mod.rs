//! A random table, as books print it: rows that each start with a number or a range, under any title and
//! dice. `d{goblin, orc, orc}` is the short form.
//!
//! It becomes one result, the table's dice, with a band for each entry.

mod coverage;
mod long;
mod row;
mod short;

use super::prose::dice_in;
use crate::dice_core::interval::Interval;
use crate::dice_core::limits;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::rules::{Band, Edge, Role};
use crate::dice_core::syntax::{self, Character, Parsed};

/// A table as it was typed, before it is checked.
struct Draft {
    title: String,
    /// Notation, with the place that names it if there is one.
    dice: (String, Span),
    entries: Vec<Entry>,
}

struct Entry {
    totals: Interval,
    words: String,
    /// Of its number or range.
    place: Span,
}

/// A quick test that nearly all notation fails.
pub fn may_be_a_table(characters: &[Character]) -> bool {
    let has_lines = characters.iter().any(|c| c.starts_line);
    short::opening(characters).is_some()
        || has_lines && characters.iter().any(|c| c.plain.is_ascii_digit())
}

/// `None` if the text has no table's shape. `program` is the place of any word that starts an AnyDice statement.
pub fn read(
    text: &str,
    characters: &[Character],
    program: Option<Span>,
) -> Option<Result<Parsed, Problem>> {
    let short = short::read(text, characters).filter(|_| program.is_none());
    let draft = short.or_else(|| long::read(text, characters, program))?;
    Some(match text.char_indices().nth(limits::PASTED) {
        Some((start, _)) => Err(Problem::new(Cause::TableTooLong, Span { start, end: text.len() })),
        None => draft.and_then(|draft| checked(draft, text)),
    })
}

fn checked(
    Draft { title, dice: (dice, place), entries }: Draft,
    text: &str,
) -> Result<Parsed, Problem> {
    let read = |dice: &str, place| {
        syntax::read(dice, &|_| None).map_err(|problem| Problem::new(problem.cause(), place))
    };
    let mut parsed = read(&dice, place)?;
    coverage::check(&dice, &parsed.program, &entries, place.start == place.end, text)?;
    for Entry { words, place, .. } in &entries {
        dice_in(words).iter().try_for_each(|dice| read(&dice.notation, *place).map(drop))?;
    }
    let band = |Entry { totals, words, .. }| Band { totals, label: Some(words) };
    let roll = &mut parsed.rolls[0];
    roll.bands = entries.into_iter().map(band).collect();
    (roll.label, roll.role) = (Some(title).filter(|title| !title.is_empty()), Role::Lookup);
    // No entry is better than another, so the modes have nothing to act on.
    roll.whole = Edge::default();
    let mut unvisited = vec![&mut roll.expr];
    while let Some(expr) = unvisited.pop() {
        expr.edge_mut().into_iter().for_each(|edge| *edge = Edge::default());
        unvisited.extend(expr.parts_mut());
    }
    parsed.notes.clear();
    parsed.moved(|span| span)
}

/// The cells of a line as one text, without Markdown's bars and emphasis, or a spreadsheet's quotes.
fn as_words(line: &str) -> String {
    let cell = |cell: &str| {
        let words = syntax::on_one_line(cell);
        let words = without_markdown(&words);
        unquoted(&words.split_whitespace().collect::<Vec<_>>().join(" "))
    };
    let cells = line.split(['\t', '|']).map(cell);
    cells.filter(|cell| !syntax::significant(cell).is_empty()).collect::<Vec<_>>().join(" · ")
}

/// Without the quotes that a spreadsheet puts around a cell.
fn unquoted(cell: &str) -> String {
    match cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if !inside.replace("\"\"", "").contains('"') => inside.replace("\"\"", "\""),
        _ => cell.to_owned(),
    }
}

/// Without marks of emphasis, or the addresses of links. The `*` of `2d6*10` stays.
fn without_markdown(cell: &str) -> String {
    let is_product = |before: &str, after: &str| {
        before.trim_end().ends_with(char::is_numeric)
            && after.trim_start().starts_with(char::is_numeric)
    };
    let mut pieces = cell.split('*');
    let first = pieces.next().unwrap_or_default().to_owned();
    let plain = pieces.fold(first, |text, piece| {
        let sign = if is_product(&text, piece) { "*" } else { "" };
        text + sign + piece
    });
    let unlinked = |piece: &str| {
        let link = piece
            .split_once("](http")
            .and_then(|(name, rest)| Some((name, rest.split_once(')')?.1)));
        link.map_or_else(|| format!("[{piece}"), |(name, rest)| [name, rest].concat())
    };
    let mut pieces = plain.split('[');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| text + &unlinked(piece)).replace("__", "")
}

//! A table of rows, with the lines above them.

use super::coverage::digit_dice;
use super::row::Row;
use super::{Draft, Entry, as_words, unquoted};
use crate::dice_core::dialects::prose::dice_in;
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::syntax::{Character, ends_line, span_of};

/// The most lines above the first row.
const MOST_HEADINGS: usize = 5;

/// A line that has something on it.
struct Line {
    span: Span,
    row: Option<Row>,
}

pub fn read(
    text: &str,
    characters: &[Character],
    program: Option<Span>,
) -> Option<Result<Draft, Problem>> {
    let mut lines = lines(text, characters);
    demote_title(&mut lines);
    let first =
        lines.iter().position(|line| line.row.is_some()).filter(|&it| it <= MOST_HEADINGS)?;
    let (headings, body) = lines.split_at(first);
    // A program may list a die's faces a line each, as `1: 3,`.
    let is_in_entry = |word: Span| {
        body.iter().any(|line| {
            line.row.is_some() && (line.span.start..line.span.end).contains(&word.start)
        }) && headings.iter().all(|line| !line.span.of(text).contains('{'))
    };
    program.is_none_or(is_in_entry).then_some(())?;

    let rows: Vec<&Row> = body.iter().filter_map(|line| line.row.as_ref()).collect();
    let starts_at_zero = rows[0].low.or(rows[0].high).is_some_and(|first| first.value <= 0);
    let entries = entries(text, body, starts_at_zero);
    let (title, named) = heading(text, headings);
    let is_likely = named.is_some() || entries.len() > 2 || entries[0].totals.low <= 1;
    let filled = entries.iter().filter(|entry| !entry.words.is_empty()).count();
    (is_likely && filled > 1).then_some(())?;

    if let Some(empty) = entries.iter().find(|entry| entry.words.is_empty()) {
        // A page's number is no row that is still being typed.
        let is_last = matches!(&entries[..], [.., before, last]
            if last.place == empty.place && last.totals.low <= before.totals.high.saturating_add(1));
        return Some(Err(Problem::new(Cause::MissingEntry, empty.place).ending_early(is_last)));
    }
    let dice = dice(named, &entries, Span::at(body[0].span.start));
    Some(Ok(Draft { title, dice, entries }))
}

/// Without Markdown's rules, such as `|---|---|`, or a spreadsheet's empty rows.
fn lines(text: &str, characters: &[Character]) -> Vec<Line> {
    let is_rule = |line: &&[Character]| line.iter().all(|c| "|-:=+_`,;".contains(c.plain));
    let lines: Vec<_> =
        characters.chunk_by(|_, next| !next.starts_line).filter(|it| !is_rule(it)).collect();
    let dashes_part = lines.iter().any(|line| Row::read(line, false).is_some_and(|it| it.has_dash));
    let line = |line: &[Character]| {
        // Vowel marks at the end of a line are not among its characters.
        let Span { start, end } = span_of(line);
        let end = end + text[end..].find(ends_line).unwrap_or(text.len() - end);
        Line { span: Span { start, end }, row: Row::read(line, dashes_part) }
    };
    lines.into_iter().map(line).collect()
}

/// `100 trinkets` is a title, if rows that run up to 100 follow it.
fn demote_title(lines: &mut [Line]) {
    let mut rows = lines.iter_mut().filter(|line| line.row.is_some());
    let Some(first) = rows.next() else { return };
    let others: Vec<Interval> =
        rows.flat_map(|line| &line.row).map(|it| it.totals(false)).collect();
    let count = first.row.as_ref().and_then(|row| row.totals(true).single());
    if let ([lowest, .., highest], Some(count)) = (&others[..], count)
        && lowest.low == 1
        && highest.high == count
    {
        first.row = None;
    }
}

/// A line that starts with no number goes on with the entry above it.
fn entries(text: &str, body: &[Line], starts_at_zero: bool) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for Line { span, row } in body {
        let start = row.as_ref().map_or(span.start, |row| row.entry);
        let words = as_words(Span { start, ..*span }.of(text));
        match (row, entries.last_mut()) {
            (Some(row), _) => {
                entries.push(Entry { totals: row.totals(starts_at_zero), words, place: row.place })
            }
            (None, Some(last)) if last.words.is_empty() => last.words = words,
            (None, Some(last)) => last.words.extend([" ", &words]),
            (None, None) => {}
        }
    }
    // A spreadsheet's empty cells leave their commas, and its quotes may span lines.
    entries.iter_mut().for_each(|it| it.words = unquoted(it.words.trim_matches([',', ';', ' '])));
    entries
}

/// The words above the rows, and the dice that the last line with any names.
fn heading(text: &str, lines: &[Line]) -> (String, Option<(String, Span)>) {
    let named = lines.iter().rev().find_map(|line| {
        let dice = dice_in(line.span.of(text)).into_iter().next()?;
        let [start, end] = [dice.span.start, dice.span.end].map(|it| line.span.start + it);
        Some((dice.notation, Span { start, end }))
    });
    let words = |&Line { span, .. }: &Line| {
        let place = named.as_ref().map(|(_, place)| *place);
        let line = match place.filter(|it| (span.start..span.end).contains(&it.start)) {
            Some(Span { start, end }) => [Span { end: start, ..span }, Span { start: end, ..span }]
                .map(|part| part.of(text))
                .concat(),
            None => span.of(text).to_owned(),
        };
        let words = as_words(&line.replace("()", "").replace("[]", ""));
        words.trim_matches([' ', '#', ':', ',', ';', '-', '"']).to_owned()
    };
    let title: Vec<String> = lines.iter().map(words).filter(|it| !it.is_empty()).collect();
    (title.join(" · "), named)
}

/// Those that are named, or else one die as large as the last number. A d100 may be numbered from 00 to 99.
fn dice(named: Option<(String, Span)>, entries: &[Entry], nowhere: Span) -> (String, Span) {
    let ends = entries.iter().flat_map(|it| [it.totals.lower_bound(), it.totals.upper_bound()]);
    let last = ends.flatten().max().unwrap_or(1);
    let from_zero = (entries[0].totals.low == 0).then(|| format!("d{}", last + 1));
    let (dice, place) = named.unwrap_or((from_zero.clone().unwrap_or(format!("d{last}")), nowhere));
    let die = dice.strip_prefix("1d").map_or(dice.clone(), |sides| format!("d{sides}"));
    match digit_dice(&die).filter(|_| place != nowhere) {
        Some(digits) => (digits.to_owned(), place),
        None if Some(die.replace('%', "100")) == from_zero => (die + "-1", place),
        None => (dice, place),
    }
}

//! The list of rolls as a spreadsheet.

use super::list::Log;
use super::record::Record;
use crate::dice_core::syntax::in_lines;
use crate::report::export::csv::{as_prose, file};

const COLUMNS: [&str; 8] =
    ["number", "time", "name", "expression", "mode", "target", "total", "result"];

/// A row for each roll, oldest first. `time` writes out milliseconds since 1970.
pub fn csv(log: &Log, time: impl Fn(u64) -> String) -> String {
    let prose =
        |text: &str| if text.is_empty() { String::new() } else { as_prose(&in_lines(text)) };
    let row = |Record { number, time: at, origin, totals, said, is_unfinished, .. }: &Record| {
        // A pasted table or a program would fill its cell many times over.
        let is_pasted = origin.text.len() > crate::dice_core::limits::CHARACTERS;
        let text =
            if is_pasted { origin.text.lines().next().unwrap_or_default() } else { &origin.text };
        vec![
            number.to_string(),
            time(*at),
            prose(origin.name.as_deref().unwrap_or_default()),
            prose(origin.game.as_ref().map_or(text, |game| &game.link)),
            prose(&origin.mode),
            origin.target.map(|target| target.to_string()).unwrap_or_default(),
            totals
                .first()
                .filter(|_| !is_unfinished)
                .map(|first| first.total.to_string())
                .unwrap_or_default(),
            prose(said),
        ]
    };
    let rows = log.rolls.iter().map(|entry| row(&entry.record));
    file(&mut [COLUMNS.map(String::from).into()].into_iter().chain(rows))
}

//! The CSV export of a table: a row for each cell, with the figures of its results side by side.

use super::csv::{Column, Row, as_prose, file, further_columns};
use crate::dice_core::interval::Interval;
use crate::report::figures::plain;
use crate::report::line_odds::{LineOdds, RollOdds};

const COLUMNS: [Column; 8] = [
    ("chance", |roll| roll.headline(roll.mode).as_ref().map(plain)),
    ("target", |roll| Some(roll.target?.to_string())),
    ("mean", |roll| roll.mean().map(plain)),
    ("standard_deviation", |roll| Some(roll.variance()?.approximate().sqrt().to_string())),
    ("min", |roll| Some(roll.range().and_then(Interval::lower_bound)?.to_string())),
    ("max", |roll| Some(roll.range().and_then(Interval::upper_bound)?.to_string())),
    ("exact", |roll| {
        let is_exact =
            roll.mean()?.is_exact && roll.headline(roll.mode).is_none_or(|chance| chance.is_exact);
        Some(if is_exact { "yes" } else { "no" }.to_owned())
    }),
    ("problem", |roll| roll.refusal.map(|cause| format!("{cause:?}"))),
];

pub fn write(cells: &[LineOdds<'_>]) -> String {
    let LineOdds { given, rolls, subject, .. } = &cells[0];
    let further = further_columns(&cells[0]);
    let titles = |columns: &[Column]| -> Row {
        let title = |roll: &RollOdds<'_>, name: &str| match rolls.len() {
            1 => name.to_owned(),
            _ => format!("{name} {}", roll.output.name()),
        };
        rolls.iter().flat_map(|roll| columns.iter().map(|(name, _)| title(roll, name))).collect()
    };
    let names = given.iter().map(|(name, _)| as_prose(name)).collect();
    let header = [names, titles(&COLUMNS), vec!["mode".to_owned()], titles(&further)].concat();
    let row = |cell: &LineOdds<'_>| -> Row {
        let figures = |columns: &[Column]| -> Row {
            let each = |roll| columns.iter().map(move |(_, it)| it(roll).unwrap_or_default());
            cell.rolls.iter().flat_map(each).collect()
        };
        let values = cell.given.iter().map(|(_, value)| value.to_string()).collect();
        [values, figures(&COLUMNS), vec![subject.mode.id().to_owned()], figures(&further)].concat()
    };
    file(&mut std::iter::once(header).chain(cells.iter().map(row)))
}

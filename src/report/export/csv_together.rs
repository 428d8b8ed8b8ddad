//! The CSV export of two results' joint chances: the grid, with its margins.

use super::csv::{Row, as_prose, as_totals, file};
use crate::dice_core::Quantity;
use crate::report::figures::plain;
use crate::report::together::{Heading, Together};

/// The most rows, and the most columns. Past that, totals are grouped as they are on screen.
pub const MOST_WRITTEN: usize = 500;

const MARGIN: &str = "any";

pub fn write(Together { names: [down, across], headings, rows }: &Together<Quantity>) -> String {
    let titles = |side: usize| {
        let title = |heading: &Heading| match heading {
            Heading::Totals(totals) => as_totals(totals),
            Heading::Outcome(name) => as_prose(name),
            Heading::Verdict(passes) => u8::from(*passes).to_string(),
        };
        headings[side].iter().map(title).chain([MARGIN.to_owned()])
    };
    let header = [as_prose(&format!("{down} \\ {across}"))].into_iter().chain(titles(1)).collect();
    let row = |(title, chances): (String, &Vec<Quantity>)| -> Row {
        [title].into_iter().chain(chances.iter().map(plain)).collect()
    };
    file(&mut [header].into_iter().chain(titles(0).zip(rows).map(row)))
}

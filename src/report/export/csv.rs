//! The CSV export: a block of figures with a column for each roll, then the distributions.
//!
//! Chances are decimals rather than fractions, since a spreadsheet reads `1/6` as a date.

use super::progress::Progress;
use crate::dice_core::interval::Interval;
use crate::dice_core::sort::sort_by;
use crate::dice_core::{Mode, Quantity, Totals, limits};
use crate::report::figures::{plain, range};
use crate::report::line_odds::{LineOdds, RollOdds};
use crate::report::typical::{PERCENTILES, commonest};

/// Without it, Excel reads Arabic labels in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const COLUMNS: [&str; 4] = ["ways", "chance", "at_least", "at_most"];

pub type Row = Vec<String>;

/// A figure's name, and how to write it for a roll.
pub type Column = (&'static str, fn(&RollOdds<'_>) -> Option<String>);

const TYPICAL: [Column; 4] = [
    (PERCENTILES[0].0, |roll| percentile(roll, 0)),
    (PERCENTILES[1].0, |roll| percentile(roll, 1)),
    (PERCENTILES[2].0, |roll| percentile(roll, 2)),
    ("commonest", |roll| roll.numbers().map(commonest).as_deref().map(as_totals)),
];
const CONDITION: Column = ("condition", |roll| roll.odds().condition().map(plain));

/// The figures that close a roll's block or row. Only a line that has a condition gives its chance.
pub fn further_columns(line: &LineOdds<'_>) -> Vec<Column> {
    let has_condition = line.rolls.iter().any(|roll| roll.output.condition.is_some());
    TYPICAL.into_iter().chain(has_condition.then_some(CONDITION)).collect()
}

fn percentile(roll: &RollOdds<'_>, index: usize) -> Option<String> {
    roll.numbers()?.percentile(PERCENTILES[index].1).as_ref().map(plain)
}

/// One total stays a number. A range or a list of them must not be read as a date or a formula.
pub fn as_totals(totals: &str) -> String {
    if totals.parse::<i64>().is_ok() { totals.to_owned() } else { as_prose(totals) }
}

pub fn write(line: &LineOdds<'_>, progress: &Progress<'_>) -> String {
    let blank = std::iter::once(vec![String::new(); 2]);
    let head = figures(line).into_iter().chain(blank);
    match line.rolls.len() > limits::ROLLS {
        true => file(&mut head.chain(one_after_another(line, progress))),
        false => file(&mut head.chain(side_by_side(line, progress))),
    }
}

pub fn file(mut rows: &mut dyn Iterator<Item = Row>) -> String {
    let mut builder = csv::WriterBuilder::new();
    builder
        .flexible(true)
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric);
    let mut writer = builder.from_writer(Vec::from(BYTE_ORDER_MARK));
    let written = (&mut rows)
        .try_for_each(|row| writer.write_record(row))
        .ok()
        .and_then(|()| writer.into_inner().ok());
    written.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default()
}

/// Notation, kept from being read as a formula, a number or a date.
fn as_text(text: &str) -> String {
    let first = crate::dice_core::syntax::significant(text).first().map(|first| first.plain);
    let is_safe = first.is_none_or(|first| !matches!(first, '=' | '+' | '-' | '@'))
        && text.chars().any(|c| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'e'));
    if is_safe { text.to_owned() } else { format!("'{text}") }
}

/// The same for free text. In any locale, a date, a time or an amount needs a digit.
pub fn as_prose(text: &str) -> String {
    let is_truth = ["true", "false", "صواب", "خطأ"].contains(&text.to_lowercase().as_str());
    let is_words = text.starts_with(char::is_alphabetic) && !text.contains(char::is_numeric);
    if is_words && !is_truth { text.to_owned() } else { format!("'{text}") }
}

fn figures(line: &LineOdds<'_>) -> Vec<Row> {
    let row = |name: &str, cell: &dyn Fn(&RollOdds<'_>) -> Option<String>| -> Row {
        let cells = line.rolls.iter().map(|roll| cell(roll).unwrap_or_default());
        std::iter::once(name.to_owned()).chain(cells).collect()
    };
    let at_target = |name: &str, chance: fn(&Totals, i64) -> Quantity| {
        row(name, &|roll| Some(plain(&chance(roll.shown()?, roll.target?))))
    };
    let bound = |name: &str, end: fn(Interval) -> Option<i64>| {
        row(name, &|roll| Some(end(roll.range()?)?.to_string()))
    };
    let is_exact =
        |roll: &RollOdds<'_>| Some(roll.mean()?.is_exact && roll.headline(roll.mode)?.is_exact);
    let mut rows = vec![
        row("expression", &|roll| Some(as_text(&roll.output.text))),
        row("comment", &|_| line.comment.map(as_prose)),
        row("mode", &|roll| Some(roll.mode.id().to_owned())),
        row("target", &|roll| Some(roll.target?.to_string())),
        at_target("exactly", Totals::exactly),
        at_target("at_least", Totals::at_least),
        at_target("at_most", Totals::at_most),
    ];
    rows.extend(Mode::ALL.map(|mode| {
        row(&format!("chance_{}", mode.id()), &|roll| roll.headline(mode).as_ref().map(plain))
    }));
    rows.extend([
        bound("min", Interval::lower_bound),
        bound("max", Interval::upper_bound),
        row("mean", &|roll| roll.mean().map(plain)),
        row("standard_deviation", &|roll| Some(roll.variance()?.approximate().sqrt().to_string())),
        row("denominator", &|roll| Some(roll.shown()?.denominator().to_string())),
        row("remainder", &|roll| {
            roll.shown().map(|totals| plain(&totals.remainder(totals.window(roll.target))))
        }),
        row("exact", &|roll| {
            is_exact(roll).map(|exact| if exact { "yes" } else { "no" }.to_owned())
        }),
    ]);
    if line.rolls.iter().any(|roll| roll.output.label.is_some()) {
        rows.push(row("label", &|roll| roll.output.label.as_deref().map(as_prose)));
    }
    if line.rolls.iter().any(|roll| roll.cut.is_some()) {
        rows.push(row("cut", &|roll| Some(roll.cut?.share().to_string())));
    }
    rows.extend(line.stop().map(|cause| vec!["problem".to_owned(), format!("{cause:?}")]));
    for owner in &line.rolls {
        for band in &owner.output.bands {
            let name = format!(
                "band {} {}",
                range(band.totals),
                band.label.as_deref().unwrap_or_default()
            );
            let chance = owner.odds().totals().map(|totals| plain(&totals.chance([band.totals])));
            rows.push(row(name.trim_end(), &|roll| {
                chance.clone().filter(|_| std::ptr::eq(roll.output, owner.output))
            }));
        }
    }
    rows.extend(further_columns(line).into_iter().map(|(name, figure)| row(name, &figure)));
    rows
}

fn side_by_side<'a>(
    line: &'a LineOdds<'_>,
    progress: &'a Progress<'_>,
) -> impl Iterator<Item = Row> + 'a {
    let shown: Vec<(&RollOdds<'_>, &Totals)> =
        line.rolls.iter().filter_map(|roll| Some((roll, roll.shown()?))).collect();
    let titles = shown.iter().flat_map(|(roll, _)| {
        COLUMNS.map(|column| {
            if line.rolls.len() == 1 {
                column.to_owned()
            } else {
                format!("{column} {}", roll.output.name())
            }
        })
    });
    let header: Row = std::iter::once("total".to_owned()).chain(titles).collect();
    let listed =
        shown.iter().flat_map(|(roll, totals)| &totals.listed()[totals.window(roll.target)]);
    let mut every_total: Vec<i64> = listed.copied().collect();
    sort_by(&mut every_total, Ord::cmp);
    every_total.dedup();
    let row = move |total: i64| -> Row {
        let cells = shown.iter().flat_map(|(_, totals)| cells(totals, total, progress));
        std::iter::once(total.to_string()).chain(cells).collect()
    };
    std::iter::once(header).chain(every_total.into_iter().map(row))
}

/// Side by side, the many outputs of a program would each have a cell for every total of all the others.
fn one_after_another<'a>(
    line: &'a LineOdds<'_>,
    progress: &'a Progress<'_>,
) -> impl Iterator<Item = Row> + 'a {
    let header = ["output", "total"].into_iter().chain(COLUMNS).map(String::from).collect();
    let shown =
        (1_usize..).zip(&line.rolls).filter_map(|(number, roll)| Some((number, roll.shown()?)));
    let rows = shown.flat_map(move |(number, totals)| {
        totals.listed().iter().map(move |&total| {
            let place = [number.to_string(), total.to_string()];
            place.into_iter().chain(cells(totals, total, progress)).collect()
        })
    });
    std::iter::once(header).chain(rows)
}

/// One for each of [`COLUMNS`].
fn cells(totals: &Totals, total: i64, progress: &Progress<'_>) -> [String; 4] {
    let chance = totals.exactly(total);
    if chance.numerator.bits() > 0 {
        progress.advance();
    }
    [
        chance.numerator.to_string(),
        plain(&chance),
        plain(&totals.at_least(total)),
        plain(&totals.at_most(total)),
    ]
}

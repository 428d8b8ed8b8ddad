//! Figures that are asked for beside a report.

use super::bins::{Plotted, Series};
use super::figures::{self, on_card};
use super::line_odds::RollOdds;
use super::query::{Extra, MeansTable};
use crate::dice_core::{Cause, Line, Means, Mode, Problem};
use crate::toolkit::{self, parse};

/// A chance in each of [`Mode::ALL`], unless it is past the budget.
pub type InModes = [Option<String>; 3];

pub fn chances(extra: &Extra, roll: &RollOdds<'_>) -> Result<Vec<InModes>, Problem> {
    match extra {
        Extra::Reaches { text, totals } => reaching(text, totals),
        Extra::RunningTotal { rolls } => Ok(running_total(roll, *rolls)),
    }
}

fn reaching(text: &str, totals: &[i64]) -> Result<Vec<InModes>, Problem> {
    let furthest = totals.iter().copied().max();
    let odds =
        match parse(text).and_then(|it| it.odds_with(&Mode::ALL, furthest, toolkit::methods())) {
            Err(problem) if problem.cause() == Cause::MissingMethod => return Err(problem),
            // Any other problem is with a text that is not on screen, and only leaves these figures out.
            odds => odds.unwrap_or_default(),
        };
    let reaching = |total: &i64| {
        Mode::ALL.map(|mode| Some(on_card(&odds.get(mode as usize)?.totals()?.at_least(*total))))
    };
    Ok(totals.iter().map(reaching).collect())
}

fn running_total(roll: &RollOdds<'_>, count: usize) -> Vec<InModes> {
    let race = |mode| roll.odds_in(mode).totals()?.reached_after(count, roll.target?);
    let races = Mode::ALL.map(race);
    (0..count)
        .map(|round| races.each_ref().map(|race| race.as_ref()?.get(round).map(on_card)))
        .collect()
}

pub fn means(tables: &[MeansTable]) -> Option<Vec<Series>> {
    let (mut means, mut all) = (Means::default(), Vec::new());
    for (index, MeansTable { text, modes }) in tables.iter().enumerate() {
        let table = parse(text).ok()?;
        let lines: Vec<Line> =
            (0..table.table.cells()).map(|cell| table.cell(cell).ok()).collect::<Option<_>>()?;
        for &mode in modes {
            let of = Plotted::Table(index, mode);
            let point = |line: &Line| {
                let mean = line.mean(mode, &mut means)?;
                Some((mean.approximate() as f32, figures::mean(&mean)))
            };
            all.push(Series { of, points: lines.iter().map(point).collect::<Option<_>>()? });
        }
    }
    Some(all)
}

//! What a calculator asks beside its main roll, put in the worker's terms and read back.

use crate::games::{Calculator, Detail, Game, place_of, worded};
use crate::report::extras::InModes;
use crate::report::query::{Extra, View};
use crate::report::summary::Report;

/// `view`, with what the calculator shows of its own results.
pub fn asking(calculator: &Calculator, mut view: View) -> View {
    let game = calculator.game;
    view.is_alone = true;
    view.overlays_modes &= game.modes.is_some();
    view.extras.extend(calculator.aside().map(|(text, totals)| Extra::Reaches { text, totals }));
    view.extras.extend((game.rounds > 0).then_some(Extra::RunningTotal { rolls: game.rounds }));
    let spread =
        |detail: &Detail| if let Detail::Spread(id) = detail { place(game, id) } else { None };
    view.spreads.extend(game.details.iter().filter_map(spread));
    view
}

/// The programs of its tables, which are asked for after the report.
pub fn tables(calculator: &Calculator) -> Vec<String> {
    let text = |detail: &Detail| {
        let Detail::Table(table) = detail else { return None };
        Some(worded(&(table.program)(&calculator.values()?), &str::to_owned))
    };
    calculator.game.details.iter().filter_map(text).collect()
}

/// The index of a result that one of the game's details names. No input moves it.
pub fn place(game: &'static Game, id: &str) -> Option<usize> {
    place_of(id, &Calculator::new(game).program()?)
}

pub fn aside(report: &Report) -> &[InModes] {
    report.extras.first().map_or(&[], Vec::as_slice)
}

/// They follow the aside, so a game that has rounds must have one of those too.
pub fn rounds(report: &Report) -> &[InModes] {
    report.extras.get(1).map_or(&[], Vec::as_slice)
}

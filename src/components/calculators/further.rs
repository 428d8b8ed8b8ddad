//! What a game shows under its answer: further results, and tables.

use leptos::prelude::*;

use super::side_table::percent;
use crate::components::details::panel;
use crate::components::stores::rest::{Part, later};
use crate::components::stores::words::{language, t};
use crate::components::stores::{Answer, Question};
use crate::components::text::{changing, figure};
use crate::components::tray::dice::drawing;
use crate::dice_core::interval::Interval;
use crate::games::{Calculator, Detail, Game};
use crate::i18n::capitalized;
use crate::report::figures::range;
use crate::report::spread::SpreadRow;
use crate::session::extras::place;

pub fn further(answer: &'static Answer, game: &'static Game) -> AnyView {
    // Each kind is answered in the order of the details.
    let (mut spreads, mut places) = (0.., 0..);
    let detail = |detail: &Detail| match *detail {
        Detail::Means(title, ids) => Some(means(answer, game, title, ids)),
        Detail::Spread(id) => Some(spread(answer, id, place(game, id)?, spreads.next()?)),
        Detail::Table(table) => Some(later(Part::GameTable(table, places.next()?))),
    };
    game.details.iter().map(detail).collect_view().into_any()
}

/// Each label with its chance, and a bar as long.
pub fn bars(rows: impl Iterator<Item = (AnyView, Option<String>, f32)>) -> AnyView {
    let bar = |(label, chance, share): (AnyView, _, f32)| {
        view! { <div style=("--share", percent(share))><dt>{label}</dt><dd>{figure(chance)}</dd></div> }
    };
    view! { <dl class="bars">{rows.map(bar).collect_view()}</dl> }.into_any()
}

/// What each of the drawings that the program uses stands for.
pub fn key(question: &'static Question, game: &'static Game) -> AnyView {
    let program = Memo::new(move |_| question.calculator(Calculator::program)?);
    let symbol = |&(id, name): &(&'static str, &'static str)| {
        let is_unused =
            move || program.read().as_ref().is_some_and(|program| !program.contains(id));
        view! { <li hidden=is_unused>{drawing(name)}{t(id)}</li> }
    };
    let symbols = game.look.symbols.iter().map(symbol).collect_view();
    (!symbols.is_empty()).then(|| view! { <ul class="symbols">{symbols}</ul> }).into_any()
}

fn means(
    answer: &'static Answer,
    game: &'static Game,
    title: &'static str,
    ids: &'static [&'static str],
) -> AnyView {
    let row = |&id: &&'static str| {
        let place = place(game, id);
        let shown = answer.reported(move |report| report.rolls.get(place?)?.mean.clone());
        view! { <div><dt>{move || capitalized(&language().text(id))}</dt><dd>{changing(move || shown.get())}</dd></div> }
    };
    panel(t(title), view! { <dl class="statistics">{ids.iter().map(row).collect_view()}</dl> })
}

fn spread(answer: &'static Answer, id: &'static str, place: usize, index: usize) -> AnyView {
    let shown = answer.reported(move |report| {
        let rows = report.spreads.get(index).filter(|rows| rows.len() > 1)?;
        Some((rows.clone(), report.rolls.get(place)?.mean.clone()?))
    });
    let row = |SpreadRow { low, high, chance, share }| {
        (figure(range(Interval::new(low, high))), Some(chance), share)
    };
    let spread = move || {
        let (rows, mean) = shown.get()?;
        let mean = language().format("label-mean-of", &[("figure", mean.into())]);
        Some(
            view! { <section class="panel spread"><h2>{t(id)}" "<small>{mean}</small></h2>{bars(rows.into_iter().map(row))}</section> },
        )
    };
    spread.into_any()
}

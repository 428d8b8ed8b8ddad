//! The results: what fits on the first screen, and the details below it.

use leptos::prelude::*;

use super::calculators;
use super::cards::{Cards, NamedOutcomes, typed_face};
use super::chart::{Chart, ChartControls};
use super::counting::Counting;
use super::details::{AtTarget, Bands, RollsCompared, Statistics};
use super::export::Export;
use super::grid::Grid;
use super::notes::Notes;
use super::paged::{Comparison, Distribution};
use super::program;
use super::stores::words::t;
use super::stores::{Freshness, Stores};
use super::target::Target;
use super::text::aria;

#[component]
pub fn Odds(stores: Stores) -> impl IntoView {
    let Stores { question, answer, .. } = stores;
    let results = move || match question.game.get() {
        Some(game) => calculators::results(stores, game),
        None if question.is_program.get() => program::results(stores),
        None => typed(stores),
    };
    view! {
        <section
            class="odds"
            class:outdated=move || answer.freshness() == Freshness::Outdated
            data-testid="odds"
            aria-label=t("label-odds")
            aria-busy=move || aria(answer.is_busy())
        >
            {results}
        </section>
    }
}

fn typed(Stores { notices, question, answer, cells, rolls, exports, .. }: Stores) -> AnyView {
    let has_totals = Memo::new(move |_| question.shows_totals());
    view! {
        <Show when=move || cells.sheet.read().is_some()><Grid question cells /></Show>
        <div class="overview">
            <Target question answer />
            <Cards question answer face=typed_face />
            <NamedOutcomes question answer />
            <Notes question answer />
            <Show when=move || has_totals.get()><Chart question answer rolls /></Show>
        </div>
        // Hidden rather than dropped: building it again is slow, and Leptos keeps a little of each dropped view.
        <div class="details" hidden=move || !answer.has_report.get()>
            <Show when=move || has_totals.get()><ChartControls question answer /></Show>
            <Counting question answer />
            <Bands question answer />
            <RollsCompared question answer />
            <AtTarget answer />
            <Statistics answer />
            <Export question answer exports />
            <Distribution notices answer />
            <Comparison notices question answer />
        </div>
    }
    .into_any()
}

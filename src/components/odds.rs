//! The results: what fits on the first screen, and the details below it.

use leptos::prelude::*;

use super::cards::{Cards, NamedOutcomes, Target};
use super::chart::{Chart, ChartControls};
use super::details::{AtTarget, Bands, Rolls, Statistics};
use super::entry::fix_button;
use super::export::Export;
use super::state::{Page, Standing};
use super::tables::{Comparison, Distribution};
use super::text::{aria, prose};
use crate::dice_core::problem::Fix;
use crate::i18n::Marked;

#[component]
pub fn Odds(page: Page) -> impl IntoView {
    let standing = Memo::new(move |_| page.standing());
    let has_report = page.reported(|_| Some(()));
    view! {
        <section
            class="odds"
            class:outdated=move || standing.get() == Standing::Outdated
            data-testid="odds"
            aria-label=page.t("label-odds")
            aria-busy=move || aria(standing.get() == Standing::Awaited)
        >
            <div class="overview">
                <Target page />
                <Cards page />
                <NamedOutcomes page />
                <Notes page />
                <Chart page />
            </div>
            <Show when=move || has_report.read().is_some()>
                <div class="details">
                    <ChartControls page />
                    <Bands page />
                    <Rolls page />
                    <AtTarget page />
                    <Statistics page />
                    <Distribution page />
                    <Comparison page />
                    <Export page />
                </div>
            </Show>
        </section>
    }
}

/// Notes sit above the chart, which gives way to them, so that nothing else moves.
#[component]
fn Notes(page: Page) -> impl IntoView {
    let of_text = Memo::new(move |_| {
        page.parsed.read().as_ref().map(|line| line.notes.clone()).unwrap_or_default()
    });
    let of_odds = page.reported(|report| Some(report.cautions.clone()));
    let note = move |said: Marked, fixes: Vec<Fix>| {
        view! {
            <div class="note" data-testid="note">
                <p>{prose(&said)}</p>
                {fixes.into_iter().map(|fix| fix_button(page, fix)).collect_view()}
            </div>
        }
    };
    view! {
        {move || of_text.get().into_iter().map(|each| note(page.language().remark(each.remark), each.fixes)).collect_view()}
        {move || of_odds.get().into_iter().flatten().map(|each| note(page.language().caution(each), Vec::new())).collect_view()}
        <Show when=move || page.has_worker_failed.get()>
            <div class="note failure" role="alert" data-testid=move || page.problem().is_none().then_some("problem")>
                <p>{page.t("say-worker-failed")}</p>
                <button class="chip" on:click=move |_| page.ask_again()>{page.t("label-retry")}</button>
            </div>
        </Show>
    }
}

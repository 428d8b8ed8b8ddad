//! All that is under a typed roll's chart.

use leptos::prelude::*;

use super::chart::ChartControls;
use super::counting::Counting;
use super::details::{AtTarget, Bands, RollsCompared, Statistics};
use super::export::Export;
use super::paged::{Comparison, Distribution};
use super::playbook::strategy;
use super::stores::{FirstStores, Stores};
use super::together::Together;

pub fn further(Stores { first, pair, playbook, .. }: Stores) -> AnyView {
    let FirstStores { notices, question, answer, exports, .. } = first;
    let has_totals = Memo::new(move |_| question.shows_totals());
    let details = move || {
        view! {
            // Hidden rather than dropped: building it again is slow, and Leptos keeps a little of each dropped view.
            <div class="details" hidden=move || !answer.has_report.get()>
                <Show when=move || has_totals.get()><ChartControls question answer /></Show>
                {strategy(question, playbook.get(), "label-strategy")}
                <Counting question answer />
                <Bands question answer />
                <RollsCompared question answer />
                <Together question pair=pair.get() exports />
                <AtTarget answer />
                <Statistics answer />
                <Export question answer exports />
                <Distribution notices answer />
                <Comparison notices question answer />
            </div>
        }
    };
    // It waits for the first report, so that the page can be used sooner.
    let has_had_report = Memo::new(move |had| had == Some(&true) || answer.has_report.get());
    (move || has_had_report.get().then(|| untrack(details))).into_any()
}

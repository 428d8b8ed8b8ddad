//! The results of an AnyDice program.

use leptos::prelude::*;

use super::cards::OnlyCard;
use super::chart::{Chart, Curves};
use super::details::{AtTarget, RollsCompared, Statistics};
use super::export::Export;
use super::notes::Notes;
use super::outputs::{OutputLines, OutputTable};
use super::paged::Distribution;
use super::stores::words::language;
use super::stores::{FirstStores, Stores};
use super::target::Target;
use super::text::prose;
use crate::report::outputs::MOST_COLOURED;

pub fn results(stores: Stores) -> AnyView {
    let Stores { first, outputs, .. } = stores;
    let FirstStores { notices, question, answer, rolls, exports, .. } = first;
    let count = Memo::new(move |_| outputs.overview.read().rows.len());
    let notes = Memo::new(move |_| outputs.overview.read().notes.clone());
    let note = |note| view! { <div class="note" data-testid="note"><p>{prose(&language().program_note(note))}</p></div> };
    let curves = move || view! { <div class="controls"><Curves answer /></div> };
    view! {
        <Show when=move || { count.get() > 1 || outputs.is_partial.get() }><OutputTable outputs /></Show>
        <OutputLines outputs />
        // The switch stands under the first chart that it changes.
        <Show when=move || { count.get() > MOST_COLOURED }>{curves}</Show>
        <div class="overview of-program">
            <Target question answer />
            <OnlyCard answer />
            {move || notes.get().into_iter().map(note).collect_view()}
            <Notes question answer />
            <Chart question answer rolls />
        </div>
        <div class="details" hidden=move || !answer.has_report.get()>
            <Show when=move || { count.get() <= MOST_COLOURED }>{curves}<RollsCompared question answer /></Show>
            <AtTarget answer />
            <Statistics answer />
            <Export question answer exports />
            <Distribution notices answer />
        </div>
    }
    .into_any()
}

//! The results of an AnyDice program.

use leptos::prelude::*;

use super::cards::OnlyCard;
use super::chart::{Chart, Curves};
use super::details::{AtTarget, RollsCompared, Statistics};
use super::export::Export;
use super::notes::Notes;
use super::outputs::{OutputLines, OutputTable};
use super::paged::Distribution;
use super::stores::words::{language, t};
use super::stores::{FirstStores, Outputs, Question, Stores};
use super::target::Target;
use super::text::prose;
use crate::i18n::isolated;
use crate::report::outputs::MOST_COLOURED;

pub fn results(stores: Stores) -> AnyView {
    let (first, outputs) = (stores.first, stores.outputs.get());
    let FirstStores { notices, question, answer, rolls, exports, .. } = first;
    let count = Memo::new(move |_| outputs.overview.read().rows.len());
    let notes = Memo::new(move |_| outputs.overview.read().notes.clone());
    let note = |note| view! { <div class="note" data-testid="note"><p>{prose(&language().program_note(note))}</p></div> };
    let curves = move || view! { <div class="controls"><Curves answer /></div> };
    view! {
        <Show when=move || { count.get() > 1 || outputs.is_partial.get() }><OutputTable outputs /></Show>
        <OutputLines answer outputs />
        // The switch stands under the first chart that it changes.
        <Show when=move || { count.get() > MOST_COLOURED }>{curves}</Show>
        <div class="overview of-program">
            <Target question answer />
            <OnlyCard answer />
            {move || notes.get().into_iter().map(note).collect_view()}
            {move || cut(question, outputs)}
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

/// The note on the chosen output if it was cut at the depth of its calls, or else on the first that was.
fn cut(question: &'static Question, outputs: &'static Outputs) -> Option<AnyView> {
    let overview = outputs.overview.read();
    let mut rows = overview.rows.get(outputs.chosen()).into_iter().chain(&overview.rows);
    let (label, (share, depth)) = rows.find_map(|row| Some((&row.label, row.cut.clone()?)))?;
    let arguments = [
        ("name", isolated(label).into()),
        ("share", share.into()),
        ("depth", depth.to_string().into()),
    ];
    // The rewrite is of the text that was run, and must not replace a later one.
    let deeper = overview
        .deeper
        .clone()
        .filter(|_| question.own_ending(|it| !it.ends_early()) == Some(true));
    let offer = deeper.map(|text| view! { <button class="chip fix" data-testid="fix" data-once on:click=move |_| question.edit(&text)>{t("label-go-deeper")}</button> });
    Some(view! { <div class="note" data-testid="note"><p>{prose(&language().marked("anydice-cut", &arguments))}</p>{offer}</div> }.into_any())
}

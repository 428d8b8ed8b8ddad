//! Notes on the text and on its odds.

use leptos::prelude::*;

use super::problem::expression_fix;
use super::stores::rest;
use super::stores::words::{language, t};
use super::stores::{Answer, Question};
use super::text::prose;
use crate::browser::{device, history};
use crate::dice_core::problem::Fix;
use crate::i18n::Marked;

/// Notes sit above the chart, which gives way to them, so that nothing else moves.
#[component]
pub fn Notes(question: &'static Question, answer: &'static Answer) -> impl IntoView {
    let of_text = Memo::new(move |_| {
        // A calculator means what it writes.
        let is_typed = question.game.read().is_none();
        question
            .parsed
            .read()
            .as_ref()
            .ok()
            .filter(|_| is_typed)
            .map(|line| line.notes.clone())
            .unwrap_or_default()
    });
    let of_odds = answer.reported(|report| Some(report.cautions.clone()));
    let note = move |said: Marked, fixes: Vec<Fix>| {
        view! {
            <div class="note" data-testid="note">
                <p>{prose(&said)}</p>
                // A note names the tool itself.
                {fixes.into_iter().map(|fix| expression_fix(question, Fix { tools: Vec::new(), ..fix })).collect_view()}
            </div>
        }
    };
    view! {
        {move || of_text.get().into_iter().map(|each| note(language().remark(each.remark), each.fixes)).collect_view()}
        {move || of_odds.get().into_iter().flatten().map(|each| note(language().caution(each), Vec::new())).collect_view()}
        {failure(question, answer)}
    }
}

/// Says when the odds could not be had, and offers to try again.
pub fn failure(question: &'static Question, answer: &'static Answer) -> AnyView {
    let said = move || match rest::get() {
        None => "say-rest-not-loaded",
        _ if question.is_program.get() => "say-program-not-run",
        _ => "say-worker-failed",
    };
    view! {
        <Show when=move || answer.has_failed.get()>
            <div class="note failure" role="alert" data-testid=move || question.problem().is_none().then_some("problem")>
                <p>{move || language().text(said())}</p>
                <button class="chip" on:click=move |_| { rest::want(); answer.ask_again() }>{t("label-retry")}</button>
                <button class="chip" hidden=!device::is_online() on:click=|_| history::reload()>{t("label-reload")}</button>
            </div>
        </Show>
    }
    .into_any()
}

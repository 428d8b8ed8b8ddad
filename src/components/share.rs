//! The panel for sharing. Without a share sheet, the chart is saved as a file.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::pictures;
use super::stores::sharing::{share_last_roll, share_link};
use super::stores::words::t;
use super::stores::{Answer, Notices, Question, Rolls};
use crate::browser::sharing::{self, Shared};
use crate::browser::{canvas, files};

const IMAGE_NAME: &str = "nard.png";

#[component]
pub fn Share(
    notices: &'static Notices,
    question: &'static Question,
    answer: &'static Answer,
    rolls: &'static Rolls,
) -> impl IntoView {
    let has_chart = answer.reported(move |report| report.bins.as_ref().map(drop));
    let chart = move |_| {
        let Some(picture) = pictures::of_odds(question, answer) else { return };
        spawn_local(async move {
            let Some(image) = canvas::png(&picture) else {
                return notices.say("say-save-failed");
            };
            let is_shared = match sharing::share(Shared::Image(IMAGE_NAME, &image)) {
                Some(opened) => opened.await,
                None => false,
            };
            if !is_shared && files::save_blob(IMAGE_NAME, &image).is_err() {
                notices.say("say-save-failed");
            }
        });
    };
    view! {
        <section class="panel" id="share" tabindex="-1">
            <h2>{t("label-share")}</h2>
            <div class="actions">
                <button on:click=move |_| share_link(notices, question)>{t("label-share-link")}</button>
                <button disabled=move || rolls.last.read().is_none() on:click=move |_| share_last_roll(notices, rolls)>{t("label-share-roll")}</button>
                <button disabled=move || has_chart.read().is_none() || !question.shows_totals() || !question.is_sound.get() on:click=chart>{t("label-share-chart")}</button>
            </div>
        </section>
    }
}

//! Sharing the link, the last roll or the chart. Without a share sheet they are copied or saved.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::chart::{marks, series_name};
use super::state::Page;
use crate::browser::sharing::{self, Shared};
use crate::browser::{canvas, files};
use crate::chart::SYMBOLS;

const IMAGE_NAME: &str = "nard.png";

#[component]
pub fn Share(page: Page) -> impl IntoView {
    let share_text = move |text: String, shared: fn(&str) -> Shared<'_>| {
        spawn_local(async move {
            if !sharing::share(shared(&text)).await {
                page.copy(text);
            }
        });
    };
    let link = move |_| share_text(sharing::address(&page.link()), |link| Shared::Link(link));
    let result = move |_| {
        page.last_roll.get().into_iter().for_each(|rolled| {
            share_text(rolled.message(page.language()), |text| Shared::Text(text))
        })
    };
    let (bins, marks) = (page.reported(|report| report.bins.clone()), marks(page));
    let chart = move |_| {
        let (Some(bins), marks) = (bins.get(), marks.get()) else { return };
        let mode = page.language().mode(page.inputs(|inputs| inputs.mode));
        let keys = bins
            .series
            .iter()
            .zip(SYMBOLS)
            .map(|(series, symbol)| format!("{symbol} {}", series_name(page, series)));
        let subtitle =
            if bins.series.len() > 1 { keys.collect::<Vec<_>>().join("   ") } else { mode };
        let titles =
            [page.text.get(), format!("{} · {subtitle}", page.language().curve(bins.curve))];
        spawn_local(async move {
            let Some(image) = canvas::image(&bins, marks, &titles).await else {
                return page.say("say-save-failed");
            };
            if !sharing::share(Shared::Image(IMAGE_NAME, &image)).await
                && files::save_blob(IMAGE_NAME, &image).is_err()
            {
                page.say("say-save-failed");
            }
        });
    };
    view! {
        <section class="panel" id="share" tabindex="-1">
            <h2>{page.t("label-share")}</h2>
            <div class="actions">
                <button on:click=link>{page.t("label-share-link")}</button>
                <button disabled=move || page.last_roll.read().is_none() on:click=result>{page.t("label-share-roll")}</button>
                <button disabled=move || bins.read().is_none() || page.subject().is_none() on:click=chart>{page.t("label-share-chart")}</button>
            </div>
        </section>
    }
}

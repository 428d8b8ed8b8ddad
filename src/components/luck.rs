//! "Was I unlucky?", folded until it is asked.

use leptos::prelude::*;

use super::stores::Rolls;
use super::stores::words::{language, t};
use crate::browser::document;
use crate::session::log::luck::{Luck, report};

pub fn luck(rolls: &'static Rolls) -> AnyView {
    let is_open = RwSignal::new(false);
    let kind = |luck: Luck| {
        let language = language();
        view! {
            <li>
                <b><bdi dir="ltr">"d"{luck.tally.sides}</bdi>" · "{language.text(luck.verdict())}</b>
                <p>{luck.summary(language)}" "{luck.naturals(language)}</p>
            </li>
        }
    };
    let body = move || {
        let kinds = is_open.get().then(|| report(&rolls.log.read()))?;
        let note = if kinds.is_empty() { "say-no-luck-yet" } else { "say-luck-caution" };
        Some(
            view! { <ul>{kinds.into_iter().map(kind).collect_view()}</ul><p class="empty">{t(note)}</p> },
        )
    };
    let toggle = move |event| is_open.set(document::is_opened(&event));
    view! { <details class="luck" data-testid="luck" on:toggle=toggle><summary>{t("label-luck")}</summary>{body}</details> }.into_any()
}

//! The name, the language switch, and a menu that jumps down the page.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::keypad::Editor;
use super::state::Page;
use super::text::aria;
use crate::browser::{document, offline};

const PLACES: [(&str, &str); 6] = [
    ("saved", "label-saved"),
    ("share", "label-share"),
    ("history", "label-history"),
    ("fairness", "label-fair"),
    ("settings", "label-settings"),
    ("help", "label-help"),
];

#[component]
pub fn Header(page: Page, editor: Editor) -> impl IntoView {
    let is_open = RwSignal::new(false);
    // Buttons rather than links, since the fragment belongs to the roll.
    let place = move |(id, label): (&'static str, &'static str)| {
        let go = move |_| {
            is_open.set(false);
            editor.is_keypad_open.set(false);
            request_animation_frame(|| document::go_to(id));
        };
        view! { <button on:click=go>{page.t(label)}</button> }
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Escape" {
            is_open.set(false);
            document::focus("menu");
        }
    };
    let update = move |_| {
        page.write_address(false);
        spawn_local(async { _ = offline::accept_update().await });
    };
    view! {
        <header class="masthead" on:keydown=on_key>
            <h1><img src="icon.svg" alt="" width="26" height="26" />{page.t("label-name")}</h1>
            <button class="chip fix" hidden=move || !page.has_update.get() title=page.t("say-update") on:click=update>{page.t("label-update")}</button>
            <button class="quiet" lang=move || page.language().other().tag() on:click=move |_| page.switch_language()>
                {page.t("label-other-language")}
            </button>
            <button class="quiet icon" id="menu" aria-label=page.t("label-menu") aria-expanded=move || aria(is_open.get()) on:click=move |_| is_open.update(|open| *open = !*open)>"⋯"</button>
            <nav class="menu" hidden=move || !is_open.get() aria-label=page.t("label-menu")>{PLACES.map(place)}</nav>
        </header>
    }
}

//! The name, the list of games, the language switch, and a menu that jumps down the page.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::calculators;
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

#[derive(Clone, Copy, PartialEq)]
enum List {
    Games,
    Places,
}

#[component]
pub fn Header(page: Page, editor: Editor) -> impl IntoView {
    let open = RwSignal::new(None);
    let is_open = move |list: List| open.get() == Some(list);
    let toggle = move |list: List| open.set((!is_open(list)).then_some(list));
    let close = move || {
        open.set(None);
        editor.is_keypad_open.set(false);
    };
    // Buttons rather than links, since the fragment belongs to the roll.
    let place = move |(id, label): (&'static str, &'static str)| {
        let go = move |_| {
            close();
            request_animation_frame(|| document::go_to(id));
        };
        view! { <button on:click=go>{page.t(label)}</button> }
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Escape" {
            document::focus(if is_open(List::Games) { "games" } else { "menu" });
            open.set(None);
        }
    };
    let share = move |_| {
        close();
        document::focus("menu");
        page.share_last_roll();
    };
    let update = move |_| {
        page.write_address(false);
        spawn_local(async { _ = offline::accept_update().await });
    };
    view! {
        <header class="masthead" on:keydown=on_key>
            <h1><img src="icon.svg" alt="" width="26" height="26" />{page.t("label-name")}</h1>
            <button class="chip fix" hidden=move || !page.has_update.get() title=page.t("say-update") on:click=update>{page.t("label-update")}</button>
            <button class="quiet games" id="games" aria-expanded=move || aria(is_open(List::Games)) on:click=move |_| toggle(List::Games)>{page.t("label-games")}</button>
            <button class="quiet" lang=move || page.language().other().tag() on:click=move |_| page.switch_language()>
                {page.t("label-other-language")}
            </button>
            <button class="quiet icon" id="menu" aria-label=page.t("label-menu") aria-expanded=move || aria(is_open(List::Places)) on:click=move |_| toggle(List::Places)>"⋯"</button>
            <nav class="menu" hidden=move || !is_open(List::Places) aria-label=page.t("label-menu")>
                <button class="action" hidden=move || page.last_roll.read().is_none() on:click=share>{page.t("label-share-last-roll")}</button>
                {PLACES.map(place)}
            </nav>
            {move || is_open(List::Games).then(|| calculators::picker(page, close))}
        </header>
    }
}

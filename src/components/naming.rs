//! Giving a roll the name that it is saved under.

use leptos::html;
use leptos::prelude::*;

use super::stores::words::{language, t};
use super::stores::{Library, Question, Saved};
use crate::browser::document;

/// Takes the place of the chips while a roll is being named.
#[component]
pub fn Naming(
    library: &'static Library,
    question: &'static Question,
    saved: &'static Saved,
    is_naming: RwSignal<bool>,
) -> impl IntoView {
    let (input, name) = (NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    input.on_load(|input| drop(input.focus()));
    let close = move || {
        is_naming.set(false);
        request_animation_frame(|| document::focus("save"));
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if saved.save_as(&name.get()) {
            close();
            request_animation_frame(|| document::reveal(".chip.saved[aria-current=true]"));
        }
    };
    view! {
        <form class="naming" on:submit=submit on:keydown=move |event| if event.key() == "Escape" { close() }>
            <input node_ref=input type="text" dir="auto" autocomplete="off" enterkeyhint="done" placeholder=t("label-roll-name") aria-label=t("label-roll-name") on:input=move |event| name.set(event_target_value(&event)) />
            <button type="submit" disabled=move || !question.can_roll()>
                {move || language().text(if library.has(&name.read()) { "label-replace" } else { "label-save" })}
            </button>
            <button type="button" class="quiet icon" aria-label=t("label-cancel") on:click=move |_| close()>"×"</button>
        </form>
    }
}

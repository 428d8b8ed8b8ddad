//! The row under the inputs, where a roll is named, and rolled again with one tap.

use leptos::prelude::*;

use super::editor::Editor;
use super::stores::Question;
use super::stores::rest::{Part, later, needed};
use super::stores::words::t;

pub fn save_button(question: &'static Question, editor: Editor) -> AnyView {
    let name_it = move |_| {
        editor.is_keypad_open.set(false);
        editor.is_naming.set(true);
    };
    view! {
        <button class="chip saving" id="save" aria-label=t("label-save-roll") disabled=move || !question.can_roll() on:click=name_it>
            <span aria-hidden="true">"☆ "</span><span>{t("label-save")}</span>
        </button>
    }
    .into_any()
}

/// Anything that comes `first`, the saved rolls, and then `children`.
#[component]
pub fn Chips(
    editor: Editor,
    #[prop(optional)] first: Option<AnyView>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_naming = editor.is_naming;
    view! {
        <Show when=move || is_naming.get()>{needed(Part::Naming)}</Show>
        <div class="chips" role="group" aria-label=t("label-examples") hidden=is_naming>
            {first}
            {later(Part::SavedChips)}
            {children.map(|children| children())}
        </div>
    }
}

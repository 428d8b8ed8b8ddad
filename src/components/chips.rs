//! The row under the inputs, where a roll is named, and rolled again with one tap.

use leptos::prelude::*;

use super::keypad::Editor;
use super::stores::Question;
use super::stores::rest::{Part, later, needed};
use super::stores::words::t;

/// Save, the saved rolls, and then `children`.
#[component]
pub fn Chips(
    question: &'static Question,
    editor: Editor,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_naming = editor.is_naming;
    let name_it = move |_| {
        editor.is_keypad_open.set(false);
        is_naming.set(true);
    };
    view! {
        <Show when=move || is_naming.get()>{needed(Part::Naming)}</Show>
        <div class="chips" role="group" aria-label=t("label-examples") hidden=is_naming>
            <button class="chip saving" id="save" aria-label=t("label-save-roll") disabled=move || !question.can_roll() on:click=name_it>
                <span aria-hidden="true">"☆ "</span>{t("label-save")}
            </button>
            {later(Part::SavedChips)}
            {children.map(|children| children())}
        </div>
    }
}

//! The dice keypad.

use leptos::prelude::*;

use super::editor::Editor;
use super::stores::words::t;
use crate::browser::document;
use crate::session::keypad::{DICE, Key};

#[component]
pub fn Keypad(editor: Editor) -> impl IntoView {
    document::flag("data-keypad", true);
    on_cleanup(move || {
        document::flag("data-keypad", false);
        editor.end_term();
    });
    // With large text the keypad would otherwise open over the field.
    request_animation_frame(|| document::rest_on_dock("expression"));
    let key = move |face: String,
                    class: &'static str,
                    described: Option<&'static str>,
                    key: Key| {
        let label = described.map(|id| {
            let face = face.clone();
            move || {
                if key == Key::Delete { t(id)() } else { format!("{face}: {}", t(id)()) }
            }
        });
        view! { <button class=class aria-label=label.clone() title=label on:click=move |_| editor.press(key)>{face}</button> }.into_any()
    };
    let digits = move |digits: &str| {
        digits
            .chars()
            .map(|digit| key(digit.to_string(), "digit", None, Key::Digit(digit)))
            .collect_view()
    };
    let modifier =
        move |text: &'static str, id| key(text.to_owned(), "word", Some(id), Key::Modifier(text));
    let selection = move |text: &'static str, id: &'static str| {
        view! { <button class="worded" on:click=move |_| editor.press(Key::Modifier(text))>{t(id)}</button> }
    };
    view! {
        // Pressing a key must not take the focus, and with it the caret, from the field.
        <div class="keypad" dir="ltr" role="group" aria-label=t("label-keypad") on:mousedown=|event| event.prevent_default()>
            {DICE.map(|sides| key(format!("d{sides}"), "dice", None, Key::Die(sides)))}
            {digits("12345")}
            {key("+".into(), "digit word", None, Key::Sign('+'))}
            {key("⌫".into(), "digit word", Some("label-key-delete"), Key::Delete)}
            {digits("67890")}
            {key("−".into(), "digit word", None, Key::Sign('-'))}
            <button class="digit word" aria-label=t("label-undo") on:click=move |_| editor.undo()>"↶"</button>
            {selection("kh", "label-key-keep-highest")}
            {selection("kl", "label-key-keep-lowest")}
            {selection("dl", "label-key-drop-lowest")}
            {selection("dh", "label-key-drop-highest")}
            {modifier("!", "label-key-explode")}
            <button class="word" aria-label=move || format!("abc: {}", t("label-key-letters")()) on:click=move |_| editor.use_keypad(false)>"abc"</button>
            <button class="word unfold" aria-label=t("label-key-hide") on:click=move |_| editor.is_keypad_open.set(false) />
        </div>
    }
}

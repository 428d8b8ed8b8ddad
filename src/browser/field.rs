//! Text fields.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, InputEvent};

use crate::dice_core::syntax::latinize;

/// The field's text after `event`, with its digits made Latin in place and the caret kept.
pub fn typed(event: &Event) -> String {
    let field: HtmlInputElement = leptos::prelude::event_target(event);
    let (text, is_composing) =
        (field.value(), event.dyn_ref::<InputEvent>().is_some_and(InputEvent::is_composing));
    let latin = latinize(&text);
    if is_composing || latin == text {
        return text;
    }
    let selection =
        field.selection_start().ok().flatten().zip(field.selection_end().ok().flatten());
    field.set_value(&latin);
    if let Some((start, end)) = selection {
        let _ = field.set_selection_range(start, end);
    }
    latin
}

/// Setting a field's value ends composition and moves the caret, so equal text is left alone.
pub fn show(field: &HtmlInputElement, text: &str) {
    if field.value() != text {
        field.set_value(text);
    }
}

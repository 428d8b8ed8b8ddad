//! Text fields.

use leptos::prelude::request_animation_frame;
use wasm_bindgen::JsCast;
use web_sys::{Event, File, HtmlDocument, HtmlInputElement, HtmlTextAreaElement, InputEvent};

use crate::dice_core::syntax::{ORDER_MARK, in_lines, in_order, latinize, on_one_line, unmarked};
use crate::session::keypad::Draft;

/// A text area has every property of an input that is used here, so one set of calls serves both.
pub fn as_input(area: HtmlTextAreaElement) -> HtmlInputElement {
    area.unchecked_into()
}

/// The field's text after `event`. In the field itself, digits are made Latin, direction controls are taken
/// out, and Arabic words are given their marks, with the caret kept.
pub fn typed(event: &Event) -> String {
    let field: HtmlInputElement = leptos::prelude::event_target(event);
    let input = event.dyn_ref::<InputEvent>();
    let text = unmarked(&field.value());
    if input.is_some_and(InputEvent::is_composing) {
        return text;
    }
    let tidied = if field.type_() == "textarea" { in_lines } else { on_one_line };
    let plain = tidied(&latinize(&text));
    if in_order(&plain) != field.value() {
        let caret = tidied(&draft(&field).before).encode_utf16().count();
        // A mark that Delete took comes back, and must not be taken again and again.
        let is_after_mark = input.is_some_and(|input| input.input_type().ends_with("Forward"));
        put(&field, &plain, caret, is_after_mark);
    }
    plain
}

/// `caret` counts the UTF-16 units of `text`, which has no marks.
fn put(field: &HtmlInputElement, text: &str, caret: usize, is_after_mark: bool) {
    let shown = in_order(text);
    let mut ends = (1..).zip(shown.encode_utf16()).filter(|&(_, unit)| unit != ORDER_MARK as u16);
    let place = match is_after_mark {
        true => ends.nth(caret).map_or(u32::MAX, |(end, _)| end - 1),
        false => ends.take(caret).last().map_or(0, |(end, _)| end),
    };
    field.set_value(&shown);
    let _ = field.set_selection_range(place, place);
}

/// Setting a field's value ends composition and moves the caret, so equal text is left alone.
pub fn show(field: &HtmlInputElement, text: &str) {
    if unmarked(&field.value()) != unmarked(text) {
        field.set_value(&in_order(text));
    }
}

/// A program is read from its start, but a field that takes the focus would show its end.
pub fn focus_at_start(id: &str) {
    let area = leptos::prelude::document().get_element_by_id(id);
    let Some(area) = area.and_then(|it| it.dyn_into::<HtmlTextAreaElement>().ok()) else { return };
    if area.value().contains('\n') {
        _ = area.set_selection_range(0, 0);
    }
    _ = area.focus();
}

/// Lets a number be typed over.
pub fn select_all(event: &Event) {
    leptos::prelude::event_target::<HtmlInputElement>(event).select();
}

pub fn draft(field: &HtmlInputElement) -> Draft {
    let place = |offset: Result<Option<u32>, _>| {
        offset.ok().flatten().map_or(usize::MAX, |offset| offset as usize)
    };
    let mut draft =
        Draft::new(&field.value(), place(field.selection_start()), place(field.selection_end()));
    for part in [&mut draft.before, &mut draft.selected, &mut draft.after] {
        *part = unmarked(part);
    }
    draft
}

pub fn show_draft(field: &HtmlInputElement, draft: &Draft) {
    put(field, &draft.text(), draft.caret(), false);
    if draft.after.is_empty() {
        // Measuring it now would lay the page out once more than is needed.
        let field = field.clone();
        request_animation_frame(move || field.set_scroll_top(field.scroll_height()));
    }
}

/// Types at the caret, in a way that the browser's own Undo knows of.
pub fn insert(field: &HtmlInputElement, text: &str) {
    let document: HtmlDocument = leptos::prelude::document().unchecked_into();
    _ = field
        .focus()
        .and_then(|()| document.exec_command_with_show_ui_and_value("insertText", false, text));
}

/// A phone only shows or hides its keyboard as the focus arrives, and only during a tap.
pub fn refocus(field: &HtmlInputElement, hides_keyboard: bool) {
    field.set_input_mode(if hides_keyboard { "none" } else { "text" });
    let _ = field.blur().and_then(|()| field.focus());
}

/// The file that was picked. The picker is emptied, so that the same file can be picked again.
pub fn take_file(event: &Event) -> Option<File> {
    let picker: HtmlInputElement = leptos::prelude::event_target(event);
    let file = picker.files()?.get(0);
    picker.set_value("");
    file
}

/// Whether this is Enter without Shift, in a field whose keyboard calls that key "Go". With Ctrl or ⌘,
/// it is that where the key starts a line too.
pub fn is_go(event: &web_sys::KeyboardEvent) -> bool {
    let hint =
        leptos::prelude::event_target::<web_sys::Element>(event).get_attribute("enterkeyhint");
    event.key() == "Enter"
        && !event.is_composing()
        && !event.shift_key()
        && hint.is_some_and(|hint| {
            hint == "go" || hint == "enter" && (event.ctrl_key() || event.meta_key())
        })
}

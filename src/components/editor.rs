//! The expression's field, and the choice between the dice keypad and the system keyboard.

use leptos::html;
use leptos::prelude::*;

use super::stores::words::language;
use super::stores::{Notices, Question};
use crate::browser::{device, document, field};
use crate::dice_core::problem::Span;
use crate::session::inputs::Inputs;
use crate::session::keypad::{Draft, Key, Undo};
use crate::session::lines;

/// The expression's field, with whatever is typing into it.
#[derive(Clone, Copy)]
pub struct Editor {
    notices: &'static Notices,
    question: &'static Question,
    pub area: NodeRef<html::Textarea>,
    pub is_keypad_open: RwSignal<bool>,
    /// On a touch screen the keypad comes first, until the player asks for letters.
    pub prefers_keypad: RwSignal<bool>,
    /// Whether a text that has a form is shown whole.
    pub is_unfolded: RwSignal<bool>,
    /// Whether the roll is being given a name to be saved under.
    pub is_naming: RwSignal<bool>,
    /// Whether a sheet has something to offer for a text that is refused.
    pub has_offer: RwSignal<bool>,
    undo: RwSignal<Undo>,
    /// What the last key left, which the field alone cannot say.
    last_draft: StoredValue<Draft>,
}

impl Editor {
    pub fn new(notices: &'static Notices, question: &'static Question) -> Self {
        // Whoever began typing before the program came has the letter keyboard open, and keeps it.
        let prefers_keypad =
            RwSignal::new(device::is_touched() && !document::has_focus("expression"));
        let is_keypad_open = RwSignal::new(false);
        Effect::new(move |_| {
            (question.is_program.get() || question.is_prose()).then(|| is_keypad_open.set(false))
        });
        Self {
            notices,
            question,
            area: NodeRef::new(),
            is_keypad_open,
            prefers_keypad,
            is_unfolded: RwSignal::default(),
            is_naming: RwSignal::default(),
            has_offer: RwSignal::default(),
            undo: RwSignal::default(),
            last_draft: StoredValue::default(),
        }
    }

    pub fn input(self) -> Option<web_sys::HtmlInputElement> {
        self.area.get().map(field::as_input)
    }

    /// A program or a table needs letters, and has no use for the keypad's words.
    pub fn opens_keypad(self) -> bool {
        self.prefers_keypad.get() && !self.question.is_program.get() && !self.question.is_prose()
    }

    /// The field has been tapped.
    pub fn enter(self) {
        if self.opens_keypad() {
            self.is_keypad_open.set(true);
        }
    }

    /// Puts the caret on the marked place.
    pub fn go_to_problem(self) {
        let (Some(input), Some(place)) = (self.input(), self.question.marked()) else { return };
        let text = self.question.text.get();
        let caret = Span { start: 0, end: place.start }.of(&text).encode_utf16().count();
        _ = input.focus();
        self.show(&Draft::new(&text, caret, caret));
        document::reveal(".lines mark");
    }

    pub fn use_keypad(self, uses_keypad: bool) {
        self.prefers_keypad.set(uses_keypad);
        self.is_keypad_open.set(uses_keypad);
        self.input().inspect(|input| field::refocus(input, uses_keypad));
    }

    /// The mode and the target were set for the roll that is cleared, and go with it.
    pub fn clear(self) {
        // The button beside the field goes with the next key, and a program is too much to lose so.
        if self.question.text.read().trim().contains('\n') {
            let (draft, inputs) =
                (Draft::new(&self.question.text.read(), 0, 0), self.question.inputs(Clone::clone));
            let restore = move || self.restore(&draft, inputs.clone());
            self.notices.offer(language().marked("say-field-cleared", &[]), "label-undo", restore);
        }
        self.rewrite(|_| Draft::default());
        self.question.replace(Inputs::default());
        self.input().map(|input| input.focus());
        self.enter();
    }

    /// After a roll, a number at the end is a bonus, and not the count of the next die.
    pub fn end_term(self) {
        self.last_draft.set_value(Draft::default());
    }

    /// As an input's control does. It can be undone.
    pub fn replace_text(self, text: &str) {
        self.is_keypad_open.set(false);
        self.rewrite(|_| Draft::new(text, 0, 0));
    }

    pub fn press(self, key: Key) {
        self.rewrite(|draft| draft.pressed(key));
    }

    fn rewrite(self, change: impl FnOnce(&Draft) -> Draft) {
        let Some(draft) = self.input().map(|input| field::draft(&input)) else { return };
        let draft = draft.continuing(self.last_draft.get_value());
        let changed = change(&draft);
        if changed.text() != draft.text() {
            self.undo.write().remember(draft, self.question.inputs(Clone::clone));
        }
        self.show(&changed);
        self.question.edit(&changed.text());
    }

    pub fn undo(self) {
        let Some((draft, inputs)) = self.undo.write().take() else { return };
        self.restore(&draft, inputs);
    }

    fn restore(self, draft: &Draft, inputs: Inputs) {
        self.show(draft);
        self.question.replace(inputs);
    }

    /// Tab indents a line, and Ctrl+Z takes back what a button did, which the browser knows nothing of.
    pub fn on_key(self, event: &web_sys::KeyboardEvent) {
        let is_at_indent =
            || self.input().is_some_and(|input| lines::indents(&field::draft(&input)));
        let is_from_button = || {
            let is_as_left = self.last_draft.read_value().text() == *self.question.text.read();
            !self.undo.read().is_empty() && (is_as_left || self.offers_undo())
        };
        match event.key().as_str() {
            "Tab" if !event.shift_key() && is_at_indent() => self.insert("  "),
            "z" if (event.ctrl_key() || event.meta_key()) && is_from_button() => self.undo(),
            _ => return,
        }
        event.prevent_default();
    }

    pub fn insert(self, text: &str) {
        self.input().inspect(|input| field::insert(input, text));
    }

    /// The keypad has an Undo key. Without it, a field that has been cleared offers one.
    pub fn offers_undo(self) -> bool {
        self.question.text.read().is_empty()
            && !self.is_keypad_open.get()
            && !self.undo.read().is_empty()
    }

    fn show(self, draft: &Draft) {
        self.input().inspect(|input| field::show_draft(input, draft));
        self.last_draft.set_value(draft.clone());
    }
}

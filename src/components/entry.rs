//! The field, what was understood of it, and the examples or fixes under it.

use leptos::html;
use leptos::prelude::*;

use super::chips::{Chips, save_button};
use super::editor::Editor;
use super::header::button_id;
use super::problem::expression_fix;
use super::stores::rest::{Part, later};
use super::stores::words::{language, t};
use super::stores::{Address, Question, Rolls};
use super::text::{aria, code, has_arabic};
use super::understood::{Said, Understood};
use crate::browser::{device, document, field, sizes};
use crate::dice_core::problem::{Problem, Span};
use crate::dice_core::syntax::in_order;
use crate::session::help::{EXAMPLES, Example};
use crate::session::inputs::Inputs;
use crate::session::lines;
use crate::session::link::Drawer;

/// A longer text is set smaller, so that more of it stays on one line.
const LONGEST_LARGE_TEXT: usize = 21;
/// With more lines than this, it is a program, and is given more room.
const MOST_PLAIN_LINES: usize = 3;

#[component]
pub fn Entry(
    question: &'static Question,
    address: &'static Address,
    rolls: &'static Rolls,
    editor: Editor,
) -> impl IntoView {
    let said = question.after_key(move || Said::of(question, rolls));
    let has_choices = move || said.read().problem().is_some_and(Problem::offers_readings);
    let fixes =
        Memo::new(move |_| said.read().problem().map(|it| it.fixes.clone()).unwrap_or_default());
    let has_fixes = move || !fixes.read().is_empty() || editor.has_offer.get();
    let is_lost = move || said.read().problem().is_some_and(Problem::is_dead_end);
    let undo = move |_| {
        editor.undo();
        document::focus("expression");
    };
    // A lesson has its own, and needs this row's room.
    let save =
        (move || (!question.is_worded.get()).then(|| save_button(question, editor))).into_any();
    let element = NodeRef::<html::Section>::new();
    sizes::publish_height(element, "--entry");
    view! {
        <section node_ref=element class="entry" class:in-words=question.is_worded>
            <Field question editor />
            <div class="understood" id="understood">
                <Understood said editor />
                <button class="quiet" hidden=move || !is_lost() on:click=move |_| { address.open_drawer(Drawer::Help); document::focus(button_id(Drawer::Help)) }>{t("label-help")}</button>
                <button class="quiet" hidden=move || !editor.offers_undo() on:click=undo>{t("label-undo")}</button>
            </div>
            {later(Part::Asked)}
            // Fixes come and go between two keys, so the examples are covered rather than made anew.
            <div class="stack">
                <div class:covered=has_fixes>
                    <Chips editor first=save>{EXAMPLES.iter().map(|example| example_button(question, address, example)).collect_view()}</Chips>
                </div>
                <div class="chips" class:choices=has_choices role="group" aria-label=t("label-fixes") hidden=move || !has_fixes()>
                    {later(Part::Offers)}
                    {move || fixes.get().into_iter().map(|fix| expression_fix(question, fix)).collect_view()}
                </div>
            </div>
        </section>
    }
}

#[component]
fn Field(question: &'static Question, editor: Editor) -> impl IntoView {
    Effect::new(move |_| editor.input().map(|input| field::show(&input, &question.text.read())));
    // A keyboard that inserts many lines at once fires two events for each, all with the whole text.
    let last_value = StoredValue::new(String::new());
    let edit = move |event: &web_sys::Event| {
        let value = event_target_value(event);
        let is_repeat = event.type_() == "input" && *last_value.read_value() == value;
        if !is_repeat || !question.is_within_key.get_untracked() {
            last_value.set_value(value);
            question.type_in(&field::typed(event));
        }
    };
    let toggle_keypad = move |_| {
        if editor.is_keypad_open.get() {
            editor.is_keypad_open.set(false)
        } else {
            editor.use_keypad(true)
        }
    };
    let pieces = Memo::new(move |_| {
        let text = question.text.read();
        let Span { start, end } = question.marked().unwrap_or_default();
        [(0, start), (start, end), (end, text.len())]
            .map(|(start, end)| in_order(Span { start, end }.of(&text)))
    });
    let is_touched = device::is_touched();
    let is_long = move || question.text.read().chars().nth(LONGEST_LARGE_TEXT).is_some();
    let needs_room = move || {
        question.text.read().lines().nth(MOST_PLAIN_LINES).is_some()
            || (question.is_program.get() && is_long())
    };
    // Text that cannot be rolled yet may be the first line of a program.
    let rolls_on_enter = Memo::new(move |_| {
        let text = question.text.read();
        text.trim().is_empty()
            || question.parsed.read().is_ok()
                && !question.is_random_table.get()
                && !lines::starts_with_variable(&text)
    });
    let has_marked_word = move || question.is_worded.get() && question.marked().is_some();
    let direction =
        move || (question.is_worded.get() && has_arabic(&question.text.read())).then_some("rtl");
    let piece = move |index: usize| move || pieces.read()[index].clone();
    view! {
        <div class="field" class:anydice=question.is_program class:tall=move || question.is_program.get() || has_marked_word() || needs_room() dir="ltr">
            // The copy of the text is unseen. It gives the field its height, and a problem its mark.
            <div class="lines" dir=direction class:long=is_long class:arabic=move || has_arabic(&question.text.read()) class:program=needs_room>
                <div aria-hidden="true"><span data-text=piece(0) /><mark data-text=piece(1) /><span data-text=piece(2) /></div>
                <Show when=move || needs_room() && !question.is_prose()>{later(Part::LineNumbers)}</Show>
                <textarea
                    node_ref=editor.area
                    id="expression"
                    data-testid="expression"
                    rows="1"
                    placeholder="2d6+3"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    enterkeyhint=move || if rolls_on_enter.get() { "go" } else { "enter" }
                    inputmode=move || if editor.opens_keypad() { "none" } else { "text" }
                    aria-label=t("label-expression")
                    aria-describedby="understood"
                    aria-invalid=move || aria(question.marked().is_some())
                    on:click=move |_| editor.enter()
                    on:focus=move |_| editor.is_unfolded.set(true)
                    on:keydown=move |event| editor.on_key(&event)
                    on:input=move |event| edit(&event)
                    on:compositionend=move |event| edit(&event)
                    {..leptos::attr::custom::custom_attribute("autocorrect", "off")}
                />
            </div>
            <div class="beside-text">
                // Tab and a space, as typed to indent a program, must not land on it.
                <button class="quiet icon" id="clear" tabindex=move || (!rolls_on_enter.get() || question.text.read().contains('\n')).then_some("-1") aria-label=t("label-clear-field") on:click=move |_| editor.clear()>"×"</button>
                <button class="quiet icon keys" aria-label=t("label-keypad") aria-expanded=move || aria(editor.is_keypad_open.get()) on:click=toggle_keypad />
                // A phone's keyboard has no Shift+Enter. The press must leave the caret in the field.
                <button class="quiet icon newline" aria-label=t("label-new-line") hidden=move || !is_touched || editor.opens_keypad() on:mousedown=|event| event.prevent_default() on:click=move |_| editor.insert("\n")>"↵"</button>
            </div>
        </div>
    }
}

pub fn example_button(
    question: &'static Question,
    address: &'static Address,
    example: &'static Example,
) -> AnyView {
    let open = move |_| {
        address.open(Inputs::of_example(example, language()));
        document::scroll_to_top();
    };
    view! { <button class="chip" aria-current=move || aria(example.is(&question.text.read())) on:click=open>{move || code(example.text(language()))}</button> }.into_any()
}

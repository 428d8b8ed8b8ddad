//! The field, what was understood of it, and the examples or fixes under it.

use leptos::html;
use leptos::prelude::*;

use super::chips::Chips;
use super::header::button_id;
use super::keypad::Editor;
use super::problem::{expression_fix, trouble};
use super::stores::rest::{Part, later};
use super::stores::words::{language, t};
use super::stores::{Address, Question, Rolls};
use super::text::{aria, code, prose};
use crate::browser::{document, field, sizes};
use crate::dice_core::problem::Span;
use crate::dice_core::syntax::{BadNumber, in_order};
use crate::i18n::reading;
use crate::session::ending::Ending;
use crate::session::help::{EXAMPLES, Example};
use crate::session::inputs::Inputs;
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
    let problem = Memo::new(move |_| question.problem().or(rolls.failure()));
    let fixes = Memo::new(move |_| problem.get().map(|problem| problem.fixes).unwrap_or_default());
    let has_stopped =
        Memo::new(move |_| question.ending.read().as_ref().is_some_and(Ending::has_complaint));
    let is_understood = Memo::new(move |_| {
        problem.read().is_none()
            && !has_stopped.get()
            && question.bad_target() != Some(BadNumber::NotANumber)
    });
    let bad_target = move || {
        let said = prose(&language().marked("say-bad-target", &[]));
        view! { <p class="trouble" data-testid="problem">{said}</p> }.into_any()
    };
    let message = move || {
        let of_program = || has_stopped.get().then(|| later(Part::ProgramTrouble));
        let of_text = problem.get().map(|problem| trouble(&problem, &question.text.read()));
        of_text.or_else(of_program).unwrap_or_else(bad_target)
    };
    let is_lost = move || {
        problem
            .read()
            .as_ref()
            .is_some_and(|problem| problem.fixes.is_empty() && !problem.ends_early)
    };
    let undo = move |_| {
        editor.undo();
        document::focus("expression");
    };
    let element = NodeRef::<html::Section>::new();
    sizes::publish_height(element, "--entry");
    view! {
        <section node_ref=element class="entry">
            <Field question editor />
            <div class="understood" id="understood">
                <Reading question is_understood />
                {move || (!is_understood.get()).then(message)}
                <button class="quiet" hidden=move || !is_lost() on:click=move |_| { address.open_drawer(Drawer::Help); document::focus(button_id(Drawer::Help)) }>{t("label-help")}</button>
                <button class="quiet" hidden=move || !editor.offers_undo() on:click=undo>{t("label-undo")}</button>
            </div>
            // Fixes come and go between two keys, so the examples are covered rather than made anew.
            <div class="stack">
                <div class:covered=move || !fixes.read().is_empty()>
                    <Chips question editor>{EXAMPLES.iter().map(|example| example_button(question, address, example)).collect_view()}</Chips>
                </div>
                <div class="chips" role="group" aria-label=t("label-fixes") hidden=move || fixes.read().is_empty()>
                    {move || fixes.get().into_iter().map(|fix| expression_fix(question, fix)).collect_view()}
                </div>
            </div>
        </section>
    }
}

#[component]
fn Field(question: &'static Question, editor: Editor) -> impl IntoView {
    Effect::new(move |_| editor.input().map(|input| field::show(&input, &question.text.read())));
    let edit = move |event: &web_sys::Event| question.edit(&field::typed(event));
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
    let is_long = move || question.text.read().chars().nth(LONGEST_LARGE_TEXT).is_some();
    let needs_room = move || {
        question.text.read().lines().nth(MOST_PLAIN_LINES).is_some()
            || (question.is_program.get() && is_long())
    };
    let piece = move |index: usize| move || pieces.read()[index].clone();
    view! {
        <div class="field" class:anydice=question.is_program dir="ltr">
            // The copy of the text is unseen. It gives the field its height, and a problem its mark.
            <div class="lines" class:long=is_long class:program=needs_room>
                <div aria-hidden="true"><span data-text=piece(0) /><mark data-text=piece(1) /><span data-text=piece(2) /></div>
                <textarea
                    node_ref=editor.area
                    id="expression"
                    data-testid="expression"
                    rows="1"
                    placeholder="2d6+3"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    enterkeyhint=move || if question.is_program.get() { "enter" } else { "go" }
                    inputmode=move || if editor.opens_keypad() { "none" } else { "text" }
                    aria-label=t("label-expression")
                    aria-describedby="understood"
                    aria-invalid=move || aria(question.marked().is_some())
                    on:click=move |_| editor.enter()
                    on:input=move |event| edit(&event)
                    on:compositionend=move |event| edit(&event)
                    {..leptos::attr::custom::custom_attribute("autocorrect", "off")}
                />
            </div>
            <button class="quiet icon" aria-label=t("label-clear-field") on:click=move |_| editor.clear()>"×"</button>
            <button class="quiet icon keys" aria-label=t("label-keypad") aria-expanded=move || aria(editor.is_keypad_open.get()) on:click=toggle_keypad />
        </div>
    }
}

/// Two lines at most, until it is opened.
#[component]
fn Reading(question: &'static Question, is_understood: Memo<bool>) -> impl IntoView {
    let (is_open, is_clipped, paragraph) =
        (RwSignal::new(false), RwSignal::new(false), NodeRef::<html::P>::new());
    let said = Memo::new(move |_| {
        if question.is_program.get() {
            return language().text("read-program");
        }
        question
            .parsed
            .read()
            .as_ref()
            .ok()
            .filter(|_| is_understood.get())
            .map(|line| reading(line, question.mode(), language()))
            .unwrap_or_default()
    });
    Effect::new(move |_| {
        said.track();
        is_open.set(false);
        request_animation_frame(move || {
            let paragraph = paragraph.try_get_untracked().flatten();
            is_clipped.try_set(paragraph.is_some_and(|paragraph| document::is_clipped(&paragraph)));
        });
    });
    view! {
        <p node_ref=paragraph class="reading" class:open=is_open hidden=move || !is_understood.get() data-testid=move || is_understood.get().then_some("reading")>{said}</p>
        <button class="quiet" hidden=move || !(is_understood.get() && is_clipped.get()) aria-expanded=move || aria(is_open.get()) on:click=move |_| is_open.update(|open| *open = !*open)>
            {move || language().text(if is_open.get() { "label-less" } else { "label-more" })}
        </button>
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

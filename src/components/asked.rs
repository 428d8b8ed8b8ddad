//! The form of a text that has `ask` lines. The text folds away until it is tapped, as a random table's does.

use leptos::prelude::*;

use super::editor::Editor;
use super::stepper::Stepper;
use super::stores::Question;
use super::stores::words::{language, t};
use crate::browser::document;
use crate::dice_core::syntax::{BadNumber, Input, whole_number};
use crate::report::figures::range;
use crate::session::asked::{Control, Form};

#[component]
pub fn Asked(question: &'static Question, editor: Editor) -> impl IntoView {
    let form = question.after_key(move || match &*question.parsed.read() {
        Ok(line) if line.table.inputs.is_empty() => Form::default(),
        _ if question.is_program.get() => Form::default(),
        _ => Form::of(&question.text.read()),
    });
    let controls = Memo::new(move |_| form.read().controls());
    let title = move || question.parsed.read().as_ref().ok()?.comment.clone();
    // Another form has been opened, unless this one is being typed.
    Effect::new(move |_| {
        question.is_random_table.track();
        controls.with(|_| editor.is_unfolded.set(document::has_focus("expression")))
    });
    let fold = move |_| {
        editor.is_unfolded.set(false);
        editor.is_keypad_open.set(false);
    };
    let control = move |control: Control| match control.is_switch {
        true => switch(form, editor, control),
        false => number(form, editor, control),
    };
    view! {
        <Show when=move || !controls.read().is_empty()>
            <div class="inputs" class:folded=move || !editor.is_unfolded.get() role="group" aria-label=t("label-inputs") data-testid="inputs">
                <header>
                    <h2 hidden=move || title().is_none()><bdi>{title}</bdi></h2>
                    <button class="quiet" hidden=move || !editor.is_unfolded.get() on:click=fold>{t("label-fold-text")}</button>
                </header>
                <div class="fields"><For each=move || controls.get() key=Clone::clone children=control /></div>
            </div>
        </Show>
        <Show when=move || question.is_random_table.get()>
            <div class="inputs of-table" class:folded=move || !editor.is_unfolded.get()>
                <header><button class="quiet" hidden=move || !editor.is_unfolded.get() on:click=fold>{t("label-fold-text")}</button></header>
            </div>
        </Show>
    }
}

fn set(form: Memo<Form>, editor: Editor, index: usize, value: i64) {
    let text = form.read().with_value(index, value);
    text.into_iter().for_each(|text| editor.replace_text(&text));
}

fn switch(form: Memo<Form>, editor: Editor, Control { index, label, .. }: Control) -> AnyView {
    let is_on = move || form.read().input(index).is_some_and(|input| input.value != 0);
    view! {
        <label class="switch">
            <input type="checkbox" prop:checked=is_on on:change=move |event| set(form, editor, index, event_target_checked(&event).into()) />
            <bdi>{label}</bdi>
        </label>
    }
    .into_any()
}

fn number(form: Memo<Form>, editor: Editor, Control { index, label, .. }: Control) -> AnyView {
    let value = Memo::new(move |_| Some(form.read().input(index)?.value));
    // What was typed into it, which stays for as long as the text has the value that it left there.
    let draft = RwSignal::new(None::<(String, Option<i64>)>);
    let typed = move || Some(draft.get().filter(|(_, left)| *left == value.get())?.0);
    let text = move || typed().or(value.get().map(|it| it.to_string())).unwrap_or_default();
    let edit = move |typed: String| {
        let number = whole_number(&typed).ok().flatten();
        draft.set(Some((typed, number.or(value.get()))));
        number.into_iter().for_each(|number| set(form, editor, index, number));
    };
    let step = move |by: i64| {
        let next = form.read().stepped(index, by);
        draft.set(None);
        next.into_iter().for_each(|next| set(form, editor, index, next));
    };
    let missed = move || {
        let form = form.read();
        let Input { value, allowed, .. } = form.input(index)?;
        let ranges = allowed.iter().copied().map(range);
        (!allowed.iter().any(|it| it.contains(*value)))
            .then(|| ranges.collect::<Vec<_>>().join(", "))
    };
    let is_bad = move || whole_number(&text()) == Err(BadNumber::NotANumber);
    let fault = move || {
        let said = match (missed(), whole_number(&text())) {
            (Some(allowed), _) => language()
                .format("say-input-range", &[("range", language().notation(&allowed).into())]),
            (None, Ok(Some(_))) => return None,
            (None, _) => {
                language().format("say-input-stays", &[("value", value.get()?.to_string().into())])
            }
        };
        Some(view! { <p class="trouble" class:hint=!is_bad() && missed().is_none()>{said}</p> })
    };
    let (id, said_id) = (format!("asked-{index}"), format!("said-{index}"));
    view! {
        <div class="number">
            <label class="caption" for=id.clone()><bdi>{label.clone()}</bdi></label>
            <Stepper
                id
                name=Signal::stored(label)
                text=Signal::derive(text)
                placeholder=Signal::stored(None)
                is_invalid=Signal::derive(move || is_bad() || missed().is_some())
                on_edit=Callback::new(edit)
                on_step=Some(Callback::new(step))
                described_by=said_id.clone()
            />
            <div class="said" id=said_id>{fault}</div>
        </div>
    }
    .into_any()
}

//! A sheet's values, each with a stepper.

use leptos::prelude::*;

use crate::browser::document;
use crate::components::stepper::Counter;
use crate::components::stores::Sheets;
use crate::components::stores::words::{language, t};
use crate::components::text::prose;
use crate::session::saved::{Edit, Fault, may_be_named};
use crate::session::sheets::character::Standing;

pub fn input_id(name: &str) -> String {
    format!("value-{name}")
}

pub fn page(sheets: &'static Sheets) -> AnyView {
    let names = move || {
        sheets.shown.read().values.0.iter().map(|(name, _)| name.clone()).collect::<Vec<_>>()
    };
    let typed = RwSignal::new(String::new());
    let add = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let name = typed.read().split_whitespace().collect::<Vec<_>>().join("_");
        if sheets.shown.read().values.position(&name).is_some() {
            sheets.library.complain(&Fault::NameTaken);
        } else if !may_be_named(&name) {
            sheets.library.complain(&Fault::BadValueName);
        } else if sheets.edit(Edit::SetValue(name.clone(), 0)) {
            typed.set(String::new());
            request_animation_frame(move || document::focus(&input_id(&name)));
        }
    };
    let standing = move || Standing::of(&sheets.shown.read().values);
    let about = move || match standing() {
        Some(Standing { level, due: Some((name, due)) }) => {
            let arguments =
                [("level", level.into()), ("name", (&name).into()), ("value", due.into())];
            language().marked("say-proficiency-due", &arguments)
        }
        Some(_) => language().marked("say-modifiers", &[]),
        None => language().marked("say-values", &[]),
    };
    let is_due = move || standing().is_some_and(|it| it.due.is_some());
    view! {
        <p class="empty about-values" class:due=is_due aria-live="polite">{move || prose(&about())}</p>
        <div class="fields sheet-values"><For each=names key=Clone::clone children=move |name| value(sheets, name) /></div>
        <form class="naming" on:submit=add>
            <input type="text" dir="auto" autocomplete="off" autocapitalize="characters" spellcheck="false" enterkeyhint="done" placeholder=t("label-new-value") aria-label=t("label-new-value") prop:value=typed on:input=move |event| typed.set(event_target_value(&event)) />
            <button type="submit">{t("label-add")}</button>
        </form>
    }
    .into_any()
}

fn value(sheets: &'static Sheets, name: String) -> AnyView {
    let name = Signal::stored(name);
    let value = move || sheets.shown.read().values.get(&name.read());
    let set = move |value: Option<i64>| {
        _ = value.map(|value| sheets.edit(Edit::SetValue(name.get(), value)))
    };
    let delete = move |_| {
        sheets.edit(Edit::DeleteValue(name.get()));
        request_animation_frame(|| document::focus("undelete"));
    };
    view! {
        <div>
            <Counter id=input_id(&name.read()) label=name value=Signal::derive(value) on_change=Callback::new(set) />
            <button class="quiet" aria-label=move || language().format("label-delete", &[("name", name.get().into())]) on:click=delete>"×"</button>
        </div>
    }
    .into_any()
}

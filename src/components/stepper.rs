//! A short text field, between two buttons if it holds a number.

use leptos::html;
use leptos::prelude::*;

use super::stores::words::language;
use super::text::aria;
use crate::browser::field;
use crate::dice_core::limits;
use crate::dice_core::syntax::{BadNumber, whole_number};

#[component]
pub fn Stepper(
    id: String,
    /// What its buttons call it.
    name: Signal<String>,
    text: Signal<String>,
    placeholder: Signal<Option<String>>,
    is_invalid: Signal<bool>,
    on_edit: Callback<String>,
    on_step: Option<Callback<i64>>,
    #[prop(optional)] is_unsigned: Signal<bool>,
    #[prop(optional)] described_by: Option<String>,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    Effect::new(move |_| input.get().map(|input| field::show(&input, &text.read())));
    let edit = move |event: &web_sys::Event| on_edit.run(field::typed(event));
    let on_key = move |event: web_sys::KeyboardEvent| match (event.key().as_str(), on_step) {
        ("ArrowUp", Some(step)) => step.run(1),
        ("ArrowDown", Some(step)) => step.run(-1),
        _ => {}
    };
    let button = move |face: &'static str, id: &'static str, by: i64| {
        let label = move || language().format(id, &[("name", name.get().into())]);
        on_step.map(|step| view! { <button class="icon" aria-label=label on:click=move |_| step.run(by)>{face}</button> })
    };
    view! {
        <div class="stepper" dir="ltr">
            {button("−", "label-lower", -1)}
            // Text, since a number field rejects Arabic-Indic digits and some number pads lack a minus.
            <input
                node_ref=input
                id=id
                type="text"
                inputmode=move || is_unsigned.get().then_some("numeric")
                placeholder=move || placeholder.get()
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="go"
                aria-describedby=described_by
                aria-invalid=move || aria(is_invalid.get())
                on:input=move |event| edit(&event)
                on:compositionend=move |event| edit(&event)
                on:focus=move |event| if on_step.is_some() { field::select_all(&event) }
                on:keydown={on_key}
                {..leptos::attr::custom::custom_attribute("autocorrect", "off")}
            />
            {button("+", "label-raise", 1)}
        </div>
    }
}

/// A whole number under its label. What is typed stays for as long as the value is the one that it left.
#[component]
pub fn Counter(
    id: String,
    label: Signal<String>,
    value: Signal<Option<i64>>,
    /// It is given nothing for an empty field.
    on_change: Callback<Option<i64>>,
    #[prop(default = [-limits::MAGNITUDE, limits::MAGNITUDE])] range: [i64; 2],
    /// Where a step starts from in an empty field.
    #[prop(optional)]
    usual: i64,
) -> impl IntoView {
    let ([min, max], draft) = (range, RwSignal::new(None::<(String, Option<i64>)>));
    let typed = move || Some(draft.get().filter(|(_, left)| *left == value.get())?.0);
    let text = move || typed().or(value.get().map(|it| it.to_string())).unwrap_or_default();
    let read = move |text: &str| match whole_number(text) {
        Ok(Some(number)) if !(min..=max).contains(&number) => Err(BadNumber::NotANumber),
        read => read,
    };
    let edit = move |typed: String| {
        read(&typed).into_iter().for_each(|number| on_change.run(number));
        draft.set(Some((typed, value.get())));
    };
    let step = move |by: i64| {
        draft.set(None);
        on_change.run(Some(value.get().map_or(usual, |it| it + by).clamp(min, max)));
    };
    let is_bad = Memo::new(move |_| read(&text()) == Err(BadNumber::NotANumber));
    let fault = move || {
        let range = [("min", min.to_string().into()), ("max", max.to_string().into())];
        let id = if max == limits::MAGNITUDE { "say-whole-number" } else { "say-number-range" };
        is_bad.get().then(|| view! { <p class="trouble">{language().format(id, &range)}</p> })
    };
    let said_id = format!("said-{id}");
    view! {
        <div class="number">
            <label class="caption" for=id.clone()><bdi>{label}</bdi></label>
            <Stepper id name=label text=Signal::derive(text) placeholder=Signal::stored(Some("—".to_owned())) is_invalid=is_bad.into() on_edit=Callback::new(edit) on_step=Some(Callback::new(step)) described_by=said_id.clone() />
            <div class="said" id=said_id>{fault}</div>
        </div>
    }
}

//! A short text field, between two buttons if it holds a number.

use leptos::html;
use leptos::prelude::*;

use super::stores::words::language;
use super::text::aria;
use crate::browser::field;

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
    #[prop(optional)] is_unsigned: bool,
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
                inputmode=is_unsigned.then_some("numeric")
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

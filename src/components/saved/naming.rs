//! Giving a roll the name that it is saved under, and seeing what is saved with it.

use leptos::html;
use leptos::prelude::*;

use crate::browser::document;
use crate::components::editor::Editor;
use crate::components::stores::words::{language, t};
use crate::components::stores::{Question, Saved, Saving};
use crate::session::inputs::Inputs;

/// Takes the place of the chips while a roll is being named.
pub fn naming(question: &'static Question, saved: &'static Saved, editor: Editor) -> AnyView {
    let editing = saved.editing.get_untracked();
    let input = NodeRef::<html::Input>::new();
    match editing {
        Some(_) => request_animation_frame(|| document::focus("expression")),
        None => input.on_load(|input| drop(input.focus())),
    }
    // Another roll that is tapped meanwhile must not be saved under this one's name.
    let was_editing = editing.is_some();
    Effect::new(move |_| {
        (was_editing && saved.editing.read().is_none()).then(|| editor.is_naming.set(false))
    });
    let name = RwSignal::new(editing.unwrap_or_default());
    let (has_mode, has_target) = (RwSignal::new(true), RwSignal::new(true));
    // Until one is picked, it is that of any roll that would be replaced, or else of the one that was opened.
    let picked = RwSignal::new(None::<Option<String>>);
    let group = Memo::new(move |_| {
        let replaced = || Some(saved.sheets.shown.read().named(name.read().trim())?.group.clone());
        picked
            .get()
            .or_else(replaced)
            .unwrap_or_else(|| question.inputs(|inputs| inputs.group.clone()))
    });
    let groups = Memo::new(move |_| saved.sheets.shown.read().group_names());
    let close = move || {
        saved.editing.set(None);
        editor.is_naming.set(false);
        request_animation_frame(|| document::focus("save"));
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let group = group.get().filter(|group| groups.read().contains(group));
        if saved.save(Saving {
            name: name.get(),
            group,
            has_mode: has_mode.get(),
            has_target: has_target.get(),
        }) {
            close();
            request_animation_frame(|| document::reveal(".chip.saved[aria-current=true]"));
        }
    };
    let with = move |is_kept: RwSignal<bool>, said: Memo<Option<String>>| {
        view! {
            <label class="switch" hidden=move || said.read().is_none()>
                <input type="checkbox" prop:checked=is_kept on:change=move |event| is_kept.set(event_target_checked(&event)) />
                {said}
            </label>
        }
    };
    let mode = Memo::new(move |_| {
        question.inputs(Inputs::chosen_mode).map(|mode| question.mode_name(mode))
    });
    let target = Memo::new(move |_| {
        let target = question.inputs(Inputs::target).ok()??;
        Some(language().format("label-with-target", &[("target", target.to_string().into())]))
    });
    let option = move |name: String| {
        let own = Some(name.clone());
        view! { <option value=name.clone() prop:selected=move || group.get() == own>{name.clone()}</option> }
    };
    view! {
        <div on:keydown=move |event| if event.key() == "Escape" { close() }>
            <form class="naming" on:submit=submit>
                <input node_ref=input type="text" dir="auto" autocomplete="off" enterkeyhint="done" value=name.get_untracked() placeholder=t("label-roll-name") aria-label=t("label-roll-name") on:input=move |event| name.set(event_target_value(&event)) />
                <button type="submit" disabled=move || !question.can_roll()>
                    {move || language().text(if saved.has(&name.read()) { "label-replace" } else { "label-save" })}
                </button>
                <button type="button" class="quiet icon" aria-label=t("label-cancel") on:click=move |_| close()>"×"</button>
            </form>
            <div class="saved-with" hidden=move || mode.read().is_none() && target.read().is_none() && groups.read().is_empty()>
                <select aria-label=t("label-group") hidden=move || groups.read().is_empty() on:change=move |event| picked.set(Some(Some(event_target_value(&event)).filter(|it| !it.is_empty())))>
                    <option value="" prop:selected=move || group.read().is_none()>{t("label-no-group")}</option>
                    {move || groups.get().into_iter().map(option).collect_view()}
                </select>
                {with(has_mode, mode)}
                {with(has_target, target)}
            </div>
        </div>
    }
    .into_any()
}

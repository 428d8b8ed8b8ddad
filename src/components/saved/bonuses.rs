//! A sheet's bonuses, and the form in which one is made or changed.

use leptos::html;
use leptos::prelude::*;

use crate::browser::{document, field};
use crate::components::stores::Sheets;
use crate::components::stores::toggle;
use crate::components::stores::words::{language, t};
use crate::components::text::{aria, code, prose};
use crate::i18n::isolated;
use crate::session::saved::{Bonus, Edit, Occasion};

const OCCASIONS: [(Occasion, &str); 3] = [
    (Occasion::Roll, "label-to-the-roll"),
    (Occasion::Damage, "label-to-damage"),
    (Occasion::Hit, "label-after-a-hit"),
];

pub fn page(sheets: &'static Sheets) -> AnyView {
    // The bonus in the form, if that is open. A new one has no name yet.
    let changing = RwSignal::new(None::<Bonus>);
    let row = move |bonus: Bonus| {
        let described = |id| language().format(id, &[("name", (&bonus.name).into())]);
        let occasion =
            OCCASIONS.iter().find(|(it, _)| *it == bonus.to).map(|(_, id)| language().text(id));
        let groups = match bonus.groups.is_empty() {
            true => language().text("label-every-roll"),
            false => language().with_commas(bonus.groups.iter().map(|group| isolated(group))),
        };
        let (name, own) = (bonus.name.clone(), bonus.clone());
        let delete = move |_| {
            sheets.edit(Edit::DeleteBonus(name.clone()));
            request_animation_frame(|| document::focus("undelete"));
        };
        view! {
            <li>
                <p><b><bdi>{bonus.name.clone()}</bdi></b>" "{code(&bonus.adds)}<br />{occasion}" · "{groups}</p>
                <button class="quiet icon" aria-label=described("label-edit-roll") on:click=move |_| changing.set(Some(own.clone()))>"✎"</button>
                <button class="quiet icon" aria-label=described("label-delete") on:click=delete>"×"</button>
            </li>
        }
    };
    let list = move || {
        view! {
            <p class="empty">{t("say-bonuses")}</p>
            <ul class="shelf">{move || sheets.shown.read().bonuses.iter().cloned().map(row).collect_view()}</ul>
            <div class="actions"><button id="new-bonus" on:click=move |_| changing.set(Some(Bonus::default()))>{t("label-new-bonus")}</button></div>
        }
        .into_any()
    };
    (move || changing.get().map_or_else(list, |bonus| form(sheets, bonus, changing))).into_any()
}

fn form(sheets: &'static Sheets, bonus: Bonus, changing: RwSignal<Option<Bonus>>) -> AnyView {
    let replacing = Some(bonus.name.clone()).filter(|name| !name.is_empty());
    let (Bonus { name, adds, groups: own, .. }, draft) = (bonus.clone(), RwSignal::new(bonus));
    let (first, was_tried) = (NodeRef::<html::Input>::new(), RwSignal::new(false));
    first.on_load(|input| drop(input.focus()));
    let is_unsound =
        move || was_tried.get() && draft.read().amount(&sheets.shown.read().values).is_none();
    let close = move || {
        changing.set(None);
        request_animation_frame(|| document::focus("new-bonus"));
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        was_tried.set(true);
        if !is_unsound() && sheets.set_bonus(replacing.clone(), draft.get()) {
            close();
        }
    };
    let occasion = move |(occasion, id): (Occasion, &'static str)| {
        view! { <button type="button" aria-pressed=move || aria(draft.read().to == occasion) on:click=move |_| draft.write().to = occasion>{t(id)}</button> }
    };
    let group = move |name: String| {
        let (face, name) = (name.clone(), StoredValue::new(name));
        let is_named = move || draft.read().groups.contains(&name.read_value());
        view! { <button type="button" class="chip" aria-pressed=move || aria(is_named()) on:click=move |_| toggle(&mut draft.write().groups, name.get_value())><bdi>{face}</bdi></button> }
    };
    // A group that has lost its rolls is still listed, so that it can be taken off.
    let mut groups = sheets.shown.read_untracked().group_names();
    groups.extend(own.into_iter().filter(|name| !groups.contains(name)).collect::<Vec<_>>());
    view! {
        <form class="sheet-form" on:submit=submit>
            <label class="entered">
                {t("label-bonus-name")}
                <input node_ref=first type="text" dir="auto" autocomplete="off" value=name on:input=move |event| draft.write().name = event_target_value(&event).trim().to_owned() />
            </label>
            <label class="entered">
                {t("label-bonus-adds")}
                <input type="text" dir="ltr" autocomplete="off" autocapitalize="off" spellcheck="false" placeholder="d4" value=adds aria-describedby="bonus-fault" aria-invalid=move || aria(is_unsound()) on:input=move |event| draft.write().adds = field::typed(&event) />
            </label>
            <p class="trouble" id="bonus-fault" role="alert">{move || is_unsound().then(|| prose(&language().marked("say-bonus-is-a-sum", &[])))}</p>
            <div class="segments" role="group" aria-label=t("label-bonus-to")>{OCCASIONS.map(occasion)}</div>
            <fieldset class="ticks" hidden=groups.is_empty()>
                <legend>{t("label-bonus-groups")}</legend>
                {groups.iter().cloned().map(group).collect_view()}
            </fieldset>
            <div class="actions">
                <button type="submit">{t("label-save")}</button>
                <button type="button" on:click=move |_| close()>{t("label-cancel")}</button>
            </div>
        </form>
    }
    .into_any()
}

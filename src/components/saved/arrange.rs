//! Renaming, grouping, ordering and deleting a sheet's rolls, and the same for the sheet itself.

use leptos::prelude::*;

use super::tiles::{contents, roll_at};
use crate::browser::{document, field, taps};
use crate::components::stores::words::{language, t};
use crate::components::stores::{Page, Saved, Sheets};
use crate::components::text::aria;
use crate::session::saved::{Change, Edit, SavedRoll};

pub fn sheet(sheets: &'static Sheets) -> AnyView {
    let rename = move |event: web_sys::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        sheets.rename(input.value());
        field::show(&input, &sheets.name());
    };
    let delete = move |_| {
        if sheets.follow(Change::DeleteSheet(sheets.shown.get())) {
            sheets.page.set(Page::Rolls);
            request_animation_frame(|| document::focus("undelete"));
        }
    };
    view! {
        <label class="entered">
            {t("label-sheet-name")}
            <input type="text" dir="auto" autocomplete="off" prop:value=move || sheets.name() on:change=rename />
        </label>
        <div class="actions">
            <button on:click=move |_| sheets.share()>{t("label-share-sheet")}</button>
            <button on:click=move |_| sheets.export()>{t("label-save-sheet")}</button>
            <button class="failed" on:click=delete>{t("label-delete-sheet")}</button>
        </div>
    }
    .into_any()
}

/// In the order of their tiles.
pub fn rolls(saved: &'static Saved) -> AnyView {
    let sheets = saved.sheets;
    let order = Memo::new(move |_| {
        sheets.shown.read().groups().into_iter().flat_map(|(_, all)| all).collect::<Vec<_>>()
    });
    let groups = Memo::new(move |_| sheets.shown.read().group_names());
    let names =
        move || groups.get().into_iter().map(|name| view! { <option value=name /> }).collect_view();
    view! {
        <ul class="shelf">
            <For each=move || 0..order.read().len() key=|place| *place children=move |place| row(saved, place, order) />
        </ul>
        <datalist id="groups">{names}</datalist>
    }
    .into_any()
}

fn row(saved: &'static Saved, place: usize, order: Memo<Vec<usize>>) -> AnyView {
    let (sheets, position) = (saved.sheets, move || order.read().get(place).copied());
    let roll = roll_at(sheets, position);
    let name = move || roll.read().name.clone();
    let described =
        move |id: &'static str| move || language().format(id, &[("name", name().into())]);
    let mover = move |face: &'static str, id: &'static str, by: isize| {
        let can_move =
            move || position().and_then(|from| sheets.shown.read().moved(from, by)).is_some();
        // The focus goes with the roll.
        let step = move |_| {
            if can_move() && sheets.edit(Edit::Move { name: name(), by }) {
                document::focus(&format!("{id}-{}", place.saturating_add_signed(by)));
            }
        };
        view! { <button class="quiet icon" id=format!("{id}-{place}") aria-label=described(id) aria-disabled=move || aria(!can_move()) on:click=step>{face}</button> }
    };
    let type_name = move |event| saved.type_name(name(), &event_target_value(&event));
    // This also fires as the row is taken away, when its own signals have gone.
    let rename = move |event: web_sys::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        taps::once_released(move || {
            _ = saved.finish_renaming().map(|name| field::show(&input, &name))
        });
    };
    let regroup = move |event: web_sys::Event| {
        let group = Some(event_target_value(&event).trim().to_owned()).filter(|it| !it.is_empty());
        if let Some(SavedRoll { name, .. }) = roll.try_get_untracked() {
            taps::once_released(move || _ = sheets.edit(Edit::Regroup { name, group }));
        }
    };
    let delete = move |_| {
        if sheets.edit(Edit::Delete(roll.get())) {
            request_animation_frame(|| document::focus("undelete"));
        }
    };
    let group = move || roll.read().group.clone().unwrap_or_default();
    view! {
        <li>
            <div class="names">
                <input type="text" dir="auto" prop:value=name aria-label=described("label-rename") on:input=type_name on:change=rename />
                <Show when=move || !sheets.is_plain()>
                    <input type="text" dir="auto" list="groups" prop:value=group placeholder=t("label-group") aria-label=described("label-group-of") on:change=regroup />
                </Show>
            </div>
            <p>{move || contents(&roll.read(), None, language())}</p>
            <button class="quiet icon" aria-label=described("label-edit-roll") on:click=move |_| saved.edit(&roll.get())>"✎"</button>
            {mover("↑", "label-move-up", -1)}
            {mover("↓", "label-move-down", 1)}
            <button class="quiet icon" aria-label=described("label-delete") on:click=delete>"×"</button>
        </li>
    }
    .into_any()
}

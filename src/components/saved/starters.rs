//! The ways to start a sheet: as a character, from a stat block, empty, or from somebody's link.

use leptos::html;
use leptos::prelude::*;

use crate::browser::document;
use crate::components::stores::words::{language, t};
use crate::components::stores::{Address, Page, Sheets};
use crate::i18n::isolated;
use crate::session::saved::{Fault, Sheet, read_import};
use crate::session::sheets::character::Character;

/// The button that was tapped goes with its page, so the focus needs a new home.
pub fn turn_to(sheets: &Sheets, page: Page) {
    sheets.page.set(page);
    document::focus("saved");
}

pub fn choices(sheets: &'static Sheets) -> AnyView {
    let name = RwSignal::new(String::new());
    let add = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let name = name.read().trim().to_owned();
        match (name.is_empty(), sheets.library.read(|store| store.data.sheet(&name).is_some())) {
            (true, _) => sheets.library.complain(&Fault::BadName),
            (_, true) => sheets.library.complain(&Fault::NameTaken),
            _ => {
                _ = sheets
                    .add(Sheet { name, ..Sheet::default() })
                    .then(|| turn_to(sheets, Page::Values))
            }
        }
    };
    let start_character = move |_| {
        sheets.character.set(Some(Character::default()));
        document::focus("saved");
    };
    view! {
        <div class="sheet-form">
            <p class="empty">{t("say-sheets")}</p>
            <button class="starter" on:click=start_character>{t("label-dnd-character")}" "<small>{t("label-dnd-character-from")}</small></button>
            <button class="starter" on:click=move |_| sheets.page.set(Page::StatBlock)>{t("label-dnd-monster")}" "<small>{t("label-dnd-monster-from")}</small></button>
            <label class="entered" for="blank-sheet">{t("label-blank-sheet")}</label>
            <form class="naming" on:submit=add>
                <input id="blank-sheet" type="text" dir="auto" autocomplete="off" enterkeyhint="done" placeholder=t("label-sheet-name") on:input=move |event| name.set(event_target_value(&event)) />
                <button type="submit">{t("label-make-sheet")}</button>
            </form>
            <button class="quiet" on:click=move |_| turn_to(sheets, Page::Rolls)>{t("label-cancel")}</button>
        </div>
    }
    .into_any()
}

pub fn stat_block(sheets: &'static Sheets) -> AnyView {
    let area = NodeRef::<html::Textarea>::new();
    area.on_load(|area| drop(area.focus()));
    let add = move |_| {
        area.get()
            .into_iter()
            .filter(|area| sheets.add_monster(&area.value()))
            .for_each(|_| document::focus("saved"))
    };
    view! {
        <div class="sheet-form">
            <label class="entered">{t("label-stat-block")}<textarea node_ref=area rows="7" dir="ltr" spellcheck="false" /></label>
            <div class="actions">
                <button type="submit" on:click=add>{t("label-make-sheet")}</button>
                <button on:click=move |_| turn_to(sheets, Page::New)>{t("label-cancel")}</button>
            </div>
        </div>
    }
    .into_any()
}

/// A link stores nothing until the player says so.
pub fn offered(address: &'static Address, sheets: &'static Sheets) -> AnyView {
    let close = move || {
        address.offered.set(None);
        document::focus("saved");
    };
    let offer = move || {
        let Ok(offered) = read_import(&address.offered.get()?) else {
            return Some(view! {
                <div class="note failure"><p>{t("say-sheet-link-broken")}</p><button class="chip" on:click=move |_| close()>{t("label-dismiss")}</button></div>
            }.into_any());
        };
        let names = language().with_commas(
            offered.iter().map(|sheet| isolated(&language().sheet_title(&sheet.name))),
        );
        let add = move |_| {
            sheets.take_in(offered.clone());
            close();
        };
        Some(
            view! {
                <div class="note">
                    <p>{language().format("say-sheet-offered", &[("name", names.into())])}</p>
                    <button class="chip fix" on:click=add>{t("label-add-sheet")}</button>
                    <button class="chip" on:click=move |_| close()>{t("label-not-now")}</button>
                </div>
            }
            .into_any(),
        )
    };
    offer.into_any()
}

//! The drawer of saved rolls. It speaks of sheets only to someone who has asked for one.

mod arrange;
mod bonuses;
mod character;
pub mod naming;
pub mod offers;
mod passing;
mod starters;
pub mod switches;
pub mod tiles;
mod values;

use leptos::prelude::*;
use leptos::{ev, html};

use self::starters::turn_to;
use super::notices::UndoNote;
use super::stores::words::{language, t};
use super::stores::{Page, Sheets, Stores, explain};
use super::text::{aria, prose};
use crate::browser::{document, field};

const TABS: [(Page, &str); 4] = [
    (Page::Rolls, "label-sheet-rolls"),
    (Page::Values, "label-values"),
    (Page::Bonuses, "label-bonuses"),
    (Page::Edit, "label-edit-sheet"),
];

pub fn saved_rolls(stores: Stores) -> AnyView {
    let Stores { first, saved, .. } = stores;
    let (sheets, library) = (saved.sheets, first.library);
    // Not every browser ends the edit of a field that Back or a reload takes away.
    let finish_renaming = move || _ = untrack(|| saved.finish_renaming());
    let leaving = window_event_listener(ev::pagehide, move |_| finish_renaming());
    on_cleanup(move || {
        leaving.remove();
        queue_microtask(finish_renaming);
        sheets.page.set(Page::Rolls);
    });
    let undo = move |()| {
        library.undo();
        document::focus("saved");
    };
    let is_plain = Memo::new(move |_| sheets.is_plain());
    let is_filling_in = Memo::new(move |_| sheets.character.read().is_some());
    let page = Memo::new(move |_| sheets.page.get());
    let body = move || {
        let shown = (is_filling_in.get(), page.get(), is_plain.get());
        untrack(|| match shown {
            (true, ..) => character::form(sheets),
            (_, Page::New, _) => (starters::choices(sheets), files(sheets)).into_any(),
            (_, Page::StatBlock, _) => starters::stat_block(sheets),
            (.., true) => plain(stores),
            (_, Page::Rolls, _) => {
                (passing::controls(first.question, saved), tiles::tiles(stores)).into_any()
            }
            (_, Page::Values, _) => values::page(sheets),
            (_, Page::Bonuses, _) => bonuses::page(sheets),
            (_, Page::Edit, _) => {
                (arrange::sheet(sheets), arrange::rolls(saved), files(sheets)).into_any()
            }
        })
    };
    let is_starting = move || is_filling_in.get() || TABS.iter().all(|(tab, _)| *tab != page.get());
    let has_tabs = Memo::new(move |_| !is_plain.get() && !is_starting());
    view! {
        // Enter in one of its fields must not roll.
        <section class="panel" id="saved" tabindex="-1" on:keydown=|event| if event.key() == "Enter" { event.stop_propagation() }>
            <h2 class:unseen=has_tabs>{move || t(if is_starting() { "label-new-sheet" } else { "label-saved" })()}</h2>
            <Show when=move || has_tabs.get()>{chooser(sheets)}</Show>
            {move || library.fault().map(|fault| view! { <div class="note failure"><p>{prose(&explain(&fault))}</p></div> })}
            {starters::offered(first.address, sheets)}
            <UndoNote id="undelete" said=Signal::derive(move || library.last_loss()) undo=Callback::new(undo) />
            {body}
        </section>
    }
    .into_any()
}

/// A list of saved rolls. The way to a sheet is folded away, unless there is nothing else to show.
fn plain(stores: Stores) -> AnyView {
    let (saved, sheets) = (stores.saved, stores.saved.sheets);
    let is_empty = Memo::new(move |_| sheets.shown.read().rolls.is_empty());
    let start = move || {
        view! { <button class="quiet start-sheet" on:click=move |_| turn_to(sheets, Page::New)>{t("label-start-sheet")}</button> }
    };
    view! {
        {tiles::tiles(stores)}
        <details hidden=is_empty>
            <summary>{t("label-arrange")}</summary>
            {arrange::rolls(saved)}
            {start}
        </details>
        <Show when=move || is_empty.get()>{start}</Show>
        {files(sheets)}
    }
    .into_any()
}

fn chooser(sheets: &'static Sheets) -> AnyView {
    let names = Memo::new(move |_| {
        sheets
            .library
            .read(|it| it.data.sheets.iter().map(|it| it.name.clone()).collect::<Vec<_>>())
    });
    let option = move |name: String| {
        let title = language().sheet_title(&name);
        view! { <option value=name.clone() prop:selected=move || sheets.name() == name>{title}</option> }
    };
    let tab = move |(page, id): (Page, &'static str)| {
        view! { <button aria-pressed=move || aria(sheets.page.get() == page) on:click=move |_| sheets.page.set(page)>{t(id)}</button> }
    };
    view! {
        <div class="chooser">
            <select aria-label=t("label-sheet") on:change=move |event| sheets.choose(event_target_value(&event))>
                {move || names.get().into_iter().map(option).collect_view()}
            </select>
            <button class="quiet icon" aria-label=t("label-new-sheet") on:click=move |_| turn_to(sheets, Page::New)>"+"</button>
        </div>
        <div class="sheet-tabs" role="group" aria-label=t("label-sheet-parts")>{TABS.map(tab)}</div>
    }
    .into_any()
}

/// Everything that is saved, to a file and from one.
fn files(sheets: &'static Sheets) -> AnyView {
    let (picker, library) = (NodeRef::<html::Input>::new(), sheets.library);
    let is_empty = move || library.read(|store| store.data.sheets.is_empty());
    let export =
        move || t(if sheets.is_plain() { "label-export-saved" } else { "label-export-sheets" })();
    view! {
        <p class="empty" hidden=move || is_empty() || !library.may_be_cleared.get()>{t("say-storage-may-clear")}</p>
        <div class="actions">
            <button disabled=is_empty on:click=move |_| library.export()>{export}</button>
            <button on:click=move |_| { picker.get().inspect(|picker| picker.click()); }>{t("label-import-saved")}</button>
            <input node_ref=picker type="file" hidden on:change=move |event| field::take_file(&event).into_iter().for_each(|file| sheets.import(file)) />
        </div>
    }
    .into_any()
}

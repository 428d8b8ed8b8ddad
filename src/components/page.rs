//! The layout of the page.

use leptos::prelude::*;

use super::dock::Dock;
use super::editor::Editor;
use super::entry::Entry;
use super::header::Header;
use super::notices::NoticeBar;
use super::odds::Odds;
use super::stores::FirstStores;
use super::stores::rest::{self, Part, later};
use crate::browser::field;

pub fn page(stores: FirstStores, editor: Editor) -> impl IntoView {
    let FirstStores { notices, question, address, rolls, exports, visit, .. } = stores;
    let inputs = move || match question.game.get() {
        _ if question.awaits_games.get() => ().into_any(),
        Some(game) => rest::calculators().map(|it| untrack(|| it.form(game))).into_any(),
        None => view! { <Entry question address rolls editor /> }.into_any(),
    };
    view! {
        <Header address visit />
        <main on:keydown=move |event| if field::is_go(&event) { event.prevent_default(); rest::roll() }>
            {later(Part::Drawers)}
            <div class="play">
                {inputs}
                <Dock question address editor />
            </div>
            <Odds stores />
            <NoticeBar notices exports />
            // A screen reader tells only of changes to a region that was already there.
            <div class="unseen" aria-live="polite" id="announcements">{move || rest::rolling().map(|it| untrack(|| it.announcements()))}</div>
        </main>
    }
}

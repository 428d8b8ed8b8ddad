//! The views. They stay thin: `stores` connects them to the plain data of `session`.

mod announcements;
mod calculators;
mod cards;
mod chart;
mod chips;
mod counting;
mod details;
mod dock;
mod drawers;
mod entry;
mod export;
mod fairness;
mod grid;
mod header;
mod help;
mod history;
mod keypad;
mod legend;
mod lines;
mod notes;
mod notices;
mod odds;
mod outputs;
mod paged;
mod pager;
mod problem;
mod program;
mod record;
mod saved;
mod settings;
mod share;
mod stepper;
mod stores;
mod table;
mod target;
mod text;
mod tray;

use leptos::prelude::*;

use self::announcements::Announcements;
use self::dock::Dock;
use self::drawers::Drawers;
use self::entry::Entry;
use self::header::Header;
use self::keypad::Editor;
use self::notices::NoticeBar;
use self::odds::Odds;
use self::stores::Stores;
use crate::browser::{device, document, field, taps};

/// Puts the page in the document's body.
pub fn mount_page() {
    document::remove_placeholder();
    taps::guard();
    device::follow_keyboard();
    mount_to_body(|| page(Stores::start()));
}

fn page(stores: Stores) -> impl IntoView {
    let Stores {
        notices,
        library,
        question,
        address,
        saved,
        rolls,
        hand,
        sweep,
        exports,
        visit,
        ..
    } = stores;
    let editor = Editor::new(question, saved);
    let inputs = move || match question.game.get() {
        Some(game) => calculators::form(library, question, saved, rolls, sweep, editor, game),
        None => view! { <Entry library question address saved rolls editor /> }.into_any(),
    };
    view! {
        <Header address visit />
        <main on:keydown=move |event| if field::is_go(&event) { event.prevent_default(); hand.roll() }>
            <Drawers stores editor />
            <div class="play">
                {inputs}
                <Dock question address rolls hand editor />
            </div>
            <Odds stores />
            <NoticeBar notices exports />
            <Announcements question rolls visit />
        </main>
    }
}

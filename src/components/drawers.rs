//! Whatever the header has opened. It takes the place of the odds, and leaves the tray in sight.

use leptos::ev;
use leptos::prelude::*;

use super::calculators;
use super::editor::Editor;
use super::fairness::Fairness;
use super::header::button_id;
use super::help::Help;
use super::history::History;
use super::saved::saved_rolls;
use super::settings::Settings;
use super::share::Share;
use super::stores::words::{language, t};
use super::stores::{FirstStores, Stores};
use crate::browser::document;
use crate::session::link::Drawer;

#[component]
pub fn Drawers(stores: Stores, editor: Editor) -> impl IntoView {
    let address = stores.first.address;
    let open = Memo::new(move |_| address.drawer());
    let close = move || {
        if stores.large.is_open.get_untracked() {
            untrack(|| stores.large.close());
        } else if let Some(drawer) = open.get_untracked() {
            document::focus(button_id(drawer));
            address.close_drawer();
        }
    };
    window_event_listener(ev::keydown, move |event| _ = (event.key() == "Escape").then(close));
    move || {
        let drawer = open.get()?;
        editor.is_keypad_open.set(false);
        request_animation_frame(document::scroll_to_top);
        let contents = untrack(|| contents(drawer, stores))?;
        Some(view! {
            <div class="drawer">
                <button class="quiet icon close" aria-label=t("label-close") on:click=move |_| close()>"×"</button>
                {contents}
            </div>
        })
    }
}

/// The large dice have none, since they are in the dock.
fn contents(drawer: Drawer, stores: Stores) -> Option<AnyView> {
    let (first, trial) = (stores.first, stores.trial.get());
    let FirstStores { notices, library, question, address, answer, rolls, .. } = first;
    Some(match drawer {
        Drawer::Large => return None,
        Drawer::Games => calculators::picker(library, question, address),
        Drawer::Rolls => view! { <History library rolls /> }.into_any(),
        Drawer::Saved => saved_rolls(stores),
        Drawer::Help => view! { <Help question address /> }.into_any(),
        Drawer::Menu => view! {
            <button class="language" lang=move || language().other().tag() on:click=move |_| library.switch_language()>
                {t("label-other-language")}
            </button>
            <Share notices question answer rolls />
            // A program's roll is drawn from its odds, and so is no check on them.
            <Show when=move || !question.is_program.get()><Fairness question trial /></Show>
            <Settings library />
        }
        .into_any(),
    })
}

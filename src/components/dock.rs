//! The tray and the Roll button, under the thumb.

use leptos::prelude::*;

use super::editor::Editor;
use super::header::button_id;
use super::shapes::{to_be_thrown, unthrown};
use super::stores::rest::{self, Part, Rest, later};
use super::stores::words::{language, t};
use super::stores::{Address, Question};
use crate::browser::document;
use crate::dice_core::Mode;
use crate::games::Game;
use crate::session::link::Drawer;
use crate::toolkit;

/// So many dice wait in the tray one by one.
const MOST_WAITING: usize = 6;

/// What the tray shows before the first roll, and before its own code has come.
pub fn promise(question: &'static Question) -> AnyView {
    let dice = to_be_thrown(question);
    let said = move || {
        t(if question.is_program.get() { "say-no-totals-yet" } else { "say-no-roll-yet" })()
    };
    let dice =
        move || Some(dice.get()).filter(|it| !it.is_empty()).map(|it| unthrown(&it, MOST_WAITING));
    view! { {dice}<p class="empty">{said}</p> }.into_any()
}

#[component]
pub fn Dock(
    question: &'static Question,
    address: &'static Address,
    editor: Editor,
) -> impl IntoView {
    let in_mode = move || match (question.mode(), question.game.get().map(|game| game.modes)) {
        (Mode::Normal, _) => language().text("label-roll"),
        (mode, Some(names)) if names != Game::D20_MODES => {
            language().format("label-roll-in", &[("mode", question.mode_name(mode).into())])
        }
        (Mode::Advantage, _) => language().text("label-roll-advantage"),
        (Mode::Disadvantage, _) => language().text("label-roll-disadvantage"),
    };
    let in_game = move || Some(language().text(question.game.get()?.roll_label?));
    let label =
        move || rest::get().and_then(Rest::roll_label).or_else(in_game).unwrap_or_else(in_mode);
    let roll = move |_| {
        // A text that only the rest of the page can read is not refused for good.
        if question.is_refused() && !toolkit::is_awaited() {
            address.close_drawer();
            return document::scroll_to_top();
        }
        // The keypad makes way for the tray, and comes back with a tap on the field.
        editor.is_keypad_open.set(false);
        rest::roll();
    };
    let is_staged = Memo::new(|_| rest::get().is_some_and(Rest::is_staged));
    let tray = move || match rest::rolling() {
        Some(_) if is_staged.get() => later(Part::Stage),
        Some(rolling) => untrack(|| rolling.tray()),
        None => view! { <div class="latest"><div class="unrolled">{promise(question)}</div></div> }
            .into_any(),
    };
    view! {
        <section class="dock" aria-label=t("label-last-roll") hidden=move || !question.has_roll()>
            {tray}
            <Show when=move || editor.is_keypad_open.get()>{rest::needed(Part::Keypad)}</Show>
            <div class="go">
                <button
                    id="roll"
                    class="roll"
                    class:idle=move || question.is_refused()
                    data-testid="roll"
                    on:mousedown=|event| event.prevent_default()
                    aria-describedby=move || (question.is_refused() && question.game.read().is_none()).then_some("understood")
                    on:click=roll
                >
                    {label}
                </button>
                <button class="enlarge" id=button_id(Drawer::Large) aria-label=t("label-large-dice") disabled=move || !question.can_roll() on:click=move |_| address.open_drawer(Drawer::Large)>{t("label-large")}</button>
            </div>
        </section>
    }
}

//! The tray and the Roll button, under the thumb.

use leptos::prelude::*;

use super::keypad::{Editor, Keypad};
use super::stores::words::{language, t};
use super::stores::{Address, Hand, Question, Rolls};
use super::tray::Tray;
use crate::browser::document;
use crate::dice_core::Mode;
use crate::games::Game;
use crate::session::acts::Act;

#[component]
pub fn Dock(
    question: &'static Question,
    address: &'static Address,
    rolls: &'static Rolls,
    hand: &'static Hand,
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
    let label =
        move || match (hand.next_throw(), question.game.get().and_then(|game| game.roll_label)) {
            (Some(Act::Reroll(dice)), _) => {
                language().format("label-roll-the-rest", &[("count", dice.len().into())])
            }
            _ if rolls.restart().is_some() => language().text("label-start-again"),
            (_, own) => own.map_or_else(in_mode, |id| language().text(id)),
        };
    let roll = move |_| {
        if question.is_refused() {
            address.close_drawer();
            return document::scroll_to_top();
        }
        // The keypad makes way for the tray, and comes back with a tap on the field.
        editor.is_keypad_open.set(false);
        hand.roll();
    };
    view! {
        <section class="dock" aria-label=t("label-last-roll")>
            <Tray question rolls hand editor />
            <Show when=move || editor.is_keypad_open.get()><Keypad editor /></Show>
            <button
                class="roll"
                class:idle=move || question.is_refused()
                data-testid="roll"
                on:mousedown=|event| event.prevent_default()
                aria-describedby=move || (question.is_refused() && question.game.read().is_none()).then_some("understood")
                on:click=roll
            >
                {label}
            </button>
        </section>
    }
}

//! The best rerolls, each with its odds. A tap presses its dice.

use leptos::prelude::*;

use crate::components::stores::Hand;
use crate::components::stores::words::{language, t};
use crate::components::text::aria;
use crate::session::acts::best::Suggestion;
use crate::session::choosing::rerolling;

/// Best first.
pub fn suggestions(hand: &'static Hand, all: Memo<Option<Vec<Suggestion>>>) -> AnyView {
    let each = move |Suggestion { dice, said }| {
        let title = rerolling(&hand.rolled()?.faces_of(&dice), language());
        let dice = StoredValue::new(dice);
        let is_pressed = move || {
            let (chosen, dice) = (hand.chosen.read(), dice.read_value());
            chosen.len() == dice.len() && dice.iter().all(|die| chosen.contains(die))
        };
        Some(view! {
            <button aria-pressed=move || aria(is_pressed()) on:click=move |_| hand.chosen.set(dice.get_value())>
                <span>{title}</span>" "<small>{said}</small>
            </button>
        })
    };
    view! {
        <div class="suggestions" role="group" aria-live="polite" aria-label=t("label-best-rerolls") data-testid="suggestions">
            {move || all.get().map(|all| all.into_iter().map(each).collect_view())}
        </div>
    }
    .into_any()
}

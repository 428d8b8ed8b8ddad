//! What the tray offers to do with its dice. It comes with the rest of the page, after the dice themselves.

use leptos::prelude::*;

use super::acts::Acts;
use super::adding::Adding;
use super::{advice, choosing, entering};
use crate::components::stores::{Hand, Question, Rolls, Stores};
use crate::session::help::OPENING;

/// The button that takes real dice, before there is any roll.
pub fn first_entry(
    question: &'static Question,
    rolls: &'static Rolls,
    hand: &'static Hand,
) -> AnyView {
    // The first screen of a first visit offers nothing but Roll.
    let is_opening = move || question.game.read().is_none() && OPENING.is(&question.text.read());
    view! { <Show when=move || !is_opening() && rolls.landed.read().is_none()>{entering::start(hand, false)}</Show> }.into_any()
}

/// Whatever the player is in the middle of, or else the advice that was asked for.
pub fn under_way(Stores { first, hand, coach, .. }: Stores) -> AnyView {
    let is_entering = hand.is_entering;
    view! {
        <Show when=move || is_entering.get()>{entering::pad(hand)}</Show>
        <Show when=move || hand.gathered.read().is_some() && !is_entering.get()><Adding hand /></Show>
        <Show when=move || hand.is_choosing() && !is_entering.get()><div class="choosing">{choosing::choosing(first.rolls, hand, coach)}</div></Show>
        <Show when=move || !hand.is_busy()>{advice::suggestions(hand, Memo::new(move |_| hand.suggestions.get()))}</Show>
    }
    .into_any()
}

pub fn acts(Stores { first, hand, boxes, .. }: Stores) -> AnyView {
    let rolls = first.rolls;
    let is_turn_over = move || boxes.showing.read().is_some() && hand.next_throw().is_none();
    view! {
        <Show when=move || !hand.is_choosing()><Acts rolls hand boxes /></Show>
        <Show when=move || rolls.landed.read().is_some() && (hand.chosen.read().is_empty() || is_turn_over())>{entering::start(hand, true)}</Show>
    }
    .into_any()
}

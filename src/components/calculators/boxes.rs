//! Yahtzee's boxes, each with its chance and its mean score under the best hold for it.

use leptos::prelude::*;

use super::results::outcomes;
use crate::components::stores::words::{language, t};
use crate::components::stores::{Answer, Boxes, Question};
use crate::components::text::{aria, changing};
use crate::games::yahtzee::BOXES;
use crate::i18n::capitalized;

pub fn boxes(
    question: &'static Question,
    answer: &'static Answer,
    boxes: &'static Boxes,
) -> AnyView {
    let can_hold = Memo::new(move |_| boxes.showing.get().is_some_and(|it| it.rolls > 0));
    let is_over = Memo::new(move |_| boxes.is_turn_over());
    let each = move |(index, (id, _)): (usize, (&'static str, _))| {
        // Before any throw, the only hold that is considered is that of the form.
        let worth = Memo::new(move |_| {
            boxes.with(index, |advice| {
                let held = advice.considered.iter().flatten().next();
                held.filter(|_| boxes.showing.read().is_none()).unwrap_or(&advice.now).clone()
            })
        });
        view! {
            <button data-testid="box" aria-pressed=move || aria(boxes.chosen.get() == Some(index)) aria-disabled=move || aria(!can_hold.get()) on:click=move |_| if can_hold.get() { boxes.choose(index) }>
                <span>{move || capitalized(&language().text(id))}</span>" "
                <b>{changing(move || worth.get().and_then(|it| if is_over.get() { Some(it.figure) } else { it.chance }))}</b>" "
                <small>{move || Some(language().format("label-mean-of", &[("figure", worth.get().filter(|_| !is_over.get())?.figure.into())]))}</small>
            </button>
        }
    };
    let said = move || match boxes.showing.get() {
        None => "say-boxes-of-a-turn",
        Some(showing) if showing.rolls > 0 => "say-boxes-for-these-dice",
        Some(_) => "say-boxes-as-they-lie",
    };
    view! {
        <div class="boxes" role="group" aria-label=t("label-boxes") aria-busy=move || aria(boxes.is_stale())>{BOXES.into_iter().enumerate().map(each).collect_view()}</div>
        <p class="fact">{move || language().text(said())}</p>
        <div hidden=move || boxes.showing.read().is_some()><h2 class="headline">{t("label-going-for-a-set")}</h2>{outcomes(question, answer)}</div>
    }
    .into_any()
}

//! The last roll, large, and what can be done with it.

mod acts;
mod adding;
mod advice;
pub mod choosing;
pub mod dice;
pub mod entering;
pub mod handling;
pub mod result;
pub mod said;

use leptos::html;
use leptos::prelude::*;

use self::result::result;
use super::dock::promise;
use super::editor::Editor;
use super::record::working;
use super::stores::rest::{Part, later};
use super::stores::words::{language, t};
use super::stores::{Hand, Question, Rolls};
use super::text::aria;
use crate::browser::{document, sizes};
use crate::dice_core::syntax::in_order;
use crate::session::outcome::Outcome;
use crate::session::tray::Group;

/// The most pieces that are shown large, and the most that are shown at a middling size.
const FEW: usize = 5;
const SOME: usize = 12;

#[component]
pub fn Tray(
    question: &'static Question,
    rolls: &'static Rolls,
    hand: &'static Hand,
    editor: Editor,
) -> impl IntoView {
    let (is_large, element) = (RwSignal::new(false), NodeRef::<html::Div>::new());
    sizes::publish_height(element, "--tray");
    Effect::new(move |_| question.game.with(|_| is_large.set(false)));
    let has_roll = Memo::new(move |_| rolls.landed.read().is_some());
    let count = move || rolls.landed.get().map_or(1, |rolled| rolled.outcomes.len());
    let rooms = Memo::new(move |_| {
        let room = |outcome: &Outcome| outcome.groups.iter().map(Group::room).sum();
        rolls
            .landed
            .get()
            .map_or_else(Vec::<usize>::new, |it| it.outcomes.iter().map(room).collect())
    });
    let widest = move || rooms.read().iter().max().unwrap_or(&0).to_string();
    let is_odd = move || rolls.landed.get().is_some_and(|rolled| rolled.is_odd());
    let are_alike = move || rooms.read().windows(2).all(|pair| pair[0] == pair[1]);
    let is_program = move || rolls.landed.get().is_some_and(|rolled| rolled.subject.is_program);
    let crowd = move || match rooms.read().iter().sum::<usize>() {
        room if room <= FEW => "few",
        room if room <= SOME => "some",
        _ => "many",
    };
    let serial = move || {
        let rolled = rolls.landed.get()?;
        // Under another game's odds, or none, it could be taken for a roll of those.
        let source = (rolled.game() != question.game.get()).then(|| match rolled.game() {
            Some(game) => language().text(&game.title()),
            None => in_order(rolled.subject.text.lines().next().unwrap_or_default()),
        });
        let name = rolled.name.clone().or(source);
        let names =
            name.into_iter().chain(rolled.cell.clone()).map(|name| view! { <bdi>{name}</bdi> });
        Some(view! { {names.collect_view()}<bdi dir="ltr">"#"{rolled.number}</bdi> })
    };
    let changes = move || {
        let changes = rolls.landed.get()?.changes(language())?;
        Some(view! { <p class="changes">{changes}</p> })
    };
    let upshot = move || {
        Some(
            view! { <p class="upshot" data-testid="upshot">{hand.rolled()?.upshot(language())?}</p> },
        )
    };
    let (is_sorted, can_be_sorted) = (
        hand.is_sorted,
        Memo::new(move |_| rolls.landed.get().is_some_and(|it| it.can_be_sorted())),
    );
    let shows_order = Memo::new(move |_| is_sorted.get() && can_be_sorted.get());
    let order = move || rolls.landed.get().map_or(vec![0], |it| it.order(shows_order.get()));
    let workings = move || {
        let rolled = is_large.get().then(|| rolls.landed.get())?.filter(|it| {
            it.in_game.is_none() && !it.subject.is_program && it.open.pending.is_none()
        })?;
        let each = |outcome: &Outcome| working(&outcome.throw, language());
        Some(view! { <div class="working">{rolled.outcomes.iter().map(each).collect_view()}</div> })
    };
    let is_entering = hand.is_entering;
    let is_busy = Memo::new(move |_| hand.is_busy());
    let enlarge = move || is_large.update(|large| *large = !*large);
    let on_tap = move |event: web_sys::MouseEvent| {
        editor.is_keypad_open.set(false);
        if !document::is_on_button(&event) {
            enlarge();
        }
    };
    view! {
        <div node_ref=element class="latest" class:large=is_large class:several=move || { count() > 1 } class:uniform=are_alike class:labelled=is_program class:looked-up=move || rolls.landed.get().is_some_and(|it| it.told.is_some()) data-crowd=crowd style=("--widest", widest)>
            <div class="unrolled" hidden=move || has_roll.get() || is_entering.get()>
                {promise(question)}
                {later(Part::Entering)}
            </div>
            <div class="over">{upshot}<span class="serial">{serial}</span></div>
            <div class="tray" class:odd=is_odd id="tray" role="group" tabindex="0" aria-label=t("label-tray") hidden=move || !has_roll.get() on:click=on_tap>
                <For each=order key=|index| *index children=move |index| result(rolls, Signal::stored(Some(hand)), index, shows_order) />
                {changes}
                {workings}
            </div>
            {later(Part::Handling)}
            <div class="acts" hidden=move || !has_roll.get() || is_busy.get()>
                {later(Part::Acts)}
                <button hidden=move || !can_be_sorted.get() || !hand.chosen.read().is_empty() aria-pressed=move || aria(is_sorted.get()) on:click=move |_| is_sorted.update(|it| *it = !*it)>{t("label-sort")}</button>
                <button class="quiet icon unfold" aria-label=t("label-whole-roll") aria-expanded=move || aria(is_large.get()) on:click=move |_| enlarge() />
            </div>
            {later(Part::Switches)}
        </div>
    }
}

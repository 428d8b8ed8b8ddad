//! The large dice. They take the tray's place in the dock, which then fills the screen, and a tap anywhere throws them.

mod earlier;
mod options;

use leptos::prelude::*;

use self::earlier::earlier;
use self::options::{games, options};
use super::problem::trouble;
use super::shapes::{to_be_thrown, unthrown};
use super::stores::words::{language, t};
use super::stores::{FirstStores, Stores, rest};
use super::text::{aria, title};
use super::tray::choosing::choosing;
use super::tray::entering::pad;
use super::tray::result::result;
use crate::browser::{document, sound};
use crate::games::Calculator;
use crate::session::outcome::Outcome;
use crate::session::tray::Group;

/// So many dice wait one by one.
const MOST_WAITING: usize = 12;

pub fn stage(stores: Stores) -> AnyView {
    let Stores {
        first: FirstStores { question, address, rolls, .. },
        hand,
        coach,
        boxes,
        large,
        ..
    } = stores;
    request_animation_frame(|| document::focus("roll"));
    // Asking now has the voices listed by the time that one is wanted.
    sound::voice(untrack(language));
    let (has_thrown, has_options) = (RwSignal::new(false), RwSignal::new(false));
    let inputs = Memo::new(move |_| question.calculator(Calculator::inputs));
    Effect::watch(move || inputs.track(), move |(), _, _| has_thrown.set(false), false);
    let land = move |_: &(), _: Option<&()>, _| {
        has_thrown.set(true);
        has_options.set(false);
    };
    Effect::watch(move || rolls.landed.track(), land, false);
    // A roll of other dice is not shown under this name.
    let rolled = Memo::new(move |_| {
        let last = rolls.landed.get()?;
        let is_own =
            last.subject.text == question.asked_text() && last.game() == question.game.get();
        (is_own || has_thrown.get()).then_some(last)
    });
    let is_choosing = Memo::new(move |_| rolled.get().is_some_and(|it| it.open.pending.is_some()));
    let picker = Signal::derive(move || {
        let is_turn = boxes.showing.get().is_some_and(|it| it.rolls > 0);
        (is_turn || is_choosing.get()).then_some(hand)
    });
    let waiting = to_be_thrown(question);
    let results = move || rolled.get().map_or(0, |it| it.outcomes.len());
    // They lie in a square, as nearly as their number allows.
    let grid = Memo::new(move |_| {
        let room = |it: &Outcome| it.groups.iter().map(Group::places).sum::<usize>();
        let count = match rolled.get() {
            Some(rolled) => rolled.outcomes.iter().map(room).max().unwrap_or(0),
            None => waiting.read().iter().map(|(_, count)| count).sum::<usize>().min(MOST_WAITING),
        };
        let columns = (count.max(1) as f64).sqrt().ceil() as usize;
        [columns, count.max(1).div_ceil(columns)]
    });
    let is_entering = hand.is_entering;
    // While dice are being picked, a tap that misses one must not spend a throw.
    let throw = move |event: web_sys::MouseEvent| {
        let is_on_button = document::is_on_button(&event);
        (!is_on_button && picker.get().is_none() && !is_entering.get()).then(rest::roll);
    };
    let is_unsorted = Memo::new(|_| false);
    view! {
        <div class="stage">
            <header>
                <button class="quiet icon" aria-label=t("label-close") on:click=move |_| large.close()>"×"</button>
                <h1>{move || title(question.game.get(), question.text.read().lines().next().unwrap_or_default(), language())}</h1>
                <button class="quiet unfold" aria-expanded=move || aria(has_options.get()) on:click=move |_| has_options.update(|it| *it = !*it)>{t("label-options")}</button>
            </header>
            <Show when=move || has_options.get()>{options(stores, has_options)}</Show>
            <div class="table" hidden=has_options on:click=throw>
                <div class="felt" id="tray" role="group" tabindex="0" aria-label=t("label-tray") class:odd=move || rolled.get().is_some_and(|it| it.is_odd()) class:listed=move || { results() > 1 } style=("--columns", move || grid.get()[0].to_string()) style=("--rows", move || grid.get()[1].to_string()) style=("--results", move || results().max(1).to_string())>
                    <Show when=move || results() == 0>
                        <div class="ready">{move || unthrown(&waiting.read(), MOST_WAITING)}<p>{t("say-tap-anywhere")}</p></div>
                    </Show>
                    <For each=move || 0..results() key=|index| *index children=move |index| result(rolls, picker, index, is_unsorted) />
                </div>
                {move || rolls.failure().map(|problem| trouble(&problem, &question.text.read()))}
                <Show when=move || results() == 0>{games(question, address, has_options)}</Show>
                <Show when=move || is_entering.get()>{pad(hand)}</Show>
                <Show when=move || is_choosing.get() && !is_entering.get()><div class="choosing">{choosing(rolls, hand, coach)}</div></Show>
                <Show when=move || { results() > 0 && !is_choosing.get() }>{earlier(rolls)}</Show>
            </div>
        </div>
    }
    .into_any()
}

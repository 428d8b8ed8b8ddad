//! Keeping the list of rolls, and all else that a tab holds, over a reload.

use leptos::ev;
use leptos::prelude::*;

use super::address::Address;
use super::hand::Hand;
use super::library::Library;
use super::question::Question;
use super::rolls::Rolls;
use super::saved::Saved;
use crate::browser::storage::{LocalStorage, SessionStorage};
use crate::session::log::{Area, Journal};
use crate::session::tab::{Left, Tab};

const TAB: &str = "nard-tab";

pub fn stored_tab() -> Tab {
    Tab::read(SessionStorage.get(TAB))
}

/// The list is in the tab's own storage, unless the player has asked to keep it.
pub fn keep_list(library: &'static Library, rolls: &'static Rolls) {
    let is_kept = Memo::new(move |_| library.read(|store| store.data.keeps_list));
    let area = |is_kept| -> &dyn Area { if is_kept { &LocalStorage } else { &SessionStorage } };
    let mut was_kept = is_kept.get_untracked();
    let (mut journal, mut log) = Journal::read(area(was_kept));
    if was_kept {
        // Another tab may have switched that on while this one was asleep.
        Journal::adopt(&mut log, &SessionStorage);
    }
    rolls.log.set(log);
    let erasures = Memo::new(move |_| library.erasures.get());
    Effect::watch(move || erasures.get(), move |_, _, _| rolls.log.write().erase(), false);
    Effect::new(move |_| {
        rolls.log.track();
        let (is_kept, mut log) = (is_kept.get(), rolls.log.write_untracked());
        let has_moved = std::mem::replace(&mut was_kept, is_kept) != is_kept;
        if has_moved {
            journal.erase(&mut log, area(!is_kept));
        }
        let is_whole = journal.write(&mut log, area(is_kept));
        if !is_whole && !std::mem::replace(&mut rolls.is_unstored.write_value(), true) {
            library.notices.say("say-list-not-stored");
        }
    });
}

/// Puts back what `tab` held, and then stores it again whenever the page may be about to go.
pub fn keep_tab(
    tab: Tab,
    (question, address): (&'static Question, &'static Address),
    (saved, hand): (&'static Saved, &'static Hand),
    is_visible: RwSignal<bool>,
) {
    let sheets = saved.sheets;
    let restore = move |Tab {
                            roll,
                            tapped_mode,
                            open,
                            left,
                            hand: dice,
                            is_sorted,
                            character,
                            offered,
                            ..
                        }| {
        if let Some(open) = open.filter(|open| question.inputs(|inputs| open.is_like(inputs))) {
            question.change(|inputs| inputs.calculator = open.inputs().calculator);
            question.tapped_mode.set(tapped_mode);
        }
        question.left.write_value().0.splice(..0, left.iter().map(Left::inputs));
        saved.last.set(roll);
        hand.chosen.set(dice.0);
        hand.is_holding.set(dice.1);
        hand.is_sorted.set(is_sorted);
        sheets.character.set(character);
        address.offered.update(|newer| *newer = newer.take().or(offered));
    };
    let store = move || {
        let tab = Tab {
            situation: sheets.situation.get(),
            roll: saved.last.get(),
            tapped_mode: question.tapped_mode.get(),
            open: Some(untrack(|| question.inputs(Left::of))),
            left: question.left.read_value().0.iter().map(Left::of).collect(),
            hand: (hand.chosen.get(), hand.is_holding.get()),
            is_sorted: hand.is_sorted.get(),
            character: sheets.character.get(),
            offered: address.offered.get(),
        };
        SessionStorage.set(TAB, &tab.write());
    };
    let mut tab = Some(tab);
    // An effect, since the address has yet to be read. A phone may discard a hidden tab with no further word.
    Effect::new(move |_| {
        untrack(|| tab.take().into_iter().for_each(restore));
        is_visible.track();
        store();
    });
    window_event_listener(ev::pagehide, move |_| untrack(store));
}

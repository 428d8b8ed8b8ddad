//! Keeping the list of rolls, and all else that a tab holds, over a reload.

use leptos::ev;
use leptos::prelude::*;

use super::address::Address;
use super::hand::Hand;
use super::library::Library;
use super::question::Question;
use super::rolls::Rolls;
use super::saved::Saved;
use crate::browser;
use crate::browser::storage::{LocalStorage, SessionStorage};
use crate::dice_core::Entropy;
use crate::session::log::{Area, Journal};
use crate::session::saved::Store;
use crate::session::tab::{Left, Tab};

const TAB: &str = "nard-tab";

pub fn stored_tab() -> Tab {
    Tab::read(SessionStorage.get(TAB))
}

/// The list is in the tab's own storage, unless the player has asked to keep it.
pub fn keep_list(library: &'static Library, rolls: &'static Rolls) {
    // A newer version's data says nothing of it, and must not pass for a wish to have the list erased.
    let is_kept =
        Memo::new(move |was| library.read(Store::keeps_list).unwrap_or(was == Some(&true)));
    let area = |is_kept| -> &dyn Area { if is_kept { &LocalStorage } else { &SessionStorage } };
    let mut was_kept = is_kept.get_untracked();
    let token = browser::dice().side(u16::MAX.into()).unwrap_or(0) as u16;
    let (mut journal, mut log) = Journal::read(area(was_kept), token);
    // Another tab may have switched keeping on while this one was asleep.
    let mut has_old_copy = was_kept && Journal::adopt(&mut log, &SessionStorage);
    rolls.log.set(log);
    let erase = move || {
        [true, false].into_iter().for_each(|is_kept| Journal::default().erase(area(is_kept)));
        rolls.log.write().erase();
    };
    Effect::watch(move || library.erasures.get(), move |_, _, _| erase(), false);
    Effect::new(move |_| {
        rolls.log.track();
        let (is_kept, mut log) = (is_kept.get(), rolls.log.write_untracked());
        if std::mem::replace(&mut was_kept, is_kept) != is_kept {
            journal.start_over(&mut log);
            has_old_copy = true;
        }
        let is_whole = journal.write(&mut log, area(is_kept));
        // The tab's own copy goes only once the other is whole. The lasting one goes in any case.
        if std::mem::take(&mut has_old_copy) && (is_whole || !is_kept) {
            Journal::default().erase(area(!is_kept));
        }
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
                            editing,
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
        saved.editing.set(editing);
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
            editing: saved.editing.get(),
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

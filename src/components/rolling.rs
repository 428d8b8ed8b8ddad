//! Rolling, and the dice in the tray. Like the [rest](super::rest), it is not in the first download.

use std::sync::OnceLock;

use leptos::prelude::*;

use super::announcements::Announcements;
use super::editor::Editor;
use super::stores::rest::{self, Rolling};
use super::stores::{FirstStores, Hand, keep_early_list};
use super::tray::Tray;
use crate::i18n::link_messages;

struct Views {
    first: FirstStores,
    hand: &'static Hand,
    editor: Editor,
}

/// Only the first call starts anything.
pub fn start(first: FirstStores, editor: Editor) -> &'static Hand {
    static HAND: OnceLock<&Hand> = OnceLock::new();
    HAND.get_or_init(|| arrive(first, editor))
}

fn arrive(first: FirstStores, editor: Editor) -> &'static Hand {
    let FirstStores { notices, question, rolls, .. } = first;
    link_messages();
    rolls.follow_answer();
    keep_early_list(rolls);
    let hand = Hand::new(notices, question, rolls);
    rest::arrive_rolling(Box::leak(Box::new(Views { first, hand, editor })));
    hand
}

impl Rolling for Views {
    fn tray(&self) -> AnyView {
        let Self { first: FirstStores { question, rolls, .. }, hand, editor } = *self;
        view! { <Tray question rolls hand editor /> }.into_any()
    }

    fn announcements(&self) -> AnyView {
        let FirstStores { question, rolls, visit, .. } = self.first;
        view! { <Announcements question rolls visit /> }.into_any()
    }

    fn try_roll(&self) -> bool {
        let FirstStores { question, rolls, .. } = self.first;
        let is_ready = question.rolls_without_rest();
        if is_ready {
            self.editor.end_term();
            rolls.roll();
        }
        is_ready
    }
}

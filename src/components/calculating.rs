//! The calculators' forms and answers. Like the [rest](super::rest), they are not in the first download.

use leptos::prelude::*;

use super::calculators::{form, results};
use super::editor::Editor;
use super::stores::FirstStores;
use super::stores::rest::{self, Calculators};
use crate::games::Game;
use crate::i18n::link_messages;

struct Views {
    first: FirstStores,
    editor: Editor,
}

/// Only the first call starts anything.
pub fn start(first: FirstStores, editor: Editor) {
    if untrack(rest::calculators).is_none() {
        link_messages();
        rest::arrive_calculators(Box::leak(Box::new(Views { first, editor })));
    }
}

/// A game that is only its dice has its inputs among the options of the large dice, and no results.
impl Calculators for Views {
    fn form(&self, game: &'static Game) -> AnyView {
        (!game.is_large).then(|| form(self.first, self.editor, game)).into_any()
    }

    fn results(&self, game: &'static Game) -> AnyView {
        (!game.is_large).then(|| results(self.first, game)).into_any()
    }
}

//! The page's state, in stores with one job each.
//!
//! They last as long as the page, so each is leaked once, and a view's closures hold plain references.

mod address;
mod answer;
mod awake;
mod cells;
mod exports;
mod faults;
mod hand;
mod library;
mod notices;
mod outputs;
mod question;
mod rolls;
mod saved;
pub mod sharing;
mod sweep;
mod tables;
pub mod theme;
mod transfer;
mod trial;
mod visit;
pub mod words;

use leptos::prelude::*;

pub use address::Address;
pub use answer::{Answer, Freshness};
pub use cells::Cells;
pub use exports::Exports;
pub use faults::explain;
pub use hand::Hand;
pub use library::Library;
pub use notices::{Notice, Notices};
pub use outputs::Outputs;
pub use question::Question;
pub use rolls::Rolls;
pub use saved::Saved;
pub use sweep::ArmorSweep;
pub use tables::GameTables;
pub use trial::{FRESH_ROLLS, Stage, Trial};
pub use visit::Visit;

use crate::browser::document;

/// A store knows only those above it. A layout takes them all, and hands each view the ones that it needs.
#[derive(Clone, Copy)]
pub struct Stores {
    pub notices: &'static Notices,
    pub library: &'static Library,
    pub question: &'static Question,
    pub address: &'static Address,
    pub saved: &'static Saved,
    pub answer: &'static Answer,
    pub cells: &'static Cells,
    pub outputs: &'static Outputs,
    pub rolls: &'static Rolls,
    pub hand: &'static Hand,
    pub trial: &'static Trial,
    pub sweep: &'static ArmorSweep,
    pub tables: &'static GameTables,
    pub exports: &'static Exports,
    pub visit: &'static Visit,
}

impl Stores {
    pub fn start() -> Self {
        let notices = Notices::new();
        let library = Library::new(notices);
        words::start(|| library.read(|store| store.data.language));
        let question = Question::new();
        let address = Address::new(notices, library, question);
        let saved = Saved::new(library, question, address);
        let answer = Answer::new(question);
        let cells = Cells::new(question, answer);
        let outputs = Outputs::new(question, answer);
        let rolls = Rolls::new(notices, question, saved, answer);
        let hand = Hand::new(notices, question, rolls);
        let trial = Trial::new(notices, question, answer, rolls);
        let (sweep, exports) = (ArmorSweep::new(question, answer), Exports::new(notices, question));
        let tables = GameTables::new(question, answer);
        let visit = Visit::new(library, address, answer, rolls);

        // At once too, so that the first paint runs in the right direction.
        document::set_language(untrack(words::language));
        Effect::new(|_| document::set_language(words::language()));
        Effect::new(|_| library.remember(question.game.get()));
        awake::keep_awake(notices, library, visit.is_visible);
        Self {
            notices,
            library,
            question,
            address,
            saved,
            answer,
            cells,
            outputs,
            rolls,
            hand,
            trial,
            sweep,
            tables,
            exports,
            visit,
        }
    }
}

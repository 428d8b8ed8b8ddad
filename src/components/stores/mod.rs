//! The page's state, in stores with one job each.
//!
//! They last as long as the page, so each is leaked once, and a view's closures hold plain references.

mod address;
mod answer;
mod asking;
mod awake;
mod boxes;
mod cells;
mod changes;
mod coach;
mod exports;
mod faults;
mod finder;
mod hand;
mod large;
mod library;
mod list_storage;
mod notices;
mod on_demand;
mod outputs;
pub mod playbook;
mod question;
pub mod rest;
mod rolls;
mod saved;
pub mod sharing;
mod sheets;
mod sweep;
mod tab_storage;
mod tables;
pub mod theme;
mod together;
mod transfer;
mod trial;
mod visit;
pub mod words;

use leptos::prelude::*;

pub use address::Address;
pub use answer::{Answer, Freshness};
pub use boxes::Boxes;
pub use cells::Cells;
pub use changes::toggle;
pub use coach::Coach;
pub use exports::Exports;
pub use faults::explain;
pub use finder::Finder;
pub use hand::Hand;
pub use large::Large;
pub use library::Library;
pub use list_storage::keep_early_list;
pub use notices::{Notice, Notices};
pub use on_demand::OnDemand;
pub use outputs::Outputs;
pub use playbook::Playbook;
pub use question::Question;
pub use rolls::Rolls;
pub use saved::{Saved, Saving};
pub use sheets::{Page, Sheets};
pub use sweep::ArmorSweep;
pub use tables::GameTables;
pub use together::Pair;
pub use trial::{FRESH_ROLLS, Stage, Trial};
pub use visit::Visit;

/// Those that the first screen needs. A store knows only those above it.
#[derive(Clone, Copy)]
pub struct FirstStores {
    pub notices: &'static Notices,
    pub library: &'static Library,
    pub question: &'static Question,
    pub address: &'static Address,
    pub answer: &'static Answer,
    pub rolls: &'static Rolls,
    pub exports: &'static Exports,
    pub visit: &'static Visit,
}

/// All of them. A layout takes them all, and hands each view the ones that it needs.
#[derive(Clone, Copy)]
pub struct Stores {
    pub first: FirstStores,
    pub saved: &'static Saved,
    pub cells: &'static Cells,
    pub outputs: &'static OnDemand<Outputs>,
    pub hand: &'static Hand,
    pub large: &'static Large,
    pub coach: &'static Coach,
    pub boxes: &'static Boxes,
    pub playbook: &'static OnDemand<Playbook>,
    pub trial: &'static OnDemand<Trial>,
    pub sweep: &'static OnDemand<ArmorSweep>,
    pub tables: &'static OnDemand<GameTables>,
    pub pair: &'static OnDemand<Pair>,
    pub finder: &'static OnDemand<Finder>,
}

impl FirstStores {
    /// They know nothing yet of what is stored, or of what the address asks.
    pub fn start() -> Self {
        let notices = Notices::new();
        let library = Library::new(notices);
        words::start(|| library.read(|store| store.data.language));
        let question = Question::new();
        let address = Address::new(notices, library, question);
        let answer = Answer::new(question);
        let rolls = Rolls::new(notices, question, answer);
        let exports = Exports::new(notices, question, answer);
        let visit = Visit::new(library, address, answer, rolls);
        Self { notices, library, question, address, answer, rolls, exports, visit }
    }
}

impl Stores {
    /// Starts the others, and whatever the first ones do beyond the first screen.
    pub fn complete(first: FirstStores, hand: &'static Hand) -> Self {
        let FirstStores { notices, library, question, address, answer, rolls, visit, .. } = first;
        question.learn_methods();
        library.follow_storage();
        address.learn_games();
        answer.warm_up_soon();
        let tab = tab_storage::stored_tab();
        let situation = tab.as_ref().map(|tab| tab.situation.clone()).unwrap_or_default();
        let saved = Saved::new(Sheets::new(library, question, situation), question, address);
        rolls.follow(saved);
        list_storage::keep_list(library, rolls);
        let large = Large::new(notices, question, address, rolls);
        tab_storage::keep_tab(tab, (question, address), (saved, hand, large), visit.is_visible);
        Effect::new(|_| library.remember_game(question.game.get()));
        awake::keep_awake(notices, library, large.is_open, visit.is_visible);
        Self {
            first,
            saved,
            cells: Cells::new(question, answer),
            outputs: OnDemand::new(move || Outputs::new(question, answer)),
            hand,
            large,
            coach: Coach::new(question, answer, rolls, hand),
            boxes: Boxes::new(question, answer, rolls, hand),
            playbook: OnDemand::new(move || Playbook::new(question, answer)),
            trial: OnDemand::new(move || Trial::new(notices, question, answer, rolls)),
            sweep: OnDemand::new(move || ArmorSweep::new(question, answer)),
            tables: OnDemand::new(move || GameTables::new(question, answer)),
            pair: OnDemand::new(move || Pair::new(question, answer)),
            finder: OnDemand::new(move || Finder::new(question, answer)),
        }
    }
}

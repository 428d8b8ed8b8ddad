//! The rest of the page: all that the first screen does without. Its code is fetched after the first odds.
//!
//! Any view may have a part that is there, so like the language it is not passed around.

use std::sync::LazyLock;

use leptos::prelude::*;

use crate::games::{Game, Table};

/// A view that is in the rest of the page.
#[derive(Clone, Copy)]
pub enum Part {
    Drawers,
    /// All that is under a calculator's chart.
    GameDetails(&'static Game),
    /// One of a calculator's tables, with its place among them.
    GameTable(Table, usize),
    /// The button that makes all of a game's steps, with its message.
    Finish(&'static str),
    ArmorChart,
    OptionWorth,
    Boxes,
    WhenToBank,
    Found,
    LessonOfMenus,
    ProgramResults,
    ProgramTrouble,
    Grid,
    Details,
    OnlyCard,
    Condition,
    Asked,
    LineNumbers,
    SaveChart,
    Stage,
    Entering,
    Handling,
    Acts,
    Switches,
    Keypad,
    SavedChips,
    Naming,
    Offers,
    Entries,
    Lesson,
}

pub trait Rest: Sync {
    fn view(&self, part: Part) -> AnyView;
    /// The question in words that is in the field, as it was understood.
    fn say_back(&self) -> Option<String>;
    /// What the Roll button does.
    fn roll(&self);
    /// What it says, if it would go on from the dice in the tray.
    fn roll_label(&self) -> Option<String>;
    /// Whether the large dice stand in for the tray.
    fn is_staged(&self) -> bool;
    /// Whether the dice that show ended a turn of Yahtzee.
    fn is_turn_over(&self) -> bool;
}

/// Just enough of it to roll and show the dice. It comes first for a player who is waiting to roll.
pub trait Rolling: Sync {
    fn tray(&self) -> AnyView;
    fn announcements(&self) -> AnyView;
    /// Rolls, unless the inputs need the whole rest. Tells whether it did.
    fn try_roll(&self) -> bool;
}

/// Just enough of it to show a calculator and its answer. It comes first for a link to a game.
pub trait Calculators: Sync {
    fn form(&self, game: &'static Game) -> AnyView;
    fn results(&self, game: &'static Game) -> AnyView;
}

struct Arrival {
    rest: RwSignal<Option<&'static dyn Rest>>,
    rolling: RwSignal<Option<&'static dyn Rolling>>,
    calculators: RwSignal<Option<&'static dyn Calculators>>,
    /// Fires when it is to be fetched, with whether the player is waiting for it.
    demand: RwSignal<bool>,
    is_roll_due: RwSignal<bool>,
}

static ARRIVAL: LazyLock<Arrival> = LazyLock::new(|| Arrival {
    rest: RwSignal::new(None),
    rolling: RwSignal::new(None),
    calculators: RwSignal::new(None),
    demand: RwSignal::new(false),
    is_roll_due: RwSignal::new(false),
});

/// Must come before any view, as [`super::words::start`] must. `fetch` is called at each demand, with
/// whether the player is waiting.
pub fn start(fetch: impl Fn(bool) + 'static) {
    let demand = ARRIVAL.demand;
    Effect::watch(move || demand.get(), move |&is_awaited, _, _| fetch(is_awaited), false);
}

pub fn get() -> Option<&'static dyn Rest> {
    ARRIVAL.rest.get()
}

pub fn rolling() -> Option<&'static dyn Rolling> {
    ARRIVAL.rolling.get()
}

pub fn calculators() -> Option<&'static dyn Calculators> {
    ARRIVAL.calculators.get()
}

pub fn is_roll_due() -> bool {
    ARRIVAL.is_roll_due.get_untracked()
}

/// Asks for it, unless it is there.
pub fn want() {
    if untrack(get).is_none() {
        ARRIVAL.demand.notify();
    }
}

/// The same for something that the player has just asked for.
pub fn need() {
    if untrack(get).is_none() {
        ARRIVAL.demand.set(true);
    }
}

pub fn arrive(rest: &'static dyn Rest) {
    ARRIVAL.rest.set(Some(rest));
    is_roll_due().then(roll);
}

pub fn arrive_rolling(rolling: &'static dyn Rolling) {
    ARRIVAL.rolling.set(Some(rolling));
}

pub fn arrive_calculators(calculators: &'static dyn Calculators) {
    ARRIVAL.calculators.set(Some(calculators));
}

/// A part, once it is there.
pub fn later(part: Part) -> AnyView {
    (move || get().map(|rest| untrack(|| rest.view(part)))).into_any()
}

/// The same for one that is shown only when it is asked for.
pub fn needed(part: Part) -> AnyView {
    need();
    later(part)
}

/// For when a kept tap would roll something else, or long after it was made.
pub fn forget_roll() {
    ARRIVAL.is_roll_due.set(false);
}

/// A tap that comes too soon is kept.
pub fn roll() {
    let has_rolled = untrack(|| match get() {
        Some(rest) => {
            rest.roll();
            true
        }
        None => rolling().is_some_and(Rolling::try_roll),
    });
    ARRIVAL.is_roll_due.set(!has_rolled);
    (!has_rolled).then(need);
}

//! Keeping the address and the inputs in step.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use super::changes::set_if_changed;
use super::library::Library;
use super::notices::Notices;
use super::question::Question;
use super::{rest, words};
use crate::browser::history;
use crate::games::{Game, Progress};
use crate::session::inputs::Inputs;
use crate::session::link::{self, Drawer, Link, StepNote};
use crate::session::play::between_turns;

/// Browsers limit how often the address may change, so it waits for a pause in the typing.
const PAUSE: Duration = Duration::from_millis(250);

/// Given a fragment, the last game and the step's progress in its game. Until the games' code is there, it cannot read a link to one.
type ReadLink = fn(&str, Option<&'static Game>, &Progress) -> Option<Link>;

pub struct Address {
    notices: &'static Notices,
    library: &'static Library,
    question: &'static Question,
    /// This step, as the page last read or wrote it.
    fragment: StoredValue<String>,
    note: StoredValue<StepNote>,
    drawer: RwSignal<Option<Drawer>>,
    read_link: StoredValue<ReadLink>,
    /// The text of a sheet that a link has brought, until it is taken or turned down.
    pub offered: RwSignal<Option<String>>,
}

impl Address {
    pub fn new(
        notices: &'static Notices,
        library: &'static Library,
        question: &'static Question,
    ) -> &'static Self {
        let (fragment, note, drawer, offered) = Default::default();
        let read_link = StoredValue::new((|fragment, _, _| link::read_typed(fragment)) as ReadLink);
        Box::leak(Box::new(Self {
            notices,
            library,
            question,
            fragment,
            note,
            drawer,
            read_link,
            offered,
        }))
    }

    pub fn follow(&'static self) {
        self.read(true);
        // It also fires for a link to another fragment.
        window_event_listener(ev::popstate, move |_| untrack(|| self.arrive()));
        window_event_listener(ev::pagehide, move |_| untrack(|| self.leave()));
        let mut write_soon = debounce(PAUSE, move |()| self.write());
        Effect::watch(move || self.link(), move |_, _, _| write_soon(()), false);
    }

    /// Lets links open the games that need only a calculator's code, starting with any that has had to wait.
    pub fn learn_plain_games(&'static self) {
        self.learn(|fragment, last_game, progress| {
            let link = read_resumed(fragment, last_game, progress);
            let is_plain = link.inputs.game().is_none_or(Game::is_plain);
            (is_plain && link::sheet(fragment).is_none()).then_some(link)
        });
    }

    /// The same for every game, and for sheets.
    pub(super) fn learn_games(&'static self) {
        self.learn(|fragment, last_game, progress| {
            Some(read_resumed(fragment, last_game, progress))
        });
    }

    fn learn(&'static self, read_link: ReadLink) {
        self.read_link.set_value(read_link);
        if self.question.awaits_games.get_untracked() {
            let tapped = self.drawer.get_untracked();
            self.read(true);
            tapped.into_iter().for_each(|drawer| self.open_drawer(drawer));
        }
    }

    /// Replaces the inputs as a whole, in a step that Back can undo.
    pub fn open(&'static self, inputs: Inputs) {
        self.write();
        self.question.replace(inputs);
        self.turn_to(None);
    }

    pub fn play(&'static self, game: Option<&'static Game>) {
        match self.question.game.get() == game {
            true => self.close_drawer(),
            false => self.open(self.question.left.with_value(|left| left.resumed(game))),
        }
    }

    pub fn drawer(&self) -> Option<Drawer> {
        self.drawer.get()
    }

    pub fn open_drawer(&'static self, drawer: Drawer) {
        rest::need();
        self.write();
        self.turn_to(Some(drawer));
    }

    pub fn close_drawer(&'static self) {
        let was_open = self.drawer.write().take().is_some();
        if was_open && self.drawer_of_step().is_some() {
            history::back();
        }
    }

    /// A drawer's own step becomes that of whatever follows it.
    fn turn_to(&'static self, drawer: Option<Drawer>) {
        self.drawer.set(drawer);
        self.write_step(drawer, self.drawer_of_step().is_none());
    }

    fn drawer_of_step(&'static self) -> Option<Drawer> {
        self.note.read_value().drawer
    }

    fn arrive(&'static self) {
        let own = self.note.get_value();
        match history::note() {
            // A step into or out of a drawer changes nothing else.
            Some(note) if note.is_drawer_over(&own) || own.is_drawer_over(&note) => {
                self.take_step(note);
                self.write();
            }
            // Back and Forward step through rolls, and leave the language as it is.
            note => self.read(note.is_none()),
        }
    }

    fn take_step(&'static self, note: StepNote) {
        self.fragment.set_value(history::fragment());
        self.drawer.set(note.drawer);
        self.note.set_value(note);
    }

    fn link(&'static self) -> String {
        self.question.inputs(|inputs| link::write(&inputs.without_progress(), words::chosen()))
    }

    fn read(&'static self, takes_language: bool) {
        let last_game = untrack(|| self.library.read(|store| store.data.game));
        let fresh = StepNote { depth: self.note.read_value().depth + 1, ..StepNote::default() };
        let (fragment, note) = (history::fragment(), history::note().unwrap_or(fresh));
        let link = self.read_link.get_value()(&fragment, last_game, &note.progress);
        link::language(&fragment).filter(|_| takes_language).into_iter().for_each(words::choose);
        set_if_changed(self.question.awaits_games, link.is_none());
        let Some(Link { inputs, unread }) = link else { return self.drawer.set(None) };
        history::write(&fragment, &note, false);
        let mut inputs = self.as_typed(&note).unwrap_or(inputs).with_loans(note.loans);
        inputs.group.clone_from(&note.group);
        let is_first = self.note.read_value().depth == 0;
        self.take_step(note);
        self.question.replace(inputs);
        // The blank inputs that the first step replaces were never on screen.
        is_first.then(|| self.question.left.set_value(Default::default()));
        if let Some(sheet) = link::sheet(&fragment) {
            self.offered.set(Some(sheet));
            self.open_drawer(Drawer::Saved);
        }
        if let Some(part) = unread {
            self.notices.tell("say-link-unread", &[("part", part.into())]);
        }
    }

    /// A step's inputs with the names of values, if the sheet that is open now has them all.
    fn as_typed(&self, note: &StepNote) -> Option<Inputs> {
        let mut inputs =
            self.read_link.get_value()(note.as_typed.as_ref()?, None, &note.progress)?.inputs;
        self.question.complete(&mut inputs);
        inputs.is_readable().then_some(inputs)
    }

    pub(super) fn write(&'static self) {
        self.write_step(self.drawer_of_step(), false);
    }

    /// A reload has taken its address already, so what has changed since the last pause is left for it.
    fn leave(&'static self) {
        let step = self.step(self.drawer_of_step(), false);
        step.and_then(|(link, note)| history::keep_unwritten(&link, &note));
    }

    /// The link and the note for the inputs, unless this step has them already.
    fn step(&'static self, drawer: Option<Drawer>, is_new: bool) -> Option<(String, StepNote)> {
        let (link, inputs) =
            untrack(|| (self.link(), self.question.inputs(Inputs::without_progress)));
        let as_typed =
            Some(link::write_as_typed(&inputs)).filter(|it| *it != link::write(&inputs, None));
        let (loans, group) = (inputs.loans(), inputs.group);
        let progress = untrack(|| self.question.calculator(|it| between_turns(it).progress()));
        let depth = self.note.read_value().depth + u32::from(is_new);
        let note = StepNote {
            loans,
            progress: progress.unwrap_or_default(),
            as_typed,
            group,
            drawer,
            depth,
        };
        let known = self.fragment.get_value();
        let is_changed = link != known || note != *self.note.read_value();
        // If the address has just changed from outside, its event is on the way and must win.
        (is_changed && history::fragment() == known).then_some((link, note))
    }

    fn write_step(&'static self, drawer: Option<Drawer>, is_new: bool) {
        if let Some((link, note)) = self.step(drawer, is_new)
            && history::write(&link, &note, is_new)
        {
            self.fragment.set_value(history::fragment());
            self.note.set_value(note);
        }
    }
}

fn read_resumed(fragment: &str, last_game: Option<&'static Game>, progress: &Progress) -> Link {
    let mut link = link::read(fragment, last_game);
    link.inputs.calculator = link.inputs.calculator.map(|it| it.resumed(progress));
    link
}

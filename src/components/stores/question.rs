//! What the player has asked, and whether it can be read.
//!
//! Most views depend on it, so each part is worked out once for a change, and only passed on if it differs.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

use super::changes::set_if_changed;
use super::words::language;
use crate::browser::document;
use crate::dice_core::problem::Span;
use crate::dice_core::syntax::BadNumber;
use crate::dice_core::{Line, Mode, Problem};
use crate::games::{Calculator, Game, Results};
use crate::i18n::Language;
use crate::report::query::Subject;
use crate::session::ending::Ending;
use crate::session::inputs::Inputs;
use crate::session::left::LeftInputs;
use crate::toolkit::{self, parse};

/// The parts of the inputs that a key seldom changes. A memo of the inputs would have every view
/// of these woken at each key, only to find that nothing had changed.
#[derive(Clone, Copy, PartialEq)]
struct Setting {
    game: Option<&'static Game>,
    is_program: bool,
    is_random_table: bool,
    is_worded: bool,
    lacks_modes: bool,
    mode: Mode,
    focus: usize,
}

impl Setting {
    fn of(inputs: &Inputs) -> Self {
        Self {
            game: inputs.game(),
            is_program: inputs.is_program(),
            is_random_table: inputs.is_random_table(),
            is_worded: inputs.is_worded(),
            lacks_modes: inputs.lacks_modes(),
            mode: inputs.mode(),
            focus: inputs.focus(),
        }
    }
}

/// Brings inputs up to date with the sheet that is being played from.
type Completion = Arc<dyn Fn(&mut Inputs) + Send + Sync>;

pub struct Question {
    inputs: RwSignal<Inputs>,
    completion: StoredValue<Option<Completion>>,
    /// Whether that sheet has any values, so that a field for a number may need letters.
    pub has_values: RwSignal<bool>,
    setting: RwSignal<Setting>,
    pub(super) left: StoredValue<LeftInputs>,
    pub game: Memo<Option<&'static Game>>,
    /// The inputs as an expression, a target and a mode, whether or not they are sound.
    pub(super) asked: Memo<Subject>,
    /// The same in one language, since a calculator's labels follow the page's.
    pub(super) meant: Memo<Subject>,
    /// As it was typed, or as a calculator wrote it.
    pub text: Memo<String>,
    mode: Memo<Mode>,
    focus: Memo<usize>,
    /// Which cell of a table the cards, the chart and Roll describe.
    pub cell: Memo<usize>,
    pub parsed: Memo<Result<Line, Problem>>,
    reread: Trigger,
    /// Whether the text is an AnyDice program, which the notation's parser leaves to a worker.
    pub is_program: Memo<bool>,
    /// Whether the text was one when it could last be read.
    pub is_random_table: Memo<bool>,
    /// Whether the text is a question in words, understood or not.
    pub is_worded: Memo<bool>,
    /// How the last run ended. It stays until the next has, so that nothing blinks between two keys.
    pub(super) ended: RwSignal<Option<Ending>>,
    pub ending: Memo<Option<Ending>>,
    /// A refusal that the odds or a roll found, and the text and the cell that it is about.
    refusal: RwSignal<Option<(Subject, Problem)>>,
    problem: Memo<Option<Problem>>,
    bad_target: Memo<Option<BadNumber>>,
    /// Whether the inputs can be read, so that there is something to ask the odds about.
    pub is_sound: Memo<bool>,
    /// Whether the address names a game, and is waiting for the games' code.
    pub awaits_games: RwSignal<bool>,
    /// Whether a calculator's options are unfolded.
    pub shows_options: RwSignal<bool>,
    /// Whether the task in which a key was typed is still running. See [`Self::after_key`].
    pub is_within_key: RwSignal<bool>,
    /// A mode that has been tapped, and not yet used for anything.
    pub tapped_mode: RwSignal<Option<Mode>>,
    /// When the input behind the next report came, for the `odds` measure.
    pub(super) asked_at: StoredValue<Option<f64>>,
}

impl Question {
    pub fn new() -> &'static Self {
        let (inputs, refusal) =
            (RwSignal::<Inputs>::default(), RwSignal::<Option<(Subject, Problem)>>::default());
        let setting = RwSignal::new(inputs.with_untracked(Setting::of));
        let asked = Memo::new(move |_| inputs.read().subject(language()));
        let completed = Memo::new(move |_| inputs.read().completed().cloned());
        let text = Memo::new(move |_| match completed.read().is_some() {
            true => inputs.read().text().to_owned(),
            false => asked.read().text.clone(),
        });
        let cell = Memo::new(move |_| asked.read().cell);
        let reread = Trigger::new();
        let parsed = Memo::new(move |_| {
            reread.track();
            completed.get().map_or_else(|| parse(&text.read()), |it| it.line.clone())
        });
        let is_program = Memo::new(move |_| setting.read().is_program);
        let is_read = move || is_program.get() || parsed.read().is_ok();
        let bad_target = Memo::new(move |_| inputs.read().target().err().filter(|_| is_read()));
        let ended = RwSignal::<Option<Ending>>::default();
        let problem = Memo::new(move |_| {
            let late = || {
                let (refused, problem) = refusal.get()?;
                // Its place is one in the text that was asked about.
                let whole = Span { start: 0, end: text.read().len() };
                let is_typed = refused.text == *text.read();
                (refused.text == asked.read().text && refused.cell == cell.get())
                    .then(|| problem.moved(|span| if is_typed { span } else { whole }))
            };
            parsed.read().as_ref().err().cloned().or_else(late).filter(|_| !is_program.get())
        });
        Box::leak(Box::new(Self {
            inputs,
            completion: StoredValue::default(),
            has_values: RwSignal::default(),
            setting,
            left: StoredValue::default(),
            game: Memo::new(move |_| setting.read().game),
            asked,
            meant: Memo::new(move |_| inputs.read().subject(Language::English)),
            text,
            mode: Memo::new(move |_| setting.read().mode),
            focus: Memo::new(move |_| setting.read().focus),
            cell,
            parsed,
            reread,
            is_program,
            is_random_table: Memo::new(move |_| setting.read().is_random_table),
            is_worded: Memo::new(move |_| setting.read().is_worded),
            ended,
            ending: Memo::new(move |_| is_program.get().then(|| ended.get())?),
            refusal,
            problem,
            bad_target,
            is_sound: Memo::new(move |_| is_read() && bad_target.read().is_none()),
            awaits_games: RwSignal::default(),
            shows_options: RwSignal::default(),
            is_within_key: RwSignal::default(),
            tapped_mode: RwSignal::default(),
            asked_at: StoredValue::default(),
        }))
    }

    /// Reading some texts takes a little of their odds. One that was read too soon for that is read again.
    pub(super) fn learn_methods(&self) {
        let was_too_soon = toolkit::is_awaited();
        toolkit::complete();
        if was_too_soon {
            self.reread.notify();
            self.write(Inputs::read_again);
            self.left.write_value().0.iter_mut().for_each(Inputs::read_again);
        }
    }

    pub fn inputs<T>(&self, read: impl FnOnce(&Inputs) -> T) -> T {
        read(&self.inputs.read())
    }

    pub fn change(&self, change: impl FnOnce(&mut Inputs)) {
        self.write(change);
        self.note_time();
    }

    fn write(&self, change: impl FnOnce(&mut Inputs)) {
        self.inputs.update(|inputs| {
            change(inputs);
            self.complete(inputs);
        });
        set_if_changed(self.setting, self.inputs.with_untracked(Setting::of));
    }

    pub(super) fn complete(&self, inputs: &mut Inputs) {
        self.completion.get_value().inspect(|complete| complete(inputs));
    }

    pub(super) fn complete_with(&self, completion: Completion) {
        self.completion.set_value(Some(completion));
        self.write(Inputs::forget_completion);
    }

    /// The text that the odds and a roll are of.
    pub fn asked_text(&self) -> String {
        self.asked.read().text.clone()
    }

    pub(super) fn note_time(&self) {
        self.asked_at.set_value(Some(document::event_time()));
    }

    /// Replaces the inputs as a whole, and keeps the old ones for a return to their game.
    pub fn replace(&self, mut inputs: Inputs) {
        inputs.forget_completion();
        self.take_tapped_mode();
        self.change(|current| self.left.write_value().keep(std::mem::replace(current, inputs)));
    }

    pub fn tap_mode(&self, mode: Mode) {
        self.change(|inputs| inputs.tap_mode(mode));
        self.tapped_mode.set(Some(mode));
    }

    pub fn put_mode_back(&self) {
        self.change(Inputs::put_mode_back);
        self.take_tapped_mode();
    }

    /// A tap on a mode and then on a saved roll asks for that roll in that mode.
    pub(super) fn take_tapped_mode(&self) -> Option<Mode> {
        self.tapped_mode.get_untracked().inspect(|_| self.tapped_mode.set(None))
    }

    pub fn edit(&self, text: &str) {
        self.take_tapped_mode();
        self.change(|inputs| inputs.edit(text));
    }

    /// The same for a key in the field.
    pub fn type_in(&'static self, text: &str) {
        self.is_within_key.set(true);
        set_timeout(|| self.is_within_key.set(false), Duration::ZERO);
        self.edit(text);
    }

    /// Follows `read`, but not until a key's own task is over. That task ends with a layout of all that
    /// has changed, and the key does not show before then.
    pub fn after_key<T: Clone + PartialEq + Send + Sync + 'static>(
        &'static self,
        read: impl Fn() -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |before: Option<&T>| {
            self.is_within_key.get().then(|| before.cloned()).flatten().unwrap_or_else(&read)
        })
    }

    /// Part of the open calculator, if there is one.
    pub fn calculator<T>(&self, read: impl FnOnce(&Calculator) -> T) -> Option<T> {
        self.inputs.read().calculator.as_ref().map(read)
    }

    pub fn change_calculator(&self, change: impl FnOnce(&mut Calculator)) {
        self.change(|inputs| _ = inputs.calculator.as_mut().map(change));
    }

    pub fn mode(&self) -> Mode {
        self.mode.get()
    }

    pub fn lacks_modes(&self) -> bool {
        self.setting.read().lacks_modes
    }

    /// Whether the text is words, which the keypad cannot type.
    pub fn is_prose(&self) -> bool {
        self.is_random_table.get() || self.is_worded.get()
    }

    /// Whether its first result has a choice.
    pub fn is_game(&self) -> bool {
        self.parsed.read().as_ref().is_ok_and(|line| line.program.outputs[0].has_choice)
    }

    pub fn mode_name(&self, mode: Mode) -> String {
        language().mode_in(self.game.get(), mode)
    }

    /// Which roll of the line the cards and the tables describe.
    pub fn focus(&self) -> usize {
        self.focus.get()
    }

    /// The line that Roll makes: of a table, the chosen cell.
    pub fn line(&self) -> Result<Line, Problem> {
        self.parsed.read().as_ref().map_err(Clone::clone)?.cell(self.cell.get())
    }

    /// Find dice has none, nor has a game that is still to come.
    pub fn has_roll(&self) -> bool {
        !self.awaits_games.get()
            && self.game.get().is_none_or(|game| game.results != Results::Rolls)
    }

    /// Whether there is anything to chart. Named outcomes have no totals, and a table's entries need none.
    pub fn shows_totals(&self) -> bool {
        let is_named = |line: &Line| line.program.outputs.iter().all(|output| output.is_named);
        match self.game.get() {
            Some(game) => game.results.totals().is_some(),
            None => !self.is_prose() && !self.parsed.read().as_ref().is_ok_and(is_named),
        }
    }

    /// Whether reading it, or showing its results, takes [the rest of the page](super::rest).
    pub fn needs_rest(&self) -> bool {
        let has_form = |line: &Line| line.is_table() || !line.table.inputs.is_empty();
        self.parsed.read().as_ref().is_ok_and(has_form)
            || self.is_program.get()
            || toolkit::is_awaited()
    }

    pub fn rolls_without_rest(&self) -> bool {
        self.game.read().is_none() && !self.awaits_games.get() && !self.needs_rest()
    }

    /// What to ask the odds about, unless the inputs cannot be read.
    pub fn subject(&self) -> Option<Subject> {
        self.is_sound.get().then(|| self.asked.get())
    }

    /// Whether the inputs can be read, and neither the odds nor a roll has refused them.
    pub fn can_roll(&self) -> bool {
        self.is_sound.get() && !self.is_refused()
    }

    /// Whether the text has a problem that leaves nothing to roll.
    pub fn is_refused(&self) -> bool {
        self.problem.read().is_some() || self.own_ending(|ending| ending.outputs == 0) == Some(true)
    }

    /// Part of the ending, if it is that of the text in the field.
    pub fn own_ending<T>(&self, read: impl FnOnce(&Ending) -> T) -> Option<T> {
        self.ending.read().as_ref().filter(|ending| ending.text == *self.text.read()).map(read)
    }

    /// Where the text is wrong, unless it merely ends early.
    pub fn marked(&self) -> Option<Span> {
        let own = self.problem().filter(|problem| !problem.ends_early).map(|problem| problem.span);
        own.or_else(|| self.own_ending(Ending::place)?)
    }

    pub fn bad_target(&self) -> Option<BadNumber> {
        self.bad_target.get()
    }

    /// The question or refusal that the text has met.
    pub fn problem(&self) -> Option<Problem> {
        self.problem.get()
    }

    pub(super) fn refuse(&self, subject: Subject, problem: Problem) {
        self.refusal.set(Some((subject, problem)));
    }
}

//! What one tap of the Roll button gave, or one change to that, and how it is said.

use std::sync::Arc;

use super::game_roll::{GameRoll, Played};
use super::tokens::{Token, of_throw};
use super::transcript::{dice_only, transcript};
use super::tray::{Group, dress, lay_out};
use crate::dice_core::program::Output;
use crate::dice_core::recipe::Sides;
use crate::dice_core::roll::OpenRoll;
use crate::dice_core::roll::record::{Change, Event, Fate, MemberId};
use crate::dice_core::{FairDice, Fingerprint, Line, Mode, Throw};
use crate::games::{Calculator, Game, Look, Play};
use crate::i18n::{Language, isolated};
use crate::report::outputs::Drawn;
use crate::report::query::Subject;
use crate::report::summary::range;

#[derive(Clone)]
pub struct Rolled {
    /// Counts the taps, so that the same total twice is two rolls.
    pub number: usize,
    /// The saved roll that it was, if any.
    pub name: Option<String>,
    pub subject: Subject,
    /// The cell of a table that it was, as `n=3`.
    pub cell: Option<String>,
    /// One for each roll of the line, or several for one that `8#` repeats. A calculator has only its first.
    pub outcomes: Vec<Outcome>,
    /// How it went in a game's own terms, if a calculator made it.
    pub in_game: Option<GameRoll>,
    pub open: Arc<OpenRoll>,
    /// What the player has done to it, in order.
    pub steps: Vec<Step>,
    /// The dice that the last step left lying, or that a turn began with.
    pub stayed: Vec<MemberId>,
}

#[derive(Clone)]
pub struct Outcome {
    /// This roll's part of the line.
    pub text: String,
    pub label: Option<String>,
    pub fingerprint: Arc<Fingerprint>,
    pub throw: Arc<Throw>,
    pub groups: Vec<Group>,
    pub is_test: bool,
    pub has_total: bool,
    pub natural: Option<i64>,
    /// The label of the band that the total fell in, or else its range.
    pub band: Option<String>,
    /// How often a roll does at least this well, once the odds have said.
    pub rank: Option<String>,
}

#[derive(Clone)]
pub enum Step {
    /// With how many dice.
    Rerolled(usize),
    /// With the notation of what was added.
    Added(String),
    /// The same, after the index of the result.
    Critical(usize, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Test { passed: bool },
    Target { target: i64, margin: i64 },
}

/// Nothing else about a roll changes once it has its number.
impl PartialEq for Rolled {
    fn eq(&self, other: &Self) -> bool {
        self.version() == other.version()
    }
}

impl Rolled {
    pub fn new(line: &Line, subject: Subject, open: OpenRoll, played: Option<Played>) -> Self {
        let cell = line.is_table().then(|| line.table.title(subject.cell));
        Self { cell, ..Self::of(subject, open, played, Vec::new()) }
    }

    /// The totals that a program's outputs were given, unless every one of them is empty.
    pub fn of_program(subject: Subject, drawn: &[Option<Drawn>]) -> Option<Self> {
        let output = |drawn: &Option<Drawn>| match drawn {
            Some(Drawn { label, total, .. }) => Output::given(String::new(), label.clone(), *total),
            None => Output { times: 0, ..Output::given(String::new(), String::new(), 0) },
        };
        let no_dice = &mut FairDice::new(|_: &mut [u8]| Err(()));
        let open = OpenRoll::new(drawn.iter().map(output).collect(), no_dice).ok()?;
        let mut rolled = Self::of(subject, open, None, Vec::new());
        for (outcome, drawn) in rolled.outcomes.iter_mut().zip(drawn.iter().flatten()) {
            (outcome.groups, outcome.rank) = (Vec::new(), Some(drawn.rank.clone()));
        }
        (!rolled.outcomes.is_empty()).then_some(rolled)
    }

    fn of(subject: Subject, open: OpenRoll, played: Option<Played>, steps: Vec<Step>) -> Self {
        let OpenRoll { outputs, throws, .. } = &open;
        let look = played.as_ref().map_or(&Look::PLAIN, |played| &played.calculator.game.look);
        let mut groups = lay_out(throws, look);
        if let Some(Played { language, .. }) = &played {
            // A game's results are told as one.
            groups = vec![groups.concat()];
            dress(&mut groups[0], look, &|id| language.text(id));
        }
        let in_game = played.and_then(|played| GameRoll::new(played, &open, rerolls(&steps)));
        let prints: Vec<_> =
            outputs.iter().map(|output| Arc::new(Fingerprint::of(&output.total))).collect();
        let outcome = |(throw, groups): (&Arc<Throw>, Vec<Group>)| {
            Outcome::new(
                &outputs[throw.output],
                prints[throw.output].clone(),
                throw.clone(),
                groups,
            )
        };
        Self {
            number: 0,
            name: None,
            subject,
            cell: None,
            outcomes: throws.iter().zip(groups).map(outcome).collect(),
            in_game,
            open: Arc::new(open),
            steps,
            stayed: Vec::new(),
        }
    }

    /// This roll after `step`, which picked up the `rerolled` dice and left it as `open`.
    pub fn changed(&self, open: OpenRoll, step: Step, rerolled: &[MemberId]) -> Self {
        let played = self.in_game.as_ref().map(|in_game| in_game.played.clone());
        let steps = self.steps.iter().cloned().chain([step]).collect();
        Self {
            name: self.name.clone(),
            cell: self.cell.clone(),
            stayed: self
                .outcomes
                .iter()
                .flat_map(Outcome::dice)
                .filter(|id| !rerolled.contains(id))
                .collect(),
            ..Self::of(self.subject.clone(), open, played, steps)
        }
    }

    /// Its number, and whether the odds have ranked it.
    pub fn version(&self) -> (usize, bool) {
        (self.number, self.outcomes.iter().any(|outcome| outcome.rank.is_some()))
    }

    /// What tells a result from the others of its line. Those of `8#` would all have the same text.
    pub fn name_of<'a>(&self, outcome: &'a Outcome) -> Option<&'a str> {
        let is_alone = self.open.outputs[outcome.throw.output].times == 1;
        outcome.label.as_deref().or(is_alone.then_some(&outcome.text))
    }

    pub fn is_untouched(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn calculator(&self) -> Option<&Calculator> {
        self.in_game.as_ref().map(|in_game| &in_game.played.calculator)
    }

    pub fn carried(&self) -> Option<&Calculator> {
        self.in_game.as_ref()?.carried.as_ref()
    }

    pub fn play(&self) -> Play {
        self.game().map_or(Play::Whole, |game| game.play)
    }

    pub fn rerolls(&self) -> usize {
        rerolls(&self.steps)
    }

    /// The dice that a tap can choose.
    pub fn loose_dice(&self) -> Vec<MemberId> {
        let number = |field| Some(self.calculator()?.values()?.number(field));
        let are_loose = match self.play() {
            Play::Whole | Play::As(_) => true,
            Play::Steps(_) | Play::Push { .. } => false,
            Play::Turn { rolls: &rolls, .. } => number(rolls) > Some(1 + self.rerolls() as i64),
        };
        if are_loose { self.open.loose_dice() } else { Vec::new() }
    }

    /// "Changed: rerolled 2 dice, added 2d8". A push or a turn is no change, and says so in its own words.
    pub fn changes(&self, language: Language) -> Option<String> {
        if matches!(self.play(), Play::Push { .. } | Play::Turn { .. }) {
            return None;
        }
        let step = |step: &Step| match step {
            Step::Rerolled(count) => {
                language.format("say-step-rerolled", &[("count", (*count).into())])
            }
            Step::Added(text) => language.format("say-step-added", &[("what", text.into())]),
            Step::Critical(_, text) => {
                language.format("say-step-critical", &[("what", text.into())])
            }
        };
        let steps = language.with_commas(self.steps.iter().map(step));
        (!self.is_untouched()).then(|| language.format("say-changed", &[("steps", steps.into())]))
    }

    /// Each total as the chart has it, with the index of its roll.
    pub fn charted(&self) -> Vec<(usize, i64)> {
        self.outcomes.iter().map(|Outcome { throw, .. }| (throw.output, throw.charted())).collect()
    }

    pub fn game(&self) -> Option<&'static Game> {
        self.calculator().map(|calculator| calculator.game)
    }

    /// For a chat: what was rolled, the dice of each roll, and the result.
    pub fn message(&self, language: Language) -> String {
        // A line break ends an isolate.
        let by_line = |text: &str| {
            text.lines().map(|line| language.notation(line)).collect::<Vec<_>>().join("\n")
        };
        let name = self.name.as_deref().map(isolated);
        let (asked, records): (_, Vec<String>) = match &self.in_game {
            // A name says enough of a calculator's many inputs.
            Some(in_game) => (
                name.unwrap_or_else(|| language.calculator(&in_game.played.calculator)),
                self.outcomes.iter().map(|outcome| dice_only(&outcome.groups)).collect(),
            ),
            // Its text can run to pages, and it has no dice to show.
            None if self.subject.is_program => {
                (name.unwrap_or_else(|| language.text("label-program")), Vec::new())
            }
            None => (
                name.map(|name| name + ": ").unwrap_or_default() + &by_line(&self.subject.text),
                self.outcomes.iter().map(|outcome| transcript(&of_throw(&outcome.throw))).collect(),
            ),
        };
        let mode = (self.subject.mode != Mode::Normal)
            .then(|| format!(" ({})", language.mode_in(self.game(), self.subject.mode)));
        let dice = records.iter().filter(|dice| !dice.is_empty());
        let dice: String = dice.map(|dice| by_line(dice.trim()) + "\n").collect();
        format!("🎲 {asked}{}\n{dice}= {}", mode.unwrap_or_default(), self.summary(language))
    }

    /// The result in a line of words, and any changes in another.
    pub fn summary(&self, language: Language) -> String {
        let changes = self.changes(language).map(|changes| format!("\n{changes}"));
        self.result(language) + &changes.unwrap_or_default()
    }

    fn result(&self, language: Language) -> String {
        if let Some(in_game) = &self.in_game {
            return in_game.summary(language);
        }
        let outcome = |outcome: &Outcome| {
            let total =
                outcome.has_total.then(|| language.notation(&outcome.throw.charted().to_string()));
            let subtotals = outcome.groups.iter().filter_map(|group| {
                let subtotal = language.notation(&group.shown_subtotal()?.to_string());
                Some(format!("{} {subtotal}", isolated(group.label.as_ref()?)))
            });
            let remarks = outcome.remarks(self.subject.target, language);
            let said: Vec<_> = total.into_iter().chain(subtotals).chain(remarks).collect();
            outcome.label.as_ref().map(|label| isolated(label) + ": ").unwrap_or_default()
                + &said.join(" · ")
        };
        let cell = self.cell.as_ref().map(|cell| language.notation(cell));
        cell.into_iter().chain(self.outcomes.iter().map(outcome)).collect::<Vec<_>>().join(" | ")
    }
}

impl Outcome {
    fn new(
        output: &Output,
        fingerprint: Arc<Fingerprint>,
        throw: Arc<Throw>,
        groups: Vec<Group>,
    ) -> Self {
        let band = output.band_of(throw.total()).map(|index| &output.bands[index]);
        let band = band.map(|band| band.label.clone().unwrap_or_else(|| range(band.totals)));
        Self {
            text: output.text.clone(),
            label: output.label.clone(),
            fingerprint,
            natural: natural(&throw),
            throw,
            groups,
            is_test: output.is_test,
            has_total: output.has_total(),
            band,
            rank: None,
        }
    }

    pub fn dice(&self) -> impl Iterator<Item = MemberId> {
        self.groups.iter().flat_map(Group::dice).map(|(id, _)| id)
    }

    pub fn verdict(&self, target: Option<i64>) -> Option<Verdict> {
        match self.is_test {
            true => Some(Verdict::Test { passed: self.throw.total() != 0 }),
            false => target
                .filter(|_| self.throw.outcome.is_none())
                .map(|target| Verdict::Target { target, margin: self.throw.total() - target }),
        }
    }

    /// Any natural, any band, and the verdict, in words.
    pub fn remarks(&self, target: Option<i64>, language: Language) -> Vec<String> {
        let natural =
            self.natural.map(|face| language.format("say-natural", &[("face", face.into())]));
        let band = self.band.as_deref().map(isolated);
        let verdict = self.verdict(target).map(|verdict| verdict.said(language));
        natural.into_iter().chain(band).chain(verdict).collect()
    }
}

impl Verdict {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Test { passed: true } | Self::Target { margin: 0.., .. })
    }

    fn said(self, language: Language) -> String {
        let (id, target, margin) = match self {
            Self::Test { passed } => {
                return language.text(if passed { "say-pass" } else { "say-fail" });
            }
            Self::Target { target, margin: 0 } => ("say-passes-exactly", target, 0),
            Self::Target { target, margin: margin @ 1.. } => ("say-passes-by", target, margin),
            Self::Target { target, margin } => ("say-misses-by", target, -margin),
        };
        language.format(
            id,
            &[("target", target.to_string().into()), ("margin", margin.to_string().into())],
        )
    }
}

fn rerolls(steps: &[Step]) -> usize {
    steps.iter().filter(|step| matches!(step, Step::Rerolled(_))).count()
}

/// A natural 20 or 1, if the roll kept just one d20 and it shows one.
fn natural(throw: &Throw) -> Option<i64> {
    let pools = of_throw(throw).into_iter().filter_map(|token| match token {
        Token::Pool(_, pool) if pool.sides() == Some(&Sides::numbered(20)) => Some(pool),
        _ => None,
    });
    let mut kept = pools.flat_map(|pool| pool.members).filter(|die| die.fate != Fate::Dropped);
    let (Some(die), None) = (kept.next(), kept.next()) else { return None };
    let is_fresh = |event: &&Event| matches!(event.change, Change::Rolled | Change::Rerolled);
    let face = die.history.events.iter().rfind(is_fresh).map(|event| event.number);
    face.filter(|face| matches!(face, 1 | 20))
}

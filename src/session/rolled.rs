//! What one tap of the Roll button gave, or one change to that, and how it is said.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use super::attack::{Aim, Attack, Damage, Source, attacks};
use super::game_roll::{GameRoll, Played};
use super::outcome::{Blow, Outcome};
use super::steps::{Step, rerolls};
use super::tokens::of_throw;
use super::transcript::{pieces, transcript};
use super::tray::{Group, dress, lay_out};
use super::upshot;
use super::verdict::review;
use crate::dice_core::program::Output;
use crate::dice_core::prose::Told;
use crate::dice_core::roll::record::MemberId;
use crate::dice_core::roll::site::Site;
use crate::dice_core::roll::{OpenRoll, Playback};
use crate::dice_core::rules::Role;
use crate::dice_core::sort::sort_by_key;
use crate::dice_core::{Entropy, Fingerprint, Line, Mode, Problem, Throw};
use crate::games::{Calculator, Game, Look, Play, Results, lesson};
use crate::i18n::{Language, isolated};
use crate::report::outputs::Drawn;
use crate::report::query::Subject;

#[derive(Clone)]
pub struct Rolled {
    /// Counts the taps, so that the same total twice is two rolls.
    pub number: usize,
    /// The saved roll that it was, if any.
    pub name: Option<String>,
    /// The group of that roll in its sheet, which decides what bonuses it takes.
    pub group: Option<String>,
    pub subject: Subject,
    /// The entry that it gave, if it is a random table's.
    pub told: Option<Told>,
    /// The cell of a table that it was, as `n=3`.
    pub cell: Option<String>,
    /// One for each roll of the line, or several for one that `8#` repeats. A calculator has only its first.
    pub outcomes: Vec<Outcome>,
    /// How it went in a game's own terms, if a calculator made it.
    pub in_game: Option<GameRoll>,
    pub attacks: Vec<Attack>,
    pub open: Arc<OpenRoll>,
    /// What the player has done to it, in order.
    pub steps: Vec<Step>,
    /// The dice that the last step left lying, or that a turn began with.
    pub stayed: Vec<MemberId>,
    /// Whether the player tapped in any of its faces, from real dice.
    pub is_entered: bool,
    /// Finding out takes a replay, and each hit of a round asks.
    pub can_be_replayed: OnceLock<bool>,
}

/// Nothing else about a roll changes once it is at a stage.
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

    /// A typed roll. If it is a random table's, the entry is still to be told.
    pub fn throw(
        line: &Line,
        subject: Subject,
        entropy: &mut dyn Entropy,
    ) -> Result<Self, Problem> {
        let open = line.roll_open(subject.cell, subject.mode, entropy)?;
        Ok(Self::new(line, subject, open, None))
    }

    /// What a random table has for the total that was rolled.
    pub fn entry(&self) -> Option<&str> {
        self.open.outputs[0].entry(self.outcomes.first()?.throw.total())
    }

    /// With the words that stand in place of its entry, if there are any.
    pub fn telling(mut self, told: Option<Told>) -> Self {
        if let Some((outcome, told)) = self.outcomes.first_mut().zip(told.as_ref()) {
            (outcome.band, outcome.natural) = (Some(told.words.clone()), None);
        }
        Self { told, ..self }
    }

    /// Totals that were worked out elsewhere, unless there are none.
    pub fn without_dice(subject: Subject, open: OpenRoll) -> Option<Self> {
        let mut rolled = Self::of(subject, open, None, Vec::new());
        rolled.outcomes.iter_mut().for_each(|outcome| outcome.groups.clear());
        (!rolled.outcomes.is_empty()).then_some(rolled)
    }

    /// The totals that a program's outputs were given, unless every one of them is empty.
    pub fn of_program(subject: Subject, drawn: &[Option<Drawn>]) -> Option<Self> {
        let output = |drawn: &Option<Drawn>| match drawn {
            Some(Drawn { label, total, .. }) => Output::given(String::new(), label.clone(), *total),
            None => Output { times: 0, ..Output::given(String::new(), String::new(), 0) },
        };
        let open = OpenRoll::new(drawn.iter().map(output).collect(), &mut Playback(&[])).ok()?;
        let mut rolled = Self::without_dice(subject, open)?;
        for (outcome, drawn) in rolled.outcomes.iter_mut().zip(drawn.iter().flatten()) {
            outcome.rank = Some(drawn.rank.clone());
        }
        Some(rolled)
    }

    fn of(subject: Subject, open: OpenRoll, played: Option<Played>, steps: Vec<Step>) -> Self {
        let OpenRoll { outputs, throws, .. } = &open;
        let look = played.as_ref().map_or(&Look::PLAIN, |played| &played.calculator.game.look);
        let mut groups = lay_out(throws, look);
        if let Some(Played { language, .. }) = &played {
            // A game's results are told as one.
            groups = vec![groups.concat()];
            dress(&mut groups[0], look, &|id| language.text(id));
        } else if outputs[0].role == Role::Question {
            dress(&mut groups[0], &lesson::GAME.look, &str::to_owned);
        }
        let game = played.as_ref().map(|played| played.calculator.game);
        let mut attacks = match game.map(|game| game.results) {
            _ if open.moves.is_some() => Vec::new(),
            None => attacks(&open, subject.target, Source::Player),
            Some(Results::Attack) => attacks(&open, None, Source::Calculator),
            Some(_) => Vec::new(),
        };
        for damage in attacks.iter_mut().flat_map(|attack| &mut attack.damage) {
            damage.is_critical |= steps.iter().any(|step| step.has_doubled(&damage.site, &open));
        }
        let in_game = played.and_then(|it| GameRoll::new(it, &open, &attacks, rerolls(&steps)));
        let prints: Vec<_> =
            outputs.iter().map(|output| Fingerprint::of(&output.total).digest()).collect();
        let outcome = |(throw, groups): (&Arc<Throw>, Vec<Group>)| {
            Outcome::new(
                &outputs[throw.heading.index],
                prints[throw.heading.index],
                throw.clone(),
                groups,
            )
        };
        let mut rolled = Self {
            number: 0,
            name: None,
            group: None,
            told: None,
            subject,
            cell: None,
            outcomes: throws.iter().zip(groups).map(outcome).collect(),
            in_game,
            attacks,
            open: Arc::new(open),
            steps,
            stayed: Vec::new(),
            is_entered: false,
            can_be_replayed: OnceLock::new(),
        };
        if rolled.open.pending.is_some() {
            rolled.outcomes.iter_mut().for_each(Outcome::withhold_result);
        } else if game.is_none() {
            (0..rolled.outcomes.len()).for_each(|throw| rolled.judge(throw));
        }
        rolled
    }

    /// In `d20+7, 2d6+4` the target is the attack's, and says nothing of the damage.
    fn judge(&mut self, throw: usize) {
        let takes_target = |attack: &Attack| match &attack.aim {
            Aim::Results(aims) => aims.iter().any(|&aim| !self.outcomes[aim].is_test),
            _ => false,
        };
        let target = self.subject.target.filter(|_| !self.attacks_of(throw).any(takes_target));
        let blows = self.attacks_of(throw).filter_map(|attack| Blow::of(attack, throw)).collect();
        let outcome = &mut self.outcomes[throw];
        (outcome.is_typed, outcome.target, outcome.blows) = (true, target, blows);
    }

    /// The same dice, against a target that was set after they were rolled.
    pub fn against(&self, target: Option<i64>) -> Self {
        let subject = Subject { target, ..self.subject.clone() };
        self.remade(subject, OpenRoll::clone(&self.open), self.steps.clone(), self.stayed.clone())
    }

    fn remade(
        &self,
        subject: Subject,
        open: OpenRoll,
        steps: Vec<Step>,
        stayed: Vec<MemberId>,
    ) -> Self {
        let played = self.in_game.as_ref().map(|in_game| in_game.played.clone());
        let [name, group, cell] = [&self.name, &self.group, &self.cell].map(Option::clone);
        let remade = Self::of(subject, open, played, steps);
        Self {
            number: self.number,
            name,
            group,
            cell,
            stayed,
            is_entered: self.is_entered,
            ..remade
        }
        .telling(self.told.clone())
    }

    /// This roll after `step`, which picked up the `rerolled` dice and left it as `open`.
    pub fn changed(&self, open: OpenRoll, step: Step, rerolled: &[MemberId]) -> Self {
        let steps =
            self.steps.iter().cloned().chain([step]).filter(|it| it.stands_in(&open)).collect();
        let stayed = self.dice().filter(|id| !rerolled.contains(id)).collect();
        self.remade(self.subject.clone(), open, steps, stayed)
    }

    /// In the order that the tray has them.
    pub fn dice(&self) -> impl Iterator<Item = MemberId> {
        self.outcomes.iter().flat_map(Outcome::dice)
    }

    /// Each die of the tray, with its value.
    pub fn values(&self) -> impl Iterator<Item = (MemberId, i64)> {
        let groups = self.outcomes.iter().flat_map(|outcome| &outcome.groups);
        groups.flat_map(Group::dice).map(|(id, die)| (id, die.value))
    }

    /// The values of some of its dice, rising.
    pub fn faces_of(&self, dice: &[MemberId]) -> Vec<i64> {
        let mut faces: Vec<i64> =
            self.values().filter(|(id, _)| dice.contains(id)).map(|it| it.1).collect();
        sort_by_key(&mut faces, |&face| face);
        faces
    }

    /// The attacks whose damage a throw is.
    pub fn attacks_of(&self, throw: usize) -> impl Iterator<Item = &Attack> {
        self.attacks.iter().filter(move |attack| attack.is_dealt_by(throw))
    }

    /// The damage at `site` and its number from 1, if its result has that of several attacks.
    pub fn hit_at(&self, site: &Site) -> Option<(usize, &Damage)> {
        self.attacks_of(site.throw).nth(1)?;
        (1..)
            .zip(self.attacks_of(site.throw).flat_map(Attack::dealt))
            .find(|(_, it)| it.site == *site)
    }

    pub fn can_add_at(&self, site: &Site) -> bool {
        site.route.is_empty() || *self.can_be_replayed.get_or_init(|| self.open.can_be_replayed())
    }

    /// Its number, and how many steps it has had. A game keeps its number from pick to pick.
    pub fn stage(&self) -> (usize, usize) {
        (self.number, self.steps.len())
    }

    /// Its stage, and whether the odds have ranked it.
    pub fn version(&self) -> ((usize, usize), bool) {
        (self.stage(), self.outcomes.iter().any(|outcome| outcome.rank.is_some()))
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
            Play::Whole | Play::As(_) => self.told.is_none(),
            Play::Steps(_) | Play::Push { .. } | Play::Choices(_) => false,
            Play::Turn { rolls: &rolls, .. } => number(rolls) > Some(1 + self.rerolls() as i64),
        };
        if are_loose { self.open.loose_dice() } else { Vec::new() }
    }

    /// "Changed: rerolled 2 dice, added 2d8", with how any picks were judged and whether it was entered. A push or a turn
    /// is no change, and says so in its own words.
    pub fn changes(&self, language: Language) -> Option<String> {
        let is_own = !matches!(self.play(), Play::Push { .. } | Play::Turn { .. });
        let steps: Vec<String> =
            self.steps.iter().filter(|_| is_own).filter_map(|step| step.said(language)).collect();
        let changed = (!steps.is_empty()).then(|| {
            language
                .format("say-changed", &[("steps", language.with_commas(steps.into_iter()).into())])
        });
        let verdicts = self
            .steps
            .iter()
            .filter_map(|step| if let Step::Chose(it) = step { Some(it) } else { None });
        let review = review(&verdicts.collect::<Vec<_>>(), self.open.pending.is_none(), language);
        let entered = self.is_entered.then(|| language.text("say-entered"));
        [entered, review, changed].into_iter().flatten().reduce(|a, b| a + " · " + &b)
    }

    /// It alternates with each roll and each pick, so that a style can make the dice tumble again.
    pub fn is_odd(&self) -> bool {
        (self.number + self.open.moves.as_ref().map_or(0, |it| it.picks.len())) % 2 == 1
    }

    /// Whether it has several totals that could be put in order, as for initiative.
    pub fn can_be_sorted(&self) -> bool {
        // In `Goblin: d20+2, Ada: 17`, the second is a player's own roll, and no damage.
        let deals_dice = |attack: &Attack| attack.damage.iter().any(|it| !it.dice.is_empty());
        let has_attack = self.attacks.iter().any(|it| it.aim != Aim::Absent && deals_dice(it));
        self.outcomes.len() > 1 && !has_attack && self.outcomes.iter().all(|it| it.has_total)
    }

    /// The indices of its outcomes: from the highest down, or else with each of several attacks beside its damage.
    pub fn order(&self, is_sorted: bool) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.outcomes.len()).collect();
        if is_sorted {
            sort_by_key(&mut order, |&index| Reverse(self.outcomes[index].throw.charted()));
        } else if self.attacks.iter().filter(|it| matches!(it.aim, Aim::Results(_))).count() > 1 {
            let times: Vec<usize> = order.iter().map(|&index| self.open.time_of(index)).collect();
            sort_by_key(&mut order, |&index| times[index]);
        }
        order
    }

    /// Each total as the chart has it, with the index of its roll.
    pub fn charted(&self) -> Vec<(usize, i64)> {
        self.outcomes
            .iter()
            .map(|Outcome { throw, .. }| (throw.heading.index, throw.charted()))
            .collect()
    }

    pub fn game(&self) -> Option<&'static Game> {
        self.calculator().map(|calculator| calculator.game)
    }

    /// The message that stands for its text, if that can run to pages.
    pub fn kind(&self) -> Option<&'static str> {
        let table = self.told.is_some().then_some("label-random-table");
        self.subject.is_program.then_some("label-program").or(table)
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
                self.outcomes.iter().map(|outcome| pieces(&outcome.groups)).collect(),
            ),
            None if self.kind().is_some() => {
                (name.or(self.kind().map(|id| language.text(id))).unwrap_or_default(), Vec::new())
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
        let passes = upshot::passes(&self.outcomes, language).map(|it| format!("\n{it}"));
        self.result(language) + &passes.unwrap_or_default() + &changes.unwrap_or_default()
    }

    /// What its results come to together: how many passed, or "23 to hit, 9 damage".
    pub fn upshot(&self, language: Language) -> Option<String> {
        let unaimed = || upshot::unaimed(&self.attacks, &self.outcomes, language);
        upshot::passes(&self.outcomes, language).or_else(unaimed).filter(|_| self.in_game.is_none())
    }

    fn result(&self, language: Language) -> String {
        if self.open.pending.is_some() {
            return language.text("say-unfinished");
        }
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
            let remarks = outcome.remarks(language);
            let said: Vec<_> = total.into_iter().chain(subtotals).chain(remarks).collect();
            outcome.label.as_ref().map(|label| isolated(label) + ": ").unwrap_or_default()
                + &said.join(" · ")
        };
        let cell = self.cell.as_ref().map(|cell| language.notation(cell));
        cell.into_iter().chain(self.outcomes.iter().map(outcome)).collect::<Vec<_>>().join(" | ")
    }
}

//! What the player is about to do with the last roll: the dice in hand, or something to add.

use std::sync::Arc;

use leptos::prelude::*;

use super::changes::toggle;
use super::notices::Notices;
use super::question::Question;
use super::rolls::Rolls;
use super::words::language;
use crate::browser;
use crate::dice_core::roll::record::MemberId;
use crate::games::{Calculator, Play};
use crate::report::query::Subject;
use crate::session::acts::best::{self, Suggestion};
use crate::session::acts::{Act, Deed};
use crate::session::entering::{Entering, can_be_entered};
use crate::session::log::Recording;
use crate::session::play;
use crate::session::rolled::Rolled;

pub struct Hand {
    notices: &'static Notices,
    question: &'static Question,
    rolls: &'static Rolls,
    pub chosen: RwSignal<Vec<MemberId>>,
    /// Whether the chosen dice have been held, so that Roll too throws only the others.
    pub is_holding: RwSignal<bool>,
    /// An addition or a critical that has yet to be confirmed.
    pub gathered: RwSignal<Option<Act>>,
    /// While the faces of real dice are being tapped in.
    pub entering: RwSignal<Option<Entering>>,
    pub is_entering: Memo<bool>,
    pub can_enter: Memo<bool>,
    /// The best rerolls of the last roll, once they have been asked for.
    pub suggestions: RwSignal<Option<Vec<Suggestion>>>,
    /// Whether a line's results are shown from the highest down.
    pub is_sorted: RwSignal<bool>,
    /// The last roll against any target that has been set for it since, with that target.
    retargeted: Memo<Option<(Arc<Rolled>, Option<i64>)>>,
}

impl Hand {
    pub fn new(
        notices: &'static Notices,
        question: &'static Question,
        rolls: &'static Rolls,
    ) -> &'static Self {
        let (chosen, is_holding, gathered, is_sorted, suggestions) = Default::default();
        let entering = RwSignal::<Option<Entering>>::default();
        let can_enter = Memo::new(move |_| {
            let is_thrown_whole = |it: &Calculator| match it.game.play {
                Play::Turn { .. } | Play::Choices(_) => Some(true),
                Play::Steps(_) | Play::As(_) => Some(false),
                Play::Whole | Play::Push { .. } => None,
            };
            let of_text = || {
                question.parsed.read().as_ref().is_ok_and(can_be_entered)
                    && !question.is_program.get()
            };
            question.can_roll()
                && question.calculator(is_thrown_whole).flatten().unwrap_or_else(of_text)
        });
        // A calculator's roll stays against the inputs that the tray names beside it.
        let target = Memo::new(move |_| {
            let (rolled, asked) = (rolls.landed.get()?, question.asked.read());
            let is_own =
                rolled.subject.text == asked.text && rolled.in_game.is_none() && !asked.is_program;
            if is_own { asked.target } else { rolled.subject.target }
        });
        let retargeted = Memo::new(move |_| {
            let (rolled, target) = (rolls.landed.get()?, target.get());
            Some((
                if rolled.subject.target == target {
                    rolled
                } else {
                    Arc::new(rolled.against(target))
                },
                target,
            ))
        });
        let hand: &Self = Box::leak(Box::new(Self {
            notices,
            question,
            rolls,
            chosen,
            is_holding,
            gathered,
            entering,
            is_entering: Memo::new(move |_| entering.read().is_some()),
            can_enter,
            suggestions,
            is_sorted,
            retargeted,
        }));
        Effect::new(move |_| {
            let fresh = rolls.landed.get().map_or(Some(Vec::new()), |rolled| {
                rolled.is_untouched().then(|| rolled.stayed.clone())
            });
            // A turn may begin with dice in hand.
            if let Some(held) = fresh {
                hand.gather(None);
                hand.chosen.set(held);
            }
        });
        Effect::new(move |_| retargeted.with(|_| suggestions.set(None)));
        Effect::new(move |_| rolls.landed.with(|_| entering.set(None)));
        // The dice so far would be those of another roll. A turn's own progress makes no other.
        let asked = Memo::new(move |_| {
            question.calculator(Calculator::inputs).ok_or_else(|| question.meant.get())
        });
        Effect::new(move |_| asked.with(|_| entering.set(None)));
        // Roll is about to make something else, so nothing may look held for it.
        let is_asked = Memo::new(move |_| rolls.landed.get().is_some_and(|it| hand.is_asked(&it)));
        Effect::new(move |_| (is_holding.get() && !is_asked.get()).then(|| hand.gather(None)));
        // A new target may have made a miss of the hit that was being added to.
        Effect::new(move |_| {
            let (rolled, act) = (hand.rolled()?, gathered.get_untracked()?);
            act.alternatives(&rolled)
                .iter()
                .all(|it| it.site() != act.site())
                .then(|| hand.gather(None))
        });
        hand
    }

    /// Whether the inputs are still those of `rolled`, but for the target.
    pub(super) fn is_asked(&self, Rolled { subject, .. }: &Rolled) -> bool {
        *subject == Subject { target: subject.target, ..self.question.asked.get() }
    }

    /// The last roll, against any target that has been set for it since.
    pub fn rolled(&self) -> Option<Arc<Rolled>> {
        Some(self.retargeted.get()?.0)
    }

    /// Whether a game has stopped at a choice.
    pub fn is_choosing(&self) -> bool {
        self.rolls.landed.read().as_ref().is_some_and(|it| it.open.pending.is_some())
    }

    /// Whether the player is in the middle of a choice, an addition or entering real dice.
    pub fn is_busy(&self) -> bool {
        self.is_entering.get() || self.is_choosing() || self.gathered.read().is_some()
    }

    /// The dice that Hold throws again.
    pub fn holding(&self) -> Option<Act> {
        Some(Act::holding(&self.chosen.read(), &*self.rolls.landed.get()?))
            .filter(|act| !act.is_empty())
    }

    /// The dice that the Roll button throws again, in the middle of a turn or while some are held.
    pub fn next_throw(&self) -> Option<Act> {
        let last = self.rolls.landed.get()?;
        let in_turn =
            self.question.calculator(|it| play::next_throw(&last, it, &self.chosen.read()));
        in_turn.flatten().or_else(|| self.is_holding.get().then(|| self.holding())?)
    }

    /// What the Roll button does.
    pub fn roll(&self) {
        let entering = self.entering.write().take();
        if let Some(Entering { deed, .. }) = entering {
            return self.perform(deed, None);
        }
        self.next_throw().map_or_else(|| self.rolls.roll(), |act| self.carry_out(&act));
    }

    pub fn hold(&self, act: &Act) {
        self.carry_out(act);
        self.is_holding.set(true);
    }

    pub fn toggle(&self, die: MemberId) {
        self.gathered.set(None);
        self.chosen.update(|chosen| toggle(chosen, die));
        self.keep_chosen(|_| true);
    }

    /// Puts down any dice, and starts or drops an addition.
    pub fn gather(&self, act: Option<Act>) {
        self.keep_chosen(|_| false);
        self.gathered.set(act);
    }

    fn keep_chosen(&self, stays: impl FnMut(&MemberId) -> bool) {
        self.chosen.write().retain(stays);
        if self.chosen.read_untracked().is_empty() {
            self.is_holding.set(false);
        }
    }

    pub fn prospects(&self, act: &Act) -> Option<String> {
        let rolled = self.rolled().filter(|_| !act.is_empty())?;
        let in_play = if let Act::Reroll(dice) = act {
            play::prospects(&rolled, dice, language())
        } else {
            None
        };
        Some(in_play.unwrap_or_else(|| act.prospects(&rolled, language())))
    }

    /// Presses the dice that are best rerolled.
    pub fn advise(&self) {
        let found = self.rolled().and_then(|rolled| best::suggestions(&rolled, language()));
        let Some(best) = found.iter().flatten().next() else {
            return self.notices.say("say-too-many-to-advise");
        };
        self.gather(None);
        self.chosen.set(best.dice.clone());
        self.suggestions.set(found);
    }

    /// A roll of real dice goes on with real dice.
    pub fn carry_out(&self, act: &Act) {
        if let Some(rolled) = self.rolled().filter(|_| !act.is_empty()) {
            self.perform(Some(act.deed()), rolled.is_entered.then(Vec::new));
        }
    }

    /// Takes the next face of a real die, or without one takes the last back.
    pub fn enter(&self, key: Option<(u32, String)>) {
        let Some(Entering { deed, mut sides, mut faces, .. }) = self.entering.get() else { return };
        match key {
            Some((side, face)) => {
                sides.push(side);
                faces.push(face);
            }
            None => _ = (sides.pop(), faces.pop()),
        }
        self.perform(deed, Some(sides));
        self.entering.write().iter_mut().for_each(|entering| entering.faces.clone_from(&faces));
    }

    /// Does `deed`, or without one makes a new roll. With the `sides` of real dice, it waits for more if they run out.
    pub fn perform(&self, deed: Option<Deed>, sides: Option<Vec<u32>>) {
        let dice = &mut sides
            .iter()
            .fold(browser::recorded_dice(), |dice, sides| dice.entered(sides.clone()));
        match &deed {
            Some(deed) => self.change(deed, dice),
            None => self.rolls.roll_with(dice),
        }
        let waiting = dice.lacking.take().zip(sides);
        self.entering.set(waiting.map(|(wanted, sides)| Entering {
            deed,
            sides,
            faces: Vec::new(),
            wanted,
        }));
    }

    fn change(&self, deed: &Deed, dice: &mut Recording<'_>) {
        let Some(rolled) = self.rolled() else { return };
        let changed = match deed.carry_out(&rolled, dice) {
            Ok(changed) => changed,
            Err(_) if dice.awaits_face() => return,
            Err(problem) => {
                return self.notices.show(language().problem(&problem, &rolled.subject.text));
            }
        };
        match deed {
            // Held dice stay chosen for the next throw, unless the branch that rolled them has gone.
            Deed::Reroll(dice) => {
                self.keep_chosen(|id| !dice.contains(id) && changed.dice().any(|it| it == *id))
            }
            _ => self.gather(None),
        }
        self.rolls.add_change(changed, deed.clone(), std::mem::take(&mut dice.draws));
    }

    pub fn undo(&self) {
        self.gather(None);
        self.rolls.undo();
    }
}

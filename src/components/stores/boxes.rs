//! Yahtzee's thirteen boxes, for the dice that show.

use leptos::prelude::*;

use super::answer::Answer;
use super::asking::Asking;
use super::hand::Hand;
use super::question::Question;
use super::rolls::Rolls;
use crate::report::advice::{Advice, Position};
use crate::report::protocol::Task;
use crate::session::boxes::{Die, Showing, position};

pub struct Boxes {
    hand: &'static Hand,
    asking: Asking<Position, Vec<Option<Advice>>>,
    pub showing: Memo<Option<Showing>>,
    /// One for each box, once they have come for these dice.
    pub advice: Memo<Option<Vec<Option<Advice>>>>,
    /// The box that was tapped for these dice.
    pub chosen: RwSignal<Option<usize>>,
    /// Whether its hold is still to be shown.
    is_due: RwSignal<bool>,
}

impl Boxes {
    pub fn new(
        question: &'static Question,
        answer: &'static Answer,
        rolls: &'static Rolls,
        hand: &'static Hand,
    ) -> &'static Self {
        let showing =
            Memo::new(move |_| question.calculator(|it| Showing::of(it, &*rolls.landed.get()?))?);
        let wanted = Memo::new(move |_| {
            question.calculator(|it| position(it, showing.get().as_ref(), &hand.chosen.read()))?
        });
        let asking = Asking::advice(answer, wanted, Task::Boxes);
        let newest = asking.newest;
        let advice = Memo::new(move |_| {
            let (wanted, (asked, advice)) = (wanted.get()?, newest.get()?);
            let is_same_hold = asked.considered == wanted.considered || showing.read().is_some();
            (asked.is_at(&wanted) && is_same_hold).then_some(advice)
        });
        let (chosen, is_due) = Default::default();
        let boxes: &Self =
            Box::leak(Box::new(Self { hand, asking, showing, advice, chosen, is_due }));
        Effect::new(move |_| showing.with(|_| chosen.set(None)));
        Effect::new(move |_| {
            let held = boxes.best_hold(chosen.get().filter(|_| is_due.get())?)?;
            is_due.set(false);
            boxes.hand.chosen.set(held.into_iter().map(|(id, _)| id).collect());
            Some(())
        });
        boxes
    }

    pub fn choose(&self, index: usize) {
        self.chosen.set(Some(index));
        self.is_due.set(true);
    }

    /// Whether the dice that show may not be rolled again.
    pub fn is_turn_over(&self) -> bool {
        self.showing.read().as_ref().is_some_and(|it| it.rolls == 0)
    }

    pub fn is_stale(&self) -> bool {
        self.asking.is_stale.get()
    }

    /// Part of the advice for a box.
    pub fn with<T>(&self, index: usize, read: impl FnOnce(&Advice) -> T) -> Option<T> {
        self.advice.read().as_ref()?.get(index)?.as_ref().map(read)
    }

    /// The dice to hold for a box, while there is a roll left.
    pub fn best_hold(&self, index: usize) -> Option<Vec<Die>> {
        let (rerolled, _) = self.with(index, |advice| advice.ranked.first().cloned())??;
        let dice = self.showing.get()?.dice.into_iter().enumerate();
        Some(dice.filter(|(index, _)| !rerolled.contains(index)).map(|(_, die)| die).collect())
    }
}

//! "Are these dice fair?": gathering rolls, and the verdict on them.

use std::time::Duration;

use leptos::prelude::*;

use super::answer::Answer;
use super::notices::Notices;
use super::question::Question;
use super::rolls::Rolls;
use super::words::language;
use crate::browser::{self, document};
use crate::dice_core::{Strategy, Throw};
use crate::report::fairness::Fairness;
use crate::report::protocol::{Reply, Request, Task};

pub const FRESH_ROLLS: usize = 10_000;
/// Milliseconds of rolling between chances for the page to respond.
const SLICE: f64 = 12.0;
/// Few enough bars for each one's count to mean something.
const COLUMNS: u32 = 60;

#[derive(Clone, PartialEq)]
pub enum Stage {
    /// With how many rolls have been made.
    Rolling(usize),
    /// With how many rolls the worker has been given.
    Judging(usize),
    /// Absent if the odds are past the budget.
    Judged(Option<Fairness>),
}

pub struct Trial {
    notices: &'static Notices,
    question: &'static Question,
    answer: &'static Answer,
    rolls: &'static Rolls,
    pub stage: RwSignal<Option<Stage>>,
}

impl Trial {
    pub fn new(
        notices: &'static Notices,
        question: &'static Question,
        answer: &'static Answer,
        rolls: &'static Rolls,
    ) -> &'static Self {
        let stage = RwSignal::new(None);
        let trial: &Self = Box::leak(Box::new(Self { notices, question, answer, rolls, stage }));
        answer.listen(|request, reply| trial.take_verdict(request, reply));
        // Other dice call a trial off. Another roll only puts a verdict out of date.
        Effect::new(move |_| {
            question.meant.track();
            question.focus();
            stage.set(None);
        });
        let made = Memo::new(move |_| rolls.log.read().newest_first().len());
        let is_over = |stage: &mut Stage| !matches!(stage, Stage::Rolling(_));
        Effect::new(move |_| made.with(|_| stage.write().take_if(is_over)));
        // The verdict will not come, or will be on a text in the other language.
        Effect::new(move |_| {
            answer.failure.track();
            question.asked.track();
            stage.write().take_if(|stage| matches!(stage, Stage::Judging(_)));
        });
        trial
    }

    /// Gathers the totals that this visit has rolled with the dice that are on screen.
    pub fn own_sample<T: Default>(&self, gather: fn(&mut dyn Iterator<Item = i64>) -> T) -> T {
        let log = self.rolls.log.read();
        // Until there is a roll, typing is spared the work of a fingerprint.
        let line = (log.newest_first().len() > 0).then(|| self.question.line().ok()).flatten();
        let rolls = line.map(|line| line.fingerprints(self.question.mode())).unwrap_or_default();
        rolls
            .get(self.question.focus())
            .map(|dice| gather(&mut log.sample(dice.digest())))
            .unwrap_or_default()
    }

    pub fn judge(&self, totals: Vec<i64>) {
        self.stage.set(Some(Stage::Judging(totals.len())));
        self.answer.ask(Task::Fairness { focus: self.question.focus(), totals, columns: COLUMNS });
    }

    /// Takes in a verdict, unless its trial has been called off or overtaken by another.
    fn take_verdict(&self, request: &Request, reply: &Reply) {
        let (Task::Fairness { focus, totals, .. }, Reply::Fairness(fairness)) =
            (&request.task, reply)
        else {
            return;
        };
        let is_awaited = *self.stage.read() == Some(Stage::Judging(totals.len()));
        if is_awaited
            && *focus == self.question.focus()
            && request.subject == *self.question.asked.read()
        {
            self.stage.set(Some(Stage::Judged(fairness.get())));
        }
    }

    pub fn roll_fresh_sample(&'static self) {
        self.stage.set(Some(Stage::Rolling(0)));
        self.continue_sample(Vec::new(), None);
    }

    /// The rolls come from the same code and source as the Roll button's, a slice at a time. A game has its best `play`.
    fn continue_sample(&'static self, mut totals: Vec<i64>, mut play: Option<Strategy>) {
        let is_wanted = *self.stage.read() == Some(Stage::Rolling(totals.len()));
        let (Ok(line), true) = (self.question.line(), is_wanted) else { return };
        let (mode, focus) = (self.question.mode(), self.question.focus());
        let (mut dice, start) = (browser::dice(), document::now());
        while totals.len() < FRESH_ROLLS && document::now() - start < SLICE {
            let thrown = match &mut play {
                Some(play) => play.roll(&mut dice),
                None if line.program.has_choice() => {
                    line.best_play(mode).and_then(|it| play.insert(it).roll(&mut dice))
                }
                None => line.roll(mode, &mut dice),
            };
            match thrown {
                Ok(throws) => totals.extend(
                    throws.iter().find(|throw| throw.heading.index == focus).map(Throw::charted),
                ),
                Err(problem) => {
                    self.stage.set(None);
                    return self
                        .notices
                        .show(language().problem(&problem, &self.question.text.read()));
                }
            }
        }
        if totals.len() == FRESH_ROLLS {
            return self.judge(totals);
        }
        self.stage.set(Some(Stage::Rolling(totals.len())));
        set_timeout(move || untrack(|| self.continue_sample(totals, play)), Duration::ZERO);
    }
}

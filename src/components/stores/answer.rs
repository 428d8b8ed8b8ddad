//! The odds on screen: asking the worker for them, and whether they are still the question's.

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};

use super::changes::set_if_changed;
use super::question::Question;
use super::rest;
use crate::browser::document;
use crate::browser::odds_worker::{Delivery, OddsWorker};
use crate::dice_core::Problem;
use crate::games::Calculator;
use crate::report::protocol::{Reply, Request, Task};
use crate::report::query::{Subject, View};
use crate::report::summary::Report;
use crate::session::ending::Ending;
use crate::session::extras;

/// How the report on screen relates to the field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Freshness {
    Current,
    /// The report for the field is on its way.
    Awaited,
    /// The text merely ends early, so the last report stays, dimmed.
    Outdated,
    Absent,
}

type Listener = Box<dyn Fn(&Request, &Reply)>;

pub struct Answer {
    question: &'static Question,
    view: RwSignal<View>,
    /// The newest report. It may be about an earlier text: [`Self::freshness`] says.
    pub report: RwSignal<Option<Report>>,
    /// What that report is about.
    answered: RwSignal<Option<Subject>>,
    freshness: Memo<Freshness>,
    /// Not a memo, which would wake every view of the report at each key.
    shows_report: RwSignal<bool>,
    /// Whether there is a report to show.
    pub has_report: Memo<bool>,
    pub has_failed: RwSignal<bool>,
    /// Fires at each failure, even one that follows another.
    pub(super) failure: Trigger,
    /// Fires when the player asks again after one.
    pub(super) retry: Trigger,
    /// Whether the cells of a table are still to come.
    pub(super) awaits_cells: RwSignal<bool>,
    /// Whether Find dice is still searching.
    pub(super) awaits_search: RwSignal<bool>,
    worker: StoredValue<Option<OddsWorker>, LocalStorage>,
    listeners: StoredValue<Vec<Listener>, LocalStorage>,
}

impl Answer {
    pub fn new(question: &'static Question) -> &'static Self {
        let (report, answered, has_failed) =
            (RwSignal::new(None), RwSignal::new(None), RwSignal::new(false));
        let is_refused =
            |calculator: &Calculator| calculator.faults().any(|(_, fault)| !fault.ends_early());
        let freshness = Memo::new(move |_| match (question.problem(), question.bad_target()) {
            _ if question.awaits_games.get() && !has_failed.get() => Freshness::Awaited,
            _ if question.awaits_games.get() => Freshness::Absent,
            (Some(_), _) if question.calculator(is_refused) == Some(true) => Freshness::Absent,
            (Some(problem), _) if !problem.ends_early => Freshness::Absent,
            (Some(_), _) | (_, Some(_)) => Freshness::Outdated,
            _ if question.own_ending(Ending::ends_early) == Some(true) => Freshness::Outdated,
            _ if question.is_refused() => Freshness::Absent,
            _ if answered.read().as_ref() == Some(&*question.asked.read()) => Freshness::Current,
            _ if has_failed.get() => Freshness::Absent,
            _ => Freshness::Awaited,
        });
        let shows_report = RwSignal::new(true);
        Effect::new(move |_| set_if_changed(shows_report, freshness.get() != Freshness::Absent));
        let answer: &Self = Box::leak(Box::new(Self {
            question,
            view: RwSignal::default(),
            report,
            answered,
            freshness,
            shows_report,
            has_report: Memo::new(move |_| report.read().is_some() && shows_report.get()),
            has_failed,
            failure: Trigger::new(),
            retry: Trigger::new(),
            awaits_cells: RwSignal::default(),
            awaits_search: RwSignal::default(),
            worker: StoredValue::new_local(None),
            listeners: StoredValue::new_local(Vec::new()),
        }));
        answer.follow_question();
        answer
    }

    fn follow_question(&'static self) {
        let question = self.question;
        let worker = OddsWorker::new(|delivery| untrack(|| self.take(delivery)));
        // It starts while the page is still being built.
        worker.start();
        self.worker.set_value(Some(worker));
        // One game's figures would be wrong under another's labels, as would the notation's under a program's.
        Effect::new(move |_| {
            question.game.track();
            question.is_program.track();
            question.is_random_table.track();
            question.is_worded.track();
            self.forget();
        });
        // The build's report stands in for the worker's first one, if it is of the same roll.
        Effect::new(move |_| {
            let (request, reply) = document::first_exchange()?;
            untrack(|| self.take(Delivery::Reply(Box::new(request), reply)));
            Some(())
        });
        // A table opens at the target again, and the cards at the likeliest outcome, for anything but a change of mode.
        let listed = Memo::new(move |_| {
            let meant = question.meant.read();
            (meant.text.clone(), meant.cell, meant.target, question.focus())
        });
        let forget_pages = |view: &mut View| {
            view.distribution_page
                .take()
                .or(view.comparison_page.take())
                .or(view.outcome.take())
                .is_some()
        };
        // With the game, since a change of game empties the screen even if the request is the same.
        let wanted = Memo::new(move |_| (question.game.get(), self.wanted()));
        // One effect, so that a new text is never asked about with the old one's pages.
        Effect::new(move |before: Option<_>| {
            let now = listed.get();
            if before.as_ref() != Some(&now) {
                self.view.maybe_update(forget_pages);
            }
            wanted.get().1.into_iter().for_each(|request| self.send(request));
            now
        });
    }

    /// Once there are odds, has the worker get ready for heavier ones.
    pub(super) fn warm_up_soon(&'static self) {
        Effect::new(move |is_done: Option<bool>| {
            let is_due =
                || self.freshness() == Freshness::Current && !self.question.is_program.get();
            is_done == Some(true) || is_due().then(|| untrack(|| self.ask(Task::WarmUp))).is_some()
        });
    }

    /// Whether the odds on screen are those asked for, so that slower work may follow.
    pub fn is_settled(&self) -> bool {
        self.freshness() == Freshness::Current && !self.has_failed.get()
    }

    pub fn freshness(&self) -> Freshness {
        self.freshness.get()
    }

    /// Whether the results on screen are left from a text that has since been broken. They take no taps.
    pub fn is_left_over(&self) -> bool {
        match self.question.is_program.get() {
            true => self.question.ending.read().as_ref().is_some_and(Ending::ends_early),
            false => self.question.parsed.read().is_err(),
        }
    }

    /// The cell of a table that the report is about, as `n=3`.
    pub fn cell_title(&self) -> Option<String> {
        let parsed = self.question.parsed.read();
        Some(
            parsed
                .as_ref()
                .ok()
                .filter(|line| line.is_table())?
                .table
                .title(self.question.cell.get()),
        )
    }

    pub fn is_of_program(&self) -> bool {
        self.question.is_program.get()
    }

    pub fn is_busy(&self) -> bool {
        self.freshness() == Freshness::Awaited
            || (self.question.needs_rest() && rest::get().is_none())
            || ((self.awaits_cells.get() || self.awaits_search.get()) && !self.has_failed.get())
    }

    /// Part of the report, unless there is none to show. It changes only when that part does.
    pub fn reported<T: PartialEq + Send + Sync + 'static>(
        &'static self,
        part: impl Fn(&Report) -> Option<T> + Send + Sync + 'static,
    ) -> Memo<Option<T>> {
        Memo::new(move |_| {
            self.report.read().as_ref().filter(|_| self.shows_report.get()).and_then(&part)
        })
    }

    pub fn view<T>(&self, read: impl FnOnce(&View) -> T) -> T {
        read(&self.view.read())
    }

    pub fn change_view(&self, change: impl FnOnce(&mut View)) {
        change(&mut self.view.write());
        self.question.note_time();
    }

    /// Unlike a change of view, a change of size is not an input to measure from.
    pub fn set_columns(&self, columns: u32) {
        self.view.write().columns = columns;
    }

    pub fn ask_again(&self) {
        self.retry.notify();
        self.wanted().into_iter().for_each(|request| self.send(request));
    }

    /// Asks for something more about the question. The reply goes to the listeners.
    pub(super) fn ask(&self, task: Task) {
        if let Some(subject) = self.question.subject() {
            self.send(Request { subject, task });
        }
    }

    pub(super) fn listen(&self, listener: impl Fn(&Request, &Reply) + 'static) {
        self.listeners.write_value().push(Box::new(listener));
    }

    pub(super) fn send(&self, request: Request) {
        self.has_failed.set(false);
        self.worker.with_value(|worker| worker.as_ref().map(|worker| worker.ask(request)));
    }

    /// The request for what is on screen, once any chart knows its width.
    fn wanted(&self) -> Option<Request> {
        let question = self.question;
        // Its outputs would arrive before there was anything to take them.
        if question.is_program.get() {
            rest::get()?;
        }
        let view =
            Some(self.whole_view()).filter(|view| view.columns > 0 || !question.shows_totals())?;
        Some(Request { subject: question.subject()?, task: Task::Report(view) })
    }

    /// The view, with what the inputs say of it.
    pub(super) fn whole_view(&self) -> View {
        let view = View { focus: self.question.focus(), ..self.view.get() };
        self.question.calculator(|it| extras::asking(it, view.clone())).unwrap_or(view)
    }

    fn take(&self, delivery: Delivery) {
        match delivery {
            Delivery::Reply(request, Reply::Report(report)) => self.show(request.subject, *report),
            // Find dice's refusal is of the roll to imitate, and not of the question.
            Delivery::Reply(request, Reply::Refused(cause, span))
                if !matches!(request.task, Task::Find(_)) =>
            {
                self.question.refuse(request.subject, Problem::new(cause, span))
            }
            Delivery::Reply(request, reply) => {
                self.listeners.read_value().iter().for_each(|hear| hear(&request, &reply))
            }
            Delivery::File(..) => {}
            Delivery::Failure => {
                self.has_failed.set(true);
                self.failure.notify();
            }
        }
    }

    /// Empties the screen, so that an earlier text's figures do not come back while the next is awaited.
    pub(super) fn forget(&self) {
        self.report.set(None);
        self.answered.set(None);
    }

    pub(super) fn show(&self, subject: Subject, report: Report) {
        // An empty screen waits for its own report, and takes none that is on its way for another game.
        if self.report.read().is_none() && subject != *self.question.asked.read() {
            return;
        }
        self.report.set(Some(report));
        self.answered.set(Some(subject));
        self.measure();
    }

    /// Ends the `odds` measure, if all that was asked for has come.
    pub(super) fn measure(&self) {
        let is_current = (self.freshness() == Freshness::Current || !self.question.has_roll())
            && !self.is_busy();
        if let Some(start) = self.question.asked_at.write_value().take_if(|_| is_current) {
            spawn_local(async move {
                // The views update in the first tick, and any that they create in the second.
                tick().await;
                tick().await;
                document::measure("odds", start);
            });
        }
    }
}

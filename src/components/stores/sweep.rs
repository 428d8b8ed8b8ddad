//! An attack's mean damage against each Armor Class: which chart is wanted, and the one in hand.

use leptos::prelude::*;

use super::answer::{Answer, Freshness};
use super::question::Question;
use super::words::language;
use crate::games::Field;
use crate::games::dnd::attack;
use crate::report::bins::{Bins, Plotted};
use crate::report::protocol::{Reply, Task};
use crate::session::sweep::{Sweep, SweepPlan};

pub struct ArmorSweep {
    question: &'static Question,
    answer: &'static Answer,
    /// The options in use, the one that was tapped, and the one that the chart also shows turned off.
    pub options: Memo<Vec<&'static Field>>,
    pub picked: RwSignal<Option<&'static Field>>,
    pub compared: Memo<Option<&'static Field>>,
    newest: RwSignal<Option<Sweep>>,
    is_current: Memo<bool>,
    /// Whether a new chart is being worked out.
    pub is_due: Memo<bool>,
}

impl ArmorSweep {
    pub fn new(question: &'static Question, answer: &'static Answer) -> &'static Self {
        let (picked, newest) = (RwSignal::new(None), RwSignal::<Option<Sweep>>::default());
        let is_attack = Memo::new(move |_| question.game.get() == Some(&attack::GAME));
        let options =
            Memo::new(move |_| question.calculator(attack::comparable).unwrap_or_default());
        let compared = Memo::new(move |_| {
            let options = options.read();
            picked.get().filter(|picked| options.contains(picked)).or(options.first().copied())
        });
        let wanted = Memo::new(move |_| {
            is_attack.get().then(|| {
                question
                    .calculator(|attack| SweepPlan::new(attack, compared.get(), question.mode()))?
            })?
        });
        let is_current = Memo::new(move |_| {
            newest.read().as_ref().map(|sweep| &sweep.plan) == wanted.read().as_ref()
        });
        let is_due =
            Memo::new(move |_| is_attack.get() && answer.is_settled() && !is_current.get());
        Effect::new(move |_| is_attack.with(|_| newest.set(None)));
        Effect::new(move |_| {
            let plan = is_due.get().then(|| wanted.get())??;
            untrack(|| answer.ask(Task::Means(plan.tables.into())));
            Some(())
        });
        answer.listen(move |request, reply| {
            if let (Task::Means(tables), Reply::Means(series)) = (&request.task, reply)
                && let Some(plan) = wanted.get().filter(|plan| plan.tables == tables.get())
            {
                newest.set(Some(Sweep { plan, series: series.get() }));
            }
        });
        Box::leak(Box::new(Self {
            question,
            answer,
            options,
            picked,
            compared,
            newest,
            is_current,
            is_due,
        }))
    }

    pub fn bins(&self) -> Option<Bins> {
        self.newest.read().as_ref().filter(|_| self.answer.freshness() != Freshness::Absent)?.bins()
    }

    pub fn name_of(&self, plotted: Plotted) -> String {
        self.newest
            .read()
            .as_ref()
            .map(|sweep| sweep.name_of(plotted, language()))
            .unwrap_or_default()
    }

    pub fn armor(&self) -> Option<i64> {
        self.question.calculator(|calculator| Some(calculator.values()?.number(attack::ARMOR)))?
    }

    /// What the compared option is worth.
    pub fn verdict(&self) -> Option<String> {
        self.newest
            .read()
            .as_ref()
            .filter(|_| self.is_current.get())?
            .verdict(self.armor()?, language())
    }
}

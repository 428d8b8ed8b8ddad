//! A game's tables. They are asked for once its answer has come, since they can take longer.

use leptos::prelude::*;

use super::answer::Answer;
use super::question::Question;
use crate::report::grid::SideTable;
use crate::report::protocol::{Reply, Task};
use crate::session::extras;

pub struct GameTables {
    answer: &'static Answer,
    /// With the programs that they are of.
    newest: RwSignal<(Vec<String>, Vec<SideTable>)>,
    /// Whether they are for earlier inputs.
    pub is_stale: Memo<bool>,
}

impl GameTables {
    pub fn new(question: &'static Question, answer: &'static Answer) -> &'static Self {
        let newest = RwSignal::<(Vec<String>, Vec<SideTable>)>::default();
        let wanted = Memo::new(move |_| question.calculator(extras::tables).unwrap_or_default());
        let is_stale =
            Memo::new(move |_| !wanted.read().is_empty() && newest.read().0 != *wanted.read());
        Effect::new(move |_| question.game.with(|_| newest.set(Default::default())));
        let due = Memo::new(move |_| (answer.is_settled() && is_stale.get()).then(|| wanted.get()));
        Effect::new(move |_| due.get().map(|texts| untrack(|| answer.ask(Task::Tables(texts)))));
        answer.listen(move |request, reply| {
            if let (Task::Tables(texts), Reply::Tables(tables)) = (&request.task, reply)
                && *texts == *wanted.read()
            {
                newest.set((texts.clone(), tables.get()));
            }
        });
        Box::leak(Box::new(Self { answer, newest, is_stale }))
    }

    /// By its place among the game's tables.
    pub fn get(&self, index: usize) -> Option<SideTable> {
        self.newest.read().1.get(index).filter(|_| self.answer.has_report.get()).cloned()
    }
}

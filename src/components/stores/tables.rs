//! A game's tables. They are asked for once its answer has come, since they can take longer.

use leptos::prelude::*;

use super::answer::Answer;
use super::asking::Asking;
use super::question::Question;
use crate::report::grid::SideTable;
use crate::report::protocol::{Reply, Task};
use crate::session::extras;

/// Some programs, and their tables.
type Answered = (Vec<String>, Vec<SideTable>);

pub struct GameTables {
    answer: &'static Answer,
    newest: RwSignal<Option<Answered>>,
    /// Whether they are for earlier inputs.
    pub is_stale: Memo<bool>,
}

impl GameTables {
    pub fn new(question: &'static Question, answer: &'static Answer) -> &'static Self {
        let wanted =
            Memo::new(move |_| question.calculator(extras::tables).filter(|it| !it.is_empty()));
        let Asking { newest, is_stale } =
            Asking::new(answer, wanted, Task::Tables, move |request, reply| {
                let (Task::Tables(texts), Reply::Tables(tables)) = (&request.task, reply) else {
                    return None;
                };
                (wanted.read().as_ref() == Some(texts)).then(|| (texts.clone(), tables.get()))
            });
        Effect::new(move |_| question.game.with(|_| newest.set(None)));
        Box::leak(Box::new(Self { answer, newest, is_stale }))
    }

    /// By its place among the game's tables.
    pub fn get(&self, index: usize) -> Option<SideTable> {
        self.newest.read().as_ref()?.1.get(index).filter(|_| self.answer.has_report.get()).cloned()
    }
}

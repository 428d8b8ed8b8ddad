//! A table's results, as they come from the worker.

use leptos::prelude::*;

use super::answer::Answer;
use super::question::Question;
use crate::dice_core::Cause;
use crate::report::grid::Entry;
use crate::report::protocol::{Reply, Request, Task};
use crate::report::query::Subject;
use crate::session::matrix::Matrix;

pub struct Cells {
    question: &'static Question,
    answer: &'static Answer,
    /// While the text merely ends early, the last table stays.
    pub matrix: Memo<Option<Matrix>>,
    wanted: Memo<Option<Subject>>,
    /// In the order of the table's results. Those that have yet to come are absent.
    pub entries: RwSignal<Vec<Option<Entry>>>,
}

impl Cells {
    pub fn new(question: &'static Question, answer: &'static Answer) -> &'static Self {
        let matrix =
            Memo::new(move |before: Option<&Option<Matrix>>| match &*question.parsed.read() {
                Ok(line) => Matrix::of(line),
                Err(problem) => before
                    .cloned()
                    .flatten()
                    .filter(|_| problem.ends_early && problem.cause() != Cause::Empty),
            });
        let wanted = Memo::new(move |_| {
            matrix.read().as_ref().and(question.subject()).as_ref().map(Subject::whole)
        });
        let cells: &Self = Box::leak(Box::new(Self {
            question,
            answer,
            matrix,
            wanted,
            entries: RwSignal::default(),
        }));
        Effect::new(move |_| {
            answer.retry.track();
            let subject = wanted.get();
            untrack(|| cells.ask(subject));
        });
        answer.listen(|request, reply| cells.take(request, reply));
        cells
    }

    /// The index of the result that the cards, the chart and Roll describe.
    pub fn chosen(&self) -> usize {
        self.question.cell.get() * self.results() + self.question.focus()
    }

    pub fn is_left_over(&self) -> bool {
        self.answer.is_left_over()
    }

    pub fn choose(&self, index: usize) {
        if self.is_left_over() {
            return;
        }
        let results = self.results();
        self.question.change(|inputs| {
            inputs.choose_cell(index / results);
            inputs.focus_on(index % results);
        });
    }

    fn results(&self) -> usize {
        self.matrix.read().as_ref().map_or(1, |matrix| matrix.results)
    }

    fn ask(&self, subject: Option<Subject>) {
        self.answer.awaits_cells.set(subject.is_some());
        let Some(subject) = subject else { return };
        let count = self
            .matrix
            .read()
            .as_ref()
            .map_or(0, |matrix| matrix.rows.len() * matrix.columns.len());
        self.entries.set(vec![None; count]);
        self.answer.send(Request { subject, task: Task::Grid });
    }

    fn take(&self, request: &Request, reply: &Reply) {
        if self.wanted.read().as_ref() != Some(&request.subject) {
            return;
        }
        match reply {
            Reply::Entries(some) => self.entries.update(|entries| {
                for (index, entry) in some.get() {
                    entries
                        .get_mut(index)
                        .into_iter()
                        .for_each(|place| *place = Some(entry.clone()));
                }
            }),
            Reply::Grid(all) => {
                let all = all.get();
                self.entries.set(all.iter().cloned().map(Some).collect());
                self.answer.awaits_cells.set(false);
                self.leave_refused_first_cell(&all);
                self.answer.measure();
            }
            _ => {}
        }
    }

    /// A table opens at its first cell, or at the first that stands.
    fn leave_refused_first_cell(&self, all: &[Entry]) {
        let stands = |cell: &[Entry]| !cell.iter().any(|entry| matches!(entry, Entry::Refused(_)));
        if let (0, Some(cell @ 1..)) =
            (self.question.cell.get(), all.chunks(self.results()).position(stands))
        {
            self.question.change(|inputs| inputs.choose_cell(cell));
        }
    }
}

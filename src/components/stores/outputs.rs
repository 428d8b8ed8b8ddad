//! An AnyDice program's outputs, as they come from its worker.

use std::time::Duration;

use leptos::prelude::*;

use super::answer::Answer;
use super::question::Question;
use crate::report::outputs::{OutputRow, Overview};
use crate::report::protocol::{Reply, Request};
use crate::report::summary::Report;
use crate::session::ending::Ending;

/// Between showings of an unfinished run. Most runs end before the first.
const BATCH_TIME: Duration = Duration::from_millis(100);

pub struct Outputs {
    question: &'static Question,
    answer: &'static Answer,
    /// While the text merely ends early, the last one stays.
    pub overview: RwSignal<Overview>,
    /// Whether that has only the outputs so far.
    pub is_partial: RwSignal<bool>,
    /// Those of the run that is under way, and whether a showing of them is on its way.
    finished: StoredValue<(Vec<OutputRow>, bool)>,
}

impl Outputs {
    pub fn new(question: &'static Question, answer: &'static Answer) -> &'static Self {
        let (overview, is_partial, finished) = Default::default();
        let outputs: &Self =
            Box::leak(Box::new(Self { question, answer, overview, is_partial, finished }));
        answer.listen(|request, reply| outputs.take(request, reply));
        Effect::new(move |_| {
            if !question.is_program.get() {
                outputs.clear();
            }
        });
        // The table would be an earlier text's, or would wait for ever.
        Effect::watch(move || answer.failure.track(), move |(), _, _| outputs.clear(), false);
        outputs
    }

    /// The index of the one that the card and the chart describe.
    pub fn chosen(&self) -> usize {
        self.question.focus().min(self.overview.read().rows.len().saturating_sub(1))
    }

    pub fn choose(&self, index: usize) {
        let last = self.overview.read().rows.len().saturating_sub(1);
        if !self.is_left_over() {
            self.question.change(|inputs| inputs.focus_on(index.min(last)));
        }
    }

    pub fn is_left_over(&self) -> bool {
        self.answer.is_left_over()
    }

    fn take(&'static self, request: &Request, reply: &Reply) {
        match reply {
            _ if !self.question.is_program.get() => {}
            Reply::Finished(index, row) => self.gather(*index, row.get()),
            Reply::Program(overview, report) => {
                self.end(request, &overview.get(), report.as_deref())
            }
            _ => {}
        }
    }

    fn gather(&'static self, index: usize, row: OutputRow) {
        let (rows, is_due) = &mut *self.finished.write_value();
        rows.truncate(index);
        rows.push(row);
        if !std::mem::replace(is_due, true) {
            set_timeout(|| untrack(|| self.show_finished()), BATCH_TIME);
        }
    }

    fn show_finished(&self) {
        self.finished.write_value().1 = false;
        let rows = self.finished.read_value().0.clone();
        if !rows.is_empty() && self.question.is_program.get() {
            self.show(Overview { rows, ..Overview::default() }, true);
            self.question.ended.set(None);
        }
    }

    fn end(&self, Request { subject, .. }: &Request, overview: &Overview, report: Option<&Report>) {
        self.finished.write_value().0.clear();
        let (outputs, problem) = (overview.rows.len(), overview.problem);
        let ending = Ending { text: subject.text.clone(), outputs, problem };
        let stays = ending.ends_early();
        self.question.ended.set(Some(ending));
        if !stays {
            self.show(overview.clone(), false);
        }
        match report {
            Some(report) => self.answer.show(subject.clone(), report.clone()),
            None if stays => {}
            None => self.answer.forget(),
        }
    }

    fn clear(&self) {
        self.finished.write_value().0.clear();
        self.show(Overview::default(), false);
        self.question.ended.set(None);
    }

    fn show(&self, overview: Overview, is_partial: bool) {
        self.overview.set(overview);
        self.is_partial.set(is_partial);
    }
}

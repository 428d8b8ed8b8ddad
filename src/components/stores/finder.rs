//! The rolls that Find dice suggests, as they come from the worker.

use leptos::prelude::*;

use super::answer::Answer;
use super::question::Question;
use crate::dice_core::Problem;
use crate::report::find::{Found, Wanted};
use crate::report::protocol::{Reply, Request, Task};
use crate::report::query::Subject;
use crate::session::wanted::wanted;

pub struct Finder {
    pub wanted: Memo<Option<Wanted>>,
    /// The best so far, or why the roll to imitate has no odds. It stays until the next search has something.
    pub found: RwSignal<Option<Result<Vec<Found>, Problem>>>,
}

impl Finder {
    pub fn new(question: &'static Question, answer: &'static Answer) -> &'static Self {
        let wanted = Memo::new(move |_| question.calculator(wanted).flatten());
        let found = RwSignal::new(None);
        Effect::new(move |_| {
            answer.retry.track();
            let wanted = wanted.get();
            answer.awaits_search.set(wanted.is_some());
            let Some(wanted) = wanted else { return found.set(None) };
            // A new roll to imitate ends the work on the last one.
            let text = wanted.like.clone().unwrap_or_default();
            let subject = Subject { text, ..Subject::default() };
            untrack(|| answer.send(Request { subject, task: Task::Find(wanted.into()) }));
        });
        answer.listen(move |request, reply| {
            if !matches!(&request.task, Task::Find(it) if Some(it.get()) == *wanted.read()) {
                return;
            }
            match reply {
                Reply::Found(rolls, _) => found.set(Some(Ok(rolls.get()))),
                Reply::Refused(cause, span) => found.set(Some(Err(Problem::new(*cause, *span)))),
                _ => {}
            }
            answer.awaits_search.set(reply.is_partial());
            answer.measure();
        });
        Box::leak(Box::new(Self { wanted, found }))
    }
}

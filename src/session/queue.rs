//! Requests for the worker: one in flight, and only the newest of each kind waiting.
//! Exports, which have a worker and a queue of their own, are never replaced or outdated.

use std::collections::VecDeque;
use std::mem::discriminant;

use crate::report::protocol::{Request, Task};

#[derive(Default)]
pub struct Queue {
    in_flight: Option<Request>,
    waiting: VecDeque<Request>,
}

impl Queue {
    pub fn add(&mut self, request: Request) {
        // Each export or roll was asked for by a tap of its own, so none replaces another.
        let is_replaced = |old: &Request| {
            !matches!(old.task, Task::Export(..) | Task::Roll)
                && discriminant(&old.task) == discriminant(&request.task)
        };
        self.waiting.retain(|old| !is_replaced(old));
        self.waiting.push_back(request);
    }

    /// The request to send now, if the worker is free and one is waiting.
    pub fn next(&self) -> Option<&Request> {
        self.waiting.front().filter(|_| self.in_flight.is_none())
    }

    /// The same, which is now in flight.
    pub fn start_next(&mut self) -> Option<&Request> {
        if self.in_flight.is_some() {
            return None;
        }
        self.in_flight = self.waiting.pop_front();
        self.in_flight.as_ref()
    }

    pub fn is_empty(&self) -> bool {
        self.in_flight.is_none() && self.waiting.is_empty()
    }

    pub fn in_flight(&self) -> Option<&Request> {
        self.in_flight.as_ref()
    }

    pub fn finish(&mut self) -> Option<Request> {
        self.in_flight.take()
    }

    /// Makes the request in flight the next to be sent.
    pub fn put_back(&mut self) {
        self.finish().into_iter().for_each(|request| self.waiting.push_front(request));
    }

    /// Whether the request in flight should give way to the newest. A new text outdates any but an
    /// export, and any new input outdates a chart of means or a table, which is asked for again afterwards.
    pub fn is_outdated(&self) -> bool {
        self.in_flight.as_ref().zip(self.waiting.back()).is_some_and(|(running, newest)| {
            match running.task {
                Task::Export(..) => false,
                Task::Grid => running.subject != newest.subject.whole(),
                _ if is_secondary(&running.task) => running.subject != newest.subject,
                _ => running.subject.text != newest.subject.text,
            }
        })
    }

    /// Gives up the request in flight and, if its odds are outdated, all that wait on the same.
    pub fn abandon(&mut self) {
        if let Some(running) = self.finish().filter(|running| !is_secondary(&running.task)) {
            self.waiting.retain(|request| request.subject.text != running.subject.text);
        }
    }
}

/// Whether it is shown beside the odds, and so gives way to any new input.
fn is_secondary(task: &Task) -> bool {
    matches!(
        task,
        Task::Means(_) | Task::Tables(_) | Task::Together(_) | Task::Strategy(_) | Task::Grid
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::export::Format;
    use crate::report::query::{Subject, View};

    fn request(text: &str, task: Task) -> Request {
        Request { subject: Subject { text: text.into(), ..Subject::default() }, task }
    }

    fn drained(mut queue: Queue) -> Vec<Request> {
        std::iter::from_fn(|| queue.start_next().cloned().and_then(|_| queue.finish())).collect()
    }

    #[test]
    fn the_newest_request_wins() {
        let report = |text| request(text, Task::Report(View::default()));
        let mut queue = Queue::default();
        queue.add(report("d1"));
        assert_eq!(queue.start_next(), Some(&report("d1")));
        queue.add(request("d1", Task::Rank(vec![(0, 1)])));
        assert!(!queue.is_outdated());
        [report("d10"), report("d100")].into_iter().for_each(|request| queue.add(request));
        assert!(queue.start_next().is_none() && queue.is_outdated());
        queue.abandon();
        assert_eq!(drained(queue), [report("d100")]);
    }

    #[test]
    fn no_export_is_lost_to_another_or_to_a_failed_worker() {
        let exports = ["d1", "d2", "d3"]
            .map(|text| request(text, Task::Export(Format::Csv, View::default())));
        let mut queue = Queue::default();
        exports.iter().for_each(|export| queue.add(export.clone()));
        queue.start_next();
        assert!(!queue.is_outdated());
        queue.put_back();
        assert_eq!(drained(queue), exports);
    }

    #[test]
    fn a_chart_of_means_gives_way_to_a_new_target_but_not_to_a_new_view() {
        let mut queue = Queue::default();
        queue.add(request("d6", Task::Means(Vec::new().into())));
        queue.start_next();
        let mut report = request("d6", Task::Report(View::default()));
        queue.add(report.clone());
        assert!(!queue.is_outdated());
        report.subject.target = Some(3);
        queue.add(report.clone());
        assert!(queue.is_outdated());
        queue.abandon();
        assert_eq!(queue.start_next(), Some(&report));
    }
}

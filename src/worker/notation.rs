//! The worker for the notation.

use std::cell::RefCell;

use web_sys::js_sys;

use super::serve::{scope, send, send_partial, serve};
use crate::report::Responder;
use crate::report::grid::Entry;
use crate::report::protocol::{Reply, Request, Task};
use crate::report::query::{Extra, Subject, View};

const WARM_UP: [&str; 5] = [
    "100d10+1",
    "30d20kh20",
    "3x(r=d20 lucky; if r+d4>9 then max(4d8ro1, 4d8))",
    "n=0; repeat 9 do (n+=2d3 beats d3); t=0; repeat n do (t=min(t+d2, 9)); A: t, B: n",
    "p={d{[a], [b]}+d{[a], 0}}; if (p count [a])>(p count [b]) then [a] else [b]",
];

/// Milliseconds between batches of a table's results, each of which has the page draw its grid again.
const BATCH_TIME: f64 = 120.0;

struct Batch {
    entries: Vec<(usize, Entry)>,
    began: f64,
}

impl Batch {
    fn new() -> Self {
        Self { entries: Vec::new(), began: js_sys::Date::now() }
    }

    /// What to send now, if anything.
    fn add(&mut self, reply: Reply) -> Option<Reply> {
        let Reply::Entries(more) = reply else { return Some(reply) };
        self.entries.extend(more);
        let is_due = js_sys::Date::now() - self.began >= BATCH_TIME;
        is_due.then(|| Reply::Entries(std::mem::replace(self, Self::new()).entries))
    }
}

/// Answers the page's requests for as long as this worker lives.
pub fn serve_odds() {
    // A later worker shares the code that the first has warmed, and has a request waiting.
    let (mut responder, mut is_warm) = (Responder::default(), scope().name() != "first");
    serve(move |request| {
        let batch = RefCell::new(Batch::new());
        let on_partial = |reply| batch.borrow_mut().add(reply).into_iter().for_each(send_partial);
        send(&request, responder.answer(&request, &on_partial))?;
        if !std::mem::replace(&mut is_warm, true) {
            warm_up();
        }
        Ok(())
    });
}

/// A browser compiles each function as it is first called, and optimises it once it has been busy.
/// Doing that now, as the player reads the first odds, keeps it out of the first heavy roll.
fn warm_up() {
    for text in WARM_UP {
        let subject = Subject { text: text.to_owned(), ..Subject::default() };
        let task = Task::Report(View {
            columns: 50,
            extras: vec![Extra::RunningTotal { rolls: 3 }],
            ..View::default()
        });
        Responder::default().answer(&Request { subject, task }, &|_| {});
    }
}

//! The worker for the notation.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;
use web_sys::js_sys;

use super::parts::fetched_apart;
use super::programs::{has_interpreter, serve_programs};
use super::serve::{Sent, send, send_partial, serve};
use crate::report::Responder;
use crate::report::grid::Entry;
use crate::report::protocol::{Reply, Request, Task};
use crate::report::query::{Subject, View};
use crate::toolkit;

#[wasm_bindgen]
extern "C" {
    /// An error that is thrown from a future would not reach the page, but a reported one does.
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &JsValue);
}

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
        self.entries.extend(more.get());
        let is_due = js_sys::Date::now() - self.began >= BATCH_TIME;
        is_due.then(|| Reply::Entries(std::mem::replace(self, Self::new()).entries.into()))
    }
}

/// Sends the reply to a request, unless that takes a later part.
type Answerer = fn(&mut Responder, &Request) -> Option<Sent>;

struct Tasks {
    answer_any: Answerer,
    warm_up: fn(),
    serve_programs: fn(),
}

type Fetched<T> = Result<T, SplitLoaderError>;

fetched_apart! {
    /// What a first screen asks. It arrives while the page is being built.
    basics: Answerer = |responder, request| Some(send(request, responder.answer_if_basic(request)?))
}

fetched_apart! {
    /// The odds of any notation that has no choices, with the further figures that a calculator shows.
    methods: Answerer = {
        toolkit::link_methods();
        |responder, request| Some(send(request, responder.answer_if_report(request)?))
    }
}

fetched_apart! {
    /// Other kinds of text, and best play, tables, charts of means, trials, exports and AnyDice programs.
    tasks: Tasks = {
        toolkit::complete();
        Tasks { answer_any, warm_up, serve_programs }
    }
}

/// The page's downloads serve its workers too, so it can fetch what a request will need before making it.
pub async fn fetch_methods() {
    _ = methods().await;
}

/// Answers the page's requests for as long as this worker lives.
pub fn serve_odds() {
    spawn_local(async {
        let serving = match has_interpreter() {
            true => tasks().await.map(|tasks| (tasks.serve_programs)()),
            false => basics().await.map(serve_with),
        };
        serving.unwrap_or_else(|error| report_error(&error.to_string().into()))
    });
}

fn serve_with(basic: Answerer) {
    let server = Rc::new(Server { responder: RefCell::default(), answerer: Cell::new(basic) });
    serve(move |request| {
        let server = Rc::clone(&server);
        if request.task != Task::WarmUp {
            return server.answer_or_defer(request);
        }
        spawn_local(async move { _ = server.complete().await.map(|warm_up| warm_up()) });
        send(&request, Reply::Ready)
    });
}

struct Server {
    responder: RefCell<Responder>,
    /// That of the first part, until the last has come.
    answerer: Cell<Answerer>,
}

impl Server {
    fn answer(&self, answerer: Answerer, request: &Request) -> Option<Sent> {
        answerer(&mut self.responder.borrow_mut(), request)
    }

    /// The page sends nothing more until it has a reply, so deferring one changes no order.
    fn answer_or_defer(self: Rc<Self>, request: Request) -> Sent {
        self.answer(self.answerer.get(), &request).unwrap_or_else(|| {
            spawn_local(async move {
                let sent = self.fetch_and_answer(&request).await;
                sent.unwrap_or_else(|error| Err(error.to_string().into()))
                    .unwrap_or_else(|error| report_error(&error));
            });
            Ok(())
        })
    }

    async fn fetch_and_answer(&self, request: &Request) -> Fetched<Sent> {
        if let Some(sent) = self.answer(methods().await?, request) {
            return Ok(sent);
        }
        self.complete().await?;
        Ok(self.answer(self.answerer.get(), request).unwrap_or(Err("unanswered request".into())))
    }

    /// Fetches the last part, and gives its [`warm_up`].
    async fn complete(&self) -> Fetched<fn()> {
        let Tasks { answer_any, warm_up, .. } = tasks().await?;
        self.answerer.set(answer_any);
        Ok(warm_up)
    }
}

fn answer_any(responder: &mut Responder, request: &Request) -> Option<Sent> {
    let batch = RefCell::new(Batch::new());
    let on_partial = |reply| batch.borrow_mut().add(reply).into_iter().for_each(send_partial);
    Some(send(request, responder.answer(request, &on_partial)))
}

/// A browser compiles each function as it is first called, and optimises it once it has been busy.
/// Doing that now, as the player reads the first odds, keeps it out of the first heavy roll.
fn warm_up() {
    for text in WARM_UP {
        let subject = Subject { text: text.to_owned(), ..Subject::default() };
        let task = Task::Report(View { columns: 50, ..View::default() });
        Responder::default().answer_if_basic(&Request { subject, task });
    }
}

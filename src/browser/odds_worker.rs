//! The page's side of the worker.
//!
//! A busy worker hears no messages, and a static host allows no shared memory to signal through.
//! So a long request that is no longer wanted is abandoned by replacing the worker.
//! It is also replaced between the notation and an AnyDice program, which have one each.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, MessageEvent, Worker};

use crate::report::protocol::{Reply, Request, Task};
use crate::session::queue::Queue;
use crate::worker::messages::{pack, unpack};

#[wasm_bindgen]
extern "C" {
    /// From `assets/start-workers.js`, which also sends the worker this program.
    #[wasm_bindgen(js_name = newWorker, catch)]
    fn new_worker() -> Result<Worker, JsValue>;

    /// From the same place. This worker also has the interpreter, or an `error` event if that is not to be had.
    #[wasm_bindgen(js_name = newAnyDiceWorker, catch)]
    fn new_anydice_worker() -> Result<Worker, JsValue>;
}

/// Starting a worker takes a while too, so an outdated request may run this long first.
const PATIENCE: Duration = Duration::from_millis(200);
/// A chart of means matters less than the figures that wait behind it.
const PATIENCE_WITH_MEANS: Duration = Duration::from_millis(30);

pub enum Delivery {
    Reply(Box<Request>, Reply),
    File(Request, Blob),
    /// The worker has failed, and so has its replacement. Every request is lost.
    Failure,
}

pub struct OddsWorker(Rc<Client>);

struct Client {
    state: RefCell<State>,
    on_answer: Box<dyn Fn(Delivery)>,
    /// They outlive each worker, since one may be replaced from inside its own event.
    on_message: Closure<dyn Fn(MessageEvent)>,
    on_error: Closure<dyn Fn(Event)>,
}

#[derive(Default)]
struct State {
    worker: Option<Running>,
    is_ready: bool,
    queue: Queue,
    /// Counts the requests sent, so that a timer knows whether its own is still in flight.
    sent: u64,
    is_overdue: bool,
    /// Whether a worker has failed since the last answer.
    has_failed: bool,
}

struct Running {
    worker: Worker,
    is_for_programs: bool,
}

impl Running {
    fn new(is_for_programs: bool) -> Option<Self> {
        let worker = if is_for_programs { new_anydice_worker() } else { new_worker() }.ok()?;
        Some(Self { worker, is_for_programs })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

impl State {
    /// The worker has started or answered. Only an answer shows that it works.
    fn free(&mut self) {
        self.is_ready = true;
        if self.queue.finish().is_some() {
            self.has_failed = false;
        }
    }
}

impl OddsWorker {
    pub fn new(on_answer: impl Fn(Delivery) + 'static) -> Self {
        let client = Rc::new_cyclic(|client: &Weak<Client>| {
            let [for_message, for_error] = [client.clone(), client.clone()];
            Client {
                state: RefCell::default(),
                on_answer: Box::new(on_answer),
                on_message: Closure::new(move |event| {
                    for_message.upgrade().iter().for_each(|client| client.receive(&event))
                }),
                on_error: Closure::new(move |_| {
                    for_error.upgrade().iter().for_each(|client| client.fail())
                }),
            }
        });
        Self(client)
    }

    /// Starts it ahead of the first request, which meets any failure again.
    pub fn start(&self) {
        _ = self.0.try_to_proceed();
    }

    /// Gives up every request.
    pub fn stop(&self) {
        self.0.stop();
    }

    pub fn is_idle(&self) -> bool {
        self.0.state.borrow().queue.is_empty()
    }

    pub fn ask(&self, request: Request) {
        self.0.state.borrow_mut().queue.add(request);
        self.0.proceed();
    }
}

impl Client {
    fn proceed(self: &Rc<Self>) {
        if self.try_to_proceed().is_none() {
            self.fail();
        }
    }

    fn try_to_proceed(self: &Rc<Self>) -> Option<()> {
        let state = &mut *self.state.borrow_mut();
        if state.is_overdue && state.queue.is_outdated() {
            state.queue.abandon();
            state.worker = None;
        }
        let needs_programs = state.queue.next().map(|request| request.subject.is_program);
        state.worker.take_if(|running| needs_programs == Some(!running.is_for_programs));
        let Some(Running { worker, .. }) = &state.worker else {
            let running = Running::new(needs_programs == Some(true))?;
            running.worker.set_onmessage(Some(self.on_message.as_ref().unchecked_ref()));
            running.worker.set_onerror(Some(self.on_error.as_ref().unchecked_ref()));
            (state.worker, state.is_ready) = (Some(running), false);
            return Some(());
        };
        if let Some(request) = state.is_ready.then(|| state.queue.start_next()).flatten() {
            worker.post_message(&pack(request)).ok()?;
            let patience =
                if matches!(request.task, Task::Means(_)) { PATIENCE_WITH_MEANS } else { PATIENCE };
            (state.sent, state.is_overdue) = (state.sent + 1, false);
            let (client, sent) = (Rc::clone(self), state.sent);
            set_timeout(move || client.lose_patience(sent), patience);
        }
        Some(())
    }

    fn lose_patience(self: &Rc<Self>, sent: u64) {
        if self.state.borrow().sent == sent {
            self.state.borrow_mut().is_overdue = true;
            self.proceed();
        }
    }

    fn receive(self: &Rc<Self>, event: &MessageEvent) {
        let running = self.state.borrow().queue.in_flight().cloned();
        let answer = match event.data().dyn_into::<Blob>() {
            Ok(file) => running.map(|request| Delivery::File(request, file)),
            Err(_) => {
                let Some(reply) = unpack(&event.data()) else { return self.fail() };
                running.map(|request| Delivery::Reply(Box::new(request), reply))
            }
        };
        if !matches!(&answer, Some(Delivery::Reply(_, reply)) if reply.is_partial()) {
            self.state.borrow_mut().free();
            self.proceed();
        }
        answer.into_iter().for_each(&self.on_answer);
    }

    /// A worker can fail by chance, as when its script does not arrive, so a second one is asked the same.
    fn fail(self: &Rc<Self>) {
        let State { mut queue, has_failed, .. } = self.stop();
        if has_failed {
            return (self.on_answer)(Delivery::Failure);
        }
        queue.put_back();
        self.state.replace_with(|state| State { queue, has_failed: true, ..std::mem::take(state) });
        self.proceed();
    }

    /// Ends the worker, and returns the state that it was in. The next request starts a new one.
    fn stop(&self) -> State {
        let stopped =
            self.state.replace_with(|state| State { sent: state.sent + 1, ..State::default() });
        State { worker: None, ..stopped }
    }
}

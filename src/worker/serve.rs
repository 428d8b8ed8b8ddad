//! Hearing the page's requests, and sending it replies.

use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, js_sys};

use super::messages::{blob, pack, unpack};
use crate::report::protocol::{Reply, Request, Task};

/// An error that is thrown from a worker reaches the page as its `error` event.
pub type Sent = Result<(), JsValue>;

pub fn serve(mut answer: impl FnMut(Request) -> Sent + 'static) {
    let on_message = Closure::<dyn FnMut(MessageEvent) -> Sent>::new(move |event: MessageEvent| {
        answer(unpack(&event.data()).ok_or("unreadable request")?)
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    if let Err(error) = scope().post_message(&pack(&Reply::Ready)) {
        wasm_bindgen::throw_val(error);
    }
}

/// The last reply to a request.
pub fn send(request: &Request, reply: Reply) -> Sent {
    match (reply, &request.task) {
        // A large file would hold the page up for seconds if it passed through its memory.
        (Reply::Export(text), Task::Export(format, _)) => {
            scope().post_message(&*blob(format.media_type(), text.as_bytes())?)
        }
        (reply, _) => scope().post_message(&pack(&reply)),
    }
}

/// If it is lost, the last reply still has everything.
pub fn send_partial(reply: Reply) {
    _ = scope().post_message(&pack(&reply));
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

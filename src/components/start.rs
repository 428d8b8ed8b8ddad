//! Starting the page. A first visit shows its first odds before the rest of the page is fetched.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::keypad::Editor;
use super::page::page;
use super::stores::FirstStores;
use super::stores::rest::{self, Rest};
use super::stores::words::language;
use crate::browser::storage::LocalStorage;
use crate::browser::{device, document, history, taps};
use crate::session::link;
use crate::session::saved::Shelf;
use crate::worker::parts::fetched_apart;

type Complete = fn(FirstStores, Editor) -> &'static dyn Rest;

fetched_apart! {
    rest: Complete = super::rest::complete
}

/// Puts the page in the document's body.
pub fn mount_page() {
    // Whoever has stored anything has been here before, and so has all of the code already.
    if LocalStorage.read() == Ok(None) && link::read_typed(&history::fragment()).is_some() {
        return mount(None);
    }
    // Leptos cannot spawn anything until it has mounted.
    wasm_bindgen_futures::spawn_local(async {
        rest().await.map_or_else(|_| document::say_unloaded(), |complete| mount(Some(complete)))
    });
}

fn mount(complete: Option<Complete>) {
    document::remove_placeholder();
    taps::guard();
    device::follow_keyboard();
    mount_to_body(move || {
        let stores = FirstStores::start();
        let editor = Editor::new(stores.question, stores.saved);
        let owner = Owner::current().unwrap_or_default();
        rest::start(move || spawn_local(fetch_rest(owner.clone(), stores, editor)));
        complete.inspect(|complete| rest::arrive(complete(stores, editor)));
        stores.address.follow();
        let FirstStores { question, visit, .. } = stores;
        Effect::new(move |_| (visit.has_settled.get() || question.needs_rest()).then(rest::want));
        window_event_listener(ev::online, |_| rest::want());
        // At once too, so that the first paint runs in the right direction.
        document::set_language(untrack(language));
        Effect::new(|_| document::set_language(language()));
        page(stores, editor)
    });
}

async fn fetch_rest(owner: Owner, stores: FirstStores, editor: Editor) {
    match rest().await {
        _ if untrack(rest::get).is_some() => {}
        Ok(complete) => rest::arrive(owner.with(|| untrack(|| complete(stores, editor)))),
        Err(_) => {
            let said = untrack(language).marked("say-rest-not-loaded", &[]);
            stores.notices.offer(said, "label-retry", rest::want)
        }
    }
}

//! Starting the page. A first visit shows its first odds before the rest of the page is fetched.

use std::hint::black_box;

use leptos::ev;
use leptos::prelude::*;
// Leptos's own cannot spawn anything until it has mounted.
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::editor::Editor;
use super::page::page;
use super::stores::rest::{self, Rest};
use super::stores::words::language;
use super::stores::{FirstStores, Hand};
use crate::browser::storage::{LocalStorage, SessionStorage};
use crate::browser::{device, document, history, taps};
use crate::dice_core::Mode;
use crate::i18n::{Language, reading};
use crate::session::inputs::Inputs;
use crate::session::link;
use crate::session::log::Area;
use crate::session::saved::Shelf;
use crate::toolkit::parse;
use crate::worker::fetch_methods;
use crate::worker::parts::fetched_apart;

type Complete = fn(FirstStores, Editor) -> &'static dyn Rest;

fetched_apart! {
    rest: Complete = super::rest::complete
}

fetched_apart! {
    rolling: fn(FirstStores, Editor) -> &'static Hand = super::rolling::start
}

fetched_apart! {
    games: fn(FirstStores, Editor) = |first, editor| {
        super::calculating::start(first, editor);
        first.address.learn_plain_games();
    }
}

/// A part's code, once the later styles are there too.
async fn styled<T, E>(part: impl Future<Output = Result<T, E>>) -> Option<T> {
    let styles = JsFuture::from(document::fetch_styles());
    part.await.ok().zip(styles.await.ok()).map(|(code, _)| code)
}

/// For a worker: reads the opening roll and says it back, as the page is about to. A browser compiles each function
/// as it is first called, once for all threads, so the page's own then has less to do.
pub fn rehearse_page() {
    let read = parse(Inputs::opening().text());
    black_box(read.map(|line| reading(&line, Mode::Normal, Language::default())).ok());
}

/// Puts the page in the document's body.
pub fn mount_page() {
    history::restore_unwritten();
    // Whoever has stored anything has been here before, and so has all of the code already.
    let is_first = LocalStorage.read() == Ok(None);
    if is_first && link::read_typed(&history::fragment()).is_some() {
        return mount(None);
    }
    if is_first {
        // In this order, the calculators and their odds are on their way while the page is being built.
        spawn_local(async { _ = styled(games()).await });
        spawn_local(fetch_methods());
        return spawn_local(async { mount(None) });
    }
    spawn_local(async {
        styled(rest()).await.map_or_else(document::say_unloaded, |complete| mount(Some(complete)))
    });
}

fn mount(complete: Option<Complete>) {
    document::remove_placeholder();
    taps::guard();
    device::follow_keyboard();
    mount_to_body(move || {
        let stores = FirstStores::start();
        let editor = Editor::new(stores.notices, stores.question);
        let owner = Owner::current().unwrap_or_default();
        rest::start(move |is_awaited| {
            spawn_local(fetch_rest(owner.clone(), stores, editor, is_awaited))
        });
        complete.inspect(|complete| rest::arrive(complete(stores, editor)));
        stores.address.follow();
        let FirstStores { question, visit, .. } = stores;
        Effect::new(move |_| {
            question.awaits_games.get().then(|| untrack(|| fetch_games(stores, editor)))
        });
        Effect::new(move |_| (visit.has_settled.get() || question.needs_rest()).then(rest::want));
        Effect::watch(move || question.text.track(), |(), _, _| rest::forget_roll(), false);
        window_event_listener(ev::online, |_| rest::want());
        // At once too, so that the first paint runs in the right direction.
        document::set_language(untrack(language));
        Effect::new(|_| document::set_language(language()));
        page(stores, editor)
    });
}

/// Fetches the calculators ahead of the rest, which follows at once if they are not enough.
fn fetch_games(stores: FirstStores, editor: Editor) {
    spawn_local(async move {
        let fetched = styled(games()).await;
        untrack(|| {
            fetched.filter(|_| rest::get().is_none()).inspect(|start| start(stores, editor));
            stores.question.awaits_games.get().then(rest::want);
        });
    });
}

async fn fetch_rest(owner: Owner, stores: FirstStores, editor: Editor, is_awaited: bool) {
    let FirstStores { notices, question, answer, .. } = stores;
    if untrack(rest::get).is_some() {
        return;
    }
    let withdraw = || ["say-loading", "say-rest-not-loaded"].map(|id| notices.withdraw(id));
    if is_awaited {
        notices.say("say-loading");
    }
    // `rolling` is fetched alone if it is enough, so that it comes sooner. A tab that has been reloaded has rolls to
    // restore before it adds any.
    if untrack(|| question.rolls_without_rest())
        && let Ok(start) = rolling().await
        && rest::is_roll_due()
        && untrack(rest::rolling).is_none()
        && SessionStorage.keys().is_empty()
    {
        untrack(|| {
            withdraw();
            owner.with(|| start(stores, editor));
            rest::roll();
        });
    }
    let fetched = styled(rest()).await;
    untrack(|| match fetched {
        _ if rest::get().is_some() => {}
        Some(complete) => {
            withdraw();
            rest::arrive(owner.with(|| complete(stores, editor)));
            // Its own part had most likely failed for the same reason.
            if answer.has_failed.get() {
                answer.ask_again();
            }
        }
        None => {
            rest::forget_roll();
            // Nothing else is on screen, so the offer must not pass as a notice does.
            if question.awaits_games.get() {
                return answer.has_failed.set(true);
            }
            notices.offer(language().marked("say-rest-not-loaded", &[]), "label-retry", rest::need);
            // If a new version has been published, this one's files have gone for good.
            if device::is_online() {
                notices.offer_too("label-reload", history::reload);
            }
        }
    })
}

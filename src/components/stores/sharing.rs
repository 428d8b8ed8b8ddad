//! Sharing the link or a roll. Without a share sheet they are copied.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::notices::Notices;
use super::question::Question;
use super::rolls::Rolls;
use super::words::language;
use crate::browser::clipboard;
use crate::browser::sharing::{self, Shared};
use crate::session::link;

pub fn share_link(notices: &'static Notices, question: &Question) {
    let fragment = question.inputs(|inputs| link::write(inputs, Some(language())));
    share_address(notices, &fragment);
}

pub(super) fn share_address(notices: &'static Notices, fragment: &str) {
    share(notices, sharing::address(fragment), |link| Shared::Link(link));
}

pub fn share_last_roll(notices: &'static Notices, rolls: &Rolls) {
    if let Some(rolled) = rolls.last.get() {
        share(notices, rolled.message(language()), |text| Shared::Text(text));
    }
}

fn share(notices: &'static Notices, text: String, shared: fn(&str) -> Shared<'_>) {
    let Some(opened) = sharing::share(shared(&text)) else { return copy(notices, text) };
    spawn_local(async move {
        if !opened.await {
            copy(notices, text);
        }
    });
}

/// A browser may refuse because the tap is over, so a refusal offers another.
fn copy(notices: &'static Notices, text: String) {
    let copied = clipboard::copy(&text);
    spawn_local(async move {
        if copied.await {
            return notices.say("say-copied");
        }
        let said = untrack(language).marked("say-copy-failed", &[]);
        match clipboard::is_supported() {
            true => notices.offer(said, "label-retry", move || copy(notices, text.clone())),
            false => notices.show(said),
        }
    });
}

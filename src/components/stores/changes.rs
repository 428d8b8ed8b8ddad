//! Setting a signal without waking its views for nothing.

use leptos::prelude::*;

pub fn set_if_changed<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, now: T) {
    signal.maybe_update(|before| std::mem::replace(before, now) != now);
}

//! Small changes to signals and lists.

use leptos::prelude::*;

/// Wakes no view for nothing.
pub fn set_if_changed<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, now: T) {
    signal.maybe_update(|before| std::mem::replace(before, now) != now);
}

/// Puts `item` into a list, or takes it out.
pub fn toggle<T: PartialEq>(items: &mut Vec<T>, item: T) {
    match items.iter().position(|known| *known == item) {
        Some(place) => _ = items.remove(place),
        None => items.push(item),
    }
}

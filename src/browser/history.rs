//! The address, and the steps of Back and Forward.

use leptos::prelude::window;

use crate::session::link::StepNote;
use crate::worker::messages::{pack, unpack};

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Writes a new step, or over this one. Safari refuses too many in a row, and then this returns false.
pub fn write(fragment: &str, note: StepNote, is_new_step: bool) -> bool {
    let (note, address) = (pack(&note), Some(fragment).filter(|fragment| !fragment.is_empty()));
    let written = window().history().and_then(|history| match is_new_step {
        true => history.push_state_with_url(&note, "", address),
        false => history.replace_state_with_url(&note, "", address),
    });
    written.is_ok()
}

/// What the page left with this step. A link that has just been followed has nothing.
pub fn note() -> Option<StepNote> {
    unpack(&window().history().ok()?.state().ok()?)
}

pub fn back() {
    _ = window().history().and_then(|history| history.back());
}

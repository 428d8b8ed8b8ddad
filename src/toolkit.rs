//! How much of `dice_core` this thread has downloaded. The site starts with what plain dice need, and later
//! parts of its download bring the rest.

use std::cell::Cell;

use crate::dice_core::{Cause, Extras, Line, Methods, Problem, parse_with};

const IS_IN_PARTS: bool = cfg!(all(feature = "in-parts", target_family = "wasm"));

thread_local! {
    static METHODS: Cell<&Methods> = const { Cell::new(if IS_IN_PARTS { &Methods::PLAIN } else { &Methods::ALL }) };
    static EXTRAS: Cell<Option<&Extras>> = const { Cell::new(if IS_IN_PARTS { None } else { Some(&Extras::ALL) }) };
    static IS_AWAITED: Cell<bool> = const { Cell::new(false) };
}

/// Only code in a later part may call this, or all of the odds would be in the first.
pub fn link_methods() {
    // A fetch of this part may end after one of the last.
    if EXTRAS.get().is_none() {
        METHODS.set(&Methods::WITHOUT_CHOICES);
    }
}

/// As [`link_methods`], with best play and the readers of every kind of text.
pub fn complete() {
    METHODS.set(&Methods::ALL);
    EXTRAS.set(Some(&Extras::ALL));
    IS_AWAITED.set(false);
}

/// Whether a text could not be read for want of [`complete`], and is to be read again.
pub fn is_awaited() -> bool {
    IS_AWAITED.get()
}

/// The methods for odds that have been downloaded.
pub fn methods() -> &'static Methods {
    METHODS.get()
}

/// Reads a text with what has been downloaded.
pub fn parse(text: &str) -> Result<Line, Problem> {
    parse_with(text, EXTRAS.get()).inspect_err(|problem| {
        IS_AWAITED.set(is_awaited() || problem.cause() == Cause::MissingMethod);
    })
}

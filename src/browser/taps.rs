//! Keeping a tap from landing on something that has just moved under the finger.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, HtmlElement, MouseEvent};

use super::document::flag;

/// The most milliseconds, and the most pixels, between the two halves of a double tap.
pub const DOUBLE_TAP: f64 = 500.0;
const REACH: i32 = 20;
const TYPING: &str = "data-typing";

type Action = Box<dyn FnOnce()>;

thread_local! {
    static LAST_TAP: RefCell<Option<Tap>> = const { RefCell::new(None) };
    /// While a press lasts, what waits for its end.
    static PRESS: RefCell<Option<Vec<Action>>> = const { RefCell::new(None) };
}

struct Tap {
    click: MouseEvent,
    button: HtmlElement,
    label: Option<String>,
}

impl Tap {
    fn on_button(click: MouseEvent) -> Option<Self> {
        let button = click.target()?.dyn_into::<Element>().ok()?.closest("button").ok()??;
        Some(Self {
            click,
            label: button.get_attribute("aria-label"),
            button: button.dyn_into().ok()?,
        })
    }

    /// Whether `click` was meant for this tap's button, which has gone, now stands for something else, or
    /// has `data-once` to say that it must not act twice.
    fn is_missed_by(&self, click: &MouseEvent) -> bool {
        let is_double = click.time_stamp() - self.click.time_stamp() <= DOUBLE_TAP
            && (click.client_x() - self.click.client_x()).abs() <= REACH
            && (click.client_y() - self.click.client_y()).abs() <= REACH;
        is_double
            && (self.button.offset_width() == 0
                || self.button.has_attribute("data-once")
                || self.button.get_attribute("aria-label") != self.label)
    }
}

/// From now on, the second half of a double tap does nothing if the first has used its button up.
pub fn guard() {
    capture("click", |event| {
        // A click made with a key has no count, and no place.
        let Some(click) = event.dyn_into::<MouseEvent>().ok().filter(|click| click.detail() > 0)
        else {
            return;
        };
        LAST_TAP.with_borrow_mut(|last| {
            match last.as_ref().is_some_and(|last| last.is_missed_by(&click)) {
                true => {
                    click.prevent_default();
                    click.stop_propagation();
                }
                false => *last = Tap::on_button(click),
            }
        });
    });
    for between in ["input", "keydown", "hashchange"] {
        capture(between, |_| LAST_TAP.set(None));
    }
    follow_typing();
    follow_presses();
}

/// The style sheet spares long tables their layout only while the player types and stays put.
fn follow_typing() {
    for start in ["focusin", "input"] {
        capture(start, |event| {
            let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            flag(TYPING, target.is_some_and(|it| it.matches("[type=text], textarea") == Ok(true)));
        });
    }
    capture("focusout", |_| flag(TYPING, false));
    capture("scroll", |event| {
        if event.target().is_some_and(|target| target.has_type::<Document>()) {
            flag(TYPING, false);
        }
    });
}

/// For [`once_released`].
fn follow_presses() {
    capture("mousedown", |_| PRESS.with_borrow_mut(|press| _ = press.get_or_insert_default()));
    // A press that opens a menu, or drags something, ends without a `mouseup`.
    for end in ["mouseup", "contextmenu", "dragstart", "keydown"] {
        capture(end, |_| PRESS.take().into_iter().flatten().for_each(|action| action()));
    }
}

/// Runs `action` now, or as the current press ends. A press on a button that then moves is no click.
pub fn once_released(action: impl FnOnce() + 'static) {
    match PRESS.take() {
        Some(mut waiting) => {
            waiting.push(Box::new(action));
            PRESS.set(Some(waiting));
        }
        None => action(),
    }
}

/// Hears an event before any element does.
fn capture(name: &str, handle: fn(Event)) {
    let handle = Closure::<dyn Fn(Event)>::new(handle).into_js_value();
    _ = window().add_event_listener_with_callback_and_bool(name, handle.unchecked_ref(), true);
}

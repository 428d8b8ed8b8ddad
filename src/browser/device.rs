//! The phone itself: its pointer, its vibration, its screen and its keyboard.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Array;
use web_sys::{HtmlElement, VisualViewport};

use super::document::flag;
use super::optional::{call, call_async, of_navigator};

/// A keyboard takes more of the screen than this, and a browser's own bars less.
const LEAST_KEYBOARD_HEIGHT: f64 = 120.0;

fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn is_touched() -> bool {
    matches("(pointer: coarse)")
}

/// Milliseconds on and off in turn. iPhones have no vibration for pages.
pub fn vibrate(pattern: &[u32]) {
    if !matches("(prefers-reduced-motion: reduce)") {
        let _ = call(
            &window().navigator(),
            "vibrate",
            &pattern.iter().copied().map(JsValue::from).collect::<Array>(),
        );
    }
}

/// Keeps the screen on until it is dropped, or until the page is hidden.
pub struct WakeLock(JsValue);

impl WakeLock {
    pub fn is_supported() -> bool {
        let agent = window().navigator().user_agent().unwrap_or_default();
        // An installed app was granted the lock before iOS 18.4, and its screen still went off.
        let is_idle = is_installed_on_ios() && ios_version(&agent).is_some_and(|it| it < (18, 4));
        of_navigator("wakeLock").is_some() && !is_idle
    }

    /// A browser may refuse, as when the battery is low.
    pub fn request() -> impl Future<Output = Option<Self>> {
        let granted =
            call_async(&of_navigator("wakeLock").unwrap_or_default(), "request", &"screen".into());
        async { granted.await.ok().map(Self) }
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let _ = call(&self.0, "release", &JsValue::UNDEFINED);
    }
}

/// An iPhone's user agent has `OS 17_5`. An iPad's passes for a Mac's, but has `Version/17.5`.
fn ios_version(agent: &str) -> Option<(u32, u32)> {
    ["Version/", " OS "].into_iter().find_map(|before| {
        let mut numbers = agent.split_once(before)?.1.split(|c: char| !c.is_ascii_digit());
        Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
    })
}

/// Whether this is a tab on an iPhone or an iPad, rather than an app on its Home Screen. An iPad passes for a Mac.
pub fn is_tab_on_ios() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    let is_ios = agent.contains("iPhone")
        || agent.contains("iPad")
        || agent.contains("Macintosh") && is_touched();
    is_ios && !is_installed_on_ios()
}

fn is_installed_on_ios() -> bool {
    of_navigator("standalone").is_some_and(|it| it.is_truthy())
}

/// It may be true with no connection, but is never false with one.
pub fn is_online() -> bool {
    window().navigator().on_line()
}

pub fn is_visible() -> bool {
    !document().hidden()
}

pub fn on_visibility_change(changed: impl Fn() + 'static) {
    document().set_onvisibilitychange(Some(
        Closure::<dyn Fn()>::new(changed).into_js_value().unchecked_ref(),
    ));
}

/// Android makes the page shorter for its keyboard. An iPhone lays its keyboard over the page, so
/// the style sheet is told how much is covered, and lifts the dock by that.
pub fn follow_keyboard() {
    let Some(viewport) = window().visual_viewport() else { return };
    let watched = viewport.clone();
    let changed = Closure::<dyn Fn()>::new(move || drop(mark_covered(&watched))).into_js_value();
    viewport.set_onresize(Some(changed.unchecked_ref()));
    viewport.set_onscroll(Some(changed.unchecked_ref()));
}

fn mark_covered(viewport: &VisualViewport) -> Result<(), JsValue> {
    let root: HtmlElement = JsValue::from(document().document_element()).dyn_into()?;
    let height = f64::from(root.client_height());
    // Pinching shrinks the viewport too, but scales it to match.
    let has_keyboard = height - viewport.height() * viewport.scale() > LEAST_KEYBOARD_HEIGHT;
    let covered = if has_keyboard {
        (height - viewport.height() - viewport.offset_top()).max(0.0)
    } else {
        0.0
    };
    flag("data-keyboard", has_keyboard);
    root.style().set_property("--covered", &format!("{covered}px"))
}

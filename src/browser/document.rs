//! The document around the views: its language, clock and scrolling.

use leptos::prelude::{document, event_target, window};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Object, Promise, Reflect};
use web_sys::{Element, Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::i18n::Language;
use crate::report::protocol::{Reply, Request};
use crate::worker::messages::unpack;

/// In pixels, between the dock and what has been scrolled clear of it.
const GAP: f64 = 6.0;

#[wasm_bindgen]
extern "C" {
    // web-sys has only the form that takes the names of marks.
    #[wasm_bindgen(catch, js_namespace = performance, js_name = measure)]
    fn measure_with(name: &str, options: &Object) -> Result<(), JsValue>;

    /// From `assets/start.js`. It starts at once.
    #[wasm_bindgen(js_name = fetchStyles)]
    pub fn fetch_styles() -> Promise;
}

/// The request and the reply that the first screen was rendered from, which `assets/first-screen` leaves here.
pub fn first_exchange() -> Option<(Request, Reply)> {
    unpack(&window().get("firstExchange")?.into())
}

/// Removes what shows until the page has started.
pub fn remove_placeholder() {
    document().get_element_by_id("starting").inspect(|placeholder| placeholder.remove());
}

/// Has the placeholder say that the page could not start.
pub fn say_unloaded() {
    by_id("loading").inspect(|loading| loading.remove());
    by_id("unloaded").inspect(|reason| reason.set_hidden(false));
}

/// Sets an attribute of the root for the style sheet. A `:has()` there would be tried again at every change to the page.
pub fn flag(name: &str, is_set: bool) {
    _ = document().document_element().map(|root| root.toggle_attribute_with_force(name, is_set));
}

pub fn preferred_language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().filter_map(|tag| Language::from_tag(&tag.as_string()?)).next().unwrap_or_default()
}

pub fn set_language(language: Language) {
    document().set_title(&language.text("label-title"));
    if let Some(root) =
        document().document_element().and_then(|root| root.dyn_into::<HtmlElement>().ok())
    {
        root.set_lang(language.tag());
        root.set_dir(language.direction());
    }
}

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// When the event being handled began, or else now.
pub fn event_time() -> f64 {
    window().event().dyn_into::<web_sys::Event>().map_or_else(|_| now(), |event| event.time_stamp())
}

/// Adds a User Timing measure from `start` until now.
pub fn measure(name: &str, start: f64) {
    let options = Object::new();
    // Nothing on the page depends on the measure.
    let _ = Reflect::set(&options, &"start".into(), &start.into())
        .and_then(|_| measure_with(name, &options));
}

fn by_id(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id)?.dyn_into().ok()
}

fn first(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

pub fn focus(id: &str) {
    by_id(id).map(|element| element.focus());
}

/// If the dock cuts through an element, scrolls until it is whole above it.
pub fn uncover(selector: &str) -> Option<()> {
    let (element, dock) = (first(selector)?, first(".dock")?.get_bounding_client_rect());
    let place = element.get_bounding_client_rect();
    let is_cut = (place.top()..place.bottom()).contains(&dock.top())
        && dock.right() > place.left()
        && place.right() > dock.left();
    is_cut.then(|| window().scroll_by_with_x_and_y(0.0, place.bottom() - dock.top() + GAP))
}

/// Scrolls an element down to the dock, as far as the page's top allows.
pub fn rest_on_dock(id: &str) {
    by_id(id).inspect(|element| element.scroll_into_view_with_bool(false));
}

/// Scrolls no further than it takes to bring an element into view.
pub fn reveal(selector: &str) {
    first(selector).inspect(bring_into_view);
}

pub fn bring_into_view(element: &web_sys::Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    options.set_inline(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Whether the element's content is larger than the element.
pub fn is_clipped(element: &Element) -> bool {
    element.scroll_height() > element.client_height() + 2
        || element.scroll_width() > element.client_width() + 2
}

pub fn on_media_change(query: &str, changed: impl Fn() + 'static) {
    if let Ok(Some(list)) = window().match_media(query) {
        list.set_onchange(Some(Closure::<dyn Fn()>::new(changed).into_js_value().unchecked_ref()));
    }
}

pub fn has_focus(id: &str) -> bool {
    document().active_element().is_some_and(|element| element.id() == id)
}

/// Whether the `<details>` that has just been toggled is now open.
pub fn is_opened(event: &Event) -> bool {
    event_target::<Element>(event).has_attribute("open")
}

pub fn is_on_button(event: &Event) -> bool {
    event_target::<Element>(event).closest("button").is_ok_and(|button| button.is_some())
}

//! The chart's canvas: its size, its density and its colours.

use leptos::prelude::window;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement, ResizeObserver};

use crate::chart::{self, Layout, Marks, Palette};
use crate::report::bins::Bins;

/// In CSS pixels.
pub fn size(element: &Element) -> (f64, f64) {
    (element.client_width().into(), element.client_height().into())
}

pub fn on_resize(element: &Element, resized: impl Fn() + 'static) {
    let callback = Closure::<dyn Fn()>::new(resized).into_js_value();
    if let Ok(observer) = ResizeObserver::new(callback.unchecked_ref()) {
        observer.observe(element);
    }
}

/// Draws the chart with one canvas pixel to each device pixel, or clears it. `None` if it cannot.
pub fn paint(
    canvas: &HtmlCanvasElement,
    (width, height): (f64, f64),
    bins: Option<&Bins>,
    marks: Marks,
) -> Option<()> {
    let scale = window().device_pixel_ratio();
    // Setting the size also clears the canvas.
    canvas.set_width((width * scale).round() as u32);
    canvas.set_height((height * scale).round() as u32);
    let style = window().get_computed_style(canvas).ok()??;
    let palette = Palette::new(|name| style.get_property_value(name).unwrap_or_default());
    let backend = CanvasBackend::with_canvas_object(canvas.clone())?;
    chart::draw(backend, &Layout::new(bins?, width, height), marks, &palette, scale)
}

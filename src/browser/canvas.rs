//! The chart's canvas: its size, its density and its colours.

use leptos::prelude::{document, window};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlCanvasElement};

use crate::chart::picture::{Picture, SCALE};
use crate::chart::{self, Layout, Marks, Palette};
use crate::report::bins::Bins;
use crate::worker::messages::blob;

/// The colours of the theme that is in force.
pub fn palette() -> Option<Palette> {
    let style = window().get_computed_style(&document().document_element()?).ok()??;
    Some(Palette::new(|name| style.get_property_value(name).unwrap_or_default()))
}

/// Draws the chart with one canvas pixel to each device pixel, or clears it. `None` if it cannot.
pub fn paint(
    canvas: &HtmlCanvasElement,
    size: (f64, f64),
    bins: Option<&Bins>,
    marks: Marks,
    palette: &Palette,
) -> Option<()> {
    let scale = window().device_pixel_ratio();
    let backend = prepare(canvas, size, scale)?;
    chart::draw(backend, &Layout::new(bins?, size.0, size.1), marks, palette, scale)
}

pub fn png(picture: &Picture) -> Option<Blob> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.dyn_into().ok()?;
    canvas.set_dir("ltr");
    let backend = prepare(&canvas, picture.size(), SCALE)?;
    chart::draw_picture(backend, &picture.plot, &picture.captions, &palette()?, [SCALE; 2])?;
    // `toBlob` waits for the browser to be idle, which in Chromium can take seven seconds.
    let address = canvas.to_data_url().ok()?;
    let bytes: Vec<u8> =
        window().atob(address.split_once(',')?.1).ok()?.chars().map(|c| c as u8).collect();
    blob("image/png", &bytes).ok()
}

fn prepare(
    canvas: &HtmlCanvasElement,
    (width, height): (f64, f64),
    scale: f64,
) -> Option<CanvasBackend> {
    // Setting the size also clears the canvas.
    canvas.set_width((width * scale).round() as u32);
    canvas.set_height((height * scale).round() as u32);
    CanvasBackend::with_canvas_object(canvas.clone())
}

//! The chart: a pure layout in CSS pixels, and then plotters to draw it.

pub mod captions;
mod draw;
mod layout;
pub mod lines;
pub mod picture;
pub mod plot;

pub use draw::{Palette, draw, draw_picture};
pub use layout::{Layout, Marks, SYMBOLS, round_ticks};

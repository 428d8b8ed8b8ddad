//! The light theme and the dark, which a canvas must follow by itself.

use std::sync::LazyLock;

use leptos::prelude::*;

use crate::browser::{canvas, document};
use crate::chart::Palette;

/// Read once for each theme, since the browser first works out every style that has changed.
static PALETTE: LazyLock<ArcRwSignal<Option<Palette>>> = LazyLock::new(|| {
    document::on_media_change("(prefers-color-scheme: dark)", || PALETTE.set(canvas::palette()));
    ArcRwSignal::new(canvas::palette())
});

pub fn palette() -> Option<Palette> {
    PALETTE.get()
}

//! The settings, and erasing what is stored.

use std::time::Duration;

use leptos::prelude::*;

use super::stores::Library;
use super::stores::words::{language, t};
use crate::browser::device::WakeLock;
use crate::browser::document;
use crate::browser::taps::DOUBLE_TAP;
use crate::session::saved::{Change, Data};

const ASKING_TIME: Duration = Duration::from_secs(20);

#[component]
pub fn Settings(library: &'static Library) -> impl IntoView {
    // Erasing cannot be undone, so the button asks, and a double tap is not an answer.
    let asked_at = RwSignal::new(None::<f64>);
    let mut stop_asking = debounce(ASKING_TIME, move |()| asked_at.set(None));
    let erase = move |_| match asked_at.get() {
        None => {
            asked_at.set(Some(document::event_time()));
            stop_asking(());
        }
        Some(time) if document::event_time() - time > DOUBLE_TAP => {
            asked_at.set(None);
            library.erase();
        }
        Some(_) => {}
    };
    view! {
        <section class="panel" id="settings" tabindex="-1">
            <h2>{t("label-settings")}</h2>
            {WakeLock::is_supported().then(|| setting(library, "label-keep-awake", |data| data.keeps_awake, Change::KeepAwake))}
            <div class="actions">
                <button class="failed" aria-live="polite" on:click=erase>
                    {move || language().text(if asked_at.get().is_some() { "label-erase-sure" } else { "label-erase" })}
                </button>
            </div>
        </section>
    }
}

/// A switch for something that is stored.
pub fn setting(
    library: &'static Library,
    label: &'static str,
    is_on: fn(&Data) -> bool,
    change: fn(bool) -> Change,
) -> AnyView {
    view! {
        <label class="switch">
            <input
                type="checkbox"
                prop:checked=move || library.read(|store| is_on(&store.data))
                on:change=move |event| _ = library.keep(change(event_target_checked(&event)))
            />
            {t(label)}
        </label>
    }
    .into_any()
}

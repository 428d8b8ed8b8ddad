//! The settings, and erasing what is stored.

use leptos::prelude::*;

use super::state::Page;
use crate::browser::device::WakeLock;
use crate::session::saved::Change;

#[component]
pub fn Settings(page: Page) -> impl IntoView {
    // Erasing cannot be undone, so the button asks once.
    let is_asking = RwSignal::new(false);
    let erase = move |_| {
        if is_asking.get() {
            page.erase_stored();
        }
        is_asking.update(|is_asking| *is_asking = !*is_asking);
    };
    view! {
        <section class="panel" id="settings" tabindex="-1">
            <h2>{page.t("label-settings")}</h2>
            <label class="switch" hidden=!WakeLock::is_supported()>
                <input
                    type="checkbox"
                    prop:checked=move || page.store.read().data.keeps_awake
                    on:change=move |event| _ = page.keep(Change::KeepAwake(event_target_checked(&event)))
                />
                {page.t("label-keep-awake")}
            </label>
            <div class="actions">
                <button class="failed" aria-live="polite" on:click=erase on:blur=move |_| is_asking.set(false)>
                    {move || page.language().text(if is_asking.get() { "label-erase-sure" } else { "label-erase" })}
                </button>
            </div>
        </section>
    }
}

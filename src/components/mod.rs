//! The views. They stay thin: `state` connects them to the plain data of `session`.

mod cards;
mod chart;
mod details;
mod dock;
mod entry;
mod export;
mod help;
mod history;
mod notices;
mod odds;
mod record;
mod state;
mod tables;
mod text;

use leptos::prelude::*;

use self::dock::Dock;
use self::entry::Entry;
use self::help::Help;
use self::history::History;
use self::notices::Notices;
use self::odds::Odds;
use self::state::Page;
use crate::browser::document;

/// Puts the page in the document's body.
pub fn mount_page() {
    document::remove_placeholder();
    mount_to_body(|| {
        let page = Page::start();
        view! {
            <Header page />
            <main>
                <div class="play">
                    <Entry page />
                    <Dock page />
                </div>
                <Odds page />
                <div class="aside">
                    <History page />
                    <Help page />
                </div>
                <Notices page />
            </main>
        }
    });
}

#[component]
fn Header(page: Page) -> impl IntoView {
    view! {
        <header class="masthead">
            <h1><img src="icon.svg" alt="" width="26" height="26" />{page.t("label-name")}</h1>
            <button class="quiet" lang=move || page.language().other().tag() on:click=move |_| page.switch_language()>
                {page.t("label-other-language")}
            </button>
            <button class="quiet icon" aria-label=page.t("label-help") on:click=|_| document::go_to("help")>
                <span class="ring">{move || if page.language().direction() == "rtl" { "؟" } else { "?" }}</span>
            </button>
        </header>
    }
}

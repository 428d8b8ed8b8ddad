//! The list of rolls. Only the newest are in the document, so that a long list stays quick.

use leptos::prelude::*;

use super::luck::luck;
use super::notices::UndoNote;
use super::record::working;
use super::settings::setting;
use super::stores::sharing::share_last_roll;
use super::stores::words::{language, t};
use super::stores::{Library, Rolls};
use super::text::{code, title};
use super::tray::dice::groups;
use super::tray::said::{Headline, said};
use crate::browser::{self, document, files};
use crate::dice_core::Mode;
use crate::i18n::Language;
use crate::session::log::{Entry, Log, export};
use crate::session::outcome::Outcome;
use crate::session::rolled::Rolled;
use crate::session::saved::{Change, without_preamble};

const FIRST_SHOWN: usize = 10;
const MORE_SHOWN: usize = 50;

#[component]
pub fn History(library: &'static Library, rolls: &'static Rolls) -> impl IntoView {
    let (notices, is_kept) = (library.notices, move || library.read(|store| store.data.keeps_list));
    let shown = RwSignal::new(FIRST_SHOWN);
    let count = Memo::new(move |_| rolls.log.read().newest_first().len());
    let listed =
        move || rolls.log.read().newest_first().take(shown.get()).cloned().collect::<Vec<_>>();
    let item = move |entry: Entry| {
        let rolled = entry.rolled()?;
        let (game, kind, subject) = (rolled.game(), rolled.kind(), rolled.subject.clone());
        let asked = move || match kind {
            Some(kind) => view! { <b>{t(kind)}</b> }.into_any(),
            None => title(game, without_preamble(&subject.text), language()),
        };
        let name = rolled.name.clone().map(|name| view! { <b><bdi>{name}</bdi></b> });
        let cell = rolled.cell.as_deref().map(code);
        let mode = Some(rolled.subject.mode).filter(|&mode| mode != Mode::Normal);
        let (number, changed) = (rolled.number, rolled.clone());
        let whole = rolled.clone();
        let upshot = move || Some(view! { <p class="upshot">{whole.upshot(language())?}</p> });
        let changes = move || Some(view! { <p class="changes">{changed.changes(language())?}</p> });
        Some(view! {
            <li>
                <p class="asked"><bdi dir="ltr">"#"{number}</bdi>{name}{asked}{cell}{move || mode.map(|mode| language().mode_in(game, mode))}</p>
                <div class="thrown">{move || rolled.outcomes.iter().map(|each| outcome(&rolled, each, language())).collect_view()}</div>
                {upshot}
                {changes}
            </li>
        })
    };
    let clear = move |_| {
        rolls.log.update(Log::clear);
        request_animation_frame(|| document::focus("unclear"));
    };
    let cleared = Signal::derive(move || {
        rolls.log.read().can_restore().then(|| language().marked("say-cleared", &[]))
    });
    let restore = move |()| {
        rolls.log.update(Log::restore);
        document::focus("history");
    };
    let save = move |_| {
        if files::save("nard-list.csv", "text/csv", &export::csv(&rolls.log.read(), browser::date))
            .is_err()
        {
            notices.say("say-save-failed");
        }
    };
    view! {
        <section class="panel history" id="history" tabindex="-1">
            <h2>{move || t(if is_kept() { "label-kept-history" } else { "label-history" })()}</h2>
            <div class="actions" hidden=move || count.get() == 0>
                <button on:click=move |_| share_last_roll(notices, rolls)>{t("label-share-last-roll")}</button>
                <button on:click=clear>{t("label-clear-history")}</button>
                <button hidden=move || !is_kept() on:click=save>{t("label-export-list")}</button>
            </div>
            <div hidden=move || count.get() == 0>{luck(rolls)}</div>
            <UndoNote id="unclear" said=cleared undo=Callback::new(restore) />
            <p class="empty" hidden=move || { count.get() > 0 || cleared.read().is_some() }>{move || t(if is_kept() { "say-no-kept-history" } else { "say-no-history" })()}</p>
            <ol><For each=listed key=Entry::version children=item /></ol>
            <button hidden=move || count.get() <= shown.get() on:click=move |_| shown.update(|shown| *shown += MORE_SHOWN)>{t("label-show-more")}</button>
            <div hidden=move || count.get() == 0 && !is_kept()>{setting(library, "label-keep-list", |data| data.keeps_list, Change::KeepList)}</div>
        </section>
    }
}

/// A typed roll shows its working. A calculator's shows only its dice, since the player did not write the rest.
fn outcome(rolled: &Rolled, outcome: &Outcome, language: Language) -> AnyView {
    let headline = Headline::new(rolled, outcome);
    let dice = match rolled.in_game {
        _ if rolled.open.pending.is_some() => groups(&outcome.groups, None, language),
        Some(_) => groups(&outcome.groups, None, language),
        None if rolled.subject.is_program && rolled.is_untouched() => ().into_any(),
        None => working(&outcome.throw, language),
    };
    let digits = headline.figure.as_ref().map_or(1, String::len).to_string();
    let total =
        headline.figure.clone().map(|total| view! { <span class="total" dir="ltr">{total}</span> });
    view! {
        <span class="score" style=("--digits", digits)>{total}{headline.mark(language)}</span>
        <div class="outcome" class:natural=headline.is_natural>{dice}{said(rolled, outcome, language)}</div>
    }
    .into_any()
}

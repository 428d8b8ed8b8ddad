//! The results: what fits on the first screen, and the details below it.

use std::time::Duration;

use leptos::prelude::*;

use super::cards::{Cards, NamedOutcomes, typed_face};
use super::chart::Chart;
use super::notes::{Notes, failure};
use super::stores::rest::{self, Part, later, needed};
use super::stores::words::t;
use super::stores::{FirstStores, Freshness};
use super::target::Target;
use super::text::aria;

/// Most odds arrive within a frame, so only a longer wait than this dims the old ones.
const UNNOTICED_WAIT: Duration = Duration::from_millis(150);

#[component]
pub fn Odds(stores: FirstStores) -> impl IntoView {
    let FirstStores { question, answer, .. } = stores;
    let results = move || match question.game.get() {
        _ if question.awaits_games.get() => failure(question, answer),
        Some(game) => rest::calculators().map(|it| untrack(|| it.results(game))).into_any(),
        None if question.is_program.get() => needed(Part::ProgramResults),
        None if question.is_random_table.get() => needed(Part::Entries),
        None if question.is_worded.get() => needed(Part::Lesson),
        None => typed(stores),
    };
    let (is_busy, is_overdue) = (Memo::new(move |_| answer.is_busy()), RwSignal::new(false));
    // A delayed transition would do the same, but starting one at every key is slow.
    let mut dim_soon = debounce(UNNOTICED_WAIT, move |()| is_overdue.set(is_busy.get()));
    Effect::new(move |_| if is_busy.get() { dim_soon(()) } else { is_overdue.set(false) });
    let is_awaited = move || is_overdue.get() && answer.freshness() == Freshness::Awaited;
    let waiting = move || if question.awaits_games.get() { "say-loading" } else { "say-waiting" };
    // Whoever waits for the results also waits for the words under the field.
    let is_unsettled = move || is_busy.get() || question.is_within_key.get();
    view! {
        <section
            class="odds"
            class:outdated=move || answer.freshness() == Freshness::Outdated
            class:overdue=is_overdue
            data-testid="odds"
            aria-label=t("label-odds")
            aria-busy=move || aria(is_unsettled())
        >
            <p class="waiting" hidden=move || !is_awaited()>{move || t(waiting())()}</p>
            {results}
        </section>
    }
}

fn typed(FirstStores { question, answer, rolls, .. }: FirstStores) -> AnyView {
    let has_totals = Memo::new(move |_| question.shows_totals());
    let lacks_modes = Memo::new(move |_| question.lacks_modes());
    view! {
        {later(Part::Grid)}
        <div class="overview">
            <Target question answer />
            {move || if lacks_modes.get() { later(Part::OnlyCard) } else { view! { <Cards question answer face=typed_face /> }.into_any() }}
            <NamedOutcomes question answer />
            {later(Part::Condition)}
            <Notes question answer />
            <Show when=move || has_totals.get()><Chart question answer rolls /></Show>
        </div>
        {later(Part::Details)}
    }
    .into_any()
}

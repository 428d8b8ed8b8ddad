//! All that is under a calculator's chart.

use leptos::prelude::*;

use crate::components::chart::ChartControls;
use crate::components::details::Statistics;
use crate::components::export::Export;
use crate::components::paged::Distribution;
use crate::components::source::source;
use crate::components::stores::words::{language, t};
use crate::components::stores::{Address, FirstStores, Question};
use crate::components::text::prose;
use crate::games::{Game, Results};
use crate::report::query::Subject;
use crate::session::inputs::Inputs;

pub fn details(first: FirstStores, game: &'static Game) -> AnyView {
    let FirstStores { notices, question, address, answer, exports, .. } = first;
    let has_totals = game.results.totals().is_some();
    view! {
        {has_totals.then(|| view! { <ChartControls question answer /> })}
        <Source question address game />
        {has_totals.then(|| view! { <Statistics answer /><Distribution notices answer /> })}
        <Export question answer exports />
    }
    .into_any()
}

/// The expression, and the choices that the rules left open.
#[component]
pub fn Source(
    question: &'static Question,
    address: &'static Address,
    game: &'static Game,
) -> impl IntoView {
    let edited = move |()| {
        let text = question.calculator(|it| it.form(&|id| language().text(id)))??;
        let Subject { target, mode, .. } = question.subject()?;
        // No other game's target is one that a roll passes or misses.
        let target = target.filter(|_| game.results == Results::Abilities);
        Some(Inputs::typed(&text, target, Some(mode)))
    };
    let rules = view! {
        <details>
            <summary>{t("label-rules")}</summary>
            <p>{move || prose(&language().marked(&game.rules(), &[]))}</p>
        </details>
    };
    source(address, question.text.into(), Callback::new(edited), Some(rules.into_any()))
}

//! The last roll and the Roll button, under the thumb.

use leptos::prelude::*;

use super::record::record;
use super::state::Page;
use crate::browser::document;
use crate::dice_core::Mode;
use crate::i18n::Language;
use crate::session::log::{Outcome, Rolled, Verdict};

#[component]
pub fn Dock(page: Page) -> impl IntoView {
    let label = move || match page.inputs(|inputs| inputs.mode) {
        Mode::Normal => "label-roll",
        Mode::Advantage => "label-roll-advantage",
        Mode::Disadvantage => "label-roll-disadvantage",
    };
    let roll =
        move |_| if page.problem().is_some() { document::scroll_to_top() } else { page.roll() };
    let total = move || Some(page.last_roll.get()?.outcomes.first()?.throw.total());
    let is_test = move || {
        page.last_roll
            .get()
            .is_some_and(|rolled| rolled.outcomes.iter().take(1).any(|first| first.is_test))
    };
    view! {
        <section class="dock" aria-label=page.t("label-last-roll")>
            <div class="latest" role="group" tabindex="0" aria-label=page.t("label-last-roll")>
                <span class="total" class:unseen=move || is_test() || total().is_none() dir="ltr" data-testid="roll-total">{total}</span>
                {move || match page.last_roll.get() {
                    Some(rolled) => outcomes(&rolled, true, page.language()),
                    None => view! { <p class="empty">{page.t("say-no-roll-yet")}</p> }.into_any(),
                }}
            </div>
            <button class="roll" data-testid="roll" class:idle=move || page.problem().is_some() aria-describedby=move || page.problem().map(|_| "understood") on:click=roll>
                {move || page.language().text(label())}
            </button>
        </section>
    }
}

/// Each roll of a tap. The dock shows the first total itself.
pub fn outcomes(rolled: &Rolled, is_first_total_shown: bool, language: Language) -> AnyView {
    let each = |(index, outcome): (usize, &Outcome)| {
        let verdict = outcome.verdict(rolled.target);
        let mark = verdict.map(|verdict| if verdict.is_success() { "✓" } else { "✗" });
        let total = match (outcome.throw.compared, verdict) {
            (None, Some(Verdict::Test { .. })) => mark.map(str::to_owned),
            _ => (outcome.is_test || index > 0 || !is_first_total_shown)
                .then(|| outcome.charted().to_string()),
        };
        let rank = outcome
            .rank
            .clone()
            .map(|chance| language.format("say-rank", &[("chance", chance.into())]));
        view! {
            {total.map(|total| view! { <span class="total" dir="ltr">{total}</span> })}
            <div class="outcome" class:natural=outcome.natural().is_some()>
                <div class="record" dir="ltr">{record(&outcome.throw.record, language)}</div>
                <p>
                    <b class=if verdict.is_none_or(Verdict::is_success) { "held" } else { "failed" }>
                        <span aria-hidden="true">{mark}" "</span>{outcome.remarks(rolled.target, language).join(" · ")}
                    </b>
                    " "<span>{rank}</span>
                </p>
            </div>
        }
    };
    rolled.outcomes.iter().enumerate().map(each).collect_view().into_any()
}

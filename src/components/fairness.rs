//! "Are these dice fair?": rolls laid over the exact distribution, and a verdict in plain words.

use leptos::prelude::*;

use super::chart::Plot;
use super::pictures;
use super::save_chart::save_chart;
use super::stores::words::{language, t};
use super::stores::{FRESH_ROLLS, Question, Stage, Trial};
use super::table::{Row, table};
use super::text::{figure, title};
use crate::chart::Marks;
use crate::i18n::Language;
use crate::report::fairness;
use crate::report::figures::grouped;

/// Fair dice are called unusual once in a hundred trials.
const UNUSUAL: f64 = 0.01;

#[component]
pub fn Fairness(question: &'static Question, trial: &'static Trial) -> impl IntoView {
    // From the text, since the report on screen may be an earlier roll's.
    let on_trial = Memo::new(move |_| {
        let parsed = question.parsed.read();
        Some(parsed.as_ref().ok()?.program.outputs.get(question.focus())?.name().to_owned())
    });
    let own_count = Memo::new(move |_| trial.own_sample(|totals| totals.count()));
    let judged = Memo::new(move |_| match trial.stage.get() {
        Some(Stage::Judged(fairness)) => fairness,
        _ => None,
    });
    let is_idle = move || !question.can_roll();
    let rolling = move || match *trial.stage.read() {
        Some(Stage::Rolling(count) | Stage::Judging(count)) => Some(count),
        _ => None,
    };
    let said = move || match trial.stage.get()? {
        Stage::Judged(Some(fairness)) => Some(verdict(&fairness, language())),
        Stage::Judged(None) => Some(language().text("note-past-budget")),
        Stage::Rolling(_) | Stage::Judging(_) => None,
    };
    let bins = Memo::new(move |_| judged.get().map(|fairness| fairness.bins));
    let groups = move || {
        let row = |(totals, expected, seen): (String, f64, usize)| {
            Row::new(figure(totals), [Some(format!("{expected:.1}")), Some(seen.to_string())])
        };
        let columns = ["label-total", "label-expected", "label-seen"].map(|id| language().text(id));
        Some(table(
            language().text("label-counts"),
            columns.into(),
            judged.get()?.groups.into_iter().map(row).collect(),
        ))
    };
    view! {
        <section class="panel fairness" id="fairness" tabindex="-1">
            <h2>{t("label-fair")}</h2>
            <p class="subject">{move || on_trial.get().map(|text| (title(question.game.get(), &text, language()), " ", question.mode_name(question.mode())))}</p>
            <div class="actions">
                <button disabled=move || is_idle() || own_count.get() == 0 on:click=move |_| trial.judge(trial.own_sample(|totals| totals.collect()))>
                    {move || language().format("label-own-rolls", &[("count", own_count.get().into())])}
                </button>
                <button disabled=is_idle on:click=move |_| trial.roll_fresh_sample()>{t("label-fresh-rolls")}</button>
            </div>
            <progress max=FRESH_ROLLS value=move || rolling().unwrap_or(0) hidden=move || rolling().is_none() aria-label=t("label-fresh-rolls") />
            <p aria-live="polite">{said}</p>
            <figure class="chart" hidden=move || judged.read().is_none()>
                <figcaption>
                    <span class="key"><i class="expected" aria-hidden="true">"■"</i>{t("label-expected")}</span>
                    <span class="key"><i class="pin" aria-hidden="true">"●"</i>{t("label-seen")}</span>
                </figcaption>
                <Plot bins marks=Signal::stored(Marks::default()) size=RwSignal::default() label="label-chart" test_id=None />
                {save_chart(move || Some(pictures::of_trial(bins.get()?, &on_trial.get()?)))}
            </figure>
            <details hidden=move || judged.read().is_none()><summary>{t("label-counts")}</summary>{groups}</details>
        </section>
    }
}

fn verdict(fairness: &fairness::Fairness, language: Language) -> String {
    let (id, percent) = match fairness.chance {
        None => ("say-fair-too-few", 0.0),
        Some(chance) if chance < UNUSUAL => ("say-fair-unusual", 0.0),
        Some(chance) => ("say-fair-ordinary", (chance * 100.0).round().min(99.0)),
    };
    language.format(
        id,
        &[
            ("count", grouped(&fairness.count.to_string()).into()),
            ("percent", format!("{percent}%").into()),
        ],
    )
}

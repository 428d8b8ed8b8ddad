//! Mean damage against Armor Class, with and without one option.

use leptos::prelude::*;

use crate::chart::Marks;
use crate::components::chart::Figure;
use crate::components::pictures;
use crate::components::save_chart::save_chart;
use crate::components::stores::words::{language, t};
use crate::components::stores::{ArmorSweep, Question};
use crate::components::table::{Row, table};
use crate::components::text::{aria, figure};
use crate::dice_core::rules::{Clause, Comparison};
use crate::games::Field;
use crate::games::dnd::attack;

/// The options fill a phone's screen, so while they are unfolded, what one is worth is said among them.
#[component]
pub fn OptionWorth(question: &'static Question, sweep: &'static ArmorSweep) -> impl IntoView {
    let said = move || match sweep.options.read().is_empty() {
        true => Some(language().text("say-no-option")),
        false => sweep.verdict(),
    };
    view! { <p class="worth" aria-live="polite">{move || question.shows_options.get().then(said)}</p> }
}

#[component]
pub fn ArmorChart(question: &'static Question, sweep: &'static ArmorSweep) -> impl IntoView {
    let ArmorSweep { options, picked, compared, is_due, .. } = *sweep;
    let (bins, name) =
        (Memo::new(move |_| sweep.bins()), Callback::new(move |plotted| sweep.name_of(plotted)));
    let marks = Memo::new(move |_| Marks {
        passing: sweep.armor().map(|armor| Clause::Compare(Comparison::Equal, armor)),
        ..Marks::default()
    });
    let option = move |field: &'static Field| {
        view! { <button class="chip" aria-pressed=move || aria(compared.get() == Some(field)) on:click=move |_| picked.set(Some(field))>{t(field.label)}</button> }
    };
    let figures = move || {
        let bins = bins.get()?;
        let names = bins.series.iter().map(|series| sweep.name_of(series.of));
        let columns = [t("field-armor-class")()].into_iter().chain(names).collect();
        let row = |(bin, armor): (usize, i64)| {
            Row::new(
                figure(armor.to_string()),
                bins.series.iter().map(|series| Some(series.points.get(bin)?.1.clone())),
            )
        };
        Some(table(
            t("label-damage-by-armor")(),
            columns,
            attack::CHARTED.enumerate().map(row).collect(),
        ))
    };
    view! {
        <section class="armor" aria-busy=move || aria(is_due.get())>
            <h2 class="headline">{t("label-damage-by-armor")}</h2>
            <div class="chips" role="group" aria-label=t("label-compared-option") hidden=move || { options.read().len() < 2 }>
                {move || options.get().into_iter().map(option).collect_view()}
            </div>
            <p class="fact" aria-live="polite" hidden=move || question.shows_options.get() || options.read().is_empty() && sweep.verdict().is_none()>
                {move || sweep.verdict().filter(|_| !question.shows_options.get())}
            </p>
            <Figure question bins marks name size=RwSignal::default() label="label-armor-chart" test_id=Some("armor-chart")>
                {save_chart(move || pictures::of_armor(question, sweep, marks.get()))}
            </Figure>
            <p class="axes">{t("say-armor-axes")}</p>
            <details><summary>{t("label-as-table")}</summary>{figures}</details>
        </section>
    }
}

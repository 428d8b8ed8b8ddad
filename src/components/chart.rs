//! The chart, its legend and readout, and its switches.

use leptos::html;
use leptos::prelude::*;

use super::state::Page;
use super::text::{aria, code, figure};
use crate::browser::{canvas, document};
use crate::chart::{Layout, Marks, SYMBOLS};
use crate::dice_core::tree::{Clause, Comparison};
use crate::report::bins::{Bins, Curve, Plotted, Series};
use crate::report::summary::range;

#[component]
pub fn Chart(page: Page) -> impl IntoView {
    let (element, size, theme) =
        (NodeRef::<html::Canvas>::new(), RwSignal::new((0.0, 0.0)), Trigger::new());
    let bins = page.reported(|report| report.bins.clone());
    let passing = page.reported(|report| {
        report.threshold.or(report.mark.map(|mark| Clause::Compare(Comparison::AtLeast, mark)))
    });
    let focus = page.reported(|report| Some(report.focus));
    let last_roll = Memo::new(move |_| {
        let rolled = page
            .last_roll
            .get()
            .filter(|rolled| page.inputs(|inputs| inputs.text() == rolled.subject.text))?;
        rolled.charted().get(focus.get()?).copied()
    });
    let pointer = RwSignal::new(None::<f64>);
    let picked = Memo::new(move |_| {
        Some(Layout::new(bins.read().as_ref()?, size.get().0, 0.0).bin_at(pointer.get()?))
    });

    element.on_load(move |element| {
        let observed = element.clone();
        let measure = move || {
            size.set(canvas::size(&observed));
            page.set_columns(Layout::columns(size.get_untracked().0));
        };
        // A hidden tab reports no resize until it is shown.
        measure();
        canvas::on_resize(&element, measure);
    });
    document::on_media_change("(prefers-color-scheme: dark)", move || theme.notify());
    Effect::watch(move || page.text.track(), move |(), _, _| pointer.set(None), false);
    Effect::new(move |_| {
        theme.track();
        let marks =
            Marks { passing: passing.get(), last_roll: last_roll.get(), picked: picked.get() };
        canvas::paint(&element.get()?, size.get(), bins.read().as_ref(), marks)
    });
    let point = move |event: web_sys::PointerEvent| pointer.set(Some(event.offset_x().into()));
    view! {
        <figure class="chart">
            <figcaption>{move || bins.read().as_ref().map(|bins| caption(page, bins, picked.get(), last_roll.get()))}</figcaption>
            <div class="plot">
                <canvas
                    node_ref=element
                    data-testid="chart"
                    dir="ltr"
                    role="img"
                    aria-label=page.t("label-chart")
                    on:pointerdown=point
                    on:pointermove=point
                    on:pointerleave=move |event| if event.pointer_type() == "mouse" { pointer.set(None) }
                />
            </div>
        </figure>
    }
}

/// The legend, which shows each series' value where the chart is touched.
fn caption(page: Page, bins: &Bins, picked: Option<usize>, last_roll: Option<i64>) -> AnyView {
    let language = page.language();
    let value = |index: usize| {
        picked.and_then(|bin| Some(figure(bins.series[index].points.get(bin)?.1.clone())))
    };
    let place = picked.map(|bin| view! { <b>{figure(range(bins.measured(bin)))}</b> });
    if bins.series.len() == 1 {
        let hint = picked.is_none().then(|| language.text("label-chart-hint"));
        let pin = last_roll.map(|_| view! { <span class="key"><i class="pin" aria-hidden="true">"▼"</i>{language.text("label-last-roll")}</span> });
        return view! {
            <span class="readout">{hint}{place}{value(0)}</span>
            {pin}
            <span class="key"><i class="dashes" />{language.text("label-target-short")}</span>
        }
        .into_any();
    }
    let key = |(index, series): (usize, &Series)| {
        let name = match series.of {
            Plotted::Mode(mode) => language.mode(mode).into_any(),
            Plotted::Roll(roll) => page.report.with(|report| {
                code(
                    report
                        .as_ref()
                        .and_then(|report| report.rolls.get(roll))
                        .map_or("", |roll| &roll.text),
                )
            }),
        };
        view! { <span class="key"><i class=format!("series-{}", index % 6) aria-hidden="true">{SYMBOLS[index % SYMBOLS.len()]}</i>{name}{value(index)}</span> }
    };
    (place, bins.series.iter().enumerate().map(key).collect_view()).into_any()
}

#[component]
pub fn ChartControls(page: Page) -> impl IntoView {
    let curves = [
        (Curve::Exactly, "label-exactly"),
        (Curve::AtLeast, "label-at-least"),
        (Curve::AtMost, "label-at-most"),
    ];
    let switch = move |(curve, label)| {
        view! {
            <button aria-pressed=move || aria(page.view(|view| view.curve == curve)) on:click=move |_| page.change_view(|view| view.curve = curve)>
                {page.t(label)}
            </button>
        }
    };
    view! {
        <div class="controls">
            <div class="segments" role="group" aria-label=page.t("label-curve")>{curves.map(switch)}</div>
            <label class="switch">
                <input
                    type="checkbox"
                    prop:checked=move || page.view(|view| view.overlays_modes)
                    on:change=move |event| page.change_view(|view| view.overlays_modes = event_target_checked(&event))
                />
                {page.t("label-overlay")}
            </label>
        </div>
    }
}

//! The chart and its switches.

use leptos::html;
use leptos::prelude::*;

use super::legend::{Legend, series_name};
use super::stores::rest::{Part, later};
use super::stores::words::{language, t};
use super::stores::{Answer, Question, Rolls, theme};
use super::text::aria;
use crate::browser::{canvas, sizes};
use crate::chart::{Layout, Marks};
use crate::dice_core::rules::{Clause, Comparison};
use crate::report::bins::{Bins, Plotted};
use crate::report::query::{Curve, Subject};
use crate::report::summary::Report;

/// The totals that pass, or that do as well as the target.
pub fn passing(report: &Report) -> Option<Clause> {
    let comparison = if report.favours_low { Comparison::AtMost } else { Comparison::AtLeast };
    report.threshold.or(report.mark.map(|mark| Clause::Compare(comparison, mark)))
}

/// Those and the last roll, as the chart marks them.
fn marks(
    question: &'static Question,
    answer: &'static Answer,
    rolls: &'static Rolls,
) -> Memo<Marks> {
    let passing = answer.reported(passing);
    let focus = answer.reported(|report| report.outcome.is_none().then_some(report.focus));
    let last_roll = move || {
        let is_asked = |subject: &Subject| {
            question.asked_text() == subject.text && question.cell.get() == subject.cell
        };
        let totals = rolls
            .last
            .get()
            .filter(|it| it.is_untouched() && it.open.pending.is_none() && is_asked(&it.subject))?
            .charted();
        totals.into_iter().find(|(roll, _)| Some(*roll) == focus.get()).map(|(_, total)| total)
    };
    Memo::new(move |_| Marks { passing: passing.get(), last_roll: last_roll(), picked: None })
}

/// The distribution. Its width decides how many bars the worker is asked for.
#[component]
pub fn Chart(
    question: &'static Question,
    answer: &'static Answer,
    rolls: &'static Rolls,
) -> impl IntoView {
    let (bins, size) = (answer.reported(|report| report.bins.clone()), RwSignal::new((0.0, 0.0)));
    Effect::new(move |_| {
        (size.get().0 > 0.0).then(|| answer.set_columns(Layout::columns(size.get().0)))
    });
    let name = Callback::new(move |plotted| series_name(question, answer, plotted));
    view! { <Figure question bins marks=marks(question, answer, rolls) size name label="label-chart" test_id=Some("chart")>{later(Part::SaveChart)}</Figure> }
}

/// A plot and its legend, which reads out the values where the plot is touched.
#[component]
pub fn Figure(
    question: &'static Question,
    bins: Memo<Option<Bins>>,
    marks: Memo<Marks>,
    size: RwSignal<(f64, f64)>,
    /// What each series is called.
    name: Callback<Plotted, String>,
    label: &'static str,
    test_id: Option<&'static str>,
    /// The button that saves it.
    children: Children,
) -> impl IntoView {
    let pointer = RwSignal::new(None::<f64>);
    let picked =
        move || Some(Layout::new(bins.read().as_ref()?, size.get().0, 0.0).bin_at(pointer.get()?));
    let marks = Memo::new(move |_| Marks { picked: picked(), ..marks.get() });
    let legend = Memo::new(move |_| Some(Legend::new(bins.read().as_ref()?, marks.get(), name)));
    Effect::watch(move || question.text.track(), move |(), _, _| pointer.set(None), false);
    let point = move |event: web_sys::PointerEvent| pointer.set(Some(event.offset_x().into()));
    view! {
        <figure class="chart">
            <figcaption>{move || legend.get().map(|legend| legend.view(language()))}</figcaption>
            <Plot
                bins
                marks=marks.into()
                size
                label test_id
                on:pointerdown=point
                on:pointermove=point
                on:pointerleave=move |event| if event.pointer_type() == "mouse" { pointer.set(None) }
            />
            {children()}
        </figure>
    }
}

/// A canvas that keeps `size` up to date, and is drawn again whenever anything on it changes.
#[component]
pub fn Plot(
    bins: Memo<Option<Bins>>,
    marks: Signal<Marks>,
    size: RwSignal<(f64, f64)>,
    label: &'static str,
    test_id: Option<&'static str>,
) -> impl IntoView {
    let element = NodeRef::<html::Canvas>::new();
    sizes::follow(element, move |measured| size.set(measured));
    Effect::new(move |_| {
        let palette = theme::palette()?;
        canvas::paint(&element.get()?, size.get(), bins.read().as_ref(), marks.get(), &palette)
    });
    view! {
        <div class="plot">
            <canvas node_ref=element data-testid=test_id dir="ltr" role="img" aria-label=t(label) />
        </div>
    }
}

#[component]
pub fn Curves(answer: &'static Answer) -> impl IntoView {
    let switch = move |curve| {
        view! {
            <button aria-pressed=move || aria(answer.view(|view| view.curve == curve)) on:click=move |_| answer.change_view(|view| view.curve = curve)>
                {move || language().curve(curve)}
            </button>
        }
    };
    view! { <div class="segments" role="group" aria-label=t("label-curve")>{Curve::ALL.map(switch)}</div> }
}

#[component]
pub fn ChartControls(question: &'static Question, answer: &'static Answer) -> impl IntoView {
    view! {
        <div class="controls">
            <Curves answer />
            <label class="switch" hidden=move || question.game.get().is_some_and(|game| game.modes.is_none())>
                <input
                    type="checkbox"
                    prop:checked=move || answer.view(|view| view.overlays_modes)
                    on:change=move |event| answer.change_view(|view| view.overlays_modes = event_target_checked(&event))
                />
                {t("label-overlay")}
            </label>
        </div>
    }
}

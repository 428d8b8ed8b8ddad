//! The figures under the chart.

use leptos::prelude::*;

use super::stores::words::{language, t};
use super::stores::{Answer, Question};
use super::table::{Row, table};
use super::text::{aria, changing, code, figure, prose};
use crate::dice_core::Mode;
use crate::report::summary::{self, BandRow, Chance, Duel, Reaching};
use crate::report::typical::LABELS;

/// In characters.
const LONGEST_IN_A_SENTENCE: usize = 15;

pub fn panel(title: impl IntoView, body: impl IntoView) -> AnyView {
    view! { <section class="panel"><h2>{title}</h2>{body}</section> }.into_any()
}

/// Which cell of a table, and which of several rolls, the figures beside it are about.
#[component]
pub fn Focus(answer: &'static Answer) -> impl IntoView {
    let text = answer
        .reported(|report| Some(report.focused().filter(|_| report.rolls.len() > 1)?.text.clone()));
    // An output's label is words, which may be Arabic.
    let direction = move || if answer.is_of_program() { "auto" } else { "ltr" };
    let cell = Memo::new(move |_| answer.cell_title());
    [cell, text].map(|name| {
        move || name.get().map(|name| view! { <code class="focus" dir=direction>{name}</code> })
    })
}

/// A chance as a percentage, "one in N" and a fraction. Only its figures are replaced as it changes.
pub fn chance_row(title: AnyView, chance: Memo<Option<Chance>>) -> AnyView {
    let percent = move || chance.get().map(|chance| chance.percent);
    let one_in =
        move || Some(language().format("label-one-in-n", &[("n", chance.get()?.one_in?.into())]));
    view! {
        <div class="chance">
            <dt>{title}</dt>
            <dd class="percent">{changing(percent)}</dd>
            <dd class="spelled"><span>{one_in}</span>{fraction(Signal::derive(move || chance.get()?.fraction))}</dd>
        </div>
    }
    .into_any()
}

/// A fraction can run to thousands of digits, so a long one opens on a tap.
fn fraction(fraction: Signal<Option<String>>) -> AnyView {
    const LONGEST_INLINE: usize = 80;
    let is_long =
        move || fraction.with(|text| text.as_ref().is_some_and(|text| text.len() > LONGEST_INLINE));
    let start = move || {
        let fraction = fraction.get().filter(|_| is_long())?;
        let (ways, all) = fraction.split_once('/')?;
        Some(format!("{}/{}", shortened(ways), shortened(all)))
    };
    let whole = move |if_long: bool| {
        view! { <span class="figure" dir="ltr">{move || fraction.get().filter(|_| is_long() == if_long)}</span> }
    };
    view! {
        <span class="fraction" hidden=is_long>{whole(false)}</span>
        <details class="fraction" hidden=move || !is_long()><summary>{t("label-fraction")}" "{changing(start)}</summary>{whole(true)}</details>
    }
    .into_any()
}

fn shortened(digits: &str) -> String {
    const SHOWN: usize = 3;
    let start = digits.get(..SHOWN).filter(|start| *start != digits);
    start.map_or_else(|| digits.to_owned(), |start| format!("{start}…"))
}

/// How often the result's condition holds.
#[component]
pub fn Condition(answer: &'static Answer) -> impl IntoView {
    let chance = answer.reported(|report| report.condition.clone());
    move || {
        let Chance { percent, fraction, .. } = chance.get()?;
        let fraction = fraction.filter(|it| it.len() <= LONGEST_IN_A_SENTENCE && it.contains('/'));
        let chance = fraction.map_or(percent.clone(), |fraction| format!("{percent} ({fraction})"));
        let said = language()
            .format("say-condition-holds", &[("chance", language().notation(&chance).into())]);
        Some(view! { <p class="condition" data-testid="condition">{said}</p> })
    }
}

#[component]
pub fn AtTarget(answer: &'static Answer) -> impl IntoView {
    let target = answer.reported(|report| {
        report
            .mark
            .filter(|_| report.at_mark.is_some() && (!report.is_test || report.threshold.is_some()))
    });
    let title = move || {
        Some(
            language().format("label-chances-for", &[("target", target.get()?.to_string().into())]),
        )
    };
    let row = move |(index, id): (usize, &'static str)| {
        let chance = answer.reported(move |report| Some(report.at_mark.as_ref()?[index].clone()));
        chance_row(t(id).into_any(), chance)
    };
    let titles = ["label-exactly", "label-at-least", "label-at-most"];
    view! {
        <section class="panel" hidden=move || target.read().is_none()>
            <h2><Focus answer />{title}</h2>
            <dl>{titles.into_iter().enumerate().map(row).collect_view()}</dl>
        </section>
    }
}

#[component]
pub fn Statistics(answer: &'static Answer) -> impl IntoView {
    let shown =
        answer.reported(|report| report.focused().filter(|_| report.outcome.is_none()).cloned());
    let item = move |id: &'static str, part: fn(summary::Statistics) -> Option<String>| {
        view! { <div><dt>{t(id)}</dt><dd>{changing(move || shown.get().and_then(part))}</dd></div> }
    };
    let figures = answer.reported(|report| Some(report.typical.clone()));
    let typical = move |index: usize| {
        view! { <div><dt>{t(LABELS[index])}</dt><dd>{changing(move || figures.get()?.0[index].clone())}</dd></div> }
    };
    view! {
        <section class="panel" hidden=move || shown.read().is_none()>
            <h2><Focus answer />{t("label-statistics")}</h2>
            <dl class="statistics">
                {item("label-mean", |all| all.mean)}
                {typical(0)}
                {typical(3)}
                {item("label-min", |all| all.min)}
                {item("label-max", |all| all.max)}
                {item("label-deviation", |all| all.deviation)}
                {typical(1)}
                {typical(2)}
                {item("label-combinations", |all| all.combinations)}
            </dl>
        </section>
    }
}

#[component]
pub fn Bands(question: &'static Question, answer: &'static Answer) -> impl IntoView {
    let shown =
        answer.reported(|report| Some(report.bands.clone()).filter(|bands| !bands.is_empty()));
    let outcome = answer.reported(|report| report.outcome.map(|_| ()));
    move || {
        let (language, has_totals) =
            (language(), question.shows_totals() && outcome.read().is_none());
        let row = |BandRow { label, totals, chances, .. }| {
            let name = view! { {label.map(|label| view! { <bdi>{label}</bdi>" " })}<small class="totals" hidden=!has_totals>{figure(totals)}</small> };
            Row::new(name.into_any(), chances)
        };
        let columns = [language.text("label-outcome")]
            .into_iter()
            .chain(Mode::ALL.map(|mode| question.mode_name(mode)));
        let title = language.text("label-outcomes");
        Some(panel(
            view! { <Focus answer />{title.clone()} },
            table(title, columns.collect(), shown.get()?.into_iter().map(row).collect()),
        ))
    }
}

/// Several rolls side by side. A tap on one gives it the cards and the tables.
#[component]
pub fn RollsCompared(question: &'static Question, answer: &'static Answer) -> impl IntoView {
    let shown = answer.reported(|report| {
        (report.rolls.len() > 1).then(|| {
            (report.rolls.clone(), report.duel.clone(), report.target, report.target_means)
        })
    });
    let focus = answer.reported(|report| Some(report.focus));
    move || {
        let ((rolls, duel, target, means), language) = (shown.get()?, language());
        let duel = duel.map(|Duel { texts: [first, second], chances: [lower, tie, higher] }| {
            let beats = |a: &str, b: &str| language.marked("label-beats", &[("first", a.into()), ("second", b.into())]);
            let rows = [(beats(&first, &second), higher), (language.marked("label-tie", &[]), tie), (beats(&second, &first), lower)];
            let rows = rows.map(|(title, chance)| view! { <div class="chance"><dt>{prose(&title)}</dt><dd class="percent">{figure(chance)}</dd></div> });
            view! { <dl>{rows}</dl> }
        });
        let title = language.text("label-rolls-compared");
        // A program's outputs have a table of their own.
        if question.is_program.get() {
            return Some(panel(title, duel?));
        }
        let row = |(index, roll): (usize, summary::Statistics)| {
            let name = view! {
                <button class="chip" aria-pressed=move || aria(focus.get() == Some(index)) on:click=move |_| if !answer.is_left_over() { question.change(|inputs| inputs.focus_on(index)) }>
                    {code(&roll.text)}
                </button>
            };
            Row::new(
                name.into_any(),
                [roll.headline, roll.mean, roll.deviation, roll.min, roll.max],
            )
        };
        let columns = [
            "label-roll-noun",
            "label-chance",
            "label-mean",
            "label-deviation",
            "label-min",
            "label-max",
        ];
        let mut columns: Vec<String> = columns.map(|id| language.text(id)).into();
        if let Some(target) = target {
            let id = match means {
                Reaching::AtLeast => "read-or-more",
                Reaching::AtMost => "read-or-less",
                Reaching::Varies => "label-passes-or-reaches",
            };
            columns[1] = language.format(id, &[("what", target.to_string().into())]);
        }
        let rows = rolls.into_iter().enumerate().map(row).collect();
        Some(panel(title.clone(), (table(title, columns, rows), duel)))
    }
}

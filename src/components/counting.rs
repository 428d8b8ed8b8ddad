//! "How it is counted": the chance as ways out of ways, and for one or two dice the grid of them.

use leptos::prelude::*;

use super::details::Focus;
use super::stores::words::{language, t};
use super::stores::{Answer, Question};
use super::text::prose;
use crate::browser::document;
use crate::report::figures::grouped;
use crate::session::counting::{Way, Ways, ways};

#[component]
pub fn Counting(question: &'static Question, answer: &'static Answer) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let has_ways = answer.reported(|report| report.ways.map(|_| ()));
    view! {
        <details class="panel counting" hidden=move || has_ways.read().is_none() on:toggle=move |event| is_open.set(document::is_opened(&event))>
            <summary><h2><Focus answer />{t("label-counting")}</h2></summary>
            {move || is_open.get().then(|| ways_counted(question, answer))}
        </details>
    }
}

fn ways_counted(question: &'static Question, answer: &'static Answer) -> Option<AnyView> {
    let report = answer.report.read();
    let report = report.as_ref()?;
    let target = report.target.filter(|_| !report.is_test);
    let grid = question
        .line()
        .ok()
        .and_then(|line| ways(&line, question.mode(), report.focus, target.unwrap_or(0)));
    let counted =
        grid.as_ref().map(|grid| [grid.passing(), grid.possible()].map(|count| count as u64));
    let [passing, all] = counted.or(report.ways)?.map(|count| grouped(&count.to_string()));
    let said = language().marked(
        match target {
            Some(_) if report.favours_low => "say-ways-within",
            Some(_) => "say-ways-reach",
            None => "say-ways-pass",
        },
        &[
            ("passing", passing.into()),
            ("all", all.into()),
            ("target", target.unwrap_or(0).to_string().into()),
            ("chance", report.focused()?.headline.clone()?.into()),
        ],
    );
    Some(view! { <p>{prose(&said)}</p>{grid.map(|grid| table(&grid))} }.into_any())
}

fn table(Ways { faces, cells }: &Ways) -> AnyView {
    let cells: Vec<_> = cells.iter().map(|(total, way)| (total.to_string(), *way)).collect();
    let said =
        language().text(if faces.len() == 2 { "say-ways-of-two" } else { "say-ways-of-one" });
    grid(faces, &cells, said)
}

/// For a screen reader, which cannot see how a way is marked.
pub fn unseen_mark(way: Way) -> AnyView {
    let said = match way {
        Way::Passes => Some("say-pass"),
        Way::RuledOut => Some("say-ruled-out"),
        Way::Fails => None,
    };
    said.map(|id| view! { <span class="unseen">" "{t(id)}</span> }).into_any()
}

/// A die by itself has ten faces to a row.
pub fn grid(faces: &[Vec<String>], cells: &[(String, Way)], caption: String) -> AnyView {
    const ROW: usize = 10;
    let (sides, top) =
        if let [sides, top] = faces { (&sides[..], &top[..]) } else { Default::default() };
    let width = if top.is_empty() { ROW.min(cells.len()) } else { top.len() };
    let cell = |(shown, way): &(String, Way)| {
        view! { <td class:passing=*way == Way::Passes class:ruled-out=*way == Way::RuledOut>{shown.clone()}{unseen_mark(*way)}</td> }
    };
    let has_condition = cells.iter().any(|(_, way)| *way == Way::RuledOut);
    let row = |(index, cells): (usize, &[(String, Way)])| {
        view! { <tr>{sides.get(index).map(|face| view! { <th scope="row">{face.clone()}</th> })}{cells.iter().map(cell).collect_view()}</tr> }
    };
    let head = (!top.is_empty()).then(|| view! { <tr><td />{top.iter().map(|face| view! { <th scope="col">{face.clone()}</th> }).collect_view()}</tr> });
    view! {
        <table class="ways" tabindex="0" dir="ltr" style=("--columns", (width + usize::from(!top.is_empty())).to_string())>
            <caption dir=language().direction()>{caption}{has_condition.then(|| (" ", t("say-ways-ruled-out")))}</caption>
            <tbody>{head}{cells.chunks(width).enumerate().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

//! A table of results, shaded. A tap on one chooses what the cards, the chart and Roll describe.

use leptos::prelude::*;

use super::lines::Lines;
use super::pictures;
use super::save_chart::save_chart;
use super::stores::words::{language, t};
use super::stores::{Cells, Question};
use super::text::{aria, code, prose};
use crate::browser::document;
use crate::dice_core::Problem;
use crate::dice_core::problem::Span;
use crate::report::grid::Entry;
use crate::session::matrix::{Matrix, Row, Scale};

#[component]
pub fn Grid(question: &'static Question, cells: &'static Cells) -> impl IntoView {
    let tap = move |event: web_sys::MouseEvent| {
        let index = event_target::<web_sys::Element>(&event).get_attribute("value");
        index
            .and_then(|index| index.parse().ok())
            .into_iter()
            .for_each(|index| cells.choose(index));
    };
    let step = move |event: web_sys::KeyboardEvent| {
        let (down, across) = match event.key().as_str() {
            "ArrowUp" => (-1, 0),
            "ArrowDown" => (1, 0),
            "ArrowLeft" => (0, -1),
            "ArrowRight" => (0, 1),
            _ => return,
        };
        event.prevent_default();
        let moved =
            cells.matrix.read().as_ref().map(|matrix| matrix.moved(cells.chosen(), down, across));
        moved.into_iter().for_each(|index| cells.choose(index));
        request_animation_frame(|| document::focus("chosen-cell"));
    };
    let content = move || {
        let matrix = cells.matrix.read();
        Some(table(matrix.as_ref()?, &cells.entries.read(), cells.chosen()))
    };
    view! {
        <section class="matrix" class:stale=move || cells.is_left_over() aria-label=t("label-table")>
            <p class="caption">{move || caption(question)}</p>
            // Its axes run left to right in both languages, as the chart's do.
            <div class="cells" dir="ltr">
                <table data-testid="grid" on:click=tap on:keydown=step>{content}</table>
            </div>
            {move || gaps(&cells.entries.read())}
            <div class="charted"><Lines cells />{save_chart(move || pictures::of_table(question, cells, caption(question)))}</div>
        </section>
    }
}

/// What the figures are.
fn caption(question: &'static Question) -> String {
    let (language, target) = (language(), question.subject().and_then(|subject| subject.target));
    let parsed = question.parsed.read();
    let outputs = parsed.as_ref().map(|line| &line.program.outputs[..]).unwrap_or_default();
    let tests =
        outputs.iter().any(|output| output.is_test).then(|| language.text("label-chance-to-pass"));
    let totals = outputs.iter().any(|output| !output.is_test).then(|| match target {
        Some(target) => {
            let favours_low = outputs.iter().filter(|it| !it.is_test).all(|it| it.favours_low());
            let id = if favours_low {
                "label-chance-of-staying-within"
            } else {
                "label-chance-of-reaching"
            };
            language.format(id, &[("target", target.to_string().into())])
        }
        None => language.text("label-mean"),
    });
    let mode = Some(question.mode_name(question.mode()));
    [tests, totals, mode].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// It is typed throughout, so that a change replaces only the figures that differ.
fn table(matrix: &Matrix, entries: &[Option<Entry>], chosen: usize) -> impl IntoView + use<> {
    let scales = [true, false].map(|is_chance| Scale::new(entries, is_chance));
    let cell = |index: usize| {
        let entry = entries.get(index).and_then(Option::as_ref);
        let share = entry.and_then(|entry| scales.iter().find_map(|scale| scale.share(entry)));
        let figure = match entry {
            Some(Entry::Chance(figure, _) | Entry::Mean(figure, _)) => figure,
            Some(Entry::Refused(_)) => "✗",
            Some(Entry::Unknown(_)) => "—",
            None => "…",
        };
        let (percent, is_chosen) = ((share.unwrap_or(0.0) * 100.0) as u8, index == chosen);
        view! {
            <td style=("--share", format!("{percent}%"))>
                <button value=index.to_string() id=is_chosen.then_some("chosen-cell") aria-pressed=aria(is_chosen) tabindex=if is_chosen { "0" } else { "-1" }>
                    {figure.to_owned()}
                </button>
            </td>
        }
    };
    // The field already says what a table of one row is of, and its columns need the room.
    let is_only_row = matrix.rows.len() == 1 && matrix.down.is_none();
    let row = |(index, Row { value, result }): (usize, &Row)| {
        let title =
            value.iter().map(i64::to_string).chain(result.clone()).collect::<Vec<_>>().join(" ");
        view! {
            <tr>
                <th scope="row"><span class:unseen=is_only_row>{title}</span></th>
                {(0..matrix.columns.len()).map(|column| cell(matrix.index(index, column))).collect_view()}
            </tr>
        }
    };
    let corner = matrix.down.iter().map(|name| format!("{name}↓ ")).collect::<String>()
        + &matrix.across
        + "→";
    let column = |value: &i64| view! { <th scope="col">{value.to_string()}</th> };
    view! {
        <thead><tr><th scope="col">{corner}</th>{matrix.columns.iter().map(column).collect_view()}</tr></thead>
        <tbody>{matrix.rows.iter().enumerate().map(row).collect_view()}</tbody>
    }
}

/// Why some results have no figure, once for each cause.
fn gaps(entries: &[Option<Entry>]) -> AnyView {
    let mut gaps = Vec::new();
    for entry in entries.iter().flatten() {
        let gap = match entry {
            Entry::Refused(cause) => {
                ("✗", language().problem(&Problem::new(*cause, Span::default()), ""))
            }
            Entry::Unknown(caution) => ("—", language().caution(*caution)),
            Entry::Chance(..) | Entry::Mean(..) => continue,
        };
        if !gaps.contains(&gap) {
            gaps.push(gap);
        }
    }
    let note = |(mark, said)| view! { <p class="gap">{code(mark)}" "{prose(&said)}</p> };
    gaps.into_iter().map(note).collect_view().into_any()
}

//! "Together": a shaded grid of the joint chances of two results that share dice.

use leptos::prelude::*;

use super::stores::words::{language, t};
use super::stores::{Exports, Pair, Question};
use super::text::{aria, code, figure, prose};
use crate::browser::document;
use crate::report::export::Format;
use crate::report::summary::Caution;
use crate::report::together::{self, Heading};

#[component]
pub fn Together(
    question: &'static Question,
    pair: &'static Pair,
    exports: &'static Exports,
) -> impl IntoView {
    let partner = move |(index, name): (usize, String)| {
        let is_chosen = move || pair.results.get().is_some_and(|[_, second]| second == index);
        view! { <button class="chip" aria-pressed=move || aria(is_chosen()) on:click=move |_| pair.picked.set(Some(index))>{code(&name)}</button> }
    };
    let content = move || match &pair.newest.read().as_ref().filter(|_| pair.is_open.get())?.1 {
        Some(grid) => Some(table(grid, question.mode_name(question.mode()))),
        None => Some(view! { <p>{prose(&language().caution(Caution::PastBudget))}</p> }.into_any()),
    };
    let can_save =
        move || !pair.is_stale.get() && matches!(*pair.newest.read(), Some((_, Some(_))));
    let save =
        move |_| pair.results.get().into_iter().for_each(|it| exports.export(Format::Together(it)));
    view! {
        <details
            class="panel together"
            prop:open=pair.is_open
            hidden=move || pair.results.read().is_none()
            aria-busy=move || aria(pair.is_open.get() && pair.is_stale.get())
            on:toggle=move |event| pair.is_open.set(document::is_opened(&event))
        >
            <summary><h2>{t("label-together")}</h2></summary>
            <div class="chips" role="group" aria-label=t("label-other-result") hidden=move || { pair.partners.read().len() < 2 }>
                {move || pair.partners.get().into_iter().map(partner).collect_view()}
            </div>
            {content}
            <div class="actions">
                <button aria-label=t("label-save-together") disabled=move || !can_save() on:click=save><span aria-hidden="true">"↓ "</span>{t("label-save-csv")}</button>
            </div>
        </details>
    }
}

fn table(
    together::Together { names: [down, across], headings, rows }: &together::Together,
    mode: String,
) -> AnyView {
    let language = language();
    let titles = |side: usize| {
        let title = move |heading: &Heading| match heading {
            Heading::Totals(totals) => figure(totals.clone()),
            Heading::Outcome(name) => view! { <bdi>{name.clone()}</bdi> }.into_any(),
            Heading::Verdict(passes) => {
                language.text(if *passes { "say-pass" } else { "say-fail" }).into_any()
            }
        };
        headings[side].iter().map(title).chain([language.text("label-any").into_any()])
    };
    let cell = |(chance, share): &(String, f32)| {
        view! { <td style=("--share", format!("{}%", (share.min(1.0) * 100.0) as u8))><span>{chance.trim_end_matches(['%', ' ']).to_owned()}</span></td> }
    };
    let row = |(title, cells): (AnyView, &Vec<_>)| {
        view! { <tr><th scope="row">{title}</th>{cells.iter().map(cell).collect_view()}</tr> }
    };
    let axes =
        [("down", down.as_str().into()), ("across", across.as_str().into()), ("mode", mode.into())];
    view! {
        <div class="matrix">
            <p class="caption">{prose(&language.marked("say-together-axes", &axes))}</p>
            <div class="cells" dir="ltr" role="group" tabindex="0" aria-label=language.text("label-together")>
                <table data-testid="together">
                    <thead><tr><td />{titles(1).map(|title| view! { <th scope="col">{title}</th> }).collect_view()}</tr></thead>
                    <tbody>{titles(0).zip(rows).map(row).collect_view()}</tbody>
                </table>
            </div>
        </div>
    }
    .into_any()
}

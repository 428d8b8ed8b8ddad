//! A card for each mode.

use leptos::prelude::*;

use super::stores::words::{language, t};
use super::stores::{Answer, Question};
use super::text::{aria, figure, or_dash};
use crate::dice_core::Mode;
use crate::report::summary::{BandRow, Report};

/// From worst to best, as the cards stand.
const ORDER: [Mode; 3] = [Mode::Disadvantage, Mode::Normal, Mode::Advantage];
/// A longer figure, such as one in scientific notation, is set smaller.
const LONGEST_LARGE_FIGURE: usize = 7;

/// What a card says of its mode.
#[derive(Clone, Default, PartialEq)]
pub struct Face {
    pub subtitle: Option<String>,
    pub chance: Option<String>,
    pub lines: [Option<String>; 2],
}

pub fn is_long(figure: &str) -> bool {
    figure.chars().count() > LONGEST_LARGE_FIGURE
}

/// Message `id` about a figure, if the figure is known.
pub fn line(id: &str, figure: &Option<String>) -> Option<String> {
    Some(language().format(id, &[("figure", figure.clone()?.into())]))
}

/// The chance of the target, with the mean and the swing.
pub fn plain_face(report: &Report, mode: Mode) -> Face {
    let card = &report.cards[mode as usize];
    let twice = ["label-one-roll", "label-best-of-two", "label-worst-of-two"][mode as usize];
    Face {
        subtitle: report.repeats_whole.then(|| language().text(twice)),
        chance: card.chance.clone(),
        lines: [line("label-mean-of", &card.mean), line("label-points", &card.swing)],
    }
}

/// The same, or the chance of the chosen outcome if the roll has named ones.
pub fn typed_face(report: &Report, mode: Mode) -> Face {
    match report.outcome.and_then(|outcome| report.bands.get(outcome)) {
        Some(band) => Face { chance: band.chances[mode as usize].clone(), ..Face::default() },
        None => plain_face(report, mode),
    }
}

#[component]
pub fn Cards(
    question: &'static Question,
    answer: &'static Answer,
    face: fn(&Report, Mode) -> Face,
) -> impl IntoView {
    let card = move |mode: Mode| {
        let shown = answer.reported(move |report| Some(face(report, mode)));
        let face = move || shown.get().unwrap_or_default();
        let chance = move || or_dash(face().chance);
        view! {
            <button class="card" aria-pressed=move || aria(question.mode() == mode) on:click=move |_| question.tap_mode(mode)>
                <span class="mode">{move || question.mode_name(mode)}<small>{move || face().subtitle}</small></span>
                <strong dir="ltr" class:long=move || is_long(&chance()) class:wide=move || chance().chars().count() == LONGEST_LARGE_FIGURE data-testid=format!("chance-{}", mode.id())>{chance}</strong>
                <span class="figures">{[0, 1].map(|index| view! { <small>{move || face().lines[index].take()}</small> })}</span>
            </button>
        }
    };
    let normal_leads = answer.reported(|report| Some(report.repeats_whole));
    view! { <div class="cards" class:led=move || normal_leads.get() == Some(true) role="group" aria-label=t("label-mode")>{ORDER.map(card)}</div> }
}

/// The one card of an AnyDice program, or of a game that has no modes.
#[component]
pub fn OnlyCard(answer: &'static Answer) -> impl IntoView {
    let shown = answer.reported(|report| Some(typed_face(report, Mode::Normal)));
    let chance = move || or_dash(shown.get().and_then(|face| face.chance));
    view! {
        <p class="cards only">
            <strong dir="ltr" data-testid="chance-normal">{chance}</strong>
            <span>{move || shown.get()?.lines[0].take()}</span>
        </p>
    }
}

/// The chance of each band in the selected mode. The details have all three.
#[component]
pub fn NamedOutcomes(question: &'static Question, answer: &'static Answer) -> impl IntoView {
    let bands =
        answer.reported(|report| Some(report.bands.clone()).filter(|bands| !bands.is_empty()));
    let chosen = answer.reported(|report| report.outcome);
    let are_named = Memo::new(move |_| chosen.read().is_some());
    let band = move |(index, BandRow { label, totals, chances, .. })| {
        let name =
            label.map_or_else(|| figure(totals), |label| view! { <bdi>{label}</bdi> }.into_any());
        let name = match are_named.get() {
            true => {
                let choose = move |_| answer.change_view(|view| view.outcome = Some(index));
                view! { <button aria-pressed=move || aria(chosen.get() == Some(index)) on:click=choose>{name}</button> }.into_any()
            }
            false => name,
        };
        view! { <div><dt>{name}</dt><dd>{figure(chances[question.mode() as usize].clone())}</dd></div> }
    };
    move || {
        let bands = bands.get()?.into_iter().enumerate().map(band).collect_view();
        Some(view! { <dl class="bands" tabindex="0">{bands}</dl> })
    }
}

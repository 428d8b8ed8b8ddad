//! The target, and a card for each mode.

use leptos::html;
use leptos::prelude::*;

use super::state::Page;
use super::text::{aria, code, figure, or_dash};
use crate::browser::field;
use crate::dice_core::Mode;
use crate::report::summary::BandRow;
use crate::session::inputs::BadTarget;

/// From worst to best, as the cards stand.
const ORDER: [Mode; 3] = [Mode::Disadvantage, Mode::Normal, Mode::Advantage];
/// A longer figure, such as one in scientific notation, is set smaller.
const LONGEST_LARGE_FIGURE: usize = 7;

#[component]
pub fn Target(page: Page) -> impl IntoView {
    let is_test = page.reported(|report| Some(report.is_test));
    let has_no_target =
        Memo::new(move |_| is_test.get() == Some(true) && page.bad_target().is_none());
    view! {
        <div class="target">
            <Show when=move || has_no_target.get() fallback=move || view! { <Stepper page /> }>
                <span><Focus page />{page.t("label-chance-to-pass")}</span>
            </Show>
        </div>
    }
}

/// Which of several rolls the cards are about.
#[component]
fn Focus(page: Page) -> impl IntoView {
    let text = page
        .reported(|report| Some(report.focused().filter(|_| report.rolls.len() > 1)?.text.clone()));
    move || text.get().map(|text| code(&text))
}

#[component]
fn Stepper(page: Page) -> impl IntoView {
    let (input, chosen) = (NodeRef::<html::Input>::new(), page.reported(|report| report.target));
    Effect::new(move |_| {
        input.get().map(|input| page.inputs(|inputs| field::show(&input, inputs.target_text())))
    });
    let step = move |step: i64| {
        let shown = chosen.get();
        page.change(|inputs| inputs.step_target(step, shown));
    };
    let on_key = move |event: web_sys::KeyboardEvent| match event.key().as_str() {
        "Enter" => page.roll(),
        "ArrowUp" => step(1),
        "ArrowDown" => step(-1),
        _ => {}
    };
    view! {
        <label for="target"><Focus page />{page.t("label-chance-of-at-least")}<span class="unseen">" ("{page.t("label-target")}")"</span></label>
        <div class="stepper" dir="ltr">
            <button class="icon" aria-label=page.t("label-target-lower") on:click=move |_| step(-1)>"−"</button>
            // Text, since a number field rejects Arabic-Indic digits and some number pads lack a minus.
            <input
                node_ref=input
                id="target"
                type="text"
                autocomplete="off"
                enterkeyhint="go"
                placeholder=move || chosen.get().map(|target| target.to_string())
                aria-invalid=move || aria(page.bad_target() == Some(BadTarget::NotANumber))
                on:input=move |event| page.change(|inputs| inputs.set_target(&field::typed(&event)))
                on:focus=move |_| { input.get().inspect(|input| input.select()); }
                on:keydown=on_key
            />
            <button class="icon" aria-label=page.t("label-target-raise") on:click=move |_| step(1)>"+"</button>
        </div>
    }
}

#[component]
pub fn Cards(page: Page) -> impl IntoView {
    view! {
        <div class="cards" role="group" aria-label=page.t("label-mode")>
            {ORDER.map(|mode| view! { <Card page mode /> })}
        </div>
    }
}

#[component]
fn Card(page: Page, mode: Mode) -> impl IntoView {
    let card = page
        .reported(move |report| Some((report.cards[mode as usize].clone(), report.repeats_whole)));
    let chance = move || or_dash(card.get().and_then(|(card, _)| card.chance));
    let figures = move || {
        let (card, _) = card.get()?;
        let mean =
            card.mean.map(|mean| page.language().format("label-mean-of", &[("mean", mean.into())]));
        let swing = card
            .swing
            .map(|points| page.language().format("label-points", &[("points", points.into())]));
        Some(view! { <small>{mean}</small><small>{swing}</small> })
    };
    let twice = move || {
        let id = match mode {
            Mode::Normal => "label-one-roll",
            Mode::Advantage => "label-best-of-two",
            Mode::Disadvantage => "label-worst-of-two",
        };
        card.get().is_some_and(|(_, repeats_whole)| repeats_whole).then(|| page.language().text(id))
    };
    view! {
        <button
            class="card"
            aria-pressed=move || aria(page.inputs(|inputs| inputs.mode == mode))
            on:click=move |_| page.change(|inputs| inputs.mode = mode)
        >
            <span class="mode">{move || page.language().mode(mode)}<small>{twice}</small></span>
            <strong dir="ltr" class:long=move || { chance().chars().count() > LONGEST_LARGE_FIGURE } data-testid=format!("chance-{}", mode.id())>{chance}</strong>
            <span class="figures">{figures}</span>
        </button>
    }
}

/// The chance of each band in the selected mode. The details have all three.
#[component]
pub fn NamedOutcomes(page: Page) -> impl IntoView {
    let bands =
        page.reported(|report| Some(report.bands.clone()).filter(|bands| !bands.is_empty()));
    let band = move |BandRow { label, totals, chances }| {
        let name =
            label.map_or_else(|| figure(totals), |label| view! { <bdi>{label}</bdi> }.into_any());
        view! { <div><dt>{name}</dt><dd>{figure(chances[page.inputs(|inputs| inputs.mode) as usize].clone())}</dd></div> }
    };
    move || {
        Some(
            view! { <dl class="bands" tabindex="0">{bands.get()?.into_iter().map(band).collect_view()}</dl> },
        )
    }
}

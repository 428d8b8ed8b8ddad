//! A calculator's inputs, with its options folded away.

use leptos::prelude::*;

use super::fields::field;
use super::icon::icon;
use crate::browser::document;
use crate::components::chips::{Chips, save_button};
use crate::components::editor::Editor;
use crate::components::problem::trouble;
use crate::components::stores::rest::{self, Part, Rest, later};
use crate::components::stores::words::{language, t};
use crate::components::stores::{FirstStores, Question, Rolls};
use crate::components::text::aria;
use crate::games::{Calculator, Field, Game, Play, Results};

/// With more fields than this, they stand closer, so that the answer stays in sight.
const MOST_ROOMY: usize = 6;
/// The first of these is the answer.
const HEADLINE: &str = ".calculated :is(.cards, .tiles, .bars, .boxes, .scores)";

pub fn form(first: FirstStores, editor: Editor, game: &'static Game) -> AnyView {
    let FirstStores { question, rolls, .. } = first;
    editor.is_keypad_open.set(false);
    question.shows_options.set(false);
    // When a turn is over its rolls start afresh, and are no longer those of the dice that show.
    let label = move |field: &Field| match game.play {
        Play::Turn { rolls, .. }
            if rolls.key == field.key && rest::get().is_some_and(Rest::is_turn_over) =>
        {
            "field-rolls-next-turn"
        }
        _ => field.label,
    };
    let fields = move |are_options: bool| {
        let chosen = game.fields.iter().filter(|field| field.is_option == are_options);
        chosen.map(|each| field(question, each, Memo::new(move |_| label(each)))).collect_view()
    };
    let is_unfolded = question.shows_options;
    // A fault must not hide in the fold, nor the fold close on the field as it is mended.
    Effect::new(move |_| {
        let has_fault =
            |calculator: &Calculator| calculator.faults().any(|(field, _)| field.is_option);
        (question.calculator(has_fault) == Some(true)).then(|| is_unfolded.set(true))
    });
    let in_use = move || {
        let count = question.calculator(|calculator| {
            calculator.inputs().changed().filter(|field| field.is_option).count()
        });
        count.filter(|&count| count > 0).map(|count| view! { <span class="count">{count}</span> })
    };
    let can_be_saved = game.results != Results::Rolls;
    // The tray has its new height in the next frame, and the page has made room for that in the one after.
    let uncover = || request_animation_frame(|| _ = document::uncover(HEADLINE));
    Effect::watch(
        move || rolls.landed.track(),
        move |(), _, _| request_animation_frame(uncover),
        false,
    );
    let is_crowded = game.fields.iter().filter(|field| !field.is_option).count() > MOST_ROOMY;
    let finish = if let Play::Steps(steps) = game.play { steps.finish } else { None };
    let finish = finish.map(|label| later(Part::Finish(label)));
    view! {
        <section class="calculator" aria-labelledby="calculator">
            <header>
                {icon(Some(game))}
                <h2 id="calculator"><bdi>{move || language().text(&game.title())}</bdi></h2>
                {can_be_saved.then(|| save_button(question, editor))}
                <button
                    class="quiet unfold"
                    hidden=!game.fields.iter().any(|field| field.is_option)
                    aria-expanded=move || aria(is_unfolded.get())
                    on:click=move |_| is_unfolded.update(|is_unfolded| *is_unfolded = !*is_unfolded)
                >
                    {t("label-options")}{in_use}
                </button>
            </header>
            <div class="fields" class:crowded=is_crowded>{fields(false)}{game.hint.map(|id| view! { <p class="axes">{t(id)}</p> })}{finish}</div>
            <div class="fields options" hidden=move || !is_unfolded.get()>
                {(game.results == Results::Attack).then(|| later(Part::OptionWorth))}
                {fields(true)}
            </div>
            {later(Part::Offers)}
            {move || rolls.failure().map(|problem| trouble(&problem, &question.text.read()))}
            {can_be_saved.then(|| view! { <Chips editor /> })}
        </section>
    }
    .into_any()
}

/// The button that makes all the steps that are left.
pub fn finish(question: &'static Question, rolls: &'static Rolls, label: &'static str) -> AnyView {
    let is_idle = move || !question.can_roll() || rolls.restart().is_some();
    view! { <button class="finish" data-testid="finish" aria-disabled=move || aria(is_idle()) on:click=move |_| if !is_idle() { rolls.finish() }>{t(label)}</button> }
        .into_any()
}

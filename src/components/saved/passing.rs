//! What holds only for now: a mode for the next roll, and a number of creatures with their target.

use leptos::prelude::*;

use crate::components::stepper::Counter;
use crate::components::stores::words::{language, t};
use crate::components::stores::{Question, Saved};
use crate::components::text::aria;
use crate::dice_core::{Mode, limits};
use crate::session::inputs::Inputs;

/// What a tap on Several starts with.
const USUAL_CREATURES: usize = 4;

pub fn controls(question: &'static Question, saved: &'static Saved) -> AnyView {
    let sheets = saved.sheets;
    let mode = move |mode: Mode| {
        let is_next = move || question.tapped_mode.get() == Some(mode);
        let tap =
            move |_| if is_next() { question.put_mode_back() } else { question.tap_mode(mode) };
        view! { <button class="chip" aria-pressed=move || aria(is_next()) on:click=tap>{move || language().mode(mode)}</button> }
    };
    let creatures = Memo::new(move |_| sheets.situation.read().creatures);
    let set = move |count: Option<usize>| sheets.situation.write().creatures = count;
    let is_several = move || creatures.get().is_some();
    let is_set =
        move |inputs: &Inputs| !inputs.loans().has_target() || saved.open_name.read().is_some();
    let target = move || question.inputs(|it| it.target().ok().flatten().filter(|_| is_set(it)));
    view! {
        <div class="next-roll" role="group" aria-label=t("label-next-roll")>
            {[Mode::Advantage, Mode::Disadvantage].map(mode)}
            <button class="chip" aria-pressed=move || aria(is_several()) on:click=move |_| set((!is_several()).then_some(USUAL_CREATURES))>{t("label-several")}</button>
        </div>
        <Show when=is_several>
            <div class="fields">
                <Counter
                    id="creatures".to_owned()
                    label=Signal::derive(t("label-creatures"))
                    value=Signal::derive(move || creatures.get().map(|count| count as i64))
                    range=[1, limits::TIMES]
                    on_change=Callback::new(move |count: Option<i64>| count.into_iter().for_each(|count| set(Some(count as usize))))
                />
                <Counter
                    id="their-target".to_owned()
                    label=Signal::derive(t("label-target"))
                    value=Signal::derive(target)
                    usual=10
                    on_change=Callback::new(move |target: Option<i64>| question.change(|it| it.set_target(&target.map(|it| it.to_string()).unwrap_or_default())))
                />
            </div>
        </Show>
    }
    .into_any()
}

//! The words under the field: the reading of its text, or what is wrong with it.

use leptos::html;
use leptos::prelude::*;

use super::editor::Editor;
use super::problem::trouble_in_lines;
use super::stores::rest::{self, Part, Rest, later};
use super::stores::words::language;
use super::stores::{Question, Rolls};
use super::text::{aria, prose};
use crate::browser::document;
use crate::dice_core::Problem;
use crate::dice_core::syntax::BadNumber;
use crate::i18n::reading;
use crate::session::ending::Ending;

#[derive(Clone, PartialEq)]
pub enum Said {
    Reading(String),
    /// With the text that has it.
    Problem(Problem, String),
    ProgramStopped,
    BadTarget,
}

impl Said {
    pub fn of(question: &Question, rolls: &Rolls) -> Self {
        if let Some(problem) = question.problem().or(rolls.failure()) {
            Self::Problem(problem, question.text.get())
        } else if question.ending.read().as_ref().is_some_and(Ending::has_complaint) {
            Self::ProgramStopped
        } else if question.bad_target() == Some(BadNumber::NotANumber) {
            Self::BadTarget
        } else if question.is_program.get() {
            Self::Reading(language().text("read-program"))
        } else if question.is_worded.get() {
            Self::Reading(rest::get().and_then(Rest::say_back).unwrap_or_default())
        } else {
            let read = |line| reading(line, question.mode(), language());
            Self::Reading(question.parsed.read().as_ref().map(read).unwrap_or_default())
        }
    }

    pub fn problem(&self) -> Option<&Problem> {
        if let Self::Problem(problem, _) = self { Some(problem) } else { None }
    }
}

#[component]
pub fn Understood(said: Memo<Said>, editor: Editor) -> impl IntoView {
    let words =
        Memo::new(move |_| if let Said::Reading(words) = said.get() { Some(words) } else { None });
    let message = move || match &*said.read() {
        Said::Reading(_) => None,
        Said::Problem(problem, text) => Some(trouble_in_lines(problem, text, Some(editor))),
        Said::ProgramStopped => Some(later(Part::ProgramTrouble)),
        Said::BadTarget => {
            let said = prose(&language().marked("say-bad-target", &[]));
            Some(view! { <p class="trouble" data-testid="problem">{said}</p> }.into_any())
        }
    };
    view! { <Reading words />{message} }
}

/// Two lines at most, until it is opened.
#[component]
fn Reading(words: Memo<Option<String>>) -> impl IntoView {
    let (is_open, is_clipped, paragraph) =
        (RwSignal::new(false), RwSignal::new(false), NodeRef::<html::P>::new());
    let is_shown = Memo::new(move |_| words.read().is_some());
    Effect::new(move |_| {
        words.track();
        is_open.set(false);
        request_animation_frame(move || {
            let paragraph = paragraph.try_get_untracked().flatten();
            is_clipped.try_set(paragraph.is_some_and(|paragraph| document::is_clipped(&paragraph)));
        });
    });
    view! {
        <p node_ref=paragraph class="reading" class:open=is_open hidden=move || !is_shown.get() data-testid=move || is_shown.get().then_some("reading")>{move || words.get().unwrap_or_default()}</p>
        <button class="quiet" hidden=move || !(is_shown.get() && is_clipped.get()) aria-expanded=move || aria(is_open.get()) on:click=move |_| is_open.update(|open| *open = !*open)>
            {move || language().text(if is_open.get() { "label-less" } else { "label-more" })}
        </button>
    }
}

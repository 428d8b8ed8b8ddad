//! What a screen reader is told.

use std::time::Duration;

use leptos::prelude::*;

use super::stores::words::{language, t};
use super::stores::{Question, Rolls, Visit};
use crate::session::choosing;

/// A problem is announced once the typing has paused this long, not on each key.
const TYPING_PAUSE: Duration = Duration::from_millis(1_000);

#[component]
pub fn Announcements(
    question: &'static Question,
    rolls: &'static Rolls,
    visit: &'static Visit,
) -> impl IntoView {
    let number = Memo::new(move |_| rolls.last.get().map(|rolled| rolled.stage()));
    // A new element for each roll, so that the same total twice is announced twice.
    let roll = move |_| {
        let (rolled, language) = untrack(|| Some((rolls.last.get()?, language())))?;
        let choice =
            rolled.open.pending.as_ref().map(|it| choosing::summary(&rolled, it, language));
        Some(view! { <p>{choice.unwrap_or_else(|| rolled.summary(language))}</p> })
    };
    let problem = RwSignal::new(None);
    let said = Memo::new(move |_| {
        let (language, found) = (language(), question.problem().or(rolls.failure()));
        let said =
            found.map(|found| language.plain(language.problem(&found, &question.text.read())));
        let fault = question.calculator(|calculator| {
            let (field, fault) = calculator.faults().next()?;
            Some(language.plain(language.fault(field, &fault, calculator.text(field.key))))
        });
        let said = said.or_else(|| {
            let ending = question.ending.get()?;
            let line = ending.line().map(|(number, ..)| language.line(number) + ": ");
            Some(line.unwrap_or_default() + &language.plain(ending.complaint(language)?))
        });
        fault.unwrap_or(said).or(question.bad_target().map(|_| language.text("say-bad-target")))
    });
    let mut announce = debounce(TYPING_PAUSE, move |said| problem.set(said));
    Effect::new(move |_| announce(said.get()));
    view! {
        <For each=move || number.get() key=|number| *number children=roll />
        <p>{problem}</p>
        <p>{move || visit.has_update.get().then(|| t("say-update")())}</p>
    }
}

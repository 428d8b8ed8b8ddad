//! The best play of a typed game: what it serves, and what to do at each choice.

use leptos::prelude::*;

use super::stores::playbook::choices;
use super::stores::words::{language, t};
use super::stores::{Answer, Playbook, Question};
use super::text::{aria, code, prose};
use crate::browser::document;
use crate::dice_core::choices::Rules;
use crate::dice_core::rules::End;
use crate::games::Choices;
use crate::report::summary::Caution;
use crate::session::choosing::aimed_at;
use crate::session::playbook::{action, conditions, headings};
use crate::toolkit::parse;

/// The target does not change the play, so this offers to make it the aim.
pub fn aim(question: &'static Question, answer: &'static Answer) -> AnyView {
    let target = answer.reported(|report| report.target.filter(|_| report.focus == 0));
    let offer = Memo::new(move |_| {
        let (parsed, text) = (question.parsed.read(), question.text.read());
        let line = parsed.as_ref().ok().filter(|it| {
            it.program.outputs[0].has_choice
                && question.subject().is_some_and(|it| it.text == *text)
        })?;
        let aimed = aimed_at(&text, line, target.get()?).filter(|it| parse(it).is_ok())?;
        Some((aimed, target.get()?, matches!(line.rolls[0].aim, Some((End::Lowest, _)))))
    });
    let shown = move || {
        let (aimed, target, is_low) = offer.get()?;
        let [said, label] = if is_low {
            ["say-played-low", "label-aim-at-most"]
        } else {
            ["say-played-high", "label-aim-at-least"]
        };
        Some(view! {
            <p class="aim">
                <span>{t(said)}</span>
                <button class="chip" data-testid="aim" on:click=move |_| question.edit(&aimed)>{language().format(label, &[("target", target.to_string().into())])}</button>
            </p>
        })
    };
    shown.into_any()
}

pub fn strategy(
    question: &'static Question,
    playbook: &'static Playbook,
    title: &'static str,
) -> AnyView {
    let Playbook { is_open, asking } = playbook;
    let content = move || {
        let ((subject, _), tables) = asking.newest.get().filter(|_| is_open.get())?;
        let Some(tables) = tables else {
            return Some(
                view! { <p>{prose(&language().caution(Caution::TooManyStates))}</p> }.into_any(),
            );
        };
        Some(
            tables
                .iter()
                .map(|(rules, more)| table(rules, *more, &subject.text, choices(question)))
                .collect_view()
                .into_any(),
        )
    };
    view! {
        <details
            class="panel strategy"
            data-testid="strategy"
            prop:open=*is_open
            hidden=move || !question.is_game()
            aria-busy=move || aria(asking.is_stale.get())
            on:toggle=move |event| is_open.set(document::is_opened(&event))
        >
            <summary><h2>{t(title)}</h2></summary>
            {content}
        </details>
    }
    .into_any()
}

/// A calculator's has its own words for its columns, and no notation.
fn table(rules: &Rules, more: usize, text: &str, game: Option<Choices>) -> AnyView {
    let language = language();
    let headings = headings(rules, text, game.map_or(&[], |it| it.columns), language)
        .into_iter()
        .chain([language.text("label-best-move")]);
    let row = |rule| {
        let when = conditions(rule, language).into_iter().map(|cell| view! { <td>{cell}</td> });
        let then =
            action(rule, text, language).into_iter().map(|line| view! { <span>{line}</span> });
        view! { <tr>{when.collect_view()}<th scope="row">{then.collect_view()}</th></tr> }
    };
    let choice = game.is_none().then(|| view! { <h3>{code(rules.choice.of(text))}</h3> });
    let more = (more > 0).then(|| view! { <p class="caption">{language.format("say-more-rows", &[("count", more.into())])}</p> });
    view! {
        {choice}
        <div class="scroller" role="group" tabindex="0" aria-label=language.text("label-strategy")>
            <table>
                <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr></thead>
                <tbody>{rules.rows.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
        {more}
    }
    .into_any()
}

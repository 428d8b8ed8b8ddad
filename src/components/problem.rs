//! A problem with some notation, its place, and its fixes.

use leptos::prelude::*;

use super::editor::Editor;
use super::stores::Question;
use super::stores::words::language;
use super::text::prose;
use crate::browser::document;
use crate::dice_core::problem::{Fix, Span};
use crate::dice_core::syntax::in_order;
use crate::dice_core::{Cause, Problem};
use crate::session::ending::Ending;
use crate::session::lines::line_of;

/// Characters shown on each side of a problem's place, and of the place itself.
const CONTEXT: usize = 7;
const PLACE: usize = 16;
/// Characters in a fix that fit beside another on a phone.
const LONG_FIX: usize = 22;

/// A fix for the plain roller's text.
pub fn expression_fix(question: &'static Question, fix: Fix) -> AnyView {
    fix_button("expression".to_owned(), &question.text.read_untracked(), fix, move |text| {
        question.edit(text)
    })
}

pub fn trouble(problem: &Problem, text: &str) -> AnyView {
    trouble_in_lines(problem, text, None)
}

/// With an `editor`, a problem in a text of several lines has its line's number, and a tap on that goes there.
pub fn trouble_in_lines(problem: &Problem, text: &str, editor: Option<Editor>) -> AnyView {
    let line = line_of(text, problem.span).zip(editor).filter(|_| text.trim().contains('\n'));
    let word = problem.span.of(text);
    let place = move || {
        match line {
            // A few letters on each side would be halves of words.
            _ if problem.is_of_words() => excerpt(word, Span { start: 0, end: word.len() }),
            Some((line, editor)) => on_line(line, editor),
            None => excerpt(text, problem.span),
        }
    };
    let is_of_whole = problem.is_of_words() && word == text;
    let has_place = !problem.ends_early
        && !is_of_whole
        && !matches!(problem.cause(), Cause::NoEntropy | Cause::AnyDiceLink);
    view! {
        <p
            class="trouble"
            class:hint=problem.ends_early
            class:question=problem.is_question()
            data-testid=(!matches!(problem.cause(), Cause::Empty | Cause::MissingMethod)).then_some("problem")
        >
            {has_place.then(place)}
            {prose(&language().problem(problem, text))}
        </p>
    }
    .into_any()
}

/// What stopped an AnyDice program.
pub fn program_trouble(ending: &Ending, editor: Editor) -> Option<AnyView> {
    let (language, is_hint) = (language(), ending.ends_early() || ending.problem.is_none());
    let complaint = ending.complaint(language)?;
    let place = ending.line().map(|line| on_line(line, editor));
    let kept = (ending.outputs > 0).then(|| format!(" {}", language.text("say-outputs-kept")));
    Some(view! { <p class="trouble" class:hint=is_hint data-testid="problem">{place}{prose(&complaint)}{kept}</p> }.into_any())
}

fn on_line((number, line, place): (usize, &str, Span), editor: Editor) -> AnyView {
    view! { <button class="line" on:click=move |_| editor.go_to_problem()>{language().line(number)}</button>" "{excerpt(line, place)} }.into_any()
}

/// The place of a problem, marked, with a little of the text around it.
fn excerpt(text: &str, place: Span) -> AnyView {
    let start = |text: &str, length: usize| match text.char_indices().nth(length) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    };
    let before: String = Span { start: 0, end: place.start }.of(text).chars().rev().collect();
    let before: String = start(&before, CONTEXT).chars().rev().collect();
    let after = start(Span { start: place.end, end: text.len() }.of(text), CONTEXT);
    view! { <code class="excerpt" dir="ltr"><bdi dir="ltr">{in_order(&before)}</bdi><mark dir="ltr">{in_order(&start(place.of(text), PLACE))}</mark><bdi dir="ltr">{in_order(&after)}</bdi></code>" " }.into_any()
}

/// A long fix shows only what it changes, with a little of the text around that.
fn shortened(typed: &str, fix: &str) -> AnyView {
    let (typed, fix): (Vec<char>, Vec<char>) =
        (typed.trim().chars().collect(), fix.chars().collect());
    let same_start = typed.iter().zip(&fix).take_while(|(a, b)| a == b).count();
    let same_end = typed[same_start..]
        .iter()
        .rev()
        .zip(fix[same_start..].iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    let cut =
        |same: usize| if fix.len() > LONG_FIX && same > CONTEXT + 2 { same - CONTEXT } else { 0 };
    // Half of a word is another word in Arabic, and its letters change shape.
    let is_in_word = |at: &usize| {
        *at > 0 && fix[at - 1..].iter().take(2).filter(|c| c.is_alphanumeric()).count() == 2
    };
    let start = (0..=cut(same_start)).rfind(|at| !is_in_word(at)).unwrap_or(0);
    let end = (fix.len() - cut(same_end)..).find(|at| !is_in_word(at)).unwrap_or(fix.len());
    let [before, shown, after] =
        [&fix[..start], &fix[start..end], &fix[end..]].map(String::from_iter);
    let elided = |text: String| {
        (!text.is_empty())
            .then(|| view! { <span class="elided"><span class="unseen">{text}</span></span> })
    };
    view! { <code dir="ltr">{elided(before)}{in_order(&shown)}{elided(after)}</code> }.into_any()
}

/// The button goes with its problem, so a keyboard's focus returns to the field with the id `field`.
pub fn fix_button(field: String, typed: &str, fix: Fix, apply: impl Fn(&str) + 'static) -> AnyView {
    let (meaning, text) = (language().fix_title(&fix), fix.text);
    let rewritten = shortened(typed, &text);
    let choose = move |event: web_sys::MouseEvent| {
        apply(&text);
        // A click made with a key has no count.
        if event.detail() == 0 {
            document::focus(&field);
        }
    };
    view! {
        <button class="chip fix" data-testid="fix" data-once on:click=choose>
            {meaning.map(|meaning| view! { <small>{meaning}</small>" " })}
            {rewritten}
        </button>
    }
    .into_any()
}

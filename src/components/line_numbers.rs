//! The numbers beside a long text's lines.

use leptos::prelude::*;
use rustc_hash::FxHashMap;

use super::stores::Question;
use crate::dice_core::syntax::in_order;

/// Each stands by an unseen copy of its line, which wraps as the line does.
#[component]
pub fn LineNumbers(question: &'static Question) -> impl IntoView {
    let text = question.after_key(move || question.text.get());
    // A line is known by its text and how many of the same came before, so that a key changes only its own.
    let lines = move || {
        let mut seen = FxHashMap::<String, usize>::default();
        let keyed = |line: &str| {
            let count = seen.entry(line.to_owned()).and_modify(|count| *count += 1).or_default();
            (line.to_owned(), *count)
        };
        text.read().split('\n').map(keyed).collect::<Vec<_>>()
    };
    let line = |(line, _): (String, usize)| view! { <li data-text=in_order(&line) /> };
    view! { <ol aria-hidden="true"><For each=lines key=Clone::clone children=line /></ol> }
}

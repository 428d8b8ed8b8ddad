//! The numbers beside a long text's lines.

use leptos::prelude::*;

use super::stores::Question;
use crate::dice_core::syntax::in_order;

/// Each stands by an unseen copy of its line, which wraps as the line does.
#[component]
pub fn LineNumbers(question: &'static Question) -> impl IntoView {
    let text = question.after_key(move || question.text.get());
    let lines = move || {
        let line = |line: &str| view! { <li data-text=in_order(line) /> };
        text.read().split('\n').map(line).collect_view()
    };
    view! { <ol aria-hidden="true">{lines}</ol> }
}

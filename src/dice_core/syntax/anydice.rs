//! Telling that a text which is not notation was written for AnyDice.

use super::characters::{run_of, significant, spelling};
use crate::dice_core::problem::{Cause, Problem, Span};

const SITE: &str = "anydice.com";

/// Says so, if `text` is a program or the address of one.
pub fn recognize(text: &str) -> Option<Problem> {
    let program = first_statement(text).map(|span| Problem::new(Cause::AnyDiceProgram, span));
    program.or_else(|| {
        // After `#` it is only a comment's.
        let start = text.split('#').next()?.to_ascii_lowercase().find(SITE)?;
        Some(Problem::new(Cause::AnyDiceLink, Span { start, end: start + SITE.len() }))
    })
}

/// The first `output` or `function:` outside comments, labels and square brackets.
fn first_statement(text: &str) -> Option<Span> {
    let (characters, mut closers) = (significant(text), "");
    for (index, character) in characters.iter().enumerate() {
        if !closers.is_empty() {
            closers = if closers.contains(character.plain) { "" } else { closers };
            continue;
        }
        let follows_letter = character.touching && characters[index - 1].plain.is_alphabetic();
        closers = match character.plain {
            '\\' => "\\",
            '"' => "\"",
            '“' | '„' => "\"“”",
            '[' => "]",
            _ => "",
        };
        if follows_letter || !matches!(character.plain, 'o' | 'f') {
            continue;
        }
        let word = run_of(&characters[index..], char::is_alphabetic);
        // In the notation, `output:` starts a result with that label.
        let has_colon = characters.get(index + word.len()).is_some_and(|next| next.plain == ':');
        if spelling(word) == if has_colon { "function" } else { "output" } {
            return Some(character.span.to(word[word.len() - 1].span));
        }
    }
    None
}

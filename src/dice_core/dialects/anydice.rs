//! Detects that a text is an AnyDice program.

use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::syntax::{Character, name_at, run_of, spelling};

const SITE: &str = "anydice.com";

/// A problem that names the cause, if `text` is a program or the address of one.
pub fn recognize(text: &str, characters: &[Character]) -> Option<Problem> {
    let program =
        first_statement(text, characters).map(|span| Problem::new(Cause::AnyDiceProgram, span));
    program.or_else(|| {
        // A link in a comment is no request to open it.
        let start = text
            .split('#')
            .next()
            .filter(|text| text.contains('.'))?
            .to_ascii_lowercase()
            .find(SITE)?;
        Some(Problem::new(Cause::AnyDiceLink, Span { start, end: start + SITE.len() }))
    })
}

/// The first `output` or `function:` outside comments, labels and square brackets.
fn first_statement(text: &str, characters: &[Character]) -> Option<Span> {
    let (mut closers, mut is_comment) = ("", false);
    for (index, character) in characters.iter().enumerate() {
        is_comment &= !character.starts_line;
        is_comment |= closers.is_empty() && starts_comment(&characters[index..], text);
        if is_comment {
            continue;
        }
        if !closers.is_empty() {
            closers = if closers.contains(character.plain) { "" } else { closers };
            continue;
        }
        let is_in_name = |c: char| c.is_alphabetic() || c == '_';
        let follows_letter = character.touching && is_in_name(characters[index - 1].plain);
        // AnyDice's comments stand between backslashes, and its labels between quotes.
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
        let word = name_at(&characters[index..]);
        // In the notation, `output:` starts a result with that label.
        let has_colon = characters.get(index + word.len()).is_some_and(|next| next.plain == ':');
        if spelling(word) == if has_colon { "function" } else { "output" } {
            return Some(character.span.to(word[word.len() - 1].span));
        }
    }
    None
}

/// AnyDice's `#` gives a length, and so is followed by dice or a variable in capitals, never by a word.
fn starts_comment(rest: &[Character], text: &str) -> bool {
    let is_prose =
        |c: &Character| c.span.of(text).contains(|c: char| c != 'd' && !c.is_ascii_uppercase());
    rest[0].plain == '#' && run_of(&rest[1..], char::is_alphabetic).iter().any(is_prose)
}

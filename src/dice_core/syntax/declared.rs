//! The names that a text gives, found before it is split into words, so that `dex` is not split like `dlx`.

use super::characters::{Character, name_at, run_of, spelling};
use super::meter;
use super::phrasebook::means;
use super::words::{self, Word};

pub fn declared_names(characters: &[Character]) -> Vec<String> {
    let last_semicolon = characters.iter().rposition(|c| c.plain == ';').unwrap_or(0);
    let (mut names, mut index, mut word_before) = (Vec::new(), 0, String::new());
    while index < characters.len() {
        meter::tick();
        let run = name_at(&characters[index..]);
        if run.is_empty() {
            (index, word_before) = (index + 1, String::new());
            continue;
        }
        let (word, end) = (spelling(run), index + run.len());
        let starts_statement = index == 0
            || characters[index].starts_line
            || words::lookup(&word_before) == Some(Word::Filler)
            || "({,;:#".contains(characters[index - 1].plain);
        let sign = characters[end..].iter().find(|c| !matches!(c.plain, '+' | '-'));
        // A word of the notation is a name even while its `;` has yet to be typed.
        let may_be_a_name = |word: Word| word.may_be_a_name() && !word.is_dice();
        let is_closed =
            || index < last_semicolon || words::lookup(&word).is_some_and(may_be_a_name);
        let is_set = starts_statement && sign.is_some_and(|sign| sign.plain == '=') && is_closed();
        let is_axis = means(&word_before, "for")
            && means(&spelling(run_of(&characters[end..], char::is_alphabetic)), "in");
        let is_input = sign.is_some_and(|sign| sign.plain == '=') && means(&word_before, "ask");
        let parameters = (starts_statement && index < last_semicolon)
            .then(|| parameters(&characters[end..]))
            .flatten();
        if is_set || is_axis || is_input || parameters.is_some() {
            names.push(word.clone());
        }
        names.extend(parameters.into_iter().flatten());
        (index, word_before) = (end, word);
    }
    names
}

/// The names in `(a, b) =`, if `rest` starts with a statement that starts with that.
/// `Parser::sees_definition` finds the same shape in tokens, and the two must agree.
fn parameters(rest: &[Character]) -> Option<Vec<String>> {
    let (_, rest) = rest.split_first().filter(|(open, _)| open.plain == '(')?;
    let length = rest.iter().position(|c| !c.plain.is_alphabetic() && !",_".contains(c.plain))?;
    let (list, after) = rest.split_at(length);
    let sign = spelling(&after[..after.len().min(3)]);
    let names = list.split(|c| c.plain == ',').filter(|name| !name.is_empty()).map(spelling);
    (sign.starts_with(")=") && sign != ")==" && ends_in_semicolon(&after[2..]))
        .then(|| names.collect())
}

/// Whether a `;` comes before its brackets or its result end, as none does in `(nd(s)=7); …`.
fn ends_in_semicolon(rest: &[Character]) -> bool {
    let mut depth = 0;
    let ends = |c: &&Character| {
        depth += i32::from("({[".contains(c.plain)) - i32::from(")}]".contains(c.plain));
        depth < 0 || depth == 0 && ",;".contains(c.plain)
    };
    rest.iter().find(ends).is_some_and(|end| end.plain == ';')
}

//! Strips filler from around a roll before lexing: the verb and the full stop of `roll 2d6.`

use super::characters::{Character, run_of, significant, spelling};
use super::lexer::title_length;
use super::meter;
use super::phrasebook::is_one_of;

const VERBS: &str = "roll|r|throw|flip|toss|ارم|ارمي";

/// The characters of `text` that the lexer needs. `=>` and `=<` are turned round.
pub fn unwrapped(text: &str) -> Vec<Character> {
    let all = significant(text);
    let mut kept: Vec<Character> = Vec::with_capacity(all.len());
    let (mut index, mut starts_line) = (0, false);
    while let Some(&next) = all.get(index) {
        meter::tick();
        let starts_result = index == 0 || next.starts_line || all[index - 1].plain == ':';
        let skipped = starts_result
            .then(|| verb_length(&all, index))
            .flatten()
            .or(is_full_stop(&all, index).then_some(1));
        starts_line |= next.starts_line;
        if let Some(length) = skipped {
            index += length;
            continue;
        }
        let touching =
            next.touching && kept.last().is_some_and(|last| last.span == all[index - 1].span);
        let mut character =
            Character { touching, starts_line: std::mem::take(&mut starts_line), ..next };
        if let Some(last) =
            kept.last_mut().filter(|last| last.plain == '=' && "<>".contains(next.plain))
        {
            std::mem::swap(&mut last.plain, &mut character.plain);
        }
        kept.push(character);
        index += 1;
    }
    kept
}

/// At the end of a line, or in `vs.`
fn is_full_stop(all: &[Character], index: usize) -> bool {
    if all[index].plain != '.' {
        return false;
    }
    let (before, next) = (spelling(&all[index.saturating_sub(2)..index]), all.get(index + 1));
    let ends_line = next.is_none_or(|next| next.starts_line || next.plain == '#');
    next.is_none_or(|next| next.plain != '.')
        && !before.ends_with('.')
        && (ends_line || before == "vs")
}

/// The length of a `roll` at `index`, unless it is a name, starts a label, or has no roll after it.
fn verb_length(all: &[Character], index: usize) -> Option<usize> {
    let rest = &all[index..];
    let word = spelling(run_of(rest, char::is_alphabetic));
    // The `d` of `rolld20` is the die's.
    let verb = [Some(&word[..]), word.strip_suffix('d')]
        .into_iter()
        .flatten()
        .find(|verb| is_one_of(verb, VERBS))?;
    let length = verb.chars().count();
    let next = rest.get(length)?;
    let digits = run_of(&rest[length..], |c| c.is_ascii_digit()).len();
    let starts_roll = match next.plain {
        // `r20` is likelier a typo for `d20`.
        '0'..='9' => {
            length > 1
                || !next.touching
                || rest.get(length + digits).is_some_and(|c| c.plain.is_alphabetic())
        }
        '+' | '-' => length > 1 && !next.touching,
        other => other.is_alphabetic() || "({[".contains(other),
    };
    (starts_roll && title_length(rest).is_none() && !is_named(all, verb)).then_some(length)
}

/// Whether `word` stands anywhere before `=` or `in`.
fn is_named(all: &[Character], word: &str) -> bool {
    let is_inside =
        |index: usize| index > 0 && all[index].touching && all[index - 1].plain.is_alphanumeric();
    (0..all.len()).filter(|&index| !is_inside(index)).any(|index| {
        let run = run_of(&all[index..], char::is_alphabetic);
        let after = &all[index + run.len()..];
        spelling(run) == word
            && (after.first().is_some_and(|next| next.plain == '=')
                || is_one_of(&spelling(run_of(after, char::is_alphabetic)), "in|في|ضمن"))
    })
}

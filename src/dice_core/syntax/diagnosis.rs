//! Replaces a generic parse error with a specific one, where the text shows what was meant: `2s6`
//! is a typo for `2d6`, and `@{dex}` is a character sheet's value.

use super::lexer::{Lexeme, Token, spelling_of};
use super::phrases::awaits_die;
use crate::dice_core::problem::{Cause, Fix, Meaning, Problem, Span};

/// `d`, and the keys around it.
const NEAR_D: &str = "dsfecr";
/// Modifiers of Avrae, Roll20 and Foundry that Nard lacks. A respelling or a label would give odds
/// that nobody meant.
const FOREIGN_MODIFIERS: [&str; 5] = ["ra", "m", "mt", "ms", "sf"];

pub fn diagnosed(problem: Problem, text: &str, tokens: &[Token]) -> Problem {
    let typo = (0..tokens.len()).find_map(|index| wrong_letter(&problem, text, tokens, index));
    let problem = typo.or_else(|| other_sign(&problem, text)).unwrap_or(problem);
    // `[[d20]` is on its way to an inline roll.
    let ends_early = problem.ends_early
        || is_unfinished_command(text)
        || text.matches('[').count() > text.matches(']').count();
    problem.ending_early(ends_early)
}

/// `2s6`, `2dd6`, `ld20` or `6k3`, where the letters start at the token `index`.
fn wrong_letter(problem: &Problem, text: &str, tokens: &[Token], index: usize) -> Option<Problem> {
    let (before, run) = (&tokens[..index], tokens[index].run);
    if run.start != tokens[index].span.start
        || !(run.start..run.end).contains(&problem.span.start)
            && problem.cause() != Cause::MissingOperator
        || !awaits_die(before)
    {
        return None;
    }
    let faces =
        tokens[index..].iter().find(|token| token.run != run).filter(|token| token.touching)?;
    let Lexeme::Number(sides) = faces.lexeme else { return None };
    let count = before.last().and_then(|last| {
        if let Lexeme::Number(count) = last.lexeme { Some((count, last.span)) } else { None }
    });
    let (letters, span) =
        (spelling_of(run.of(text)), count.map_or(run, |count| count.1).to(faces.span));
    // In many typefaces `l` and `I` look like 1.
    let is_one = match &letters[..] {
        "ld" | "id" => count.is_none(),
        "dl" | "di" => matches!(sides, 0 | 2),
        _ => false,
    };
    if is_one {
        let one = Fix::replacing(text, run, &letters.replace(['l', 'i'], "1"));
        return Some(Problem::new(Cause::LetterForOne, span).offering([one]))
            .filter(|_| (span.start..span.end).contains(&problem.span.start));
    }
    let die = Some(Fix::replacing(text, run, "d"))
        .filter(|_| (span.start..span.end).contains(&problem.span.start))?;
    if letters == "k" && sides > 0 {
        let kept = count
            .filter(|&(count, _)| sides <= count)
            .map(|_| Fix::replacing(text, run, "d10!kh").meaning(Meaning::RollAndKeep));
        let cause = if kept.is_some() { Cause::KeepOrFaces } else { Cause::LetterForD };
        return Some(
            Problem::new(cause, span)
                .offering(kept.into_iter().chain([die.meaning(Meaning::Faces)])),
        );
    }
    let is_typo = sides > 1
        && letters.chars().all(|letter| NEAR_D.contains(letter))
        && if letters.contains('d') { letters.len() == 2 } else { letters.len() == 1 };
    is_typo.then(|| Problem::new(Cause::LetterForD, span).offering([die]))
}

/// Another tool's modifier, a character sheet's `@{dex}`, or `a ? b : c`.
fn other_sign(problem: &Problem, text: &str) -> Option<Problem> {
    let start = problem.span.start;
    let (before, rest) = text.split_at_checked(start)?;
    let is_modifier =
        problem.cause() == Cause::UnknownWord && before.ends_with(|c: char| c.is_ascii_digit());
    if is_modifier && FOREIGN_MODIFIERS.contains(&&spelling_of(problem.span.of(text))[..]) {
        return Some(Problem::new(Cause::ForeignModifier, problem.span));
    }
    let rest = Some(rest).filter(|_| problem.cause() == Cause::UnknownCharacter)?;
    let length = match rest.as_bytes() {
        [b'@' | b'?', b'{', ..] => rest.find('}').map(|close| close + 1),
        [b'@', next, ..] if next.is_ascii_alphabetic() => {
            rest.find(|c: char| !c.is_alphanumeric() && !"@._".contains(c))
        }
        [b'?', ..] => {
            let (then, otherwise) = rest[1..].split_once(':')?;
            let text =
                format!("if {} then {} else {}", before.trim(), then.trim(), otherwise.trim());
            return Some(
                Problem::new(Cause::UnknownCharacter, problem.span).offering([Fix::of(text)]),
            );
        }
        _ => return None,
    };
    Some(Problem::new(Cause::SheetValue, Span { start, end: start + length.unwrap_or(rest.len()) }))
}

/// Whether the text so far is only the start of `!roll`, or the like.
fn is_unfinished_command(text: &str) -> bool {
    text.trim().trim_start_matches(['/', '!', '.']).chars().all(|c| c.is_ascii_alphabetic())
        && (text.starts_with(['/', '!', '.']) || "roll".starts_with(&spelling_of(text)))
}

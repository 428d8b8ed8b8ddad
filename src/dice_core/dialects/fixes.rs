//! Filters a problem's candidate fixes, so that each one offered parses.

use super::kinds::TextReader;
use crate::dice_core::problem::{Cause, Fix, Meaning, Problem, Span};
use crate::dice_core::syntax::{Parsed, has_dice_word, significant};

/// The most rewrites that one problem offers.
const MOST_FIXES: usize = 6;
/// The most further problems that one rewrite mends on the way to a text that parses.
const MOST_FURTHER_REPAIRS: usize = 6;

/// `problem` with only the fixes that parse. If the text has further problems, they are mended in the
/// likeliest way. A question that is then left with nothing to tap gives way to what stands in its way.
pub fn with_working_fixes(mut problem: Problem, text: &str, reader: &TextReader) -> Problem {
    let candidates = std::mem::take(&mut problem.fixes);
    // Only a question about plain arithmetic may be answered with a roll that has no dice.
    let needs_dice = !problem.is_question() || has_dice_word(&significant(text));
    let within = |repairs: usize| {
        let mut fixes: Vec<Fix> = Vec::new();
        for (fix, parsed) in candidates
            .iter()
            .filter_map(|fix| mended(fix.clone(), problem.cause(), repairs, reader))
        {
            let mut have_dice = parsed.rolls.iter().map(|roll| roll.expr.has_dice());
            // A label for `Longsword +5, d8` would leave its first result a bare 5.
            let is_a_roll = match fix.meaning {
                Some(Meaning::Label) => have_dice.all(|has_dice| has_dice),
                _ => !needs_dice || have_dice.any(|has_dice| has_dice),
            };
            if is_a_roll
                && fixes.len() < MOST_FIXES
                && fixes.iter().all(|kept| kept.text != fix.text)
            {
                fixes.push(fix);
            }
        }
        fixes
    };
    // Each reading of a question stays on offer, even if it needs more mending than another.
    let direct = if problem.is_question() { Vec::new() } else { within(0) };
    problem.fixes = if direct.is_empty() { within(MOST_FURTHER_REPAIRS) } else { direct };
    match problem.is_question() && problem.fixes.is_empty() {
        true => obstacle(problem, text, &candidates, reader),
        false => problem,
    }
}

/// A label brings only more labels with it, and no fix guesses at the numbers of another problem.
fn mended(fix: Fix, cause: Cause, repairs: usize, reader: &TextReader) -> Option<(Fix, Parsed)> {
    let problem = match reader.read(&fix.text) {
        Ok(parsed) => return Some((Fix { text: fix.text.trim().to_owned(), ..fix }, parsed)),
        Err(problem) => problem,
    };
    let is_sure = is_sure_to_mend(&problem, cause);
    let is_allowed = |next: &Fix| match fix.meaning {
        Some(Meaning::Label) => next.meaning == fix.meaning,
        Some(Meaning::Spelling) => is_sure || next.meaning == fix.meaning,
        _ if problem.cause() == cause => next.meaning == fix.meaning,
        _ => is_sure || (problem.cause() == Cause::UnknownWord && cause != Cause::UnknownCharacter),
    };
    let text = problem.fixes.iter().find(|next| is_allowed(next))?.text.clone();
    mended(Fix { text, ..fix }, cause, repairs.checked_sub(1)?, reader)
}

/// Whether the first fix for `problem` is safe to take, on the way from a problem with the cause `first`.
fn is_sure_to_mend(problem: &Problem, first: Cause) -> bool {
    let cause = problem.cause();
    cause == Cause::Unclosed
        || (is_misplaced_modifier(cause) && is_about_a_modifier(first))
        || (problem.is_question() && !is_about_numbers(cause) && cause != Cause::UnrelatedCondition)
}

fn is_misplaced_modifier(cause: Cause) -> bool {
    matches!(cause, Cause::NotDice | Cause::NotAPool)
}

/// Whether it is a question whose answer settles a modifier, which may only then prove to be misplaced.
fn is_about_a_modifier(cause: Cause) -> bool {
    matches!(cause, Cause::OnceOrAlways | Cause::CaptionOrRoll)
}

/// Whether it is a question whose answer decides what the typed numbers are.
fn is_about_numbers(cause: Cause) -> bool {
    matches!(
        cause,
        Cause::MissingOperator
            | Cause::ThousandsOrRolls
            | Cause::KeepOrFaces
            | Cause::LetterForOne
            | Cause::LostRemainder
    )
}

/// The refusal that answering `question`, and any after it, would lead to, at its place in `text`.
fn obstacle(question: Problem, text: &str, answers: &[Fix], reader: &TextReader) -> Problem {
    let mut answered = answers.first().map(|fix| fix.text.clone());
    for _ in 0..MOST_FURTHER_REPAIRS {
        let Some((Err(next), rewritten)) = answered.map(|text| (reader.read(&text), text)) else {
            break;
        };
        if !next.is_question() {
            let span = unchanged(next.span, &rewritten, text).unwrap_or(question.span);
            return Problem::new(next.cause(), span).ending_early(next.ends_early);
        }
        answered = next.fixes.first().map(|fix| fix.text.clone());
    }
    Problem::new(Cause::Unexpected, question.span)
}

/// Where `span` of `rewritten` is in `text`, if it lies in the end that the two share.
fn unchanged(span: Span, rewritten: &str, text: &str) -> Option<Span> {
    let start = text.strip_suffix(rewritten.get(span.start..)?)?.len();
    Some(Span { start, end: start + span.of(rewritten).len() })
}

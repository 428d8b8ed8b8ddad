//! The dice that stand among words, as in `1d4+1 rats` or `2d6 × 10 gp`, and rolling them in place.

use crate::dice_core::limits;
use crate::dice_core::odds::probe::floored_mean;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::roll::{self, Entropy};
use crate::dice_core::syntax::{self, Character, run_of, significant, span_of, spelling};

pub struct Mention {
    pub span: Span,
    pub notation: String,
}

/// Words whose dice have been rolled.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct Told {
    pub words: String,
    /// The notation and the total of each roll that went into them.
    pub rolls: Vec<(String, i64)>,
}

pub fn dice_in(text: &str) -> Vec<Mention> {
    let (characters, mut found, mut index) = (significant(text), Vec::new(), 0);
    while index < characters.len() {
        // Arabic writes "and" as the first letter of the next word.
        let is_in_word = characters[index].touching
            && characters[index - 1].plain.is_alphanumeric()
            && characters[index - 1].plain != 'و';
        let rest = &characters[index..];
        let length = if is_in_word { 0 } else { formula(rest) };
        let notation = spelling(&rest[..length]).replace([',', '٬'], "").replace('x', "*");
        found.extend((length > 0).then(|| Mention { span: span_of(&rest[..length]), notation }));
        index += if length > 0 || is_in_word {
            length.max(1)
        } else {
            operand(rest).map_or(1, |it| it.0)
        };
    }
    found
}

/// `text` with a total in place of each roll. A printed average goes too, as the 7 of `7 (2d6)` does.
pub fn tell(text: &str, entropy: &mut dyn Entropy) -> Result<Told, Problem> {
    let (mut told, mut copied) = (Told::default(), 0);
    let mentions = dice_in(text);
    if mentions.len() > limits::FURTHER_ROLLS {
        return Err(Problem::new(Cause::TooManyFurtherRolls, Span::default()));
    }
    for Mention { span, notation } in mentions {
        let unplaced = |problem: Problem| Problem::new(problem.cause(), Span::default());
        let program = syntax::read(&notation, &|_| None).map_err(unplaced)?.program;
        let outputs: Vec<_> = program.in_mode(program.selected).collect();
        let total = roll::throw(&outputs, entropy).map_err(unplaced)?[0].total();
        let (before, after) = (&text[copied..span.start], &text[span.end..]);
        let average = floored_mean(&program).map(|mean| format!("{mean} (")).unwrap_or_default();
        let unwrapped =
            [(&average[..], ")"), ("[[", "]]")].into_iter().find_map(|(open, close)| {
                let before = before.strip_suffix(open).filter(|it| !it.ends_with(char::is_numeric));
                before.zip(after.strip_prefix(close)).filter(|_| !open.is_empty())
            });
        let (before, after) = unwrapped.unwrap_or((before, after));
        told.words.extend([before, &total.to_string()]);
        told.rolls.push((notation, total));
        copied = text.len() - after.len();
    }
    told.words += &text[copied..];
    Ok(told)
}

/// The length of the dice at the start, with what is added to them or multiplies them. It is 0 without dice.
fn formula(rest: &[Character]) -> usize {
    let Some((mut length, mut has_dice)) = operand(rest) else { return 0 };
    while let [sign, next, ..] = &rest[length..] {
        let is_even = sign.touching == next.touching;
        // In `1d6 +1 arrows` the bonus is the arrows', and in `Level 3 - 2d4 rats` there is no sum.
        let joins = match sign.plain {
            '+' | '-' if has_dice => is_even,
            '*' | 'x' if has_dice => true,
            '+' | '*' | 'x' => is_even && sign.touching,
            _ => false,
        };
        let Some((more, are_dice)) = operand(&rest[length + 1..]).filter(|_| joins) else { break };
        // A long sum of numbers alone would be read again from each of them.
        if !has_dice && !are_dice {
            break;
        }
        (length, has_dice) = (length + 1 + more, true);
    }
    if has_dice { length } else { 0 }
}

/// The length of a number or of dice, with whether it is dice.
fn operand(rest: &[Character]) -> Option<(usize, bool)> {
    let digits = |at: usize| match rest.get(at) {
        Some(first) if at == 0 || first.touching => {
            run_of(&rest[at..], |c| c.is_ascii_digit()).len()
        }
        _ => 0,
    };
    let has = |at: usize, signs: &str| {
        rest.get(at).is_some_and(|c| (at == 0 || c.touching) && signs.contains(c.plain))
    };
    let count = digits(0);
    let ends_word =
        |at: usize| rest.get(at).is_none_or(|c| !c.touching || !c.plain.is_alphabetic());
    let is_fate = count > 0 && has(count + 1, "f") && ends_word(count + 2);
    let sides = if has(count + 1, "%") || is_fate { 1 } else { digits(count + 1) };
    if has(count, "d") && sides > 0 {
        let end = count + 1 + sides;
        let keeps = has(end, "kd") && has(end + 1, "hl") && digits(end + 2) > 0;
        return Some((if keeps { end + 2 + digits(end + 2) } else { end }, true));
    }
    let mut end = count;
    while end > 0 && has(end, ",٬") && digits(end + 1) == 3 {
        end += 4;
    }
    (end > 0).then_some((end, false))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_among_words_are_rolled_in_place() {
        for (text, faces, words) in [
            ("2d4 goblins and 1d4+1 rats", &[2, 3, 4][..], "5 goblins and 5 rats"),
            ("2d6 × 1,000 cp, 1D4x10gp", &[1, 2, 3], "3000 cp, 30gp"),
            ("1d6 +1 arrows", &[4], "4 +1 arrows"),
            ("Level 3 - 1d4 - 1 rats", &[3], "Level 3 - 2 rats"),
            (
                "7 (2d6) fire, level 3 (1d4), [[1d4]] days",
                &[1, 1, 2, 3],
                "2 fire, level 3 (2), 3 days",
            ),
            ("ذئب و٢د٤ من الضباع", &[1, 2], "ذئب و3 من الضباع"),
            (
                "DC 15, a red20 hat, 3rd floor, 4d6kh3!",
                &[1, 2, 3, 4],
                "DC 15, a red20 hat, 3rd floor, 9!",
            ),
            ("2+1d4 bats", &[1], "3 bats"),
        ] {
            assert_eq!(tell(text, &mut faces.iter()).unwrap().words, words);
        }
    }
}

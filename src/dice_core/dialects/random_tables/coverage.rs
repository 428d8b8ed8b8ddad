//! Checks that each total of a table's dice is in exactly one row.

use super::Entry;
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Fix, Problem, Span};
use crate::dice_core::program::{Program, range};
use crate::dice_core::sort::sort_by_key;

/// Dice that are read as digits, with their notation.
const DIGIT_DICE: [(&str, &str); 2] = [("d66", "10*d6+d6"), ("d666", "100*d6+10*d6+d6")];

pub fn digit_dice(name: &str) -> Option<&'static str> {
    DIGIT_DICE.iter().find(|(known, _)| *known == name).map(|(_, notation)| *notation)
}

/// A row that the dice cannot reach is no fault, since a bonus may be meant to reach it.
pub fn check(
    dice: &str,
    program: &Program,
    entries: &[Entry],
    are_assumed: bool,
    text: &str,
) -> Result<(), Problem> {
    let all = range(&program.outputs[0].total)?;
    let are_digits = DIGIT_DICE.iter().any(|(_, notation)| *notation == dice);
    let first_in = |low: i64, high: i64| {
        let has_digits = |total: &i64| total.to_string().chars().all(|c| ('1'..='6').contains(&c));
        (low.max(all.low)..=high.min(all.high)).find(|total| !are_digits || has_digits(total))
    };
    let mut rising: Vec<&Entry> = entries.iter().collect();
    sort_by_key(&mut rising, |entry| entry.totals.low);
    let mut next = Interval::ALL.low;
    for &&Entry { totals, place, .. } in &rising {
        if totals.low < next {
            let shared = totals.lower_bound().unwrap_or(totals.high.min(next - 1));
            return Err(Problem::new(Cause::TableOverlap, place).naming(shared));
        }
        if let Some(missing) = first_in(next, totals.low - 1) {
            let headers = if are_assumed { headers(&rising, text) } else { Vec::new() };
            return Err(Problem::new(Cause::TableGap, place).naming(missing).offering(headers));
        }
        next = totals.high.saturating_add(1);
    }
    let last = rising[rising.len() - 1].place;
    first_in(next, all.high)
        .map_or(Ok(()), |missing| Err(Problem::new(Cause::TableGap, last).naming(missing)))
}

/// The text under each header that its first and last numbers suggest: `2d6` for rows from 2 to 12.
fn headers(rising: &[&Entry], text: &str) -> Vec<Fix> {
    let [low, high] = [rising[0].totals.low, rising[rising.len() - 1].totals.high];
    let digits = DIGIT_DICE.iter().map(|(name, _)| (*name).to_owned());
    let digits = digits.filter(|name| name[1..].parse() == Ok(high));
    let several = (low > 1 && high % low == 0).then(|| format!("{low}d{}", high / low));
    let start = rising.iter().map(|entry| entry.place.start).min().unwrap_or(0);
    let line = Span::at(text[..start].rfind('\n').map_or(0, |end| end + 1));
    let header = digits.chain(several).take(1);
    header.map(|dice| Fix::replacing(text, line, &format!("{dice}\n"))).collect()
}

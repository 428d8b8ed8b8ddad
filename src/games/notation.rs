//! Small pieces of notation that games share.

use crate::toolkit::parse;

/// `+3`, `-1`, or nothing for zero.
pub fn plus(number: i64) -> String {
    if number == 0 { String::new() } else { format!("{number:+}") }
}

/// `3d6`, or `d6` for one.
pub fn dice(count: impl ToString, sides: u32) -> String {
    match worked(&count.to_string()) {
        one if one == "1" => format!("d{sides}"),
        count => format!("{count}d{sides}"),
    }
}

/// The number that a formula comes to or, if it reads an input, the formula in brackets.
pub fn worked(formula: &str) -> String {
    let number = formula.parse().ok().or_else(|| parse(formula).ok()?.rolls[0].expr.constant());
    number.map_or_else(|| format!("({formula})"), |number| number.to_string())
}

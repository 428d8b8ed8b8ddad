//! The figures of a table.

/// To three digits.
pub fn figure(number: f64) -> String {
    format!("{number:.*}", (2.0 - number.log10().floor()).max(0.0) as usize)
}

pub fn milliseconds(seconds: f64) -> String {
    format!("{} ms", figure(seconds * 1e3))
}

pub fn judged(ratio: f64, goal: f64) -> String {
    format!("{} | {goal}{}", figure(ratio), if ratio < goal { ", **missed**" } else { "" })
}

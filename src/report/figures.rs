//! Ratios as text, rounded half up from the whole numbers and never through a float.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

use crate::dice_core::Quantity;
use crate::dice_core::interval::Interval;
use crate::dice_core::rules::End;
pub use crate::dice_core::sentences::grouped;

#[derive(Clone, Copy)]
pub struct Precision {
    decimals: u32,
    /// Whether trailing zeros stay, so that a column lines up.
    is_padded: bool,
}

impl Precision {
    pub const CARD: Self = Self { decimals: 2, is_padded: false };
    pub const COMPARISON: Self = Self { decimals: 2, is_padded: true };
    pub const TABLE: Self = Self { decimals: 3, is_padded: true };
}

/// Significant digits in scientific notation.
const SIGNIFICANT: u32 = 3;
/// Significant digits that a mean or deviation which is not exact can be trusted to.
const TRUSTED: u32 = 7;
/// Counts of up to this many bits are written in full.
const WRITTEN_BITS: u64 = 50;
/// Reducing a longer fraction takes longer than anyone would spend reading it.
const FRACTION_BITS: u64 = 12_000;

/// `55%`, `>99.99%` or `1.53 × 10⁻⁷⁶ %`. Only what is impossible is 0%, or certain 100%.
pub fn percent(chance: &Quantity, precision: Precision) -> String {
    let Quantity { numerator, denominator, slack, is_exact } = chance;
    if *is_exact && (numerator.is_zero() || numerator == denominator) {
        return if numerator.is_zero() { "0%" } else { "100%" }.to_owned();
    }
    let whole = ten_to(precision.decimals + 2);
    let units = numerator * &whole;
    if units >= *denominator {
        let units = half_up(&units, denominator);
        return match units < whole {
            true => format!("{}{}%", mark(chance), fixed(&units, precision)),
            false => format!(">{}%", fixed(&(whole - 1), precision)),
        };
    }
    if is_vague(chance) {
        let (_, exponent) = significant(&((numerator + slack) * 100), denominator, 1);
        return format!("<10{} %", superscript(exponent + 1));
    }
    format!("{}{} %", mark(chance), scientific(&(numerator * 100), denominator))
}

/// A percentage as the cards have it.
pub fn on_card(chance: &Quantity) -> String {
    percent(chance, Precision::CARD)
}

/// The N of "one in N", unless the chance is zero, all but certain or all but unknown.
pub fn one_in(chance: &Quantity) -> Option<String> {
    let (ways, all) = (&chance.numerator, &chance.denominator);
    if ways.is_zero() || is_vague(chance) {
        return None;
    }
    let figure = if *all >= ways * 1_000_000_000 || (!chance.is_exact && *all >= ways * 100) {
        three_digits(all, ways)
    } else if *all >= ways * 1_000 {
        grouped(&half_up(all, ways).to_string())
    } else {
        let hundredths = half_up(&(all * 100), ways);
        // "One in 1" would claim a certainty.
        if hundredths == 100.into() && all != ways {
            return None;
        }
        fixed(&hundredths, Precision::CARD)
    };
    Some(format!("{}{figure}", mark(chance)))
}

/// `7/432`, if the value is exact and of a readable length.
pub fn fraction(value: &Quantity) -> Option<String> {
    (value.denominator.bits() <= FRACTION_BITS)
        .then(|| value.exact())?
        .map(|exact| exact.to_string())
}

/// A mean, to two decimals.
pub fn mean(value: &Quantity) -> String {
    hundredths(half_up(&(&value.numerator * 100), &value.denominator), value)
}

/// `≥ 7.48`, for the least or the most that a mean can be. It is rounded outward.
pub fn bound(value: &Quantity, end: End) -> String {
    let (hundreds, all) = (&value.numerator * 100_u8, &value.denominator);
    match end {
        End::Lowest => format!("≥ {}", hundredths(hundreds.div_floor(all), value)),
        End::Highest => format!("≤ {}", hundredths(hundreds.div_ceil(all), value)),
    }
}

/// The square root of a variance, to two decimals.
pub fn deviation(variance: &Quantity) -> String {
    let doubled: BigInt = &variance.numerator * 40_000 / &variance.denominator;
    hundredths((doubled.abs().sqrt() + 1) / 2, variance)
}

/// A difference of chances, in percentage points.
pub fn points(swing: &Quantity, precision: Precision) -> String {
    let units =
        half_up(&(swing.numerator.abs() * ten_to(precision.decimals + 2)), &swing.denominator);
    let sign = if swing.numerator.is_negative() { "−" } else { "" };
    match units.is_zero() && !(swing.is_exact && swing.numerator.is_zero()) {
        true => "≈0".to_owned(),
        false => format!("{}{sign}{}", mark(swing), fixed(&units, precision)),
    }
}

/// The same with a plus on a gain.
pub fn signed_points(swing: &Quantity) -> String {
    let figure = points(swing, Precision::CARD);
    let digits = figure.trim_start_matches('≈');
    let is_gain = swing.numerator.is_positive() && digits != "0";
    if is_gain { format!("{}+{digits}", mark(swing)) } else { figure }
}

/// `7–9`, `≤ 6` or `≥ 10`.
pub fn range(totals: Interval) -> String {
    match (totals.lower_bound(), totals.upper_bound()) {
        (Some(low), Some(high)) if low == high => low.to_string(),
        (Some(low), Some(high)) if low < 0 => format!("{low} … {high}"),
        (Some(low), Some(high)) => format!("{low}–{high}"),
        (Some(low), None) => format!("≥ {low}"),
        (None, _) => format!("≤ {}", totals.high),
    }
}

/// `1,296`, or `6.53 × 10⁷⁷` once that is too long.
pub fn count(number: &BigInt) -> String {
    if number.bits() <= WRITTEN_BITS {
        grouped(&number.to_string())
    } else {
        scientific(number, &1.into())
    }
}

/// `1.62037037037e-2`: twelve digits that a spreadsheet reads as a number.
pub fn plain(value: &Quantity) -> String {
    if value.numerator.is_zero() {
        return "0".to_owned();
    }
    let (digits, exponent) = significant(&value.numerator.abs(), &value.denominator, 12);
    let sign = if value.numerator.is_negative() { "-" } else { "" };
    match u32::try_from(11 - exponent) {
        Ok(decimals @ ..=16) => {
            format!("{sign}{}", fixed(&digits, Precision { decimals, is_padded: false }))
        }
        _ => format!(
            "{sign}{}e{exponent}",
            fixed(&digits, Precision { decimals: 11, is_padded: false })
        ),
    }
}

/// Whether the remainder could change the chance by more than a unit of its third digit.
fn is_vague(chance: &Quantity) -> bool {
    &chance.slack * 2_000 > chance.numerator
}

fn mark(value: &Quantity) -> &'static str {
    if value.is_exact { "" } else { "≈" }
}

fn hundredths(units: BigInt, value: &Quantity) -> String {
    let sign = if units.is_negative() { "-" } else { "" };
    let figure = match value.is_exact || units.abs() < ten_to(TRUSTED) {
        true => fixed(&units.abs(), Precision::CARD),
        false => three_digits(&units.abs(), &100.into()),
    };
    format!("{}{sign}{figure}", mark(value))
}

/// A number of at least 100, to three significant digits.
fn three_digits(numerator: &BigInt, denominator: &BigInt) -> String {
    match significant(numerator, denominator, SIGNIFICANT) {
        (digits, 2) => digits.to_string(),
        _ => scientific(numerator, denominator),
    }
}

fn scientific(numerator: &BigInt, denominator: &BigInt) -> String {
    let (digits, exponent) = significant(numerator, denominator, SIGNIFICANT);
    format!("{} × 10{}", fixed(&digits, Precision::COMPARISON), superscript(exponent))
}

/// The first `count` digits of a positive ratio, and the power of ten of the first.
fn significant(numerator: &BigInt, denominator: &BigInt, count: u32) -> (BigInt, i64) {
    // The lengths in bits give a power that is too low by two at most.
    let bits = numerator.bits() as i64 - denominator.bits() as i64 - 1;
    let mut exponent = (bits as f64 * std::f64::consts::LOG10_2).floor() as i64;
    let too_many = ten_to(count);
    loop {
        let shift = i64::from(count) - 1 - exponent;
        let scale = ten_to(shift.unsigned_abs() as u32);
        let digits = match shift >= 0 {
            true => half_up(&(numerator * scale), denominator),
            false => half_up(numerator, &(denominator * scale)),
        };
        if digits < too_many {
            return (digits, exponent);
        }
        exponent += 1;
    }
}

pub fn half_up(numerator: &BigInt, denominator: &BigInt) -> BigInt {
    ((numerator << 1_u8) + denominator).div_floor(&(denominator << 1_u8))
}

fn ten_to(power: u32) -> BigInt {
    BigInt::from(10).pow(power)
}

/// A count of the last decimal place, with the point put in.
fn fixed(units: &BigInt, Precision { decimals, is_padded }: Precision) -> String {
    let digits = format!("{:0>width$}", units.to_string(), width = decimals as usize + 1);
    let (whole, part) = digits.split_at(digits.len() - decimals as usize);
    let part = if is_padded { part } else { part.trim_end_matches('0') };
    if part.is_empty() { whole.to_owned() } else { format!("{whole}.{part}") }
}

fn superscript(exponent: i64) -> String {
    let raised =
        |c: char| c.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize));
    exponent.to_string().chars().map(|c| raised(c).unwrap_or('⁻')).collect()
}

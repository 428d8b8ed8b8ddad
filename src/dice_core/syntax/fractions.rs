//! `2d6*(1/2)`: a fraction that rounding would spoil before it met the dice.

use super::names::Names;
use crate::dice_core::problem::{Cause, Fix, Meaning, Problem, Span};
use crate::dice_core::rules::{Operator, Rounding, Sign, Unary};
use crate::dice_core::tree::{Expr, Kind};

const DIVIDE: Operator = Operator::Divide(Rounding::Down);

/// Arithmetic on typed numbers: as the notation rounds it, and as an exact fraction.
#[derive(Clone, Copy)]
struct Value {
    rounded: i64,
    numerator: i64,
    denominator: i64,
}

impl Value {
    fn whole(number: i64) -> Self {
        Self { rounded: number, numerator: number, denominator: 1 }
    }

    fn loses_remainder(self) -> bool {
        self.rounded.checked_mul(self.denominator) != Some(self.numerator)
    }

    fn plus(self, sign: Sign, other: Self) -> Option<Self> {
        let signed = |number: i64| number.checked_mul(if sign == Sign::Plus { 1 } else { -1 });
        let added = signed(other.numerator.checked_mul(self.denominator)?)?;
        Some(Self {
            rounded: self.rounded.checked_add(signed(other.rounded)?)?,
            numerator: self.numerator.checked_mul(other.denominator)?.checked_add(added)?,
            denominator: self.denominator.checked_mul(other.denominator)?,
        })
    }

    /// `gap` is what was typed between the two. In it, `//` asks for rounding.
    fn link(self, operator: Operator, gap: &str, other: Self) -> Option<Self> {
        let rounded = operator.apply(self.rounded.into(), other.rounded.into())?.single()?;
        let (times, over) = match operator {
            Operator::Multiply => (other.numerator, other.denominator),
            DIVIDE if !gap.contains("//") => (other.denominator, other.numerator),
            _ => return Some(Self::whole(rounded)),
        };
        let numerator = self.numerator.checked_mul(times)?;
        Some(Self { rounded, numerator, denominator: self.denominator.checked_mul(over)? })
    }

    fn of(expr: &Expr, text: &str) -> Option<Self> {
        match &expr.kind {
            Kind::Number(number) => Some(Self::whole(*number)),
            // `floor(7/2)` asks for rounding too.
            Kind::Bracket(inner) if expr.span.of(text).starts_with(char::is_alphabetic) => {
                Self::of(inner, text).map(|value| Self::whole(value.rounded))
            }
            Kind::Bracket(inner) => Self::of(inner, text),
            Kind::Unary(Unary::Negate, inner) => {
                Self::whole(0).plus(Sign::Minus, Self::of(inner, text)?)
            }
            Kind::Sum(terms) => terms.iter().try_fold(Self::whole(0), |sum, (sign, term)| {
                sum.plus(*sign, Self::of(term, text)?)
            }),
            Kind::Binary(..) => {
                let (value, span, _) = Self::leading(expr, text)?;
                (span.end == expr.span.end).then_some(value)
            }
            _ => None,
        }
    }

    /// The numbers that a product starts with, their place, and how many operators join them.
    fn leading(product: &Expr, text: &str) -> Option<(Self, Span, usize)> {
        let (first, links) = product.chain();
        let mut found = (Self::of(first, text)?, first.span, 0);
        for (operator, factor) in links {
            let (value, span, count) = found;
            let gap = Span { start: span.end, end: factor.span.start }.of(text);
            let next = Self::of(factor, text).and_then(|other| value.link(operator, gap, other));
            let Some(next) = next else { break };
            found = (next, span.to(factor.span), count + 1);
        }
        Some(found)
    }
}

/// Whether `expr` is a fraction of typed numbers, as `(1/2)` is.
pub fn loses_remainder(expr: &Expr, text: &str) -> bool {
    Value::of(expr, text).is_some_and(Value::loses_remainder)
}

/// Asks about a product in which typed numbers lose a remainder, and then scale a roll.
pub fn ask_about_fractions(product: &Expr, text: &str, names: &Names) -> Result<(), Problem> {
    let (first, mut links) = product.chain();
    links.truncate(links.iter().take_while(|link| link.0 != Operator::Remainder).count());
    let Some(end) = links.last().map(|last| last.1.span.end) else { return Ok(()) };
    let leading = Value::leading(product, text);
    // Each factor's place reaches back over its operator, if that divides.
    let ends =
        [first].into_iter().chain(links.iter().map(|link| link.1)).map(|factor| factor.span.end);
    let later = links.iter().zip(ends).skip(leading.map_or(0, |(_, _, count)| count));
    let later = later.filter_map(|(&(operator, factor), start)| {
        let span = if operator == DIVIDE { Span { start, ..factor.span } } else { factor.span };
        Some((operator, Value::of(factor, text)?, span))
    });
    let fractions: Vec<(Operator, Value, Span)> = leading
        .map(|(value, span, _)| (Operator::Multiply, value, span))
        .into_iter()
        .chain(later)
        .filter(|(_, value, _)| value.loses_remainder())
        .collect();
    let scales = |link: &(Operator, &Expr)| link.0 == Operator::Multiply && names.is_rolled(link.1);
    let Some(&(_, _, place)) = fractions.first() else { return Ok(()) };
    if !names.is_rolled(first) && !links.iter().any(scales) {
        return Ok(());
    }
    let divisors: String = fractions
        .iter()
        .map(|(operator, value, _)| {
            let divisor = if *operator == DIVIDE { value.numerator } else { value.denominator };
            if divisor == 1 { String::new() } else { format!("/{divisor}") }
        })
        .collect();
    let (mut exact, mut rounded) = (Span::at(end).replaced(text, &divisors), text.to_owned());
    for &(operator, value, span) in fractions.iter().rev() {
        let factor = match operator {
            DIVIDE => format!("*{}", value.denominator),
            _ => value.numerator.to_string(),
        };
        exact = span.replaced(&exact, &factor);
        rounded =
            span.replaced(&rounded, &span.of(text).replace("//", "/").replace(['/', '÷'], "//"));
    }
    // Nobody means to multiply a roll by 0.
    let rounded =
        Some(rounded).filter(|_| fractions.iter().all(|(_, value, _)| value.rounded != 0));
    let fixes = [(Some(exact), Meaning::RoundLast), (rounded, Meaning::RoundFirst)];
    let fixes =
        fixes.into_iter().filter_map(|(text, meaning)| Some(Fix::of(text?).meaning(meaning)));
    Err(Problem::new(Cause::LostRemainder, place).offering(fixes))
}

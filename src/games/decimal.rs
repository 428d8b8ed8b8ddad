//! A number that may have decimals, as people type it.

use super::fault::Fault;
use crate::dice_core::syntax::{BadNumber, plain_form, whole_number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decimal {
    pub value: f64,
    /// The digits after its point.
    pub places: usize,
}

impl Decimal {
    /// `None` for an empty text. A comma is a decimal point, unless it groups thousands. A `%` may follow.
    pub fn read(typed: &str) -> Result<Option<Self>, Fault> {
        let plain = plain_form(typed);
        let plain = plain.trim_matches(['%', '٪', ' ']);
        match whole_number(plain) {
            Ok(whole) => Ok(whole.map(|whole| Self { value: whole as f64, places: 0 })),
            Err(BadNumber::Unfinished) => Err(Fault::Unfinished),
            Err(BadNumber::NotANumber) => {
                let (whole, part) = plain.split_once(['.', ',', '٫']).ok_or(Fault::OutOfRange)?;
                let is_digits = part.bytes().all(|byte| byte.is_ascii_digit());
                let value = format!("{}.{part}0", whole.replace("- ", "-")).parse().ok();
                let value = value.filter(|_| is_digits).ok_or(Fault::OutOfRange)?;
                Ok(Some(Self { value, places: part.len() }))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_as_people_type_them() {
        let read = |typed| Decimal::read(typed).map(|it| it.map(|it| (it.value, it.places)));
        for typed in ["12.24", " 12,24 ", "١٢٫٢٤", "+12.24", "12.24%", "١٢٫٢٤٪"] {
            assert_eq!(read(typed), Ok(Some((12.24, 2))), "{typed}");
        }
        let others = ["−.5", "7.", "1,000", "65 %"].map(|typed| read(typed).unwrap().unwrap());
        assert_eq!(others, [(-0.5, 1), (7.0, 0), (1000.0, 0), (65.0, 0)]);
        assert_eq!([read(""), read("-")], [Ok(None), Err(Fault::Unfinished)]);
        for typed in ["1.2.3", "1.5e3", "inf", "ten", "1/2", "1 .5"] {
            assert_eq!(read(typed), Err(Fault::OutOfRange), "{typed}");
        }
    }
}

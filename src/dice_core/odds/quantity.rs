//! A chance, mean or variance: a ratio of whole numbers, and how far it can be trusted.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

/// A chance, mean or variance. It is exact unless the unlisted totals of an exploding roll can
/// still change it, or the odds were too heavy for exact weights and were finished with rounded ones.
///
/// ```
/// use nard::dice_core::{Mode, parse};
///
/// let odds = parse("d6!, d6!-d6!")?.odds(Mode::Normal, Some(0))?;
/// assert_eq!(odds[0].mean().unwrap().exact().unwrap().to_string(), "21/5");
///
/// let tie = odds[1].totals().unwrap().exactly(0);
/// assert!(tie.exact().is_none() && (tie.approximate() - 1.0 / 7.0).abs() < 1e-9);
/// # Ok::<(), nard::dice_core::Problem>(())
/// ```
#[derive(Clone, Debug)]
pub struct Quantity {
    // Reducing costs more than computing, so it waits until a fraction is asked for.
    pub(crate) numerator: BigInt,
    pub(crate) denominator: BigInt,
    /// For a chance that is not exact, the most that the numerator may still grow by.
    pub(crate) slack: BigInt,
    pub(crate) is_exact: bool,
}

impl Quantity {
    pub(crate) fn bounded(numerator: BigInt, slack: BigInt, denominator: BigInt) -> Self {
        Self { is_exact: slack.is_zero(), numerator, denominator, slack }
    }

    pub(crate) fn ratio(numerator: BigInt, denominator: BigInt, is_exact: bool) -> Self {
        Self { numerator, denominator, slack: BigInt::ZERO, is_exact }
    }

    /// The value in lowest terms, if it is exact.
    pub fn exact(&self) -> Option<BigRational> {
        self.is_exact.then(|| BigRational::new(self.numerator.clone(), self.denominator.clone()))
    }

    /// The nearest `f64`. A chance that is not exact is within 10⁻⁹ of it.
    pub fn approximate(&self) -> f64 {
        let middle = &self.numerator + (&self.slack >> 1_u8);
        BigRational::new_raw(middle, self.denominator.clone()).to_f64().unwrap_or(f64::NAN)
    }

    /// This less and plus 2^-`bits`.
    pub(super) fn give_or_take(&self, bits: u64) -> [Self; 2] {
        let numerators = [-1, 1].map(|sign| (&self.numerator << bits) + &self.denominator * sign);
        numerators.map(|numerator| Self::ratio(numerator, &self.denominator << bits, self.is_exact))
    }

    /// This less `other`.
    pub(crate) fn less(&self, other: &Self) -> Self {
        let numerator = &self.numerator * &other.denominator - &other.numerator * &self.denominator;
        Self::ratio(
            numerator,
            &self.denominator * &other.denominator,
            self.is_exact && other.is_exact,
        )
    }
}

impl From<BigRational> for Quantity {
    fn from(exact: BigRational) -> Self {
        let (numerator, denominator) = exact.into_raw();
        Self::ratio(numerator, denominator, true)
    }
}

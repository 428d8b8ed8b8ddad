//! The odds of one result, as far as they are known.

use super::quantity::Quantity;
use super::totals::{Moment, Totals};
use crate::dice_core::interval::Interval;

/// The odds of one roll in one mode.
#[derive(Clone, Debug)]
pub struct Odds {
    pub(super) totals: Option<Totals>,
    /// The total that a test compares with a fixed number.
    pub(crate) compared: Option<Totals>,
    pub(crate) range: Option<Interval>,
    pub(crate) moments: Option<[Quantity; 2]>,
}

impl Odds {
    pub(crate) const UNKNOWN: Self =
        Self { totals: None, compared: None, range: None, moments: None };

    pub(crate) fn of(totals: Totals) -> Self {
        Self { range: Some(totals.range()), totals: Some(totals), ..Self::UNKNOWN }
    }

    /// The distribution, unless it is past the budget. A test's totals are 0 and 1.
    pub fn totals(&self) -> Option<&Totals> {
        self.totals.as_ref()
    }

    /// The mean, which a formula may know even past the budget.
    pub fn mean(&self) -> Option<&Quantity> {
        self.totals().map(Totals::mean).or(self.moments.as_ref().map(|[mean, _]| mean))
    }

    /// The variance, which a formula may know even past the budget.
    pub fn variance(&self) -> Option<&Quantity> {
        self.totals().map(Totals::variance).or(self.moments.as_ref().map(|[_, variance]| variance))
    }

    /// Whether following explosions further would add nothing at `target`.
    pub(crate) fn reaches(&self, target: i64) -> bool {
        self.compared.is_some()
            || self.totals().is_none_or(|totals| totals.doubt(&[target]).is_none())
    }

    /// A moment of the totals that are shown, as `round` gives it.
    pub(crate) fn rounded(&self, moment: Moment, round: fn(&Quantity) -> String) -> Option<String> {
        let by_formula = || Some(round(&self.moments.as_ref()?[moment as usize]));
        self.shown().map(|totals| totals.rounded(moment, round)).or_else(by_formula)
    }

    /// The totals that a chart or table shows.
    pub(crate) fn shown(&self) -> Option<&Totals> {
        self.compared.as_ref().or(self.totals())
    }
}

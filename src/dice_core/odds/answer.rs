//! The odds of one result, as far as they are known.

use super::quantity::Quantity;
use super::totals::{Moment, Totals};
use crate::dice_core::heading::Heading;
use crate::dice_core::interval::Interval;

/// The odds of one roll in one mode.
#[derive(Clone, Debug)]
pub struct Odds {
    pub(crate) heading: Heading,
    pub(super) totals: Option<Totals>,
    /// The total that a test compares with a fixed number.
    pub(crate) compared: Option<Totals>,
    pub(super) condition: Option<Box<Quantity>>,
    pub(crate) range: Option<Interval>,
    pub(crate) moments: Option<Box<[Quantity; 2]>>,
    /// Whether the totals are unknown because a loop's numbers pass their limit, and not for want of budget.
    pub(crate) overflows: bool,
    pub(crate) is_game: bool,
}

impl Odds {
    pub(crate) const UNKNOWN: Self = Self {
        heading: Heading { index: 0, label: None, cell: Vec::new(), outcomes: Vec::new() },
        totals: None,
        compared: None,
        condition: None,
        range: None,
        moments: None,
        overflows: false,
        is_game: false,
    };

    pub(crate) fn of(totals: Totals) -> Self {
        Self { range: Some(totals.range()), totals: Some(totals), ..Self::UNKNOWN }
    }

    /// Which result of the line these are for.
    pub fn heading(&self) -> &Heading {
        &self.heading
    }

    /// The distribution, unless it is past the budget. A test's totals are 0 and 1.
    pub fn totals(&self) -> Option<&Totals> {
        self.totals.as_ref()
    }

    /// The chance that its condition holds, if it ends in `given`. Its other figures are among those rolls.
    ///
    /// ```
    /// use nard::dice_core::{Mode, parse};
    ///
    /// let odds = parse("2d6 given >10")?.odds(Mode::Normal, None)?;
    /// assert_eq!(odds[0].condition().unwrap().exact().unwrap().to_string(), "1/12");
    /// assert_eq!(odds[0].mean().unwrap().exact().unwrap().to_string(), "34/3");
    /// # Ok::<(), nard::dice_core::Problem>(())
    /// ```
    pub fn condition(&self) -> Option<&Quantity> {
        self.condition.as_deref()
    }

    /// The mean, which a formula may know even past the budget. It is unknown where totals too rare to
    /// list are large enough to change it.
    pub fn mean(&self) -> Option<&Quantity> {
        self.moment(self.totals(), Moment::Mean)
    }

    /// The variance, which is known or not as the mean is.
    pub fn variance(&self) -> Option<&Quantity> {
        self.moment(self.totals(), Moment::Variance)
    }

    /// Of `totals`, which are its own or those that are shown.
    pub(crate) fn moment<'a>(
        &'a self,
        totals: Option<&'a Totals>,
        moment: Moment,
    ) -> Option<&'a Quantity> {
        let Some(totals) = totals else { return Some(&self.moments.as_ref()?[moment as usize]) };
        totals.is_reliable(moment).then(|| &totals.moments()[moment as usize])
    }

    /// Whether following explosions further would add nothing at `target`.
    pub(crate) fn reaches(&self, target: i64) -> bool {
        self.compared.is_some()
            || self.totals().is_none_or(|totals| totals.unresolved_tail(&[target]).is_none())
    }

    /// A moment of the totals that are shown, as `round` gives it.
    pub(crate) fn formatted(
        &self,
        moment: Moment,
        round: fn(&Quantity) -> String,
    ) -> Option<String> {
        match self.shown() {
            Some(totals) => totals.is_reliable(moment).then(|| totals.formatted(moment, round)),
            None => self.moment(None, moment).map(round),
        }
    }

    /// The totals that a chart or table shows.
    pub(crate) fn shown(&self) -> Option<&Totals> {
        self.compared.as_ref().or(self.totals())
    }
}

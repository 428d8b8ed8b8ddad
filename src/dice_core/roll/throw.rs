//! One rolled result: its total, heading and record.

use super::die::{self, Die};
use super::record::Record;
use crate::dice_core::heading::Heading;
use crate::dice_core::rules::Clause;

/// One roll, made.
#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    pub(crate) heading: Heading,
    /// The record of the total. For a test with a threshold, that is the total that was compared.
    pub(crate) record: Record,
    pub(crate) threshold: Option<Clause>,
    /// What it came to, if the result ends in named outcomes.
    pub(crate) outcome: Option<String>,
    pub(crate) entry: Option<String>,
    /// The first names that were given, in order, with their values.
    pub(super) named: Vec<(String, i64)>,
    pub(super) tries: u32,
}

impl Throw {
    /// The result. For a test, 1 if it passed and 0 if not.
    pub fn total(&self) -> i64 {
        self.threshold.map_or(self.charted(), |passing| passing.is_met_by(self.charted()).into())
    }

    /// How many times it was rolled before its condition held. Without `given`, that is 1.
    pub fn tries(&self) -> u32 {
        self.tries
    }

    /// The entry that a random table gave, with a total in place of any dice in it.
    ///
    /// ```
    /// use nard::dice_core::{FairDice, Mode, parse};
    ///
    /// let table = parse("1-3 2d1 goblins\n4-6 An orc")?;
    /// let throws = table.roll(Mode::Normal, &mut FairDice::new(getrandom::fill))?;
    /// assert!(matches!(throws[0].entry(), Some("2 goblins" | "An orc")));
    /// # Ok::<(), nard::dice_core::Problem>(())
    /// ```
    pub fn entry(&self) -> Option<&str> {
        self.entry.as_deref()
    }

    /// Which result of the line it is.
    pub fn heading(&self) -> &Heading {
        &self.heading
    }

    /// The dice and cards that were rolled for it, and what became of each. Only the first 60 of a pool are
    /// listed, and 200 in all.
    ///
    /// ```
    /// use nard::dice_core::{DieFate, FairDice, Mode, parse};
    ///
    /// let throws = parse("4d6 drop lowest")?.roll(Mode::Normal, &mut FairDice::new(getrandom::fill))?;
    /// let (dropped, kept): (Vec<_>, Vec<_>) =
    ///     throws[0].dice().into_iter().partition(|die| die.fate() == DieFate::Dropped);
    /// assert_eq!((dropped.len(), kept.iter().map(|die| die.value()).sum()), (1, throws[0].total()));
    /// # Ok::<(), nard::dice_core::Problem>(())
    /// ```
    pub fn dice(&self) -> Vec<Die> {
        die::all_of(&self.record)
    }

    /// The total as a chart has it: for a test, the one that was compared.
    pub(crate) fn charted(&self) -> i64 {
        self.record.value
    }

    /// Each value that was given this name.
    pub(crate) fn named(&self, wanted: &str) -> impl Iterator<Item = i64> {
        self.named.iter().filter(move |(name, _)| name == wanted).map(|(_, value)| *value)
    }
}

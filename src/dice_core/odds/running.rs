//! Listed totals with the running sums of their ways, which answer any range in one subtraction.

use std::sync::OnceLock;

use num_bigint::BigInt;

use super::limbs::Table;
use super::polynomial::Polynomial;
use crate::dice_core::rules::End;

/// The top bits of the sums by which the likeliest totals are found.
const ROUGH_BITS: u64 = 53;
const COARSE_BITS: u64 = 192;
pub const COARSE_ERROR_BITS: u64 = 56;

#[derive(Debug)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct RunningSums {
    pub totals: Vec<i64>,
    /// The ways of all totals before each index, and lastly of them all.
    before: Table,
    all: BigInt,
    /// `Σ ways`, `Σ ways·total` and `Σ ways·total²`.
    #[cfg_attr(feature = "messages", serde(skip))]
    sums: OnceLock<[BigInt; 3]>,
    /// The power sums of the higher of two rolls. They take a square for each total, so both modes share them.
    #[cfg_attr(feature = "messages", serde(skip))]
    sums_of_higher: OnceLock<[BigInt; 3]>,
    #[cfg_attr(feature = "messages", serde(skip))]
    coarse: OnceLock<Box<Self>>,
}

impl RunningSums {
    pub fn new(listed: &Polynomial) -> Self {
        let count = listed.terms().len();
        let mut before = Table::new(count + 1, listed.bits() + u64::from((count + 1).ilog2()) + 1);
        for (index, (_, ways)) in listed.terms().iter().enumerate() {
            before.set(index + 1, ways);
        }
        before.accumulate(0..count + 1);
        let totals = listed.terms().iter().map(|(total, _)| *total).collect();
        Self::of_sums(totals, before)
    }

    fn of_sums(totals: Vec<i64>, before: Table) -> Self {
        Self {
            all: before.number(totals.len(), 0),
            totals,
            before,
            sums: OnceLock::new(),
            sums_of_higher: OnceLock::new(),
            coarse: OnceLock::new(),
        }
    }

    /// A copy with only the top bits of each sum, where that is far less. Totals lie within 2⁶³
    /// of each other, so a mean or variance from it is within 2^-[`COARSE_ERROR_BITS`].
    pub fn coarse(&self) -> Option<&Self> {
        let shift =
            self.all().bits().checked_sub(COARSE_BITS).filter(|&shift| shift > COARSE_BITS)?;
        let coarse = || {
            let mut before = Table::new(self.totals.len() + 1, COARSE_BITS);
            (0..=self.totals.len())
                .for_each(|row| before.set(row, &self.before.number(row, shift)));
            Box::new(Self::of_sums(self.totals.clone(), before))
        };
        Some(self.coarse.get_or_init(coarse))
    }

    pub fn all(&self) -> &BigInt {
        &self.all
    }

    /// The ways of the totals from index `start` up to `end`, for one roll or for an end of two.
    /// `above` is the ways of one roll that lie above all of the totals.
    pub fn ways(&self, start: usize, end: usize, of_two: Option<End>, above: &BigInt) -> BigInt {
        let (low, high) = (&self.before.number(start, 0), self.before.number(end, 0));
        // A difference of squares: of the ways below for the higher, and above for the lower.
        match of_two {
            None => high - low,
            Some(End::Highest) => (&high - low) * (high + low),
            Some(End::Lowest) => (&high - low) * (((self.all() + above) << 1_u8) - high - low),
        }
    }

    /// `Σ ways`, `Σ ways·total` and `Σ ways·total²`, with the ways that [`Self::ways`] gives.
    pub fn power_sums(&self, of_two: Option<End>, above: &BigInt) -> [BigInt; 3] {
        let one = || self.sums.get_or_init(|| self.summed(|_| None));
        let higher = || self.sums_of_higher.get_or_init(|| self.summed(|ways| Some(ways * ways)));
        match of_two {
            None => one().clone(),
            Some(End::Highest) => higher().clone(),
            // The lower and the higher of two are those two.
            Some(End::Lowest) => {
                let others = (self.all() + above) * 2;
                std::array::from_fn(|power| &one()[power] * &others - &higher()[power])
            }
        }
    }

    /// Sums of distances from a point that moves up the totals, so that a step of one only adds.
    fn summed(&self, changed: impl Fn(&BigInt) -> Option<BigInt>) -> [BigInt; 3] {
        let [mut distances, mut squares] = [BigInt::ZERO; 2];
        for (row, pair) in (1..).zip(self.totals.windows(2)) {
            let before = &self.before.number(row, 0);
            let changed = changed(before);
            let passed = changed.as_ref().unwrap_or(before);
            match pair[1].abs_diff(pair[0]) {
                1 => {
                    squares += &distances;
                    distances += passed;
                    squares += &distances;
                }
                gap => {
                    let further = &distances + passed * gap;
                    squares += (distances + &further) * gap;
                    distances = further;
                }
            }
        }
        let count = changed(self.all()).unwrap_or_else(|| self.all().clone());
        let last = self.totals.last().copied().unwrap_or(0);
        let sum = &count * last - &distances;
        [count, sum.clone(), (sum - distances) * last + squares]
    }

    /// Whether [`Self::likeliest`] can compare the ways in full.
    pub fn is_short(&self) -> bool {
        self.all().bits() <= ROUGH_BITS
    }

    /// The indices of the totals that have the most ways. Unless that `is_exact`, for which the sums must be short,
    /// they are those within one part in a million.
    pub fn likeliest(&self, of_two: Option<End>, is_exact: bool) -> impl Iterator<Item = usize> {
        let shift = self.all().bits().saturating_sub(ROUGH_BITS);
        let rough = |row| u64::try_from(self.before.number(row, shift)).map_or(0, u128::from);
        let all = rough(self.totals.len());
        let sums = (0..=self.totals.len()).map(rough).map(|below| match of_two {
            None => below,
            Some(End::Highest) => below * below,
            Some(End::Lowest) => below * (2 * all - below),
        });
        let sums: Vec<u128> = sums.collect();
        let most = sums.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
        let least = if is_exact { most } else { most - (most >> 20) };
        (0..self.totals.len()).filter(move |&index| sums[index + 1] - sums[index] >= least)
    }
}

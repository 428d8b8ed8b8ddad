//! The joint distribution of two results of a line.

use num_bigint::BigInt;

use super::FIRST_DEPTH;
use super::budget::{Budget, Halt};
use super::engine::{Engine, Methods};
use super::lower::lower_together;
use super::quantity::Quantity;
use super::term::Term;
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::Problem;
use crate::dice_core::program::Output;
use crate::dice_core::rules::{Condition, NO_MARKS};
use crate::dice_core::sort::sort_by;

/// The odds are given only if less than 2^-this of them is in doubt.
const DOUBT_BITS: u64 = 30;
/// How many times the depth of explosions may be doubled to bring that about.
const MOST_ROUNDS: u32 = 3;

/// The chances of each pair of totals that two results can have in one roll. A test's totals are 0 and 1.
///
/// ```
/// use nard::dice_core::{Mode, parse};
///
/// let odds = parse("p=2d6; p, p kh1")?.odds_together(Mode::Normal, [0, 1])?.expect("within the budget");
/// assert_eq!(odds.exactly([7, 4]).exact().unwrap().to_string(), "1/18");
/// assert_eq!((odds.outcomes().count(), odds.denominator()), (21, &36.into()));
/// # Ok::<(), nard::dice_core::Problem>(())
/// ```
#[derive(Clone, Debug)]
pub struct JointOdds {
    /// In rising order. Where a die was still exploding, only a total's range is known.
    pub(crate) cases: Vec<([Interval; 2], BigInt)>,
    denominator: BigInt,
}

impl JointOdds {
    /// `None` past the budget.
    pub(crate) fn of(outputs: [&Output; 2]) -> Result<Option<Self>, Problem> {
        let is_game = outputs.iter().any(|output| output.has_choice);
        let term = if is_game { Term::game(&outputs) } else { lower_together(outputs) };
        let mut engine = Engine::new(&Methods::ALL, FIRST_DEPTH, Budget::full());
        let passing = outputs.map(|output| output.threshold.map(Condition::from));
        let total = |side: usize, value: Interval| match &passing[side] {
            Some(passing) => Interval::of_truth(passing.holds(value, &NO_MARKS)),
            None => value,
        };
        for round in 1..=MOST_ROUNDS {
            let joint = match engine.joint(&term) {
                Ok(joint) => joint,
                Err(Halt::Refused(problem)) => return Err(problem),
                Err(_) => break,
            };
            let cases = joint
                .cases
                .iter()
                .map(|(values, ways)| ([0, 1].map(|side| total(side, values[side])), ways.clone()));
            let odds = Self::new(cases.collect(), joint.denominator.clone());
            if odds.doubt() << DOUBT_BITS < odds.denominator {
                return Ok(Some(odds));
            }
            engine.deepen(FIRST_DEPTH << round);
        }
        Ok(None)
    }

    fn new(mut cases: Vec<([Interval; 2], BigInt)>, denominator: BigInt) -> Self {
        sort_by(&mut cases, |a, b| a.0.cmp(&b.0));
        cases
            .dedup_by(|(pair, ways), (kept, sum)| (pair == kept).then(|| *sum += &*ways).is_some());
        Self { cases, denominator }
    }

    fn doubt(&self) -> BigInt {
        let is_range = |pair: &[Interval; 2]| pair.iter().any(|it| it.single().is_none());
        self.cases.iter().filter(|(pair, _)| is_range(pair)).map(|(_, ways)| ways).sum()
    }

    /// What the ways are counted out of.
    pub fn denominator(&self) -> &BigInt {
        &self.denominator
    }

    /// Each possible pair of totals in rising order, with its ways. Of an exploding roll, less than one in a billion
    /// is left out.
    pub fn outcomes(&self) -> impl Iterator<Item = ([i64; 2], &BigInt)> {
        self.cases.iter().filter_map(|([a, b], ways)| Some(([a.single()?, b.single()?], ways)))
    }

    /// The chance that the first result is `totals[0]` and the second `totals[1]`.
    pub fn exactly(&self, totals: [i64; 2]) -> Quantity {
        let [mut sure, mut slack] = [BigInt::ZERO; 2];
        for (pair, ways) in &self.cases {
            if *pair == totals.map(Interval::from) {
                sure += ways;
            } else if pair[0].contains(totals[0]) && pair[1].contains(totals[1]) {
                slack += ways;
            }
        }
        Quantity::bounded(sure, slack, self.denominator.clone())
    }
}

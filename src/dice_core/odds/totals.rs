//! A finished distribution, as running sums of its ways.
//!
//! The *listed* totals each have their ways. What is left is the *tail*, of which only the range is known.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use num_bigint::BigInt;
use num_traits::Signed;

use super::budget::{Budget, Work};
use super::distribution::{Distribution, Tail};
use super::moments::Moments;
use super::quantity::Quantity;
use super::running::{COARSE_ERROR_BITS, RunningSums};
use crate::dice_core::interval::Interval;
use crate::dice_core::rules::End;

/// An endless roll is listed until less than one in this many is left.
const NEGLIGIBLE: u64 = 1_000_000_000;
/// A chance from rounded ways is trusted to within 2^-this.
const TRUSTED_BITS: u64 = 128;
/// A mean or a variance is given if the tail may move it by under 1/this, or by a relative error that is a
/// thousand times smaller. Either is below the last digit that is shown.
const UNNOTICED: u64 = 10_000;

#[derive(Clone, Copy)]
pub enum Moment {
    Mean,
    Variance,
}

/// What the ways of some totals are.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub enum Weights {
    /// They count rolls.
    Exact,
    /// They were scaled down to fit, as an AnyDice program's may be. There is then no tail.
    Scaled,
    /// They are chances in fixed point. The tail holds what rounding lost.
    FixedPoint,
}

/// The totals of a roll and their chances.
///
/// ```
/// use nard::dice_core::{Mode, parse};
///
/// let odds = parse("2d2")?.odds(Mode::Normal, None)?;
/// let totals = odds[0].totals().expect("within the budget");
/// assert!(totals.outcomes().eq([(2, 1.into()), (3, 2.into()), (4, 1.into())]));
/// assert_eq!(totals.denominator(), &4.into());
/// # Ok::<(), nard::dice_core::Problem>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct Totals {
    running: Arc<RunningSums>,
    /// If set, this is the higher or lower of two independent rolls of `running`.
    of_two: Option<End>,
    /// The ways of that roll's tail, which then lies above all of its listed totals.
    above: BigInt,
    tail: Option<Tail>,
    denominator: BigInt,
    range: Interval,
    weights: Weights,
    /// The mean and the variance, once they are asked for. Those of a formula would be lost in a message, which
    /// only the totals of an AnyDice program travel in.
    #[cfg_attr(feature = "messages", serde(skip))]
    moments: OnceLock<Box<[Quantity; 2]>>,
    /// Whether a formula gave those, so that the tail is in them.
    #[cfg_attr(feature = "messages", serde(skip))]
    has_formula: bool,
    /// The commonest totals, once they are asked for.
    #[cfg_attr(feature = "messages", serde(skip))]
    ties: OnceLock<Box<Ties>>,
    /// Off where a loop has states that were not explored. The range may then be far wider than the totals.
    is_tail_followed: bool,
}

/// The totals that are likelier than all others.
#[derive(Clone, Debug)]
struct Ties {
    /// Stretches of their indices, since all of a die's million faces may tie.
    stretches: Vec<Range<usize>>,
    is_certain: bool,
}

impl Totals {
    pub(super) fn new(distribution: &Distribution) -> Self {
        Self {
            running: Arc::new(RunningSums::new(&distribution.listed)),
            of_two: None,
            above: BigInt::ZERO,
            tail: distribution.tail.clone(),
            denominator: distribution.denominator.clone(),
            range: distribution.range(),
            weights: Weights::Exact,
            moments: OnceLock::new(),
            has_formula: false,
            ties: OnceLock::new(),
            is_tail_followed: true,
        }
    }

    /// Totals, with the budget charged for the running sums, the mean and variance, and a report's figures.
    pub(crate) fn charged(distribution: &Distribution, budget: &mut Budget) -> Work<Self> {
        let (count, bits) = (distribution.listed.count(), distribution.bits());
        budget.numbers(count, bits)?;
        budget.products(3 * count, bits, 1)?;
        budget.products(count.clamp(20, 200), bits, bits)?;
        Ok(Self::new(distribution))
    }

    pub(crate) fn in_weights(self, weights: Weights) -> Self {
        Self { weights, ties: OnceLock::new(), ..self }
    }

    pub(crate) fn is_scaled(&self) -> bool {
        self.weights == Weights::Scaled
    }

    pub(crate) fn is_fixed_point(&self) -> bool {
        self.weights == Weights::FixedPoint
    }

    /// The higher or lower of two such rolls, whose ways are only multiplied out as they are asked for.
    pub(super) fn twice(&self, end: End, budget: &mut Budget) -> Work<Option<Self>> {
        let is_above =
            |tail: &Tail| self.listed().last().is_some_and(|&last| last < tail.range.low);
        if !self.tail.as_ref().is_none_or(is_above) || self.of_two.is_some() {
            return Ok(None);
        }
        // The two ends share one square for each total.
        let (count, bits) = (self.listed().len() as u64, self.denominator.bits());
        budget.products(count / 2 + 4 * count.clamp(20, 200), bits, bits)?;
        let denominator = &self.denominator * &self.denominator;
        let above = self.tail.as_ref().map_or(BigInt::ZERO, |tail| tail.ways.clone());
        let listed = self.running.ways(0, self.listed().len(), Some(end), &above);
        let tail = self.tail.as_ref().map(|tail| Tail { ways: &denominator - listed, ..*tail });
        let (of_two, moments) = (Some(end), OnceLock::new());
        Ok(Some(Self {
            of_two,
            above,
            tail,
            denominator,
            moments,
            has_formula: false,
            ties: OnceLock::new(),
            ..self.clone()
        }))
    }

    /// With a formula's mean and variance, if there is one.
    pub(super) fn with_moments(self, formula: Option<Moments>) -> Self {
        Self {
            has_formula: formula.is_some(),
            moments: formula
                .map_or_else(OnceLock::new, |moments| OnceLock::from(Box::new(moments.into()))),
            ..self
        }
    }

    pub(super) fn moments(&self) -> &[Quantity; 2] {
        self.moments.get_or_init(|| Box::new(self.moments_of(&self.running)))
    }

    fn moments_of(&self, running: &RunningSums) -> [Quantity; 2] {
        // Coarse sums have dropped as many bits from each number.
        let above = &self.above >> (self.running.all().bits() - running.all().bits());
        let [count, sum, squares] = running.power_sums(self.of_two, &above);
        let is_exact = self.is_complete() && !self.is_scaled();
        let variance = Quantity::ratio(squares * &count - &sum * &sum, &count * &count, is_exact);
        [Quantity::ratio(sum, count, is_exact), variance]
    }

    /// Whether a moment of the listed totals can stand for the roll's. It cannot where totals grow about as fast
    /// as their chances shrink. An endless tail is weighed as though it lay at the furthest listed total.
    pub(crate) fn is_reliable(&self, moment: Moment) -> bool {
        let Some(tail) = self.tail.as_ref().filter(|_| !self.has_formula) else { return true };
        let (Some(&first), Some(&last)) = (self.listed().first(), self.listed().last()) else {
            return false;
        };
        let ends = [tail.range.lower_bound(), tail.range.upper_bound()].into_iter().flatten();
        let reach = ends.fold(Interval::new(first, last), |reach, end| reach.hull(end.into()));
        let distance = BigInt::from(reach.high) - reach.low;
        let weight = &tail.ways * distance.pow(1 + moment as u32) * UNNOTICED;
        weight < self.denominator || {
            let Quantity { numerator, denominator, .. } = &self.moments()[moment as usize];
            weight * 1_000 * denominator < numerator.abs() * &self.denominator
        }
    }

    /// The least and the most that the mean can be, where the tail has that end.
    pub(crate) fn mean_bounds(&self) -> [Option<Quantity>; 2] {
        let Some(tail) = &self.tail else { return [None, None] };
        let listed: BigInt =
            self.rows(0..self.listed().len()).map(|(total, ways)| ways * total).sum();
        let at =
            |end: i64| Quantity::ratio(&listed + &tail.ways * end, self.denominator.clone(), true);
        [tail.range.lower_bound().map(at), tail.range.upper_bound().map(at)]
    }

    pub(super) fn with_unfollowed_tail(self) -> Self {
        Self { is_tail_followed: false, ..self }
    }

    /// The last listed total at an end, if nothing is known of whether any lies beyond it.
    pub(crate) fn unsure_end(&self, end: End) -> Option<i64> {
        let (first, last) = (*self.listed().first()?, *self.listed().last()?);
        let (listed, widest) = match end {
            End::Lowest => (first, self.range.low),
            End::Highest => (last, self.range.high),
        };
        (!self.is_tail_followed && listed != widest).then_some(listed)
    }

    /// A moment as `round` gives it. If coarse sums leave no doubt of that, the long exact ones
    /// are not worked out.
    pub(crate) fn formatted(&self, moment: Moment, round: fn(&Quantity) -> String) -> String {
        let coarse = self.running.coarse().filter(|_| self.moments.get().is_none());
        let bounds = coarse
            .map(|coarse| self.moments_of(coarse)[moment as usize].give_or_take(COARSE_ERROR_BITS));
        match bounds.map(|bounds| bounds.each_ref().map(round)) {
            Some([low, high]) if low == high => low,
            _ => round(&self.moments()[moment as usize]),
        }
    }

    /// The lowest possible total, unless there is none.
    pub fn min(&self) -> Option<i64> {
        self.range.lower_bound()
    }

    /// The highest possible total, unless there is none.
    pub fn max(&self) -> Option<i64> {
        self.range.upper_bound()
    }

    /// The mean. One that is not exact is that of the listed totals, and [`Odds::mean`](super::Odds::mean)
    /// gives it only where the others cannot be seen to matter.
    pub fn mean(&self) -> &Quantity {
        &self.moments()[0]
    }

    /// The variance, with the same caveat as [`Self::mean`].
    pub fn variance(&self) -> &Quantity {
        &self.moments()[1]
    }

    /// What the ways are counted out of. For plain dice, the number of combinations.
    pub fn denominator(&self) -> &BigInt {
        &self.denominator
    }

    /// Each possible total in rising order, with its ways. An exploding roll lists its totals
    /// until less than one in a billion is left.
    pub fn outcomes(&self) -> impl Iterator<Item = (i64, BigInt)> {
        self.rows(self.window(None))
    }

    /// The chance of exactly `total`.
    pub fn exactly(&self, total: i64) -> Quantity {
        self.chance([total.into()])
    }

    /// The chance of `total` or more.
    pub fn at_least(&self, total: i64) -> Quantity {
        self.chance([Interval::at_least(total)])
    }

    /// The chance of `total` or less.
    pub fn at_most(&self, total: i64) -> Quantity {
        self.chance([Interval::at_most(total)])
    }

    /// The chance of a total in any of `ranges`, which must not overlap.
    pub(crate) fn chance(&self, ranges: impl IntoIterator<Item = Interval>) -> Quantity {
        let [mut ways, mut slack] = [BigInt::ZERO; 2];
        for range in ranges {
            ways += self.ways_of(
                self.index_of(range.low)
                    ..self.listed().partition_point(|&total| total <= range.high),
            );
            match &self.tail {
                Some(tail) if range.covers(tail.range) => ways += &tail.ways,
                Some(tail) if range.overlaps(tail.range) => slack.clone_from(&tail.ways),
                _ => {}
            }
        }
        // Rounding leaves the possible totals as they were.
        if self.is_scaled() && ways != BigInt::ZERO && ways != self.denominator {
            let rounded = Quantity::ratio(ways, self.denominator.clone(), false);
            return Quantity { slack: &self.denominator >> TRUSTED_BITS, ..rounded };
        }
        Quantity::bounded(ways, slack, self.denominator.clone())
    }

    pub(crate) fn range(&self) -> Interval {
        self.range
    }

    pub(crate) fn likeliest(&self) -> Option<i64> {
        Some(self.listed()[self.ties().stretches.last()?.end - 1])
    }

    /// The totals that are likelier than all others, in rising order, and whether that is certain. It is not where
    /// rounding, or the totals that are not listed, could break a tie among them.
    ///
    /// ```
    /// use nard::dice_core::{Mode, parse};
    ///
    /// let odds = parse("3d6")?.odds(Mode::Normal, None)?;
    /// assert_eq!(odds[0].totals().unwrap().commonest(), (vec![10, 11], true));
    /// # Ok::<(), nard::dice_core::Problem>(())
    /// ```
    pub fn commonest(&self) -> (Vec<i64>, bool) {
        let (stretches, is_certain) = self.commonest_stretches();
        (stretches.flatten().copied().collect(), is_certain)
    }

    /// [`Self::commonest`], as stretches of the listed totals that do not touch.
    pub(crate) fn commonest_stretches(&self) -> (impl Iterator<Item = &[i64]>, bool) {
        let Ties { stretches, is_certain } = self.ties();
        (stretches.iter().map(|indices| &self.listed()[indices.clone()]), *is_certain)
    }

    fn ties(&self) -> &Ties {
        self.ties.get_or_init(|| Box::new(self.find_ties()))
    }

    fn find_ties(&self) -> Ties {
        let is_exact = self.is_complete() && !self.is_scaled() && self.running.is_short();
        let near = stretches(&mut self.running.likeliest(self.of_two, is_exact));
        if is_exact {
            return Ties { stretches: near, is_certain: true };
        }
        let (near, ways) =
            (|| near.iter().cloned().flatten(), |at: usize| self.ways_of(at..at + 1));
        let ends = near().next().into_iter().chain(near().next_back());
        let doubt = ends.map(|at| self.exactly(self.listed()[at]).slack).max().unwrap_or_default();
        let least = near().map(ways).max().unwrap_or_default() - &doubt;
        let stretches = stretches(&mut near().filter(|&at| ways(at) >= least));
        let is_alone = matches!(&stretches[..], [only] if only.len() == 1);
        Ties { stretches, is_certain: is_alone || doubt == BigInt::ZERO }
    }

    /// The lowest total that at least `percent` rolls in a hundred do not exceed. The median is at 50.
    ///
    /// ```
    /// use nard::dice_core::{Mode, parse};
    ///
    /// let odds = parse("d20")?.odds(Mode::Advantage, None)?;
    /// assert_eq!(odds[0].totals().unwrap().percentile(50).unwrap().approximate(), 15.0);
    /// # Ok::<(), nard::dice_core::Problem>(())
    /// ```
    pub fn percentile(&self, percent: u8) -> Option<Quantity> {
        let needed = &self.denominator * percent;
        let index = self.listed().partition_point(|&it| self.at_most(it).numerator * 100 < needed);
        let total = *self.listed().get(index)?;
        let below = self.at_most(total - 1);
        let is_exact = below.is_exact || (below.numerator + below.slack) * 100 < needed;
        Some(Quantity::ratio(total.into(), 1.into(), is_exact))
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.tail.is_none()
    }

    pub(crate) fn listed(&self) -> &[i64] {
        &self.running.totals
    }

    /// The index of the first listed total that is at least `total`.
    pub(crate) fn index_of(&self, total: i64) -> usize {
        self.listed().partition_point(|&listed| listed < total)
    }

    pub(crate) fn rows(&self, indices: Range<usize>) -> impl Iterator<Item = (i64, BigInt)> {
        indices.map(|index| (self.listed()[index], self.ways_of(index..index + 1)))
    }

    fn ways_of(&self, indices: Range<usize>) -> BigInt {
        self.running.ways(indices.start, indices.end, self.of_two, &self.above)
    }

    /// The first index for which the ways before it fail `test`.
    fn first_failing(&self, test: impl Fn(&BigInt) -> bool) -> usize {
        let passes = |total: &i64| test(&self.ways_of(0..self.index_of(*total)));
        let index = self.listed().partition_point(passes);
        index + usize::from(index == self.listed().len() && test(&self.ways_of(0..index)))
    }

    /// The chance of a total outside `window`.
    pub(crate) fn remainder(&self, window: Range<usize>) -> Quantity {
        Quantity::ratio(&self.denominator - self.ways_of(window), self.denominator.clone(), true)
    }

    /// The indices of the totals worth listing, which run past `target` if they can.
    pub(crate) fn window(&self, target: Option<i64>) -> Range<usize> {
        self.window_leaving(NEGLIGIBLE, target)
    }

    /// The indices of the totals that reach `target`, and leave out less than one in `odds` at the endless ends.
    pub(crate) fn window_leaving(&self, odds: u64, target: Option<i64>) -> Range<usize> {
        let count = self.listed().len();
        let Some(tail) = &self.tail else { return 0..count };
        let [open_below, open_above] = [self.min().is_none(), self.max().is_none()];
        let spare = (&self.denominator - 1) / odds - &tail.ways;
        let spare = if open_below && open_above { spare / 2 } else { spare };
        let enough = self.ways_of(0..count) - &spare;
        let mut start = if open_below {
            self.first_failing(|ways| *ways <= spare).saturating_sub(1)
        } else {
            0
        };
        let mut end =
            if open_above { self.first_failing(|ways| *ways < enough).min(count) } else { count };
        let is_reached = |target: &i64| {
            !tail.range.contains(*target) || (1..count).contains(&self.index_of(*target))
        };
        if let Some(target) = target.filter(is_reached) {
            start = start.min(self.index_of(target).saturating_sub(1));
            end = end.max((self.index_of(target.saturating_add(1)) + 1).min(count));
        }
        start.min(end)..end
    }

    /// Whether what is unlisted is too little to matter.
    pub(super) fn is_thorough(&self) -> bool {
        self.is_thorough_but_for(0)
    }

    /// Whether the tail would be negligible if it were divided by 2^`bits`.
    pub(super) fn is_thorough_but_for(&self, bits: u64) -> bool {
        self.tail.as_ref().is_none_or(|tail| (&tail.ways * NEGLIGIBLE) >> bits < self.denominator)
    }

    /// The range of the tail, if a greater depth could help: where it has both ends, or can change a listed
    /// total or a chance at one of `targets`.
    pub(super) fn unresolved_tail(&self, targets: &[i64]) -> Option<Interval> {
        let range = self.tail.as_ref()?.range;
        let has_listed =
            self.listed().get(self.index_of(range.low)).is_some_and(|&it| range.contains(it));
        let is_doubtful = |mark: Option<i64>| {
            let listed = if has_listed { &self.listed()[self.window(mark)] } else { &[] };
            mark.is_some_and(|mark| {
                range.overlaps(Interval::new(mark.saturating_sub(1), mark.saturating_add(1)))
            }) || listed.iter().any(|&total| range.contains(total))
        };
        (range.is_bounded()
            || is_doubtful(None)
            || targets.iter().any(|&mark| is_doubtful(Some(mark))))
        .then_some(range)
    }

    /// The chances that this roll is below, equal to and above `other`.
    pub(crate) fn against(&self, other: &Self) -> [Quantity; 3] {
        let tail = self.tail.iter().map(|tail| (tail.range, tail.ways.clone()));
        let cases =
            self.rows(0..self.listed().len()).map(|(total, ways)| (total.into(), ways)).chain(tail);
        let mut sure = [BigInt::ZERO; 3];
        for (range, ways) in cases {
            let beyond = |bound: Option<i64>, side: fn(i64) -> Interval, step: i64| {
                bound.map(|bound| side(bound + step))
            };
            let outcomes = [
                beyond(range.upper_bound(), Interval::at_least, 1),
                range.single().map(Interval::from),
                beyond(range.lower_bound(), Interval::at_most, -1),
            ];
            for (sum, theirs) in sure.iter_mut().zip(outcomes) {
                *sum += &ways * other.chance(theirs).numerator;
            }
        }
        let denominator = &self.denominator * &other.denominator;
        let slack = &denominator - sure.iter().sum::<BigInt>();
        let is_exact = slack == BigInt::ZERO && !self.is_scaled() && !other.is_scaled();
        sure.map(|ways| Quantity {
            is_exact,
            ..Quantity::bounded(ways, slack.clone(), denominator.clone())
        })
    }
}

/// Rising indices, with those that follow each other joined.
fn stretches(indices: &mut dyn Iterator<Item = usize>) -> Vec<Range<usize>> {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for index in indices {
        match stretches.last_mut() {
            Some(last) if last.end == index => last.end += 1,
            _ => stretches.push(index..index + 1),
        }
    }
    stretches
}

//! The values that a reroll, an explosion or a count looks for.

use super::{Class, Comparison, Marks, Symbol};
use crate::dice_core::interval::Interval;
use crate::dice_core::sort::sort_by;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub enum Clause<Number = i64> {
    Compare(Comparison, Number),
    Between(Number, Number),
}

impl Clause {
    /// The stretches of numbers that meet the clause.
    pub fn ranges(self) -> impl Iterator<Item = Interval> {
        let (first, second) = match self {
            Self::Between(low, high) => (Interval::new(low, high), None),
            Self::Compare(comparison, number) => match comparison {
                Comparison::AtLeast => (Interval::at_least(number), None),
                Comparison::AtMost => (Interval::at_most(number), None),
                Comparison::Above => (Interval::at_least(number + 1), None),
                Comparison::Below => (Interval::at_most(number - 1), None),
                Comparison::Equal => (number.into(), None),
                Comparison::NotEqual => {
                    (Interval::at_most(number - 1), Some(Interval::at_least(number + 1)))
                }
            },
        };
        std::iter::once(first).chain(second)
    }

    pub fn is_met_by(self, value: i64) -> bool {
        self.ranges().any(|range| range.contains(value))
    }
}

/// In a longer stretch of numbers, the share that is of a class is judged by this many, or by as many more as it
/// takes to meet both kinds.
const SAMPLED: i64 = 100;
/// No gap between two primes within the limit on numbers is as long.
const MOST_SAMPLED: i64 = 2_000;

/// Numbers, classes of number and symbols, any of which is enough.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Condition {
    /// Apart and in rising order, so that a test is a binary search.
    ranges: Vec<Interval>,
    classes: Vec<Class>,
    symbols: Vec<Symbol>,
}

impl Condition {
    pub fn new(mut ranges: Vec<Interval>, mut symbols: Vec<Symbol>) -> Self {
        sort_by(&mut ranges, Ord::cmp);
        ranges.dedup_by(|next, kept| {
            let joins = next.low <= kept.high.saturating_add(1);
            if joins {
                *kept = kept.hull(*next);
            }
            joins
        });
        sort_by(&mut symbols, Ord::cmp);
        symbols.dedup();
        Self { ranges, classes: Vec::new(), symbols }
    }

    pub fn with_classes(self, mut classes: Vec<Class>) -> Self {
        sort_by(&mut classes, Ord::cmp);
        classes.dedup();
        Self { classes, ..self }
    }

    /// How many of `numbers` meet it. That is an estimate where very many must be classed, but is then
    /// none or all of them only if the true count is.
    pub fn count_among(&self, numbers: Interval) -> i64 {
        let listed = numbers.parts_in(&self.ranges).into_iter().map(Interval::count).sum();
        if self.classes.is_empty() {
            return listed;
        }
        let classed = |gap: Interval| {
            let (mut tried, mut found) = (0, 0);
            while tried < gap.count().min(MOST_SAMPLED) && (tried < SAMPLED || found % tried == 0) {
                found += i64::from(self.is_classed(gap.high - tried));
                tried += 1;
            }
            found * gap.count() / tried
        };
        listed + numbers.parts_in(&self.gaps()).into_iter().map(classed).sum::<i64>()
    }

    /// Whether it has to find out if a number is prime, which costs far more than any other test.
    pub fn tests_primes(&self) -> bool {
        self.classes.iter().any(|class| matches!(class, Class::Prime | Class::NotPrime))
    }

    fn is_classed(&self, number: i64) -> bool {
        self.classes.iter().any(|class| class.has(number))
    }

    pub fn ranges(&self) -> &[Interval] {
        &self.ranges
    }

    /// The stretches of numbers outside its ranges.
    pub fn gaps(&self) -> Vec<Interval> {
        let (mut gaps, mut rest) = (Vec::new(), Some(Interval::ALL));
        for range in &self.ranges {
            gaps.extend(
                rest.zip(range.lower_bound()).map(|(gap, low)| Interval::new(gap.low, low - 1)),
            );
            rest = range.upper_bound().map(|high| Interval::at_least(high + 1));
        }
        gaps.extend(rest);
        gaps
    }

    /// How often a die meets it: once by its number, and once for each copy of a symbol.
    pub fn times(&self, numbers: Interval, marks: &Marks) -> Interval {
        let nearest = self.ranges.partition_point(|range| range.high < numbers.low);
        let by_number = Interval::of_truth(match self.ranges.get(nearest) {
            Some(range) if range.covers(numbers) => Some(true),
            Some(range) if range.overlaps(numbers) => None,
            _ if self.classes.is_empty() => Some(false),
            _ => numbers.single().map(|number| self.is_classed(number)),
        });
        self.symbols.iter().fold(by_number, |times, symbol| times + marks.copies(symbol))
    }

    /// `None` when some of the numbers meet the condition and others do not.
    pub fn holds(&self, numbers: Interval, marks: &Marks) -> Option<bool> {
        self.times(numbers, marks).truth()
    }
}

impl From<Clause> for Condition {
    fn from(clause: Clause) -> Self {
        Self::new(clause.ranges().collect(), Vec::new())
    }
}

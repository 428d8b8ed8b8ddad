//! A table of states with their weights, in which equal states merge. The evaluator and the fold both
//! work on these. A state is a fixed number of values, and the table allocates nothing for each one.

use std::hash::Hasher;

use hashbrown::HashTable;
use num_bigint::BigInt;
use rustc_hash::FxHasher;

use super::budget::Budget;
use super::fixed_point::{self, ONE, Precision};
use super::limbs::{Operand, Table};
use crate::dice_core::interval::Interval;

/// What it costs to hash a state and find its row, and what each of its values adds.
const LOOKUP_STEPS: u64 = 45;
const VALUE_STEPS: u64 = 6;
/// What a lookup costs besides, in a table with more values than the processor's cache holds.
const MISS_STEPS: u64 = 30;
const CACHED_VALUES: usize = 1 << 15;
/// Up to this many tuples are quicker to compare one by one than to hash.
const SCANNED: usize = 6;

/// Distinct tuples, numbered in the order that they came.
#[derive(Default)]
pub struct Tuples {
    values: Vec<Interval>,
    len: usize,
    /// The length of every tuple, while they all have the same.
    width: usize,
    /// Once they have not, where each starts in `values`, and lastly where they end.
    starts: Vec<usize>,
    rows: HashTable<u32>,
}

impl Tuples {
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn get(&self, row: usize) -> &[Interval] {
        tuple_at(&self.values, &self.starts, self.width, row)
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Interval]> {
        (0..self.len).map(|row| self.get(row))
    }

    #[inline(always)]
    pub fn find(&self, tuple: &[Interval]) -> Option<usize> {
        if self.len <= SCANNED {
            return (0..self.len).find(|&row| are_equal(self.get(row), tuple));
        }
        let row = self.rows.find(hash_of(tuple), |&row| are_equal(self.get(row as usize), tuple));
        row.map(|&row| row as usize)
    }

    /// The number of a tuple. A new one gets the next number.
    #[inline(always)]
    pub fn insert(&mut self, tuple: &[Interval]) -> usize {
        self.find(tuple).unwrap_or_else(|| self.push(tuple))
    }

    fn push(&mut self, tuple: &[Interval]) -> usize {
        if self.len == 0 {
            self.width = tuple.len();
        } else if self.starts.is_empty() && tuple.len() != self.width {
            self.starts.extend((0..=self.len).map(|row| row * self.width));
        }
        self.values.extend_from_slice(tuple);
        if !self.starts.is_empty() {
            self.starts.push(self.values.len());
        }
        self.len += 1;
        if self.len > SCANNED {
            self.index();
        }
        self.len - 1
    }

    /// Hashes the tuples that are not hashed yet. A table that is full is filled afresh, since growing it would
    /// read the tuples out of order, and miss the processor's cache for each.
    fn index(&mut self) {
        let Self { values, starts, rows, len, width } = self;
        if rows.capacity() < *len {
            *rows = HashTable::with_capacity(2 * *len - 2);
        }
        let hash = |&row: &u32| hash_of(tuple_at(values, starts, *width, row as usize));
        for row in rows.len() as u32..*len as u32 {
            rows.insert_unique(hash(&row), row, hash);
        }
    }

    fn reserve(&mut self, count: usize, width: usize) {
        self.values.reserve(count * width);
        if count > SCANNED.max(self.rows.capacity()) {
            self.rows = HashTable::with_capacity(count);
        }
    }

    fn clear(&mut self) {
        self.values.clear();
        self.starts.clear();
        self.rows.clear();
        self.len = 0;
    }
}

#[inline(always)]
fn tuple_at<'a>(
    values: &'a [Interval],
    starts: &[usize],
    width: usize,
    row: usize,
) -> &'a [Interval] {
    match starts.is_empty() {
        true => &values[row * width..][..width],
        false => &values[starts[row]..starts[row + 1]],
    }
}

/// As a plain loop, since a build for size does not inline `==` on slices.
#[inline(always)]
fn are_equal(a: &[Interval], b: &[Interval]) -> bool {
    let mut index = 0;
    while index < a.len()
        && index < b.len()
        && a[index].low == b[index].low
        && a[index].high == b[index].high
    {
        index += 1;
    }
    index == a.len() && index == b.len()
}

#[inline(always)]
fn hash_of(tuple: &[Interval]) -> u64 {
    let mut hasher = FxHasher::default();
    for value in tuple {
        hasher.write_u64((value.low ^ (value.high << 20)) as u64);
    }
    hasher.finish()
}

/// What a weight is multiplied by on its way from one state to the next.
pub enum Multiplier {
    Exact(Operand),
    Rounded(u64),
}

impl Multiplier {
    /// An exact one is only the numerator, since the caller keeps the denominator of a whole table.
    pub fn new(numerator: &BigInt, denominator: &BigInt, precision: Precision) -> Self {
        match precision {
            Precision::Exact => Self::Exact(numerator.into()),
            Precision::Rounded => Self::Rounded(fixed_point::of_ratio(numerator, denominator)),
        }
    }
}

enum Weights {
    Exact(Table),
    Rounded(Vec<u64>),
}

pub struct States {
    /// How many values a state has.
    width: usize,
    tuples: Tuples,
    weights: Weights,
}

impl States {
    /// An empty table. An exact weight may have up to `bits` bits.
    pub fn new(width: usize, bits: u64, precision: Precision) -> Self {
        let weights = match precision {
            Precision::Exact => Weights::Exact(Table::new(0, bits)),
            Precision::Rounded => Weights::Rounded(Vec::new()),
        };
        Self { width, tuples: Tuples::default(), weights }
    }

    /// Makes room for so many states in an empty table, which then need not grow step by step.
    pub fn reserve(&mut self, count: usize) {
        self.tuples.reserve(count, self.width);
        match &mut self.weights {
            Weights::Exact(table) => table.reserve(count),
            Weights::Rounded(weights) => weights.reserve(count),
        }
    }

    /// Leaves one state, which has all of the weight: 1 if exact, and otherwise [`ONE`].
    pub fn start_with(&mut self, state: &[Interval], bits: u64) {
        self.clear(state.len(), bits);
        self.insert(state);
        match &mut self.weights {
            Weights::Exact(table) => table.set_one(0),
            Weights::Rounded(weights) => weights[0] = ONE,
        }
    }

    /// Empties it for states of another shape, and keeps its memory.
    pub fn clear(&mut self, width: usize, bits: u64) {
        self.width = width;
        self.tuples.clear();
        match &mut self.weights {
            Weights::Exact(table) => table.clear(bits),
            Weights::Rounded(weights) => weights.clear(),
        }
    }

    pub fn len(&self) -> usize {
        self.tuples.len()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    #[inline(always)]
    pub fn state(&self, row: usize) -> &[Interval] {
        self.tuples.get(row)
    }

    pub fn weight(&self, row: usize) -> BigInt {
        match &self.weights {
            Weights::Exact(table) => table.number(row, 0),
            Weights::Rounded(weights) => weights[row].into(),
        }
    }

    /// Each state with its weight, which may be 0.
    pub fn cases(&self) -> impl Iterator<Item = (&[Interval], BigInt)> {
        (0..self.len()).map(|row| (self.state(row), self.weight(row)))
    }

    /// The row of a state. A new one has no weight yet.
    #[inline(always)]
    pub fn insert(&mut self, state: &[Interval]) -> usize {
        let (count, row) = (self.len(), self.tuples.insert(state));
        match &mut self.weights {
            _ if row < count => {}
            Weights::Exact(table) => table.push_row(),
            Weights::Rounded(weights) => weights.push(0),
        }
        row
    }

    /// Gives `state` the weight of a row of `source`, times `multiplier`. All three have one precision.
    #[inline(always)]
    pub fn add(&mut self, state: &[Interval], source: &Self, row: usize, multiplier: &Multiplier) {
        let target = self.insert(state);
        match (&mut self.weights, &source.weights, multiplier) {
            (Weights::Exact(table), Weights::Exact(source), Multiplier::Exact(factor)) => {
                table.add_scaled(target, source, row, factor)
            }
            (Weights::Rounded(weights), Weights::Rounded(source), Multiplier::Rounded(factor)) => {
                weights[target] += fixed_point::times(source[row], *factor)
            }
            _ => debug_assert!(false, "exact and rounded weights are never mixed"),
        }
    }

    /// Whether a row's weight times `multiplier` rounds down to nothing.
    #[inline(always)]
    pub fn vanishes(&self, row: usize, multiplier: &Multiplier) -> bool {
        matches!((&self.weights, multiplier), (Weights::Rounded(weights), Multiplier::Rounded(factor))
            if fixed_point::times(weights[row], *factor) == 0)
    }

    /// The steps that one [`Self::add`] takes.
    pub fn cost_of(&self, multiplier: &Multiplier) -> u64 {
        let product = match (&self.weights, multiplier) {
            (Weights::Exact(table), Multiplier::Exact(factor)) => {
                Budget::flat_product(table.bits(), factor.bits())
            }
            _ => 0,
        };
        let misses = if self.len() * self.width > CACHED_VALUES { MISS_STEPS } else { 0 };
        LOOKUP_STEPS + misses + VALUE_STEPS * self.width as u64 + product
    }

    /// The memory that it holds, counting what a growing buffer has to spare.
    pub fn bytes(&self) -> u64 {
        let weight = match &self.weights {
            Weights::Exact(table) => table.bits() / 8,
            Weights::Rounded(_) => 8,
        };
        100 + 2 * self.len() as u64 * (6 + 16 * self.width as u64 + weight)
    }
}

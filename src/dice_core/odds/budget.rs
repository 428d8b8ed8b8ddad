//! The bound on work and memory. It counts steps rather than time, so that a roll which has odds
//! in a test has them on a phone too. Work is charged before it is done.

use num_bigint::BigInt;

use super::term::PoolRead;
use crate::dice_core::problem::Problem;

/// Steps for one line, in all its modes. The costs are set so that a step takes about a
/// nanosecond in a browser on the machine that `docs/speed.md` describes.
const STEPS: u64 = 1_250_000_000;
/// Bytes that may be kept. Little is given back, so this bounds the peak from above.
const BYTES: u64 = 150_000_000;
/// What any operation on a big integer costs besides its words: mostly an allocation.
const OVERHEAD: u64 = 100;
/// What one pass along a row of limbs costs besides its words.
const FLAT_OVERHEAD: u64 = 6;
/// What a kept big integer takes besides its words.
const HEADER: u64 = 32;

/// Later rounds may be cheaper, so work is only given up early if it seems to need this many budgets.
const HOPELESS: u64 = 3;

/// Why odds stopped short.
#[derive(Clone, Debug)]
pub enum Halt {
    OverBudget,
    /// A loop passes the limit on numbers too often for the rest to be its odds.
    Overflow,
    /// No method applies, however large the budget.
    Unsupported,
    /// It needs a method that the caller did not pass in.
    MissingMethod,
    Refused(Problem),
    /// The plan that holds a variable must answer this read of it too, and start again.
    Unanswered(Box<PoolRead>),
}

/// The result of anything that is charged to a budget.
pub type Work<T> = Result<T, Halt>;

#[derive(Clone, Copy)]
pub struct Budget {
    steps: u64,
    bytes: u64,
}

impl Budget {
    /// One in `share` of a line's whole budget.
    pub fn part(share: u64) -> Self {
        Self { steps: STEPS / share, bytes: BYTES / share }
    }

    pub fn full() -> Self {
        Self::part(1)
    }

    /// Whether less than one in `share` of what there was `before` has been spent.
    pub fn is_within(&self, share: u64, before: Self) -> bool {
        self.steps > before.steps - before.steps / share
            && self.bytes > before.bytes - before.bytes / share
    }

    /// Leaves no more steps than `most` has, and gives those that it has taken away.
    pub fn hold_back(&mut self, most: Self) -> u64 {
        let held = self.steps.saturating_sub(most.steps);
        self.steps -= held;
        held
    }

    /// Adds the steps of `reserve`, and leaves at least its memory.
    pub fn top_up(&mut self, reserve: Self) {
        (self.steps, self.bytes) = (self.steps + reserve.steps, self.bytes.max(reserve.bytes));
    }

    pub fn add_steps(&mut self, steps: u64) {
        self.steps += steps;
    }

    /// Gives up early if `rounds` more, each as costly as the one since `before`, are far past the budget.
    pub fn could_repeat(&self, before: Self, rounds: usize) -> Work<()> {
        self.could_take(before.steps.saturating_sub(self.steps) / HOPELESS, rounds as u64)
    }

    pub fn steps(&mut self, count: u64, each: u64) -> Work<()> {
        self.steps = self.steps.checked_sub(count.saturating_mul(each)).ok_or(Halt::OverBudget)?;
        Ok(())
    }

    /// Checks that there are so many steps left, without taking them.
    pub fn could_take(&self, count: u64, each: u64) -> Work<()> {
        { *self }.steps(count, each)
    }

    /// Charges for multiplying numbers of `a` and `b` bits, and adding the product to another.
    pub fn products(&mut self, count: u64, a: u64, b: u64) -> Work<()> {
        self.steps(count, Self::product(a, b))
    }

    /// Charges for such products in a table of limbs, where nothing is allocated.
    pub fn flat_products(&mut self, count: u64, a: u64, b: u64) -> Work<()> {
        self.steps(count, Self::flat_product(a, b))
    }

    pub fn flat_product(a: u64, b: u64) -> u64 {
        (words(a) + FLAT_OVERHEAD).saturating_mul(2 * words(b).max(1))
    }

    /// Charges for looking up `count` totals in a table that may have outgrown the processor's cache.
    pub fn lookups(&mut self, count: u64) -> Work<()> {
        self.steps(count, 2 * OVERHEAD)
    }

    pub fn product(a: u64, b: u64) -> u64 {
        (words(a) + 1).saturating_mul(words(b) + 1).saturating_add(OVERHEAD)
    }

    /// Charges for making and keeping `count` numbers of `bits` bits.
    pub fn numbers(&mut self, count: u64, bits: u64) -> Work<()> {
        self.room(count, HEADER + 4 * words(bits))?;
        self.products(count, bits, 0)
    }

    pub fn room(&mut self, count: u64, bytes_each: u64) -> Work<()> {
        let bytes = count.saturating_mul(bytes_each);
        self.bytes = self.bytes.checked_sub(bytes).ok_or(Halt::OverBudget)?;
        Ok(())
    }

    /// Checks for room that is needed only for a moment.
    pub fn could_keep(&mut self, count: u64, bytes_each: u64) -> Work<()> {
        self.borrowing(|budget| budget.room(count, bytes_each))
    }

    /// The room that is left now, for [`Self::release`].
    pub fn mark(&self) -> u64 {
        self.bytes
    }

    /// Gives back the room of numbers made since `mark`, which are about to be dropped.
    pub fn release(&mut self, mark: u64) {
        self.bytes = mark;
    }

    /// Runs one round of a loop in which each round's numbers replace the last's.
    pub fn borrowing<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.mark();
        let result = work(self);
        self.release(mark);
        result
    }

    pub fn power(&mut self, base: &BigInt, exponent: u64) -> Work<BigInt> {
        let half = base.bits().saturating_mul(exponent) / 2;
        self.products(2, half, half)?;
        Ok(base.pow(u32::try_from(exponent).map_err(|_| Halt::OverBudget)?))
    }

    /// Charges for a greatest common divisor, which takes a subtraction for each bit.
    pub fn divisor(&mut self, bits: u64) -> Work<()> {
        self.steps(bits, 2 * words(bits) + OVERHEAD / 2)
    }
}

fn words(bits: u64) -> u64 {
    bits.div_ceil(32)
}

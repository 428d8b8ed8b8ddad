//! Many whole numbers of one fixed width, in one flat buffer.
//!
//! `BigInt` allocates for every product, which costs more than the arithmetic at these sizes. Here
//! rows are in two's complement and wrap, so only a final value needs to fit.

use std::ops::Range;
use std::slice::ChunksExact;

use num_bigint::{BigInt, Sign};
use smallvec::SmallVec;

#[cfg(all(target_pointer_width = "64", not(test)))]
mod word {
    use num_bigint::{BigInt, BigUint};

    pub type Limb = u64;
    pub type Wide = u128;

    /// In this form the compiler keeps the carry in a flag.
    #[inline(always)]
    pub fn add(a: Limb, b: Limb, carry: Limb) -> (Limb, Limb) {
        let (sum, first) = a.overflowing_add(b);
        let (sum, second) = sum.overflowing_add(carry);
        (sum, Limb::from(first | second))
    }

    pub fn digits(number: &BigInt) -> impl Iterator<Item = Limb> {
        number.iter_u64_digits()
    }

    /// `num_bigint` only takes 32-bit digits, which are laid out in `scratch`.
    pub fn number(limbs: &[Limb], scratch: &mut Vec<u32>) -> BigInt {
        scratch.resize(2 * limbs.len(), 0);
        for (digits, &limb) in scratch.chunks_exact_mut(2).zip(limbs) {
            digits.copy_from_slice(&[limb as u32, (limb >> 32) as u32]);
        }
        BigUint::from_slice(scratch).into()
    }
}

// WebAssembly has no instruction for a 128-bit product. The unit tests use these limbs too, since
// the page ships them; `tests/core` runs the wide ones.
#[cfg(any(not(target_pointer_width = "64"), test))]
mod word {
    use num_bigint::{BigInt, BigUint};

    pub type Limb = u32;
    pub type Wide = u64;

    #[inline(always)]
    pub fn add(a: Limb, b: Limb, carry: Limb) -> (Limb, Limb) {
        let sum = Wide::from(a) + Wide::from(b) + Wide::from(carry);
        (sum as Limb, (sum >> Limb::BITS) as Limb)
    }

    pub fn digits(number: &BigInt) -> impl Iterator<Item = Limb> {
        number.iter_u32_digits()
    }

    pub fn number(limbs: &[Limb], _scratch: &mut Vec<u32>) -> BigInt {
        BigUint::from_slice(limbs).into()
    }
}

use word::{Limb, Wide};

/// A number ready to be multiplied.
pub struct Operand {
    magnitude: SmallVec<[Limb; 2]>,
    is_negative: bool,
}

impl From<&BigInt> for Operand {
    fn from(number: &BigInt) -> Self {
        let magnitude = match Limb::try_from(number.magnitude()) {
            Ok(limb) => SmallVec::from_buf_and_len([limb, 0], usize::from(limb != 0)),
            Err(_) => word::digits(number).collect(),
        };
        Self { magnitude, is_negative: number.sign() == Sign::Minus }
    }
}

impl Operand {
    /// Rounded up to whole limbs of 32 bits, so that it is the same on every machine.
    pub fn bits(&self) -> u64 {
        let spare = self.magnitude.last().map_or(0, |top| top.leading_zeros() / 32 * 32);
        self.magnitude.len() as u64 * u64::from(Limb::BITS) - u64::from(spare)
    }
}

#[derive(Debug)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct Table {
    limbs: Vec<Limb>,
    width: usize,
    /// The size of the numbers that it was made for.
    bits: u64,
}

impl Table {
    /// The most that the sizes of [`Self::combine`]'s factors may add up to, and its largest divisor.
    pub const SMALL: i64 = 1 << 30;

    /// `rows` zeros, with room for numbers of `bits` bits.
    pub fn new(rows: usize, bits: u64) -> Self {
        let width = width_for(bits);
        Self { limbs: vec![0; rows * width], width, bits }
    }

    /// A table of `rows` that starts with these numbers.
    pub fn of(numbers: &[BigInt], rows: usize, bits: u64) -> Self {
        let mut table = Self::new(rows, bits);
        for (row, number) in numbers.iter().enumerate() {
            match number.sign() {
                Sign::Minus => table.add_product(row, &number.into(), &(&BigInt::from(1)).into()),
                _ => table.set(row, number),
            }
        }
        table
    }

    /// Sets a row of zeros to a number that is not negative.
    pub fn set(&mut self, row: usize, number: &BigInt) {
        let row = &mut self.limbs[row * self.width..][..self.width];
        for (limb, digit) in row.iter_mut().zip(word::digits(number)) {
            *limb = digit;
        }
    }

    pub fn set_one(&mut self, row: usize) {
        self.limbs[row * self.width] = 1;
    }

    /// Removes every row, and makes room in new ones for numbers of `bits` bits.
    pub fn clear(&mut self, bits: u64) {
        self.limbs.clear();
        (self.width, self.bits) = (width_for(bits), bits);
    }

    pub fn reserve(&mut self, rows: usize) {
        self.limbs.reserve(rows * self.width);
    }

    /// Adds a row of zeros at the end.
    pub fn push_row(&mut self) {
        self.limbs.resize(self.limbs.len() + self.width, 0);
    }

    pub fn bits(&self) -> u64 {
        self.bits
    }

    pub fn add_product(&mut self, row: usize, a: &Operand, b: &Operand) {
        let row = &mut self.limbs[row * self.width..][..self.width];
        add_product(row, &a.magnitude, &b.magnitude, a.is_negative != b.is_negative);
    }

    /// Adds a row of `other`, which is no wider, times `factor`. Neither may be negative, and the sum must fit.
    #[inline(always)]
    pub fn add_scaled(&mut self, row: usize, other: &Self, other_row: usize, factor: &Operand) {
        if let (1, [factor]) = (self.width, &factor.magnitude[..]) {
            self.limbs[row] += other.limbs[other_row] * factor;
            return;
        }
        let row = &mut self.limbs[row * self.width..][..self.width];
        let number = &other.limbs[other_row * other.width..][..other.width];
        add_product(row, number, &factor.magnitude, false);
    }

    /// Adds `factor` times each of some rows of `other` to one of `rows`, for as many as both have.
    /// Those of `other` may be negative only if they are as wide as these.
    pub fn add_scaled_rows(&mut self, rows: Range<usize>, other: Rows<'_>, factor: &Operand) {
        let targets = &mut self.limbs[rows.start * self.width..rows.end * self.width];
        if let (1, 1, &[limb]) = (self.width, other.width, &factor.magnitude[..]) {
            let limb = if factor.is_negative { limb.wrapping_neg() } else { limb };
            for (target, source) in targets.iter_mut().zip(other.limbs) {
                *target = target.wrapping_add(source.wrapping_mul(limb));
            }
            return;
        }
        let pairs = targets.chunks_exact_mut(self.width).zip(other.iter());
        match (&factor.magnitude[..], factor.is_negative) {
            (&[limb], false) => pairs.for_each(|(row, it)| add_multiple::<0>(row, it, limb)),
            (limbs, is_negative) => {
                pairs.for_each(|(row, it)| add_product(row, trimmed(it), limbs, is_negative))
            }
        }
    }

    pub fn rows(&self, rows: Range<usize>) -> Rows<'_> {
        let limbs = &self.limbs[rows.start * self.width..rows.end * self.width];
        Rows { limbs, width: self.width, bits: self.bits }
    }

    /// Adds `ways · (1 − x^stride)ⁿ` to `rows`, given the `binomials` of `n`.
    pub fn add_power(
        &mut self,
        rows: Range<usize>,
        stride: usize,
        ways: &Operand,
        binomials: &[Operand],
    ) {
        let (mut row, mut is_negative) = (rows.start, ways.is_negative);
        for binomial in binomials {
            if row >= rows.end {
                break;
            }
            let limbs = &mut self.limbs[row * self.width..][..self.width];
            match binomial.magnitude[..] {
                [factor] if is_negative => {
                    add_multiple::<{ Limb::MAX }>(limbs, &ways.magnitude, factor)
                }
                [factor] => add_multiple::<0>(limbs, &ways.magnitude, factor),
                _ => add_product(limbs, &ways.magnitude, &binomial.magnitude, is_negative),
            }
            (row, is_negative) = (row + stride, !is_negative);
        }
    }

    /// Replaces each of `rows` by their sum so far.
    pub fn accumulate(&mut self, rows: Range<usize>) {
        let limbs = self.limbs.get_mut(rows.start * self.width..rows.end * self.width);
        let mut rows = limbs.unwrap_or_default().chunks_exact_mut(self.width);
        let Some(mut earlier) = rows.next() else { return };
        for row in rows {
            add_row::<0>(row, earlier);
            earlier = row;
        }
    }

    /// Replaces each of `rows` by the sum of the `window` of them that end with it.
    pub fn slide(&mut self, rows: Range<usize>, window: usize) {
        self.accumulate(rows.clone());
        for row in (rows.start + window..rows.end).rev() {
            let (before, rest) = self.limbs.split_at_mut(row * self.width);
            add_row::<{ Limb::MAX }>(
                &mut rest[..self.width],
                &before[(row - window) * self.width..],
            );
        }
    }

    /// Adds earlier rows to `row`, each with its factor, and divides it by `divisor`. The sum must be
    /// a multiple of it, and must fit.
    ///
    /// This is Hensel's division, which multiplies by an inverse: a processor divides far more slowly.
    /// Each limb waits for the one before, and the sum's products are done meanwhile.
    pub fn combine(&mut self, row: usize, terms: &[(usize, i64)], divisor: i64) {
        self.combine_within(row, terms, divisor, self.width);
    }

    /// [`Self::combine`] for rows that are never negative and come in turn, when none so far is longer
    /// than `used` limbs. It gives the `used` for the next row.
    pub fn combine_next(
        &mut self,
        row: usize,
        terms: &[(usize, i64)],
        divisor: i64,
        used: usize,
    ) -> usize {
        let width = self.width.min(used + 1);
        self.combine_within(row, terms, divisor, width);
        used + usize::from(used < width && self.limbs[row * self.width + used] != 0)
    }

    fn combine_within(&mut self, row: usize, terms: &[(usize, i64)], divisor: i64, width: usize) {
        let (stride, twos) = (self.width, divisor.trailing_zeros());
        let odd = (divisor >> twos) as Limb;
        // Each of Newton's steps doubles the bits that are right, from five.
        let inverse = (0..Limb::BITS.ilog2() - 2).fold(odd.wrapping_mul(3) ^ 2, |guess, _| {
            guess.wrapping_mul(Limb::wrapping_sub(2, odd.wrapping_mul(guess)))
        });
        let (before, rest) = self.limbs.split_at_mut(row * stride);
        let (row, earlier) = (&mut rest[..width], |row: usize| &before[row * stride..][..width]);
        let any_row = if before.is_empty() { &vec![0; width][..] } else { &*before };
        // Fair dice have three terms, which go in that same pass.
        for &(other, factor) in terms.iter().skip(3) {
            add_product(row, earlier(other), &[factor.unsigned_abs() as Limb], factor < 0);
        }
        // A row's negative is its complement and one.
        let (mut carry, mut borrow): (Wide, Limb) = (0, 0);
        let [a, b, c] = [0, 1, 2].map(|index| {
            let (other, factor) = terms
                .get(index)
                .map_or((&any_row[..width], 0), |&(other, factor)| (earlier(other), factor));
            carry += factor.min(0).unsigned_abs() as Wide;
            (other, (factor >> 63) as Limb, factor.unsigned_abs() as Limb)
        });
        for (index, limb) in row.iter_mut().enumerate() {
            carry += Wide::from(*limb)
                + Wide::from(a.0[index] ^ a.1) * Wide::from(a.2)
                + Wide::from(b.0[index] ^ b.1) * Wide::from(b.2)
                + Wide::from(c.0[index] ^ c.1) * Wide::from(c.2);
            let (rest, is_short) = (carry as Limb).overflowing_sub(borrow);
            let quotient = rest.wrapping_mul(inverse);
            *limb = quotient;
            borrow = ((Wide::from(quotient) * Wide::from(odd)) >> Limb::BITS) as Limb
                + Limb::from(is_short);
            carry >>= Limb::BITS;
        }
        if twos > 0 {
            let sign = sign_of(row);
            for index in 1..width {
                row[index - 1] = row[index - 1] >> twos | row[index] << (Limb::BITS - twos);
            }
            row[width - 1] = row[width - 1] >> twos | sign << (Limb::BITS - twos);
        }
    }

    /// Makes room for numbers of `bits` bits. Every row must fit as it is.
    pub fn widen(&mut self, bits: u64) {
        let (narrow, rows) = (self.width, self.limbs.len() / self.width);
        (self.width, self.bits) = (narrow.max(width_for(bits)), self.bits.max(bits));
        if self.width > narrow {
            self.limbs.resize(rows * self.width, 0);
            for row in (0..rows).rev() {
                let (from, to) = (row * narrow..(row + 1) * narrow, row * self.width);
                let sign = sign_of(&self.limbs[from.clone()]);
                self.limbs.copy_within(from, to);
                self.limbs[to + narrow..to + self.width].fill(sign);
            }
        }
    }

    /// How many limbs a row uses.
    pub fn length_of(&self, row: usize) -> usize {
        trimmed(&self.limbs[row * self.width..][..self.width]).len()
    }

    /// A row that is not negative.
    pub fn operand(&self, row: usize) -> Operand {
        let row = &self.limbs[row * self.width..][..self.width];
        Operand { magnitude: trimmed(row).into(), is_negative: false }
    }

    /// A row that is not negative, without its lowest `shift` bits, which it must have.
    pub fn number(&self, row: usize, shift: u64) -> BigInt {
        let (limbs, bits) = (shift / u64::from(Limb::BITS), shift % u64::from(Limb::BITS));
        match trimmed(&self.limbs[row * self.width..][..self.width][limbs as usize..]) {
            [only] => (only >> bits).into(),
            long if bits == 0 => word::number(long, &mut Vec::new()),
            long => word::number(long, &mut Vec::new()) >> bits,
        }
    }

    /// The first `count` rows.
    pub fn numbers(&self, count: usize) -> Vec<BigInt> {
        let mut scratch = Vec::new();
        let number = |row: &[Limb]| match trimmed(row) {
            limbs if sign_of(row) != 0 => {
                let modulus = BigInt::from(1) << (row.len() * Limb::BITS as usize);
                word::number(limbs, &mut scratch) - modulus
            }
            &[only] => only.into(),
            limbs => word::number(limbs, &mut scratch),
        };
        self.limbs.chunks_exact(self.width).take(count).map(number).collect()
    }
}

/// Consecutive rows of a table.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    limbs: &'a [Limb],
    width: usize,
    pub bits: u64,
}

impl<'a> Rows<'a> {
    pub fn len(self) -> usize {
        self.limbs.len() / self.width
    }

    /// The sum of the products of its first row and the last of `other`, and so on inwards. None may be negative.
    pub fn convolved_with(self, other: Rows<'_>) -> BigInt {
        let mut sum = Table::new(1, self.bits + other.bits + u64::from(usize::BITS));
        for (a, b) in self.iter().zip(other.iter().rev()) {
            add_product(&mut sum.limbs, trimmed(a), trimmed(b), false);
        }
        sum.number(0, 0)
    }

    fn iter(self) -> ChunksExact<'a, Limb> {
        self.limbs.chunks_exact(self.width)
    }
}

/// With a bit for the sign.
fn width_for(bits: u64) -> usize {
    (bits / u64::from(Limb::BITS)) as usize + 1
}

fn trimmed(row: &[Limb]) -> &[Limb] {
    &row[..row.iter().rposition(|&limb| limb != 0).map_or(0, |last| last + 1)]
}

/// The limb that would come after the last.
fn sign_of(row: &[Limb]) -> Limb {
    row.last().map_or(0, |top| (top >> (Limb::BITS - 1)).wrapping_neg())
}

/// With every bit of `FLIP` set, it subtracts.
#[inline(always)]
fn add_row<const FLIP: Limb>(row: &mut [Limb], other: &[Limb]) {
    let ((others, last_others), (fours, last)) =
        (other[..row.len()].as_chunks::<4>(), row.as_chunks_mut::<4>());
    let mut carry = FLIP & 1;
    for index in 0..fours.len() {
        let ([a, b, c, d], other) = (&mut fours[index], &others[index]);
        (*a, carry) = word::add(*a, other[0] ^ FLIP, carry);
        (*b, carry) = word::add(*b, other[1] ^ FLIP, carry);
        (*c, carry) = word::add(*c, other[2] ^ FLIP, carry);
        (*d, carry) = word::add(*d, other[3] ^ FLIP, carry);
    }
    for index in 0..last.len() {
        (last[index], carry) = word::add(last[index], last_others[index] ^ FLIP, carry);
    }
}

fn add_product(row: &mut [Limb], a: &[Limb], b: &[Limb], is_negative: bool) {
    let (long, short) = if a.len() >= b.len() { (a, b) } else { (b, a) };
    for shift in 0..short.len().min(row.len()) {
        match is_negative {
            false => add_multiple::<0>(&mut row[shift..], long, short[shift]),
            true => add_multiple::<{ Limb::MAX }>(&mut row[shift..], long, short[shift]),
        }
    }
}

/// With every bit of `FLIP` set, it subtracts, which is adding between two complements.
#[inline(always)]
fn add_multiple<const FLIP: Limb>(row: &mut [Limb], number: &[Limb], factor: Limb) {
    let (length, mut carry) = (number.len().min(row.len()), 0);
    for index in 0..length {
        let product = Wide::from(number[index]) * Wide::from(factor);
        let sum = product + Wide::from(row[index] ^ FLIP) + Wide::from(carry);
        (row[index], carry) = (sum as Limb ^ FLIP, (sum >> Limb::BITS) as Limb);
    }
    for limb in &mut row[length..] {
        if carry == 0 {
            break;
        }
        let (sum, is_over) = (*limb ^ FLIP).overflowing_add(carry);
        (*limb, carry) = (sum ^ FLIP, is_over.into());
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dice_core::properties::seeded;

    /// Often with whole limbs of zeros or ones, where carries run furthest.
    fn number() -> impl Strategy<Value = BigInt> {
        let digit = prop_oneof![Just(0), Just(u32::MAX), any::<u32>()];
        (any::<bool>(), prop::collection::vec(digit, 0..7)).prop_map(|(is_negative, digits)| {
            BigInt::new(if is_negative { Sign::Minus } else { Sign::Plus }, digits)
        })
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn running_sums_of_products_are_those_of_big_integers(pairs in prop::collection::vec((number(), number()), 1..6)) {
            let mut table = Table::new(pairs.len(), 452);
            for (row, (a, b)) in pairs.iter().enumerate() {
                table.add_product(row, &a.into(), &b.into());
                table.add_product(row, &a.into(), &a.into());
            }
            table.accumulate(0..pairs.len());
            let sums = (1..=pairs.len()).map(|count| pairs[..count].iter().map(|(a, b)| a * b + a * a).sum());
            prop_assert_eq!(table.numbers(pairs.len()), sums.collect::<Vec<BigInt>>());
        }

        #[test]
        fn a_combination_is_that_of_big_integers(a in number(), b in number(), divisor in 1..Table::SMALL, factor in 0..Table::SMALL / 2) {
            let mut table = Table::new(3, 290);
            table.add_product(0, &(&a).into(), &(&BigInt::from(divisor)).into());
            table.add_product(1, &(&b).into(), &(&BigInt::from(divisor)).into());
            table.combine(2, &[(0, factor), (1, -factor), (1, 1), (1, -1), (0, 0)], divisor);
            table.widen(400);
            prop_assert_eq!(&table.numbers(3)[2], &((a - b) * factor));
        }
    }
}

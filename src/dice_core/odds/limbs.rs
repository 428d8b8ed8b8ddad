//! Many whole numbers of one fixed width, in one flat buffer.
//!
//! `BigInt` allocates for every product, which costs more than the arithmetic at these sizes. Here
//! rows are in two's complement and wrap, so only a final value needs to fit.

use std::ops::Range;

use num_bigint::{BigInt, Sign};

#[cfg(all(target_pointer_width = "64", not(test)))]
mod word {
    use num_bigint::{BigInt, BigUint, Sign};

    pub type Limb = u64;
    pub type Wide = u128;
    pub type Signed = i128;

    pub fn limbs(number: &BigInt) -> (Sign, Vec<Limb>) {
        number.to_u64_digits()
    }

    /// `num_bigint` only takes 32-bit digits, which are laid out in `scratch`.
    pub fn number(limbs: &[Limb], scratch: &mut Vec<u32>) -> BigInt {
        scratch.clear();
        scratch.extend(limbs.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]));
        BigUint::from_slice(scratch).into()
    }
}

// WebAssembly has no instruction for a 128-bit product. The unit tests use these limbs too, since
// the page ships them; `tests/core` runs the wide ones.
#[cfg(any(not(target_pointer_width = "64"), test))]
mod word {
    use num_bigint::{BigInt, BigUint, Sign};

    pub type Limb = u32;
    pub type Wide = u64;
    pub type Signed = i64;

    pub fn limbs(number: &BigInt) -> (Sign, Vec<Limb>) {
        number.to_u32_digits()
    }

    pub fn number(limbs: &[Limb], _scratch: &mut Vec<u32>) -> BigInt {
        BigUint::from_slice(limbs).into()
    }
}

use word::{Limb, Signed, Wide};

/// A number ready to be multiplied.
pub struct Operand {
    magnitude: Vec<Limb>,
    is_negative: bool,
}

impl From<&BigInt> for Operand {
    fn from(number: &BigInt) -> Self {
        let (sign, magnitude) = word::limbs(number);
        Self { magnitude, is_negative: sign == Sign::Minus }
    }
}

pub struct Table {
    limbs: Vec<Limb>,
    width: usize,
}

impl Table {
    /// The most that the sizes of [`Self::combine`]'s factors may add up to, and its largest divisor.
    pub const SMALL: i64 = 1 << 30;

    /// `rows` zeros, with room for numbers of `bits` bits.
    pub fn new(rows: usize, bits: u64) -> Self {
        let width = (bits / u64::from(Limb::BITS)) as usize + 1;
        Self { limbs: vec![0; rows * width], width }
    }

    /// The same, starting with these numbers.
    pub fn of(numbers: &[BigInt], rows: usize, bits: u64) -> Self {
        let (mut table, one) = (Self::new(rows, bits), Operand::from(&BigInt::from(1)));
        numbers
            .iter()
            .enumerate()
            .for_each(|(row, number)| table.add_product(row, &number.into(), &one));
        table
    }

    pub fn add_product(&mut self, row: usize, a: &Operand, b: &Operand) {
        let row = &mut self.limbs[row * self.width..][..self.width];
        let (long, short) = if a.magnitude.len() >= b.magnitude.len() { (a, b) } else { (b, a) };
        // Subtracting is adding between two complements.
        let flip = if a.is_negative == b.is_negative { 0 } else { Limb::MAX };
        for shift in 0..short.magnitude.len().min(row.len()) {
            add_multiple(&mut row[shift..], &long.magnitude, short.magnitude[shift], flip);
        }
    }

    /// Adds a row of `other`, which is no wider, times `factor`. Neither may be negative.
    pub fn add_scaled(&mut self, row: usize, other: &Self, other_row: usize, factor: &Operand) {
        let row = &mut self.limbs[row * self.width..][..self.width];
        let number = &other.limbs[other_row * other.width..][..other.width];
        for (shift, &limb) in factor.magnitude.iter().enumerate().take(row.len()) {
            add_multiple(&mut row[shift..], number, limb, 0);
        }
    }

    /// Replaces each of `rows` by their sum so far.
    pub fn accumulate(&mut self, rows: Range<usize>) {
        (rows.start + 1..rows.end).for_each(|row| self.add_row(row, row - 1, 0));
    }

    /// Replaces each of `rows` by the sum of the `window` of them that end with it.
    pub fn slide(&mut self, rows: Range<usize>, window: usize) {
        self.accumulate(rows.clone());
        (rows.start + window..rows.end)
            .rev()
            .for_each(|row| self.add_row(row, row - window, Limb::MAX));
    }

    /// With every bit of `flip` set, it subtracts.
    fn add_row(&mut self, row: usize, earlier: usize, flip: Limb) {
        let (before, rest) = self.limbs.split_at_mut(row * self.width);
        let (row, earlier) =
            (&mut rest[..self.width], &before[earlier * self.width..][..self.width]);
        let mut carry = Wide::from(flip & 1);
        for index in 0..row.len() {
            carry += Wide::from(row[index]) + Wide::from(earlier[index] ^ flip);
            row[index] = carry as Limb;
            carry >>= Limb::BITS;
        }
    }

    /// Sets `row` to a sum of other rows, each with its factor, over `divisor`. The sum must be a
    /// multiple of it, and must fit.
    pub fn combine(&mut self, row: usize, terms: &[(usize, i64)], divisor: i64) {
        let (width, mut carry): (_, Signed) = (self.width, 0);
        for index in 0..width {
            for &(other, factor) in terms {
                carry += Signed::from(self.limbs[other * width + index]) * Signed::from(factor);
            }
            self.limbs[row * width + index] = carry as Limb;
            carry >>= Limb::BITS;
        }
        divide_exactly(&mut self.limbs[row * width..][..width], divisor as Limb);
    }

    /// The first `count` rows.
    pub fn numbers(&self, count: usize) -> Vec<BigInt> {
        let mut scratch = Vec::new();
        let number = |row: &[Limb]| match word::number(row, &mut scratch) {
            wrapped if row[row.len() - 1].leading_zeros() == 0 => {
                wrapped - (BigInt::from(1) << (row.len() * Limb::BITS as usize))
            }
            number => number,
        };
        self.limbs.chunks_exact(self.width).take(count).map(number).collect()
    }
}

fn add_multiple(row: &mut [Limb], number: &[Limb], factor: Limb, flip: Limb) {
    let (length, mut carry): (_, Wide) = (number.len().min(row.len()), 0);
    for index in 0..length {
        carry += Wide::from(row[index] ^ flip) + Wide::from(number[index]) * Wide::from(factor);
        row[index] = carry as Limb ^ flip;
        carry >>= Limb::BITS;
    }
    for limb in &mut row[length..] {
        if carry == 0 {
            break;
        }
        carry += Wide::from(*limb ^ flip);
        *limb = carry as Limb ^ flip;
        carry >>= Limb::BITS;
    }
}

/// Hensel's division, which multiplies by an inverse: a processor divides far more slowly.
fn divide_exactly(row: &mut [Limb], divisor: Limb) {
    let twos = divisor.trailing_zeros();
    let odd = divisor >> twos;
    // Each of Newton's steps doubles the bits that are right, from three.
    let inverse = (0..5)
        .fold(odd, |guess, _| guess.wrapping_mul(Limb::wrapping_sub(2, odd.wrapping_mul(guess))));
    let sign = row.last().map_or(0, |top| (top >> (Limb::BITS - 1)).wrapping_neg());
    let mut borrow: Limb = 0;
    for index in 0..row.len() {
        let next = if index + 1 < row.len() { row[index + 1] } else { sign };
        let halved = ((Wide::from(next) << Limb::BITS | Wide::from(row[index])) >> twos) as Limb;
        let (rest, is_short) = halved.overflowing_sub(borrow);
        row[index] = rest.wrapping_mul(inverse);
        borrow = ((Wide::from(row[index]) * Wide::from(odd)) >> Limb::BITS) as Limb
            + Limb::from(is_short);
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
            table.combine(2, &[(0, factor), (1, -factor)], divisor);
            prop_assert_eq!(&table.numbers(3)[2], &((a - b) * factor));
        }
    }
}

//! The source of randomness for rolls.

use crate::dice_core::rules::Faces;

/// A source of faces. Tests script one; [`FairDice`] makes one from random bytes.
pub trait Entropy {
    /// A side from 0 to `sides - 1`, or `None` if the source has failed.
    fn side(&mut self, sides: u32) -> Option<u32>;

    /// A side of a die that has these faces, so that a source can tally it or ask for it. Cards, and the tries of a
    /// roll with a condition, are no fair sample and ask [`Self::side`].
    #[doc(hidden)]
    fn side_of(&mut self, faces: &Faces) -> Option<u32> {
        self.side(faces.sides())
    }
}

/// Draws fetched from the source at a time.
const BATCH: usize = 256;
/// A working source is rejected this often in a row less than once in 2⁷⁰⁰ draws.
const MOST_REJECTIONS: usize = 64;

/// Equally likely faces from a function that fills a buffer with random bytes, such as
/// `getrandom::fill`.
pub struct FairDice<F> {
    fill: F,
    draws: [[u8; 4]; BATCH],
    used: usize,
}

impl<E, F: FnMut(&mut [u8]) -> Result<(), E>> FairDice<F> {
    /// Nothing is drawn until the first face is needed.
    pub fn new(fill: F) -> Self {
        Self { fill, draws: [[0; 4]; BATCH], used: BATCH }
    }

    fn draw(&mut self) -> Option<u32> {
        if self.used == BATCH {
            (self.fill)(self.draws.as_flattened_mut()).ok()?;
            self.used = 0;
        }
        self.used += 1;
        Some(u32::from_le_bytes(self.draws[self.used - 1]))
    }
}

impl<E, F: FnMut(&mut [u8]) -> Result<(), E>> Entropy for FairDice<F> {
    fn side(&mut self, sides: u32) -> Option<u32> {
        // Draws past the last whole multiple of `sides` would favour the low faces.
        let fair_draws = (1_u64 << 32).checked_div(sides.into())? * u64::from(sides);
        for _ in 0..MOST_REJECTIONS {
            let draw = self.draw()?;
            if u64::from(draw) < fair_draws {
                return Some(draw % sides);
            }
        }
        None
    }
}

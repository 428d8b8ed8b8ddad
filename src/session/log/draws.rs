//! What one tap took from the source of randomness. With that, its roll can be made again.

use serde::{Deserialize, Serialize};

use crate::dice_core::{Entropy, limits};

/// Enough for the most dice that a roll may have, with some explosions.
const LONGEST_TAPE: usize = limits::DICE as usize * 6 / 5;

#[derive(Default)]
pub struct Draws {
    /// Every side that was drawn, in order, unless there were too many.
    pub tape: Option<Vec<u32>>,
    /// One for each size of numbered dice.
    pub tallies: Vec<Tally>,
    /// Milliseconds since 1970.
    pub time: u64,
}

/// How some dice of one size fell. Each roll has some, so they are stored as bare lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "(u32, [u64; 4])", into = "(u32, [u64; 4])")]
pub struct Tally {
    pub sides: u32,
    pub count: u64,
    pub sum: u64,
    pub ones: u64,
    /// How many showed their highest face.
    pub tops: u64,
}

impl From<(u32, [u64; 4])> for Tally {
    fn from((sides, [count, sum, ones, tops]): (u32, [u64; 4])) -> Self {
        Self { sides, count, sum, ones, tops }
    }
}

impl From<Tally> for (u32, [u64; 4]) {
    fn from(Tally { sides, count, sum, ones, tops }: Tally) -> Self {
        (sides, [count, sum, ones, tops])
    }
}

impl Tally {
    /// Adds it to the one of its size.
    pub fn join(self, tallies: &mut Vec<Self>) {
        match tallies.iter_mut().find(|known| known.sides == self.sides) {
            Some(known) => {
                let Self { count, sum, ones, tops, .. } = known;
                let pairs =
                    [(count, self.count), (sum, self.sum), (ones, self.ones), (tops, self.tops)];
                pairs.into_iter().for_each(|(total, more)| *total = total.saturating_add(more));
            }
            None => tallies.push(self),
        }
    }
}

/// Passes on the sides of another source, and notes them.
pub struct Recording<E> {
    source: E,
    pub draws: Draws,
}

impl<E: Entropy> Recording<E> {
    pub fn new(source: E, time: u64) -> Self {
        Self { source, draws: Draws { tape: Some(Vec::new()), tallies: Vec::new(), time } }
    }
}

impl<E: Entropy> Entropy for Recording<E> {
    fn side(&mut self, sides: u32) -> Option<u32> {
        let side = self.source.side(sides)?;
        self.draws.tape.take_if(|tape| tape.len() == LONGEST_TAPE);
        self.draws.tape.iter_mut().for_each(|tape| tape.push(side));
        Some(side)
    }

    fn numbered_side(&mut self, sides: u32) -> Option<u32> {
        /// A die whose size is itself rolled could have a million of them.
        const MOST_SIZES: usize = 32;
        let face = self.side(sides)? + 1;
        let (ones, tops) = ((face == 1).into(), (face == sides).into());
        Tally { sides, count: 1, sum: face.into(), ones, tops }.join(&mut self.draws.tallies);
        self.draws.tallies.truncate(MOST_SIZES);
        Some(face - 1)
    }
}

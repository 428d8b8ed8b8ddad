//! What one tap took from the source of randomness. With that, its roll can be made again.

use serde::{Deserialize, Serialize};

use crate::dice_core::rules::Faces;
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
    /// Whether the player tapped them in, from real dice.
    pub is_entered: bool,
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
pub struct Recording<'a> {
    source: Box<dyn Entropy + 'a>,
    pub draws: Draws,
    /// The faces of the die that the source had no side for.
    pub lacking: Option<Faces>,
}

/// The sides that a player has tapped in so far.
struct Entered(std::vec::IntoIter<u32>);

impl Entropy for Entered {
    fn side(&mut self, sides: u32) -> Option<u32> {
        self.0.next().filter(|&side| side < sides)
    }
}

impl<'a> Recording<'a> {
    pub fn new(source: impl Entropy + 'a, time: u64) -> Self {
        Self {
            source: Box::new(source),
            draws: Draws { tape: Some(Vec::new()), time, ..Draws::default() },
            lacking: None,
        }
    }

    /// Whether a roll has stopped only for want of the next real die.
    pub fn awaits_face(&self) -> bool {
        self.draws.is_entered && self.lacking.is_some()
    }

    /// With the sides that a player has tapped in for its source.
    pub fn entered(self, sides: Vec<u32>) -> Self {
        Self {
            source: Box::new(Entered(sides.into_iter())),
            draws: Draws { is_entered: true, ..self.draws },
            ..self
        }
    }
}

impl Entropy for Recording<'_> {
    fn side(&mut self, sides: u32) -> Option<u32> {
        let side = self.source.side(sides)?;
        self.draws.tape.take_if(|tape| tape.len() == LONGEST_TAPE);
        self.draws.tape.iter_mut().for_each(|tape| tape.push(side));
        Some(side)
    }

    fn side_of(&mut self, faces: &Faces) -> Option<u32> {
        /// A die whose size is itself rolled could have a million of them.
        const MOST_SIZES: usize = 32;
        let Some(side) = self.side(faces.sides()) else {
            self.lacking = Some(faces.clone());
            return None;
        };
        // The luck report is of Nard's own dice.
        let (&Faces::Numbered(sides), false) = (faces, self.draws.is_entered) else {
            return Some(side);
        };
        let face = side + 1;
        let (ones, tops) = ((face == 1).into(), (face == sides).into());
        Tally { sides, count: 1, sum: face.into(), ones, tops }.join(&mut self.draws.tallies);
        self.draws.tallies.truncate(MOST_SIZES);
        Some(side)
    }
}

//! Records the random draws of a roll, and plays them back to reproduce it.

use super::entropy::Entropy;

/// A longer tape would take more room than the roll's own record.
const MOST_SIDES: usize = 2_000;

/// Passes on the sides of another source, and notes them unless there are too many.
pub struct Recorder<'a> {
    source: &'a mut dyn Entropy,
    pub tape: Option<Vec<u32>>,
    most: usize,
}

impl<'a> Recorder<'a> {
    /// For a tape that is to be kept.
    pub fn new(source: &'a mut dyn Entropy) -> Self {
        Self { most: MOST_SIDES, ..Self::unlimited(source) }
    }

    pub fn unlimited(source: &'a mut dyn Entropy) -> Self {
        Self { source, tape: Some(Vec::new()), most: usize::MAX }
    }
}

/// Gives the sides of a tape, and fails at its end.
pub struct Playback<'a>(pub &'a [u32]);

impl Entropy for Recorder<'_> {
    fn side(&mut self, sides: u32) -> Option<u32> {
        let side = self.source.side(sides)?;
        self.tape.take_if(|tape| tape.len() == self.most);
        self.tape.iter_mut().for_each(|tape| tape.push(side));
        Some(side)
    }
}

impl Entropy for Playback<'_> {
    fn side(&mut self, _: u32) -> Option<u32> {
        self.0.split_off_first().copied()
    }
}

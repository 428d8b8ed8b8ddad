//! Records the random draws of a roll, and plays them back to reproduce it.

use super::entropy::Entropy;

/// Passes on the sides of another source, and notes them.
pub struct Recorder<'a> {
    pub source: &'a mut dyn Entropy,
    pub tape: Vec<u32>,
}

/// Gives the sides of a tape, and fails at its end.
pub struct Playback<'a>(pub &'a [u32]);

impl Entropy for Recorder<'_> {
    fn side(&mut self, sides: u32) -> Option<u32> {
        self.source.side(sides).inspect(|&side| self.tape.push(side))
    }
}

impl Entropy for Playback<'_> {
    fn side(&mut self, _: u32) -> Option<u32> {
        self.0.split_off_first().copied()
    }
}

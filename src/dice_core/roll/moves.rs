//! A game that a person plays, one pick at a time. Each pick rolls it again from the start, with the sides that it
//! has drawn so far, so the roller never has to be suspended.

use super::choices::{Pending, Pick, Replay};
use super::entropy::Entropy;
use super::roller::play;
use super::throw::Throw;
use crate::dice_core::problem::Problem;
use crate::dice_core::program::Output;
use crate::dice_core::rules::Faces;

/// All that has been drawn and picked in a game.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct Moves {
    pub tape: Vec<u32>,
    pub picks: Vec<Pick>,
}

/// Gives the sides of a tape, and then adds those of `source` to it.
struct Continued<'a> {
    tape: &'a mut Vec<u32>,
    used: usize,
    source: &'a mut dyn Entropy,
}

impl Continued<'_> {
    fn next(&mut self, draw: &dyn Fn(&mut dyn Entropy) -> Option<u32>) -> Option<u32> {
        if self.used == self.tape.len() {
            self.tape.push(draw(self.source)?);
        }
        self.used += 1;
        Some(self.tape[self.used - 1])
    }
}

impl Entropy for Continued<'_> {
    fn side(&mut self, sides: u32) -> Option<u32> {
        self.next(&|source| source.side(sides))
    }

    fn side_of(&mut self, faces: &Faces) -> Option<u32> {
        self.next(&|source| source.side_of(faces))
    }
}

impl Moves {
    /// Rolls on to the end, or to a choice that has no pick yet. The one throw is then of the dice on the table.
    pub(super) fn roll_on(
        &mut self,
        outputs: &[Output],
        source: &mut dyn Entropy,
    ) -> Result<(Vec<Throw>, Option<Pending>), Problem> {
        let (entropy, player) = (
            &mut Continued { tape: &mut self.tape, used: 0, source },
            &mut Replay(self.picks.iter()),
        );
        let (throws, turn) = play(outputs, entropy, player);
        let Some(mut turn) = turn.filter(|turn| turn.pending.is_some()) else {
            return Ok((throws?, None));
        };
        let (pending, heading) = (turn.pending.take(), outputs[0].heading(0, Vec::new()));
        let (threshold, outcome, entry, named) = Default::default();
        Ok((
            vec![Throw {
                heading,
                record: turn.table(),
                threshold,
                outcome,
                entry,
                named,
                tries: 1,
            }],
            pending,
        ))
    }
}

//! A calculator's roll, as its game reads it.

use std::sync::Arc;

use super::field::Field;
use super::program::place_of;
use super::values::Values;
use crate::dice_core::Throw;
use crate::dice_core::program::Output;

pub struct Thrown<'a> {
    pub values: Values,
    /// What was rolled, before it was worded.
    pub program: &'a str,
    pub outputs: &'a [Output],
    /// One for each output.
    pub throws: &'a [Arc<Throw>],
    /// How many times dice have been rolled again.
    pub rerolls: usize,
    /// For each attack that hit, whether it is critical. A player may have made it so.
    pub criticals: Vec<bool>,
    /// What each of them dealt.
    pub damages: Vec<i64>,
}

impl Thrown<'_> {
    /// That of the first result, which is the game's answer.
    pub fn answer(&self) -> &Throw {
        &self.throws[0]
    }

    /// What the result labelled `id` came to. For a test, it is what was compared.
    pub fn total(&self, id: &str) -> i64 {
        let place = place_of(id, self.program);
        debug_assert!(place.is_some(), "no result is labelled {id}");
        place.map_or(0, |place| self.throws[place].charted())
    }

    /// In a turn that began with so many `rolls`.
    pub fn rolls_left(&self, rolls: Field) -> i64 {
        self.values.number(rolls) - 1 - self.rerolls as i64
    }

    /// The index of the band or named outcome that the answer fell in.
    pub fn band(&self) -> Option<usize> {
        self.outputs[0].band_of(self.answer().total())
    }

    /// The first total that is a number to the player.
    pub fn first_number(&self) -> Option<i64> {
        let mut results = self.outputs.iter().zip(self.throws);
        results.find(|(output, _)| output.has_total()).map(|(_, throw)| throw.charted())
    }
}

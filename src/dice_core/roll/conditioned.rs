//! Rolling a result that has a condition, by rejection: it is rolled again until that holds.

use super::entropy::Entropy;
use super::record::Derivation;
use super::roller::{MOST_WORK, Roller};
use super::tape::{Playback, Recorder};
use super::throw::Throw;
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Problem};
use crate::dice_core::program::{Given, Node, Output};
use crate::dice_core::statement::{Name, Setting};

/// The work of each node in a try, besides that of its dice.
const NODE_WORK: usize = 20;

/// One try of `output`, and whether any condition that it has held.
pub fn one_try(output: &Output, entropy: &mut dyn Entropy) -> Result<(Throw, bool), Problem> {
    let mut roller = Roller::new(entropy);
    Ok((roller.throw(output, &output.total, 0, 0)?, !roller.verdicts.contains(&false)))
}

impl Roller<'_> {
    /// The first try whose condition holds. Tries keep no record, so that one is played back to make it.
    pub fn first_that_holds(&mut self, output: &Output, index: usize) -> Result<Throw, Problem> {
        let mut recorder = Recorder { source: self.entropy, tape: Vec::new() };
        let each = NODE_WORK * size_of(&output.total);
        let (mut tries, mut work) = (0, 0);
        let sides = loop {
            let mut trial = Roller::new(&mut recorder);
            trial.is_recording = false;
            trial.roll(&output.total)?;
            (tries, work) = (tries + 1, work + trial.work + each);
            let holds = trial.verdicts == [true];
            if work > MOST_WORK {
                return Err(Problem::new(
                    Cause::TooManyTries,
                    output.condition.unwrap_or_default(),
                ));
            }
            if holds {
                break recorder.tape;
            }
            recorder.tape.clear();
        };
        let mut playback = Playback(&sides);
        let mut last = Roller::new(&mut playback);
        last.members_made = self.members_made;
        let throw = last.throw(output, &output.total, index, 0)?;
        // Rolling some of these dice again could break the condition.
        (self.members_made, self.is_all_listed) = (last.members_made, false);
        Ok(Throw { tries, ..throw })
    }

    /// The value, whether or not the test holds. That goes to `verdicts`.
    pub fn given(&mut self, given: &Given) -> Result<(Interval, Derivation), Problem> {
        let value = self.roll(&given.value)?;
        if let Some(slot) = given.result {
            let members = vec![self.value_member(value.value)];
            self.hold(&Name { slot, text: String::new() }, Setting::Give, members, None);
        }
        let (test, has_dice) = self.watched(|roller| roller.roll(&given.test))?;
        self.verdicts.push(test.value != 0);
        let total = value.value.into();
        Ok(match has_dice {
            true => (total, Derivation::If(Box::new([test, value]))),
            false if value.labels.is_empty() => (total, value.derivation),
            false => (total, Derivation::Let(Vec::new(), Box::new(value))),
        })
    }
}

fn size_of(node: &Node) -> usize {
    1 + node.parts().into_iter().map(size_of).sum::<usize>()
}

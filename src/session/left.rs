//! The inputs of each calculator, and of the plain roller, as they were left.

use super::inputs::Inputs;
use crate::games::{Calculator, Game};

#[derive(Default)]
pub struct LeftInputs(pub Vec<Inputs>);

impl LeftInputs {
    pub fn keep(&mut self, inputs: Inputs) {
        self.0.retain(|left| left.game() != inputs.game());
        self.0.push(inputs);
    }

    pub fn of(&self, game: Option<&'static Game>) -> Option<&Inputs> {
        self.0.iter().rfind(|left| left.game() == game)
    }

    /// What a game opens with: its inputs as they were left, or else its defaults.
    pub fn resumed(&self, game: Option<&'static Game>) -> Inputs {
        self.of(game).cloned().unwrap_or_else(|| match game {
            Some(game) => Inputs::calculating(Calculator::new(game), None),
            None => Inputs::opening(),
        })
    }
}

//! One saved roll.

use crate::dice_core::Mode;
use crate::dice_core::syntax::in_lines;
use crate::games::{Calculator, Game};
use crate::session::inputs::{Choice, Inputs};
use crate::session::link;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedRoll {
    /// No two rolls of a sheet share one, so it also identifies the roll to another tab.
    pub name: String,
    pub group: Option<String>,
    pub text: String,
    pub target: Option<i64>,
    pub mode: Mode,
    pub choice: Choice,
    /// The link of the calculator that wrote the text, if it was not typed. Reading one takes a while, so that
    /// waits until it is needed.
    pub link: Option<String>,
}

impl SavedRoll {
    pub fn game(&self) -> Option<&'static Game> {
        link::game(self.link.as_ref()?)
    }

    pub fn calculator(&self) -> Option<Calculator> {
        link::read(self.link.as_ref()?, None).inputs.calculator
    }

    /// What a tap on it opens, given the inputs that its game last had in this tab.
    pub fn opened(&self, last: Option<&Inputs>) -> Inputs {
        let mut inputs = match self.calculator() {
            Some(own) => last
                .and_then(|last| last.swapped(&own, self.mode))
                .unwrap_or_else(|| Inputs::calculating(own, Some(self.mode)).lent()),
            None => {
                let mut inputs = Inputs::typed(&self.text, self.target, Some(self.mode)).lent();
                inputs.choose(self.choice);
                inputs
            }
        };
        inputs.group.clone_from(&self.group);
        inputs
    }

    /// Whether `inputs` are still this roll, in whatever mode and against whatever target.
    pub fn is_open(&self, inputs: &Inputs) -> bool {
        match &inputs.calculator {
            _ if self.game() != inputs.game() => false,
            Some(open) => {
                let open = open.inputs().without_sheet();
                self.calculator().is_some_and(|own| own.facing(&open) == open)
            }
            None => in_lines(&self.text) == inputs.text(),
        }
    }
}

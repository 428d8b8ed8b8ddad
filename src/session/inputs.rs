//! What the player has asked: an expression and a target, or a calculator; and the mode.

use super::help::{Example, OPENING};
use crate::dice_core::syntax::{BadNumber, on_one_line, whole_number};
use crate::dice_core::{Line, Mode, limits, parse};
use crate::games::{Calculator, Game};
use crate::i18n::Language;
use crate::report::protocol::Subject;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inputs {
    text: String,
    /// As typed. While it is empty, the report chooses one.
    target: String,
    /// Whether the target came with an example, and so leaves with that example's dice.
    is_target_borrowed: bool,
    pub mode: Mode,
    /// The mode that the text selected when it last parsed.
    mode_of_text: Mode,
    /// While there is one, it takes the place of the text and the target.
    pub calculator: Option<Calculator>,
}

impl Inputs {
    /// Without a `mode`, the text selects it.
    pub fn new(text: &str, target: &str, mode: Option<Mode>) -> Self {
        let mut inputs = Self { target: target.to_owned(), ..Self::default() };
        inputs.edit(text);
        Self { mode: mode.unwrap_or(inputs.mode), ..inputs }
    }

    pub fn typed(text: &str, target: Option<i64>, mode: Option<Mode>) -> Self {
        Self::new(text, &target.map(|target| target.to_string()).unwrap_or_default(), mode)
    }

    /// A game without modes is always rolled in the normal one.
    pub fn calculating(calculator: Calculator, mode: Option<Mode>) -> Self {
        let mode = mode.filter(|_| calculator.game.modes.is_some()).unwrap_or_default();
        Self { calculator: Some(calculator), mode, ..Self::from(&OPENING) }
    }

    /// These inputs with a game's calculator open, or with the text as it was left.
    pub fn playing(&self, game: Option<&'static Game>) -> Self {
        let mode = if game.is_some() { Mode::Normal } else { self.mode_of_text };
        Self { calculator: game.map(Calculator::new), mode, ..self.clone() }
    }

    pub fn game(&self) -> Option<&'static Game> {
        self.calculator.as_ref().map(|calculator| calculator.game)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn target_text(&self) -> &str {
        &self.target
    }

    /// The mode, unless it is the one that the text selects anyway.
    pub fn chosen_mode(&self) -> Option<Mode> {
        let selected = if self.calculator.is_some() { Mode::Normal } else { self.mode_of_text };
        (self.mode != selected).then_some(self.mode)
    }

    pub fn edit(&mut self, text: &str) {
        let text = on_one_line(text);
        if self.is_target_borrowed && first_term(&text) != first_term(&self.text) {
            self.set_target("");
        }
        if let Some(mode) =
            parse(&text).as_ref().map(Line::mode).ok().filter(|&mode| mode != self.mode_of_text)
        {
            (self.mode, self.mode_of_text) = (mode, mode);
        }
        self.text = text;
    }

    pub fn set_target(&mut self, typed: &str) {
        typed.clone_into(&mut self.target);
        self.is_target_borrowed = false;
    }

    pub fn target(&self) -> Result<Option<i64>, BadNumber> {
        whole_number(&self.target)
    }

    /// Moves the target by `step`, from `shown` if none is typed.
    pub fn step_target(&mut self, step: i64, shown: Option<i64>) {
        let from = self.target().ok().flatten().or(shown).unwrap_or(0);
        self.set_target(&(from + step).clamp(-limits::MAGNITUDE, limits::MAGNITUDE).to_string());
    }

    /// A target that cannot be read is left out, and a calculator with a fault writes no text.
    pub fn subject(&self, language: Language) -> Subject {
        let (text, target) = match &self.calculator {
            Some(calculator) => (
                calculator.expression(&|id| language.text(id)).unwrap_or_default(),
                calculator.target(),
            ),
            None => (self.text.clone(), self.target().ok().flatten()),
        };
        Subject { text, mode: self.mode, target }
    }
}

impl From<&Example> for Inputs {
    fn from(example: &Example) -> Self {
        Self { is_target_borrowed: true, ..Self::typed(example.text, example.target, None) }
    }
}

fn first_term(text: &str) -> Option<&str> {
    text.trim_start().split(|c: char| !c.is_alphanumeric()).next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tapped_mode_lasts_until_the_advantage_word_changes() {
        let mut inputs = Inputs::new("d20", "", Some(Mode::Disadvantage));
        let modes = ["d20+", "d20+5", "d20+5 adv", "d20+5 ad", "d20+5"].map(|text| {
            inputs.edit(text);
            inputs.mode
        });
        assert_eq!(
            modes,
            [
                Mode::Disadvantage,
                Mode::Disadvantage,
                Mode::Advantage,
                Mode::Advantage,
                Mode::Normal
            ]
        );
    }

    #[test]
    fn an_examples_target_leaves_with_its_dice_but_a_typed_one_stays() {
        let mut inputs = Inputs::from(&OPENING);
        inputs.edit("d20+7");
        assert_eq!(inputs.target(), Ok(Some(15)));
        inputs.edit("100d6");
        assert_eq!(inputs.target(), Ok(None));
        inputs.step_target(1, Some(350));
        inputs.edit("d4");
        assert_eq!(inputs.target(), Ok(Some(351)));
    }

    #[test]
    fn targets_as_people_type_them() {
        let target = |typed| Inputs::new("d6", typed, None).target();
        assert_eq!(
            [" +5 ", "٥", "− ۵", "1,000"].map(target),
            [5, 5, -5, 1000].map(|target| Ok(Some(target)))
        );
        assert_eq!(target("-"), Err(BadNumber::Unfinished));
        for typed in ["1.5", "1,5", "1 5", "ten", "--5", "1000000000000001", "-9223372036854775808"]
        {
            assert_eq!(target(typed), Err(BadNumber::NotANumber), "{typed}");
        }
    }

    #[test]
    fn a_line_end_does_not_join_digits() {
        assert_eq!(Inputs::new("2d6\r\n3", "", None).text(), "2d6  3");
    }
}

//! The controls for a text's `ask` lines. Each holds no value of its own, but rewrites the one in the text.

use crate::dice_core::syntax::{Input, inputs};
use crate::i18n::capitalized;

/// What a control is made from. It outlasts changes of its value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Control {
    /// Among the text's inputs.
    pub index: usize,
    pub label: String,
    pub is_switch: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    text: String,
    inputs: Vec<Input>,
}

impl Form {
    pub fn of(text: &str) -> Self {
        Self { text: text.to_owned(), inputs: inputs(text) }
    }

    pub fn controls(&self) -> Vec<Control> {
        let control = |(index, input): (usize, &Input)| Control {
            index,
            label: capitalized(input.name.of(&self.text).replace('_', " ").trim()),
            is_switch: input.is_switch,
        };
        self.inputs.iter().enumerate().map(control).collect()
    }

    pub fn input(&self, index: usize) -> Option<&Input> {
        self.inputs.get(index)
    }

    /// The text with another value for one input. A switch keeps the language that it was typed in.
    pub fn with_value(&self, index: usize, value: i64) -> Option<String> {
        let Input { place, is_switch, .. } = *self.input(index)?;
        let is_arabic = !place.of(&self.text).is_ascii();
        let written = match (is_switch, is_arabic) {
            (true, true) => ["لا", "نعم"][usize::from(value != 0)].to_owned(),
            (true, false) => ["off", "on"][usize::from(value != 0)].to_owned(),
            (false, _) => value.to_string(),
        };
        Some(place.replaced(&self.text, &written))
    }

    /// The next value up or down that the input may have, or else the nearest.
    pub fn stepped(&self, index: usize, by: i64) -> Option<i64> {
        let Input { value, allowed, .. } = self.input(index)?;
        let (next, ends) = (value + by, [allowed.first()?.low, allowed.last()?.high]);
        Some(match by > 0 {
            true => {
                allowed.iter().find(|it| it.high >= next).map_or(ends[1], |it| it.low.max(next))
            }
            false => {
                allowed.iter().rfind(|it| it.low <= next).map_or(ends[0], |it| it.high.min(next))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_control_rewrites_only_its_value() {
        let form = Form::of(
            "ask attack_bonus = -2 in -5..5;\nask bless=on; d20+attack_bonus+bless # ask x=1",
        );
        let labels: Vec<_> =
            form.controls().into_iter().map(|it| (it.label, it.is_switch)).collect();
        assert_eq!(labels, [("Attack bonus".to_owned(), false), ("Bless".to_owned(), true)]);
        assert_eq!(form.with_value(0, 3), Some(form.text.replacen("-2", "3", 1)));
        assert_eq!(form.with_value(1, 0), Some(form.text.replacen("=on", "=off", 1)));
        let arabic = Form::of("اسأل بركة=لا; d20+بركة");
        assert_eq!(arabic.with_value(0, 1).unwrap(), "اسأل بركة=نعم; d20+بركة");
    }

    #[test]
    fn a_step_skips_gaps_stops_at_the_ends_and_mends_a_value_out_of_range() {
        let steps = |value: i64| {
            let form = Form::of(&format!("ask s={value} in {{4, 6, 10..12}}; ds"));
            [-1, 1].map(|by| form.stepped(0, by).unwrap())
        };
        assert_eq!(
            [4, 6, 11, 12, 99, 0].map(steps),
            [[4, 6], [4, 10], [10, 12], [11, 12], [12, 12], [4, 4]]
        );
    }
}

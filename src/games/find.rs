//! Find dice: the figures that a roll should have. It is the one calculator with no roll of its own.

use super::field::{Control, Field};
use super::game::{Game, Results};
use super::values::Values;

/// Wider than any roll of [`MOST`] dice, with room for a large bonus.
const LARGEST: i64 = 100_000;

const fn optional(key: &'static str, label: &'static str, min: i64, is_whole: bool) -> Field {
    Field::new(key, label, Control::Optional { min, max: LARGEST, is_whole })
}

pub const MEAN: Field = optional("mean", "label-mean", -LARGEST, false);
pub const DEVIATION: Field = optional("sd", "field-deviation", 0, false);
pub const MIN: Field = optional("min", "field-lowest-total", -LARGEST, true);
pub const MAX: Field = optional("max", "field-highest-total", -LARGEST, true);
pub const CHANCE: Field =
    Field::new("chance", "field-percent", Control::Optional { min: 0, max: 100, is_whole: false });
pub const TARGET: Field = optional("target", "field-to-reach", -LARGEST, true);
pub const LIKE: Field = Field::new("like", "field-like", Control::Roll);
pub const MOST: Field = Field::number("most", "field-most-dice", 10, [1, 20]);
pub const KINDS: Field = Field::new("kinds", "field-kinds", Control::Kinds).option();

const FIELDS: &[Field] = &[MIN, MEAN, MAX, DEVIATION, CHANCE, TARGET, LIKE, MOST, KINDS];

pub const GAME: Game =
    Game { conflict, ..Game::new("find", FIELDS, |_| String::new(), Results::Rolls) };

/// Each is a message, and the fields that it fills in.
pub const EXAMPLES: [(&str, [(Field, &str); 2]); 3] = [
    ("example-find-mean", [(MEAN, "60"), (DEVIATION, "15")]),
    ("example-find-like", [(LIKE, "40d6"), (MOST, "6")]),
    ("example-find-chance", [(CHANCE, "65"), (TARGET, "10")]),
];

fn conflict(values: &Values) -> Option<(&'static Field, &'static str)> {
    let [mean, min, max, chance, target] =
        [MEAN, MIN, MAX, CHANCE, TARGET].map(|field| Some(values.decimal(field)?.value));
    let is_below = |a: Option<f64>, b: Option<f64>| a.zip(b).is_some_and(|(a, b)| a < b);
    match (chance, target) {
        _ if is_below(max, min) => Some((&MAX, "say-highest-below-lowest")),
        _ if is_below(mean, min) || is_below(max, mean) => Some((&MEAN, "say-mean-outside")),
        (Some(_), None) => Some((&TARGET, "say-chance-needs-target")),
        (None, Some(_)) => Some((&CHANCE, "say-target-needs-chance")),
        _ => None,
    }
}

//! Chronicles of Darkness.

use crate::games::notation::dice;
use crate::games::values::Values;
use crate::games::{Field, Game, Results, Takes};

const DICE: Field = Field::number("dice", "field-dice", 6, [0, 30]).taking(Takes::Dice(10));
const AGAINS: &[(&str, &str)] = &[("10", ""), ("9", ""), ("8", "")];
const AGAIN: Field = Field::choice("again", "field-again", AGAINS);
const ROTE: Field = Field::switch("rote", "field-rote");
const OUTCOMES: &[&str] = &[
    "outcome-dramatic-failure",
    "outcome-failure",
    "outcome-success",
    "outcome-exceptional-success",
];

pub const GAME: Game = Game {
    takes_additions: |thrown| thrown.values.number(DICE) > 0,
    // The 1 of a chance die counts as -1, but is no successes.
    figure: |thrown| Some(thrown.answer().total().max(0)),
    ..Game::new("cofd", &[DICE, AGAIN, ROTE], program, Results::Outcomes(OUTCOMES))
};

fn program(values: &Values) -> String {
    let roll = match values.number(DICE) {
        0 => format!("d10{} count 10 fail 1", values.when(ROTE, " reroll 2..9 once")),
        count => format!(
            "{}{} explode {}+ count 8+",
            dice(count, 10),
            values.when(ROTE, " reroll 1..7 once"),
            values.choice(AGAIN)
        ),
    };
    values.banded(&roll, [0, 1, 5])
}

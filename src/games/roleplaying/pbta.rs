//! Games Powered by the Apocalypse.

use crate::games::values::Values;
use crate::games::{Field, Game, Results, Takes};

const STAT: Field = Field::number("stat", "field-stat", 1, [-5, 8]).taking(Takes::Bonus);
const OUTCOMES: &[&str] = &["outcome-miss", "outcome-mixed-success", "outcome-full-success"];

pub const GAME: Game = Game {
    takes_additions: |_| true,
    ..Game::new("pbta", &[STAT], program, Results::Outcomes(OUTCOMES))
};

fn program(values: &Values) -> String {
    values.banded(&format!("2d6{}", values.plus(STAT)), [7, 10])
}

//! Fate.

use crate::games::values::Values;
use crate::games::{Field, Game, Results, Takes};

const SKILL: Field = Field::number("skill", "field-skill", 2, [-4, 16]).taking(Takes::Bonus);
const DIFFICULTY: Field =
    Field::number("difficulty", "field-difficulty", 3, [-4, 16]).situation().contested();
const OUTCOMES: &[&str] = &["outcome-failure", "outcome-tie", "outcome-success", "outcome-style"];

pub const GAME: Game = Game {
    takes_additions: |_| true,
    ..Game::new("fate", &[SKILL, DIFFICULTY], program, Results::Outcomes(OUTCOMES))
};

fn program(values: &Values) -> String {
    let starts = [0, 1, 3].map(|over| values.number(DIFFICULTY) + over);
    values.banded(&format!("4dF{}", values.plus(SKILL)), starts)
}

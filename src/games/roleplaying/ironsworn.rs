//! Ironsworn.

use crate::games::values::Values;
use crate::games::{Field, Game, Results, Takes};

const STAT: Field = Field::number("stat", "field-stat", 2, [0, 10]);
const ADDS: Field = Field::number("adds", "field-adds", 0, [-5, 10]).taking(Takes::Bonus);
const OUTCOMES: &[&str] = &[
    "outcome-miss-with-match",
    "outcome-miss",
    "outcome-weak-hit",
    "outcome-strong-hit",
    "outcome-strong-hit-with-match",
];

pub const GAME: Game = Game::new("ironsworn", &[STAT, ADDS], program, Results::Outcomes(OUTCOMES));

fn program(values: &Values) -> String {
    let outcome = values.outcome(&["beaten=0 and matched", "beaten=0", "beaten=1", "not matched"]);
    format!(
        "score=min(10, d6{});\nchallenge=2d10;\nbeaten=challenge count <=(score-1);\n\
         matched=(challenge kl1)=(challenge kh1);\n{outcome},\n«label-action-score»: score",
        values.plus(STAT) + &values.plus(ADDS)
    )
}

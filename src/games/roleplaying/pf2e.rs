//! Pathfinder, second edition.

use crate::games::values::Values;
use crate::games::{Field, Game, Results, Takes};

const MODIFIER: Field =
    Field::number("modifier", "field-modifier", 9, [-10, 60]).taking(Takes::Bonus);
const DIFFICULTY: Field =
    Field::number("dc", "field-difficulty-class", 20, [1, 70]).situation().contested();
const OUTCOMES: &[&str] =
    &["outcome-critical-failure", "outcome-failure", "outcome-success", "outcome-critical-success"];

pub const GAME: Game = Game {
    modes: Some(["label-normal", "label-fortune", "label-misfortune"]),
    // A success, or better.
    target: |_| Some(2),
    ..Game::new("pf2e", &[MODIFIER, DIFFICULTY], program, Results::Outcomes(OUTCOMES))
};

fn program(values: &Values) -> String {
    let outcome = values.outcome(&["steps<=0", "steps=1", "steps=2"]);
    format!(
        "difficulty={};\nface=d20; total=face{};\nmargin=total-difficulty;\n\
         steps=(margin>-10)+(margin>=0)+(margin>=10)\n +(face=20)-(face=1);\n\
         {outcome},\n«label-total»: total",
        values.term(DIFFICULTY),
        values.plus(MODIFIER)
    )
}

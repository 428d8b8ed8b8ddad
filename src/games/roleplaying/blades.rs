//! Blades in the Dark.

use crate::games::notation::dice;
use crate::games::values::Values;
use crate::games::{Field, Game, Results, Takes};

const DICE: Field = Field::number("dice", "field-dice", 3, [0, 12]).taking(Takes::Dice(6));
const OUTCOMES: &[&str] =
    &["outcome-bad", "outcome-partial-success", "outcome-full-success", "outcome-critical-success"];

pub const GAME: Game = Game::new("blades", &[DICE], program, Results::Outcomes(OUTCOMES));

fn program(values: &Values) -> String {
    let (pool, end) = match values.number(DICE) {
        0 => ("2d6 keep lowest".to_owned(), "pool"),
        count => (dice(count, 6), "pool keep highest"),
    };
    let outcome = values.outcome(&["result<4", "result<6", "sixes<2"]);
    format!(
        "pool={pool};\nresult={end};\nsixes=pool count 6;\n{outcome},\n«label-deciding-die»: result"
    )
}

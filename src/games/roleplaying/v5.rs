//! Vampire: The Masquerade, fifth edition.

use crate::games::notation::dice;
use crate::games::values::Values;
use crate::games::{Field, Game, Look, Results, Takes, Ticks};

const DICE: Field = Field::number("dice", "field-dice", 6, [1, 24]).taking(Takes::Dice(10));
const HUNGER: Field = Field::number("hunger", "field-hunger", 2, [0, 5]).situation();
const DIFFICULTY: Field =
    Field::number("difficulty", "field-difficulty", 3, [1, 15]).situation().contested();
const OUTCOMES: &[&str] = &[
    "outcome-bestial-failure",
    "outcome-failure",
    "outcome-win",
    "outcome-messy-critical",
    "outcome-critical-win",
];

pub const GAME: Game = Game {
    look: Look {
        ticks: Ticks::By(|_, face| i64::from(face >= 6)),
        colours: &[("field-hunger", "red")],
        ..Look::PLAIN
    },
    ..Game::new("v5", &[DICE, HUNGER, DIFFICULTY], program, Results::Outcomes(OUTCOMES))
};

fn program(values: &Values) -> String {
    let all = values.term(DICE);
    let hunger = format!("min({}, {all})", values.term(HUNGER));
    let outcome = values.outcome(&[
        "not wins and (hunger count 1)>0",
        "not wins",
        "pairs=0",
        "(hunger count 10)>0",
    ]);
    format!(
        "pool={}; hunger={}[«field-hunger»];\npairs=((pool count 10)+(hunger count 10))/2;\n\
         successes=(pool count 6+)+(hunger count 6+)+2*pairs;\nwins=successes>={};\n\
         {outcome},\n«label-successes»: successes",
        dice(format!("{all}-{hunger}"), 10),
        dice(&hunger, 10),
        values.term(DIFFICULTY)
    )
}

//! Daggerheart.

use crate::games::values::Values;
use crate::games::{Control, Field, Game, Results, Takes};

const MODIFIER: Field =
    Field::number("modifier", "field-modifier", 2, [-10, 20]).taking(Takes::Bonus);
const DIFFICULTY: Field =
    Field::number("difficulty", "field-difficulty", 14, [1, 40]).situation().contested();
const EDGE: Field = Field::new(
    "d6",
    "field-advantage-die",
    Control::Choice {
        answers: &[
            ("disadvantage", "label-disadvantage"),
            ("off", "field-off"),
            ("advantage", "label-advantage"),
        ],
        default: "off",
    },
)
.situation();
const OUTCOMES: &[&str] = &[
    "outcome-failure-with-fear",
    "outcome-failure-with-hope",
    "outcome-success-with-fear",
    "outcome-success-with-hope",
    "outcome-critical-success",
];

pub const GAME: Game =
    Game::new("daggerheart", &[MODIFIER, DIFFICULTY, EDGE], program, Results::Outcomes(OUTCOMES));

fn program(values: &Values) -> String {
    let d6 = match values.choice(EDGE) {
        "advantage" => "+d6",
        "disadvantage" => "-d6",
        _ => "",
    };
    let outcome = values.outcome(&[
        "hope<fear and not passes",
        "hope>fear and not passes",
        "hope<fear",
        "hope>fear",
    ]);
    format!(
        "hope=d12[«field-hope»]; fear=d12[«field-fear»];\ntotal=hope+fear{}{d6};\n\
         passes=total>={};\n{outcome},\n«label-total»: total",
        values.plus(MODIFIER),
        values.term(DIFFICULTY)
    )
}

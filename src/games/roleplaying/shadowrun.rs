//! Shadowrun, fifth edition.

use crate::games::notation::{dice, worked};
use crate::games::values::Values;
use crate::games::{Field, Game, Look, Results, Takes, Ticks};

const DICE: Field = Field::number("dice", "field-dice", 6, [1, 32]).taking(Takes::Dice(6));
const THRESHOLD: Field =
    Field::number("threshold", "field-threshold", 2, [1, 15]).situation().contested();
const LIMIT: Field = Field::number("limit", "field-limit", 0, [0, 20]).option();
const USES: &[(&str, &str)] =
    &[("off", "field-off"), ("push", "field-push"), ("second", "field-second-chance")];
const SPENT: Field = Field::choice("spend", "field-spend-edge", USES).option();
const EDGE: Field = Field::number("edge", "field-edge", 3, [1, 8]).option().needing(SPENT, "push");
const OUTCOMES: &[&str] = &[
    "outcome-critical-glitch",
    "outcome-failure-with-glitch",
    "outcome-failure",
    "outcome-success-with-glitch",
    "outcome-success",
];

pub const GAME: Game = Game {
    look: Look { ticks: Ticks::By(|_, face| i64::from(face >= 5)), ..Look::PLAIN },
    ..Game::new(
        "shadowrun",
        &[DICE, THRESHOLD, SPENT, LIMIT, EDGE],
        program,
        Results::Outcomes(OUTCOMES),
    )
};

fn program(values: &Values) -> String {
    let (spent, size) = (values.choice(SPENT), values.term(DICE) + &values.plus(EDGE));
    let pool = dice(&size, 6) + if spent == "push" { "!" } else { "" };
    let hits = match spent {
        "second" => format!("first+(({}-first)d6 count 5+)[«field-second-chance»]", worked(&size)),
        _ => "first".to_owned(),
    };
    let hits = match values.number(LIMIT) {
        limit @ 1.. if spent != "push" => format!("min({limit}, {hits})"),
        _ => hits,
    };
    let outcome =
        values.outcome(&["glitch and first=0", "glitch and not passes", "not passes", "glitch"]);
    format!(
        "pool={pool};\nfirst=(pool count 5+);\nglitch=(pool count 1)>{};\nhits={hits};\n\
         passes=hits>={};\n{outcome},\n«label-hits»: hits",
        worked(&format!("{}/2", worked(&size))),
        values.term(THRESHOLD)
    )
}

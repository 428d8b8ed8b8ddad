//! Savage Worlds.

use crate::games::values::Values;
use crate::games::{Control, Field, Game, Results, Takes};

const TRAIT: Field = Field::new(
    "die",
    "field-trait",
    Control::Choice {
        answers: &[("d4", ""), ("d6", ""), ("d8", ""), ("d10", ""), ("d12", "")],
        default: "d8",
    },
);
const MODIFIER: Field =
    Field::number("modifier", "field-modifier", 0, [-12, 12]).taking(Takes::Bonus);
const TARGET: Field = Field::number("target", "field-target", 4, [1, 24]).situation().contested();
const EXTRA: Field = Field::switch("extra", "field-no-wild-die");
const OUTCOMES: &[&str] =
    &["outcome-critical-failure", "outcome-failure", "outcome-success", "outcome-raise"];

pub const GAME: Game =
    Game::new("savage", &[MODIFIER, TARGET, TRAIT, EXTRA], program, Results::Outcomes(OUTCOMES));

fn program(values: &Values) -> String {
    let (die, target) = (values.choice(TRAIT), values.term(TARGET));
    // The better of two dice is 1 only if both are.
    let (best, fumbles) = match values.is_on(EXTRA) {
        true => (format!("{die}!"), "if rolled=1 then d6=1"),
        false => (format!("max({die}!, d6![«field-wild-die»])"), "rolled=1"),
    };
    format!(
        "target={target};\nrolled={best};\nfumbles=({fumbles});\ntotal=rolled{};\n{},\n«label-total»: total",
        values.plus(MODIFIER),
        values.outcome(&["fumbles", "total<target", "total<target+4"])
    )
}

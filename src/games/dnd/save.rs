//! Damage that the target saves against: the total is what it takes.

use super::shared::{DIFFICULTY, HIT_POINTS};
use crate::games::values::Values;
use crate::games::{Control, Field, Game, Phrase, Results, Thrown};

const DAMAGE: Field = Field::new("damage", "field-damage", Control::Damage("8d6"));
const BONUS: Field = Field::number("bonus", "field-save-bonus", 2, [-10, 30]).situation();
const SHARES: &[(&str, &str)] = &[("half", "field-half"), ("none", "field-no-damage")];
const SUCCESS: Field = Field::choice("success", "field-on-success", SHARES).option();
const EVASION: Field =
    Field::switch("evasion", "field-evasion").option().needing(SUCCESS, "half").situation();

pub const GAME: Game = Game {
    modes: Some(["label-target-normal", "label-target-advantage", "label-target-disadvantage"]),
    target: |values| Some(values.number(HIT_POINTS)),
    aside: Some(|values| (saves(values), vec![1])),
    tell,
    ..Game::new(
        "save",
        &[DIFFICULTY, BONUS, HIT_POINTS, SUCCESS, DAMAGE, EVASION],
        program,
        Results::Save,
    )
};

fn saves(values: &Values) -> String {
    format!("d20{} vs {}", values.plus(BONUS), values.term(DIFFICULTY))
}

fn program(values: &Values) -> String {
    let whole = values.damage(DAMAGE).total();
    let half = format!("({whole})/2");
    let (saved, failed) = match values.choice(SUCCESS) {
        "half" if values.is_on(EVASION) => ("0", &half),
        "half" => (&half[..], &whole),
        _ => ("0", &whole),
    };
    format!(
        "saves={};\n«field-damage»: if saves then {saved} else {failed},\n«label-saves»: saves=1",
        saves(values)
    )
}

fn tell(thrown: &Thrown<'_>) -> Vec<Phrase> {
    let verdict =
        if thrown.total("label-saves") == 1 { "outcome-saves" } else { "outcome-fails-save" };
    vec![verdict.into(), Phrase("outcome-damage", vec![("damage", thrown.answer().total())])]
}

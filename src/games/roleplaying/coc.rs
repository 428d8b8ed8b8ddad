//! Call of Cthulhu, seventh edition.

use crate::games::values::Values;
use crate::games::{Field, Game, Results};

const SKILL: Field = Field::number("skill", "field-skill", 45, [1, 200]).contested();
const LEVELS: &[(&str, &str)] =
    &[("regular", "field-regular"), ("hard", "field-hard"), ("extreme", "field-extreme")];
const DIFFICULTY: Field =
    Field::choice("difficulty", "field-difficulty", LEVELS).situation().contested();
const BONUS: Field = Field::number("bonus", "field-bonus-dice", 0, [-2, 2]).situation();
const OUTCOMES: &[&str] = &[
    "outcome-fumble",
    "outcome-failure",
    "outcome-regular-success",
    "outcome-hard-success",
    "outcome-extreme-success",
    "outcome-critical-success",
];

pub const GAME: Game =
    Game::new("coc", &[SKILL, BONUS, DIFFICULTY], program, Results::Outcomes(OUTCOMES));

fn program(values: &Values) -> String {
    let skill = values.term(SKILL);
    let needed = match values.choice(DIFFICULTY) {
        "hard" => "skill/2",
        "extreme" => "skill/5",
        _ => "skill",
    };
    let roll = match values.number(BONUS) {
        0 => "total=d100".to_owned(),
        bonus => format!(
            "units=d{{0..9}}[«label-units»];\n\
             total={}x(tens=d{{0,10,20,30,40,50,60,70,80,90}}[«label-tens»];\n \
             if tens+units=0 then 100 else tens+units) keep {}",
            1 + bonus.abs(),
            if bonus > 0 { "lowest" } else { "highest" }
        ),
    };
    let outcome = values.outcome(&[
        "total=100 or total>=96 and needed<50",
        "total>1 and total>needed",
        "total>1 and total>skill/2",
        "total>1 and total>skill/5",
        "total>1",
    ]);
    format!("skill={skill}; needed={needed};\n{roll};\n{outcome},\n«label-total»: total")
}

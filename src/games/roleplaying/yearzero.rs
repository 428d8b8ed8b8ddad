//! The Year Zero engine.

use crate::games::notation::worked;
use crate::games::values::Values;
use crate::games::{Detail, Field, Game, Look, Phrase, Play, Results, Takes, Thrown, Ticks};

const BASE: Field = Field::number("base", "field-base", 3, [0, 10]);
const SKILL: Field = Field::number("skill", "field-skill", 2, [0, 12]).taking(Takes::Dice(6));
const GEAR: Field = Field::number("gear", "field-gear", 0, [0, 8]);
const NEEDED: Field = Field::number("needed", "field-sixes-needed", 1, [1, 8]).situation();
const PUSH: Field = Field::switch("push", "field-push-if-short");
const OUTCOMES: &[&str] = &["outcome-failure", "outcome-success-pushed", "outcome-success-at-once"];

pub const GAME: Game = Game {
    details: &[Detail::Spread("label-banes")],
    play: Play::Push { throw, is_pushed: |label, face| score(label, face) == 0 },
    look: Look {
        ticks: Ticks::By(score),
        colours: &[(BASE.label, "yellow"), (SKILL.label, "green"), (GEAR.label, "black")],
        ..Look::PLAIN
    },
    tell,
    tell_more,
    ..Game::new(
        "yearzero",
        &[BASE, SKILL, GEAR, NEEDED, PUSH],
        program,
        Results::Outcomes(OUTCOMES),
    )
};

/// 1 for a success, and -1 for what a push would make a bane.
fn score(label: &str, face: i64) -> i64 {
    i64::from(face == 6) - i64::from(face == 1 && label != SKILL.label)
}

fn program(values: &Values) -> String {
    format!(
        "needed={};\n{}\nfirst=(risky count 6)+(skill count 6);\npushes={};\n\
         again=(if pushes then risky count 2..5)d6;\n\
         sixes=first+(again count 6)\n +((if pushes then skill count 1..5)d6 count 6);\n{},\n\
         «label-banes»: if pushes then (risky count 1)+(again count 1)",
        values.term(NEEDED),
        pools(values),
        if values.is_on(PUSH) { "first<needed" } else { "0" },
        values.outcome(&["sixes<needed", "pushes"])
    )
}

fn throw(values: &Values) -> String {
    format!(
        "{}\n«label-successes»: (risky count 6)+(skill count 6)>={},\n«label-banes»: risky count 1",
        pools(values),
        values.number(NEEDED)
    )
}

/// Base and gear dice are `risky`, since their 1s are banes.
fn pools(values: &Values) -> String {
    let [base, skill, gear] = [BASE, SKILL, GEAR]
        .map(|field| format!("{}d6[«{}»]", worked(&values.term(field)), field.label));
    format!("risky={{{base}+{gear}}};\nskill={skill};")
}

fn tell(thrown: &Thrown<'_>) -> Vec<Phrase> {
    let outcome = match (thrown.answer().total(), thrown.rerolls) {
        (0, _) => "outcome-failure",
        (_, 0) => "outcome-success",
        _ => "outcome-success-pushed",
    };
    vec![outcome.into()]
}

fn tell_more(thrown: &Thrown<'_>) -> Vec<Phrase> {
    let banes = Phrase::of("outcome-banes", thrown.total("label-banes"));
    (thrown.rerolls > 0).then_some(banes).into_iter().collect()
}

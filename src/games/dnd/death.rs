//! Death saving throws.

use super::shared::{BANE, BLESS, LUCK};
use crate::games::values::Values;
use crate::games::{Field, Game, Phrase, Play, Results, Steps, Thrown};

const SUCCESSES: Field = Field::number("successes", "label-successes", 0, [0, 2]).situation();
const FAILURES: Field = Field::number("failures", "label-failures", 0, [0, 2]).situation();
const FIELDS: &[Field] = &[SUCCESSES, FAILURES, Field { is_option: false, ..BLESS }, BANE, LUCK];
const OUTCOMES: &[&str] = &["outcome-dead", "outcome-stable", "outcome-back-up"];

pub const GAME: Game = Game {
    modes: Game::D20_MODES,
    headline: "label-chance-to-survive",
    // Stable, or better.
    target: |_| Some(1),
    play: Play::Steps(Steps { step, carry, is_over: |_| false, finish: None }),
    tell: |thrown| vec![ending(thrown).unwrap_or_else(|| verdict(thrown)).into()],
    tell_more,
    ..Game::new("death", FIELDS, program, Results::Outcomes(OUTCOMES))
};

fn program(values: &Values) -> String {
    format!(
        "{} awake=0;\nwhile successes<3 and failures<3 and not awake do (\n{};\nawake=(face=20));\n{}",
        tally(values),
        save(values),
        values.outcome(&["failures>=3", "not awake"])
    )
}

fn step(values: &Values) -> String {
    format!(
        "{}\n{};\n«label-total»: total, «label-face»: face,\n\
         «label-successes»: successes, «label-failures»: failures",
        tally(values),
        save(values)
    )
}

fn tally(values: &Values) -> String {
    format!("successes={}; failures={};", values.term(SUCCESSES), values.term(FAILURES))
}

fn save(values: &Values) -> String {
    format!(
        "face=d20{}; total=face{}{};\nsuccesses+=total>=10;\nfailures+=if face=1 then 2 else total<10",
        values.when(LUCK, " lucky"),
        values.adding(BLESS, "+d4"),
        values.adding(BANE, "-d4")
    )
}

fn ending(thrown: &Thrown<'_>) -> Option<&'static str> {
    match ["label-face", SUCCESSES.label, FAILURES.label].map(|id| thrown.total(id)) {
        [20, ..] => Some("outcome-back-up"),
        [_, (3..), _] => Some("outcome-stable"),
        [.., (3..)] => Some("outcome-dead"),
        _ => None,
    }
}

fn verdict(thrown: &Thrown<'_>) -> &'static str {
    match thrown.total(FAILURES.label) - thrown.values.number(FAILURES) {
        0 => "outcome-success",
        1 => "outcome-failure",
        _ => "outcome-two-failures",
    }
}

fn tell_more(thrown: &Thrown<'_>) -> Vec<Phrase> {
    let [successes, failures] = [SUCCESSES, FAILURES].map(|field| thrown.total(field.label));
    match thrown.total("label-face") {
        20 => vec!["outcome-natural-twenty".into(), "outcome-tally-cleared".into()],
        _ if ending(thrown).is_some() => vec!["outcome-tally-cleared".into()],
        _ => vec![Phrase("outcome-tally", vec![("successes", successes), ("failures", failures)])],
    }
}

/// Any ending clears the tally.
fn carry(thrown: &Thrown<'_>) -> Vec<(Field, i64)> {
    let next = |field: Field| if ending(thrown).is_some() { 0 } else { thrown.total(field.label) };
    [SUCCESSES, FAILURES].map(|field| (field, next(field))).into()
}

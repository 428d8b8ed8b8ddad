//! An ability check or a saving throw.

use super::shared::{BANE, BLESS, DIFFICULTY, EXTRA, LUCK};
use crate::games::game::tell_verdict;
use crate::games::values::Values;
use crate::games::{Field, Game, Phrase, Results, Takes};

const MODIFIER: Field =
    Field::number("modifier", "field-modifier", 5, [-10, 30]).taking(Takes::Bonus);
const KINDS: &[(&str, &str)] =
    &[("ability", "field-ability-check"), ("save", "field-saving-throw")];
const KIND: Field = Field::choice("kind", "field-kind", KINDS);
const GUIDANCE: Field =
    Field::switch("guidance", "field-guidance").option().needing(KIND, "ability");
const RELIABLE: Field =
    Field::switch("reliable", "field-reliable").option().needing(KIND, "ability");

const FIELDS: &[Field] = &[
    MODIFIER,
    DIFFICULTY.situation(),
    KIND,
    GUIDANCE,
    RELIABLE,
    BLESS.needing(KIND, "save"),
    BANE.needing(KIND, "save"),
    LUCK,
    EXTRA,
];

pub const GAME: Game = Game {
    modes: Game::D20_MODES,
    takes_additions: |_| true,
    tell: |thrown| tell_verdict(thrown, "outcome-success", "outcome-failure"),
    ..Game::new("check", FIELDS, program, Results::Check)
};

fn program(values: &Values) -> String {
    let die = ["d20", values.when(RELIABLE, " min 10"), values.when(LUCK, " lucky")].concat();
    let dice =
        [values.adding(GUIDANCE, "+d4"), values.adding(BLESS, "+d4"), values.adding(BANE, "-d4")]
            .concat()
            + &values.damage(EXTRA).added();
    format!("{die}{}{dice} vs {}", values.plus(MODIFIER), values.term(DIFFICULTY))
}

/// The lowest face of the d20 that succeeds, with the kindest further dice and with the cruellest.
pub fn face_needed(values: &Values) -> Phrase {
    let [added, taken] =
        [values.is_on(GUIDANCE) || values.is_on(BLESS), values.is_on(BANE)].map(i64::from);
    let gap = values.number(DIFFICULTY) - values.number(MODIFIER);
    let sure = if values.is_on(RELIABLE) { 10 } else { 1 };
    let extra = values.damage(EXTRA).range();
    let faces = [gap - 4 * added + taken - extra.high, gap - added + 4 * taken - extra.low];
    let [low, high] = faces.map(|face| if face <= sure { 1 } else { face });
    let id = match (low, high) {
        (21.., _) => "say-needs-too-much",
        (_, 1) => "say-needs-nothing",
        (_, 21..) => "say-needs-face-and-luck",
        _ if low == high => "say-needs-face",
        _ => "say-needs-faces",
    };
    Phrase(id, vec![("low", low), ("high", high)])
}

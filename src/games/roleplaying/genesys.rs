//! The narrative dice of Genesys and Star Wars.

use crate::games::notation::worked;
use crate::games::values::Values;
use crate::games::{Detail, Field, Game, Look, Phrase, Results, Thrown, Ticks};

const fn dice(key: &'static str, label: &'static str, default: i64) -> Field {
    Field::number(key, label, default, [0, 8])
}

const ABILITY: Field = dice("ability", "field-ability", 2);
const PROFICIENCY: Field = dice("proficiency", "field-proficiency", 1);
const BOOST: Field = dice("boost", "field-boost", 0).situation();
const DIFFICULTY: Field = dice("difficulty", "field-difficulty", 2).situation();
const CHALLENGE: Field = dice("challenge", "field-challenge", 0).situation();
const SETBACK: Field = dice("setback", "field-setback", 0).situation();
const FIELDS: &[Field] = &[ABILITY, DIFFICULTY, PROFICIENCY, CHALLENGE, BOOST, SETBACK];

/// Each die's faces, in [`LETTERS`], with the copies of those that come again.
const FACES: [(Field, &str); 6] = [
    (PROFICIENCY, "0, s:2, ss:2, a, sa:3, aa:2, sT"),
    (ABILITY, "0, s:2, ss, a:2, sa, aa"),
    (BOOST, "0:2, s, sa, aa, a"),
    (CHALLENGE, "0, f:2, ff:2, t:2, ft:2, tt:2, fD"),
    (DIFFICULTY, "0, f, ff, t:3, tt, ft"),
    (SETBACK, "0:2, f:2, t:2"),
];
const LETTERS: &str = "saTftD";
/// In the order of [`LETTERS`].
const SYMBOLS: &[(&str, &str)] = &[
    ("symbol-success", "star"),
    ("symbol-advantage", "rise"),
    ("symbol-triumph", "crown"),
    ("symbol-failure", "cross"),
    ("symbol-threat", "fall"),
    ("symbol-despair", "void"),
];
const COLOURS: &[(&str, &str)] = &[
    (ABILITY.label, "green"),
    (PROFICIENCY.label, "yellow"),
    (BOOST.label, "blue"),
    (DIFFICULTY.label, "purple"),
    (CHALLENGE.label, "red"),
    (SETBACK.label, "black"),
];
const OUTCOMES: &[&str] = &[
    "outcome-failure-with-threat",
    "outcome-failure",
    "outcome-failure-with-advantage",
    "outcome-success-with-threat",
    "outcome-success",
    "outcome-success-with-advantage",
];

pub const GAME: Game = Game {
    leading: &["label-passes", "symbol-triumph", "symbol-despair"],
    details: &[Detail::Means("label-means", &["label-net-successes", "label-net-advantage"])],
    look: Look { ticks: Ticks::None, colours: COLOURS, symbols: SYMBOLS, ..Look::PLAIN },
    figure: |_| None,
    tell_more,
    ..Game::new("genesys", FIELDS, program, Results::Outcomes(OUTCOMES))
};

fn program(values: &Values) -> String {
    let written = |letter: char| match LETTERS.find(letter) {
        Some(place) => format!("[«{}»]", SYMBOLS[place].0),
        None => letter.to_string(),
    };
    let dice = FACES.map(|(field, faces)| {
        let faces: String = faces.chars().map(written).collect();
        format!("{}d{{{faces}}}[«{}»]", worked(&values.term(field)), field.label)
    });
    let outcome = values.outcome(&[
        "successes<1 and advantages<0",
        "successes<1 and advantages=0",
        "successes<1",
        "advantages<0",
        "advantages=0",
    ]);
    format!(
        "pool={{{}}};\nsuccesses=pool count [«symbol-success»] fail [«symbol-failure»];\n\
         advantages=pool count [«symbol-advantage»] fail [«symbol-threat»];\n{outcome},\n\
         «label-passes»: successes>=1,\n«label-net-successes»: successes,\n«label-net-advantage»: advantages,\n\
         «symbol-triumph»: (pool count [«symbol-triumph»])>=1,\n\
         «symbol-despair»: (pool count [«symbol-despair»])>=1",
        dice.join("\n+")
    )
}

fn tell_more(thrown: &Thrown<'_>) -> Vec<Phrase> {
    let [successes, advantages] =
        ["label-net-successes", "label-net-advantage"].map(|id| thrown.total(id));
    let counts = [
        ("outcome-successes", successes),
        ("outcome-failures", -successes),
        ("outcome-advantages", advantages),
        ("outcome-threats", -advantages),
        ("outcome-triumphs", thrown.total("symbol-triumph")),
        ("outcome-despairs", thrown.total("symbol-despair")),
    ];
    counts
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .map(|(id, count)| Phrase::of(id, count))
        .collect()
}

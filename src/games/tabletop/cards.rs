//! Drawing wanted cards from a deck.

use crate::games::game::tell_verdict;
use crate::games::notation::{plus, worked};
use crate::games::values::Values;
use crate::games::{Detail, Field, Game, Look, Phrase, Results, Table, Thrown, Ticks};

const MOST_CARDS: i64 = 250;
const MOST_DRAWN: i64 = 100;
/// The table follows so many further draws.
const FURTHER: i64 = 11;

const DECK: Field = Field::number("deck", "field-deck", 60, [1, MOST_CARDS]);
const DRAW: Field = Field::number("draw", "field-draw", 7, [1, MOST_DRAWN]);
const COPIES: Field = Field::number("copies", "field-copies", 4, [0, MOST_CARDS]);
const WANT: Field = Field::number("want", "field-want", 1, [0, MOST_DRAWN]);
const OTHERS: Field = Field::number("others", "field-others", 0, [0, MOST_CARDS]).option();
const OTHERS_WANT: Field = Field::number("otherswant", "field-others-want", 1, [0, MOST_DRAWN])
    .option()
    .needing_some(OTHERS);

pub const GAME: Game = Game {
    conflict,
    roll_label: Some("label-draw"),
    headline: "label-chance-to-draw",
    details: &[Detail::Table(Table {
        title: "label-further-draws",
        caption: "say-draw-axis",
        program: further,
        fields: &[DRAW],
    })],
    look: Look {
        ticks: Ticks::None,
        symbols: &[("symbol-wanted", "star"), ("symbol-other", "disc")],
        ..Look::PLAIN
    },
    tell: |thrown| tell_verdict(thrown, "outcome-enough", "outcome-not-enough"),
    tell_more,
    ..Game::new("cards", &[DECK, DRAW, COPIES, WANT, OTHERS, OTHERS_WANT], program, Results::Chance)
};

fn conflict(values: &Values) -> Option<(&'static Field, &'static str)> {
    let copies = values.number(COPIES);
    let sizes = [
        (&COPIES, copies),
        (&OTHERS, copies + values.number(OTHERS)),
        (&DRAW, values.number(DRAW)),
    ];
    let (field, _) = sizes.into_iter().find(|(_, size)| *size > values.number(DECK))?;
    Some((field, "say-too-many-copies"))
}

fn program(values: &Values) -> String {
    let others = if has_others(values) { ",\n«symbol-other»: others" } else { "" };
    format!("{},\n«symbol-wanted»: wanted{others}", drawing(values, &worked(&values.term(DRAW))))
}

fn further(values: &Values) -> String {
    let draw = values.number(DRAW);
    let most = (draw + FURTHER).min(values.number(DECK)).min(MOST_DRAWN);
    format!("{} for seen in {draw}..{most}", drawing(values, "seen"))
}

fn has_others(values: &Values) -> bool {
    values.number(OTHERS) > 0
}

/// Whether so many cards hold enough.
fn drawing(values: &Values, count: &str) -> String {
    let (copies, others) = (worked(&values.term(COPIES)), values.number(OTHERS));
    let [kind, counted, enough] = match has_others(values) {
        true => [
            format!(" [«symbol-other»]:{others},"),
            "\nothers=hand count [«symbol-other»];".to_owned(),
            format!(" and others>={}", values.term(OTHERS_WANT)),
        ],
        false => Default::default(),
    };
    format!(
        "hand=draw {count} from {{[«symbol-wanted»]:{copies},{kind} 0:{}}};\n\
         wanted=hand count [«symbol-wanted»];{counted}\n«label-enough»: wanted>={}{enough}",
        worked(&format!("{}-{}{}", values.term(DECK), values.term(COPIES), plus(-others))),
        values.term(WANT)
    )
}

fn tell_more(thrown: &Thrown<'_>) -> Vec<Phrase> {
    let found = |id, result, field| {
        Phrase(id, vec![("count", thrown.total(result)), ("want", thrown.values.number(field))])
    };
    let others = has_others(&thrown.values)
        .then(|| found("outcome-others-found", "symbol-other", OTHERS_WANT));
    [found("outcome-wanted-found", "symbol-wanted", WANT)].into_iter().chain(others).collect()
}

//! Going for a set in Yahtzee.

use crate::games::game::tell_outcome;
use crate::games::values::Values;
use crate::games::{Field, Game, Look, Phrase, Play, Results, Thrown, Ticks};

const HELD: Field = Field::number("held", "field-held", 0, [0, 5]);
const ROLLS: Field = Field::number("rolls", "field-rolls-left", 3, [1, 3]);
const OUTCOMES: &[&str] =
    &["outcome-set-1", "outcome-set-2", "outcome-set-3", "outcome-set-4", "outcome-set-5"];

pub const GAME: Game = Game {
    play: Play::Turn { throw, held: &HELD, rolls: &ROLLS },
    look: Look { ticks: Ticks::None, ..Look::PLAIN },
    roll_label: Some("label-new-turn"),
    figure: |_| None,
    tell,
    tell_more,
    ..Game::new("yahtzee", &[HELD, ROLLS], program, Results::Outcomes(OUTCOMES))
};

/// One face is as good as another, so the set in hand is taken to be of sixes.
fn program(values: &Values) -> String {
    format!(
        "set={};\nrepeat {} do (\nrest=(5-set)d6;\nset=max(set+(rest count 6), rest match));\n\
         «label-largest-set»: {}",
        values.term(HELD),
        values.term(ROLLS),
        values.banded("set", 2..)
    )
}

fn throw(values: &Values) -> String {
    format!(
        "hand=5d6;\n«label-largest-set»: {},\n«label-longest-run»: hand straight,\n\
         «label-different-faces»: hand distinct,\n«label-total»: hand",
        values.banded("hand match", 2..)
    )
}

fn tell(thrown: &Thrown<'_>) -> Vec<Phrase> {
    let hand = ["label-largest-set", "label-different-faces", "label-longest-run"];
    match hand.map(|id| thrown.total(id)) {
        [3, 2, _] => vec!["outcome-full-house".into()],
        [2, 3, _] => vec!["outcome-two-pairs".into()],
        [.., 5] => vec!["outcome-large-straight".into()],
        [.., 4] => vec!["outcome-small-straight".into()],
        _ => tell_outcome(thrown),
    }
}

fn tell_more(thrown: &Thrown<'_>) -> Vec<Phrase> {
    vec![
        Phrase::of("outcome-dice-total", thrown.total("label-total")),
        Phrase::of("outcome-rolls-left", thrown.rolls_left(ROLLS)),
    ]
}

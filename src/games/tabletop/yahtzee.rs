//! One turn of Yahtzee: the best hold for each box, and going for a set.

use crate::games::game::tell_outcome;
use crate::games::values::Values;
use crate::games::{Field, Game, Look, Phrase, Play, Results, Thrown, Ticks};

pub const DICE: usize = 5;
pub const HELD: Field = Field::number("held", "field-held", 0, [0, 5]).option();
pub const ROLLS: Field = Field::number("rolls", "field-rolls-left", 3, [1, 3]);
const OUTCOMES: &[&str] =
    &["outcome-set-1", "outcome-set-2", "outcome-set-3", "outcome-set-4", "outcome-set-5"];

/// Each box, with what the dice `p` score in it.
pub const BOXES: [(&str, &str); 13] = [
    ("label-box-1", "p count 1"),
    ("label-box-2", "2*(p count 2)"),
    ("label-box-3", "3*(p count 3)"),
    ("label-box-4", "4*(p count 4)"),
    ("label-box-5", "5*(p count 5)"),
    ("label-box-6", "6*(p count 6)"),
    ("outcome-set-3", "if (p match)>=3 then p"),
    ("outcome-set-4", "if (p match)>=4 then p"),
    ("outcome-full-house", "if (p match)=3 and (p distinct)=2 then 25"),
    ("outcome-small-straight", "if (p straight)>=4 then 30"),
    ("outcome-large-straight", "if (p straight)=5 then 40"),
    ("label-box-yahtzee", "if (p match)=5 then 50"),
    ("label-box-chance", "p"),
];

pub const GAME: Game = Game {
    play: Play::Turn { throw, held: &HELD, rolls: &ROLLS },
    look: Look { ticks: Ticks::None, ..Look::PLAIN },
    roll_label: Some("label-new-turn"),
    figure: |_| None,
    tell,
    tell_more,
    ..Game::new("yahtzee", &[HELD, ROLLS], program, Results::Outcomes(OUTCOMES))
};

/// A turn that is played for one box.
pub fn for_box(score: &str, rerolls: i64) -> String {
    format!("p=5d6 reroll any {rerolls} times; {score}")
}

/// One face is as good as another, so the set in hand is taken to be of sixes. It is kept until a larger one is rolled.
fn program(values: &Values) -> String {
    let (held, rolls) = (values.number(HELD), values.term(ROLLS));
    let set = match held {
        0 => format!("rerolls={rolls}-1;\nset=5d6 reroll any rerolls times match;"),
        _ => format!(
            "set={held};\nrepeat {rolls} do (\nrest=(5-set)d6;\nset=max(set+(rest count 6), rest match));"
        ),
    };
    format!("{set}\n«label-largest-set»: {}", values.banded("set", 2..))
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

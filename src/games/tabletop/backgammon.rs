//! Hitting a blot in backgammon, with one checker.

use crate::games::game::tell_verdict;
use crate::games::values::Values;
use crate::games::{Control, Detail, Field, Game, Results, Table};

/// Double sixes go this far.
const FURTHEST: i64 = 24;

const DISTANCE: Field = Field::number("distance", "field-distance", 6, [1, FURTHEST]);
const BLOCKED: Field = Field::new("blocked", "field-blocked", Control::List { max: FURTHEST });
const DICE: &str = "first=d6; second=d6;";

pub const GAME: Game = Game {
    headline: "label-chance-of-a-hit",
    details: &[
        Detail::Table(Table {
            title: "label-rolls-that-hit",
            caption: "say-roll-axes",
            program: |values| {
                format!("{} {} for first in 1..6 for second in 1..6", distance(values), hit(values))
            },
            fields: &[],
        }),
        Detail::Table(Table {
            title: "label-every-distance",
            caption: "say-distance-axis",
            program: |values| format!("{DICE} {} for distance in 1..{FURTHEST}", hit(values)),
            fields: &[DISTANCE],
        }),
    ],
    tell: |thrown| tell_verdict(thrown, "outcome-hit", "outcome-miss"),
    ..Game::new("backgammon", &[DISTANCE, BLOCKED], program, Results::Chance)
};

fn program(values: &Values) -> String {
    format!("{}\n{DICE}\n{}", distance(values), hit(values))
}

fn distance(values: &Values) -> String {
    format!("distance={};", values.term(DISTANCE))
}

/// It reads the names `distance`, `first` and `second`.
fn hit(values: &Values) -> String {
    let blocked: Vec<String> = values.list(BLOCKED).iter().map(i64::to_string).collect();
    // Each way to hit is a number of moves, and its stops must be open.
    let open = |stops: &[&str], joint: &str| match &blocked[..] {
        [] => String::new(),
        _ => {
            let is_blocked = |stop: &&str| format!("{stop} in {{{}}}", blocked.join(","));
            format!("\n and not ({})", stops.iter().map(is_blocked).collect::<Vec<_>>().join(joint))
        }
    };
    format!(
        "direct=(first=distance or second=distance);\nboth=(first+second=distance){};\n\
         triple=(first=second and 3*first=distance){};\nquadruple=(first=second and 4*first=distance){};\n\
         «label-hit»: (direct or both or triple or quadruple){}",
        open(&["first", "second"], " and "),
        open(&["first", "2*first"], " or "),
        open(&["first", "2*first", "3*first"], " or "),
        open(&["distance"], ""),
    )
}

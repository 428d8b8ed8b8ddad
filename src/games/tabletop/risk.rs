//! A battle in Risk.

use crate::games::values::Values;
use crate::games::{Detail, Field, Game, Look, Phrase, Play, Results, Steps, Table, Thrown};

const MOST_ARMIES: i64 = 200;
/// The grid has so many sizes of each side.
const NEARBY: i64 = 5;

const ATTACKERS: Field = Field::number("attackers", "field-attackers", 10, [0, MOST_ARMIES]);
const DEFENDERS: Field = Field::number("defenders", "field-defenders", 7, [0, MOST_ARMIES]);
/// Each side, with the result that has what is left of it.
const SIDES: [(Field, &str); 2] =
    [(ATTACKERS, "label-attackers-left"), (DEFENDERS, "label-defenders-left")];
const OUTCOMES: &[&str] = &["outcome-defender-holds", "outcome-attacker-wins"];

const CLASH: &str = "won=(min(attackers,3))d6[«label-attacker»]\n beats (min(defenders,2))d6[«label-defender»];\n\
    attackers-=min(attackers,defenders,2)-won;\ndefenders-=won";
const LEFT: &str = "«label-attackers-left»: attackers,\n«label-defenders-left»: defenders";

pub const GAME: Game = Game {
    details: &[
        Detail::Table(Table {
            title: "label-nearby-battles",
            caption: "say-battle-axes",
            program: nearby,
            fields: &[ATTACKERS, DEFENDERS],
        }),
        Detail::Spread(SIDES[0].1),
        Detail::Spread(SIDES[1].1),
    ],
    play: Play::Steps(Steps {
        step: |values| format!("{}\n{CLASH};\n{LEFT}", armies(values)),
        carry: |thrown| SIDES.map(|(field, left)| (field, thrown.total(left))).into(),
        is_over: |values| values.number(ATTACKERS) == 0 || values.number(DEFENDERS) == 0,
        finish: Some("label-fight-to-the-end"),
    }),
    look: Look {
        colours: &[("label-attacker", "red"), ("label-defender", "white")],
        parts_passes: true,
        ..Look::PLAIN
    },
    roll_label: Some("label-fight-clash"),
    hint: Some("say-one-stays-behind"),
    figure: |_| None,
    tell,
    tell_more,
    ..Game::new("risk", &[ATTACKERS, DEFENDERS], program, Results::Outcomes(OUTCOMES))
};

fn program(values: &Values) -> String {
    format!("{}\n{}\n{},\n{LEFT}", armies(values), battle(), values.outcome(&["attackers=0"]))
}

fn armies(values: &Values) -> String {
    format!("attackers={}; defenders={};", values.term(ATTACKERS), values.term(DEFENDERS))
}

fn battle() -> String {
    format!("while attackers>0 and defenders>0 do (\n{CLASH});")
}

fn nearby(values: &Values) -> String {
    let [a, b] = [ATTACKERS, DEFENDERS].map(|field| {
        let least = (values.number(field) - NEARBY / 2).clamp(1, MOST_ARMIES + 1 - NEARBY);
        format!("{least}..{}", least + NEARBY - 1)
    });
    format!("attackers=a; defenders=b; {} attackers>defenders for a in {a} for b in {b}", battle())
}

fn losses(thrown: &Thrown<'_>) -> Vec<Phrase> {
    let lost = SIDES.map(|(field, left)| thrown.values.number(field) - thrown.total(left));
    let losses = ["outcome-attacker-loses", "outcome-defender-loses"].into_iter().zip(lost);
    losses.filter(|(_, lost)| *lost > 0).map(|(id, lost)| Phrase::of(id, lost)).collect()
}

fn tell(thrown: &Thrown<'_>) -> Vec<Phrase> {
    match SIDES.map(|(_, left)| thrown.total(left)) {
        [0, _] => vec![OUTCOMES[0].into()],
        [_, 0] => vec![OUTCOMES[1].into()],
        _ => losses(thrown),
    }
}

fn tell_more(thrown: &Thrown<'_>) -> Vec<Phrase> {
    let [attackers, defenders] = SIDES.map(|(_, left)| thrown.total(left));
    let left =
        Phrase("outcome-armies-left", vec![("attackers", attackers), ("defenders", defenders)]);
    let losses = if attackers == 0 || defenders == 0 { losses(thrown) } else { Vec::new() };
    losses.into_iter().chain([left]).collect()
}

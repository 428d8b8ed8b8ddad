//! One weapon's attacks on one unit in Warhammer 40,000, tenth edition.

use crate::games::values::Values;
use crate::games::{Answers, Control, Custom, Detail, Field, Game, Phrase, Play, Results, Thrown};

const ATTACKS: Field =
    Field::new("attacks", "field-attacks", Control::Amount { default: "20", max: 120 });
const SKILL: Field =
    Field::number("skill", "field-hits-on", 3, [2, 6]).written(Custom::OrMore).unless(TORRENT);
const STRENGTH: Field = Field::number("strength", "field-strength", 4, [1, 30]);
const PIERCING: Field = Field::number("ap", "field-piercing", 1, [0, 6]).written(Custom::Penalty);
const DAMAGE: Field =
    Field::new("damage", "field-damage", Control::Amount { default: "d3", max: 24 });
const TOUGHNESS: Field = Field::number("toughness", "field-toughness", 4, [1, 20]).situation();
const SAVE: Field =
    Field::number("save", "field-save", 4, [2, 7]).written(Custom::OrMoreOrNone(7)).situation();
const WOUNDS: Field = Field::number("wounds", "field-wounds", 2, [1, 30]).situation();
const MODELS: Field = Field::number("models", "field-models", 10, [1, 30]).situation();
const REROLLS: Answers = &[
    ("off", "field-off"),
    ("ones", "field-ones"),
    ("failed", "field-failed"),
    ("noncritical", "field-non-critical"),
];
const HIT_REROLL: Field =
    Field::choice("hits", "field-reroll-hits", REROLLS).option().unless(TORRENT);
const WOUND_REROLL: Field = Field::choice("wounding", "field-reroll-wounds", REROLLS).option();
const SUSTAINED: Field =
    Field::new("sustained", "field-sustained", Control::Amount { default: "0", max: 3 })
        .option()
        .unless(TORRENT);
const TORRENT: Field = Field::switch("torrent", "field-torrent").option();
const ANTI: Field =
    Field::number("anti", "field-anti", 0, [0, 6]).written(Custom::OrMoreOrNone(0)).option();
const LETHAL: Field = Field::switch("lethal", "field-lethal").option().unless(TORRENT);
const DEVASTATING: Field = Field::switch("devastating", "field-devastating").option();
const INVULNERABLE: Field = Field::number("invulnerable", "field-invulnerable", 0, [0, 6])
    .written(Custom::OrMoreOrNone(0))
    .situation();
const NO_PAIN: Field =
    Field::number("fnp", "field-no-pain", 0, [0, 6]).written(Custom::OrMoreOrNone(0)).situation();

const FIELDS: &[Field] = &[
    ATTACKS,
    DAMAGE,
    SKILL,
    STRENGTH,
    PIERCING,
    TOUGHNESS,
    SAVE,
    INVULNERABLE,
    MODELS,
    WOUNDS,
    NO_PAIN,
    LETHAL,
    DEVASTATING,
    TORRENT,
    SUSTAINED,
    ANTI,
    HIT_REROLL,
    WOUND_REROLL,
];

const RESULTS: &str = "«label-models-slain»: slain,\n«field-attacks»: attacks,\n«label-hits»: hits,\n\
    «label-wounds»: wounds,\n«label-unsaved»: unsaved,\n\
    «label-damage-dealt»: min(slain*health+health-left, models*health)";

pub const GAME: Game = Game {
    target: |values| Some(values.number(MODELS)),
    details: &[Detail::Means(
        "label-mean-at-each-step",
        &[
            "field-attacks",
            "label-hits",
            "label-wounds",
            "label-unsaved",
            "label-damage-dealt",
            "label-models-slain",
        ],
    )],
    play: Play::As(by_handfuls),
    tell: |thrown| vec![Phrase::of("outcome-slain", thrown.answer().total())],
    tell_more,
    ..Game::new("wh40k", FIELDS, one_by_one, Results::Slain)
};

/// Attacks are alike, so their odds are quickly found one at a time.
fn one_by_one(values: &Values) -> String {
    format!(
        "attacks={};\nhits=0; wounds=0; unsaved=0;\nrepeat attacks do (\n{};\n\
         hits+=landed; wounds+=wounded;\nunsaved+=wounded-saved);\n{};\n{RESULTS}",
        values.damage(ATTACKS).total(),
        attacking(values, "1"),
        damaging(values)
    )
}

fn by_handfuls(values: &Values) -> String {
    format!(
        "attacks=({})[«field-attacks»];\n{};\nhits=landed; wounds=wounded; unsaved=wounded-saved;\n{};\n{RESULTS}",
        values.damage(ATTACKS).total(),
        attacking(values, "(attacks)"),
        damaging(values)
    )
}

/// It names how many of `count` attacks `landed`, `wounded` and were `saved`.
fn attacking(values: &Values, count: &str) -> String {
    let critical = critical_wound(values);
    let to_wound = to_wound(values).min(critical);
    let [skipped, lethal] =
        ["-(hitting count 6)", "+(hitting count 6)"].map(|it| values.when(LETHAL, it));
    let unstoppable = match critical {
        _ if !values.is_on(DEVASTATING) => String::new(),
        6 => "-(wounding count 6)".to_owned(),
        least => format!("-(wounding count {least}+)"),
    };
    let saved = match to_save(values) {
        7.. => "0".to_owned(),
        needed => format!("(wounded{unstoppable})d6[«label-saving»] count {needed}+"),
    };
    format!(
        "{};\nwounding=(landed{skipped})d6[«label-to-wound»]{};\n\
         wounded=(wounding count {to_wound}+){lethal};\nsaved={saved}",
        hitting(values, count),
        reroll(values.choice(WOUND_REROLL), to_wound, critical),
    )
}

/// It names the dice that are `hitting`, unless the weapon needs none, and how many `landed`.
fn hitting(values: &Values, count: &str) -> String {
    if values.is_on(TORRENT) {
        return format!("landed={count}");
    }
    let (to_hit, more) = (values.number(SKILL), values.damage(SUSTAINED));
    let sustained = match more.flat {
        _ if more.has_dice() => {
            format!("+((hitting count 6)x({}))[«field-sustained»]", more.total())
        }
        0 => String::new(),
        more => format!("+{more}*(hitting count 6)"),
    };
    format!(
        "hitting={count}d6[«label-to-hit»]{};\nlanded=(hitting count {to_hit}+){sustained}",
        reroll(values.choice(HIT_REROLL), to_hit, 6),
    )
}

/// The lowest face that is a critical wound. A 1 never wounds.
fn critical_wound(values: &Values) -> i64 {
    match values.number(ANTI) {
        0 => 6,
        anti => anti.max(2),
    }
}

fn to_wound(values: &Values) -> i64 {
    let (strength, toughness) = (values.number(STRENGTH), values.number(TOUGHNESS));
    match strength - toughness {
        _ if strength >= 2 * toughness => 2,
        _ if 2 * strength <= toughness => 6,
        1.. => 3,
        0 => 4,
        _ => 5,
    }
}

/// A 1 never saves.
fn to_save(values: &Values) -> i64 {
    let armour = values.number(SAVE) + values.number(PIERCING);
    match values.number(INVULNERABLE) {
        0 => armour,
        invulnerable => armour.min(invulnerable.max(2)),
    }
}

/// `needed` is the lowest face that succeeds, and `critical` the lowest that is critical.
fn reroll(which: &str, needed: i64, critical: i64) -> String {
    let kept = match which {
        "ones" => 2,
        "failed" => needed,
        "noncritical" => critical,
        _ => return String::new(),
    };
    if kept == 2 { " reroll 1 once".to_owned() } else { format!(" reroll 1..{} once", kept - 1) }
}

/// It names how many models the `unsaved` wounds have `slain`.
fn damaging(values: &Values) -> String {
    let ignored = match values.number(NO_PAIN) {
        0 => String::new(),
        needed => format!("-((damage)d6[«label-no-pain»] count {needed}+)"),
    };
    format!(
        "models={}; health={};\nslain=0; left=health;\nrepeat unsaved do (\n\
         damage=({})[«field-damage»];\nleft-=damage{ignored};\n\
         slain=min(slain+(left<=0), models);\nleft=if left<=0 then health else left)",
        values.term(MODELS),
        values.term(WOUNDS),
        values.damage(DAMAGE).total()
    )
}

fn tell_more(thrown: &Thrown<'_>) -> Vec<Phrase> {
    let steps = [
        ("hits", "label-hits"),
        ("wounds", "label-wounds"),
        ("unsaved", "label-unsaved"),
        ("damage", "label-damage-dealt"),
    ];
    vec![Phrase("outcome-steps", steps.map(|(name, id)| (name, thrown.total(id))).into())]
}

//! A round of attacks: its total is the damage dealt.

use super::shared::{BANE, BLESS, EXTRA, HIT_POINTS, LUCK};
use crate::games::damage::{raised, sum};
use crate::games::notation::plus;
use crate::games::program::worded;
use crate::games::values::Values;
use crate::games::{Calculator, Control, Custom, Field, Game, Phrase, Results, Takes, Thrown};

/// The Armor Classes of the chart.
pub const CHARTED: std::ops::RangeInclusive<i64> = 8..=30;

const BONUS: Field =
    Field::number("bonus", "field-attack-bonus", 7, [-10, 30]).taking(Takes::Bonus);
pub const ARMOR: Field = Field::number("ac", "field-armor-class", 15, [1, 40])
    .written(Custom::OrUnknown)
    .situation()
    .contested();
const DAMAGE: Field =
    Field::new("damage", "field-damage", Control::Damage("d8+4")).taking(Takes::Damage);
const ATTACKS: Field = Field::number("attacks", "field-attacks", 1, [1, 8]);
const CRITICAL: Field = Field::number("crit", "field-critical", 20, [2, 20]).option();
const ONCE: Field = Field::new("once", "field-once", Control::Damage("")).option();
const ELVEN: Field = Field::switch("elven", "field-elven").option();
const STYLES: &[(&str, &str)] =
    &[("off", "field-off"), ("2014", "field-2014"), ("2024", "field-2024")];
const GREAT_WEAPON: Field = Field::choice("gwf", "field-great-weapon", STYLES).option();
const SAVAGE: Field = Field::switch("savage", "field-savage").option();
const POWER: Field = Field::switch("power", "field-power").option();
const RESISTANCE: Field =
    Field::switch("resistance", "field-resistance").option().situation().contested();
const VULNERABILITY: Field =
    Field::switch("vulnerability", "field-vulnerability").option().situation().contested();

const FIELDS: &[Field] = &[
    BONUS,
    ARMOR,
    ATTACKS,
    HIT_POINTS,
    DAMAGE,
    POWER,
    SAVAGE,
    BLESS,
    BANE,
    LUCK,
    ELVEN,
    RESISTANCE,
    VULNERABILITY,
    GREAT_WEAPON,
    CRITICAL,
    ONCE,
    EXTRA,
];

pub const GAME: Game = Game {
    modes: Game::D20_MODES,
    target: |values| Some(values.number(HIT_POINTS)),
    // One attack's chances to hit, and to be critical.
    aside: Some(|values| {
        (against_armor(values, &format!("{};critical+hit", aiming(values))), vec![1, 2])
    }),
    rounds: 5,
    takes_additions: |thrown| !thrown.criticals.is_empty(),
    tell,
    ..Game::new("attack", FIELDS, program, Results::Attack)
};

#[derive(Clone, Copy)]
enum Attack {
    Fumble,
    Miss,
    Hit,
    Critical,
}

fn program(values: &Values) -> String {
    against_armor(values, &round(values))
}

fn against_armor(values: &Values, program: &str) -> String {
    let armor = if values.is_unknown(ARMOR) {
        values.number(ARMOR).to_string()
    } else {
        values.term(ARMOR)
    };
    format!("armor={armor};\n{program}")
}

/// It reads the name `armor`.
fn round(values: &Values) -> String {
    let dealing = |is_first| damage(&hit(values, 2, is_first), &hit(values, 1, is_first));
    let (aiming, first, later) = (aiming(values), dealing(true), dealing(false));
    match values.number(ATTACKS) {
        1 => format!("{aiming};\n«field-damage»: {first}"),
        attacks if first == later => format!("«field-damage»: {attacks}x(\n{aiming};\n{later})"),
        attacks => format!(
            "left={attacks}; critical=0; hit=0;\n\
             while left>0 and not hit do (\n{aiming};\nleft-=1);\n\
             «field-damage»: ({first})\n+(left)x(\n{aiming};\n{later})"
        ),
    }
}

/// One attack roll, which names whether it is `critical`, and whether it is a `hit` at all.
fn aiming(values: &Values) -> String {
    let die = ["d20", values.when(LUCK, " lucky"), values.when(ELVEN, " elven")].concat();
    let bonus = values.plus(BONUS)
        + values.when(POWER, "-5")
        + &values.adding(BLESS, "+d4")
        + &values.adding(BANE, "-d4")
        + &values.damage(EXTRA).added();
    format!(
        "face={die}; aim=face{bonus};\ncritical=face>={};\nhit=critical or face>1 and aim>=armor",
        values.term(CRITICAL)
    )
}

fn damage(critical: &str, plain: &str) -> String {
    format!("if critical then {critical} else if hit then {plain}")
}

/// The damage of one hit, with its dice `times` over.
fn hit(values: &Values, times: i64, is_first: bool) -> String {
    let weapon = values.damage(DAMAGE);
    let once = if is_first { values.damage(ONCE) } else { Default::default() };
    let style = match values.choice(GREAT_WEAPON) {
        "2014" => "ro1..2",
        "2024" => " min 3",
        _ => "",
    };
    let mut dice = weapon.terms(times, style);
    if is_first && values.is_on(SAVAGE) && weapon.has_dice() {
        dice = format!("max({0}, {0})", sum(&dice));
    }
    let flat = weapon.flat + once.flat + 10 * i64::from(values.is_on(POWER));
    let least = weapon.least_rolled(times) + once.least_rolled(times) + flat;
    let total = raised(&(dice + &once.terms(times, "") + &plus(flat)), least);
    match [values.when(RESISTANCE, "/2"), values.when(VULNERABILITY, "*2")].concat() {
        scaling if scaling.is_empty() => total,
        scaling => format!("({total}){scaling}"),
    }
}

/// How each attack went, with its total.
fn attacks(Thrown { values, throws, criticals, .. }: &Thrown<'_>) -> Vec<(Attack, i64)> {
    let mut criticals = criticals.iter().copied();
    let attack = |(face, aim)| {
        let is_natural = face >= values.number(CRITICAL);
        let attack = match face {
            1 => Attack::Fumble,
            _ if !is_natural && aim < values.number(ARMOR) => Attack::Miss,
            _ if criticals.next() == Some(true) || is_natural => Attack::Critical,
            _ => Attack::Hit,
        };
        (attack, aim)
    };
    throws[0].named("face").zip(throws[0].named("aim")).map(attack).collect()
}

fn tell(thrown: &Thrown<'_>) -> Vec<Phrase> {
    let attacks = attacks(thrown);
    if thrown.values.is_unknown(ARMOR) {
        return tell_without_armor(&attacks, &thrown.damages);
    }
    let phrase = |&(attack, aim): &(Attack, i64)| match attack {
        Attack::Fumble => "outcome-natural-miss".into(),
        Attack::Miss => Phrase("outcome-attack-miss", vec![("total", aim)]),
        Attack::Hit => Phrase("outcome-attack-hit", vec![("total", aim)]),
        Attack::Critical => "outcome-critical-hit".into(),
    };
    let has_hit =
        attacks.iter().any(|(attack, _)| matches!(attack, Attack::Hit | Attack::Critical));
    let damage = Phrase("outcome-damage", vec![("damage", thrown.answer().total())]);
    attacks.iter().map(phrase).chain(has_hit.then_some(damage)).collect()
}

/// Any attack but a natural 1 may have hit, so each has its own damage.
fn tell_without_armor(attacks: &[(Attack, i64)], damages: &[i64]) -> Vec<Phrase> {
    let mut damages =
        damages.iter().map(|&damage| Phrase("outcome-damage", vec![("damage", damage)]));
    let phrases = |&(attack, aim): &(Attack, i64)| match attack {
        Attack::Fumble => [Some("outcome-natural-miss".into()), None],
        Attack::Critical => [Some("outcome-critical-hit".into()), damages.next()],
        _ => [Some(Phrase("outcome-to-hit", vec![("total", aim)])), damages.next()],
    };
    attacks.iter().flat_map(phrases).flatten().collect()
}

pub fn lacks_armor(calculator: &Calculator) -> bool {
    calculator.values().is_some_and(|values| values.is_unknown(ARMOR))
}

pub fn has_several(calculator: &Calculator) -> bool {
    calculator.changed().any(|field| *field == ATTACKS)
}

/// The options in use, any of which the chart can also show turned off.
pub fn comparable(calculator: &Calculator) -> Vec<&'static Field> {
    calculator.changed().filter(|field| field.is_option).collect()
}

/// A table of the round against each charted Armor Class.
pub fn against_each_armor(calculator: &Calculator) -> Option<String> {
    let (lowest, highest) = CHARTED.into_inner();
    let table = format!("{} for armor in {lowest}..{highest}", round(&calculator.values()?));
    Some(worded(&table, &str::to_owned))
}

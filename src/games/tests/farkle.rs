//! Farkle against backward induction in floats, over every set of dice that could be set aside.

use std::collections::BTreeMap;

use super::{calculator, line, totals};
use crate::dice_core::{Mode, parse};
use crate::games::tabletop::farkle::until;
use crate::games::worded;
use crate::i18n::Language::English;
use crate::session::choosing::option;
use crate::session::play::tests::played;

/// How many dice show each face.
type Counts = [i64; 6];

/// The best score of exactly these dice, if every one of them scores.
fn score(counts: Counts, rules: &str) -> Option<i64> {
    let has = |rule| rules.contains(rule);
    let of_face = |(face, count): (i64, i64)| {
        let (single, triple) =
            ([100, 0, 0, 0, 50, 0][face as usize - 1], if face == 1 { 1_000 } else { 100 * face });
        let sets = [(0, 0), (3, triple), (6, 2 * triple), (4, 1_000), (5, 2_000), (6, 3_000)];
        let sets = sets.into_iter().take(if has("alike") { 6 } else { 3 });
        sets.filter(|&(size, _)| size == count || size < count && single > 0)
            .map(|(size, score)| score + single * (count - size))
            .max()
    };
    let sizes = |size| counts.iter().filter(|&&it| it == size).count();
    let wholes = [
        (has("pairs") && (sizes(2) == 3 || sizes(2) == 1 && sizes(4) == 1), 1_500),
        (has("straight") && sizes(1) == 6, 1_500),
        (has("triples") && (sizes(3) == 2 || sizes(6) == 1), 2_500),
    ];
    let by_faces = (1..).zip(counts).map(of_face).sum::<Option<i64>>();
    wholes.into_iter().filter(|it| it.0).map(|it| it.1).chain(by_faces).max()
}

/// Each throw of so many dice, with its ways.
fn throws(dice: u32) -> BTreeMap<Counts, f64> {
    let mut throws = BTreeMap::new();
    for number in 0..6_usize.pow(dice) {
        let mut counts = [0; 6];
        (0..dice).for_each(|die| counts[number / 6_usize.pow(die) % 6] += 1);
        *throws.entry(counts).or_default() += 1.0;
    }
    throws
}

/// The dice that are taken, and their score.
fn takes(counts: Counts, rules: &str) -> Vec<(i64, i64)> {
    let subsets = (0..6).fold(vec![[0; 6]], |all, face| {
        let with = |subset: Counts| {
            (0..=counts[face]).map(move |count| {
                std::array::from_fn(|it| if it == face { count } else { subset[it] })
            })
        };
        all.into_iter().flat_map(with).collect()
    });
    subsets
        .into_iter()
        .skip(1)
        .filter_map(|it| Some((it.iter().sum(), score(it, rules)?)))
        .collect()
}

fn mean(rules: &str, points: i64, dice: usize) -> f64 {
    const FIFTIES: usize = 800;
    let options = |dice| {
        throws(dice)
            .into_iter()
            .map(|(counts, ways)| (takes(counts, rules), ways / 6_f64.powi(dice as i32)))
            .collect::<Vec<_>>()
    };
    let (options, mut rolling): (Vec<_>, _) =
        ((0..=6).map(options).collect(), vec![[0.0_f64; 7]; FIFTIES + 100]);
    for fifties in (0..FIFTIES).rev() {
        for dice in 1..=6 {
            let worth = |&(taken, score): &(i64, i64)| {
                let (points, left) = (50 * fifties as i64 + score, dice - taken as usize);
                let banked =
                    if rules.contains("opening") && points < 500 { 0.0 } else { points as f64 };
                rolling[points as usize / 50][if left == 0 { 6 } else { left }].max(banked)
            };
            let mean = options[dice]
                .iter()
                .map(|(takes, chance)| chance * takes.iter().map(worth).fold(0.0, f64::max))
                .sum();
            rolling[fifties][dice] = mean;
        }
    }
    rolling[points as usize / 50][dice]
}

#[test]
fn a_turn_is_worth_what_the_best_of_all_ways_to_set_aside_gives() {
    let every = "pairs=1 straight=1 triples=1 alike=1";
    for (rules, points, dice) in [
        ("", 0, 6),
        ("", 350, 2),
        ("opening=1", 0, 6),
        ("pairs=1", 0, 6),
        ("alike=1", 100, 5),
        (every, 0, 6),
        (every, 10_000, 6),
    ] {
        let ours = totals(
            &line(&calculator(&format!("farkle points={points} dice={dice} {rules}"))),
            Mode::Normal,
        );
        assert!(
            (ours.mean().approximate() - mean(rules, points, dice)).abs() < 1e-7,
            "{rules} {points} {dice}"
        );
    }
    assert_eq!(format!("{:.2}", mean("", 0, 6)), "446.57");
}

#[test]
fn cutting_the_turn_changes_nothing() {
    for rules in ["", "pairs=1 straight=1 triples=1 alike=1"] {
        let farkle = calculator(&format!("farkle points=10000 {rules}"));
        let longer =
            parse(&worded(&until(&farkle.values().unwrap(), 26_000), &str::to_owned)).unwrap();
        assert_eq!(
            totals(&line(&farkle), Mode::Normal).mean().exact(),
            totals(&longer, Mode::Normal).mean().exact()
        );
    }
}

#[test]
fn each_option_names_dice_that_have_its_score() {
    let mut checked = 0;
    for rules in ["", "pairs=1 straight=1 triples=1 alike=1"] {
        for counts in throws(6).into_keys() {
            let faces: Vec<u32> =
                (1..).zip(counts).flat_map(|(face, count)| vec![face; count as usize]).collect();
            if takes(counts, rules).is_empty() {
                continue;
            }
            let rolled = played(&format!("farkle {rules}"), &faces);
            let options = &rolled.open.pending.as_ref().unwrap().options;
            for said in
                (0..options.count().unwrap()).map(|index| option(&rolled, &vec![index], English))
            {
                let Some((dice, points)) = said.split_once(" for ") else { continue };
                let taken: Counts = std::array::from_fn(|face| {
                    dice.matches(char::from(b'1' + face as u8)).count() as i64
                });
                assert!((0..6).all(|face| taken[face] <= counts[face]), "{faces:?}: {said}");
                assert_eq!(score(taken, rules), points.parse().ok(), "{faces:?}: {said}");
                checked += 1;
            }
        }
    }
    assert!(checked > 2_000, "{checked}");
}

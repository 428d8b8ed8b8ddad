//! The joint odds of two results, against the roller's tally of every sequence of faces.

use std::collections::BTreeMap;

use nard::dice_core::{Mode, parse};
use proptest::sample::select;

use crate::properties::check;
use crate::support::MODES;
use crate::tally::{Replay, sequences};

const OPENINGS: &[&str] = &[
    "p=2d3; n=d2",
    "p=d20; n=p mod 2",
    "p=3d2kh2; n=(p count 2)+d2",
    "n=d3-1; p=nd2",
    "p=d3!; n=1",
    "p={d2+d3}; n=0; repeat 2 do (n+=d2)",
    "f(v) = v+d2; n=f(0); p=2d2 reroll lowest",
];
const RESULTS: &[&str] = &[
    "p",
    "p+n",
    "p kh1",
    "p match",
    "p>=3",
    "p+d2>n",
    "n*d2",
    "d3",
    "d20 vs 9",
    "(n+=d2; n+p)",
    "if p>2 then [high] else [low]",
    "2#p+d2",
];

#[test]
fn the_joint_odds_are_the_rollers_tally() {
    let texts = (select(OPENINGS), select(RESULTS), select(RESULTS), select(&MODES));
    check(300, 80, texts, |(opening, first, second, mode)| {
        let text = format!("{opening}; {first}, {second}");
        let Ok(line) = parse(&text) else { return false };
        let odds = line.odds_together(mode, [0, 1]).unwrap().expect(&text);
        let (mut tally, mut unexplored) = (BTreeMap::<[i64; 2], f64>::new(), 1.0);
        for (sides, _, one_in) in sequences(&line, mode, 3_000) {
            let throws = line.roll(mode, &mut Replay { sides: sides.iter(), wanted: 0 }).unwrap();
            let total =
                |index| throws.iter().find(|it| it.heading().index() == index).unwrap().total();
            *tally.entry([0, 1].map(total)).or_default() += 1.0 / one_in as f64;
            unexplored -= 1.0 / one_in as f64;
        }
        for pair in odds.outcomes().map(|(pair, _)| pair).chain(tally.keys().copied()) {
            let excess = odds.exactly(pair).approximate() - tally.get(&pair).unwrap_or(&0.0);
            assert!((-1e-8..=unexplored + 1e-8).contains(&excess), "{text} in {mode:?}: {pair:?}");
        }
        unexplored < 0.01
    });
}

#[test]
fn there_are_none_for_a_missing_result_or_one_with_a_condition() {
    let together =
        |text, results| parse(text).unwrap().odds_together(Mode::Normal, results).unwrap();
    assert!(
        [[0, 2], [1, 1]].into_iter().all(|results| together("r=d6; r, r+1", results).is_none())
    );
    assert!(together("r=d6; r, r given r>2", [0, 1]).is_none());
    assert!(together("a=1000d100; b=1000d100; a*b, a-b", [0, 1]).is_none());
}

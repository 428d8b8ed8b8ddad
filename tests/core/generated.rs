//! Properties of generated text.

use nard::dice_core::{FairDice, Mode, Odds, parse};
use num_bigint::BigInt;
use num_traits::Signed;
use proptest::prelude::*;
use proptest::sample::select;

use crate::expressions::{calls, conditioned, dice, expression, jumble, looping, two_pools};
use crate::properties::check;
use crate::support::MODES;
use crate::tally::{compare, compare_first_tries};

/// Parses, rolls and counts `text`, checking what must hold for any text at all. Returns whether a
/// roll was held against its odds.
fn exercise(text: &str, seed: u64) -> bool {
    let line = match parse(text) {
        Ok(line) => line,
        Err(problem) => {
            assert!(text.get(problem.place()).is_some(), "{text}: {problem} is not a place in it");
            problem.fixes().for_each(|fix| assert!(parse(fix).is_ok(), "{text} offers {fix}"));
            return false;
        }
    };
    let mut state = seed;
    let mut dice = FairDice::new(|bytes: &mut [u8]| {
        bytes.fill_with(|| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 56) as u8
        });
        Ok::<(), ()>(())
    });
    let (throws, odds) = (line.roll(line.mode(), &mut dice), line.odds(line.mode(), None));
    // With `2#`, a result has several throws, and they no longer pair off with the odds.
    let throws =
        throws.ok().filter(|throws| odds.as_ref().is_ok_and(|odds| odds.len() == throws.len()));
    let mut compared = 0;
    for (throw, odds) in throws.iter().flatten().zip(odds.iter().flatten()) {
        let Some(totals) = odds.totals() else { continue };
        let total = throw.total();
        // A chance that is not exact is that of a total which the unlisted ones may include.
        let is_possible = totals.exactly(total).exact().is_none_or(|chance| chance.is_positive());
        assert!(is_possible, "{text} rolled {total}");
        compared += 1;
    }
    compared > 0
}

/// A tally agrees with any odds that are within its unexplored chance, so it counts only if that is small.
fn is_tallied(text: &str, mode: Mode, most: usize) -> bool {
    parse(text).is_ok_and(|line| compare(text, &line, mode, most) < 0.01)
}

#[test]
fn a_pool_tallies_to_its_odds() {
    check(300, 90, dice(), |text| is_tallied(&text, Mode::Normal, 20_000));
}

#[test]
fn two_pools_tally_to_their_odds() {
    check(150, 40, two_pools(), |text| is_tallied(&text, Mode::Normal, 5_000));
}

#[test]
fn a_loop_tallies_to_its_odds() {
    check(200, 75, looping(), |text| is_tallied(&text, Mode::Normal, 2_000));
}

#[test]
fn an_expression_tallies_to_its_odds() {
    check(300, 45, (expression(), select(&MODES)), |(text, mode)| is_tallied(&text, mode, 5_000));
}

#[test]
fn calls_tally_to_their_odds() {
    check(300, 45, (calls(), select(&MODES)), |(text, mode)| is_tallied(&text, mode, 5_000));
}

#[test]
fn a_condition_tallies_to_its_odds() {
    check(400, 45, (conditioned(), select(&MODES)), |(text, mode)| {
        parse(&text).is_ok() && compare_first_tries(&text, mode, 5_000) < 0.01
    });
}

#[test]
fn listed_ways_leave_less_than_one_in_a_billion() {
    check(300, 85, expression(), |text| {
        let odds = parse(&text).and_then(|line| line.odds(Mode::Normal, None)).unwrap_or_default();
        let Some(totals) = odds.first().and_then(Odds::totals) else { return false };
        assert!(totals.outcomes().all(|(_, ways)| ways > BigInt::ZERO));
        let listed: BigInt = totals.outcomes().map(|(_, ways)| ways).sum();
        let remainder = totals.denominator() - listed;
        assert!(remainder >= BigInt::ZERO && remainder * 1_000_000_000 < *totals.denominator());
        true
    });
}

#[test]
fn jumbled_notation_is_answered_or_explained() {
    check(4_000, 2, (jumble(), any::<u64>()), |(text, seed)| exercise(&text, seed));
}

/// Hardly any such text is a roll, so it is also tried where it must be one: as a comment.
#[test]
fn arbitrary_text_is_answered_or_explained() {
    check(4_000, 100, ("\\PC{0,24}", any::<u64>()), |(text, seed)| {
        exercise(&text, seed);
        // These two end a line, and so a comment.
        exercise(&format!("d2 # {}", text.replace(['\u{2028}', '\u{2029}'], " ")), seed)
    });
}

//! Properties of generated text.

use nard::dice_core::{FairDice, Mode, parse};
use num_bigint::BigInt;
use proptest::prelude::*;
use proptest::sample::select;

use crate::expressions::{dice, expression, jumble, seeded};
use crate::support::MODES;
use crate::tally::compare;

/// Parses, rolls and counts `text`, checking what must hold for any text at all.
fn exercise(text: &str, seed: u64) {
    let line = match parse(text) {
        Ok(line) => line,
        Err(problem) => {
            assert!(text.get(problem.place()).is_some(), "{text}: {problem} is not a place in it");
            return problem
                .fixes()
                .for_each(|fix| assert!(parse(fix).is_ok(), "{text} offers {fix}"));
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
    for (throw, odds) in throws.iter().flatten().zip(odds.iter().flatten()) {
        let is_possible =
            odds.totals().is_none_or(|totals| totals.at_least(throw.total()).approximate() > 0.0);
        assert!(is_possible, "{text} rolled {}", throw.total());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_pool_tallies_to_its_odds(text in dice()) {
        if let Ok(line) = parse(&text) {
            compare(&text, &line, Mode::Normal, 2_000);
        }
    }

    #[test]
    fn an_expression_tallies_to_its_odds(text in expression(), mode in select(&MODES)) {
        if let Ok(line) = parse(&text) {
            compare(&text, &line, mode, 2_000);
        }
    }

    #[test]
    fn listed_ways_leave_less_than_one_in_a_billion(text in expression()) {
        for odds in parse(&text).and_then(|line| line.odds(Mode::Normal, None)).iter().flatten() {
            let Some(totals) = odds.totals() else { continue };
            prop_assert!(totals.outcomes().all(|(_, ways)| ways > BigInt::ZERO));
            let remainder = totals.denominator() - totals.outcomes().map(|(_, ways)| ways).sum::<BigInt>();
            prop_assert!(remainder >= BigInt::ZERO && remainder * 1_000_000_000 < *totals.denominator());
        }
    }
}

proptest! {
    #![proptest_config(seeded(4_000))]

    #[test]
    fn jumbled_notation_is_answered_or_explained(text in jumble(), seed: u64) {
        exercise(&text, seed);
    }

    #[test]
    fn arbitrary_text_is_answered_or_explained(text in "\\PC{0,24}", seed: u64) {
        exercise(&text, seed);
    }
}

//! What must hold of any text.

use nard::dice_core::{Cause, Entropy, Mode, anydice, parse};

const MODES: [Mode; 3] = Mode::ALL;

/// Faces from a fixed sequence, so that a fault can be repeated.
struct Seeded(u64);

impl Entropy for Seeded {
    fn side(&mut self, sides: u32) -> Option<u32> {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        Some((((self.0 >> 32) * u64::from(sides)) >> 32) as u32)
    }
}

/// A problem lies within the text, a question has a fix, and each fix parses.
pub fn parser(text: &str) {
    if let Err(problem) = parse(text) {
        assert!(text.get(problem.place()).is_some(), "{problem}");
        assert!(!problem.is_question() || problem.fixes().count() > 0, "{problem}");
        problem.fixes().for_each(|fix| assert!(parse(fix).is_ok(), "{fix}"));
    }
}

/// Whatever parses rolls, unless its dice meet one of the refusals that depend on them.
pub fn roller(text: &str) {
    let Ok(line) = parse(text) else { return };
    for problem in MODES.into_iter().filter_map(|mode| line.roll(mode, &mut Seeded(1)).err()) {
        let is_late = matches!(
            problem.cause(),
            Cause::DivisorCanBeZero
                | Cause::CountCanBeNegative
                | Cause::TooLarge
                | Cause::NoFaces
                | Cause::TooManyFaces
                | Cause::NeverStops
                | Cause::BackwardRange
                | Cause::KeepCanBeNegative
                | Cause::CopiesCanBeNegative
                | Cause::TooFewCards
                | Cause::LoopTooLong
                | Cause::TooManyDice
                | Cause::TooManyDraws
                | Cause::TooManyTries
                | Cause::NoPowers
                | Cause::NoOptions
                | Cause::TooManyOptions
                | Cause::ChoiceNeverEnds
                | Cause::TooManyStates
        );
        assert!(is_late && text.get(problem.place()).is_some(), "{problem}");
    }
}

/// The ways add up, and what is rolled is something that the odds allow.
pub fn odds(text: &str) {
    let Ok(line) = parse(text) else { return };
    let mode = MODES[text.len() % MODES.len()];
    let Ok(odds) = line.odds(mode, None) else { return };
    let Ok(throws) = line.roll(mode, &mut Seeded(1)) else { return };
    // With `8#`, a result has several throws, and they no longer pair off with the odds.
    if throws.len() != odds.len() {
        return;
    }
    for (totals, throw) in
        odds.iter().zip(throws).filter_map(|(odds, throw)| Some((odds.totals()?, throw)))
    {
        assert!((totals.at_least(i64::MIN).approximate() - 1.0).abs() < 1e-9);
        assert!(totals.min().is_none_or(|min| min <= throw.total()));
        assert!(totals.max().is_none_or(|max| max >= throw.total()));
        assert!(totals.exactly(throw.total()).approximate() > 0.0);
        assert!(totals.mean().approximate().is_finite() && totals.variance().approximate() >= 0.0);
    }
}

/// A program's problem lies within its text, and each output's ways add up.
pub fn anydice(text: &str) {
    let run = anydice::run(text);
    assert!(run.problem().is_none_or(|problem| text.get(problem.place()).is_some()));
    for totals in run.outputs().iter().filter_map(|output| output.totals()) {
        let ways = totals.outcomes().map(|(_, ways)| ways).reduce(|a, b| a + b);
        assert_eq!(ways.as_ref(), Some(totals.denominator()));
    }
}

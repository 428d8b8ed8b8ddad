//! How the picks of a game were judged.

use serde::{Deserialize, Serialize};

use crate::i18n::Language;

/// What the best play made of a pick. Its words are in the page's language at the time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Best,
    Worse {
        picked: String,
        best: String,
        cost: String,
    },
    /// The game had no advice.
    Unknown,
}

/// Where a game's picks left the best play, or that a finished one never did.
pub fn review(verdicts: &[&Verdict], is_over: bool, language: Language) -> Option<String> {
    let slip = |(number, verdict): (usize, &&Verdict)| {
        let Verdict::Worse { picked, best, cost } = verdict else { return None };
        let [picked, best, cost] = [picked, best, cost].map(|it| it.clone().into());
        Some(language.format(
            "say-left-best-play",
            &[("number", number.into()), ("picked", picked), ("best", best), ("cost", cost)],
        ))
    };
    let is_flawless =
        is_over && !verdicts.is_empty() && verdicts.iter().all(|it| **it == Verdict::Best);
    let slips = (1..).zip(verdicts).filter_map(slip).reduce(|a, b| a + " " + &b);
    slips.or_else(|| is_flawless.then(|| language.text("say-best-play-throughout")))
}

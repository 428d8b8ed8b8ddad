//! What several results of one roll come to, in a line of words.

use super::attack::{Aim, Attack};
use super::outcome::{Outcome, Verdict};
use crate::games::Phrase;
use crate::i18n::{Language, isolated};

/// "5 of 8 passed", for each result that was judged several times over.
pub fn passes(outcomes: &[Outcome], language: Language) -> Option<String> {
    let repeats = outcomes.chunk_by(|a, b| a.throw.heading.index == b.throw.heading.index);
    let said = repeats.filter(|times| times.len() > 1).filter_map(|times| {
        let verdicts: Vec<Verdict> = times.iter().map(Outcome::verdict).collect::<Option<_>>()?;
        let passed = verdicts.iter().filter(|verdict| verdict.is_success()).count();
        let said = language
            .format("say-passed-of", &[("count", passed.into()), ("all", times.len().into())]);
        Some(
            times[0].label.as_ref().map(|label| isolated(label) + ": ").unwrap_or_default() + &said,
        )
    });
    said.reduce(|first, second| first + " · " + &second)
}

/// "23 to hit, 9 damage", for one attack that has nothing to reach.
pub fn unaimed(attacks: &[Attack], outcomes: &[Outcome], language: Language) -> Option<String> {
    let [Attack { aim: Aim::Results(aims), hits: None, damage }] = attacks else { return None };
    let ([aim], [damage]) = (&aims[..], &damage[..]) else { return None };
    Some(language.listed(&[
        Phrase("outcome-to-hit", vec![("total", outcomes[*aim].throw.charted())]),
        Phrase("outcome-damage", vec![("damage", outcomes[damage.site.throw].throw.charted())]),
    ]))
}

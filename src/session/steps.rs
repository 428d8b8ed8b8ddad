//! What a player has done to a roll since it was made.

use super::verdict::Verdict;
use crate::dice_core::roll::OpenRoll;
use crate::dice_core::roll::site::Site;
use crate::i18n::Language;

#[derive(Clone)]
pub enum Step {
    /// With how many dice.
    Rerolled(usize),
    /// With its notation, and the numbers that the roll knows its parts by.
    Added { text: String, numbers: Vec<usize>, is_critical: bool },
    /// A pick at a game's choice.
    Chose(Verdict),
}

impl Step {
    /// Where it has added something that `open` still has.
    fn sites<'a>(&'a self, open: &'a OpenRoll) -> impl Iterator<Item = &'a Site> {
        let numbers = if let Self::Added { numbers, .. } = self { &numbers[..] } else { &[] };
        open.added.iter().filter(|added| numbers.contains(&added.number)).map(|added| &added.site)
    }

    /// Whether it has not been taken back.
    pub fn stands_in(&self, open: &OpenRoll) -> bool {
        !matches!(self, Self::Added { .. }) || self.sites(open).next().is_some()
    }

    pub fn has_doubled(&self, site: &Site, open: &OpenRoll) -> bool {
        matches!(self, Self::Added { is_critical: true, .. })
            && self.sites(open).any(|it| it == site)
    }

    pub fn said(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::Chose(_) => return None,
            Self::Rerolled(count) => {
                language.format("say-step-rerolled", &[("count", (*count).into())])
            }
            Self::Added { text, is_critical, .. } => {
                let id = if *is_critical { "say-step-critical" } else { "say-step-added" };
                language.format(id, &[("what", text.into())])
            }
        })
    }
}

pub fn rerolls(steps: &[Step]) -> usize {
    steps.iter().filter(|step| matches!(step, Step::Rerolled(_))).count()
}

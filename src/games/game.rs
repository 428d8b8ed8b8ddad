//! What describes a game.

use super::detail::Detail;
use super::field::{Field, Value};
use super::look::Look;
use super::phrase::Phrase;
use super::play::Play;
use super::program::Program;
use super::thrown::Thrown;
use super::values::Values;

#[derive(Debug)]
pub struct Game {
    /// Its name in links and storage. Its title is the message `game-<id>`, and its help `rules-<id>`.
    pub id: &'static str,
    pub fields: &'static [Field],
    /// The message of something that must be known to fill them in.
    pub hint: Option<&'static str>,
    /// Whether a field means anything beside the others, where its own need cannot tell.
    pub applies: fn(&Field, Held<'_>) -> bool,
    /// A field that is sound by itself but not with the others, and the message that says why.
    pub conflict: fn(&Values) -> Option<(&'static Field, &'static str)>,
    /// It gives the odds. Its first result is the answer.
    pub program: Program,
    pub results: Results,
    /// The message over the chance that is its headline, if it has one.
    pub headline: &'static str,
    /// The results whose chances stand over its outcomes.
    pub leading: &'static [&'static str],
    pub details: &'static [Detail],
    /// The names of normal, advantage and disadvantage, if the game has them.
    pub modes: Option<[&'static str; 3]>,
    /// The total whose chance is the headline.
    pub target: fn(&Values) -> Option<i64>,
    pub aside: Option<Aside>,
    /// For how many rounds the page follows the running total toward the target.
    pub rounds: usize,
    pub play: Play,
    /// The message of the Roll button, if the game has a word of its own.
    pub roll_label: Option<&'static str>,
    pub look: Look,
    /// Whether it is only its dice, which fill the screen.
    pub is_large: bool,
    /// Whether a roll is one to be marked, as doubles are.
    pub stands_out: fn(&Thrown<'_>) -> bool,
    /// Whether a player may add dice or a bonus to a roll that has been made.
    pub takes_additions: fn(&Thrown<'_>) -> bool,
    /// The number that a roll shows.
    pub figure: fn(&Thrown<'_>) -> Option<i64>,
    /// How a roll went, and the small print under that.
    pub tell: Tell,
    pub tell_more: Tell,
}

/// What a field holds, if that is sound.
pub type Held<'a> = &'a dyn Fn(Field) -> Option<Value>;

type Tell = fn(&Thrown<'_>) -> Vec<Phrase>;

/// A further roll, and the totals that it may reach, whose chances are wanted.
type Aside = fn(&Values) -> (String, Vec<i64>);

/// What the page shows of a game's odds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Results {
    /// The name of each of the answer's bands or named outcomes, from worst to best.
    Outcomes(&'static [&'static str]),
    /// The answer is a test, and only its chance matters.
    Chance,
    Check,
    Attack,
    Save,
    Abilities,
    Slain,
    /// A turn that is played for points, and may end with none.
    Turn,
    /// Rolls that fit its inputs.
    Rolls,
    /// The answer is a test, and is taught as that of a question in words is.
    Lesson,
}

impl Game {
    pub const D20_MODES: Option<[&'static str; 3]> =
        Some(["label-normal", "label-advantage", "label-disadvantage"]);

    pub const fn new(
        id: &'static str,
        fields: &'static [Field],
        program: Program,
        results: Results,
    ) -> Self {
        Self {
            id,
            fields,
            program,
            results,
            modes: None,
            target: |_| None,
            aside: None,
            rounds: 0,
            applies: |_, _| true,
            conflict: |_| None,
            headline: "label-chance-to-succeed",
            leading: &[],
            details: &[],
            play: Play::Whole,
            roll_label: None,
            hint: None,
            look: Look::PLAIN,
            is_large: false,
            stands_out: |_| false,
            takes_additions: |_| false,
            figure: |thrown| thrown.first_number(),
            tell: tell_outcome,
            tell_more: |_| Vec::new(),
        }
    }

    /// Whether it is a form and the odds of what that writes, with no choices and no screen of its own.
    pub fn is_plain(&self) -> bool {
        !self.is_large
            && !matches!(self.results, Results::Rolls | Results::Lesson)
            && !matches!(self.play, Play::Turn { .. } | Play::Choices(_))
    }

    pub fn title(&self) -> String {
        format!("game-{}", self.id)
    }

    pub fn rules(&self) -> String {
        format!("rules-{}", self.id)
    }

    /// The message of further words to find it by.
    pub fn keywords(&self) -> String {
        format!("keywords-{}", self.id)
    }

    pub fn outcomes(&self) -> &'static [&'static str] {
        match self.results {
            Results::Outcomes(outcomes) => outcomes,
            _ => &[],
        }
    }
}

/// The name of the answer's outcome, if it has one.
pub fn tell_outcome(thrown: &Thrown<'_>) -> Vec<Phrase> {
    let outcome = thrown.band().and_then(|band| thrown.values.outcomes.get(band));
    outcome.map(|&id| id.into()).into_iter().collect()
}

/// One of two messages, for an answer that is a test.
pub fn tell_verdict(
    thrown: &Thrown<'_>,
    passed: &'static str,
    failed: &'static str,
) -> Vec<Phrase> {
    vec![if thrown.answer().total() == 0 { failed } else { passed }.into()]
}

impl Results {
    /// The message that says what the totals are, if they are charted.
    pub fn totals(self) -> Option<&'static str> {
        match self {
            Self::Attack => Some("label-damage-in-a-round"),
            Self::Save => Some("label-damage-taken"),
            Self::Check => Some("label-total"),
            Self::Abilities => Some("label-sum-of-scores"),
            Self::Slain => Some("label-models-slain"),
            Self::Turn => Some("label-points-banked"),
            Self::Outcomes(_) | Self::Chance | Self::Rolls | Self::Lesson => None,
        }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

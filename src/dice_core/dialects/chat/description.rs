//! The types that describe a dice tool's syntax and behaviour. `tools` has the description of each
//! tool.

use crate::dice_core::rules::{Comparison, End, Explosion, Persistence};

pub struct Tool {
    pub name: &'static str,
    /// With `|` between them. `[[` stands for an inline roll.
    pub commands: &'static str,
    /// Whether it is a library that some bots are built on, or a bot that few still use. It is taken to be the
    /// source of a command only if no other tool reads that, and otherwise its reading is noted.
    pub is_unlikely: bool,
    /// In the order in which they act, however they are typed. Those of one stage act as typed.
    pub stages: &'static [&'static [Modifier]],
    /// The signs of a modifier's condition.
    pub signs: Signs,
    /// The signs that compare two totals.
    pub comparisons: Signs,
    /// With `|` between them.
    pub functions: &'static str,
    pub repeats: Repeats,
    pub fractions: Fractions,
    pub habits: &'static [Habit],
}

pub type Signs = &'static [(&'static str, Comparison)];

/// A spelling, what it does, and what follows it.
pub struct Modifier(pub &'static str, pub Action, pub Argument);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Keep(End),
    Drop(End),
    KeepMiddle,
    /// Keeps, or drops, the dice that meet a condition.
    Filter {
        keeps: bool,
    },
    Reroll(Persistence),
    Explode(Explosion),
    /// The least, or the most, that a die counts as.
    Bound(End),
    Unique,
    Count,
    /// Adds 1 more for each counted die that meets the condition.
    Double,
    /// Takes 1 from a count for each die that meets the condition.
    Fail,
    /// Changes how a die is shown, and no total.
    Mark,
    Sort(End),
    /// Something that Nard cannot do.
    Foreign,
}

impl Action {
    pub fn keeps(self) -> bool {
        matches!(self, Self::Keep(_) | Self::Filter { keeps: true })
    }

    pub fn drops(self) -> bool {
        matches!(self, Self::Drop(_) | Self::Filter { keeps: false })
    }

    pub fn filters(self) -> bool {
        matches!(self, Self::Filter { .. })
    }

    /// Whether it is a reroll or an explosion.
    pub fn rolls(self) -> bool {
        matches!(self, Self::Reroll(_) | Self::Explode(_))
    }

    /// Whether it is an explosion whose added rolls are dice of their own.
    pub fn adds_dice(self) -> bool {
        matches!(self, Self::Explode(explosion) if explosion.separates_rolls())
    }

    pub fn counts(self) -> bool {
        matches!(self, Self::Count | Self::Double | Self::Fail)
    }
}

#[derive(Clone, Copy)]
pub struct Argument {
    /// How a number with no sign is compared, if one may stand.
    pub bare: Option<Comparison>,
    pub takes_sign: bool,
    /// Left out, it is one die, the highest face for an explosion or a count, or else the lowest.
    pub is_optional: bool,
}

impl Argument {
    pub const NONE: Self = Self { bare: None, takes_sign: false, is_optional: true };
    pub const NUMBER: Self = Self::bare(Comparison::Equal);
    pub const CONDITION: Self = Self { takes_sign: true, ..Self::NUMBER };
    pub const SIGNED: Self = Self { bare: None, ..Self::CONDITION };

    pub const fn bare(comparison: Comparison) -> Self {
        Self { bare: Some(comparison), takes_sign: false, is_optional: false }
    }

    pub const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }
}

/// What two modifiers of one kind in a row do, as in `r1r2`.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeats {
    /// Rerolls and explosions act as one, on the faces of both.
    Merge,
    /// Rerolls and explosions merge, and so do keeps and drops: `kh1kl1` keeps both ends.
    MergeAll,
    InTurn,
    /// Only the last counts. Keeps and drops of different ends each look at all of the dice.
    LastWins,
}

/// When the remainder of a division is lost.
#[derive(Clone, Copy, PartialEq)]
pub enum Fractions {
    AtOnce,
    /// The total is rounded towards 0.
    AtTheEnd,
    Never,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    /// A modifier may stand apart from its dice.
    SpacedModifiers,
    /// `+d20` and `-d20` at the start are advantage and disadvantage.
    SignedAdvantage,
    /// `6 4d6` makes a roll six times, `;` separates rolls, and `(Attack)` before one is its label.
    Lists,
    /// A roll that an explosion adds can be rerolled, and a reroll can explode.
    RerollsAddedDice,
    /// `{a, b}` is a pool of totals.
    Braces,
    /// `(a, b)` is a pool of totals.
    BracketedSets,
    /// Around one sum, braces pool its dice for a keep or a drop.
    BracesPoolDice,
    /// They do so for a count too.
    BracesCountDice,
    /// `cs` and `cf` count, where other tools only mark a critical with them.
    CountsWhatOthersMark,
    /// `d%` is the tens die: 0, 10 and so on to 90.
    TensDie,
    FateDice,
}

impl Tool {
    pub fn has(&self, habit: Habit) -> bool {
        self.habits.contains(&habit)
    }

    /// Whether a sign straight after dice counts them, as in `5d10>7`.
    pub fn counts_by_sign(&self) -> bool {
        self.stages
            .iter()
            .copied()
            .flatten()
            .any(|modifier| matches!(modifier, Modifier("", Action::Count, _)))
    }
}

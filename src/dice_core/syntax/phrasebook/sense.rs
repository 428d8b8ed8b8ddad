//! What a phrase of the phrasebook stands for.

use crate::dice_core::rules::End;
use crate::dice_core::syntax::words::Word;

/// Spellings with `|` between them, and what they all mean.
pub type Entry = (&'static str, Sense);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sense {
    /// This notation, with a space between its tokens.
    Same(&'static str),
    /// This notation, with `>=` added if a number follows: `ie9` acts on 9 or more.
    Upwards(&'static str),
    /// A word that has no spelling in the notation itself.
    Only(Word),
    Number(i64),
    /// A number only after a sign or a word that takes a condition, as in `bless=on` or `count heads`.
    Value(i64),
    /// Says nothing before dice.
    Article,
    /// Six-sided dice, unless others are named. An Arabic dual says how many.
    Dice(Option<i64>),
    /// This sign before a term. At the end, it repeats the roll.
    Times(&'static str),
    /// As in `20-sided`.
    Sided,
    /// `d` where dice can start. Elsewhere, `t7` counts.
    DieLetter,
    /// The `L` of `4d6-L`.
    DropLetter(End),
    /// A label, which may have [`Self::Damage`] beside it.
    DamageType,
    Damage,
    /// A label after dice.
    Ability,
    /// A label for an attack roll. A bare bonus before it gets a d20.
    ToHit,
}

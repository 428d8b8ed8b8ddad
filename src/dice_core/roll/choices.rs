//! What a [`Player`] sees of a roll, and may pick from.

use super::member::{Member, listed};
use super::record::{Derivation, MOST_MEMBERS, MemberId, Origin, PoolRecord, Record};
use crate::dice_core::problem::Span;
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::{Recipe, Sides};
use crate::dice_core::rules::{Faces, Sign};

/// The index of one option, or the rising indices of the dice to reroll. An empty one is the first option, or no dice.
pub type Pick = Vec<usize>;

/// An option of `choose(…)`: its place in the text, and its labels.
pub type Offered = (Span, Vec<String>);

pub trait Player {
    /// `seen` is all that has happened in this roll so far.
    fn pick(&mut self, seen: &[Seen]) -> Option<Pick>;
}

/// Makes some picks that were made before, and then no more.
pub struct Replay<'a>(pub std::slice::Iter<'a, Pick>);

impl Player for Replay<'_> {
    fn pick(&mut self, _: &[Seen]) -> Option<Pick> {
        self.0.next().cloned()
    }
}

/// Something that has happened in a roll. Nodes and pools are known by their [`address`].
#[derive(Clone)]
pub enum Seen {
    /// The result at this index is begun.
    Start(usize),
    Total(usize, i64),
    /// The dice of a pool: when it is done, and before and after the player's rerolls.
    Dice(usize, Vec<Member>),
    Pick(Pick),
}

/// Tells apart the parts of a program that stays where it is. Spans cannot, since calls share them.
pub fn address<T>(part: &T) -> usize {
    std::ptr::from_ref(part).addr()
}

/// A choice that a roll has stopped at.
#[derive(Clone, Debug, PartialEq)]
pub struct Pending {
    pub options: Options,
    /// The value of each name that holds one number.
    pub names: Vec<(String, i64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Options {
    Rolls(Vec<Offered>),
    Values(Vec<i64>),
    /// Up to `most` of the dice may be rerolled, in each of so many `rounds`.
    Dice {
        dice: Vec<(MemberId, i64)>,
        most: usize,
        rounds: u64,
    },
}

/// What the roller keeps for a text that has choices.
pub struct Turn<'a> {
    pub(super) player: &'a mut dyn Player,
    pub seen: Vec<Seen>,
    /// The pools that were thrown last, and whether the player has picked since.
    on_table: Vec<(Sides, Reader, Vec<Member>)>,
    pub(super) has_picked: bool,
    pub pending: Option<Pending>,
}

impl Options {
    /// Those that are picked by one index.
    pub fn count(&self) -> Option<usize> {
        match self {
            Self::Rolls(rolls) => Some(rolls.len()),
            Self::Values(values) => Some(values.len()),
            Self::Dice { .. } => None,
        }
    }

    pub fn allow(&self, pick: &Pick) -> bool {
        match self {
            Self::Dice { dice, most, .. } => {
                pick.len() <= *most
                    && pick.is_sorted_by(|a, b| a < b)
                    && pick.iter().all(|&die| die < dice.len())
            }
            _ => matches!(pick[..], [index] if Some(index) < self.count()),
        }
    }

    /// The pick that wins a tie: the first option, or no dice.
    pub fn first(&self) -> Pick {
        Vec::from_iter(self.count().map(|_| 0))
    }

    pub(super) fn are_only_one(&self) -> bool {
        self.count() == Some(1) || matches!(self, Self::Dice { most: 0, .. })
    }
}

impl<'a> Turn<'a> {
    pub fn new(player: &'a mut dyn Player) -> Self {
        Self { player, seen: Vec::new(), on_table: Vec::new(), has_picked: false, pending: None }
    }

    /// The dice that were thrown last, as the record of a roll that has no total yet.
    pub fn table(self) -> Record {
        let pool = |(sides, reader, mut dice): (Sides, Reader, Vec<Member>)| {
            let unlisted = dice.len().saturating_sub(MOST_MEMBERS);
            dice.truncate(MOST_MEMBERS);
            dice.iter_mut().filter(|die| die.history.is_none()).for_each(|die| die.restart(true));
            let (origin, recipe, members) =
                (Origin::Dice(sides), Recipe::default(), listed(&mut dice, &reader));
            let (count, amounts, tally) = Default::default();
            let pool = PoolRecord { origin, count, recipe, amounts, members, unlisted, tally };
            (
                Sign::Plus,
                Record { derivation: Derivation::Pool(Box::new(pool)), ..Record::default() },
            )
        };
        Record {
            derivation: Derivation::Sum(self.on_table.into_iter().map(pool).collect()),
            ..Record::default()
        }
    }

    /// Notes dice that have been thrown. Any that are already on the table are replaced.
    pub fn lay(&mut self, faces: &Faces, reader: &Reader, dice: &[Member]) {
        /// A loop may throw any number between two choices.
        const MOST_POOLS: usize = 12;
        if std::mem::take(&mut self.has_picked) {
            self.on_table.clear();
        }
        let first = dice.first().map(|die| die.id);
        self.on_table.retain(|(.., known)| known.first().map(|die| die.id) != first);
        self.on_table.drain(..self.on_table.len().saturating_sub(MOST_POOLS - 1));
        self.on_table.push((Sides::of(faces), reader.clone(), dice.to_vec()));
    }
}

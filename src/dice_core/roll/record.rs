//! The record of a roll: a tree of every value and how it was derived, with no formatting.

use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::{Action, Recipe, Sides};
use crate::dice_core::rules::{End, Marks, Operator, Sign, Unary};
use crate::dice_core::statement::Setting;

/// Members listed for one pool.
pub(super) const MOST_MEMBERS: usize = 60;

/// A value, and how it came about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub value: i64,
    pub labels: Vec<String>,
    pub derivation: Derivation,
}

/// The operation that gave a value, with the records of its operands.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Derivation {
    #[default]
    Number,
    /// The total of a name.
    Name(String),
    Pool(Box<PoolRecord>),
    Unary(Unary, Box<Record>),
    Sum(Vec<(Sign, Record)>),
    Chain(Box<Record>, Vec<(Operator, Record)>),
    Extreme(End, Vec<Record>),
    /// Each die on the left has scored 1 if it won its pair, and -1 if it did not.
    Beats(Box<[Record; 2]>),
    /// The condition, and the branch that it chose.
    If(Box<[Record; 2]>),
    Let(Vec<StatementRecord>, Box<Record>),
    /// The parameters of any list, and what the player chose.
    Chosen(Vec<Record>, Box<Record>),
}

/// The record of one executed statement.
#[derive(Clone, Debug, PartialEq)]
pub enum StatementRecord {
    Set(String, Setting, Record),
    Loop(LoopRecord),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LoopRecord {
    /// The number of passes, if that was rolled.
    pub count: Option<Record>,
    /// The first passes.
    pub passes: Vec<Pass>,
    /// How many more there were.
    pub unlisted: usize,
}

/// One pass of a loop. It records only the parts that rolled dice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pass {
    /// If it failed, the loop ended with this.
    pub test: Option<Record>,
    pub statements: Vec<StatementRecord>,
    /// Each name outside the loop that has a new value.
    pub changed: Vec<(String, i64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PoolRecord {
    pub origin: Origin,
    /// The number of members, if that was rolled.
    pub count: Option<Record>,
    pub recipe: Recipe,
    /// The parameters of the recipe and of any faces.
    pub amounts: Vec<Record>,
    /// The first members.
    pub members: Vec<MemberRecord>,
    /// How many more there were.
    pub unlisted: usize,
    /// If there were more, and they are plain numbers of a few kinds: each kind, in rising order.
    pub tally: Vec<Alike>,
}

/// Members with the same value and fate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alike {
    pub value: i64,
    pub fate: Fate,
    pub count: usize,
}

/// What a pool's members are.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Dice(Sides),
    Cards(Sides),
    /// The left of `in`.
    Tested,
    Repeat,
    /// Rolls until one, or their running total, met the goal that the recipe counts.
    Until {
        is_running: bool,
    },
    /// The members of these terms.
    Mixed(Vec<Record>),
    /// Totals that were typed apart, or the two tries of advantage.
    Totals,
    Name(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct MemberRecord {
    pub id: MemberId,
    pub value: i64,
    pub fate: Fate,
    pub history: History,
}

/// Tells a die or a pool's total from all others of its roll. One that is read again by name keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct MemberId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Dropped,
    /// Summed, or read and found to score nothing.
    Kept,
    /// With what it added to a `count`, or 1 if a pattern needed it.
    Scored(i64),
}

/// How a member came by its value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// The roll behind a member that is itself a total.
    pub origin: Option<Record>,
    /// The first things that happened to it.
    pub events: Vec<Event>,
    /// How many further events are not listed.
    pub unlisted: usize,
}

/// What happened to a member, and the number and symbols that it brought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub change: Change,
    pub number: i64,
    pub marks: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Rolled,
    /// Replaced by this fresh roll.
    Rerolled,
    /// This much was added.
    Exploded,
    /// Raised or lowered to this.
    Clamped,
}

impl StatementRecord {
    /// The listed dice that it rolled.
    pub fn dice(&self) -> Vec<&MemberRecord> {
        self.records().into_iter().flat_map(Record::dice).collect()
    }

    fn records(&self) -> Vec<&Record> {
        match self {
            Self::Set(.., value) => vec![value],
            Self::Loop(LoopRecord { count, passes, .. }) => {
                let passes = passes.iter().flat_map(|Pass { test, statements, .. }| {
                    test.iter().chain(statements.iter().flat_map(Self::records))
                });
                count.iter().chain(passes).collect()
            }
        }
    }
}

impl Record {
    /// The listed dice that it rolled. Those that it only read from a name are not among them.
    pub fn dice(&self) -> Vec<&MemberRecord> {
        let pools = self.pools().into_iter().filter(|(pool, _)| pool.sides().is_some());
        pools.flat_map(|(pool, _)| &pool.members).collect()
    }

    /// Every pool in it, each before those inside it, with whether it is part of a total that was dropped.
    pub fn pools(&self) -> Vec<(&PoolRecord, bool)> {
        let (mut pools, mut unvisited) = (Vec::new(), vec![(self, false)]);
        while let Some((record, is_dropped)) = unvisited.pop() {
            let mut totals = Vec::new();
            let parts: Vec<&Self> = match &record.derivation {
                Derivation::Number | Derivation::Name(_) => vec![],
                Derivation::Unary(_, inner) => vec![inner],
                Derivation::Sum(terms) => terms.iter().map(|(_, term)| term).collect(),
                Derivation::Chain(first, links) => {
                    [&**first].into_iter().chain(links.iter().map(|(_, it)| it)).collect()
                }
                Derivation::Extreme(_, members) => members.iter().collect(),
                Derivation::Beats(pair) | Derivation::If(pair) => pair.iter().collect(),
                Derivation::Chosen(amounts, chosen) => amounts.iter().chain([&**chosen]).collect(),
                Derivation::Let(statements, body) => {
                    statements.iter().flat_map(StatementRecord::records).chain([&**body]).collect()
                }
                Derivation::Pool(pool) => {
                    pools.push((&**pool, is_dropped));
                    let terms =
                        if let Origin::Mixed(terms) = &pool.origin { &terms[..] } else { &[] };
                    if !matches!(pool.origin, Origin::Mixed(_)) {
                        totals.extend(pool.members.iter().filter_map(|member| {
                            Some((
                                member.history.origin.as_ref()?,
                                is_dropped || member.fate == Fate::Dropped,
                            ))
                        }));
                    }
                    pool.count.iter().chain(&pool.amounts).chain(terms).collect()
                }
            };
            unvisited.extend(parts.into_iter().map(|part| (part, is_dropped)).chain(totals).rev());
        }
        pools
    }

    /// Whether it is more than arithmetic on numbers and names.
    pub fn rolls_dice(&self) -> bool {
        match &self.derivation {
            Derivation::Number | Derivation::Name(_) => false,
            Derivation::Unary(_, inner) => inner.rolls_dice(),
            Derivation::Sum(terms) => terms.iter().any(|(_, term)| term.rolls_dice()),
            Derivation::Chain(first, links) => {
                first.rolls_dice() || links.iter().any(|(_, operand)| operand.rolls_dice())
            }
            Derivation::Extreme(_, members) => members.iter().any(Self::rolls_dice),
            Derivation::Pool(pool) => !matches!(pool.origin, Origin::Name(_)),
            Derivation::Beats(_)
            | Derivation::If(_)
            | Derivation::Let(..)
            | Derivation::Chosen(..) => true,
        }
    }
}

impl PoolRecord {
    /// Whether its value is just the sum of the rolls that it lists and keeps.
    pub fn sums_totals(&self) -> bool {
        matches!(self.origin, Origin::Repeat | Origin::Totals)
            && self.unlisted == 0
            && self.recipe.reader == Reader::Sum
            && self.recipe.actions.iter().all(Action::selects)
    }

    /// The kind of die, if the members are dice.
    pub fn sides(&self) -> Option<&Sides> {
        match &self.origin {
            Origin::Dice(sides) => Some(sides),
            _ => None,
        }
    }
}

impl Fate {
    pub fn scoring(score: i64) -> Self {
        if score == 0 { Self::Kept } else { Self::Scored(score) }
    }
}

impl History {
    const MOST_EVENTS: usize = 12;

    /// The origin, if it says more than the value itself does.
    pub fn worked_out(&self) -> Option<&Record> {
        self.origin
            .as_ref()
            .filter(|origin| origin.derivation != Derivation::Number || !origin.labels.is_empty())
    }

    pub fn add(&mut self, event: Event) {
        if self.events.len() < Self::MOST_EVENTS {
            self.events.push(event);
        } else {
            self.unlisted += 1;
        }
    }
}

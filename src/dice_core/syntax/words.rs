//! The notation's words: their spellings, and how they split when run together.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::dice_core::reader::{PATTERNS, Pattern};
use crate::dice_core::rules::{Class, Comparison, End, Persistence, Rounding};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    D,
    /// Fate dice, or "deduct failures" after a count.
    Df,
    X,
    Keep(Option<End>),
    Drop(Option<End>),
    End(End),
    Edge(End),
    Lucky,
    Elven,
    Explode,
    ExplodeOnce,
    Reroll(Option<Persistence>),
    Persistence(Persistence),
    /// `min` and `max`: a bound after a term, or a function before a bracket.
    Extreme(End),
    Count,
    Fail,
    Pattern(&'static Pattern),
    Abs,
    Round(Rounding),
    Versus,
    Not,
    And,
    Or,
    If,
    Then,
    Else,
    Bands,
    Filler,
    Soft(Soft),
    // The rest are spelled only in the phrasebook.
    Middle,
    /// With the end that comes first.
    Sort(End),
    Crit,
    Half,
    /// After a number that is no factor.
    Times,
    /// A comparison in words, which is of a total and asks no question.
    Than(Comparison),
}

/// Words that came to the notation late. A text that gives one as a name must still work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Soft {
    Mod,
    In,
    Draw,
    From,
    Beats,
    While,
    Repeat,
    Do,
    Until,
    Total,
    For,
    Given,
    Is,
    Ask,
    Double,
    Coin,
    Class(Class),
    Choose,
    Any,
    UpTo,
    Twice,
    Aim,
}

/// Words that are also what people call a number first, and so give way to a name.
pub const USUAL_NAMES: [&str; 3] = ["x", "ac", "dc"];

impl Word {
    pub const COIN: Self = Self::Soft(Soft::Coin);

    /// Whether it stands for dice, after any number of them.
    pub fn is_dice(self) -> bool {
        matches!(self, Self::D | Self::Df | Self::COIN)
    }

    /// Whether it is likelier to be prose than notation, in a text that was written for another tool.
    pub fn is_prose_elsewhere(self) -> bool {
        use Soft::*;
        match self {
            Self::Pattern(pattern) => !pattern.counts_dice,
            _ => matches!(
                self,
                Self::Soft(
                    Given | Is | Ask | Double | Coin | Class(_) | Choose | Any | UpTo | Twice | Aim
                )
            ),
        }
    }

    pub fn may_be_a_name(self) -> bool {
        matches!(self, Self::Pattern(_) | Self::Soft(_))
    }

    /// Whether the word changes the dice before it, or is part of a phrase that does.
    pub fn modifies(self) -> bool {
        use Word::*;
        matches!(
            self,
            Keep(_)
                | Drop(_)
                | End(_)
                | Middle
                | Edge(_)
                | Lucky
                | Elven
                | Explode
                | ExplodeOnce
                | Reroll(_)
                | Persistence(_)
                | Extreme(_)
                | Count
                | Fail
                | Pattern(_)
                | Crit
        )
    }

    /// Whether its modifier may come before the dice, as in `highest 3 of 4d6`.
    pub fn may_lead(self) -> bool {
        matches!(self, Self::End(_) | Self::Middle | Self::Keep(_) | Self::Drop(_) | Self::Count)
    }

    /// Whether the word joins or ends operands, rather than being part of one.
    pub fn ends_operand(self) -> bool {
        matches!(
            self,
            Self::Versus
                | Self::Than(_)
                | Self::And
                | Self::Or
                | Self::Then
                | Self::Else
                | Self::Bands
                | Self::Soft(
                    Soft::Mod
                        | Soft::In
                        | Soft::Do
                        | Soft::Until
                        | Soft::For
                        | Soft::Given
                        | Soft::Is
                        | Soft::Aim
                )
        )
    }
}

const SPELLINGS: &[(&str, Word)] = &[
    ("d", Word::D),
    ("df", Word::Df),
    ("x", Word::X),
    ("keep", Word::Keep(None)),
    ("kh", Word::Keep(Some(End::Highest))),
    ("kl", Word::Keep(Some(End::Lowest))),
    ("drop", Word::Drop(None)),
    ("dh", Word::Drop(Some(End::Highest))),
    ("ph", Word::Drop(Some(End::Highest))),
    ("dl", Word::Drop(Some(End::Lowest))),
    ("pl", Word::Drop(Some(End::Lowest))),
    ("highest", Word::End(End::Highest)),
    ("lowest", Word::End(End::Lowest)),
    ("advantage", Word::Edge(End::Highest)),
    ("adv", Word::Edge(End::Highest)),
    ("ميزة", Word::Edge(End::Highest)),
    ("الميزة", Word::Edge(End::Highest)),
    ("disadvantage", Word::Edge(End::Lowest)),
    ("dis", Word::Edge(End::Lowest)),
    ("عيب", Word::Edge(End::Lowest)),
    ("العيب", Word::Edge(End::Lowest)),
    ("lucky", Word::Lucky),
    ("elven", Word::Elven),
    ("explode", Word::Explode),
    ("xo", Word::ExplodeOnce),
    ("reroll", Word::Reroll(None)),
    ("ro", Word::Reroll(Some(Persistence::Once))),
    ("rr", Word::Reroll(Some(Persistence::Always))),
    ("once", Word::Persistence(Persistence::Once)),
    ("always", Word::Persistence(Persistence::Always)),
    ("min", Word::Extreme(End::Lowest)),
    ("mi", Word::Extreme(End::Lowest)),
    ("max", Word::Extreme(End::Highest)),
    ("ma", Word::Extreme(End::Highest)),
    ("count", Word::Count),
    ("cs", Word::Count),
    ("fail", Word::Fail),
    ("abs", Word::Abs),
    ("ceil", Word::Round(Rounding::Up)),
    ("round", Word::Round(Rounding::HalfUp)),
    ("floor", Word::Round(Rounding::Down)),
    ("vs", Word::Versus),
    ("dc", Word::Versus),
    ("ac", Word::Versus),
    ("not", Word::Not),
    ("and", Word::And),
    ("or", Word::Or),
    ("if", Word::If),
    ("then", Word::Then),
    ("else", Word::Else),
    ("bands", Word::Bands),
    ("mod", Word::Soft(Soft::Mod)),
    ("in", Word::Soft(Soft::In)),
    ("draw", Word::Soft(Soft::Draw)),
    ("from", Word::Soft(Soft::From)),
    ("beats", Word::Soft(Soft::Beats)),
    ("while", Word::Soft(Soft::While)),
    ("repeat", Word::Soft(Soft::Repeat)),
    ("do", Word::Soft(Soft::Do)),
    ("until", Word::Soft(Soft::Until)),
    ("for", Word::Soft(Soft::For)),
    ("total", Word::Soft(Soft::Total)),
    ("given", Word::Soft(Soft::Given)),
    ("is", Word::Soft(Soft::Is)),
    ("ask", Word::Soft(Soft::Ask)),
    ("double", Word::Soft(Soft::Double)),
    ("coin", Word::COIN),
    ("coins", Word::COIN),
    ("even", Word::Soft(Soft::Class(Class::Even))),
    ("odd", Word::Soft(Soft::Class(Class::Odd))),
    ("prime", Word::Soft(Soft::Class(Class::Prime))),
    ("choose", Word::Soft(Soft::Choose)),
    ("any", Word::Soft(Soft::Any)),
    ("up", Word::Soft(Soft::UpTo)),
    ("twice", Word::Soft(Soft::Twice)),
    ("aim", Word::Soft(Soft::Aim)),
    ("the", Word::Filler),
    ("with", Word::Filler),
    ("مع", Word::Filler),
];

/// Letters that are modifiers after dice, but may be names elsewhere.
const LETTERS: [&str; 3] = ["k", "p", "f"];
/// Modifier letters that may be names elsewhere, and are not split from the middle of a run of
/// letters, so that ordinary words are not taken for notation.
const LAST_LETTERS: [&str; 3] = ["e", "r", "u"];

pub fn spellings() -> impl Iterator<Item = (&'static str, Word)> {
    let patterns = PATTERNS.iter().map(|&pattern| (pattern.word, Word::Pattern(pattern)));
    SPELLINGS.iter().copied().chain(patterns)
}

pub fn lookup(spelling: &str) -> Option<Word> {
    static WORDS: LazyLock<FxHashMap<&str, Word>> = LazyLock::new(|| spellings().collect());
    WORDS.get(spelling).copied()
}

/// A run of letters as the words and `names` that it is made of, or whole if there is no way.
pub fn split<'a>(run: &'a str, names: &[String]) -> Vec<&'a str> {
    if lookup(run).is_some() || names.iter().any(|name| name == run) {
        return vec![run];
    }
    // For each offset, the longest piece after which the rest can be split too.
    let mut piece_at: Vec<Option<usize>> = vec![None; run.len()];
    for (offset, _) in run.char_indices().rev() {
        let rest = &run[offset..];
        let known = spellings().map(|(spelling, _)| spelling).chain(LETTERS);
        piece_at[offset] = known
            .chain(LAST_LETTERS.into_iter().filter(|&letter| letter == rest))
            .chain(["e", "u"].into_iter().filter(|_| offset == 0))
            .chain(names.iter().map(String::as_str))
            .filter(|piece| {
                piece.as_bytes().first() == rest.as_bytes().first() && rest.starts_with(piece)
            })
            .map(str::len)
            .filter(|length| piece_at.get(offset + length).is_none_or(Option::is_some))
            .max();
    }
    let mut pieces = Vec::new();
    let mut offset = 0;
    while let Some(&Some(length)) = piece_at.get(offset) {
        pieces.push(&run[offset..offset + length]);
        offset += length;
    }
    if pieces.is_empty() { vec![run] } else { pieces }
}

pub fn is_modifier_letter(text: &str) -> bool {
    LETTERS.contains(&text) || LAST_LETTERS.contains(&text)
}

//! A recipe as compact notation.

use super::amount::Amount;
use super::list::{Item, List};
use super::modifiers::{Action, Recipe};
use super::sides::Sides;
use super::wanted::Wanted;
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{Clause, Comparison, End, Explosion, Persistence, Selection};

/// Writes the parameter that has an index: as it was typed, or as it was rolled.
type Spell<'a> = &'a dyn Fn(usize) -> String;

impl Amount {
    pub fn printed(self, spell: Spell<'_>) -> String {
        match self {
            Self::Fixed(number) => number.to_string(),
            Self::Parameter(index) => spell(index),
        }
    }
}

impl Sides {
    /// `2d6`, `3d8u` or `draw 5 from {…}`. Without a count there is one.
    pub fn counted(&self, count: Option<String>, is_dealt: bool, spell: Spell<'_>) -> String {
        match self {
            Self::Listed(deck) if is_dealt => {
                format!("draw {} from {}", count.as_deref().unwrap_or("1"), deck.printed(spell))
            }
            _ => {
                let count =
                    count.map(|count| if *self == Self::Coin { count + " " } else { count });
                let dice = count.unwrap_or_default() + &self.printed(spell);
                apart(dice, if is_dealt { "u" } else { "" })
            }
        }
    }

    pub fn printed(&self, spell: Spell<'_>) -> String {
        match self {
            Self::Numbered(sides) => format!("d{}", sides.printed(spell)),
            Self::Fate => "dF".to_owned(),
            Self::Coin => "coin".to_owned(),
            Self::Listed(list) => format!("d{}", list.printed(spell)),
        }
    }
}

impl List {
    pub fn printed(&self, spell: Spell<'_>) -> String {
        let item = |Item { numbers, symbols, copies }: &Item| {
            let mut text = match numbers {
                Some([first, last]) if first == last => first.printed(spell),
                Some([first, last]) => format!("{}..{}", first.printed(spell), last.printed(spell)),
                None => String::new(),
            };
            text.extend(symbols.iter().map(|symbol| format!("[{}]", symbol.text)));
            text.extend(
                (*copies != Amount::Fixed(1)).then(|| format!(":{}", copies.printed(spell))),
            );
            text
        };
        format!("{{{}}}", self.0.iter().map(item).collect::<Vec<_>>().join(", "))
    }
}

impl Wanted {
    pub fn printed(&self, spell: Spell<'_>) -> String {
        let bare = match self {
            Self::Clause(Clause::Compare(Comparison::Equal, number)) => number.printed(spell),
            Self::Clause(Clause::Compare(comparison, number)) => {
                format!("{}{}", comparison.symbol(), number.printed(spell))
            }
            Self::Clause(Clause::Between(low, high)) => {
                format!("{}..{}", low.printed(spell), high.printed(spell))
            }
            Self::Listed(list) => list.printed(spell),
            Self::Symbol(symbol) => format!("[{}]", symbol.text),
            Self::Class(class) => class.words().to_owned(),
            Self::Top => String::new(),
            Self::Not(inner) => format!("not {}", inner.printed(spell)),
        };
        // A bare minus after an explosion would be a subtraction, so negatives keep their `=`.
        if bare.starts_with('-') { format!("={bare}") } else { bare }
    }
}

impl Recipe {
    /// What its count looks for, if it has one.
    pub fn goal(&self, spell: Spell<'_>) -> String {
        match &self.reader {
            Reader::Count(counter) => counter.success.printed(spell),
            Reader::Sum | Reader::Pattern(_) => String::new(),
        }
    }

    /// `until =6` or `until total 6`, where its count is the goal.
    pub fn until(&self, is_running: bool, spell: Spell<'_>) -> String {
        let goal = self.goal(spell);
        let is_worded = matches!(&self.reader, Reader::Count(it) if matches!(it.success, Wanted::Not(_) | Wanted::Class(_)));
        match goal.strip_prefix(">=") {
            Some(total) if is_running => format!("until total {total}"),
            _ if goal.starts_with(['<', '>', '=', '{']) || is_worded => {
                format!("until {goal}")
            }
            _ => format!("until ={goal}"),
        }
    }

    /// The steps and the reader, to follow `source`.
    pub fn printed(&self, source: String, spell: Spell<'_>) -> String {
        let mut pieces: Vec<(&str, String)> =
            self.actions.iter().flat_map(|action| action.pieces(spell)).collect();
        pieces.extend(self.shown_first.map(|end| {
            (if end == End::Lowest { " sort" } else { " sort descending" }, String::new())
        }));
        match &self.reader {
            Reader::Sum => {}
            Reader::Pattern(pattern) => pieces.push((" ", pattern.word.to_owned())),
            Reader::Count(counter) => {
                pieces.push((" count ", counter.success.printed(spell)));
                pieces.extend(
                    counter.double.iter().map(|wanted| (" double ", wanted.printed(spell))),
                );
                pieces
                    .extend(counter.failure.iter().map(|wanted| (" fail ", wanted.printed(spell))));
            }
        }
        pieces.into_iter().fold(source, |mut text, (word, rest)| {
            // `!` and `!` would read as `!!`.
            if word.starts_with('!') && text.ends_with('!') && !text.ends_with("!!") {
                text = format!("{} explode ", text.trim_end_matches('!'));
            }
            apart(apart(text, word), &rest)
        })
    }
}

impl Explosion {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Plain => "!",
            Self::Compounding => "!!",
            Self::Penetrating => "!p",
            Self::Once => "xo",
        }
    }
}

impl Action {
    /// Each word, with what follows it.
    fn pieces(&self, spell: Spell<'_>) -> Vec<(&'static str, String)> {
        let with = |word, number: &Amount| vec![(word, number.printed(spell))];
        let (word, wanted) = match self {
            Self::Select(Selection::Keep(End::Highest, number)) => return with("kh", number),
            Self::Select(Selection::Keep(End::Lowest, number)) => return with("kl", number),
            Self::Select(Selection::Drop(End::Highest, number)) => return with("dh", number),
            Self::Select(Selection::Drop(End::Lowest, number)) => return with("dl", number),
            Self::RerollEnd(End::Highest, number) => return with(" reroll highest ", number),
            Self::RerollEnd(End::Lowest, number) => return with(" reroll lowest ", number),
            Self::Choose { most, rounds } => {
                let most =
                    most.map_or("any".to_owned(), |most| format!("up to {}", most.printed(spell)));
                return match rounds {
                    Amount::Fixed(1) => vec![(" reroll ", most + " once")],
                    _ => vec![(" reroll ", format!("{most} {} times", rounds.printed(spell)))],
                };
            }
            Self::Clamp(clamp) => {
                let (word, bound) = clamp.spelled();
                return vec![(" ", format!("{word} {}", bound.printed(spell)))];
            }
            Self::Reroll(Persistence::Once, wanted) => ("ro", wanted),
            Self::Reroll(Persistence::Always, wanted) => ("rr", wanted),
            Self::Explode(explosion, wanted) => (explosion.symbol(), wanted),
        };
        wanted.iter().map(|wanted| (word, wanted.printed(spell))).collect()
    }
}

/// The two in a row, with a space where a name and a word would run together.
fn apart(before: String, after: &str) -> String {
    let gap = before.ends_with(char::is_alphabetic) && after.starts_with(char::is_alphabetic);
    before + if gap { " " } else { "" } + after
}

//! The condition of a reroll, explosion or count as it was typed, such as the `<3` of `d6r<3`.

use super::amount::{Amount, Filled};
use super::list::List;
use crate::dice_core::interval::Interval;
use crate::dice_core::rules::{Class, Clause, Condition, Faces, Symbol};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Wanted {
    Clause(Clause<Amount>),
    Listed(List),
    Symbol(Symbol),
    Class(Class),
    /// The highest face, which an explosion needs no condition for.
    Top,
    /// Every number that a clause or a list leaves out.
    Not(Box<Self>),
}

impl Wanted {
    pub fn size(&self) -> usize {
        match self {
            Self::Listed(list) => list.0.len(),
            Self::Not(inner) => inner.size(),
            _ => 1,
        }
    }

    pub fn has_symbols(&self) -> bool {
        match self {
            Self::Listed(list) => list.0.iter().any(|item| !item.symbols.is_empty()),
            _ => matches!(self, Self::Symbol(_)),
        }
    }

    /// The condition that any of `all` is enough for.
    pub fn fill(all: &[Self], parameters: &[i64], faces: Option<&Faces>) -> Filled<Condition> {
        let (mut ranges, mut classes, mut symbols) = (Vec::new(), Vec::new(), Vec::new());
        for wanted in all {
            match wanted {
                Self::Clause(Clause::Compare(comparison, number)) => {
                    ranges.extend(Clause::Compare(*comparison, number.of(parameters)?).ranges());
                }
                Self::Clause(Clause::Between(low, high)) => {
                    ranges.push(low.up_to(*high, parameters)?)
                }
                Self::Listed(list) => {
                    for (item, numbers, _) in list.filled(parameters)? {
                        ranges.extend(item.numbers.map(|_| numbers));
                        symbols.extend_from_slice(&item.symbols);
                    }
                }
                Self::Symbol(symbol) => symbols.push(symbol.clone()),
                Self::Class(class) => classes.push(*class),
                Self::Not(inner) => {
                    ranges
                        .extend(Self::fill(std::slice::from_ref(inner), parameters, faces)?.gaps());
                }
                Self::Top => ranges.extend(faces.map(|faces| Interval::from(faces.range().high))),
            }
        }
        Ok(Condition::new(ranges, symbols).with_classes(classes))
    }
}

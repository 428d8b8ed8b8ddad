//! A die's faces as they were typed.

use super::amount::{Amount, Filled};
use super::list::{Item, List};
use crate::dice_core::interval::Interval;
use crate::dice_core::limits;
use crate::dice_core::problem::Cause;
use crate::dice_core::rules::{Faces, Marks, Run};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sides {
    Numbered(Amount),
    Fate,
    Coin,
    Listed(List),
}

impl Sides {
    pub const fn numbered(sides: i64) -> Self {
        Self::Numbered(Amount::Fixed(sides))
    }

    /// Faces that have been filled in, as they would be typed.
    pub fn of(faces: &Faces) -> Self {
        let item = |run: &Run| Item {
            numbers: Some([run.numbers.low, run.numbers.high].map(Amount::Fixed)),
            symbols: run.marks.iter().cloned().collect(),
            copies: Amount::Fixed(run.copies.into()),
        };
        match faces {
            Faces::Numbered(sides) => Self::numbered((*sides).into()),
            Faces::Fate => Self::Fate,
            Faces::Coin => Self::Coin,
            Faces::Listed(runs) => Self::Listed(List(runs.iter().map(item).collect())),
        }
    }

    /// Whether the parameter at `index` is one of its own.
    pub fn reads(&self, index: usize) -> bool {
        let amounts = |item: Item| item.numbers.into_iter().flatten().chain([item.copies]);
        self.items().into_iter().flat_map(amounts).any(|it| it == Amount::Parameter(index))
    }

    pub fn fill(&self, parameters: &[i64]) -> Filled<Faces> {
        let list = match self {
            Self::Numbered(sides) => return allowed(sides.of(parameters)?).map(Faces::Numbered),
            Self::Fate => return Ok(Faces::Fate),
            Self::Coin => return Ok(Faces::Coin),
            Self::Listed(list) => list,
        };
        let (mut runs, mut end) = (Vec::new(), 0);
        for (item, numbers, copies) in list.filled(parameters)? {
            let sides = numbers.count().saturating_mul(copies);
            end = allowed(sides.saturating_add(end.into()))?;
            runs.push(Run { numbers, marks: Marks::of(&item.symbols), copies: copies as u32, end });
        }
        let is_numbered = matches!(&runs[..], [Run { numbers, marks, copies: 1, .. }] if numbers.low == 1 && marks.is_empty());
        allowed(end.into()).map(|sides| {
            if is_numbered { Faces::Numbered(sides) } else { Faces::Listed(runs.into()) }
        })
    }

    /// The faces as list items: `d6` gives `1..6`.
    pub fn items(&self) -> Vec<Item> {
        match self {
            Self::Numbered(sides) => vec![Item::range(Amount::Fixed(1), *sides)],
            Self::Fate => vec![Item::range(Amount::Fixed(-1), Amount::Fixed(1))],
            Self::Coin => vec![Item::range(Amount::Fixed(0), Amount::Fixed(1))],
            Self::Listed(list) => list.0.clone(),
        }
    }

    /// What a face's number can be.
    pub fn within(&self, ranges: &[Interval]) -> Interval {
        let numbers = self.items().into_iter().map(|item| item.within(ranges));
        numbers.reduce(Interval::hull).unwrap_or(Interval::ZERO)
    }
}

fn allowed(sides: i64) -> Filled<u32> {
    match sides {
        ..=0 => Err(Cause::NoFaces),
        1..=limits::FACES => Ok(sides as u32),
        _ => Err(Cause::TooManyFaces),
    }
}

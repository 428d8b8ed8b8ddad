//! The engine's simplification of a program: only what bears on the odds, in a form that can be hashed and simplified.

mod group;
mod parts;

use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Span};
use crate::dice_core::program::Keep;
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::{Filled, Recipe, Sides};
use crate::dice_core::rules::{Drawing, Faces, NO_MARKS, Operator, Selection, Step, Unary};

/// Steps, and bytes, to copy and hash one node of a term.
pub const NODE_STEPS: u64 = 450;
pub const NODE_BYTES: u64 = 64;

/// Each is given one value, by one [`Let`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// A number. For a name whose roll lies in a tail, the range of numbers that it may be.
    Known(Interval),
    /// One of the readings of a [`Term::Let`].
    Read {
        name: Name,
        reading: usize,
    },
    Pool(Box<Pool>, Reader),
    Unary(Unary, Box<Term>),
    Sum(Vec<Term>),
    /// The span is the divisor's, for a division.
    Binary(Operator, Box<[Term; 2]>, Span),
    Twice(Keep, Box<Term>),
    /// The condition and the two branches.
    If(Box<[Term; 3]>),
    Let(Box<Let>),
    /// Several values at once: a loop's state.
    Values(Vec<Term>),
    /// A roll that has any chance of coming here is refused.
    Refused(Cause, Span),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pool {
    pub members: Members,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Members {
    Dice {
        count: Count,
        faces: Faces,
        drawing: Drawing,
    },
    Repeat {
        count: Count,
        body: Term,
    },
    Group(Vec<Term>),
    /// The members of each.
    Mixed(Vec<Pool>),
    /// The two sides of `beats`, which is all that such a pool is read for.
    Opposed(Vec<Pool>),
    /// A name's members, where the way that they are read is only known late. Once the name has its
    /// roll, `seen` holds each reading that was made of it.
    Named {
        name: Name,
        seen: Vec<(Reading, Interval)>,
    },
    Open(Box<Open>),
}

/// A pool that waits for its worked-out numbers. Those have no dice, but may read names.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Open {
    pub base: Base,
    pub recipe: Recipe,
    pub amounts: Vec<Term>,
    pub span: Span,
}

/// What a recipe acts on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    Dice { count: Count, sides: Sides, drawing: Drawing },
    Pool(Pool),
}

/// How many members there are. The span is a rolled count's, for when it can be negative.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Count(pub Term, pub Span);

/// A name, what gives it its values, and the term that reads them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Let {
    pub name: Name,
    pub origin: Origin,
    pub body: Term,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// With every way that it is read.
    Pool(Pool, Vec<Reading>),
    /// Its values are those of the state that it ends in.
    Loop(Loop),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Loop {
    /// What the test and the pass read the state as.
    pub state: Name,
    /// This and the pass end in [`Term::Values`].
    pub start: Term,
    pub test: Term,
    /// The next state, but for a counter only what is added to it.
    pub pass: Term,
    /// The indices of the values that the loop adds to and does not read.
    pub counters: Vec<usize>,
    /// Whether the first value counts down the passes, and is all that the test reads.
    pub is_repeat: bool,
    pub span: Span,
}

/// One way to get a number from a pool. Its steps only select and clamp.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reading {
    pub steps: Vec<Step>,
    pub reader: Reader,
}

impl Term {
    pub fn number(number: i64) -> Self {
        Self::Known(number.into())
    }

    /// Whether this term, or any inside it, passes `test`.
    pub fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().into_iter().any(|part| part.any(test))
    }

    /// Whether this term itself holds the members of a name.
    pub fn holds(&self, name: Name) -> bool {
        self.pool().is_some_and(|pool| pool.holds(name))
    }

    pub fn reads(&self, wanted: Name) -> bool {
        self.any(&|term| {
            term.holds(wanted) || matches!(term, Self::Read { name, .. } if *name == wanted)
        })
    }

    pub fn size(&self) -> u64 {
        1 + self.pool().map_or(0, Pool::bulk)
            + self.parts().into_iter().map(Self::size).sum::<u64>()
    }

    pub fn known(&self) -> Option<Interval> {
        match self {
            Self::Known(value) => Some(*value),
            _ => None,
        }
    }

    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::number(0))
    }

    /// The sum of `terms`, flat and with its numbers gathered last.
    pub fn sum(terms: impl IntoIterator<Item = Self>) -> Self {
        let mut number = Interval::ZERO;
        let mut flat = Vec::new();
        let inner = |term| if let Self::Sum(terms) = term { terms } else { vec![term] };
        for term in terms.into_iter().flat_map(inner) {
            match term {
                Self::Known(value) => number = number + value,
                _ => flat.push(term),
            }
        }
        if number != Interval::ZERO || flat.is_empty() {
            flat.push(Self::Known(number));
        }
        <[Self; 1]>::try_from(flat).map_or_else(Self::Sum, |[only]| only)
    }

    /// Does any arithmetic at the top of the term that needs no dice.
    pub fn folded(mut self) -> Self {
        let value = match &mut self {
            Self::Sum(terms) => return Self::sum(std::mem::take(terms)),
            Self::Unary(unary, inner) => inner.known().map(|value| unary.apply(value)),
            Self::Twice(_, inner) => inner.known(),
            Self::Binary(operator, operands, _) => {
                operands[0].known().zip(operands[1].known()).and_then(|(a, b)| operator.apply(a, b))
            }
            Self::If(parts) => match parts[0].known().and_then(Interval::truth) {
                Some(holds) => return parts[if holds { 1 } else { 2 }].take(),
                None => None,
            },
            Self::Pool(pool, reader) => {
                pool.close(reader);
                pool.tidy();
                pool.calculated(reader, &mut Self::known)
            }
            Self::Let(_) => {
                self.pool_mut().into_iter().for_each(|pool| pool.close(&mut Reader::Sum));
                None
            }
            _ => None,
        };
        value.map_or(self, Self::Known)
    }
}

impl Pool {
    pub fn of(members: Members) -> Self {
        Self { members, steps: Vec::new() }
    }

    /// The members of a name that has yet to be rolled.
    pub fn named(name: Name) -> Self {
        Self::of(Members::Named { name, seen: Vec::new() })
    }

    /// What a recipe, or the readings that a name has shown, add to a term's size in nodes.
    fn bulk(&self) -> u64 {
        let own = match &self.members {
            Members::Named { seen, .. } => {
                seen.iter().map(|(reading, _)| 3 + reading.steps.len()).sum()
            }
            // Each worked-out number has a name, which is far larger than a node.
            Members::Open(open) => {
                4 * open.amounts.len()
                    + match &open.base {
                        Base::Dice { sides: Sides::Listed(list), .. } => {
                            3 + open.recipe.size() + list.0.len()
                        }
                        _ => 3 + open.recipe.size(),
                    }
            }
            _ => 0,
        };
        // The engine keeps a few copies of each term that it has met.
        3 * own as u64 + self.inner().into_iter().map(Self::bulk).sum::<u64>()
    }

    pub fn drawing(&self) -> Drawing {
        if let Members::Dice { drawing, .. } = self.members { drawing } else { Drawing::Plain }
    }

    pub fn holds(&self, wanted: Name) -> bool {
        matches!(self.members, Members::Named { name, .. } if name == wanted)
            || self.inner().into_iter().any(|pool| pool.holds(wanted))
    }

    /// Fills in the worked-out numbers if they are known and sound. A recipe's reader replaces `reader`.
    pub fn close(&mut self, reader: &mut Reader) {
        self.inner_mut().into_iter().for_each(|pool| pool.close(&mut Reader::Sum));
        if let Members::Open(open) = &self.members
            && let Some(Ok((mut pool, own))) = open.closed()
        {
            pool.steps.append(&mut self.steps);
            *self = pool;
            if own != Reader::Sum {
                *reader = own;
            }
        }
    }

    /// The value of `min`, `max` or `in`, if `value` knows that of each member, or a reading that a name has shown.
    pub fn calculated(
        &self,
        reader: &Reader,
        value: &mut dyn FnMut(&Term) -> Option<Interval>,
    ) -> Option<Interval> {
        if let Members::Named { seen, .. } = &self.members {
            return shown(seen, &self.steps, reader);
        }
        let Members::Group(members) = &self.members else { return None };
        match (&self.steps[..], reader, &members[..]) {
            ([Step::Select(Selection::Keep(end, 1))], Reader::Sum, _) => {
                members.iter().map(value).reduce(|a, b| Some(end.pick(a?, b?)))?
            }
            ([], Reader::Count(counter), [only]) => Some(counter.score(value(only)?, &NO_MARKS)),
            _ => None,
        }
    }
}

impl Origin {
    pub fn readings(&self) -> &[Reading] {
        if let Self::Pool(_, readings) = self { readings } else { &[] }
    }
}

impl Reading {
    pub const TOTAL: Self = Self { steps: Vec::new(), reader: Reader::Sum };

    /// The same reading of a pool that has yet to go through `steps`.
    pub fn after(&self, steps: &[Step]) -> Self {
        Self { steps: [steps, &self.steps].concat(), reader: self.reader.clone() }
    }
}

impl Open {
    /// `None` until each worked-out number has one value.
    pub fn closed(&self) -> Option<Filled<(Pool, Reader)>> {
        let worked = self.amounts.iter().map(|amount| amount.known()?.single());
        Some(self.filled(&worked.collect::<Option<Vec<i64>>>()?))
    }

    fn filled(&self, worked: &[i64]) -> Filled<(Pool, Reader)> {
        let mut pool = match &self.base {
            Base::Dice { count, sides, drawing } => {
                let faces = sides.fill(worked)?;
                Pool::of(Members::Dice { count: count.clone(), faces, drawing: *drawing })
            }
            Base::Pool(pool) => pool.clone(),
        };
        let faces =
            if let Members::Dice { faces, .. } = &pool.members { Some(faces) } else { None };
        let (steps, reader) = self.recipe.fill(worked, faces)?;
        pool.steps.extend(steps);
        Ok((pool, reader))
    }
}

/// A pool's reading as a term. A group that is simply summed is a sum.
pub fn pooled(pool: Pool, reader: Reader) -> Term {
    match pool.members {
        Members::Group(members) if pool.steps.is_empty() && reader == Reader::Sum => {
            Term::sum(members)
        }
        _ => Term::Pool(Box::new(pool), reader),
    }
}

/// The value of a reading, if it is among those that a name has shown.
pub fn shown(seen: &[(Reading, Interval)], steps: &[Step], reader: &Reader) -> Option<Interval> {
    let is_it = |reading: &Reading| reading.steps == steps && reading.reader == *reader;
    seen.iter().find(|(reading, _)| is_it(reading)).map(|&(_, value)| value)
}

/// It is added if it is not there.
pub fn index_of<T: PartialEq>(item: T, items: &mut Vec<T>) -> usize {
    items.iter().position(|known| *known == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}

//! The engine's form of a program: only what bears on the odds, in a tree that can be hashed and simplified.
//! Each variable is assigned once, and a term that reads none from outside it is *closed*.

mod parts;
mod pool;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use self::pool::{Answers, Base, Count, Members, Open, Pool, PoolRead};
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Span};
use crate::dice_core::program::{Keep, Output};
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{Drawing, Operator, Unary};

/// Steps, and bytes, to copy and hash one node of a term.
pub const NODE_STEPS: u64 = 450;
pub const NODE_BYTES: u64 = 64;
/// More members than any budget has room for, so that a rolled count fits every integer type.
pub const MOST_MEMBERS: i64 = 1 << 24;

/// Tells one variable from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// A number, or the range of numbers that a value in a tail may be.
    Known(Interval),
    /// A variable's value. A loop gives its variable several, which `index` chooses from.
    Read {
        name: Name,
        index: usize,
    },
    Pool(Box<Pool>, Reader),
    Beats(Box<[Pool; 2]>),
    /// A number that stands for the pool's sorted dice, which [`Members::Hand`] turns back into a pool.
    Hand(Box<Pool>),
    Unary(Unary, Box<Term>),
    Sum(Vec<Term>),
    /// The span is the right operand's, if that could refuse the roll.
    Binary(Operator, Box<[Term; 2]>, Span),
    /// The better or worse of two separate rolls.
    Twice(Keep, Box<Term>),
    /// The condition and the two branches.
    If(Box<[Term; 3]>),
    /// Its copies share it, since the memos keep a copy of each term that they are asked for.
    Let(Arc<Let>),
    /// Several values at once.
    Values(Vec<Term>),
    /// Several values that are read from pools, which may have [`Members::Shared`] dice.
    Query(Vec<Term>),
    /// Its values are those of the state that it ends in.
    Loop(Box<Loop>),
    /// One side of a term that gives a value and a test. That may be rolled twice, which keeps a try by its value.
    Given(Side, Box<Term>),
    /// A roll that has any chance of coming here is refused.
    Refused(Cause, Span),
    /// It is never part of another term.
    Game(Game),
}

/// Some results of a line that has choices. They stay as the program has them, since their order matters.
#[derive(Clone, Debug, PartialEq)]
pub struct Game(pub Arc<[Output]>);

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|output| (output.total.span, output.threshold).hash(state));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The value, in the rolls where the test holds.
    Value,
    /// The test's truth, in all rolls.
    Test,
}

/// A variable, its definition, and the term that reads it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Let {
    pub name: Name,
    pub definition: Definition,
    pub body: Term,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Definition {
    /// It is read by [`Term::Read`].
    Value(Term),
    /// Its dice are read by [`Members::Named`].
    Pool(Pool),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Loop {
    /// The variable through which the test and the pass read the state.
    pub state: Name,
    /// This and the pass end in [`Term::Values`].
    pub start: Term,
    pub test: Term,
    /// The next state, but for a counter only what is added to it.
    pub pass: Term,
    /// The indices of the values that the loop adds to and does not read.
    pub counters: Vec<usize>,
    /// For each value of the state, whether anything after the loop reads it.
    pub is_read_after: Vec<bool>,
    pub kind: LoopKind,
    pub span: Span,
}

/// What is known of a loop's test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LoopKind {
    While,
    /// The first value counts down the passes, and is all that the test reads.
    Repeat,
    /// `until total`, which ends once the first value has reached this number.
    Reaching(i64),
}

impl Term {
    pub fn number(number: i64) -> Self {
        Self::Known(number.into())
    }

    pub fn game(results: &[&Output]) -> Self {
        Self::Game(Game(results.iter().map(|&output| output.clone()).collect()))
    }

    /// Whether this term, or any inside it, passes `test`.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.any_part(&mut |part| part.any(test))
    }

    pub fn each_part(&self, mut visit: impl FnMut(&Self)) {
        self.any_part(&mut |part| {
            visit(part);
            false
        });
    }

    /// Whether one of this term's own pools, or a pool that it is made of, passes `test`.
    pub fn has_pool(&self, test: &impl Fn(&Pool) -> bool) -> bool {
        self.pools().iter().any(|pool| pool.any(test))
    }

    /// Whether it reads, at any depth, a variable that passes `test`.
    pub fn reads_any(&self, test: &dyn Fn(Name) -> bool) -> bool {
        self.any(&|term| match term {
            Self::Read { name, .. } => test(*name),
            _ => term.has_pool(&|pool| pool.name().is_some_and(test)),
        })
    }

    pub fn reads(&self, wanted: Name) -> bool {
        self.reads_any(&|name| name == wanted)
    }

    /// Whether it reads the value at `index` of a variable.
    pub fn reads_value(&self, name: Name, index: usize) -> bool {
        self.any(&|term| *term == Self::Read { name, index })
    }

    /// Whether some values of its variables could make it an error, as a divisor of zero does.
    pub fn may_be_refused(&self) -> bool {
        self.any(&|term| match term {
            Self::Binary(operator, operands, _) => {
                !operator.accepts(operands[1].known().unwrap_or(Interval::ALL))
            }
            Self::Refused(..) | Self::Loop(_) => true,
            _ => term.has_pool(&Pool::may_be_refused),
        })
    }

    /// Roughly how many nodes it has.
    pub fn size(&self) -> u64 {
        let mut size = 1 + self.pools().iter().map(Pool::size).sum::<u64>();
        self.each_part(|part| size += part.size());
        size
    }

    /// The sides of all of its dice together, as far as their numbers are fixed.
    pub fn sides(&self) -> i64 {
        let own = |pool: &Pool| {
            Some(pool.count()?.0.known()?.low.saturating_mul(pool.faces()?.sides().into()))
        };
        let all =
            self.pools().iter().filter_map(own).chain(self.parts().into_iter().map(Self::sides));
        all.fold(0, i64::saturating_add)
    }

    /// How many values it gives.
    pub fn width(&self) -> usize {
        match self {
            Self::Let(variable) => variable.body.width(),
            Self::Twice(_, inner) => inner.width(),
            Self::Values(terms) | Self::Query(terms) => terms.len(),
            Self::Loop(looping) => looping.start.width(),
            Self::Game(game) => game.0.len(),
            _ => 1,
        }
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
        let mut add = |term| match term {
            Self::Known(value) => number = number + value,
            _ => flat.push(term),
        };
        for term in terms {
            match term {
                Self::Sum(inner) => inner.into_iter().for_each(&mut add),
                _ => add(term),
            }
        }
        if number != Interval::ZERO || flat.is_empty() {
            flat.push(Self::Known(number));
        }
        <[Self; 1]>::try_from(flat).map_or_else(Self::Sum, |[only]| only)
    }

    /// The number and the range of plain dice that are all added, or all subtracted.
    pub fn fair_dice(&self) -> Option<(u64, Interval)> {
        let (pool, faces) = match self {
            Self::Unary(Unary::Negate, inner) => {
                return inner.fair_dice().map(|(count, faces)| (count, -faces));
            }
            Self::Pool(pool, Reader::Sum) => (pool, pool.faces()?),
            _ => return None,
        };
        let count =
            pool.count()?.0.known()?.single().filter(|it| (0..=MOST_MEMBERS).contains(it))?;
        let is_fair =
            pool.steps.is_empty() && pool.drawing() == Drawing::Plain && faces.is_consecutive();
        is_fair.then(|| (count as u64, faces.range()))
    }

    /// Whether it reads a number from one variable's dice and from no others.
    pub fn is_number_of_one_pool(&self) -> bool {
        matches!(self, Self::Pool(pool, _) if pool.is_of_one_variable())
    }

    /// With the definition of its variable in place of the name.
    pub fn unshared(&self) -> Self {
        match self {
            Self::Pool(pool, reader) => match &pool.members {
                Members::Shared(_, own) => pooled(own.then(&pool.steps), reader.clone()),
                _ => self.clone(),
            },
            _ => self.clone(),
        }
    }

    /// The outermost terms in it that read pools.
    pub fn reads_of_pools(&mut self) -> Vec<&mut Self> {
        if !self.pools().is_empty() {
            return vec![self];
        }
        self.parts_mut().into_iter().flat_map(Self::reads_of_pools).collect()
    }

    /// The loop and the index of its value, if this is no more than one value of a loop's last state.
    pub fn loop_counter(&self) -> Option<(&Loop, usize)> {
        let Self::Let(variable) = self else { return None };
        match (&variable.definition, &variable.body) {
            (Definition::Value(Self::Loop(looping)), &Self::Read { name, index }) => {
                (name == variable.name).then_some((looping, index))
            }
            _ => None,
        }
    }

    /// It without any clamps around it.
    pub fn unclamped(&self) -> &Self {
        if let Self::Unary(Unary::Clamp(_), inner) = self { inner.unclamped() } else { self }
    }

    /// It as a linear combination: `2*(a-b)` is `[(2, a), (-2, b)]`.
    pub fn multiples(&self) -> Vec<(i64, &Self)> {
        let (factor, inner) = match self {
            Self::Sum(terms) => return terms.iter().flat_map(Self::multiples).collect(),
            Self::Unary(Unary::Negate, inner) => (-1, &**inner),
            Self::Binary(Operator::Multiply, operands, _) => match &**operands {
                [Self::Known(factor), other] | [other, Self::Known(factor)]
                    if factor.single().is_some() =>
                {
                    (factor.low, other)
                }
                _ => return vec![(1, self)],
            },
            _ => return vec![(1, self)],
        };
        let scaled = |(own, term): (i64, _)| Some((own.checked_mul(factor)?, term));
        let all: Option<Vec<_>> = inner.multiples().into_iter().map(scaled).collect();
        all.unwrap_or_else(|| vec![(1, self)])
    }

    /// Does any arithmetic at the top of the term that needs no dice.
    pub fn folded(mut self) -> Self {
        let value = match &mut self {
            Self::Sum(terms) if is_gathered(terms) => None,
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
                pool.constant(reader)
            }
            _ => {
                self.pools_mut().iter_mut().for_each(|pool| pool.close(&mut Reader::Sum));
                None
            }
        };
        value.map_or(self, Self::Known)
    }
}

impl Let {
    /// Whether rolling its definition could be an error.
    pub fn may_be_refused(&self) -> bool {
        match &self.definition {
            Definition::Value(value) => value.may_be_refused(),
            Definition::Pool(pool) => Term::Hand(Box::new(pool.clone())).may_be_refused(),
        }
    }
}

/// Whether [`Term::sum`] would leave these as they are.
fn is_gathered(terms: &[Term]) -> bool {
    let [others @ .., last] = terms else { return false };
    !others.is_empty()
        && !others.iter().any(|term| matches!(term, Term::Known(_) | Term::Sum(_)))
        && !matches!(last, Term::Known(Interval::ZERO) | Term::Sum(_))
}

/// What `reader` makes of a pool, as a term. A group or a mixed pool that is simply summed is a sum.
pub fn pooled(pool: Pool, reader: Reader) -> Term {
    match pool.members {
        Members::Group(members) if pool.steps.is_empty() && reader == Reader::Sum => {
            Term::sum(members)
        }
        Members::Mixed(parts) if pool.steps.is_empty() && reader == Reader::Sum => {
            Term::sum(parts.into_iter().map(|part| pooled(part, Reader::Sum).folded()))
        }
        _ => Term::Pool(Box::new(pool), reader),
    }
}

/// The index of `item` in `items`, to which it is added if it is not there.
pub fn index_of<T: PartialEq>(item: T, items: &mut Vec<T>) -> usize {
    items.iter().position(|known| *known == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}

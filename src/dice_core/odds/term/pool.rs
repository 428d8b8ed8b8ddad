//! A pool in a term: where its members come from, and the keeps, rerolls and explosions that follow.

use super::{Name, Term};
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::Span;
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::{Filled, Recipe, Sides, Wanted};
use crate::dice_core::rules::{Clause, Drawing, Faces, NO_MARKS, Selection, Step};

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
    /// Separate rolls of one term, as in `6x(4d6dl1)`.
    Repeat {
        count: Count,
        body: Term,
    },
    /// One member for each term, as in `{d4, 2d6}`.
    Group(Vec<Term>),
    /// The members of all of these pools, as in `{2d6+3d8}`.
    Mixed(Vec<Pool>),
    /// A variable's dice.
    Named(Name),
    /// A variable's dice with its definition. Within one query, the same name is the same dice.
    Shared(Name, Box<Pool>),
    /// Dice that have been rolled, by the number that [`Term::Hand`] gave them.
    Hand(Term),
    /// Dice that have been rolled, of which only some answers are known.
    Answers(Box<Answers>),
    Open(Box<Open>),
}

/// One value of a variable's dice: what a reader makes of them after some keeps and clamps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PoolRead {
    pub name: Name,
    pub steps: Vec<Step>,
    pub reader: Reader,
}

/// Some reads of a variable, and the value of each. These have far fewer outcomes than its dice have.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Answers {
    pub name: Name,
    pub reads: Vec<PoolRead>,
    pub values: Vec<Term>,
}

/// A pool with parameters that are not known yet, such as the `k` of `4d6kh(k)`. They have no dice, but
/// may read variables.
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

impl Pool {
    pub fn of(members: Members) -> Self {
        Self { members, steps: Vec::new() }
    }

    /// A pool whose only member is `value`.
    pub fn of_one(value: Term) -> Self {
        Self::of(Members::Group(vec![value]))
    }

    /// This pool with further steps.
    pub fn then(&self, steps: &[Step]) -> Self {
        Self { members: self.members.clone(), steps: [&self.steps, steps].concat() }
    }

    /// The variable whose dice these are.
    pub fn name(&self) -> Option<Name> {
        if let Members::Named(name) = self.members { Some(name) } else { None }
    }

    pub fn is_shared(&self) -> bool {
        matches!(self.members, Members::Shared(..))
    }

    /// Whether it is a shared variable's dice, and that variable takes none from another.
    pub fn is_of_one_variable(&self) -> bool {
        matches!(&self.members, Members::Shared(_, own) if !own.any(&Self::is_shared))
    }

    pub fn count(&self) -> Option<&Count> {
        match &self.members {
            Members::Dice { count, .. } | Members::Repeat { count, .. } => Some(count),
            _ => None,
        }
    }

    /// This pool with a known number of members in place of its count.
    pub fn with_count(&self, number: Interval) -> Self {
        let mut pool = self.clone();
        if let Members::Dice { count, .. } | Members::Repeat { count, .. } = &mut pool.members {
            count.0 = Term::Known(number);
        }
        pool
    }

    pub fn faces(&self) -> Option<&Faces> {
        if let Members::Dice { faces, .. } = &self.members { Some(faces) } else { None }
    }

    pub fn drawing(&self) -> Drawing {
        if let Members::Dice { drawing, .. } = self.members { drawing } else { Drawing::Plain }
    }

    /// Whether this pool, or any that it is made of, passes `test`.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.inner().iter().any(|pool| pool.any(test))
    }

    /// Whether it rolls anything besides its inner pools and terms.
    pub fn has_own_dice(&self) -> bool {
        match &self.members {
            Members::Open(open) => matches!(open.base, Base::Dice { .. }),
            _ => self.count().is_some(),
        }
    }

    /// Whether its own count or parameters could be out of range.
    pub fn may_be_refused(&self) -> bool {
        let compares = |wanted: &Wanted| {
            matches!(wanted, Wanted::Clause(Clause::Compare(..)) | Wanted::Class(_))
        };
        match (&self.members, self.count().map(|count| count.0.known())) {
            (Members::Open(open), _) => match (&open.base, &open.recipe.reader) {
                (Base::Pool(_), Reader::Count(counter)) if open.recipe.actions.is_empty() => {
                    !counter.conditions().all(compares)
                }
                _ => true,
            },
            (Members::Dice { faces, drawing: Drawing::Dealt, .. }, Some(count)) => {
                count.is_none_or(|count| !Interval::new(0, faces.sides().into()).covers(count))
            }
            (_, count) => count.is_some_and(|count| count.is_none_or(|count| count.low < 0)),
        }
    }

    /// What it adds to a term's size in nodes, besides the terms inside it.
    pub fn size(&self) -> u64 {
        let own = match &self.members {
            Members::Open(open) => match &open.base {
                Base::Dice { sides: Sides::Listed(list), .. } => open.recipe.size() + list.0.len(),
                _ => open.recipe.size(),
            },
            _ => 0,
        };
        (1 + self.steps.len() + own) as u64 + self.inner().iter().map(Self::size).sum::<u64>()
    }

    /// Fills in the parameters if they are known and in range. A recipe's reader replaces `reader`.
    pub fn close(&mut self, reader: &mut Reader) {
        self.inner_mut().iter_mut().for_each(|pool| pool.close(&mut Reader::Sum));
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

    /// The value of a read that has been answered, or of a `min`, `max` or `in` whose members are all known.
    pub(super) fn constant(&self, reader: &Reader) -> Option<Interval> {
        if let Members::Answers(answers) = &self.members {
            let is_this = |read: &PoolRead| read.steps == self.steps && read.reader == *reader;
            return answers.values[answers.reads.iter().position(is_this)?].known();
        }
        let Members::Group(members) = &self.members else { return None };
        match (&self.steps[..], reader, &members[..]) {
            ([Step::Select(Selection::Keep(end, 1))], Reader::Sum, _) => {
                members.iter().map(Term::known).reduce(|a, b| Some(end.pick(a?, b?)))?
            }
            ([], Reader::Count(counter), [only]) => Some(counter.score(only.known()?, &NO_MARKS)),
            _ => None,
        }
    }
}

impl Open {
    /// The pool and its reader, once each parameter has one value.
    pub fn closed(&self) -> Option<Filled<(Pool, Reader)>> {
        let parameters = self.amounts.iter().map(|amount| amount.known()?.single());
        Some(self.filled(&parameters.collect::<Option<Vec<i64>>>()?))
    }

    fn filled(&self, parameters: &[i64]) -> Filled<(Pool, Reader)> {
        let mut pool = match &self.base {
            Base::Dice { count, sides, drawing } => {
                let faces = sides.fill(parameters)?;
                Pool::of(Members::Dice { count: count.clone(), faces, drawing: *drawing })
            }
            Base::Pool(pool) => pool.clone(),
        };
        let (steps, reader) = self.recipe.fill(parameters, pool.faces())?;
        pool.steps.extend(steps);
        Ok((pool, reader))
    }

    /// What it can come to when a parameter lies in a tail, as in `d(d6!)`.
    pub fn bounds(&self) -> Option<Interval> {
        let Self { base: Base::Dice { count, sides, .. }, recipe, amounts, .. } = self else {
            return None;
        };
        let has_symbols = sides.items().iter().any(|item| !item.symbols.is_empty());
        if has_symbols || recipe.explodes() {
            return None;
        }
        let ranges: Vec<Interval> = amounts.iter().map(Term::known).collect::<Option<_>>()?;
        let values = recipe.values_of(sides.within(&ranges), &ranges);
        Some(recipe.answers(recipe.kept_of(count.0.known()?, &ranges), values))
    }
}

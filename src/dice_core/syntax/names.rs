//! Resolves a line's variables, and tracks what is known of each one's value before it is rolled.

use std::ops::Range;
use std::rc::Rc;

use super::markings::Markings;
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::statement::{Name, Slot};
use crate::dice_core::tree::{Expr, Kind, Pool, Source};

#[derive(Clone, Default)]
pub struct Names {
    /// Every name of the line so far, by slot.
    entries: Vec<Entry>,
    pub visible: Scope,
    /// The last group that had names at its start, as in `{r=d6; r, 7-r}`.
    pub scoped_group: Option<Span>,
}

#[derive(Clone)]
struct Entry {
    text: String,
    span: Span,
    is_read: bool,
    /// Whether dice have a part in its value.
    is_rolled: bool,
    /// The term that holds the name's members, if it is a pool.
    pool: Option<Span>,
    /// How many members it has, if that is fixed.
    size: Option<usize>,
    markings: Markings,
    is_one_total: bool,
    /// A place where a modifier reaches the members.
    opened_at: Option<Span>,
    ranked_at: Option<Span>,
    /// A place where `min` or `max` took it for one value.
    bounded_at: Option<Span>,
    function: Option<Rc<Function>>,
}

/// A function's definition. Its body is parsed afresh for each call, since what it means depends on which
/// of the arguments are pools.
pub struct Function {
    pub parameters: Vec<(String, Span)>,
    /// The positions of its tokens.
    pub body: Range<usize>,
    /// The names that were in scope, its own among them.
    pub scope: Scope,
}

/// Slots, innermost last.
#[derive(Clone, Default)]
pub struct Scope(Vec<usize>);

impl Names {
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn find(&self, text: &str) -> Option<Slot> {
        self.visible.0.iter().rev().copied().find(|&id| self.entries[id].text == text).map(Slot)
    }

    pub fn read(&mut self, text: &str) -> Option<Name> {
        let slot = self.find(text)?;
        self.entries[slot.0].is_read = true;
        Some(Name { slot, text: text.to_owned() })
    }

    pub fn function(&self, slot: Slot) -> Option<Rc<Function>> {
        self.entries[slot.0].function.clone()
    }

    pub fn define(
        &mut self,
        text: &str,
        span: Span,
        parameters: Vec<(String, Span)>,
        body: Range<usize>,
    ) -> Slot {
        let Name { slot, .. } = self.declare(text, span, &Expr::new(Kind::Number(0), span));
        let scope = self.visible.clone();
        self.entries[slot.0].function = Some(Rc::new(Function { parameters, body, scope }));
        slot
    }

    /// The functions in scope that were defined after so many names.
    pub fn functions_since(&self, count: usize) -> Vec<Name> {
        let defined =
            self.visible.0.iter().filter(|&&id| id >= count && self.entries[id].function.is_some());
        defined.map(|&id| Name { slot: Slot(id), text: self.entries[id].text.clone() }).collect()
    }

    pub fn in_scope(&self) -> impl Iterator<Item = &str> {
        self.visible.0.iter().map(|&id| self.entries[id].text.as_str())
    }

    /// Whether `expr` has dice, or reads a name that was given some.
    pub fn is_rolled(&self, expr: &Expr) -> bool {
        expr.has_dice() || expr.slots().iter().any(|slot| self.entries[slot.0].is_rolled)
    }

    /// Whether the pool has members of its own, rather than being a name for one value.
    pub fn has_members(&self, pool: &Pool) -> bool {
        match &pool.source {
            Source::Name(name) => self.entries[name.slot.0].pool.is_some(),
            _ => true,
        }
    }

    /// How many members the pool keeps, if that is fixed.
    pub fn size_of(&self, pool: &Pool) -> Option<usize> {
        let fixed = |count: &Expr| usize::try_from(count.constant()?).ok();
        let size = match &pool.source {
            Source::Dice(dice) => fixed(&dice.count)?,
            Source::Repeat { count, .. } => fixed(count)?,
            Source::Group(members) => members.len(),
            Source::Name(name) => self.entries[name.slot.0].size?,
            Source::Mixed(terms) => terms
                .iter()
                .try_fold(0_usize, |sum, term| sum.checked_add(self.size_of(term.pool()?)?))?,
            Source::Call(call) => self.size_of(call.returned().pool()?)?,
            Source::Tested(_) | Source::Until { .. } => 1,
        };
        pool.recipe.kept_of((size as i64).into(), &[]).single().map(|size| size as usize)
    }

    /// Whether the pool can keep more than one member.
    pub fn keeps_several(&self, pool: &Pool) -> bool {
        let at_most = || pool.recipe.kept_of(Interval::at_least(0), &[]).high;
        self.size_of(pool).map_or_else(|| at_most() > 1, |size| size > 1)
    }

    pub fn markings(&self, pool: &Pool) -> Markings {
        let source = match &pool.source {
            Source::Dice(dice) => Markings { items: dice.sides.items(), is_changed: false },
            Source::Name(name) => self.entries[name.slot.0].markings.clone(),
            Source::Mixed(terms) => self.markings_of_all(terms.iter()),
            Source::Call(call) => self.markings_of_all([call.returned()].into_iter()),
            _ => Markings::default(),
        };
        source.after(&pool.recipe)
    }

    pub fn markings_of_all<'e>(&self, terms: impl Iterator<Item = &'e Expr>) -> Markings {
        terms
            .filter_map(Expr::pool)
            .fold(Markings::default(), |all, pool| all.with(self.markings(pool)))
    }

    /// Whether the pool is braces around something that is no sum of dice, as in `{2d6+3}`.
    pub fn is_one_total(&self, pool: &Pool) -> bool {
        match &pool.source {
            Source::Group(members) => members.len() == 1,
            Source::Name(name) => self.entries[name.slot.0].is_one_total,
            Source::Call(call) => call.returned().pool().is_some_and(|it| self.is_one_total(it)),
            _ => false,
        }
    }

    /// Notes that what is at `place` reaches the pool's members, if they are a name's.
    pub fn open(&mut self, pool: &Pool, place: Span) {
        if let Source::Name(name) = &pool.source {
            self.entries[name.slot.0].opened_at = Some(place);
        }
    }

    /// A place where a name's modifier reaches the members of the term at `pool`.
    pub fn opening_of(&self, pool: Span) -> Option<Span> {
        self.entries
            .iter()
            .filter(|entry| entry.pool == Some(pool))
            .find_map(|entry| entry.opened_at)
    }

    /// Takes a name out of scope. If it was never read, returns where it was given.
    pub fn close(&mut self, name: &Name) -> Option<Span> {
        self.visible.0.retain(|&id| id != name.slot.0);
        let Entry { is_read, span, .. } = self.entries[name.slot.0];
        (!is_read).then_some(span)
    }

    pub fn declare(&mut self, text: &str, span: Span, value: &Expr) -> Name {
        let pool = value.pool().filter(|pool| pool.is_summed());
        let is_one_total = pool.is_some_and(|pool| self.is_one_total(pool));
        let markings = pool.map(|pool| self.markings(pool)).unwrap_or_default();
        let size = pool.and_then(|pool| self.size_of(pool));
        let pool = pool.and_then(|pool| match &pool.source {
            Source::Name(name) => self.entries[name.slot.0].pool,
            _ => Some(value.span),
        });
        let (id, text) = (self.entries.len(), text.to_owned());
        let entry = Entry {
            text: text.clone(),
            span,
            is_read: false,
            is_rolled: self.is_rolled(value),
            pool,
            size,
            markings,
            is_one_total,
            opened_at: None,
            ranked_at: None,
            bounded_at: None,
            function: None,
        };
        self.entries.push(entry);
        self.visible.0.push(id);
        Name { slot: Slot(id), text }
    }

    /// Notes that a name may also hold `value`, or without one, some total.
    pub fn change(&mut self, slot: Slot, value: Option<&Expr>) -> Result<Name, Problem> {
        let pool = value.and_then(Expr::pool).filter(|pool| pool.is_summed());
        let (markings, size) = pool.map_or((Markings::default(), Some(1)), |pool| {
            (self.markings(pool), self.size_of(pool))
        });
        let entry = &mut self.entries[slot.0];
        entry.pool = entry.pool.or(pool.and(value).map(|value| value.span));
        entry.size = entry.size.filter(|_| entry.size == size);
        entry.markings = std::mem::take(&mut entry.markings).with(markings);
        // The next pass would bring the new dice to what was written for the old.
        match (entry.ranked_at, entry.bounded_at) {
            (Some(place), _) if !entry.markings.is_ordered() => {
                Err(Problem::new(Cause::NoOrder, place))
            }
            (_, Some(place)) if size != Some(1) => Err(Problem::new(Cause::NotAPool, place)),
            _ => Ok(Name { slot, text: entry.text.clone() }),
        }
    }

    pub fn bound(&mut self, name: &Name, place: Span) {
        self.entries[name.slot.0].bounded_at = Some(place);
    }

    /// Notes that the keep or drop at `place` acts on the pool's members, if they are a name's.
    pub fn rank(&mut self, pool: &Pool, place: Span) {
        if let Source::Name(name) = &pool.source {
            self.entries[name.slot.0].ranked_at = Some(place);
        }
    }
}

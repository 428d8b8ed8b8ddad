//! The names that a pool of other names can be counted against.
//!
//! Such a count is quick only if its number is known before the pool is rolled, or follows from the pool
//! alone. The number must not lie in a tail, where a count has no bounds though each comparison may be certain.

use crate::dice_core::odds::term::{Members, Name, Pool, Term};
use crate::dice_core::rules::Step;

pub struct KnownInTime {
    /// Those that do not depend on the pool.
    before: Vec<Name>,
    /// Those that have no dice of their own.
    following: Vec<Name>,
}

impl KnownInTime {
    /// The pool is to be called `name`. `names` are all that are given in its scope, in order.
    pub fn new(group: &[Term], name: Name, names: &[Term]) -> Self {
        let (mut before, mut following) = (Vec::new(), Vec::new());
        for term in names {
            let Term::Let(named) = term else { continue };
            let is_member = group.iter().any(|member| member.reads(named.name));
            if is_finite(term, &before) {
                if is_member { &mut following } else { &mut before }.push(named.name);
            } else if is_finite(term, &following) && !has_dice(term) {
                following.push(named.name);
            }
        }
        following.extend(group.iter().all(|member| is_finite(member, &following)).then_some(name));
        Self { before, following }
    }

    pub fn is_before(&self, named: &Term) -> bool {
        matches!(named, Term::Let(named) if self.before.contains(&named.name))
    }

    pub fn has(&self, amount: &Term) -> bool {
        is_finite(amount, &self.before) || is_finite(amount, &self.following)
    }

    /// Allows no further amount of the other kind: a name that follows from the pool keeps later ones inside it.
    pub fn settle_on(&mut self, amount: &Term) {
        if is_finite(amount, &self.before) { &mut self.following } else { &mut self.before }
            .clear();
    }
}

/// Whether it has only plain dice, and reads only `names`.
fn is_finite(term: &Term, names: &[Name]) -> bool {
    let is_plain = |pool: &Pool| {
        matches!(pool.members, Members::Dice { .. } | Members::Group(_))
            && pool.steps.iter().all(Step::selects)
    };
    !term.any(&|part| match part {
        Term::Read { name, .. } => !names.contains(name),
        Term::Let(_) | Term::Pool(..) => !part.pool().is_some_and(is_plain),
        _ => false,
    })
}

fn has_dice(term: &Term) -> bool {
    term.any(&|part| part.pool().is_some_and(|pool| matches!(pool.members, Members::Dice { .. })))
}

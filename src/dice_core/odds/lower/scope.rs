//! Gives each variable the smallest scope that holds its reads, inlines one that is read once, and drops
//! one that is not read.
//!
//! In `a=d6!; b=d6!; a*a > b` that leaves two independent sides. Independent terms are memoized, are
//! combined as whole distributions, and have formulas for their means.

use std::sync::Arc;

use super::groups::as_one_pool;
use crate::dice_core::odds::term::{Definition, Let, Members, Name, Pool, Term};

/// The variable's body, with the variable defined as far inside it as it can be.
pub fn scoped(mut variable: Let) -> Term {
    let (name, mut body) = (variable.name, variable.body.take());
    if !body.reads(name) && !variable.may_be_refused() {
        return body;
    }
    if let Term::Sum(terms) = &mut body {
        let reading: Vec<Term> = terms.extract_if(.., |term| term.reads(name)).collect();
        if !reading.is_empty() && !terms.is_empty() {
            terms.push(scoped(Let { body: Term::sum(reading), ..variable }));
            return body.folded();
        }
        terms.extend(reading);
    }
    let parts = body.parts().into_iter().enumerate();
    let readers: Vec<usize> =
        parts.filter(|(_, part)| part.reads(name)).map(|(index, _)| index).collect();
    let uses: usize = body.pools().iter().map(|pool| uses(pool, name)).sum();
    let mut is_inlined = false;
    match (&mut variable.definition, &readers[..], uses) {
        (Definition::Value(value), ..)
            if matches!(body, Term::Read { name: read, .. } if read == name)
                && !matches!(value, Term::Loop(_)) =>
        {
            return value.take();
        }
        (Definition::Pool(own), [], 1) => {
            is_inlined = body.pools_mut().iter_mut().any(|it| inline(it, name, own))
        }
        (_, &[index], 0)
            if is_rolled_once(&body, index) && !is_in_passes(body.parts()[index], name) =>
        {
            let part = body.parts_mut().swap_remove(index);
            *part = scoped(Let { body: part.take(), ..variable });
            return as_one_pool(&body).unwrap_or_else(|| body.folded());
        }
        _ => {}
    }
    if is_inlined { body } else { Term::Let(Arc::new(Let { body, ..variable })) }
}

/// How many times a pool takes in the variable's dice.
fn uses(pool: &Pool, name: Name) -> usize {
    let inner = pool.inner().iter().map(|pool| uses(pool, name));
    usize::from(pool.name() == Some(name)) + inner.sum::<usize>()
}

/// Puts the variable's definition in its place, unless that is in a pool whose parameters are unknown.
fn inline(pool: &mut Pool, name: Name, definition: &Pool) -> bool {
    match &mut pool.members {
        Members::Named(own) if *own == name => {
            *pool = definition.then(&pool.steps);
            true
        }
        Members::Mixed(pools) => pools.iter_mut().any(|pool| inline(pool, name, definition)),
        _ => false,
    }
}

/// Whether `term` is a loop that reads the variable again and again. It must then stay outside the loop's own.
fn is_in_passes(term: &Term, name: Name) -> bool {
    matches!(term, Term::Loop(looping) if looping.test.reads(name) || looping.pass.reads(name))
}

/// Whether the part at `index` is rolled exactly once whenever the term is, and may have dice.
fn is_rolled_once(term: &Term, index: usize) -> bool {
    let pools = term.pools();
    let in_pools: usize = pools.iter().map(|pool| pool.parts().len()).sum();
    match (term, pools) {
        (Term::Twice(..), _) => false,
        (Term::If(_) | Term::Loop(_), _) => index == 0,
        _ if index >= in_pools => true,
        (_, [Pool { members: Members::Repeat { .. }, .. }]) => index == 0,
        (_, [Pool { members: Members::Dice { .. } | Members::Group(_), .. }]) => true,
        _ => false,
    }
}

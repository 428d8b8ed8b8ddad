//! Variables that are only read together are one pool, which a fold sorts without going through every order of
//! its members: `a=d6; b=d6; max(a,b)-min(a,b)` is `p={d6,d6}; (p kh1)-(p kl1)`.

use std::sync::Arc;

use crate::dice_core::odds::term::{Definition, Let, Members, Name, Pool, Term, pooled};
use crate::dice_core::reader::Reader;

/// `None` unless `term` defines some variables, and reads them only as that group.
pub fn as_one_pool(term: &Term) -> Option<Term> {
    let Term::Let(outermost) = term else { return None };
    let mut variables = vec![&**outermost];
    while let Term::Let(inner) = &variables[variables.len() - 1].body {
        variables.push(inner);
    }
    let [_, .., Let { body, .. }] = variables[..] else { return None };
    let total = |Let { name, definition, .. }: &Let| match definition {
        Definition::Value(value) => (Term::Read { name: *name, index: 0 }, value.clone()),
        Definition::Pool(pool) => (
            pooled(Pool::of(Members::Named(*name)), Reader::Sum),
            pooled(pool.clone(), Reader::Sum),
        ),
    };
    let (reads, members): (Vec<Term>, Vec<Term>) = variables.iter().copied().map(total).unzip();
    let names: Vec<Name> = variables.iter().map(|variable| variable.name).collect();
    let is_independent = |it: &Term| it.width() == 1 && !it.reads_any(&|_| true);
    if !(is_read_as_group(body, &reads, &names) && members.iter().all(is_independent)) {
        return None;
    }
    let (name, mut body) = (outermost.name, body.clone());
    name_group(&mut body, &reads, name);
    let definition = Definition::Pool(Pool::of(Members::Group(members)));
    Some(Term::Let(Arc::new(Let { name, definition, body })))
}

fn is_group_of(term: &Term, reads: &[Term]) -> bool {
    let Term::Pool(pool, _) = term else { return false };
    let Members::Group(members) = &pool.members else { return false };
    members.len() == reads.len() && reads.iter().all(|read| members.contains(read))
}

fn is_read_as_group(term: &Term, reads: &[Term], names: &[Name]) -> bool {
    let is_read = match term {
        Term::Read { name, .. } => names.contains(name),
        _ => term.has_pool(&|pool| pool.name().is_some_and(|name| names.contains(&name))),
    };
    is_group_of(term, reads)
        || !is_read && term.parts().into_iter().all(|it| is_read_as_group(it, reads, names))
}

fn name_group(term: &mut Term, reads: &[Term], name: Name) {
    match is_group_of(term, reads) {
        true => term.pools_mut()[0].members = Members::Named(name),
        false => term.parts_mut().into_iter().for_each(|part| name_group(part, reads, name)),
    }
}

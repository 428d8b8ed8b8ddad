//! Names that are only ever read together are one pool: `max(a,b,c)-min(a,b,c)` reads `{a,b,c}` twice.

use crate::dice_core::odds::term::{
    Let, Members, Name, Origin, Pool, Reading, Term, index_of, pooled,
};
use crate::dice_core::reader::Reader;

/// Fewer names have few enough cases as they are, and so have this many unlike ones.
pub const FEWEST: usize = 3;
/// Each unlike member doubles the states of the pool's walk.
const MOST_KINDS: usize = 6;

/// Gives `name` to those among `names` that a group holds, if nothing reads them apart.
pub fn pool_together(names: &mut Vec<Let>, body: &mut Term, name: Name) {
    let mut terms: Vec<Term> = names.drain(..).map(|named| Term::Let(Box::new(named))).collect();
    terms.push(body.take());
    let mut terms = joined(&terms, name).unwrap_or(terms);
    *body = terms.pop().unwrap_or(Term::number(0));
    for term in terms {
        if let Term::Let(named) = term {
            names.push(*named);
        }
    }
}

/// `terms` are the names, and then their body.
fn joined(terms: &[Term], name: Name) -> Option<Vec<Term>> {
    let group = terms.iter().find_map(group_of_names)?;
    let (mut members, mut last) = (Vec::new(), 0);
    for (index, term) in terms[..terms.len() - 1].iter().enumerate() {
        if let Term::Let(named) = term
            && let Origin::Pool(pool, readings) = &named.origin
            && group.contains(&Term::Read { name: named.name, reading: 0 })
        {
            let [Reading { steps, reader }] = &readings[..] else { return None };
            let steps = [&pool.steps[..], steps].concat();
            members.push(pooled(Pool { members: pool.members.clone(), steps }, reader.clone()));
            last = index;
        }
    }
    let kinds = (0..members.len()).filter(|&index| !members[..index].contains(&members[index]));
    let most_kinds = if group.len() == FEWEST { 1 } else { MOST_KINDS };
    if members.len() != group.len() || kinds.count() > most_kinds {
        return None;
    }
    let (mut terms, mut readings) = (terms.to_vec(), Vec::new());
    terms.iter_mut().for_each(|term| read_as_one(term, group, name, &mut readings));
    let is_of_group = |name: Name| group.iter().any(|member| member.reads(name));
    let is_read_apart = |term: &Term| match term {
        Term::Let(named) if is_of_group(named.name) => {
            terms.iter().any(|term| term.reads(named.name))
        }
        _ => false,
    };
    // As many readings as names would merge no cases.
    if !(2..group.len()).contains(&readings.len()) || terms.iter().any(is_read_apart) {
        return None;
    }
    let origin = Origin::Pool(Pool::of(Members::Group(members)), readings);
    terms[last] = Term::Let(Box::new(Let { name, origin, body: Term::number(0) }));
    let body = terms.pop()?;
    terms.retain(|term| !matches!(term, Term::Let(named) if is_of_group(named.name)));
    terms.push(body);
    Some(terms)
}

/// The first group of names, with nothing else in it.
fn group_of_names(term: &Term) -> Option<&[Term]> {
    if let Term::Pool(pool, _) = term
        && let Members::Group(members) = &pool.members
        && members.len() >= FEWEST
        && members.iter().all(|member| matches!(member, Term::Read { .. }))
    {
        return Some(members);
    }
    term.parts().into_iter().find_map(group_of_names)
}

/// Turns each keep, count or sum of all of `group` into a reading of `name`.
fn read_as_one(term: &mut Term, group: &[Term], name: Name, readings: &mut Vec<Reading>) {
    term.parts_mut().into_iter().for_each(|part| read_as_one(part, group, name, readings));
    let has_all = |terms: &[Term]| group.iter().all(|member| terms.contains(member));
    let mut read = |steps: &[_], reader: &Reader| {
        let reading = Reading { steps: steps.to_vec(), reader: reader.clone() };
        Term::Read { name, reading: index_of(reading, readings) }
    };
    match term {
        Term::Pool(pool, reader) => {
            if matches!(&pool.members, Members::Group(all) if all.len() == group.len() && has_all(all))
            {
                *term = read(&pool.steps, reader);
            }
        }
        Term::Sum(terms) if has_all(terms) => {
            for member in group {
                if let Some(index) = terms.iter().position(|term| term == member) {
                    terms.remove(index);
                }
            }
            terms.insert(0, read(&[], &Reader::Sum));
            *term = term.take().folded();
        }
        _ => {}
    }
}

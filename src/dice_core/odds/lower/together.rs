//! Names that are only ever read together are one pool: `max(a,b,c)-min(a,b,c)` reads `{a,b,c}` twice.

use super::one_pool::OnePool;
use crate::dice_core::odds::term::{Let, Members, Name, Origin, Pool, Reading, Term, pooled};
use crate::dice_core::sort::sort_by_key;

/// Fewer names have few enough cases as they are, and so have this many unlike ones.
pub const FEWEST: usize = 3;
/// Each unlike member doubles the states of the pool's walk.
const MOST_KINDS: usize = 6;

/// Gives `name` to those among `names` that a group holds, if nothing reads them apart. It returns
/// the worked-out numbers that they are all compared with.
pub fn pool_together(names: &mut Vec<Let>, body: &mut Term, name: Name) -> Vec<Term> {
    let mut terms: Vec<Term> = names.drain(..).map(|named| Term::Let(Box::new(named))).collect();
    terms.push(body.take());
    let (mut terms, amounts) = joined(&terms, name).unwrap_or((terms, Vec::new()));
    *body = terms.pop().unwrap_or(Term::number(0));
    for term in terms {
        if let Term::Let(named) = term {
            names.push(*named);
        }
    }
    amounts
}

/// `terms` are the names, and then their body.
fn joined(terms: &[Term], name: Name) -> Option<(Vec<Term>, Vec<Term>)> {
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
    let mut one = OnePool::new(group, name, &terms[..terms.len() - 1]);
    let mut terms = terms.to_vec();
    terms.iter_mut().for_each(|term| one.rewrite(term));
    let OnePool { readings, amounts, known_in_time, .. } = one;
    let is_of_group = |name: Name| group.iter().any(|member| member.reads(name));
    let is_read_apart = |term: &Term| match term {
        Term::Let(named) if is_of_group(named.name) => {
            terms.iter().any(|term| term.reads(named.name))
        }
        _ => false,
    };
    // As many readings as names would merge no cases.
    if !(2..group.len()).contains(&(readings.len() + amounts.len()))
        || terms.iter().any(is_read_apart)
    {
        return None;
    }
    let origin = Origin::Pool(Pool::of(Members::Group(members)), readings);
    terms[last] = Term::Let(Box::new(Let { name, origin, body: Term::number(0) }));
    let body = terms.pop()?;
    terms.retain(|term| !matches!(term, Term::Let(named) if is_of_group(named.name)));
    if !amounts.is_empty() {
        sort_by_key(&mut terms, |named| !known_in_time.is_before(named));
    }
    terms.push(body);
    Some((terms, amounts))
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

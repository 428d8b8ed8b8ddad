//! Keeps and counts of a group of variables, such as `max(a,b)` or `{a,b,c}kh2`, as arithmetic.
//!
//! The members go through an insertion sort made of `min` and `max`. Ranks that nothing reads are never
//! worked out, so a state holds only the best few members so far.

use super::dataflow::Dataflow;
use super::operation::{Operation, Register};
use super::scope::Scope;
use crate::dice_core::odds::term::{Members, Term};
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{End, Selection, Step, Unary};
use crate::dice_core::sort::sort_by_key;

/// With more members that are rolled only here, the group is quicker to count as a pool.
const MOST_ROLLED: usize = 3;

pub struct Group<'a> {
    pub members: &'a [Term],
    steps: &'a [Step],
    reader: &'a Reader,
    /// How many members are left after its keeps and drops.
    kept: usize,
    /// The end that those are nearest to, and how far from it they reach. `None` if order does not matter.
    order: Option<(End, usize)>,
}

impl<'a> Group<'a> {
    /// `None` unless `term` reads a group that suits.
    pub fn of(term: &'a Term, scope: &Scope) -> Option<Self> {
        let Term::Pool(pool, reader) = term else { return None };
        let Members::Group(members) = &pool.members else { return None };
        let (size, ranks) = (members.len(), Selection::ranks_after(&pool.steps, members.len()));
        let order = match size - ranks.start <= ranks.end {
            _ if ranks.len() == size && reader.pattern().is_none() => None,
            true => Some((End::Highest, size - ranks.start)),
            false => Some((End::Lowest, ranks.end)),
        };
        let rolled = members.iter().filter(|it| it.known().is_none() && scope.is_closed(it));
        let suits = order.is_none_or(|(_, depth)| depth <= 1) || rolled.count() <= MOST_ROLLED;
        suits.then_some(Self { members, steps: &pool.steps, reader, kept: ranks.len(), order })
    }

    /// About how many operations it takes.
    pub fn size(&self) -> u64 {
        (self.members.len() * self.order.map_or(1, |(_, depth)| depth)) as u64
    }

    /// The register of its answer, given those of its members.
    pub fn compile(&self, mut kept: Vec<Register>, graph: &mut Dataflow) -> Register {
        if let Some((end, depth)) = self.order {
            sort_by_key(&mut kept, |&member| (graph.ranks[member], member));
            kept = best(graph, &kept, end, depth).split_off(depth - self.kept);
            if end == End::Highest {
                kept.reverse();
            }
        }
        for member in &mut kept {
            for step in self.steps {
                if let Step::Clamp(clamp) = step {
                    *member = graph.apply(Operation::Unary(Unary::Clamp(*clamp)), &[*member]);
                }
            }
            if let Reader::Count(counter) = self.reader {
                *member = graph.apply(Operation::Count(counter.clone()), &[*member]);
            }
        }
        match (self.reader.pattern(), &kept[..]) {
            (Some(pattern), _) => graph.apply(Operation::Pattern(pattern), &kept),
            (None, []) => graph.number(0),
            (None, [only]) => *only,
            (None, _) => graph.apply(Operation::Add, &kept),
        }
    }
}

/// The `depth` members that are nearest to `end`, starting with the nearest.
fn best(graph: &mut Dataflow, members: &[Register], end: End, depth: usize) -> Vec<Register> {
    if depth == 1 {
        return vec![graph.apply(Operation::Extreme(end), members)];
    }
    let mut sorted: Vec<Register> = Vec::new();
    for mut member in members.iter().copied() {
        for place in &mut sorted {
            let pair = [*place, member];
            *place = graph.apply(Operation::Extreme(end), &pair);
            member = graph.apply(Operation::Extreme(end.opposite()), &pair);
        }
        sorted.extend((sorted.len() < depth).then_some(member));
    }
    sorted
}

//! One form for groups that come to the same, so that the cases of several names merge.

use super::{Members, Pool, Term};
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{End, Selection, Step};
use crate::dice_core::sort::sort_by_key;

impl Pool {
    /// Opens a `max` within a `max`, puts the numbers last and in order, and leaves out those
    /// that cannot be kept.
    pub fn tidy(&mut self) {
        let Members::Group(members) = &mut self.members else { return };
        let keep = match self.steps.first() {
            Some(&Step::Select(Selection::Keep(end, count @ 1..))) => {
                Some((end, usize::try_from(count).unwrap_or(usize::MAX)))
            }
            _ => None,
        };
        if let Some((_, 1)) = keep {
            for member in std::mem::take(members) {
                match member {
                    Term::Pool(inner, Reader::Sum)
                        if inner.steps == self.steps[..1]
                            && matches!(inner.members, Members::Group(_)) =>
                    {
                        members.extend(inner.parts().into_iter().cloned())
                    }
                    _ => members.push(member),
                }
            }
        }
        let is_lowest = matches!(keep, Some((End::Lowest, _)));
        let place = |member: &Term| {
            member.known()?.single().map(|number| if is_lowest { number } else { -number })
        };
        sort_by_key(members, place);
        if let Some((_, count)) = keep {
            let others = members.partition_point(|member| place(member).is_none());
            members.truncate(others.saturating_add(count));
        }
    }
}

//! Plain dice, which a first screen counts without the methods for any pool.

use super::budget::{Budget, MOST_MEMBERS, Work};
use super::distribution::Distribution;
use super::keep;
use super::keep_middle::middle_of_fair;
use super::power::fair_sum;
use super::term::{Members, Pool, Term};
use crate::dice_core::interval::Interval;
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{Drawing, Faces, Selection, Step, Unary};

/// The number and faces of plain dice, added or subtracted.
pub fn fair_dice(term: &Term) -> Option<(u64, Interval)> {
    match term {
        Term::Unary(Unary::Negate, inner) => fair_dice(inner).map(|(count, faces)| (count, -faces)),
        Term::Pool(pool, Reader::Sum) if pool.steps.is_empty() => {
            plain_dice(pool).map(|(count, faces)| (count, faces.range()))
        }
        _ => None,
    }
}

/// The same of a pool's members, whatever its steps.
pub fn plain_dice(pool: &Pool) -> Option<(u64, &Faces)> {
    match &pool.members {
        Members::Dice { count, faces, drawing: Drawing::Plain } if faces.is_consecutive() => {
            let count =
                count.0.known()?.single().filter(|count| (0..=MOST_MEMBERS).contains(count))?;
            Some((count as u64, faces))
        }
        _ => None,
    }
}

/// Their sum after any keeps and drops, if there is a quick way to it. A few from the middle have none.
pub fn plain_sum(
    size: usize,
    faces: &Faces,
    steps: &[Step],
    budget: &mut Budget,
) -> Work<Option<Distribution>> {
    let ranks = Selection::ranks_after(steps, size);
    if ranks.is_empty() || !faces.is_consecutive() || !steps.iter().all(Step::selects) {
        return Ok(None);
    }
    let (n, k, faces) = (size as u64, ranks.len() as u64, faces.range());
    let [a, b] = [ranks.start as u64, (size - ranks.end) as u64];
    // The work of one method grows with the dice that are dropped, and of the others with those kept.
    let drops_few =
        if a.min(b) == 0 { 8 * (a + b) * n < k * k } else { 4 * a * b < k * k / (n + 10) * k };
    Ok(Some(match (a, b) {
        (0, 0) => fair_sum(n, faces, budget)?,
        _ if drops_few => middle_of_fair(n, [a, b], faces, budget)?,
        (_, 0) => keep::highest_of_fair(n, k, faces, budget)?,
        (0, _) => keep::highest_of_fair(n, k, -faces, budget)?.mirrored(),
        _ => return Ok(None),
    }))
}

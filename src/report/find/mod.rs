//! Find dice: the rolls that come nearest to some wanted figures.
//!
//! Formulas give the mean, the variance and the range of every roll that is searched, and so a shortlist.
//! Only that is counted.

mod cumulative;
mod found;
mod goal;
mod rolls;
mod shortlist;
mod terms;
#[cfg(test)]
mod tests;

pub use self::found::Found;
use self::found::Match;
use self::goal::Goal;
pub use self::goal::{Figure, Wanted};
use self::shortlist::shortlist;
use crate::dice_core::Problem;
use crate::dice_core::sort::sort_by;

/// How many rolls are suggested.
const BEST: usize = 10;
/// How many are counted, where formulas cannot tell how near a roll is. Past the usual ten dice, each costs far more.
const COUNTED: usize = 150;
const COUNTED_IF_LARGE: usize = 60;
/// How many are counted between two showings of the best so far.
const BATCH: usize = 50;

/// The best rolls, with exact matches first. `tell` hears those so far, as the search goes on.
pub fn find(wanted: &Wanted, tell: &dyn Fn(Vec<Found>)) -> Result<Vec<Found>, Problem> {
    let goal = Goal::new(wanted)?;
    let terms = terms::all(&wanted.kinds, wanted.most);
    let length = match wanted.most {
        _ if !goal.needs_counting() => BEST,
        ..=10 => COUNTED,
        _ => COUNTED_IF_LARGE,
    };
    let rolls = shortlist(&terms, wanted.most, &goal, length);
    let shown = |best: &[Match<'_>]| best.iter().map(|each| each.shown(&goal)).collect();
    let mut best = Vec::new();
    for (index, roll) in rolls.into_iter().enumerate() {
        if index % BATCH == BEST {
            tell(shown(&best));
        }
        best.extend(Match::count(roll, &goal));
        sort_by(&mut best, |a, b| a.rank.total_cmp(&b.rank));
        best.truncate(BEST);
    }
    Ok(shown(&best))
}

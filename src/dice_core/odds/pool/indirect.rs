//! Pools that have no members of their own to count.

use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Halt, Work};
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::term::{Base, Members, Name, Open, Pool, Reading, Term, shown};
use crate::dice_core::odds::weighted::Joint;
use crate::dice_core::problem::Problem;
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::Step;

impl Engine {
    /// `None` for dice, a repeat or a group.
    pub fn indirect(&mut self, pool: &Pool, readings: &[Reading]) -> Work<Option<Joint>> {
        let answers = match &pool.members {
            Members::Dice { .. } | Members::Repeat { .. } | Members::Group(_) => return Ok(None),
            Members::Mixed(parts) => return self.mixed(parts, &pool.steps, readings).map(Some),
            Members::Opposed(sides) => return self.beats(sides).map(Some),
            Members::Named { name, seen } => looked_up(*name, seen, &pool.steps, readings)?,
            Members::Open(open) => {
                if let Some(Err(cause)) = open.closed() {
                    return Err(Halt::Refused(Problem::new(cause, open.span)));
                }
                let bounds = |reading: &Reading| {
                    let is_whole = pool.steps.is_empty() && reading.steps.is_empty();
                    let is_whole = is_whole && reading.reader == Reader::Sum;
                    bounds(open).filter(|_| is_whole).unwrap_or(Interval::ALL)
                };
                readings.iter().map(bounds).collect()
            }
        };
        Ok(Some(Joint::certain(answers)))
    }
}

/// Readings of a name's members after `steps`, from those that were `seen` as it was rolled.
fn looked_up(
    name: Name,
    seen: &[(Reading, Interval)],
    steps: &[Step],
    readings: &[Reading],
) -> Work<Vec<Interval>> {
    let (mut answers, mut unread) = (Vec::new(), Vec::new());
    for reading in readings {
        let wanted = reading.after(steps);
        match shown(seen, &wanted.steps, &wanted.reader) {
            Some(answer) => answers.push(answer),
            None => unread.push(wanted),
        }
    }
    if unread.is_empty() { Ok(answers) } else { Err(Halt::Unread(name, unread)) }
}

/// What a pool can come to when a worked-out number lies in a tail, as in `d(d6!)`.
fn bounds(Open { base, recipe, amounts, .. }: &Open) -> Option<Interval> {
    let Base::Dice { count, sides, .. } = base else { return None };
    let has_symbols = sides.items().iter().any(|item| !item.symbols.is_empty());
    if has_symbols || recipe.explodes() {
        return None;
    }
    let ranges: Vec<Interval> = amounts.iter().map(Term::known).collect::<Option<_>>()?;
    let values = recipe.values_of(sides.within(&ranges), &ranges);
    Some(recipe.answers(recipe.kept_of(count.0.known()?, &ranges), values))
}

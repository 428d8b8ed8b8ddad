//! The dice of a finished roll, keyed by the term that rolled them. A partial reroll runs the
//! program again and reuses them: to reroll one die of `4d6kh3`, it draws one new face, and then
//! chooses the highest three again.

use rustc_hash::FxHashMap;

use super::member::Member;
use super::record::{Change, Event, MemberId};
use crate::dice_core::problem::Span;
use crate::dice_core::sort::sort_by_key;

/// Identifies one evaluation of a dice term, which repeats and loops may evaluate many times.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub term: Span,
    /// Which call it is in, if it is in a function.
    pub call: u64,
    /// Which time of `8#` it was, and then which member of each repeat or group, or pass of each loop, around it.
    pub path: Vec<usize>,
}

/// Each term's dice after their own rerolls and explosions, and before any keep or drop.
#[derive(Clone, Default)]
pub struct RolledDice {
    terms: FxHashMap<Place, Vec<Die>>,
}

#[derive(Clone)]
pub struct Die {
    pub member: Member,
    /// Whether it is to be rolled again.
    pub is_picked_up: bool,
    is_card: bool,
}

impl RolledDice {
    pub fn at(&self, place: &Place) -> Option<&[Die]> {
        self.terms.get(place).map(Vec::as_slice)
    }

    pub fn put(&mut self, place: Place, members: &[Member], is_card: bool) {
        let die = |member: &Member| Die { member: member.clone(), is_picked_up: false, is_card };
        self.terms.insert(place, members.iter().map(die).collect());
    }

    /// The dice that can be rerolled. Cards cannot, so they are left out.
    pub fn dice(&self) -> impl Iterator<Item = &Member> {
        self.terms.values().flatten().filter(|die| !die.is_card).map(|die| &die.member)
    }

    /// The same, term by term in the order that they were rolled, each with its place in the text.
    pub fn pools(&self) -> Vec<(Span, Vec<&Member>)> {
        let pools = self.terms.iter().map(|(place, dice)| {
            (
                place.term,
                dice.iter().filter(|die| !die.is_card).map(|die| &die.member).collect::<Vec<_>>(),
            )
        });
        let mut pools: Vec<_> = pools.collect();
        sort_by_key(&mut pools, |(_, dice)| dice.first().map(|die| die.id));
        pools
    }

    pub fn picking_up(&self, chosen: &[MemberId]) -> Self {
        let mut rolled_dice = self.clone();
        for die in rolled_dice.terms.values_mut().flatten() {
            die.is_picked_up = !die.is_card && chosen.contains(&die.member.id);
        }
        rolled_dice
    }
}

/// The dice that stayed, with a `fresh` one in the place of each that was picked up.
pub fn with_fresh(dice: &[Die], fresh: Vec<Member>) -> Vec<Member> {
    let mut fresh = fresh.into_iter();
    let after = |Die { member: old, is_picked_up, .. }: &Die| {
        let Some(mut new) = is_picked_up.then(|| fresh.next()).flatten() else {
            return old.clone();
        };
        if let Some(history) = &mut new.history {
            history.events.iter_mut().take(1).for_each(|first| first.change = Change::Rerolled);
            history.events.insert(
                0,
                Event { change: Change::Rolled, number: old.value, marks: old.marks.clone() },
            );
        }
        Member { id: old.id, ..new }
    };
    dice.iter().map(after).collect()
}

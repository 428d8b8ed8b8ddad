//! Hands: the sorted dice of a pool, by number, with what a game does to them.

use std::cmp::Ordering;

use smallvec::SmallVec;

use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::hands::{Hands as CountedHands, Numbered, Rolled};
use crate::dice_core::reader::Reader;
use crate::dice_core::roll::Member;
use crate::dice_core::rules::{Faces, Marks, NO_MARKS, Selection, Step};
use crate::dice_core::sort::sort_by;

/// What it costs to find a hand's number, and to keep a new one, for each kind of die in it.
const KIND_STEPS: u64 = 25;
const HAND_BYTES: u64 = 260;

pub type Hand = i64;
/// The number of a [`Kind`].
pub type KindId = u32;
/// Each kind in rising order, with how many dice are of it.
type Sets = SmallVec<[(KindId, u32); 6]>;

/// A die that has been rolled. It may stand for the faces up to `last` too, if nothing tells those apart.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Kind {
    pub die: Rolled,
    pub last: i64,
}

/// The kinds that a fresh die can show, in rising order, each with its number of sides.
pub type Die = Vec<(KindId, u32)>;

pub struct Hands {
    kinds: Numbered<Kind>,
    hands: Numbered<Sets>,
    pub dice: Numbered<Die>,
}

impl Hands {
    pub const EMPTY: Hand = 0;

    pub fn new() -> Self {
        let (kinds, mut hands, dice) = <(_, Numbered<Sets>, _)>::default();
        hands.number(Sets::new());
        Self { kinds, hands, dice }
    }

    pub fn kind(&self, kind: KindId) -> &Kind {
        &self.kinds.items[kind as usize]
    }

    pub fn sets(&self, hand: Hand) -> &[(KindId, u32)] {
        &self.hands.items[hand as usize]
    }

    pub fn size(&self, hand: Hand) -> i64 {
        self.sets(hand).iter().map(|&(_, count)| i64::from(count)).sum()
    }

    fn kind_of(&mut self, mut die: Rolled) -> KindId {
        sort_by(&mut die.rolls, Ord::cmp);
        self.kinds.number(Kind { last: die.total.high, die }) as KindId
    }

    fn plain(&mut self, total: Interval, marks: &Marks) -> KindId {
        self.kind_of(Rolled { total, marks: marks.clone(), rolls: vec![(total, 1.into())] })
    }

    fn order(&self, a: KindId, b: KindId) -> Ordering {
        let (first, second) = (&self.kind(a).die, &self.kind(b).die);
        first.total.cmp(&second.total).then_with(|| first.marks.cmp(&second.marks)).then(a.cmp(&b))
    }

    fn add(&self, sets: &mut Sets, kind: KindId, count: u32) {
        if let Some((_, known)) = sets.iter_mut().find(|(other, _)| *other == kind) {
            return *known += count;
        }
        let place = sets.partition_point(|&(other, _)| self.order(other, kind).is_lt());
        sets.insert(place, (kind, count));
    }

    fn number(&mut self, sets: Sets, budget: &mut Budget) -> Work<Hand> {
        let (known, kinds) = (self.hands.items.len(), sets.len() as u64);
        budget.steps(kinds + 2, KIND_STEPS)?;
        let hand = self.hands.number(sets);
        budget.room((self.hands.items.len() - known) as u64, HAND_BYTES + 16 * kinds)?;
        Ok(hand)
    }

    /// `hand` with some more dice.
    pub fn with(&mut self, hand: Hand, more: &[(KindId, u32)], budget: &mut Budget) -> Work<Hand> {
        let mut sets = Sets::from_slice(self.sets(hand));
        budget.steps((more.len() * sets.len()) as u64, 2)?;
        more.iter().for_each(|&(kind, count)| self.add(&mut sets, kind, count));
        self.number(sets, budget)
    }

    /// `hand` without one die of the kind that is at `place` in it.
    pub fn without(&mut self, hand: Hand, place: usize, budget: &mut Budget) -> Work<Hand> {
        let mut sets = Sets::from_slice(self.sets(hand));
        sets[place].1 -= 1;
        if sets[place].1 == 0 {
            sets.remove(place);
        }
        self.number(sets, budget)
    }

    pub fn with_value(&mut self, hand: Hand, value: Interval, budget: &mut Budget) -> Work<Hand> {
        let kind = self.plain(value, &NO_MARKS);
        self.with(hand, &[(kind, 1)], budget)
    }

    /// Each kind of die that `steps` keep, with its value after their clamps and its number.
    fn kept<'a>(
        &'a self,
        hand: Hand,
        steps: &'a [Step],
    ) -> impl Iterator<Item = (&'a Rolled, Interval, i64)> {
        let (ranks, mut below) = (Selection::ranks_after(steps, self.size(hand) as usize), 0);
        self.sets(hand).iter().filter_map(move |&(kind, count)| {
            let (first, die) = (below, &self.kind(kind).die);
            below += count as usize;
            let count =
                below.min(ranks.end).checked_sub(first.max(ranks.start)).filter(|it| *it > 0)?;
            let value = steps.iter().fold(die.total, |value, step| match step {
                Step::Clamp(clamp) => clamp.apply(value),
                _ => value,
            });
            Some((die, value, count as i64))
        })
    }

    /// Whether each die has one value. One that is still exploding has no rank.
    fn is_known(&self, hand: Hand) -> bool {
        self.sets(hand).iter().all(|&(kind, _)| self.kind(kind).die.total.single().is_some())
    }

    /// What `reader` makes of a hand after some keeps and clamps.
    pub fn read(&self, hand: Hand, steps: &[Step], reader: &Reader) -> Interval {
        let needs_ranks = !steps.is_empty() || reader.pattern().is_some();
        if needs_ranks && !self.is_known(hand) {
            return Interval::ALL;
        }
        if let Some(pattern) = reader.pattern() {
            let mut sets: SmallVec<[(i64, i64); 8]> = SmallVec::new();
            for (_, value, count) in self.kept(hand, steps) {
                match sets.last_mut().filter(|(last, _)| *last == value.low) {
                    Some((_, known)) => *known += count,
                    None => sets.push((value.low, count)),
                }
            }
            return pattern.read(&sets).into();
        }
        self.kept(hand, steps).fold(Interval::ZERO, |sum, (die, value, count)| {
            let score = match reader {
                Reader::Count(counter) if steps.is_empty() => die.score(counter),
                _ => reader.score(value, &die.marks),
            };
            sum + score * count.into()
        })
    }

    /// The hand that is left after some keeps and clamps. A count no longer sees the rolls of its explosions.
    pub fn after(&mut self, hand: Hand, steps: &[Step], budget: &mut Budget) -> Work<Interval> {
        if !self.is_known(hand) {
            return Ok(Interval::ALL);
        }
        let merged = |die: &Rolled| {
            self.sets(hand).iter().map(|it| it.0).find(|&kind| {
                let known = self.kind(kind);
                known.die == *die && known.last != die.total.high
            })
        };
        let kept = self
            .kept(hand, steps)
            .map(|(die, value, count)| (merged(die), die.marks.clone(), value, count));
        let kept: Vec<_> = kept.collect();
        let set = |(merged, marks, value, count): (Option<KindId>, _, _, _)| {
            (merged.unwrap_or_else(|| self.plain(value, &marks)), count as u32)
        };
        let sets: Vec<_> = kept.into_iter().map(set).collect();
        self.with(Self::EMPTY, &sets, budget).map(Interval::from)
    }

    /// The number of a die with these faces. Neighbouring faces are merged if all of `counts` score them alike.
    pub fn die(
        &mut self,
        faces: &Faces,
        counts: Option<&[&Reader]>,
        budget: &mut Budget,
    ) -> Work<i64> {
        budget.steps(faces.kinds(), 4 * KIND_STEPS)?;
        budget.could_keep(faces.kinds(), 32)?;
        let mut sides: Vec<_> = faces.counted().collect();
        sort_by(&mut sides, |(a, _), (b, _)| (a.number, a.marks).cmp(&(b.number, b.marks)));
        let mut die = Die::new();
        for alike in sides.chunk_by(|(a, _), (b, _)| {
            let agrees = |reader: &&Reader| {
                reader.score(a.number.into(), a.marks) == reader.score(b.number.into(), b.marks)
            };
            a.marks == b.marks
                && (a.number == b.number || counts.is_some_and(|all| all.iter().all(agrees)))
        }) {
            budget.room(1, 2 * HAND_BYTES)?;
            let (first, last) = (alike[0].0, alike[alike.len() - 1].0.number);
            let plain = self.plain(first.number.into(), first.marks);
            let kind = self.kinds.number(Kind { last, ..self.kind(plain).clone() });
            die.push((kind as KindId, alike.iter().map(|(_, copies)| copies).sum()));
        }
        Ok(self.dice.number(die))
    }

    /// Which of two holds is preferred in a tie: the one that rerolls fewer dice, and then lower ones.
    pub fn preference(&self, a: Hand, b: Hand) -> Ordering {
        let differs = self.sets(a).iter().zip(self.sets(b)).find(|(a, b)| a != b);
        let lowest = differs.map(|(a, b)| self.order(a.0, b.0).then(b.1.cmp(&a.1)));
        self.size(a).cmp(&self.size(b)).then(lowest.unwrap_or(Ordering::Equal))
    }

    /// The kind of a die that the roller has thrown. With the number of its `die`, that may stand for several faces.
    pub fn kind_of_member(&mut self, member: &Member, die: Option<Interval>) -> KindId {
        let stands_for = |&(kind, _): &(KindId, u32)| {
            let Kind { die, last } = self.kind(kind);
            (die.marks == member.marks && (die.total.low..=*last).contains(&member.value))
                .then_some(kind)
        };
        if let Some(kind) = die.and_then(|die| self.dice.get(die)?.iter().find_map(stands_for)) {
            return kind;
        }
        let mut values =
            if member.rolls.is_empty() { vec![member.value] } else { member.rolls.clone() };
        sort_by(&mut values, Ord::cmp);
        let rolls =
            values.chunk_by(|a, b| a == b).map(|it| (it[0].into(), (it.len() as i64).into()));
        self.kind_of(Rolled {
            total: member.value.into(),
            marks: member.marks.clone(),
            rolls: rolls.collect(),
        })
    }

    /// A hand that the rest of the engine has numbered. One that lies in a tail stays unknown.
    pub fn import(
        &mut self,
        hand: Interval,
        from: &CountedHands,
        budget: &mut Budget,
    ) -> Work<Interval> {
        let Some(dice) = from.dice(hand) else { return Ok(Interval::ALL) };
        budget.steps(dice.len() as u64, 6 * KIND_STEPS)?;
        let sets: Sets = dice
            .into_iter()
            .map(|(die, count)| (self.kind_of(die.clone()), count as u32))
            .collect();
        self.with(Self::EMPTY, &sets, budget).map(Interval::from)
    }

    pub fn export(&self, hand: Interval, to: &mut CountedHands) -> Interval {
        let Some(sets) = self.hands.get(hand) else { return Interval::ALL };
        let numbers = sets.iter().flat_map(|&(kind, count)| {
            std::iter::repeat_n(to.number_of_die(self.kind(kind).die.clone()), count as usize)
        });
        let numbers = numbers.collect();
        to.number_of_hand(numbers)
    }
}

//! The rolls of this tab, oldest first.

use std::sync::Arc;

use super::draws::Draws;
use super::record::{Origin, Record};
use crate::i18n::Language;
use crate::report::query::Subject;
use crate::session::acts::Deed;
use crate::session::rolled::Rolled;

/// How far back a roll looks for one of the same inputs. A fight goes round a handful of rolls.
const MOST_SEARCHED: usize = 200;

#[derive(Clone)]
pub struct Entry {
    pub(super) record: Arc<Record>,
    /// Only the newest has it, and any that its record could not make again, so that a long evening takes
    /// little memory.
    whole: Option<Arc<Rolled>>,
}

impl Entry {
    pub(super) fn of(record: Record) -> Self {
        Self { record: Arc::new(record), whole: None }
    }

    pub fn rolled(&self) -> Option<Arc<Rolled>> {
        self.whole.clone().or_else(|| self.record.rolled().map(Arc::new))
    }

    /// That of its roll, without making it again.
    pub fn version(&self) -> (usize, usize, bool) {
        (
            self.record.number,
            self.record.changes.len(),
            self.record.totals.iter().any(|total| total.rank.is_some()),
        )
    }
}

#[derive(Default)]
pub struct Log {
    pub(super) rolls: Vec<Entry>,
    /// What the last clearing took, until that is undone.
    cleared: Vec<Entry>,
    taps: usize,
    /// How many of the oldest rolls are as they were when it was last stored.
    pub(super) stored: usize,
}

impl Log {
    /// Two tabs may have given one number to two rolls.
    pub(super) fn of(records: Vec<Record>) -> Self {
        let mut log = Self { stored: records.len(), ..Self::default() };
        for record in records {
            log.taps = record.number.max(log.taps.saturating_add(1));
            log.rolls.push(Entry::of(record.with_number(log.taps)));
        }
        log.unpack_last();
        log
    }

    pub fn add(&mut self, rolled: Rolled, draws: Draws, language: Language) {
        let (rolled, earlier) = (
            self.numbered(Rolled { is_entered: draws.is_entered, ..rolled }),
            self.rolls.iter().rev().take(MOST_SEARCHED),
        );
        let origin = Origin::of(&rolled);
        let known = earlier.map(|it| &it.record.origin).find(|known| ***known == origin).cloned();
        let origin = known.unwrap_or_else(|| Arc::new(origin));
        self.push(Record::new(&rolled, origin, draws, language), rolled);
    }

    /// Adds what `deed` has made of the newest roll. A game goes on in its own entry.
    pub fn add_change(&mut self, rolled: Rolled, deed: Deed, draws: Draws, language: Language) {
        let Some(last) = self.rolls.last().map(|last| last.record.clone()) else { return };
        let mut rolled = Rolled { is_entered: rolled.is_entered || draws.is_entered, ..rolled };
        if let Deed::Choose(..) = deed {
            self.rolls.pop();
            self.stored = self.stored.min(self.rolls.len());
        } else {
            rolled = self.numbered(rolled);
        }
        self.push(last.changed(&rolled, deed, draws, language), rolled);
    }

    fn numbered(&mut self, rolled: Rolled) -> Rolled {
        self.taps = self.taps.saturating_add(1);
        Rolled { number: self.taps, ..rolled }
    }

    fn push(&mut self, record: Record, rolled: Rolled) {
        if let Some(last) = self.rolls.last_mut().filter(|last| last.record.has_tapes()) {
            last.whole = None;
        }
        self.rolls.push(Entry { whole: Some(Arc::new(rolled)), ..Entry::of(record) });
    }

    fn unpack_last(&mut self) {
        self.rolls.last_mut().into_iter().for_each(|last| last.whole = last.rolled());
    }

    /// Up to `most` rolls before the newest, from the last back, for as long as they are of the same dice. One that was
    /// changed is given only as it ended.
    pub fn run_before_newest(&self, most: usize) -> Vec<Entry> {
        let Some(newest) = self.rolls.last() else { return Vec::new() };
        let ended = self.rolls.windows(2).rev().filter(|pair| !pair[1].record.is_change());
        let is_like = |entry: &&Entry| entry.record.origin.is_like(&newest.record.origin);
        ended.map(|pair| &pair[0]).take(most).take_while(is_like).cloned().collect()
    }

    /// Whether the newest entry is a change to the one before it.
    pub fn can_undo(&self) -> bool {
        matches!(&self.rolls[..], [.., _, last] if last.record.is_change())
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.rolls.pop();
            self.stored = self.stored.min(self.rolls.len());
            self.unpack_last();
        }
    }

    /// Completes the newest roll with what the odds say about `totals`, if they are still its own.
    pub fn rank(&mut self, subject: &Subject, totals: &[(usize, i64)], ranks: Vec<Option<String>>) {
        let Some(Entry { record, whole: Some(rolled) }) = self.rolls.last_mut() else { return };
        if rolled.is_untouched() && rolled.subject == *subject && rolled.charted() == totals {
            let results = Arc::make_mut(rolled).outcomes.iter_mut();
            for ((outcome, total), rank) in
                results.zip(&mut Arc::make_mut(record).totals).zip(ranks)
            {
                (outcome.rank, total.rank) = (rank.clone(), rank);
            }
            self.stored = self.stored.min(self.rolls.len() - 1);
        }
    }

    /// The first screen calls this, so it makes nothing again: that would bring the roller into its download.
    pub fn last(&self) -> Option<Arc<Rolled>> {
        self.rolls.last()?.whole.clone()
    }

    pub fn newest_first(&self) -> impl ExactSizeIterator<Item = &Entry> {
        self.rolls.iter().rev()
    }

    /// The totals that the dice with this digest have given, in whatever line and spelling, before any change.
    pub fn sample(&self, digest: u64) -> impl Iterator<Item = i64> {
        let totals = self.rolls.iter().flat_map(|entry| &entry.record.totals);
        totals.filter(move |it| it.dice == Some(digest)).map(|it| it.total)
    }

    /// Puts the rolls that were read from storage ahead of any that have been made since the page opened.
    pub fn prepend(&mut self, earlier: Self) {
        if self.rolls.is_empty() {
            *self = earlier;
        } else {
            self.stored = earlier.stored;
            self.rolls.splice(..0, earlier.rolls);
        }
    }

    pub fn clear(&mut self) {
        (self.cleared, self.stored) = (std::mem::take(&mut self.rolls), 0);
    }

    /// Clears it, and leaves nothing to restore.
    pub fn erase(&mut self) {
        *self = Self { taps: self.taps, ..Self::default() };
    }

    pub fn can_restore(&self) -> bool {
        !self.cleared.is_empty()
    }

    /// Puts the cleared rolls back, before any that have been made since.
    pub fn restore(&mut self) {
        self.cleared.append(&mut self.rolls);
        (self.rolls, self.stored) = (std::mem::take(&mut self.cleared), 0);
    }
}

//! The stored copy of the list of rolls. It is in pages, so that a roll rewrites only the last of them, and two
//! tabs that share an area each add their own.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::list::{Entry, Log};
use super::record::{Origin, Record};

const VERSION: u64 = 1;
const PREFIX: &str = "nard-list-";
const PAGE_ROLLS: usize = 50;
/// Past this many bytes the oldest pages go, so that saved rolls have room beside them.
const MOST_BYTES: usize = 2_000_000;

/// Texts under keys, which the browser may refuse to read or write.
pub trait Area {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Tells whether it was stored.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
}

#[derive(Default)]
pub struct Journal {
    pages: Vec<Page>,
    /// Tells this tab's pages from another's that begin with the same roll, as a duplicated tab's may.
    token: u16,
}

struct Page {
    /// Later pages have higher ones.
    id: u64,
    /// Its rolls' places in the list.
    rolls: Range<usize>,
    /// 0 once it has had to make room.
    bytes: usize,
    /// Whether it was begun since the page loaded. Another tab may be adding to any other.
    is_own: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredPage<O, R> {
    version: u64,
    origins: Vec<O>,
    /// Each with the index of its origin.
    rolls: Vec<(usize, R)>,
}

impl Journal {
    /// A page that is unreadable, or of a newer version, is left where it is.
    pub fn read(area: &dyn Area, token: u16) -> (Self, Log) {
        let (mut pages, mut records) = (Vec::new(), Vec::new());
        let (mut known, mut seen) = (FxHashSet::<Arc<Origin>>::default(), FxHashSet::default());
        for id in ids(area) {
            let Some(text) = area.get(&key(id)) else { continue };
            let page = serde_json::from_str::<StoredPage<Origin, Record>>(&text).ok();
            let Some(page) = page.filter(|page| page.version == VERSION) else { continue };
            let mut shared = |origin: Origin| {
                let origin = known.get(&origin).cloned().unwrap_or_else(|| Arc::new(origin));
                known.insert(origin.clone());
                origin
            };
            let origins: Vec<_> = page.origins.into_iter().map(&mut shared).collect();
            let start = records.len();
            records.extend(page.rolls.into_iter().filter_map(|(origin, record)| {
                seen.insert((record.time, record.number)).then_some(())?;
                Some(record.with_origin(origins.get(origin)?.clone()))
            }));
            pages.push(Page { id, rolls: start..records.len(), bytes: text.len(), is_own: false });
        }
        (Self { pages, token }, Log::of(records))
    }

    /// Stores what has changed. Tells whether that cost no roll its stored copy.
    pub fn write(&mut self, log: &mut Log, area: &dyn Area) -> bool {
        if log.rolls.is_empty() && !self.pages.is_empty() {
            self.erase(area);
        }
        let stored = std::mem::replace(&mut log.stored, log.rolls.len());
        let mut old = self.outdated(stored, log.rolls.len(), area).into_iter();
        let mut start = self.pages.last().map_or(0, |page| page.rolls.end);
        let mut is_whole = true;
        for entries in log.rolls[start..].chunks(PAGE_ROLLS) {
            let next = self.pages.last().map_or(0, |page| page.id.saturating_add(1));
            let fresh =
                ((entries[0].record.time << u16::BITS | u64::from(self.token)).max(next), true);
            let (id, is_own) = old.next().map_or(fresh, |page| (page.id, page.is_own));
            let text = written(entries);
            is_whole &= self.store(id, &text, area);
            self.pages.push(Page {
                id,
                rolls: start..start + entries.len(),
                bytes: text.len(),
                is_own,
            });
            start += entries.len();
        }
        old.for_each(|page| area.remove(&key(page.id)));
        is_whole
    }

    /// Takes off the pages that are to be written again, now that only the first `stored` of `count` rolls are
    /// as they were. One that another tab has since changed or cleared is that tab's, and stays as it is.
    fn outdated(&mut self, stored: usize, count: usize, area: &dyn Area) -> Vec<Page> {
        let takes_more =
            |page: &Page| page.is_own && page.rolls.len() < PAGE_ROLLS && stored < count;
        let mut first = self.pages.partition_point(|page| page.rolls.end <= stored);
        if first == self.pages.len() && self.pages.last().is_some_and(takes_more) {
            first -= 1;
        }
        if let Some(page) = self.pages.get_mut(first).filter(|page| page.rolls.start < stored)
            && area.get(&key(page.id)).map(|text| text.len()) != Some(page.bytes)
        {
            (page.rolls.end, page.is_own, first) = (stored, false, first + 1);
        }
        self.pages.split_off(first)
    }

    /// Drops the oldest pages until `text` fits. Tells whether it fitted without that.
    fn store(&mut self, id: u64, text: &str, area: &dyn Area) -> bool {
        if text.len() > MOST_BYTES {
            return false;
        }
        let mut bytes = text.len() + self.pages.iter().map(|page| page.bytes).sum::<usize>();
        let mut others = self.pages.iter_mut().filter(|page| page.bytes > 0);
        let mut is_whole = true;
        while bytes > MOST_BYTES || !area.set(&key(id), text) {
            let Some(oldest) = others.next() else { return false };
            area.remove(&key(oldest.id));
            (bytes, is_whole) = (bytes - std::mem::take(&mut oldest.bytes), false);
        }
        is_whole
    }

    /// Removes every page of `area`, whichever tab wrote it.
    pub fn erase(&mut self, area: &dyn Area) {
        ids(area).into_iter().for_each(|id| area.remove(&key(id)));
        self.pages.clear();
    }

    /// Forgets its pages, so that the next write stores all of `log`, in whatever area.
    pub fn start_over(&mut self, log: &mut Log) {
        (self.pages, log.stored) = (Vec::new(), 0);
    }

    /// Adds the rolls of another area to those of `log`. Tells whether there were any.
    pub fn adopt(log: &mut Log, area: &dyn Area) -> bool {
        let (other, stored) = (Self::read(area, 0).1, log.stored);
        let known: FxHashSet<u64> = log.rolls.iter().map(|entry| entry.record.time).collect();
        if !other.rolls.is_empty() {
            let further = other.rolls.iter().filter(|entry| !known.contains(&entry.record.time));
            let entries = log.rolls.iter().chain(further);
            *log = Log::of(entries.map(|entry| Record::clone(&entry.record)).collect());
            log.stored = stored;
        }
        !other.rolls.is_empty()
    }
}

fn key(id: u64) -> String {
    format!("{PREFIX}{id}")
}

/// Oldest first.
fn ids(area: &dyn Area) -> Vec<u64> {
    let keys = area.keys();
    let mut ids: Vec<u64> =
        keys.iter().filter_map(|key| key.strip_prefix(PREFIX)?.parse().ok()).collect();
    crate::dice_core::sort::sort_by_key(&mut ids, |&id| id);
    ids
}

fn written(entries: &[Entry]) -> String {
    let mut origins: Vec<&Origin> = Vec::new();
    let mut rolls = Vec::new();
    for Entry { record, .. } in entries {
        let known = origins.iter().position(|known| std::ptr::eq(*known, &*record.origin));
        rolls.push((known.unwrap_or(origins.len()), &**record));
        origins.extend(known.is_none().then_some(&*record.origin));
    }
    serde_json::to_string(&StoredPage { version: VERSION, origins, rolls }).unwrap_or_default()
}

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
const MOST_BYTES: usize = 1_500_000;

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
    pub fn read(area: &dyn Area) -> (Self, Log) {
        let (mut pages, mut records) = (Vec::new(), Vec::new());
        let mut known = FxHashSet::<Arc<Origin>>::default();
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
                Some(record.with_origin(origins.get(origin)?.clone()))
            }));
            pages.push(Page { id, rolls: start..records.len(), bytes: text.len(), is_own: false });
        }
        (Self { pages }, Log::of(records))
    }

    /// Stores what has changed. Tells whether that cost no roll its stored copy.
    pub fn write(&mut self, log: &mut Log, area: &dyn Area) -> bool {
        let stored = std::mem::replace(&mut log.stored, log.rolls.len());
        let is_open = |page: &Page| page.is_own && page.rolls.len() < PAGE_ROLLS;
        let kept = match self.pages.last() {
            Some(last) if last.rolls.end == stored && is_open(last) && stored < log.rolls.len() => {
                self.pages.len() - 1
            }
            _ => self.pages.partition_point(|page| page.rolls.end <= stored),
        };
        let mut old = self.pages.split_off(kept).into_iter();
        let mut start = self.pages.last().map_or(0, |page| page.rolls.end);
        let mut is_whole = true;
        for entries in log.rolls[start..].chunks(PAGE_ROLLS) {
            let next = self.pages.last().map_or(0, |page| page.id.saturating_add(1));
            let fresh = (entries[0].record.time.max(next), true);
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

    /// Drops the oldest pages until `text` fits. Tells whether it fitted without that.
    fn store(&mut self, id: u64, text: &str, area: &dyn Area) -> bool {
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

    /// Removes every page, whichever tab wrote it. The next write stores all of `log`, in whatever area.
    pub fn erase(&mut self, log: &mut Log, area: &dyn Area) {
        ids(area).into_iter().for_each(|id| area.remove(&key(id)));
        (self.pages, log.stored) = (Vec::new(), 0);
    }

    /// Takes in the rolls of another area, after those of `log`, and removes them from there.
    pub fn adopt(log: &mut Log, area: &dyn Area) {
        let (mut journal, mut other) = Self::read(area);
        if !other.rolls.is_empty() {
            let stored = log.stored;
            let entries = log.rolls.iter().chain(&other.rolls);
            *log = Log::of(entries.map(|entry| Record::clone(&entry.record)).collect());
            log.stored = stored;
            journal.erase(&mut other, area);
        }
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

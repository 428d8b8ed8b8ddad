//! The stored data, kept in step with other tabs, and for the visit where the browser refuses it.

use super::data::{Change, Data};
use super::fault::Fault;
use super::format::{LARGEST_FILE, read_stored, write};
use super::sheet::Edit;
use super::writes::Writes;

/// A place for one text, which the browser may refuse to read or write.
pub trait Shelf {
    fn read(&self) -> Result<Option<String>, Fault>;
    /// `None` removes it.
    fn write(&self, text: Option<&str>) -> Result<(), Fault>;
}

#[derive(Default)]
pub struct Store {
    /// What is stored, with any unstored changes on top.
    pub data: Data,
    /// Why changes are not being stored.
    pub fault: Option<Fault>,
    unstored: Vec<Change>,
    /// What was stored when it was last read or written, and its data, which takes a while to read.
    text: Option<String>,
    stored: Option<Data>,
    writes: Writes,
}

impl Store {
    /// Takes in what is stored now. Returns whether it could be read.
    pub fn refresh(&mut self, shelf: &impl Shelf) -> bool {
        let stored = shelf.read().and_then(|text| {
            let known = self.stored.take().filter(|_| text == self.text).map(Ok);
            self.text = text;
            known.unwrap_or_else(|| self.text.as_deref().map_or(Ok(Data::default()), read_stored))
        });
        self.stored = stored.clone().ok();
        let fault = stored.as_ref().err().cloned();
        self.data = stored.unwrap_or_default();
        // A change that another tab has since made impossible is given up.
        self.unstored.retain(|change| apply(&mut self.data, change).is_ok());
        let is_read = fault.is_none();
        if !is_read || self.unstored.is_empty() {
            self.fault = fault;
        }
        is_read
    }

    /// Takes in that another tab has written `new` over `old`. Storage has no lock, so this tab may have written
    /// over the same text in the same instant. Its own changes are then made again, on top of the other's.
    pub fn hear(&mut self, old: Option<&str>, new: Option<&str>, shelf: &impl Shelf) {
        let missed = self.writes.missed_by(old);
        if let Some(Ok(theirs)) = new.filter(|_| !missed.is_empty()).map(read_stored) {
            let mut merged = theirs.clone();
            // One that the other tab has made impossible is given up.
            missed.iter().for_each(|change| _ = apply(&mut merged, change));
            // The text that is stored may be this tab's, which lacks their change.
            if merged != theirs || shelf.read().is_ok_and(|now| now.as_deref() != new) {
                (self.data, self.text, self.stored) = (merged, new.map(str::to_owned), None);
                _ = self.store(write(&self.data), missed, shelf);
            }
        }
        self.refresh(shelf);
    }

    /// Writes `text`, which is the data: the text that was last read with `changes` made.
    fn store(
        &mut self,
        text: String,
        changes: Vec<Change>,
        shelf: &impl Shelf,
    ) -> Result<(), Fault> {
        shelf.write(Some(&text))?;
        self.writes.note(self.text.as_deref(), &text, changes);
        (self.text, self.stored) = (Some(text), Some(self.data.clone()));
        Ok(())
    }

    /// Fails only if the change itself is refused. One that cannot be stored lasts for this visit.
    pub fn change(&mut self, change: Change, shelf: &impl Shelf) -> Result<(), Fault> {
        let is_read = self.refresh(shelf);
        let text = apply(&mut self.data, &change)?;
        self.unstored.push(match change {
            // If another tab takes the name first, both rolls must survive.
            Change::Edit(sheet, Edit::Save(_)) => {
                let saved = self.data.sheet(&sheet).and_then(|it| it.rolls.last().cloned());
                Change::Edit(sheet, Edit::Merge(usize::MAX, Vec::from_iter(saved)))
            }
            change => change,
        });
        // What could not be read may be a newer version's, and is never written over.
        if is_read {
            self.fault = self.store(text, self.unstored.clone(), shelf).err();
        }
        if self.fault.is_none() {
            self.unstored.clear();
        }
        Ok(())
    }

    /// Stores which game or sheet is open, if it can. The player did not ask for that, so a failure is no fault.
    pub fn remember(&mut self, change: Change, shelf: &impl Shelf) {
        if self.refresh(shelf) && self.unstored.is_empty() {
            _ = apply(&mut self.data, &change)
                .and_then(|text| self.store(text, vec![change], shelf));
        }
    }

    /// What storage itself says of keeping the list of rolls, unless it cannot be read.
    pub fn keeps_list(&self) -> Option<bool> {
        Some(self.stored.as_ref()?.keeps_list)
    }

    pub fn has_unstored(&self) -> bool {
        !self.unstored.is_empty()
    }

    pub fn erase(&mut self, shelf: &impl Shelf) {
        *self = Self {
            fault: shelf.write(None).err(),
            stored: Some(Data::default()),
            ..Self::default()
        };
    }
}

/// Makes the whole change or none of it. Returns the text of the data.
fn apply(data: &mut Data, change: &Change) -> Result<String, Fault> {
    let mut changed = data.clone();
    changed.make(change)?;
    // An export must always be small enough to import again.
    let text =
        Some(write(&changed)).filter(|it| it.len() <= LARGEST_FILE).ok_or(Fault::TooManyRolls)?;
    *data = changed;
    Ok(text)
}

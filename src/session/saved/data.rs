//! Everything that is stored, and the changes that can be made to it.

use std::sync::Arc;

use super::fault::Fault;
use super::names;
use super::sheet::{Edit, Sheet};
use crate::games::Game;
use crate::i18n::Language;

pub const MOST_SHEETS: usize = 100;
const MOST_RECENT: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Data {
    /// The one with no name is here only while it holds something.
    pub sheets: Vec<Arc<Sheet>>,
    /// The name of the sheet that was chosen last.
    pub chosen: String,
    pub language: Option<Language>,
    pub keeps_awake: bool,
    /// Whether the list of rolls outlives its tab.
    pub keeps_list: bool,
    /// The calculator that was open last, unless the plain roller was.
    pub game: Option<&'static Game>,
    /// The calculators that were open last, newest first.
    pub recent: Vec<&'static Game>,
}

/// A change, rather than its result, so that it can be applied to whatever another tab has stored.
#[derive(Clone, Debug)]
pub enum Change {
    /// To the sheet of this name.
    Edit(String, Edit),
    /// Adds the sheets that are not there yet, from this position on, renaming any whose name is taken. The
    /// last of them is then the chosen one.
    AddSheets(usize, Vec<Arc<Sheet>>),
    RenameSheet {
        from: String,
        to: String,
    },
    DeleteSheet(Arc<Sheet>),
    Choose(String),
    Language(Language),
    KeepAwake(bool),
    KeepList(bool),
    /// Notes which calculator is open, if any.
    Open(Option<&'static Game>),
}

impl Data {
    pub fn sheet(&self, name: &str) -> Option<&Arc<Sheet>> {
        self.sheets.get(self.position(name)?)
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.sheets.iter().position(|sheet| sheet.name == name)
    }

    /// The sheet that a tab wants. If that has gone, the one that was chosen last, or else the first.
    pub fn shown(&self, wanted: Option<&str>) -> Arc<Sheet> {
        let mut known =
            wanted.into_iter().chain([&self.chosen[..]]).filter_map(|name| self.sheet(name));
        known.next().or(self.sheets.first()).cloned().unwrap_or_default()
    }

    /// Whether it has no more than a list of saved rolls.
    pub fn is_plain(&self) -> bool {
        self.sheets.iter().all(|sheet| sheet.is_plain())
    }

    pub fn open(&mut self, game: Option<&'static Game>) {
        self.game = game;
        self.recent.retain(|&recent| Some(recent) != game);
        self.recent.splice(..0, game);
        self.recent.truncate(MOST_RECENT);
    }

    /// A change that fails may be left half made.
    pub fn make(&mut self, change: &Change) -> Result<(), Fault> {
        match change {
            Change::Edit(name, edit) => {
                if name.is_empty() && self.position(name).is_none() {
                    self.sheets.insert(0, Arc::default());
                }
                let position = self.position(name).ok_or(Fault::Gone)?;
                Arc::make_mut(&mut self.sheets[position]).make(edit)?;
            }
            Change::AddSheets(position, sheets) => self.add(*position, sheets)?,
            Change::RenameSheet { from, to } if from == to.trim() => {}
            Change::RenameSheet { from, to } => {
                let name = names::valid(to).ok_or(Fault::BadName)?.to_owned();
                self.position(&name).map_or(Ok(()), |_| Err(Fault::NameTaken))?;
                let position = self.position(from).ok_or(Fault::Gone)?;
                Arc::make_mut(&mut self.sheets[position]).name.clone_from(&name);
                self.chosen = name;
            }
            Change::DeleteSheet(deleted) => self.sheets.retain(|sheet| sheet != deleted),
            Change::Choose(name) => self.chosen.clone_from(name),
            Change::Language(language) => self.language = Some(*language),
            Change::KeepAwake(keeps_awake) => self.keeps_awake = *keeps_awake,
            Change::KeepList(keeps_list) => self.keeps_list = *keeps_list,
            Change::Open(game) => self.open(*game),
        }
        self.sheets.retain(|sheet| **sheet != Sheet::default());
        self.chosen = self.shown(None).name.clone();
        if self.sheets.len() > MOST_SHEETS { Err(Fault::TooManySheets) } else { Ok(()) }
    }

    fn add(&mut self, position: usize, sheets: &[Arc<Sheet>]) -> Result<(), Fault> {
        let mut position = self.sheets.len().min(position);
        for sheet in sheets {
            sheet.check()?;
            let named = |name: &str| Sheet { name: name.to_owned(), ..Sheet::clone(sheet) };
            let is_same = |name: &str| Some(**self.sheet(name)? == named(name));
            let name = names::for_newcomer(&sheet.name, is_same);
            self.chosen = name.clone().unwrap_or_else(|| sheet.name.clone());
            if let Some(name) = name {
                self.sheets.insert(position, Arc::new(named(&name)));
                position += 1;
            }
        }
        Ok(())
    }
}

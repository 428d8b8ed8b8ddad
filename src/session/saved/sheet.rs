//! A named set of saved rolls, with the values and bonuses that they share, and the edits that it takes.

use super::bonus::Bonus;
use super::fault::Fault;
use super::names;
use super::roll::SavedRoll;
use super::values::{Values, is_a_word};
use crate::dice_core::limits;
use crate::games::{Calculator, Game};
use crate::session::inputs::Inputs;

pub const MOST_ROLLS: usize = 200;
/// Values, and bonuses too.
pub const MOST_VALUES: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// No two sheets share one. That of someone who has only ever saved rolls is empty.
    pub name: String,
    pub values: Values,
    pub bonuses: Vec<Bonus>,
    pub rolls: Vec<SavedRoll>,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Save(SavedRoll),
    /// Puts a roll in the place of the one with its name.
    Replace(SavedRoll),
    /// Undoes that. If `new` has since been changed or renamed, `old` returns beside the others.
    Restore {
        old: Box<SavedRoll>,
        new: Box<SavedRoll>,
    },
    /// Adds the rolls that are not there yet, from this position on, renaming any whose name is taken.
    Merge(usize, Vec<SavedRoll>),
    Rename {
        from: String,
        to: String,
    },
    Regroup {
        name: String,
        group: Option<String>,
    },
    /// Past the next roll of its group.
    Move {
        name: String,
        by: isize,
    },
    Delete(SavedRoll),
    SetValue(String, i64),
    DeleteValue(String),
    /// Adds a bonus, in the place of any that is called `replacing`.
    SetBonus {
        replacing: Option<String>,
        bonus: Bonus,
    },
    DeleteBonus(String),
}

impl Sheet {
    /// Whether it is no more than a list of saved rolls.
    pub fn is_plain(&self) -> bool {
        self.name.is_empty()
            && self.values.0.is_empty()
            && self.bonuses.is_empty()
            && self.rolls.iter().all(|roll| roll.group.is_none())
    }

    /// Each with the positions of its rolls, in the order of their first. The rolls that have none are a group too.
    pub fn groups(&self) -> Vec<(Option<String>, Vec<usize>)> {
        let mut groups: Vec<(Option<String>, Vec<usize>)> = Vec::new();
        for (position, SavedRoll { group, .. }) in self.rolls.iter().enumerate() {
            match groups.iter_mut().find(|(name, _)| name == group) {
                Some((_, positions)) => positions.push(position),
                None => groups.push((group.clone(), vec![position])),
            }
        }
        groups
    }

    pub fn group_names(&self) -> Vec<String> {
        self.groups().into_iter().filter_map(|(name, _)| name).collect()
    }

    /// Whether a saved roll of `game` can take the place of `inputs` with nothing lost: they are
    /// saved too, or are that game's and hold only the situation.
    pub fn has_all_of(&self, inputs: &Inputs, game: Option<&Game>) -> bool {
        let is_blank = |open: &Calculator| {
            Some(open.game) == game
                && open.inputs().without_sheet().changed().all(|field| field.is_situation)
        };
        inputs.calculator.as_ref().is_some_and(is_blank)
            || self.rolls.iter().any(|roll| roll.is_open(inputs))
    }

    pub fn named(&self, name: &str) -> Option<&SavedRoll> {
        self.rolls.get(self.position(name)?)
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.rolls.iter().position(|roll| roll.name == name)
    }

    /// Where the roll at `from` goes when it is moved up or down, unless it is at that end of its group.
    pub fn moved(&self, from: usize, by: isize) -> Option<usize> {
        let group = &self.rolls.get(from)?.group;
        let places = std::iter::successors(Some(from), |at| at.checked_add_signed(by)).skip(1);
        places.take_while(|&at| at < self.rolls.len()).find(|&at| self.rolls[at].group == *group)
    }

    /// An edit that fails may be left half made.
    pub fn make(&mut self, edit: &Edit) -> Result<(), Fault> {
        let found = |name: &str| self.position(name).ok_or(Fault::Gone);
        match edit {
            Edit::Save(roll) => {
                self.rolls.push(SavedRoll { name: self.free(&roll.name)?, ..roll.clone() })
            }
            Edit::Replace(roll) => {
                let position = found(&roll.name)?;
                self.rolls[position] = roll.clone();
            }
            Edit::Restore { old, new } => {
                match self.rolls.iter_mut().find(|roll| **roll == **new) {
                    Some(roll) => roll.clone_from(old),
                    None => self.merge(usize::MAX, std::slice::from_ref(old)),
                }
            }
            Edit::Merge(position, rolls) => self.merge(*position, rolls),
            Edit::Rename { from, to } if from == to.trim() => {}
            Edit::Rename { from, to } => {
                let (position, name) = (found(from)?, self.free(to)?);
                self.rolls[position].name = name;
            }
            Edit::Regroup { name, group } => {
                let position = found(name)?;
                self.rolls[position].group.clone_from(group);
            }
            Edit::Move { name, by } => {
                let from = found(name)?;
                self.moved(from, *by).into_iter().for_each(|to| self.rolls.swap(from, to));
            }
            Edit::Delete(deleted) => self.rolls.retain(|roll| roll != deleted),
            Edit::SetValue(name, value) => self.values.set(name, *value),
            Edit::DeleteValue(name) => self.values.0.retain(|(known, _)| known != name),
            Edit::SetBonus { replacing, bonus } => {
                match self.bonuses.iter_mut().find(|known| Some(&known.name) == replacing.as_ref())
                {
                    Some(known) => *known = bonus.clone(),
                    None => self.bonuses.push(bonus.clone()),
                }
            }
            Edit::DeleteBonus(name) => self.bonuses.retain(|bonus| bonus.name != *name),
        }
        self.check()
    }

    /// Whether it keeps to the limits, and all but its rolls have sound names.
    pub fn check(&self) -> Result<(), Fault> {
        let Self { values, bonuses, rolls, .. } = self;
        let is_name = |name: &String| names::valid(name) == Some(name);
        let groups = rolls
            .iter()
            .flat_map(|roll| &roll.group)
            .chain(bonuses.iter().flat_map(|it| &it.groups));
        let is_value = |(index, (name, value)): (usize, &(String, i64))| {
            is_a_word(name)
                && values.position(name) == Some(index)
                && value.unsigned_abs() <= limits::MAGNITUDE as u64
        };
        let is_repeated =
            |index: usize| bonuses[..index].iter().any(|it| it.name == bonuses[index].name);
        match () {
            () if rolls.len() > MOST_ROLLS => Err(Fault::TooManyRolls),
            () if values.0.len().max(bonuses.len()) > MOST_VALUES => Err(Fault::TooManyValues),
            () if !groups.chain(bonuses.iter().map(|it| &it.name)).all(is_name) => {
                Err(Fault::BadName)
            }
            () if !values.0.iter().enumerate().all(is_value) => Err(Fault::BadValueName),
            () if (0..bonuses.len()).any(is_repeated) => Err(Fault::NameTaken),
            () => Ok(()),
        }
    }

    fn merge(&mut self, position: usize, rolls: &[SavedRoll]) {
        let mut position = self.rolls.len().min(position);
        for roll in rolls {
            let named = |name| SavedRoll { name, ..roll.clone() };
            if let Some(name) = names::for_newcomer(&roll.name, |name| {
                Some(*self.named(name)? == named(name.to_owned()))
            }) {
                self.rolls.insert(position, named(name));
                position += 1;
            }
        }
    }

    fn free(&self, name: &str) -> Result<String, Fault> {
        let name = names::valid(name).ok_or(Fault::BadName)?;
        if self.position(name).is_some() { Err(Fault::NameTaken) } else { Ok(name.to_owned()) }
    }
}

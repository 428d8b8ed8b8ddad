//! What one tap has taken away, and how to bring it back.

use super::data::{Change, Data};
use super::sheet::Edit;

#[derive(Clone)]
pub struct Loss {
    pub name: String,
    /// Whether something else has taken its place.
    pub is_replaced: bool,
    pub reversal: Change,
}

impl Loss {
    /// What `change` would take from `data`, if anything.
    pub fn of(change: &Change, data: &Data) -> Option<Self> {
        let loss = |name: &String, is_replaced, reversal| Self {
            name: name.clone(),
            is_replaced,
            reversal,
        };
        let (sheet, edit) = match change {
            Change::Edit(name, edit) => (data.sheet(name)?, edit),
            Change::DeleteSheet(sheet) => {
                let reversal = Change::AddSheets(data.position(&sheet.name)?, vec![sheet.clone()]);
                return Some(loss(&sheet.name, false, reversal));
            }
            _ => return None,
        };
        let (name, reversal) = match edit {
            Edit::Replace(new) => (
                &new.name,
                Edit::Restore {
                    old: sheet.named(&new.name)?.clone().into(),
                    new: new.clone().into(),
                },
            ),
            Edit::Delete(roll) => {
                let position = sheet.rolls.iter().position(|known| known == roll)?;
                (&roll.name, Edit::Merge(position, vec![roll.clone()]))
            }
            Edit::DeleteValue(name) => {
                (name, Edit::SetValue(name.clone(), sheet.values.get(name)?))
            }
            Edit::DeleteBonus(name) => {
                let bonus = sheet.bonuses.iter().find(|bonus| bonus.name == *name)?.clone();
                (name, Edit::SetBonus { replacing: None, bonus })
            }
            _ => return None,
        };
        Some(loss(
            name,
            matches!(edit, Edit::Replace(_)),
            Change::Edit(sheet.name.clone(), reversal),
        ))
    }
}

//! Taking in a file or a link of sheets. Nothing that is already there is ever written over.

use std::sync::Arc;

use super::data::{Change, Data, MOST_SHEETS};
use super::fault::Fault;
use super::format::{LARGEST_FILE, read};
use super::roll::SavedRoll;
use super::sheet::{Edit, Sheet};
use super::values::Values;
use crate::dice_core::Mode;
use crate::games::Field;
use crate::session::link::{self, Link};

/// The sheets of a file. `text` is as the browser decoded it.
pub fn read_import(text: &str) -> Result<Vec<Arc<Sheet>>, Fault> {
    if text.len() > LARGEST_FILE {
        return Err(Fault::FileTooLarge);
    }
    // The browser puts this in place of bytes that are not Unicode, as in a file saved as ANSI.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Fault::FileNotUnicode);
    }
    if text.trim().is_empty() {
        return Err(Fault::FileEmpty);
    }
    let sheets = read(text)?.sheets;
    if sheets.is_empty() {
        return Err(Fault::FileWithoutRolls);
    }
    if sheets.len() > MOST_SHEETS {
        return Err(Fault::TooManySheets);
    }
    sheets.iter().try_for_each(|sheet| sheet.check())?;
    // Only a plain list has its rolls checked. In a sheet, a change of one value may have left a roll unsound,
    // and that is no reason to refuse a backup.
    let list = if let [only] = &sheets[..] { Some(only).filter(|it| it.is_plain()) } else { None };
    match list.and_then(|list| list.rolls.iter().position(|roll| !is_sound(roll))) {
        Some(index) => Err(Fault::FileBadRoll(index + 1)),
        None => Ok(sheets),
    }
}

/// A plain list of rolls joins the sheet that is `shown`. Any other sheet stays whole, and is called `untitled`
/// if it has no name and another has none either.
pub fn importing(sheets: Vec<Arc<Sheet>>, shown: &str, untitled: &str, data: &Data) -> Change {
    let clashes = |sheet: &Arc<Sheet>| {
        sheet.name.is_empty() && data.sheet("").is_some_and(|own| own != sheet)
    };
    let titled = |sheet: Arc<Sheet>| match clashes(&sheet).then_some(untitled) {
        Some(name) => Arc::new(Sheet { name: name.to_owned(), ..Sheet::clone(&sheet) }),
        None => sheet,
    };
    match &sheets[..] {
        [only] if only.is_plain() => {
            Change::Edit(shown.to_owned(), Edit::Merge(usize::MAX, only.rolls.clone()))
        }
        _ => Change::AddSheets(usize::MAX, sheets.into_iter().map(titled).collect()),
    }
}

/// A roll may read a value that its sheet has since lost.
fn is_sound(roll: &SavedRoll) -> bool {
    let values = Values::default();
    let Some(link) = &roll.link else {
        let is_program = || values.declare(&roll.text).line.is_err_and(|it| it.is_anydice());
        return values.lacking(&roll.text).is_some() || is_program();
    };
    let (Link { inputs, unread: None }, None) = (link::read(link, None), link::language(link))
    else {
        return false;
    };
    let has_no_mode = inputs.mode() == Mode::Normal;
    inputs.calculator.is_some_and(|calculator| {
        let reads_values = |field: &Field| {
            values.lacking(calculator.text(field.key)).is_some_and(|it| !it.is_empty())
        };
        has_no_mode && calculator.faults().all(|(field, _)| reads_values(field))
    })
}

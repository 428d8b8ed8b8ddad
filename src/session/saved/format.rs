//! The versioned format of storage, of exported files and of a sheet's link. `docs/storage.md` states it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bonus::Bonus;
use super::data::Data;
use super::fault::Fault;
use super::names;
use super::roll::SavedRoll;
use super::sheet::Sheet;
use super::values::Values;
use crate::dice_core::{Mode, limits};
use crate::games;
use crate::i18n::Language;
use crate::session::inputs::Choice;
use crate::toolkit::parse;

/// Data is written as the oldest of these that can hold it, for a tab that is not yet updated.
const WITH_SHEETS: u64 = 5;
const WITH_CHOICES: u64 = 4;
const PLAIN: u64 = 3;
pub const LARGEST_FILE: usize = 1_000_000;

#[derive(Deserialize)]
struct AnyVersion {
    nard: u64,
}

// Unknown fields are refused, since writing the data back would lose them.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    nard: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    rolls: Option<Vec<StoredRoll>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheets: Option<Vec<StoredSheet>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<Settings>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredSheet {
    name: String,
    values: Vec<StoredValue>,
    bonuses: Vec<Bonus>,
    rolls: Vec<StoredRoll>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredValue {
    name: String,
    value: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRoll {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<String>,
    expression: String,
    /// Before sheets, `null` was written for none.
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<Option<i64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    calculator: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<usize>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    language: Option<String>,
    keep_awake: bool,
    game: Option<String>,
    recent: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    keep_list: Option<bool>,
}

pub fn write(data: &Data) -> String {
    let has_sheets = !data.is_plain() || data.keeps_list;
    let rolls = || data.sheets.iter().flat_map(|sheet| &sheet.rolls);
    let has_choices = || rolls().any(|roll| roll.choice != Choice::default());
    let file = File {
        nard: if has_sheets {
            WITH_SHEETS
        } else if has_choices() {
            WITH_CHOICES
        } else {
            PLAIN
        },
        rolls: (!has_sheets).then(|| rolls().map(|roll| stored_roll(roll, false)).collect()),
        sheets: has_sheets.then(|| data.sheets.iter().map(|sheet| stored_sheet(sheet)).collect()),
        settings: Some(Settings {
            language: data.language.map(|language| language.tag().to_owned()),
            keep_awake: data.keeps_awake,
            game: data.game.map(|game| game.id.to_owned()),
            recent: data.recent.iter().map(|game| game.id.to_owned()).collect(),
            sheet: has_sheets.then(|| data.chosen.clone()),
            keep_list: has_sheets.then_some(data.keeps_list),
        }),
    };
    escaped(serde_json::to_string_pretty(&file)) + "\n"
}

/// One sheet alone, to be given to someone else. A link needs no layout.
pub fn write_sheet(sheet: &Sheet, is_for_link: bool) -> String {
    let sheets = Some(vec![stored_sheet(sheet)]);
    let file = File { nard: WITH_SHEETS, rolls: None, sheets, settings: None };
    escaped(if is_for_link {
        serde_json::to_string(&file)
    } else {
        serde_json::to_string_pretty(&file)
    })
}

/// Unescaped, this character would look to an import like a failure to decode.
fn escaped(json: serde_json::Result<String>) -> String {
    json.unwrap_or_default().replace(char::REPLACEMENT_CHARACTER, "\\ufffd")
}

fn stored_sheet(Sheet { name, values, bonuses, rolls }: &Sheet) -> StoredSheet {
    StoredSheet {
        name: name.clone(),
        values: values.0.iter().cloned().map(|(name, value)| StoredValue { name, value }).collect(),
        bonuses: bonuses.clone(),
        rolls: rolls.iter().map(|roll| stored_roll(roll, true)).collect(),
    }
}

fn stored_roll(roll: &SavedRoll, is_in_sheet: bool) -> StoredRoll {
    let [cell, result] = roll.choice.numbers();
    StoredRoll {
        name: roll.name.clone(),
        group: roll.group.clone(),
        expression: roll.text.clone(),
        target: Some(roll.target).filter(|target| !is_in_sheet || target.is_some()),
        mode: (!is_in_sheet || roll.mode != Mode::Normal).then(|| roll.mode.id().to_owned()),
        calculator: roll.link.clone(),
        cell,
        result,
    }
}

pub fn read_stored(text: &str) -> Result<Data, Fault> {
    let mut data = read(text).map_err(|fault| {
        if fault == Fault::FileNewer { Fault::StorageNewer } else { Fault::StorageUnreadable }
    })?;
    names::make_unique(
        data.sheets.iter_mut().map(|sheet| &mut Arc::make_mut(sheet).name).collect(),
    );
    Ok(data)
}

pub(super) fn read(text: &str) -> Result<Data, Fault> {
    let unreadable = |error: serde_json::Error| Fault::FileUnreadable(error.line().max(1));
    let File { nard, rolls, sheets, settings } =
        match serde_json::from_str::<AnyVersion>(text).map_err(unreadable)?.nard {
            1..=WITH_SHEETS => serde_json::from_str(text).map_err(unreadable)?,
            0 => return Err(Fault::FileUnreadable(1)),
            _ => return Err(Fault::FileNewer),
        };
    let sheets = match (nard == WITH_SHEETS, rolls, sheets) {
        (true, None, Some(sheets)) => sheets,
        // The rolls of an earlier version are the sheet with no name. Any of their later fields may be absent.
        (false, Some(rolls), None) => vec![StoredSheet { rolls, ..StoredSheet::default() }],
        _ => return Err(Fault::FileUnreadable(1)),
    };
    let mut count = 0;
    let sheets =
        (1..).zip(sheets).map(|(number, it)| sheet(it, number, &mut count, nard).map(Arc::new));
    let settings = settings.unwrap_or_default();
    let mut data = Data {
        sheets: sheets.collect::<Result<_, _>>()?,
        chosen: settings.sheet.unwrap_or_default(),
        language: settings.language.as_deref().and_then(Language::from_tag),
        keeps_awake: settings.keep_awake,
        keeps_list: settings.keep_list == Some(true),
        ..Data::default()
    };
    data.sheets.retain(|sheet| **sheet != Sheet::default());
    settings.recent.iter().rev().for_each(|id| data.open(games::find(id)));
    data.open(settings.game.as_deref().and_then(games::find));
    Ok(data)
}

/// `count` is that of the file's rolls so far.
fn sheet(
    stored: StoredSheet,
    number: usize,
    count: &mut usize,
    version: u64,
) -> Result<Sheet, Fault> {
    let StoredSheet { name, values, bonuses, rolls } = stored;
    let rolls = rolls.into_iter().map(|stored| {
        *count += 1;
        roll(stored, version).ok_or(Fault::FileBadRoll(*count))
    });
    let name = if name.is_empty() { Some("") } else { names::valid(&name) };
    let mut sheet = Sheet {
        name: name.ok_or(Fault::FileBadSheet(number))?.to_owned(),
        values: Values(values.into_iter().map(|it| (it.name, it.value)).collect()),
        bonuses,
        rolls: rolls.collect::<Result<_, _>>()?,
    };
    names::make_unique(sheet.rolls.iter_mut().map(|roll| &mut roll.name).collect());
    match sheet.check() {
        Ok(()) | Err(Fault::TooManyRolls) => Ok(sheet),
        Err(_) => Err(Fault::FileBadSheet(number)),
    }
}

fn roll(stored: StoredRoll, version: u64) -> Option<SavedRoll> {
    let StoredRoll { name, group, expression, target, mode, calculator, cell, result } = stored;
    let [cell, result] = [cell, result].map(|number| Choice::index(number.unwrap_or(1)));
    let mode = match mode {
        Some(id) => Mode::from_id(id.trim())?,
        None if version == WITH_SHEETS => Mode::Normal,
        None => parse(&expression).map_or(Mode::Normal, |line| line.mode()),
    };
    let target = target.flatten();
    let is_in_range = target.is_none_or(|target| target.unsigned_abs() <= limits::MAGNITUDE as u64);
    Some(SavedRoll {
        name: names::valid(&name).filter(|_| is_in_range)?.to_owned(),
        group,
        text: expression,
        target,
        mode,
        choice: Choice { cell: cell?, result: result? },
        link: calculator,
    })
}

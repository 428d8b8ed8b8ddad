//! Why something could not be saved, stored or imported, in words.

use super::words::language;
use crate::i18n::Marked;
use crate::session::saved::{Fault, LONGEST_NAME, MOST_ROLLS, MOST_SHEETS, MOST_VALUES};

pub fn explain(fault: &Fault) -> Marked {
    let (id, number) = match *fault {
        Fault::BadName => ("say-bad-name", LONGEST_NAME),
        Fault::NameTaken => ("say-name-taken", 0),
        Fault::TooManyRolls => ("say-too-many-saved", MOST_ROLLS),
        Fault::BadValueName => ("say-bad-value-name", 0),
        Fault::TooManyValues => ("say-too-many-values", MOST_VALUES),
        Fault::TooManySheets => ("say-too-many-sheets", MOST_SHEETS),
        Fault::FileBadSheet(position) => ("say-file-bad-sheet", position),
        Fault::Gone => ("say-saved-gone", 0),
        Fault::StorageBlocked => ("say-storage-blocked", 0),
        Fault::StorageFull => ("say-storage-full", 0),
        Fault::StorageUnreadable => ("say-storage-unreadable", 0),
        Fault::StorageNewer => ("say-storage-newer", 0),
        Fault::FileTooLarge => ("say-file-too-large", 0),
        Fault::FileEmpty => ("say-file-empty", 0),
        Fault::FileWithoutRolls => ("say-file-without-rolls", 0),
        Fault::FileNotUnicode => ("say-file-not-unicode", 0),
        Fault::FileNewer => ("say-file-newer", 0),
        Fault::FileUnreadable(line) => ("say-file-unreadable", line),
        Fault::FileBadRoll(position) => ("say-file-bad-roll", position),
    };
    language().marked(id, &[("number", number.into())])
}

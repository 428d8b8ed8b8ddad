//! Why a change was refused, or could not be stored.

/// Why a change was refused, or could not be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    BadName,
    NameTaken,
    BadValueName,
    TooManyRolls,
    TooManyValues,
    TooManySheets,
    /// Another tab has deleted or renamed the roll or its sheet.
    Gone,
    StorageBlocked,
    StorageFull,
    StorageUnreadable,
    StorageNewer,
    FileTooLarge,
    FileEmpty,
    FileWithoutRolls,
    FileNotUnicode,
    FileNewer,
    /// With the line where it stops being a file of saved rolls.
    FileUnreadable(usize),
    /// With the roll's position, from 1.
    FileBadRoll(usize),
    /// With the sheet's position, from 1.
    FileBadSheet(usize),
}

//! Sheets of saved rolls, and settings: what the page stores for good.

mod bonus;
mod data;
mod fault;
mod format;
mod import;
mod loss;
mod names;
mod roll;
mod sheet;
mod store;
#[cfg(test)]
mod tests;
mod values;
mod writes;

pub use bonus::{Bonus, Occasion};
pub use data::{Change, Data, MOST_SHEETS};
pub use fault::Fault;
pub use format::{LARGEST_FILE, write, write_sheet};
pub use import::{importing, read_import};
pub use loss::Loss;
pub use names::{LONGEST_NAME, fitted, make_unique};
pub use roll::SavedRoll;
pub use sheet::{Edit, MOST_ROLLS, MOST_VALUES, Sheet};
pub use store::{Shelf, Store};
pub use values::{Declared, Values, may_be_named, without_preamble};

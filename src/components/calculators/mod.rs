//! The game calculators: one form and one view of outcomes serve every game's description.

mod armor;
mod boxes;
mod details;
mod fields;
mod form;
mod found;
mod further;
mod icon;
mod picker;
mod results;
mod side_table;
mod tiles;

pub use armor::{ArmorChart, OptionWorth};
pub use boxes::boxes;
pub use details::{Source, details};
pub use fields::field;
pub use form::{finish, form};
pub use found::found;
pub use icon::icon;
pub use picker::picker;
pub use results::{outcomes, results};
pub use side_table::side_table;

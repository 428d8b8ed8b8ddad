//! The page's state as plain data, with no browser in it, so that it is tested natively.

pub mod acts;
pub mod asked;
pub mod attack;
pub mod completed;
pub mod counting;
pub mod ending;
pub mod extras;
pub mod game_list;
pub mod game_roll;
pub mod help;
pub mod inputs;
pub mod keypad;
pub mod left;
pub mod lines;
pub mod link;
pub mod log;
pub mod lookup;
pub mod matrix;
pub mod outcome;
pub mod play;
pub mod queue;
pub mod rolled;
pub mod saved;
pub mod search;
mod selection;

pub mod sheets;
mod steps;
pub mod sweep;
pub mod tab;
pub mod tokens;
pub mod transcript;
pub mod tray;
mod upshot;
pub mod wanted;

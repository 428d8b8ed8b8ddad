//! The page's calls to the browser.

pub mod canvas;
pub mod clipboard;
pub mod device;
pub mod document;
pub mod field;
pub mod files;
pub mod grid;
pub mod history;
pub mod odds_worker;
pub mod offline;
mod optional;
pub mod sharing;
pub mod sizes;
pub mod storage;
pub mod taps;

/// A fresh source of faces from `crypto.getRandomValues`. None is kept from roll to roll.
pub fn dice() -> impl crate::dice_core::Entropy {
    crate::dice_core::FairDice::new(getrandom::fill)
}

//! Nard: a dice roller and exact-odds calculator.
//!
//! [`dice_core`] is the library. With `default-features = false` it is all that is built, and it
//! needs no browser. The other modules are the page's own.

#![cfg_attr(not(test), warn(clippy::expect_used, clippy::panic, clippy::unwrap_used))]
// The core also holds what only the page reads, such as a roll's record and a line's notes.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod chart;
#[cfg(feature = "web")]
mod components;
pub mod dice_core;
#[cfg(feature = "web")]
mod games;
#[cfg(feature = "web")]
mod i18n;
#[cfg(feature = "messages")]
mod interpreter;
#[cfg(feature = "web")]
mod report;
#[cfg(feature = "web")]
mod session;
#[cfg(feature = "web")]
mod toolkit;
#[cfg(feature = "web")]
mod worker;

#[cfg(feature = "web")]
#[doc(hidden)]
pub use components::{mount_page, rehearse_page};
#[cfg(feature = "messages")]
#[doc(hidden)]
pub use interpreter::interpret;
#[cfg(feature = "web")]
#[doc(hidden)]
pub use worker::serve_odds;

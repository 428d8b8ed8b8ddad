//! Exact values to rounded figures, rows, chart bins and exports. It runs in the worker, which
//! keeps the distributions and sends the page only what is on screen.

pub mod advice;
pub mod bins;
pub mod export;
pub mod extras;
pub mod fairness;
pub mod figures;
pub mod find;
pub mod grid;
mod kept;
mod line_odds;
pub mod outputs;
pub mod packed;
mod programs;
pub mod protocol;
pub mod query;
mod responder;
pub mod spread;
pub mod summary;
pub mod tables;
#[cfg(test)]
mod tests;
pub mod together;
pub mod typical;

pub use programs::ProgramResponder;
pub use responder::Responder;

//! The ways in to most of the engine's code, which the site fetches apart.

use super::budget::{Halt, Work};
use super::distribution::Distribution;
use super::engine::Engine;
use super::figures::Figures;
use super::late::Late;
use super::probe::{self, BareGoal};
use super::term::{Let, Pool, Term};
use crate::dice_core::program::Program;
use crate::dice_core::reader::Reader;

/// Only sums and keeps of plain dice are counted without these.
pub struct Methods {
    pub pool: fn(&mut Engine, &Pool, &Reader) -> Work<Distribution>,
    pub named: fn(&mut Engine, &Let) -> Work<Distribution>,
    pub figures: fn(&mut Engine, &Term) -> Figures,
    /// With these two here, the parser brings none of the engine along.
    pub floored_mean: fn(&Program) -> Option<i64>,
    pub has_two_readings: fn(&mut Engine, &Program, &BareGoal) -> bool,
}

static METHODS: Late<Methods> = Late::new();

/// The site calls this from the code that it fetches after its first odds. Any other build calls it as needed.
pub fn link_methods() {
    METHODS.give(Methods {
        pool: Engine::pool,
        named: Engine::named,
        figures: Engine::figures,
        floored_mean: probe::floored_mean,
        has_two_readings: probe::has_two_readings,
    });
}

/// Whether something has gone without odds only for want of [`link_methods`], and is to be asked again.
pub fn awaits_methods() -> bool {
    METHODS.is_awaited()
}

pub fn methods() -> Work<&'static Methods> {
    #[cfg(not(all(feature = "in-parts", target_family = "wasm")))]
    link_methods();
    METHODS.get().ok_or(Halt::OverBudget)
}

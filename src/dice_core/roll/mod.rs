//! The roller: evaluates a program with random faces, and gives each total with a record of every
//! die.

mod beats;
mod conditioned;
mod deck;
mod die;
mod entropy;
mod member;
mod open;
mod pinned;
mod pool;
pub mod record;
mod rolled_dice;
mod roller;
pub mod site;
mod statements;
mod steps;
mod tape;
#[cfg(test)]
mod tests;
mod throw;
mod until;

pub use conditioned::one_try;
pub use die::{Die, DieFate};
pub use entropy::{Entropy, FairDice};
pub use open::OpenRoll;
pub use roller::throw;
pub use tape::Playback;
pub use throw::Throw;

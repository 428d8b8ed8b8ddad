//! Board, card and war games.

mod backgammon;
mod cards;
pub mod farkle;
mod risk;
mod wh40k;
pub mod yahtzee;

use super::Game;

pub const GAMES: &[&Game] =
    &[&backgammon::GAME, &risk::GAME, &yahtzee::GAME, &farkle::GAME, &cards::GAME, &wh40k::GAME];

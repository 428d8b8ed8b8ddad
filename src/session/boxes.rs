//! What Yahtzee asks about its thirteen boxes.

use super::choosing::pick_of;
use super::rolled::Rolled;
use crate::dice_core::roll::Moves;
use crate::dice_core::roll::record::MemberId;
use crate::games::Calculator;
use crate::games::yahtzee::{self, BOXES, DICE, HELD, ROLLS};
use crate::report::advice::Position;
use crate::report::query::Subject;

/// With its face.
pub type Die = (MemberId, i64);

/// The dice of a turn, and how many more times they may be rolled.
#[derive(Clone, PartialEq)]
pub struct Showing {
    pub dice: Vec<Die>,
    pub rolls: i64,
}

impl Showing {
    /// The dice of `last`, if they are of the calculator's turn. The player may have changed the rolls that are left.
    pub fn of(calculator: &Calculator, last: &Rolled) -> Option<Self> {
        let carried =
            last.carried().filter(|it| it.game == calculator.game && *it.game == yahtzee::GAME)?;
        let rolls = match (carried.progress().is_empty(), calculator.progress().is_empty()) {
            (false, false) => calculator.values()?.number(ROLLS),
            (true, true) if carried == calculator => 0,
            _ => return None,
        };
        Some(Self { dice: last.values().collect(), rolls })
    }
}

/// Each box is a game of its own. With dice, the hold that the player has is considered too. Without, any that the
/// form says are held are sixes, and the reroll of the others is.
pub fn position(
    calculator: &Calculator,
    showing: Option<&Showing>,
    held: &[MemberId],
) -> Option<Position> {
    let values = calculator.values().filter(|_| *calculator.game == yahtzee::GAME)?;
    let (tape, rerolls, considered) = match (showing, values.number(HELD) as usize) {
        (Some(Showing { dice, rolls }), _) => {
            let reroll = (*rolls > 0).then(|| pick_of(dice, held, false));
            (dice.iter().map(|(_, face)| *face as u32 - 1).collect(), *rolls, reroll)
        }
        (None, 0) => (Vec::new(), values.number(ROLLS) - 1, None),
        (None, sixes) => (vec![5; DICE], values.number(ROLLS), Some((sixes..DICE).collect())),
    };
    let game = |(_, score): &(_, &str)| Subject {
        text: yahtzee::for_box(score, rerolls),
        ..Subject::default()
    };
    let (games, moves) = (BOXES.iter().map(game).collect(), Moves { tape, picks: Vec::new() });
    Some(Position { games, moves, considered: Vec::from_iter(considered), wants_chances: true })
}

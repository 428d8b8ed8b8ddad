//! Rolling a game as it is played: step by step, with a push, or as a turn of several throws.

mod prospects;
#[cfg(test)]
pub mod tests;

pub use self::prospects::prospects;
use super::acts::Act;
use super::game_roll::Played;
use super::rolled::Rolled;
use crate::dice_core::roll::record::MemberId;
use crate::dice_core::rules::Faces;
use crate::dice_core::{Entropy, Problem};
use crate::games::{Calculator, Play};
use crate::report::query::Subject;
use crate::toolkit::parse;

/// Shows sixes for the first dice, which a turn began with.
struct AfterSixes<'a>(usize, &'a mut dyn Entropy);

impl Entropy for AfterSixes<'_> {
    fn side(&mut self, sides: u32) -> Option<u32> {
        let Some(left) = self.0.checked_sub(1) else { return self.1.side(sides) };
        self.0 = left;
        Some(sides - 1)
    }

    fn side_of(&mut self, faces: &Faces) -> Option<u32> {
        if self.0 == 0 { self.1.side_of(faces) } else { self.side(faces.sides()) }
    }
}

/// `subject` is what the calculator asks the odds about.
pub fn throw(
    played: Played,
    subject: Subject,
    entropy: &mut dyn Entropy,
) -> Result<Rolled, Problem> {
    let held = match (played.calculator.game.play, played.calculator.values()) {
        (Play::Turn { held: &held, .. }, Some(values)) => values.number(held) as usize,
        _ => 0,
    };
    let line = parse(&played.text())?;
    let open = line.roll_open(0, subject.mode, &mut AfterSixes(held, entropy))?;
    let mut rolled = Rolled::new(&line, subject, open, Some(played));
    rolled.stayed = rolled.dice().take(held).collect();
    Ok(rolled)
}

/// If the steps are over, the inputs that they began from, or the game's own if those are over too.
pub fn restart(calculator: &Calculator) -> Option<Calculator> {
    let Play::Steps(steps) = calculator.game.play else { return None };
    let is_over = |it: &Calculator| it.values().is_some_and(|values| (steps.is_over)(&values));
    let start = Some(calculator.inputs()).filter(|start| !is_over(start));
    is_over(calculator).then(|| start.unwrap_or_else(|| Calculator::new(calculator.game)))
}

/// Without the progress of any turn, which means nothing apart from that turn's dice.
pub fn between_turns(calculator: &Calculator) -> Calculator {
    if matches!(calculator.game.play, Play::Turn { .. }) {
        calculator.inputs()
    } else {
        calculator.clone()
    }
}

/// The next throw of a turn, if `last` is a throw of it and has left the calculator as it is.
pub fn next_throw(last: &Rolled, calculator: &Calculator, held: &[MemberId]) -> Option<Act> {
    let is_under_way =
        matches!(last.play(), Play::Turn { .. }) && last.carried() == Some(calculator);
    let dice = last.loose_dice().into_iter().filter(|id| !held.contains(id));
    Some(Act::Reroll(dice.collect())).filter(|act| is_under_way && !act.is_empty())
}

/// The push that `rolled` may still have.
pub fn push(rolled: &Rolled) -> Option<Act> {
    let Play::Push { is_pushed, .. } = rolled.play() else { return None };
    let groups = rolled.outcomes.iter().flat_map(|outcome| &outcome.groups);
    let dice = groups.flat_map(|group| {
        let label = group.kind.map_or("", |(label, _)| label);
        group.dice().filter(move |(_, die)| is_pushed(label, die.value)).map(|(id, _)| id)
    });
    Some(Act::Reroll(dice.collect())).filter(|act| rolled.is_untouched() && !act.is_empty())
}

//! Writing a bonus, or a number of creatures, into a text. What comes of it is plain notation, so its reading,
//! its odds and its link all follow.

use crate::dice_core::Line;
use crate::dice_core::problem::Span;
use crate::dice_core::recipe::Sides;
use crate::dice_core::rules::Operator;
use crate::dice_core::tree::{Expr, Kind, Source};
use crate::games::{Damage, Game, Play};
use crate::toolkit::parse;

/// `text` with `amount` added to the total of its result at `index`. Only an attack has damage for its second.
pub fn with_bonus(
    text: &str,
    line: &Line,
    index: usize,
    amount: &Damage,
    name: &str,
) -> Option<String> {
    let has_d20 = |expr: &Expr| expr.any(&|part| part.pool().is_some_and(|it| it.is_d20_test()));
    let roll = line.rolls.get(index).filter(|_| index == 0 || has_d20(&line.rolls[0].expr))?;
    let total = total_of(&roll.expr)?;
    if let Some(grown) = with_more_dice(text, total, amount) {
        return Some(grown);
    }
    let terms = amount.added();
    let label = name.replace(['[', ']'], "");
    let added = match terms.get(1..)?.contains(['+', '-']) {
        true => format!("+({})[{label}]", terms.trim_start_matches('+')),
        false => format!("{terms}[{label}]"),
    };
    let is_open = match &total.kind {
        Kind::Pool(pool) => pool.is_plain(),
        kind => matches!(kind, Kind::Sum(_) | Kind::Number(_) | Kind::Bracket(_)),
    };
    let typed = total.span.of(text);
    let sum = if is_open { format!("{typed}{added}") } else { format!("({typed}){added}") };
    Some(total.span.replaced(text, &sum))
}

/// The number that a result comes to, or that its test compares.
fn total_of(expr: &Expr) -> Option<&Expr> {
    match &expr.kind {
        Kind::Let(_, body) => total_of(body),
        Kind::Given(given) => total_of(&given.value),
        Kind::Binary(Operator::Compare(_), left, _) => {
            Some(&**left).filter(|it| it.constant().is_none())
        }
        Kind::If { .. } => None,
        Kind::Pool(pool) if matches!(pool.source, Source::Until { .. }) => None,
        _ => Some(expr).filter(|it| !it.is_test() && !it.is_named()),
    }
}

/// Dice of a pool's own kind join it, so that a bonus of `d6` makes `5d6 count 5+` a pool of six.
fn with_more_dice(text: &str, total: &Expr, amount: &Damage) -> Option<String> {
    let (count, sides) = amount.only_dice()?;
    let dice = total.pool().filter(|pool| !pool.is_plain())?.dice()?;
    (dice.sides == Sides::numbered(sides.into()) && !dice.is_dealt).then_some(())?;
    // A lone `d6` has no count of its own to add to.
    let is_typed =
        dice.count.span.of(text).to_lowercase().split(char::is_numeric).next() != Some("d");
    let place = if is_typed { dice.count.span } else { Span::at(total.span.start) };
    let own = Some(place.of(text)).filter(|own| !own.is_empty()).unwrap_or("1");
    let grown = match own.parse::<i64>() {
        Ok(own) => (own + count).max(0).to_string(),
        Err(_) if count > 0 => format!("({own}+{count})"),
        Err(_) => format!("(max(0, {own}{count}))"),
    };
    Some(place.replaced(text, &grown))
}

/// `text` with each result that has dice made `count` times.
pub fn repeated(text: &str, line: &Line, count: usize) -> Option<String> {
    line.rolls.iter().all(|roll| roll.times == 1 && !roll.shares_dice()).then_some(())?;
    let rolled = line.rolls.iter().rev().filter(|roll| roll.expr.has_dice());
    let times = format!("{count}#");
    Some(
        rolled.fold(text.to_owned(), |text, roll| {
            Span::at(roll.expr.span.start).replaced(&text, &times)
        }),
    )
}

/// A calculator's program as a typed roll for several creatures, if its game is one throw that can be repeated.
pub fn for_creatures(game: &Game, program: &str, count: usize) -> Option<String> {
    let line = parse(program).ok().filter(|_| matches!(game.play, Play::Whole))?;
    let is_repeated = |text: &String| parse(text).is_ok_and(|it| it.rolls[0].times == count);
    repeated(program, &line, count).filter(is_repeated)
}

//! Writing a bonus, or a number of creatures, into a text. What comes of it is plain notation, so its reading,
//! its odds and its link all follow.

use crate::dice_core::Line;
use crate::dice_core::problem::Span;
use crate::dice_core::recipe::Sides;
use crate::dice_core::rules::Operator;
use crate::dice_core::tree::{Expr, Kind, Pool, Roll, Source};
use crate::games::{Damage, Game, Play};
use crate::session::saved::{Bonus, Occasion};
use crate::toolkit::parse;

/// `text` with `amount` added wherever `bonus` goes, if each such result has a total.
pub fn with_bonus(text: &str, line: &Line, bonus: &Bonus, amount: &Damage) -> Option<String> {
    let rolls = Some(receivers(line, bonus.to)).filter(|rolls| !rolls.is_empty())?;
    // From the end, so that the places of the others stay as they are.
    let add =
        |text: String, roll: &&Roll| added_to(&text, total_of(&roll.expr)?, amount, &bonus.name);
    rolls.iter().rev().try_fold(text.to_owned(), add)
}

/// Each roll to hit, or the first result of a line that has none. For damage, the result after each roll to
/// hit, or else the one before them.
fn receivers(line: &Line, to: Occasion) -> Vec<&Roll> {
    let has_d20 = |roll: &Roll| roll.expr.any(&|part| part.pool().is_some_and(Pool::is_d20_test));
    let rolls = &line.rolls;
    match (rolls.iter().position(has_d20), to) {
        (None, Occasion::Roll) => vec![&rolls[0]],
        (None, _) => Vec::new(),
        // In `r=d20; r+7, r>=19`, the second result only looks at the first one's die.
        (Some(first), Occasion::Roll) => {
            let others = rolls[first + 1..].iter().filter(|it| has_d20(it) && !it.shares_dice());
            [&rolls[first]].into_iter().chain(others).collect()
        }
        (Some(first), _) => {
            let pairs = rolls.windows(2).filter(|pair| has_d20(&pair[0]) && !has_d20(&pair[1]));
            let after: Vec<_> = pairs.map(|pair| &pair[1]).collect();
            if after.is_empty() { rolls[..first].iter().take(1).collect() } else { after }
        }
    }
}

fn added_to(text: &str, total: &Expr, amount: &Damage, name: &str) -> Option<String> {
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

/// `text` with each result that has dice made `count` times. Statements go inside brackets, to be rolled anew
/// each time.
pub fn repeated(text: &str, line: &Line, count: usize) -> Option<String> {
    line.rolls.iter().all(|roll| roll.times == 1 && !roll.shares_dice()).then_some(())?;
    let repeat = |text: String, Roll { expr, .. }: &Roll| match expr.kind {
        Kind::Let(..) => expr.span.replaced(&text, &format!("{count}#({})", expr.span.of(&text))),
        _ => Span::at(expr.span.start).replaced(&text, &format!("{count}#")),
    };
    Some(line.rolls.iter().rev().filter(|roll| roll.expr.has_dice()).fold(text.to_owned(), repeat))
}

/// A calculator's answer as a typed roll for several creatures, if its game is one throw.
pub fn for_creatures(game: &Game, program: &str, count: usize) -> Option<String> {
    let mut answer =
        parse(program).ok().filter(|_| matches!(game.play, Play::Whole))?.rolls.swap_remove(0);
    if matches!(answer.expr.kind, Kind::Let(..)) {
        answer.expr.wrap(Kind::Bracket);
    }
    let is_repeated = |text: &String| parse(text).is_ok_and(|it| it.rolls[0].times == count);
    Some(Roll { times: count, ..answer }.to_string()).filter(is_repeated)
}

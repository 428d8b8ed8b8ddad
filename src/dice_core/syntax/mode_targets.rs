//! Finds where a mode (advantage or disadvantage for the whole line) applies. In
//! `d20+7 vs 15, 2d6+4` it applies to the d20, and not to the damage.

use crate::dice_core::few::{Few, few};
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{Edge, End, Mode, Operator, Sign, Unary};
use crate::dice_core::tree::{Expr, Kind, Roll, Source};

/// Marks where a mode acts in each roll, and returns the mode that the typed advantage words
/// select: the one that they all agree on.
pub fn mark(rolls: &mut [Roll]) -> Mode {
    rolls.iter_mut().for_each(lift_word_off_test);
    let typed: Few<Option<End>> =
        rolls.iter_mut().flat_map(places).map(|edge| edge.keeps()).collect();
    let agreed = |mode: &Mode| typed.iter().all(|word| *word == mode.keeps());
    let selected = Mode::ALL.into_iter().find(agreed).unwrap_or_default();
    let spares_others =
        selected == Mode::Normal && rolls.len() > 1 && rolls.iter_mut().any(is_check);
    // A game is played once.
    let is_game = rolls.iter().any(|roll| roll.expr.has_choice());
    for roll in rolls {
        if spares_others && deciding_d20s(&mut roll.expr).is_empty() {
            continue;
        }
        let places = places(roll);
        let has_none = places.is_empty();
        places.into_iter().for_each(|edge| edge.decides = true);
        // In `d20 adv, 2d6` the word is the d20's alone: it must not roll the damage twice.
        // Nor can a roll be made twice on its own if other results read its dice.
        // Of two named outcomes, neither is the higher.
        let can_repeat = roll.expr.has_dice() && !roll.shares_dice() && !roll.expr.is_named();
        roll.whole.decides |= has_none && selected == Mode::Normal && can_repeat && !is_game;
    }
    selected
}

/// A test that is made twice keeps its comparison in sight, so that its total can be charted.
fn lift_word_off_test(roll: &mut Roll) {
    if let Kind::Twice(edge, test) = &roll.expr.kind
        && test.is_test()
    {
        (roll.whole, roll.expr) = (*edge, (**test).clone());
    }
}

/// In `d20+7 vs 15, 2d6+4` a mode is the attack's alone. A bare d20, as in `3d6, d20`, is only being
/// compared with its neighbours, so there a mode acts on them all.
fn is_check(roll: &mut Roll) -> bool {
    let adds_or_compares = |expr: &Expr| match &expr.kind {
        Kind::Pool(_) => expr.is_test(),
        kind => matches!(kind, Kind::Sum(_) | Kind::Binary(Operator::Compare(_), ..)),
    };
    roll.expr.any(&adds_or_compares) && !deciding_d20s(&mut roll.expr).is_empty()
}

/// Each deciding d20 or, without one, a typed word that covers the whole roll.
fn places(roll: &mut Roll) -> Vec<&mut Edge> {
    if roll.whole.is_typed() {
        vec![&mut roll.whole]
    } else if covering_word(&mut roll.expr).is_some() && deciding_d20s(&mut roll.expr).is_empty() {
        covering_word(&mut roll.expr).into_iter().collect()
    } else {
        deciding_d20s(&mut roll.expr)
    }
}

/// The d20 tests that are not subtracted, on the right of a comparison, or members of a pool.
fn deciding_d20s(expr: &mut Expr) -> Vec<&mut Edge> {
    let (mut unvisited, mut edges) = (few([expr]), Vec::new());
    while let Some(expr) = unvisited.pop() {
        if expr.d20_test_mut().is_some() {
            edges.extend(expr.edge_mut());
            continue;
        }
        match expr.kind {
            Kind::Unary(Unary::Negate, _) => {}
            Kind::Binary(Operator::Compare(_), ref mut left, _) | Kind::Beats(ref mut left, _) => {
                unvisited.push(left)
            }
            // A d20 among a pool's dice, or in a pattern, is no better for being higher.
            Kind::Pool(ref pool)
                if matches!(pool.source, Source::Mixed(_))
                    || matches!(pool.recipe.reader, Reader::Pattern(_)) => {}
            Kind::Pool(ref pool)
                if matches!(pool.source, Source::Tested(_) | Source::Until { .. }) =>
            {
                unvisited.extend(expr.parts_mut().into_iter().take(1));
            }
            Kind::Sum(ref mut terms) => {
                let added = terms.iter_mut().filter(|(sign, _)| *sign == Sign::Plus);
                unvisited.extend(added.map(|(_, term)| term));
            }
            _ => expr.push_parts_mut(&mut unvisited),
        }
    }
    edges
}

/// The typed word that comes to the same as making the whole roll twice, as in `2d6+3 adv`.
fn covering_word(expr: &mut Expr) -> Option<&mut Edge> {
    match &mut expr.kind {
        Kind::Twice(edge, _) => Some(edge),
        Kind::Bracket(inner) => covering_word(inner),
        Kind::Given(given) => covering_word(&mut given.value),
        Kind::Call(call) if call.arguments.iter().all(|(_, it)| it.constant().is_some()) => {
            covering_word(&mut call.body)
        }
        Kind::Binary(Operator::Compare(comparison), left, right) => {
            let rising = comparison.favours() == Some(End::Highest) && right.constant().is_some();
            covering_word(left).filter(|_| rising)
        }
        Kind::Sum(terms) => {
            let mut rolled = terms.iter_mut().filter(|(_, term)| term.constant().is_none());
            match (rolled.next(), rolled.next()) {
                (Some((Sign::Plus, term)), None) => covering_word(term),
                _ => None,
            }
        }
        _ => None,
    }
}

//! `until total`, for a roll that always adds something: a first passage, with no need for a chain.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;

use super::transitions::{is_known, of_term};
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Halt, Work};
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::fixed_point::Precision;
use crate::dice_core::odds::polynomial::Polynomial;
use crate::dice_core::odds::race::falling_short;
use crate::dice_core::odds::term::{Loop, LoopKind};
use crate::dice_core::odds::weighted::Joint;

/// The number of passes, as the loop's second value. `None` if it is one for the general method.
pub fn endings(looping: &Loop, engine: &mut Engine) -> Work<Option<Joint>> {
    match looping.kind {
        LoopKind::Reaching(target @ 1..)
            if engine.shortcuts && engine.precision == Precision::Exact =>
        {
            match first_passage(looping, target, engine) {
                // The chain can leave out the longest waits.
                Err(Halt::OverBudget) => Ok(None),
                found => found,
            }
        }
        _ => Ok(None),
    }
}

fn first_passage(looping: &Loop, target: i64, engine: &mut Engine) -> Work<Option<Joint>> {
    let mut pass = of_term(&looping.pass, looping.state, 2, engine)?;
    let table = pass.run(&[Interval::ZERO; 2], engine)?;
    let rolls: Vec<_> = table.cases().collect();
    let short_rolls = || rolls.iter().filter(|(values, _)| values[0].low < target);
    if !short_rolls().all(|(values, _)| is_known(values) && values[0].low > 0) {
        return Ok(None);
    }
    let roll: Polynomial =
        short_rolls().map(|(values, ways)| (values[0].low, ways.clone())).collect();
    // A few large rolls reach few of the sums below the target, and the chain visits only those.
    if roll.count() == 0 || !roll.is_dense() || roll.first() as u64 > 8 * roll.width() {
        return Ok(None);
    }
    let most = Integer::div_ceil(&target, &roll.first());
    let short = falling_short(&roll, most as usize, target, &mut engine.budget)?;
    let (each, bits) = (&table.denominator, table.denominator.bits() * most as u64);
    engine.budget.products(3 * most as u64, bits / 2, bits / 2)?;
    engine.budget.divisor(bits)?;
    // What ends in a round was short before it and is not after, whatever the later rounds would be.
    let (mut later, mut cases) = (BigInt::one(), Vec::new());
    for round in (0..short.len()).rev() {
        let before = round.checked_sub(1).map_or(each.clone(), |before| &short[before] * each);
        cases.push((
            vec![Interval::ZERO, (round as i64 + 1).into()],
            (before - &short[round]) * &later,
        ));
        later *= each;
    }
    Ok(Some(Joint::new(cases, later).reduced()))
}

//! The rolls that are worth counting, chosen by formulas alone.

use rustc_hash::FxHashSet;

use super::goal::Goal;
use super::rolls::{self, Roll};
use super::terms::Term;
use crate::dice_core::sort::sort_by;

/// How much nearer a roll must be, in standard deviations, to be worth one more die.
const WORTH_OF_A_DIE: f64 = 0.001;

/// Lower is better. Exact matches are below 0, with the simplest first.
pub fn rank(roll: &Roll<'_>, distance: f64) -> f64 {
    WORTH_OF_A_DIE * roll.effort() + if distance == 0.0 { -1.0 } else { distance }
}

/// The best `length` rolls, each with its best bonus. Of those that have the same figures, it has the simplest.
pub fn shortlist<'a>(
    terms: &'a [Term],
    most: u32,
    goal: &Goal<'_>,
    length: usize,
) -> Vec<Roll<'a>> {
    let (mut best, mut worst) = (Vec::new(), f64::INFINITY);
    for bare in rolls::all(terms, most) {
        if rank(&bare, goal.least_distance(bare.shape())) >= worst {
            continue;
        }
        let ranked = |bonus| {
            let roll = bare.with_bonus(bonus);
            (rank(&roll, goal.estimate(roll.shape())), roll)
        };
        let nearest = goal.bonuses(bare.shape()).map(ranked).min_by(|a, b| a.0.total_cmp(&b.0));
        best.extend(nearest.filter(|(rank, _)| *rank < worst));
        if best.len() == 4 * length {
            trim(&mut best, length);
            worst = best.get(length - 1).map_or(worst, |(rank, _)| *rank);
        }
    }
    trim(&mut best, length);
    best.into_iter().map(|(_, roll)| roll).collect()
}

fn trim(ranked: &mut Vec<(f64, Roll<'_>)>, length: usize) {
    sort_by(ranked, |a, b| a.0.total_cmp(&b.0));
    let mut seen = FxHashSet::default();
    ranked.retain(|(_, roll)| {
        let shape = roll.shape();
        let figures = [shape.mean, shape.variance, shape.min, shape.max];
        seen.insert(figures.map(|figure| (figure * 1e6).round() as i64))
    });
    ranked.truncate(length);
}

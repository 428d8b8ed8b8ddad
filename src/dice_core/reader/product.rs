//! `product`: all of the values multiplied together.

use super::pattern::{Pattern, Progress, Showing};
use crate::dice_core::interval::Interval;

pub const PRODUCT: Pattern =
    Pattern { start: 1, counts_dice: false, ..Pattern::new("product", see, bounds) };

fn see(so_far: Progress, dice: Showing) -> Progress {
    let factor = Interval::from(dice.value).power(dice.count.into()).low;
    Progress { answer: so_far.answer.saturating_mul(factor), ..so_far }
}

fn bounds(dice: Interval, values: Interval) -> Interval {
    values.power(dice)
}

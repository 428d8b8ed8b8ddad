//! A roll that has been counted, and what the page shows of it.

use serde::{Deserialize, Serialize};

use super::cumulative::Cumulative;
use super::goal::{Figure, Goal, bell_at_most};
use super::rolls::Roll;
use super::shortlist::rank;
use crate::dice_core::Totals;
use crate::dice_core::interval::Interval;
use crate::report::figures::{self, on_card};
use crate::toolkit::parse;

/// The most steps in a curve.
const STEPS: i64 = 48;
/// A curve is drawn for this many standard deviations on each side of its mean.
const DRAWN: f64 = 3.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub text: String,
    pub is_exact: bool,
    /// Each of these with how far it is from the wanted one, if it misses that.
    pub mean: (String, Option<String>),
    pub deviation: (String, Option<String>),
    pub min: (String, Option<String>),
    pub max: (String, Option<String>),
    /// Of reaching the target, if there is one.
    pub chance: Option<(String, Option<String>)>,
    /// The most that its chance of reaching any total differs from that of the roll to imitate, in points.
    pub gap: Option<String>,
    /// Heights from 0 to 1, over the same totals. The wanted one is empty unless its mean and deviation are known.
    pub curve: Vec<f32>,
    pub wanted_curve: Vec<f32>,
}

pub struct Match<'a> {
    roll: Roll<'a>,
    /// Without its bonus.
    totals: Totals,
    gap: Option<f64>,
    pub rank: f64,
}

impl<'a> Match<'a> {
    /// With the best of the bonuses next to its own, which formulas chose.
    pub fn count(roll: Roll<'a>, goal: &Goal<'_>) -> Option<Self> {
        let target = goal.wanted.reach.map(|(target, _)| target);
        let line = parse(&roll.with_bonus(0).text()).ok()?;
        let totals = line.odds(line.mode(), None).ok()?.pop()?.totals()?.clone();
        let cumulative = goal.like.as_ref().map(|like| (Cumulative::of(&totals), like));
        let measured = |bonus: i64| {
            let roll = roll.with_bonus(bonus);
            let chance = target.map(|target| totals.at_least(target - bonus).approximate());
            let gap = cumulative.as_ref().map(|(own, like)| own.gap(bonus, like));
            (rank(&roll, goal.measure(roll.shape(), chance, gap)), roll, gap)
        };
        let leeway = i64::from(goal.needs_counting());
        let bonuses = roll.bonus - leeway..=roll.bonus + leeway;
        let (rank, roll, gap) = bonuses.map(measured).min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Self { roll, totals, gap, rank })
    }

    pub fn shown(&self, goal: &Goal<'_>) -> Found {
        let (shape, bonus, wanted) = (self.roll.shape(), self.roll.bonus, goal.wanted);
        let mut mean = self.totals.mean().clone();
        mean.numerator += &mean.denominator * bonus;
        let missed = |given: Option<Figure>, of_like: Option<f64>, own: f64| {
            let wanted = given.or(of_like.map(|value| Figure::new(value, 0)))?;
            signed(wanted.miss(own))
        };
        let end = |own: f64, wanted: Option<i64>| {
            (own.to_string().replace("inf", "∞"), wanted.and_then(|it| signed(own - it as f64)))
        };
        let chance = wanted.reach.map(|(target, percent)| {
            let chance = self.totals.at_least(target - bonus);
            (on_card(&chance), signed(percent.miss(100.0 * chance.approximate())))
        });
        let [curve, wanted_curve] = self.curves(goal);
        Found {
            text: self.roll.text(),
            is_exact: self.rank < 0.0,
            mean: (figures::mean(&mean), missed(wanted.mean, goal.mean, shape.mean)),
            deviation: (
                figures::deviation(self.totals.variance()),
                missed(wanted.deviation, goal.deviation, shape.variance.sqrt()),
            ),
            min: end(shape.min, wanted.min),
            max: end(shape.max, wanted.max),
            chance,
            gap: self.gap.filter(|_| self.rank >= 0.0).map(|gap| decimal(100.0 * gap)),
            curve,
            wanted_curve,
        }
    }

    /// Its own, and that of the roll to imitate or else a bell curve.
    fn curves(&self, goal: &Goal<'_>) -> [Vec<f32>; 2] {
        let (shape, bell) = (self.roll.shape(), goal.mean.zip(goal.deviation));
        let around = |(mean, deviation): (f64, f64)| {
            Interval::new((mean - DRAWN * deviation) as i64, (mean + DRAWN * deviation) as i64)
        };
        let own = around((shape.mean, shape.variance.sqrt()));
        let Interval { low, high } = bell.map_or(own, |bell| own.hull(around(bell)));
        let width = (high - low) / STEPS + 1;
        let heights = |at_most: &dyn Fn(i64) -> f64| -> Vec<f64> {
            let starts = (0..=(high - low) / width).map(|step| low + step * width);
            starts.map(|start| at_most(start + width - 1) - at_most(start - 1)).collect()
        };
        let own = heights(&|total| self.totals.at_most(total - self.roll.bonus).approximate());
        let wanted = match (&goal.like, bell) {
            (Some(like), _) => heights(&|total| like.at_most(total)),
            (None, Some((mean, deviation))) => {
                heights(&|total| bell_at_most(total, mean, deviation))
            }
            _ => Vec::new(),
        };
        let top = own.iter().chain(&wanted).copied().fold(f64::MIN_POSITIVE, f64::max);
        [own, wanted].map(|curve| curve.into_iter().map(|it| (it / top) as f32).collect())
    }
}

/// `+0.26`, unless there is no miss. One that is too small for two decimals is `≈0`.
fn signed(miss: f64) -> Option<String> {
    let sign = if miss < 0.0 { '−' } else { '+' };
    (miss != 0.0).then(|| match decimal(miss.abs()) {
        small if small.starts_with('≈') => small,
        size => format!("{sign}{size}"),
    })
}

fn decimal(size: f64) -> String {
    match (size * 100.0).round() / 100.0 {
        0.0 => "≈0".to_owned(),
        rounded => rounded.to_string(),
    }
}

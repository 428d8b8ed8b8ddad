//! What is wanted, and how far a roll is from it.

use std::f64::consts::SQRT_2;

use serde::{Deserialize, Serialize};

use super::cumulative::Cumulative;
use super::terms::Shape;
use crate::dice_core::problem::Span;
use crate::dice_core::{Cause, Problem, Totals};
use crate::toolkit::parse;

/// A difference in chance counts for this many times as much as one in standard deviations. Near the middle of a
/// bell curve, that makes the two alike.
const CHANCE_WEIGHT: f64 = 2.5;
/// A bell curve gives the chances of dice to about this.
const BELL_ERROR: f64 = 0.04;
/// The share by which the best imitation's deviation may well differ from its model's.
const LIKE_LEEWAY: f64 = 0.02;
/// Stands for the standard deviation, where none is wanted. It is about that of `3d6`.
const UNIT: f64 = 3.0;
/// The page shows figures to this many decimals, so a match agrees in at least as many.
const SHOWN_PLACES: usize = 2;
/// What floating point may have lost.
const NOISE: f64 = 1e-7;

/// A number as it was typed, and half a unit of the last digit that counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub value: f64,
    pub tolerance: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wanted {
    pub mean: Option<Figure>,
    pub deviation: Option<Figure>,
    pub min: Option<i64>,
    pub max: Option<i64>,
    /// A target, and the percentage of rolls that reach it.
    pub reach: Option<(i64, Figure)>,
    /// A roll to imitate.
    pub like: Option<String>,
    /// The most dice, and the numbers of sides that they may have.
    pub most: u32,
    pub kinds: Vec<u32>,
}

pub struct Goal<'a> {
    pub wanted: &'a Wanted,
    pub like: Option<Cumulative>,
    /// Those that were given, or else those of the roll to imitate.
    pub mean: Option<f64>,
    pub deviation: Option<f64>,
    /// The target, and by how many deviations a bell curve's mean must pass it to reach it as often as is wanted.
    lead: Option<(i64, f64)>,
}

impl Figure {
    /// A number that was given to so many decimal `places`.
    pub fn new(value: f64, places: usize) -> Self {
        let places = places.clamp(SHOWN_PLACES, f64::DIGITS as usize);
        Self { value, tolerance: 0.5 / 10_f64.powi(places as i32) }
    }

    /// How far `value` is from it, or 0 if it rounds to it.
    pub fn miss(self, value: f64) -> f64 {
        let miss = value - self.value;
        if miss.abs() <= self.tolerance + NOISE { 0.0 } else { miss }
    }
}

impl<'a> Goal<'a> {
    pub fn new(wanted: &'a Wanted) -> Result<Self, Problem> {
        let like = wanted.like.as_deref().map(model).transpose()?;
        let mean = like.as_ref().map(|like| like.mean().approximate());
        let deviation = like.as_ref().map(|like| like.variance().approximate().sqrt());
        let [mean, deviation] = [(wanted.mean, mean), (wanted.deviation, deviation)]
            .map(|(given, of_like)| given.map(|it| it.value).or(of_like));
        let lead = wanted.reach.map(|(target, percent)| (target, quantile(percent.value / 100.0)));
        Ok(Self { wanted, like: like.as_ref().map(Cumulative::of), mean, deviation, lead })
    }

    /// Whether it has anything that formulas can only estimate.
    pub fn needs_counting(&self) -> bool {
        self.like.is_some() || self.wanted.reach.is_some()
    }

    /// The bonus that would give a roll each of the wanted figures.
    pub fn bonuses(&self, shape: Shape) -> impl Iterator<Item = i64> {
        let Wanted { min, max, .. } = *self.wanted;
        let reaching =
            self.lead.map(|(target, lead)| target as f64 - 0.5 + lead * shape.variance.sqrt());
        let bonuses = [
            self.mean.map(|mean| mean - shape.mean),
            min.map(|min| min as f64 - shape.min),
            max.map(|max| max as f64 - shape.max),
            reaching.map(|mean| mean - shape.mean),
        ];
        let is_free = bonuses.iter().all(Option::is_none);
        let finite = bonuses.into_iter().flatten().filter(|bonus| bonus.is_finite());
        finite.map(|bonus| bonus.round() as i64).chain(is_free.then_some(0))
    }

    /// How far a roll is from the figures that formulas give, in standard deviations. An end counts for half.
    fn distance(&self, shape: Shape) -> f64 {
        let Wanted { mean, deviation, min, max, .. } = *self.wanted;
        let own = shape.variance.sqrt();
        let end = |wanted: Option<i64>, own: f64| wanted.map(|it| (own - it as f64) / 2.0);
        let misses = [
            mean.map(|mean| mean.miss(shape.mean)),
            deviation.map(|deviation| deviation.miss(own)),
            end(min, shape.min),
            end(max, shape.max),
        ];
        misses.into_iter().flatten().map(f64::abs).sum::<f64>()
            / self.deviation.unwrap_or(UNIT).max(1.0)
    }

    /// The part of [`Self::estimate`] that no bonus can change, since it is in the deviation.
    pub fn least_distance(&self, shape: Shape) -> f64 {
        self.deviation_miss(shape, self.wanted.deviation.map(|it| it.tolerance + NOISE))
    }

    /// How far a roll's deviation lies outside `leeway`, or else that of an imitation, in standard deviations.
    fn deviation_miss(&self, shape: Shape, leeway: Option<f64>) -> f64 {
        let Some(deviation) = self.deviation else { return 0.0 };
        let leeway = leeway.unwrap_or(LIKE_LEEWAY * deviation);
        ((shape.variance.sqrt() - deviation).abs() - leeway).max(0.0) / deviation.max(1.0)
    }

    /// The distance as formulas have it, which gives a roll the benefit of any doubt.
    pub fn estimate(&self, shape: Shape) -> f64 {
        let own = shape.variance.sqrt();
        let reach = self.wanted.reach.map_or(0.0, |(target, percent)| {
            let chance = 1.0 - bell_at_most(target - 1, shape.mean, own);
            CHANCE_WEIGHT * ((chance - percent.value / 100.0).abs() - BELL_ERROR).max(0.0)
        });
        let like = self.like.as_ref().and(self.mean.zip(self.deviation));
        let like = like.map_or(0.0, |(mean, deviation)| {
            (shape.mean - mean).abs() / deviation.max(1.0) + self.deviation_miss(shape, None)
        });
        self.distance(shape) + reach + like
    }

    /// The distance of a roll that has been counted, with the chance and the gap that it was found to have.
    pub fn measure(&self, shape: Shape, chance: Option<f64>, gap: Option<f64>) -> f64 {
        let reach = self.wanted.reach.zip(chance);
        let reach = reach.map_or(0.0, |((_, percent), it)| percent.miss(100.0 * it).abs() / 100.0);
        self.distance(shape) + CHANCE_WEIGHT * (reach + gap.filter(|&it| it > NOISE).unwrap_or(0.0))
    }
}

/// The totals of a roll to imitate.
fn model(text: &str) -> Result<Totals, Problem> {
    let line = parse(text)?;
    let odds =
        line.odds(line.mode(), None)?.into_iter().next().filter(|odds| odds.variance().is_some());
    let totals = odds.and_then(|odds| odds.totals().cloned());
    totals.ok_or_else(|| Problem::new(Cause::TooLarge, Span::default()))
}

/// The chance of at most `total`, for a roll whose totals follow a bell curve.
pub fn bell_at_most(total: i64, mean: f64, deviation: f64) -> f64 {
    libm::erfc((mean - total as f64 - 0.5) / deviation.max(NOISE) / SQRT_2) / 2.0
}

/// The standard normal quantile, by Tukey's approximation.
fn quantile(chance: f64) -> f64 {
    4.91 * (chance.powf(0.14) - (1.0 - chance).powf(0.14))
}

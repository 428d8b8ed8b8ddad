//! Where everything on the chart goes. Its axes run left to right in both languages.

use crate::dice_core::rules::{Clause, Comparison};
use crate::report::bins::Bins;

/// What tells the series apart besides their colour, here and in the legend.
pub const SYMBOLS: [&str; 12] = ["●", "▲", "■", "◆", "▼", "★", "○", "△", "□", "◇", "▽", "☆"];

const LEFT: f64 = 44.0;
const RIGHT: f64 = 8.0;
const TOP: f64 = 16.0;
const BOTTOM: f64 = 18.0;
const WIDEST_BAR: f64 = 56.0;
const DIGIT_WIDTH: f64 = 7.7;

/// What is marked on the distribution.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    /// The totals that pass.
    pub passing: Option<Clause>,
    pub last_roll: Option<i64>,
    /// The bin under the pointer.
    pub picked: Option<usize>,
}

/// The edges of the plot, inside its labels.
#[derive(Clone, Copy)]
pub struct Frame {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
}

impl Frame {
    pub fn new(width: f64, height: f64) -> Self {
        let (right, bottom) = ((width - RIGHT).max(LEFT + 1.0), (height - BOTTOM).max(TOP + 1.0));
        Self { left: LEFT, right, top: TOP, bottom }
    }

    /// Moves its top down, to make room for the heading of a picture.
    pub fn under(self, heading: f64) -> Self {
        Self { top: self.top + heading, ..self }
    }

    /// The point that is these shares of the way along and up.
    pub fn at(self, shares: [f32; 2]) -> (f64, f64) {
        let [along, up] = shares.map(f64::from);
        (self.left + along * (self.right - self.left), self.bottom - up * (self.bottom - self.top))
    }
}

#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub bins: &'a Bins,
    pub frame: Frame,
    /// The chance at the top of the plot.
    ceiling: f64,
}

impl<'a> Layout<'a> {
    /// How many bins a chart of this width has a pixel for.
    pub fn columns(width: f64) -> u32 {
        (width - LEFT - RIGHT).max(2.0) as u32
    }

    pub fn new(bins: &'a Bins, width: f64, height: f64) -> Self {
        Self::within(bins, Frame::new(width, height))
    }

    pub fn within(bins: &'a Bins, frame: Frame) -> Self {
        let chances = bins
            .series
            .iter()
            .flat_map(|series| &series.points)
            .map(|(chance, _)| f64::from(*chance));
        let ceiling = chances.filter(|&chance| chance > 0.0).reduce(f64::max).unwrap_or(1.0);
        Self { bins, frame, ceiling }
    }

    /// The width that each bin has.
    pub fn slot(&self) -> f64 {
        (self.frame.right - self.frame.left) / self.bins.count() as f64
    }

    pub fn centre(&self, bin: usize) -> f64 {
        self.frame.left + (bin as f64 + 0.5) * self.slot()
    }

    /// The left and right edges of a bin's bar. Narrow bars touch, so that they do not shimmer.
    pub fn bar(&self, bin: usize) -> (f64, f64) {
        let slot = self.slot();
        let width = if slot < 4.0 { slot } else { (slot * 0.82).min(WIDEST_BAR) };
        (self.centre(bin) - width / 2.0, self.centre(bin) + width / 2.0)
    }

    pub fn height_of(&self, chance: f64) -> f64 {
        self.frame.bottom - (self.frame.bottom - self.frame.top) * chance / self.ceiling
    }

    pub fn bin_at(&self, x: f64) -> usize {
        (((x - self.frame.left) / self.slot()).max(0.0) as usize).min(self.bins.count() - 1)
    }

    /// Where passing totals begin or end.
    pub fn boundary(&self, passing: Clause) -> Option<f64> {
        let Clause::Compare(comparison, number) = passing else { return None };
        let side = match comparison {
            _ if self.bins.width > 1 => 0.0,
            Comparison::AtLeast | Comparison::Below => -0.5,
            Comparison::AtMost | Comparison::Above => 0.5,
            Comparison::Equal | Comparison::NotEqual => 0.0,
        };
        Some(self.centre(self.bins.containing(number)?) + side * self.slot())
    }

    /// Round totals along the bottom, far enough apart for their labels.
    pub fn total_ticks(&self) -> Vec<(f64, String)> {
        let Bins { first, last, width, .. } = *self.bins;
        let label = label_width(&first.to_string()).max(label_width(&last.to_string()));
        let step = round_step((label + 10.0) / self.slot() * width as f64).max(1.0) as i64;
        let x = |total: i64| {
            self.frame.left + ((total - first) as f64 + 0.5) / width as f64 * self.slot()
        };
        let totals =
            (first.div_euclid(step)..=last.div_euclid(step)).map(|multiple| multiple * step);
        let fits = |&total: &i64| {
            total >= first
                && (label / 2.0..=self.frame.right + RIGHT - label / 2.0).contains(&x(total))
        };
        totals.filter(fits).map(|total| (x(total), total.to_string())).collect()
    }

    /// Round percentages, or amounts, up the side.
    pub fn value_ticks(&self) -> Vec<(f64, String)> {
        let (scale, unit) = if self.bins.curve.is_some() { (100.0, "%") } else { (1.0, "") };
        let top = self.ceiling * scale * 1.0001;
        let most = ((self.frame.bottom - self.frame.top) / 18.0).clamp(1.0, 6.0);
        let step = round_step(self.ceiling * scale / most);
        // A chart too short for that step has room for just one label.
        let (step, count) = if step > top { (round_step(top * 0.4), 1) } else { (step, 6) };
        let ticks = labelled_multiples(step, [step, top], count, unit);
        ticks.map(|(value, label)| (self.height_of(value / scale), label)).collect()
    }
}

/// About `count` round numbers from `low` to `high`, each with its share of the way and its label.
pub fn round_ticks([low, high]: [f64; 2], count: f64, unit: &str) -> Vec<(f32, String)> {
    let length = (high - low).max(f64::MIN_POSITIVE.sqrt());
    let ticks = labelled_multiples(round_step(length / count), [low, high], count as u32 + 1, unit);
    ticks.map(|(value, label)| (((value - low) / length) as f32, label)).collect()
}

/// Up to `most` multiples of `step` from `low` to `high`, each with a label that has the decimals of `step`.
fn labelled_multiples(
    step: f64,
    [low, high]: [f64; 2],
    most: u32,
    unit: &str,
) -> impl Iterator<Item = (f64, String)> {
    let decimals = (-step.log10().floor()).clamp(0.0, 6.0) as usize;
    let values = (0..most).map(move |index| ((low / step).ceil() + f64::from(index)) * step);
    values
        .take_while(move |value| *value <= high)
        .map(move |value| (value, format!("{value:.decimals$}{unit}")))
}

pub fn label_width(number: &str) -> f64 {
    DIGIT_WIDTH * number.len() as f64
}

/// The least of 1, 2 or 5 times a power of ten that is at least `size`.
fn round_step(size: f64) -> f64 {
    let power = 10_f64.powf(size.log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|digit| digit * power)
        .find(|step| *step >= size)
        .unwrap_or(10.0 * power)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::bins::{Plotted, Series};
    use crate::report::query::Curve;

    fn flat(first: i64, last: i64) -> Bins {
        let count = (last - first + 1) as usize;
        let series = Series {
            of: Plotted::Roll(0),
            points: vec![(1.0 / count as f32, String::new()); count],
        };
        Bins { first, last, width: 1, curve: Some(Curve::Exactly), series: vec![series] }
    }

    fn labels(ticks: Vec<(f64, String)>) -> Vec<String> {
        ticks.into_iter().map(|(_, label)| label).collect()
    }

    #[test]
    fn ticks_are_round_and_a_tap_finds_its_bar() {
        let bins = flat(6, 25);
        let layout = Layout::new(&bins, 348.0, 134.0);
        assert_eq!(
            labels(layout.total_ticks()),
            ["6", "8", "10", "12", "14", "16", "18", "20", "22", "24"]
        );
        assert_eq!(labels(layout.value_ticks()), ["1%", "2%", "3%", "4%", "5%"]);
        assert_eq!([-5.0, layout.centre(9), 999.0].map(|x| layout.bin_at(x)), [0, 9, 19]);
        assert_eq!(layout.boundary(Clause::Compare(Comparison::AtLeast, 15)), Some(177.2));
    }

    #[test]
    fn ticks_between_any_two_numbers_are_round() {
        let ticks = round_ticks([-3.0, 9.0], 3.0, "%");
        assert_eq!(ticks, [(0.25, "0%".into()), (8.0 / 12.0, "5%".into())]);
    }

    #[test]
    fn a_short_chart_has_one_chance_label() {
        let bins = flat(1, 21);
        assert_eq!(labels(Layout::new(&bins, 348.0, 48.0).value_ticks()), ["2%"]);
    }

    #[test]
    fn a_constant_has_one_bar_in_the_middle() {
        let bins = flat(-7, -7);
        let layout = Layout::new(&bins, 348.0, 134.0);
        assert_eq!(
            (layout.bar(0), layout.total_ticks()),
            ((164.0, 220.0), vec![(192.0, "-7".into())])
        );
    }
}

//! All the outputs of an AnyDice program side by side: a row for each, and a line for each.

use num_rational::BigRational;
use serde::{Deserialize, Serialize};

use super::figures::{self, on_card};
use super::query::Curve;
use crate::dice_core::anydice::{Cut, Note, Output, Problem, Run};
use crate::dice_core::interval::Interval;
use crate::dice_core::{Moment, Quantity, Totals};

/// The main chart has a colour for this many. More are drawn as lines, with only the chosen one picked out.
pub const MOST_COLOURED: usize = 6;
/// Points in all the lines together, and the most and the fewest in one.
const POINTS: usize = 6_000;
const POINTS_A_LINE: [usize; 2] = [16, 120];
/// Characters of a label that are shown. Exports have all of it.
const LONGEST_LABEL: usize = 80;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub rows: Vec<OutputRow>,
    /// The total that the rows' chances are about.
    pub target: Option<i64>,
    pub lines: Option<OutputLines>,
    pub problem: Option<Problem>,
    pub notes: Vec<Note>,
    /// The program with a greater depth for its calls, if any output was cut and that can be had.
    pub deeper: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OutputRow {
    pub label: String,
    /// The mean and the standard deviation, unless the output is empty.
    pub moments: Option<[String; 2]>,
    /// Exactly, at least and at most the target: as a figure, and in whole percent for shading.
    pub chances: Option<[(String, u8); 3]>,
    /// If some of its rolls reached the limit on the depth of calls: their share as a figure, and that depth.
    pub cut: Option<(String, i64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutputLines {
    /// For each output, how far along and how far up its points are, from 0 to 1.
    pub points: Vec<(Vec<f32>, Vec<f32>)>,
    /// The totals at the left and the right.
    pub ends: [i64; 2],
    /// The chance at the top, as a figure and for drawing.
    pub top: (String, f32),
}

/// One output, rolled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawn {
    pub label: String,
    pub total: i64,
    /// How often a roll does at least this well.
    pub rank: String,
}

/// Labels often differ only at their ends, so it is the middle that is cut.
pub fn shortened(label: &str) -> String {
    let mut starts = label.char_indices().map(|(start, _)| start);
    match (starts.nth(LONGEST_LABEL / 2), starts.nth_back(LONGEST_LABEL / 2 - 1)) {
        (Some(cut), Some(resumed)) => format!("{}…{}", &label[..cut], &label[resumed..]),
        _ => label.to_owned(),
    }
}

impl Overview {
    pub fn new(run: &Run, deeper: Option<String>, target: Option<i64>, curve: Curve) -> Self {
        let outputs = run.outputs();
        Self {
            rows: outputs.iter().map(|output| OutputRow::new(output, target)).collect(),
            target,
            lines: (outputs.len() > MOST_COLOURED).then(|| lines(outputs, curve)).flatten(),
            problem: run.problem(),
            notes: run.notes().to_vec(),
            deeper,
        }
    }
}

impl OutputRow {
    pub fn new(output: &Output, target: Option<i64>) -> Self {
        let moments = |totals: &Totals| {
            [
                totals.formatted(Moment::Mean, figures::mean),
                totals.formatted(Moment::Variance, figures::deviation),
            ]
        };
        let chances = |(totals, target)| {
            Curve::ALL.map(|curve| {
                let chance = curve.at(totals, target);
                (on_card(&chance), (chance.approximate() * 100.0).round() as u8)
            })
        };
        Self {
            label: shortened(output.label()),
            moments: output.totals().map(moments),
            chances: output.totals().zip(target).map(chances),
            cut: output.cut().map(|cut| (share_of(cut), cut.depth())),
        }
    }
}

/// `100%`, `0.1%`, or `≤ 3%` for a bound.
pub fn share_of(cut: Cut) -> String {
    let share = BigRational::from_float(cut.share()).unwrap_or_default();
    format!("{}{}", if cut.is_bound() { "≤ " } else { "" }, on_card(&share.into()))
}

fn lines(outputs: &[Output], curve: Curve) -> Option<OutputLines> {
    let all = || outputs.iter().filter_map(Output::totals);
    let Interval { low, high } = all().map(Totals::range).reduce(Interval::hull)?;
    let peak = |totals: &Totals| match curve {
        Curve::Exactly => Some(totals.exactly(totals.likeliest()?)),
        _ => Some(totals.at_least(low)),
    };
    let by_size = |a: &Quantity, b: &Quantity| a.approximate().total_cmp(&b.approximate());
    let top = all().filter_map(peak).max_by(by_size)?;
    let height = top.approximate();
    let count = (POINTS / outputs.len()).clamp(POINTS_A_LINE[0], POINTS_A_LINE[1]);
    let line = |totals: &Totals| {
        let point = |total: i64| {
            let along = if low == high { 0.5 } else { (total - low) as f32 / (high - low) as f32 };
            (along, (curve.at(totals, total).approximate() / height) as f32)
        };
        // A line must not pass over an impossible total at the height of its neighbours.
        let is_gap = |total: &i64| {
            totals.range().contains(*total) && totals.listed().binary_search(total).is_err()
        };
        let with_gaps = |total: i64| {
            [total - 1, total, total + 1].into_iter().filter(move |it| *it == total || is_gap(it))
        };
        let mut drawn: Vec<i64> =
            drawn_totals(totals, count).into_iter().flat_map(with_gaps).collect();
        drawn.dedup();
        drawn.into_iter().map(point).collect()
    };
    let points = outputs.iter().map(|output| output.totals().map(line).unwrap_or_default());
    Some(OutputLines {
        points: points.collect(),
        ends: [low, high],
        top: (on_card(&top), top.approximate() as f32),
    })
}

/// All of them if there are few. Otherwise the two ends, and about `count` more where the chance lies.
fn drawn_totals(totals: &Totals, count: usize) -> Vec<i64> {
    /// Standard deviations on each side of the mean. Beyond them, a line is all but flat.
    const REACH: f64 = 4.0;
    let listed = totals.listed();
    if listed.len() <= count {
        return listed.to_vec();
    }
    let (mean, reach) =
        (totals.mean().approximate(), REACH * totals.variance().approximate().sqrt());
    let [start, end] =
        [mean - reach, mean + reach + 1.0].map(|total| totals.index_of(total as i64));
    let middle = listed[start..end].iter().step_by((end - start).div_ceil(count).max(1));
    let mut drawn: Vec<i64> =
        listed[..1].iter().chain(middle).chain(listed.last()).copied().collect();
    drawn.dedup();
    drawn
}

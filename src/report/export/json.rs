//! The JSON export. Its shape is a promise: see `docs/surface.md`.

use serde::{Serialize, Serializer};

use super::progress::Progress;
use crate::dice_core::interval::Interval;
use crate::dice_core::{Cause, Quantity, Totals, anydice};
use crate::report::line_odds::{LineOdds, RollOdds};
use crate::report::typical::percentiles;

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct File<'a> {
    format: u32,
    input: &'a str,
    rolls: Vec<Roll<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<anydice::Cause>,
}

#[derive(Serialize)]
struct Roll<'a> {
    expression: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    #[serde(rename = "for", skip_serializing_if = "<[_]>::is_empty", serialize_with = "as_object")]
    given: &'a [(String, i64)],
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<Cause>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut: Option<anydice::Cut>,
    mode: &'static str,
    #[serde(flatten)]
    distribution: Distribution,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<Option<Figure>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    condition: Option<Option<Figure>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compared: Option<Option<Distribution>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bands: Vec<Band<'a>>,
}

#[derive(Serialize)]
struct Distribution {
    min: Option<i64>,
    max: Option<i64>,
    mean: Option<Figure>,
    variance: Option<Figure>,
    median: Option<Figure>,
    percentile_10: Option<Figure>,
    percentile_90: Option<Figure>,
    commonest: Option<Vec<i64>>,
    denominator: Option<String>,
    outcomes: Option<Vec<(i64, String)>>,
    remainder: Option<String>,
    target: Option<Target>,
}

#[derive(Serialize)]
struct Target {
    value: i64,
    exactly: Option<Figure>,
    at_least: Option<Figure>,
    at_most: Option<Figure>,
}

#[derive(Serialize)]
struct Band<'a> {
    label: Option<&'a str>,
    min: Option<i64>,
    max: Option<i64>,
    chance: Option<Figure>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Figure {
    Exact(String),
    Approximate(f64),
}

impl From<&Quantity> for Figure {
    fn from(value: &Quantity) -> Self {
        value.exact().map_or_else(
            || Self::Approximate(value.approximate()),
            |exact| Self::Exact(exact.to_string()),
        )
    }
}

fn as_object<S: Serializer>(given: &&[(String, i64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(given.iter().map(|(name, value)| (name, value)))
}

pub fn write(cells: &[LineOdds<'_>], progress: &Progress<'_>) -> String {
    let rolls =
        cells.iter().flat_map(|line| line.rolls.iter().map(|each| roll(line, each, progress)));
    let (input, problem) = (&cells[0].subject.text, cells[0].stop());
    let file = File { format: FORMAT, input, rolls: rolls.collect(), problem };
    serde_json::to_string(&file).unwrap_or_default()
}

fn roll<'a>(line: &LineOdds<'a>, roll: &RollOdds<'a>, progress: &Progress<'_>) -> Roll<'a> {
    let (odds, is_test) = (roll.odds(), roll.output.is_test);
    let target = if is_test { Some(1) } else { roll.target };
    let mut distribution = Distribution {
        min: odds.range.and_then(Interval::lower_bound),
        max: odds.range.and_then(Interval::upper_bound),
        mean: odds.mean().map(Figure::from),
        variance: odds.variance().map(Figure::from),
        ..listing(odds.totals(), target, progress)
    };
    if is_test {
        let verdicts = |totals: &Totals| {
            [0, 1].map(|total| (total, totals.exactly(total).numerator.to_string())).into()
        };
        distribution.outcomes = odds.totals().map(verdicts);
    }
    if roll.is_empty {
        distribution.outcomes = Some(Vec::new());
    }
    let compared = |totals: &Totals| Distribution {
        min: totals.min(),
        max: totals.max(),
        mean: roll.mean().map(Figure::from),
        variance: roll.variance().map(Figure::from),
        ..listing(Some(totals), roll.target, progress)
    };
    let bands = roll.output.bands.iter().map(|band| Band {
        label: band.label.as_deref(),
        min: band.totals.lower_bound(),
        max: band.totals.upper_bound(),
        chance: odds.totals().map(|totals| Figure::from(&totals.chance([band.totals]))),
    });
    let is_whole_text =
        line.rolls.len() == 1 && line.given.is_empty() && roll.output.label.is_none();
    Roll {
        expression: if is_whole_text { &line.subject.text } else { &roll.output.text },
        label: roll.output.label.as_deref(),
        given: line.given,
        problem: roll.refusal,
        cut: roll.cut,
        mode: roll.mode.id(),
        distribution,
        chance: is_test.then(|| roll.headline(roll.mode).as_ref().map(Figure::from)),
        condition: roll.output.condition.map(|_| odds.condition().map(Figure::from)),
        compared: roll.threshold.map(|_| odds.compared.as_ref().map(compared)),
        bands: bands.collect(),
    }
}

/// The fields that need the whole distribution.
fn listing(totals: Option<&Totals>, target: Option<i64>, progress: &Progress<'_>) -> Distribution {
    let windowed = totals.map(|totals| (totals, totals.window(target)));
    let at = |value: i64, chance: fn(&Totals, i64) -> Quantity| {
        totals.map(|totals| Figure::from(&chance(totals, value)))
    };
    let [median, percentile_10, percentile_90] =
        totals.map(percentiles).unwrap_or_default().map(|it| it.as_ref().map(Figure::from));
    Distribution {
        min: None,
        max: None,
        mean: None,
        variance: None,
        median,
        percentile_10,
        percentile_90,
        commonest: totals.map(|totals| totals.commonest().0),
        denominator: totals.map(|totals| totals.denominator().to_string()),
        outcomes: (windowed.clone()).map(|(totals, window)| {
            totals
                .rows(window)
                .inspect(|_| progress.advance())
                .map(|(total, ways)| (total, ways.to_string()))
                .collect()
        }),
        remainder: windowed.map(|(totals, window)| totals.remainder(window).numerator.to_string()),
        target: target.map(|value| Target {
            value,
            exactly: at(value, Totals::exactly),
            at_least: at(value, Totals::at_least),
            at_most: at(value, Totals::at_most),
        }),
    }
}

//! Runs AnyDice programs with known answers, one JSON object a line from standard input: `make corpus`.
//! `docs/anydice.md` gives the format. `--anydyce=<python>` and `--eurydice=<program>` time those beside them.

mod anydyce;
mod eurydice;
mod ratios;

use std::collections::BTreeMap;
use std::error::Error;
use std::io::stdin;
use std::process::ExitCode;
use std::time::Instant;

use nard::dice_core::anydice::{self, Cause, Output, Run};
use serde_json::Value;

use self::anydyce::Anydyce;
use self::eurydice::Eurydice;

/// The share of the programs with answers that must agree.
const LEAST_AGREEING: f64 = 0.995;
const TOLERANCE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Agrees,
    Differs,
    RefusedAsExpected,
    NotRefused,
    AnsweredWithNoneKnown,
    StoppedWithNoneKnown,
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut tally = BTreeMap::<Verdict, u32>::new();
    let mut slowest = (0.0, String::new());
    let option =
        |name: &str| std::env::args().find_map(|word| Some(word.strip_prefix(name)?.to_owned()));
    let mut anydyce = option("--anydyce=").map(|python| Anydyce::start(&python)).transpose()?;
    let mut eurydice = option("--eurydice=").map(Eurydice::new);
    for line in stdin().lines() {
        let line = line?;
        if line.trim().is_empty() {
            continue;
        }
        let case: Value = serde_json::from_str(&line)?;
        let (id, program) = (&case["id"], case["program"].as_str().ok_or("a line has no program")?);
        let start = Instant::now();
        let run = anydice::run(program);
        let seconds = start.elapsed().as_secs_f64();
        if seconds > slowest.0 {
            slowest = (seconds, id.to_string());
        }
        let (verdict, remark) = judge(&case, &run);
        remark.inspect(|remark| println!("{id} {verdict:?}: {remark}"));
        if verdict == Verdict::Agrees {
            let milliseconds = 1000.0 * seconds;
            anydyce.iter_mut().try_for_each(|peer| peer.compare(&case, milliseconds))?;
            eurydice
                .iter_mut()
                .try_for_each(|peer| peer.compare(&id.to_string(), program, milliseconds))?;
        }
        *tally.entry(verdict).or_default() += 1;
    }
    tally.iter().for_each(|(verdict, count)| println!("{count:6} {verdict:?}"));
    println!("The slowest was {}, at {:.2} s.", slowest.1, slowest.0);
    anydyce.map(Anydyce::finish).transpose()?;
    eurydice.into_iter().for_each(Eurydice::finish);
    let [agrees, differs, not_refused] = [Verdict::Agrees, Verdict::Differs, Verdict::NotRefused]
        .map(|it| f64::from(tally.get(&it).copied().unwrap_or(0)));
    let passes = agrees / (agrees + differs) >= LEAST_AGREEING && not_refused == 0.0;
    Ok(if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn judge(case: &Value, run: &Run) -> (Verdict, Option<String>) {
    let stop = run.problem().map(|problem| problem.to_string());
    let is_refused = run.problem().is_some_and(|problem| problem.cause() != Cause::TooMuchWork);
    match case["outputs"].as_array() {
        Some(expected) => match stop.or_else(|| difference(expected, run.outputs())) {
            None => (Verdict::Agrees, None),
            difference => (Verdict::Differs, difference),
        },
        None if case["error"] == true && is_refused => (Verdict::RefusedAsExpected, None),
        None if case["error"] == true => (Verdict::NotRefused, stop.or(Some("it ran".to_owned()))),
        None if stop.is_none() => (Verdict::AnsweredWithNoneKnown, None),
        None => (Verdict::StoppedWithNoneKnown, stop),
    }
}

/// The first, if there is any.
fn difference(expected: &[Value], outputs: &[Output]) -> Option<String> {
    if expected.len() != outputs.len() {
        return Some(format!("{} outputs, not {}", outputs.len(), expected.len()));
    }
    (1..).zip(expected.iter().zip(outputs)).find_map(|(number, (expected, output))| {
        if expected["label"] != output.label() {
            return Some(format!(
                "output {number} is {:?}, not {}",
                output.label(),
                expected["label"]
            ));
        }
        figures(output).into_iter().find_map(|(name, actual)| {
            let expected = expected[name].as_f64()?;
            let is_near = (actual - expected).abs() <= TOLERANCE * expected.abs().max(1.0);
            (!is_near).then(|| format!("output {number} has {name} {actual}, not {expected}"))
        })
    })
}

/// Those that an empty output lacks are not numbers.
fn figures(output: &Output) -> [(&'static str, f64); 5] {
    let totals = output.totals();
    let bound = |bound: Option<i64>| bound.map_or(f64::NAN, |bound| bound as f64);
    [
        ("totals", totals.map_or(0, |totals| totals.outcomes().count()) as f64),
        ("min", bound(totals.and_then(|totals| totals.min()))),
        ("max", bound(totals.and_then(|totals| totals.max()))),
        ("mean", totals.map_or(f64::NAN, |totals| totals.mean().approximate())),
        ("variance", totals.map_or(f64::NAN, |totals| totals.variance().approximate())),
    ]
}

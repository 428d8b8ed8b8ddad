//! Nard beside xdy, icepool and Storm: `make bench`. It fails if they disagree, and never for a time.

mod engines;
mod figures;
mod games;
mod rolls;

use std::collections::BTreeMap;
use std::path::Path;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use engines::{Outcome, PATIENCE, Run, Weights};
use figures::{figure, judged, milliseconds};
use rolls::{GROUPS, GROWTH, Group, QUESTIONS, TOGETHER};

/// No roll should be over a tenth slower than in the earlier release.
const PROGRESS_GOAL: f64 = 0.91;
/// Enough that a slow few seconds on a shared machine do not move the median.
const TURNS: usize = 3;

fn main() -> Outcome<()> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [flag, text] if flag == "--xdy" => engines::print_xdy(text),
        [flag, text] if flag == "--nard" => engines::print_nard(text),
        [flag, program] if flag == "--earlier" => progress(Path::new(program)),
        [python] => compare(python, &GROUPS, engines::nard).and_then(|()| rest(python)),
        [python, flag] if flag == "--skip-heavy" => {
            compare(python, &GROUPS[1..], engines::nard).and_then(|()| rest(python))
        }
        [python, flag] if flag == "--loops" => compare(python, &GROUPS[3..], engines::nard),
        [python, flag] if flag == "--questions" => questions(python),
        [python, flag] if flag == "--games" => games::compare(python),
        _ => Err("give a Python that has icepool and Storm, and --skip-heavy, --loops, --questions or --games to run only a part".into()),
    }
}

fn rest(python: &str) -> Outcome<()> {
    questions(python).and_then(|()| games::compare(python)).and_then(|()| growth())
}

fn questions(python: &str) -> Outcome<()> {
    compare(python, &[QUESTIONS], engines::nard)?;
    compare(python, &[TOGETHER], engines::nard_together)
}

fn compare(python: &str, groups: &[Group], nard: fn(&str) -> Outcome<Run>) -> Outcome<()> {
    println!("\n| Roll | Nard | xdy | icepool | Times faster | Goal |\n|---|---|---|---|---|---|");
    for group in groups {
        let (mut ratios, mut any_bound) = (Vec::new(), "");
        for &(text, xdy_text, icepool_text) in group.rolls {
            let ours = nard(text)?;
            let peers = [
                xdy_text.map(engines::xdy).transpose()?,
                Some(engines::icepool(python, icepool_text)?),
            ];
            let answers = || peers.iter().flatten().flatten();
            if !answers().all(|theirs| agree(&ours, theirs)) {
                return Err(format!("the engines disagree on {text}").into());
            }
            let fastest = answers().map(|run| run.seconds).reduce(f64::min);
            let bound = if fastest.is_none() { "over " } else { "" };
            let ratio = fastest.unwrap_or(PATIENCE.as_secs_f64()) / ours.seconds;
            let [xdy, icepool] = peers.each_ref().map(|peer| match peer {
                Some(Some(run)) => milliseconds(run.seconds),
                Some(None) => format!("over {} s", PATIENCE.as_secs()),
                None => "—".to_owned(),
            });
            println!(
                "| `{text}` | {} | {xdy} | {icepool} | {bound}{} |",
                milliseconds(ours.seconds),
                judged(ratio, group.goal)
            );
            ratios.push(ratio);
            any_bound = any_bound.max(bound);
        }
        if let Some(goal) = group.mean_goal {
            let mean = geometric_mean(&ratios);
            println!("| Geometric mean of those | | | | {any_bound}{} |", judged(mean, goal));
        }
    }
    Ok(())
}

/// The two releases take turns, since a machine's speed drifts.
fn progress(earlier: &Path) -> Outcome<()> {
    println!("\n| Roll | Now | Earlier | Times faster | Goal |\n|---|---|---|---|---|");
    let (current, mut ratios) = (std::env::current_exe()?, Vec::new());
    for &(text, ..) in GROUPS.iter().flat_map(|group| group.rolls) {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..TURNS {
            let [now, then] = [engines::release(&current, text)?, engines::release(earlier, text)?];
            if !agree(&now, &then) {
                return Err(format!("the releases disagree on {text}").into());
            }
            times[0].push(now.seconds);
            times[1].push(then.seconds);
        }
        let [now, then] = times.map(engines::median);
        let ratio = then / now;
        println!(
            "| `{text}` | {} | {} | {} |",
            milliseconds(now),
            milliseconds(then),
            judged(ratio, PROGRESS_GOAL)
        );
        ratios.push(ratio);
    }
    println!("| Geometric mean | | | {} | |", figure(geometric_mean(&ratios)));
    Ok(())
}

fn growth() -> Outcome<()> {
    println!("\n| Roll | Nard | Ten times the dice | Ten times the faces |\n|---|---|---|---|");
    for [text, more_dice, more_faces] in GROWTH {
        let base = engines::nard(text)?.seconds;
        let grown =
            |text| engines::nard(text).map(|run| format!("`{text}` {:.0}×", run.seconds / base));
        println!(
            "| `{text}` | {} | {} | {} |",
            milliseconds(base),
            grown(more_dice)?,
            grown(more_faces)?
        );
    }
    Ok(())
}

fn agree(ours: &Run, theirs: &Run) -> bool {
    ours.results.len() == theirs.results.len()
        && ours.results.iter().zip(&theirs.results).all(|(ours, theirs)| are_alike(ours, theirs))
}

/// Every chance must be equal or, where explosions leave a remainder, within two in a billion.
fn are_alike(ours: &Weights, theirs: &Weights) -> bool {
    let mut gaps: BTreeMap<i64, BigInt> = BTreeMap::new();
    for (run, scale) in [(ours, theirs.denominator.clone()), (theirs, -&ours.denominator)] {
        run.weights
            .iter()
            .for_each(|(total, weight)| *gaps.entry(*total).or_default() += weight * &scale);
    }
    let is_complete =
        ours.weights.iter().map(|(_, weight)| weight).sum::<BigInt>() == ours.denominator;
    let allowed =
        BigRational::new(2.into(), 1_000_000_000.into()) * &ours.denominator * &theirs.denominator;
    gaps.into_values()
        .all(|gap| gap.is_zero() || (!is_complete && BigRational::from(gap.abs()) < allowed))
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
}

//! Best play, beside icepool and Storm. They give only what a game is worth, and Nard its whole distribution.

use std::process::Command;

use nard::dice_core::parse;
use num_rational::BigRational;

use crate::engines::{self, Outcome, median};
use crate::figures::{judged, milliseconds};

const GOAL: f64 = 10.0;
const RUNS: usize = 5;

/// Each with its name in `games_peer.py`, and whether icepool can solve it. It has nothing for states that come again.
const GAMES: [(&str, &str, bool); 4] = [
    ("yahtzee", "(5d6 reroll any twice match)=5", true),
    (
        "pig",
        "t=0; go=1; while go and t<100 do (r=d6; t=if r=1 then 0 else t+r; go=if r=1 then 0 else choose(0,1)); t",
        true,
    ),
    (
        "threes",
        "n=5; t=0; while n>0 do (p=nd{0,1,2,4,5,6}; k=choose from {1..n}; t+=p kl k; n-=k); t aim low",
        true,
    ),
    (
        "betting",
        "m=3; while m>0 and m<10 do (b=choose from {1..min(m,10-m)}; m+=if d5<=2 then b else -b); m=10",
        false,
    ),
];

pub fn compare(python: &str) -> Outcome<()> {
    println!(
        "\n| Game | Nard | icepool | Storm | Times faster | Goal |\n|---|---|---|---|---|---|"
    );
    for (game, text, has_icepool) in GAMES {
        let (ours, line) = (engines::nard(text)?.seconds, parse(text)?);
        let worth =
            line.odds(line.mode(), None)?[0].mean().and_then(|it| it.exact()).ok_or("not exact")?;
        let icepool = has_icepool.then(|| peer(python, "icepool", game, &worth)).transpose()?;
        let storm = peer(python, "storm", game, &worth)?;
        let times =
            [Some(ours), icepool, Some(storm)].map(|it| it.map_or("—".to_owned(), milliseconds));
        println!(
            "| {game} | {} | {} |",
            times.join(" | "),
            judged(storm.min(icepool.unwrap_or(storm)) / ours, GOAL)
        );
    }
    Ok(())
}

/// Its median time in fresh processes. It is an error if it finds another worth.
fn peer(python: &str, engine: &str, game: &str, worth: &BigRational) -> Outcome<f64> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/games_peer.py");
    let run = |_| {
        let printed =
            String::from_utf8(Command::new(python).args([script, engine, game]).output()?.stdout)?;
        let (seconds, theirs) =
            printed.trim().split_once('\n').ok_or(format!("{engine} did not solve {game}"))?;
        match theirs.parse::<BigRational>()? == *worth {
            true => Ok(seconds.parse()?),
            false => Err(format!("{engine} disagrees on {game}").into()),
        }
    };
    (0..RUNS).map(run).collect::<Outcome<_>>().map(median)
}

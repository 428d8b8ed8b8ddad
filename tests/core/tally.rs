//! The roller, driven through every sequence of faces, must tally to the computed odds.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use nard::dice_core::{Cause, Entropy, Line, Mode, Problem, parse};
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use crate::support::MODES;

/// Plays a sequence of sides, and then notes the die that the roller asks for next.
pub struct Replay<'a> {
    pub sides: std::slice::Iter<'a, u32>,
    pub wanted: u32,
}

impl Entropy for Replay<'_> {
    fn side(&mut self, sides: u32) -> Option<u32> {
        self.wanted = sides;
        self.sides.next().copied()
    }
}

/// Up to `most` sequences of sides that make a whole roll, each with its total, or what refused it, and with
/// one in how many rolls it is.
pub fn sequences(
    line: &Line,
    mode: Mode,
    most: usize,
) -> Vec<(Vec<u32>, Result<i64, Problem>, u128)> {
    // The likeliest come first, which leaves the least unexplored.
    let (mut queue, mut whole) = (BinaryHeap::from([(Reverse(1_u128), Vec::new())]), Vec::new());
    for _ in 0..most {
        let Some((Reverse(one_in), sides)) = queue.pop() else { break };
        let mut replay = Replay { sides: sides.iter(), wanted: 0 };
        match line.roll(mode, &mut replay) {
            Err(problem) if problem.cause() == Cause::NoEntropy => {
                let Some(one_in) = one_in.checked_mul(replay.wanted.into()) else { continue };
                let longer = |side| (Reverse(one_in), [&sides[..], &[side]].concat());
                queue.extend((0..replay.wanted).map(longer));
            }
            rolled => whole.push((sides, rolled.map(|throws| throws[0].total()), one_in)),
        }
    }
    whole
}

/// As [`compare`], for a result that has a condition. Its tries have no end, so only the first is followed: those
/// that hold must tally to the odds times the condition's chance.
pub fn compare_first_tries(text: &str, mode: Mode, most: usize) -> f64 {
    // This twin draws the same dice for a try, and never needs another.
    let (value, test) = text.split_once(" given ").unwrap();
    let twin = match test {
        ">=d2" => format!("{value} given >=d2-10^14"),
        _ if test.starts_with(['a', 'b']) => format!("{value} given ({test}) or 1"),
        _ => value.to_owned(),
    };
    let (line, mut tally, mut explored) = (parse(text).unwrap(), BTreeMap::<i64, f64>::new(), 0.0);
    let tries = sequences(&parse(&twin).unwrap(), mode, most);
    if tries.iter().any(|(sides, total, _)| sides.is_empty() || total.is_err()) {
        return 1.0;
    }
    for (sides, _, one_in) in tries {
        explored += 1.0 / one_in as f64;
        if let Ok(throws) = line.roll(mode, &mut Replay { sides: sides.iter(), wanted: 0 }) {
            assert_eq!(throws[0].tries(), 1, "{text}");
            *tally.entry(throws[0].total()).or_default() += 1.0 / one_in as f64;
        }
    }
    let odds = match line.odds(mode, None) {
        Ok(odds) => odds,
        Err(problem) => {
            assert!(problem.cause() != Cause::NeverHolds || tally.is_empty(), "{text} can hold");
            return if problem.cause() == Cause::NeverHolds { 1.0 - explored } else { 1.0 };
        }
    };
    let Some((totals, holds)) = odds[0].totals().zip(odds[0].condition()) else { return 1.0 };
    for total in totals.outcomes().map(|(total, _)| total).chain(tally.keys().copied()) {
        let computed = totals.exactly(total).approximate() * holds.approximate();
        let excess = computed - tally.get(&total).unwrap_or(&0.0);
        assert!((-1e-8..=1.0 - explored + 1e-8).contains(&excess), "{text} in {mode:?}: {total}");
    }
    1.0 - explored
}

/// Compares the tally of up to `most` sequences with the odds, and returns the chance that is left
/// unexplored. An exploding roll has endless sequences: each chance must then lie within that much.
pub fn compare(text: &str, line: &Line, mode: Mode, most: usize) -> f64 {
    // Sequences are counted by their total and their chance, since adding fractions is slow.
    let mut counts: BTreeMap<(i64, u128), u64> = BTreeMap::new();
    let odds = line.odds(mode, None);
    for (_, total, one_in) in sequences(line, mode, most) {
        match total {
            Ok(total) => *counts.entry((total, one_in)).or_default() += 1,
            Err(problem) => {
                assert!(odds.is_err(), "{text} has odds, but a roll met {problem}");
                return 1.0;
            }
        }
    }
    let mut tally: BTreeMap<i64, BigRational> = BTreeMap::new();
    for ((total, one_in), count) in counts {
        *tally.entry(total).or_default() += BigRational::new(count.into(), one_in.into());
    }
    let unexplored = BigRational::one() - tally.values().sum::<BigRational>();
    let Ok(odds) = odds else {
        assert!(!unexplored.is_zero(), "{text} is refused, but every roll succeeds");
        return 1.0;
    };
    let Some(totals) = odds[0].totals() else { return 1.0 };
    for total in totals.outcomes().map(|(total, _)| total).chain(tally.keys().copied()) {
        let seen = tally.get(&total).cloned().unwrap_or_else(BigRational::zero);
        let computed = totals.exactly(total);
        let agrees = match computed.exact() {
            Some(exact) => seen <= exact && exact <= &seen + &unexplored,
            None => {
                let excess = computed.approximate() - seen.to_f64().unwrap();
                (-1e-9..=unexplored.to_f64().unwrap() + 1e-9).contains(&excess)
            }
        };
        assert!(
            agrees,
            "{text} in {mode:?}: {total} was rolled with {seen}, computed {}",
            computed.approximate()
        );
        assert!(
            seen.is_zero()
                || (totals.min() <= Some(total) && totals.max().is_none_or(|max| total <= max))
        );
    }
    unexplored.to_f64().unwrap()
}

fn assert_tallies(texts: &[&str], most: usize, tolerance: f64) {
    for text in texts {
        let line = parse(text).unwrap_or_else(|problem| panic!("{text}: {problem}"));
        for mode in MODES {
            let unexplored = compare(text, &line, mode, most);
            assert!(unexplored <= tolerance, "{text} in {mode:?} left {unexplored} unexplored");
        }
    }
}

#[test]
fn finite_rolls_tally_exactly() {
    let texts = [
        "2d6+3",
        "2d4-d3",
        "-d4",
        "0d6",
        "4d3dl1",
        "4d3dl1dh1",
        "4d3kl2",
        "d20+d3",
        "d20-d3",
        "d3-d20",
        "2d20kl1+1",
        "2d3 adv + d2",
        "(d3+d2) dis",
        "d20 lucky",
        "d20 elven min 5",
        "2d3ro1",
        "3d2kh2ro1",
        "3d2kh2ro1kl1",
        "2d3xo",
        "2d3xo count 3",
        "3d3 match",
        "3d2kh2ro1 match",
        "3d3 count 3 fail 1",
        "(d2)d3kh1",
        "(d2)x(d2+1)",
        "{d2,d3,d4}kh2",
        "{d2,d3,2d2}dl1dh1",
        "2dF*d3",
        "d6/d3",
        "round((d6-4)/2)",
        "abs(d3-d3)",
        "max(d3,d4,2)",
        "2d3 vs 4",
        "(2d3)<=3",
        "(2d3)=4",
        "(2d3)<>4",
        "4<=2d3+1",
        "d3>d3 or not d2=1",
        "if d2=1 then d4 else -d3",
        "r=d20; if r>=19 then 2 else r>10",
        "p=3d3; (p count 3)*(p kl1)+(p match)",
        "p=3d3; q=p kh2; q*(q count 2+)",
        "p=3d3 max 2; (p min 2)-(p kh1)",
        "a=d3; b=a+d2; a*b",
        "{r=d4; r, 5-r}kh1",
        "r=d3; 2x(r*d2)",
        "(d4-3) mod d3",
        "(d2)d(2*d2)kh(d2)",
        "t=d3; 2d3ro<=t count t",
        "p=3d3; k=p count 1; (p dl k)+kd2",
        "p=3d3; q=p kh(d2); q*(q count 2+)",
        "a=3d3; t=d3; (a count >=t)-(a count 1)",
        "n=d3; 2d{1..n:2, 9:n-1}",
        "draw 3 from {1..3:2} straight",
        "h=draw (d3) from {1:2, 2[a], 4}; h+10*(h kh2 count [a])",
        "a=draw 2 from {1:2, 0:2}; a+draw 1 from {1:2-a, 0:a}",
        "3d5u dl1 min 3",
        "{2d2+d3+d4}kh2",
        "{3d2kh2+(d2)d3ro1} match",
        "{d20+d2}kl1",
        "p={2d2xo+d3}; 10*(p count 2)+(p kh1)",
        "p={2d{0,[a]}+d{[a][b],[b]}}; 10*(p count [a])+(p count [b])",
        "p=2d2; q=2d3; {p+q}dl1 + 10*(p beats q)",
        "3d3 beats 2d3",
        "{d4+d2} beats 3d2kl2",
        "2d3u beats {2, 1, d2}",
        "t=0; while t<3 do (t+=d2); t",
        "n=0; repeat d2 do (n+=d3); n",
        "s=0; repeat 1 do (r=d20; s+=(r>=10)+(r=20)); s",
        "a=2; b=1; while a>0 and b>0 do (w=ad2 beats bd2; a-=1-w; b-=w); a",
        "t=0; repeat 2 do (u=0; while u<2 do (u+=d2); t+=u); t",
        "p=2d2; repeat 1 do (p=3d2); (p match)+10*(p kl1)",
        "a=d2; (while a<3 do (a+=d2); a)*10+a",
        "d3 until total 3",
        "2d3 in {2, 4..5}",
        "3d3 reroll lowest 2 kh2",
        "2d3 min 2 reroll highest ro1 count odd double 3",
        "(d3)d2 dl1 reroll lowest reroll highest (d2) match",
        "3d{-2,0,3} product",
        "p=3d3; (p product)-(p kh2 product)",
        "(d3-2)^d2+|2 coins-d3|",
        "hit(b) = (r=d20; r+b>=15); hit(d2)",
        "pool(n) = (m=n+1; md2); pool(d2) kh2 + 10*(pool(1) beats pool(0))",
        "3d{1[a], 2, 3[a][b]}kh2 ro[b] count [a] fail [b]",
        "p=2d{1[a], 2:2, 3[a][a]}xo[a]; p+10*(p count [a])",
    ];
    assert_tallies(&texts, 200_000, 0.0);
}

#[test]
fn endless_rolls_tally_to_within_what_is_unexplored() {
    let texts = [
        "d4!",
        "5-d4!",
        "d4!p",
        "d3rr1",
        "2d4!kh1",
        "2d4!kl1",
        "2d4kh1!",
        "2d4! count 3+",
        "2d4!! count 5+",
        "d4! max 6",
        "d4!ro>5",
        "d4!-d4!",
        "d4! > d3",
        "d4! >= 6",
        "2d4! match",
        "p=2d4!; (p count 4)-(p count 1)",
        "d(d4!)",
        "d3 until 2+",
        "g=1; while g in 1..2 do (g+=if d3=1 then 1 else -1); g",
        "y=1; while d3=1 do (y=y+1+y/9); y",
        "{d4!+d3}kl1",
        "d4! beats d3",
        "d{[a], [a][b], 0:2} explode [b] count [a]",
        "d{-1,0,0,0,0,1}!1!=-1",
    ];
    assert_tallies(&texts, 8_000, 0.05);
}

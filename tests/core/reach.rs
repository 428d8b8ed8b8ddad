//! Plausible rolls that the general method cannot afford, against values worked out apart from Nard:
//! by enumeration, by a formula, or with icepool.

use nard::dice_core::{Mode, Totals, parse};
use num_bigint::BigInt;
use proptest::collection::vec;
use proptest::sample::select;

use crate::properties::check;
use crate::support::{assert_alike, fraction, totals, totals_in};
use crate::tally::compare;

const FIVE_D20S: &str = "a=d20; b=d20; c=d20; e=d20; f=d20;";
const SIX_DICE: &str = "{d4!,d6!,d8!,d10!,d12!,d20!}";

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-8 * expected.max(1.0), "{found} should be {expected}");
}

/// `(a>t)+(b>t)`, from `ab` and `>t`.
fn each_compared(names: &str, test: &str) -> String {
    names.chars().map(|name| format!("({name}{test})")).collect::<Vec<_>>().join("+")
}

/// Ways that are too long to write out, by their remainder.
fn residue(totals: &Totals, total: i64) -> BigInt {
    assert_eq!(*totals.denominator(), BigInt::from(100).pow(100));
    totals.outcomes().find(|(listed, _)| *listed == total).unwrap().1 % 1_000_000_007
}

#[test]
fn names_that_are_read_together_have_odds() {
    let range = totals("a=d100; b=d100; c=d100; max(a,b,c)-min(a,b,c)");
    assert_eq!([fraction(&range.exactly(50)), fraction(range.mean())], ["3/200", "9999/200"]);
    let mean = |text: &str| fraction(totals(text).mean());
    assert_eq!(mean("a=d100; b=d100; c=d100; max(a,b,c)-min(a,b,c)+(a>50)"), "10099/200");
    assert_eq!(
        mean("a=d100; b=d100; c=d100; e=d100; f=d100; hi=max(a,b,c,e,f); hi-min(f,e,c,b,a)"),
        "133316667/2000000"
    );
    let counted = "(a>=10)+(b>=10)+(c>=10)+(e>=10)+(f>=10)+max(a,b,c,e,f)";
    assert_eq!(mean(&format!("{FIVE_D20S}{counted}")), "636667/32000");
    let tested = "if a>=10 and b>=10 or c>=10 and e>=10 or f>=10 then max(a,b,c,e,f)";
    assert_eq!(mean(&format!("{FIVE_D20S}{tested}")), "8826543/640000");
}

#[test]
fn names_that_are_all_compared_with_one_number_have_odds() {
    let mean = |text: &str| fraction(totals(&format!("{FIVE_D20S}{text}")).mean());
    let each = |test| each_compared("abcef", test);
    assert_eq!(mean(&format!("m=max(a,b,c,e,f); {}", each("=m"))), "361333/320000");
    assert_eq!(mean(&format!("m=max(a,b,c,e,f); {}", each(">=m-2"))), "1042649/640000");
    assert_eq!(mean(&format!("{}+({{a,b,c,e,f}}kh3)", each("+5>15"))), "1407333/32000");
    assert_eq!(mean(&format!("t=d20; {}+max(a,b,c,e,f)", each(">t"))), "624667/32000");
}

#[test]
fn comparisons_with_a_tail_on_either_side_are_exact() {
    let text = "a=d4; b=d4; c=d4; e=d4; t=d6!; (a>t)+(b>t)+(c>t)+(e>t)+max(a,b,c,e)";
    assert_eq!(fraction(&totals(text).exactly(1)), "1/256");
    let text = "a=d4!; b=d4!; c=d4!; e=d4!; t=d2; (a>t)+(b>t)+(c>t)+(e>t)+max(a,b,c,e)";
    assert_eq!(fraction(&totals(text).exactly(2)), "15/512");
}

#[test]
fn counting_names_as_one_pool_loses_no_other_answer() {
    let mean = |text: &str| fraction(totals(text).mean());
    // Each of four dice beats `t` in 5 of 8 rolls, and an exploding d6 averages 21/5.
    let counted = "a=d4; b=d4; c=d4; e=d4; t=d2; ((a>t)+(b>t)+(c>t)+(e>t))d6!+max(a,b,c,e)";
    assert_eq!(mean(counted), "1807/128");
    let names = "a=d4; b=d4; c=d4; e=d4; m=max(a,b,c,e); t=d100;";
    let each = |test| each_compared("abce", test);
    assert_eq!(mean(&format!("{names}{}", each("+t>m+50"))), "6257/3200");
    assert_eq!(mean(&format!("{names}{}+{}", each("=m"), each(">t"))), "649/400");
    let exploding = "a=d6; b=d6; c=d6; e=d6; m=max(a,b,c,e); t=d100; ((a>=t)+(b>=t)+(c>=t)+(e>=t))d6!+({a,b,c,e}kl2)";
    assert_close(totals(exploding).mean().approximate(), 5.243_864_198);
    let first = "g=d2; h=d2; i=d2; t=d2; (g>t)+(h>t)+(i>t)+max(g,h,i)";
    let second = "a=d100; b=d100; c=d100; ({a,b,c}kh2)-min(a,b,c)";
    assert_eq!(mean(&format!("({first})+({second})")), "2578/25");
}

#[test]
fn the_dice_that_tie_for_the_highest_are_counted() {
    assert_eq!(fraction(totals("p=5d20; m=p kh1; p count =m").mean()), "361333/320000");
}

#[test]
fn two_keeps_of_an_exploding_pool_have_odds() {
    let totals = totals("p=4d10!; (p kh3)-(p kl1)");
    assert_close(totals.mean().approximate(), 19.377_337_733_8);
    assert_close(totals.exactly(20).approximate(), 0.04836);
}

#[test]
fn a_keep_of_mixed_exploding_dice_is_exact() {
    let chance = |text: &str, total| fraction(&totals(text).exactly(total));
    assert_eq!(chance(&format!("{SIX_DICE}kh3"), 25), "4814102603/106168320000");
    assert_eq!(chance("{d4!+d6!+d8!+d10!+d12!+d20!}kh3", 25), "4814102603/106168320000");
    assert_eq!(chance(&format!("{SIX_DICE}kl3"), 8), "111781/921600");
    assert_eq!(chance("{d4!,d4!,d100}kl2", 2), "53/800");
}

#[test]
fn a_first_depth_that_falls_just_short_is_not_doubled_past_the_budget() {
    let eight = totals("{2d4!+2d6!+2d8!+2d10!}dl1");
    assert_eq!(fraction(&eight.exactly(30)), "25979187167/637009920000");
    assert_close(totals("p=5d20!; p-(p kl1)*2").mean().approximate(), 47.554_842_985_888);
}

#[test]
fn a_keep_of_an_exploding_number_of_exploding_dice_has_odds() {
    assert_close(totals("(d6!)d10!kh3").exactly(20).approximate(), 0.034_791_812_254);
    assert_close(totals("(d6!)d10!kl3").exactly(20).approximate(), 0.018_859_291_741);
}

#[test]
fn very_long_chains_are_exact_at_first_and_then_marked() {
    let totals = totals_in("d100!>=5", None, Some(1001));
    assert_eq!(fraction(totals.mean()), "2525/2");
    assert_eq!(fraction(&totals.exactly(20)), "21717/50000000");
    assert!(totals.at_most(1000).exact().is_none());
    assert_close(totals.at_most(1000).approximate(), 0.549_587_328_776);
}

#[test]
fn large_exploding_keeps_are_exact() {
    assert_eq!(
        fraction(&totals("30d20!kh10").exactly(190)),
        "444087994536038350329045396690709518418896480837/27487790694400000000000000000000000000000000000000"
    );
    assert_close(totals("100d100!kh50").mean().approximate(), 3_813.550_530_053);
}

#[test]
fn a_hundred_dice_are_trimmed_and_matched() {
    assert_eq!(residue(&totals("100d100dl1dh1"), 5000), 989_163_663.into());
    assert_eq!(residue(&totals("100d100 match"), 4), 712_476_455.into());
}

#[test]
fn a_cheap_roll_is_still_followed_until_it_is_exact() {
    assert!(totals("abs(d6!-100)").exactly(99).exact().is_some());
}

/// The engine merges and pools names before it chooses any method, so the roller is their check.
#[test]
fn names_in_groups_tally_exactly() {
    let dice = select(&["d3", "d3", "dF", "2d2kh1", "d2+1"]);
    let parts = select(&[
        "max(a,b,c,e)",
        "min(e,c,b,a)",
        "max(a,max(b,2),min(c,e))",
        "min(min(a,b),min(c,e))",
        "({a,b,c,e}kh2)",
        "({a,b,2,c,e}kl3dl1)",
        "({a,b,c,e}dl1dh1)",
        "({a,b,c,e} match)",
        "({a,b,c,e}kh3 count 2+)",
        "(a+b+1+c+e+e)",
        "(a+b+c+e)",
        "max(a,a,b,c)",
        "hi",
        "(a>=2)",
        "((a>=2)+(b>=2)+(c>=2)+(e>=2))",
        "((1<e)+(1<c)+(a>1)+(1<b)+(1<a))",
        "((a=hi)+(b=hi)+(c=hi)+(e=hi))",
        "((hi-1<=a)+(hi-1<=b)+(hi-1<=c)+(hi-1<=e)+(a<>t)+(b<>t)+(c<>t)+(e<>t))",
        "((a>t)+(b>t)+(c>t)+(e>t))",
        "((a+1>=3)+(b+1>=3)+(c+1>=3)+(e+1>=3))",
        "((hi>t+a-1)+(hi>t+b-1)+(hi>t+c-1)+(hi>t+e-1))",
        "((a+a>3)+(b+b>3)+(c+c>3)+(e+e>3))",
        "(n=0; while n<3 do (n+=(a>t)+(b>t)+(c>t)+(e>t)+1); n)",
        "(2x((a=hi)+(b=hi)+(c=hi)+(e=hi)))",
        "((a>b)+(b>b)+(c>b)+(e>b))",
    ]);
    check(250, 100, (vec(dice, 4), vec(parts, 3)), |(dice, parts)| {
        let names: String = ["a", "b", "c", "e"]
            .iter()
            .zip(dice)
            .map(|(name, die)| format!("{name}={die}; "))
            .collect();
        let text =
            format!("{names}hi=max(a,b,c,e); t=d2; hi*{}-3*{}+{}", parts[0], parts[1], parts[2]);
        compare(&text, &parse(&text).unwrap(), Mode::Normal, 2000) == 0.0
    });
}

#[test]
fn a_pool_is_narrowed_forty_times_by_its_own_counts() {
    let text = format!("p=3d2; k=d2; {}p", "p=p kh(p count k); ".repeat(40));
    assert_eq!(compare(&text, &parse(&text).unwrap(), Mode::Normal, 2000), 0.0);
}

/// Each value of `m` asks for another reading of the pool.
#[test]
fn a_pool_that_is_read_by_its_own_values_tallies_exactly() {
    let pools = select(&["4d3", "3d4ro1", "(d3)d3", "{d2,d3,d4}", "draw 3 from {1..3:2}"]);
    let marks = select(&["p kh1", "p kl1", "p count 2+", "(p kh1)-(p kl1)"]);
    let parts = select(&[
        "(p count =m)",
        "(p count <m)",
        "(p kh(m))",
        "(p dl(m) count 2+)",
        "(p count >=(m-k))",
        "(if k=1 then p count =m else p)",
    ]);
    check(100, 100, (pools, marks, vec(parts, 2)), |(pool, mark, parts)| {
        let text = format!("p={pool}; m={mark}; k=d2; 7*{}+{}+m", parts[0], parts[1]);
        compare(&text, &parse(&text).unwrap(), Mode::Normal, 2000) == 0.0
    });
}

#[test]
fn rolls_whose_exact_weights_are_too_long_have_odds_in_every_mode() {
    let normal = |variance: f64| 1.0 / (std::f64::consts::TAU * variance).sqrt();
    let cases = [
        ("10000d6", 35_000.0),
        ("100d100 distinct", 100.0 * (1.0 - 0.99_f64.powi(100))),
        ("100d100dl10dh10", 80.0 * 50.5),
        ("3d6 until =18", 216.0),
        ("(5d6 match) until =5", 1296.0),
        ("d100!>=5+d100!>=10", 50.5 * (25.0 + 100.0 / 9.0)),
        // Each round of this coupon collector's wait is geometric.
        (
            "k=0; n=0; while k<20 do (k+=d20>k; n+=1); n",
            (1..=20).map(|left| 20.0 / f64::from(left)).sum(),
        ),
    ];
    for (text, mean) in cases {
        let odds = parse(text).unwrap().odds_in(&Mode::ALL, None).unwrap();
        assert!(odds.iter().all(|odds| odds.totals().is_some()), "{text}");
        let totals = odds[0].totals().unwrap();
        let listed: f64 =
            totals.outcomes().map(|(it, _)| it as f64 * totals.exactly(it).approximate()).sum();
        assert!((listed / mean - 1.0).abs() < 1e-6, "{text} has a mean of {listed}");
    }
    let peak = totals("10000d6").exactly(35_000);
    assert!(peak.exact().is_none() && (peak.approximate() - normal(350_000.0 / 12.0)).abs() < 1e-7);
    // The chance that it takes over 100 rolls.
    assert_close(
        totals("3d6 until =18").at_least(101).approximate(),
        (215.0_f64 / 216.0).powi(100),
    );
}

#[test]
fn dropping_one_of_many_exploding_dice_takes_the_lowest_from_the_sum() {
    let mean = |text| totals(text).mean().approximate();
    for (pool, lowest) in [("(d6!)d10!", "(d6!)d10!kl1"), ("4d6!>=2", "4d6!>=2kl1")] {
        let dropped = totals(&format!("{pool}dl1")).mean().approximate();
        assert!((dropped + mean(lowest) - mean(pool)).abs() < 1e-6, "{pool}");
    }
}

#[test]
fn weights_on_ranks_cancel() {
    assert_eq!(
        totals("p=6d20!; (p kh5)-(p dl1dh1)").exactly(25).exact(),
        totals("6d20!kh1").exactly(25).exact()
    );
    // A count sees each roll, and only a die that has not exploded can equal the highest total.
    let expected: f64 = (1..10).map(|face| 0.5 * (f64::from(face) / 10.0).powi(4)).sum();
    assert_close(totals("p=5d10!; p count =(p kh1)").mean().approximate(), expected);
}

/// Each needs the dice of a pool themselves: in a loop, in a repeat, or sorted among others after a clamp.
#[test]
fn pools_that_are_held_as_hands_tally_exactly() {
    let pools =
        select(&["3d3", "2d3ro1", "(d2)d3", "3d3kh2xo", "{d2+d3} min 2", "draw 2 from {1..3:2}"]);
    let uses = select(&[
        "repeat d2 do (p={p dl1+d3}); p",
        "n=0; while p<5 and n<3 do (p={p kh1+d3}; n+=1); 10*n+(p match)",
        "2x(p count >=(d2))+p",
        "(p beats 2d3) adv+(p count 3)",
        "({p min 2+d3}kh2)-(p count 1)",
        "q=2d2; (p beats q)-(q beats p)+10*(q count >(p kl1))",
        "k=d3-2; if k>=0 then p kh k else p",
    ]);
    check(120, 100, (pools, uses), |(pool, uses)| {
        let text = format!("p={pool}; {uses}");
        compare(&text, &parse(&text).unwrap(), Mode::Normal, 20_000) == 0.0
    });
}

/// The pools are too large to hold as hands, and which of their values are read is only found as they run.
#[test]
fn a_large_pool_is_read_by_a_number_that_is_rolled_again_and_again() {
    let mean = |text: &str| totals(text).mean().exact().unwrap();
    let [one, two, three] = [1, 2, 3].map(|kept| mean(&format!("10d20kh{kept}")));
    assert_eq!(mean("p=10d20; 2x(p kh(d2))"), &one + &two);
    assert_eq!(mean("p=10d20; n=0; k=1; while k<4 do (n+=p kh k; k+=1); n"), one + two + three);
    assert_eq!(fraction(totals("p=10d20; 2x(p count >=(d2+17))").mean()), "5/2");
    assert_eq!(fraction(totals("p=3d6; 2x(p count >=(d20))").mean()), "21/20");
}

#[test]
fn a_value_that_is_guessed_is_clamped_as_it_is_when_it_is_drawn() {
    let text = "p=(d2)d3; k=(3<(p kh1 count <=4)); p beats 2d3 dl(k) dh1 ro1";
    assert_eq!(compare(text, &parse(text).unwrap(), Mode::Normal, 2000), 0.0);
}

#[test]
fn a_repeat_that_only_adds_is_a_sum_of_separate_rolls() {
    assert_alike("n=d2; repeat d4 do (r=d6; n+=r*r); n", "d2+(d4)x(r=d6; r*r)");
    assert_eq!(fraction(totals("n=0; repeat 2000 do (n+=d6); n").mean()), "7000");
}

#[test]
fn the_worked_example_of_the_manual_has_the_ways_that_it_gives() {
    let manual = include_str!("../../docs/odds.md");
    let text = manual.split('`').find(|code| code.contains("2d4kh1;")).unwrap();
    let ways: Vec<_> = totals(text).outcomes().map(|(_, ways)| ways.to_string()).collect();
    assert!(manual.contains(&format!("| Ways of 64 | {} |", ways.join(" | "))));
}

#[test]
fn a_running_total_waits_as_long_as_the_loop_that_spells_it_out() {
    let rolls = ["d6", "2d6+3", "d4-1", "3", "d{1,9,30}", "d4+(d6>4)*d8", "4d6dl1", "d2*50"];
    for (roll, target) in rolls.into_iter().flat_map(|roll| [1, 2, 17, 60].map(|it| (roll, it))) {
        let spelled = format!("n=0; s=0; while s<{target} do (s+={roll}; n+=1); n");
        assert_alike(&format!("({roll}) until total {target}"), &spelled);
    }
}

#[test]
fn a_named_pool_that_is_clamped_is_sorted_among_other_dice() {
    let mean = |text: &str| fraction(totals(text).mean());
    assert_eq!(mean("p=4d100; (d3 beats p max 3)+(p match)"), "317791217/300000000");
    assert_eq!(mean("p={2d6!+d4} max 3; p dh1 beats p min 2"), "0");
    for text in [
        "p=3d4; (d3 beats p max 3)+10*(p match)+100*(p count 4)",
        "p=2d3; q={p+d2}kh2; (q beats p max 2)+10*(q count 2)+100*(p kl1)",
        "p=2d3; q={p min 2+d3}kl2; q+10*(q match)+100*p",
        "p=2d3; q=2d2; (p max 2 beats q min 2)+10*(p-q)",
    ] {
        assert_eq!(compare(text, &parse(text).unwrap(), Mode::Normal, 2000), 0.0);
    }
}

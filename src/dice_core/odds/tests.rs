//! Each shortcut gives what the general method gives.

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use proptest::prelude::*;

use super::budget::{Budget, Halt};
use super::distribution::Distribution;
use super::engine::Engine;
use super::engine::Methods;
use super::fixed_point::Precision;
use super::formula::by_formula;
use super::kronecker::Kronecker;
use super::lower::{lower, lower_plainly};
use super::moments::Moments;
use super::term::Term;
use super::{Quantity, Totals};
use crate::dice_core::expressions::{
    calls, conditioned, dice, dice_with_steps, expression, looping, two_pools,
};
use crate::dice_core::interval::Interval;
use crate::dice_core::program::{Keep, Node};
use crate::dice_core::properties::check;
use crate::dice_core::rules::End;
use crate::dice_core::{Mode, parse};

fn lowered(text: &str, lower: fn(&Node) -> Term) -> Option<Term> {
    Some(lower(&parse(text).ok()?.program.in_mode(Mode::Normal).next()?.total))
}

fn term(text: &str) -> Option<Term> {
    lowered(text, lower)
}

/// With none of the lowering's rewrites, and none of the engine's shortcuts.
fn by_general_method(text: &str) -> Option<Distribution> {
    distribution(&lowered(text, lower_plainly)?, false)
}

fn distribution(term: &Term, shortcuts: bool) -> Option<Distribution> {
    let mut engine = Engine::new(&Methods::ALL, 10, Budget::full());
    engine.shortcuts = shortcuts;
    let distribution = (*engine.distribution(term).ok()?).clone();
    let all: BigInt = distribution.cases().map(|(_, ways)| ways).sum();
    assert_eq!(all, distribution.denominator, "the ways and the remainder must add up");
    assert!(
        distribution.cases().all(|(_, ways)| *ways > BigInt::ZERO),
        "no ways are counted twice"
    );
    Some(distribution)
}

/// Whether no total has more ways in `a` than `b` lists for it or may hold in its tail.
fn fits_within(a: &Distribution, b: &Distribution) -> bool {
    a.listed.terms().iter().all(|(total, ways)| {
        let [_, most, _] = b.weigh(|range| Some(range.contains(*total)));
        ways * &b.denominator <= most * &a.denominator
    })
}

fn assert_methods_agree(text: &str) -> bool {
    let both = term(text).and_then(|term| distribution(&term, true).zip(by_general_method(text)));
    let Some((quick, general)) = both else { return false };
    assert!(fits_within(&quick, &general) && fits_within(&general, &quick), "{text}");
    // Ways that a method loses join its remainder, where they fit any answer. A true remainder shrinks.
    if quick.tail.is_some() {
        let term = term(text).unwrap();
        let is_small = |it: &Distribution| {
            it.tail.as_ref().is_none_or(|tail| &tail.ways * 10_000 < it.denominator)
        };
        // A die with a far face, such as `d{1,40}!1`, is in doubt until its chains are longer than a sum of those.
        let mut depths = [40, 320].into_iter().map(|depth| {
            Engine::new(&Methods::ALL, depth, Budget::full()).distribution(&term).ok()
        });
        let deeper = depths.find(|it| it.as_deref().is_none_or(is_small));
        let Some(deeper) = deeper.unwrap_or_else(|| panic!("{text} leaves too much unlisted"))
        else {
            return false;
        };
        assert!(fits_within(&deeper, &general) && fits_within(&general, &deeper), "{text}");
    }
    true
}

#[test]
fn every_shortcut_agrees_on_larger_dice() {
    let texts = [
        "9d10",
        "5d8-3d8+2d6-4dF",
        "7d10kh3",
        "7d10kl5",
        "6d8ro1",
        "6d8rr<3kh4",
        "5d{0,0,1,7}kl2",
        "5d6!",
        "4d6!p",
        "3d8!>=6",
        "4d6!kh2",
        "5d10! count 8+ fail 1",
        "3d{-3,1,2}!=-3",
        "7x(2d4)kh1",
        "{d4,d6,d8}kl1",
        "4d{1,100,9000}",
        "{3d6+2d8+d{-4,9:2}}kh4",
        "{3d4ro1+2dF+(d2)d6}kl2",
        "{3d6kh2+2d4}dl1",
        "7d8 min 3 kh4",
        "2d4!+3d6+2d8",
        "d{1,900}+3d6+2d8",
        "r=d6; (if r>4 then 2d6 else d4+1)+(r)x(d3*d2)",
        "3x(6d20kh1)",
        "p=6d6!; 100*(p count 5+)+(p count 1)",
        "p=5d8; p*(p count 7+)",
    ];
    texts.iter().for_each(|text| assert!(assert_methods_agree(text), "{text} has no odds"));
}

#[test]
fn names_that_are_pooled_or_moved_inwards_agree_with_names_left_in_place() {
    let bodies = prop::sample::select(&[
        "max(a,b,c,e)-min(a,b,c,e)",
        "{a,b,c,e}kh2*10+a+b+c+e",
        "(a>=3)+(b>=3)+(c>=3)+(e>=3)+10*max(a,b,c,e)",
        "(2<a+1)+(2<b+1)+(2<c+1)+(2<e+1)-min(a,b,c,e)",
        "t=d3; (a>t)+(b>t)+(c>t)+(e>t)+10*max(a,b,c,e)",
        "t=max(a,b,c,e); (a=t)+(b=t)+(c=t)+(e=t)",
        "a*a+b*(b+c)+2x(e*d2)",
        "(if a>2 then b*b else c)+(e+d2) adv",
    ]);
    let dice =
        prop::collection::vec(prop::sample::select(&["d4", "d4", "d3", "2d3kh1", "d3+1"]), 4);
    check(120, 95, (dice, bodies), |(dice, body)| {
        let names =
            ["a", "b", "c", "e"].iter().zip(dice).map(|(name, die)| format!("{name}={die}; "));
        let text = names.collect::<String>() + body;
        assert_methods_agree(&text) && term(&text) != lowered(&text, lower_plainly)
    });
}

#[test]
fn keeps_and_matches_of_fair_dice_agree() {
    let faces = prop::sample::select(&["1", "2", "3", "6", "F"]);
    check(150, 100, (1..40_u32, faces.clone(), 0..3_u32, 0..3_u32), |(kept, faces, low, high)| {
        let drops = [("dl", low), ("dh", high)].map(|(word, count)| match count {
            0 => String::new(),
            _ => format!("{word}{count}"),
        });
        assert_methods_agree(&format!("{}d{faces}{}", kept + low + high, drops.concat()))
    });
    check(60, 100, (1..16, faces), |(n, faces)| {
        assert_methods_agree(&format!("{n}d{faces} match"))
    });
    for text in ["70d3dl1", "70d4dh2", "9d6rr1 match", "6d{2,5,9} match", "6d{2,2,9} match"] {
        assert!(assert_methods_agree(text), "{text} has no odds");
    }
}

#[test]
fn keeps_of_exploding_dice_agree() {
    let dice =
        ["d2!", "d3!", "d6!", "d4!!", "d4!p", "d2!p", "dF!", "d4ro1!", "d5!>=4", "d7", "d20!"];
    let (die, end) = (prop::sample::select(dice.to_vec()), prop::sample::select(&["kh", "kl"]));
    check(80, 100, (die.clone(), end.clone(), 1..4, 1..4), |(die, end, kept, dropped)| {
        assert_methods_agree(&format!("{}{die}{end}{kept}", kept + dropped))
    });
    let joint = prop::sample::select(&[",", "+", "+2", "-3,", "kh1+2"]);
    check(
        100,
        90,
        (prop::collection::vec(die, 3), joint, end, 1..3),
        |(dice, joint, end, kept)| {
            assert_methods_agree(&format!("{{{}}}{end}{kept}", dice.join(joint)))
        },
    );
    for text in
        ["(d2!)d4!kh2", "(d2!)d4!kl2", "d6!+d8!-d4!", "{2d4!kh1+d6!+d3}kh2", "{d2!,d2!,d40}kl2"]
    {
        assert!(assert_methods_agree(text), "{text} has no odds");
    }
}

#[test]
fn plausible_rolls_have_odds_in_all_modes_within_one_budget() {
    let five = "a=d20; b=d20; c=d20; e=d20; f=d20;";
    let texts = [
        "a=d100; b=d100; c=d100; max(a,b,c)-min(a,b,c)",
        &format!("{five} (a>=10)+(b>=10)+(c>=10)+(e>=10)+(f>=10)+max(a,b,c,e,f)"),
        &format!("{five} if a>=10 and b>=10 or c>=10 and e>=10 or f>=10 then max(a,b,c,e,f)"),
        "p=4d10!; (p kh3)-(p kl1)",
        "{d4!,d6!,d8!,d10!,d12!,d20!}kh3",
        "{d4!+d6!+d8!+d10!+d12!+d20!}kl3",
        "(d6!)d10!kh3",
        "(d6!)d10!kl3",
        "d100!>=5",
        "d20!>=2",
        "30d20!kh10",
        "30d20!kl10",
        "100d100!kh50",
        "100d100dl1dh1",
        "100d100 match",
    ];
    for text in texts {
        let odds = parse(text).unwrap().odds_in(&Mode::ALL, None).unwrap();
        assert!(odds.iter().all(|odds| odds.totals().is_some()), "{text}");
    }
}

fn linear_name() -> impl Strategy<Value = String> {
    let bodies = prop::sample::select(
        &["p+p", "p-3*p", "(p count 3+)-(p count 1)", "p-2*(p count 2+ fail 1)"][..],
    );
    (dice_with_steps(), bodies).prop_map(|(dice, body)| format!("p={dice}; {body}"))
}

#[test]
fn shortcuts_agree_on_pools() {
    check(400, 90, dice(), |text| assert_methods_agree(&text));
    check(200, 80, two_pools(), |text| assert_methods_agree(&text));
}

#[test]
fn shortcuts_agree_on_expressions() {
    check(400, 85, expression(), |text| assert_methods_agree(&text));
}

#[test]
fn shortcuts_agree_on_calls_and_conditions() {
    check(150, 70, calls(), |text| assert_methods_agree(&text));
    check(150, 60, conditioned(), |text| assert_methods_agree(&text));
}

#[test]
fn an_end_of_two_is_the_same_multiplied_out_or_not() {
    let ends = prop::sample::select(&[End::Highest, End::Lowest]);
    check(400, 70, (expression(), ends), |(text, end)| {
        let Some(term) = term(&text).map(|term| Term::Twice(Keep::End(end), Box::new(term))) else {
            return false;
        };
        let listed = distribution(&term, false).filter(|listed| listed.tail.is_none());
        let (Some(listed), Ok(lazy)) =
            (listed, Engine::new(&Methods::ALL, 10, Budget::full()).totals(&term))
        else {
            return false;
        };
        let chances = |totals: &Totals| -> Vec<_> {
            totals.listed().iter().map(|&total| totals.exactly(total).exact()).collect()
        };
        assert_eq!(chances(&lazy), chances(&Totals::new(&listed)));
        let Moments { mean, variance } = Moments::of(listed.listed.terms());
        assert_eq!((lazy.mean().exact(), lazy.variance().exact()), (Some(mean), Some(variance)));
        let peak = lazy.exactly(lazy.likeliest().unwrap()).approximate();
        assert!(
            lazy.listed().iter().all(|&total| lazy.exactly(total).approximate() < peak + 1e-12)
        );
        true
    });
}

#[test]
fn the_lower_of_two_counts_the_rolls_whose_other_is_in_the_tail() {
    let term = Term::Twice(Keep::End(End::Lowest), Box::new(term("d6!").unwrap()));
    let lazy = Engine::new(&Methods::ALL, 4, Budget::full()).totals(&term).unwrap();
    // The lower is a total if both rolls are at least that, but not both are more.
    let one = Engine::new(&Methods::ALL, 4, Budget::full())
        .distribution(&self::term("d6!").unwrap())
        .unwrap();
    let both_reach = |total: i64| one.weigh(|range| Some(range.low >= total))[1].pow(2);
    let totals = one.listed.terms().iter().map(|(total, _)| *total);
    let ways: Vec<_> =
        totals.map(|total| (total, both_reach(total) - both_reach(total + 1))).collect();
    assert_eq!(lazy.rows(0..lazy.listed().len()).collect::<Vec<_>>(), ways);
    let Moments { mean, variance } = Moments::of(&ways);
    for (found, expected) in [(lazy.mean(), mean), (lazy.variance(), variance)] {
        assert!((found.approximate() - expected.to_f64().unwrap()).abs() < 1e-12);
    }
}

#[test]
fn formulas_agree_with_the_listed_totals() {
    check(400, 55, prop_oneof![dice(), expression(), linear_name()], |text| {
        let Some(term) = term(&text) else { return false };
        let mut engine = Engine::new(&Methods::ALL, 60, Budget::full());
        let (Ok(whole), figures) = (engine.distribution(&term), by_formula(&term, &mut engine))
        else {
            return false;
        };
        if whole.tail.is_none() {
            assert!(figures.range.is_none_or(|range| range == whole.range()));
        }
        let Some(formula) = figures.moments.filter(|_| Totals::new(&whole).is_thorough()) else {
            return false;
        };
        let error = formula.less(&Moments::of(whole.listed.terms()));
        let tolerance = if whole.tail.is_none() { 0.0 } else { 1e-3 };
        let size = |ratio| num_traits::ToPrimitive::to_f64(ratio).unwrap().abs();
        assert!(size(&error.mean) <= tolerance);
        assert!(size(&error.variance) <= tolerance * (1.0 + size(&formula.variance)));
        true
    });
}

#[test]
fn an_end_of_two_endless_rolls_is_the_same_multiplied_out_or_not() {
    for (text, end) in [("2d4!", End::Highest), ("2d4!", End::Lowest), ("d6 until =6", End::Lowest)]
    {
        let term = Term::Twice(Keep::End(end), Box::new(term(text).unwrap()));
        let [lazy, listed] = [
            Engine::new(&Methods::ALL, 40, Budget::full()).totals(&term).unwrap(),
            Totals::new(
                &Engine::new(&Methods::ALL, 40, Budget::full()).distribution(&term).unwrap(),
            ),
        ];
        assert!(lazy.outcomes().eq(listed.outcomes()) && lazy.outcomes().count() > 20, "{text}");
        assert_eq!(lazy.at_least(9).exact().unwrap(), listed.at_least(9).exact().unwrap());
    }
}

#[test]
fn a_counter_has_the_mean_and_variance_of_its_listed_values() {
    check(300, 20, looping(), |text| {
        let Some(term) = term(&text) else { return false };
        let mut engine = Engine::new(&Methods::ALL, 60, Budget::full());
        let (Ok(whole), Some(solved)) =
            (engine.distribution(&term), by_formula(&term, &mut engine).moments)
        else {
            return false;
        };
        let error = solved.less(&Moments::of(whole.listed.terms()));
        let tolerance = if whole.tail.is_none() { 0.0 } else { 1e-6 };
        let size = |ratio| num_traits::ToPrimitive::to_f64(ratio).unwrap().abs();
        assert!(size(&error.mean) <= tolerance && size(&error.variance) <= tolerance, "{text}");
        true
    });
}

#[test]
fn a_repeat_in_lockstep_agrees_with_the_general_method() {
    let texts = [
        "t=0; repeat 12 do (t=max(t+d6-4, 0)); t",
        "t=d3; u=0; repeat 4d4-4 do (t=(t+d4) mod 5; u=min(u+(t=0), 3)); 10*t+u",
        "t=d4; repeat t*3 do (t=d(t+1)); t",
        "t=d2; repeat (if t=1 then 0 else 10) do (t=max(2, 6/(t-1)-d2)); t",
        "t=0; repeat 9 do (t=min(t+d2!, 12)); t",
        "t=0; repeat 9 do (t=max(t, d3!)); t",
    ];
    texts.iter().for_each(|text| assert!(assert_methods_agree(text), "{text} has no odds"));
}

#[test]
fn a_repeat_goes_in_lockstep_only_if_its_states_come_again() {
    let has_odds = |text, shortcuts| distribution(&term(text).unwrap(), shortcuts).is_some();
    let recurring = "t=0; repeat 20d20 do (t=(t+d6) mod 900); t";
    assert!(has_odds(recurring, true) && !has_odds(recurring, false));
    assert!(has_odds(
        "i=0; t=0; repeat 2000 do (i+=1; t=if i mod 10=0 then max(t,d20) else t); t",
        true
    ));
    assert!(has_odds(
        "i=0; t=0; repeat 1000 do (i+=1; t=if i mod 100=0 then max(t,4d20) else t); t",
        true
    ));
}

#[test]
fn a_loop_from_many_starts_agrees_with_each_start_alone() {
    let loops = [
        "while a>0 and b>0 do (w=(min(a,3))d6 beats (min(b,2))d6; a-=min(a,b,2)-w; b-=w); a>b",
        "while a>0 do (a-=d3; b=max(b, d6)); d6+a>b",
        // These go round, end by chance, or come to more than 1.
        "while a>0 and a<5 do (a+=2*d2-3); a>b",
        "while a>d3 do (a-=1); a>b",
        "while a<4 do (a+=d2); if b=1 then a=4 else a",
        "while a<3 do (a+=d2); a/4+(b=0)",
    ];
    for (index, text) in loops.into_iter().enumerate() {
        let mut shared = Engine::new(&Methods::ALL, 10, Budget::full());
        for (a, b) in (0..=8).flat_map(|a| (1..=4).map(move |b| (a, b))) {
            let whole = format!("a={a}; b={b}; {text}");
            let quick = shared.distribution(&term(&whole).unwrap()).unwrap();
            let alone = by_general_method(&whole).unwrap();
            assert!(fits_within(&quick, &alone) && fits_within(&alone, &quick), "{a} {b} {text}");
        }
        assert!(index >= 2 || shared.solvers.values().any(Option::is_some), "{text}");
    }
}

#[test]
fn a_near_miss_has_odds_in_every_mode_within_one_budget() {
    for text in ["{2d4!+2d6!+2d8!+2d10!}dl1", "p=5d20!; p-(p kl1)*2"] {
        for target in [None, Some(30), Some(150)] {
            let odds = parse(text).unwrap().odds_in(&Mode::ALL, target).unwrap();
            assert!(odds.iter().all(|odds| odds.totals().is_some()), "{text} at {target:?}");
        }
    }
}

/// Whether each chance from rounded weights has the exact one within its bounds, and those within one in a billion.
fn assert_rounding_is_bounded(text: &str) -> bool {
    let Some(term) = term(text) else { return false };
    let Ok(exact) = Engine::new(&Methods::ALL, 60, Budget::full()).totals(&term) else {
        return false;
    };
    let mut was_rounded = false;
    for shortcuts in [true, false] {
        let mut engine = Engine::new(&Methods::ALL, 60, Budget::full());
        (engine.precision, engine.cheap, engine.shortcuts) =
            (Precision::Rounded, Budget::part(u64::MAX), shortcuts);
        let Ok(rounded) = engine.totals(&term) else { return false };
        assert!(rounded.is_thorough() || !exact.is_thorough(), "{text} loses too much");
        assert!(
            rounded
                .range()
                .covers(Interval::new(exact.listed()[0], *exact.listed().last().unwrap())),
            "{text}"
        );
        for &total in exact.listed().iter().step_by(1 + exact.listed().len() / 40) {
            for chance in [Totals::exactly, Totals::at_least, Totals::at_most] {
                let [found, expected] = [&rounded, &exact].map(|totals| chance(totals, total));
                let is_below = |a: &Quantity, b: &Quantity| {
                    &a.numerator * &b.denominator <= (&b.numerator + &b.slack) * &a.denominator
                };
                assert!(
                    is_below(&found, &expected) && is_below(&expected, &found),
                    "{text} at {total}"
                );
                was_rounded |= found.exact().is_none();
            }
        }
    }
    was_rounded
}

#[test]
fn every_rounded_chance_is_within_its_bound_of_the_exact_one() {
    check(150, 50, dice(), |text| assert_rounding_is_bounded(&text));
    check(100, 50, two_pools(), |text| assert_rounding_is_bounded(&text));
    check(150, 50, expression(), |text| assert_rounding_is_bounded(&text));
    check(150, 30, looping(), |text| assert_rounding_is_bounded(&text));
    let long = [
        "200d6",
        "40d10dl4dh4",
        "(d6)d4!dl1",
        "(3d6)d6dl1kl3",
        "25d25 distinct",
        "draw 20 from {1..13:4} match",
        "p=9d10; p count =(p kh1)",
        "3d6 until =16",
        "t=0; repeat 5d6 do (t=(t+d7) mod 9); t",
        "g=3; n=0; while g>0 and g<7 do (g+=d3-2; n+=d2); n",
    ];
    long.iter().for_each(|text| assert!(assert_rounding_is_bounded(text), "{text}"));
}

#[test]
fn a_long_product_is_the_same_packed_into_one_integer() {
    let ways = |count: u32, base: u32| -> Vec<BigInt> {
        (0..count).map(|index| BigInt::from(base).pow(index * index % 97)).collect()
    };
    let (a, b) = (ways(300, 3), ways(170, 5));
    let packed = Kronecker { widths: [300, 170], bits: 153 + 223 + 8 };
    let coefficient = |total: usize| -> BigInt {
        a.iter()
            .enumerate()
            .filter_map(|(index, ways)| Some(ways * b.get(total.checked_sub(index)?)?))
            .sum()
    };
    assert_eq!(
        packed.product([&a, &b], &mut Budget::full()).unwrap(),
        (0..469).map(coefficient).collect::<Vec<_>>()
    );
}

#[test]
fn too_many_rerolls_are_given_up_before_the_first() {
    let texts = [
        format!("d1000000{}", " ro prime".repeat(220)),
        format!("d100000{}", " ro prime mi2".repeat(150)),
    ];
    for text in texts {
        let mut engine = Engine::new(&Methods::ALL, 10, Budget::full());
        assert!(matches!(engine.distribution(&term(&text).unwrap()), Err(Halt::OverBudget)));
        let has_most_left = engine.budget.hold_back(Budget::part(2)) > 0;
        assert!(has_most_left, "{text} took half of the steps");
    }
}

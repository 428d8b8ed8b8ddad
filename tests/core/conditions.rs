//! `given`.

use nard::dice_core::{Cause, FairDice, Mode, parse};

use crate::support::{
    Script, assert_alike, assert_all_alike, assert_means, assert_problem, fraction, totals,
    totals_in,
};
use crate::tally::compare_first_tries;

fn condition(text: &str, mode: Mode) -> String {
    fraction(parse(text).unwrap().odds(mode, None).unwrap()[0].condition().unwrap())
}

#[test]
fn a_bare_condition_tests_the_result_and_anything_else_is_a_test() {
    let spellings = [
        "2d6 given >7",
        "2d6 given 8+",
        "2d6 given 8..12",
        "2d6 given {8,9,10..12}",
        "2d6 given at least 8",
        "2d6 given that 8 or more",
        "2d6 given not 2..7",
        "t=6; 2d6 given >t+1",
        "r=2d6; r given 7<r",
        "r=2d6; r given 1+r>8",
        "2d6 بشرط >7",
        "2d6 علماً بأن 8 فأكثر",
        "2d6\ngiven >7",
    ];
    assert_all_alike("d{8:5, 9:4, 10:3, 11:2, 12}", &spellings);
    assert_alike("d6 given != 3", "d{1,2,4,5,6}");
    assert_alike("d6 given ={1,2}", "d2");
    assert_alike("d6-3 given -1", "-1");
    assert_alike("r=d6; big=r>4; r given big", "d{5,6}");
}

#[test]
fn the_ways_are_those_that_hold_and_the_condition_has_its_own_chance() {
    let text = "a=d6; b=d6; a given a+b=8";
    assert_eq!(
        (totals(text).denominator(), condition(text, Mode::Normal)),
        (&5.into(), "5/36".into())
    );
    assert_eq!(condition("r=d20; r=20 given r>10", Mode::Advantage), "3/4");
    assert!(parse("2d6").unwrap().odds(Mode::Normal, None).unwrap()[0].condition().is_none());
}

#[test]
fn a_mode_acts_before_the_condition() {
    // The higher of two d3 is 1, 2 or 3 in 1, 3 and 5 ways.
    assert_eq!(fraction(&totals_in("d3 given <3", Some(Mode::Advantage), None).exactly(2)), "3/4");
    assert_eq!(parse("2d6+3 adv given >9").unwrap().mode(), Mode::Advantage);
    for text in
        ["a=d2; b=d3; a given a+b=3", "a=d3; b=d2; (a)=2 given a>b", "a=d4!; a<=3 given a is odd"]
    {
        for mode in Mode::ALL {
            assert!(compare_first_tries(text, mode, 3_000) < 1e-6, "{text}");
        }
    }
}

#[test]
fn a_tail_that_is_sure_to_hold_or_to_fail_leaves_the_odds_exact() {
    assert_eq!(fraction(&totals("d6! given >6").exactly(7)), "1/6");
    assert_eq!(
        fraction(&totals_in("d6! given >6", Some(Mode::Disadvantage), None).exactly(7)),
        "11/36"
    );
    assert_eq!(fraction(&totals("d6! given >300").exactly(301)), "1/6");
    let even = totals("d6! given even").exactly(2);
    assert!(even.exact().is_none() && (even.approximate() - 5.0 / 12.0).abs() < 1e-9);
}

#[test]
fn it_applies_to_its_own_result_only() {
    assert_means("r=d4; r given r>2, r", &[3.5, 2.5]);
    assert_means("d4 given >n for n in 1..3", &[3.0, 3.5, 4.0]);
    let throws = parse("r=d4; r given r>2, r")
        .unwrap()
        .roll(Mode::Normal, &mut Script([1, 2, 4, 1].iter()))
        .unwrap();
    assert_eq!([0, 1].map(|it| (throws[it].total(), throws[it].tries())), [(4, 3), (1, 1)]);
    assert_eq!(throws[0].dice().len(), 1);
}

#[test]
fn conditions_that_say_nothing_or_cannot_hold_are_problems() {
    assert_problem("2d6 given 2d6>7", Cause::UnrelatedCondition, &["2d6 given >7"]);
    assert_problem("2d6+3 given 2d6>7", Cause::UnrelatedCondition, &["r=2d6; r+3 given r>7"]);
    assert_problem("a=d6; b=d6; a given b=2", Cause::UnrelatedCondition, &["a=d6; b=d6; a, b=2"]);
    assert_problem(
        "r=d6; r given r>1 given r<6",
        Cause::MisplacedCondition,
        &["r=d6; r given r>1 and r<6"],
    );
    assert_problem("(2d6 given >7)+1", Cause::MisplacedCondition, &[]);
    assert_problem("d6! given 6", Cause::NeverHolds, &[]);
    assert_eq!(crate::support::problem("d6 given >6").place(), 9..11);
}

#[test]
fn a_condition_that_is_too_rare_to_roll_is_refused() {
    let rolled =
        parse("100d6 given 600").unwrap().roll(Mode::Normal, &mut FairDice::new(getrandom::fill));
    assert_eq!(rolled.unwrap_err().cause(), Cause::TooManyTries);
}

#[test]
fn a_bare_condition_after_a_test_is_offered_as_one_on_its_total() {
    for (text, fix) in [
        ("2d6=8 given even", "r=2d6; r=8 given r is even"),
        ("2d6>=10 given >7", "r=2d6; r>=10 given r>7"),
        ("2d6 is prime given 5+", "r=2d6; r is prime given r is 5+"),
    ] {
        assert_problem(text, Cause::ConditionOnVerdict, &[fix]);
    }
    assert_problem("if d6>3 then [a] else [b] given 1", Cause::ConditionOnVerdict, &[]);
}

#[test]
fn a_bare_number_after_or_is_never_taken_for_a_test_that_holds() {
    assert_problem("2d6 is 7 or 11", Cause::OrNumber, &["2d6 is {7,11}"]);
    assert_problem("2d6 given 7 or 11", Cause::OrNumber, &["2d6 given {7,11}"]);
    assert_problem("a=d6; a given a is 1 or 2", Cause::OrNumber, &["a=d6; a given a is {1,2}"]);
    for text in ["a=d6; a given 6 or a=1", "a=d6; a given 6 and a>1", "2d6 is even or 11"] {
        assert!(nard::dice_core::parse(text).is_err(), "{text}");
    }
}

#[test]
fn an_advantage_word_may_follow_any_condition() {
    for condition in ["is 15", "is 15+", "given 10+", "given even"] {
        let [late, early] = [format!("d20 {condition} adv"), format!("d20 adv {condition}")];
        crate::support::assert_alike(&late, &early);
    }
}

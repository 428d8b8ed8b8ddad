//! Notation that has two likely readings, or one that the grammar alone would miss.

use nard::dice_core::{Cause, parse};

use crate::support::{assert_alike, assert_problem, problem};

#[test]
fn brackets_with_commas_are_a_list_wherever_one_may_stand() {
    assert_alike("4d6rr(1,3,4)", "4d6rr{1,3,4}");
    assert_alike("4d6 count =(1..2, 6)", "4d6 count {1,2,6}");
    assert_alike("2d6 in (6,8)", "2d6 in {6,8}");
    assert_alike("d(1,1,4)", "d{1,1,4}");
    assert_alike("d(d2,d2)", "d(2d2)");
    assert_alike("3d6 count (a=d2; a+1)", "3d6 count (d2+1)");
    for text in ["4d6kh(1,2)", "4d6 count >(1,2)"] {
        assert_problem(text, Cause::Unexpected, &[]);
    }
    assert_problem("4d6 count 5,6", Cause::MissingList, &["4d6 count {5,6}"]);
    assert_problem("4d6 count (5 or 6)", Cause::OrNumber, &["4d6 count {5, 6}"]);
}

#[test]
fn one_number_in_brackets_is_that_number() {
    for text in ["4d6rr(8)", "4d6ro(1-2)", "d6!>(6)"] {
        assert_eq!(problem(text).cause(), Cause::NoFaceMeets, "{text}");
    }
    assert!(parse("4d6rr(1)").is_ok());
}

#[test]
fn a_fraction_that_would_be_rounded_before_it_meets_dice_is_asked_about() {
    assert_problem("2d6*(1/2)", Cause::LostRemainder, &["2d6*1/2"]);
    assert_problem("1/2*2d6*3+1", Cause::LostRemainder, &["1*2d6*3/2+1"]);
    assert_problem("r=d6; r*(1+1/2)", Cause::LostRemainder, &["r=d6; r*3/2", "r=d6; r*(1+1//2)"]);
    assert_problem("d6/(3/2)", Cause::LostRemainder, &["d6*2/3", "d6//(3//2)"]);
    for text in ["floor(7/2)*d6", "7//2*d6", "6/2*d6", "n=7; n/2*d6", "d6*3+7/2*0"] {
        assert_alike(text, "3*d6");
    }
}

#[test]
fn a_keep_that_stands_apart_and_can_do_nothing_to_the_last_term_is_asked_about() {
    assert_problem("d8+d6 kh1", Cause::WhichDice, &["{d8+d6} kh1"]);
    assert_problem("d8+2+d6 drop lowest-1", Cause::WhichDice, &["2+{d8+d6} drop lowest-1"]);
    assert_problem("2d20+d4 kh1", Cause::WhichDice, &["{2d20+d4} kh1", "2d20 kh1+d4"]);
    assert_problem("2d20-d4 kh1", Cause::WhichDice, &["2d20 kh1-d4"]);
    assert_alike("d20+1d6kh1", "d20+d6");
    assert_alike("d20+2d6 kh1", "d20+2d6kh1");
    assert_alike("3+d6 kh1", "3+d6");
}

#[test]
fn a_number_and_x_before_dice_is_asked_about() {
    assert_problem("3x2d6", Cause::MultiplyOrRepeat, &["3*2d6", "3x(2d6)", "3#2d6"]);
    assert_problem(
        "72x 2d6=8",
        Cause::MultiplyOrRepeat,
        &["72* 2d6=8", "72x(2d6)=8", "72x(2d6=8)", "72#2d6=8"],
    );
    assert_problem(
        "2d6x(d4)+(d6)",
        Cause::MultiplyOrRepeat,
        &["2d6*(d4)+(d6)", "(2d6)x(d4)+(d6)", "(2d6)x((d4)+(d6))"],
    );
    assert_alike("2d6x3", "2d6*3");
}

#[test]
fn an_x_that_stands_apart_after_a_roll_may_be_for_all_of_it() {
    assert_problem("d8+3 x2", Cause::MultiplyOrRepeat, &["(d8+3)*2", "2#d8+3", "d8+3*2"]);
    assert_problem("4d6kh3 x6", Cause::MultiplyOrExplode, &["4d6kh3 *6", "4d6kh3 !", "6#4d6kh3"]);
    assert_alike("d8+3x2", "d8+6");
}

#[test]
fn damage_is_never_added_to_a_roll_to_hit() {
    assert_alike("+5 to hit and d8+3 slashing", "d20+5");
    assert_eq!(problem("d20+5 to hit 1d8+3").fixes().next(), Some("d20+5 to hit, 1d8+3"));
}

#[test]
fn a_number_that_touches_its_sign_but_not_its_d_is_asked_about() {
    assert_problem("d20+5 d8+3", Cause::BonusOrCount, &["d20+5, d8+3", "d20+5d8+3", "d20+5+d8+3"]);
    assert_problem("(d20+5 d8)", Cause::BonusOrCount, &["(d20+5d8)", "(d20+5+d8)"]);
    assert_problem("1d20+6 2d6+4", Cause::MissingOperator, &["1d20+6, 2d6+4", "1d20+6+2d6+4"]);
    for text in ["d4 + 2 d6", "d4+2 dice", "+2 d6+d4"] {
        assert_alike(text, "d4+2d6");
    }
}

#[test]
fn a_letter_that_looks_like_one_is_offered_as_one() {
    assert_problem("ld20+5", Cause::LetterForOne, &["1d20+5"]);
    assert_problem("d6+Id8", Cause::LetterForOne, &["d6+1d8"]);
    assert_problem("2dl0", Cause::LetterForOne, &["2d10"]);
    assert_alike("|d6-d6|=|d2|", "abs(d6-d6)=abs(d2)");
}

#[test]
fn comparisons_with_a_plus_between_them_are_offered_added() {
    assert_problem(
        "5d6<=4 + 14d6<=3",
        Cause::ChainedComparison,
        &["5d6 count <=4 + 14d6 count <=3"],
    );
    assert_problem(
        "d20+5>9+d20>9-2d6=7",
        Cause::ChainedComparison,
        &["(d20+5>9) + (d20>9) - (2d6=7)"],
    );
}

#[test]
fn common_spellings_with_one_meaning_are_read() {
    assert_alike("1d20min=10", "d20 min 10");
    for text in ["d4 until sum >= 6", "d4 until the total > 5", "d4 until sum at least 6"] {
        assert_alike(text, "d4 until total 6");
    }
    assert_alike("4d6 - lowest", "4d6dl1");
    assert_alike("4d6 minus the highest 2", "4d6dh2");
    assert_alike("2d6 - lowest of 2d4", "2d6-2d4kl1");
}

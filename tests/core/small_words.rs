//! `double`, `reroll lowest`, `product`, classes of number, bars, powers and coins.

use nard::dice_core::Cause;

use crate::support::{assert_alike, assert_all_alike, assert_problem, fraction, problem, totals};

#[test]
fn only_a_counted_die_counts_twice() {
    assert_alike("3d10 count 7+ double {1,10}", "3d{0:6, 1:3, 2}");
    assert_all_alike(
        "3d{-1, 0:4, 1:4, 2}",
        &["3d10 count 6+ fail 1 double 10", "3d10 عد 6+ ضاعف 10 فشل 1"],
    );
    for text in ["3d10 double 10", "d20+5 double 20", "2d{[a], 1} count [a] double 1"] {
        assert_eq!(problem(text).cause(), Cause::MissingCount, "{text}");
    }
}

#[test]
fn the_dice_at_one_end_are_rerolled_once() {
    let texts = [
        "4d6 reroll lowest 2",
        "4d6 reroll the 2 lowest dice",
        "4d6 ro lowest 2 once",
        "4d6 أعد الأدنى 2",
    ];
    assert_all_alike("4d6kh2+2d6", &texts);
    assert_alike("2d6 reroll highest 5", "2d6");
    let fixes = ["2d6 reroll lowest 2", "2d6 reroll lowest reroll lowest"];
    assert_problem("2d6 reroll lowest 2 times", Cause::DiceOrTimes, &fixes);
    assert_eq!(problem("4d6 reroll lowest kh3 explode").cause(), Cause::LateReroll);
}

#[test]
fn classes_are_conditions_anywhere() {
    assert_all_alike(
        "d{2,4,6}",
        &["d6 reroll odd always", "d6 given even", "d6 given not odd", "d6 بشرط زوجي"],
    );
    assert_alike("d10 count prime", "d10 in {2,3,5,7}");
    assert_alike("d6-4 is odd", "d2=1");
    assert_eq!(fraction(totals("d6 until prime").mean()), "2");
    assert_eq!(fraction(totals("d100000 is prime").mean()), "1199/12500");
    assert_eq!(problem("d6 rr even rr odd").cause(), Cause::NeverStops);
    assert_problem("3d6 even", Cause::TotalOrCount, &["3d6 is even", "3d6 count even"]);
}

#[test]
fn powers_bind_from_the_right_and_tighter_than_a_sign() {
    for (text, value) in [
        ("2^3^2", "512"),
        ("-2^2", "-4"),
        ("(-2)^3", "-8"),
        ("0^0", "1"),
        ("2*3**2", "18"),
        ("(-1)^999", "-1"),
    ] {
        assert_alike(text, value);
    }
    assert_alike("2d2^2", "d{4, 9:2, 16}");
    for (text, cause) in
        [("2^(d2-2)", Cause::NoPowers), ("d6^(1/2)", Cause::NoPowers), ("d10^16", Cause::TooLarge)]
    {
        assert_eq!(problem(text).cause(), cause, "{text}");
    }
    assert_eq!(problem(&"1^".repeat(900)).cause(), Cause::TooDeep);
    assert_alike("r=d2; if r=2 then 3^(r-2) else 0", "d2-1");
}

#[test]
fn bars_nest_and_must_be_closed() {
    assert_alike("||d6-4|-|d2-3|| + 1", "abs(abs(d6-4)-abs(d2-3))+1");
    assert_problem("|d6-d6", Cause::Unclosed, &["|d6-d6|"]);
    assert_eq!(problem("d6>3 || d6>4").cause(), Cause::UnknownCharacter);
}

#[test]
fn coins_are_dice_of_heads_and_tails() {
    let texts = [
        "2 coins",
        "flip two coins",
        "a coin + coin",
        "2 coins count heads",
        "n=2; n coins",
        "عملتان",
        "2 قطع نقود",
    ];
    assert_all_alike("2d{0,1}", &texts);
    assert_all_alike("d2=1", &["2 coins = 1", "coin = tails", "coin is heads"]);
}

#[test]
fn after_a_command_the_new_words_start_a_caption() {
    for caption in [
        "double damage",
        "given >7",
        "is it odd",
        "coin toss",
        "product",
        "ask the guard",
        "even",
        "heads or tails",
    ] {
        assert_alike(&format!("/r 2d6 {caption}"), "2d6");
    }
}

#[test]
fn coins_after_a_product_may_be_treasure_and_only_a_bar_closes_a_bar() {
    use crate::support::{assert_problem, problem};
    use nard::dice_core::Cause;

    assert_problem("3d6*10 coins", Cause::CaptionOrRoll, &["3d6*10 [coins]", "3d6*(10 coins)"]);
    assert_eq!(problem("|d6-4)").cause(), Cause::Unexpected);
}

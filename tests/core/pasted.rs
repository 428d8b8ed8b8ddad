//! Text from bots, tabletops and books, and plain words in both languages.

use nard::dice_core::{Cause, parse};

use crate::support::{assert_alike, assert_all_alike, assert_problem, problem};

#[test]
fn a_command_or_an_inline_roll_is_the_roll_inside() {
    assert_all_alike(
        "d20+5",
        &[
            "rolld20+5",
            "r1d20+5",
            "roll a d20 plus 5",
            "!rd20+5",
            ".rd20+5",
            "/d20+5",
            "!1d20+5",
            "/blindroll d20+5",
            "/gr d20+5",
            "ارم d20+5",
            "إرمِ د٢٠+٥",
            "Attack: /r d20+5",
            "Attack: [[d20+5]]",
            "[[ [[1d20]]+5 ]]",
            "[[d20[luck]]]+5",
            "/r d20+5 &{tracker}",
            "Roll d20+5.",
            "!rr 3 d20+5",
        ],
    );
    assert_alike("/r [[d2]]d6", "(d2)d6");
}

#[test]
fn a_monsters_line_is_its_rolls() {
    assert_all_alike(
        "2d6+3",
        &[
            "10 (2d6 + 3) Bludgeoning damage.",
            "2d6+3 cold",
            "2d6 fire + 3 acid dmg",
            "2d6+3 ضرر نار",
        ],
    );
    assert_alike("12 (4d6kh3)", "4d6kh3");
    assert_alike("1 (1d4 − 1) poison", "d4-1");
    assert_alike("−1 to hit", "d20-1");
    assert_alike("+5+d4 to hit with advantage", "d20+5+d4 adv");
    assert_problem("3(1d8+3)", Cause::MissingOperator, &["3*(1d8+3)", "(1d8+3)", "3x(1d8+3)"]);
}

#[test]
fn other_letters_are_d_only_where_dice_can_start() {
    assert_all_alike("2d6+d4", &["2w6+W4", "2T6+T4", "2К6+к4", "2д6 + 1 W 4"]);
    assert_alike("d00", "d100");
    assert_alike("6T10t7", "6d10 count 7+");
    assert_alike("5d10 t8 f2", "5d10 count 8+ fail <=2");
    assert_alike("t=2; 3d6 kh t", "3d6kh2");
}

#[test]
fn keeping_and_dropping_in_words() {
    assert_all_alike(
        "4d6kh3",
        &[
            "keep the best three of 4d6",
            "the 3 highest of 4d6",
            "4d6 best 3",
            "4d6, drop lowest",
            "4d6 and discard the worst die",
            "drop the lowest from 4d6",
            "4d6 remove lowest 1 dice",
            "roll four six-sided dice and take the top 3",
            "4 dice - L",
        ],
    );
    assert_alike("highest of 2d20 + 3", "2d20kh1+3");
    assert_alike("1 + worst 2 of 3d6", "1+3d6kl2");
    assert_alike("highest of d8 and d6 + 3", "max(d8, d6)+3");
    assert_alike("lowest of d8+1, d6 and d4+2", "min(d8+1, d6, d4+2)");
    assert_alike("highest of d8, d6", "max(d8, d6)");
    assert_alike("highest of 2d4, d6", "2d4kh1");
    assert_alike("best 2 of 2d4 and d6", "{2d4+d6}kh2");
    assert_all_alike(
        "5d6dl1dh1",
        &["middle 3 of 5d6", "5d6 keep middle 3", "5d6 take 3 middle", "5d6-L-H"],
    );
    assert_eq!(problem("middle of 4d6").cause(), Cause::NoMiddle);
}

#[test]
fn counts_and_tests_in_words() {
    assert_all_alike(
        "5d6 count 5+",
        &[
            "count 5+ in 5d6",
            "count {5,6} in 5d6",
            "5d6 count 5 or more",
            "5d6 count at least 5",
            "5d6 5+",
            "count 5+ in 3d6 and 2d6",
        ],
    );
    assert_alike("count 6s in 5d6 >= 2", "5d6 count 6 >= 2");
    assert_all_alike(
        "(2d6) >= 5",
        &[
            "2d6 at least 5",
            "2d6 more than 4",
            "2d6 vs. 5",
            "2d6 vs.5",
            "2d6 against DC 5",
            "2d6 5 or more",
            "(2d6) => 5",
        ],
    );
    assert_all_alike("(2d6) <= 5", &["2d6 at most 5", "2d6 less than 6", "(2d6) =< 5"]);
}

#[test]
fn a_critical_has_twice_the_dice_and_the_same_bonus() {
    assert_alike("2d6+d4+5 crit", "4d6+2d4+5");
    assert_alike("(d8+3) slashing crit + d4", "2d8+3+d4");
    assert_alike("2d6ro1-d4 critical", "4d6ro1-2d4");
    assert_alike("2d6kh1+1 crit", "2d6kh1+2d6kh1+1");
    assert_alike("8d6+1 half", "(8d6+1)/2");
    assert_eq!(problem("5 crit").cause(), Cause::NothingToRollTwice);
}

#[test]
fn a_name_wins_over_any_phrase() {
    assert_alike("roll=d4; best=2; roll+best", "d4+2");
    assert_alike("l=1; 4d6-l", "4d6-1");
    assert_alike("s=2; fire=3; sd6+fire", "2d6+3");
    assert_alike("r d6 for r in {2}", "2d6");
    assert_alike("نرد=2; عد=1; نرد+عد", "3");
    assert_alike("أ=1; ا=2; أ-ا", "-1");
}

#[test]
fn arabic_is_read_with_any_alef_and_any_vowel_marks() {
    assert_all_alike(
        "4d6dl1",
        &[
            "4d6 اسقط الادنى",
            "4d6 أَسْقِطِ الأَدْنَى",
            "ارمِ أربعة أحجار نرد وأسقط الأدنى",
            "أعلى ٣ من ٤ نرد",
            "4 أحجار د6 احتفظ بأعلى 3",
        ],
    );
    assert_all_alike(
        "(2d6) >= 9",
        &["نردان على الاقل ٩", "نردين 9 على الأقل", "حجري نرد ضد 9", "نردين أكثر من 8"],
    );
    assert_alike("2 نرد 8", "2d8");
    assert_alike("4 نرد 5+", "4d6 count 5+");
    assert_alike("م=d4; ن=d4; م>1 ون>1", "d4>1 and d4>1");
    assert_problem("2d6 أعد 1", Cause::OnceOrAlways, &["2d6 أعد 1 مرة", "2d6 أعد 1 دائما"]);
    assert_problem("نردين>5", Cause::TotalOrCount, &["(نردين)>5", "نردين عد >5"]);
    assert_eq!(problem("4d6 أسقظ الأدنى").fixes().next(), Some("4d6 أسقط الأدنى"));
}

#[test]
fn cs_on_one_d20_marks_only_with_cf_or_a_term_after_it() {
    assert_all_alike(
        "d20+5",
        &["1d20cs>19[crit]+5", "d20cf1+5", "d20cf<3cs>18 + 5", "5+d20cs20cf1"],
    );
    assert_alike("2d20kh1cs>18+5", "d20+5 adv");
    assert_all_alike("(d20>19)+5", &["5+d20cs>19", "d20 count >19+5", "(d20cs>19)+5"]);
    assert_alike("2d20cs>19+5", "(2d20 count 20)+5");
}

#[test]
fn or_before_a_bare_number_is_asked_about_only_after_equals() {
    assert_problem("2d6 = 2 or 3 or 12", Cause::OrNumber, &["2d6 in {2,3,12}"]);
    assert_problem("r=d6; if r==1 or -1 then 2", Cause::OrNumber, &["r=d6; if r in {1,-1} then 2"]);
    assert_alike("d6>5 or 1", "1");
    assert_alike("d6=6 or 1=d6", "d6=6 or d6=1");
    assert_alike("d6=6 or 1d2-1", "d6=6 or d2=2");
}

#[test]
fn what_only_another_tool_can_do_names_its_cause() {
    for text in ["/r 1d20+@{selected|dex}", "/r 1d20 + @abilities.dex.mod", "/r d20+?{Bonus|0}"] {
        assert_problem(text, Cause::SheetValue, &[]);
    }
    assert_problem("!r 10d6ra6 Spell Bombardment", Cause::ForeignModifier, &[]);
    assert_problem("{2d6!}>4f1", Cause::TotalOrCount, &["{2d6!} count >=4f1"]);
    assert_problem("d6 > 3 ? 1 : 0", Cause::UnknownCharacter, &["if d6 > 3 then 1 else 0"]);
}

#[test]
fn a_place_is_in_what_was_typed() {
    for (text, place) in [
        ("!roll [[2W6 + foo]]", "foo"),
        ("ارمِ نردين أسقط الأدنى 2", "أسقط الأدنى 2"),
        ("middle 2 of 3d6", "middle 2"),
    ] {
        assert_eq!(&text[problem(text).place()], place);
    }
}

#[test]
fn a_word_takes_its_sense_from_its_neighbours_on_the_line() {
    let alike = [
        ("نردين\nd8", "2d6"),
        ("نرد\n3 أحجار نرد", "d6"),
        ("4 نرد 5+، d6", "4d6 count 5+"),
        ("ارمِ نردًا", "d6"),
        ("2 نردين", "2d6"),
        ("3 أحجار نرد 8", "3d8"),
        ("4d6 خذ أكبر 3", "4d6kh3"),
        ("أعلى من 2d20", "2d20kh1"),
        ("ارم نرد 3 مرات", "d6"),
        ("2d6+1 3 times", "2d6+1"),
        ("2d6 times 3", "2d6*3"),
        ("6d10 ie10 t7", "6d10! count 7+"),
        ("2d6 add 3", "2d6+3"),
        ("7 (2d6) fire damage and 3 (1d6) cold damage", "3d6"),
        ("7 (1d8+3) slashing or 8 (1d10+3) slashing", "d8+3"),
        ("highest of d8 or d6", "max(d8, d6)"),
        ("2d6 reroll 1s and 2s once", "2d6ro<=2"),
        ("count 5 or 6 in 5d6", "5d6 count 5+"),
        ("2d6 no more than 7", "2d6 <= 7"),
        ("1d20cs>19ro1+5", "d20ro1+5"),
    ];
    alike.into_iter().for_each(|(text, plain)| assert_alike(text, plain));
    for text in [
        "d20+5 t15",
        "4d6 drop 2s",
        "!r 2d6 crti",
        "!r 4d6 discrad 1",
        "!r 2d6 at lest 9",
        "!r d20 agianst 15",
        "!r d20 crit confirm",
    ] {
        assert!(parse(text).is_err(), "{text}");
    }
    assert_eq!(problem(&"!r d20 Stealth\n".repeat(13)).cause(), Cause::TooManyRolls);
}

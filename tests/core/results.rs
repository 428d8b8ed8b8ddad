//! Several results on a line, and tables of them.

use nard::dice_core::{Cause, Mode, parse};

use crate::support::{MODES, Script, assert_problem, fraction, problem};

fn means_in(text: &str, mode: Mode) -> Vec<String> {
    let line = parse(text).unwrap_or_else(|problem| panic!("{text}: {problem}"));
    line.odds(mode, None).unwrap().iter().map(|odds| fraction(odds.mean().unwrap())).collect()
}

fn means(text: &str) -> Vec<String> {
    means_in(text, Mode::Normal)
}

/// It must use every face.
fn rolled(text: &str, mode: Mode, faces: &[u32]) -> Vec<i64> {
    let mut script = Script(faces.iter());
    let throws = parse(text).unwrap().roll(mode, &mut script).unwrap();
    assert_eq!(script.0.len(), 0, "{text}");
    throws.iter().map(|throw| throw.total()).collect()
}

#[test]
fn opening_statements_are_rolled_once_for_all() {
    assert_eq!(rolled("r=d20; r+7, r>=19", Mode::Advantage, &[3, 19]), [26, 1]);
    assert_eq!(rolled("a=d6; b=d6; b, a, a+b", Mode::Normal, &[1, 5]), [1, 5, 6]);
    assert_eq!(rolled("r=d6; r, r+=10; r, r", Mode::Normal, &[4]), [4, 14, 4]);
    let race = "t=0; n=0; while t<5 do (t+=d6; n+=1); Total: t, Rolls: n";
    assert_eq!(rolled(race, Mode::Advantage, &[2, 6]), [8, 2]);
}

#[test]
fn results_that_share_dice_and_have_no_d20_are_the_same_in_every_mode() {
    for mode in MODES {
        assert_eq!(means_in("r=d6; r, 7-r", mode), ["7/2", "7/2"]);
        assert_eq!(means_in("2d{[heads], [tails]}", mode), ["1", "1"]);
    }
    assert_eq!(means_in("n=1; nd2, nd2+n", Mode::Advantage), ["7/4", "11/4"]);
    assert_eq!(means_in("a=d2; b=d2; a, b", Mode::Advantage), ["7/4", "7/4"]);
}

#[test]
fn symbols_are_counted_on_the_same_dice() {
    assert_eq!(rolled("3d{[a], [b][b]}", Mode::Normal, &[1, 2, 2]), [1, 4]);
    assert_eq!(rolled("n=d2; nd{[a], [b]} + d{[b], [c]}", Mode::Normal, &[1, 2, 1]), [0, 2, 0]);
    assert_eq!(rolled("2#d{[a], [b]}", Mode::Normal, &[1, 2]), [1, 0, 0, 1]);
    assert_eq!(means("d{[Hit], [ hit ], 0}"), ["2/3"]);
}

#[test]
fn a_line_break_separates_only_whole_results() {
    let alike = [
        ("2d6\n+3", "2d6+3"),
        ("2d6\r\n\r\n3", "2d6, 3"),
        ("(2d6\n+3)\n(d4)", "2d6+3, d4"),
        ("6d6 count 5+\n3d6 count\n5+", "6d6 count 5+, 3d6 count 5+"),
        ("4d6\ndrop lowest", "4d6dl1"),
        ("d20 vs\n15 # to hit\nDamage: d8,\nd4", "d20 vs 15, d8, d4"),
        ("r=d20;\nr+7\nr>=19", "r=d20; r+7, r>=19"),
        ("n=0;\nrepeat 2 do (\n  n+=d6;\n);\nn\nfor k in 1..2", "2d6, 2d6"),
        ("if d2=1\nthen 3\nelse 5\nif d2=1 then 2", "4, 1"),
    ];
    alike.iter().for_each(|(text, plain)| assert_eq!(means(text), means(plain), "{text}"));
    assert_problem("r=d20\nr+7", Cause::MissingSemicolon, &["r=d20;\nr+7"]);
}

#[test]
fn a_hash_repeats_only_a_roll_with_dice() {
    assert_eq!(rolled("3#d20+4, 2#r=d4; r*r", Mode::Normal, &[1, 2, 3, 2, 4]), [5, 6, 7, 4, 16]);
    assert_eq!(rolled("b=d4; 2#d20+b", Mode::Normal, &[3, 10, 20]), [13, 23]);
    for comment in ["3#goblins", "3#2", "3 #d6", "3#goblins with d6", "1+2#d6", "3#"] {
        assert_eq!(rolled(comment, Mode::Normal, &[]), [3], "{comment}");
    }
    assert_eq!(problem("3#d6, foo").cause(), Cause::UnknownWord);
    for roll in ["3#d6 of fire!?", "6#4d6 drop lowst", "6#d20+2 sorted", "3#2d6dl2", "2#Bow: d8 +"]
    {
        assert!(parse(roll).is_err(), "{roll}");
    }
    for roll in ["2#Bow: d4", "2#(1+\nd4)", "2#max(1, d4)", "2#نرد", "2#+1 to hit", "n=1; 2#nd4"]
    {
        assert_eq!(rolled(roll, Mode::Normal, &[1, 2]).len(), 2, "{roll}");
    }
    for repeated in ["roll it three times", "d6 3 times?", "نرد ثلاث مرات؟"] {
        assert!(parse(repeated).is_err(), "{repeated}");
    }
    assert_eq!(problem("3#d20 vs").cause(), Cause::MissingTerm);
    assert_eq!(problem("101#d6").cause(), Cause::TooManyTimes);
    assert_eq!(problem("8#5d10>7").cause(), Cause::TotalOrCount);
}

#[test]
fn a_table_gives_its_names_to_every_result() {
    assert_eq!(means("dex+d2, dex for dex in {-1, 2*2}"), ["1/2", "-1", "11/2", "4"]);
    assert_eq!(means("n=0; while hp>0 do (hp-=d2; n+=1); n for hp in 1..2"), ["1", "3/2"]);
    assert_eq!(means("if n>0 then dn else 0 for n in 0..2"), ["0", "1", "3/2"]);
    assert_eq!(means("d2 for a in 1..20 for b in 1..20").len(), 400);
}

#[test]
fn what_is_wrong_with_a_table_is_named() {
    let causes = [
        ("d2, d2 for a in 1..20 for b in 1..11", Cause::TooManyResults),
        ("d2 for a in 1..999999999999999", Cause::TooManyResults),
        ("d2 for a in {1:999999999999999}", Cause::TooManyResults),
        ("a for a in 1..2 for b in 1..2 for c in 1..2", Cause::TooManyAxes),
        ("nd6 for n in 1..(d6)", Cause::NeedsFixedNumbers),
        ("d20+5 for damage", Cause::MissingAxis),
        ("nd6 for n in {}", Cause::MissingList),
        ("nd6 for n in 1..3, d8", Cause::Unexpected),
        ("nd6 for n in 20000..20001", Cause::TooManyDice),
        ("nd6 until 10 for n in 1..3", Cause::RollOrTotal),
    ];
    causes.iter().for_each(|(text, cause)| assert_eq!(problem(text).cause(), *cause, "{text}"));
    assert_problem("d6+kh for kh in 1..3", Cause::ReservedName, &["d6+n for n in 1..3"]);
}

#[test]
fn natural_slips_are_offered_what_was_meant() {
    assert_problem("nd6 for n in 1-10", Cause::MissingList, &["nd6 for n in 1..10"]);
    assert_problem("nd6 for n in 1,2,4", Cause::MissingList, &["nd6 for n in {1,2,4}"]);
    assert_problem("d{1-6}", Cause::Unexpected, &["d{1..6}", "d{(1-6)}"]);
    assert_problem("d20+ADV for adv in 9..11", Cause::ReservedName, &["d20+n for n in 9..11"]);
    assert_problem("Sword: d20+7 Damage: 2d6", Cause::Unexpected, &["Sword: d20+7, Damage: 2d6"]);
    let bare = problem("h=9; t=0; while h>0 do h-=d6; t+=1; t");
    assert_eq!(bare.fixes().next(), Some("h=9; t=0; while h>0 do (h-=d6; t+=1); t"));
    assert_eq!(means("d2 until total >= 2"), ["3/2"]);
}

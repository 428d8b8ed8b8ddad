//! `ask`.

use nard::dice_core::Cause;

use crate::support::{assert_alike, assert_all_alike, assert_means, problem};

#[test]
fn an_input_is_its_value_wherever_a_number_may_stand() {
    let texts = [
        "ask n=3; ask s=6 in {4,6,8}; ask b=-1 in -5..5; nds+b",
        "ask a=3; ask s=6; ask k=1; ads-k",
        "f(v) = vd6; ask n=3; f(n)-1",
        "Axe: ask n=3;\nask weak=on;\nnd6-weak",
        "ask weak=off; 3d6-(weak=off)",
        "اسأل ن=3 في 1..10؛ اسأل ضعيف=نعم؛ (ن)d6-ضعيف",
    ];
    assert_all_alike("3d6-1", &texts);
    assert_alike("ask hp=2; n=0; while hp>0 do (hp-=d2; n+=1); n", "d2");
    assert_means("ask most=2; nd2 for n in 1..most", &[1.5, 3.0]);
    assert_alike("ask=d4; ask+1", "d4+1");
}

#[test]
fn an_input_needs_a_name_and_a_fixed_value_in_its_range() {
    for text in ["ask n; nd6", "ask n=d6; n", "ask n=1+1; nd6", "(ask n=1; nd6)", "ask 3; d6"] {
        assert_eq!(problem(text).cause(), Cause::MissingInput, "{text}");
    }
    assert_eq!(problem("ask s=5 in {4,6}; ds").place(), 6..7);
    assert_eq!(problem("ask n=1 in 1..(d6); nd6").cause(), Cause::NeedsFixedNumbers);
    assert_eq!(problem("ask max=1; d6").cause(), Cause::ReservedName);
    assert_eq!(problem("ask n=2\nn+d6").cause(), Cause::MissingSemicolon);
}

#[test]
fn underscores_join_the_words_of_a_name() {
    for text in [
        "ask attack_bonus=3; d6+attack_bonus",
        "max_d=3; d6+MAX_D",
        "damage_output=3; output_of(a_b) = d6+a_b; output_of(damage_output)",
        "درجة_الدرع=3; d6+درجة_الدرع",
        "d6+to_hit for to_hit in {3}",
    ] {
        assert_alike(text, "d6+3");
    }
    assert_eq!(problem("a_b=1; d6+a_c").cause(), Cause::UnknownCharacter);
}

#[test]
fn the_usual_names_for_numbers_may_be_given() {
    for text in [
        "ask ac=15; d20>=ac",
        "ask DC=15; d20 vs dc",
        "f(x) = d20>=x; f(15)",
        "x=d20; x>=15",
        "xd20 vs AC for x in {1} for ac in {15}",
    ] {
        assert_alike(text, "d20>=15");
    }
}

//! Functions.

use nard::dice_core::{Cause, Mode, Remark, parse};

use crate::support::{
    assert_alike, assert_all_alike, assert_means, assert_problem, chances, problem, totals_in,
};

#[test]
fn to_the_modes_and_the_modifiers_a_call_is_its_body() {
    let pairs = [
        ("hit(b) = d20+b; hit(7) vs hit(2)", "d20+7 vs d20+2"),
        ("die() = d20; 5+die()", "5+d20"),
        ("hit(b) = d20+b; (hit(1) adv)+hit(2)", "(d20+1 adv)+d20+2"),
        ("hit(b) = d20+b; hit(1) dis lucky", "d20+1 dis lucky"),
        ("hit(b) = d20+b; hit(d4 adv)", "d20+(d4 adv)"),
        ("hit(b) = d20+b adv; hit(1)", "d20+1 adv"),
        ("sword() = 2d6+3; sword() adv", "(2d6+3) adv"),
        ("sword() = 2d6+3; sword() crit", "4d6+3"),
        ("check(b, t) = 2d6+b >= t; check(1, 9)", "2d6+1 >= 9"),
        ("pool(n) = nd6; pool(d2+1) kh2", "(d2+1)d6kh2"),
        ("pool(n) = nd6; p=pool(3); {p+pool(1)} match", "4d6 match"),
        ("size() = d2; size()d4 + 3d4 kh size()", "(d2)d4 + 3d4kh(d2)"),
        ("grade(r) = if r>3 then [hit] else [miss]; grade(d20)", "if d20>3 then [hit] else [miss]"),
        ("hits(p) = p count [hit]; hits(2d{[hit], 0})", "2d{[hit], 0} count [hit]"),
        ("ضربة(ب) = d20+ب; ضربة(3)", "d20+3"),
    ];
    for ((text, plain), mode) in
        pairs.into_iter().flat_map(|pair| Mode::ALL.map(|mode| (pair, mode)))
    {
        let [ours, theirs] = [text, plain].map(|text| chances(&totals_in(text, Some(mode), None)));
        assert_eq!(ours, theirs, "{text} in {mode:?}");
    }
}

#[test]
fn a_function_sees_the_names_before_it_and_changes_none() {
    assert_alike("a=1; f() = a; a=10; f()+a", "11");
    assert_alike("t=1; f() = (t+=5; t); f()+f()+t", "13");
    assert_alike("f(a, b) = 10*a+b; a=1; b=2; f(b, a)", "21");
    assert_alike("f(n) = (n-=1; n); f(3)", "2");
    assert_all_alike(
        "2d6",
        &[
            "(f() = d6; f()+f())",
            "f() = d6;\ng() = f();\ng()+f()",
            "t=0; repeat 2 do (f() = d6; t+=f()); t",
        ],
    );
    assert_means("f() = d6;\nf()\nf()+1, 2#f()", &[3.5, 4.5, 3.5]);
    assert_eq!(problem("(f() = 1; f())+f()").cause(), Cause::UnknownWord);
    assert_eq!(problem("f() = a; a=1; f()+a").cause(), Cause::UnknownWord);
    assert_alike("f(n) = n+d2; f(1)=2", "d2=1");
}

#[test]
fn wrong_definitions_and_calls_name_their_cause() {
    assert_problem("sword() = 2d6; sword+1", Cause::MissingCall, &["sword() = 2d6; sword()+1"]);
    assert_problem("up(v) = v+1; up()", Cause::WrongArguments, &[]);
    assert_problem("f(a, a) = a; f(1, 2)", Cause::RepeatedParameter, &[]);
    assert_problem("f(kh) = kh+d6; f(1)", Cause::ReservedName, &["f(n) = n+d6; f(1)"]);
    assert_problem(
        "f() = d6\ng() = d4; f()+g()",
        Cause::MissingSemicolon,
        &["f() = d6;\ng() = d4; f()+g()"],
    );
    assert_eq!(problem("go(n) = go(n-1); d6").cause(), Cause::CallsItself);
    assert_eq!(problem("f(p, n) = p kh1 + nd6! +* 2; d6").cause(), Cause::MissingTerm);
    assert_eq!(
        parse("f(p, n) = p kh1 + nd6!; d6").unwrap().notes()[0].remark(),
        Remark::UnusedName
    );
}

#[test]
fn calls_that_multiply_or_nest_too_far_are_refused() {
    let name = |level: usize| format!("q{}", "o".repeat(level));
    let chain = |levels: usize, body: &str| {
        let each =
            (1..=levels).map(|it| format!("{}()={};", name(it), body.replace('f', &name(it - 1))));
        format!("q()=d2;{}{}()", each.collect::<String>(), name(levels))
    };
    assert_eq!(problem(&chain(25, "f()+f()")).cause(), Cause::TooManyCalls);
    assert_eq!(problem(&chain(20, "(f())")).cause(), Cause::TooDeep);
    assert_alike(&chain(8, "f()+f()"), "256d2");
}

#[test]
fn a_test_of_rolled_sides_is_no_definition() {
    assert_alike("n=2; s=6; h=(nd(s)=7); h", "2d6=7");
    assert_alike("p=3d6; k=2; h=(pkh(k)=12); h", "3d6kh2=12");
    assert_means("n=2; s=4; nd(s)=5, (b=d6; b)", &[0.25, 3.5]);
}

//! Generators of notation, with dice small enough to enumerate.

use proptest::prelude::*;
use proptest::sample::select;

fn one_of(texts: &'static [&'static str]) -> impl Strategy<Value = String> + Clone {
    select(texts).prop_map(String::from)
}

fn some_of(texts: &'static [&'static str]) -> impl Strategy<Value = String> {
    prop::collection::vec(select(texts), 0..3).prop_map(|parts| parts.concat())
}

fn tally() -> impl Strategy<Value = String> {
    one_of(&[
        "",
        "",
        "",
        "",
        " count 2..9",
        " cs>=3f1",
        " count 1",
        " count {1,3..4}",
        " count >=(d3)",
        " count not {1,3..4}",
        " match",
        " distinct",
        " straight",
        " product",
        " count even",
        " count not prime",
        " count 2+ double 3 fail 1",
    ])
}

fn ranking() -> impl Strategy<Value = String> {
    (
        some_of(&[" kh2", " kh1", " kl1", " kl2", " dl1", " dh1", " min 2", " max 3", " kh(d2)"]),
        tally(),
    )
        .prop_map(|(a, b)| a + &b)
}

pub fn dice_with_steps() -> impl Strategy<Value = String> {
    let count = one_of(&["", "2", "2", "3", "3", "4", "(d2)", "(d3-1)"]);
    let faces = one_of(&[
        "d2",
        "d3",
        "d3",
        "d4",
        "d4",
        "dF",
        "d{1:2,3}",
        "d{-2,1,40}",
        "d(d2+1)",
        "d{1..2:2, 4:d2-1}",
    ]);
    let steps = prop::collection::vec(
        one_of(&[
            "kh2",
            "kl2",
            "kh1",
            "dl1",
            "dh1",
            "ro1",
            "ro>=3",
            "rr1",
            "!",
            "!!",
            "!p",
            "xo",
            "xo1",
            "!1",
            "mi2",
            "ma3",
            "dl(d2-1)",
            "ro{1,3}",
            "xo<=(d2)",
            "ro not 2..3",
            "ro odd",
            "reroll lowest 1",
            "reroll highest (d2)",
        ]),
        0..3,
    );
    (count, faces, steps)
        .prop_map(|(count, faces, steps)| format!("{count}{faces} {}", steps.join(" ")))
}

fn symbol_dice() -> impl Strategy<Value = String> {
    let dice = one_of(&["2d{[a], [a][b], 0}", "3d{1[a], 2, 3[b][b]}", "2d{1[a][a], 2[b]:2, 4}"]);
    let steps = some_of(&[
        " kh2",
        " dl1",
        " ro[a]",
        " rr[b]",
        " explode [b]",
        " xo[a]",
        " !![b]",
        " min 2",
    ]);
    let reader = one_of(&["+0", " count [a]", " count [b] fail [a]", " count {2, [b]}"]);
    (dice, steps, reader).prop_map(|(dice, steps, reader)| format!("({dice}{steps}{reader})"))
}

fn cards() -> impl Strategy<Value = String> {
    one_of(&[
        "draw 3 from {1..3:2}",
        "draw (d3) from {1, 2:2, 5}",
        "3d4u",
        "draw 2 from {1:d2, 3..4}",
    ])
}

/// One pool of dice, with any modifiers.
pub fn dice() -> impl Strategy<Value = String> {
    let numbered = (dice_with_steps(), tally()).prop_map(|(dice, tally)| dice + &tally);
    prop_oneof![10 => numbered, 2 => symbol_dice(), 1 => (cards(), ranking()).prop_map(|(cards, rest)| cards + &rest)]
}

/// Two pools, mixed or set against each other.
pub fn two_pools() -> impl Strategy<Value = String> {
    let pool = || prop_oneof![4 => dice_with_steps(), 1 => cards()];
    prop_oneof![
        (pool(), pool(), ranking()).prop_map(|(a, b, rest)| format!("{{{a}+{b}}}{rest}")),
        (pool(), pool()).prop_map(|(a, b)| format!("{a} beats {b}")),
    ]
}

/// A loop over two small names and a counter. Some never end.
pub fn looping() -> impl Strategy<Value = String> {
    let start = one_of(&["a=2; b=0", "a=d2; b=1", "a=3; b=d2", "a=2d2; b=0"]);
    let head = one_of(&[
        "while a>0",
        "while a>0 and b<2",
        "while a+b in 1..3",
        "while d3<=a",
        "repeat 2",
        "repeat d3-1",
    ]);
    let step = one_of(&[
        "a-=d2-1",
        "a=d3-1",
        "a=a/d2",
        "b=(b+d2) mod 3",
        "n+=1",
        "n+=d2-1",
        "n=n+(a mod 2)",
        "n-=d2=1",
        "r=d3; a-=r>1; b=r-1",
        "p=2d2; a=(p count 2); n+=p kl1",
        "t=a; a=b; b=t",
        "b=(a-=1; a>0)",
        "repeat 2 do (n+=d2)",
        "while b>0 do (b-=1; n+=d2=1)",
        "a=2d2kl1; b=a count 1",
    ]);
    let last = one_of(&["a-=1", "a-=d2", "a=min(a, d2-1)", "a=(d3=1)*a"]);
    let result = one_of(&["n", "a", "n+10*b", "a<b", "n>=2"]);
    let parts = (start, head, prop::collection::vec(step, 1..3), last, result);
    let program = parts.prop_map(|(start, head, steps, last, result)| {
        format!("{start}; n=0; {head} do ({}; {last}); {result}", steps.join("; "))
    });
    let goal = one_of(&["=2", "2+", "total 3", "total (d2)", "{1,2}", ">=(d2)"]);
    let until = (one_of(&["d2", "d3-1", "2d2kh1", "d2!"]), goal)
        .prop_map(|(body, goal)| format!("{body} until {goal}"));
    prop_oneof![4 => program, 1 => until]
}

/// Any expression. Some are refused, as when they drop every die.
pub fn expression() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        4 => dice(),
        1 => one_of(&["({d2+d3}kh1)", "(2d2 beats d3)", "d2", "d3", "1"]),
        3 => one_of(&["0", "1", "2", "5", "-3", "d2", "d3", "d2[fire]", "2 coins"]),
        1 => one_of(&["d20", "d20 adv", "d20 dis lucky", "2d20kh1", "d20 elven ro1"]),
    ];
    leaf.prop_recursive(3, 6, 2, |inner| {
        let operator = one_of(&["+", "+", "-", "*", "/", " mod ", " >= ", " < ", " == ", " <> ", " vs ", " and ", " or "]);
        let pair = || (inner.clone(), inner.clone());
        prop_oneof![
            4 => (pair(), operator).prop_map(|((a, b), operator)| format!("({a}){operator}({b})")),
            1 => pair().prop_map(|(a, b)| format!("{a} + {b}")),
            1 => (inner.clone(), one_of(&["-", "abs", "not ", ""]), one_of(&["", " adv", " min 2"]))
                .prop_map(|(a, before, after)| format!("({before}({a}){after})")),
            1 => (pair(), one_of(&["min", "max"])).prop_map(|((a, b), name)| format!("{name}({a}, {b})")),
            1 => (inner.clone(), one_of(&["ceil", "round", "floor"])).prop_map(|(a, name)| format!("{name}(({a})/-2)")),
            1 => (pair(), inner.clone(), ranking()).prop_map(|((a, b), c, rest)| format!("({{{a}, {b}, {c}}}{rest})")),
            1 => (inner.clone(), one_of(&["2", "3", "(d2)"]), ranking()).prop_map(|(a, n, rest)| format!("({n}x({a}){rest})")),
            1 => (pair(), inner.clone()).prop_map(|((a, b), c)| format!("(if ({a}) > 1 then {b} else {c})")),
            1 => pair().prop_map(|(a, b)| format!("(r={a}; if r>1 then r*({b}) else r-1)")),
            1 => inner.clone().prop_map(|a| format!("(({a}) in {{0, 2..4}})")),
            1 => (inner.clone(), one_of(&["even", "not odd", "prime", "2+", ">d2"])).prop_map(|(a, b)| format!("(({a}) is {b})")),
            1 => (inner.clone(), one_of(&["2", "0", "d2", "(d3-1)"])).prop_map(|(a, b)| format!("|({a})^{b}-3|")),
            1 => dice_with_steps().prop_map(|dice| format!("(p={dice}; n=p count 1; (p kh n)+nd2)")),
            2 => (dice_with_steps(), ranking(), ranking()).prop_map(|(dice, a, b)| format!("(p={dice}; 9*(p{a})+(p{b}))")),
        ]
    })
}

/// A result with a condition that holds often enough to tally. Some never hold.
pub fn conditioned() -> impl Strategy<Value = String> {
    let bare =
        one_of(&[">1", "2+", "<>2", "1..3", "{1,2,4}", "even", "not prime", ">=d2", "<=2+1"]);
    let value = one_of(&[
        "a",
        "a+b",
        "a*d2",
        "a>=b",
        "(a)=2",
        "a-b<>0",
        "if b=1 then [x] else [y]",
        "p kh1",
        "p count 2",
    ]);
    let test = one_of(&["a>1", "a+b<=4", "a<>b", "a is odd or b=2", "a+d2>2", "b>1 and a>0"]);
    let pool = one_of(&["2d2", "d3", "d2!", "d20", "2d3kl1"]);
    prop_oneof![
        (prop_oneof![dice(), expression()], bare).prop_map(|(a, b)| format!("({a}) given {b}")),
        (pool, value, test).prop_map(|(pool, value, test)| format!(
            "p={pool}; a=p+0; b=(a+d2) mod 3; {value} given {test}"
        )),
    ]
}

/// Calls of two small functions, whose arguments and results may be pools, and an input.
pub fn calls() -> impl Strategy<Value = String> {
    let body = one_of(&[
        "v+v",
        "d2+n",
        "v*d2",
        "(r=d20; r+v>=n+9)",
        "d20+v",
        "(v+=d2; v)",
        "(if v>1 then d3 else b)",
        "(m=n+1; md2)",
        "(abs(v) max 2)d2",
        "v>b",
    ]);
    let pooled = one_of(&[
        "(p count 2+)+(p kl1)",
        "p dl1",
        "{p+d2}",
        "p beats 2d2",
        "(q=p kh2; q match)",
        "f(p)-p",
    ]);
    let argument = one_of(&["1", "n", "d2", "b", "d3-1", "f(1)"]);
    let result = one_of(&[
        "f(A)",
        "f(A)+f(2)",
        "f(A)-g(P)",
        "g(P)+b",
        "2x(f(A))",
        "f(A) adv",
        "g(P) kh1",
        "f(A) kl1",
        "t=0; repeat 2 do (t+=f(t)); t",
        "w=g(P); w*w",
    ]);
    (body, pooled, argument, dice_with_steps(), result).prop_map(
        |(body, pooled, argument, pool, result)| {
            let result = result.replace('A', &argument).replace('P', &pool);
            format!("ask n=1 in 0..3; b=d2; f(v) = {body}; g(p) = {pooled}; {result}")
        },
    )
}

/// Pieces of the notation, and of other things that people type, in any order.
pub fn jumble() -> impl Strategy<Value = String> {
    let piece = one_of(&[
        "d",
        "d6",
        "2d6",
        "d20",
        "4dF",
        "d%",
        "0",
        "1",
        "2",
        "6",
        "10",
        "000",
        "1.5",
        "1000000",
        "999999999999999",
        "+",
        "-",
        "*",
        "/",
        "x",
        "(",
        ")",
        "{",
        "}",
        "[",
        "]",
        "[a]",
        ",",
        ";",
        "=",
        ">",
        "<",
        ">=",
        "!",
        "!!",
        "!p",
        "!=",
        "..",
        "#",
        " ",
        " ",
        " ",
        "k",
        "kh",
        "dl",
        "drop",
        "lowest",
        "keep",
        "r",
        "r=",
        "p",
        "f",
        "e",
        "ro",
        "rr",
        "reroll",
        "once",
        "xo",
        "min",
        "max",
        "abs",
        "ceil",
        "count",
        "fail",
        "match",
        "in",
        "mod",
        "draw",
        "from",
        "beats",
        " given ",
        " is ",
        "odd",
        "ask n=1;",
        "g(v)=",
        "g(",
        "^",
        "|",
        " coins",
        " double ",
        " product",
        "until",
        "total",
        "while",
        "repeat",
        "do",
        "r+=",
        "\n",
        "2#",
        " for r in 1..2",
        "u",
        ":",
        "d{[a],1}",
        "adv",
        "dis",
        "lucky",
        "vs",
        "not",
        "and",
        "if",
        "then",
        "else",
        "bands",
        "the",
        "lowst",
        "٢",
        "ي",
        "ميزة",
        "\u{200f}",
        "−",
        "é",
        "İ",
        "🎲",
        "/r",
        "!r ",
        "roll ",
        "[[",
        "]]",
        "W",
        "t",
        "s",
        "-L",
        ".",
        "cs",
        "cf",
        " best ",
        " middle ",
        " of ",
        " dice ",
        " crit",
        " half",
        " fire",
        " to hit",
        " at least ",
        " or ",
        " نرد ",
        " و",
        " أسقط ",
    ]);
    prop::collection::vec(piece, 0..9).prop_map(|pieces| pieces.concat())
}

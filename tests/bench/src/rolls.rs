//! The rolls, in each engine's own notation.

pub struct Group {
    /// How many times faster than the faster peer each roll should be, and their geometric mean.
    pub goal: f64,
    pub mean_goal: Option<f64>,
    /// Nard's text, xdy's if it can say it, and icepool's.
    pub rolls: &'static [(&'static str, Option<&'static str>, &'static str)],
}

pub const GROUPS: [Group; 4] = [
    Group {
        goal: 50.0,
        mean_goal: Some(300.0),
        rolls: &[
            ("100d100", Some("100D100"), "100 @ d(100)"),
            ("1000d6", Some("1000D6"), "1000 @ d(6)"),
            ("100d20kh50", Some("100D20 drop lowest 50"), "d(20).highest(100, 50)"),
            ("100d100kh50", Some("100D100 drop lowest 50"), "d(100).highest(100, 50)"),
            ("100d100dl1", Some("100D100 drop lowest 1"), "d(100).highest(100, 99)"),
        ],
    },
    Group {
        goal: 1.0,
        mean_goal: None,
        rolls: &[
            ("2d6+3", Some("2D6 + 3"), "2 @ d(6) + 3"),
            ("4d6dl1", Some("4D6 drop lowest"), "d(6).highest(4, 3)"),
            ("2d20kh1+5", Some("2D20 drop lowest 1 + 5"), "d(20).highest(2, 1) + 5"),
            ("8d6", Some("8D6"), "8 @ d(6)"),
            ("20d20kh10", Some("20D20 drop lowest 10"), "d(20).highest(20, 10)"),
        ],
    },
    // Each depth is the least at which under one roll in a billion is cut short, as in Nard.
    Group {
        goal: 10.0,
        mean_goal: None,
        rolls: &[
            ("10d6!", None, "10 @ d(6).explode(depth=12)"),
            ("10d10!kh5", None, "d(10).explode(depth=9).highest(10, 5)"),
            ("20d10! count 8+", None, "20 @ Die([0] * 7 + [1, 1, 1 + Again], again_depth=10)"),
            ("100d10 count 6+ fail 1", None, "100 @ d(10).map(lambda f: (f >= 6) - (f == 1))"),
            ("10d10 match", None, "d(10).pool(10).largest_count()"),
            ("20d20 match", None, "d(20).pool(20).largest_count()"),
            (
                "p=20d6; (p count 1)>6 and (p count 5+)<4",
                None,
                "(20 @ d(6).map(lambda f: Vector((f == 1, f >= 5)))).map(lambda a, b: a > 6 and b < 4, star=True)",
            ),
            (
                "p=10d10; (p kh3)-(p count 1)",
                None,
                "highest_three_and_ones(d(10).pool(10)).map(lambda a, b: a - b, star=True)",
            ),
            (
                "8x(r=d20; if r>=19 then 4d6+5 else if r>1 and r+9>=18 then 2d6+5)",
                None,
                "8 @ d(20).map(lambda r: 4 @ d(6) + 5 if r >= 19 else 2 @ d(6) + 5 if r > 1 and r + 9 >= 18 else 0)",
            ),
            (
                "4x(r=2d20kh1; if r=20 then 4d6ro<3+15 else if r>1 and r+d4+2>=16 then 2d6ro<3+15)",
                None,
                "(lambda w: 4 @ map(lambda r, b: 4 @ w + 15 if r == 20 \
                 else 2 @ w + 15 if r > 1 and r + b + 2 >= 16 else 0, d(20).highest(2, 1), d(4)))\
                 (d(6).reroll([1, 2], depth=1))",
            ),
        ],
    },
    Group {
        goal: 10.0,
        mean_goal: Some(100.0),
        rolls: &[
            (
                "a=30; b=30; while a>0 and b>0 do (w=(min(a,3))d6 beats (min(b,2))d6; k=min(a,b,2); a-=k-w; b-=w); b=0",
                None,
                "risk(30, 30)",
            ),
            (
                "s=0; f=0; while s<3 and f<3 do (r=d20; s+=(r>=10)+2*(r=20); f+=(r<10)+(r=1)); s>=3",
                None,
                "death_saves()",
            ),
            ("2d6+3 until 200", None, "rolls_to_reach(2 @ d(6) + 3, 200)"),
            (
                "draw 5 from {1..13:4} straight",
                None,
                "Deck(range(1, 14), times=4).deal(5).largest_straight()",
            ),
            (
                "h=draw 7 from {1, 2, 0:97}; (h count 1)>=1 and (h count 2)>=1",
                None,
                "ones_and_twos(Deck({1: 1, 2: 1, 0: 97}).deal(7)).map(lambda a, b: a >= 1 and b >= 1, star=True)",
            ),
            ("{6d6+6d8+6d10}kh5", None, "Pool({d(6): 6, d(8): 6, d(10): 6}).highest(5).sum()"),
            (
                "a=100; b=100; while a>0 and b>0 do (w=(min(a,3))d6 beats (min(b,2))d6; k=min(a,b,2); a-=k-w; b-=w); b=0",
                None,
                "risk(100, 100)",
            ),
            (
                "g=50; while g>0 and g<100 do (g+=if d5>=4 then 1 else -1); g=100",
                None,
                "ruin(50, 100)",
            ),
            ("(nd10! count 8+)>=t for n in 1..20 for t in 1..20", None, "successes(20, 20)"),
        ],
    },
];

/// Conditions and functions, which the earlier release cannot read.
pub const QUESTIONS: Group = Group {
    goal: 30.0,
    mean_goal: None,
    rolls: &[
        (
            "p=10d10; p kh3 given (p count 1)=0",
            None,
            "highest_three_and_ones(d(10).pool(10)).reroll(lambda a, b: b > 0, star=True, depth='inf').marginals[0]",
        ),
        (
            "attack(b) = (r=d20; if r=20 then 4d6+5 else if r>1 and r+b>=18 then 2d6+5); attack(11)+attack(6)+attack(1)",
            None,
            "attack(11) + attack(6) + attack(1)",
        ),
    ],
};

/// The joint odds of two results.
pub const TOGETHER: Group = Group {
    goal: 30.0,
    mean_goal: None,
    rolls: &[("p=8d10; p, p match", None, "sum_and_match(d(10).pool(8))")],
};

/// A roll, the same with ten times the dice, and with ten times the faces.
pub const GROWTH: [[&str; 3]; 5] = [
    ["100d10", "1000d10", "100d100"],
    ["10d10kh5", "100d10kh50", "10d100kh5"],
    ["10d10!", "100d10!", "10d100!"],
    ["100d10 count 8+", "1000d10 count 8+", "100d100 count 71+"],
    ["5d10 match", "50d10 match", "5d100 match"],
];

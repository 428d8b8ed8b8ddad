//! The examples, and the outline of the help. Their words are in `assets/locales`.

pub struct Example {
    pub text: &'static str,
    /// A test or a roll with bands needs none.
    pub target: Option<i64>,
}

const fn total(text: &'static str, target: i64) -> Example {
    Example { text, target: Some(target) }
}

const fn untargeted(text: &'static str) -> Example {
    Example { text, target: None }
}

/// What a first visit shows.
pub const OPENING: Example = total("d20+5", 15);

/// The row under the field.
pub const EXAMPLES: &[Example] = &[
    total("d20", 11),
    total("2d6+3", 10),
    total("4d6 drop lowest", 15),
    total("d20 advantage", 11),
    total("d20 disadvantage", 11),
    total("2d6-1d4", 5),
    total("d6!", 7),
    untargeted("d20+7 vs 15"),
    total("6d10! count 8+", 3),
    untargeted("2d6+1 bands 7 10"),
    total("3d6, 2d10, d20", 15),
];

/// Examples with their captions, under what a player wants to know.
pub const GUIDE: &[(&str, &[(Example, &str)])] = &[
    (
        "example-group-basics",
        &[
            (total("2d6+3", 10), "example-sum"),
            (total("2d6-1d4", 5), "example-difference"),
            (total("4d6 drop lowest", 15), "example-drop"),
            (total("d6!", 7), "example-explode"),
            (total("4dF+2", 3), "example-special"),
            (total("d8[slashing]+2d6[fire] # sword", 12), "example-label"),
        ],
    ),
    (
        "example-group-tests",
        &[
            (total("d20+5 adv", 15), "example-advantage"),
            (untargeted("d20+7 vs 15"), "example-versus"),
            (untargeted("d20+5 > d20+2"), "example-contest"),
            (untargeted("d20 lucky vs 11"), "example-lucky"),
            (untargeted("2d6+1 bands [miss] 7 [mixed] 10 [full]"), "example-bands"),
        ],
    ),
    (
        "example-group-damage",
        &[
            (total("2d6 reroll 1-2 once", 8), "example-reroll"),
            (total("2d6 min 3", 8), "example-clamp"),
            (total("8d6/2", 14), "example-halve"),
            (
                total("r=d20; if r=20 then 2d8+4 else if r>1 and r+7>=15 then d8+4", 8),
                "example-attack",
            ),
            (total("3x(d4+1)", 10), "example-repeat"),
        ],
    ),
    (
        "example-group-pools",
        &[
            (total("6d6 count 5+", 2), "example-count"),
            (total("6d10! count 8+", 3), "example-again"),
            (total("6d10 count 6+ fail 1", 2), "example-botch"),
            (total("5d6 match", 3), "example-match"),
            (untargeted("p=6d6; (p count 1)>3 and (p count 5+)=0"), "example-named-pool"),
        ],
    ),
    (
        "example-group-design",
        &[
            (total("3d6, 2d10, d20", 15), "example-compare"),
            (total("{d8!, d6!}kh1", 4), "example-best"),
            (total("(d4)d6", 9), "example-rolled-count"),
        ],
    ),
];

pub struct Topic {
    pub title: &'static str,
    length: usize,
}

impl Topic {
    pub fn paragraphs(&self) -> impl Iterator<Item = String> {
        (1..=self.length).map(|number| format!("{}-{number}", self.title))
    }
}

/// The first is followed by the guide.
pub const TOPICS: &[Topic] = &[
    Topic { title: "help-notation", length: 1 },
    Topic { title: "help-advantage", length: 3 },
    Topic { title: "help-target", length: 2 },
    Topic { title: "help-naturals", length: 2 },
    Topic { title: "help-counting", length: 3 },
    Topic { title: "help-memory", length: 1 },
    Topic { title: "help-fair", length: 1 },
    Topic { title: "help-privacy", length: 2 },
    Topic { title: "help-glossary", length: 8 },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice_core::parse;

    #[test]
    fn every_example_has_odds_and_a_target_that_is_neither_sure_nor_hopeless() {
        let guided =
            GUIDE.iter().flat_map(|(_, examples)| examples.iter().map(|(example, _)| example));
        for Example { text, target } in EXAMPLES.iter().chain(guided) {
            let line = parse(text).unwrap();
            let roll = &line.rolls[0];
            assert_eq!(roll.expr.is_test() || !roll.bands.is_empty(), target.is_none(), "{text}");
            let needed = target.or(roll.bands.last().map(|band| band.totals.low));
            let chance = line.odds(line.mode(), *target).unwrap()[0]
                .totals()
                .unwrap()
                .at_least(needed.unwrap_or(1));
            assert!((0.001..0.95).contains(&chance.approximate()), "{text}");
        }
    }
}

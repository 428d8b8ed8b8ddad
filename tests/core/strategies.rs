//! Small generated games, against trying every strategy on their whole tree of histories.

use std::collections::{BTreeMap, BTreeSet};

use nard::dice_core::{BigRational, Mode, parse};
use proptest::prelude::*;

use crate::properties::check;
use crate::tally::compare;

#[derive(Clone, Debug)]
enum Game {
    Number(i64),
    Die(i64),
    /// The name that was given so many names ago, if there is one.
    Name(usize),
    Operation(char, Box<[Game; 2]>),
    IfAtLeast(Box<[Game; 4]>),
    Choose(Vec<Game>),
    ChooseFrom(i64),
    Reroll {
        dice: usize,
        sides: i64,
        most: usize,
        rounds: usize,
        reader: &'static str,
    },
    Let(Box<[Game; 2]>),
    /// Two passes, each of which reads a running total as its last name.
    Loop(Box<Game>),
}

/// Every history of a game.
enum Tree {
    End(i64),
    Chance(Vec<Tree>),
    Choice(Vec<Tree>),
}

type Rest<'a> = &'a dyn Fn(i64) -> Tree;
type Chances = BTreeMap<i64, BigRational>;

const NAMES: [&str; 8] = ["a", "b", "c", "g", "m", "n", "q", "z"];

fn game() -> impl Strategy<Value = Game> {
    let reader =
        prop::sample::select(&["", " kh1", " kl1", " match", " count 2+", " count 2", " mi2"][..]);
    let reroll = (1..3_usize, 2..4_i64, 1..3_usize, 1..3_usize, reader).prop_map(
        |(dice, sides, most, rounds, reader)| Game::Reroll { dice, sides, most, rounds, reader },
    );
    let leaf = prop_oneof![
        2 => (0..4_i64).prop_map(Game::Number),
        3 => (2..4_i64).prop_map(Game::Die),
        4 => (0..2_usize).prop_map(Game::Name),
        1 => (2..4_i64).prop_map(Game::ChooseFrom),
        1 => reroll,
    ];
    leaf.prop_recursive(3, 7, 2, |inner| {
        let pair = || prop::array::uniform2(inner.clone()).prop_map(Box::new);
        prop_oneof![
            3 => (prop::sample::select(&['+', '-', '*', '='][..]), pair()).prop_map(|(sign, it)| Game::Operation(sign, it)),
            1 => prop::array::uniform4(inner.clone()).prop_map(|it| Game::IfAtLeast(Box::new(it))),
            3 => prop::collection::vec(inner.clone(), 2..4).prop_map(Game::Choose),
            3 => pair().prop_map(Game::Let),
            1 => inner.clone().prop_map(|it| Game::Loop(Box::new(it))),
        ]
    })
    .prop_filter("it has a choice", |game| ["choose", "reroll"].iter().any(|it| game.text(0).contains(it)))
}

impl Game {
    /// `depth` is how many names have been given.
    fn text(&self, depth: usize) -> String {
        let (here, name) = (|it: &Self| it.text(depth), NAMES[depth]);
        match self {
            Self::Number(number) => number.to_string(),
            Self::Die(sides) => format!("d{sides}"),
            Self::Name(age) => depth.checked_sub(age + 1).map_or("1", |it| NAMES[it]).to_owned(),
            Self::Operation('=', it) => format!("(({}) == ({}))", here(&it[0]), here(&it[1])),
            Self::Operation(sign, it) => format!("({}{sign}{})", here(&it[0]), here(&it[1])),
            Self::IfAtLeast(it) => {
                let [a, b, then, otherwise] = it.each_ref().map(here);
                format!("(if ({a}) >= ({b}) then {then} else {otherwise})")
            }
            Self::Choose(options) => {
                format!("choose({})", options.iter().map(here).collect::<Vec<_>>().join(", "))
            }
            Self::ChooseFrom(last) => format!("(choose from {{1..{last}}})"),
            Self::Reroll { dice, sides, most, rounds, reader } => {
                format!("({dice}d{sides} reroll up to {most} {rounds} times{reader})")
            }
            Self::Let(it) => format!("({name}={}; {})", here(&it[0]), it[1].text(depth + 1)),
            Self::Loop(pass) => {
                format!("({name}=0; repeat 2 do ({name}+={}); {name})", pass.text(depth + 1))
            }
        }
    }

    /// A bound on how many histories it has.
    fn size(&self) -> f64 {
        let all = |parts: &[Self]| parts.iter().map(Self::size).product();
        match self {
            Self::Number(_) | Self::Name(_) => 1.0,
            Self::Die(count) | Self::ChooseFrom(count) => *count as f64,
            Self::Operation(_, it) | Self::Let(it) => all(&it[..]),
            Self::IfAtLeast(it) => all(&it[..]),
            Self::Choose(options) => options.iter().map(Self::size).sum(),
            Self::Reroll { dice, sides, rounds, .. } => {
                (*sides as f64 + 1.0).powi((dice * (rounds + 1)) as i32)
            }
            Self::Loop(pass) => pass.size().powi(2),
        }
    }

    fn tree(&self, names: &[i64], rest: Rest<'_>) -> Tree {
        let with = |value| [names, &[value]].concat();
        match self {
            Self::Number(number) => rest(*number),
            Self::Die(sides) => Tree::Chance((1..=*sides).map(rest).collect()),
            Self::Name(age) => rest(*names.iter().rev().nth(*age).unwrap_or(&1)),
            Self::Operation(sign, it) => it[0].tree(names, &|a| {
                it[1].tree(names, &|b| {
                    rest(match sign {
                        '+' => a + b,
                        '-' => a - b,
                        '*' => a * b,
                        _ => (a == b).into(),
                    })
                })
            }),
            Self::IfAtLeast(it) => it[0].tree(names, &|a| {
                it[1].tree(names, &|b| it[if a >= b { 2 } else { 3 }].tree(names, rest))
            }),
            Self::Choose(options) => {
                Tree::Choice(options.iter().map(|it| it.tree(names, rest)).collect())
            }
            Self::ChooseFrom(last) => Tree::Choice((1..=*last).map(rest).collect()),
            Self::Reroll { rounds, .. } => self.throw(Vec::new(), *rounds, rest),
            Self::Let(it) => it[0].tree(names, &|value| it[1].tree(&with(value), rest)),
            Self::Loop(pass) => pass.tree(&with(0), &|a| pass.tree(&with(a), &|b| rest(a + b))),
        }
    }

    /// A reroll's histories once some dice are `held`.
    fn throw(&self, mut held: Vec<i64>, rounds: usize, rest: Rest<'_>) -> Tree {
        let Self::Reroll { dice, sides, most, reader, .. } = self else { unreachable!() };
        if held.len() < *dice {
            return Tree::Chance(
                (1..=*sides)
                    .map(|face| self.throw([&held[..], &[face]].concat(), rounds, rest))
                    .collect(),
            );
        }
        held.sort();
        if rounds == 0 {
            let count =
                |test: &dyn Fn(i64) -> bool| held.iter().filter(|&&it| test(it)).count() as i64;
            return rest(match *reader {
                "" => held.iter().sum(),
                " kh1" => held[dice - 1],
                " kl1" => held[0],
                " match" => held.iter().map(|&face| count(&|it| it == face)).max().unwrap(),
                " count 2+" => count(&|it| it >= 2),
                " count 2" => count(&|it| it == 2),
                _ => held.iter().map(|&it| it.max(2)).sum(),
            });
        }
        // With two dice at most, these come with the fewest first, and then the lowest.
        let masks = (0..1_u32 << dice).filter(|mask| mask.count_ones() as usize <= *most);
        let staying = |mask: u32| {
            (0..*dice).filter(|die| mask >> die & 1 == 0).map(|die| held[die]).collect()
        };
        Tree::Choice(masks.map(|mask| self.throw(staying(mask), rounds - 1, rest)).collect())
    }
}

fn mean(chances: &Chances) -> BigRational {
    chances.iter().map(|(&total, chance)| chance * BigRational::from_integer(total.into())).sum()
}

impl Tree {
    /// The mean of every strategy, unless there are too many that differ.
    fn means(&self) -> Option<BTreeSet<BigRational>> {
        Some(match self {
            Self::End(total) => [BigRational::from_integer((*total).into())].into(),
            Self::Choice(options) => options
                .iter()
                .map(Self::means)
                .collect::<Option<Vec<_>>>()?
                .into_iter()
                .flatten()
                .collect(),
            Self::Chance(faces) => {
                let sides = BigRational::from_integer(faces.len().into());
                faces.iter().try_fold(BTreeSet::from([BigRational::default()]), |sums, face| {
                    let means = face.means().filter(|it| it.len() * sums.len() < 5_000)?;
                    Some(
                        sums.iter()
                            .flat_map(|sum| means.iter().map(move |it| (sum, it)))
                            .map(|(sum, it)| sum + it / &sides)
                            .collect(),
                    )
                })?
            }
        })
    }

    /// Under the first option that is best at each choice.
    fn chances(&self, is_low: bool) -> Chances {
        match self {
            Self::End(total) => [(*total, BigRational::from_integer(1.into()))].into(),
            Self::Choice(options) => {
                let all = options.iter().map(|it| it.chances(is_low));
                all.min_by_key(|it| if is_low { mean(it) } else { -mean(it) }).unwrap()
            }
            Self::Chance(faces) => {
                let mut mixed = Chances::new();
                for (total, chance) in faces.iter().flat_map(|it| it.chances(is_low)) {
                    *mixed.entry(total).or_default() +=
                        chance / BigRational::from_integer(faces.len().into());
                }
                mixed
            }
        }
    }
}

/// Its text, unless it is too large.
fn typed(game: &Game, least: Option<i64>, is_low: bool) -> Option<String> {
    let test = least.map(|least| format!(" >= {least}")).unwrap_or_default();
    let text = format!("({}){test}{}", game.text(0), if is_low { " aim low" } else { "" });
    (game.size() < 3_000.0).then_some(text)
}

#[test]
fn the_best_play_is_the_best_of_every_strategy() {
    check(400, 60, (game(), prop::option::of(1..5_i64), any::<bool>()), |(game, least, is_low)| {
        let Some(text) = typed(&game, least, is_low) else { return false };
        let tree = game
            .tree(&[], &|total| Tree::End(least.map_or(total, |least| (total >= least).into())));
        let odds = parse(&text)
            .and_then(|line| line.odds(Mode::Normal, None))
            .unwrap_or_else(|it| panic!("{text}: {it}"));
        let totals = odds[0].totals().unwrap();
        let chances: Chances =
            totals.outcomes().map(|(it, _)| (it, totals.exactly(it).exact().unwrap())).collect();
        assert_eq!(chances, tree.chances(is_low), "{text}");
        let Some(means) = tree.means() else { return false };
        assert_eq!(
            Some(&mean(&chances)),
            if is_low { means.first() } else { means.last() },
            "{text}"
        );
        true
    });
}

#[test]
fn played_games_tally_to_their_odds() {
    check(200, 60, (game(), prop::option::of(1..5_i64), any::<bool>()), |(game, least, is_low)| {
        typed(&game, least, is_low)
            .is_some_and(|text| compare(&text, &parse(&text).unwrap(), Mode::Normal, 3_000) == 0.0)
    });
}

//! Each tool's commands, and what it means by each spelling. `docs/commands.md` names the sources.

use super::description::Action::*;
use super::description::Habit::*;
use super::description::{Argument, Fractions, Modifier, Repeats, Tool};
use crate::dice_core::rules::Comparison::*;
use crate::dice_core::rules::End::*;
use crate::dice_core::rules::Explosion;
use crate::dice_core::rules::Persistence::*;

pub static TOOLS: [Tool; 6] = [ROLL20, FOUNDRY, AVRAE, DICE_MAIDEN, RPG_DICE_ROLLER, SIDEKICK];

const NONE: Argument = Argument::NONE;
const NUMBER: Argument = Argument::NUMBER;
const CONDITION: Argument = Argument::CONDITION;
const SIGNED: Argument = Argument::SIGNED;
const OR_MORE: Argument = Argument::bare(AtLeast);
const OR_LESS: Argument = Argument::bare(AtMost);

const ROLL20: Tool = Tool {
    name: "Roll20",
    commands: "/r|/roll|/gr|/gmroll|[[",
    is_unlikely: false,
    stages: &[
        &[
            Modifier("r", Reroll(Always), CONDITION.optional()),
            Modifier("ro", Reroll(Once), CONDITION.optional()),
        ],
        &[
            Modifier("!", Explode(Explosion::Plain), CONDITION.optional()),
            Modifier("!!", Explode(Explosion::Compounding), CONDITION.optional()),
            Modifier("!p", Explode(Explosion::Penetrating), CONDITION.optional()),
        ],
        &[
            Modifier("k|kh", Keep(Highest), NUMBER.optional()),
            Modifier("kl", Keep(Lowest), NUMBER.optional()),
            Modifier("d|dl", Drop(Lowest), NUMBER.optional()),
            Modifier("dh", Drop(Highest), NUMBER.optional()),
            Modifier("", Count, SIGNED),
            Modifier("f", Fail, CONDITION),
            Modifier("cs|cf|m", Mark, CONDITION.optional()),
            Modifier("s|sa", Sort(Lowest), NONE),
            Modifier("sd", Sort(Highest), NONE),
            Modifier("mt", Foreign, CONDITION.optional()),
        ],
    ],
    signs: &[(">", AtLeast), ("<", AtMost), ("=", Equal)],
    comparisons: &[(">", AtLeast), ("<", AtMost), ("=", Equal)],
    functions: "floor|ceil|round|abs",
    repeats: Repeats::Merge,
    fractions: Fractions::Never,
    habits: &[RerollsAddedDice, Braces, BracesPoolDice, BracesCountDice, FateDice],
};

const FOUNDRY: Tool = Tool {
    name: "Foundry",
    commands: "/r|/roll|/gmr|/gmroll|/br|/broll|/blindroll|/sr|/selfroll|/pr|/publicroll|[[",
    is_unlikely: false,
    stages: &[&[
        Modifier("r", Reroll(Once), CONDITION.optional()),
        Modifier("rr", Reroll(Always), CONDITION.optional()),
        Modifier("x", Explode(Explosion::Plain), CONDITION.optional()),
        Modifier("xo", Explode(Explosion::Once), CONDITION.optional()),
        Modifier("k|kh", Keep(Highest), NUMBER.optional()),
        Modifier("kl", Keep(Lowest), NUMBER.optional()),
        Modifier("d|dl", Drop(Lowest), NUMBER.optional()),
        Modifier("dh", Drop(Highest), NUMBER.optional()),
        Modifier("min", Bound(Lowest), NUMBER),
        Modifier("max", Bound(Highest), NUMBER),
        Modifier("cs|cf", Count, CONDITION),
        Modifier("df", Fail, CONDITION),
        // With a sign after a number, as in `x3<5`, the number is the most times that it acts.
        Modifier("", Foreign, SIGNED),
        Modifier("sf|ms|even|odd", Foreign, CONDITION.optional()),
    ]],
    signs: &[(">", Above), ("<", Below), (">=", AtLeast), ("<=", AtMost), ("=", Equal)],
    comparisons: &[],
    functions: "floor|ceil|round|abs|min|max",
    repeats: Repeats::InTurn,
    fractions: Fractions::Never,
    habits: &[Braces, CountsWhatOthersMark, FateDice],
};

const AVRAE: Tool = Tool {
    name: "Avrae",
    commands: "!r|!roll|!rr|!multiroll",
    is_unlikely: false,
    stages: &[&[
        Modifier("kh", Keep(Highest), NUMBER),
        Modifier("kl", Keep(Lowest), NUMBER),
        Modifier("ph", Drop(Highest), NUMBER),
        Modifier("pl", Drop(Lowest), NUMBER),
        Modifier("k", Filter { keeps: true }, CONDITION),
        Modifier("p", Filter { keeps: false }, CONDITION),
        Modifier("rr", Reroll(Always), CONDITION),
        Modifier("ro", Reroll(Once), CONDITION),
        Modifier("e", Explode(Explosion::Plain), CONDITION),
        Modifier("mi", Bound(Lowest), NUMBER),
        Modifier("ma", Bound(Highest), NUMBER),
        Modifier("ra|rah|ral|roh|rol|rrh|rrl|eh|el", Foreign, CONDITION),
    ]],
    signs: &[(">", Above), ("<", Below)],
    comparisons: &[
        (">", Above),
        ("<", Below),
        (">=", AtLeast),
        ("<=", AtMost),
        ("==", Equal),
        ("!=", NotEqual),
    ],
    functions: "",
    repeats: Repeats::MergeAll,
    fractions: Fractions::AtTheEnd,
    habits: &[BracketedSets, TensDie],
};

const DICE_MAIDEN: Tool = Tool {
    name: "Dice Maiden",
    commands: "/r|/roll|!r|!roll",
    is_unlikely: false,
    stages: &[
        &[
            Modifier("r", Reroll(Once), OR_LESS),
            Modifier("ir", Reroll(Always), OR_LESS),
            Modifier("rg", Reroll(Once), OR_MORE),
            Modifier("irg", Reroll(Always), OR_MORE),
        ],
        &[
            Modifier("e", Explode(Explosion::Once), OR_MORE.optional()),
            Modifier("ie", Explode(Explosion::Plain), OR_MORE.optional()),
        ],
        &[Modifier("d", Drop(Lowest), NUMBER)],
        &[
            Modifier("k", Keep(Highest), NUMBER),
            Modifier("kl", Keep(Lowest), NUMBER),
            Modifier("km", KeepMiddle, NUMBER),
            Modifier("t", Count, OR_MORE),
            Modifier("tl", Count, OR_LESS),
            Modifier("f", Fail, OR_LESS),
            Modifier("b", Mark, OR_LESS),
            Modifier("ds", Double, OR_MORE),
            Modifier("i", Foreign, NUMBER),
        ],
    ],
    signs: &[],
    comparisons: &[],
    functions: "",
    repeats: Repeats::Merge,
    fractions: Fractions::AtOnce,
    habits: &[SpacedModifiers, SignedAdvantage, Lists, RerollsAddedDice, FateDice],
};

const RPG_DICE_ROLLER: Tool = Tool {
    name: "RPG Dice Roller",
    commands: "/r|/roll",
    is_unlikely: true,
    stages: &[
        &[Modifier("min", Bound(Lowest), NUMBER)],
        &[Modifier("max", Bound(Highest), NUMBER)],
        &[
            Modifier("!", Explode(Explosion::Plain), SIGNED.optional()),
            Modifier("!!", Explode(Explosion::Compounding), SIGNED.optional()),
            Modifier("!p", Explode(Explosion::Penetrating), SIGNED.optional()),
        ],
        &[
            Modifier("r", Reroll(Always), SIGNED.optional()),
            Modifier("ro", Reroll(Once), SIGNED.optional()),
        ],
        &[Modifier("u", Unique, SIGNED.optional())],
        &[
            Modifier("k|kh", Keep(Highest), NUMBER),
            Modifier("kl", Keep(Lowest), NUMBER),
            Modifier("d|dl", Drop(Lowest), NUMBER),
            Modifier("dh", Drop(Highest), NUMBER),
            Modifier("", Count, SIGNED),
            Modifier("f", Fail, SIGNED),
            Modifier("cs|cf", Mark, SIGNED.optional()),
            Modifier("s|sa", Sort(Lowest), NONE),
            Modifier("sd", Sort(Highest), NONE),
            Modifier("!!p|uo", Foreign, SIGNED.optional()),
        ],
    ],
    signs: &[
        (">", Above),
        ("<", Below),
        (">=", AtLeast),
        ("<=", AtMost),
        ("=", Equal),
        ("<>", NotEqual),
        ("!=", NotEqual),
    ],
    comparisons: &[],
    functions: "floor|ceil|round|abs|min|max",
    repeats: Repeats::LastWins,
    fractions: Fractions::Never,
    habits: &[Braces, BracesPoolDice, FateDice],
};

/// Only its counts are described, since no other tool has its `t`.
const SIDEKICK: Tool = Tool {
    name: "Sidekick",
    commands: "/r|/roll",
    is_unlikely: true,
    stages: &[&[
        Modifier("", Count, SIGNED),
        Modifier("f", Fail, CONDITION),
        Modifier("t", Double, CONDITION),
    ]],
    signs: &[(">", Above), ("<", Below), (">=", AtLeast), ("<=", AtMost), ("=", Equal)],
    comparisons: &[],
    functions: "",
    repeats: Repeats::Merge,
    fractions: Fractions::AtOnce,
    habits: &[],
};

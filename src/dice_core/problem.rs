//! Refusals, questions and notes, as data. Each front end words them for itself.

use std::ops::Range;

/// A stretch of the text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn at(offset: usize) -> Self {
        Self { start: offset, end: offset }
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn of(self, text: &str) -> &str {
        text.get(self.start..self.end).unwrap_or_default()
    }

    /// As much of this stretch as a message repeats.
    pub fn quoted(self, text: &str) -> String {
        self.of(text).chars().take(24).collect()
    }

    /// The whole of `text`, with this stretch replaced.
    pub fn replaced(self, text: &str, replacement: &str) -> String {
        let before = text.get(..self.start).unwrap_or_default();
        let after = text.get(self.end..).unwrap_or_default();
        format!("{before}{replacement}{after}")
    }
}

/// Why a text has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Cause {
    /// `5d10>7`: a test of the total, or a count of dice?
    TotalOrCount,
    /// `2d6r1`: once, or until it no longer comes up?
    OnceOrAlways,
    /// `1d10x10`: times ten, or exploding on ten?
    MultiplyOrExplode,
    /// `3xd6`: one roll multiplied, or several rolls?
    MultiplyOrRepeat,
    /// `2d20 adv`: the better die, or the better of two totals?
    OneDieOrTwo,
    /// `2d6 3`: two terms with nothing between them.
    MissingOperator,
    /// `1,000`: one number, or two rolls?
    ThousandsOrRolls,
    /// `2s6`: was `d` meant?
    LetterForD,
    /// `6k3`: roll six and keep three, or six d3?
    KeepOrFaces,
    /// `(2d6) = 6 or 8`: one of these numbers?
    OrNumber,
    /// There is no text.
    Empty,
    /// A character that the notation does not use.
    UnknownCharacter,
    /// A word that is neither notation nor a name.
    UnknownWord,
    /// `@{dex}`: a value that only a character sheet knows.
    SheetValue,
    /// `10d6ra6`: a modifier that only another tool has.
    ForeignModifier,
    /// `2^(d2-2)` or `d6^(1/2)`: an exponent is a whole number, 0 or more.
    NoPowers,
    /// Notation in a place where it means nothing.
    Unexpected,
    /// A number, dice or a bracket should come here.
    MissingTerm,
    /// `highest 3`: a modifier with no dice before it, or after `of`.
    MissingDice,
    /// A whole number should come here.
    MissingNumber,
    /// `2d`: the die's faces should come here.
    MissingFaces,
    /// `count` or a reroll without the faces that it looks for.
    MissingCondition,
    /// `if` without `then`.
    MissingThen,
    /// `r=d20` without `;` and a use of the name.
    MissingSemicolon,
    /// A function without its brackets.
    MissingArguments,
    /// A bracket or label that is never closed.
    Unclosed,
    /// `if` or `not` in the middle of a calculation.
    NeedsBrackets,
    /// `1.5`: only whole numbers exist here.
    NotWhole,
    /// `d0`.
    NoFaces,
    /// `5..2`.
    BackwardRange,
    /// `d1!`: every face explodes or is rerolled.
    NeverStops,
    /// `d6!>8`: an explosion or reroll that cannot happen.
    NoFaceMeets,
    /// `2d6dl2`.
    DropsEveryDie,
    /// `middle 1 of 4d6`.
    NoMiddle,
    /// `(4d6)kh3`: keep, drop, `count` or `match` on one value.
    NotAPool,
    /// A reroll or explosion on something other than dice.
    NotDice,
    /// More than one `count` or `match` on a pool.
    CountedTwice,
    /// `max(2d6)`.
    NeedsTwoValues,
    /// `abs(1, 2)`.
    NeedsOneValue,
    /// `ceil(d6)`.
    NeedsDivision,
    /// `1<d6<5`.
    ChainedComparison,
    /// `max=d6; max`: a word of the notation used as a name.
    ReservedName,
    /// A name given anywhere but at the start of a roll or of brackets.
    MisplacedName,
    /// `adv` or `dis` with no dice before it.
    NothingToRollTwice,
    /// `lucky` or `elven` with no d20 before it.
    NeedsD20,
    /// `bands 10 7`.
    BandsMustRise,
    /// `d6/(d2-1)`.
    DivisorCanBeZero,
    /// `(d4-2)d6`.
    CountCanBeNegative,
    /// `4d6kh(d3-2)`.
    KeepCanBeNegative,
    /// `d{1:d2-2, 2}`.
    CopiesCanBeNegative,
    /// `2d6 in 7`: a list or a range should come here.
    MissingList,
    /// `2d{[hit], [miss]} count [hti]`.
    UnknownSymbol,
    /// `3d{[hit], [miss]} kh1`: faces with equal numbers and different symbols have no order.
    NoOrder,
    /// `5d{[a], [b]} match`: a pattern looks at numbers, and these faces have none.
    NeedsNumbers,
    /// `reroll not [hit] once`: only numbers have an opposite.
    NotOfSymbols,
    /// `draw 5` without `from` and a deck.
    MissingDeck,
    /// `draw 9 from {1..8}`.
    TooFewCards,
    /// `draw 2 from {1..8} ro1`: a reroll or explosion of cards.
    CardsRolledAgain,
    /// `{2d6+d8+3}kh2`: braces with no comma, around more than dice, hold one total.
    OneTotal,
    /// `d20 beats 15`: `beats` with one value on either side.
    NeedsPools,
    /// `if d6=6 then [hit] else 0`: a result has named outcomes and numbers, or calculates with a name.
    MixedOutcomes,
    /// A table has a result with named outcomes, which no one figure describes.
    OutcomesInTable,
    /// `d6 until 6`: until one roll shows it, or until their total reaches it?
    RollOrTotal,
    /// `while a>0` without `do (…)`.
    MissingBody,
    /// A loop's body holds something other than names and loops.
    MissingStatement,
    /// `t+=d6`, where `t` has not been given.
    NoStartingValue,
    /// `d6 until =7`: a loop has some chance of going on for ever.
    NeverEnds,
    /// A loop took too much work to roll.
    LoopTooLong,
    /// `for n in 1..d6`: a table's values are fixed numbers.
    NeedsFixedNumbers,
    /// `for` without a name and `in`.
    MissingAxis,
    /// A table over more than two names.
    TooManyAxes,
    /// Over 400 results in a table.
    TooManyResults,
    /// `0#d6` or `101#d6`.
    TooManyTimes,
    /// A roll of symbols alone, with more of them than a line has results.
    TooManySymbols,
    /// Over 2,000 characters.
    TooLong,
    /// Brackets over 32 deep.
    TooDeep,
    /// Over 12 rolls on a line.
    TooManyRolls,
    /// Over 1,000,000 faces.
    TooManyFaces,
    /// Over 10,000 dice in one roll.
    TooManyDice,
    /// A number or total beyond ±10¹⁵.
    TooLarge,
    /// Over 2,000,000 draws expected.
    TooManyDraws,
    /// The source of randomness failed.
    NoEntropy,
    /// `output 3d6` is not notation, but a program for [`anydice::run`](super::anydice::run).
    AnyDiceProgram,
    /// The address of a program that is saved on AnyDice, in place of its text.
    AnyDiceLink,
    /// `2d6*(1/2)`: is the fraction rounded before it meets the dice, or after?
    LostRemainder,
    /// `d8+d6 kh1`: of which dice is one kept?
    WhichDice,
    /// `d20+5 d8`: is the 5 a bonus, or a number of d8?
    BonusOrCount,
    /// `ld20`: was the digit 1 meant?
    LetterForOne,
    /// `/r 2d6r1`: the tools that have this command roll it in different ways.
    ToolsDiffer,
    /// `/r 2d6 Exploding barrel`: are these words a caption, or do they change the roll?
    CaptionOrRoll,
    /// `!r 4d6e6rr1`: a tool that has this command does something that the notation cannot say.
    NoExactMatch,
    /// `d6 given >6`.
    NeverHolds,
    /// `2d6 given 2d6>7`: these are other dice. Was the result itself meant?
    UnrelatedCondition,
    /// `2d6=8 given even`: a bare condition follows a test, whose result is only 0 or 1.
    ConditionOnVerdict,
    /// `(2d6 given >7)+1`: `given` ends a whole result.
    MisplacedCondition,
    /// The condition did not hold in as many tries as a roll may make.
    TooManyTries,
    /// `go(n) = go(n-1); go(3)`.
    CallsItself,
    /// A call with more or fewer values than its function has parameters.
    WrongArguments,
    /// `sword() = 2d6; sword+1`: a function without the brackets that call it.
    MissingCall,
    /// `f(a, a) = a`.
    RepeatedParameter,
    /// The calls stand for over 4,000 words, numbers and signs.
    TooManyCalls,
    /// `ask` without a name and a fixed value, or inside brackets.
    MissingInput,
    /// `ask n=12 in 1..10`.
    OutOfRange,
    /// `double` without a count of numbers before it.
    MissingCount,
    /// `4d6 reroll lowest 2 times`: two dice, or one die twice?
    DiceOrTimes,
    /// `reroll any die`.
    OneDieOrAny,
    /// `4d6 reroll lowest kh3 explode`: dice roll on only straight after the first `reroll lowest`.
    LateReroll,
    /// A total of a random table's dice is in none of its rows.
    TableGap,
    /// A number is in two rows of a random table.
    TableOverlap,
    /// A row of a random table has a number and nothing else.
    MissingEntry,
    /// A random table of over 65,536 characters.
    TableTooLong,
    /// An entry leads, through other random tables, back to one of them.
    TableCircle,
    /// An entry of a random table calls for over 100 further rolls.
    TooManyFurtherRolls,
    /// `choose`, without two options or a list of numbers that has any.
    NoOptions,
    /// Over 10,000 values to choose from.
    TooManyOptions,
    /// `aim low` anywhere but after the first result of a text that has a choice.
    MisplacedAim,
    /// `choose from 1..n-1`: a calculation after a range that has no braces.
    RangeNeedsBraces,
    /// `choose(3, d6) given >2`.
    ChoiceWithCondition,
    /// `if choose(d6, 3)>3 then [win] else [lose]`: named outcomes have no order to aim at.
    OutcomesAsAim,
    /// `go=1; while go do (go=choose(0, 1)); 1`: some way of choosing never ends.
    ChoiceNeverEnds,
    /// `5d6 reroll any explode`: the new faces stand.
    RollAfterChoice,
    /// `4d6kh(choose(1, 2))`: a pool has a choice, and one of its modifiers has dice or another.
    ChoiceOutOfOrder,
    /// A game has too many states for its best play to be found.
    TooManyStates,
    /// A question in words has one that is not known.
    UnknownInQuestion,
    /// A question's words are all known, but one has no place where it stands.
    UnreadInQuestion,
    /// A question stops before it says what is to happen.
    UnfinishedQuestion,
    /// "the chance of a total of 7": of how many dice?
    MissingExperiment,
    /// "the chance that the third of two dice is 6".
    MisfitQuestion,
    /// "the chance of not rolling doubles or a total of 7".
    AmbiguousQuestion,
    /// A question of over 120 words that matter.
    QuestionTooLong,
    /// A question with over 1,000 dice, sides or balls of a colour, or over 12 dice that are told apart.
    QuestionTooLarge,
    /// "Two balls are drawn": is the first put back?
    ReplacedOrNot,
    /// "between 2 and 5": with those two, or without?
    EndsOrNot,
    /// "a 6 with two dice": their total, one die, or both?
    HowManyShow,
    /// A roll has come to a choice, and nobody has made it. The public functions make them all.
    #[doc(hidden)]
    Unchosen,
    /// It needs a method that the caller did not pass in. The public functions pass in all of them.
    #[doc(hidden)]
    MissingMethod,
}

/// What a rewrite makes the text mean, where a question offers a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Total,
    Count,
    OneRoll,
    Once,
    Always,
    Multiply,
    Explode,
    Repeat,
    Add,
    Drop,
    OneDie,
    TwoTotals,
    OneNumber,
    TwoRolls,
    AsTabletops,
    BracketAlone,
    RollAndKeep,
    Faces,
    Mark,
    RoundLast,
    RoundFirst,
    AllDice,
    EarlierDice,
    RepeatAll,
    EachApart,
    ThatManyDice,
    Caption,
    PartOfRoll,
    AsWritten,
    Usual,
    BonusAlone,
    Spelling,
    Label,
    SameDice,
    TwoResults,
    ThatManyTimes,
}

/// A rewrite of the whole text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub text: String,
    pub meaning: Option<Meaning>,
    /// The other dice tools whose reading it is.
    pub tools: Vec<&'static str>,
}

impl Fix {
    pub fn of(text: String) -> Self {
        Self { text, meaning: None, tools: Vec::new() }
    }

    pub fn replacing(text: &str, span: Span, replacement: &str) -> Self {
        Self::of(span.replaced(text, replacement))
    }

    /// `text` without the stray sign at `span`, unless that would run two numbers or words together.
    pub fn without(text: &str, span: Span) -> Option<Self> {
        let is_part = |c: char| c.is_alphanumeric() || c == '.';
        let (before, after) = (text.get(..span.start)?, text.get(span.end..)?);
        let joins = before.trim_end().ends_with(is_part) && after.trim_start().starts_with(is_part);
        (!joins).then(|| Self::replacing(text, span, ""))
    }

    pub fn meaning(self, meaning: Meaning) -> Self {
        Self { meaning: Some(meaning), ..self }
    }
}

/// A refusal or a question: its cause, its place, and rewrites that would get an answer. It displays as an
/// English sentence.
///
/// ```
/// let problem = nard::dice_core::parse("4d6 drop lowst").unwrap_err();
/// assert_eq!(problem.to_string(), "Nard does not know “lowst”.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    cause: Cause,
    pub(crate) span: Span,
    pub(crate) fixes: Vec<Fix>,
    pub(crate) ends_early: bool,
    /// What the text has at its place, for its sentence.
    pub(crate) quoted: Box<str>,
    /// A number that its sentence names, and that the text may lack.
    pub(crate) number: i64,
}

impl Problem {
    pub(crate) fn missing_method() -> Self {
        Self::new(Cause::MissingMethod, Span::default()).ending_early(true)
    }

    pub(crate) fn new(cause: Cause, span: Span) -> Self {
        let (fixes, ends_early, quoted, number) = Default::default();
        Self { cause, span, fixes, ends_early, quoted, number }
    }

    pub(crate) fn naming(self, number: i64) -> Self {
        Self { number, ..self }
    }

    pub(crate) fn offering(mut self, fixes: impl IntoIterator<Item = Fix>) -> Self {
        self.fixes.extend(fixes);
        self
    }

    pub(crate) fn ending_early(self, ends_early: bool) -> Self {
        Self { ends_early, ..self }
    }

    pub(crate) fn quoting(self, text: &str) -> Self {
        Self { quoted: self.span.quoted(text).into(), ..self }
    }

    pub(crate) fn moved(self, place: impl Fn(Span) -> Span) -> Self {
        Self { span: place(self.span), ..self }
    }

    /// What is wrong.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// The bytes of the text where it is wrong. The range is empty where something is missing.
    pub fn place(&self) -> Range<usize> {
        self.span.start..self.span.end
    }

    /// Rewrites of the whole text, each of which parses.
    pub fn fixes(&self) -> impl Iterator<Item = &str> {
        self.fixes.iter().map(|fix| fix.text.as_str())
    }

    /// Whether its fixes are readings to choose among, though they may not be all that there are.
    pub(crate) fn offers_readings(&self) -> bool {
        self.is_question() || self.cause == Cause::NoExactMatch
    }

    pub(crate) fn is_anydice(&self) -> bool {
        self.cause == Cause::AnyDiceProgram
    }

    /// Whether the text has several readings, which the fixes spell out, rather than none.
    pub fn is_question(&self) -> bool {
        matches!(
            self.cause,
            Cause::TotalOrCount
                | Cause::OnceOrAlways
                | Cause::MultiplyOrExplode
                | Cause::MultiplyOrRepeat
                | Cause::OneDieOrTwo
                | Cause::MissingOperator
                | Cause::ThousandsOrRolls
                | Cause::RollOrTotal
                | Cause::LetterForD
                | Cause::KeepOrFaces
                | Cause::OrNumber
                | Cause::CaptionOrRoll
                | Cause::ToolsDiffer
                | Cause::LetterForOne
                | Cause::BonusOrCount
                | Cause::WhichDice
                | Cause::LostRemainder
                | Cause::UnrelatedCondition
                | Cause::DiceOrTimes
                | Cause::OneDieOrAny
                | Cause::ReplacedOrNot
                | Cause::EndsOrNot
                | Cause::HowManyShow
        )
    }

    /// Whether neither a fix nor more typing is likely to mend it.
    pub(crate) fn is_dead_end(&self) -> bool {
        self.fixes.is_empty() && !self.ends_early
    }

    /// Whether its text was taken for a question in words.
    pub(crate) fn is_of_words(&self) -> bool {
        matches!(
            self.cause,
            Cause::UnknownInQuestion
                | Cause::UnreadInQuestion
                | Cause::UnfinishedQuestion
                | Cause::MissingExperiment
                | Cause::MisfitQuestion
                | Cause::AmbiguousQuestion
                | Cause::QuestionTooLong
                | Cause::QuestionTooLarge
                | Cause::ReplacedOrNot
                | Cause::EndsOrNot
                | Cause::HowManyShow
        )
    }
}

/// Something worth saying about a text that does have an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// `2d6kh3`.
    KeepsAll,
    /// `2d6!kh1`: virtual tabletops treat each added roll as a die of its own.
    ExplosionStaysWithDie,
    /// `ro<2`: Roll20 includes the boundary.
    StrictComparison,
    /// `d8!>=4` explodes on 4 and up, and does not test the total.
    ConditionOfExplosion,
    /// `3x(d6)` is three rolls.
    RepeatsRoll,
    /// `d66` has 66 faces.
    SixtySixFaces,
    /// `3d6 count 7`.
    CountsNothing,
    /// `r=d6; 5`.
    UnusedName,
    /// `n=8d6; nd6` drops six dice.
    DropsFromName,
    /// `2x(d{[a], [b]})` adds up faces that have no number.
    SymbolsAddNothing,
    /// `1d20cs>19+5` counts nothing.
    MarksCritical,
    /// `1d20cs>=19` does count.
    CountsTheD20,
    /// `5d10x8` is a product, though Foundry explodes.
    MultipliesDice,
    /// `{4d6+3d8}>5` tests the total, though Roll20 counts.
    TestsBraces,
    /// `2d6 and d4` always holds.
    JoinsTests,
    /// `4d6kh3ro1` rerolls only among the dice that it kept.
    KeepsFirst,
    /// `/r d6/2+d6/2`: the tools that have this command keep the fractions.
    RoundsEachDivision,
    /// `!r 4d6kh1kl1`: where dice tie, Avrae can take one die for both ends.
    TiedEnds,
    /// A monster's line has words that are in none of its rolls.
    ProseLeftOut,
    /// `!r 4d6k3`: the tool of this name reads the command in another way.
    ToolDiffers(&'static str),
    /// `/r d20+5 Stealth vs 15`: the target is in the caption, and so is not tested.
    TargetInCaption,
    /// `d6, choose(1, d6)`: the play serves the first result, which does not depend on this choice.
    IdleChoice,
}

/// Something that the reading mentions after the roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// `!roll`, or a monster's reach, which have no part in it.
    Wrapper,
    /// The 7 of `7 (2d6)`.
    Average,
    /// All of those in a monster's line.
    Averages,
    /// The tools whose reading of a command was taken, where Nard's own is another.
    Tools,
}

/// A remark, its place, and the other reading where there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(crate) remark: Remark,
    pub(crate) span: Span,
    pub(crate) fixes: Vec<Fix>,
}

impl Note {
    /// What it says.
    pub fn remark(&self) -> Remark {
        self.remark
    }

    /// Rewrites of the whole text that give the other reading. Each of them parses.
    pub fn fixes(&self) -> impl Iterator<Item = &str> {
        self.fixes.iter().map(|fix| fix.text.as_str())
    }
}

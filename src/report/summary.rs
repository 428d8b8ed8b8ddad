//! Everything that the page shows of a line's odds, as figures.

use serde::{Deserialize, Serialize};

use super::bins::{self, Bins};
use super::extras::InModes;
use super::figures::{self, Precision, on_card, range};
use super::line_odds::{LineOdds, RollOdds};
use super::query::{Curve, View};
use super::spread::{SpreadRow, spread};
use super::tables::{self, ComparisonRow, DistributionRow, Page};
use super::typical::Typical;
use crate::dice_core::interval::Interval;
use crate::dice_core::rules::{Band, Clause, End};
use crate::dice_core::{Mode, Moment, Odds, Quantity, Totals};

/// The percentage points that one face of a d20 is.
const POINTS_A_FACE: u8 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The target that was given, or the one chosen for want of it.
    pub target: Option<i64>,
    /// The roll that all but `rolls`, `duel` and `bins` describe.
    pub focus: usize,
    pub is_test: bool,
    pub threshold: Option<Clause>,
    /// The total of interest: the target, or the number that a test compares with.
    pub mark: Option<i64>,
    pub repeats_whole: bool,
    pub favours_low: bool,
    pub cautions: Vec<Caution>,
    /// In the order of [`Mode::ALL`].
    pub cards: [Card; 3],
    pub bands: Vec<BandRow>,
    /// The band that the cards describe, if the roll ends in named outcomes.
    pub outcome: Option<usize>,
    /// Exactly, at least and at most the mark.
    pub at_mark: Option<[Chance; 3]>,
    /// How many equally likely ways pass, and how many there are, if that is few enough to write out.
    pub ways: Option<[u64; 2]>,
    /// The chance that its condition holds, if it has one.
    pub condition: Option<Chance>,
    pub typical: Typical,
    pub rolls: Vec<Statistics>,
    /// What the headlines of those rolls are the chances of.
    pub target_means: Reaching,
    pub duel: Option<Duel>,
    pub distribution: Option<Page<DistributionRow>>,
    pub remainder: Option<Remainder>,
    pub comparison: Option<Page<ComparisonRow>>,
    pub bins: Option<Bins>,
    /// The chances of each of the view's extras.
    pub extras: Vec<Vec<InModes>>,
    /// One for each of the view's. What is past the budget is empty.
    pub spreads: Vec<Vec<SpreadRow>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reaching {
    AtLeast,
    AtMost,
    /// Some are tests, or want the other end.
    Varies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Caution {
    PastBudget,
    Overflow,
    TooManyStates,
    UnknownMoment,
    AdvantageHurts,
    TargetOutOfReach,
    EmptyOutput,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub chance: Option<String>,
    pub mean: Option<String>,
    /// In points, from the normal mode.
    pub swing: Option<String>,
    /// The same as a flat bonus on a d20.
    pub worth: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BandRow {
    pub label: Option<String>,
    pub totals: String,
    pub chances: InModes,
    /// The chance in the selected mode, for drawing.
    pub share: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    pub percent: String,
    pub one_in: Option<String>,
    pub fraction: Option<String>,
}

/// What is unknown is absent, or is given as a bound.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    pub text: String,
    pub headline: Option<String>,
    pub min: Option<String>,
    pub max: Option<String>,
    pub mean: Option<String>,
    pub deviation: Option<String>,
    pub combinations: Option<String>,
}

/// Two rolls set against each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub texts: [String; 2],
    /// That the first is lower, that they tie, and that it is higher.
    pub chances: [String; 3],
}

/// The chance of a total that the table does not list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remainder {
    /// The totals that it may hold, if they lie to one side of the table.
    pub totals: Option<String>,
    pub chance: Chance,
    /// What the ways are out of, if they are shown.
    pub denominator: Option<String>,
}

/// All but the extras, which need the notation.
pub fn report(line: &LineOdds<'_>, view: &View) -> Report {
    let focus = view.focus.min(line.rolls.len() - 1);
    let roll = &line.rolls[focus];
    let at_mark = |(totals, mark): (&Totals, i64)| {
        Curve::ALL.map(|curve| Chance::of(&curve.at(totals, mark)))
    };
    let (bands, mark) = (bands(roll), roll.target.filter(|_| !roll.output.is_named));
    Report {
        target: line.target,
        focus,
        is_test: roll.output.is_test,
        threshold: roll.threshold,
        mark,
        repeats_whole: roll.output.repeats_whole,
        favours_low: roll.output.favours_low(),
        cautions: cautions(line, roll),
        cards: Mode::ALL.map(|mode| card(roll, mode)),
        outcome: roll
            .outcome
            .or(roll.target.filter(|_| roll.output.is_named).map(|it| it as usize)),
        bands,
        at_mark: roll.shown().zip(mark).map(at_mark),
        // A program's ways are in lowest terms, and no longer count rolls.
        ways: ways(roll).filter(|_| line.run.is_none()),
        condition: roll.odds().condition().map(Chance::of),
        typical: Typical::of(roll),
        rolls: line.rolls.iter().map(shown_statistics).collect(),
        target_means: reaching(line),
        duel: (!view.is_alone).then(|| duel(line)).flatten(),
        distribution: tables::distribution(roll, view.distribution_page, view.curve),
        remainder: remainder(roll),
        comparison: tables::comparison(roll, view.comparison_page),
        bins: bins::bins(line, roll, view),
        extras: Vec::new(),
        spreads: view.spreads.iter().map(|&index| spread(line.rolls.get(index))).collect(),
    }
}

impl Report {
    pub fn focused(&self) -> Option<&Statistics> {
        self.rolls.get(self.focus)
    }
}

impl Chance {
    pub fn of(chance: &Quantity) -> Self {
        Self {
            percent: figures::percent(chance, Precision::TABLE),
            one_in: figures::one_in(chance),
            fraction: figures::fraction(chance),
        }
    }
}

impl Caution {
    /// Why a figure is missing from `odds`.
    pub fn of_gap(odds: &Odds) -> Self {
        match odds.totals() {
            Some(_) => Self::UnknownMoment,
            None if odds.overflows => Self::Overflow,
            None if odds.is_game => Self::TooManyStates,
            None => Self::PastBudget,
        }
    }
}

fn reaching(line: &LineOdds<'_>) -> Reaching {
    let of = |RollOdds { output, .. }: &RollOdds<'_>| match output.favours_low() {
        _ if output.is_test => Reaching::Varies,
        true => Reaching::AtMost,
        false => Reaching::AtLeast,
    };
    line.rolls
        .iter()
        .map(of)
        .reduce(|a, b| if a == b { a } else { Reaching::Varies })
        .unwrap_or(Reaching::Varies)
}

/// The mean or, where that is not known, a bound on it.
fn mean(odds: &Odds) -> Option<String> {
    odds.formatted(Moment::Mean, figures::mean).or_else(|| match odds.shown()?.mean_bounds() {
        [Some(least), _] => Some(figures::bound(&least, End::Lowest)),
        [_, most] => Some(figures::bound(&most?, End::Highest)),
    })
}

fn ways(roll: &RollOdds<'_>) -> Option<[u64; 2]> {
    // A game's weights count no rolls, since its options have different dice.
    let all = roll
        .numbers()
        .filter(|totals| totals.is_complete() && !roll.output.has_choice)?
        .denominator();
    let chance = roll.headline(roll.mode).filter(|chance| chance.is_exact)?;
    Some([(chance.numerator * all / chance.denominator).try_into().ok()?, all.try_into().ok()?])
}

fn swing(roll: &RollOdds<'_>, mode: Mode) -> Option<Quantity> {
    Some(roll.headline(mode)?.less(&roll.headline(Mode::Normal)?))
}

pub fn card(roll: &RollOdds<'_>, mode: Mode) -> Card {
    let odds = roll.odds_in(mode);
    // The mean of passing and failing would only repeat the chance.
    let has_mean = odds.compared.is_some() || !roll.output.is_test;
    let swing = swing(roll, mode).filter(|_| mode != Mode::Normal);
    let worth = |swing: &Quantity| Quantity {
        denominator: &swing.denominator * POINTS_A_FACE,
        ..swing.clone()
    };
    Card {
        chance: roll.headline(mode).as_ref().map(on_card),
        mean: mean(odds).filter(|_| has_mean),
        swing: swing.as_ref().map(figures::signed_points),
        worth: swing.as_ref().map(|swing| figures::signed_points(&worth(swing))),
    }
}

fn cautions(line: &LineOdds<'_>, roll: &RollOdds<'_>) -> Vec<Caution> {
    let all = || line.rolls.iter().flat_map(|roll| roll.odds).filter(|_| line.run.is_none());
    let lacks =
        |caution| all().any(|odds| odds.totals().is_none() && Caution::of_gap(odds) == caution);
    let lacks_moment = |totals: &Totals| {
        !totals.is_reliable(Moment::Mean) || !totals.is_reliable(Moment::Variance)
    };
    let is_far = |(totals, target): (&Totals, i64)| {
        let chance = totals.exactly(target);
        let is_settled = || roll.headline(roll.mode).is_some_and(|headline| headline.is_exact);
        !chance.is_exact
            && chance.numerator == 0.into()
            && !(totals.is_fixed_point() && is_settled())
    };
    let hurts = |swing: Quantity| swing.approximate() < if swing.is_exact { 0.0 } else { -1e-8 };
    let found = [
        (Caution::PastBudget, lacks(Caution::PastBudget)),
        (Caution::TooManyStates, lacks(Caution::TooManyStates)),
        (Caution::Overflow, lacks(Caution::Overflow)),
        (Caution::UnknownMoment, roll.numbers().is_some_and(lacks_moment)),
        (
            Caution::AdvantageHurts,
            roll.output.is_test && swing(roll, Mode::Advantage).is_some_and(hurts),
        ),
        (Caution::TargetOutOfReach, roll.shown().zip(roll.target).is_some_and(is_far)),
        (Caution::EmptyOutput, roll.is_empty),
    ];
    found.into_iter().filter_map(|(caution, applies)| applies.then_some(caution)).collect()
}

pub fn bands(roll: &RollOdds<'_>) -> Vec<BandRow> {
    let row = |band: &Band| BandRow {
        label: band.label.clone(),
        totals: range(band.totals),
        share: roll
            .odds()
            .totals()
            .map_or(0.0, |totals| totals.chance([band.totals]).approximate() as f32),
        chances: Mode::ALL
            .map(|mode| Some(on_card(&roll.odds_in(mode).totals()?.chance([band.totals])))),
    };
    roll.output.bands.iter().map(row).collect()
}

/// Named outcomes have none.
fn shown_statistics(roll: &RollOdds<'_>) -> Statistics {
    match roll.output.is_named {
        true => Statistics { text: roll.output.name().to_owned(), ..Statistics::default() },
        false => statistics(roll),
    }
}

pub fn statistics(roll: &RollOdds<'_>) -> Statistics {
    let bound = |bound: Option<i64>, end: End| {
        let [endless, beyond] = if end == End::Lowest { ["−∞", "≤"] } else { ["∞", "≥"] };
        let unsure = roll
            .shown()
            .and_then(|totals| totals.unsure_end(end))
            .map(|it| format!("{beyond} {it}"));
        unsure.or(bound.map(|bound| bound.to_string())).unwrap_or(endless.to_owned())
    };
    let combinations = |totals: &Totals| match totals.is_complete() {
        true => Some(figures::count(totals.denominator())),
        // A roll may be finite, and still have too many to count.
        false if totals.is_fixed_point() => None,
        false => Some("∞".to_owned()),
    };
    Statistics {
        text: roll.output.name().to_owned(),
        headline: roll.headline(roll.mode).as_ref().map(on_card),
        min: roll.range().map(|range| bound(range.lower_bound(), End::Lowest)),
        max: roll.range().map(|range| bound(range.upper_bound(), End::Highest)),
        mean: mean(roll.odds()),
        deviation: roll.odds().formatted(Moment::Variance, figures::deviation),
        combinations: roll.shown().filter(|_| !roll.output.has_choice).and_then(combinations),
    }
}

/// A test or a named outcome neither beats a total nor loses to one.
fn duel(line: &LineOdds<'_>) -> Option<Duel> {
    let totals: Vec<_> =
        line.rolls.iter().filter(|each| !each.output.is_test && !each.output.is_named).collect();
    let [first, second] = totals[..] else { return None };
    // Their separate odds do not say how rolls of the same dice compare.
    if first.output.shares_dice_with(second.output) {
        return None;
    }
    let chances = first.odds().totals()?.against(second.odds().totals()?);
    Some(Duel {
        texts: [first, second].map(|each| each.output.name().to_owned()),
        chances: chances.map(|chance| on_card(&chance)),
    })
}

pub fn remainder(roll: &RollOdds<'_>) -> Option<Remainder> {
    let totals = roll.shown().filter(|totals| !totals.is_complete())?;
    let window = totals.window(roll.target);
    let listed = &totals.listed()[window.clone()];
    let chance = totals.remainder(window);
    let sides = [Interval::at_least(listed.last()? + 1), Interval::at_most(listed.first()? - 1)];
    let side = sides.into_iter().find(|&side| totals.chance([side]).numerator == chance.numerator);
    if totals.is_fixed_point() {
        // Part of it is what rounding took from the listed totals, so it is only a bound.
        let bound =
            Quantity { numerator: 0.into(), slack: chance.numerator, is_exact: false, ..chance };
        return Some(Remainder { totals: None, chance: Chance::of(&bound), denominator: None });
    }
    Some(Remainder {
        totals: side.map(range),
        chance: Chance::of(&chance),
        denominator: Some(figures::count(totals.denominator())),
    })
}

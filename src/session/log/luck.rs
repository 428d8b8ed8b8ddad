//! "Was I unlucky?": how the evening's dice of each size fell, against how fair ones do.

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::{One, ToPrimitive, Zero};

use super::draws::Tally;
use super::list::Log;
use crate::dice_core::sort::sort_by_key;
use crate::i18n::{Argument, Language};

/// A pause this long, in milliseconds, ends an evening.
const LONGEST_PAUSE: u64 = 6 * 60 * 60 * 1_000;
/// With fewer dice than this, nearly any mean is unremarkable or a fluke.
const FEW: u64 = 10;
/// The share of evenings, at each end, that is called unlucky or lucky.
const UNUSUAL: f64 = 0.1;
/// Multiplications of machine words that an exact answer may take. It is worked out between two frames.
const BUDGET: u64 = 20_000_000;

pub struct Luck {
    pub tally: Tally,
    /// The chances that as many fair dice have a lower sum, and a higher one.
    lower: f64,
    higher: f64,
    is_exact: bool,
}

/// One for each size of dice: the d20 first, and then those that were rolled most.
pub fn report(log: &Log) -> Vec<Luck> {
    let (mut tallies, mut later) = (Vec::new(), None);
    for record in log.newest_first().map(|entry| &entry.record) {
        if later
            .replace(record.time)
            .is_some_and(|it| it.saturating_sub(record.time) > LONGEST_PAUSE)
        {
            break;
        }
        record.tallies.iter().for_each(|tally| tally.join(&mut tallies));
    }
    tallies.retain(|it| it.sides > 1 && it.count > 0);
    sort_by_key(&mut tallies, |it| (it.sides != 20, u64::MAX - it.count));
    tallies.into_iter().map(Luck::of).collect()
}

impl Luck {
    pub fn of(tally: Tally) -> Self {
        let (dice, sides) = (tally.count, u64::from(tally.sides));
        // Counted from 0, so that the sums are alike about their middle.
        let span = dice.saturating_mul(sides - 1);
        let sum = tally.sum.saturating_sub(dice).min(span);
        let near = sum.min(span - sum);
        let words = dice.saturating_mul(u64::from(sides.ilog2() + 2)) / 32 + 1;
        let is_exact = near.max(dice).saturating_mul(words) <= BUDGET;
        let below = |sum| {
            if is_exact { exactly_below(dice, sides, sum) } else { about_below(dice, sides, sum) }
        };
        let (beyond, within) = (below(near), 1.0 - below(near + 1));
        let [lower, higher] = if near == sum { [beyond, within] } else { [within, beyond] };
        Self { tally, lower, higher, is_exact }
    }

    /// "43 d20s, mean 8.9, lower than 96% of such evenings."
    pub fn summary(&self, language: Language) -> String {
        let Tally { sides, count, sum, .. } = self.tally;
        let (id, share) = match self.higher > self.lower {
            true => ("say-luck-lower", self.higher),
            false => ("say-luck-higher", self.lower),
        };
        // Rounded down, since "lower than 100%" would be false. The margin is for a share such as 0.35.
        let percent = ((share * 100.0 + 1e-9) as u32).min(99);
        let share = format!("{}{percent}%", if self.is_exact { "" } else { "≈" });
        let arguments: [Argument<'_>; 5] = [
            ("count", count.into()),
            ("die", format!("d{sides}").into()),
            ("mean", format!("{:.1}", sum as f64 / count as f64).into()),
            ("usual", (f64::from(sides + 1) / 2.0).to_string().into()),
            ("share", share.into()),
        ];
        let dice = language.format("say-luck-dice", &arguments);
        format!("{dice} {}", language.format(id, &arguments))
    }

    /// "Natural 20s: 1. Natural 1s: 5. Fair dice give 2.2 of each."
    pub fn naturals(&self, language: Language) -> Option<String> {
        let Tally { sides, count, ones, tops, .. } = self.tally;
        let usual = format!("{:.1}", count as f64 / 20.0);
        let arguments = [("tops", tops.into()), ("ones", ones.into()), ("usual", usual.into())];
        (sides == 20).then(|| language.format("say-luck-naturals", &arguments))
    }

    /// The message that says what to make of it.
    pub fn verdict(&self) -> &'static str {
        match (self.tally.count < FEW, self.higher, self.lower) {
            (true, ..) => "label-luck-few",
            (_, higher, _) if higher >= 1.0 - UNUSUAL => "label-luck-bad",
            (_, _, lower) if lower >= 1.0 - UNUSUAL => "label-luck-good",
            _ => "label-luck-ordinary",
        }
    }
}

/// The chance that `dice`, numbered from 0, come to less than `sum`. By inclusion and exclusion over the `k`
/// dice that would be past their highest face, the ways are Σ (−1)ᵏ C(n, k) C(sum − 1 − k·sides + n, n).
fn exactly_below(dice: u64, sides: u64, sum: u64) -> f64 {
    let Some(most) = sum.checked_sub(1) else { return 0.0 };
    let mut term = BigUint::one();
    (1..=dice).for_each(|step| term = &term * (most + step) / step);
    let mut sums = [BigUint::zero(), BigUint::zero()];
    for past in 0..=most / sides {
        sums[past as usize % 2] += &term;
        let left = most - past * sides;
        if left >= sides {
            term = term * (dice - past) / (past + 1);
            (left - sides + 1..=left).rev().for_each(|step| term = &term * step / (step + dice));
        }
    }
    let [added, taken] = sums;
    let all = num_traits::pow(BigUint::from(sides), dice as usize);
    Ratio::new_raw(num_bigint::BigInt::from(added - taken), all.into()).to_f64().unwrap_or(0.0)
}

/// The same by the normal approximation, which is within a point from three dice up.
fn about_below(dice: u64, sides: u64, sum: u64) -> f64 {
    let (dice, sides) = (dice as f64, sides as f64);
    let (mean, variance) = (dice * (sides - 1.0) / 2.0, dice * (sides * sides - 1.0) / 12.0);
    libm::erfc((mean - (sum as f64 - 0.5)) / (2.0 * variance).sqrt()) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice_core::{Mode, parse};

    fn luck(count: u64, sides: u32, sum: u64) -> Luck {
        Luck::of(Tally { sides, count, sum, ones: 5, tops: 1 })
    }

    #[test]
    fn every_share_is_that_of_the_engine_which_counts_in_another_way() {
        for (count, sides) in [(1, 20), (2, 6), (3, 100), (9, 2), (43, 20), (120, 6)] {
            let odds =
                parse(&format!("{count}d{sides}")).unwrap().odds(Mode::Normal, None).unwrap();
            let totals = odds[0].totals().unwrap();
            for sum in count..=count * u64::from(sides) {
                let Luck { lower, higher, is_exact, .. } = luck(count, sides, sum);
                let known = [totals.at_most(sum as i64 - 1), totals.at_least(sum as i64 + 1)];
                let errors = [lower - known[0].approximate(), higher - known[1].approximate()];
                assert!(
                    is_exact && errors.iter().all(|it| it.abs() < 1e-12),
                    "{count}d{sides}: {sum}"
                );
            }
        }
    }

    #[test]
    fn a_long_evening_is_marked_and_is_near_the_exact_share() {
        let long = luck(5_000, 20, 52_000);
        assert!((long.lower - exactly_below(5_000, 20, 47_000)).abs() < 1e-4);
        assert!(long.summary(Language::English).contains("lower than ≈88%"));
    }

    #[test]
    fn the_report_says_how_much_it_shows() {
        let evening = luck(43, 20, 383);
        assert_eq!(
            evening.summary(Language::English),
            "43 d20s, mean 8.9 (10.5 is usual). That is lower than 96% of such evenings."
        );
        assert_eq!(
            evening.naturals(Language::English).unwrap(),
            "Natural 20s: 1. Natural 1s: 5. Fair dice average 2.1 of each."
        );
        assert!(luck(1, 20, 8).summary(Language::English).contains("lower than 60%"));
        assert_eq!(
            [evening, luck(3, 20, 3), luck(43, 20, 450), luck(43, 20, 520)].map(|it| it.verdict()),
            ["label-luck-bad", "label-luck-few", "label-luck-ordinary", "label-luck-good"]
        );
    }
}

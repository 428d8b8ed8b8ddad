//! What a roll typically comes to: its median, its commonest totals and its outer percentiles.

use serde::{Deserialize, Serialize};

use super::figures::{self, range};
use super::line_odds::RollOdds;
use crate::dice_core::interval::Interval;
use crate::dice_core::{Quantity, Totals};

/// The percentiles that are given, by their names in the exports.
pub const PERCENTILES: [(&str, u8); 3] =
    [("median", 50), ("percentile_10", 10), ("percentile_90", 90)];
/// The messages that name the figures of [`Typical`].
pub const LABELS: [&str; 4] =
    ["label-median", "label-percentile-10", "label-percentile-90", "label-commonest"];
/// Stretches of tied totals that are written out.
const MOST_TIED: usize = 3;

/// In the order of [`LABELS`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Typical(pub [Option<String>; 4]);

impl Typical {
    pub fn of(roll: &RollOdds<'_>) -> Self {
        let Some(totals) = roll.numbers() else { return Self::default() };
        let [median, low, high] = percentiles(totals).map(|it| it.as_ref().map(figures::mean));
        Self([median, low, high, Some(commonest(totals))])
    }
}

/// One for each of [`PERCENTILES`].
pub fn percentiles(totals: &Totals) -> [Option<Quantity>; 3] {
    PERCENTILES.map(|(_, percent)| totals.percentile(percent))
}

/// `7`, `10–11` or `2, 4, 6…`.
pub fn commonest(totals: &Totals) -> String {
    let (tied, is_certain) = totals.commonest_stretches();
    let mut runs = tied.flat_map(|totals| totals.chunk_by(|total, next| total + 1 == *next));
    let written = |run: &[i64]| range(Interval::new(run[0], run[run.len() - 1]));
    let first: Vec<String> = runs.by_ref().take(MOST_TIED).map(written).collect();
    let (mark, more) = (if is_certain { "" } else { "≈" }, runs.next().map_or("", |_| "…"));
    format!("{mark}{}{more}", first.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice_core::{Mode, parse};

    fn figures(text: &str, mode: Mode) -> String {
        let odds = parse(text).unwrap().odds(mode, None).unwrap();
        let totals = odds[0].totals().unwrap();
        let places = percentiles(totals).map(|it| figures::mean(&it.unwrap()));
        format!("{} | {}", places.join(" "), commonest(totals))
    }

    #[test]
    fn the_median_the_outer_percentiles_and_the_commonest_totals() {
        let cases = [
            ("d20", "10 2 18 | 1–20"),
            ("3d6", "10 7 14 | 10–11"),
            ("4d6dl1", "12 8 16 | 13"),
            ("2*d6", "6 2 12 | 2, 4, 6…"),
            ("d6!", "3 1 9 | 1–5"),
            ("d6!-d6!", "0 -5 5 | 0"),
            ("d1000000", "500000 100000 900000 | 1–1000000"),
            ("d{1,1,2,3,3,4,4}", "3 1 4 | 1, 3–4"),
            ("-5", "-5 -5 -5 | -5"),
            ("101d6", "353 331 376 | 353–354"),
        ];
        for (text, expected) in cases {
            assert_eq!(figures(text, Mode::Normal), expected, "{text}");
        }
        assert_eq!(figures("2d6", Mode::Disadvantage), "6 3 8 | 6");
    }

    #[test]
    fn a_tie_that_rounding_cannot_settle_is_marked() {
        let figures = figures("9999d6", Mode::Normal);
        assert!(figures.starts_with('≈') && figures.ends_with("≈34996–34997"), "{figures}");
    }
}

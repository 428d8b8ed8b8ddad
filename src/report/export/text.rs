//! The plain-text export, in the page's language. Its tables are separated by tabs.

use super::progress::Progress;
use crate::dice_core::{Mode, Totals};
use crate::report::line_odds::{LineOdds, RollOdds};
use crate::report::outputs::share_of;
use crate::report::query::Curve;
use crate::report::summary::{self, Chance};
use crate::report::tables::distribution_row;
use crate::report::typical::{LABELS, Typical};

/// The messages that the export needs. The worker has no words of its own.
pub const CAPTIONS: [&str; 32] = [
    "label-expression",
    "label-mode",
    "label-target",
    "label-normal",
    "label-advantage",
    "label-disadvantage",
    "label-exactly",
    "label-at-least",
    "label-at-most",
    "label-min",
    "label-max",
    "label-mean",
    "label-deviation",
    "label-combinations",
    "label-total",
    "label-ways",
    "label-chance",
    "label-one-in",
    "label-remainder",
    "note-past-budget",
    "note-overflow",
    "label-cut-rolls",
    "label-outcome",
    "label-outcomes",
    "say-cell-refused",
    "note-empty-output",
    "say-program-stopped",
    "label-condition",
    LABELS[0],
    LABELS[1],
    LABELS[2],
    LABELS[3],
];

struct Writer<'a> {
    captions: &'a [String],
    progress: &'a Progress<'a>,
    text: String,
}

pub fn write(cells: &[LineOdds<'_>], captions: &[String], progress: &Progress<'_>) -> String {
    let mut writer = Writer { captions, progress, text: String::new() };
    for line in cells {
        line.rolls.iter().for_each(|roll| writer.roll(roll, line));
        if line.stop().is_some() {
            writer.text += writer.caption("say-program-stopped");
        }
    }
    writer.text.trim_end().to_owned() + "\n"
}

impl<'a> Writer<'a> {
    fn caption(&self, id: &str) -> &'a str {
        CAPTIONS
            .iter()
            .zip(self.captions)
            .find(|(known, _)| **known == id)
            .map_or("", |(_, caption)| caption)
    }

    fn field(&mut self, id: &str, value: Option<String>) {
        let caption = self.caption(id);
        self.text.extend(value.map(|value| format!("{caption}: {value}\n")));
    }

    fn spelled(&self, chance: Chance) -> String {
        let one_in = chance.one_in.map(|n| format!("{} {n}", self.caption("label-one-in")));
        [Some(chance.percent), one_in, chance.fraction]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    }

    fn roll(&mut self, roll: &RollOdds<'_>, line: &LineOdds<'_>) {
        let label =
            roll.output.label.as_ref().map(|label| format!("{label}: ")).unwrap_or_default();
        let given: String =
            line.given.iter().map(|(name, value)| format!(" for {name} in {{{value}}}")).collect();
        let comment = line.comment.map(|comment| format!(" # {comment}")).unwrap_or_default();
        let text = format!("{label}{}{given}{comment}", roll.output.text);
        self.field("label-expression", Some(one_line(&text)));
        self.field("label-cut-rolls", roll.cut.map(share_of));
        if roll.refusal.is_some() || roll.is_empty {
            let id = if roll.is_empty { "note-empty-output" } else { "say-cell-refused" };
            return self.text += &format!("{}\n\n", self.caption(id));
        }
        self.field("label-mode", Some(self.caption(mode_id(roll.mode)).to_owned()));
        let condition = roll.odds().condition().map(|chance| self.spelled(Chance::of(chance)));
        self.field("label-condition", condition);
        if roll.output.is_named {
            return self.outcomes(roll);
        }
        self.field("label-target", roll.target.map(|target| target.to_string()));
        self.headlines(roll);
        for (id, chance) in [
            ("label-exactly", Totals::exactly as fn(&_, _) -> _),
            ("label-at-least", Totals::at_least),
            ("label-at-most", Totals::at_most),
        ] {
            let chance = roll
                .shown()
                .zip(roll.target)
                .map(|(totals, target)| Chance::of(&chance(totals, target)));
            self.field(id, chance.map(|chance| self.spelled(chance)));
        }
        for band in summary::bands(roll) {
            let label =
                band.label.map(|label| format!(" [{}]", one_line(&label))).unwrap_or_default();
            let chance = band.chances[roll.mode as usize].as_ref();
            self.field(
                "label-total",
                chance.map(|chance| format!("{}{label} {chance}", band.totals)),
            );
        }
        let statistics = summary::statistics(roll);
        self.field("label-min", statistics.min);
        self.field("label-max", statistics.max);
        self.field("label-mean", statistics.mean);
        self.field("label-deviation", statistics.deviation);
        for (id, figure) in LABELS.into_iter().zip(Typical::of(roll).0) {
            self.field(id, figure);
        }
        self.field("label-combinations", statistics.combinations);
        self.text.push('\n');
        match roll.shown() {
            Some(totals) => self.table(totals, roll.target),
            None => {
                self.text += &format!(
                    "{}\n",
                    self.caption(if roll.odds().overflows {
                        "note-overflow"
                    } else {
                        "note-past-budget"
                    })
                )
            }
        }
        self.field(
            "label-remainder",
            summary::remainder(roll).map(|remainder| self.spelled(remainder.chance)),
        );
        self.text.push('\n');
    }

    fn headlines(&mut self, roll: &RollOdds<'_>) {
        for mode in Mode::ALL {
            self.field(mode_id(mode), summary::card(roll, mode).chance);
        }
    }

    /// Their totals are only their places in a list, so nothing is said of those.
    fn outcomes(&mut self, roll: &RollOdds<'_>) {
        let name = |place: i64| Some(one_line(&roll.output.outcome(place)?));
        let id = if roll.outcome.is_some() { "label-outcome" } else { "label-at-least" };
        self.field(id, roll.target.and_then(name));
        self.headlines(roll);
        self.text +=
            &format!("\n{}\t{}\n", self.caption("label-outcomes"), self.caption("label-chance"));
        for (place, band) in (0..).zip(summary::bands(roll)) {
            let chance = band.chances[roll.mode as usize].as_deref().unwrap_or("—");
            // The brackets keep a spreadsheet from taking a name for a formula.
            self.text += &format!("[{}]\t{chance}\n", name(place).unwrap_or_default());
        }
        self.text.push('\n');
    }

    fn table(&mut self, totals: &Totals, target: Option<i64>) {
        let columns =
            ["label-total", "label-ways", "label-chance", "label-one-in", "label-at-least"];
        let mut titles = columns.map(|id| self.caption(id).to_owned());
        titles[1] += &format!(" / {}", totals.denominator());
        self.text += &(titles.join("\t") + "\n");
        for (total, ways) in totals.rows(totals.window(target)) {
            self.progress.advance();
            let row = distribution_row(totals, total, 1.0, Curve::AtLeast);
            let one_in = row.one_in.unwrap_or_default();
            self.text +=
                &format!("{total}\t{ways}\t{}\t{one_in}\t{}\n", row.percent, row.cumulative);
        }
    }
}

/// A tab would start a new cell, and so perhaps a formula, when pasted into a spreadsheet.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn mode_id(mode: Mode) -> &'static str {
    ["label-normal", "label-advantage", "label-disadvantage"][mode as usize]
}

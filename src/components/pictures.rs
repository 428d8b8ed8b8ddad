//! Each of the page's charts as a picture, with the words that let it stand alone.

use leptos::prelude::*;

use super::chart::passing;
use super::legend::series_name;
use super::stores::words::language;
use super::stores::{Answer, ArmorSweep, Cells, Outputs, Question};
use crate::chart::captions::{Captions, Key};
use crate::chart::lines::places;
use crate::chart::picture::Picture;
use crate::chart::plot::{Family, Plot};
use crate::chart::{Marks, round_ticks};
use crate::dice_core::syntax::{ORDER_MARK, in_order, on_one_line};
use crate::report::bins::{Bins, Plotted};
use crate::report::query::Curve;
use crate::report::summary::Report;

/// The most steps up the side of a line chart.
const TICKS: f64 = 6.0;

/// The chart of totals. A target that the page chose is not marked.
pub fn of_odds(question: &'static Question, answer: &'static Answer) -> Option<Picture> {
    let report = answer.report.read();
    let report = report.as_ref().filter(|_| answer.is_settled())?;
    let is_set = report.is_test || question.subject()?.target.is_some();
    let (bins, mark) = (report.bins.clone()?, report.mark.filter(|_| is_set));
    let captions = captions(question, answer, report, &bins, mark);
    let marks = Marks { passing: passing(report).filter(|_| is_set), ..Marks::default() };
    Some(Picture { plot: Plot::Bins(bins, marks), captions })
}

/// A table's rows, whose figures are what `caption` says.
pub fn of_table(question: &'static Question, cells: &Cells, caption: String) -> Option<Picture> {
    let (matrix, entries) = (cells.matrix.get()?, cells.entries.get());
    let (chosen, _) = matrix.place(cells.chosen());
    let (scale, places) = (matrix.scale(&entries, chosen), places(&matrix.columns));
    let (range, unit) = scale.range();
    let line = |row| {
        let heights = matrix.heights(&entries, scale, row);
        places.iter().zip(heights).map(|(place, height)| Some([*place, height?])).collect()
    };
    let family = Family {
        lines: (0..matrix.rows.len()).map(line).collect(),
        chosen,
        heights: round_ticks(range, TICKS, unit),
        ticks: places.iter().copied().zip(matrix.columns.iter().map(i64::to_string)).collect(),
    };
    let name = |row: usize| {
        let value =
            matrix.down.iter().zip(matrix.rows[row].value).map(|(name, it)| format!("{name}={it}"));
        notation(&value.chain(matrix.rows[row].result.clone()).collect::<Vec<_>>().join(" "))
    };
    let title = notation(&question.asked_text());
    Some(of_lines(family, &name, title, caption, matrix.across.clone()))
}

/// A program's outputs.
pub fn of_outputs(answer: &Answer, outputs: &Outputs) -> Option<Picture> {
    let (overview, language) = (outputs.overview.read(), language());
    let lines = overview.lines.as_ref()?;
    let totals = lines.ends.map(|total| total as f64);
    let line = |(along, up): &(Vec<f32>, Vec<f32>)| {
        along.iter().zip(up).map(|(x, y)| Some([*x, *y])).collect()
    };
    let family = Family {
        lines: lines.points.iter().map(line).collect(),
        chosen: outputs.chosen(),
        heights: round_ticks([0.0, 100.0 * f64::from(lines.top.1)], TICKS, "%"),
        ticks: round_ticks(totals, (totals[1] - totals[0]).clamp(1.0, 2.0 * TICKS), ""),
    };
    let name = |row: usize| overview.rows.get(row).map(|it| it.label.clone()).unwrap_or_default();
    let [title, along] = ["label-outputs", "label-total"].map(|id| language.text(id));
    Some(of_lines(family, &name, title, heights(answer.view(|view| view.curve), 1), along))
}

/// Mean damage by Armor Class.
pub fn of_armor(question: &'static Question, sweep: &ArmorSweep, marks: Marks) -> Option<Picture> {
    let (bins, language) = (sweep.bins()?, language());
    let names = bins.series.iter().map(|series| sweep.name_of(series.of));
    let captions = Captions {
        title: language.text("label-damage-by-armor"),
        subtitle: question.calculator(|calculator| language.calculator(calculator))?,
        heights: language.text("label-mean"),
        along: language.text("field-armor-class"),
        keys: names.enumerate().map(|(index, name)| (Key::Series(index), name)).collect(),
        is_right_to_left: language.is_right_to_left(),
    };
    Some(Picture { plot: Plot::Bins(bins, marks), captions })
}

/// Rolls that were made, over the exact odds of `text`.
pub fn of_trial(bins: Bins, text: &str) -> Picture {
    let language = language();
    let keys = [(Key::Failing, "label-expected"), (Key::Seen, "label-seen")];
    let captions = Captions {
        title: language.text("label-fair"),
        subtitle: notation(text),
        heights: heights(Curve::Exactly, bins.width),
        along: language.text("label-total"),
        keys: keys.map(|(key, id)| (key, language.text(id))).into(),
        is_right_to_left: language.is_right_to_left(),
    };
    Picture { plot: Plot::Bins(bins, Marks::default()), captions }
}

fn of_lines(
    family: Family,
    name: &dyn Fn(usize) -> String,
    title: String,
    heights: String,
    along: String,
) -> Picture {
    let keys = family
        .keyed()
        .into_iter()
        .enumerate()
        .map(|(index, line)| (Key::Series(index), name(line)));
    let (keys, is_right_to_left) = (keys.collect(), language().is_right_to_left());
    let captions =
        Captions { title, subtitle: String::new(), heights, along, keys, is_right_to_left };
    Picture { plot: Plot::Lines(family), captions }
}

fn notation(text: &str) -> String {
    format!("{ORDER_MARK}{}", in_order(&on_one_line(text)))
}

/// What is up the side, where each bar is `width` totals.
fn heights(curve: Curve, width: i64) -> String {
    match curve {
        Curve::Exactly if width > 1 => {
            language().format("label-axis-grouped", &[("count", width.into())])
        }
        Curve::Exactly => language().text("label-axis-exactly"),
        Curve::AtLeast => language().text("label-axis-at-least"),
        Curve::AtMost => language().text("label-axis-at-most"),
    }
}

fn captions(
    question: &'static Question,
    answer: &'static Answer,
    report: &Report,
    bins: &Bins,
    mark: Option<i64>,
) -> Captions {
    let (language, game) = (language(), question.game.get());
    let totals =
        language.text(game.and_then(|game| game.results.totals()).unwrap_or("label-total"));
    let has_rolls = bins.series.len() > 1 && matches!(bins.series[0].of, Plotted::Roll(_));
    let title = match (game, report.focused()) {
        (Some(_), _) => totals.clone(),
        (None, Some(roll)) if !has_rolls => notation(&roll.text),
        _ => language.text("label-rolls-compared"),
    };
    let parts = [
        question.calculator(|calculator| language.calculator(calculator)),
        answer.cell_title().map(|title| language.notation(&title)),
        (has_rolls || bins.series.len() == 1).then(|| question.mode_name(question.mode())),
    ];
    let series = bins.series.iter().enumerate().map(|(index, series)| {
        let name = series_name(question, answer, series.of);
        let key =
            if let Plotted::Chosen(_) = series.of { Key::Passing } else { Key::Series(index) };
        (key, if has_rolls { notation(&name) } else { name })
    });
    let passing = mark.zip(report.focused().and_then(|roll| roll.headline.clone()));
    let keys = match passing {
        _ if bins.series.len() > 1 => {
            let mark = mark.map(|mark| {
                language.format("label-key-target", &[("mark", mark.to_string().into())])
            });
            series.chain(mark.map(|mark| (Key::Boundary, mark))).collect()
        }
        Some((mark, chance)) => {
            let id = match report.favours_low {
                _ if report.is_test => "label-key-passing",
                true => "label-key-within",
                false => "label-key-reaching",
            };
            let said = language
                .format(id, &[("mark", mark.to_string().into()), ("chance", chance.into())]);
            vec![(Key::Passing, said), (Key::Failing, language.text("label-key-others"))]
        }
        None => Vec::new(),
    };
    Captions {
        title,
        subtitle: parts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        heights: heights(bins.curve.unwrap_or_default(), bins.width),
        along: totals,
        keys,
        is_right_to_left: language.is_right_to_left(),
    }
}

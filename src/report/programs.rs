//! Answering the page's requests about an AnyDice program, with its run kept from one to the next.

use super::export::{self, Format};
use super::figures::on_card;
use super::kept::sensible_target;
use super::line_odds::{LineOdds, RollOdds};
use super::outputs::{Drawn, MOST_COLOURED, OutputRow, Overview, shortened};
use super::protocol::{Reply, Request, Task};
use super::query::{Subject, View};
use super::summary;
use crate::dice_core::anydice::{self, Run};
use crate::dice_core::problem::Span;
use crate::dice_core::program::Output;
use crate::dice_core::syntax::as_prose;
use crate::dice_core::{Cause, Entropy, Mode, Odds};
use crate::interpreter::{Interpreter, Ran, run_by};

pub struct ProgramResponder {
    interpreter: Interpreter,
    latest: Option<KeptRun>,
}

struct KeptRun {
    text: String,
    run: Run,
    deeper: Option<String>,
    /// In the order of [`Mode::ALL`]. A program has only the first.
    odds: Vec<[Odds; 3]>,
}

impl ProgramResponder {
    pub fn new(interpreter: Interpreter) -> Self {
        Self { interpreter, latest: None }
    }

    /// `on_partial` hears each output as it is finished, or else each percent of an export.
    pub fn answer(
        &mut self,
        Request { subject, task }: &Request,
        entropy: &mut dyn Entropy,
        on_partial: &dyn Fn(Reply),
    ) -> Reply {
        let mut told = 0;
        let tell = &mut |output: &anydice::Output| {
            if !matches!(task, Task::Export(..)) {
                on_partial(Reply::Finished(told, OutputRow::new(output, None).into()));
                told += 1;
            }
        };
        // The old run is dropped first, so that two are never in memory together.
        let kept = self.latest.take().filter(|kept| kept.text == subject.text);
        self.latest = kept.or_else(|| KeptRun::new(self.interpreter, &subject.text, tell));
        let reply = self.latest.as_ref().and_then(|kept| match task {
            Task::Report(view) => Some(kept.report(subject, view)),
            Task::Roll => Some(Reply::Rolled(kept.roll(entropy).into())),
            Task::Export(format, view) => kept.export(subject, format, view, on_partial),
            _ => None,
        });
        reply.unwrap_or(Reply::Refused(Cause::AnyDiceProgram, Span::default()))
    }
}

impl KeptRun {
    fn new(
        interpreter: Interpreter,
        text: &str,
        tell: &mut dyn FnMut(&anydice::Output),
    ) -> Option<Self> {
        let Ran { run, deeper } = run_by(interpreter, text, tell)?;
        let odds = run.outputs().iter().map(|output| {
            let normal = output.totals().cloned().map_or(Odds::UNKNOWN, Odds::of);
            [normal, Odds::UNKNOWN, Odds::UNKNOWN]
        });
        Some(Self { text: text.to_owned(), odds: odds.collect(), run, deeper })
    }

    fn report(&self, subject: &Subject, view: &View) -> Reply {
        let outputs = self.outputs(as_name);
        let line = self.seen_by(subject, &outputs, view.focus);
        let overview = Overview::new(
            &self.run,
            self.deeper.clone(),
            line.as_ref().and_then(|it| it.target),
            view.curve,
        );
        let is_alone = outputs.len() > MOST_COLOURED;
        let view = View { is_alone, overlays_modes: false, ..view.clone() };
        Reply::Program(overview.into(), line.map(|line| Box::new(summary::report(&line, &view))))
    }

    fn export(
        &self,
        subject: &Subject,
        format: &Format,
        view: &View,
        on_partial: &dyn Fn(Reply),
    ) -> Option<Reply> {
        let outputs = self.outputs(str::to_owned);
        let line = self.seen_by(subject, &outputs, view.focus)?;
        export::write(&[line], format, &|done| on_partial(Reply::Progress(done))).map(Reply::Export)
    }

    fn roll(&self, entropy: &mut dyn Entropy) -> Option<Vec<Option<Drawn>>> {
        let draw = |output: &anydice::Output| {
            let Some(totals) = output.totals() else { return Some(None) };
            let (label, total) = (as_name(output.label()), output.roll(entropy)?);
            Some(Some(Drawn { label, total, rank: on_card(&totals.at_least(total)) }))
        };
        self.run.outputs().iter().map(draw).collect()
    }

    fn outputs(&self, written: fn(&str) -> String) -> Vec<Output> {
        let output = |output: &anydice::Output| {
            Output::given(written(&self.text[output.place()]), written(output.label()), 0)
        };
        self.run.outputs().iter().map(output).collect()
    }

    /// Outputs may lie far apart, so a target that was not set is the mean of the one in `focus`.
    fn seen_by<'a>(
        &'a self,
        subject: &'a Subject,
        outputs: &'a [Output],
        focus: usize,
    ) -> Option<LineOdds<'a>> {
        let all = || outputs.iter().zip(&self.odds);
        let focused = all().nth(focus).or(all().next_back())?;
        let sensible = |(output, [normal, ..]): (_, &[Odds; 3])| sensible_target(output, normal);
        let target =
            subject.target.or_else(|| [focused].into_iter().chain(all()).find_map(sensible));
        let roll = |((output, odds), ran): ((&'a Output, &'a [Odds; 3]), &anydice::Output)| {
            let is_empty = odds[0].totals().is_none();
            let target = target.filter(|_| !is_empty);
            RollOdds {
                output,
                odds,
                mode: Mode::Normal,
                threshold: None,
                target,
                outcome: None,
                cut: ran.cut(),
                refusal: None,
                is_empty,
            }
        };
        let rolls = outputs.iter().zip(&self.odds).zip(self.run.outputs()).map(roll).collect();
        Some(LineOdds { subject, comment: None, given: &[], target, rolls, run: Some(&self.run) })
    }
}

/// Where notation could stand instead, a label must keep its own direction.
fn as_name(label: &str) -> String {
    as_prose(shortened(label))
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use serde_json::{Value, json};

    use super::*;
    use crate::dice_core::syntax::in_order;
    use crate::report::query::Curve;
    use crate::report::summary::{Caution, Report};

    /// The partial replies, and then the last.
    fn replies(text: &str, target: Option<i64>, task: Task, sides: &[u32]) -> (Vec<Reply>, Reply) {
        let subject = Subject { text: text.into(), target, is_program: true, ..Subject::default() };
        let partial = RefCell::new(Vec::new());
        let on_partial = &|reply| partial.borrow_mut().push(reply);
        let last = ProgramResponder::new(crate::interpret).answer(
            &Request { subject, task },
            &mut sides.iter(),
            on_partial,
        );
        (partial.take(), last)
    }

    fn viewed(text: &str, target: Option<i64>, view: View) -> (Overview, Option<Box<Report>>) {
        match replies(text, target, Task::Report(View { columns: 300, ..view }), &[]).1 {
            Reply::Program(overview, report) => (overview.get(), report),
            other => panic!("{other:?}"),
        }
    }

    fn exported(text: &str, format: Format) -> String {
        match replies(text, None, Task::Export(format, View::default()), &[]) {
            (partial, Reply::Export(file)) if partial.is_empty() => file,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn each_output_has_a_row_at_the_target_and_the_chosen_one_has_the_report() {
        let text = "output 2d6 named \"two\" output d{} output d20";
        let (overview, report) = viewed(text, None, View { focus: 2, ..View::default() });
        let chances =
            |row: &OutputRow| row.chances.clone().map(|all| all.map(|(figure, _)| figure));
        assert_eq!(overview.target, Some(11));
        assert_eq!(overview.rows[0].moments, Some(["7", "2.42"].map(String::from)));
        assert_eq!(
            chances(&overview.rows[0]),
            Some(["5.56%", "8.33%", "97.22%"].map(String::from))
        );
        assert_eq!((chances(&overview.rows[1]), overview.lines), (None, None));
        let report = report.unwrap();
        assert_eq!(report.cards.map(|card| card.chance), [Some("50%".into()), None, None]);
        assert_eq!((report.cautions, report.bins.unwrap().series.len()), (vec![], 2));
        let empty = viewed(text, None, View { focus: 1, ..View::default() }).1.unwrap();
        assert_eq!((empty.cautions, empty.target), (vec![Caution::EmptyOutput], Some(7)));
    }

    #[test]
    fn a_test_that_mostly_fails_opens_at_its_chance_to_pass() {
        let (overview, report) = viewed("output d20>=15", None, View::default());
        assert_eq!(
            (overview.target, &report.unwrap().cards[0].chance),
            (Some(1), &Some("30%".into()))
        );
    }

    #[test]
    fn a_long_label_keeps_both_ends_and_an_arabic_one_its_direction() {
        let text =
            format!("output d2 named \"A{}Z\" output d2 named \"سيف (3) +2\"", "-".repeat(200));
        let (overview, report) = viewed(&text, None, View::default());
        assert_eq!(overview.rows[0].label, format!("A{0}…{0}Z", "-".repeat(39)));
        assert_eq!(in_order(&report.unwrap().rolls[1].text), "\u{2068}سيف (3) +2\u{2069}");
    }

    #[test]
    fn many_outputs_are_lines_on_one_scale() {
        let text = "loop N over {1..100} { output Nd6 }";
        let (overview, report) = viewed(text, Some(9), View::default());
        let lines = overview.lines.unwrap();
        assert_eq!((lines.ends, &lines.top.0[..], lines.points.len()), ([1, 600], "16.67%", 100));
        assert_eq!(
            (&lines.points[0].1[..], lines.points[99].0.last()),
            (&[1.0; 6][..], Some(&1.0))
        );
        assert_eq!(report.unwrap().bins.unwrap().series.len(), 1);
        let (overview, report) =
            viewed(text, Some(9), View { curve: Curve::AtMost, ..View::default() });
        assert!(
            overview
                .lines
                .unwrap()
                .points
                .iter()
                .all(|(_, up)| up.is_sorted() && up.last() == Some(&1.0))
        );
        assert_eq!(report.unwrap().distribution.unwrap().rows[1].cumulative, "33.333%");
    }

    #[test]
    fn outputs_are_told_as_they_finish_and_outlast_a_problem() {
        let text = "output d4 output d6 output X";
        let (partial, last) = replies(text, None, Task::Report(View::default()), &[]);
        assert!(matches!(partial[..], [Reply::Finished(0, _), Reply::Finished(1, _)]));
        assert!(
            matches!(last, Reply::Program(overview, Some(_)) if overview.get().problem.is_some())
        );
        assert!(viewed("output X", None, View::default()).1.is_none());
        let file: Value = serde_json::from_str(&exported(text, Format::Json)).unwrap();
        assert_eq!(
            (&file["problem"], &file["rolls"][1]["mean"]),
            (&json!("UnknownVariable"), &json!("7/2"))
        );
        assert!(exported(text, Format::Csv).contains("\"problem\",\"UnknownVariable\""));
    }

    #[test]
    fn an_export_has_each_label_and_expression_and_no_figures_for_an_empty_output() {
        let file = exported("output d2 named \"=1+1\" output d{}", Format::Json);
        let rolls = serde_json::from_str::<Value>(&file).unwrap()["rolls"].take();
        let fields =
            |roll: &Value| ["label", "expression", "mean", "outcomes"].map(|key| roll[key].clone());
        assert_eq!(json!(fields(&rolls[0])), json!(["=1+1", "d2", "3/2", [[1, "1"], [2, "1"]]]));
        assert_eq!(json!(fields(&rolls[1])), json!(["output 2", "d{}", null, []]));
        let many = exported("loop N over {1..13} { output N*100+d2 named \"=[N]\" }", Format::Csv);
        assert!(many.contains("\"'=13\"") && many.ends_with("13,1302,1,0.5,0.5,1\r\n"), "{many}");
    }

    #[test]
    fn an_export_has_the_target_of_the_output_that_is_chosen() {
        let task = Task::Export(Format::Json, View { focus: 1, ..View::default() });
        let Reply::Export(file) = replies("output d6 output d100", None, task, &[]).1 else {
            panic!()
        };
        assert_eq!(
            serde_json::from_str::<Value>(&file).unwrap()["rolls"][0]["target"]["value"],
            51
        );
    }

    #[test]
    fn a_line_falls_to_nothing_at_an_impossible_total() {
        let lines = viewed("loop N over {1..7} { output d{0, 4} }", None, View::default()).0.lines;
        assert_eq!(
            lines.unwrap().points[0],
            (vec![0.0, 0.25, 0.75, 1.0], vec![1.0, 0.0, 0.0, 1.0])
        );
    }

    #[test]
    fn an_output_that_was_cut_says_so_and_a_greater_depth_mends_it() {
        let text = "function: f N:n { if N = 0 { result: 0 } result: d6 + [f N-1] } output [f 12] output [f 2]";
        let figures = |overview: &Overview| {
            overview
                .rows
                .iter()
                .map(|row| (row.moments.clone().unwrap()[0].clone(), row.cut.clone()))
                .collect::<Vec<_>>()
        };
        let (cut, _) = viewed(text, None, View::default());
        assert_eq!(figures(&cut), [("35".into(), Some(("100%".into(), 10))), ("7".into(), None)]);
        let (whole, _) = viewed(&cut.deeper.unwrap(), None, View::default());
        assert_eq!((figures(&whole)[0].clone(), whole.deeper), (("42".into(), None), None));
        let file: Value = serde_json::from_str(&exported(text, Format::Json)).unwrap();
        assert_eq!(file["rolls"][0]["cut"], json!({"share": 1.0, "is_bound": false, "depth": 10}));
    }

    #[test]
    fn a_roll_draws_each_output_that_has_totals() {
        let rolled = |sides| replies("output 2d2 output d{} output d6", None, Task::Roll, sides).1;
        let drawn = |label: &str, total, rank: &str| {
            Some(Drawn { label: label.into(), total, rank: rank.into() })
        };
        let expected = vec![drawn("output 1", 3, "75%"), None, drawn("output 3", 6, "16.67%")];
        assert_eq!(
            [rolled(&[3, 6]), rolled(&[3])],
            [Reply::Rolled(Some(expected).into()), Reply::Rolled(None.into())]
        );
    }
}

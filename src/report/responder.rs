//! Answering the page's requests, with a line's odds kept from one to the next.

use std::any::Any;

use super::advice::Adviser;
use super::export::Format;
use super::export::csv_together::{self, MOST_WRITTEN};
use super::extras::InModes;
use super::find::find;
use super::grid::SideTable;
use super::kept::KeptOdds;
use super::line_odds::RollOdds;
use super::packed::Packed;
use super::protocol::{Reply, Request, Task};
use super::query::{Extra, Subject, View};
use super::together::{MOST_SHOWN, Together};
use super::{export, extras, fairness, grid, summary};
use crate::dice_core::{Cause, Problem};
use crate::toolkit::parse;

/// Answers requests, computing again only when the line or a far target needs it.
#[derive(Default)]
pub struct Responder {
    latest: Option<KeptOdds>,
    /// An [`Adviser`], once one is needed. Naming its type here would bring the code that drops it into the first download.
    adviser: Option<Box<dyn Any>>,
}

/// [`extras::chances`], which is passed in so that the first part need not have it.
type Chances = fn(&Extra, &RollOdds<'_>) -> Result<Vec<InModes>, Problem>;

type OnPartial<'a> = &'a dyn Fn(Reply);

impl Responder {
    /// `on_partial` hears each percent of an export, and each result of a table.
    pub fn answer(&mut self, request: &Request, on_partial: OnPartial<'_>) -> Reply {
        self.try_to_answer(request, on_partial).unwrap_or_else(refusal)
    }

    /// As [`Self::answer`] for what a first screen asks, by a way that leads to no other task's code. It gives nothing
    /// for another task, or for odds that need [more methods](crate::toolkit).
    pub fn answer_if_basic(&mut self, Request { subject, task }: &Request) -> Option<Reply> {
        unless_missing(match task {
            Task::Report(view) if view.extras.is_empty() => {
                self.report(subject, view, |_, _| Ok(Vec::new()))
            }
            Task::Rank(totals) => self.rank(subject, totals),
            _ => return None,
        })
    }

    /// The same for a report with its extras too.
    pub fn answer_if_report(&mut self, request: &Request) -> Option<Reply> {
        match &request.task {
            Task::Report(view) => {
                unless_missing(self.report(&request.subject, view, extras::chances))
            }
            _ => self.answer_if_basic(request),
        }
    }

    fn report(&mut self, subject: &Subject, view: &View, extra: Chances) -> Result<Reply, Problem> {
        let line = self.odds(subject)?.seen_by(subject, view);
        let mut report = summary::report(&line, view);
        for each in &view.extras {
            report.extras.push(extra(each, &line.rolls[report.focus])?);
        }
        Ok(Reply::Report(Box::new(report)))
    }

    fn rank(&mut self, subject: &Subject, totals: &[(usize, i64)]) -> Result<Reply, Problem> {
        let line = self.odds(subject)?.seen_by(subject, &View::default());
        Ok(Reply::Rank(
            totals.iter().map(|&(roll, total)| line.rolls.get(roll)?.rank(total)).collect(),
        ))
    }

    fn try_to_answer(
        &mut self,
        Request { subject, task }: &Request,
        on_partial: OnPartial<'_>,
    ) -> Result<Reply, Problem> {
        let on_percent = &|percent| on_partial(Reply::Progress(percent));
        Ok(match task {
            Task::Report(view) => self.report(subject, view, extras::chances)?,
            Task::Rank(totals) => self.rank(subject, totals)?,
            Task::Fairness { focus, totals, columns } => {
                let line = self.odds(subject)?.seen_by(subject, &View::default());
                let roll = &line.rolls[(*focus).min(line.rolls.len() - 1)];
                Reply::Fairness(fairness::fairness(roll, totals.clone(), *columns).into())
            }
            // The page rolls the notation itself.
            Task::Roll | Task::WarmUp => Reply::Ready,
            Task::Together(pair) => Reply::Together(
                Together::new(subject, *pair, MOST_SHOWN)?.map(Together::shown).into(),
            ),
            Task::Find(wanted) => Reply::Found(
                find(&wanted.get(), &|found| on_partial(Reply::Found(found.into(), false)))?.into(),
                true,
            ),
            Task::Advise(position) | Task::Boxes(position) => {
                Reply::Advice(self.with_adviser(|it| it.advise(&position.get())).into())
            }
            Task::Strategy(skipped) => {
                let game = subject.untargeted();
                Reply::Strategy(Packed::from(self.with_adviser(|it| it.tables(&game, *skipped))))
            }
            Task::Means(tables) => Reply::Means(extras::means(&tables.get()).into()),
            Task::Tables(texts) => Reply::Tables(
                texts.iter().map(|text| SideTable::of(text)).collect::<Result<Vec<_>, _>>()?.into(),
            ),
            Task::Grid => {
                let tell = |index, entry: &grid::Entry| {
                    on_partial(Reply::Entries(vec![(index, entry.clone())].into()))
                };
                Reply::Grid(
                    grid::entries(grid::SHARE, &parse(&subject.text)?, subject, &tell).into(),
                )
            }
            Task::Export(format, view) => {
                let file = self.export(subject, format, view, on_percent)?;
                file.map_or_else(|| Reply::Together(None.into()), Reply::Export)
            }
        })
    }

    fn with_adviser<T>(&mut self, ask: impl FnOnce(&mut Adviser) -> T) -> T {
        let mut adviser: Box<Adviser> =
            self.adviser.take().and_then(|it| it.downcast().ok()).unwrap_or_default();
        let answer = ask(&mut adviser);
        self.adviser = Some(adviser);
        answer
    }

    /// `None` for joint odds that there is no table of.
    fn export(
        &mut self,
        subject: &Subject,
        format: &Format,
        view: &View,
        on_percent: &dyn Fn(u8),
    ) -> Result<Option<String>, Problem> {
        if let Format::Together(pair) = format {
            return Ok(Together::new(subject, *pair, MOST_WRITTEN)?
                .as_ref()
                .map(csv_together::write));
        }
        let line = parse(&subject.text)?;
        if !line.is_table() {
            return Ok(export::write(
                &[self.odds(subject)?.seen_by(subject, view)],
                format,
                on_percent,
            ));
        }
        // Every cell takes the target that the chosen one has on screen.
        let target = subject.target.or_else(|| self.odds(subject).ok()?.target(subject));
        let subject = &Subject { target, ..subject.clone() };
        self.latest = None;
        let cells = KeptOdds::of_table(&line, subject);
        let cells: Vec<_> = cells.iter().map(|cell| cell.seen_by(subject, view)).collect();
        Ok(export::write(&cells, format, on_percent))
    }

    fn odds(&mut self, subject: &Subject) -> Result<&KeptOdds, Problem> {
        // The old odds are dropped first, so that two lines are never in memory together.
        let kept = self.latest.take().filter(|kept| kept.serves(subject));
        self.adviser.take_if(|_| kept.is_none());
        Ok(self.latest.insert(kept.map_or_else(|| KeptOdds::new(subject), Ok)?))
    }
}

fn unless_missing(reply: Result<Reply, Problem>) -> Option<Reply> {
    match reply {
        Err(problem) if problem.cause() == Cause::MissingMethod => None,
        reply => Some(reply.unwrap_or_else(refusal)),
    }
}

fn refusal(problem: Problem) -> Reply {
    Reply::Refused(problem.cause(), problem.span)
}

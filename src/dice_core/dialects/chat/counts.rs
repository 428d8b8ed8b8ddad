//! Translates the modifiers that read a finished pool: those that count its dice, test one, or only
//! mark them.

use super::description::{Action, Habit, Repeats};
use super::formula::{Step, kept};
use super::manner::{Manner, Written, unwritable};
use super::pool;
use super::source::Source;
use crate::dice_core::interval::Interval;
use crate::dice_core::rules::{Comparison, End, Explosion};
use crate::dice_core::sort::sort_by_key;

/// Where a term stands, which decides what may follow it unbracketed.
#[derive(Clone, Copy)]
pub struct Place {
    pub is_alone: bool,
    /// Whether it ends the whole roll.
    pub is_last: bool,
}

/// One pool of a formula, with all of its modifiers.
pub struct Pool<'a> {
    pub text: &'a str,
    pub source: Source,
    pub steps: Vec<Step>,
    pub place: Place,
}

impl Pool<'_> {
    /// With `labels` after it, and any mark as one more.
    pub fn write(mut self, manner: &mut Manner, labels: &str) -> Written<String> {
        self.undo_quirks(manner);
        let marks = self.take(|action| action == Action::Mark);
        let marks: String = marks.iter().map(|step| step.span.of(self.text)).collect();
        let mut readers = self.take(|action| matches!(action, Action::Sort(_)));
        let counts = self.take_counts(manner)?;
        let test = match counts[..] {
            [count] if count.action == Action::Count => self.as_test(manner, &count),
            _ => None,
        };
        readers.extend(counts.iter().filter(|_| test.is_none()));
        let (place, is_one) = (self.place, self.keeps_one());
        let mut written = pool::write(manner, self.source, self.steps, &readers)?;
        written.extend((!marks.is_empty()).then(|| format!("[{marks}]")));
        written += labels;
        Ok(match test {
            Some(test) if place.is_last && (is_one || !place.is_alone) => written + &test,
            Some(test) if place.is_last => format!("({written}){test}"),
            Some(test) => format!("({written}{test})"),
            None => written,
        })
    }

    fn take(&mut self, is_wanted: fn(Action) -> bool) -> Vec<Step> {
        self.steps.extract_if(.., |step| is_wanted(step.action)).collect()
    }

    fn keeps_one(&self) -> bool {
        kept(self.source.size, &self.steps) == Some(1)
    }

    /// Any count, and then its doubles and its failures.
    fn take_counts(&mut self, manner: &Manner) -> Written<Vec<Step>> {
        let mut counts = self.take(Action::counts);
        if manner.tool.repeats == Repeats::LastWins {
            counts
                .drain(..counts.iter().rposition(|step| step.action == Action::Count).unwrap_or(0));
        }
        sort_by_key(&mut counts, |step| {
            (step.action == Action::Fail, step.action == Action::Double)
        });
        let (success, failure) = match counts[..] {
            [success, failure] | [success, Step { action: Action::Double, .. }, failure]
                if failure.action != Action::Double =>
            {
                (success, failure)
            }
            _ => return Ok(counts),
        };
        let [[successes, _], [failures, _]] =
            [success, failure].map(|step| self.source.parted(Interval::ALL, &[step]));
        // In Nard, a die that is both a success and a failure is worth 0. In the tools it is one or the other.
        match successes.iter().all(|range| range.parts_in(&failures).is_empty()) {
            true => Ok(counts),
            false => Err(unwritable(&failure)),
        }
    }

    /// Puts what users mean in the place of what the tool does, unless it is being followed to the letter.
    fn undo_quirks(&mut self, manner: &mut Manner) {
        let is_one_d20 = self.source.faces == Some(Interval::new(1, 20)) && self.keeps_one();
        let counts = self.steps.iter().filter(|step| step.action == Action::Count).count();
        let may_mark = is_one_d20
            && manner.tool.has(Habit::CountsWhatOthersMark)
            && (counts > 1 || !self.place.is_last);
        for step in &mut self.steps {
            let meant = match (step.action, step.argument) {
                // `4d6k3` is written for the highest three, and not for the dice that show 3.
                (Action::Filter { keeps: true }, Some((Comparison::Equal, _))) => {
                    Action::Keep(End::Highest)
                }
                // `1d20cs>19+5` is written for a critical, and not to add 5 to a count.
                (Action::Count, _) if may_mark => Action::Mark,
                _ => continue,
            };
            if !manner.follows_quirk() {
                step.action = meant;
            }
        }
    }

    /// A count of one die is a test of it. One that ends a roll is likelier a test of the total, if it is of one die
    /// among other terms, or of a number that no die can show.
    fn as_test(&self, manner: &mut Manner, count: &Step) -> Option<String> {
        let ((comparison, number), Place { is_alone, is_last }) =
            (self.source.condition(count)?, self.place);
        let compounds =
            self.steps.iter().any(|step| step.action == Action::Explode(Explosion::Compounding));
        let is_beyond = !compounds && self.source.faces.is_some_and(|faces| number > faces.high);
        let is_sign = !count.span.of(self.text).starts_with(char::is_alphabetic);
        let is_of_total =
            is_last && is_sign && if self.keeps_one() { !is_alone } else { is_beyond };
        let is_of_total = is_of_total && !manner.follows_quirk();
        manner.is_doubtful |= is_of_total;
        let is_test = is_of_total || (self.keeps_one() && (is_alone || !is_last));
        is_test.then(|| format!(" {} {number}", comparison.symbol()))
    }
}

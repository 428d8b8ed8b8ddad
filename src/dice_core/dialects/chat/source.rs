//! Translates a pool's dice, and the modifiers that mean the same in Nard as in every tool.

use super::description::Action;
use super::formula::Step;
use super::manner::{Written, unwritable};
use crate::dice_core::interval::Interval;
use crate::dice_core::rules::{Clause, Comparison, Condition, End, Persistence};

/// What a pool holds before its modifiers.
pub struct Source {
    /// `4`, or nothing for one die or a group.
    pub count: String,
    /// `d6`, or a whole group.
    pub die: String,
    pub size: Option<i64>,
    /// The range of faces, if the die has each of them once.
    pub faces: Option<Interval>,
}

impl Source {
    pub fn group(notation: String, size: Option<i64>) -> Self {
        Self { count: String::new(), die: notation, size, faces: None }
    }

    /// What `step` looks for.
    pub fn condition(&self, step: &Step) -> Option<(Comparison, i64)> {
        let is_top = matches!(step.action, Action::Explode(_) | Action::Count);
        let default = self.faces.map(|faces| if is_top { faces.high } else { faces.low });
        step.argument.or(default.or((!is_top).then_some(1)).map(|face| (Comparison::Equal, face)))
    }

    /// The stretches of `values` that any of `steps` looks for, and the others.
    pub fn parted(&self, values: Interval, steps: &[Step]) -> [Vec<Interval>; 2] {
        let clauses = steps.iter().filter_map(|step| self.condition(step));
        let ranges =
            clauses.flat_map(|(comparison, number)| Clause::Compare(comparison, number).ranges());
        let condition = Condition::new(ranges.collect(), Vec::new());
        [condition.ranges(), &condition.gaps()].map(|ranges| values.parts_in(ranges))
    }

    pub fn printed_condition(&self, step: &Step) -> String {
        let is_end = |number, end: fn(Interval) -> i64| self.faces.map(end) == Some(number);
        match self.condition(step) {
            Some((Comparison::Equal, number @ 0..)) => number.to_string(),
            Some((Comparison::AtMost, number @ 0..))
                if matches!(step.action, Action::Reroll(_))
                    && is_end(number, |faces| faces.low) =>
            {
                number.to_string()
            }
            Some((comparison, number)) => format!("{}{number}", comparison.symbol()),
            None => String::new(),
        }
    }

    /// `steps` as modifiers of the notation, which does each of them as the tool does.
    pub fn modifiers(&self, steps: &[Step]) -> Written<String> {
        let mut text = String::new();
        for step in steps {
            let (number, condition) = (step.number(), self.printed_condition(step));
            let initial = |end| if end == End::Highest { 'h' } else { 'l' };
            let modifier = match step.action {
                Action::Keep(end) => format!("k{}{number}", initial(end)),
                Action::Drop(end) => format!("d{}{number}", initial(end)),
                Action::KeepMiddle => format!(" keep middle {number}"),
                Action::Reroll(Persistence::Once) => format!("ro{condition}"),
                Action::Reroll(Persistence::Always) => format!("rr{condition}"),
                Action::Explode(explosion) => {
                    // Two bare marks in a row would read as one `!!`.
                    let explosions =
                        steps.iter().filter(|step| matches!(step.action, Action::Explode(_)));
                    let is_bare = step.argument.is_none() && explosions.count() == 1;
                    format!("{}{}", explosion.symbol(), if is_bare { "" } else { &condition })
                }
                Action::Bound(end) => format!(" {} {number}", end.function()),
                Action::Unique if step.argument.is_none() => "u".to_owned(),
                Action::Count => format!(" count {condition}"),
                Action::Double => format!(" double {condition}"),
                Action::Fail => format!(" fail {condition}"),
                Action::Sort(End::Lowest) => " sort".to_owned(),
                Action::Sort(End::Highest) => " sort descending".to_owned(),
                Action::Mark => continue,
                Action::Filter { .. } | Action::Unique | Action::Foreign => {
                    return Err(unwritable(step));
                }
            };
            if text.ends_with(char::is_alphabetic) && modifier.starts_with(char::is_alphabetic) {
                text.push(' ');
            }
            text += &modifier;
        }
        Ok(text)
    }

    pub fn with(&self, steps: &[Step]) -> Written<String> {
        Ok(format!("{}{}{}", self.count, self.die, self.modifiers(steps)?))
    }
}

//! The arithmetic that the evaluator does on registers.

use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::reader::{Counter, Pattern};
use crate::dice_core::rules::{End, NO_MARKS, Operator, Unary};

/// The index of a value among those that a plan holds.
pub type Register = usize;

/// Both branches of an `if` are worked out, and one is then selected. So an operation that can refuse the
/// roll takes a *guard* as its last argument, which is 0 in a branch that is not taken.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Operation {
    /// A value that comes from outside: an input, or an outcome of a draw.
    Source,
    Constant(Interval),
    Unary(Unary),
    /// This and the next take any number of arguments, which the schedule combines two at a time.
    Add,
    Extreme(End),
    Binary(Operator),
    /// An operator whose right operand could refuse the roll, with the span of that.
    Checked(Operator, Span),
    Refuse(Cause, Span),
    /// A condition, and the values for when it is true and false.
    Select,
    /// 1 unless a condition is certain not to have this truth value.
    MayBe(bool),
    Count(Box<Counter>),
    /// Its arguments are in rising order.
    Pattern(&'static Pattern),
}

impl Operation {
    pub fn may_refuse(&self) -> bool {
        matches!(self, Self::Checked(..) | Self::Refuse(..))
    }

    /// `None` if it refuses the roll, for the reason that [`Self::problem`] gives.
    #[inline(always)]
    pub fn apply(&self, arguments: &[Register], registers: &[Interval]) -> Option<Interval> {
        // A build for size would not inline a closure, and this is the evaluator's innermost loop.
        macro_rules! at {
            ($index:expr) => {
                registers[arguments[$index]]
            };
        }
        let unless_guarded =
            || (at!(arguments.len() - 1) == Interval::ZERO).then_some(Interval::ZERO);
        Some(match self {
            Self::Source => Interval::ALL,
            Self::Constant(value) => *value,
            Self::Unary(unary) => unary.apply(at!(0)),
            Self::Add if arguments.len() == 2 => at!(0) + at!(1),
            Self::Extreme(end) if arguments.len() == 2 => end.pick(at!(0), at!(1)),
            Self::Add => (1..arguments.len()).fold(at!(0), |sum, index| sum + at!(index)),
            Self::Extreme(end) => {
                (1..arguments.len()).fold(at!(0), |a, index| end.pick(a, at!(index)))
            }
            Self::Binary(operator) => operator.apply(at!(0), at!(1))?,
            Self::Checked(operator, _) => operator.apply(at!(0), at!(1)).or_else(unless_guarded)?,
            Self::Refuse(..) => unless_guarded()?,
            Self::Select => match at!(0).truth() {
                Some(holds) => at!(if holds { 1 } else { 2 }),
                None => at!(1).hull(at!(2)),
            },
            Self::MayBe(truth) => i64::from(at!(0).truth() != Some(!truth)).into(),
            Self::Count(counter) => counter.score(at!(0), &NO_MARKS),
            Self::Pattern(pattern) => {
                read(pattern, arguments.iter().map(|&it| registers[it]).collect())
            }
        })
    }

    pub fn problem(&self) -> Problem {
        match *self {
            Self::Refuse(cause, span) => Problem::new(cause, span),
            Self::Checked(operator, span) => operator.problem(span),
            _ => Problem::new(Cause::DivisorCanBeZero, Span::default()),
        }
    }
}

/// The pattern's answer for sorted values, or its bounds if some of them lie in a tail.
fn read(pattern: &Pattern, values: Vec<Interval>) -> Interval {
    let known = values.iter().take_while(|value| value.single().is_some()).count();
    let (known, strays) = values.split_at(known);
    let sets = known.chunk_by(|a, b| a == b).map(|set| (set[0].low, set.len() as i64));
    let answer = pattern.read(&sets.collect::<Vec<_>>());
    let Some(rest) = strays.iter().copied().reduce(Interval::hull) else { return answer.into() };
    match pattern.with_strays {
        Some(with_strays) if !known.iter().any(|value| rest.covers(*value)) => {
            with_strays(answer, strays.len() as i64)
        }
        _ => {
            let all = known.iter().copied().fold(rest, Interval::hull);
            (pattern.bounds)((values.len() as i64).into(), all)
        }
    }
}

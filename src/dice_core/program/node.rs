//! The nodes of a program.

use super::advantage::{Keep, Manner};
use crate::dice_core::choice::Choice;
use crate::dice_core::few::Few;
use crate::dice_core::problem::Span;
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::{Filled, Recipe, Sides};
use crate::dice_core::rules::{Drawing, Edge, End, Faces, Operator, Sign, Unary};
use crate::dice_core::statement::{Slot, Statement};

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub op: Op,
    /// What a refusal points at.
    pub span: Span,
    /// They go into a roll's record, and mean nothing to the odds.
    pub labels: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    Number(i64),
    Pool(Box<Pool>),
    Unary(Unary, Box<Node>),
    Sum(Vec<(Sign, Node)>),
    /// `a*b/c…` from the left. It is flat, since it may be too long for a browser's stack to recurse through.
    Chain(Box<Node>, Vec<Link>),
    Extreme(End, Vec<Node>),
    Beats(Box<[Node; 2]>),
    /// The condition and the two branches.
    If(Box<[Node; 3]>),
    /// What the statements give or change lasts to the end of the body.
    Let(Vec<Statement<Node>>, Box<Node>),
    Until(Box<Until>),
    Advantage(Box<Advantage>),
    /// Only at the top of an output, under its statements and any advantage on the whole of it.
    Given(Box<Given>),
    Choice(Box<Choice<Node>>),
}

/// A value that counts only in the rolls where `test` holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Given {
    pub value: Node,
    /// Where the test finds the value, if it reads it.
    pub result: Option<Slot>,
    pub test: Node,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub operator: Operator,
    pub operand: Node,
    /// The operand's, with any brackets.
    pub span: Span,
}

/// A place that has advantage or disadvantage, or that a mode may give one.
#[derive(Clone, Debug, PartialEq)]
pub struct Advantage {
    pub edge: Edge,
    pub manner: Manner,
    pub body: Node,
}

/// How many rolls of `body` it takes for one, or for their running total, to be what `goal` counts.
#[derive(Clone, Debug, PartialEq)]
pub struct Until {
    pub body: Node,
    pub is_running: bool,
    pub goal: Recipe,
    /// The goal's parameters.
    pub amounts: Vec<Node>,
}

/// An `until` that is given only a number, which may be meant of one roll or of their total.
#[derive(Clone, Copy)]
pub struct BareGoal {
    /// Of the whole `until`.
    pub span: Span,
    pub number: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    pub source: Source,
    pub recipe: Recipe,
    /// The parameters of the recipe and of any faces. They are rolled before the members.
    pub amounts: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Dice(Dice),
    Group(Vec<Node>),
    /// The members of each, after any statements of its own. One that is no summed pool is one member.
    Mixed(Vec<Node>),
    /// The left of `in`, as a pool of one.
    Tested(Node),
    Repeat {
        count: Count,
        body: Node,
    },
    /// `read` tells this place from the others that read a name.
    Named {
        slot: Slot,
        read: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dice {
    pub count: Count,
    pub sides: Sides,
    pub drawing: Drawing,
    /// Tells apart the dice of a function's calls, which all have the same span. It is 0 outside any call.
    pub call: u64,
}

/// How many members there are.
#[derive(Clone, Debug, PartialEq)]
pub enum Count {
    Fixed(i64),
    /// With its span, brackets included.
    Rolled(Node, Span),
}

/// Lists a node's direct parts, by shared or by unique reference.
macro_rules! parts {
    ($node:expr, $iter:ident, $parts:ident $(, $mutability:tt)?) => {{
        let mut parts = Few::new();
        let mut push = |part| parts.push(part);
        match &$($mutability)? $node.op {
            Op::Number(_) => {}
            Op::Pool(pool) => {
                let Pool { source, amounts, .. } = &$($mutability)? **pool;
                let mut count = None;
                match source {
                    Source::Dice(dice) => count = Some(&$($mutability)? dice.count),
                    Source::Repeat { count: times, body } => {
                        count = Some(times);
                        push(body);
                    }
                    Source::Group(members) | Source::Mixed(members) => members.$iter().for_each(&mut push),
                    Source::Tested(value) => push(value),
                    Source::Named { .. } => {}
                }
                amounts.$iter().for_each(&mut push);
                if let Some(Count::Rolled(count, _)) = count {
                    push(count);
                }
            }
            Op::Unary(_, inner) => push(inner),
            Op::Sum(terms) => terms.$iter().for_each(|(_, term)| push(term)),
            Op::Chain(first, links) => {
                links.$iter().for_each(|link| push(&$($mutability)? link.operand));
                push(first);
            }
            Op::Extreme(_, members) => members.$iter().for_each(push),
            Op::Choice(choice) => choice.parts.$iter().for_each(push),
            Op::Beats(sides) => sides.$iter().for_each(push),
            Op::If(three) => three.$iter().for_each(push),
            Op::Let(statements, body) => {
                statements.$iter().flat_map(Statement::$parts).for_each(&mut push);
                push(body);
            }
            Op::Until(until) => {
                let Until { body, amounts, .. } = &$($mutability)? **until;
                amounts.$iter().for_each(&mut push);
                push(body);
            }
            Op::Given(given) => {
                let Given { value, test, .. } = &$($mutability)? **given;
                push(value);
                push(test);
            }
            Op::Advantage(advantage) => push(&$($mutability)? advantage.body),
        }
        parts
    }};
}

impl Node {
    pub fn new(op: Op, span: Span) -> Self {
        Self { op, span, labels: Vec::new() }
    }

    /// Its pool, if it only sums one, so that a name for it holds the members.
    pub fn summed_pool(&self) -> Option<&Pool> {
        match &self.op {
            Op::Pool(pool) if pool.recipe.reader == Reader::Sum => Some(pool),
            _ => None,
        }
    }

    pub fn parts(&self) -> Few<&Self> {
        parts!(self, iter, parts)
    }

    pub fn parts_mut(&mut self) -> Few<&mut Self> {
        parts!(self, iter_mut, parts_mut, mut)
    }

    /// Whether it, or any part of it, passes `test`.
    pub fn any(&self, test: &dyn Fn(&Op) -> bool) -> bool {
        test(&self.op) || self.parts().into_iter().any(|part| part.any(test))
    }

    pub fn reads(&self, wanted: Slot) -> bool {
        self.any(&|op| matches!(op, Op::Pool(pool) if matches!(pool.source, Source::Named { slot, .. } if slot == wanted)))
    }
}

impl Pool {
    /// The faces of its dice, if it has any.
    pub fn faces(&self, parameters: &[i64]) -> Filled<Option<Faces>> {
        let Source::Dice(dice) = &self.source else { return Ok(None) };
        dice.sides.fill(parameters).map(Some)
    }
}

impl Advantage {
    /// Which of two totals is kept, unless there is only one.
    pub fn keep(&self) -> Option<Keep> {
        match self.manner {
            // Fewer tries are the better result, unless a test says what is.
            Manner::Twice { passing: None } if self.body.counts_tries() => {
                Some(Keep::End(self.edge.keeps()?.opposite()))
            }
            Manner::Twice { passing } => Some(Keep::new(self.edge.keeps()?, passing)),
            Manner::Dice { .. } => None,
        }
    }
}

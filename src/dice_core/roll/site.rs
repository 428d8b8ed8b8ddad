//! A part of a result's total that something can be added to, such as the damage inside `(2d6+4)/2`.

use super::record::{Derivation, Record};
use crate::dice_core::program::{Node, Op, Source};
use crate::dice_core::rules::Sign;

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct Site {
    /// The index of the result among the roll's throws.
    pub throw: usize,
    /// From the whole total down to the part. It is empty for the whole.
    pub route: Vec<Turn>,
}

/// One step from a node to a part of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub enum Turn {
    /// By its index among [`Node::parts`].
    Part(usize),
    /// One of the `count` rolls of a repeat.
    Roll { index: usize, count: usize },
}

/// A node of a program, beside the record of rolling it.
#[derive(Clone, Copy)]
pub struct Made<'a> {
    pub node: &'a Node,
    pub record: &'a Record,
}

impl Site {
    pub fn whole(throw: usize) -> Self {
        Self { throw, route: Vec::new() }
    }

    pub fn then(&self, turn: Turn) -> Self {
        Self { throw: self.throw, route: [&self.route[..], &[turn]].concat() }
    }
}

impl<'a> Made<'a> {
    /// The parts that its value was calculated from. Of an `if`, that is the branch that was taken.
    pub fn operands(self) -> Vec<(Turn, Self)> {
        let nodes = self.node.parts();
        let part = |index: usize, record| {
            Some((Turn::Part(index), Self { node: nodes.get(index)?, record }))
        };
        let in_order = |records: Vec<&'a Record>| {
            records.into_iter().enumerate().filter_map(|(index, it)| part(index, it)).collect()
        };
        match (&self.node.op, &self.record.derivation) {
            (Op::Sum(_), Derivation::Sum(terms)) => {
                in_order(terms.iter().map(|(_, it)| it).collect())
            }
            (Op::Chain(..), Derivation::Chain(first, links)) => {
                in_order(links.iter().map(|(_, operand)| operand).chain([&**first]).collect())
            }
            (Op::Extreme(..), Derivation::Extreme(_, members)) => {
                in_order(members.iter().collect())
            }
            (Op::Let(..), Derivation::Let(_, body)) => Vec::from_iter(part(nodes.len() - 1, body)),
            (Op::If(_), Derivation::If(parts)) => {
                Vec::from_iter(part(if parts[0].value != 0 { 1 } else { 2 }, &parts[1]))
            }
            // A repeat is written out to add to one of its rolls, which would lose any dice that counted them.
            (Op::Pool(pool), Derivation::Pool(rolled))
                if rolled.sums_totals()
                    && pool.recipe.is_plain()
                    && !rolled.count.as_ref().is_some_and(Record::rolls_dice) =>
            {
                let rolls = rolled.members.iter().filter_map(|it| it.history.origin.as_ref());
                let Source::Repeat { body, .. } = &pool.source else {
                    return in_order(rolls.collect());
                };
                let count = rolled.members.len();
                let roll =
                    |(index, record)| (Turn::Roll { index, count }, Self { node: body, record });
                rolls.enumerate().map(roll).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Its value with `term` added at the end of `route`, as a program in which all else is a number.
    pub fn settled_but_for(self, route: &[Turn], term: &Node) -> Option<Node> {
        let number = |value| Node::new(Op::Number(value), self.node.span);
        let Some((wanted, rest)) = route.split_first() else {
            return Some(plus(number(self.record.value), term.clone()));
        };
        let operands = self.operands();
        let (index, (_, inner)) = operands.iter().enumerate().find(|(_, it)| it.0 == *wanted)?;
        let changed = inner.settled_but_for(rest, term)?;
        if !matches!(self.node.op, Op::Chain(..) | Op::Extreme(..)) {
            return Some(plus(number(self.record.value - inner.record.value), changed));
        }
        let mut node = self.node.clone();
        for (part, (_, operand)) in node.parts_mut().into_iter().zip(&operands) {
            *part = number(operand.record.value);
        }
        *node.parts_mut().swap_remove(index) = changed;
        Some(node)
    }
}

/// The node at the end of `route`. A repeat on the way is written out as a group of its rolls.
pub fn part_at<'a>(node: &'a mut Node, route: &[Turn]) -> Option<&'a mut Node> {
    let Some((&turn, rest)) = route.split_first() else { return Some(node) };
    if let (Turn::Roll { count, .. }, Op::Pool(pool)) = (turn, &mut node.op)
        && let Source::Repeat { body, .. } = &pool.source
    {
        pool.source = Source::Group(vec![body.clone(); count]);
    }
    part_at(node.parts_mut().into_iter().nth(turn.index())?, rest)
}

impl Turn {
    pub fn index(self) -> usize {
        let (Self::Part(index) | Self::Roll { index, .. }) = self;
        index
    }
}

/// One flat sum of both.
pub fn plus(first: Node, second: Node) -> Node {
    let span = first.span;
    let terms = [first, second].into_iter().flat_map(|part| match part.op {
        Op::Sum(terms) if part.labels.is_empty() => terms,
        _ => vec![(Sign::Plus, part)],
    });
    Node::new(Op::Sum(terms.collect()), span)
}

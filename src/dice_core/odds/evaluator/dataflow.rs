//! A term as a graph of values, each in a register of its own. Equal subexpressions share one.

use std::hash::BuildHasher;
use std::rc::Rc;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::operation::{Operation, Register};
use crate::dice_core::few::Few;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::term::Term;
use crate::dice_core::rules::Operator;

#[derive(PartialEq, Eq, Hash)]
pub struct Node {
    pub operation: Operation,
    pub arguments: Few<Register>,
}

/// A roll of dice.
#[derive(Clone)]
pub struct Draw {
    /// A term in which some registers, the *keys*, are still to be filled in.
    pub template: Rc<Term>,
    /// Where this register is 0, nothing is rolled and the outputs are 0.
    pub guard: Register,
    pub outputs: Vec<Register>,
    /// Draws are made in this order, unless another is found to be cheaper.
    pub rank: usize,
}

#[derive(Default)]
pub struct Dataflow {
    /// By register. The inputs are the first, and each node comes after its arguments.
    pub nodes: Vec<Node>,
    pub inputs: usize,
    pub draws: Vec<Draw>,
    /// For each register, the rank of the last draw that it depends on.
    pub ranks: Vec<usize>,
    /// The registers of the operations, hashed by their nodes.
    known: HashTable<Register>,
}

impl Dataflow {
    pub fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve(nodes);
        self.ranks.reserve(nodes);
        self.known.reserve(nodes, |&it| FxBuildHasher.hash_one(&self.nodes[it]));
    }

    /// A register for an input, or for an output of the draw with `rank`.
    pub fn source(&mut self, rank: usize) -> Register {
        self.nodes.push(Node { operation: Operation::Source, arguments: Few::new() });
        self.ranks.push(rank);
        self.nodes.len() - 1
    }

    pub fn apply(&mut self, operation: Operation, arguments: &[Register]) -> Register {
        let node = Node { operation, arguments: Few::from_slice(arguments) };
        let (hash, register) = (FxBuildHasher.hash_one(&node), self.nodes.len());
        if let Some(&known) = self.known.find(hash, |&it| self.nodes[it] == node) {
            return known;
        }
        self.ranks.push(arguments.iter().map(|&it| self.ranks[it]).max().unwrap_or(0));
        self.nodes.push(node);
        self.known.insert_unique(hash, register, |&it| FxBuildHasher.hash_one(&self.nodes[it]));
        register
    }

    pub fn number(&mut self, number: i64) -> Register {
        self.apply(Operation::Constant(number.into()), &[])
    }

    pub fn constant(&self, register: Register) -> Option<Interval> {
        if let Operation::Constant(value) = self.nodes[register].operation {
            Some(value)
        } else {
            None
        }
    }

    /// A rank after that of every draw so far.
    pub fn next_rank(&self) -> usize {
        self.nodes.len() + 1
    }

    /// If every operation on a register compares it with a number, the range from just below those to just above.
    pub fn window(&self, register: Register) -> Option<Interval> {
        let compared = |Node { operation, arguments }: &Node| match (operation, &arguments[..]) {
            (Operation::Binary(Operator::Compare(_)), &[a, b]) => {
                Some(self.constant(if a == register { b } else { a })? + Interval::new(-1, 1))
            }
            _ => None,
        };
        let readers = self.nodes.iter().filter(|node| node.arguments.contains(&register));
        readers.map(compared).reduce(|a, b| Some(a?.hull(b?)))?.filter(|it| it.is_bounded())
    }

    /// A range that holds each register's values, given those of the sources.
    pub fn ranges(&self, of_source: &dyn Fn(Register) -> Interval) -> Vec<Interval> {
        let mut ranges = Vec::with_capacity(self.nodes.len());
        for (register, Node { operation, arguments }) in self.nodes.iter().enumerate() {
            ranges.push(match operation {
                Operation::Source => of_source(register),
                _ => operation.apply(arguments, &ranges).unwrap_or(Interval::ZERO),
            });
        }
        ranges
    }
}

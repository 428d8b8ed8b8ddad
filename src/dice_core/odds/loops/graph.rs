//! A loop as a Markov chain: its states, and the chances between them. Counters are left out of a state.

use std::mem::replace;

use smallvec::{SmallVec, smallvec};

use super::transitions::{self, Next, Successor, is_known, successors};
use super::weight::{Bases, Weight};
use crate::dice_core::few::Few;
use crate::dice_core::interval::Interval;
use crate::dice_core::limits;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::components::{components, topological_order};
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::evaluator::Plan;
use crate::dice_core::odds::states::Tuples;
use crate::dice_core::odds::term::Loop;
use crate::dice_core::odds::weighted::CASE_BYTES;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    State(usize),
    /// The loop ends, in the state that the edge leaves.
    Exit,
    /// What happens next is not followed.
    Lost,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outlook {
    /// The loop may end out there.
    Open,
    /// It can end only by coming back.
    OnlyBack,
    /// It neither ends out there nor comes back.
    Trapped,
}

/// A value for each counter.
pub type Counters = SmallVec<[i64; 2]>;

pub struct Edge {
    pub target: Target,
    /// What is added to each counter, at least.
    pub gains: Counters,
    pub chance: Weight,
}

pub struct Graph<'a> {
    looping: &'a Loop,
    /// The loop's counters, unless one has been seen to fall and they are now part of the state.
    pub counters: &'a [usize],
    pass: Plan,
    pub bases: Bases,
    /// In the order that they were found, nearest the start first. Each ends with its [`Next`].
    pub states: Tuples,
    /// Its gains are what the counters start as.
    pub entries: Vec<Edge>,
    /// Those that leave each state, as far as the states have been explored.
    pub edges: Vec<Vec<Edge>>,
    /// States that are past the limit on numbers, and so go no further.
    too_large: Vec<usize>,
}

impl<'a> Graph<'a> {
    pub fn new(looping: &'a Loop, counters: &'a [usize], engine: &mut Engine) -> Work<Self> {
        let (bases, states, entries, edges, too_large) = Default::default();
        let pass = transitions::pass(looping, counters, engine)?;
        let mut graph = Self { looping, counters, pass, bases, states, entries, edges, too_large };
        let mut start = transitions::start(looping, engine)?;
        let starts =
            successors(start.run(&[], engine)?, None, &mut graph.bases, &mut engine.budget)?;
        graph.entries = edges_to(starts, counters, false, &mut graph.states, &mut engine.budget)?;
        Ok(graph)
    }

    /// How many values a state has.
    pub fn width(&self) -> usize {
        self.looping.start.width()
    }

    /// Whether every state that has been found has its edges.
    pub fn is_explored(&self) -> bool {
        self.edges.len() == self.states.len()
    }

    pub fn is_whole(&self) -> bool {
        self.is_explored() && !self.has_overflowed()
    }

    pub fn has_overflowed(&self) -> bool {
        !self.too_large.is_empty()
    }

    /// Finds the edges of the next state. If a counter falls, it starts afresh without counters.
    pub fn explore(&mut self, engine: &mut Engine) -> Work<()> {
        let edges = self.edges_of(self.edges.len(), engine)?;
        if edges.iter().any(|edge| edge.gains.iter().any(|&gain| gain < 0)) {
            *self = Self::new(self.looping, &[], engine)?;
        } else {
            self.edges.push(edges);
        }
        Ok(())
    }

    /// The strongly connected parts of the first `size` states, by the edges that are `used`.
    /// An edge never leads to an earlier part.
    pub fn parts(&self, size: usize, used: fn(&Edge) -> bool) -> Vec<Few<usize>> {
        components(size, |state| self.targets(state, size, used))
    }

    /// An order of the first `size` states in which the `used` edges only lead forward, unless they have a cycle.
    pub fn topological_order(&self, size: usize, used: fn(&Edge) -> bool) -> Option<Vec<usize>> {
        topological_order(size, |state| self.targets(state, size, used))
    }

    fn targets(
        &self,
        state: usize,
        size: usize,
        used: fn(&Edge) -> bool,
    ) -> impl Iterator<Item = usize> {
        self.edges[state]
            .iter()
            .filter(move |it| used(it))
            .filter_map(Edge::state)
            .filter(move |&to| to < size)
    }

    /// What lies past the frontier, however far the states there run on.
    pub fn outlook(&mut self, engine: &mut Engine) -> Outlook {
        let hull = |indices: &mut dyn Iterator<Item = usize>| {
            let states = indices.map(|index| Next::of(self.states.get(index)));
            let states = states.filter(|(next, _)| *next == Next::Pass).map(|(_, it)| it.to_vec());
            states
                .reduce(|a, b| a.iter().zip(b).map(|(a, b)| a.hull(b)).collect())
                .unwrap_or_default()
        };
        let start = hull(&mut self.entries.iter().filter_map(Edge::state));
        let frontier =
            hull(&mut (self.edges.len()..self.states.len()).chain(self.too_large.iter().copied()));
        let onward = |(start, now): (&Interval, Interval)| {
            let above = if now.high > start.high { Interval::at_least(now.low) } else { now };
            if now.low < start.low { above.hull(Interval::at_most(now.high)) } else { above }
        };
        let far: Vec<Interval> = start.iter().zip(frontier).map(onward).collect();
        let Some(next) = (!far.is_empty())
            .then(|| Some(Vec::from_iter(self.pass.run(&far, engine).ok()?.cases())))
            .flatten()
        else {
            return Outlook::Open;
        };
        let is_counter = |index: usize| self.counters.contains(&index);
        let stays = |state: &[Interval]| {
            (0..far.len()).all(|it| is_counter(it) || far[it].covers(state[it]))
        };
        match next.iter().all(|(state, _)| Next::of(state).0 == Next::Pass) {
            true if next.iter().all(|(state, _)| stays(state)) => Outlook::Trapped,
            true => Outlook::OnlyBack,
            false => Outlook::Open,
        }
    }

    fn edges_of(&mut self, index: usize, engine: &mut Engine) -> Work<Vec<Edge>> {
        let (next, values) = Next::of(self.states.get(index));
        let stop = |target| {
            vec![Edge {
                target,
                gains: smallvec![0; self.counters.len()],
                chance: Weight::certain(),
            }]
        };
        let stage = match next {
            Next::End => return Ok(stop(Target::Exit)),
            Next::Stage(stage) => stage,
            Next::Pass if is_known(values) => 0,
            Next::Pass | Next::Unknown => {
                let is_too_large =
                    |value: &Interval| value.is_bounded() && value.magnitude() > limits::MAGNITUDE;
                self.too_large.extend(values.iter().any(is_too_large).then_some(index));
                return Ok(stop(Target::Lost));
            }
        };
        let (cut, table) = self.pass.run_from(stage, values, true, engine)?;
        let next = successors(table, cut, &mut self.bases, &mut engine.budget)?;
        edges_to(next, self.counters, cut.is_some(), &mut self.states, &mut engine.budget)
    }

    /// The values of a state that the loop ends in.
    pub fn values(&self, state: usize) -> Vec<Interval> {
        Next::of(self.states.get(state)).1.to_vec()
    }

    /// A range for each value that holds wherever the loop ends, if its first `size` states are all of it.
    pub fn any_end(&self, size: usize) -> Option<Vec<Interval>> {
        let is_closed = size == self.states.len()
            && self
                .edges
                .iter()
                .flatten()
                .chain(&self.entries)
                .all(|edge| edge.target != Target::Lost);
        let ends =
            (0..size).filter(|&state| is_closed && Next::of(self.states.get(state)).0 == Next::End);
        ends.map(|state| self.values(state))
            .reduce(|a, b| a.iter().zip(b).map(|(a, b)| a.hull(b)).collect())
    }
}

/// The edges to some states, which join `states` if they are new. If the pass `is_cut`, they are within
/// it, and have no gains yet.
fn edges_to(
    successors: impl Iterator<Item = Successor>,
    counters: &[usize],
    is_cut: bool,
    states: &mut Tuples,
    budget: &mut Budget,
) -> Work<Vec<Edge>> {
    let mut edges = Vec::with_capacity(successors.size_hint().1.unwrap_or(0));
    for (mut values, chance) in successors {
        budget.room(1, CASE_BYTES / 2 + chance.bytes())?;
        let (mut gains, mut is_lost) = (Counters::new(), false);
        for &index in counters {
            let gain =
                if is_cut { Interval::ZERO } else { replace(&mut values[index], Interval::ZERO) };
            gains.push(gain.low);
            is_lost |= gain.single().is_none();
        }
        let known = states.len();
        let target = if is_lost { Target::Lost } else { Target::State(states.insert(&values)) };
        budget.room(2 * (states.len() - known) as u64, CASE_BYTES + 16 * values.len() as u64)?;
        edges.push(Edge { target, gains, chance });
    }
    Ok(edges)
}

impl Edge {
    pub fn state(&self) -> Option<usize> {
        if let Target::State(index) = self.target { Some(index) } else { None }
    }

    pub fn gains_nothing(&self) -> bool {
        self.gains.iter().all(|&gain| gain == 0)
    }
}

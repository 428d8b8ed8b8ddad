//! Under one way of choosing, states that can come again are a Markov chain. Their worth, and how often they are
//! visited, each solve a linear system.

use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use super::graph::{Graph, Node};
use crate::dice_core::few::Few;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::components::components;
use crate::dice_core::odds::loops::bareiss::{Eliminated, Row};
use crate::dice_core::odds::loops::weight::Weight;
use crate::dice_core::odds::weighted::CASE_STEPS;
use crate::dice_core::sort::sort_by_key;

/// Some states of chance, with the state of chance or the end that each state leads to when its choices are made.
pub struct Chain<'a> {
    states: &'a [usize],
    places: FxHashMap<usize, usize>,
    sources: &'a [u32],
}

impl<'a> Chain<'a> {
    pub fn new(states: &'a [usize], sources: &'a [u32]) -> Self {
        Self { states, places: states.iter().copied().zip(0..).collect(), sources }
    }

    /// Where an edge leads among its states, if it stays there.
    pub fn place(&self, edge: u32) -> Option<usize> {
        self.places.get(&(self.sources[edge as usize] as usize)).copied()
    }

    /// Its strongly connected parts. An edge never leads to an earlier one.
    pub fn parts(&self, graph: &Graph, budget: &mut Budget) -> Work<Vec<Few<usize>>> {
        let edges = |place: usize| graph.edges(self.states[place]);
        budget
            .steps((0..self.states.len()).map(|it| 2 + edges(it).len() as u64).sum(), CASE_STEPS)?;
        let mut parts = components(self.states.len(), |place| {
            edges(place).iter().filter_map(|&to| self.place(to))
        });
        for part in &mut parts {
            part.iter_mut().for_each(|place| *place = self.states[*place]);
            sort_by_key(part, |&state| state);
        }
        Ok(parts)
    }

    /// With `D` a state's denominator and `w` the ways of its edges, this solves `D·x − Σ w·x(target) = side` for each.
    /// If it `is_forward`, the sum is over the edges that come in instead.
    pub fn solve(
        &self,
        graph: &mut Graph,
        sides: Vec<Weight>,
        is_forward: bool,
        budget: &mut Budget,
    ) -> Work<Vec<Weight>> {
        let mut rows = vec![Row::new(); self.states.len()];
        for (place, &state) in self.states.iter().enumerate() {
            let Node::Chance(chances) = graph.node(state) else { continue };
            let chances = &graph.chances[chances as usize];
            budget.steps(1 + chances.ways.len() as u64, CASE_STEPS)?;
            rows[place].push((place, chances.denominator.clone()));
            for (&edge, ways) in graph.edges(state).iter().zip(&chances.ways) {
                let Some(to) = self.place(edge) else { continue };
                let (row, column) = if is_forward { (to, place) } else { (place, to) };
                rows[row].push((column, -ways));
            }
        }
        for row in &mut rows {
            sort_by_key(row, |(column, _)| *column);
            row.dedup_by(|(column, more), (kept, sum)| {
                (column == kept).then(|| *sum += &*more).is_some()
            });
        }
        let room = budget.mark();
        let system = Eliminated::new(rows, budget)?;
        let (sides, over) = graph.bases.aligned(sides, budget)?;
        let solved: Vec<BigInt> = system.solve(sides, budget)?;
        let over = over.times(&graph.bases.factor(&system.determinant(), budget)?);
        budget.release(room);
        Ok(solved.into_iter().map(|ways| Weight { ways, over: over.clone() }).collect())
    }
}

/// Whether a strongly connected part is more than one state that never returns to itself.
pub fn is_cycle(part: &[usize], graph: &Graph, source: impl Fn(u32) -> u32) -> bool {
    part.len() > 1 || graph.edges(part[0]).iter().any(|&edge| source(edge) as usize == part[0])
}

//! A loop that counts its passes, or some of them, as `until` does.
//!
//! Each value of the counter is one *layer* of chance over the same states. If a layer's edges have no cycle,
//! every layer is the same sparse matrix of whole numbers, applied in a flat table of limbs. A first run in floats
//! finds how many layers are needed, so a wait that is too long is declined before any exact work.

use num_bigint::BigInt;
use num_traits::Zero;

use super::graph::{Edge, Graph, Target};
use super::weight::{Powers, Weight};
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::limbs::{Operand, Table};
use crate::dice_core::odds::weighted::{CASE_BYTES, CASE_STEPS, Joint};

struct Step {
    to: usize,
    /// Whether it adds one to the counter, and so leads to the next layer.
    counts: bool,
    factor: Operand,
    chance: f64,
}

struct Layered {
    /// Every step within a layer leads to a later state in this order.
    order: Vec<usize>,
    /// Those from each state, and lastly those from the start.
    steps: Vec<Vec<Step>>,
    /// What each layer multiplies the denominator by.
    growth: BigInt,
    /// Each state that ends the loop, and what its weight lacks of that.
    ends: Vec<(usize, BigInt)>,
}

/// `None` unless the whole loop is known and suits. It stops once less than 2^-`depth` is still going.
pub fn endings(graph: &Graph<'_>, depth: u64, budget: &mut Budget) -> Work<Option<Joint>> {
    let (size, first) = (graph.states.len(), graph.entries.first().map(|entry| &entry.gains[..]));
    let (&[index], Some(&[first]), Some(mut rest)) = (graph.counters, first, graph.any_end(size))
    else {
        return Ok(None);
    };
    let is_simple = |(from, edges): (usize, &Vec<Edge>)| {
        edges.iter().all(|it| it.gains[0] == 1 || (it.gains[0] == 0 && it.state() != Some(from)))
    };
    if !graph.entries.iter().all(|it| it.gains[0] == first)
        || !graph.edges.iter().enumerate().all(is_simple)
    {
        return Ok(None);
    }
    let Some(order) = graph.topological_order(size, Edge::gains_nothing) else { return Ok(None) };
    let layered = Layered::new(graph, order, budget)?;
    let layers = layered.charge(depth, budget)?;
    let (ended, denominator) = layered.run(layers);
    let case = |(state, layer, ways): (usize, usize, BigInt)| {
        let mut values = graph.values(state);
        values[index] = (first + layer as i64).into();
        (values, ways)
    };
    let mut cases: Vec<_> = ended.into_iter().map(case).collect();
    rest[index] = Interval::at_least(first + layers as i64);
    cases.push((rest, &denominator - cases.iter().map(|(_, ways)| ways).sum::<BigInt>()));
    Ok(Some(Joint::new(cases, denominator).reduced()))
}

impl Layered {
    fn new(graph: &Graph<'_>, mut order: Vec<usize>, budget: &mut Budget) -> Work<Self> {
        let start = graph.states.len();
        order.insert(0, start);
        let edges = |state: usize| graph.edges.get(state).unwrap_or(&graph.entries);
        let counts = |state: usize, edge: &Edge| state != start && edge.gains[0] == 1;
        budget.steps(order.iter().map(|&it| 1 + edges(it).len() as u64).sum(), 4 * CASE_STEPS)?;
        // The denominator of each state's weight, beyond that of its layer.
        let (mut overs, mut growth) = (vec![Powers::default(); start + 1], Powers::default());
        for &state in &order {
            for edge in edges(state) {
                let over = overs[state].times(&edge.chance.over);
                let target = edge
                    .state()
                    .filter(|_| !counts(state, edge))
                    .map_or(&mut growth, |to| &mut overs[to]);
                *target = target.common(&over);
            }
        }
        let (mut steps, mut ends) = (Vec::new(), Vec::new());
        for (state, own) in overs.iter().enumerate() {
            let mut row = Vec::new();
            for edge in edges(state) {
                let Target::State(to) = edge.target else {
                    ends.push((state, graph.bases.value(&growth.divided_by(own), budget)?));
                    continue;
                };
                let counts = counts(state, edge);
                let needed = if counts { overs[to].times(&growth) } else { overs[to].clone() };
                let weight =
                    Weight { ways: edge.chance.ways.clone(), over: own.times(&edge.chance.over) };
                let factor = (&graph.bases.ways_over(weight, &needed, budget)?).into();
                row.push(Step {
                    to,
                    counts,
                    factor,
                    chance: graph.bases.approximate(&edge.chance),
                });
            }
            steps.push(row);
        }
        Ok(Self { order, steps, growth: graph.bases.value(&growth, budget)?, ends })
    }

    /// Finds how many layers leave less than 2^-`depth`, and charges for them all.
    fn charge(&self, depth: u64, budget: &mut Budget) -> Work<usize> {
        let (size, mut left) = (self.steps.len(), *budget);
        let (mut chances, mut layers, mut log_going) = (vec![None; size], 0, 0.0);
        chances[size - 1] = Some(1.0);
        // A state's products cost as much as one product with all of its factors.
        let factor_bits = |steps: &Vec<Step>| steps.iter().map(|step| step.factor.bits()).sum();
        let factor_bits: Vec<u64> = self.steps.iter().map(factor_bits).collect();
        while log_going > -(depth as f64) {
            layers += 1;
            let (mut next, bits) = (vec![None; size], layers as u64 * self.growth.bits());
            budget.steps(size as u64, 6)?;
            left.steps(size as u64, 12 + bits / 100)?;
            left.could_keep(2 * size as u64, bits / 8)?;
            for &state in &self.order {
                let Some(chance) = chances[state] else { continue };
                budget.steps(4 + self.steps[state].len() as u64, 7)?;
                if !self.steps[state].is_empty() {
                    left.flat_products(1, bits, factor_bits[state])?;
                }
                for step in &self.steps[state] {
                    let target = if step.counts { &mut next } else { &mut chances };
                    *target[step.to].get_or_insert(0.0) += chance * step.chance;
                }
            }
            let ended =
                self.ends.iter().filter(|(state, _)| chances[*state].is_some()).count() as u64;
            // Each is brought to the last layer's denominator, and reduced.
            left.products(3 * ended, bits, bits / 2)?;
            left.room(ended, CASE_BYTES + bits / 4)?;
            // The chances are scaled to add up to 1, so that they cannot underflow.
            let going: f64 = next.iter().flatten().sum();
            log_going += going.log2();
            next.iter_mut().flatten().for_each(|chance| *chance /= going);
            chances = next;
        }
        left.divisor(layers as u64 * self.growth.bits())?;
        *budget = left;
        Ok(layers)
    }

    /// Each end with its layer and its ways, and their denominator.
    fn run(&self, layers: usize) -> (Vec<(usize, usize, BigInt)>, BigInt) {
        let (size, bits) = (self.steps.len(), self.growth.bits());
        let (mut weights, mut ended) = (Table::new(size, bits), Vec::new());
        weights.set_one(size - 1);
        for layer in 0..layers {
            let mut next = Table::new(size, (layer as u64 + 2) * bits);
            for &state in self.order.iter().filter(|&&state| !self.steps[state].is_empty()) {
                if weights.length_of(state) == 0 {
                    continue;
                }
                let weight = weights.operand(state);
                for Step { to, counts, factor, .. } in &self.steps[state] {
                    if *counts { &mut next } else { &mut weights }
                        .add_product(*to, &weight, factor);
                }
            }
            let ways = |(state, scale): &(usize, BigInt)| {
                (*state, layer, weights.number(*state, 0) * scale)
            };
            ended.extend(self.ends.iter().map(ways).filter(|(.., ways)| !ways.is_zero()));
            weights = next;
        }
        let (mut scale, mut scaled) = (BigInt::from(1), layers - 1);
        for (_, layer, ways) in ended.iter_mut().rev() {
            scale *= self.growth.pow((std::mem::replace(&mut scaled, *layer) - *layer) as u32);
            *ways *= &scale;
        }
        (ended, self.growth.pow(layers as u32))
    }
}

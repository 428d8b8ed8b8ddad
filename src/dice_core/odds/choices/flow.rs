//! The chance of each end, when the best play is followed from some state.

use super::graph::{Graph, Node};
use super::systems::{Chain, is_cycle};
use crate::dice_core::few::Few;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::loops::weight::Weight;

/// `parts` are the graph's strongly connected parts, and `sources` tell where each state's choices lead.
pub fn ends(
    start: usize,
    graph: &mut Graph,
    parts: &[Few<usize>],
    sources: &[u32],
    budget: &mut Budget,
) -> Work<Vec<(usize, Weight)>> {
    let (mut chances, mut ends) = (vec![Weight::default(); graph.len()], Vec::new());
    budget.steps(graph.len() as u64, 40)?;
    chances[sources[start] as usize] = Weight::certain();
    for part in parts {
        if part.iter().all(|&state| chances[state].is_zero()) {
            continue;
        }
        if matches!(graph.node(part[0]), Node::End | Node::Lost) {
            ends.push((part[0], std::mem::take(&mut chances[part[0]])));
        } else if part.len() == 1 {
            leave(part, &mut chances, graph, sources, budget)?;
        } else {
            let states: Vec<usize> =
                part.iter().copied().filter(|&it| !graph.node(it).is_choice()).collect();
            for inner in Chain::new(&states, sources).parts(graph, budget)? {
                leave(&inner, &mut chances, graph, sources, budget)?;
            }
        }
    }
    Ok(ends)
}

/// Passes on all the chance that has come into a part of the chain.
fn leave(
    part: &[usize],
    chances: &mut [Weight],
    graph: &mut Graph,
    sources: &[u32],
    budget: &mut Budget,
) -> Work<()> {
    if part.iter().all(|&state| chances[state].is_zero()) {
        return Ok(());
    }
    if !is_cycle(part, graph, |edge| sources[edge as usize]) {
        let Node::Chance(own) = graph.node(part[0]) else { return Ok(()) };
        let Weight { ways, over } = std::mem::take(&mut chances[part[0]]);
        let each = Weight { ways, over: over.times(&graph.chances[own as usize].over) };
        return spread(
            part[0],
            &each,
            chances,
            graph,
            &|edge| Some(sources[edge as usize]),
            budget,
        );
    }
    let (chain, entering) = (
        Chain::new(part, sources),
        part.iter().map(|&it| std::mem::take(&mut chances[it])).collect(),
    );
    let target = |edge| chain.place(edge).is_none().then(|| sources[edge as usize]);
    for (&state, each) in part.iter().zip(chain.solve(graph, entering, true, budget)?) {
        spread(state, &each, chances, graph, &target, budget)?;
    }
    Ok(())
}

/// Gives `each` to the target of a state's edges, once for each of their ways.
fn spread(
    state: usize,
    each: &Weight,
    chances: &mut [Weight],
    graph: &Graph,
    target: &dyn Fn(u32) -> Option<u32>,
    budget: &mut Budget,
) -> Work<()> {
    let Node::Chance(own) = graph.node(state) else { return Ok(()) };
    for (&edge, ways) in graph.edges(state).iter().zip(&graph.chances[own as usize].ways) {
        let Some(to) = target(edge) else { continue };
        budget.products(1, each.ways.bits(), ways.bits())?;
        let more = Weight { ways: &each.ways * ways, over: each.over.clone() };
        graph.bases.add(&mut chances[to as usize], more, budget)?;
    }
    Ok(())
}

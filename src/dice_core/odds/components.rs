//! The strongly connected components of a graph whose states are numbered.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::dice_core::few::{Few, few};

/// `targets` gives the states that one leads to, all below `size`. An edge never leads to an earlier component.
pub fn components<I: Iterator<Item = usize>>(
    size: usize,
    targets: impl Fn(usize) -> I,
) -> Vec<Few<usize>> {
    if let Some(order) = topological_order(size, &targets) {
        return order.into_iter().map(|state| few([state])).collect();
    }
    let mut graph = DiGraph::<(), (), u32>::with_capacity(size, 0);
    (0..size).for_each(|_| _ = graph.add_node(()));
    for from in 0..size {
        targets(from)
            .for_each(|to| _ = graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), ()));
    }
    let parts = kosaraju_scc(&graph).into_iter().rev();
    parts.map(|part| part.into_iter().map(|node| node.index()).collect()).collect()
}

/// An order in which the edges only lead forward, unless they have a cycle.
pub fn topological_order<I: Iterator<Item = usize>>(
    size: usize,
    targets: impl Fn(usize) -> I,
) -> Option<Vec<usize>> {
    let mut unmet = vec![0_u32; size];
    (0..size).flat_map(&targets).for_each(|to| unmet[to] += 1);
    let (mut order, mut done): (Vec<usize>, _) =
        ((0..size).filter(|&it| unmet[it] == 0).collect(), 0);
    while let Some(&state) = order.get(done) {
        done += 1;
        for to in targets(state) {
            unmet[to] -= 1;
            order.extend((unmet[to] == 0).then_some(to));
        }
    }
    (done == size).then_some(order)
}

//! Loops, as Markov chains. None is cut at a number of passes.
//!
//! `transitions` has the evaluator run one pass, `graph` finds the states, and `endings` pushes the chance
//! through them to the states where the loop ends. `by_pass`, `lockstep`, `running_total` and
//! `backward` are quicker for four kinds of loop, and `rounded` takes over where exact weights are too long.

mod backward;
pub mod bareiss;
mod by_pass;
mod counter;
mod endings;
mod flow;
mod graph;
mod lockstep;
mod rounded;
mod running_total;
mod transitions;
pub mod weight;

pub use self::backward::test_after_loop;
use self::endings::Endings;
use self::flow::{Flow, Shape};
use self::graph::{Edge, Graph, Outlook, Target};
use self::transitions::SEARCH_SHARE;
use super::budget::{Budget, Halt, Work};
use super::engine::Engine;
use super::fixed_point::Precision;
use super::moments::Moments;
use super::term::Loop;
use super::weighted::Joint;
use crate::dice_core::problem::{Cause, Problem};

/// Endless states are followed until less than 2^-this is left: one in a billion, for two such loops at once.
const ENDLESS_DEPTH: u64 = 33;
const LEAST_DEPTH: u64 = 30;
/// How many of them are tried first.
const FIRST_SIZE: usize = 32;
/// From this many, a chance that twice the states do nothing to reduce is taken to be running away.
const RUNAWAY_SIZE: usize = 1_024;
/// A counter's long numbers cost more than an explosion's, so it is followed this much less deep.
const SHALLOWER: u64 = 7;

/// The joint distribution of the state that the loop ends in, and whether a greater depth would tell more.
pub fn endings(looping: &Loop, engine: &mut Engine) -> Work<(Joint, bool)> {
    for kernel in [lockstep::endings, running_total::endings] {
        if let Some(joint) = kernel(looping, engine)? {
            return Ok((joint, false));
        }
    }
    let before = engine.budget;
    let mut graph = Graph::new(looping, &looping.counters, engine)?;
    // Solving in rounded weights costs less than the search, which may therefore go further.
    let share = if engine.precision == Precision::Rounded { 2 } else { SEARCH_SHARE };
    while !graph.is_explored() && engine.budget.is_within(share, before) {
        match graph.explore(engine) {
            Err(Halt::OverBudget) => break,
            result => result?,
        }
    }
    if graph.outlook(engine) == Outlook::Trapped {
        return Err(never_ends(looping));
    }
    follow(&mut graph, looping, engine).map_err(|halt| match halt {
        Halt::OverBudget if graph.has_overflowed() => Halt::Overflow,
        other => other,
    })
}

/// `None` unless the value at `index` is a counter, and all of the loop is known.
pub fn counter_moments(looping: &Loop, index: usize, engine: &mut Engine) -> Work<Option<Moments>> {
    let mut graph = Graph::new(looping, &looping.counters, engine)?;
    while !graph.is_explored() && graph.counters.contains(&index) {
        graph.explore(engine)?;
    }
    let is_lost = |edge: &Edge| edge.target == Target::Lost;
    match graph.counters.iter().position(|&counter| counter == index) {
        Some(counter) if !graph.edges.iter().flatten().chain(&graph.entries).any(is_lost) => {
            shape(&graph, graph.edges.len(), looping, &mut engine.budget)?;
            counter::moments(&mut graph, counter, &mut engine.budget).map(Some)
        }
        _ => Ok(None),
    }
}

/// Follows ever more of the states, until what lies beyond them is too little to matter.
fn follow(graph: &mut Graph<'_>, looping: &Loop, engine: &mut Engine) -> Work<(Joint, bool)> {
    let (mut size, mut log_lost) =
        (if graph.is_whole() { graph.edges.len() } else { FIRST_SIZE }, 0.0);
    loop {
        while graph.edges.len() < size && !graph.is_explored() {
            graph.explore(engine)?;
        }
        let (followed, budget) = (size.min(graph.edges.len()), &mut engine.budget);
        let is_whole = graph.is_whole() && followed == graph.edges.len();
        // States that have passed the limit on numbers go no further, so the bare minimum must then do.
        let enough = -((if followed < size { LEAST_DEPTH } else { ENDLESS_DEPTH }) as f64);
        let (is_unbounded, log_before) =
            (shape(graph, followed, looping, budget)?.is_unbounded, log_lost);
        if engine.precision == Precision::Rounded {
            let (joint, lacking) = rounded::endings(graph, followed, budget)?;
            log_lost = lacking.log2();
            if is_whole || log_lost < enough {
                engine.has_lost_states |= graph.any_end(followed).is_none();
                return Ok((joint, is_whole));
            }
        } else {
            let depth =
                if is_whole { engine.depth.saturating_sub(SHALLOWER) } else { ENDLESS_DEPTH };
            if is_whole && engine.shortcuts {
                let depth = if is_unbounded { depth } else { u64::MAX };
                if let Some(joint) = by_pass::endings(graph, depth, budget)? {
                    return Ok((joint, is_unbounded));
                }
            }
            let flow = Flow::new(graph, followed, Edge::gains_nothing, budget)?;
            let endings =
                Endings::of(graph, followed, &flow, is_unbounded.then_some(depth), budget)?;
            log_lost = endings.log_lost();
            if is_whole || log_lost < enough {
                engine.has_lost_states |= log_lost.is_finite();
                let joint = endings.into_joint(budget)?;
                let is_shallow = is_whole && joint.has_tail();
                return Ok((joint, is_shallow));
            }
        }
        let is_stuck = size >= RUNAWAY_SIZE && log_lost > log_before - 0.001;
        if is_stuck && graph.outlook(engine) != Outlook::Open {
            return Err(never_ends(looping));
        }
        if is_stuck && followed < size {
            return Err(Halt::OverBudget);
        }
        size *= 2;
    }
}

fn shape(graph: &Graph<'_>, size: usize, looping: &Loop, budget: &mut Budget) -> Work<Shape> {
    let shape = Shape::of(graph, size, budget)?;
    if shape.has_trap { Err(never_ends(looping)) } else { Ok(shape) }
}

fn never_ends(looping: &Loop) -> Halt {
    Halt::Refused(Problem::new(Cause::NeverEnds, looping.span))
}

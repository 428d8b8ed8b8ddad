//! The best play as tables that can be read: for each choice, what to do in which states, with like rows merged.

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::{Graph, Node};
use super::hands::{Hand, Hands, Kind};
use super::machine::{Action, Meaning};
use super::solution::Solution;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::evaluator::Register;
use crate::dice_core::problem::Span;
use crate::dice_core::roll::choices::Offered;
use crate::dice_core::sort::{sort_by, sort_by_key};

/// The table of one choice.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    pub choice: Span,
    /// What the best option depends on.
    pub columns: Vec<Meaning>,
    pub rows: Vec<Rule>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub struct Rule {
    pub when: Vec<Cell>,
    pub then: Move,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub enum Cell {
    /// From one number to another. An end is absent where no state lies beyond it.
    Numbers(Option<i64>, Option<i64>),
    /// Any of these hands.
    Hands(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    Roll(Offered),
    Value(i64),
    /// Reroll every die that shows one of these faces.
    Reroll(Vec<String>),
    /// Hold the first of these that the dice allow. Those in one list are worth the same.
    Hold(Vec<Vec<String>>),
}

/// The values of the columns, and the index of a move.
type Case = (Vec<Interval>, usize);

/// Those of the choices after the first so many.
pub fn all(solution: &Solution, skipped: usize) -> Vec<Rules> {
    let graph = &solution.graph;
    let mut by_choice = vec![Vec::new(); graph.machine.instructions.len()];
    for state in (0..graph.len()).filter(|&state| graph.node(state).is_choice()) {
        graph.stop(state).into_iter().for_each(|at| by_choice[at].push(state));
    }
    let choices = by_choice.iter().enumerate().filter(|(_, states)| !states.is_empty());
    choices.skip(skipped).filter_map(|(at, states)| table(solution, at, states).ok()).collect()
}

fn table(solution: &Solution, at: usize, states: &[usize]) -> Work<Rules> {
    let Solution { graph, play, .. } = solution;
    let (machine, instruction) = (&graph.machine, &graph.machine.instructions[at]);
    let is_discard = matches!(instruction.action, Action::Discard);
    // A discard's hand is what its move is about, and its size and its die follow from other values.
    let own = if is_discard { &instruction.arguments[..3] } else { &[] };
    let mut columns: Vec<Register> =
        machine.live[at].iter().copied().filter(|it| !own.contains(it)).collect();
    sort_by_key(&mut columns, |&it| machine.is_hand[it]);
    let (mut registers, mut numbers) =
        (machine.registers.clone(), FxHashMap::<Move, usize>::default());
    let mut number = |it: Move| {
        let next = numbers.len();
        *numbers.entry(it).or_insert(next)
    };
    let (mut cases, mut hands) =
        (Vec::<Case>::new(), FxHashMap::<Vec<Interval>, Vec<usize>>::default());
    for &state in states {
        graph.load(state, &mut registers);
        let (values, pick) =
            (columns.iter().map(|&it| registers[it]).collect(), play.picks[state] as usize);
        match (&instruction.action, graph.node(state), machine.options.get(&at)) {
            (_, Node::Discard(hand), _) if registers[own[1]] == machine.hands.size(hand).into() => {
                let key = own[1..].iter().map(|&it| registers[it]);
                hands.entry(key.chain::<Vec<_>>(values).collect()).or_default().push(state)
            }
            (.., Some(options)) => cases.push((values, number(Move::Roll(options[pick].clone())))),
            (Action::Choose(list), ..) => {
                let options =
                    instruction.parameters(0, &registers).and_then(|it| list.options(&it).ok());
                cases.extend(options.map(|it| (values, number(Move::Value(it[pick])))));
            }
            _ => {}
        }
    }
    for (key, states) in hands {
        cases.push((key[2..].to_vec(), number(reroll(solution, &states)?)));
    }
    let mut moves: Vec<(Move, usize)> = numbers.into_iter().collect();
    sort_by_key(&mut moves, |(_, number)| *number);
    drop_idle_columns(&mut columns, &mut cases);
    put_widest_last(&mut columns, &mut cases, graph);
    let rule = |(when, then): (Vec<Cell>, usize)| Rule { when, then: moves[then].0.clone() };
    let rows = merged(&columns, cases, graph).into_iter().map(rule).collect();
    let columns = columns.iter().map(|&it| machine.meanings[it].clone()).collect();
    Ok(Rules { choice: instruction.span, columns, rows })
}

/// Drops each column without which the others still tell the move.
fn drop_idle_columns(columns: &mut Vec<Register>, cases: &mut Vec<Case>) {
    for index in (0..columns.len()).rev() {
        let mut rest = FxHashMap::default();
        let without = |values: &[Interval]| [&values[..index], &values[index + 1..]].concat();
        if cases.iter().all(|(values, then)| rest.entry(without(values)).or_insert(*then) == then) {
            columns.remove(index);
            *cases = rest.into_iter().collect();
        }
    }
}

/// A hand, or else the column that has the most values, so that the rows are grouped by those before it.
fn put_widest_last(columns: &mut [Register], cases: &mut [Case], graph: &Graph) {
    let width = |&index: &usize| {
        let values: FxHashSet<_> = cases.iter().map(|it| it.0[index]).collect();
        (graph.machine.is_hand[columns[index]], values.len())
    };
    let Some(widest) = (0..columns.len()).max_by_key(width) else { return };
    columns[widest..].rotate_left(1);
    cases.iter_mut().for_each(|(values, _)| values[widest..].rotate_left(1));
}

/// Merges neighbours that have the same move, along the last column.
fn merged(columns: &[Register], mut cases: Vec<Case>, graph: &Graph) -> Vec<(Vec<Cell>, usize)> {
    let is_hand = |index: usize| graph.machine.is_hand[columns[index]];
    let Some(along) = columns.len().checked_sub(1) else {
        return cases.into_iter().take(1).map(|(_, then)| (Vec::new(), then)).collect();
    };
    let hand = |value: Interval| {
        value.single().map_or("…".to_owned(), |it| spelled(&graph.machine.hands, it))
    };
    let mut keyed: Vec<_> = cases
        .drain(..)
        .map(|case| {
            (
                (case.0[..along].to_vec(), if is_hand(along) { case.1 } else { 0 }, case.0[along]),
                case,
            )
        })
        .collect();
    sort_by(&mut keyed, |a, b| a.0.cmp(&b.0));
    let mut rows = Vec::new();
    for group in keyed.chunk_by(|a, b| a.0.0 == b.0.0) {
        let runs: Vec<_> = group.chunk_by(|a, b| a.1.1 == b.1.1).collect();
        for (place, run) in runs.iter().enumerate() {
            let ((values, then), last) = (&run[0].1, run[run.len() - 1].0.2);
            let cell = |(index, value): (usize, &Interval)| match (is_hand(index), index == along) {
                (true, true) => {
                    let mut hands: Vec<String> = run.iter().map(|it| hand(it.0.2)).collect();
                    sort_by(&mut hands, Ord::cmp);
                    Cell::Hands(hands)
                }
                (true, false) => Cell::Hands(vec![hand(*value)]),
                (false, true) if run.len() > 1 => Cell::Numbers(
                    value.lower_bound().filter(|_| place > 0),
                    last.upper_bound().filter(|_| place + 1 < runs.len()),
                ),
                (false, _) => Cell::Numbers(value.lower_bound(), value.upper_bound()),
            };
            rows.push((values.iter().enumerate().map(cell).collect(), *then));
        }
    }
    rows
}

/// One move for all the full hands of a discard. The best hold is the first that the dice allow in one order of them
/// all, so that order is the whole rule. Where each die can be judged by itself, that is said instead.
fn reroll(solution: &Solution, states: &[usize]) -> Work<Move> {
    let (Solution { graph, play, .. }, mut goes) = (solution, FxHashMap::default());
    let hands = &graph.machine.hands;
    let sets = |state: usize| {
        if let Node::Discard(hand) = graph.node(state) { hands.sets(hand) } else { &[] }
    };
    let is_by_face = states.iter().all(|&state| {
        sets(state).iter().all(|&(kind, count)| {
            let held = sets(play.holds[state] as usize)
                .iter()
                .find(|it| it.0 == kind)
                .map_or(0, |it| it.1);
            (held == 0 || held == count) && *goes.entry(kind).or_insert(held == 0) == (held == 0)
        })
    });
    if is_by_face {
        let mut kinds: Vec<&Kind> =
            goes.into_iter().filter(|it| it.1).map(|it| hands.kind(it.0)).collect();
        sort_by(&mut kinds, |a, b| (a.die.total, &a.die.marks).cmp(&(b.die.total, &b.die.marks)));
        return Ok(Move::Reroll(kinds.into_iter().map(face).collect()));
    }
    let holds: FxHashSet<usize> = states.iter().map(|&state| play.holds[state] as usize).collect();
    let holds = by_worth(solution, holds.into_iter().collect());
    let is_tied = |a: &usize, b: &usize| {
        let [a, b] = [a, b].map(|&it| graph.edges(it)[0] as usize);
        play.compare(a, b, graph, &mut Budget::full()).is_ok_and(|order| order.is_eq())
    };
    let spelled = |&state: &usize| {
        if let Node::Discard(hand) = graph.node(state) {
            spelled(hands, hand)
        } else {
            String::new()
        }
    };
    Ok(Move::Hold(holds.chunk_by(is_tied).map(|tied| tied.iter().map(spelled).collect()).collect()))
}

/// Some states of a discard, in the order of what standing there is worth, best first.
fn by_worth(Solution { graph, play, .. }: &Solution, mut holds: Vec<usize>) -> Vec<usize> {
    sort_by(&mut holds, |&a, &b| {
        let worth = play.compare(
            graph.edges(b)[0] as usize,
            graph.edges(a)[0] as usize,
            graph,
            &mut Budget::full(),
        );
        worth.unwrap_or(std::cmp::Ordering::Equal).then_with(|| {
            match [b, a].map(|it| graph.node(it)) {
                [Node::Discard(b), Node::Discard(a)] => graph.machine.hands.preference(b, a),
                _ => a.cmp(&b),
            }
        })
    });
    holds
}

/// The best so many options of a state, best first: the indices of its edges, or for a discard the states to stand at.
pub fn ranked(solution: &Solution, state: usize, most: usize) -> Work<Vec<usize>> {
    let Solution { graph, play, .. } = solution;
    let edges = graph.edges(state);
    let mut options = Vec::from_iter(0..edges.len());
    if graph.node(state) == Node::Choice {
        let order = |a: usize, b: usize| {
            play.compare(edges[b] as usize, edges[a] as usize, graph, &mut Budget::full())
        };
        sort_by(&mut options, |&a, &b| {
            order(a, b).unwrap_or(std::cmp::Ordering::Equal).then(a.cmp(&b))
        });
    } else {
        let (mut holds, mut unvisited) = (FxHashSet::default(), vec![state]);
        while let Some(hold) = unvisited.pop() {
            if matches!(graph.node(hold), Node::Discard(_)) && holds.insert(hold) {
                unvisited.extend(graph.edges(hold)[1..].iter().map(|&it| it as usize));
            }
        }
        options = by_worth(solution, holds.into_iter().collect());
    }
    options.truncate(most);
    Ok(options)
}

/// `6`, `4–6` for faces that are alike, or `[hit]`.
fn face(Kind { die, last }: &Kind) -> String {
    let symbols: String = die.marks.iter().map(|symbol| format!("[{}]", symbol.text)).collect();
    match (die.total.low, *last) {
        (0, 0) if !symbols.is_empty() => symbols,
        (first, last) if first == last => format!("{first}{symbols}"),
        (first, last) => format!("{first}–{last}{symbols}"),
    }
}

fn spelled(hands: &Hands, hand: Hand) -> String {
    let dice = hands
        .sets(hand)
        .iter()
        .flat_map(|&(kind, count)| vec![face(hands.kind(kind)); count as usize]);
    dice.collect::<Vec<_>>().join(" ")
}

//! A long `repeat` as a Markov chain: a vector of weights, times the transition matrix once for each pass.
//!
//! Every pass is alike, so the states need not count the passes, and share one denominator. If the
//! number of passes is rolled, the longest run starts first and the others join it (Horner's rule).

use num_bigint::BigInt;
use num_traits::One;
use rustc_hash::{FxHashMap, FxHashSet};

use super::transitions::{SEARCH_SHARE, is_known, of_term, successors};
use super::weight::{Bases, Weight};
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Halt, Work};
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::evaluator::Values;
use crate::dice_core::odds::fixed_point::{self, ONE, Precision};
use crate::dice_core::odds::limbs::{Operand, Table};
use crate::dice_core::odds::states::Tuples;
use crate::dice_core::odds::term::{Loop, LoopKind};
use crate::dice_core::odds::weighted::{CASE_BYTES, CASE_STEPS, Joint};

/// With fewer passes there is nothing to gain.
const FEWEST_PASSES: i64 = 9;
/// States whose denominators have little in common are better kept apart.
const MOST_BITS_A_PASS: u64 = 128;
/// Each pass costs time for every state, so on average one in this many must have some weight.
const SPARSEST: usize = 8;

/// The states that start with so many passes left, and their ways.
type Joining = FxHashMap<i64, Vec<(usize, BigInt)>>;

/// The states that the passes can reach. A state's first value is the number of passes left, which is set to 1
/// here, so that equal states of different passes are one.
#[derive(Default)]
struct Chain {
    states: Tuples,
    /// Where each state leads, and in how many ways of `denominator`.
    transitions: Vec<Vec<(usize, BigInt)>>,
    denominator: BigInt,
}

/// The distribution of the state that the loop ends in, or `None` if the general method suits it better.
pub fn endings(looping: &Loop, engine: &mut Engine) -> Work<Option<Joint>> {
    if !(engine.shortcuts && looping.kind == LoopKind::Repeat && looping.counters.is_empty()) {
        return Ok(None);
    }
    let is_rounded = engine.precision == Precision::Rounded;
    let mut start = of_term(&looping.start, looping.state, 0, engine)?;
    let table = start.run(&[], engine)?;
    let passes = |values: &[Interval]| values[0].low;
    let (starts, unknown): (Vec<_>, Vec<_>) = table.cases().partition(|(it, _)| is_known(it));
    let most = starts.iter().map(|(values, _)| passes(values)).max().unwrap_or(0);
    let is_plain =
        starts.iter().all(|(values, _)| passes(values) >= 0) && (is_rounded || unknown.is_empty());
    if !is_plain || most < FEWEST_PASSES {
        return Ok(None);
    }
    let (mut chain, mut joining) = (Chain::default(), Joining::default());
    for (values, ways) in starts {
        joining.entry(passes(&values)).or_default().push((chain.index_of(&values), ways));
    }
    let room = engine.budget.mark();
    let suits = match chain.explore(looping, most, engine) {
        // A run that is short may never come to the state that was refused.
        Err(Halt::Refused(_)) => false,
        explored => explored? && chain.is_dense(most, &joining, &mut engine.budget)?,
    };
    if !suits {
        engine.budget.release(room);
        return Ok(None);
    }
    if !is_rounded {
        return chain.run(most, &joining, &table.denominator, &mut engine.budget).map(Some);
    }
    // A start that is only known as a range ends among the states that were found, if it is one of them and they lead nowhere else.
    let is_covered = |(values, _): &(Values, _)| {
        chain.transitions.len() == chain.states.len()
            && chain.states.find(&with_passes(values, 1)).is_some()
    };
    let range = if unknown.iter().all(is_covered) { chain.range() } else { None };
    let range = range.unwrap_or(vec![Interval::ALL; looping.start.width()]);
    chain.run_rounded(most, &joining, &table.denominator, range, &mut engine.budget).map(Some)
}

fn with_passes(state: &[Interval], passes: i64) -> Vec<Interval> {
    [&[passes.into()], &state[1..]].concat()
}

impl Chain {
    fn index_of(&mut self, state: &[Interval]) -> usize {
        self.states.insert(&with_passes(state, 1))
    }

    /// Finds the transitions of each state that is under `passes` from a start. Tells whether all are known and affordable.
    fn explore(&mut self, looping: &Loop, passes: i64, engine: &mut Engine) -> Work<bool> {
        let mut pass = of_term(&looping.pass, looping.state, looping.start.width(), engine)?;
        let (before, mut bases) = (engine.budget, Bases::default());
        let (mut targets, mut chances) = (Vec::new(), Vec::new());
        for _ in 0..passes {
            let frontier = targets.len()..self.states.len();
            if frontier.is_empty() {
                break;
            }
            for index in frontier {
                let table = pass.run(self.states.get(index), engine)?;
                let next: Vec<_> =
                    successors(table, None, &mut bases, &mut engine.budget)?.collect();
                if !next.iter().all(|(it, _)| is_known(it))
                    || !engine.budget.is_within(SEARCH_SHARE, before)
                {
                    return Ok(false);
                }
                engine.budget.room(2 + next.len() as u64, 2 * CASE_BYTES)?;
                targets.push(next.iter().map(|(it, _)| self.index_of(it)).collect::<Vec<_>>());
                chances.extend(next.into_iter().map(|(_, chance)| chance));
            }
        }
        let over =
            chances.iter().fold(Weight::certain().over, |over, each| over.common(&each.over));
        self.denominator = bases.value(&over, &mut engine.budget)?;
        if self.denominator.bits() > MOST_BITS_A_PASS && engine.precision == Precision::Exact {
            return Ok(false);
        }
        let (ways, _) = bases.aligned(chances, &mut engine.budget)?;
        let mut ways = ways.into_iter();
        self.transitions =
            targets.into_iter().map(|to| to.into_iter().zip(&mut ways).collect()).collect();
        Ok(true)
    }

    /// Whether enough of the states have weight in each pass. They have not where a state holds the number of its
    /// pass, and so never comes again.
    fn is_dense(&self, passes: i64, joining: &Joining, budget: &mut Budget) -> Work<bool> {
        let (mut reached, mut visits) = (FxHashSet::<usize>::default(), 0);
        let enough = self.states.len().saturating_mul(passes as usize) / SPARSEST;
        for left in (1..=passes).rev() {
            reached.extend(joining.get(&left).into_iter().flatten().map(|(state, _)| state));
            visits += reached.len();
            if visits >= enough {
                return Ok(true);
            }
            let transitions = reached.iter().flat_map(|&state| &self.transitions[state]);
            budget.steps(1 + transitions.clone().count() as u64, CASE_STEPS / 10)?;
            reached = transitions.map(|(to, _)| *to).collect();
        }
        Ok(false)
    }

    /// The ways of `joining` are out of `all`.
    fn run(self, passes: i64, joining: &Joining, all: &BigInt, budget: &mut Budget) -> Work<Joint> {
        let (size, mut scale) = (self.states.len(), BigInt::one());
        let operand = |(to, ways): &(usize, BigInt)| (*to, Operand::from(ways));
        let transitions: Vec<Vec<_>> =
            self.transitions.iter().map(|it| it.iter().map(operand).collect()).collect();
        // At least one state in so many is reached, so the whole cost is known to be no less than this.
        let count = self.transitions.iter().map(Vec::len).sum::<usize>() / SPARSEST;
        let bits = self.denominator.bits();
        budget.could_take(
            count as u64 * passes as u64,
            Budget::flat_product(bits * passes as u64 / 2, bits),
        )?;
        let (mut ways, mut is_reached) = (Table::new(size, all.bits()), vec![false; size]);
        for left in (0..=passes).rev() {
            for (state, joined) in joining.get(&left).into_iter().flatten() {
                budget.flat_products(1, joined.bits(), scale.bits())?;
                ways.add_product(*state, &joined.into(), &(&scale).into());
                is_reached[*state] = true;
            }
            if left > 0 {
                scale *= &self.denominator;
                (ways, is_reached) =
                    self.pass(&transitions, &ways, &is_reached, all.bits() + scale.bits(), budget)?;
            }
        }
        let denominator = all * scale;
        budget.numbers(size as u64, denominator.bits())?;
        budget.divisor(denominator.bits())?;
        let ended = self.states.iter().map(|state| with_passes(state, 0));
        Ok(Joint::new(ended.zip(ways.numbers(size)), denominator).reduced())
    }

    /// Makes the passes in fixed-point weights. What rounding loses is given the values in `range`.
    fn run_rounded(
        self,
        passes: i64,
        joining: &Joining,
        all: &BigInt,
        range: Vec<Interval>,
        budget: &mut Budget,
    ) -> Work<Joint> {
        let chance =
            |(to, ways): &(usize, BigInt)| (*to, fixed_point::of_ratio(ways, &self.denominator));
        let transitions: Vec<Vec<_>> =
            self.transitions.iter().map(|it| it.iter().map(chance).collect()).collect();
        let mut weights = vec![0; self.states.len()];
        for left in (0..=passes).rev() {
            for (state, ways) in joining.get(&left).into_iter().flatten() {
                weights[*state] += fixed_point::of_ratio(ways, all);
            }
            if left > 0 {
                budget.steps(weights.len() as u64, 4)?;
                let before = std::mem::replace(&mut weights, vec![0; self.states.len()]);
                for (&weight, transitions) in
                    before.iter().zip(&transitions).filter(|(weight, _)| **weight > 0)
                {
                    budget.steps(transitions.len() as u64, 8)?;
                    transitions.iter().for_each(|&(to, chance)| {
                        weights[to] += fixed_point::times(weight, chance)
                    });
                }
            }
        }
        let lacking = ONE - weights.iter().sum::<u64>();
        let ended = self.states.iter().map(|state| with_passes(state, 0)).zip(weights);
        let cases = ended.chain([(range, lacking)]).map(|(values, weight)| (values, weight.into()));
        Ok(Joint::new(cases, ONE.into()))
    }

    /// The range of each value over all of the states.
    fn range(&self) -> Option<Vec<Interval>> {
        let states = self.states.iter().map(|state| with_passes(state, 0));
        states.reduce(|a, b| a.iter().zip(b).map(|(a, b)| a.hull(b)).collect())
    }

    fn pass(
        &self,
        transitions: &[Vec<(usize, Operand)>],
        ways: &Table,
        is_reached: &[bool],
        bits: u64,
        budget: &mut Budget,
    ) -> Work<(Table, Vec<bool>)> {
        let size = self.states.len();
        let reached = || transitions.iter().enumerate().filter(|(from, _)| is_reached[*from]);
        let count = reached().map(|(_, transitions)| transitions.len() as u64).sum();
        budget.could_keep(2 * size as u64, bits / 8)?;
        budget.steps(size as u64, 2 + bits / 64)?;
        budget.flat_products(count, bits, self.denominator.bits())?;
        let (mut next, mut will_be_reached) = (Table::new(size, bits), vec![false; size]);
        for (from, transitions) in reached() {
            for (to, factor) in transitions {
                next.add_scaled(*to, ways, from, factor);
                will_be_reached[*to] = true;
            }
        }
        Ok((next, will_be_reached))
    }
}

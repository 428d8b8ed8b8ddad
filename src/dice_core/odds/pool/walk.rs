//! The general pool method (Liu, "Icepool: Efficient Computation of Dice Pool Probabilities", 2022).
//!
//! Walk the faces in order, deciding how many dice show each, and carry only what the questions
//! need. A die's rank is the number of dice placed before it, so no roll is ever listed or sorted.

use std::ops::Range;

use num_bigint::BigInt;
use num_traits::One;
use rustc_hash::FxHashMap;

use super::question::{Answer, Face, Question, Score};
use super::stock::Stock;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::weighted::{CASE_BYTES, CASE_STEPS};

/// The ways of each set of answers so far.
type States = FxHashMap<Vec<Answer>, BigInt>;
/// The states with one number of dice placed, by the dice of each kind that are still to be placed.
type Layer = FxHashMap<Vec<usize>, States>;

/// `faces` are in rising order, and there is a stock for each kind of die.
pub fn walk(
    stocks: &[Stock],
    mut faces: Vec<Face>,
    mut questions: Vec<Question>,
    budget: &mut Budget,
) -> Work<Vec<(Vec<Interval>, BigInt)>> {
    let counts: Vec<usize> = stocks.iter().map(|stock| stock.count).collect();
    let size: usize = counts.iter().sum();
    let horizon = |questions: &[Question]| {
        questions.iter().map(|question| question.ranks.end).max().unwrap_or(0)
    };
    // Start from the end that the questions look at: once past their ranks, the rest is free.
    if questions.iter().all(|question| size - question.ranks.start < horizon(&questions)) {
        faces.reverse();
        for Question { ranks, .. } in &mut questions {
            *ranks = size - ranks.end..size - ranks.start;
        }
    }
    let mut later = vec![BigInt::ZERO; counts.len()];
    faces.iter().for_each(|face| later[face.kind] += &face.ways);
    let bits = counts.iter().zip(&later).map(|(&count, ways)| count as u64 * ways.bits()).sum();
    let horizon = horizon(&questions);
    for (index, question) in questions.iter_mut().enumerate() {
        question.is_rising = faces.is_sorted_by(|a, b| a.scores[index].low <= b.scores[index].low);
    }
    let mut walk = Walk { stocks, questions, later, bits, horizon };

    let ways = if horizon == 0 { walk.ways_of_the_rest(&counts) } else { BigInt::one() };
    let start = walk.questions.iter().map(Question::start).collect();
    budget.could_keep(horizon as u64, CASE_BYTES)?;
    let mut layers = vec![Layer::default(); horizon + 1];
    layers[0].entry(counts).or_default().insert(start, ways);
    let mut scores = Vec::new();
    for (index, face) in faces.iter().enumerate() {
        scores = Score::all_of(face, &scores, faces.get(index + 1));
        budget.borrowing(|budget| walk.place(&mut layers, face, &scores, budget))?;
    }
    let last = layers.pop().unwrap_or_default();
    budget.room(count_states(&last), CASE_BYTES + bits / 8)?;
    let finished = |answers: Vec<Answer>| {
        walk.questions
            .iter()
            .zip(answers)
            .map(|(question, answer)| question.finish(answer))
            .collect()
    };
    Ok(last.into_values().flatten().map(|(answers, ways)| (finished(answers), ways)).collect())
}

fn count_states(layer: &Layer) -> u64 {
    layer.values().map(|states| states.len() as u64).sum()
}

fn enter(answers: &[Answer], ways: BigInt, states: &mut States) {
    match states.get_mut(answers) {
        Some(known) => *known += ways,
        None => _ = states.insert(answers.to_vec(), ways),
    }
}

struct Walk<'a> {
    stocks: &'a [Stock],
    questions: Vec<Question>,
    /// No question looks at a die of this rank or beyond.
    horizon: usize,
    /// One die's ways, for each kind, over the faces not yet passed.
    later: Vec<BigInt>,
    /// The size of the largest number of ways.
    bits: u64,
}

impl Walk<'_> {
    /// Decides in every state how many dice show `face`. `layers` has the states by how many dice
    /// are placed, up to the horizon. Those in which none shows it mostly stay where they are.
    fn place(
        &mut self,
        layers: &mut [Layer],
        face: &Face,
        scores: &[Score],
        budget: &mut Budget,
    ) -> Work<()> {
        self.later[face.kind] -= &face.ways;
        budget.steps(layers.len() as u64, CASE_STEPS / 20)?;
        budget.room(layers.iter().map(count_states).sum(), self.state_bytes())?;
        let stock = self.stocks[face.kind];
        let most_left = stock.count - stock.can_show(&face.ways, &self.later[face.kind]).start();
        // A pattern may have dice waiting, even at the horizon.
        let has_pattern = self.questions.iter().any(|question| question.pattern.is_some());
        for placed in (0..self.horizon + usize::from(has_pattern)).rev() {
            let Some((layer, further)) = layers[placed..].split_first_mut() else { continue };
            budget.steps(count_states(layer), CASE_STEPS / 4 + 10 * self.width())?;
            for (unplaced, states) in layer.iter() {
                if further.is_empty() || unplaced[face.kind] == 0 {
                    continue;
                }
                for (count, choice) in self.moves(unplaced, further.len(), face, budget)? {
                    let mut left = unplaced.clone();
                    match count == further.len() {
                        true => left.fill(0),
                        false => left[face.kind] -= count,
                    }
                    let reached = further[count - 1].entry(left).or_default();
                    self.advance(states, placed..placed + count, scores, &choice, reached, budget)?;
                }
            }
            layer.retain(|unplaced, _| placed == self.horizon || unplaced[face.kind] <= most_left);
            for states in layer.values_mut() {
                self.pass_over(states, placed, scores, budget)?;
            }
        }
        Ok(())
    }

    /// Adds to `reached` what becomes of `states` when the dice of `ranks` have `scores`, in `choice` ways.
    fn advance(
        &self,
        states: &States,
        ranks: Range<usize>,
        scores: &[Score],
        choice: &BigInt,
        reached: &mut States,
        budget: &mut Budget,
    ) -> Work<()> {
        let (mut moved, each) = (Vec::new(), CASE_STEPS + 10 * self.width());
        for (answers, ways) in states {
            budget.steps(1, each + Budget::product(ways.bits(), choice.bits()))?;
            self.answer(answers, ranks.clone(), scores, &mut moved);
            let before = reached.len();
            enter(&moved, ways * choice, reached);
            if reached.len() > before {
                budget.steps(1, 4 * CASE_STEPS)?;
                budget.room(1, self.state_bytes())?;
            }
        }
        Ok(())
    }

    /// The same in place, when no die has them.
    fn pass_over(
        &self,
        states: &mut States,
        placed: usize,
        scores: &[Score],
        budget: &mut Budget,
    ) -> Work<()> {
        let (mut moved, mut changed) = (Vec::new(), Vec::new());
        states.retain(|answers, ways| {
            self.answer(answers, placed..placed, scores, &mut moved);
            let stays = moved == *answers;
            if !stays {
                changed.push((moved.clone(), std::mem::take(ways)));
            }
            stays
        });
        budget.steps(changed.len() as u64, 4 * CASE_STEPS)?;
        changed.into_iter().for_each(|(answers, ways)| *states.entry(answers).or_default() += ways);
        Ok(())
    }

    /// Sets `after` to the answers once the dice of `ranks` have `scores`.
    fn answer(
        &self,
        before: &[Answer],
        ranks: Range<usize>,
        scores: &[Score],
        after: &mut Vec<Answer>,
    ) {
        after.clear();
        for ((question, &answer), &score) in self.questions.iter().zip(before).zip(scores) {
            after.push(question.see(answer, ranks.clone(), score));
        }
    }

    /// How many words tell one state from another.
    fn width(&self) -> u64 {
        (self.later.len() + 4 * self.questions.len()) as u64
    }

    fn state_bytes(&self) -> u64 {
        2 * (CASE_BYTES + 8 * self.width() + self.bits / 8)
    }

    /// Each number of the `unplaced` dice but none that can show `face`, with its ways. The
    /// horizon is `wanted` dice away, and all numbers that reach it are one move.
    fn moves(
        &self,
        unplaced: &[usize],
        wanted: usize,
        face: &Face,
        budget: &mut Budget,
    ) -> Work<Vec<(usize, BigInt)>> {
        let (stock, later) =
            (self.stocks[face.kind].with(unplaced[face.kind]), &self.later[face.kind]);
        let counts = stock.can_show(&face.ways, later);
        let most = (wanted - 1).min(*counts.end());
        let hands = if stock.is_dealt { 4 * unplaced.iter().sum::<usize>() } else { 0 };
        let steps = (4 * most + hands) as u64;
        budget.products(steps, self.bits / 2, (most as u64 / 4 + 1) * face.ways.bits())?;
        let showing = stock.showing(most, &face.ways);
        let mut reaching = None;
        if most < *counts.end() {
            let (mut others, half) = (unplaced.to_vec(), self.bits / 2);
            others[face.kind] = 0;
            budget.products(4, half, half)?;
            budget.products(4 * others.len() as u64, 0, 0)?;
            let own = stock.showing_more(&showing, &face.ways, later);
            reaching = Some((wanted, own * self.ways_of_the_rest(&others)));
        }
        let short = showing.into_iter().enumerate().skip(1.max(*counts.start()));
        Ok(short.chain(reaching).collect())
    }

    /// The ways for the `unplaced` dice to show any of the later faces.
    fn ways_of_the_rest(&self, unplaced: &[usize]) -> BigInt {
        let kinds = unplaced.iter().zip(self.stocks).zip(&self.later);
        kinds.fold(BigInt::one(), |ways, ((&unplaced, stock), later)| match unplaced {
            0 => ways,
            _ => ways * stock.with(unplaced).ways(later),
        })
    }
}

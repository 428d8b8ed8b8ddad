//! The general method for pools (Liu, "Icepool: Efficient Computation of Dice Pool Probabilities", 2022).
//!
//! Go through the faces in order, and decide how many of the dice that are left show each. A die's rank is
//! the number placed before it, so no roll is ever listed or sorted. For `4d6kh3`, start from 6: a state is
//! the number of dice placed and their sum, and once three are placed the fourth may be anything lower.

use num_bigint::BigInt;
use smallvec::SmallVec;

use super::question::{Question, Score, Update};
use super::stock::{Moves, Stock};
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::fixed_point::Precision;
use crate::dice_core::odds::states::{Multiplier, States, Tuples};
use crate::dice_core::sort::sort_by_key;

/// What it costs to set up one move of a layer, and what each batch, and each node of a view, adds to that.
const MOVE_STEPS: u64 = 150;
const PART_STEPS: u64 = 40;
/// What one question's update costs in each state, and what a new state does.
const UPDATE_STEPS: u64 = 10;
const NEW_STATE_STEPS: u64 = 100;
/// A table with fewer states costs more to allocate than to fill.
const SMALL: usize = 64;

/// A state or a list of counts, which nearly always fits on the stack.
type Short<T> = SmallVec<[T; 8]>;

pub struct Face {
    /// The index of the batch whose dice have this face.
    pub batch: usize,
    pub ways: BigInt,
    /// What a die that shows it scores, in each column.
    pub scores: Vec<Interval>,
}

/// The dice of a fold, and what is asked of them.
pub struct Fold<'a> {
    pub stocks: &'a [Stock],
    /// In the order in which they are placed.
    pub faces: &'a [Face],
    pub questions: &'a [Question],
    /// The size of the largest exact weight.
    pub bits: u64,
    pub precision: Precision,
}

/// The states, in one *layer* for each number of dice that is placed of each batch.
#[derive(Default)]
struct Layers {
    indices: Tuples,
    placed: Vec<Short<usize>>,
    states: Vec<Option<States>>,
    bytes: u64,
    /// Small tables that are no longer used, whose memory can serve again.
    spare: Vec<States>,
}

impl Fold<'_> {
    /// The final states. A rounded weight is a chance, given that each die shows one of the faces.
    pub fn run(&self, budget: &mut Budget) -> Work<States> {
        let sizes: Vec<usize> = self.stocks.iter().map(|stock| stock.count).collect();
        let mut moves: Vec<Moves> =
            self.stocks.iter().map(|&it| Moves::new(it, self.precision)).collect();
        self.faces.iter().for_each(|face| moves[face.batch].include(&face.ways));
        let mut layers = Layers::default();
        let first = layers.index_of(&vec![0; sizes.len()]);
        layers.states[first] = Some(self.start());
        for (index, (face, scores)) in self.faces.iter().zip(self.scores()).enumerate() {
            let before = *budget;
            moves[face.batch].turn_to(&face.ways);
            self.place(&mut layers, face.batch, &scores, &sizes, &mut moves[face.batch], budget)?;
            budget.could_repeat(before, self.faces.len() - index - 1)?;
        }
        let last = layers.index_of(&sizes);
        Ok(layers.states[last].take().unwrap_or_else(|| self.empty()))
    }

    pub fn start(&self) -> States {
        let mut states = self.empty();
        let mut state = Short::new();
        for question in self.questions {
            state.push(question.start());
            state.extend((1..question.width()).map(|_| Interval::ZERO));
        }
        states.start_with(&state, self.bits);
        states
    }

    pub fn empty(&self) -> States {
        States::new(self.width(), self.bits, self.precision)
    }

    fn width(&self) -> usize {
        self.questions.iter().map(Question::width).sum()
    }

    /// The scores of each face.
    pub fn scores(&self) -> Vec<Vec<Score>> {
        let mut rows = vec![Vec::new(); self.faces.len()];
        for column in 0..self.faces.first().map_or(0, |face| face.scores.len()) {
            let values: Vec<Interval> = self.faces.iter().map(|face| face.scores[column]).collect();
            rows.iter_mut().zip(Score::of_column(&values)).for_each(|(row, score)| row.push(score));
        }
        rows
    }

    /// Decides in every state how many dice of `batch` show its next face. The fullest layers go first,
    /// so that no state moves twice.
    fn place(
        &self,
        layers: &mut Layers,
        batch: usize,
        scores: &[Score],
        sizes: &[usize],
        moves: &mut Moves,
        budget: &mut Budget,
    ) -> Work<()> {
        budget.steps(layers.states.len() as u64, PART_STEPS)?;
        let mut order: Vec<usize> =
            (0..layers.states.len()).filter(|&layer| layers.states[layer].is_some()).collect();
        sort_by_key(&mut order, |&layer| sizes[batch] - layers.placed[layer][batch]);
        let nodes: usize = self.questions.iter().map(Question::size).sum();
        let (mut updates, mut after) = (Vec::new(), Short::new());
        for layer in order {
            let Some(mut source) = layers.states[layer].take() else { continue };
            let (before, mut stays) = (layers.placed[layer].clone(), false);
            let left = sizes[batch] - before[batch];
            let possible = moves.possible(left);
            after.clone_from(&before);
            for count in 0..=*possible.end() {
                budget.steps(1, MOVE_STEPS + PART_STEPS * (sizes.len() + nodes) as u64)?;
                after[batch] = before[batch] + count;
                // Once no question can see more of the batch, any greater number is the same move.
                let is_last = self.questions.iter().all(|it| it.is_closed_to(batch, &after));
                if count < *possible.start() && !is_last {
                    continue;
                }
                self.update([&before, &after, sizes], scores, &mut updates);
                if is_last {
                    after[batch] = sizes[batch];
                }
                let is_weightless = left == 0 || self.precision == Precision::Exact;
                if after == before && updates.is_empty() && is_weightless {
                    stays = true;
                } else if let Some(multiplier) = moves.multiplier(left, count, is_last, budget)? {
                    let index = layers.index_of(&after);
                    let target = &mut layers.states[index];
                    let bytes = target.as_ref().map_or(0, States::bytes);
                    let target = target
                        .get_or_insert_with(|| layers.spare.pop().unwrap_or_else(|| self.empty()));
                    advance(&source, &updates, multiplier, target, budget)?;
                    layers.bytes += target.bytes() - bytes;
                    budget.could_keep(1, layers.bytes)?;
                }
                if is_last {
                    break;
                }
            }
            if stays {
                layers.states[layer] = Some(source);
            } else {
                layers.bytes = layers.bytes.saturating_sub(source.bytes());
                if source.len() < SMALL {
                    source.clear(self.width(), self.bits);
                    layers.spare.push(source);
                }
            }
        }
        layers.states.iter_mut().for_each(|states| _ = states.take_if(|it| it.len() == 0));
        Ok(())
    }

    /// Sets `updates` to those that change something, each with the place of its question in a state.
    pub fn update(
        &self,
        placed: [&[usize]; 3],
        scores: &[Score],
        updates: &mut Vec<(usize, Update)>,
    ) {
        updates.clear();
        let mut place = 0;
        for question in self.questions {
            match question.update(placed, scores) {
                Update::None => {}
                update => updates.push((place, update)),
            }
            place += question.width();
        }
    }
}

/// Adds to `target` what `updates` make of each state of `source`.
pub fn advance(
    source: &States,
    updates: &[(usize, Update)],
    multiplier: &Multiplier,
    target: &mut States,
    budget: &mut Budget,
) -> Work<()> {
    let each = target.cost_of(multiplier) + UPDATE_STEPS * updates.len() as u64;
    budget.steps(source.len() as u64, each)?;
    let (known, mut state) = (target.len(), Short::new());
    state.resize(source.width(), Interval::ZERO);
    let state = &mut state[..];
    for row in 0..source.len() {
        if source.vanishes(row, multiplier) {
            continue;
        }
        state.copy_from_slice(source.state(row));
        for (place, update) in updates {
            update.apply(&mut state[*place..]);
        }
        target.add(state, source, row, multiplier);
    }
    budget.steps((target.len() - known) as u64, NEW_STATE_STEPS)
}

impl Layers {
    fn index_of(&mut self, placed: &[usize]) -> usize {
        let key: Short<Interval> = placed.iter().map(|&count| (count as i64).into()).collect();
        let index = self.indices.insert(&key);
        if index == self.placed.len() {
            self.placed.push(placed.into());
            self.states.push(None);
            self.bytes += 200 + 48 * placed.len() as u64;
        }
        index
    }
}

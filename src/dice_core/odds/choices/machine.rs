//! A game as instructions over registers. The machine runs from one *stop* to the next: a draw, a choice or the end.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::hands::Hands;
use crate::dice_core::few::Few;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Halt, Work};
use crate::dice_core::odds::evaluator::{Operation, Register};
use crate::dice_core::odds::states::Tuples;
use crate::dice_core::odds::term::Term;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::{List, Recipe, Sides};
use crate::dice_core::roll::choices::Offered;
use crate::dice_core::rules::Step;

pub const INSTRUCTION_STEPS: u64 = 14;
const READ_STEPS: u64 = 250;

/// What a reader makes of a pool after some keeps and clamps.
pub type Read = (Vec<Step>, Reader);

pub struct Instruction {
    pub action: Action,
    pub arguments: Vec<Register>,
    pub targets: Vec<Register>,
    /// What a refusal points at, or the choice.
    pub span: Span,
}

pub enum Action {
    Compute(Operation),
    /// A hand with one more value, or with the dice of another.
    Append,
    Join,
    Size,
    /// These two take a hand and then the recipe's parameters. The first gives a number, and the second a hand.
    Read(Recipe),
    Narrow(Recipe),
    /// The number of a die, from its parameters. `reads` are all that is read of the pool, if that is known.
    Die {
        sides: Sides,
        recipe: Recipe,
        reads: Option<Vec<Read>>,
    },
    Jump(usize),
    JumpUnless(usize),
    Draw(Box<Draw>),
    /// Throws one more die, until a hand has its size. It takes those two and the die, and has the pool's address.
    Fill(usize),
    /// The player stands, or takes one more die out of a hand. It takes what `Fill` does, and how many may go.
    Discard,
    /// The player picks a value of the list.
    Choose(List),
    /// It takes the results.
    End,
}

/// A part of the text that has dice and no choice.
pub struct Draw {
    /// Its keys are the instruction's arguments.
    pub template: Term,
    pub gives: Gives,
    /// That of the node or the pool, by which the roller tells of it.
    pub address: usize,
}

#[derive(Clone)]
pub enum Gives {
    Total,
    Hand,
    Reads(Vec<Read>),
}

/// What a register holds, for a table of the play.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub enum Meaning {
    Name(String),
    /// The value of this stretch of the text.
    Text(Span),
    PassesLeft,
    RoundsLeft,
}

pub struct Machine {
    pub instructions: Vec<Instruction>,
    /// As they are at the start, with the constants in place.
    pub registers: Vec<Interval>,
    pub meanings: Vec<Meaning>,
    pub is_hand: Vec<bool>,
    /// For each instruction, the registers that are set before it and read after it. They make up a state there.
    pub live: Vec<Few<Register>>,
    /// For each instruction, the register that [carries](super::carriers) a running total there. It may stop short.
    pub carriers: Vec<Option<Register>>,
    /// The options of each `choose(…)`, by the index of its instruction.
    pub options: FxHashMap<usize, Vec<Offered>>,
    pub hands: Hands,
    /// The filled recipes and the dice, by the index of their instruction and their parameters.
    keys: Tuples,
    reads: Vec<Read>,
    dice: FxHashMap<Few<Interval>, i64>,
}

impl Instruction {
    fn successors(&self, index: usize) -> Few<usize> {
        match self.action {
            Action::Jump(to) => Few::from_slice(&[to]),
            Action::JumpUnless(to) => Few::from_slice(&[index + 1, to]),
            Action::End => Few::new(),
            _ => Few::from_slice(&[index + 1]),
        }
    }

    /// Whether it only works something out, and goes on to the next.
    pub fn is_calculation(&self) -> bool {
        use Action::*;
        matches!(self.action, Compute(_) | Append | Join | Size | Read(_) | Narrow(_) | Die { .. })
    }

    pub fn refusal(&self, cause: Cause) -> Halt {
        Halt::Refused(Problem::new(cause, self.span))
    }

    /// The values of its arguments from `first` on, unless one lies in a tail.
    pub fn parameters(&self, first: usize, registers: &[Interval]) -> Option<Few<i64>> {
        self.arguments[first..].iter().map(|&it| registers[it].single()).collect()
    }
}

impl Machine {
    pub fn new() -> Self {
        let (instructions, registers, meanings, is_hand, live, options, keys, reads, dice) =
            Default::default();
        Self {
            instructions,
            registers,
            meanings,
            is_hand,
            live,
            carriers: Vec::new(),
            options,
            hands: Hands::new(),
            keys,
            reads,
            dice,
        }
    }

    /// Runs `stretch` to its end or to a stop, and gives that index. There is none if the way depends on a value in a tail.
    /// A loop that has no stop in it stops at its jump, so that its states can be told.
    pub fn run(
        &mut self,
        stretch: Range<usize>,
        registers: &mut [Interval],
        budget: &mut Budget,
    ) -> Work<Option<usize>> {
        let (mut at, mut has_looped, mut count) = (stretch.start, false, 0);
        let stop = loop {
            count += 1;
            let Instruction { action, arguments, targets, .. } = &self.instructions[at];
            at = match action {
                _ if at == stretch.end => break Some(at),
                Action::Compute(operation) => {
                    let Some(value) = operation.apply(arguments, registers) else {
                        return Err(Halt::Refused(operation.problem()));
                    };
                    registers[targets[0]] = value;
                    at + 1
                }
                Action::Jump(to) if *to > at || !std::mem::replace(&mut has_looped, true) => *to,
                Action::JumpUnless(to) => match registers[arguments[0]].truth() {
                    Some(true) => at + 1,
                    Some(false) => *to,
                    None => break None,
                },
                _ if self.instructions[at].is_calculation() => {
                    let target = targets[0];
                    registers[target] =
                        self.of_hands(at, registers, budget)?.unwrap_or(Interval::ALL);
                    at + 1
                }
                _ => break Some(at),
            };
        };
        budget.steps(count, INSTRUCTION_STEPS)?;
        Ok(stop)
    }

    /// `None` if it needs a value that lies in a tail.
    fn of_hands(
        &mut self,
        at: usize,
        registers: &[Interval],
        budget: &mut Budget,
    ) -> Work<Option<Interval>> {
        let (instruction, hands) = (&self.instructions[at], &mut self.hands);
        let argument = |index: usize| registers[instruction.arguments[index]];
        let is_die = matches!(instruction.action, Action::Die { .. });
        if let Action::Append = instruction.action {
            return argument(0)
                .single()
                .map(|hand| Ok(hands.with_value(hand, argument(1), budget)?.into()))
                .transpose();
        }
        let Some(values) = instruction.parameters(0, registers) else { return Ok(None) };
        let parameters = &values[usize::from(!is_die)..];
        let key =
            || [at as i64].iter().chain(parameters).map(|&it| it.into()).collect::<Few<Interval>>();
        let refusal = |cause| instruction.refusal(cause);
        budget.steps(1, READ_STEPS)?;
        Ok(Some(match &instruction.action {
            Action::Read(recipe) | Action::Narrow(recipe) => {
                let index = self.keys.insert(&key());
                if index == self.reads.len() {
                    budget.room(1 + recipe.size() as u64, 200)?;
                    self.reads.push(recipe.fill(parameters, None).map_err(refusal)?);
                }
                let (steps, reader) = &self.reads[index];
                budget.steps(hands.sets(values[0]).len() as u64, 30)?;
                match instruction.action {
                    Action::Read(_) => hands.read(values[0], steps, reader),
                    _ => hands.after(values[0], steps, budget)?,
                }
            }
            Action::Die { .. } if self.dice.contains_key(&key()) => self.dice[&key()].into(),
            Action::Die { sides, recipe, reads } => {
                let faces = sides.fill(parameters).map_err(refusal)?;
                let own = recipe.fill(parameters, Some(&faces)).map_err(refusal)?;
                let counts = reads.as_deref().and_then(|reads| only_counts(&own, reads));
                let die = hands.die(&faces, counts.as_deref(), budget)?;
                self.dice.insert(key(), die);
                die.into()
            }
            Action::Join => {
                let more = hands.sets(values[1]).to_vec();
                hands.with(values[0], &more, budget)?.into()
            }
            _ => hands.size(values[0]).into(),
        }))
    }

    pub fn carrier(&self, at: usize) -> Option<Register> {
        *self.carriers.get(at)?
    }

    /// For each instruction, those that may come just before it.
    pub fn predecessors(&self) -> Vec<Few<usize>> {
        let mut before = vec![Few::new(); self.instructions.len()];
        for (index, instruction) in self.instructions.iter().enumerate() {
            instruction.successors(index).into_iter().for_each(|next| before[next].push(index));
        }
        before
    }

    /// Fills in [`Self::live`], by walking back from each read of a register to where it is set.
    pub fn find_live(&mut self, budget: &mut Budget) -> Work<()> {
        let before = self.predecessors();
        let mut readers = vec![Vec::new(); self.registers.len()];
        let mut is_set = vec![false; self.registers.len()];
        for (index, instruction) in self.instructions.iter().enumerate() {
            instruction.arguments.iter().for_each(|&register| readers[register].push(index));
            instruction.targets.iter().for_each(|&register| is_set[register] = true);
        }
        self.live = vec![Few::new(); self.instructions.len()];
        for (register, mut unvisited) in readers.into_iter().enumerate().filter(|it| is_set[it.0]) {
            while let Some(index) = unvisited.pop() {
                if self.live[index].last() != Some(&register) {
                    budget.steps(1, 2 * INSTRUCTION_STEPS)?;
                    budget.room(1, 16)?;
                    self.live[index].push(register);
                    let leaves_it = |earlier: &&usize| {
                        !self.instructions[**earlier].targets.contains(&register)
                    };
                    unvisited.extend(before[index].iter().filter(leaves_it));
                }
            }
        }
        Ok(())
    }

    /// Drops each calculation whose value nothing reads, so that what it reads leaves the states too.
    pub fn prune(&mut self, budget: &mut Budget) -> Work<()> {
        let mut is_needed = vec![false; self.registers.len()];
        let is_idle = |it: &Instruction, is_needed: &[bool]| matches!(&it.action, Action::Compute(operation) if !operation.may_refuse() && !is_needed[it.targets[0]]);
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            budget.steps(self.instructions.len() as u64, INSTRUCTION_STEPS)?;
            for instruction in self.instructions.iter().rev() {
                if !is_idle(instruction, &is_needed) {
                    instruction
                        .arguments
                        .iter()
                        .for_each(|&it| has_grown |= !std::mem::replace(&mut is_needed[it], true));
                }
            }
        }
        for instruction in self.instructions.iter_mut().filter(|it| is_idle(it, &is_needed)) {
            instruction.action = Action::Compute(Operation::Constant(Interval::ZERO));
            instruction.arguments.clear();
        }
        Ok(())
    }
}

/// The counts that a pool is read by, if it is read by nothing else and its dice keep their faces.
fn only_counts<'a>(own: &'a Read, further: &'a [Read]) -> Option<Vec<&'a Reader>> {
    let keeps_faces = |step: &Step| matches!(step, Step::Select(_) | Step::Choose { .. });
    let starts_with_choice = matches!(own.0.first(), Some(Step::Choose { .. }));
    let steps = own.0.iter().chain(further.iter().flat_map(|(steps, _)| steps));
    let readers: Vec<&Reader> =
        if further.is_empty() { vec![&own.1] } else { further.iter().map(|it| &it.1).collect() };
    let are_counts = readers.iter().all(|reader| matches!(reader, Reader::Count(_)));
    (starts_with_choice && are_counts && { steps }.all(keeps_faces)).then_some(readers)
}

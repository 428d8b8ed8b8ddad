//! Puts a dataflow graph in order: a list of stages, each one draw and all the arithmetic that it allows.
//!
//! A value can be needed before the draw that gives it. In `p count =(p kh1)`, the count is part of the
//! same draw as the highest die. That value is then *guessed*: each possibility goes on with the weight
//! of its state, and is dropped later if the draw gives another value.

use std::rc::Rc;

use super::dataflow::{Dataflow, Node};
use super::operation::{Operation, Register};
use super::template::keys;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::term::{Count, Members, Pool, Term};
use crate::dice_core::problem::Span;
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{Drawing, Faces};
use crate::dice_core::sort::sort_by_key;

pub struct Instruction {
    pub operation: Operation,
    pub arguments: Vec<Register>,
    pub target: Register,
    /// Whether the target already holds a guess, which the result is only compared with.
    pub checks: bool,
}

#[derive(Default)]
pub struct Stage {
    /// Only the first stage has none.
    pub draw: Option<StageDraw>,
    pub instructions: Vec<Instruction>,
    /// The registers that later stages read, which make up a state. Those of the last are the results.
    pub live: Vec<Register>,
}

pub struct StageDraw {
    pub template: Rc<Term>,
    /// The template's, in nodes.
    pub size: u64,
    pub keys: Vec<Register>,
    pub guard: Register,
    pub outputs: Vec<Register>,
    /// Whether it only lists the possible outcomes, without their chances.
    pub is_guess: bool,
}

pub struct Schedule {
    pub stages: Vec<Stage>,
    /// Every register, with the constants in place.
    pub registers: Vec<Interval>,
}

/// A value to have before all others. Unless it comes from a draw, it is guessed from `range`.
#[derive(Clone, Copy)]
pub struct Early {
    pub register: Register,
    pub range: Interval,
}

struct Scheduler<'a> {
    graph: &'a Dataflow,
    stages: Vec<Stage>,
    /// For each register, the stage from which it has its value.
    ready: Vec<Option<usize>>,
    /// The index of the draw that gives each register.
    sources: Vec<Option<usize>>,
    is_begun: Vec<bool>,
}

impl Schedule {
    pub fn new(graph: &Dataflow, results: &[Register], early: &[Early]) -> Self {
        let mut scheduler = Scheduler::new(graph);
        let is_drawn = |early: &&Early| graph.nodes[early.register].operation == Operation::Source;
        for value in early {
            if is_drawn(&value) {
                _ = scheduler.need(value.register)
            } else {
                scheduler.guess(value)
            }
        }
        let mut draws: Vec<usize> = (0..graph.draws.len()).collect();
        sort_by_key(&mut draws, |&draw| graph.draws[draw].rank);
        draws.into_iter().for_each(|draw| scheduler.draw(draw));
        for value in early.iter().filter(|value| !is_drawn(value)) {
            scheduler.compute(value.register, true);
        }
        let refusing = (0..graph.nodes.len()).filter(|&it| graph.nodes[it].operation.may_refuse());
        refusing.chain(results.iter().copied()).for_each(|register| _ = scheduler.need(register));
        let constant = |register| graph.nodes.get(register).and_then(|_| graph.constant(register));
        let registers = (0..scheduler.ready.len()).map(|it| constant(it).unwrap_or(Interval::ZERO));
        let mut schedule = Self { registers: registers.collect(), stages: scheduler.stages };
        schedule.find_live(results, &|register| constant(register).is_some());
        schedule
    }

    fn find_live(&mut self, results: &[Register], is_constant: &dyn Fn(Register) -> bool) {
        let (mut live, mut is_live) = (results.to_vec(), vec![false; self.registers.len()]);
        results.iter().for_each(|&register| is_live[register] = true);
        for stage in self.stages.iter_mut().rev() {
            stage.live = live;
            for Instruction { arguments, target, checks, .. } in stage.instructions.iter().rev() {
                is_live[*target] = *checks;
                arguments.iter().for_each(|&register| is_live[register] = true);
            }
            if let Some(StageDraw { outputs, keys, guard, .. }) = &stage.draw {
                outputs.iter().for_each(|&register| is_live[register] = false);
                keys.iter().chain([guard]).for_each(|&register| is_live[register] = true);
            }
            live = (0..is_live.len()).filter(|&it| is_live[it] && !is_constant(it)).collect();
        }
    }
}

impl<'a> Scheduler<'a> {
    fn new(graph: &'a Dataflow) -> Self {
        let mut sources = vec![None; graph.nodes.len()];
        for (index, draw) in graph.draws.iter().enumerate() {
            draw.outputs.iter().for_each(|&output| sources[output] = Some(index));
        }
        let is_given = |register| register < graph.inputs || graph.constant(register).is_some();
        let ready = (0..graph.nodes.len()).map(|it| is_given(it).then_some(0)).collect();
        let is_begun = vec![false; graph.draws.len()];
        let mut stages = Vec::with_capacity(graph.draws.len() + 1);
        stages.push(Stage::default());
        Self { graph, stages, ready, sources, is_begun }
    }

    /// Schedules all that a register depends on, and gives the stage from which it has its value.
    fn need(&mut self, register: Register) -> usize {
        match (self.ready[register], self.sources.get(register).copied().flatten()) {
            (Some(_), _) => {}
            (None, Some(draw)) if self.is_begun[draw] => self.guess_output(draw, register),
            (None, Some(draw)) => self.draw(draw),
            (None, None) => self.compute(register, false),
        }
        self.ready[register].unwrap_or(0)
    }

    /// A sum or an extreme takes in each argument as soon as it has it, so that none has to wait.
    fn compute(&mut self, target: Register, checks: bool) {
        let Node { operation, arguments } = &self.graph.nodes[target];
        let mut arguments = arguments.to_vec();
        arguments.iter().for_each(|&argument| _ = self.need(argument));
        if !checks && self.ready[target].is_some() {
            return;
        }
        if matches!(operation, Operation::Add | Operation::Extreme(_)) && arguments.len() > 2 {
            sort_by_key(&mut arguments, |&argument| self.ready[argument]);
            let last = arguments.len() - 1;
            let so_far = arguments[1..last].iter().fold(arguments[0], |so_far, &next| {
                let partial = self.fresh_register();
                self.emit(operation, vec![so_far, next], partial, false);
                partial
            });
            arguments = vec![so_far, arguments[last]];
        }
        self.emit(operation, arguments, target, checks);
    }

    fn emit(
        &mut self,
        operation: &Operation,
        arguments: Vec<Register>,
        target: Register,
        checks: bool,
    ) {
        let stage = arguments.iter().chain([&target]).filter_map(|&it| self.ready[it]).max();
        let (stage, operation) = (stage.unwrap_or(0), operation.clone());
        self.stages[stage].instructions.push(Instruction { operation, arguments, target, checks });
        self.ready[target].get_or_insert(stage);
    }

    fn fresh_register(&mut self) -> Register {
        self.ready.push(None);
        self.ready.len() - 1
    }

    fn draw(&mut self, index: usize) {
        if !std::mem::replace(&mut self.is_begun[index], true) {
            let draw = &self.graph.draws[index];
            self.add_stage(draw.template.clone(), draw.guard, draw.outputs.clone(), false);
        }
    }

    /// Guesses one answer of a query, together with those already guessed, so that every guess is possible.
    fn guess_output(&mut self, index: usize, register: Register) {
        let draw = &self.graph.draws[index];
        let answers = || draw.template.parts().into_iter().zip(draw.outputs.iter().copied());
        for (answer, _) in answers().filter(|(_, output)| *output == register) {
            keys(answer).into_iter().for_each(|key| _ = self.need(key));
        }
        let wanted = answers().filter(|(_, it)| *it == register || self.ready[*it].is_some());
        let (answers, outputs) = wanted.map(|(answer, output)| (answer.clone(), output)).unzip();
        self.add_stage(Term::Query(answers).into(), draw.guard, outputs, true);
    }

    /// Guesses the result of some arithmetic, as the face of a die that has every value in its range.
    fn guess(&mut self, &Early { register, range }: &Early) {
        let (count, drawing) = (Count(Term::number(1), Span::default()), Drawing::Plain);
        let die = Members::Dice { count, faces: Faces::Numbered(range.count() as u32), drawing };
        let die = Term::Pool(Box::new(Pool::of(die)), Reader::Sum);
        let always = self.graph.draws[0].guard;
        let value = Term::sum([die, Term::number(range.low - 1)]);
        self.add_stage(value.into(), always, vec![register], true);
    }

    fn add_stage(
        &mut self,
        template: Rc<Term>,
        guard: Register,
        targets: Vec<Register>,
        is_guess: bool,
    ) {
        let keys = keys(&template);
        keys.iter().chain([&guard]).for_each(|&register| _ = self.need(register));
        let (stage, mut outputs) = (self.stages.len(), Vec::new());
        self.stages.push(Stage::default());
        for target in targets {
            let is_guessed = self.ready[target].is_some();
            let output = if is_guessed { self.fresh_register() } else { target };
            self.ready[output] = Some(stage);
            if is_guessed {
                self.emit(&Operation::Add, vec![output], target, true);
            }
            outputs.push(output);
        }
        let size = template.size();
        self.stages[stage].draw =
            Some(StageDraw { template, size, keys, guard, outputs, is_guess });
    }
}

//! Running a schedule: a table of states goes through one stage after another.

use num_bigint::BigInt;
use num_traits::{One, Zero};
use smallvec::SmallVec;

use super::compile::Compiler;
use super::estimate::best_schedule;
use super::operation::Register;
use super::outcomes::{Format, Memo};
use super::schedule::{Instruction, Schedule, Stage};
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Halt, Work};
use crate::dice_core::odds::distribution::lacking_factor;
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::fixed_point::{ONE, Precision};
use crate::dice_core::odds::states::{Multiplier, States};

/// What one instruction costs, and what it costs to set up a stage.
const INSTRUCTION_STEPS: u64 = 14;
const STAGE_STEPS: u64 = 500;
/// A loop's pass is cut in two before a stage that has more transitions than this.
const MOST_UNCUT: usize = 64;
/// Room is made beforehand for no more states than this, since many transitions may merge into few.
const MOST_RESERVED: usize = 28;

/// The values of one state, which nearly always fit on the stack.
pub type Values = SmallVec<[Interval; 5]>;

/// Weighted states, over one denominator.
pub struct Table {
    pub states: States,
    pub denominator: BigInt,
    /// Whether the weights may fall short of it, through rounding or a guess in a tail.
    may_lack: bool,
}

impl Table {
    /// Each state that has weight. Any weight that is lacking comes last, with the range of each value.
    pub fn cases(&self) -> impl Iterator<Item = (Values, BigInt)> {
        let cases = self.states.cases().map(|(values, ways)| (Values::from_slice(values), ways));
        cases.chain(self.lacking()).filter(|(_, ways)| !ways.is_zero())
    }

    fn lacking(&self) -> Option<(Values, BigInt)> {
        let states = self.may_lack.then_some(&self.states)?;
        let hull = |at| (0..states.len()).map(|row| states.state(row)[at]).reduce(Interval::hull);
        let lacking = &self.denominator - states.cases().map(|(_, ways)| ways).sum::<BigInt>();
        let values = (0..states.width()).map(hull).collect::<Option<_>>()?;
        (states.len() > 0).then_some((values, lacking))
    }
}

pub struct Plan {
    schedule: Schedule,
    /// For each stage after the first.
    memos: Vec<Memo>,
    format: Format,
    /// For each stage, whether its states are no larger than the plan's inputs, so a pass may be cut there.
    is_narrow: Vec<bool>,
    /// The states so far, and room for those of the next stage. A loop runs its plan thousands of times.
    table: Table,
    next: States,
    /// For each state, the index of its outcomes in the memo of the stage that is next.
    draws: Vec<usize>,
}

/// What a stage's arithmetic found of the guesses that it checked.
#[derive(PartialEq)]
enum Verdict {
    Right,
    Wrong,
    /// The true value lies in a tail.
    Unknown,
}

impl Plan {
    /// A plan that is run once, in the engine's precision.
    pub fn new(compiler: Compiler, results: &[Register], engine: &mut Engine) -> Work<Self> {
        let format = Format { precision: engine.precision, is_reduced: false };
        Self::in_format(compiler, results, format, engine)
    }

    /// A plan for the chances between a loop's states, which are always exact.
    pub fn for_loop(compiler: Compiler, results: &[Register], engine: &mut Engine) -> Work<Self> {
        let format = Format { precision: Precision::Exact, is_reduced: true };
        Self::in_format(compiler, results, format, engine)
    }

    fn in_format(
        compiler: Compiler,
        results: &[Register],
        format: Format,
        engine: &mut Engine,
    ) -> Work<Self> {
        let graph = compiler.finish(results);
        let schedule = best_schedule(&graph, results, engine)?;
        let draws = || schedule.stages.iter().filter_map(|stage| stage.draw.as_ref());
        let ranges = graph.ranges(&|_| Interval::ALL);
        let width = |stage: &Stage| {
            stage.live.iter().filter(|&&it| ranges.get(it).is_none_or(|it| it.count() > 2)).count()
        };
        let has_guess = draws().any(|draw| draw.is_guess);
        let is_narrow = |stage| !has_guess && width(stage) <= width(&schedule.stages[0]);
        let is_narrow = schedule.stages.iter().map(is_narrow).collect();
        let [states, next] = [0; 2].map(|width| States::new(width, 0, format.precision));
        let table = Table { states, denominator: BigInt::one(), may_lack: false };
        let memos = draws().map(|_| Memo::default()).collect();
        Ok(Self { memos, schedule, format, is_narrow, table, next, draws: Vec::new() })
    }

    /// The results for some inputs.
    pub fn run(&mut self, inputs: &[Interval], engine: &mut Engine) -> Work<&Table> {
        Ok(self.run_from(0, inputs, false, engine)?.1)
    }

    /// The results of the last run.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Runs from the stage at `first`, given the values before it. If it `may_cut`, it stops early at a
    /// costly stage, and gives that stage's index with the states before it. A loop then works out the rest
    /// of the pass once for each of those, and not again for every state that leads there.
    pub fn run_from(
        &mut self,
        first: usize,
        values: &[Interval],
        may_cut: bool,
        engine: &mut Engine,
    ) -> Work<(Option<usize>, &Table)> {
        let (Schedule { stages, registers }, table) = (&mut self.schedule, &mut self.table);
        if first == 0 {
            engine.budget.steps(stages[0].instructions.len() as u64 + 10, INSTRUCTION_STEPS)?;
            registers[..values.len()].copy_from_slice(values);
            execute(&stages[0].instructions, registers)?;
            let live: Values = stages[0].live.iter().map(|&it| registers[it]).collect();
            table.states.start_with(&live, 1);
        } else {
            table.states.start_with(values, 1);
        }
        table.may_lack = self.format.precision == Precision::Rounded;
        table.denominator.set_one();
        table.denominator *= if table.may_lack { ONE } else { 1 };
        let first = first.max(1);
        for index in first..self.schedule.stages.len() {
            let transitions = self.draw(index, engine)?;
            if may_cut && index > first && transitions > MOST_UNCUT && self.is_narrow[index - 1] {
                return Ok((Some(index), &self.table));
            }
            self.advance(index, transitions, &mut engine.budget)?;
        }
        Ok((None, &self.table))
    }

    /// Finds each state's outcomes at the stage at `index`, and gives how many those are in all.
    fn draw(&mut self, index: usize, engine: &mut Engine) -> Work<usize> {
        let (Schedule { stages, registers }, states) = (&mut self.schedule, &self.table.states);
        let (Some(draw), memo) = (&stages[index].draw, &mut self.memos[index - 1]) else {
            return Ok(0);
        };
        engine.budget.steps(states.len() as u64, STAGE_STEPS / 5)?;
        self.table.may_lack |= draw.is_guess;
        self.draws.clear();
        for row in 0..states.len() {
            load(&stages[index - 1].live, states.state(row), registers);
            self.draws.push(memo.find(draw, registers, self.format, engine)?);
        }
        Ok(self.draws.iter().map(|&draw| memo.outcomes[draw].ways.len()).sum())
    }

    /// Takes the table through the stage at `index`.
    fn advance(&mut self, index: usize, transitions: usize, budget: &mut Budget) -> Work<()> {
        let (precision, next) = (self.format.precision, &mut self.next);
        let (Schedule { stages, registers }, Table { states, denominator, .. }) =
            (&mut self.schedule, &mut self.table);
        let (Stage { draw, instructions, live }, memo) = (&stages[index], &self.memos[index - 1]);
        let outputs = draw.as_ref().map_or(&[][..], |draw| &draw.outputs);
        let scales = match precision {
            Precision::Exact => common_denominator(memo, &self.draws, denominator, budget)?,
            Precision::Rounded => Vec::new(),
        };
        next.clear(live.len(), denominator.bits());
        next.reserve(transitions.min(MOST_RESERVED));
        let arithmetic = INSTRUCTION_STEPS * instructions.len() as u64;
        let cost = |&draw: &usize| {
            let ways = &memo.outcomes[draw].ways;
            ways.len() as u64
                * (arithmetic + ways.get(ways.len() / 2).map_or(0, |it| next.cost_of(it)))
        };
        budget.steps(1, STAGE_STEPS + self.draws.iter().map(cost).sum::<u64>())?;
        let state = &mut Values::from_elem(Interval::ZERO, live.len())[..];
        let mut scaled = States::new(0, 0, precision);
        for (row, &draw) in self.draws.iter().enumerate() {
            load(&stages[index - 1].live, states.state(row), registers);
            let (source, row) = match scales.get(draw) {
                Some(Some(scale)) => {
                    scaled.clear(0, denominator.bits());
                    scaled.add(&[], states, row, scale);
                    (&scaled, 0)
                }
                _ => (&*states, row),
            };
            let outcomes = &memo.outcomes[draw];
            for (outcome, ways) in outcomes.ways.iter().enumerate() {
                load(outputs, &outcomes.values[outcome * outputs.len()..], registers);
                let verdict = execute(instructions, registers)?;
                for place in 0..live.len() {
                    state[place] = registers[live[place]];
                }
                match verdict {
                    Verdict::Right => next.add(state, source, row, ways),
                    Verdict::Unknown => _ = next.insert(state),
                    Verdict::Wrong => {}
                }
            }
            budget.could_keep(1, states.bytes() + next.bytes())?;
        }
        std::mem::swap(states, next);
        budget.steps(states.len() as u64, STAGE_STEPS / 5)
    }
}

/// Multiplies `denominator` by the least common multiple of those of `draws`. It gives what each draw's
/// weights must be multiplied by, by its index in the memo, where that is not 1.
fn common_denominator(
    memo: &Memo,
    draws: &[usize],
    denominator: &mut BigInt,
    budget: &mut Budget,
) -> Work<Vec<Option<Multiplier>>> {
    let own = |draw: usize| &memo.outcomes[draw].denominator;
    let Some(&first) = draws.first() else { return Ok(Vec::new()) };
    budget.products(1, denominator.bits(), own(first).bits())?;
    if draws.iter().all(|&draw| draw == first || own(draw) == own(first)) {
        *denominator *= own(first);
        return Ok(Vec::new());
    }
    budget.steps(memo.outcomes.len() as u64, 4)?;
    let (mut common, mut is_drawn) = (BigInt::one(), vec![false; memo.outcomes.len()]);
    for &draw in draws {
        if !std::mem::replace(&mut is_drawn[draw], true) {
            common *= lacking_factor(&common, own(draw), budget)?;
        }
    }
    *denominator *= &common;
    budget.products(2 * draws.len() as u64, denominator.bits(), common.bits())?;
    let scale = |draw: usize| {
        (is_drawn[draw] && *own(draw) != common)
            .then(|| Multiplier::Exact((&(&common / own(draw))).into()))
    };
    Ok((0..is_drawn.len()).map(scale).collect())
}

#[inline(always)]
fn load(targets: &[Register], values: &[Interval], registers: &mut [Interval]) {
    for index in 0..targets.len() {
        registers[targets[index]] = values[index];
    }
}

#[inline(always)]
fn execute(instructions: &[Instruction], registers: &mut [Interval]) -> Work<Verdict> {
    let mut verdict = Verdict::Right;
    for Instruction { operation, arguments, target, checks } in instructions {
        let Some(value) = operation.apply(arguments, registers) else {
            return Err(Halt::Refused(operation.problem()));
        };
        if !checks {
            registers[*target] = value;
        } else if !value.overlaps(registers[*target]) {
            return Ok(Verdict::Wrong);
        } else if value.single().is_none() {
            verdict = Verdict::Unknown;
        }
    }
    Ok(verdict)
}

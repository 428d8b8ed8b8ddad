//! AnyDice programs, run exactly on the same distributions and within the same budget as the notation.
//!
//! ```
//! use nard::dice_core::anydice;
//!
//! let run = anydice::run("loop N over {2, 3} { output [highest 1 of Nd6] named \"best of [N]\" }");
//! assert_eq!(run.problem(), None);
//!
//! let output = &run.outputs()[1];
//! assert_eq!(output.label(), "best of 3");
//! assert_eq!(output.totals().unwrap().exactly(6).exact().unwrap().to_string(), "91/216");
//! ```

mod builtins;
mod calls;
mod cut;
mod deeper;
mod dice;
mod draw;
mod expressions;
mod lexer;
pub(crate) mod limits;
mod machine;
mod memo;
mod operators;
mod parser;
mod passes;
mod problem;
mod ranks;
mod reads;
mod run;
mod statements;
mod tree;
mod unclosed;
mod value;
mod variables;

pub use cut::Cut;
pub use deeper::deeper;
pub use problem::{Cause, Problem};
pub use run::{Note, Output, Run};

use self::machine::Machine;
use super::odds::Budget;

/// A second run, with rounded weights, has one in this many of the budget.
const ROUNDED_SHARE: u64 = 4;

/// Runs a program. One that cannot be read has no outputs, and one that stops keeps those that it had made.
pub fn run(text: &str) -> Run {
    run_telling(text, &mut |_| {})
}

/// Runs a program as [`run`] does, and calls `tell` with each output as soon as it is finished.
pub fn run_telling(text: &str, tell: &mut dyn FnMut(&Output)) -> Run {
    run_handing(text, &mut |output| tell(output))
}

/// The same for a caller that keeps the distributions itself. The run's outputs then have none, and take no room.
pub(crate) fn run_forgetting(text: &str, tell: &mut dyn FnMut(&Output)) -> Run {
    run_handing(text, &mut |output| {
        tell(output);
        output.totals = None;
    })
}

fn run_handing(text: &str, tell: &mut dyn FnMut(&mut Output)) -> Run {
    let program = match parser::parse(text) {
        Ok(program) => program,
        Err(problem) => return Run { problem: Some(problem), ..Run::default() },
    };
    let mut exact = Machine::new(&program, Budget::full(), tell);
    let run = exact.run(&program.statements);
    let is_past_budget = run.problem.is_some_and(|problem| problem.cause == Cause::TooMuchWork);
    if !(is_past_budget && exact.has_long_weights) {
        return run;
    }
    drop(exact);
    let mut told = 0;
    let tell_the_rest = &mut |output: &mut Output| {
        told += 1;
        if told > run.outputs.len() {
            tell(output);
        }
    };
    let mut rounding = Machine::new(&program, Budget::part(ROUNDED_SHARE), tell_the_rest);
    rounding.rounds_weights = true;
    let rounded = rounding.run(&program.statements);
    run.finished_by(rounded)
}

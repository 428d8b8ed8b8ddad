//! Running an AnyDice program in one WebAssembly program, for another to report on.
//!
//! The interpreter is built for speed and the rest of the site for size, so they share only these messages.

use serde::{Deserialize, Serialize};

use crate::dice_core::anydice::{self, Note, Output, Problem, Run};

/// Given a program, tells the bytes of each output as it is finished, and gives those of how it ended.
pub type Interpreter = fn(&str, &mut dyn FnMut(&[u8])) -> Vec<u8>;

#[derive(Serialize, Deserialize)]
struct Ending {
    problem: Option<Problem>,
    notes: Vec<Note>,
    deeper: Option<String>,
}

pub struct Ran {
    pub run: Run,
    /// The program with a greater depth for its calls, if any output was cut and that can be had.
    pub deeper: Option<String>,
}

/// The [`Interpreter`] itself.
pub fn interpret(text: &str, tell: &mut dyn FnMut(&[u8])) -> Vec<u8> {
    let run = anydice::run_forgetting(text, &mut |output| tell(&bytes_of(output)));
    let is_cut = run.outputs().iter().any(|output| output.cut().is_some());
    let deeper = is_cut.then(|| anydice::deeper(text)).flatten();
    bytes_of(&Ending { problem: run.problem(), notes: run.notes().to_vec(), deeper })
}

/// Has an interpreter run a program. Gives nothing if any of its messages cannot be read.
pub fn run_by(interpreter: Interpreter, text: &str, tell: &mut dyn FnMut(&Output)) -> Option<Ran> {
    let mut outputs = Vec::new();
    let ending = interpreter(text, &mut |bytes| {
        outputs.push(postcard::from_bytes(bytes).ok().inspect(|output| tell(output)))
    });
    let Ending { problem, notes, deeper } = postcard::from_bytes(&ending).ok()?;
    Some(Ran { run: Run::new(outputs.into_iter().collect::<Option<_>>()?, problem, notes), deeper })
}

fn bytes_of(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

//! Eurydice, timed beside Nard on every program that both answer.

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};

use super::ratios::Ratios;

/// In a quicker run, its time goes mostly on setting up.
const LONG_MILLISECONDS: f64 = 10.0;

#[derive(Default)]
pub struct Eurydice {
    /// That of the program in `tests/corpus/eurydice`.
    path: String,
    all: Ratios,
    long: Ratios,
    unanswered: usize,
}

impl Eurydice {
    pub fn new(path: String) -> Self {
        Self { path, ..Self::default() }
    }

    /// Each program has a process of its own, since a run cannot otherwise be stopped.
    pub fn compare(
        &mut self,
        id: &str,
        program: &str,
        milliseconds: f64,
    ) -> Result<(), Box<dyn Error>> {
        let mut command = Command::new(&self.path);
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        process.stdin.take().ok_or("the peer has no input")?.write_all(program.as_bytes())?;
        let printed = String::from_utf8(process.wait_with_output()?.stdout)?;
        let Ok(theirs) = printed.trim().parse::<f64>() else {
            self.unanswered += 1;
            return Ok(());
        };
        if theirs < milliseconds {
            println!("{id} takes {milliseconds:.1} ms, and {theirs:.1} in Eurydice");
        }
        self.all.0.push(theirs / milliseconds);
        self.long.0.extend((theirs > LONG_MILLISECONDS).then_some(theirs / milliseconds));
        Ok(())
    }

    pub fn finish(self) {
        println!("Eurydice refuses {}, and is timed on {}", self.unanswered, self.all);
        println!("It takes over {LONG_MILLISECONDS} ms on {}", self.long);
    }
}

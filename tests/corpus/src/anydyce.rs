//! anydyce, timed beside Nard on the programs that take it long.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

use super::ratios::Ratios;

/// Only programs that take the peer longer than this are compared.
const LEAST_MILLISECONDS: f64 = 100.0;

pub struct Anydyce {
    process: Child,
    ratios: Ratios,
}

impl Anydyce {
    pub fn start(python: &str) -> Result<Self, Box<dyn Error>> {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/anydyce_peer.py");
        let process = Command::new(python)
            .arg(script)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        Ok(Self { process, ratios: Ratios::default() })
    }

    /// A case's own `peer_ms` only says whether it is worth timing.
    pub fn compare(&mut self, case: &Value, milliseconds: f64) -> Result<(), Box<dyn Error>> {
        if case["peer_ms"].as_f64().is_none_or(|known| known < LEAST_MILLISECONDS / 4.0) {
            return Ok(());
        }
        let mut reply = String::new();
        writeln!(
            self.process.stdin.as_mut().ok_or("the peer has no input")?,
            "{}",
            case["program"]
        )?;
        BufReader::new(self.process.stdout.as_mut().ok_or("the peer has no output")?)
            .read_line(&mut reply)?;
        let theirs: f64 = reply.trim().parse()?;
        self.ratios.0.extend((theirs > LEAST_MILLISECONDS).then_some(theirs / milliseconds));
        Ok(())
    }

    pub fn finish(mut self) -> Result<(), Box<dyn Error>> {
        self.process.wait()?;
        println!("anydyce takes over {LEAST_MILLISECONDS} ms on {}", self.ratios);
        Ok(())
    }
}

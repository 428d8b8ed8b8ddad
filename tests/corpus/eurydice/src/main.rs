//! Times Eurydice on the program in standard input. It prints the milliseconds, or nothing for an error.

use std::io::{read_to_string, stdin};
use std::time::{Duration, Instant};

use eurydice_engine::Engine;

/// A run that takes longer is stopped, and counts as this long.
const PATIENCE: Duration = Duration::from_secs(2);

fn main() -> std::io::Result<()> {
    let program = read_to_string(stdin())?;
    // Nard is timed in a warm process too.
    let _ = Engine::new().run_source("output 2d6");
    std::thread::spawn(|| {
        std::thread::sleep(PATIENCE);
        println!("{}", PATIENCE.as_millis());
        std::process::exit(0);
    });
    let start = Instant::now();
    let report = Engine::new().run_source(&program);
    let elapsed = start.elapsed();
    if report.diagnostics.first_error().is_none() {
        println!("{}", 1000.0 * elapsed.as_secs_f64());
    }
    Ok(())
}

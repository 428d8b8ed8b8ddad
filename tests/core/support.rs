use nard::dice_core::{Cause, Entropy, Mode, Problem, Quantity, Totals, parse};

pub const MODES: [Mode; 3] = Mode::ALL;

/// The distribution of a line's first roll, in the mode that its text selects unless one is given.
pub fn totals_in(text: &str, mode: Option<Mode>, target: Option<i64>) -> Totals {
    let line = parse(text).unwrap_or_else(|problem| panic!("{text}: {problem}"));
    let odds = line
        .odds(mode.unwrap_or(line.mode()), target)
        .unwrap_or_else(|problem| panic!("{text}: {problem}"));
    odds[0].totals().unwrap_or_else(|| panic!("{text} is past the budget")).clone()
}

pub fn totals(text: &str) -> Totals {
    totals_in(text, None, None)
}

pub fn fraction(quantity: &Quantity) -> String {
    quantity
        .exact()
        .map_or_else(|| format!("≈{}", quantity.approximate()), |exact| exact.to_string())
}

/// Each total with its chance in lowest terms.
pub fn chances(totals: &Totals) -> Vec<(i64, String)> {
    totals.outcomes().map(|(total, _)| (total, fraction(&totals.exactly(total)))).collect()
}

#[track_caller]
pub fn assert_alike(text: &str, plain: &str) {
    assert_eq!(chances(&totals(text)), chances(&totals(plain)), "{text} should be {plain}");
}

#[track_caller]
pub fn assert_all_alike(plain: &str, texts: &[&str]) {
    texts.iter().for_each(|text| assert_alike(text, plain));
}

#[track_caller]
pub fn assert_means(text: &str, expected: &[f64]) {
    let odds = parse(text).and_then(|line| line.odds(line.mode(), None));
    let odds = odds.unwrap_or_else(|problem| panic!("{text}: {problem}"));
    let means: Vec<f64> = odds.iter().map(|odds| odds.mean().unwrap().approximate()).collect();
    assert_eq!(means, expected, "{text}");
}

/// The problem that the parser or the odds find.
#[track_caller]
pub fn problem(text: &str) -> Problem {
    match parse(text).and_then(|line| line.odds(line.mode(), None)) {
        Ok(_) => panic!("{text} has an answer"),
        Err(problem) => problem,
    }
}

#[track_caller]
pub fn assert_problem(text: &str, cause: Cause, fixes: &[&str]) {
    let problem = problem(text);
    assert_eq!(
        (problem.cause(), problem.fixes().collect::<Vec<_>>()),
        (cause, fixes.to_vec()),
        "{text}"
    );
}

/// Rolls these faces of numbered dice, and then fails.
pub struct Script<'a>(pub std::slice::Iter<'a, u32>);

impl Entropy for Script<'_> {
    fn side(&mut self, _sides: u32) -> Option<u32> {
        self.0.next().map(|face| face - 1)
    }
}

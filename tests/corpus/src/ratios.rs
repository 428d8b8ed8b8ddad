//! How many times faster Nard was on each of some programs.

use std::fmt;

#[derive(Default)]
pub struct Ratios(pub Vec<f64>);

impl fmt::Display for Ratios {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ratios, count) = (self.0.iter().copied(), self.0.len());
        let mean = (ratios.clone().map(f64::ln).sum::<f64>() / count as f64).exp();
        let slower = ratios.clone().filter(|&ratio| ratio < 1.0).count();
        let least = ratios.fold(f64::INFINITY, f64::min);
        write!(
            f,
            "{count} programs: Nard is {mean:.1} times as fast in the geometric mean, {least:.2} times at the least, and slower on {slower}."
        )
    }
}

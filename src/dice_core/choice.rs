//! A choice that the player makes. The syntax tree and the program each have these, with their own values.

use super::interval::Interval;
use super::limits;
use super::problem::Cause;
use super::recipe::{Filled, List};

/// `choose(a, b)`, or `choose from {1..n}`.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice<Value> {
    pub list: Option<List>,
    /// The options, of which only the one that is picked is rolled. With a list, they are its parameters.
    pub parts: Vec<Value>,
}

impl List {
    /// The values that a player may pick from it, in the order typed and each once.
    pub fn options(&self, parameters: &[i64]) -> Filled<Vec<i64>> {
        let (mut values, mut earlier) = (Vec::new(), Vec::new());
        for (_, numbers, _) in self.filled(parameters)? {
            if numbers.count() > limits::OPTIONS - values.len() as i64 {
                return Err(Cause::TooManyOptions);
            }
            let is_new = |value: &i64| !earlier.iter().any(|it: &Interval| it.contains(*value));
            values.extend((numbers.low..=numbers.high).filter(is_new));
            earlier.push(numbers);
        }
        if values.is_empty() { Err(Cause::NoOptions) } else { Ok(values) }
    }
}

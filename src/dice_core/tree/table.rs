//! A table, which repeats a line's results for each value of one or two variables:
//! `nd6 for n in 1..10`.

use std::borrow::Cow;

use super::expr::{Expr, Kind};
use super::roll::Roll;
use crate::dice_core::statement::{Name, Setting, Statement};

/// A line with no `for` has no axes, and one cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// The first varies slowest.
    pub axes: Vec<Axis>,
    /// The line's inputs, each of which has its one value in every cell.
    pub inputs: Vec<(Name, i64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub name: Name,
    /// Never empty.
    pub values: Vec<i64>,
}

impl Table {
    pub fn cells(&self) -> usize {
        self.axes.iter().map(|axis| axis.values.len()).product()
    }

    /// Each name with its value in a cell.
    pub fn given(&self, cell: usize) -> Vec<(&Name, i64)> {
        let mut stride = self.cells();
        let values = self.axes.iter().map(|Axis { name, values }| {
            stride /= values.len();
            (name, values[cell / stride % values.len()])
        });
        values.collect()
    }

    /// Each name, as it was typed, with its value in a cell.
    pub fn values(&self, cell: usize) -> Vec<(String, i64)> {
        self.given(cell).into_iter().map(|(name, value)| (name.text.clone(), value)).collect()
    }

    /// A cell as it would be typed: `n=3, t=8`.
    pub fn title(&self, cell: usize) -> String {
        let given =
            self.given(cell).into_iter().map(|(name, value)| format!("{}={value}", name.text));
        given.collect::<Vec<_>>().join(", ")
    }

    /// The rolls with a cell's values in place of the names, so that they are fixed numbers like any other.
    pub fn cell<'a>(&self, rolls: &'a [Roll], cell: usize) -> Cow<'a, [Roll]> {
        let mut rolls = Cow::Borrowed(rolls);
        let inputs = self.inputs.iter().map(|(name, value)| (name, *value));
        for (name, value) in inputs.chain(self.given(cell)) {
            rolls.to_mut().iter_mut().for_each(|roll| give(roll, name, value));
        }
        rolls
    }
}

fn give(roll: &mut Roll, name: &Name, value: i64) {
    if !roll.expr.substitute(name, value) {
        start_with(roll, name, value);
    }
}

/// A name that the roll changes only starts as the cell's value.
fn start_with(roll: &mut Roll, name: &Name, value: i64) {
    let given =
        Statement::Set(name.clone(), Setting::Give, Expr::new(Kind::Number(value), roll.expr.span));
    roll.sharing.insert(0, None);
    match &mut roll.expr.kind {
        Kind::Let(statements, _) => statements.insert(0, given),
        _ => roll.expr.wrap(|body| Kind::Let(vec![given], body)),
    }
}

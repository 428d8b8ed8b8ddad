//! A table laid out as rows and columns. The columns are the values of its last name.

use crate::dice_core::Line;
use crate::dice_core::tree::Axis;
use crate::report::grid::Entry;

#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    /// The name of the rows' values, where there are two names.
    pub down: Option<String>,
    pub across: String,
    pub columns: Vec<i64>,
    /// For each value of a first name, one for each result.
    pub rows: Vec<Row>,
    pub results: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub value: Option<i64>,
    /// Unless its value says enough, beside one result with no label.
    pub result: Option<String>,
}

impl Matrix {
    pub fn of(line: &Line) -> Option<Self> {
        let (last, others) = line.table.axes.split_last()?;
        let outputs = &line.program.outputs;
        let values = |axis: &Axis| axis.values.iter().copied().map(Some).collect();
        let rows = others.first().map_or(vec![None], values).into_iter().flat_map(|value| {
            outputs.iter().map(move |output| {
                let is_named = value.is_none() || outputs.len() > 1 || output.label.is_some();
                Row { value, result: is_named.then(|| output.name().to_owned()) }
            })
        });
        Some(Self {
            down: others.first().map(|axis| axis.name.text.clone()),
            across: last.name.text.clone(),
            columns: last.values.clone(),
            rows: rows.collect(),
            results: outputs.len(),
        })
    }

    /// The index of a place among all of the table's results.
    pub fn index(&self, row: usize, column: usize) -> usize {
        (row / self.results * self.columns.len() + column) * self.results + row % self.results
    }

    /// The row and the column of an index.
    pub fn place(&self, index: usize) -> (usize, usize) {
        let cell = index / self.results;
        (cell / self.columns.len() * self.results + index % self.results, cell % self.columns.len())
    }

    /// Rows of chances and rows of means have no scale in common, so a chart has those that are like `row`.
    pub fn scale(&self, entries: &[Option<Entry>], row: usize) -> Scale {
        let is_chance =
            |column| matches!(entries.get(self.index(row, column)), Some(Some(Entry::Chance(..))));
        Scale::new(entries, (0..self.columns.len()).any(is_chance))
    }

    /// A row's figures on `scale`.
    pub fn heights(
        &self,
        entries: &[Option<Entry>],
        scale: Scale,
        row: usize,
    ) -> impl Iterator<Item = Option<f32>> {
        (0..self.columns.len())
            .map(move |column| scale.share(entries.get(self.index(row, column))?.as_ref()?))
    }

    /// The index that is so many rows and columns away, as far as the edges allow.
    pub fn moved(&self, index: usize, down: isize, across: isize) -> usize {
        let (row, column) = self.place(index);
        let within =
            |place: usize, by, count: usize| place.saturating_add_signed(by).min(count - 1);
        self.index(within(row, down, self.rows.len()), within(column, across, self.columns.len()))
    }
}

/// What chances, or what means, are drawn against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    is_chance: bool,
    low: f32,
    high: f32,
}

impl Scale {
    /// Chances run from 0 to 100%. Means run from the lowest to the highest, and take in 0.
    pub fn new(entries: &[Option<Entry>], is_chance: bool) -> Self {
        let mut scale = Self { is_chance, low: 0.0, high: f32::from(is_chance) };
        for value in entries.iter().flatten().filter_map(|entry| value(entry, is_chance)) {
            (scale.low, scale.high) = (scale.low.min(value), scale.high.max(value));
        }
        scale
    }

    /// From 0 to 1, unless the entry is of another kind.
    pub fn share(self, entry: &Entry) -> Option<f32> {
        Some(
            (value(entry, self.is_chance)? - self.low)
                / (self.high - self.low).max(f32::MIN_POSITIVE),
        )
    }

    /// The numbers at its bottom and its top, and their unit.
    pub fn range(self) -> ([f64; 2], &'static str) {
        if self.is_chance {
            ([0.0, 100.0], "%")
        } else {
            ([self.low, self.high].map(f64::from), "")
        }
    }

    /// The same as figures.
    pub fn ends(self, entries: &[Option<Entry>]) -> [String; 2] {
        let mean = |end: f32| {
            let is_it = |entry: &Option<Entry>| match entry {
                Some(Entry::Mean(figure, value)) if *value == end => Some(figure.clone()),
                _ => None,
            };
            entries.iter().find_map(is_it).unwrap_or_else(|| "0".to_owned())
        };
        if self.is_chance {
            ["0%", "100%"].map(String::from)
        } else {
            [self.low, self.high].map(mean)
        }
    }
}

fn value(entry: &Entry, is_chance: bool) -> Option<f32> {
    match (entry, is_chance) {
        (Entry::Chance(_, value), true) | (Entry::Mean(_, value), false) => Some(*value),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice_core::parse;

    #[test]
    fn each_result_has_a_row_for_each_value_of_the_first_name() {
        let matrix =
            Matrix::of(&parse("Hit: d20+b>=t, d8 for b in {0,5} for t in 10..12").unwrap())
                .unwrap();
        let titles: Vec<_> = matrix
            .rows
            .iter()
            .map(|row| (row.value.unwrap(), row.result.as_deref().unwrap()))
            .collect();
        assert_eq!(titles, [(0, "Hit"), (0, "d8"), (5, "Hit"), (5, "d8")]);
        assert_eq!(
            [(0, 1), (1, 0), (3, 2)].map(|(row, column)| matrix.index(row, column)),
            [2, 1, 11]
        );
        assert!((0..12).all(|index| matrix.moved(index, 0, 0) == index));
        assert_eq!([matrix.moved(0, -1, -1), matrix.moved(0, 9, 9)], [0, 11]);
    }

    #[test]
    fn means_are_scaled_apart_from_chances() {
        let entries = [
            Entry::Mean("-2".into(), -2.0),
            Entry::Mean("6".into(), 6.0),
            Entry::Chance("50%".into(), 0.5),
        ];
        let known = entries.clone().map(Some);
        let means = Scale::new(&known, false);
        assert_eq!(
            entries.each_ref().map(|entry| means.share(entry)),
            [Some(0.0), Some(1.0), None]
        );
        assert_eq!(means.ends(&known), ["-2", "6"]);
        assert_eq!(Scale::new(&known, true).share(&entries[2]), Some(0.5));
    }
}

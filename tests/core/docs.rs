//! The examples in the tables of `docs/notation.md`.

use crate::support::{fraction, problem, totals};

#[test]
fn each_example_has_its_mean_or_its_cause() {
    let (mut column, mut checked) = ("", 0);
    for line in include_str!("../../docs/notation.md").lines() {
        let cells: Vec<&str> = line.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
        let actual = match (&cells[..], column) {
            (["", "Example" | "Limit", heading, ..], _) => {
                column = heading;
                continue;
            }
            (["", "---", ..], _) => continue,
            (["", text, ..], "Mean") => fraction(totals(text).mean()),
            (["", text, ..], "Cause") => format!("{:?}", problem(text).cause()),
            _ => continue,
        };
        assert_eq!(actual, cells[2], "{line}");
        checked += 1;
    }
    assert!(checked > 50);
}

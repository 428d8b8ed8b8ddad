//! The examples in the tables of `docs/notation.md` and `docs/typing.md`.

use crate::support::{assert_alike, fraction, problem, totals};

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
            ([""], _) => {
                column = "";
                continue;
            }
            (["", text, ..], "Mean") => fraction(totals(text).mean()),
            (["", text, ..], "Cause") => format!("{:?}", problem(text).cause()),
            _ => continue,
        };
        assert_eq!(actual, cells[2], "{line}");
        checked += 1;
    }
    assert!(checked > 50);
}

#[test]
fn each_other_spelling_has_the_odds_of_the_text_beside_it() {
    let (mut is_spelling, mut checked) = (false, 0);
    for line in include_str!("../../docs/typing.md").lines() {
        let cells: Vec<&str> = line.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
        match cells[..] {
            ["", "Example", "Same as", ..] => is_spelling = true,
            ["", "---", ..] => {}
            ["", text, plain, ..] if is_spelling => {
                assert_alike(text, plain);
                checked += 1;
            }
            _ => is_spelling = false,
        }
    }
    assert!(checked > 30);
}

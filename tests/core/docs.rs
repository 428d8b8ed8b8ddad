//! The examples in the tables of `docs/notation.md`, `docs/best-play.md`, `docs/typing.md` and `docs/commands.md`.

use crate::support::{assert_alike, fraction, problem, totals};

#[test]
fn each_example_has_its_mean_or_its_cause() {
    let (mut column, mut checked) = ("", 0);
    // A bar within a cell is written `\|`. The parser reads a full-width one as the same.
    let docs = [include_str!("../../docs/notation.md"), include_str!("../../docs/best-play.md")];
    let doc = docs.concat().replace("\\|", "｜");
    for line in doc.lines() {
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
    assert!(check_spellings(include_str!("../../docs/typing.md")) > 30);
    assert!(check_spellings(include_str!("../../docs/commands.md")) > 20);
}

/// Returns how many rows it checked.
fn check_spellings(doc: &str) -> usize {
    let (mut column, mut checked) = ("", 0);
    for line in doc.lines() {
        let cells: Vec<&str> = line.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
        match (&cells[..], column) {
            (["", "Example", heading, ..], _) => column = heading,
            (["", "---", ..], _) => {}
            (["", text, plain, ..], "Same as") => {
                assert_alike(text, plain);
                checked += 1;
            }
            (["", text, choices, ..], "Choices") => {
                assert!(problem(text).fixes().eq(choices.split("` or `")), "{line}");
                checked += 1;
            }
            _ => column = "",
        }
    }
    checked
}

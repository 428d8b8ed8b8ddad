//! "Edit it" writes a text whose inputs act as the calculator's own do.

use super::{calculator, rolled_games};
use crate::dice_core::{Mode, parse};
use crate::games::{Calculator, Control, Field, worded};
use crate::i18n::Language;
use crate::session::asked::Form;

/// The mean and the variance of each result.
fn figures(text: &str, modes: &[Mode]) -> Vec<String> {
    let line = parse(text).unwrap_or_else(|problem| panic!("{text}: {problem}"));
    assert!(line.notes.is_empty(), "{text}: {:?}", line.notes);
    let all = line.odds_in(modes, None).unwrap();
    let moments = all.iter().flat_map(|odds| [odds.mean().unwrap(), odds.variance().unwrap()]);
    moments.map(|moment| format!("{:.6}", moment.approximate())).collect()
}

fn other_values(field: &Field) -> Vec<i64> {
    match field.control {
        Control::Number { default, min, max } => vec![min, max.min(default + 1)],
        _ => vec![1],
    }
}

#[test]
fn each_input_of_each_games_form_changes_the_odds_as_its_field_does() {
    let mut checked = 0;
    for (game, language) in rolled_games().flat_map(|game| Language::ALL.map(|it| (game, it))) {
        let (start, words) = (Calculator::new(game), &|id: &str| language.text(id));
        let text = start.form(words).unwrap();
        let (form, modes) = (Form::of(&text), &Mode::ALL[..game.modes.map_or(1, |_| 3)]);
        assert_eq!(
            figures(&text, modes),
            figures(&start.expression(words).unwrap(), modes),
            "{text}"
        );
        let is_asked = |field: &&Field| {
            start.applies(field) && text.contains(&format!("ask {}=", worded(&field.name(), words)))
        };
        for (index, field) in game.fields.iter().filter(is_asked).enumerate() {
            for value in other_values(field) {
                let Some(own) = start.with(field.key, &value.to_string()).expression(words) else {
                    continue;
                };
                let edited = form.with_value(index, value).unwrap();
                assert_eq!(figures(&edited, modes), figures(&own, modes), "{edited}");
                checked += 1;
            }
        }
    }
    assert!(checked > 150, "{checked}");
}

#[test]
fn a_field_that_shapes_the_program_is_written_as_it_stands() {
    let form = |inputs| calculator(inputs).form(&|id| Language::English.text(id)).unwrap();
    assert_eq!(
        form("check modifier=-1 luck=1"),
        "ask modifier=-1 in -10..30;\nask difficulty_class=15 in 1..40;\nask guidance=off;\n\
         d20 lucky+modifier+(if guidance then d4) vs difficulty_class"
    );
    assert!(!form("blades").contains("ask") && !form("risk").contains("=attackers;"));
}

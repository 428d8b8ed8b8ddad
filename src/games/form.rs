//! A calculator as a text with inputs, which "Edit it" opens.

use super::field::{Control, Field};
use super::program::{Program, Words, worded};
use super::values::Values;

/// A program that starts with an `ask` line for each field that it can read by name. The other fields are written
/// into it as they stand.
pub fn as_form(
    program: Program,
    fields: &'static [Field],
    mut values: Values,
    words: Words<'_>,
) -> String {
    // A trial run, so that `values` learns which fields the program only writes out.
    program(&values);
    values.asked = fields.iter().filter(|field| values.may_ask(field)).collect();
    let mut body = format!("\n{}", worded(&program(&values), words));
    let mut lines = String::new();
    for field in &values.asked {
        let name = worded(&field.name(), words);
        let value = match field.control {
            Control::Number { min, max, .. } => {
                format!("{} in {min}..{max}", values.number(**field))
            }
            _ => if values.is_on(**field) { "on" } else { "off" }.to_owned(),
        };
        lines += &format!("ask {name}={value};\n");
        // A program's `skill={skill};` has become `skill=skill;` if the input has that name too, and is then left out.
        body = body
            .replace(&format!("\n{name}={name};\n"), "\n")
            .replace(&format!("\n{name}={name}; "), "\n");
    }
    lines + body.trim_start()
}

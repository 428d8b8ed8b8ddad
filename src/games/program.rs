//! A game's program: ordinary notation, with `«id»` wherever a message is to stand.

use super::field::AS_NAME;
use super::values::Values;

pub type Program = fn(&Values) -> String;

/// Words a message.
pub type Words<'a> = &'a dyn Fn(&str) -> String;

pub fn worded(program: &str, words: Words<'_>) -> String {
    let program = indented(program);
    let parts = program.split(['«', '»']).enumerate();
    let worded = |(index, part): (usize, &str)| match part.strip_prefix(AS_NAME) {
        _ if index % 2 == 0 => part.to_owned(),
        Some(label) => as_name(&words(label)),
        None => words(part),
    };
    parts.map(worded).collect()
}

/// `Armor Class` is `armor_class`.
fn as_name(label: &str) -> String {
    let words = label.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").to_lowercase()
}

/// Each line is set in by the brackets that it starts inside.
fn indented(program: &str) -> String {
    let (mut text, mut depth) = (String::new(), 0);
    for line in program.split_inclusive('\n') {
        text += &("  ".repeat(depth) + line);
        depth = (depth + line.matches('(').count()).saturating_sub(line.matches(')').count());
    }
    text
}

/// The index of the result that is labelled with the message `id`. Either all have a label, or none.
pub fn place_of(id: &str, program: &str) -> Option<usize> {
    let mut labels = program.split('«').filter_map(|rest| rest.split_once("»:"));
    labels.position(|(label, _)| label == id)
}

//! The names of sheets, and of what is in them.

use rustc_hash::FxHashMap;

pub const LONGEST_NAME: usize = 60;

pub fn valid(name: &str) -> Option<&str> {
    Some(name.trim()).filter(|name| (1..=LONGEST_NAME).contains(&name.chars().count()))
}

/// As much of a printed name as fits.
pub fn fitted(name: &str) -> String {
    match name.chars().count() > LONGEST_NAME {
        true => name.chars().take(LONGEST_NAME - 1).chain(['…']).collect(),
        false => name.trim().to_owned(),
    }
}

/// `name (2)`, shortened to fit if need be.
fn numbered(name: &str, number: usize) -> String {
    let stem: String = name.chars().take(LONGEST_NAME - " (999)".len()).collect();
    format!("{stem} ({number})").trim().to_owned()
}

/// `name`, or else `name (2)` and so on, unless the newcomer is there already. `is_same` tells whether what has
/// a name is the newcomer, if anything has it.
pub fn for_newcomer(name: &str, is_same: impl Fn(&str) -> Option<bool>) -> Option<String> {
    let names = std::iter::once(name.to_owned()).chain((2..).map(|number| numbered(name, number)));
    names.take_while(|name| is_same(name) != Some(true)).find(|name| is_same(name).is_none())
}

/// Numbers each name that repeats an earlier one, since a change finds what it is for by name.
pub fn make_unique(names: Vec<&mut String>) {
    // Each name that is taken, with the last number that it has been given.
    let mut taken: FxHashMap<String, usize> =
        names.iter().map(|name| (String::clone(name), 0)).collect();
    for name in names {
        let mut number = taken.get(name).map_or(1, |last| last + 1);
        while number > 1 && taken.contains_key(&numbered(name, number)) {
            number += 1;
        }
        taken.insert(name.clone(), number);
        if number > 1 {
            *name = numbered(name, number);
            taken.insert(name.clone(), 1);
        }
    }
}

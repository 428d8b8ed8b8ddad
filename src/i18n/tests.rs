//! Both languages are complete, and any line can be said back in either.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::Entry;

use super::bundles::{FIRST, REST};
use super::{Language, reading};
use crate::dice_core::expressions::expression;
use crate::dice_core::properties::check;
use crate::dice_core::reader::PATTERNS;
use crate::dice_core::{Mode, parse};
use crate::session::help::TOPICS;

impl Language {
    fn source(self) -> String {
        [FIRST, REST].map(|sources| sources[self as usize]).concat()
    }
}

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let source = language.source();
    let resource = fluent_syntax::parser::parse(&source[..]).expect("valid Fluent");
    let message = |entry: Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let tree = format!("{:?}", message.value);
        let names = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        Some((
            message.id.name.to_owned(),
            names.map(|rest| rest.split('"').next().unwrap().to_owned()).collect(),
        ))
    };
    let mut messages = BTreeMap::new();
    for (id, variables) in resource.body.into_iter().filter_map(message) {
        assert!(messages.insert(id.clone(), variables).is_none(), "{id} is there twice");
    }
    messages
}

fn quoted_in(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .flat_map(|entry| quoted_in(&entry.unwrap().path()))
            .collect();
    }
    std::fs::read_to_string(path).unwrap().split(['"', '«', '»']).map(String::from).collect()
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    assert_eq!(messages(Language::Arabic), messages(Language::English));
    assert!(
        Language::ALL.iter().all(|language| language
            .source()
            .matches('`')
            .count()
            .is_multiple_of(2))
    );
}

#[test]
fn both_languages_leave_the_same_messages_for_later_and_the_notation_needs_none_of_them() {
    let ids = |source: &'static str| -> BTreeSet<&str> {
        source
            .lines()
            .filter_map(|line| Some(line.split_once(" =")?.0))
            .filter(|id| !id.contains(' '))
            .collect()
    };
    let [english, arabic] = REST.map(ids);
    assert!(english.len() > 100 && english == arabic);
    for first_family in ["read", "problem", "note", "fix"] {
        assert!(
            english.iter().all(|id| id.split('-').next() != Some(first_family)),
            "{first_family}"
        );
    }
}

#[test]
fn the_source_uses_exactly_the_messages_that_exist() {
    let defined: BTreeSet<String> = messages(Language::English).into_keys().collect();
    let families: BTreeSet<&str> = defined.iter().filter_map(|id| id.split('-').next()).collect();
    let is_id = |text: &String| {
        text.split_once('-').is_some_and(|(family, _)| families.contains(family))
            && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
    };
    let quoted =
        quoted_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).into_iter().filter(is_id);
    let used: BTreeSet<String> = quoted
        .chain(TOPICS.iter().flat_map(|topic| topic.paragraphs()))
        .chain(PATTERNS.iter().map(|pattern| format!("read-{}", pattern.word)))
        .chain(crate::games::all().flat_map(|game| [game.title(), game.rules(), game.keywords()]))
        .collect();
    assert_eq!(used.symmetric_difference(&defined).collect::<Vec<_>>(), Vec::<&String>::new());
}

fn said(text: &str, language: Language) -> String {
    let line = parse(text).unwrap();
    reading(&line, line.mode(), language).replace(['\u{2066}', '\u{2068}', '\u{2069}'], "")
}

#[test]
fn english_readings() {
    let readings = [
        ("d20+5", "Roll one d20 and add 5."),
        ("4d6dl1", "Roll four d6 and drop the lowest."),
        ("d20+5+d4 adv", "Roll one d20 with advantage, add 5, then add one d4."),
        ("2d6[fire] # sword", "Roll two d6 (“fire”). Comment: “sword”"),
        ("d20+5 vs 15", "Roll one d20 and add 5. Pass if the result is at least 15."),
        (
            "6x(4d6dl1)kh1",
            "Make 6 rolls of part 1 and keep the highest. Part 1: roll four d6 and drop the lowest.",
        ),
        (
            "r=d20; if r+7>=15 then d8",
            "Roll one d20 and call it r. If r+7 is at least 15, roll one d8. Otherwise take 0.",
        ),
        ("-(5/2)", "Take 5, divide by 2, rounding down, then change its sign."),
        ("!roll d20 Stealth", "Stealth: roll one d20. Left out: “!roll”."),
        (
            "7 (2d6) fire damage.",
            "Roll two d6 and label that (“fire damage”). “7” is only the average.",
        ),
        ("d20cs>19+1", "Roll one d20 (“cs>19”) and add 1."),
        ("3d6sd", "Roll three d6 and show them from the highest down."),
        (
            "{2, d4, 2d6}kh1",
            "Take the separate values 2, one d4 and the total of two d6 and keep the highest.",
        ),
        ("d6, 7", "Roll 1: roll one d6. Roll 2: take 7."),
    ];
    for (text, expected) in readings {
        assert_eq!(said(text, Language::English), expected);
    }
}

#[test]
fn arabic_counts_dice_in_all_six_forms() {
    let readings =
        ["0d6", "d6", "2d6", "3d6", "11d6", "100d6"].map(|text| said(text, Language::Arabic));
    let expected = ["صفرًا من أحجار", "حجر", "حجرَي", "3 أحجار", "11 حجرًا من نوع", "100 حجر من نوع"];
    assert_eq!(readings, expected.map(|dice| format!("ارمِ {dice} d6.")));
}

#[test]
fn an_arabic_plural_follows_the_last_two_digits() {
    let forms = [
        ("102d6", "102 حجر من نوع"),
        ("105d6", "105 أحجار"),
        ("150d6", "150 حجرًا من نوع"),
        ("1010d6", "1010 أحجار"),
        ("1100d6", "1100 حجر من نوع"),
    ];
    for (text, dice) in forms {
        assert_eq!(said(text, Language::Arabic), format!("ارمِ {dice} d6."));
    }
    let source = Language::Arabic.source();
    let mut selectors = source.lines().filter(|line| line.ends_with("->"));
    assert!(selectors.clone().count() > 5 && selectors.all(|line| line.contains("{ FORM($")));
}

#[test]
fn arabic_isolates_notation_and_signed_numbers_but_never_its_own_phrases() {
    let raw = |text| {
        let line = parse(text).unwrap();
        reading(&line, line.mode(), Language::Arabic)
    };
    assert!(raw("ق=d6; 10-ق > 3").contains("\u{2066}10-ق\u{2069}"));
    assert!(raw("d6 min -3").contains("\u{2066}-3\u{2069}"));
    assert!(raw("2d6[fire]+3, d4").starts_with("الرمية 1: ارمِ حجرَي "));
}

#[test]
fn the_reading_says_what_the_selected_mode_will_roll() {
    let read = |text, mode| reading(&parse(text).unwrap(), mode, Language::English);
    assert_eq!(read("d20 adv", Mode::Disadvantage), "Roll one d20 with disadvantage.");
    assert_eq!(read("2d6 adv", Mode::Normal), "Roll two d6.");
    assert_eq!(
        read("2d6", Mode::Advantage),
        "Roll two d6. Do it all twice and keep the better result."
    );
}

#[test]
fn any_line_is_said_back_in_whole_sentences() {
    check(300, 85, expression(), |text| {
        let is_a_roll = parse(&text).is_ok();
        for language in Language::ALL.into_iter().filter(|_| is_a_roll) {
            let said = said(&text, language);
            assert!(said.ends_with('.') && !said.contains('$'), "{said}");
        }
        is_a_roll
    });
}

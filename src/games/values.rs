//! A calculator's inputs once all are sound, and the pieces of notation that games share.

use std::cell::RefCell;

use super::damage::Damage;
use super::decimal::Decimal;
use super::field::{Field, UNKNOWN, Value};
use super::notation::plus;

pub struct Values {
    /// The names of the game's outcomes.
    pub(super) outcomes: &'static [&'static str],
    /// Without the fields that do not apply, which count as off or zero.
    values: Vec<(&'static str, Value)>,
    /// The fields that a program reads by the name of an input, in place of their values.
    pub(super) asked: Vec<&'static Field>,
    /// The key of each field that has been read, and how.
    uses: RefCell<Vec<(&'static str, Use)>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    /// It was only written into a program, where a name would do as well.
    Written,
    /// A program may have another shape for another value.
    Inspected,
}

impl Values {
    pub(super) fn new(
        outcomes: &'static [&'static str],
        values: Vec<(&'static str, Value)>,
    ) -> Self {
        Self { outcomes, values, asked: Vec::new(), uses: RefCell::default() }
    }

    fn used(&self, field: Field, how: Use) -> Option<&Value> {
        let (_, value) = self.values.iter().find(|(key, _)| *key == field.key)?;
        self.uses.borrow_mut().push((field.key, how));
        Some(value)
    }

    fn get(&self, field: Field) -> Option<&Value> {
        self.used(field, Use::Inspected)
    }

    /// Whether a program that has been written from these could have had an input for `field`.
    pub(super) fn may_ask(&self, field: &Field) -> bool {
        let has = |how| self.uses.borrow().contains(&(field.key, how));
        has(Use::Written) && !has(Use::Inspected)
    }

    fn name(&self, field: Field) -> Option<String> {
        self.asked.iter().any(|it| it.key == field.key).then(|| field.name())
    }

    /// The field's number as notation, or the name of its input.
    pub fn term(&self, field: Field) -> String {
        let value = self.used(field, Use::Written);
        let number = if let Some(Value::Number(number)) = value { *number } else { 0 };
        self.name(field).unwrap_or_else(|| number.to_string())
    }

    /// The same, to follow a sum.
    pub fn plus(&self, field: Field) -> String {
        let term = self.term(field);
        term.parse().map_or_else(|_| format!("+{term}"), plus)
    }

    /// `dice`, which start with their sign, if the switch is on.
    pub fn adding(&self, field: Field, dice: &str) -> String {
        let is_on = self.used(field, Use::Written) == Some(&Value::Switch(true));
        match self.name(field) {
            Some(name) => format!("{}(if {name} then {})", &dice[..1], &dice[1..]),
            None => dice.repeat(is_on.into()),
        }
    }

    pub fn number(&self, field: Field) -> i64 {
        if let Some(Value::Number(number)) = self.get(field) { *number } else { 0 }
    }

    /// An input cannot be unknown, so only then does this keep the field from being one.
    pub fn is_unknown(&self, field: Field) -> bool {
        self.values.contains(&(field.key, Value::Number(UNKNOWN))) && self.get(field).is_some()
    }

    pub fn is_on(&self, field: Field) -> bool {
        self.get(field) == Some(&Value::Switch(true))
    }

    pub fn choice(&self, field: Field) -> &'static str {
        if let Some(Value::Choice(answer)) = self.get(field) { answer } else { "" }
    }

    pub fn damage(&self, field: Field) -> Damage {
        if let Some(Value::Damage(damage)) = self.get(field) {
            damage.clone()
        } else {
            Damage::default()
        }
    }

    pub fn list(&self, field: Field) -> &[i64] {
        if let Some(Value::List(numbers)) = self.get(field) { numbers } else { &[] }
    }

    pub fn decimal(&self, field: Field) -> Option<Decimal> {
        if let Value::Decimal(number) = self.get(field)? { Some(*number) } else { None }
    }

    pub fn roll(&self, field: Field) -> Option<&str> {
        if let Value::Roll(text) = self.get(field)? { Some(text) } else { None }
    }

    /// `notation` if the switch is on.
    pub fn when(&self, field: Field, notation: &'static str) -> &'static str {
        if self.is_on(field) { notation } else { "" }
    }

    /// `roll` with the game's outcomes as bands. Each but the first begins at one of `starts`.
    pub fn banded(&self, roll: &str, starts: impl IntoIterator<Item = i64>) -> String {
        let starts = starts.into_iter().map(|start| start.to_string());
        let joints = std::iter::once("bands".to_owned()).chain(starts);
        let bands = self.outcomes.iter().zip(joints);
        bands.fold(roll.to_owned(), |text, (id, joint)| format!("{text} {joint} [«{id}»]"))
    }

    /// A result that is the first of the game's outcomes whose condition holds, or else the last.
    pub fn outcome(&self, conditions: &[&str]) -> String {
        let branch = |(index, id): (usize, &&str)| match conditions.get(index) {
            Some(condition) => format!("if {condition} then [«{id}»]"),
            None => format!("[«{id}»]"),
        };
        let branches: Vec<String> = self.outcomes.iter().enumerate().map(branch).collect();
        format!("«label-outcome»: {}", branches.join("\n else "))
    }
}

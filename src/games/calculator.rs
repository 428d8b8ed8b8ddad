//! A game, and what has been typed into its fields.

use super::fault::Fault;
use super::field::{Control, Field, Need, Value};
use super::form::as_form;
use super::game::Game;
use super::program::{Words, worded};
use super::values::Values;
use crate::dice_core::syntax::on_one_line;

#[derive(Clone, Debug)]
pub struct Calculator {
    pub game: &'static Game,
    /// One for each of the game's fields.
    entries: Vec<Entry>,
}

/// A field's text, and what it was read as.
#[derive(Clone, Debug)]
struct Entry {
    field: &'static Field,
    text: String,
    /// What is read in its place, if it has a sheet's values or takes a bonus.
    meant: Option<String>,
    value: Result<Value, Fault>,
    /// Whether anybody has set it. A default that nobody has is no part of a situation.
    is_entered: bool,
    /// What it held, while a game in progress has written over that.
    input: Option<Box<Entry>>,
}

/// How far a game has come: a number for each field that play has changed, by the field's index.
pub type Progress = Vec<(usize, i64)>;

/// Given a field and its text, what to read in place of that, if anything.
type Meaning<'a> = &'a dyn Fn(&'static Field, &str) -> Option<String>;

impl Entry {
    fn new(field: &'static Field, text: String) -> Self {
        Self { field, value: field.read(&text), text, meant: None, is_entered: true, input: None }
    }

    fn meant(&self) -> &str {
        self.meant.as_ref().unwrap_or(&self.text)
    }

    /// What play has written is a plain number, and the input under it is what was typed.
    fn mean(&mut self, meaning: Meaning<'_>) {
        if let Some(input) = &mut self.input {
            return input.mean(meaning);
        }
        let meant = meaning(self.field, &self.text);
        if meant != self.meant {
            self.meant = meant;
            self.value = self.field.read(self.meant());
        }
    }

    fn is_default(&self) -> bool {
        let default = self.field.default_text();
        match self.field.control {
            // Its labels and spelling are the player's, though its dice are the default's.
            Control::Damage(_) | Control::Amount { .. } | Control::Roll => self.meant() == default,
            _ => self.value == self.field.read(&default),
        }
    }
}

/// Calculators are equal when their links are: a default's spelling, or a field that does not
/// apply, is not stored.
impl PartialEq for Calculator {
    fn eq(&self, other: &Self) -> bool {
        let changes = |each: &Self| {
            each.changed()
                .map(|field| (field.key, each.meant(field.key).to_owned()))
                .collect::<Vec<_>>()
        };
        self.game == other.game && changes(self) == changes(other)
    }
}

impl Calculator {
    pub fn new(game: &'static Game) -> Self {
        let entries = game
            .fields
            .iter()
            .map(|field| Entry { is_entered: false, ..Entry::new(field, field.default_text()) });
        Self { game, entries: entries.collect() }
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.field.key == key)
    }

    pub fn text(&self, key: &str) -> &str {
        self.entry(key).map_or("", |entry| &entry.text)
    }

    /// The text with numbers in place of a sheet's values, and with any bonus.
    pub fn meant(&self, key: &str) -> &str {
        self.entry(key).map_or("", Entry::meant)
    }

    pub fn mean(&mut self, meaning: Meaning<'_>) {
        self.entries.iter_mut().for_each(|entry| entry.mean(meaning));
    }

    /// For when more kinds of text can be read than before.
    pub fn read_again(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.value = entry.field.read(entry.meant()));
    }

    /// Without any sheet's values or bonuses.
    pub fn without_sheet(mut self) -> Self {
        self.mean(&|_, _| None);
        self
    }

    /// The fields that apply and that somebody has set, if only to their defaults.
    pub fn entered(&self) -> impl Iterator<Item = &'static Field> {
        self.applying().filter(|entry| entry.is_entered).map(|entry| entry.field)
    }

    pub fn set(&mut self, key: &str, text: &str) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.field.key == key) {
            *entry = Entry::new(entry.field, on_one_line(text));
        }
    }

    pub fn with(&self, key: &str, text: &str) -> Self {
        let mut changed = self.clone();
        changed.set(key, text);
        changed
    }

    /// This player's side, in the situation of `open`, which is of the same game.
    pub fn facing(&self, open: &Self) -> Self {
        // Once there is a situation, a switch that was left off is part of it.
        let has_any = open.entries.iter().any(|entry| entry.field.is_situation && entry.is_entered);
        let stays = |Entry { field, is_entered, .. }: &Entry| {
            field.is_situation && (*is_entered || has_any && field.control == Control::Switch)
        };
        let entries = self.entries.iter().zip(&open.entries);
        let entries = entries.map(|(own, open)| if stays(open) { open } else { own });
        Self { game: self.game, entries: entries.cloned().collect() }
    }

    pub fn with_numbers(&self, numbers: &[(Field, i64)]) -> Self {
        let mut changed = self.clone();
        numbers.iter().for_each(|(field, number)| changed.set_number(field, *number));
        changed
    }

    /// With the numbers that a step of play has left. The inputs are kept under them.
    pub fn advanced(&self, numbers: &[(Field, i64)]) -> Self {
        let index = |field: &Field| self.game.fields.iter().position(|own| own.key == field.key);
        let progress = numbers.iter().filter_map(|(field, number)| Some((index(field)?, *number)));
        self.resumed(&progress.collect())
    }

    pub fn resumed(&self, progress: &Progress) -> Self {
        let mut resumed = self.clone();
        for &(index, number) in progress {
            let Some(entry) = resumed.entries.get_mut(index) else { continue };
            let input = entry.input.take().unwrap_or_else(|| Box::new(entry.clone()));
            *entry = Entry {
                input: Some(input),
                ..Entry::new(entry.field, entry.field.spelled(number))
            };
        }
        resumed
    }

    pub fn progress(&self) -> Progress {
        let number = |(index, entry): (usize, &Entry)| match (&entry.input, &entry.value) {
            (Some(_), Ok(Value::Number(number))) => Some((index, *number)),
            _ => None,
        };
        self.entries.iter().enumerate().filter_map(number).collect()
    }

    /// What the player has entered, without a game's progress. It is what links and saved rolls hold.
    pub fn inputs(&self) -> Self {
        let input = |entry: &Entry| entry.input.as_deref().unwrap_or(entry).clone();
        Self { game: self.game, entries: self.entries.iter().map(input).collect() }
    }

    fn set_number(&mut self, field: &Field, number: i64) {
        self.set(field.key, &field.spelled(number));
    }

    /// Moves a number by `step`, and into its range. Dice have their bonus moved.
    pub fn step(&mut self, field: &Field, step: i64) {
        let text = self.text(field.key);
        if self.meant(field.key) != text && field.read(text).is_err() {
            // It reads a sheet's values, which must stay.
            return self.set(field.key, &format!("{text}{step:+}"));
        }
        match (field.control, field.number_in(text).ok().flatten(), field.read(text)) {
            (Control::Number { default, min, max }, typed, _) => self.set_number(
                field,
                typed.map_or(default, |typed| (typed + step * field.step).clamp(min, max)),
            ),
            (Control::Amount { max, .. }, Some(typed), _) => {
                self.set_number(field, (typed + step).clamp(0, max))
            }
            (Control::Amount { max, .. }, _, Ok(Value::Damage(mut amount))) => {
                let range = amount.range();
                amount.flat += step.clamp(-range.low, max - range.high);
                self.set(field.key, &amount.total());
            }
            _ => self.set(field.key, &field.default_text()),
        }
    }

    /// The numbers of a list, or none if it has a fault.
    pub fn listed(&self, field: &Field) -> &[i64] {
        match self.entry(field.key).map(|entry| &entry.value) {
            Some(Ok(Value::List(numbers))) => numbers,
            _ => &[],
        }
    }

    /// Puts `number` into a list, or takes it out.
    pub fn toggle(&mut self, field: &Field, number: i64) {
        let (listed, mut others): (Vec<i64>, Vec<i64>) =
            self.listed(field).iter().partition(|&&it| it == number);
        others.extend(listed.is_empty().then_some(number));
        self.set(field.key, &others.iter().map(i64::to_string).collect::<Vec<_>>().join(","));
    }

    fn holds(&self, key: &str, value: Value) -> bool {
        self.entry(key).is_some_and(|entry| entry.value == Ok(value))
    }

    pub fn is_on(&self, field: &Field) -> bool {
        self.holds(field.key, Value::Switch(true))
    }

    pub fn has_answer(&self, key: &str, answer: &'static str) -> bool {
        self.holds(key, Value::Choice(answer))
    }

    pub fn applies(&self, field: &Field) -> bool {
        match field.needs {
            Some(Need::Answer(choice, answer)) => self.has_answer(choice, answer),
            Some(Need::NotZero(number)) => !self.holds(number, Value::Number(0)),
            Some(Need::Off(switch)) => !self.holds(switch, Value::Switch(true)),
            None => (self.game.applies)(field, &|other| self.entry(other.key)?.value.clone().ok()),
        }
    }

    fn applying(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| self.applies(entry.field))
    }

    /// The fields that apply and are not at their defaults.
    pub fn changed(&self) -> impl Iterator<Item = &'static Field> {
        self.applying().filter(|entry| !entry.is_default()).map(|entry| entry.field)
    }

    pub fn fault(&self, field: &Field) -> Option<Fault> {
        self.faults().find(|(faulty, _)| faulty.key == field.key).map(|(_, fault)| fault)
    }

    pub fn faults(&self) -> impl Iterator<Item = (&'static Field, Fault)> {
        let conflict = self.read().and_then(|values| (self.game.conflict)(&values));
        let own = self
            .applying()
            .filter_map(|entry| Some((entry.field, entry.value.as_ref().err()?.clone())));
        own.chain(conflict.map(|(field, id)| (field, Fault::Conflict(id))))
    }

    /// `None` while there is any fault.
    pub fn values(&self) -> Option<Values> {
        self.read().filter(|values| (self.game.conflict)(values).is_none())
    }

    fn read(&self) -> Option<Values> {
        let values =
            self.applying().map(|entry| Some((entry.field.key, entry.value.clone().ok()?)));
        Some(Values::new(self.game.outcomes(), values.collect::<Option<_>>()?))
    }

    /// Before it is worded.
    pub fn program(&self) -> Option<String> {
        Some((self.game.program)(&self.values()?))
    }

    pub fn expression(&self, words: Words<'_>) -> Option<String> {
        Some(worded(&self.program()?, words))
    }

    /// The expression, with inputs for those numbers and switches that allow it.
    pub fn form(&self, words: Words<'_>) -> Option<String> {
        // Looking for a conflict reads fields too.
        let values = self.values().and(self.read())?;
        Some(as_form(self.game.program, self.game.fields, values, words))
    }

    pub fn target(&self) -> Option<i64> {
        (self.game.target)(&self.values()?)
    }

    pub fn aside(&self) -> Option<(String, Vec<i64>)> {
        Some((self.game.aside?)(&self.values()?))
    }
}

//! What the player has asked: an expression and a target, or a calculator; and the mode.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::completed::Completed;
use super::help::{Example, OPENING};
use super::selection::Selection;
use crate::dice_core::syntax::{BadNumber, in_lines, on_one_line, whole_number};
use crate::dice_core::tree::Table;
use crate::dice_core::{Line, Mode, Problem, limits};
use crate::games::{Calculator, Game};
use crate::i18n::Language;
use crate::report::query::Subject;
use crate::toolkit::parse;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inputs {
    text: String,
    /// Whether the text is an AnyDice program. Only its run can tell what outputs it has.
    is_program: bool,
    /// Whether it was a random table when it last parsed.
    is_random_table: bool,
    /// Whether it was then a game that has no d20 test.
    is_modeless: bool,
    /// Whether it is a question in words, understood or not.
    is_worded: bool,
    /// What the open sheet makes of the text, once that has been worked out.
    completed: Option<Arc<Completed>>,
    /// That of the saved roll that it was, which decides what bonuses it takes. It leaves with its dice.
    pub group: Option<String>,
    /// The names of the bonuses that it has taken.
    pub bonuses: Vec<String>,
    /// The rolls that the text held when it last parsed.
    rolls: Vec<Part>,
    /// Which of them the cards and the tables describe.
    focus: usize,
    /// The table that the text held when it last parsed, and which of its cells they describe.
    table: Table,
    cell: usize,
    /// As typed. While it is empty, the report chooses one.
    target: String,
    /// Whether the target came with an example or a saved roll, and so leaves with its dice.
    is_target_lent: bool,
    selection: Selection,
    /// While there is one, it takes the place of the text and the target.
    pub calculator: Option<Calculator>,
}

/// Which of the inputs came with an example or a saved roll, and so leave with it.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Loans {
    target: bool,
    mode: bool,
}

impl Loans {
    pub fn has_target(self) -> bool {
        self.target
    }
}

/// Which cell of a table, and which of a line's results or a program's outputs, the odds describe.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choice {
    pub cell: usize,
    pub result: usize,
}

impl Choice {
    /// The cell and the result as links and storage have them: counted from 1, and left out if they are the first.
    pub fn numbers(self) -> [Option<usize>; 2] {
        [self.cell, self.result].map(|index| (index > 0).then(|| index + 1))
    }

    pub fn index(number: usize) -> Option<usize> {
        number.checked_sub(1)
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Part {
    text: String,
    /// Whether it ends in a verdict rather than a total: a test, a named outcome or a table's entry.
    is_verdict: bool,
}

impl Inputs {
    /// Without a `mode`, the text selects it.
    pub fn new(text: &str, target: &str, mode: Option<Mode>) -> Self {
        let mut inputs = Self::default();
        inputs.edit(text);
        inputs.set_target(target);
        inputs.selection.tapped = mode;
        inputs
    }

    pub fn typed(text: &str, target: Option<i64>, mode: Option<Mode>) -> Self {
        Self::new(text, &target.map(|target| target.to_string()).unwrap_or_default(), mode)
    }

    pub fn of_example(example: &Example, language: Language) -> Self {
        Self::typed(example.text(language), example.target, None).lent()
    }

    /// What a first visit shows, which has no words.
    pub fn opening() -> Self {
        Self::of_example(&OPENING, Language::default())
    }

    /// A game without modes is always rolled in the normal one.
    pub fn calculating(calculator: Calculator, mode: Option<Mode>) -> Self {
        let tapped = mode.filter(|_| calculator.game.modes.is_some());
        let selection = Selection { tapped, ..Selection::default() };
        Self { calculator: Some(calculator), selection, ..Self::default() }
    }

    /// The same inputs as a saved roll's or an example's, whose mode and target leave with it.
    pub fn lent(self) -> Self {
        self.with_loans(Loans { target: true, mode: true })
    }

    pub fn with_loans(mut self, loans: Loans) -> Self {
        if loans.mode {
            self.selection.lend();
        }
        Self { is_target_lent: self.is_target_lent || loans.target, ..self }
    }

    pub fn loans(&self) -> Loans {
        Loans { target: self.is_target_lent, mode: self.selection.tapped.is_none() }
    }

    /// A saved calculator of the same game, in this one's situation and in any mode that was tapped.
    pub fn swapped(&self, saved: &Calculator, mode: Mode) -> Option<Self> {
        let open = self.calculator.as_ref().filter(|open| open.game == saved.game)?;
        let selection = self.selection.swapped(saved.game.modes.map_or(Mode::Normal, |_| mode));
        Some(Self { selection, ..Self::calculating(saved.facing(open), None) })
    }

    /// As the player entered them, before any game's steps.
    pub fn without_progress(&self) -> Self {
        Self { calculator: self.calculator.as_ref().map(Calculator::inputs), ..self.clone() }
    }

    pub fn game(&self) -> Option<&'static Game> {
        self.calculator.as_ref().map(|calculator| calculator.game)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_program(&self) -> bool {
        self.is_program
    }

    pub fn is_random_table(&self) -> bool {
        self.is_random_table
    }

    pub fn is_worded(&self) -> bool {
        self.is_worded
    }

    /// Whether it is typed, and has only the normal mode.
    pub fn lacks_modes(&self) -> bool {
        let is_modeless = self.is_modeless && self.calculator.is_none();
        self.is_program || self.is_random_table || self.is_worded || is_modeless
    }

    pub fn completed(&self) -> Option<&Arc<Completed>> {
        self.completed.as_ref()
    }

    /// The text as notation that stands by itself.
    pub fn whole_text(&self) -> &str {
        self.completed.as_ref().map_or(&self.text, |completed| &completed.text)
    }

    pub fn complete(&mut self, completed: Completed) {
        completed.line.iter().for_each(|line| self.follow(line, true));
        self.completed = Some(Arc::new(completed));
    }

    pub fn forget_completion(&mut self) {
        (self.completed, self.bonuses) = Default::default();
    }

    /// Whether the text or every field can be read.
    pub fn is_readable(&self) -> bool {
        match (&self.calculator, &self.completed) {
            (Some(calculator), _) => calculator.values().is_some(),
            (None, Some(completed)) => completed.line.is_ok(),
            (None, None) => !self.rolls.is_empty(),
        }
    }

    pub fn target_text(&self) -> &str {
        &self.target
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    /// A tap may land on a row of an earlier line's odds.
    pub fn focus_on(&mut self, roll: usize) {
        // Only its run tells what results a program has, and a text may be waiting for its translator.
        self.focus = if self.rolls.is_empty() { roll } else { roll.min(self.rolls.len() - 1) };
    }

    pub fn choose_cell(&mut self, cell: usize) {
        self.cell = if self.rolls.is_empty() { cell } else { cell.min(self.table.cells() - 1) };
    }

    pub fn choice(&self) -> Choice {
        Choice { cell: self.cell, result: self.focus }
    }

    pub fn choose(&mut self, Choice { cell, result }: Choice) {
        self.choose_cell(cell);
        self.focus_on(result);
    }

    /// Whether the text has such a cell and result, as far as is known.
    pub fn has(&self, Choice { cell, result }: Choice) -> bool {
        self.rolls.is_empty() || cell < self.table.cells() && result < self.rolls.len()
    }

    /// In a mode that leaves with these inputs, unless they have no modes.
    pub fn lent_in(mut self, mode: Mode) -> Self {
        if self.game().is_none_or(|game| game.modes.is_some()) && self.mode() != mode {
            (self.selection.lent, self.selection.tapped) = (Some(mode), None);
        }
        self
    }

    pub fn mode(&self) -> Mode {
        if self.lacks_modes() { Mode::Normal } else { self.selection.mode() }
    }

    /// The mode that the text selects.
    pub fn own_mode(&self) -> Mode {
        self.selection.of_text
    }

    /// Takes back a tap on a mode.
    pub fn put_mode_back(&mut self) {
        self.selection.tapped = None;
    }

    /// Makes it a roll of another group, whose bonuses it then takes.
    pub fn join(&mut self, group: Option<String>) {
        self.group = group;
        self.forget_completion();
    }

    /// The mode, unless it is the one that the text selects anyway.
    pub fn chosen_mode(&self) -> Option<Mode> {
        Some(self.mode()).filter(|&mode| mode != self.selection.of_text)
    }

    pub fn tap_mode(&mut self, mode: Mode) {
        self.selection.tapped = Some(mode);
    }

    pub fn edit(&mut self, text: &str) {
        let text = in_lines(text);
        if first_term(&text) != first_term(&self.text) {
            (self.selection.lent, self.group) = (None, None);
            self.is_worded = false;
            self.drop_lent_target();
        }
        self.forget_completion();
        let parsed = parse(&text);
        // It stays one through a slip, so that the screen does not change between two keys.
        self.is_worded |= parsed.as_ref().is_err_and(Problem::is_of_words);
        let was_program = std::mem::replace(
            &mut self.is_program,
            parsed.as_ref().is_err_and(Problem::is_anydice),
        );
        match parsed {
            Ok(line) => self.follow(&line, text == self.text),
            Err(_) if self.is_program != was_program => self.forget_line(),
            Err(_) => {}
        }
        self.text = text;
    }

    /// For when more kinds of text can be read than before.
    pub fn read_again(&mut self) {
        match &mut self.calculator {
            Some(calculator) => calculator.read_again(),
            None => self.edit(&self.text.clone()),
        }
    }

    fn forget_line(&mut self) {
        (self.rolls, self.focus, self.table, self.cell, self.selection) = Default::default();
        (self.is_random_table, self.is_modeless) = (false, false);
        self.drop_lent_target();
    }

    fn follow(&mut self, line: &Line, is_same_text: bool) {
        // A text that could not be read at first keeps what came with it, as in a link.
        let was_waiting = self.rolls.is_empty() && is_same_text;
        match was_waiting {
            true => self.selection.of_text = line.mode(),
            false => self.selection.follow_text(line.mode()),
        }
        (self.is_random_table, self.is_modeless) =
            (line.is_random_table(), line.program.is_modeless());
        self.is_worded = line.is_question();
        if self.table.axes != line.table.axes || self.rolls.is_empty() {
            let cell = if was_waiting { self.cell.min(line.table.cells() - 1) } else { 0 };
            (self.table, self.cell) = (line.table.clone(), cell);
        }
        let rolls = line.rolls.iter().map(|roll| Part {
            text: roll.text.clone(),
            is_verdict: roll.expr.is_test() || roll.expr.is_named() || line.is_random_table(),
        });
        let before = std::mem::replace(&mut self.rolls, rolls.collect());
        if was_waiting {
            return self.focus_on(self.focus);
        }
        let changed: Vec<_> =
            before.iter().zip(&self.rolls).filter(|(old, new)| old != new).collect();
        let is_as_long = before.len() == self.rolls.len();
        if !is_as_long || changed.len() > 1 {
            self.focus = 0;
        }
        if !is_as_long || changed.iter().any(|(old, new)| old.is_verdict != new.is_verdict) {
            self.drop_lent_target();
        }
        // An attack's target must not go on, out of sight, to judge the damage that is typed beside it.
        let is_mixed =
            |rolls: &[Part]| rolls.windows(2).any(|pair| pair[0].is_verdict != pair[1].is_verdict);
        if is_mixed(&self.rolls) && !is_mixed(&before) {
            self.set_target("");
        }
    }

    fn drop_lent_target(&mut self) {
        if self.is_target_lent {
            self.set_target("");
        }
    }

    pub fn set_target(&mut self, typed: &str) {
        self.target = on_one_line(typed);
        self.is_target_lent = false;
    }

    /// Sets one that leaves with these inputs.
    pub fn lend_target(&mut self, target: i64) {
        (self.target, self.is_target_lent) = (target.to_string(), true);
    }

    /// A calculator or a line of tests hides the target's field, so what is in it counts for nothing.
    pub fn takes_target(&self) -> bool {
        let has_total = self.rolls.is_empty() || self.rolls.iter().any(|roll| !roll.is_verdict);
        has_total && self.calculator.is_none()
    }

    pub fn target(&self) -> Result<Option<i64>, BadNumber> {
        if self.takes_target() { whole_number(&self.target) } else { Ok(None) }
    }

    /// Moves the target by `step`, from `shown` if none is typed.
    pub fn step_target(&mut self, step: i64, shown: Option<i64>) {
        let from = self.target().ok().flatten().or(shown).unwrap_or(0);
        self.set_target(&(from + step).clamp(-limits::MAGNITUDE, limits::MAGNITUDE).to_string());
    }

    /// A target that cannot be read is left out, and a calculator with a fault writes no text.
    pub fn subject(&self, language: Language) -> Subject {
        let (text, target) = match &self.calculator {
            Some(calculator) => (
                calculator.expression(&|id| language.text(id)).unwrap_or_default(),
                calculator.target(),
            ),
            None => (self.whole_text().to_owned(), self.target().ok().flatten()),
        };
        Subject { text, mode: self.mode(), target, cell: self.cell, is_program: self.is_program }
    }
}

fn first_term(text: &str) -> Option<&str> {
    text.split(|c: char| !c.is_alphanumeric()).find(|run| !run.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tapped_mode_lasts_until_the_advantage_word_changes() {
        let mut inputs = Inputs::new("d20", "", Some(Mode::Disadvantage));
        let modes = ["d20+", "d20+5", "d20+5 adv", "d20+5 ad", "d20+5"].map(|text| {
            inputs.edit(text);
            inputs.mode()
        });
        assert_eq!(
            modes,
            [
                Mode::Disadvantage,
                Mode::Disadvantage,
                Mode::Advantage,
                Mode::Advantage,
                Mode::Normal
            ]
        );
    }

    #[test]
    fn an_examples_target_leaves_with_its_dice_but_a_typed_one_stays() {
        let mut inputs = Inputs::opening();
        inputs.edit("d20+7");
        assert_eq!(inputs.target(), Ok(Some(15)));
        inputs.edit("100d6");
        assert_eq!(inputs.target(), Ok(None));
        inputs.step_target(1, Some(350));
        inputs.edit("d4");
        assert_eq!(inputs.target(), Ok(Some(351)));
    }

    #[test]
    fn a_saved_rolls_mode_and_target_leave_with_its_dice() {
        let after = |texts: &[&str]| {
            let mut inputs = Inputs::new("(d20+7)", "18", Some(Mode::Advantage)).lent();
            texts.iter().for_each(|text| inputs.edit(text));
            (inputs.mode(), inputs.target().unwrap())
        };
        assert_eq!(after(&["(d20+", "(d20+8)"]), (Mode::Advantage, Some(18)));
        assert_eq!(after(&["", "(d20+7)"]), (Mode::Normal, None));
        assert_eq!(after(&["(2d6+7)"]), (Mode::Normal, None));
        assert_eq!(after(&["(d20+7) vs 9, 2d6"]), (Mode::Advantage, None));
    }

    #[test]
    fn a_line_of_tests_hides_a_typed_target_but_keeps_it() {
        let mut inputs = Inputs::new("d20+5 vs 15", "12", None);
        assert_eq!(inputs.subject(Language::English).target, None);
        inputs.edit("d20+5");
        assert_eq!(inputs.subject(Language::English).target, Some(12));
    }

    #[test]
    fn damage_beside_a_test_has_only_a_target_that_was_set_for_it() {
        let mut inputs = Inputs::new("d20+7", "15", None);
        ["d20+7 vs 15", "d20+7 vs 15, 2"].into_iter().for_each(|text| inputs.edit(text));
        assert_eq!(inputs.target(), Ok(None));
        inputs.set_target("9");
        inputs.edit("d20+7 vs 15, 2d6");
        assert_eq!(inputs.target(), Ok(Some(9)));
    }

    #[test]
    fn the_selected_roll_lasts_only_while_the_line_is_the_same() {
        let focus = |text| {
            let mut inputs = Inputs { focus: 1, ..Inputs::new("3d6, d20", "", None) };
            inputs.edit(text);
            inputs.focus
        };
        assert_eq!(["3d6, d20+", "3d6, d20+1", "d4, d8", "d4"].map(focus), [1, 1, 0, 0]);
    }

    #[test]
    fn a_program_has_no_mode_and_leaves_none_behind() {
        let mut inputs = Inputs::new("d20 adv vs 9, d4", "", Some(Mode::Disadvantage));
        inputs.edit("loop N over {1..9} { output Nd6 }");
        inputs.focus_on(7);
        inputs.edit("loop N over {1..9} { output Nd8 }");
        assert_eq!((inputs.chosen_mode(), inputs.focus(), inputs.takes_target()), (None, 7, true));
        assert!(inputs.subject(Language::English).is_program);
        inputs.edit("d20");
        assert_eq!((inputs.mode(), inputs.focus(), inputs.is_program()), (Mode::Normal, 0, false));
    }

    #[test]
    fn a_question_has_no_modes_whether_or_not_it_is_understood() {
        let mut inputs = Inputs::new("d20", "", Some(Mode::Advantage));
        let texts =
            ["chance of a 6 on a die", "chance of a 6 on a weird die", "chance", "d2+", "d20"];
        let worded = texts.map(|text| {
            inputs.edit(text);
            (inputs.is_worded(), inputs.mode() == Mode::Normal)
        });
        assert_eq!(worded, [true, true, true, false, false].map(|it| (it, it)));
    }

    #[test]
    fn targets_as_people_type_them() {
        let target = |typed| Inputs::new("d6", typed, None).target();
        assert_eq!(
            [" +5 ", "٥", "− ۵", "1,000"].map(target),
            [5, 5, -5, 1000].map(|target| Ok(Some(target)))
        );
        assert_eq!(target("-"), Err(BadNumber::Unfinished));
        for typed in ["1.5", "1,5", "1 5", "ten", "--5", "1000000000000001", "-9223372036854775808"]
        {
            assert_eq!(target(typed), Err(BadNumber::NotANumber), "{typed}");
        }
    }

    #[test]
    fn a_line_end_stays_in_the_text_and_joins_no_digits_in_the_target() {
        let inputs = Inputs::new("2d6\r\n3\u{2028}d4", "1\n5", None);
        assert_eq!((inputs.text(), inputs.target_text()), ("2d6\n3\nd4", "1 5"));
    }

    #[test]
    fn the_chosen_cell_lasts_only_while_the_table_is_the_same() {
        let cell = |text| {
            let mut inputs = Inputs::new("nd6 for n in 1..5", "", None);
            inputs.choose_cell(3);
            inputs.edit(text);
            inputs.subject(Language::English).cell
        };
        assert_eq!(["nd8+1 for n in 1..5", "nd6 for n in 2..5", "d6"].map(cell), [3, 0, 0]);
    }
}

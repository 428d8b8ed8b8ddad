//! The views that the first screen does without. Nothing else may name them, or they would be in its download.

use leptos::prelude::*;

use super::asked::Asked;
use super::calculators::{self, ArmorChart, OptionWorth};
use super::cards::OnlyCard;
use super::details::Condition;
use super::drawers::Drawers;
use super::editor::Editor;
use super::entries::entries;
use super::further::further;
use super::grid::Grid;
use super::keypad::Keypad;
use super::line_numbers::LineNumbers;
use super::playbook::{aim, strategy};
use super::problem::program_trouble;
use super::save_chart::save_chart;
use super::saved::naming::naming;
use super::saved::offers::offers;
use super::saved::switches::switches;
use super::saved::tiles::chips;
use super::stage::stage;
use super::stores::rest::{Part, Rest};
use super::stores::words::language;
use super::stores::{FirstStores, Stores};
use super::tray::handling;
use super::{calculating, lesson, pictures, program, rolling};
use crate::dice_core::word_problems::WordProblem;
use crate::session::acts::Act;

struct Views {
    stores: Stores,
    editor: Editor,
    problem: Memo<Option<WordProblem>>,
}

pub fn complete(first: FirstStores, editor: Editor) -> &'static dyn Rest {
    calculating::start(first, editor);
    let stores = Stores::complete(first, rolling::start(first, editor));
    Effect::new(move |_| stores.saved.editing.read().is_some().then(|| editor.is_naming.set(true)));
    Box::leak(Box::new(Views { stores, editor, problem: lesson::problem(first.question) }))
}

impl Rest for Views {
    fn view(&self, part: Part) -> AnyView {
        let Self { stores, editor, problem } = *self;
        let Stores { first, saved, cells, hand, sweep, tables, .. } = stores;
        let FirstStores { question, address, answer, rolls, .. } = first;
        match part {
            Part::Drawers => view! { <Drawers stores editor /> }.into_any(),
            Part::GameDetails(game) => calculators::details(first, game),
            Part::GameTable(table, place) => calculators::side_table(question, tables.get(), table, place),
            Part::Finish(label) => calculators::finish(question, rolls, label),
            Part::ArmorChart => view! { <ArmorChart question sweep=sweep.get() /> }.into_any(),
            Part::OptionWorth => view! { <OptionWorth question sweep=sweep.get() /> }.into_any(),
            Part::Boxes => calculators::boxes(question, answer, stores.boxes),
            Part::WhenToBank => strategy(question, stores.playbook.get(), "label-when-to-bank"),
            Part::Found => calculators::found(stores),
            Part::LessonOfMenus => lesson::of_menus(first, problem),
            Part::ProgramResults => program::results(stores),
            Part::ProgramTrouble => {
                (move || program_trouble(question.ending.read().as_ref()?, editor)).into_any()
            }
            Part::Grid => view! { <Show when=move || cells.matrix.read().is_some()><Grid question cells /></Show> }.into_any(),
            Part::Details => further(stores),
            Part::Condition => view! { <Condition answer />{aim(question, answer)} }.into_any(),
            Part::OnlyCard => view! { <OnlyCard answer /> }.into_any(),
            Part::Asked => view! { <Asked question editor /> }.into_any(),
            Part::LineNumbers => view! { <LineNumbers question /> }.into_any(),
            Part::SaveChart => {
                let button = move || save_chart(move || pictures::of_odds(question, answer));
                view! { <Show when=move || answer.has_report.get()>{button}</Show> }.into_any()
            }
            Part::Stage => stage(stores),
            Part::Entering => handling::first_entry(question, rolls, hand),
            Part::Handling => handling::under_way(stores),
            Part::Acts => handling::acts(stores),
            Part::Switches => switches(question, saved.sheets, hand),
            Part::Keypad => view! { <Keypad editor /> }.into_any(),
            Part::SavedChips => chips(saved, rolls),
            Part::Naming => naming(question, saved, editor),
            Part::Offers => offers(question, address, saved.sheets, editor),
            Part::Entries => entries(stores),
            Part::Lesson => lesson::typed(first, editor, problem),
        }
    }

    fn say_back(&self) -> Option<String> {
        self.problem.read().as_ref().map(|problem| language().word_problem(problem))
    }

    fn roll(&self) {
        self.editor.end_term();
        if self.stores.coach.can_play_on() && !self.stores.hand.is_entering.get() {
            self.stores.coach.play_on()
        } else {
            self.stores.hand.roll()
        }
    }

    fn is_staged(&self) -> bool {
        self.stores.large.is_open.get()
    }

    fn is_turn_over(&self) -> bool {
        self.stores.boxes.is_turn_over()
    }

    fn roll_label(&self) -> Option<String> {
        let rolls = self.stores.first.rolls;
        match self.stores.hand.next_throw() {
            _ if self.stores.hand.is_entering.get() => Some(language().text("label-roll-for-me")),
            Some(Act::Reroll(dice)) => {
                Some(language().format("label-roll-the-rest", &[("count", dice.len().into())]))
            }
            _ if self.stores.coach.can_play_on() => Some(language().text("label-play-on")),
            // With every die held there is nothing left to throw.
            _ if rolls.restart().is_some() || self.stores.hand.is_holding.get() => {
                Some(language().text("label-start-again"))
            }
            _ => None,
        }
    }
}

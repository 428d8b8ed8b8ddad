//! What is offered for a text that is refused: the values that it lacks, a sheet made of it, or the nearest examples.

use leptos::prelude::*;

use super::values::input_id;
use crate::browser::document;
use crate::components::editor::Editor;
use crate::components::entry::example_button;
use crate::components::stores::words::{language, t};
use crate::components::stores::{Address, Page, Question, Sheets};
use crate::dice_core::word_problems::Reader;
use crate::session::help_search::nearest_examples;
use crate::session::inputs::Inputs;
use crate::session::link::Drawer;
use crate::session::saved::Edit;
use crate::session::sheets::{Offer, offer};

pub fn offers(
    question: &'static Question,
    address: &'static Address,
    sheets: &'static Sheets,
    editor: Editor,
) -> AnyView {
    let values = Memo::new(move |_| sheets.shown.read().values.clone());
    let offer = question.after_key(move || {
        question.inputs(|inputs| offer(inputs, question.problem().as_ref(), &values.read()))
    });
    let examples = question.after_key(move || {
        let is_lost = question.problem().is_some_and(|it| it.is_dead_end());
        let is_lost = is_lost && question.game.get().is_none() && offer.read().is_none();
        let text = question.text.read();
        // A question about dice, coins or a bag is offered the menus instead.
        let has_menus =
            || question.is_worded.get() && Reader::new(&text).understood().experiment.is_some();
        if is_lost && !has_menus() { nearest_examples(&text) } else { Vec::new() }
    });
    let nearest = move || {
        let chips = examples
            .get()
            .into_iter()
            .map(|(it, _)| example_button(question, address, it))
            .collect_view();
        (!chips.is_empty())
            .then(|| view! { <span class="nearest">{t("label-nearest")}</span>{chips} })
    };
    Effect::new(move |_| {
        editor.has_offer.set(offer.read().is_some() || !examples.read().is_empty())
    });
    let accept = move |_| match offer.get() {
        Some(Offer::Values(names))
            if names.iter().all(|name| sheets.edit(Edit::SetValue(name.clone(), 0))) =>
        {
            sheets.page.set(Page::Values);
            address.open_drawer(Drawer::Saved);
            request_animation_frame(move || document::focus(&input_id(&names[0])));
        }
        Some(Offer::Monster) if sheets.add_monster(&question.text.get()) => {
            // The sheet has taken the text's place, and Back brings that back.
            address.open(Inputs::default());
            address.open_drawer(Drawer::Saved);
        }
        _ => {}
    };
    let label = move || match offer.get()? {
        Offer::Values(names) => {
            let listed = language().with_commas(names.iter().map(|name| language().notation(name)));
            Some(language().format(
                "label-add-values",
                &[("names", listed.into()), ("count", names.len().into())],
            ))
        }
        Offer::Monster => Some(language().text("label-sheet-of-monster")),
    };
    view! { <Show when=move || offer.read().is_some()><button class="chip fix" data-testid="offer" data-once on:click=accept>{label}</button></Show>{nearest} }.into_any()
}

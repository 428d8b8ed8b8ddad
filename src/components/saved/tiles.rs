//! The saved rolls as chips under the field, and as tiles in their drawer. One tap rolls either.

use leptos::prelude::*;

use crate::components::stores::words::{language, t};
use crate::components::stores::{Rolls, Saved, Sheets, Stores};
use crate::components::text::{aria, code};
use crate::dice_core::Mode;
use crate::dice_core::syntax::on_one_line;
use crate::i18n::Language;
use crate::report::outputs::shortened;
use crate::session::link::Drawer;
use crate::session::saved::{SavedRoll, Values};

/// The roll at a place in the sheet's order. Its view outlives a rename or a move, so that a tap on its way is
/// not lost.
pub fn roll_at(
    sheets: &'static Sheets,
    position: impl Fn() -> Option<usize> + Send + Sync + 'static,
) -> Memo<SavedRoll> {
    Memo::new(move |_| {
        position().and_then(|at| sheets.shown.read().rolls.get(at).cloned()).unwrap_or_default()
    })
}

pub fn chips(saved: &'static Saved, rolls: &'static Rolls) -> AnyView {
    let sheets = saved.sheets;
    let chip = move |position: usize| {
        let roll = roll_at(sheets, move || Some(position));
        let roll_it = move |_| {
            saved.open(&roll.get());
            rolls.roll();
        };
        view! { <button class="chip saved" aria-current=is_open(saved, roll) on:click=roll_it><bdi>{move || roll.read().name.clone()}</bdi></button> }
    };
    view! { <For each=move || 0..sheets.shown.read().rolls.len() key=|position| *position children=chip /> }.into_any()
}

fn is_open(saved: &'static Saved, roll: Memo<SavedRoll>) -> impl Fn() -> &'static str {
    move || aria(saved.open_name.read().as_ref() == Some(&roll.read().name))
}

/// Group by group. The drawer stays open for the next roll.
pub fn tiles(stores: Stores) -> AnyView {
    let sheets = stores.saved.sheets;
    let values = Memo::new(move |_| {
        Some(sheets.shown.get()).filter(|it| !it.is_plain()).map(|it| it.values.clone())
    });
    let groups = Memo::new(move |_| sheets.shown.read().groups());
    let group = move |(title, positions): (Option<String>, Vec<usize>)| {
        let has_others = groups.read_untracked().len() > 1;
        let title = move || title.clone().or(has_others.then(t("label-no-group")));
        let tile = |position| tile(stores, roll_at(sheets, move || Some(position)), values);
        view! {
            {move || title().map(|title| view! { <h3 class="group-title"><bdi>{title}</bdi></h3> })}
            <div class="saved-rolls" class:dense=has_others>{positions.into_iter().map(tile).collect_view()}</div>
        }
    };
    view! {
        <p class="empty" hidden=move || !groups.read().is_empty()>{t("say-no-saved")}</p>
        {move || groups.get().into_iter().map(group).collect_view()}
    }
    .into_any()
}

fn tile(
    Stores { first, saved, .. }: Stores,
    roll: Memo<SavedRoll>,
    values: Memo<Option<Values>>,
) -> AnyView {
    let (address, rolls) = (first.address, first.rolls);
    let roll_it = move |_| {
        saved.open(&roll.get());
        rolls.roll();
        // A roll that is refused has its message under the field.
        if rolls.can_be_made() {
            address.open_drawer(Drawer::Saved)
        } else {
            address.close_drawer()
        }
    };
    view! {
        <button aria-current=is_open(saved, roll) on:click=roll_it>
            <bdi>{move || roll.read().name.clone()}</bdi>" "
            <small>{move || contents(&roll.read(), values.read().as_ref(), language())}</small>
        </button>
    }
    .into_any()
}

/// What it rolls: as it was typed or, given its sheet's `values`, in brief and with their numbers.
pub fn contents(roll: &SavedRoll, values: Option<&Values>, language: Language) -> AnyView {
    let target = roll.target.map(|target| format!(" ≥ {target}")).unwrap_or_default();
    let asked = match roll.calculator() {
        Some(mut calculator) => {
            calculator.mean(&|_, typed| values?.worked_out(typed));
            language.calculator(&calculator).into_any()
        }
        None => {
            let worked = values.and_then(|values| values.in_brief(&roll.text));
            code(&format!(
                "{}{target}",
                shortened(&on_one_line(worked.as_ref().unwrap_or(&roll.text)))
            ))
        }
    };
    (asked, " ", (roll.mode != Mode::Normal).then(|| language.mode_in(roll.game(), roll.mode)))
        .into_any()
}

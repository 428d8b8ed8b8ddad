//! A sheet's bonuses, within reach of Roll: the switches, and those that are offered after a hit.

use leptos::prelude::*;

use crate::browser::document;
use crate::components::stores::words::{language, t};
use crate::components::stores::{Hand, Question, Sheets};
use crate::components::text::{aria, code};
use crate::dice_core::Line;
use crate::session::acts::{Act, Addition};
use crate::session::saved::{Bonus, Occasion};

pub fn switches(
    question: &'static Question,
    sheets: &'static Sheets,
    hand: &'static Hand,
) -> AnyView {
    let names = Memo::new(move |_| {
        let sheet = sheets.shown.get();
        let switches = sheet.bonuses.iter().filter(|it| it.to != Occasion::Hit);
        switches.map(|bonus| bonus.name.clone()).collect::<Vec<_>>()
    });
    let taken = Memo::new(move |_| question.inputs(|inputs| inputs.bonuses.clone()));
    let switch = move |name: String| {
        let (face, name) = (name.clone(), StoredValue::new(name));
        let is_on = move || sheets.is_on(&name.read_value());
        let is_idle = move || is_on() && !taken.read().contains(&name.read_value());
        view! {
            <button class="chip" class:idle=is_idle aria-pressed=move || aria(is_on()) on:click=move |_| sheets.switch(&name.read_value())>
                <bdi>{face}</bdi><span class="unseen">{move || is_idle().then(|| format!(" ({})", t("label-not-for-this-roll")()))}</span>
            </button>
        }
    };
    let after_hit = Memo::new(move |_| {
        let (Some(rolled), sheet) = (hand.rolled(), sheets.shown.get()) else { return Vec::new() };
        let is_offered =
            |bonus: &&Bonus| bonus.to == Occasion::Hit && bonus.is_for(rolled.group.as_deref());
        let addition = |bonus: &Bonus| {
            Some((bonus.name.clone(), Addition::after_hit(&rolled, bonus.amount(&sheet.values)?)?))
        };
        sheet.bonuses.iter().filter(is_offered).filter_map(addition).collect()
    });
    let offer = move |(name, addition): (String, Addition)| {
        let dice = code(&addition.text());
        let add = move |_| {
            document::focus("tray");
            hand.carry_out(&Act::Add(addition.clone()));
        };
        view! { <button class="chip after-hit" data-once on:click=add><bdi>{name}</bdi>" "{dice}</button> }
    };
    let creatures = Memo::new(move |_| sheets.situation.read().creatures);
    let several = move || {
        let count = creatures.get()?;
        let label = language().format("label-for-creatures", &[("count", count.into())]);
        let is_repeated = move |line: &Line| line.rolls.iter().any(|roll| roll.times == count);
        let is_idle = move || {
            !question.parsed.read().as_ref().is_ok_and(is_repeated)
                && sheets.for_creatures(question).is_none()
        };
        Some(
            view! { <button class="chip" class:idle=is_idle aria-pressed="true" on:click=move |_| sheets.situation.write().creatures = None>{label}</button> },
        )
    };
    let is_empty =
        move || names.read().is_empty() && after_hit.read().is_empty() && creatures.get().is_none();
    view! {
        <div class="chips switches" role="group" aria-label=t("label-bonuses") hidden=is_empty>
            {several}
            <For each=move || names.get() key=Clone::clone children=switch />
            {move || after_hit.get().into_iter().map(offer).collect_view()}
        </div>
    }
    .into_any()
}

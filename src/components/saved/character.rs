//! The form that starts a character of Dungeons & Dragons.

use leptos::prelude::*;

use crate::browser::{document, field};
use crate::components::stores::words::{language, t};
use crate::components::stores::{Sheets, toggle};
use crate::components::text::aria;
use crate::session::sheets::character::{
    BONUSES, Character, LEVELS, SCORES, SKILLS, WEAPONS, ability,
};

pub fn form(sheets: &'static Sheets) -> AnyView {
    let draft = Memo::new(move |_| sheets.character.get().unwrap_or_default());
    let change =
        move |change: &dyn Fn(&mut Character)| sheets.character.write().iter_mut().for_each(change);
    let number = move |label: Signal<String>,
                       usual: &'static str,
                       text: fn(&mut Character, usize) -> &mut String,
                       index,
                       is_sound: Signal<bool>| {
        view! {
            <label class="entered">
                {label}
                <input type="text" inputmode="numeric" enterkeyhint="next" autocomplete="off" placeholder=usual value=text(&mut draft.get_untracked(), index).clone() aria-invalid=move || aria(!is_sound.get()) on:input=move |event| change(&|it| *text(it, index) = field::typed(&event)) />
            </label>
        }
    };
    let score = move |index: usize| {
        let is_sound = Signal::derive(move || draft.read().modifier(index).is_some());
        number(
            Signal::derive(move || ability(index, language())),
            "10",
            |it, index| &mut it.scores[index],
            index,
            is_sound,
        )
    };
    let ticks = move |title: &'static str,
                      names: Vec<Signal<String>>,
                      ticked: fn(&mut Character) -> &mut Vec<usize>| {
        let tick = |(index, name): (usize, Signal<String>)| {
            let is_ticked = move || ticked(&mut draft.get()).contains(&index);
            view! { <button type="button" class="chip" aria-pressed=move || aria(is_ticked()) on:click=move |_| change(&|it| toggle(ticked(it), index))>{name}</button> }
        };
        view! { <fieldset class="ticks"><legend>{t(title)}</legend>{names.into_iter().enumerate().map(tick).collect_view()}</fieldset> }.into_any()
    };
    let named =
        |ids: &[&'static str]| ids.iter().map(|&id| Signal::derive(t(id))).collect::<Vec<_>>();
    let abilities =
        (0..6).map(|index| Signal::derive(move || ability(index, language()))).collect();
    let fault = move || {
        let range = match draft.read().level() {
            None => LEVELS,
            Some(_) => {
                (0..6).any(|index| draft.read().modifier(index).is_none()).then_some(SCORES)?
            }
        };
        Some(language().format(
            "say-number-range",
            &[("min", (*range.start()).into()), ("max", (*range.end()).into())],
        ))
    };
    let close = move || {
        sheets.character.set(None);
        document::focus("saved");
        document::scroll_to_top();
    };
    let create = move |_| match draft.get().sheet(language()) {
        Some(sheet) => _ = sheets.add(sheet).then(close),
        None => document::reveal("#saved [aria-invalid=true]"),
    };
    view! {
        <div class="sheet-form character">
            <div class="scores-entered">
                <label class="entered">
                    {t("label-character-name")}
                    <input type="text" dir="auto" autocomplete="off" enterkeyhint="next" placeholder=t("label-my-character") value=draft.get_untracked().name on:input=move |event| change(&|it| it.name = event_target_value(&event)) />
                </label>
                {number(Signal::derive(t("label-level")), "1", |it, _| &mut it.level, 0, Signal::derive(move || draft.read().level().is_some()))}
                {(0..6).map(score).collect_view()}
            </div>
            <p class="trouble" role="alert">{fault}</p>
            {ticks("label-proficient-saves", abilities, |it| &mut it.saves)}
            {ticks("label-proficient-skills", named(&SKILLS.map(|it| it.0)), |it| &mut it.skills)}
            {ticks("label-weapons", named(&WEAPONS.map(|it| it.0)), |it| &mut it.weapons)}
            {ticks("label-bonuses", named(&BONUSES.map(|it| it.0)), |it| &mut it.bonuses)}
            <div class="actions">
                <button type="submit" on:click=create>{t("label-make-sheet")}</button>
                <button on:click=move |_| close()>{t("label-cancel")}</button>
            </div>
        </div>
    }
    .into_any()
}

//! The choice that a game has stopped at: each option with what it is worth, and the best one marked.

use leptos::prelude::*;

use super::advice::suggestions;
use crate::browser::document;
use crate::components::stores::words::{language, t};
use crate::components::stores::{Coach, Hand, Rolls};
use crate::components::text::aria;
use crate::dice_core::roll::choices::{Options, Pick};
use crate::report::advice::MOST_RANKED;
use crate::session::acts::best::Suggestion;
use crate::session::choosing::{option, pick_of};

pub fn choosing(rolls: &'static Rolls, hand: &'static Hand, coach: &'static Coach) -> AnyView {
    let options = Memo::new(move |_| Some(rolls.landed.get()?.open.pending.clone()?.options));
    let are_dice = Memo::new(move |_| matches!(*options.read(), Some(Options::Dice { .. })));
    view! {
        {move || if are_dice.get() { dice(rolls, hand, coach, options) } else { listed(rolls, coach, options) }}
        <p class="changes" hidden=move || !coach.is_silent.get()>{t("say-no-advice")}</p>
    }
    .into_any()
}

/// "mean 8.14", or for a test its chance.
fn worth(coach: &'static Coach, pick: &Pick) -> Option<String> {
    let (figure, is_test) =
        (coach.worth(pick)?.figure.into(), coach.advice.read().as_ref()?.is_test);
    Some(match is_test {
        true => language().format("say-prospect-passes", &[("chance", figure)]),
        false => language().format("label-mean-of", &[("figure", figure)]),
    })
}

fn button(
    coach: &'static Coach,
    pick: Memo<Option<Pick>>,
    title: impl Fn() -> Option<String> + Send + 'static,
    test_id: &'static str,
) -> AnyView {
    let is_best =
        move || pick.get().and_then(|pick| coach.worth(&pick)).is_some_and(|it| it.cost.is_none());
    let confirm = move |_| {
        if let Some(pick) = pick.get() {
            document::focus("tray");
            coach.pick(pick);
        }
    };
    view! {
        <button class="act option" class:best=is_best data-once data-testid=test_id aria-disabled=move || aria(pick.read().is_none()) on:click=confirm>
            <span>{title}</span>" "
            <small>{move || is_best().then(|| view! { <b>{t("label-best-option")}</b>" · " })}{move || worth(coach, &pick.get()?)}</small>
        </button>
    }
    .into_any()
}

/// Of a long list, the best few have buttons, and any can be picked from a menu.
fn listed(rolls: &'static Rolls, coach: &'static Coach, options: Memo<Option<Options>>) -> AnyView {
    const OF_A_LONG_LIST: usize = 3;
    let count = Memo::new(move |_| options.get().and_then(|it| it.count()).unwrap_or(0));
    let is_long = move || count.get() > MOST_RANKED;
    let shown = move || match is_long() {
        true => coach
            .advice
            .get()
            .into_iter()
            .flat_map(|it| it.ranked)
            .take(OF_A_LONG_LIST)
            .flat_map(|it| it.0)
            .collect(),
        false => Vec::from_iter(0..count.get()),
    };
    let title = move |index: usize| {
        Some(option(
            &*rolls.landed.get().filter(|_| index < count.get())?,
            &vec![index],
            language(),
        ))
    };
    let each = move |index: usize| {
        button(coach, Memo::new(move |_| Some(vec![index])), move || title(index), "option")
    };
    let menu = move || {
        let pick = move |event| {
            event_target_value(&event).parse().into_iter().for_each(|index| coach.pick(vec![index]))
        };
        let entries =
            (0..count.get()).map(|index| view! { <option value=index>{title(index)}</option> });
        view! { <select aria-label=t("label-other-option") on:change=pick><option value="" selected>{t("label-other-option")}</option>{entries.collect_view()}</select> }
    };
    view! {
        <div class="acts picks" role="group" aria-label=t("say-choose")>
            <For each=shown key=|index| *index children=each />
            {move || is_long().then(menu)}
        </div>
    }
    .into_any()
}

fn dice(
    rolls: &'static Rolls,
    hand: &'static Hand,
    coach: &'static Coach,
    options: Memo<Option<Options>>,
) -> AnyView {
    let picking = move |is_chosen: bool| {
        Memo::new(move |_| {
            let options = options.get()?;
            let Options::Dice { dice, .. } = &options else { return None };
            Some(pick_of(dice, &hand.chosen.read(), is_chosen)).filter(|pick| options.allow(pick))
        })
    };
    let (reroll, hold, count) = (picking(true), picking(false), move || hand.chosen.read().len());
    let reroll_title = move || {
        Some(if count() == 0 {
            language().text("label-reroll-none")
        } else {
            language().format("label-reroll", &[("count", count().into())])
        })
    };
    let hold_title =
        move || {
            Some(language().format(
                "label-hold",
                &[("count", count().into()), ("rest", hold.get()?.len().into())],
            ))
        };
    let can_hold = move || count() > 0 && hold.get().is_some_and(|pick| !pick.is_empty());
    let is_asked = RwSignal::new(false);
    Effect::new(move |_| rolls.landed.with(|_| is_asked.set(false)));
    let best = Memo::new(move |_| {
        let (Options::Dice { dice, .. }, advice) =
            (options.get().filter(|_| is_asked.get())?, coach.advice.get()?)
        else {
            return None;
        };
        let suggestion = |(pick, _): &(Pick, _)| {
            Some(Suggestion {
                dice: pick.iter().map(|&it| dice[it].0).collect(),
                said: worth(coach, pick)?,
            })
        };
        advice.ranked.iter().take(3).map(suggestion).collect::<Option<Vec<_>>>()
    });
    let press_best = move || {
        best.get().into_iter().flatten().take(1).for_each(|it| hand.chosen.set(it.dice));
    };
    Effect::new(move |_| press_best());
    let advise = move |_| {
        is_asked.set(true);
        press_best();
    };
    view! {
        {suggestions(hand, best)}
        <div class="acts">
            {button(coach, reroll, reroll_title, "reroll")}
            <Show when=can_hold>{button(coach, hold, hold_title, "hold")}</Show>
            <button data-testid="advise" hidden=coach.is_silent on:click=advise>{t("label-best-option")}</button>
        </div>
    }
    .into_any()
}

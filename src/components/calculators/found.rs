//! The rolls that Find dice suggests. A tap on one opens it.

use leptos::prelude::*;

use crate::browser::document;
use crate::chart::lines::steps;
use crate::components::notes::Notes;
use crate::components::stores::words::{language, t};
use crate::components::stores::{Address, FirstStores, Question, Stores};
use crate::components::text::{code, figure, prose};
use crate::dice_core::Cause;
use crate::games::{Field, find};
use crate::report::find::Found;
use crate::session::inputs::Inputs;

pub fn found(Stores { first, finder, .. }: Stores) -> AnyView {
    let FirstStores { question, address, answer, .. } = first;
    let finder = finder.get();
    let has_fault = move || question.calculator(|it| it.faults().next().is_some()) == Some(true);
    let list = move || {
        let wanted = finder.wanted.get()?;
        let said = match finder.found.get()? {
            Ok(rolls) if rolls.is_empty() => language().marked("say-no-roll-fits", &[]),
            Ok(rolls) => {
                let target = wanted.reach.map(|(target, _)| target);
                let rolls = rolls.into_iter().map(|found| roll(address, found, target));
                return Some(view! { <ol>{rolls.collect_view()}</ol> }.into_any());
            }
            Err(problem) if problem.cause() == Cause::TooLarge => {
                language().marked("say-too-large-to-imitate", &[])
            }
            Err(problem) => language().problem(&problem, &wanted.like.unwrap_or_default()),
        };
        Some(view! { <p class="trouble" data-testid="problem">{prose(&said)}</p> }.into_any())
    };
    let has_key = move || matches!(&*finder.found.read(), Some(Ok(all)) if all.iter().any(|it| !it.wanted_curve.is_empty()));
    view! {
        <div class="finder">
            <div class="invitation" hidden=move || finder.wanted.read().is_some() || has_fault()>
                <p>{t("say-find-invitation")}</p>
                {find::EXAMPLES.map(|(id, fields)| example(question, id, fields))}
            </div>
            <Notes question answer />
            <h2 hidden=move || !matches!(*finder.found.read(), Some(Ok(_)))>
                {t("label-best-rolls")}<small hidden=move || !has_key()>{t("label-wanted-curve")}</small>
            </h2>
            {list}
            <details><summary>{t("label-what-is-searched")}</summary><p>{move || prose(&language().marked(&find::GAME.rules(), &[]))}</p></details>
        </div>
    }
    .into_any()
}

fn example(
    question: &'static Question,
    id: &'static str,
    fields: [(Field, &'static str); 2],
) -> AnyView {
    let fill = move |_| {
        question
            .change_calculator(|it| fields.iter().for_each(|(field, text)| it.set(field.key, text)))
    };
    view! { <button on:click=fill>{move || prose(&language().marked(id, &[]))}</button> }.into_any()
}

fn roll(address: &'static Address, found: Found, target: Option<i64>) -> AnyView {
    let Found { text, is_exact, mean, deviation, min, max, chance, gap, curve, wanted_curve } =
        found;
    let (language, name) = (language(), code(&text));
    let item = |title: String, (value, miss): (String, Option<String>)| {
        view! { <span><small>{title}</small>" "{figure(value)}" "{miss.map(|miss| view! { <i>{figure(miss)}</i> })}" "</span> }
    };
    let own = [
        ("label-mean", mean),
        ("label-deviation-brief", deviation),
        ("label-min", min),
        ("label-max", max),
    ];
    let reach =
        target.map(|it| language.format("read-or-more", &[("what", it.to_string().into())]));
    let figures = own.into_iter().map(|(id, it)| (language.text(id), it)).chain(reach.zip(chance));
    let verdict = match gap {
        Some(gap) => Some(language.format("say-within-points", &[("points", gap.into())])),
        None => is_exact.then(|| language.text("label-exact-match")),
    };
    let open = move |_| {
        address.open(Inputs::typed(&text, target, None).lent());
        document::scroll_to_top();
    };
    view! {
        <li>
            <button on:click=open>
                <span class="suggested"><b data-testid="found">{name}</b>" "<small class:exact=is_exact>{verdict}</small></span>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                    <path d=steps(&curve) /><path class="wanted" d=steps(&wanted_curve) />
                </svg>
                <span class="misses">{figures.map(|(title, it)| item(title, it)).collect_view()}</span>
            </button>
        </li>
    }
    .into_any()
}

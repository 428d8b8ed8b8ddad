//! Tapping in the faces of real dice, one die at a time.

use leptos::prelude::*;

use crate::browser::document;
use crate::components::stores::Hand;
use crate::components::stores::words::{language, t};
use crate::components::text::{aria, figure};
use crate::session::entering::{die_name, keys};

/// A die with more faces than this has a menu in place of keys.
const MOST_KEYS: usize = 20;

/// The button that starts it, for a new roll. Beside other buttons there is room only for an icon.
pub fn start(hand: &'static Hand, is_icon: bool) -> AnyView {
    let start = move |_| hand.perform(None, Some(Vec::new()));
    let title = move || if is_icon { "✎".to_owned() } else { language().text("label-real-dice") };
    view! {
        <button class=if is_icon { "quiet icon real" } else { "chip" } data-testid="enter" aria-label=t("label-real-dice") hidden=move || !hand.can_enter.get() on:click=start>{title}</button>
    }
    .into_any()
}

pub fn pad(hand: &'static Hand) -> AnyView {
    request_animation_frame(|| document::focus("entering"));
    let wanted = Memo::new(move |_| Some(hand.entering.read().as_ref()?.wanted.clone()));
    let tapped =
        move || hand.entering.read().iter().flat_map(|it| &it.faces).cloned().collect::<Vec<_>>();
    let prompt = move || {
        let die = die_name(&wanted.get()?);
        Some(language().format(
            "say-enter-die",
            &[("number", (tapped().len() + 1).into()), ("die", die.into())],
        ))
    };
    let tap = move |key: Option<(u32, String)>| {
        hand.enter(key);
        if hand.entering.read().is_none() {
            document::focus("tray");
        }
    };
    let faces = move || {
        let keys = keys(&wanted.get()?, language());
        if keys.len() <= MOST_KEYS {
            let key = |(side, face): (u32, String)| {
                let shown = face.clone();
                view! { <button data-testid="face" on:click=move |_| tap(Some((side, face.clone())))><bdi>{shown}</bdi></button> }
            };
            return Some(keys.into_iter().map(key).collect_view().into_any());
        }
        let entries = keys
            .iter()
            .enumerate()
            .map(|(index, (_, face))| view! { <option value=index>{face.clone()}</option> })
            .collect_view();
        let pick = move |event| {
            let key = event_target_value(&event)
                .parse()
                .ok()
                .and_then(|index: usize| keys.get(index).cloned());
            event_target::<web_sys::HtmlInputElement>(&event).set_value("");
            key.into_iter().for_each(|key| tap(Some(key)));
        };
        Some(view! { <select aria-label=t("label-face") on:change=pick><option value="" selected>{t("label-face")}</option>{entries}</select> }.into_any())
    };
    let cancel = move |_| {
        hand.entering.set(None);
        document::focus("tray");
    };
    view! {
        <div class="entering" id="entering" role="group" tabindex="-1" aria-label=t("label-real-dice")>
            <p aria-live="polite"><span>{prompt}</span>" "<b>{move || figure(tapped().join(" "))}</b></p>
            <div class="faces" dir="ltr">{faces}</div>
            <div class="acts">
                <button aria-disabled=move || aria(tapped().is_empty()) on:click=move |_| tap(None)>{t("label-take-back")}</button>
                <button class="quiet" on:click=cancel>{t("label-cancel")}</button>
            </div>
        </div>
    }
    .into_any()
}

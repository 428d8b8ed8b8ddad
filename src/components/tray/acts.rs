//! The row under the tray: reroll, hold, add and critical, or a game's own push or turn.

use leptos::prelude::*;

use crate::browser::document;
use crate::components::stores::words::{language, t};
use crate::components::stores::{Boxes, Hand, Rolls};
use crate::components::text::aria;
use crate::games::Play;
use crate::games::yahtzee::BOXES;
use crate::i18n::capitalized;
use crate::session::acts::{Act, Addition, Critical, best};
use crate::session::choosing::spaced;
use crate::session::play;
use crate::session::rolled::Rolled;

#[component]
pub fn Acts(rolls: &'static Rolls, hand: &'static Hand, boxes: &'static Boxes) -> impl IntoView {
    let is_turn = Memo::new(move |_| {
        rolls.landed.get().is_some_and(|it| matches!(it.play(), Play::Turn { .. }))
    });
    let push = Memo::new(move |_| play::push(&*rolls.landed.get()?));
    // Beside Reroll and Hold there is no room for it.
    let can_undo = move || {
        rolls.log.read().can_undo()
            && (is_turn.get() || hand.is_holding.get() || hand.chosen.read().is_empty())
    };
    let undo = move |_| {
        document::focus("tray");
        hand.undo();
    };
    view! {
        <Show when=move || push.read().is_some()>
            <ActButton hand act=push title=Signal::derive(t("label-push")) hint="say-tap-dice" test_id="push" />
        </Show>
        {move || if is_turn.get() { turn(rolls, hand, boxes) } else { changes(rolls, hand) }}
        <button class="quiet icon undo" data-once aria-label=t("label-undo-change") hidden=move || !can_undo() on:click=undo>"↶"</button>
    }
}

/// The Roll button makes a turn's throws, so this has only their odds, and a way out.
fn turn(rolls: &'static Rolls, hand: &'static Hand, boxes: &'static Boxes) -> AnyView {
    let is_under_way = move || boxes.showing.get().is_some_and(|it| it.rolls > 0);
    let said = move || {
        let held = hand.rolled()?.faces_of(&hand.chosen.read());
        held_for(boxes, &held)
            .or_else(|| boxes.chosen.read().is_none().then(|| language().text("say-tap-to-hold")))
    };
    let start = move |_| {
        document::focus("tray");
        rolls.roll();
    };
    view! {
        <Show when=is_under_way>
            <p class="prospects" aria-live="polite">{said}</p>
            <button on:click=start>{t("label-new-turn")}</button>
        </Show>
    }
    .into_any()
}

fn changes(rolls: &'static Rolls, hand: &'static Hand) -> AnyView {
    let count = Memo::new(move |_| hand.chosen.read().len());
    let reroll = Memo::new(move |_| Some(Act::Reroll(hand.chosen.get())));
    let hold = Memo::new(move |_| hand.holding());
    let counted = move |id| {
        Signal::derive(move || {
            let rest = if let Some(Act::Reroll(dice)) = hold.get() { dice.len() } else { 0 };
            language().format(id, &[("count", count.get().into()), ("rest", rest.into())])
        })
    };
    let has_loose_dice = move || rolls.landed.get().is_some_and(|it| !it.loose_dice().is_empty());
    let can_advise = Memo::new(move |_| {
        !hand.is_holding.get() && rolls.landed.get().is_some_and(|it| best::advised(&it).is_some())
    });
    let starter = move |label,
                        class: Option<&'static str>,
                        likeliest: fn(&Rolled) -> Option<Act>| {
        let first = Memo::new(move |_| likeliest(&*hand.rolled()?));
        let start = move |_| {
            hand.gather(first.get());
            request_animation_frame(|| document::focus("adding"));
        };
        view! { <button class=class hidden=move || { count.get() > 0 || first.read().is_none() } on:click=start>{t(label)}</button> }
    };
    let release = move |_| {
        document::focus("tray");
        hand.gather(None);
    };
    view! {
        <Show when=has_loose_dice>
            <ActButton hand act=reroll title=counted("label-reroll") hint="say-tap-dice" test_id="reroll" />
        </Show>
        <Show when=move || hold.read().is_some()>
            <ActButton hand act=hold title=counted("label-hold") hint="say-tap-dice" test_id="hold" carry_out=Hand::hold />
        </Show>
        <button data-testid="advise" hidden=move || !can_advise.get() on:click=move |_| hand.advise()>{t("label-best-option")}</button>
        {starter("label-add", None, |rolled| Addition::likeliest(rolled).map(Act::Add))}
        {starter("label-make-critical", Some("doubles"), |rolled| Critical::choices(rolled).into_iter().next().map(Act::Critical))}
        <button class="quiet icon release" aria-label=t("label-release") hidden=move || !hand.is_holding.get() on:click=release>"×"</button>
    }
    .into_any()
}

/// It shows the odds of its act, or a hint while there is nothing to do.
#[component]
pub fn ActButton(
    hand: &'static Hand,
    act: Memo<Option<Act>>,
    title: Signal<String>,
    hint: &'static str,
    test_id: &'static str,
    #[prop(default = Hand::carry_out)] carry_out: fn(&Hand, &Act),
) -> impl IntoView {
    let prospects = Memo::new(move |_| hand.prospects(act.read().as_ref()?));
    let confirm = move |_| {
        if let Some(act) = act.get().filter(|act| !act.is_empty()) {
            document::focus("tray");
            carry_out(hand, &act);
        }
    };
    view! {
        <button class="act" data-once data-testid=test_id aria-disabled=move || aria(prospects.read().is_none()) on:click=confirm>
            <span>{title}</span>" "
            <small aria-live="polite">{move || prospects.get().unwrap_or_else(t(hint))}</small>
        </button>
    }
}

/// The box that was tapped, with its odds if the dice that are pressed are held.
fn held_for(boxes: &'static Boxes, faces: &[i64]) -> Option<String> {
    let (index, language) = (boxes.chosen.get().filter(|_| !boxes.is_stale())?, language());
    let worth = boxes.with(index, |advice| advice.considered.last()?.clone())??;
    let held = if faces.is_empty() {
        language.text("say-no-dice")
    } else {
        language.notation(&spaced(faces))
    };
    let name = capitalized(&language.text(BOXES[index].0));
    Some(language.format(
        "say-held-for-box",
        &[
            ("box", name.into()),
            ("held", held.into()),
            ("chance", worth.chance?.into()),
            ("figure", worth.figure.into()),
        ],
    ))
}

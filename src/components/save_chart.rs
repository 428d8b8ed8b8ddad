//! The button beside a chart that saves it, as PNG or as SVG, under a title that can be edited.

use leptos::html;
use leptos::prelude::*;

use super::stores::words::{language, t};
use super::text::aria;
use crate::browser::{canvas, document, files};
use crate::chart::picture::Picture;
use crate::dice_core::syntax::unmarked;

type Source = Callback<(), Option<Picture>>;

/// `picture` gives the chart as it is now, unless it is on its way.
pub fn save_chart(picture: impl Fn() -> Option<Picture> + Send + Sync + 'static) -> AnyView {
    foldable(Callback::new(move |()| picture()))
}

fn foldable(picture: Source) -> AnyView {
    let is_open = RwSignal::new(false);
    view! {
        <button class="quiet icon download" data-testid="save-chart" aria-label=t("label-save-chart") title=t("label-save-chart") aria-expanded=move || aria(is_open.get()) on:click=move |_| is_open.update(|it| *it = !*it) />
        {move || is_open.get().then(|| untrack(|| choices(picture)))}
    }
    .into_any()
}

fn choices(picture: Source) -> AnyView {
    let own = Memo::new(move |_| picture.run(()).map(|picture| picture.captions.title));
    // An edit lasts for as long as the chart is of the same thing.
    let (edit, has_failed) =
        (RwSignal::new(None::<(Option<String>, String)>), RwSignal::new(false));
    let edited = move || Some(edit.get().filter(|(of, _)| *of == own.get())?.1);
    let save = move |is_svg: bool| {
        let Some(mut picture) = picture.run(()) else { return };
        picture.captions.title = edited().unwrap_or(picture.captions.title);
        has_failed.set(download(&picture, is_svg).is_none());
    };
    let button = move |(format, is_svg): (&'static str, bool)| {
        let label = move || language().format("label-save-as", &[("format", format.into())]);
        view! { <button aria-label=label disabled=move || own.read().is_none() on:click=move |_| save(is_svg)>{format}</button> }
    };
    let element = NodeRef::<html::Div>::new();
    element.on_load(|element| request_animation_frame(move || document::bring_into_view(&element)));
    view! {
        <div node_ref=element class="picture">
            <input type="text" dir="auto" aria-label=t("label-chart-title") placeholder=t("label-chart-title")
                prop:value=move || edited().or(own.get().as_deref().map(unmarked)).unwrap_or_default()
                on:input=move |event| edit.set(Some((own.get(), event_target_value(&event))))
            />
            {[("PNG", false), ("SVG", true)].map(button)}
            {move || has_failed.get().then(|| view! { <p class="trouble" role="alert">{t("say-save-failed")}</p> })}
        </div>
    }
    .into_any()
}

fn download(picture: &Picture, is_svg: bool) -> Option<()> {
    match is_svg {
        true => files::save("nard.svg", "image/svg+xml", &picture.svg(&canvas::palette()?)?),
        false => files::save_blob("nard.png", &canvas::png(picture)?),
    }
    .ok()
}

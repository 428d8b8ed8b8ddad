//! A random table's entries, each with its chance.

use leptos::prelude::*;

use super::export::Export;
use super::notes::Notes;
use super::pager::Pager;
use super::stores::words::t;
use super::stores::{FirstStores, Sheets, Stores};
use super::text::{code, figure};
use crate::dice_core::problem::Span;
use crate::dice_core::prose::dice_in;
use crate::dice_core::sort::sort_by_key;
use crate::report::summary::BandRow;

const PAGE_ROWS: usize = 50;

pub fn entries(Stores { first, saved, .. }: Stores) -> AnyView {
    let FirstStores { notices, question, answer, rolls, exports, .. } = first;
    let bands = answer.reported(|report| Some(report.bands.clone()));
    let count = Memo::new(move |_| bands.read().as_ref().map_or(0, Vec::len));
    let landed = Memo::new(move |_| {
        let rolled = rolls.landed.get().filter(|it| it.subject.text == question.asked_text())?;
        rolled.open.outputs[0].band_of(rolled.outcomes.first()?.throw.total())
    });
    let wanted = RwSignal::new(0);
    Effect::new(move |_| landed.get().map(|entry| wanted.set(entry / PAGE_ROWS)));
    let place = Memo::new(move |_| {
        let pages = count.get().div_ceil(PAGE_ROWS).max(1);
        Some((wanted.get().min(pages - 1), pages))
    });
    let rows = move || {
        let (bands, (page, _)) = (bands.get()?, place.get()?);
        let likeliest = bands.iter().map(|band| band.share).fold(f32::MIN_POSITIVE, f32::max);
        let shown = bands.into_iter().enumerate().skip(page * PAGE_ROWS).take(PAGE_ROWS);
        let shown: Vec<_> = shown.collect();
        let words = marked(
            saved.sheets,
            shown.iter().map(|(_, band)| band.label.as_deref().unwrap_or_default()),
        );
        let row = |((index, BandRow { totals, chances: [chance, ..], share, .. }), words): (
            (usize, _),
            AnyView,
        )| {
            view! {
                <li aria-current=move || (landed.get() == Some(index)).then_some("true") style=("--share", (share / likeliest).to_string())>
                    {figure(totals)}<p dir="auto">{words}</p><b>{figure(chance)}</b>
                </li>
            }
        };
        Some(shown.into_iter().zip(words).map(row).collect_view())
    };
    view! {
        <div class="details calculated">
            <Notes question answer />
            <ol class="entries" aria-label=t("label-entries") data-testid="entries">{rows}</ol>
            <Pager notices place turn_to=Callback::new(move |page| wanted.set(page)) />
            <Export question answer exports />
        </div>
    }
    .into_any()
}

/// Each entry, with whatever a roll would replace set apart: its dice, and the tables that it names.
fn marked<'a>(sheets: &Sheets, entries: impl Iterator<Item = &'a str>) -> Vec<AnyView> {
    sheets.tables(|tables| {
        let marked = |entry: &str| {
            let named = tables.references(entry).into_iter().map(|it| (it.span, true));
            let mut places: Vec<_> =
                named.chain(dice_in(entry).into_iter().map(|it| (it.span, false))).collect();
            sort_by_key(&mut places, |(span, _)| span.start);
            let (mut pieces, mut copied) = (Vec::new(), 0);
            for (span, is_table) in places {
                let Some(before) = entry.get(copied..span.start) else { continue };
                let own = Span::of(span, entry).to_owned();
                pieces.extend([
                    before.to_owned().into_any(),
                    if is_table { view! { <mark>{own}</mark> }.into_any() } else { code(&own) },
                ]);
                copied = span.end;
            }
            (pieces, entry[copied..].to_owned()).into_any()
        };
        entries.map(marked).collect()
    })
}

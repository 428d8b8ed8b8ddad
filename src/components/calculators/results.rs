//! A calculator's odds.

use leptos::prelude::*;

use super::further::{bars, further, key};
use super::tiles::{chance_tile, leading, tile, tiles};
use crate::components::cards::{Cards, Face, line, plain_face};
use crate::components::chart::Chart;
use crate::components::details::{Bands, panel};
use crate::components::notes::Notes;
use crate::components::stores::rest::{Part, later};
use crate::components::stores::words::{language, t};
use crate::components::stores::{Answer, FirstStores, Question};
use crate::components::table::{Row, table};
use crate::components::text::{figure, or_dash};
use crate::dice_core::Mode;
use crate::games::dnd::{abilities, attack, check};
use crate::games::{Game, Results, yahtzee};
use crate::i18n::capitalized;
use crate::report::summary::{BandRow, Report};
use crate::session::extras;

pub fn results(first: FirstStores, game: &'static Game) -> AnyView {
    let FirstStores { question, answer, rolls, .. } = first;
    let cards = |title, face| cards(question, answer, title, face);
    // Without an Armor Class, the totals are those of attacks that never miss.
    let lacks_armor = Memo::new(move |_| {
        game.results == Results::Attack && question.calculator(attack::lacks_armor) == Some(true)
    });
    let headline = match game.results {
        Results::Rolls => return later(Part::Found),
        Results::Lesson => return later(Part::LessonOfMenus),
        Results::Attack => {
            vec![
                attack_cards(question, answer, lacks_armor),
                later(Part::ArmorChart),
                view! { <div hidden=lacks_armor>{rounds(answer)}</div> }.into_any(),
            ]
        }
        Results::Check => vec![cards(game.headline, check_face), face_needed(question)],
        Results::Save => vec![cards("label-chance-to-save", save_face)],
        Results::Abilities => vec![scores(answer)],
        Results::Chance => vec![tiles(vec![chance_tile(answer, game.headline)])],
        Results::Slain => {
            let mean = answer.reported(|report| report.cards[0].mean.clone());
            vec![tiles(vec![
                tile("label-mean-slain", mean, None),
                chance_tile(answer, "label-all-slain"),
            ])]
        }
        Results::Turn => {
            let mean = answer.reported(|report| report.cards[0].mean.clone());
            vec![
                tiles(vec![
                    tile("label-mean-turn", mean, None),
                    chance_tile(answer, "label-chance-to-bank"),
                ]),
                later(Part::WhenToBank),
            ]
        }
        _ if *game == yahtzee::GAME => vec![later(Part::Boxes)],
        _ if game.modes.is_some() => vec![
            cards(game.headline, outcome_face),
            outcomes(question, answer),
            view! { <Bands question answer /> }.into_any(),
        ],
        _ => vec![leading(answer, game), outcomes(question, answer)],
    };
    let totals = game.results.totals();
    view! {
        <div class="details calculated">
            {headline}
            <Notes question answer />
            {key(question, game)}
            {further(answer, game)}
            {totals.map(|title| view! { <h2 class="headline">{move || t(if lacks_armor.get() { "label-damage-if-hit" } else { title })()}</h2><Chart question answer rolls /> })}
            {later(Part::GameDetails(game))}
        </div>
    }
    .into_any()
}

fn aside(report: &Report, index: usize, mode: Mode) -> Option<String> {
    extras::aside(report).get(index)?[mode as usize].clone()
}

fn cards(
    question: &'static Question,
    answer: &'static Answer,
    title: &'static str,
    face: fn(&Report, Mode) -> Face,
) -> AnyView {
    view! { <h2 class="headline">{t(title)}</h2><Cards question answer face /> }.into_any()
}

/// With several attacks, the chances are each one's but the damage is that of them all.
fn attack_cards(
    question: &'static Question,
    answer: &'static Answer,
    lacks_armor: Memo<bool>,
) -> AnyView {
    let has_several = Memo::new(move |_| question.calculator(attack::has_several) == Some(true));
    let shown = move || match has_several.get() {
        _ if lacks_armor.get() => {
            cards(question, answer, "label-chance-of-critical", |report, mode| Face {
                chance: aside(report, 1, mode),
                ..Face::default()
            })
        }
        true => cards(question, answer, "label-chance-to-hit-and-damage", |report, mode| {
            attack_face(report, mode, "label-damage-a-round")
        }),
        false => cards(question, answer, "label-chance-to-hit", |report, mode| {
            attack_face(report, mode, "label-mean-damage-of")
        }),
    };
    shown.into_any()
}

fn attack_face(report: &Report, mode: Mode, damage: &str) -> Face {
    let critical = line("label-critical", &aside(report, 1, mode));
    let damage = line(damage, &report.cards[mode as usize].mean);
    Face { subtitle: None, chance: aside(report, 0, mode), lines: [critical, damage] }
}

fn save_face(report: &Report, mode: Mode) -> Face {
    let card = &report.cards[mode as usize];
    let lines = [line("label-mean-damage-of", &card.mean), line("label-down", &card.chance)];
    Face { subtitle: None, chance: aside(report, 0, mode), lines }
}

fn check_face(report: &Report, mode: Mode) -> Face {
    let card = &report.cards[mode as usize];
    let lines = [line("label-points", &card.swing), line("label-worth", &card.worth)];
    Face { lines, ..plain_face(report, mode) }
}

/// Named outcomes have no mean.
fn outcome_face(report: &Report, mode: Mode) -> Face {
    let swing = line("label-points", &report.cards[mode as usize].swing);
    Face { lines: [swing, None], ..plain_face(report, mode) }
}

fn face_needed(question: &'static Question) -> AnyView {
    let needed = move || {
        question.calculator(|calculator| Some(check::face_needed(&calculator.values()?)))?
    };
    view! { <p class="fact">{move || needed().map(|needed| language().phrase(&needed))}</p> }
        .into_any()
}

/// Best first. Without odds the names stay, so that nothing jumps.
pub fn outcomes(question: &'static Question, answer: &'static Answer) -> AnyView {
    let bands = answer.reported(|report| Some(report.bands.clone()));
    let rows = move || {
        let (bands, mode) = (bands.get().unwrap_or_default(), question.mode() as usize);
        let row = |(index, id): (usize, &&str)| {
            let band: Option<&BandRow> = bands.get(index);
            let chance = band.and_then(|band| band.chances[mode].clone());
            (
                capitalized(&language().text(id)).into_any(),
                chance,
                band.map_or(0.0, |band| band.share),
            )
        };
        Some(bars(question.game.get()?.outcomes().iter().enumerate().rev().map(row)))
    };
    rows.into_any()
}

fn rounds(answer: &'static Answer) -> AnyView {
    let rounds = answer.reported(|report| Some(extras::rounds(report).to_vec()));
    let shown = move || {
        let (language, title) = (language(), language().text("label-down-after"));
        let columns = [language.text("label-round")]
            .into_iter()
            .chain(Mode::ALL.map(|mode| language.mode(mode)));
        let rows = (1..)
            .zip(rounds.get()?)
            .map(|(round, chances): (u8, _)| Row::new(figure(round.to_string()), chances));
        Some(panel(title.clone(), table(title, columns.collect(), rows.collect())))
    };
    shown.into_any()
}

fn scores(answer: &'static Answer) -> AnyView {
    let shown = answer.reported(|report| {
        Some((report.mark?, report.cards[0].chance.clone(), extras::aside(report).to_vec()))
    });
    let rows = move || {
        let (sum, chance, best) = shown.get()?;
        let row = |id: &str, number: i64, chance: Option<String>| {
            let label = language().format(id, &[("number", number.into())]);
            view! { <div class="chance"><dt>{label}</dt><dd class="percent">{figure(or_dash(chance))}</dd></div> }
        };
        let best = abilities::BEST
            .zip(best)
            .map(|(score, [chance, ..])| row("label-best-score", score, chance));
        Some((row("label-sum-at-least", sum, chance), best.collect_view()))
    };
    view! { <dl class="panel scores">{rows}</dl> }.into_any()
}

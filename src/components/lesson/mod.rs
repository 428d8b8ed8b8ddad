//! The answer to a question in words or by menus: its fraction, its counting, and a thousand rolls.

mod run;
mod space;

use leptos::prelude::*;

use self::run::thousand_rolls;
use self::space::space;
use super::calculators::Source;
use super::cards::is_long;
use super::chips::save_button;
use super::editor::Editor;
use super::export::Export;
use super::notes::Notes;
use super::problem::trouble;
use super::source::source;
use super::stores::words::{language, t};
use super::stores::{FirstStores, Question};
use super::text::or_dash;
use crate::dice_core::word_problems::{Experiment, Reader, WordProblem};
use crate::games::lesson;
use crate::report::figures::{self, on_card};
use crate::session::inputs::Inputs;
use crate::session::lesson::Counting;

/// A longer fraction teaches nothing. The exports have it.
const LONGEST_FRACTION: usize = 48;

type Asked = Memo<Option<WordProblem>>;

/// What is asked, in either way.
pub fn problem(question: &'static Question) -> Asked {
    Memo::new(move |_| match question.game.get() {
        Some(game) if *game == lesson::GAME => {
            question.calculator(|it| Some(lesson::problem(&it.values()?)))?
        }
        _ => (question.is_worded.get() && question.parsed.read().is_ok())
            .then(|| Reader::new(&question.text.read()).read().ok())?,
    })
}

pub fn typed(stores: FirstStores, editor: Editor, problem: Asked) -> AnyView {
    let FirstStores { question, answer, exports, .. } = stores;
    let is_read = Memo::new(move |_| problem.read().is_some());
    let answered = move || {
        view! { {lesson(stores, problem, Some(save_button(question, editor)))}{notation(stores, problem)}<Export question answer exports /> }
    };
    view! { <div class="details lesson"><Show when=move || is_read.get() fallback=move || menus_offered(stores)>{answered}</Show></div> }.into_any()
}

pub fn of_menus(stores: FirstStores, problem: Asked) -> AnyView {
    let FirstStores { question, address, answer, exports, .. } = stores;
    let said = move || problem.read().as_ref().map(|problem| language().word_problem(problem));
    let refusal = move || question.problem().filter(|_| problem.read().is_some());
    view! {
        <div class="details lesson calculated">
            <p class="said-back" data-testid="reading">{said}</p>
            {move || refusal().map(|refusal| trouble(&refusal, ""))}
            {lesson(stores, problem, None)}
            <Source question address game=&lesson::GAME />
            <Export question answer exports />
        </div>
    }
    .into_any()
}

fn lesson(
    FirstStores { question, answer, .. }: FirstStores,
    problem: Asked,
    save: Option<AnyView>,
) -> AnyView {
    let counting = Memo::new(move |_| problem.read().as_ref().and_then(Counting::of));
    let chance = move || counting.read().as_ref()?.ways.chance();
    let fraction =
        Memo::new(move |_| figures::fraction(&chance()?).filter(|it| it.len() <= LONGEST_FRACTION));
    // What is too heavy to count here comes from the worker.
    let reported = answer.reported(|report| report.cards[0].chance.clone());
    let percent = move || {
        or_dash(
            chance()
                .map(|it| on_card(&it))
                .or_else(|| reported.get().filter(|_| answer.is_settled())),
        )
    };
    let is_long = move || fraction.read().as_deref().is_some_and(is_long);
    let shown =
        move || Some(space(counting.read().as_ref()?, &problem.read().as_ref()?.experiment));
    let height = Signal::derive(move || chance().map(|it| it.approximate() as f32));
    view! {
        <section class="panel taught" aria-label=t("label-counting")>
            <header>
                <strong dir="ltr" class:long=is_long data-testid="fraction" hidden=move || fraction.read().is_none()>{fraction}</strong>
                <b dir="ltr" data-testid="chance-normal">{percent}</b>
                <p>{move || chance().and(counting.read().as_ref().map(counts))}</p>
            </header>
            {shown}
        </section>
        {move || counting.read().is_none().then(|| view! { <Notes question answer /> })}
        {thousand_rolls(question, height, save)}
    }
    .into_any()
}

fn counts(Counting { ways, is_of_sets, .. }: &Counting) -> String {
    let id = match (ways.possible() == ways.all(), is_of_sets) {
        (true, false) => "say-ways-count",
        (true, true) => "say-sets-count",
        (false, false) => "say-ways-left",
        (false, true) => "say-sets-left",
    };
    let counts = [("passing", &ways.passing), ("possible", &ways.possible()), ("all", &ways.all())];
    language().format(id, &counts.map(|(name, count)| (name, figures::count(count).into())))
}

fn notation(FirstStores { question, address, .. }: FirstStores, problem: Asked) -> AnyView {
    let text = move || Some(Reader::new(&question.text.read()).notation(problem.read().as_ref()?));
    let text = Signal::derive(move || text().unwrap_or_default());
    source(
        address,
        text,
        Callback::new(move |()| Some(Inputs::typed(&text.get(), None, None))),
        None,
    )
}

/// For a question that is not understood: what was made out of it, and the menus set to that.
fn menus_offered(FirstStores { question, address, .. }: FirstStores) -> AnyView {
    let understood = question.after_key(move || Reader::new(&question.text.read()).understood());
    let said = move || {
        let (understood, language) = (understood.read(), language());
        let WordProblem { experiment, event, .. } =
            &lesson::problem(&lesson::calculator(&understood).values()?);
        // The menus have their own defaults for all that they were not given.
        let is_given = understood.experiment.as_ref().and_then(Experiment::only).is_some();
        let experiment = Some(experiment).filter(|_| is_given && !understood.assumes_kept_out)?;
        let event = understood
            .event
            .as_ref()
            .filter(|it| *it == event)
            .map(|it| language.event(experiment, it));
        let event =
            event.map(|it| view! { " "{language.format("words-event", &[("event", it.into())])} });
        Some(
            view! { <h2>{t("label-understood")}</h2><p>{language.experiment(experiment)}{event}</p> },
        )
    };
    let is_asked_about = move || question.problem().is_some_and(|it| it.is_question());
    let open =
        move |_| address.open(Inputs::calculating(lesson::calculator(&understood.read()), None));
    view! { <section class="panel unanswered" hidden=is_asked_about>{said}<button data-testid="by-menus" on:click=open>{t("label-by-menus")}</button></section> }.into_any()
}

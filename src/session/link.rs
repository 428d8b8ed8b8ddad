//! The fragment of the page's address. `docs/surface.md` states its parameters.

use serde::{Deserialize, Serialize};

use super::inputs::{Choice, Inputs, Loans};
use crate::dice_core::Mode;
use crate::dice_core::syntax::{latinize, whole_number};
use crate::games::{self, Calculator, Game, Progress};
use crate::i18n::Language;

/// Characters of an unread parameter that are said back.
const LONGEST_QUOTE: usize = 40;
const SHEET: &str = "sheet";

#[derive(Debug, PartialEq)]
pub struct Link {
    pub inputs: Inputs,
    /// A parameter that meant nothing, so that the page can say so.
    pub unread: Option<String>,
}

/// What a step of the history remembers that its link cannot say.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct StepNote {
    pub loans: Loans,
    pub progress: Progress,
    /// The link with the names of a sheet's values and without its bonuses, if that is another.
    pub as_typed: Option<String>,
    pub group: Option<String>,
    /// What the step was added for, so that Back closes it.
    pub drawer: Option<Drawer>,
    /// One more than the step before.
    pub depth: u32,
}

impl StepNote {
    /// Whether this step only opened a drawer over `other`.
    pub fn is_drawer_over(&self, other: &Self) -> bool {
        self.drawer.is_some() && other.drawer.is_none() && self.depth == other.depth + 1
    }
}

/// What opens in place of the odds.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Drawer {
    Games,
    Rolls,
    Saved,
    Help,
    Menu,
    /// The dice alone, over the whole screen.
    Large,
}

/// The parameters that have not been understood yet.
struct Parameters(Vec<(String, String)>);

impl Parameters {
    /// All but the language, which every link may have.
    fn of(fragment: &str) -> (Self, Option<Language>) {
        let pairs = form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes());
        let mut parameters = Self(pairs.into_owned().collect());
        let language = parameters.take("lang", Language::from_tag);
        (parameters, language)
    }

    fn unread(&self) -> Option<String> {
        let (name, value) = self.0.iter().rfind(|(_, value)| !value.is_empty())?;
        Some(format!("{name}={value}").chars().take(LONGEST_QUOTE).collect())
    }

    /// Takes out the last one called `name`, if `read` understands it.
    fn take<T>(&mut self, name: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let position = self.0.iter().rposition(|(known, _)| known == name)?;
        read(&self.0[position].1).inspect(|_| drop(self.0.remove(position)))
    }

    fn calculator(&mut self, game: &'static Game) -> Calculator {
        let mut calculator = Calculator::new(game);
        for field in game.fields {
            let suits = |text: &str| {
                calculator.applies(field) && (field.is_typed() || field.read(text).is_ok())
            };
            if let Some(text) =
                self.take(field.key, |text| Some(latinize(text)).filter(|text| suits(text)))
            {
                calculator.set(field.key, &text);
            }
        }
        calculator
    }

    fn typed(&mut self) -> Inputs {
        let text = self.take("e", |text| Some(Inputs::new(&latinize(text), "", None)));
        let mut inputs = text.unwrap_or_else(Inputs::opening);
        self.take("t", |target| Some(latinize(target))).inspect(|target| inputs.set_target(target));
        let mut choice = Choice::default();
        let index = |text: &str| Choice::index(usize::try_from(whole_number(text).ok()??).ok()?);
        let cell =
            |text: &str| Some(Choice { cell: index(text)?, ..choice }).filter(|&it| inputs.has(it));
        choice = self.take("cell", cell).unwrap_or(choice);
        let result = |text: &str| {
            Some(Choice { result: index(text)?, ..choice }).filter(|&it| inputs.has(it))
        };
        choice = self.take("result", result).unwrap_or(choice);
        inputs.choose(choice);
        let suits = |mode: &Mode| !inputs.is_program() || *mode == Mode::Normal;
        self.take("mode", |id| Mode::from_id(id).filter(suits))
            .inspect(|&mode| inputs.tap_mode(mode));
        inputs
    }
}

/// A link that asks for no roll opens `last_game`.
pub fn read(fragment: &str, last_game: Option<&'static Game>) -> Link {
    let (mut parameters, _) = Parameters::of(fragment);
    parameters.take(SHEET, |_| Some(()));
    let game =
        parameters.take("game", games::find).or(last_game.filter(|_| parameters.0.is_empty()));
    let inputs = match game {
        Some(game) => {
            let suits = |mode: &Mode| game.modes.is_some() || *mode == Mode::Normal;
            let mode = parameters.take("mode", |id| Mode::from_id(id).filter(suits));
            Inputs::calculating(parameters.calculator(game), mode)
        }
        None => parameters.typed(),
    };
    Link { inputs, unread: parameters.unread() }
}

/// The same without the code of games and sheets, unless the link has either.
pub fn read_typed(fragment: &str) -> Option<Link> {
    let (mut parameters, _) = Parameters::of(fragment);
    let is_typed = parameters.0.iter().all(|(name, _)| name != "game" && name != SHEET);
    let inputs = is_typed.then(|| parameters.typed())?;
    Some(Link { inputs, unread: parameters.unread() })
}

pub fn language(fragment: &str) -> Option<Language> {
    Parameters::of(fragment).1
}

pub fn game(fragment: &str) -> Option<&'static Game> {
    Parameters::of(fragment).0.take("game", games::find)
}

/// The text of a sheet that the link carries.
pub fn sheet(fragment: &str) -> Option<String> {
    Parameters::of(fragment).0.take(SHEET, |text| Some(text.to_owned()))
}

pub fn write_sheet(text: &str, language: Language) -> String {
    format!("#{}", encoded([("lang", Some(language.tag())), (SHEET, Some(text))]))
}

/// A link that gives the same odds to anybody, whatever sheets they have.
pub fn write(inputs: &Inputs, language: Option<Language>) -> String {
    written(inputs, inputs.whole_text(), inputs.calculator.as_ref().map(write_calculator), language)
}

/// A link for this tab alone. It has names in place of a sheet's values, and says which defaults were entered.
pub fn write_as_typed(inputs: &Inputs) -> String {
    let fields =
        |it: &Calculator| with_game(it, it.entered().map(|field| (field.key, it.text(field.key))));
    written(inputs, inputs.text(), inputs.calculator.as_ref().map(fields), None)
}

fn written(
    inputs: &Inputs,
    text: &str,
    calculator: Option<String>,
    language: Option<Language>,
) -> String {
    let [cell, result] = inputs.choice().numbers().map(|number| Some(number?.to_string()));
    let asked = match calculator {
        Some(fields) => fields,
        None => encoded([
            ("e", Some(text)),
            (
                "t",
                Some(inputs.target_text())
                    .filter(|target| inputs.takes_target() && !target.is_empty()),
            ),
            ("cell", cell.as_deref()),
            ("result", result.as_deref()),
        ]),
    };
    let rest = encoded([
        ("mode", inputs.chosen_mode().map(Mode::id)),
        ("lang", language.map(Language::tag)),
    ]);
    format!("#{asked}{}{rest}", if rest.is_empty() { "" } else { "&" })
}

/// The game, and each input that is not at its default.
pub fn write_calculator(calculator: &Calculator) -> String {
    with_game(
        calculator,
        calculator.changed().map(|field| (field.key, calculator.meant(field.key))),
    )
}

fn with_game<'a>(
    calculator: &Calculator,
    fields: impl Iterator<Item = (&'a str, &'a str)>,
) -> String {
    let all = [("game", calculator.game.id)].into_iter().chain(fields);
    encoded(all.map(|(name, value)| (name, Some(value))))
}

fn encoded<'a>(parameters: impl IntoIterator<Item = (&'a str, Option<&'a str>)>) -> String {
    let present = parameters.into_iter().filter_map(|(name, value)| Some((name, value?)));
    form_urlencoded::Serializer::new(String::new()).extend_pairs(present).finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(fragment: &str) -> Link {
        super::read(fragment, None)
    }

    #[test]
    fn a_link_reads_back() {
        let inputs = Inputs::new("d20+5 adv # a&b=ميزة", "-3", Some(Mode::Normal));
        let fragment = write(&inputs, Some(Language::Arabic));
        assert!(
            fragment.starts_with("#e=d20%2B5+adv+%23+a%26b%3D")
                && fragment.ends_with("&t=-3&mode=normal&lang=ar")
        );
        assert_eq!(read(&fragment), Link { inputs, unread: None });
        assert_eq!(language(&fragment), Some(Language::Arabic));
    }

    #[test]
    fn every_parameter_is_optional_and_none_is_silently_ignored() {
        assert_eq!(read("").inputs, Inputs::opening());
        assert_eq!(read("#e=d20+dis").inputs.mode(), Mode::Disadvantage);
        assert_eq!(read("#t=9").inputs.target(), Ok(Some(9)));
        assert_eq!(read("#e=d6&mode=best").unread.as_deref(), Some("mode=best"));
        assert_eq!(read("#e=output+d6&mode=advantage").unread.as_deref(), Some("mode=advantage"));
    }

    #[test]
    fn a_link_keeps_the_chosen_cell_and_result_and_says_if_there_is_none_such() {
        for fragment in
            ["#e=nd6%2C+nd8+for+n+in+1..5&cell=4&result=2", "#e=output+1+output+2&result=2"]
        {
            let Link { inputs, unread, .. } = read(fragment);
            assert_eq!((&write(&inputs, None)[..], inputs.focus(), unread), (fragment, 1, None));
        }
        for part in ["cell=2", "result=3", "result=0", "result=first"] {
            assert_eq!(read(&format!("#e=d6,d8&{part}")).unread.as_deref(), Some(part));
        }
    }

    #[test]
    fn a_calculator_reads_back_and_names_only_what_was_changed() {
        let fragment = "#game=attack&bonus=-1&damage=2d6%2B4&power=1&gwf=2024&mode=advantage";
        let Link { inputs, unread, .. } = read(fragment);
        assert_eq!((&write(&inputs, None)[..], unread), (fragment, None));
        assert_eq!(
            write(&read("#game=Attack&bonus=+٧&ac=15&bless=0").inputs, None),
            "#game=attack"
        );
    }

    #[test]
    fn what_a_calculator_cannot_use_is_said() {
        for part in ["e=d6", "t=3", "luck=maybe", "kind=attack", "bless=1", "damage=d8"] {
            assert_eq!(read(&format!("#game=check&{part}")).unread.as_deref(), Some(part));
        }
        assert_eq!(read("#game=fate&mode=advantage").unread.as_deref(), Some("mode=advantage"));
        assert_eq!(read("#game=chess").unread.as_deref(), Some("game=chess"));
    }

    #[test]
    fn a_link_without_a_game_reads_the_same_without_the_games() {
        for fragment in ["", "#e=d6&t=3&lang=ar", "#e=game&mode=best"] {
            assert_eq!(read_typed(fragment), Some(read(fragment)));
        }
        assert_eq!(read_typed("#lang=ar&g%61me=fate"), None);
    }

    #[test]
    fn only_a_link_that_asks_for_no_roll_opens_the_last_game() {
        let opened =
            |fragment| super::read(fragment, games::find("v5")).inputs.game().map(|game| game.id);
        assert_eq!(
            ["", "#lang=ar", "#e=d6", "#t=4", "#game=coc"].map(opened),
            [Some("v5"), Some("v5"), None, None, Some("coc")]
        );
    }
}

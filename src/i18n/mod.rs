//! The page's words, from the Fluent files in `assets/locales`.
//!
//! In those files, notation stands between backticks. It is always laid out left to right.

mod anydice;
mod bundles;
mod games;
mod plurals;
mod problems;
mod reading;
#[cfg(test)]
mod tests;
mod word_problems;

pub use bundles::link_messages;
pub use reading::reading;

use fluent_bundle::{FluentArgs, FluentValue};

use self::bundles::{NOTATION_END, NOTATION_START};
use crate::dice_core::Mode;
use crate::dice_core::syntax::{in_order, on_one_line};
use crate::report::query::Curve;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Arabic,
}

/// A value for a message. Numbers choose plural forms; all else is already worded.
pub type Argument<'a> = (&'a str, FluentValue<'a>);

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Arabic];

    /// From a language tag such as `ar-EG`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| primary.eq_ignore_ascii_case(language.tag()))
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Arabic => "ar",
        }
    }

    pub fn direction(self) -> &'static str {
        if self.is_right_to_left() { "rtl" } else { "ltr" }
    }

    pub fn is_right_to_left(self) -> bool {
        self == Self::Arabic
    }

    pub fn other(self) -> Self {
        if self == Self::Arabic { Self::English } else { Self::Arabic }
    }

    /// A message with its notation still marked, for [`Marked::pieces`] or [`Self::plain`].
    pub fn marked(self, id: &str, arguments: &[Argument<'_>]) -> Marked {
        let arguments: FluentArgs<'_> =
            arguments.iter().map(|(name, value)| (*name, self.isolated(value))).collect();
        bundles::with_message(self as usize, self.tag(), id, |bundle| {
            let mut errors = Vec::new();
            let pattern = bundle.get_message(id).and_then(|message| message.value());
            let text = pattern.map(|pattern| {
                bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned()
            });
            debug_assert!(text.is_some() && errors.is_empty(), "{id} in {self:?}: {errors:?}");
            Marked(text.unwrap_or_else(|| id.to_owned()))
        })
    }

    /// In Arabic, a figure such as `-3` or `5%` must keep its own order.
    fn isolated<'a>(self, value: &FluentValue<'a>) -> FluentValue<'a> {
        let is_worded = |c: char| matches!(c, '\u{600}'..='\u{6ff}' | '\u{2066}'..='\u{2069}');
        match value {
            FluentValue::String(text) if self == Self::Arabic && !text.contains(is_worded) => {
                format!("\u{2066}{text}\u{2069}").into()
            }
            FluentValue::Number(number) if number.value < 0.0 => {
                self.isolated(&number.as_string().into_owned().into())
            }
            _ => value.clone(),
        }
    }

    pub fn plain(self, Marked(text): Marked) -> String {
        let (start, end) = if self == Self::Arabic { ("\u{2066}", "\u{2069}") } else { ("", "") };
        text.replace(NOTATION_START, start).replace(NOTATION_END, end)
    }

    pub fn format(self, id: &str, arguments: &[Argument<'_>]) -> String {
        self.plain(self.marked(id, arguments))
    }

    pub fn text(self, id: &str) -> String {
        self.format(id, &[])
    }

    /// Notation or a number, kept left to right among words.
    pub fn notation(self, text: &str) -> String {
        self.format("read-notation", &[("what", in_order(text).into())])
    }

    /// With the message `comma` between the items, but `last` before the last.
    fn series(self, comma: &str, last: &str, mut items: Vec<String>) -> String {
        let pair = |id, first: String, second: String| {
            self.format(id, &[("first", first.into()), ("second", second.into())])
        };
        let end = items.pop().unwrap_or_default();
        match items.into_iter().reduce(|first, second| pair(comma, first, second)) {
            Some(rest) => pair(last, rest, end),
            None => end,
        }
    }

    pub fn curve(self, curve: Curve) -> String {
        self.text(match curve {
            Curve::Exactly => "label-exactly",
            Curve::AtLeast => "label-at-least",
            Curve::AtMost => "label-at-most",
        })
    }

    pub fn mode(self, mode: Mode) -> String {
        self.text(match mode {
            Mode::Normal => "label-normal",
            Mode::Advantage => "label-advantage",
            Mode::Disadvantage => "label-disadvantage",
        })
    }
}

/// Text in which the notation is marked.
#[derive(Clone, Debug, PartialEq)]
pub struct Marked(String);

impl Marked {
    /// Each stretch of prose, with the notation that follows it.
    pub fn pieces(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .split(NOTATION_END)
            .map(|piece| piece.split_once(NOTATION_START).unwrap_or((piece, "")))
    }
}

/// Users' text in another script must not reorder the sentence around it.
pub fn isolated(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { format!("\u{2068}{}\u{2069}", on_one_line(text)) }
}

/// English starts with an ASCII letter, and Arabic has no capitals.
pub fn capitalized(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

//! The fragment of the page's address: `#e=<expression>&t=<target>&mode=<mode>&lang=<language>`.

use super::help::OPENING;
use super::inputs::Inputs;
use crate::dice_core::Mode;
use crate::dice_core::syntax::latinize;
use crate::i18n::Language;

#[derive(Debug, PartialEq)]
pub struct Link {
    pub inputs: Inputs,
    pub language: Option<Language>,
    /// A parameter that meant nothing, so that the page can say so.
    pub unread: Option<String>,
}

pub fn read(fragment: &str) -> Link {
    let (mut text, mut target, mut mode, mut language, mut unread) = (None, None, None, None, None);
    for (name, value) in form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()) {
        let is_read = match &*name {
            "e" => text.replace(latinize(&value)).is_none(),
            "t" => target.replace(latinize(&value)).is_none(),
            "mode" => {
                mode = Mode::from_id(&value);
                mode.is_some()
            }
            "lang" => {
                language = Language::from_tag(&value);
                language.is_some()
            }
            _ => false,
        };
        if !is_read && !value.is_empty() {
            unread = Some(format!("{name}={value}").chars().take(40).collect());
        }
    }
    let mut inputs =
        text.map_or_else(|| Inputs::from(&OPENING), |text| Inputs::new(&text, "", None));
    target.inspect(|target| inputs.set_target(target));
    inputs.mode = mode.unwrap_or(inputs.mode);
    Link { inputs, language, unread }
}

pub fn write(inputs: &Inputs, language: Option<Language>) -> String {
    let target = Some(inputs.target_text()).filter(|target| !target.is_empty());
    let parameters = [
        ("e", Some(inputs.text())),
        ("t", target),
        ("mode", inputs.chosen_mode().map(Mode::id)),
        ("lang", language.map(Language::tag)),
    ];
    let present = parameters.into_iter().filter_map(|(name, value)| Some((name, value?)));
    format!("#{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(present).finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_back() {
        let inputs = Inputs::new("d20+5 adv # a&b=ميزة", "-3", Some(Mode::Normal));
        let fragment = write(&inputs, Some(Language::Arabic));
        assert!(
            fragment.starts_with("#e=d20%2B5+adv+%23+a%26b%3D")
                && fragment.ends_with("&t=-3&mode=normal&lang=ar")
        );
        assert_eq!(
            read(&fragment),
            Link { inputs, language: Some(Language::Arabic), unread: None }
        );
    }

    #[test]
    fn every_parameter_is_optional_and_none_is_silently_ignored() {
        assert_eq!(read("").inputs, Inputs::from(&OPENING));
        assert_eq!(read("#e=d20+dis").inputs.mode, Mode::Disadvantage);
        assert_eq!(read("#t=9").inputs.target(), Ok(Some(9)));
        assert_eq!(read("#e=d6&mode=best").unread.as_deref(), Some("mode=best"));
    }
}

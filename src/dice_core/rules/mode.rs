//! Normal, advantage and disadvantage.

use super::End;

/// One of the three ways to make a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "messages", derive(serde::Serialize, serde::Deserialize))]
pub enum Mode {
    /// As written.
    #[default]
    Normal,
    /// The higher of two: for each deciding d20, or else for the whole roll.
    Advantage,
    /// The lower of two.
    Disadvantage,
}

impl Mode {
    /// Normal, advantage and disadvantage, in that order.
    pub const ALL: [Self; 3] = [Self::Normal, Self::Advantage, Self::Disadvantage];

    /// The mode's identifier in links and exports.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Advantage => "advantage",
            Self::Disadvantage => "disadvantage",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| id.eq_ignore_ascii_case(mode.id()))
    }

    pub(crate) fn keeps(self) -> Option<End> {
        match self {
            Self::Normal => None,
            Self::Advantage => Some(End::Highest),
            Self::Disadvantage => Some(End::Lowest),
        }
    }
}

//! What a game says of a roll, before it is worded.

/// A message, with the numbers that it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase(pub &'static str, pub Vec<(&'static str, i64)>);

impl Phrase {
    /// A message with one number, its `$count`.
    pub fn of(id: &'static str, count: i64) -> Self {
        Self(id, vec![("count", count)])
    }
}

impl From<&'static str> for Phrase {
    fn from(id: &'static str) -> Self {
        Self(id, Vec::new())
    }
}

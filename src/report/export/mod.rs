//! A line's inputs, figures and whole distribution, as a file.

pub mod csv;
mod csv_table;
pub mod csv_together;
mod json;
mod progress;
pub mod text;

use serde::{Deserialize, Serialize};

use self::progress::Progress;
use super::line_odds::LineOdds;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Format {
    /// With the page's words for each of [`text::CAPTIONS`].
    Text(Vec<String>),
    /// The same text, for the clipboard.
    Copy(Vec<String>),
    Csv,
    Json,
    /// The joint chances of two results, by their indices, as CSV.
    Together([usize; 2]),
}

impl Format {
    /// The name of its file, unless it is for the clipboard.
    pub fn file_name(&self) -> Option<&'static str> {
        match self {
            Self::Copy(_) => None,
            Self::Text(_) => Some("nard.txt"),
            Self::Csv => Some("nard.csv"),
            Self::Json => Some("nard.json"),
            Self::Together(_) => Some("nard-together.csv"),
        }
    }

    pub fn media_type(&self) -> &'static str {
        match self {
            Self::Copy(_) => "text/plain",
            Self::Text(_) => "text/plain;charset=utf-8",
            Self::Csv | Self::Together(_) => "text/csv;charset=utf-8",
            Self::Json => "application/json",
        }
    }
}

/// `cells` are those of a table, or else the one line. There is at least one. Their separate odds do not give
/// the joint ones, which are for [`csv_together`].
pub fn write(cells: &[LineOdds<'_>], format: &Format, on_progress: &dyn Fn(u8)) -> Option<String> {
    let progress = &Progress::new(cells, on_progress);
    Some(match format {
        Format::Text(captions) | Format::Copy(captions) => text::write(cells, captions, progress),
        Format::Json => json::write(cells, progress),
        Format::Csv if cells[0].given.is_empty() => csv::write(&cells[0], progress),
        Format::Csv => csv_table::write(cells),
        Format::Together(_) => return None,
    })
}

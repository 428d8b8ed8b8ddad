//! What a picture draws between its axes.

use super::layout::Marks;
use crate::report::bins::Bins;

/// With more lines than this, only the chosen one has a colour and a key.
pub const MOST_KEYED: usize = 12;

pub enum Plot {
    Bins(Bins, Marks),
    Lines(Family),
}

/// Lines on one scale. Places and heights run from 0 to 1.
#[derive(Default)]
pub struct Family {
    /// A line breaks where a point is missing.
    pub lines: Vec<Vec<Option<[f32; 2]>>>,
    pub chosen: usize,
    /// Each is a height or a place, with its label.
    pub heights: Vec<(f32, String)>,
    pub ticks: Vec<(f32, String)>,
}

impl Family {
    /// The indices of the lines that have a key.
    pub fn keyed(&self) -> Vec<usize> {
        if self.lines.len() > MOST_KEYED {
            vec![self.chosen]
        } else {
            (0..self.lines.len()).collect()
        }
    }
}

//! The words that let a shared chart stand alone, and the room that they take.

pub const WIDTH: f64 = 480.0;
pub const MARGIN: f64 = 14.0;
pub const LINE: f64 = 19.0;
pub const TITLE_SIZE: f64 = 16.0;
pub const TEXT_SIZE: f64 = 12.0;
const PLOT_HEIGHT: f64 = 220.0;
/// Letters are at most about this wide for their size, on average. The canvas cannot be asked.
const LETTER_WIDTH: f64 = 0.72;
const MOST_TITLE_LINES: usize = 3;

#[derive(Default)]
pub struct Captions {
    pub title: String,
    /// The inputs and the mode.
    pub subtitle: String,
    /// What is up the side, and what is along the bottom.
    pub heights: String,
    pub along: String,
    pub keys: Vec<(Key, String)>,
    pub is_right_to_left: bool,
}

#[derive(Clone, Copy)]
pub enum Key {
    Series(usize),
    Passing,
    Failing,
    /// The dots of rolls that were made.
    Seen,
    /// The dashed line.
    Boundary,
}

impl Captions {
    /// The lines above the plot, each with its size.
    pub fn heading(&self) -> Vec<(String, f64)> {
        let sized = |text, size| {
            wrapped(text, size, MOST_TITLE_LINES).into_iter().map(move |line| (line, size))
        };
        sized(&self.title, TITLE_SIZE).chain(sized(&self.subtitle, TEXT_SIZE)).collect()
    }

    /// Where the plot and its labels begin and end, and the height of the whole.
    pub fn extent(&self) -> [f64; 3] {
        let top = MARGIN + LINE * (self.heading().len() + 1) as f64;
        let bottom = top + PLOT_HEIGHT;
        [top, bottom, bottom + LINE * (self.keys.len() + 1) as f64 + MARGIN]
    }
}

/// Broken at spaces where it can be, and ending in `…` if it needs more than `most` lines.
pub fn wrapped(text: &str, size: f64, most: usize) -> Vec<String> {
    let room = ((WIDTH - 2.0 * MARGIN - LINE) / (size * LETTER_WIDTH)) as usize;
    let (mut rest, mut lines) = (text.trim(), Vec::new());
    while let Some((end, _)) = rest.char_indices().nth(room) {
        if lines.len() + 1 == most {
            lines.push(format!("{}…", &rest[..end]));
            return lines;
        }
        let (line, after) = rest.split_at(rest[..end].rfind(' ').unwrap_or(end));
        lines.push(line.to_owned());
        rest = after.trim_start();
    }
    lines.extend((!rest.is_empty()).then(|| rest.to_owned()));
    lines
}

#[cfg(test)]
mod tests {
    use super::wrapped;

    #[test]
    fn long_words_are_wrapped_and_then_cut() {
        assert_eq!(wrapped("2d6+3", 100.0, 2), ["2d6+3"]);
        assert_eq!(wrapped("4d6 drop low", 100.0, 3), ["4d6", "drop", "low"]);
        assert_eq!(wrapped("d6+d6+d6+d6+d6+d6", 100.0, 2), ["d6+d6+", "d6+d6+…"]);
    }
}

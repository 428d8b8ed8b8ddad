//! A chart with the words that let it stand alone, as a file.

use plotters::prelude::SVGBackend;

use super::captions::{Captions, WIDTH};
use super::draw::{Palette, draw_picture};
use super::plot::Plot;

/// Pixels to one of the layout's. Plotters has only whole coordinates, so an SVG needs it too.
pub const SCALE: f64 = 3.0;
/// Plotters' SVG backend divides the size of each font by this.
const SVG_FONT_DIVISOR: f64 = 1.24;

pub struct Picture {
    pub plot: Plot,
    pub captions: Captions,
}

impl Picture {
    /// In the layout's pixels.
    pub fn size(&self) -> (f64, f64) {
        (WIDTH, self.captions.extent()[2])
    }

    pub fn svg(&self, palette: &Palette) -> Option<String> {
        let (mut svg, (width, height)) = (String::new(), self.size());
        let size = ((width * SCALE) as u32, (height * SCALE) as u32);
        let scales = [SCALE, SCALE * SVG_FONT_DIVISOR];
        draw_picture(
            SVGBackend::with_string(&mut svg, size),
            &self.plot,
            &self.captions,
            palette,
            scales,
        )?;
        // XML allows none of these, even escaped.
        svg.retain(|c| c == '\n' || !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}'));
        Some(svg)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chart::plot::Family;

    #[test]
    fn a_title_stays_text_in_an_svg() {
        let family =
            Family { lines: vec![vec![Some([0.0, 0.0]), Some([1.0, 1.0])]], ..Family::default() };
        let captions =
            Captions { title: "<script>a&b\u{8}</script>".to_owned(), ..Captions::default() };
        let picture = Picture { plot: Plot::Lines(family), captions };
        let svg = picture.svg(&Palette::new(|_| "#123456".to_owned())).unwrap();
        assert!(svg.contains("&lt;script&gt;a&amp;b&lt;/script&gt;") && svg.contains("<polyline"));
        assert!(svg.trim_end().ends_with("</svg>"));
    }
}

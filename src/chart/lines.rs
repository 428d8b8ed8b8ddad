//! A table's rows as lines, in a box of 1,000 by 1,000 that is stretched to fit.

const SIZE: f32 = 1_000.0;

/// Where each value stands, from 0 to 1: in proportion if they rise, and otherwise evenly.
pub fn places(values: &[i64]) -> Vec<f32> {
    let (first, last) = (values[0], values[values.len() - 1]);
    let place = |(index, value): (usize, &i64)| match values.len() {
        1 => 0.5,
        _ if values.is_sorted() && first < last => (value - first) as f32 / (last - first) as f32,
        count => index as f32 / (count - 1) as f32,
    };
    values.iter().enumerate().map(place).collect()
}

/// An SVG path through heights from 0 to 1. It breaks where one is missing, and a lone point is a dot.
pub fn path(places: &[f32], heights: impl Iterator<Item = Option<f32>>) -> String {
    let (mut path, mut is_drawing) = (String::new(), false);
    for (place, height) in places.iter().zip(heights) {
        if let Some(height) = height {
            let [x, y] = [*place, 1.0 - height].map(|share| (share * SIZE).round() as i32);
            path += &if is_drawing { format!("L{x} {y}") } else { format!("M{x} {y}h0") };
        }
        is_drawing = height.is_some();
    }
    path
}

/// An SVG path along the tops of bars of equal width, from the floor and back to it.
pub fn steps(heights: &[f32]) -> String {
    let edges = (0..=heights.len()).map(|edge| edge as f32 / heights.len().max(1) as f32);
    let places: Vec<f32> = edges.flat_map(|edge| [edge; 2]).collect();
    let tops = heights.iter().flat_map(|&height| [height; 2]);
    path(&places, [0.0].into_iter().chain(tops).chain([0.0]).map(Some))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_keeps_its_values_in_proportion_and_breaks_at_a_gap() {
        assert_eq!(
            (places(&[4, 8, 20]), places(&[9, 1, 2])),
            (vec![0.0, 0.25, 1.0], vec![0.0, 0.5, 1.0])
        );
        let heights = [Some(0.0), Some(0.5), None, Some(1.0)];
        assert_eq!(path(&[0.0, 0.25, 0.5, 1.0], heights.into_iter()), "M0 1000h0L250 500M1000 0h0");
        assert_eq!(steps(&[1.0, 0.5]), "M0 1000h0L0 0L500 0L500 500L1000 500L1000 1000");
    }
}

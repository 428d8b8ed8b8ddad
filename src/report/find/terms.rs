//! The terms that rolls are made of, such as `4d6kh3`, with their figures by formula.

use std::fmt;

/// Figures that add up over independent rolls. An explosion has an infinite end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shape {
    pub mean: f64,
    pub variance: f64,
    pub min: f64,
    pub max: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Modifier {
    None,
    Explode,
    KeepHighest(u32),
    KeepLowest(u32),
}

#[derive(Clone, Copy)]
pub struct Term {
    pub count: u32,
    pub sides: u32,
    pub modifier: Modifier,
    pub is_subtracted: bool,
    pub shape: Shape,
}

impl Shape {
    pub fn plus(self, other: Self) -> Self {
        Self {
            mean: self.mean + other.mean,
            variance: self.variance + other.variance,
            min: self.min + other.min,
            max: self.max + other.max,
        }
    }

    pub fn shifted(self, by: f64) -> Self {
        self.plus(Self { mean: by, variance: 0.0, min: by, max: by })
    }

    fn negated(self) -> Self {
        Self { mean: -self.mean, variance: self.variance, min: -self.max, max: -self.min }
    }
}

impl Term {
    /// How much there is to do at the table, in dice that are simply added.
    pub fn effort(&self) -> f64 {
        let modifier = match self.modifier {
            Modifier::None => 0.0,
            Modifier::KeepHighest(_) => 3.0,
            Modifier::KeepLowest(_) | Modifier::Explode => 3.5,
        };
        f64::from(self.count) + modifier + f64::from(self.is_subtracted) / 2.0
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, sides, modifier, .. } = *self;
        match count {
            1 => write!(out, "d{sides}"),
            _ => write!(out, "{count}d{sides}"),
        }?;
        match modifier {
            Modifier::None => Ok(()),
            Modifier::Explode => write!(out, "!"),
            Modifier::KeepHighest(kept) if 2 * kept > count => write!(out, "dl{}", count - kept),
            Modifier::KeepLowest(kept) if 2 * kept > count => write!(out, "dh{}", count - kept),
            Modifier::KeepHighest(kept) => write!(out, "kh{kept}"),
            Modifier::KeepLowest(kept) => write!(out, "kl{kept}"),
        }
    }
}

/// Every term of up to `most` dice, with the fewest dice first.
pub fn all(kinds: &[u32], most: u32) -> Vec<Term> {
    (1..=most).flat_map(|count| kinds.iter().flat_map(move |&sides| of(count, sides))).collect()
}

fn of(count: u32, sides: u32) -> Vec<Term> {
    let (n, s) = (f64::from(count), f64::from(sides));
    let added = |modifier, shape| Term { count, sides, modifier, is_subtracted: false, shape };
    let fair = |sides: f64| (sides * sides - 1.0) / 12.0;
    let plain = Shape { mean: n * (s + 1.0) / 2.0, variance: n * fair(s), min: n, max: n * s };
    // An exploding die is a geometric number of its top face, and then one of its other faces.
    let exploding = Shape {
        mean: plain.mean * s / (s - 1.0),
        variance: n * (s.powi(3) / (s - 1.0).powi(2) + fair(s - 1.0)),
        max: f64::INFINITY,
        ..plain
    };
    let mut terms = Vec::new();
    for term in [added(Modifier::None, plain), added(Modifier::Explode, exploding)] {
        terms.extend([term, Term { is_subtracted: true, shape: term.shape.negated(), ..term }]);
    }
    // The lowest dice are the highest, counted from the top face. So subtracting a keep would give no new curve.
    for kept in 1..count {
        let highest = keeping_highest(count, sides, kept);
        let lowest = highest.negated().shifted(f64::from(kept) * (s + 1.0));
        terms.push(added(Modifier::KeepHighest(kept), highest));
        terms.push(added(Modifier::KeepLowest(kept), lowest));
    }
    terms
}

/// The sum of the highest dice is the sum, over each face, of the kept dice that reach that face. From the top face
/// down, the number of dice that have been reached is a Markov chain, which carries the sum's first two moments.
fn keeping_highest(count: u32, sides: u32, kept: u32) -> Shape {
    let (count, kept) = (count as usize, kept as usize);
    // For each number of dice reached, up to those kept: its chance, and that times the sum and its square.
    let mut states = vec![[0.0; 3]; kept + 1];
    states[0][0] = 1.0;
    for face in (2..=sides).rev().map(f64::from) {
        let mut next = vec![[0.0; 3]; kept + 1];
        for (reached, [chance, sum, square]) in states.into_iter().enumerate() {
            let (left, mut rest) = (count - reached, 1.0);
            let mut binomial = (1.0 - 1.0 / face).powi(left as i32);
            for (shown, state) in next[reached..].iter_mut().enumerate() {
                let weight = if reached + shown == kept { rest } else { binomial };
                let more = (reached + shown) as f64;
                state[0] += weight * chance;
                state[1] += weight * (sum + more * chance);
                state[2] += weight * (square + 2.0 * more * sum + more * more * chance);
                rest -= binomial;
                binomial *= (left - shown) as f64 / (shown + 1) as f64 / (face - 1.0);
            }
        }
        states = next;
    }
    let [mean, square] = [1, 2].map(|moment| states.iter().map(|it| it[moment]).sum::<f64>());
    let (kept, variance) = (kept as f64, square - mean * mean);
    // Every die reaches its lowest face.
    Shape { mean: mean + kept, variance, min: kept, max: kept * f64::from(sides) }
}

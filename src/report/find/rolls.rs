//! The rolls that are searched: one or two terms, and a bonus.

use super::terms::{Modifier, Shape, Term};

/// What a second term adds to a roll's effort, besides its own.
const SECOND_TERM: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct Roll<'a> {
    /// Never subtracted.
    first: &'a Term,
    second: Option<&'a Term>,
    pub bonus: i64,
}

impl Roll<'_> {
    pub fn with_bonus(self, bonus: i64) -> Self {
        Self { bonus, ..self }
    }

    pub fn shape(&self) -> Shape {
        let second = self.second.map(|term| term.shape).unwrap_or_default();
        self.first.shape.plus(second).shifted(self.bonus as f64)
    }

    /// As [`Term::effort`]. Between rolls that are otherwise alike, the smaller bonus is the simpler.
    pub fn effort(&self) -> f64 {
        let bonus = self.bonus.abs() as f64;
        let second = self.second.map_or(0.0, |term| SECOND_TERM + term.effort());
        self.first.effort() + second + bonus.min(1.0) + bonus / (bonus + 10.0)
    }

    pub fn text(&self) -> String {
        let signed = |term: &Term| format!("{}{term}", if term.is_subtracted { '-' } else { '+' });
        let bonus = if self.bonus == 0 { String::new() } else { format!("{:+}", self.bonus) };
        format!("{}{}{bonus}", self.first, self.second.map(signed).unwrap_or_default())
    }
}

/// Each roll of up to `most` dice once, with no bonus. `terms` have the fewest dice first.
pub fn all(terms: &[Term], most: u32) -> impl Iterator<Item = Roll<'_>> {
    let added = terms.iter().enumerate().filter(|(_, term)| !term.is_subtracted);
    added.flat_map(move |(index, first)| {
        let fitting = terms.iter().take_while(move |second| first.count + second.count <= most);
        let is_new = move |&(other, second): &(usize, &Term)| {
            let is_more_of_it = (second.sides, second.modifier) == (first.sides, first.modifier)
                && matches!(first.modifier, Modifier::None | Modifier::Explode);
            second.is_subtracted || other <= index && !is_more_of_it
        };
        let seconds = fitting.enumerate().filter(is_new).map(|(_, second)| Some(second));
        [None].into_iter().chain(seconds).map(move |second| Roll { first, second, bonus: 0 })
    })
}

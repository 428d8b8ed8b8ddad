//! Damage: a sum of dice and whole numbers, which rules double, reroll and halve.

use super::fault::Fault;
use super::notation::{dice, plus};
use crate::dice_core::Line;
use crate::dice_core::interval::Interval;
use crate::dice_core::rules::{Faces, Sign, Unary};
use crate::dice_core::tree::{Dice, Expr, Kind, Pool};

// These keep the longest attack within the notation's own limits.
pub const MOST_DICE: i64 = 60;
pub const MOST_FACES: u32 = 100;
pub const MOST_KINDS: usize = 6;
pub const MOST_FLAT: i64 = 999;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Damage {
    /// Each kind's count, which is negative if it is subtracted, and its sides.
    dice: Vec<(i64, u32)>,
    pub flat: i64,
}

impl Damage {
    pub fn of(line: &Line) -> Result<Self, Fault> {
        let mut damage = Self::default();
        match &line.rolls[..] {
            [roll] if roll.bands.is_empty() => damage.add(&roll.expr, 1).ok_or(Fault::NotASum)?,
            _ => return Err(Fault::NotASum),
        }
        let is_modest = damage.dice.iter().map(|(count, _)| count.abs()).sum::<i64>() <= MOST_DICE
            && damage.dice.iter().all(|&(_, sides)| sides <= MOST_FACES)
            && damage.dice.len() <= MOST_KINDS
            && damage.flat.abs() <= MOST_FLAT;
        if is_modest { Ok(damage) } else { Err(Fault::TooMuchDamage) }
    }

    fn add(&mut self, expr: &Expr, sign: i64) -> Option<()> {
        match &expr.kind {
            Kind::Bracket(inner) => self.add(inner, sign)?,
            Kind::Unary(Unary::Negate, inner) => self.add(inner, -sign)?,
            Kind::Sum(terms) => terms.iter().try_for_each(|(before, term)| {
                self.add(term, if *before == Sign::Plus { sign } else { -sign })
            })?,
            Kind::Pool(pool) => {
                let (count, sides) = plain_dice(pool)?;
                match self.dice.iter_mut().find(|kind| (kind.0.signum(), kind.1) == (sign, sides)) {
                    Some((alike, _)) => *alike += sign * count,
                    None => self.dice.extend((count > 0).then_some((sign * count, sides))),
                }
            }
            _ => self.flat = self.flat.saturating_add(sign * expr.constant()?),
        }
        Some(())
    }

    pub fn has_dice(&self) -> bool {
        !self.dice.is_empty()
    }

    /// Their count and sides, if it is nothing but dice of one kind.
    pub fn only_dice(&self) -> Option<(i64, u32)> {
        if let ([dice], 0) = (&self.dice[..], self.flat) { Some(*dice) } else { None }
    }

    /// As terms to follow a sum.
    pub fn added(&self) -> String {
        self.terms(1, "") + &plus(self.flat)
    }

    /// The dice as terms to follow a sum, `times` over, with `modifier` on each that is added.
    pub fn terms(&self, times: i64, modifier: &str) -> String {
        let term = |&(count, sides): &(i64, u32)| match (count * times, sides) {
            // The modes would take a lone `d20` for a test.
            (1, 20) => format!("+(1)d20{modifier}"),
            (count @ 1.., _) => format!("+{}{modifier}", dice(count, sides)),
            (count, _) => format!("-{}", dice(-count, sides)),
        };
        self.dice.iter().map(term).collect()
    }

    /// The least that the dice come to, `times` over.
    pub fn least_rolled(&self, times: i64) -> i64 {
        let least = |&(count, sides): &(i64, u32)| count.min(count * i64::from(sides));
        times * self.dice.iter().map(least).sum::<i64>()
    }

    pub fn range(&self) -> Interval {
        let most = |&(count, sides): &(i64, u32)| count.max(count * i64::from(sides));
        Interval::new(self.least_rolled(1), self.dice.iter().map(most).sum()) + self.flat.into()
    }

    /// The whole of it, raised to 0.
    pub fn total(&self) -> String {
        raised(&self.added(), self.least_rolled(1) + self.flat)
    }
}

fn plain_dice(pool: &Pool) -> Option<(i64, u32)> {
    let (
        Dice { count, edge, is_dealt: false, lucky: false, elven: false, .. },
        Faces::Numbered(sides),
    ) = (pool.dice()?, pool.fixed_faces()?)
    else {
        return None;
    };
    let is_plain = pool.is_plain() && !edge.is_typed();
    Some((count.constant().filter(|&count| is_plain && count >= 0)?, sides))
}

/// Terms as a sum of their own.
pub fn sum(terms: &str) -> &str {
    if terms.is_empty() { "0" } else { terms.trim_start_matches('+') }
}

/// The same, kept from falling below 0 where its `least` would.
pub fn raised(terms: &str, least: i64) -> String {
    if least < 0 { format!("max(0, {})", sum(terms)) } else { sum(terms).to_owned() }
}

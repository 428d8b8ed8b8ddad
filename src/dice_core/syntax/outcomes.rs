//! Results that end in names rather than numbers: `if d6=6 then [hit] else [miss]`.

use super::lexer::Lexeme;
use super::parser::{Parse, Parser};
use super::phrasebook::plain_form;
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::rules::Band;
use crate::dice_core::tree::{Expr, Kind};

impl Parser<'_> {
    pub fn take_outcome(&mut self) -> Option<Expr> {
        let name = self.take_with(|lexeme| match lexeme {
            Lexeme::Label(name) if !plain_form(name).is_empty() => Some(name.clone()),
            _ => None,
        })?;
        let known = self.outcomes.iter().position(|known| plain_form(known) == plain_form(&name));
        let place = known.unwrap_or_else(|| {
            self.outcomes.push(name.clone());
            self.outcomes.len() - 1
        });
        Some(Expr::new(Kind::Outcome(place, name), self.previous().span))
    }

    /// A band for each outcome that `whole`, the result just read, has named.
    pub fn outcome_bands(&mut self, whole: &Expr) -> Parse<Vec<Band>> {
        let names = std::mem::take(&mut self.outcomes);
        let Some(last) = names.len().checked_sub(1) else { return Ok(Vec::new()) };
        if let Some(place) = stray(whole) {
            // An `else` may be on its way.
            let ends_early = self.at_end() && place.end == whole.span.end;
            return Err(Problem::new(Cause::MixedOutcomes, place).ending_early(ends_early));
        }
        let band = |(place, name): (usize, String)| {
            let low = if place == 0 { Interval::ALL.low } else { place as i64 };
            let high = if place == last { Interval::ALL.high } else { place as i64 };
            Band { totals: Interval::new(low, high), label: Some(name) }
        };
        Ok(names.into_iter().enumerate().map(band).collect())
    }
}

/// The first branch that is not a name, or part that uses a name as a number.
fn stray(expr: &Expr) -> Option<Span> {
    let has_name = |part: &Expr| part.any(&|each| matches!(each.kind, Kind::Outcome(..)));
    let branches = match &expr.kind {
        Kind::Outcome(..) => 0,
        Kind::Bracket(_) | Kind::Let(..) | Kind::Call(_) => 1,
        Kind::Given(given) if given.result.is_some() => return Some(given.test.span),
        Kind::Given(given) => {
            return stray(&given.value).or(has_name(&given.test).then_some(given.test.span));
        }
        Kind::If { otherwise: Some(_), .. } => 2,
        _ => return Some(expr.span),
    };
    let parts = expr.parts();
    let (numbers, branches) = parts.split_at(parts.len() - branches);
    numbers
        .iter()
        .find(|it| has_name(it))
        .map(|part| part.span)
        .or(branches.iter().copied().find_map(stray))
}

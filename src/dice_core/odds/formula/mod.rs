//! What formulas know about a roll without its distribution: for exploding dice, whose listing
//! never ends, and for rolls past the budget.

mod die;
mod linear;

use num_bigint::BigInt;

use self::linear::Linear;
use super::engine::Engine;
use super::figures::Figures;
use super::moments::Moments;
use super::term::{Let, Members, NODE_BYTES, Origin, Pool, Term, pooled};
use crate::dice_core::interval::Interval;
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{Drawing, Operator, Selection, Step, Unary};

impl Engine {
    pub fn figures(&mut self, term: &Term) -> Figures {
        if let Some(known) = self.known_figures.get(term) {
            return known.clone();
        }
        let figures = self.fresh_figures(term);
        if self.budget.room(term.size(), NODE_BYTES).is_ok() {
            self.known_figures.insert(term.clone(), figures.clone());
        }
        figures
    }

    fn fresh_figures(&mut self, term: &Term) -> Figures {
        let by_formula = self.by_formula(term);
        // An endless roll could never be counted out.
        if by_formula.moments.is_some() || by_formula.range.is_some_and(|range| !range.is_bounded())
        {
            return by_formula;
        }
        // A part that has no formula may be small enough to count.
        let Ok(whole) = self.distribution(term) else { return by_formula };
        let is_countable = whole.tail.is_none() && self.budget.divisor(4 * whole.bits()).is_ok();
        Figures {
            range: Some(whole.range()),
            moments: is_countable.then(|| Moments::of(whole.listed.terms())),
        }
    }

    pub fn by_formula(&mut self, term: &Term) -> Figures {
        let only_range = |range| Figures { range, moments: None };
        let figures = match term {
            Term::Known(value) => value.single().map(Figures::constant).unwrap_or_default(),
            Term::Sum(terms) => terms.iter().fold(Figures::constant(0), |sum, term| {
                let part = self.figures(term);
                self.affordable(sum.plus(&part))
            }),
            Term::Unary(Unary::Negate, inner) => self.figures(inner).times(&Figures::constant(-1)),
            Term::Unary(Unary::Clamp(clamp), inner) => {
                only_range(self.by_formula(inner).range.map(|range| clamp.apply(range)))
            }
            Term::Twice(_, inner) => only_range(self.by_formula(inner).range),
            Term::Binary(..) => self.chain_figures(term),
            Term::If(parts) => {
                match self.distribution(&parts[0]).map(|condition| condition.weigh(Interval::truth))
                {
                    Ok([fails, holds, unknown]) if unknown == BigInt::ZERO => Figures::mix(vec![
                        (holds, self.figures(&parts[1])),
                        (fails, self.figures(&parts[2])),
                    ]),
                    _ => Figures::default(),
                }
            }
            Term::Pool(pool, reader) => Linear::of_reader(reader)
                .map(|linear| self.pool_figures(pool, &linear))
                .unwrap_or_default(),
            Term::Let(named) => self.named_figures(named),
            _ => Figures::default(),
        };
        self.affordable(figures)
    }

    fn named_figures(&mut self, named: &Let) -> Figures {
        let whole = match (&named.origin, &named.body) {
            (Origin::Pool(pool, _), _) => {
                Linear::of_name(named).map(|linear| match linear.multiple() {
                    Some(times) => self
                        .figures(&pooled(pool.clone(), Reader::Sum))
                        .times(&Figures::constant(times)),
                    None => self.pool_figures(pool, &linear),
                })
            }
            (Origin::Loop(looping), Term::Read { name, reading }) if *name == named.name => {
                let moments = self.counter_moments(looping, *reading).ok().flatten();
                return Figures { range: None, moments };
            }
            (Origin::Loop(_), _) => return Figures::default(),
        };
        whole.filter(|whole| whole.moments.is_some()).unwrap_or_else(|| {
            let cases = self.cases(named).map(|left| left.cases).unwrap_or_default();
            Figures::mix(
                cases.into_iter().map(|(body, ways)| (ways, self.figures(&body))).collect(),
            )
        })
    }

    fn chain_figures(&mut self, mut term: &Term) -> Figures {
        let mut links = Vec::new();
        while let Term::Binary(operator @ (Operator::Multiply | Operator::Divide(_)), operands, _) =
            term
        {
            links.push((*operator, &operands[1]));
            term = &operands[0];
        }
        if links.is_empty() {
            return Figures::default();
        }
        links.into_iter().rfold(self.figures(term), |left, (operator, right)| match operator {
            Operator::Multiply => {
                let product = left.times(&self.figures(right));
                self.affordable(product)
            }
            divide => {
                let range = left
                    .range
                    .zip(right.known())
                    .and_then(|(dividend, divisor)| divide.apply(dividend, divisor));
                Figures { range, moments: None }
            }
        })
    }

    /// Fractions are reduced at every step, which is only quick while they are small.
    fn affordable(&mut self, figures: Figures) -> Figures {
        let moments =
            figures.moments.filter(|moments| self.budget.divisor(4 * moments.bits()).is_ok());
        Figures { moments, ..figures }
    }

    fn pool_figures(&mut self, pool: &Pool, linear: &Linear<'_>) -> Figures {
        let (count, member) = match &pool.members {
            Members::Dice { count, faces, drawing: Drawing::Plain } => (
                count,
                die::figures(faces, &pool.steps, linear, &mut self.budget).unwrap_or_default(),
            ),
            Members::Repeat { count, body }
                if linear.multiple() == Some(1) && pool.steps.iter().all(Step::selects) =>
            {
                (count, self.figures(body))
            }
            _ => return Figures::default(),
        };
        let count = self.figures(&count.0);
        let kept = count.range.map(|size| Selection::kept_of(&pool.steps, size));
        let is_ranked = pool.steps.iter().any(Step::selects);
        let count = Figures { range: kept, moments: count.moments.filter(|_| !is_ranked) };
        member.join(&count, |member, count| member * count, Moments::repeated)
    }
}

//! What formulas know about a roll without its distribution: for exploding dice, whose listing
//! never ends, and for rolls whose weights are rounded or past the budget.

mod die;
mod linear;

use num_bigint::BigInt;

use self::linear::Linear;
use super::engine::Engine;
use super::figures::Figures;
use super::moments::Moments;
use super::term::{Definition, Let, Members, NODE_BYTES, Pool, Term, pooled};
use super::{evaluator, loops};
use crate::dice_core::interval::Interval;
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{Drawing, Operator, Selection, Step, Unary};

/// The figures of a closed term, by formula or else by counting it.
pub fn figures(term: &Term, engine: &mut Engine) -> Figures {
    if let Some(known) = engine.figures.get(term) {
        return known.clone();
    }
    let figures = by_formula_or_count(term, engine);
    if engine.budget.room(term.size(), NODE_BYTES).is_ok() {
        engine.figures.insert(term.clone(), figures.clone());
    }
    figures
}

fn by_formula_or_count(term: &Term, engine: &mut Engine) -> Figures {
    // A game has no formula, and is not worth solving twice.
    if matches!(term, Term::Game(_)) {
        return Figures::default();
    }
    let by_formula = by_formula(term, engine);
    // An endless roll could never be counted out.
    if by_formula.moments.is_some() || by_formula.range.is_some_and(|range| !range.is_bounded()) {
        return by_formula;
    }
    // A part that has no formula may be small enough to count.
    let Ok(whole) = engine.distribution(term) else { return by_formula };
    let is_countable = whole.tail.is_none() && engine.budget.divisor(4 * whole.bits()).is_ok();
    Figures {
        range: Some(whole.range()),
        moments: is_countable.then(|| Moments::of(whole.listed.terms())),
    }
}

pub fn by_formula(term: &Term, engine: &mut Engine) -> Figures {
    let only_range = |range| Figures { range, moments: None };
    let found = match term {
        Term::Known(value) => value.single().map(Figures::constant).unwrap_or_default(),
        Term::Sum(terms) => terms.iter().fold(Figures::constant(0), |sum, term| {
            affordable(sum.plus(&figures(term, engine)), engine)
        }),
        Term::Unary(Unary::Negate, inner) => figures(inner, engine).times(&Figures::constant(-1)),
        Term::Unary(Unary::Clamp(clamp), inner) => {
            only_range(by_formula(inner, engine).range.map(|range| clamp.apply(range)))
        }
        Term::Twice(_, inner) => only_range(by_formula(inner, engine).range),
        Term::Binary(..) => of_chain(term, engine),
        Term::If(parts) => match engine.distribution(&parts[0]).map(|it| it.weigh(Interval::truth))
        {
            Ok([fails, holds, unknown]) if unknown == BigInt::ZERO => Figures::mix(vec![
                (holds, figures(&parts[1], engine)),
                (fails, figures(&parts[2], engine)),
            ]),
            _ => Figures::default(),
        },
        Term::Pool(pool, reader) => Linear::of_reader(reader)
            .map(|linear| of_pool(pool, &linear, engine))
            .unwrap_or_default(),
        Term::Let(variable) => match term.loop_counter() {
            Some((looping, index)) => {
                let moments = loops::counter_moments(looping, index, engine).ok().flatten();
                Figures { range: None, moments }
            }
            None => of_variable(variable, engine),
        },
        _ => Figures::default(),
    };
    affordable(found, engine)
}

fn of_variable(variable: &Let, engine: &mut Engine) -> Figures {
    let linear = Linear::of_body(variable);
    let multiple = linear.as_ref().and_then(Linear::multiple).map(Figures::constant);
    let whole = match (&variable.definition, multiple) {
        (Definition::Value(Term::Loop(_)), _) => return Figures::default(),
        (Definition::Value(value), times) => {
            times.map(|times| figures(value, engine).times(&times))
        }
        (Definition::Pool(pool), Some(times)) => {
            Some(figures(&pooled(pool.clone(), Reader::Sum), engine).times(&times))
        }
        (Definition::Pool(pool), None) => linear.map(|linear| of_pool(pool, &linear, engine)),
    };
    whole.filter(|whole| whole.moments.is_some()).unwrap_or_else(|| {
        let cases = evaluator::conditioned(engine, variable).map(|it| it.cases).unwrap_or_default();
        Figures::mix(cases.into_iter().map(|(body, ways)| (ways, figures(&body, engine))).collect())
    })
}

fn of_chain(mut term: &Term, engine: &mut Engine) -> Figures {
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
    links.into_iter().rfold(figures(term, engine), |left, (operator, right)| match operator {
        Operator::Multiply => affordable(left.times(&figures(right, engine)), engine),
        divide => {
            let range = left.range.zip(right.known()).and_then(|(a, b)| divide.apply(a, b));
            Figures { range, moments: None }
        }
    })
}

/// Fractions are reduced at every step, which is only quick while they are small.
fn affordable(figures: Figures, engine: &mut Engine) -> Figures {
    let moments =
        figures.moments.filter(|moments| engine.budget.divisor(4 * moments.bits()).is_ok());
    Figures { moments, ..figures }
}

fn of_pool(pool: &Pool, linear: &Linear<'_>, engine: &mut Engine) -> Figures {
    let (count, member) = match &pool.members {
        Members::Dice { count, faces, drawing: Drawing::Plain } => (
            count,
            die::figures(faces, &pool.steps, linear, &mut engine.budget).unwrap_or_default(),
        ),
        Members::Repeat { count, body }
            if linear.multiple() == Some(1) && pool.steps.iter().all(Step::selects) =>
        {
            (count, figures(body, engine))
        }
        _ => return Figures::default(),
    };
    let count = figures(&count.0, engine);
    let kept = count.range.map(|size| Selection::kept_of(&pool.steps, size));
    let is_ranked = pool.steps.iter().any(Step::selects);
    let count = Figures { range: kept, moments: count.moments.filter(|_| !is_ranked) };
    member.join(&count, |member, count| member * count, Moments::repeated)
}

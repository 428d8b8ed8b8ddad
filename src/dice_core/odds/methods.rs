//! The two sets of methods that an engine can be given.
//!
//! A program that only ever names [`Methods::PLAIN`] contains no code for the others.

use super::budget::{Halt, Work};
use super::distribution::Distribution;
use super::engine::{Engine, Methods};
use super::fixed_point::Precision;
use super::kernels::{self, Case};
use super::term::Term;
use super::weighted::Joint;
use super::{choices, evaluator, formula, given, loops, lower, pool};

impl Methods {
    /// Arithmetic on sums and keeps of plain dice. Anything else halts with [`Halt::MissingMethod`].
    pub const PLAIN: Self = Self {
        lower: |output| {
            lower::lower_without_variables(&output.total).filter(|_| !output.has_choice)
        },
        count: count_plain,
        joint: |_, _| Err(Halt::MissingMethod),
        figures: |_, _| Err(Halt::MissingMethod),
    };

    pub const ALL: Self = Self {
        lower: |output| {
            Some(if output.has_choice {
                Term::game(&[output])
            } else {
                lower::lower(&output.total)
            })
        },
        count,
        joint,
        figures: |term, engine| Ok(formula::figures(term, engine)),
    };
}

fn count_plain(term: &Term, engine: &mut Engine) -> Work<Distribution> {
    let (Term::Pool(pool, reader), Precision::Exact) = (term, engine.precision) else {
        return Err(Halt::MissingMethod);
    };
    Case::new(pool, reader).ok_or(Halt::MissingMethod)?.solve(kernels::PLAIN, engine)
}

fn count(term: &Term, engine: &mut Engine) -> Work<Distribution> {
    match term {
        Term::Pool(pool, reader) => kernels::of_any_size(pool, reader, engine),
        Term::Given(side, pair) => given::distribution(*side, pair, engine),
        Term::Game(game) => Ok(choices::joint(game, engine)?.0.into_totals(|totals| totals[0])),
        Term::Let(variable) => {
            loops::test_after_loop(variable, |engine| evaluator::distribution(engine, term), engine)
        }
        _ => Ok(pool::joint(std::slice::from_ref(term), engine)?.into_totals(|answers| answers[0])),
    }
}

fn joint(term: &Term, engine: &mut Engine) -> Work<(Joint, bool)> {
    let joint = match term {
        Term::Loop(looping) => return loops::endings(looping, engine),
        Term::Game(game) => return choices::joint(game, engine),
        Term::Query(answers) => pool::joint(answers, engine)?,
        _ => evaluator::joint(engine, term)?,
    };
    let is_shallow = joint.has_tail();
    Ok((joint, is_shallow))
}

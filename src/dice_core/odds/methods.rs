//! The sets of methods that an engine can be given.
//!
//! Each has all that the one before has. A program contains no code for a set that it never names.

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

    /// Everything but best play.
    pub const WITHOUT_CHOICES: Self = Self {
        lower: |output| (!output.has_choice).then(|| lower::lower(&output.total)),
        count,
        joint,
        figures: |term, engine| Ok(formula::figures(term, engine)),
    };

    pub const ALL: Self = Self {
        lower: |output| {
            (Self::WITHOUT_CHOICES.lower)(output).or_else(|| Some(Term::game(&[output])))
        },
        count: |term, engine| match term {
            Term::Game(game) => Ok(choices::joint(game, engine)?.0.into_totals(|totals| totals[0])),
            _ => count(term, engine),
        },
        joint: |term, engine| match term {
            Term::Game(game) => choices::joint(game, engine),
            _ => joint(term, engine),
        },
        ..Self::WITHOUT_CHOICES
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
        Term::Let(variable) => {
            loops::test_after_loop(variable, |engine| evaluator::distribution(engine, term), engine)
        }
        _ => Ok(pool::joint(std::slice::from_ref(term), engine)?.into_totals(|answers| answers[0])),
    }
}

fn joint(term: &Term, engine: &mut Engine) -> Work<(Joint, bool)> {
    let joint = match term {
        Term::Loop(looping) => return loops::endings(looping, engine),
        Term::Query(answers) => pool::joint(answers, engine)?,
        _ => evaluator::joint(engine, term)?,
    };
    let is_shallow = joint.has_tail();
    Ok((joint, is_shallow))
}

//! Working out a term that has no dice, without copying it.

use super::budget::{Halt, Work};
use super::term::{Name, Term};
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Problem};

/// What it costs to work out one node of a formula.
pub const FORMULA_STEPS: u64 = 25;

/// Whether it has no dice, and reads only names that `is_known`.
pub fn is_formula(term: &Term, is_known: &dyn Fn(Name) -> bool) -> bool {
    !term.any(&|part| match part {
        Term::Read { name, .. } => !is_known(*name),
        Term::Pool(pool, reader) => {
            pool.calculated(reader, &mut |_| Some(Interval::ZERO)).is_none()
        }
        Term::Let(_) | Term::Values(_) => true,
        _ => false,
    })
}

/// `registers` are the readings of the one name that it reads.
pub fn calculate(formula: &Term, registers: &[Interval]) -> Work<Interval> {
    let value = |term: &Term| calculate(term, registers);
    Ok(match formula {
        Term::Known(known) => *known,
        Term::Read { reading, .. } => registers[*reading],
        Term::Unary(unary, inner) => unary.apply(value(inner)?),
        Term::Twice(_, inner) => value(inner)?,
        Term::Sum(terms) => {
            terms.iter().try_fold(Interval::ZERO, |sum, term| Ok(sum + value(term)?))?
        }
        Term::Binary(operator, operands, divisor) => {
            let result = operator.apply(value(&operands[0])?, value(&operands[1])?);
            result.ok_or_else(|| Halt::Refused(Problem::new(Cause::DivisorCanBeZero, *divisor)))?
        }
        Term::If(parts) => match value(&parts[0])?.truth() {
            Some(holds) => value(&parts[if holds { 1 } else { 2 }])?,
            None => value(&parts[1])?.hull(value(&parts[2])?),
        },
        Term::Pool(pool, reader) => {
            let mut halt = Halt::OverBudget;
            let result = pool
                .calculated(reader, &mut |member| value(member).map_err(|error| halt = error).ok());
            result.ok_or(halt)?
        }
        Term::Refused(cause, span) => return Err(Halt::Refused(Problem::new(*cause, *span))),
        Term::Let(_) | Term::Values(_) => return Err(Halt::OverBudget),
    })
}

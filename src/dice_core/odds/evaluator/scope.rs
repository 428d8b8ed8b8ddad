//! The variables that a plan holds, and how a term depends on them.

use rustc_hash::FxHashMap;

use super::operation::Register;
use super::queries::Queries;
use crate::dice_core::odds::term::{Name, Term};
use crate::dice_core::rules::Unary;

#[derive(Default)]
pub struct Scope {
    /// The registers of each variable that is not a pool.
    pub variables: FxHashMap<Name, Vec<Register>>,
    pub queries: Queries,
}

impl Scope {
    pub fn has(&self, name: Name) -> bool {
        self.variables.contains_key(&name) || self.queries.has(name)
    }

    /// Whether `term` reads no variable that is in scope.
    pub fn is_closed(&self, term: &Term) -> bool {
        !term.reads_any(&|name| self.has(name))
    }

    /// Whether the variables in scope decide its value, with no dice of its own.
    pub fn is_deterministic(&self, term: &Term) -> bool {
        !term.any(&|part| match part {
            Term::Read { name, .. } => !self.has(*name),
            Term::Let(_) | Term::Loop(_) | Term::Values(_) | Term::Query(_) => true,
            _ => part.has_pool(&|pool| {
                pool.has_own_dice() || pool.name().is_some_and(|name| !self.has(name))
            }),
        })
    }

    /// Whether all that it takes from the variables in scope is the truth of some tests.
    pub fn reads_only_tests(&self, term: &Term) -> bool {
        match term {
            _ if self.is_closed(term) => true,
            Term::Binary(operator, ..) if self.is_deterministic(term) => {
                operator.is_test() && !term.may_be_refused()
            }
            Term::Unary(Unary::Not, _) if self.is_deterministic(term) => !term.may_be_refused(),
            Term::If(parts) if self.is_deterministic(&parts[0]) && !parts[0].may_be_refused() => {
                parts[1..].iter().all(|branch| self.reads_only_tests(branch))
            }
            Term::Read { .. } | Term::Let(_) => false,
            _ if term.has_pool(&|pool| pool.name().is_some()) => false,
            _ => term.parts().into_iter().all(|part| self.reads_only_tests(part)),
        }
    }
}

//! Lowering: from a program, whose variables can change, to the engine's terms, whose variables cannot.

mod groups;
mod nodes;
mod pools;
mod scope;
mod state;
mod statements;

use self::scope::scoped;
pub use self::state::BodyCheck;
use self::state::{Lowering, Variables};
use super::term::{Definition, Let, Term};
use crate::dice_core::program::Node;

/// How many passes of `repeat` may be unrolled, in all.
const MOST_UNROLLED: i64 = 8;

const VARIABLES: Variables = Variables {
    statement: |lowering, statement| lowering.statement(statement),
    until: |lowering, until, span| lowering.until(until, span),
    close: |variable| scoped(with_reads_marked(variable)),
};

/// `node` must be of a program that is in a mode.
pub fn lower(node: &Node) -> Term {
    lower_with(node, None)
}

/// `None` if `node` has a statement or an `until`.
pub fn lower_without_variables(node: &Node) -> Option<Term> {
    let mut lowering = Lowering::default();
    let term = lowering.term(node);
    (!lowering.lacks_variables).then_some(term)
}

/// With each variable left where the program defines it.
#[cfg(test)]
pub fn lower_plainly(node: &Node) -> Term {
    const IN_PLACE: Variables = Variables {
        close: |variable| Term::Let(Box::new(with_reads_marked(variable))),
        ..VARIABLES
    };
    lowered(node, Lowering { variables: &IN_PLACE, is_plain: true, ..Lowering::default() })
}

pub fn lower_with(node: &Node, check: Option<&BodyCheck>) -> Term {
    lowered(node, Lowering { variables: &VARIABLES, check, ..Lowering::default() })
}

/// If the variable is a loop's last state, the loop learns which of its values the body reads.
fn with_reads_marked(mut variable: Let) -> Let {
    if let Definition::Value(Term::Loop(looping)) = &mut variable.definition {
        let is_read = |index| variable.body.reads_value(variable.name, index);
        looping.is_read_after = (0..looping.start.width()).map(is_read).collect();
    }
    variable
}

/// A loop's state is smallest if it holds only the sums and counts that are read of a pool. Where the
/// dice themselves are needed, as in `p={p dl1 + d6}`, a short `repeat` is unrolled. Failing that,
/// the state holds the sorted dice.
fn lowered(node: &Node, mut settings: Lowering<'_>) -> Term {
    loop {
        let (term, lowering) = with_states_complete(node, &settings);
        let unresolved = lowering.carried_pools.iter().filter(|(name, _)| term.reads(**name));
        let unresolved: Vec<_> = unresolved.map(|(_, pool)| (pool.loop_index, pool.slot)).collect();
        match settings.spare_passes {
            _ if unresolved.is_empty() => return term,
            0 => settings.spare_passes = MOST_UNROLLED,
            _ => settings.hands.extend(unresolved),
        }
    }
}

/// What a loop's state must hold is only known once all that follows it has been lowered, so this
/// starts again until nothing more is found.
fn with_states_complete<'a>(node: &Node, settings: &Lowering<'a>) -> (Term, Lowering<'a>) {
    let mut carried = Vec::new();
    loop {
        let mut lowering = Lowering { carried, ..settings.clone() };
        let known = lowering.carried_count();
        let term = lowering.term(node);
        if lowering.carried_count() == known {
            return (term, lowering);
        }
        carried = lowering.carried;
    }
}

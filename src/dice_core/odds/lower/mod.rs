//! Lowering: from a program, whose variables can change, to the engine's terms, whose variables cannot.

mod groups;
mod nodes;
mod pools;
mod reroll_end;
mod scope;
mod state;
mod statements;

use rustc_hash::FxHashMap;

use self::scope::scoped;
pub use self::state::BodyCheck;
use self::state::{Lowering, Variables};
use super::term::{Definition, Let, Pool, Side, Term};
use crate::dice_core::program::{Node, Output};
use crate::dice_core::statement::Slot;

/// How many passes of `repeat` may be unrolled, in all.
const MOST_UNROLLED: i64 = 8;

type Lower<'a> = &'a dyn Fn(&mut Lowering<'_>) -> Term;

const VARIABLES: Variables = Variables {
    statement: |lowering, statement| lowering.statement(statement),
    until: |lowering, until, span| lowering.until(until, span),
    reroll_end: |lowering, open| lowering.reroll_end(open),
    close: |variable| scoped(with_reads_marked(variable)),
};

/// `node` must be of a program that is in a mode.
pub fn lower(node: &Node) -> Term {
    lower_with(node, None)
}

/// `None` if `node` has a statement, an `until`, a condition, or a reroll of its highest or lowest dice.
pub fn lower_without_variables(node: &Node) -> Option<Term> {
    let mut lowering = Lowering::default();
    let term = lowering.term(node);
    (!lowering.lacks_variables && term.width() == 1).then_some(term)
}

/// With each variable left where the program defines it.
#[cfg(test)]
pub fn lower_plainly(node: &Node) -> Term {
    const IN_PLACE: Variables =
        Variables { close: |variable| Term::Let(with_reads_marked(variable).into()), ..VARIABLES };
    lowered(node, Lowering { variables: &IN_PLACE, is_plain: true, ..Lowering::default() })
}

pub fn lower_with(node: &Node, check: Option<&BodyCheck>) -> Term {
    lowered(node, Lowering { variables: &VARIABLES, check, ..Lowering::default() })
}

/// A term that gives the totals of two outputs, with the statements that they share rolled once.
pub fn lower_together(outputs: [&Output; 2]) -> Term {
    let lower = |lowering: &mut Lowering<'_>| {
        lowering.scope(&mut |lowering| Term::Values(lowering.sharing_statements(&outputs)))
    };
    settled(&lower, Lowering { variables: &VARIABLES, ..Lowering::default() })
}

/// The term that `lower` gives, where some variables are already `held`.
pub fn lower_template(held: FxHashMap<Slot, Pool>, lower: Lower<'_>) -> Term {
    let settings = Lowering { variables: &VARIABLES, held, ..Lowering::default() };
    settled(&|lowering| lowering.scope(&mut |lowering| lower(lowering)), settings)
}

/// A result that has a condition gives two values, of which its odds are one side.
fn lowered(node: &Node, settings: Lowering<'_>) -> Term {
    let term = settled(&|lowering| lowering.term(node), settings);
    if term.width() == 1 { term } else { Term::Given(Side::Value, Box::new(term)) }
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
fn settled(lower: Lower<'_>, mut settings: Lowering<'_>) -> Term {
    loop {
        let (term, lowering) = with_states_complete(lower, &settings);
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
fn with_states_complete<'a>(lower: Lower<'_>, settings: &Lowering<'a>) -> (Term, Lowering<'a>) {
    let mut carried = Vec::new();
    loop {
        let mut lowering = Lowering { carried, ..settings.clone() };
        let known = lowering.carried_count();
        let term = lower(&mut lowering);
        if lowering.carried_count() == known {
            return (term, lowering);
        }
        carried = lowering.carried;
    }
}

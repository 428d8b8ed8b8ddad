//! Lowering a pool.

use super::state::Lowering;
use crate::dice_core::odds::term::{Base, Count, Members, Open, Pool, Term};
use crate::dice_core::problem::Span;
use crate::dice_core::program::{self, Node, Op, Source};
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::Action;
use crate::dice_core::rules::Drawing;

impl Lowering<'_> {
    pub fn pool(&mut self, pool: &program::Pool, span: Span) -> (Pool, Reader) {
        let amounts = self.amounts(&pool.amounts);
        let base = match &pool.source {
            Source::Dice(dice) => Base::Dice {
                count: match (&dice.count, dice.drawing) {
                    // Even a fixed number of cards can be too many for a deck that is worked out.
                    (program::Count::Fixed(number), Drawing::Dealt) => {
                        Count(Term::number(*number), span)
                    }
                    (count, _) => self.count(count),
                },
                sides: dice.sides.clone(),
                drawing: dice.drawing,
            },
            Source::Repeat { count, body } => Base::Pool(Pool::of(Members::Repeat {
                count: self.count(count),
                body: self.term(body),
            })),
            Source::Group(members) => Base::Pool(Pool::of(self.group(members))),
            Source::Mixed(terms) => {
                let pools: Vec<Pool> =
                    terms.iter().map(|term| self.members_of_term(term)).collect();
                Base::Pool(
                    <[Pool; 1]>::try_from(pools)
                        .map_or_else(|pools| Pool::of(Members::Mixed(pools)), |[only]| only),
                )
            }
            Source::Tested(value) => Base::Pool(Pool::of(self.group(std::slice::from_ref(value)))),
            Source::Named { slot, .. } => Base::Pool(self.held(*slot)),
        };
        let open = Open { base, recipe: pool.recipe.clone(), amounts, span };
        let rerolls_end = pool.recipe.actions.iter().any(|it| matches!(it, Action::RerollEnd(..)));
        closed(if rerolls_end { (self.variables.reroll_end)(self, open) } else { open })
    }

    /// The members of a mixed pool's term, which a function may give after some statements.
    fn members_of_term(&mut self, term: &Node) -> Pool {
        let Op::Let(statements, body) = &term.op else { return self.members(term) };
        let outer = self.held.clone();
        statements.iter().for_each(|statement| (self.variables.statement)(self, statement));
        let members = self.members_of_term(body);
        self.held = outer;
        members
    }

    /// Anything but a summed pool is one member.
    pub fn members(&mut self, node: &Node) -> Pool {
        match node.summed_pool() {
            Some(pool) => self.pool(pool, node.span).0,
            None => Pool::of_one(self.term(node)),
        }
    }

    /// A pool's parameters, each as a number or a variable.
    pub fn amounts(&mut self, nodes: &[Node]) -> Vec<Term> {
        let amount = |node| {
            let value = self.term(node);
            self.rolled_once(value)
        };
        nodes.iter().map(amount).collect()
    }

    pub fn group(&mut self, members: &[Node]) -> Members {
        Members::Group(members.iter().map(|member| self.term(member)).collect())
    }

    fn count(&mut self, count: &program::Count) -> Count {
        match count {
            program::Count::Fixed(number) => Count(Term::number(*number), Span::default()),
            program::Count::Rolled(node, span) => Count(self.term(node), *span),
        }
    }
}

/// Filled in now, if its numbers are known.
pub fn closed(open: Open) -> (Pool, Reader) {
    match open.base {
        Base::Pool(pool) if open.recipe.is_plain() && open.amounts.is_empty() => {
            (pool, Reader::Sum)
        }
        _ => match open.closed() {
            Some(Ok(closed)) => closed,
            _ => (Pool::of(Members::Open(Box::new(open))), Reader::Sum),
        },
    }
}

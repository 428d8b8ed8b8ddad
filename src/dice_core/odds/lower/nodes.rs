//! Lowering a node.

use super::state::Lowering;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::term::{Pool, Term, pooled};
use crate::dice_core::problem::Span;
use crate::dice_core::program::{Link, Node, Op, Source};
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{Selection, Sign, Step, Unary};

impl Lowering<'_> {
    pub fn term(&mut self, node: &Node) -> Term {
        // `d6 mi1 mi1…` may be hundreds deep, which the stack has room for only in small frames.
        match &node.op {
            Op::Number(number) => Term::number(*number),
            Op::Unary(unary, inner) => self.unary(*unary, inner),
            _ => self.scope(&mut |lowering| lowering.bare_term(node)),
        }
    }

    fn unary(&mut self, unary: Unary, inner: &Node) -> Term {
        Term::Unary(unary, Box::new(self.term(inner))).folded()
    }

    pub fn signed(&mut self, sign: Sign, node: &Node) -> Term {
        match sign {
            Sign::Plus => self.term(node),
            Sign::Minus => self.unary(Unary::Negate, node),
        }
    }

    /// The variables that it defines are left open, for [`Self::scope`] to close.
    fn bare_term(&mut self, node: &Node) -> Term {
        match &node.op {
            Op::Number(number) => Term::number(*number),
            Op::Pool(pool) => match &pool.source {
                Source::Mixed(terms) if pool.recipe.is_plain() => {
                    Term::sum(terms.iter().map(|term| self.term(term)))
                }
                _ => {
                    let (pool, reader) = self.pool(pool, node.span);
                    self.read(pool, reader)
                }
            },
            Op::Beats(sides) => {
                Term::Beats(Box::new(sides.each_ref().map(|side| self.members(side))))
            }
            Op::Unary(unary, inner) => self.unary(*unary, inner),
            Op::Sum(terms) => Term::sum(terms.iter().map(|(sign, term)| self.signed(*sign, term))),
            Op::Chain(first, links) => self.chain(first, links),
            Op::Extreme(end, members) => {
                let steps = vec![Step::Select(Selection::Keep(*end, 1))];
                pooled(Pool { members: self.group(members), steps }, Reader::Sum)
            }
            Op::If(parts) => Term::If(Box::new(parts.each_ref().map(|part| self.term(part)))),
            Op::Let(statements, body) => {
                let outer = self.held.clone();
                statements.iter().for_each(|statement| (self.variables.statement)(self, statement));
                let body = self.term(body);
                self.held = outer;
                body
            }
            // Only what looks inside a text lowers one that has choices.
            Op::Choice(choice) => Term::sum(
                choice.parts.iter().map(|it| self.term(it)).chain([Term::Known(Interval::ALL)]),
            ),
            Op::Until(until) => (self.variables.until)(self, until, node.span),
            Op::Given(given) => {
                let value = self.term(&given.value);
                let value = self.rolled_once(value);
                self.held.extend(given.result.map(|slot| (slot, Pool::of_one(value.clone()))));
                Term::Values(vec![
                    value,
                    Term::Unary(Unary::Not, Box::new(self.unary(Unary::Not, &given.test))),
                ])
            }
            Op::Advantage(place) => match place.keep() {
                Some(keep) => Term::Twice(keep, Box::new(self.term(&place.body))),
                None => self.term(&place.body),
            },
        }
    }

    fn chain(&mut self, first: &Node, links: &[Link]) -> Term {
        links.iter().fold(self.term(first), |left, Link { operator, operand, span }| {
            // Only a refusal needs its place, and without one like terms are equal.
            let span = if operator.refusal().is_some() { *span } else { Span::default() };
            Term::Binary(*operator, Box::new([left, self.term(operand)]), span).folded()
        })
    }
}

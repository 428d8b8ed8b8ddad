//! Detects totals that count attempts, such as `d6 until =6`, where lower is better.

use super::node::{Link, Node, Op, Source};
use crate::dice_core::rules::{Operator, Sign};
use crate::dice_core::statement::{Setting, Slot, Statement};

impl Node {
    /// Whether it only grows with how many rolls an `until` took.
    pub fn counts_tries(&self) -> bool {
        self.grows_with_tries(&mut Vec::new())
    }

    /// `names` gathers those that do.
    fn grows_with_tries(&self, names: &mut Vec<Slot>) -> bool {
        let is_fixed = |node: &Self| matches!(node.op, Op::Number(_));
        let is_positive = |node: &Self| matches!(node.op, Op::Number(1..));
        match &self.op {
            Op::Until(_) => true,
            Op::Advantage(advantage) => advantage.body.grows_with_tries(names),
            Op::Given(given) => given.value.grows_with_tries(names),
            Op::Pool(pool) => {
                pool.recipe.is_plain()
                    && matches!(pool.source, Source::Named { slot, .. } if names.contains(&slot))
            }
            Op::Let(statements, body) => {
                for statement in statements {
                    let changed: Vec<Slot> =
                        statement.names().iter().map(|name| name.slot).collect();
                    let grows = matches!(statement, Statement::Set(_, Setting::Give, value) if value.grows_with_tries(names));
                    names.retain(|slot| !changed.contains(slot));
                    names.extend(changed.into_iter().filter(|_| grows));
                }
                body.grows_with_tries(names)
            }
            Op::Sum(terms) => {
                let mut rolled = terms.iter().filter(|(_, term)| !is_fixed(term)).peekable();
                rolled.peek().is_some()
                    && rolled
                        .all(|(sign, term)| *sign == Sign::Plus && term.grows_with_tries(names))
            }
            Op::Chain(first, links) => {
                let scales = |link: &Link| match link.operator {
                    Operator::Divide(_) => is_positive(&link.operand),
                    operator => operator == Operator::Multiply,
                };
                let factors = links.iter().map(|link| &link.operand).chain([&**first]);
                let mut rolled = factors.filter(|factor| !is_positive(factor)).peekable();
                links.iter().all(scales)
                    && rolled.peek().is_some()
                    && rolled.all(|it| it.grows_with_tries(names))
            }
            _ => false,
        }
    }
}

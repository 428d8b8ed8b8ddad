//! Whether a total can only rise, or only fall, as one of its dice does.

use super::node::{Node, Op, Pool, Source};
use crate::dice_core::problem::Span;
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{End, NO_MARKS, Operator, Sign, Unary};

/// A count is checked face by face, so only for a die of up to so many.
const MOST_CHECKED: i64 = 1_000;

impl Node {
    /// The end of their faces at which the dice of the term at `dice` give the highest total, whatever the others show.
    /// `None` if that is not known.
    pub fn favoured_by(&self, dice: Span) -> Option<End> {
        let is_own = |node: &Self| {
            node.span == dice
                && matches!(&node.op, Op::Pool(it) if matches!(it.source, Source::Dice(_)))
        };
        if let (Op::Pool(pool), true) = (&self.op, is_own(self)) {
            return trend_of_reader(pool);
        }
        let parts = self.parts();
        let mut holders = parts.iter().copied().enumerate().filter(|(_, part)| has(part, &is_own));
        let ((index, part), None) = (holders.next()?, holders.next()) else { return None };
        let inner = part.favoured_by(dice)?;
        let rises = match &self.op {
            Op::Sum(terms) => terms[index].0 == Sign::Plus,
            Op::Unary(Unary::Negate, _) => false,
            Op::Unary(Unary::Clamp(_), _) | Op::Extreme(..) => true,
            Op::Pool(pool) if matches!(pool.source, Source::Mixed(_) | Source::Group(_)) => {
                (pool.recipe.reader == Reader::Sum && pool.amounts.is_empty()).then_some(true)?
            }
            // The first operand of a chain is its last part.
            Op::Chain(_, links) if index == links.len() => {
                links.iter().try_fold(true, |rises, link| {
                    match (link.operator, &link.operand.op) {
                        (Operator::Multiply | Operator::Divide(_), Op::Number(1..)) => Some(rises),
                        (Operator::Compare(sign), _) => {
                            Some(rises == (sign.favours()? == End::Highest))
                        }
                        _ => None,
                    }
                })?
            }
            _ => return None,
        };
        Some(if rises { inner } else { inner.opposite() })
    }
}

fn has(node: &Node, test: &dyn Fn(&Node) -> bool) -> bool {
    test(node) || node.parts().into_iter().any(|part| has(part, test))
}

fn trend_of_reader(pool: &Pool) -> Option<End> {
    let faces = pool.faces(&[]).ok()??;
    let reader = pool.recipe.fill(&[], Some(&faces)).ok()?.1;
    let is_plain =
        faces.is_consecutive() && faces.range().count() <= MOST_CHECKED && !pool.recipe.explodes();
    let scores = || faces.iter().map(|face| reader.score(face.number.into(), &NO_MARKS).low);
    match reader {
        Reader::Sum => Some(End::Highest),
        Reader::Count(_) if is_plain && scores().is_sorted() => Some(End::Highest),
        Reader::Count(_) if is_plain && scores().is_sorted_by(|a, b| a >= b) => Some(End::Lowest),
        _ => None,
    }
}

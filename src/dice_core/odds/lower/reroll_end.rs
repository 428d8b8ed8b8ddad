//! Lowering a reroll of the highest or lowest dice. It drops those and adds fresh ones, so
//! `4d6 reroll lowest 2 kh3` is `{4d6dl2+2d6}kh3`.

use super::pools::closed;
use super::state::Lowering;
use crate::dice_core::odds::term::{Base, Count, Members, Open, Pool, Term, pooled};
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::{Action, Amount, Recipe};
use crate::dice_core::rules::{Clamp, End, Selection, Step, Unary};

impl Lowering<'_> {
    /// A pool with the same odds as `open`, and no such reroll.
    pub fn reroll_end(&mut self, open: Open) -> Open {
        let Base::Dice { count: Count(count, span), sides, drawing } = &open.base else {
            return open;
        };
        let plain = |base| Open {
            base,
            recipe: Recipe::default(),
            amounts: open.amounts.clone(),
            span: open.span,
        };
        let dice = |count| {
            plain(Base::Dice {
                count: Count(count, *span),
                sides: sides.clone(),
                drawing: *drawing,
            })
        };
        let mixed = |parts: Vec<Open>| {
            let parts = parts.into_iter().map(|part| closed(part).0).collect();
            plain(Base::Pool(Pool::of(Members::Mixed(parts))))
        };
        let number = |amount: Amount| match amount {
            Amount::Fixed(number) => Term::number(number),
            Amount::Parameter(index) => open.amounts[index].clone(),
        };
        let mut size = self.rolled_once(count.clone());
        let mut parts = vec![dice(size.clone())];
        for action in &open.recipe.actions {
            // A step that acts on each die alone acts on each part, but ranks are among all of them.
            if action.selects() && parts.len() > 1 {
                parts = vec![mixed(parts)];
            }
            if let Action::RerollEnd(end, amount) = *action {
                parts[0].recipe.actions.push(Action::Select(Selection::Drop(end, amount)));
                parts.push(dice(lower_of(size.clone(), number(amount))));
                continue;
            }
            parts.iter_mut().for_each(|part| part.recipe.actions.push(action.clone()));
            size = match *action {
                Action::Select(Selection::Keep(_, amount)) => lower_of(size, number(amount)),
                Action::Select(Selection::Drop(_, amount)) => {
                    let left = Term::sum([
                        size,
                        Term::Unary(Unary::Negate, Box::new(number(amount))).folded(),
                    ]);
                    Term::Unary(Unary::Clamp(Clamp::AtLeast(0)), Box::new(left)).folded()
                }
                _ => size,
            };
        }
        let mut whole = <[Open; 1]>::try_from(parts).map_or_else(mixed, |[only]| only);
        whole.recipe.reader = open.recipe.reader.clone();
        whole
    }
}

fn lower_of(a: Term, b: Term) -> Term {
    let steps = vec![Step::Select(Selection::Keep(End::Lowest, 1))];
    pooled(Pool { members: Members::Group(vec![a, b]), steps }, Reader::Sum).folded()
}

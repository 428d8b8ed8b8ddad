//! A comparison that is made of each of several names, and so is a count of them as a pool.

use crate::dice_core::odds::term::{Base, Members, Name, Open, Pool, Term};
use crate::dice_core::problem::Span;
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::{Amount, Recipe, Wanted};
use crate::dice_core::rules::{Clause, Comparison, Operator, Unary};

pub struct Compared {
    /// As it is made of `member`.
    made: Term,
    member: Term,
    /// What it comes to with the member alone on the left.
    comparison: Comparison,
    /// A sum of names and numbers, which is the same wherever it stands and is never refused.
    pub with: Term,
}

impl Compared {
    /// If `term` compares two such sums, and one of them adds `member`.
    pub fn of(term: &Term, member: &Term) -> Option<Self> {
        let Term::Binary(Operator::Compare(comparison), operands, _) = term else { return None };
        let [left, right] = &**operands;
        if left.any(&is_more_than_a_sum) || right.any(&is_more_than_a_sum) {
            return None;
        }
        let sides = [(*comparison, left, right), (comparison.mirrored(), right, left)];
        sides.into_iter().find_map(|(comparison, own, other)| {
            let mut added =
                if let Term::Sum(terms) = own { terms.clone() } else { vec![own.clone()] };
            added.remove(added.iter().position(|term| term == member)?);
            let taken = Term::Unary(Unary::Negate, Box::new(Term::sum(added))).folded();
            let with = Term::sum([other.clone(), taken]);
            Some(Self { made: term.clone(), member: member.clone(), comparison, with })
        })
    }

    /// The same comparison of another member.
    pub fn made_of(&self, other: &Term) -> Term {
        let mut made = self.made.clone();
        replace(&mut made, &self.member, other);
        made
    }

    /// How many members of `name` pass it.
    pub fn count_of(&self, name: Name) -> Term {
        let open = Open {
            base: Base::Pool(Pool::named(name)),
            recipe: Recipe::counting(Wanted::Clause(Clause::Compare(
                self.comparison,
                Amount::Worked(0),
            ))),
            amounts: vec![self.with.clone()],
            span: Span::default(),
        };
        Term::Pool(Box::new(Pool::of(Members::Open(Box::new(open)))), Reader::Sum).folded()
    }
}

fn is_more_than_a_sum(term: &Term) -> bool {
    !matches!(
        term,
        Term::Known(_) | Term::Read { .. } | Term::Sum(_) | Term::Unary(Unary::Negate, _)
    )
}

fn replace(term: &mut Term, old: &Term, new: &Term) {
    if term == old {
        *term = new.clone();
    } else {
        term.parts_mut().into_iter().for_each(|part| replace(part, old, new));
    }
}

//! Telling whether two rolls are the same dice, however they were typed.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rustc_hash::FxBuildHasher;

use super::lower::lower;
use super::term::{Count, Members, Pool, Term};
use crate::dice_core::problem::Span;
use crate::dice_core::program::Node;
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{Drawing, End, Faces, Selection, Step};
use crate::dice_core::sort::sort_by_key;

/// Rolls with equal fingerprints have the same odds for each charted total. Spelling, labels, the
/// order of a sum and the number that a test compares with make no difference.
#[derive(Debug, PartialEq)]
pub struct Fingerprint(Term);

impl Fingerprint {
    pub fn of(total: &Node) -> Self {
        let mut term = lower(total);
        standardize(&mut term);
        Self(term)
    }

    /// A number that stands for it. It may be another in another build.
    pub fn digest(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.0)
    }
}

fn standardize(term: &mut Term) {
    term.parts_mut().into_iter().for_each(standardize);
    match term {
        Term::Binary(_, _, span) => *span = Span::default(),
        Term::Sum(terms) => {
            let mut terms = with_like_dice_joined(std::mem::take(terms));
            sort_by_key(&mut terms, |term| FxBuildHasher.hash_one(term));
            *term = Term::sum(terms);
        }
        Term::Loop(looping) => looping.span = Span::default(),
        Term::Pool(pool, _) => standardize_pool(pool),
        _ => {}
    }
}

fn standardize_pool(Pool { members, steps }: &mut Pool) {
    let mut size = match members {
        Members::Dice { count: Count(count, span), .. }
        | Members::Repeat { count: Count(count, span), .. } => {
            *span = Span::default();
            number(count).and_then(|count| u64::try_from(count).ok())
        }
        Members::Group(members) => Some(members.len() as u64),
        Members::Open(open) => {
            open.span = Span::default();
            None
        }
        _ => None,
    };
    for step in steps {
        if let (Step::Select(selection), Some(size)) = (step, &mut size) {
            let (end, kept): (End, u64) = match *selection {
                Selection::Keep(end, kept) => (end, kept.min(*size)),
                Selection::Drop(end, dropped) => (end.opposite(), size.saturating_sub(dropped)),
            };
            (*selection, *size) = (Selection::Keep(end, kept), kept);
        }
    }
}

/// `d6+d6` is `2d6`.
fn with_like_dice_joined(terms: Vec<Term>) -> Vec<Term> {
    let mut joined: Vec<Term> = Vec::new();
    for mut term in terms {
        let is_joined = plain_dice(&mut term).and_then(|(more, faces)| {
            let mut earlier = joined.iter_mut().filter_map(plain_dice);
            let (count, _) = earlier.find(|(_, like)| *like == faces)?;
            *count = Term::number(number(count)? + number(more)?);
            Some(())
        });
        joined.extend(is_joined.is_none().then_some(term));
    }
    joined
}

/// The count and the faces of dice that are simply summed.
fn plain_dice(term: &mut Term) -> Option<(&mut Term, &Faces)> {
    let Term::Pool(pool, Reader::Sum) = term else { return None };
    match &mut pool.members {
        Members::Dice { count, faces, drawing: Drawing::Plain } if pool.steps.is_empty() => {
            Some((&mut count.0, faces))
        }
        _ => None,
    }
}

fn number(term: &Term) -> Option<i64> {
    term.known()?.single()
}

#[cfg(test)]
mod tests {
    use crate::dice_core::parse;

    #[test]
    fn rolls_share_a_fingerprint_only_with_their_other_spellings() {
        let families: [&[&str]; 12] = [
            &["2d6+3", "2D6 + 3 # axe", "3+2d6", "d6+1+d6[fire]+2", "(2d6)+3 vs 9"],
            &["2d6+4"],
            &["2d6", "d6+d6", "(1+1)d6"],
            &["2*d6"],
            &["4d6dl1", "4d6 drop lowest", "4d6kh3"],
            &["4d6dh1", "4d6kl3"],
            &["d20", "1d20", "d20 vs 11", "d20 adv dis"],
            &["d20 adv", "2d20kh1"],
            &["5d6 count 5+", "5d6cs>4"],
            &["d8/2+d4", "d4 + d8 / 2"],
            &["(d6=6) adv"],
            &["(d6=5) adv"],
        ];
        let prints = families.iter().enumerate().flat_map(|(family, texts)| {
            texts.iter().map(move |text| {
                let line = parse(text).unwrap();
                (family, text, line.fingerprints(line.mode()))
            })
        });
        let prints: Vec<_> = prints.collect();
        for (family, text, print) in &prints {
            for (other_family, other_text, other) in &prints {
                assert_eq!(print == other, family == other_family, "{text} and {other_text}");
            }
        }
    }
}

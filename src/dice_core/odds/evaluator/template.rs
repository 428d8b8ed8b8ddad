//! Templates: terms with holes for the values of registers.
//!
//! The holes, or *keys*, are the largest parts that the variables decide. For `(min(a,3))d6` the key is
//! `min(a,3)`, so the dice are counted three times, however many values `a` has.

use super::operation::Register;
use crate::dice_core::few::few;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::term::{Name, Term, index_of};

/// No variable has this name. A key is a read of it, with the register as its index.
const REGISTERS: Name = Name(0);

pub fn key(register: Register) -> Term {
    Term::Read { name: REGISTERS, index: register }
}

/// Each register that a template reads, once.
pub fn keys(template: &Term) -> Vec<Register> {
    let (mut keys, mut unvisited) = (Vec::new(), few([template]));
    while let Some(term) = unvisited.pop() {
        match term {
            Term::Read { name: REGISTERS, index } => _ = index_of(*index, &mut keys),
            _ => unvisited.extend(term.parts()),
        }
    }
    keys
}

/// The closed term that a template is when its `keys` have these `values`.
pub fn filled(template: &Term, keys: &[Register], values: &[Interval]) -> Term {
    let mut term = template.clone();
    if !keys.is_empty() {
        fill(&mut term, keys, values);
    }
    term
}

fn fill(term: &mut Term, keys: &[Register], values: &[Interval]) {
    if let Term::Read { name: REGISTERS, index } = *term {
        let place = keys.iter().position(|&key| key == index);
        *term = Term::Known(place.map_or(Interval::ALL, |place| values[place]));
    } else {
        term.parts_mut().into_iter().for_each(|part| fill(part, keys, values));
        *term = term.take().folded();
    }
}

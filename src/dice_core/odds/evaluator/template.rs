//! Templates: terms with holes for the values of registers.
//!
//! The holes, or *keys*, are the largest parts that the variables decide. For `(min(a,3))d6` the key is
//! `min(a,3)`, so the dice are counted three times, however many values `a` has.

use super::operation::Register;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::term::{Name, Term};

/// No variable has this name. A key is a read of it, with the register as its index.
const REGISTERS: Name = Name(0);

pub fn key(register: Register) -> Term {
    Term::Read { name: REGISTERS, index: register }
}

/// Each register that a template reads, once.
pub fn keys(template: &Term) -> Vec<Register> {
    let mut keys = Vec::new();
    add_keys(template, &mut keys);
    // A schedule works out its keys in this order, so the last to be read comes first.
    keys.reverse();
    keys
}

fn add_keys(term: &Term, keys: &mut Vec<Register>) {
    if let Term::Read { name: REGISTERS, index } = *term {
        keys.retain(|&key| key != index);
        keys.push(index);
    }
    term.each_part(|part| add_keys(part, keys));
}

/// The closed term that a template is when its `keys` have these `values`.
pub fn filled(template: &Term, keys: &[Register], values: &[Interval]) -> Term {
    // Only the branch that is taken is copied.
    if let (Term::If(parts), [_, ..]) = (template, keys) {
        let part = |index: usize| filled(&parts[index], keys, values);
        let condition = part(0);
        return match condition.known().and_then(Interval::truth) {
            Some(holds) => part(if holds { 1 } else { 2 }),
            None => Term::If(Box::new([condition, part(1), part(2)])),
        };
    }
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

//! Visiting and listing the terms and pools that are directly inside a term.

use std::slice;
use std::sync::Arc;

use super::{Base, Definition, Let, Loop, Members, Open, Pool, Term};
use crate::dice_core::few::Few;

/// Defines each function twice: by shared reference, and by unique reference.
macro_rules! parts {
    (
        $any_part:ident, $parts:ident, $pools:ident, $inner:ident;
        $iter:ident, $open:path, $only:path $(, $mutability:tt)?
    ) => {
        impl Term {
            /// Whether a term directly inside it passes `test`. Those of its pools come first. Walks over
            /// whole trees use this, since listing a node's parts costs more than most tests do.
            pub fn $any_part<'a>(
                &'a $($mutability)? self,
                test: &mut impl FnMut(&'a $($mutability)? Self) -> bool,
            ) -> bool {
                let terms: &$($mutability)? [Self] = match self {
                    Self::Known(_) | Self::Read { .. } | Self::Refused(..) | Self::Game(_) => return false,
                    Self::Unary(_, inner) | Self::Twice(_, inner) | Self::Given(_, inner) => return test(inner),
                    Self::Sum(terms) | Self::Values(terms) | Self::Query(terms) => terms,
                    Self::Binary(_, operands, _) => &$($mutability)? **operands,
                    Self::If(parts) => &$($mutability)? **parts,
                    Self::Pool(pool, _) | Self::Hand(pool) => return pool.$any_part(test),
                    Self::Beats(sides) => return sides.$iter().any(|side| side.$any_part(test)),
                    Self::Loop(looping) => {
                        let Loop { start, test: condition, pass, .. } = &$($mutability)? **looping;
                        return test(start) || test(condition) || test(pass);
                    }
                    Self::Let(variable) => {
                        let Let { definition, body, .. } = $open(variable);
                        let is_in_definition = match definition {
                            Definition::Pool(pool) => pool.$any_part(test),
                            Definition::Value(value) => test(value),
                        };
                        return is_in_definition || test(body);
                    }
                };
                terms.$iter().any(test)
            }

            /// The terms directly inside it. Those of its pools come first.
            pub fn $parts(&$($mutability)? self) -> Few<&$($mutability)? Self> {
                let mut parts = Few::new();
                self.$any_part(&mut adding_to(&mut parts));
                parts
            }

            /// The pools that it reads or defines.
            pub fn $pools(&$($mutability)? self) -> &$($mutability)? [Pool] {
                match self {
                    Self::Pool(pool, _) | Self::Hand(pool) => $only(pool),
                    Self::Beats(sides) => &$($mutability)? **sides,
                    Self::Let(variable) => match &$($mutability)? $open(variable).definition {
                        Definition::Pool(pool) => $only(pool),
                        Definition::Value(_) => &$($mutability)? [],
                    },
                    _ => &$($mutability)? [],
                }
            }
        }

        impl Pool {
            /// Whether a term inside it, or inside the pools that it is made of, passes `test`.
            fn $any_part<'a>(
                &'a $($mutability)? self,
                test: &mut impl FnMut(&'a $($mutability)? Term) -> bool,
            ) -> bool {
                match &$($mutability)? self.members {
                    Members::Dice { count, .. } => test(&$($mutability)? count.0),
                    Members::Repeat { count, body } => test(&$($mutability)? count.0) || test(body),
                    Members::Group(members) => members.$iter().any(test),
                    Members::Mixed(pools) => pools.$iter().any(|pool| pool.$any_part(test)),
                    Members::Named(_) => false,
                    Members::Shared(_, pool) => pool.$any_part(test),
                    Members::Hand(number) => test(number),
                    Members::Answers(answers) => answers.values.$iter().any(test),
                    Members::Open(open) => {
                        let Open { base, amounts, .. } = &$($mutability)? **open;
                        let is_in_base = match base {
                            Base::Dice { count, .. } => test(&$($mutability)? count.0),
                            Base::Pool(pool) => pool.$any_part(test),
                        };
                        is_in_base || amounts.$iter().any(test)
                    }
                }
            }

            /// The pools that this one is made of.
            pub fn $inner(&$($mutability)? self) -> &$($mutability)? [Self] {
                match &$($mutability)? self.members {
                    Members::Open(open) => match &$($mutability)? open.base {
                        Base::Pool(pool) => $only(pool),
                        Base::Dice { .. } => &$($mutability)? [],
                    },
                    Members::Mixed(pools) => pools,
                    Members::Shared(_, pool) => $only(pool),
                    _ => &$($mutability)? [],
                }
            }
        }
    };
}

parts!(any_part, parts, pools, inner; iter, Arc::as_ref, slice::from_ref);
parts!(any_part_mut, parts_mut, pools_mut, inner_mut; iter_mut, Arc::make_mut, slice::from_mut, mut);

impl Pool {
    /// The terms inside it, and inside the pools that it is made of.
    pub fn parts(&self) -> Few<&Term> {
        let mut parts = Few::new();
        self.any_part(&mut adding_to(&mut parts));
        parts
    }
}

/// A test that nothing passes, and that lists all that it is given.
fn adding_to<T>(list: &mut Few<T>) -> impl FnMut(T) -> bool {
    |item| {
        list.push(item);
        false
    }
}

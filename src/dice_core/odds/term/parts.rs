//! Listing the terms and pools that are directly inside a term.

use super::{Base, Definition, Let, Loop, Members, Open, Pool, Term};
use crate::dice_core::few::{Few, few};

/// Defines each listing twice: by shared reference, and by unique reference.
macro_rules! parts {
    ($parts:ident, $pools:ident, $inner:ident, $iter:ident $(, $mutability:tt)?) => {
        impl Term {
            /// The terms inside it. Those of its pools come first.
            pub fn $parts(&$($mutability)? self) -> Few<&$($mutability)? Self> {
                match self {
                    Self::Known(_) | Self::Read { .. } | Self::Refused(..) => Few::new(),
                    Self::Unary(_, inner) | Self::Twice(_, inner) | Self::Given(_, inner) => few([inner]),
                    Self::Sum(terms) | Self::Values(terms) | Self::Query(terms) => terms.$iter().collect(),
                    Self::Binary(_, operands, _) => operands.$iter().collect(),
                    Self::If(parts) => parts.$iter().collect(),
                    Self::Pool(pool, _) | Self::Hand(pool) => pool.$parts(),
                    Self::Beats(sides) => sides.$iter().flat_map(Pool::$parts).collect(),
                    Self::Loop(looping) => {
                        let Loop { start, test, pass, .. } = &$($mutability)? **looping;
                        few([start, test, pass])
                    }
                    Self::Let(variable) => {
                        let Let { definition, body, .. } = &$($mutability)? **variable;
                        let mut parts: Few<_> = match definition {
                            Definition::Pool(pool) => pool.$parts(),
                            Definition::Value(value) => few([value]),
                        };
                        parts.push(body);
                        parts
                    }
                }
            }

            /// The pools that it reads or defines.
            pub fn $pools(&$($mutability)? self) -> Few<&$($mutability)? Pool> {
                match self {
                    Self::Pool(pool, _) | Self::Hand(pool) => few([pool]),
                    Self::Beats(sides) => sides.$iter().collect(),
                    Self::Let(variable) => match &$($mutability)? variable.definition {
                        Definition::Pool(pool) => few([pool]),
                        Definition::Value(_) => Few::new(),
                    },
                    _ => Few::new(),
                }
            }
        }

        impl Pool {
            /// The terms inside it, and inside the pools that it is made of.
            pub fn $parts(&$($mutability)? self) -> Few<&$($mutability)? Term> {
                match &$($mutability)? self.members {
                    Members::Dice { count, .. } => few([&$($mutability)? count.0]),
                    Members::Repeat { count, body } => few([&$($mutability)? count.0, body]),
                    Members::Group(members) => members.$iter().collect(),
                    Members::Mixed(pools) => pools.$iter().flat_map(Self::$parts).collect(),
                    Members::Named(_) => Few::new(),
                    Members::Shared(_, pool) => pool.$parts(),
                    Members::Hand(number) => few([number]),
                    Members::Answers(answers) => answers.values.$iter().collect(),
                    Members::Open(open) => {
                        let Open { base, amounts, .. } = &$($mutability)? **open;
                        let mut parts: Few<_> = match base {
                            Base::Dice { count, .. } => few([&$($mutability)? count.0]),
                            Base::Pool(pool) => pool.$parts(),
                        };
                        parts.extend(amounts);
                        parts
                    }
                }
            }

            /// The pools that this one is made of.
            pub fn $inner(&$($mutability)? self) -> Few<&$($mutability)? Self> {
                match &$($mutability)? self.members {
                    Members::Open(open) => match &$($mutability)? open.base {
                        Base::Pool(pool) => few([pool]),
                        Base::Dice { .. } => Few::new(),
                    },
                    Members::Mixed(pools) => pools.$iter().collect(),
                    Members::Shared(_, pool) => few([pool]),
                    _ => Few::new(),
                }
            }
        }
    };
}

parts!(parts, pools, inner, iter);
parts!(parts_mut, pools_mut, inner_mut, iter_mut, mut);

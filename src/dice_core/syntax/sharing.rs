//! Dependency analysis for a line's opening statements: each result gets those that it needs.
//!
//! A statement with dice that several results need is marked to be rolled once, so both results of
//! `n=d6; n+1, n*2` see the same die.

use super::statements::{Statements, with_statements};
use crate::dice_core::problem::Span;
use crate::dice_core::recipe::{Recipe, Wanted};
use crate::dice_core::rules::{Band, Edge, End, Role, Symbol};
use crate::dice_core::statement::{Shared, Slot, Statement};
use crate::dice_core::tree::{Expr, Kind, Roll};

/// A result as it was typed.
pub struct Draft {
    pub label: Option<String>,
    pub times: usize,
    /// The statements that serve it alone.
    pub own: Statements,
    pub body: Expr,
    pub bands: Vec<Band>,
    /// If there are any, the body names a pool, and there is a result for the count of each.
    pub symbols: Vec<Symbol>,
    pub opening_text: String,
    pub text: String,
    pub start: Span,
    pub role: Role,
    pub aim: Option<(End, Span)>,
}

pub fn rolls(opening: Statements, drafts: Vec<Draft>) -> Vec<Roll> {
    let drafts = match <[Draft; 1]>::try_from(drafts) {
        Ok([only]) if only.times == 1 && only.symbols.is_empty() => return only.alone(opening),
        Ok(only) => only.into(),
        Err(several) => several,
    };
    let opening = &opening[..];
    let mut needs: Vec<Vec<bool>> =
        drafts.iter().map(|draft| needed(opening, draft.slots(), &[])).collect();
    // What no result reads is still rolled, with the first.
    let unread: Vec<bool> =
        (0..opening.len()).map(|index| needs.iter().all(|needs| !needs[index])).collect();
    if unread.contains(&true) {
        needs[0] = needed(opening, drafts[0].slots(), &unread);
    }
    let throws = |index: usize| -> usize {
        let users =
            drafts.iter().zip(&needs).filter(|(draft, needs)| needs[index] && draft.may_share());
        users.map(|(draft, _)| draft.times * draft.symbols.len().max(1)).sum()
    };
    let shared: Vec<Option<Shared>> = (opening.iter().enumerate())
        .map(|(index, statement)| {
            (has_dice(statement) && throws(index) > 1).then_some(Shared::Opening(index))
        })
        .collect();
    let serves_others = needs[1..].iter().flatten().any(|&is_needed| is_needed);

    let mut rolls = Vec::new();
    for (number, (mut draft, needs)) in drafts.into_iter().zip(needs).enumerate() {
        let taken = || {
            opening
                .iter()
                .zip(&shared)
                .zip(&needs)
                .filter(|(_, is_needed)| **is_needed)
                .map(|(each, _)| each)
        };
        let has_symbols = draft.symbols.len() > 1;
        let own = draft.own.iter().enumerate().map(|(index, statement)| {
            (has_symbols && has_dice(statement)).then_some(Shared::Own { result: number, index })
        });
        let sharing =
            taken().map(|(_, shared)| shared.filter(|_| draft.may_share())).chain(own).collect();
        draft.own.splice(..0, taken().map(|(statement, _)| statement.clone()));
        if !serves_others {
            draft.text.insert_str(0, &draft.opening_text);
        }
        rolls.extend(draft.into_rolls(sharing));
    }
    rolls
}

impl Draft {
    /// A result that has a condition is rolled until that holds, which would bias any other that saw its dice.
    fn may_share(&self) -> bool {
        self.body.given().is_none()
    }

    fn slots(&self) -> Vec<Slot> {
        self.own.iter().flat_map(slots_of).chain(self.body.slots()).collect()
    }

    /// As the only throw of its line, which has all of the `opening` and shares none of it.
    fn alone(mut self, opening: Statements) -> Vec<Roll> {
        self.own.splice(..0, opening);
        self.text.insert_str(0, &self.opening_text);
        let sharing = vec![None; self.own.len()];
        self.into_rolls(sharing)
    }

    fn into_rolls(self, sharing: Vec<Option<Shared>>) -> Vec<Roll> {
        let Self { label, times, own, body, bands, symbols, text, start, role, aim, .. } = self;
        let roll = |own: Statements, body: Expr, label: Option<String>, is_first: bool| Roll {
            expr: with_statements(own, body, start),
            whole: Edge::default(),
            bands: bands.clone(),
            text: text.clone(),
            label,
            times,
            sharing: sharing.clone(),
            role,
            aim: aim.filter(|_| is_first),
        };
        let counting = |(index, symbol): (usize, &Symbol)| {
            let mut counted = body.clone();
            if let Kind::Pool(pool) = &mut counted.kind {
                pool.recipe = Recipe::counting(Wanted::Symbol(symbol.clone()));
            }
            let before = label.as_ref().map(|label| format!("{label}: ")).unwrap_or_default();
            roll(own.clone(), counted, Some(before + &symbol.text), index == 0)
        };
        if symbols.is_empty() {
            vec![roll(own, body, label, true)]
        } else {
            symbols.iter().enumerate().map(counting).collect()
        }
    }
}

/// Which of the statements are `kept` anyway, or set one of `slots` or anything that those depend on.
pub fn needed(statements: &[Statement<Expr>], mut slots: Vec<Slot>, kept: &[bool]) -> Vec<bool> {
    let mut needed = vec![false; statements.len()];
    for (index, statement) in statements.iter().enumerate().rev() {
        needed[index] = kept.get(index) == Some(&true)
            || statement.names().iter().any(|name| slots.contains(&name.slot));
        if needed[index] {
            slots.extend(slots_of(statement));
        }
    }
    needed
}

/// The slots of the variables that `statement` reads or sets.
fn slots_of(statement: &Statement<Expr>) -> impl Iterator<Item = Slot> {
    let set = statement.names().into_iter().map(|name| name.slot);
    set.chain(statement.parts().into_iter().flat_map(Expr::slots))
}

fn has_dice(statement: &Statement<Expr>) -> bool {
    statement.parts().into_iter().any(Expr::has_dice)
}

//! Functions in words. A call is said as it was typed, and its function is explained afterwards.

use super::{Narrator, joined};
use crate::dice_core::tree::{Expr, Kind, Source};

impl<'a> Narrator<'a> {
    /// Sentences for each function that `expr` calls, unless they have been said.
    pub(super) fn definitions(&mut self, expr: &'a Expr) -> Vec<String> {
        let (mut unvisited, mut definitions) = (vec![expr], Vec::new());
        while let Some(expr) = unvisited.pop() {
            unvisited.extend(expr.parts().into_iter().rev());
            let Kind::Call(call) = &expr.kind else { continue };
            let definition = (&call.function[..], call.body.to_string());
            if self.defined.contains(&definition) {
                continue;
            }
            self.defined.push(definition);
            let outer = std::mem::take(&mut self.said);
            let said = joined(self.sentences(&call.body));
            self.said = outer;
            let parameters: Vec<&str> = call.arguments.iter().map(|(it, _)| &it.text[..]).collect();
            let head = format!("{}({})", call.function, parameters.join(", "));
            definitions.push(self.pair("read-function", self.language.notation(&head), said));
        }
        definitions
    }
}

/// Whether it is a call with no modifiers.
pub(super) fn is_call(expr: &Expr) -> bool {
    match &expr.kind {
        Kind::Pool(pool) => matches!(pool.source, Source::Call(_)) && pool.is_bare(),
        kind => matches!(kind, Kind::Call(_)),
    }
}

//! The context at each token position: its bracket depth, where its result starts, and whether that
//! result has dice yet. It is computed in one pass, so the parser need not scan backwards.

use std::rc::Rc;

use super::lexer::{Lexeme, Token};
use super::words::Word;

#[derive(Clone, Copy, Default)]
pub struct TokenContext {
    /// How many more brackets have been opened than closed.
    pub depth: isize,
    /// The index of the token that starts the current result, after any label.
    pub result_start: usize,
    /// Whether that result has dice so far.
    pub has_dice: bool,
}

/// The context at each position, from before the first token to after the last.
pub fn contexts(tokens: &[Token]) -> Rc<[TokenContext]> {
    let (mut context, mut follows_heading) = (TokenContext::default(), false);
    let after_each = tokens.iter().enumerate().map(|(index, token)| {
        if follows_heading || token.starts_line {
            (context.result_start, context.has_dice) = (index, false);
        }
        match token.lexeme {
            Lexeme::Symbol('(' | '{') => context.depth += 1,
            Lexeme::Symbol(')' | '}') => context.depth -= 1,
            Lexeme::Word(Word::D | Word::COIN) => context.has_dice = true,
            _ => {}
        }
        follows_heading =
            matches!(token.lexeme, Lexeme::Title(_) | Lexeme::Times(_) | Lexeme::Symbol(',' | ';'));
        context
    });
    std::iter::once(TokenContext::default()).chain(after_each).collect()
}

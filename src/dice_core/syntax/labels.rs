//! Suggests turning unknown words into a label, as `[fire]` is one.

use super::characters::{significant, spelling};
use super::lexer::Lexeme;
use super::parser::Parser;
use super::phrasebook::{self, Sense, is_one_of};
use super::vocabulary::{notation_word, pieces};
use super::words::Word;
use crate::dice_core::problem::{Fix, Meaning, Span};

/// Words that state a condition or ask a question, though the notation cannot read them.
const CLAIMS: &str = "given|knowing|assuming|provided|when|unless|except|without|contains|containing|\
    is|are|even|odd|prime|double|doubles|triples|pair|same|different|both|all|any|none|each|between|\
    what|how|chance|chances|odds|probability|average|mean|expected|median|\
    علما|بأن|بشرط|شرط|عندما|إلا|بدون|يحتوي|زوجي|زوجيا|فردي|فرديا|أولي|متساويان|متساويين|كلاهما|كلها|بين|\
    ما|كم|هل|احتمال|الاحتمال|متوسط|المتوسط";

impl Parser<'_> {
    /// The word at `run` as a label, with the unknown words after it. There is none if that would hide a part
    /// of what was asked, and so answer another question.
    pub fn as_label(&self, run: Span) -> Option<Fix> {
        let first = self.tokens.iter().position(|token| token.run == run)?;
        // `2dA` is some game's dice, and a label would leave only their number.
        let is_a_die =
            first > 0 && self.tokens[first].touching && self.typed(run).starts_with(['d', 'D']);
        if is_a_die && super::phrases::awaits_die(&self.tokens[..first]) {
            return None;
        }
        let starts_dice = |index: usize| {
            let is_d = |index: usize| matches!(self.tokens.get(index), Some(d) if d.run == d.span && matches!(d.lexeme, Lexeme::Word(word) if word.is_dice()));
            is_d(index) || (is_d(index + 1) && !self.is_word(&self.tokens[index]))
        };
        let mut end = run.end;
        for (index, token) in
            self.tokens.iter().enumerate().skip(first).filter(|(_, token)| token.run != run)
        {
            if token.starts_line || starts_dice(index) || !self.is_word(token) {
                break;
            }
            end = if self.is_unknown(token) { token.run.end } else { end };
        }
        let span = Span { end, ..run };
        let words = significant(self.typed(span));
        let is_notation = |word: &str| notation_word(word).is_some_and(Word::modifies);
        let words: Vec<String> = pieces(&words).map(spelling).collect();
        if words.iter().any(|word| is_claim(word)) || words.iter().all(|word| is_notation(word)) {
            return None;
        }
        let heads_result = self.tokens[first].starts_line
            || first == 0
            || self.tokens[first - 1].lexeme == Lexeme::Symbol(',');
        let is_title = heads_result
            && self
                .tokens
                .iter()
                .any(|token| token.span.start >= end && token.lexeme != Lexeme::End);
        let label = if is_title {
            format!("{}:", self.typed(span))
        } else {
            format!("[{}]", self.typed(span))
        };
        Some(self.fix(span, &label).meaning(Meaning::Label))
    }
}

/// Whether `word` is about the dice or what they show.
fn is_claim(word: &str) -> bool {
    is_one_of(word, CLAIMS)
        || matches!(phrasebook::sense(word), Some(Sense::Dice(_) | Sense::Sided))
        || matches!(notation_word(word), Some(Word::If | Word::Not | Word::Than(_) | Word::Versus))
}

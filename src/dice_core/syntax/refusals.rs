//! Syntax errors, with their likely fixes.

use num_integer::Integer;

use super::lexer::{self, Lexeme, Token};
use super::misspellings;
use super::parser::Parser;
use super::words::{Soft, Word};
use crate::dice_core::problem::{Cause, Fix, Meaning, Problem, Span};

impl Parser<'_> {
    /// Something should come next. An unknown word in its place is the likelier mistake.
    pub fn missing(&self, cause: Cause) -> Problem {
        let token = self.peek();
        if self.is_unknown(token) {
            return self.unknown_word(token.run);
        }
        Problem::new(cause, token.span).ending_early(self.at_end())
    }

    pub fn missing_term(&self) -> Problem {
        let (token, previous) = (self.peek(), self.previous());
        match &token.lexeme {
            Lexeme::Word(Word::Soft(Soft::While | Soft::Repeat | Soft::Ask)) => {
                Problem::new(Cause::MisplacedName, token.span)
            }
            Lexeme::Word(Word::If | Word::Not) => {
                let rest = token.span.to(self.rest_of_brackets());
                Problem::new(Cause::NeedsBrackets, token.span).offering([self.bracketed(rest)])
            }
            Lexeme::Word(Word::Edge(_) | Word::Lucky | Word::Elven) | Lexeme::Label(_) => {
                let term = self.operand_ahead(1);
                let swapped = format!(
                    "{} {}",
                    self.typed(Span { start: token.span.end, ..term }).trim_start(),
                    self.typed(token.span)
                );
                let moved = self.fix(token.span.to(term), &swapped);
                let unlabelled =
                    self.fix(token.span, self.typed(token.span).trim_matches(['[', ']']));
                Problem::new(Cause::Unexpected, token.span).offering([moved, unlabelled])
            }
            Lexeme::Word(word) if word.may_lead() => {
                let is_unfinished =
                    !self.upcoming().iter().any(|token| token.lexeme == Lexeme::Word(Word::D));
                Problem::new(Cause::MissingDice, token.span)
                    .ending_early(is_unfinished)
                    .offering(self.as_label(token.run))
            }
            _ => {
                let is_stray = !self.is_word(previous)
                    && matches!(previous.lexeme, Lexeme::Symbol('+' | '-' | '*' | '/' | ','));
                let without_operator = Fix::without(self.text, previous.span).filter(|_| is_stray);
                let labelled = self
                    .as_label(token.run)
                    .filter(|_| self.is_word(token) && !self.is_unknown(token));
                self.missing(Cause::MissingTerm)
                    .offering(without_operator.into_iter().chain(labelled))
            }
        }
    }

    /// The next token cannot continue what came before it.
    pub fn unexpected(&self) -> Problem {
        let token = self.peek();
        if self.is_unknown(token) {
            return self.unknown_word(token.run);
        }
        if token.lexeme == Lexeme::Word(Word::Soft(Soft::Given)) {
            let is_second =
                self.depth() == 0 && self.calling.is_empty() && !self.semicolon_follows();
            let joined = is_second.then(|| self.fix(token.span, self.spoken("and")));
            return Problem::new(Cause::MisplacedCondition, token.span).offering(joined);
        }
        let comma = self.sees(0, ';').then(|| self.fix(token.span, ","));
        let otherwise = match token.lexeme {
            _ if self.is_word(token) => self.as_label(token.run),
            Lexeme::Symbol(_) => Fix::without(self.text, token.span),
            _ => None,
        };
        Problem::new(Cause::Unexpected, token.span).offering(comma.into_iter().chain(otherwise))
    }

    /// A word such as `x` or `ac` is offered as a free letter, wherever it stands. `d` is in too many dice for that.
    pub fn reserved_name(&self, token: &Token) -> Problem {
        let tokens = || self.tokens.iter();
        let is_free =
            |name: &&str| tokens().all(|token| token.lexeme != Lexeme::Letters((*name).to_owned()));
        let renamed = ["n", "y", "v"]
            .into_iter()
            .find(is_free)
            .filter(|_| token.lexeme != Lexeme::Word(Word::D));
        let fix = renamed.map(|name| {
            let places = tokens()
                .filter(|other| self.typed(other.span).eq_ignore_ascii_case(self.typed(token.span)))
                .rev();
            Fix::of(places.fold(self.text.to_owned(), |text, x| x.span.replaced(&text, name)))
        });
        Problem::new(Cause::ReservedName, token.span).offering(fix)
    }

    pub fn is_unknown(&self, token: &Token) -> bool {
        token.run != token.span
            || matches!(&token.lexeme, Lexeme::Letters(text) if self.names.find(text).is_none())
    }

    pub fn unknown_word(&self, run: Span) -> Problem {
        if self.ahead(1).lexeme == Lexeme::Equals && self.semicolon_follows() {
            return Problem::new(Cause::MisplacedName, run);
        }
        let typed = self.typed(run);
        let spelling = lexer::spelling_of(typed);
        // `d2O` has the letter for a zero.
        let follows_digit =
            self.typed(Span { start: 0, end: run.start }).ends_with(char::is_numeric);
        let zeros = spelling.replace('o', "0");
        let is_touching =
            self.tokens.iter().any(|token| token.span.start == run.start && token.touching);
        let respelled = |word| self.fix(run, word).meaning(Meaning::Spelling);
        let problem = Problem::new(Cause::UnknownWord, run);
        if follows_digit && zeros.chars().all(|c| c == '0') {
            return problem.offering([respelled(&zeros)]);
        }
        let meant = misspellings::near_misses(&spelling, is_touching, self.names.in_scope());
        problem.offering(meant.into_iter().take(2).map(respelled).chain(self.as_label(run)))
    }

    /// Whether it was typed in letters, whatever it stands for.
    pub fn is_word(&self, token: &Token) -> bool {
        !matches!(token.lexeme, Lexeme::Title(_))
            && self.typed(token.span).starts_with(char::is_alphabetic)
    }

    /// A text that stops in the middle of a word has merely ended early, as in `4d6 dro`.
    pub fn blame_unfinished_word(&self, problem: Problem) -> Problem {
        let [.., last, _end] = self.tokens else { return problem };
        let is_being_typed = last.run.end == self.text.len()
            && problem.span.end >= last.run.start
            && !problem.ends_early
            && matches!(last.lexeme, Lexeme::Word(_) | Lexeme::Letters(_))
            && misspellings::is_unfinished(&lexer::spelling_of(self.typed(last.run)));
        let rest = Span { start: problem.span.start, end: self.text.len() };
        if problem.cause() == Cause::UnknownWord && misspellings::starts_a_phrase(self.typed(rest))
        {
            return problem.ending_early(true);
        }
        match (is_being_typed, self.at_end()) {
            (false, _) => problem,
            (true, false) => self.unknown_word(last.run).ending_early(true),
            // The word was understood, as in `d1!p`. Only a drop may yet turn out to be `d20dis`.
            (true, true) => {
                let is_a_drop = problem.cause() == Cause::DropsEveryDie;
                problem.ending_early(is_a_drop)
            }
        }
    }

    /// The next token is the decimal `numerator / scale`.
    pub fn not_whole(&self, numerator: i64, scale: i64) -> Problem {
        let span = self.peek().span;
        let shared = numerator.gcd(&scale);
        let (times, over) = (numerator / shared, scale / shared);
        let fixes = if over == 1 {
            vec![self.fix(span, &times.to_string())]
        } else if self.sees(1, '*') {
            let term = self.operand_ahead(2);
            vec![self.fix(span.to(term), &format!("{times}*{}/{over}", self.typed(term)))]
        } else if self.previous().lexeme == Lexeme::Symbol('*') {
            vec![self.fix(span, &format!("{times}/{over}"))]
        } else if self.previous().lexeme == Lexeme::Symbol('/') {
            vec![self.fix(self.previous().span.to(span), &format!("*{over}/{times}"))]
        } else {
            Vec::new()
        };
        Problem::new(Cause::NotWhole, span).offering(fixes)
    }

    /// `4d6+2 drop lowest` with the modifier moved to just after the nearest dice before it.
    pub fn moved_to_dice(&self, modifier: Span) -> Option<Fix> {
        let is_die = |pair: &&[Token]| {
            matches!(pair, [d, faces] if d.lexeme == Lexeme::Word(Word::D)
                && matches!(faces.lexeme, Lexeme::Number(_))
                && faces.span.end <= modifier.start)
        };
        let start = self.passed().windows(2).rfind(is_die)?[1].span.end;
        let between = self.typed(Span { start, end: modifier.start });
        let (gap, between) =
            if between.ends_with(' ') { (" ", between.trim_end()) } else { ("", between) };
        let moved = format!("{gap}{}{between}", self.typed(modifier));
        Some(self.fix(Span { start, end: modifier.end }, &moved))
    }

    /// The last token before the end of these brackets or this roll.
    pub fn rest_of_brackets(&self) -> Span {
        self.upcoming()[..self.statement_length()].last().unwrap_or(self.peek()).span
    }
}

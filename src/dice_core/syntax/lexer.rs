//! Characters to tokens.

use super::characters::{self, Character, run_of, span_of, spelling};
use super::declared::declared_names;
use super::meter;
use super::vocabulary::starts_roll;
use super::words::{self, Word};
use crate::dice_core::limits;
use crate::dice_core::problem::{Cause, Fix, Problem, Span};
use crate::dice_core::rules::Comparison;

#[derive(Clone, Debug, PartialEq)]
pub enum Lexeme {
    Number(i64),
    /// A number with a decimal point, as a numerator and a power of ten.
    Decimal(i64, i64),
    Word(Word),
    /// Letters that are not a word of the notation: a name, a one-letter modifier or a mistake.
    Letters(String),
    Label(String),
    /// `Sword:`, at the start of a result.
    Title(String),
    /// `8#`, at the start of a result.
    Times(i64),
    /// Any comparison sign but `!=`, whose meaning depends on what it touches.
    Comparison(Comparison),
    /// A lone `=`: a comparison, or the start of a binding.
    Equals,
    /// `..`
    Range,
    /// One of `+ - * / ^ ! % , ; : ( ) { }`. The bars of `|a|` are given as `abs(a)`.
    Symbol(char),
    End,
}

impl Lexeme {
    /// Whether it compares, and is not a word.
    pub fn is_sign(&self) -> bool {
        matches!(self, Self::Comparison(_) | Self::Equals)
    }
}

#[derive(Clone, Debug)]
pub struct Token {
    pub lexeme: Lexeme,
    pub span: Span,
    /// The whole run of letters that a word was split from. For other tokens, their own span.
    pub run: Span,
    /// Whether no space comes before it.
    pub touching: bool,
    /// Whether it is the first of a line, outside all brackets.
    pub starts_line: bool,
}

pub struct Lexed {
    /// They end with [`Lexeme::End`], unless there is a problem.
    pub tokens: Vec<Token>,
    /// The variable names that the text defines.
    pub names: Vec<String>,
    pub comments: Vec<String>,
    pub problem: Option<Problem>,
}

pub fn tokenize(text: &str, rest: &[Character]) -> Lexed {
    let (names, tokens) = (declared_names(rest), Vec::with_capacity(rest.len() + 1));
    let mut lexer = Lexer { text, rest, names, tokens, open: Vec::new() };
    let mut comments = Vec::new();
    while let Some(&first) = lexer.rest.first() {
        meter::tick();
        if first.plain == '#' {
            comments.extend(Some(lexer.comment(first)).filter(|comment| !comment.is_empty()));
        } else if let Err(problem) = lexer.token(first) {
            return Lexed {
                tokens: lexer.tokens,
                names: lexer.names,
                comments,
                problem: Some(problem),
            };
        }
    }
    Lexed { tokens: ended(lexer.tokens), names: lexer.names, comments, problem: None }
}

/// With [`Lexeme::End`] as the last token.
pub fn ended(mut tokens: Vec<Token>) -> Vec<Token> {
    tokens.pop_if(|last| last.lexeme == Lexeme::End);
    let span = Span::at(tokens.last().map_or(0, |last| last.span.end));
    tokens.push(Token {
        lexeme: Lexeme::End,
        span,
        run: span,
        touching: false,
        starts_line: false,
    });
    tokens
}

/// `text` in the plain, lower-case form that words are compared in.
pub fn spelling_of(text: &str) -> String {
    match text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        true => text.to_ascii_lowercase(),
        false => spelling(&characters::significant(text)),
    }
}

struct Lexer<'a> {
    text: &'a str,
    rest: &'a [Character],
    names: Vec<String>,
    tokens: Vec<Token>,
    /// The brackets and bars that are not yet closed.
    open: Vec<char>,
}

impl Lexer<'_> {
    /// The rest of the line after `mark`.
    fn comment(&mut self, mark: Character) -> String {
        let length = 1 + self.rest[1..].iter().take_while(|c| !c.starts_line).count();
        self.rest = &self.rest[length..];
        let after = Span { start: mark.span.end, end: self.text.len() }.of(self.text);
        after.split(characters::ends_line).next().unwrap_or_default().trim().to_owned()
    }

    /// A title or a number of times, if a result may start here and one does.
    fn heading(&self, first: Character) -> Option<(Lexeme, usize)> {
        let follows_result = |last: &Token| {
            matches!(last.lexeme, Lexeme::Symbol(',' | ';') | Lexeme::Title(_) | Lexeme::Times(_))
        };
        if !self.open.is_empty()
            || !(first.starts_line || self.tokens.last().is_none_or(follows_result))
        {
            return None;
        }
        let length = heading_length(self.rest)?;
        let (before, mark, after) =
            (&self.rest[..length], self.rest[length], &self.rest[length + 1..]);
        if mark.plain == ':' {
            let title = Span { end: mark.span.start, ..first.span }.of(self.text).trim();
            return Some((Lexeme::Title(title.to_owned()), length + 1));
        }
        // Without dice after it, as in `3#goblins`, the `#` starts a comment.
        let roll = &after[title_length(after).filter(|_| !after[0].starts_line).unwrap_or(0)..];
        let is_number = run_of(before, |c| c.is_ascii_digit()).len() == length && mark.touching;
        let times = spelling(before)
            .parse()
            .ok()
            .filter(|_| is_number && starts_roll(roll, &self.names))?;
        Some((Lexeme::Times(times), length + 1))
    }

    fn token(&mut self, first: Character) -> Result<(), Problem> {
        if let Some((lexeme, length)) = self.heading(first) {
            self.push(lexeme, length, None);
            return Ok(());
        }
        let second = self.rest.get(1).map(|second| second.plain);
        let (lexeme, length) = match (first.plain, second) {
            ('0'..='9', _) | ('.', Some('0'..='9')) => self.number()?,
            ('[', _) => self.label(first)?,
            (letter, _) if letter.is_alphabetic() => {
                self.letters();
                return Ok(());
            }
            ('>', Some('=')) => (Lexeme::Comparison(Comparison::AtLeast), 2),
            ('<', Some('=')) => (Lexeme::Comparison(Comparison::AtMost), 2),
            ('<', Some('>')) => (Lexeme::Comparison(Comparison::NotEqual), 2),
            ('=', Some('=')) => (Lexeme::Comparison(Comparison::Equal), 2),
            ('≥', _) => (Lexeme::Comparison(Comparison::AtLeast), 1),
            ('≤', _) => (Lexeme::Comparison(Comparison::AtMost), 1),
            ('≠', _) => (Lexeme::Comparison(Comparison::NotEqual), 1),
            ('>', _) => (Lexeme::Comparison(Comparison::Above), 1),
            ('<', _) => (Lexeme::Comparison(Comparison::Below), 1),
            ('=', _) => (Lexeme::Equals, 1),
            ('.', Some('.')) => (Lexeme::Range, 2),
            // Phones turn typed dots into an ellipsis.
            ('…', _) => (Lexeme::Range, 1),
            ('/', Some('/')) => (Lexeme::Symbol('/'), 2),
            ('*', Some('*')) => (Lexeme::Symbol('^'), 2),
            ('(' | '{' | ')' | '}', _) => (self.bracket(first, "({".contains(first.plain))?, 1),
            ('|', _) if self.open.last() == Some(&'|') && !self.awaits_term() => {
                (self.bracket(first, false)?, 1)
            }
            ('|', _) if self.may_open_bar(first) => {
                let rest = self.rest;
                self.push(Lexeme::Word(Word::Abs), 1, None);
                self.rest = rest;
                let bracket = self.bracket(first, true)?;
                self.push(bracket, 1, None);
                self.tokens.last_mut().into_iter().for_each(|it| it.starts_line = false);
                return Ok(());
            }
            ('+' | '-' | '*' | '/' | '^' | '!' | '%' | ',' | ';' | ':', _) => {
                (Lexeme::Symbol(first.plain), 1)
            }
            (other, _) => {
                let removed = Fix::without(self.text, first.span).filter(|_| !other.is_numeric());
                return Err(Problem::new(Cause::UnknownCharacter, first.span).offering(removed));
            }
        };
        self.push(lexeme, length, None);
        Ok(())
    }

    fn push(&mut self, lexeme: Lexeme, length: usize, run: Option<Span>) {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        if lexeme != Lexeme::Word(Word::Filler) {
            let span = span_of(taken);
            let touching = taken.first().is_some_and(|first| first.touching);
            let outer_depth = usize::from(matches!(lexeme, Lexeme::Symbol('(' | '{')));
            let starts_line = self.open.len() == outer_depth
                && taken.first().is_some_and(|first| first.starts_line);
            self.tokens.push(Token {
                lexeme,
                span,
                run: run.unwrap_or(span),
                touching,
                starts_line,
            });
        }
    }

    fn bracket(&mut self, bracket: Character, opens: bool) -> Result<Lexeme, Problem> {
        match opens {
            true if self.open.len() == limits::DEPTH => {
                return Err(Problem::new(Cause::TooDeep, bracket.span));
            }
            true => self.open.push(bracket.plain),
            false if (self.open.pop() == Some('|')) != (bracket.plain == '|') => {
                return Err(Problem::new(Cause::Unexpected, bracket.span));
            }
            false => {}
        }
        Ok(Lexeme::Symbol(match bracket.plain {
            '|' if opens => '(',
            '|' => ')',
            other => other,
        }))
    }

    /// Whether the last token is a sign that a term must follow.
    fn awaits_term(&self) -> bool {
        self.tokens.last().is_none_or(|last| match last.lexeme {
            Lexeme::Symbol(symbol) => !")}!%".contains(symbol),
            _ => last.lexeme.is_sign(),
        })
    }

    /// In `a || b` and `2d6 | fire`, no absolute value starts.
    fn may_open_bar(&self, bar: Character) -> bool {
        let follows_term = self.tokens.last().is_some_and(|last| {
            matches!(last.lexeme, Lexeme::Number(_) | Lexeme::Label(_) | Lexeme::Symbol(')' | '}'))
        });
        bar.starts_line || !follows_term
    }

    fn number(&self) -> Result<(Lexeme, usize), Problem> {
        let whole = run_of(self.rest, |c| c.is_ascii_digit());
        let decimals = match &self.rest[whole.len()..] {
            [point, rest @ ..] if point.plain == '.' => run_of(rest, |c| c.is_ascii_digit()),
            _ => &[],
        };
        let value = whole.iter().chain(decimals).try_fold(0, |value: i64, digit| {
            Some(10 * value + i64::from(digit.plain.to_digit(10)?))
                .filter(|&it| it <= limits::MAGNITUDE)
        });
        if decimals.is_empty() {
            let number = value.ok_or(Problem::new(Cause::TooLarge, span_of(whole)));
            return Ok((Lexeme::Number(number?), whole.len()));
        }
        let length = whole.len() + 1 + decimals.len();
        let fraction = value.zip(10_i64.checked_pow(decimals.len() as u32));
        let (numerator, scale) =
            fraction.ok_or(Problem::new(Cause::NotWhole, span_of(&self.rest[..length])))?;
        Ok((Lexeme::Decimal(numerator, scale), length))
    }

    fn label(&self, open: Character) -> Result<(Lexeme, usize), Problem> {
        let Some(close) = self.rest.iter().position(|c| c.plain == ']') else {
            let closed = Fix::of(format!("{}]", self.text));
            return Err(Problem::new(Cause::Unclosed, open.span)
                .offering([closed])
                .ending_early(true));
        };
        let inside = Span { start: open.span.end, end: self.rest[close].span.start };
        Ok((Lexeme::Label(inside.of(self.text).to_owned()), close + 1))
    }

    fn letters(&mut self) {
        let (run, joined) =
            (run_of(self.rest, char::is_alphabetic), characters::name_at(self.rest));
        if joined.len() > run.len() && self.names.contains(&spelling(joined)) {
            return self.push(Lexeme::Letters(spelling(joined)), joined.len(), None);
        }
        for piece in words::split(&spelling(run), &self.names) {
            let is_name = |word: &Word| {
                (word.may_be_a_name() || words::USUAL_NAMES.contains(&piece))
                    && self.names.iter().any(|name| name == piece)
            };
            let word = words::lookup(piece).filter(|word| !is_name(word));
            let lexeme = word.map_or_else(|| Lexeme::Letters(piece.to_owned()), Lexeme::Word);
            self.push(lexeme, piece.chars().count(), Some(span_of(run)));
        }
    }
}

/// The length of a label at the start of `rest`, with its colon.
pub fn title_length(rest: &[Character]) -> Option<usize> {
    heading_length(rest).filter(|&length| rest[length].plain == ':').map(|length| length + 1)
}

/// How many characters come before a `:` or a `#` that could end a heading.
fn heading_length(rest: &[Character]) -> Option<usize> {
    let is_sign = |c: &Character| "()[]{},;:#".contains(c.plain);
    let (first, others) = rest.split_first()?;
    let length = 1 + others.iter().position(|c| c.starts_line || is_sign(c))?;
    let ends_heading = match rest[length].plain {
        ':' => !is_a_choice(&rest[..length]),
        mark => mark == '#',
    };
    (ends_heading && !is_sign(first) && !rest[length].starts_line).then_some(length)
}

/// Whether this is the start of `d6>3 ? 1 : 0`.
fn is_a_choice(before_colon: &[Character]) -> bool {
    let text = spelling(before_colon);
    text.split_once('?')
        .is_some_and(|(test, then)| test.contains(['<', '>', '=']) && !then.is_empty())
}

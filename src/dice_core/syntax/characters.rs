//! Text as people type it, reduced to the characters that the notation is written in.

use crate::dice_core::problem::Span;

/// A character that counts, in its plain form.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Character {
    pub plain: char,
    pub span: Span,
    /// Whether no space comes between it and the character before.
    pub touching: bool,
    /// Whether a line break does.
    pub starts_line: bool,
}

/// Everything in `text` but spaces and invisible marks.
pub fn significant(text: &str) -> Vec<Character> {
    let mut characters: Vec<Character> = Vec::with_capacity(text.len());
    let (mut touching, mut starts_line) = (false, false);
    let is_visible = |&(_, typed): &(usize, char)| typed.is_ascii() || !is_invisible(typed);
    for (start, typed) in text.char_indices().filter(is_visible) {
        if !typed.is_whitespace() {
            let span = Span { start, end: start + typed.len_utf8() };
            characters.push(Character { plain: plain(typed), span, touching, starts_line });
        }
        touching = !typed.is_whitespace();
        starts_line = !touching && (starts_line || ends_line(typed));
    }
    for index in 0..characters.len() {
        if stands_for_d(&characters, index) {
            characters[index].plain = 'd';
        }
    }
    characters
}

/// The characters at the start that belong and have no space between them.
pub fn run_of(characters: &[Character], belongs: impl Fn(char) -> bool) -> &[Character] {
    let joins = |&(index, c): &(usize, &Character)| belongs(c.plain) && (index == 0 || c.touching);
    &characters[..characters.iter().enumerate().take_while(joins).count()]
}

/// The letters at the start, with any underscores that join further letters to them, as in `attack_bonus`.
pub fn name_at(characters: &[Character]) -> &[Character] {
    let run = run_of(characters, |c| c.is_alphabetic() || c == '_');
    let is_name = run.first().is_some_and(|first| first.plain != '_');
    &run[..run.iter().rposition(|c| is_name && c.plain != '_').map_or(0, |last| last + 1)]
}

pub fn spelling(characters: &[Character]) -> String {
    let mut spelling = String::with_capacity(characters.len());
    characters.iter().for_each(|c| spelling.push(c.plain));
    spelling
}

pub fn span_of(characters: &[Character]) -> Span {
    let ends = characters.first().zip(characters.last());
    ends.map_or(Span::default(), |(first, last)| first.span.to(last.span))
}

/// The text with its digits, and any Arabic letter that stands for `d`, in their Latin form.
///
/// A browser lays out `٢d٦+٣` as 2d3+6 whatever the field's direction, so they are converted as
/// they are typed. Labels and comments are left alone, and no character is added or removed.
pub fn latinize(text: &str) -> String {
    let mut latin = String::with_capacity(text.len());
    let mut copied = 0;
    let (characters, mut in_label, mut in_comment) = (significant(text), false, false);
    for (index, &Character { plain, span, starts_line, .. }) in characters.iter().enumerate() {
        let is_arabic_d = plain == 'd' && !span.of(text).is_ascii();
        in_comment &= !starts_line;
        match plain {
            _ if in_comment => {}
            '[' | ']' => in_label = plain == '[',
            '#' if !in_label => in_comment = !follows_times(&characters[..=index]),
            _ if !in_label && (plain.is_ascii_digit() || is_arabic_d) => {
                latin += Span { start: copied, end: span.start }.of(text);
                latin.push(plain);
                copied = span.end;
            }
            _ => {}
        }
    }
    latin + Span { start: copied, end: text.len() }.of(text)
}

/// The text as a field can show it: with one kind of line end, and without the direction controls
/// that would let a label reverse all that follows.
pub fn in_lines(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let kept = text.chars().filter(|&c| !controls_direction(c));
    kept.map(|c| if ends_line(c) { '\n' } else { c }).collect()
}

/// The text as a one-line field can show it: no direction controls, and a space for each line end.
/// The field itself would drop line ends, and so join the digits around them.
pub fn on_one_line(text: &str) -> String {
    in_lines(text).replace('\n', " ")
}

pub fn ends_line(typed: char) -> bool {
    matches!(typed, '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whether the last character touches a number that starts a result, as in `8#`.
fn follows_times(characters: &[Character]) -> bool {
    let is_digit = |pair: &&[Character]| pair[0].plain.is_ascii_digit() && pair[1].touching;
    let digits = characters.windows(2).rev().take_while(is_digit).count();
    let (before, number) = characters.split_at(characters.len() - 1 - digits);
    digits > 0 && (number[0].starts_line || before.last().is_none_or(|c| ",;:".contains(c.plain)))
}

/// Overrides, embeddings and isolates, which act on all the text after them.
fn controls_direction(typed: char) -> bool {
    matches!(typed, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// An Arabic keyboard's D key types `ي`, and `د` is the letter's sound.
fn stands_for_d(characters: &[Character], index: usize) -> bool {
    let this = characters[index];
    if !matches!(this.plain, 'د' | 'ي') {
        return false;
    }
    let before = index.checked_sub(1).map(|before| characters[before].plain);
    let ends_word = this.touching && before.is_some_and(|c| c.is_alphabetic() && !c.is_ascii());
    let starts_faces = |next: &Character| matches!(next.plain, '0'..='9' | '%' | '{');
    !ends_word && characters.get(index + 1).is_some_and(starts_faces)
}

/// Direction marks, zero-width characters, and Arabic vowel marks and stretching.
fn is_invisible(typed: char) -> bool {
    matches!(
        typed,
        '\u{ad}'
            | '\u{61c}'
            | '\u{640}'
            | '\u{64b}'..='\u{655}'
            | '\u{670}'
            | '\u{180e}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
    )
}

fn plain(typed: char) -> char {
    let shifted = |from: char, to: char| {
        char::from_u32(u32::from(typed) - u32::from(from) + u32::from(to)).unwrap_or(typed)
    };
    let unified = match typed {
        '\0'..='\x7f' => return typed.to_ascii_lowercase(),
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '！'..='～' => shifted('！', '!'),
        '−' | '\u{2010}'..='\u{2014}' => '-',
        '×' => '*',
        '÷' => '/',
        '،' => ',',
        '؛' => ';',
        '٪' => '%',
        '٫' => '.',
        'ی' => 'ي',
        _ => typed,
    };
    unified.to_lowercase().next().unwrap_or(unified)
}

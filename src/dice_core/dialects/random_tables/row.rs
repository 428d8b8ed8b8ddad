//! The number or range that starts a row: `3.`, `01–30`, `| 2 to 4 |`, `16+` or `2 or less`.

use crate::dice_core::interval::Interval;
use crate::dice_core::problem::Span;
use crate::dice_core::syntax::{Character, run_of, span_of, spelling};

const OR_MORE: &str = "or more|or higher|or above|or greater|or over|and up|and above|and over|أو أكثر|او اكثر|فأكثر|فاكثر|فما فوق";
const OR_LESS: &str = "or less|or lower|or fewer|or below|or under|and below|and under|أو أقل|او اقل|فأقل|فاقل|فما دون";
const TO: &str = "to|إلى|الى";
/// No die has a number with more.
const MOST_DIGITS: usize = 9;

/// A number as it was typed. One of zeros alone may stand for the top of the die, as `00` does for 100.
#[derive(Clone, Copy)]
pub struct Number {
    pub value: i64,
    digits: u32,
}

pub struct Row {
    /// An open end has none.
    pub low: Option<Number>,
    pub high: Option<Number>,
    pub place: Span,
    /// Where its entry starts.
    pub entry: usize,
    /// Whether it is one number, with a dash between spaces after it.
    pub has_dash: bool,
}

impl Row {
    /// In a table whose rows have a dash before each entry, `2 - 3 goblins` is row 2.
    pub fn read(line: &[Character], dashes_part: bool) -> Option<Self> {
        let mut cursor = Cursor(line);
        cursor.skip_marks();
        let start = cursor.0;
        let (low, high) = cursor.range(dashes_part)?;
        let place = span_of(&start[..start.len() - cursor.0.len()]);
        let has_dash = place.end == start[0].span.to(span_of(run_of(start, is_digit))).end
            && cursor.sees_lone("-");
        cursor.separator()?;
        let entry = line[line.len() - cursor.0.len() - 1].span.end;
        Some(Self { low, high, place, entry, has_dash })
    }

    /// Unless the die starts at zero, zeros alone are its top.
    pub fn totals(&self, starts_at_zero: bool) -> Interval {
        let value = |Number { value, digits }| match value {
            0 if !starts_at_zero => 10_i64.pow(digits),
            _ => value,
        };
        match (self.low.map(value), self.high.map(value)) {
            // Arabic copied from a PDF has the ends in the order that they are seen.
            (Some(low), Some(high)) => Interval::new(low.min(high), low.max(high)),
            (Some(low), None) => Interval::at_least(low),
            (None, _) => Interval::at_most(self.high.map_or(0, |high| high.value)),
        }
    }
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

#[derive(Clone, Copy)]
struct Cursor<'a>(&'a [Character]);

impl Cursor<'_> {
    fn skip(&mut self, count: usize) {
        self.0 = &self.0[count..];
    }

    fn take_if(&mut self, wanted: impl Fn(&Character) -> bool) -> bool {
        let is_wanted = self.0.first().is_some_and(wanted);
        self.skip(is_wanted.into());
        is_wanted
    }

    fn take(&mut self, signs: &str) -> bool {
        self.take_if(|c| signs.contains(c.plain))
    }

    fn take_touching(&mut self, signs: &str) -> bool {
        self.take_if(|c| c.touching && signs.contains(c.plain))
    }

    /// Whether one of `signs` comes next, with a space after it.
    fn sees_lone(self, signs: &str) -> bool {
        self.0.first().is_some_and(|c| signs.contains(c.plain))
            && self.0.get(1).is_none_or(|next| !next.touching)
    }

    /// `phrases` has `|` between them.
    fn take_phrase(&mut self, phrases: &str) -> bool {
        let after = |phrase: &str| {
            phrase.split(' ').try_fold(*self, |mut cursor, word| {
                let run = run_of(cursor.0, char::is_alphabetic);
                cursor.skip(run.len());
                (spelling(run) == word).then_some(cursor)
            })
        };
        phrases.split('|').find_map(after).map(|after| *self = after).is_some()
    }

    /// Bars, bullets, brackets, quotes, marks of emphasis and the commas of empty cells.
    fn skip_marks(&mut self) {
        while self.take("|*_•([\",;") || self.sees_lone("-") && self.take("-") {}
    }

    /// The `2` of `2d4` is none.
    fn number(&mut self) -> Option<Number> {
        let mut after = *self;
        let is_negative = after.take("-");
        let is_signed = is_negative || after.take("+");
        let digits = run_of(after.0, is_digit);
        after.skip(digits.len());
        let is_in_word = after.0.first().is_some_and(|c| c.touching && c.plain.is_alphabetic());
        let is_whole = !is_in_word && digits.len() <= MOST_DIGITS;
        let value: i64 = spelling(digits).parse().ok().filter(|_| is_whole)?;
        (!is_signed || digits[0].touching).then(|| *self = after)?;
        let digits = digits.len() as u32;
        Some(Number { value: if is_negative { -value } else { value }, digits })
    }

    fn range(&mut self, dashes_part: bool) -> Option<(Option<Number>, Option<Number>)> {
        for (signs, step) in [("<≤", -1), (">≥", 1)] {
            let is_strict = self.0.first().is_some_and(|c| c.plain.is_ascii());
            if self.take(signs) {
                let step = if is_strict && !self.take("=") { step } else { 0 };
                let end = self.number().map(|end| Number { value: end.value + step, ..end });
                return Some(if signs.contains('<') {
                    (None, Some(end?))
                } else {
                    (Some(end?), None)
                });
            }
        }
        let first = Some(self.number()?);
        if self.take_touching("+") || self.take_phrase(OR_MORE) {
            return Some((first, None));
        }
        if self.take_phrase(OR_LESS) {
            return Some((None, first));
        }
        let (mut after, may_part) = (*self, dashes_part && self.sees_lone("-"));
        // The dash of `3 -2 STR` is the entry's own sign.
        let is_sign = matches!(self.0, [dash, next, ..] if !dash.touching && next.touching);
        let is_joined = !is_sign && after.take("-…")
            || after.take_phrase(TO)
            || after.take(".") && after.take_touching(".");
        let last = is_joined.then(|| after.number()).flatten();
        let last = last.filter(|_| !may_part || after.sees_lone("-")).inspect(|_| *self = after);
        Some((first, last.or(first)))
    }

    /// Whatever parts the numbers from their entry. `1.5 gp`, `1,000 gp` and `1 + d6` start no row.
    fn separator(&mut self) -> Option<()> {
        let before = self.0.len();
        if let [point, rest @ ..] = self.0
            && rest.first().is_some_and(|next| next.touching)
        {
            let number = Cursor(rest).number();
            let goes_on = |it: Number| point.plain == '.' || point.plain == ',' && it.digits == 3;
            (!number.is_some_and(goes_on)).then_some(())?;
        }
        while self.take_touching("%*_)]\"") {}
        _ = self.take_touching(".:,;-|") || self.sees_lone("-:=→|") && self.take("-:=→|");
        while self.take_touching("*_)") {}
        let is_apart = self.0.len() < before || self.0.first().is_none_or(|c| !c.touching);
        (is_apart && !self.sees_lone("+*/^") || self.0.is_empty()).then_some(())
    }
}

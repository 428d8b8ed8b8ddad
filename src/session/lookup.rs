//! Reading a random table's entry aloud: with the other tables that it names rolled, and then its dice.
//!
//! An entry names one as `[Treasure]`, or in words, as in `roll on the Treasure table`.

use rustc_hash::FxHashMap;

use crate::dice_core::problem::Span;
use crate::dice_core::prose::{Told, tell};
use crate::dice_core::roll;
use crate::dice_core::syntax::{folded, plain_form, significant, span_of, spelling};
use crate::dice_core::{Cause, Entropy, Line, Problem, limits};
use crate::toolkit::parse;

/// The words before a table's name, longest first, and the one that may follow it. They have no spaces.
const ROLL_ON: [&str; 6] =
    ["rollonthe", "rollontable", "rollon", "ارمعلىجدول", "ارمعلى", "ارممنجدول"];
const TABLE: &str = "table";

/// A place where an entry names a saved table.
pub struct Reference {
    pub span: Span,
    table: usize,
}

/// The saved rolls that an entry may name. Each is read only once it has been named.
pub struct Tables<'a> {
    /// Each name without its spaces, with the roll's text. Of two with one name, the first counts.
    saved: Vec<(String, &'a str, &'a str)>,
    lines: FxHashMap<usize, Option<Line>>,
}

impl<'a> Tables<'a> {
    pub fn new(saved: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let saved = saved.map(|(name, text)| (plain_form(name).replace(' ', ""), name, text));
        Self { saved: saved.filter(|it| !it.0.is_empty()).collect(), lines: FxHashMap::default() }
    }

    fn line(&mut self, table: usize) -> Option<&Line> {
        let read = || parse(self.saved[table].2).ok().filter(Line::is_random_table);
        self.lines.entry(table).or_insert_with(read).as_ref()
    }

    pub fn references(&mut self, entry: &str) -> Vec<Reference> {
        let characters = significant(entry);
        let plain: Vec<char> = folded(&spelling(&characters)).collect();
        let has = |at: usize, words: &str| {
            let length = words.chars().count();
            plain.get(at..at + length)?.iter().copied().eq(folded(words)).then_some(at + length)
        };
        let is_edge = |at: usize| {
            characters.get(at).is_none_or(|c| !c.touching || !c.plain.is_alphanumeric())
                || !plain[at - 1].is_alphanumeric()
        };
        let (mut found, mut at) = (Vec::new(), 0);
        while at < plain.len() {
            let is_bracket = plain[at] == '[';
            let leads = ROLL_ON.iter().filter(|_| is_edge(at)).filter_map(|words| has(at, words));
            let mut longest = None;
            for start in is_bracket.then_some(at + 1).into_iter().chain(leads) {
                for table in 0..self.saved.len() {
                    let end = has(start, &self.saved[table].0).and_then(|end| match is_bracket {
                        true => has(end, "]"),
                        false => Some(has(end, TABLE).unwrap_or(end)).filter(|&end| is_edge(end)),
                    });
                    if end > longest.map(|(end, _)| end) && self.line(table).is_some() {
                        longest = end.map(|end| (end, table));
                    }
                }
            }
            let span = |end| span_of(&characters[at..end]);
            found.extend(longest.map(|(end, table)| Reference { span: span(end), table }));
            at = longest.map_or(at + 1, |(end, _)| end);
        }
        found
    }

    /// Refuses a table whose entries lead back to one that they came from. `text` is that of `line`.
    pub fn check(&mut self, line: &Line, text: &str) -> Result<(), Problem> {
        let mut is_done = FxHashMap::default();
        for (first, place) in self.named_by(line) {
            // A depth-first search, in which a table that is met again before it is done closes a circle.
            let mut unvisited = vec![(first, false)];
            while let Some((table, is_leaving)) = unvisited.pop() {
                match is_done.insert(table, is_leaving) {
                    _ if is_leaving => {}
                    Some(true) => _ = is_done.insert(table, true),
                    Some(false) => {
                        let start = text.find(&place).unwrap_or(0);
                        return Err(Problem::new(
                            Cause::TableCircle,
                            Span { start, end: start + place.len() },
                        ));
                    }
                    None => {
                        let line = self.line(table).cloned();
                        let named = line.map(|line| self.named_by(&line)).unwrap_or_default();
                        unvisited.push((table, true));
                        unvisited.extend(named.into_iter().map(|(table, _)| (table, false)));
                    }
                }
            }
        }
        Ok(())
    }

    /// Each table that an entry of `line` names, with the words that name it.
    fn named_by(&mut self, line: &Line) -> Vec<(usize, String)> {
        let entries = line.rolls[0].bands.iter().filter_map(|band| band.label.as_deref());
        let named = |entry: &str| {
            let words = |it: Reference| (it.table, it.span.of(entry).to_owned());
            self.references(entry).into_iter().map(words).collect::<Vec<_>>()
        };
        entries.flat_map(named).collect()
    }

    pub fn tell(&mut self, entry: &str, entropy: &mut dyn Entropy) -> Result<Told, Problem> {
        let mut lookups = Vec::new();
        let words = self.looked_up(entry, &mut lookups, entropy)?;
        let told = tell(&words, entropy)?;
        Ok(Told { rolls: [lookups, told.rolls].concat(), ..told })
    }

    fn looked_up(
        &mut self,
        entry: &str,
        lookups: &mut Vec<(String, i64)>,
        entropy: &mut dyn Entropy,
    ) -> Result<String, Problem> {
        let (mut words, mut copied) = (String::new(), 0);
        for Reference { span, table } in self.references(entry) {
            if lookups.len() == limits::FURTHER_ROLLS || words.len() > 4 * limits::PASTED {
                return Err(Problem::new(Cause::TooManyFurtherRolls, Span::default()));
            }
            let Some(Line { program, .. }) = self.line(table) else { continue };
            let total = roll::throw(&program.outputs, entropy)?[0].total();
            let found = program.outputs[0].entry(total).unwrap_or_default().to_owned();
            lookups.push((self.saved[table].1.to_owned(), total));
            words.extend([&entry[copied..span.start], &self.looked_up(&found, lookups, entropy)?]);
            copied = span.end;
        }
        Ok(words + &entry[copied..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAVED: [(&str, &str); 6] = [
        ("Loot", "1 2d6 gp\n2 A [gem]"),
        ("Gem", "d{ruby, opal}"),
        ("Loot of kings", "d{a crown, a throne}"),
        ("Sword", "d20+5"),
        ("كنز", "d{ذهب, فضة}"),
        ("Maze", "1 A door\n2 Roll on Maze"),
    ];

    #[test]
    fn an_entry_rolls_on_the_tables_that_it_names() {
        for (entry, faces, words) in [
            ("1d4 orcs with [Loot]", &[1, 3, 2, 5][..], "3 orcs with 7 gp"),
            ("A chest: roll on the LOOT table.", &[2, 2], "A chest: A opal."),
            ("Roll on Loot of kings", &[1], "a crown"),
            ("A [Sword], a [wand], a scroll on Loot", &[], "A [Sword], a [wand], a scroll on Loot"),
            ("صندوق: ارمِ على جدول كنز", &[2], "صندوق: فضة"),
        ] {
            assert_eq!(
                Tables::new(SAVED.into_iter()).tell(entry, &mut faces.iter()).unwrap().words,
                words
            );
        }
    }

    #[test]
    fn a_circle_is_refused_and_two_ways_to_one_table_are_not() {
        let check = |text: &str| {
            let checked = Tables::new(SAVED.into_iter()).check(&parse(text).unwrap(), text);
            checked.map_err(|problem| (problem.cause(), problem.span.of(text).to_owned()))
        };
        assert_eq!(check("1 [Gem] and [Loot]\n2 [Loot] [Gem]"), Ok(()));
        assert_eq!(check("1 [Gem]\n2 In a [maze]"), Err((Cause::TableCircle, "[maze]".to_owned())));
    }

    #[test]
    fn an_entry_that_branches_without_end_is_refused() {
        let entry = "[Gem]".repeat(101);
        let told = Tables::new(SAVED.into_iter()).tell(&entry, &mut [1; 200].iter());
        assert_eq!(told.unwrap_err().cause(), Cause::TooManyFurtherRolls);
    }
}

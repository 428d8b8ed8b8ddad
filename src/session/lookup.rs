//! Reading a random table's entry aloud: with the other tables that it names rolled, and then its dice.
//!
//! An entry names one as `[Treasure]`, or in words, as in `roll twice on the Treasure table`.

use rustc_hash::FxHashMap;

use crate::dice_core::problem::Span;
use crate::dice_core::prose::{Told, tell};
use crate::dice_core::roll;
use crate::dice_core::syntax::{Character, folded, plain_form, significant, span_of, spelling};
use crate::dice_core::{Cause, Entropy, Line, Problem, limits};
use crate::toolkit::parse;

/// The words of `roll 2 times on the Treasure table`, each with its alternatives. They have no spaces.
const ROLL: [&str; 2] = ["roll", "ارم"];
const TIMES: [&str; 3] = ["times", "مرات", "مرة"];
const COUNTS: [(&str, &str); 3] = [("once", "1"), ("twice", "2"), ("مرتين", "2")];
const ON: [&str; 6] = ["onthe", "ontable", "on", "علىجدول", "على", "منجدول"];
const TABLE: &str = "table";
/// The most characters in the notation of a number of times.
const LONGEST_COUNT: usize = 12;

/// A place where an entry names a saved table.
pub struct Reference {
    pub span: Span,
    table: usize,
    /// How many times it is rolled on, as notation.
    times: String,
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
        let (words, mut found, mut at) = (Words::new(entry), Vec::new(), 0);
        while at < words.plain.len() {
            let bare = (words.plain[at] == '[').then(|| (at, "1".to_owned()));
            let mut longest: Option<(usize, Reference)> = None;
            for (start, times) in bare.into_iter().chain(words.after_roll_on(at)) {
                for table in 0..self.saved.len() {
                    if let Some(end) = words.after_name(start, &self.saved[table].0, start > at)
                        && longest.as_ref().is_none_or(|(longest, _)| end > *longest)
                        && self.line(table).is_some()
                    {
                        let span = span_of(&words.characters[at..end]);
                        longest = Some((end, Reference { span, table, times: times.clone() }));
                    }
                }
            }
            at = longest.as_ref().map_or(at + 1, |(end, _)| *end);
            found.extend(longest.map(|(_, reference)| reference));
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
        for Reference { span, table, times } in self.references(entry) {
            words += &entry[std::mem::replace(&mut copied, span.end)..span.start];
            for time in 0..tell(&times, entropy)?.words.parse().unwrap_or(1) {
                if lookups.len() == limits::FURTHER_ROLLS || words.len() > 4 * limits::PASTED {
                    return Err(Problem::new(Cause::TooManyFurtherRolls, Span::default()));
                }
                let Some(Line { program, .. }) = self.line(table) else { continue };
                let total = roll::throw(&program.outputs, entropy)?[0].total();
                let found = program.outputs[0].entry(total).unwrap_or_default().to_owned();
                lookups.push((self.saved[table].1.to_owned(), total));
                words.extend([
                    if time > 0 { " · " } else { "" },
                    &self.looked_up(&found, lookups, entropy)?,
                ]);
            }
        }
        Ok(words + &entry[copied..])
    }
}

/// An entry without its spaces. A place in it is the index of a character.
struct Words {
    characters: Vec<Character>,
    plain: Vec<char>,
}

impl Words {
    fn new(entry: &str) -> Self {
        let characters = significant(entry);
        Self { plain: folded(&spelling(&characters)).collect(), characters }
    }

    /// Where `words` end, if they start at `at`.
    fn after(&self, at: usize, words: &str) -> Option<usize> {
        let end = at + words.chars().count();
        self.plain.get(at..end)?.iter().copied().eq(folded(words)).then_some(end)
    }

    fn is_between_words(&self, at: usize) -> bool {
        let is_in_word = |c: &Character| c.touching && c.plain.is_alphanumeric();
        !self.characters.get(at).is_some_and(is_in_word) || !self.plain[at - 1].is_alphanumeric()
    }

    /// Each place at which a name could follow words such as `roll twice on` from `at`, with their count.
    fn after_roll_on(&self, at: usize) -> Vec<(usize, String)> {
        let rolls = ROLL.iter().filter(|_| self.is_between_words(at));
        let Some(start) = rolls.filter_map(|word| self.after(at, word)).next() else {
            return Vec::new();
        };
        let worded = COUNTS
            .iter()
            .find_map(|(word, count)| Some((self.after(start, word)?, (*count).to_owned())));
        let is_notation = |c: &&char| c.is_ascii_digit() || "d+".contains(**c);
        let count: String =
            self.plain[start..].iter().take_while(is_notation).take(LONGEST_COUNT).collect();
        let numbered = TIMES.iter().find_map(|word| self.after(start + count.len(), word));
        let (start, times) =
            worded.or(numbered.map(|end| (end, count))).unwrap_or((start, "1".to_owned()));
        ON.iter().filter_map(|word| Some((self.after(start, word)?, times.clone()))).collect()
    }

    /// Where `name` ends, with any square brackets. It needs none if words have led up to it.
    fn after_name(&self, at: usize, name: &str, is_led: bool) -> Option<usize> {
        let bracketed = self.after(at, "[").and_then(|at| self.after(self.after(at, name)?, "]"));
        let end = bracketed.or_else(|| self.after(at, name).filter(|_| is_led))?;
        let whole = self.after(end, TABLE).filter(|_| is_led).unwrap_or(end);
        [whole, end].into_iter().find(|&end| self.is_between_words(end))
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
            ("Roll twice on [Gem]", &[2, 1], "opal · ruby"),
            ("Roll 1d4 times on the Gem table!", &[3, 1, 1, 2], "ruby · ruby · opal!"),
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

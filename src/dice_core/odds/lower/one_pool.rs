//! Rewriting what reads a whole group of names, so that it reads one pool.

use super::comparisons::Compared;
use super::known_in_time::KnownInTime;
use crate::dice_core::odds::term::{Members, Name, Reading, Term, index_of};
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::Step;

/// The pool that stands for `group`, and the ways that it has been read so far.
pub struct OnePool<'a> {
    group: &'a [Term],
    name: Name,
    pub known_in_time: KnownInTime,
    pub readings: Vec<Reading>,
    /// The worked-out numbers that it is counted against.
    pub amounts: Vec<Term>,
}

impl<'a> OnePool<'a> {
    /// `names` are all that are given in the scope, in order.
    pub fn new(group: &'a [Term], name: Name, names: &[Term]) -> Self {
        let known_in_time = KnownInTime::new(group, name, names);
        Self { group, name, known_in_time, readings: Vec::new(), amounts: Vec::new() }
    }

    /// Turns each keep, count or sum of all of the group into a reading.
    pub fn rewrite(&mut self, term: &mut Term) {
        term.parts_mut().into_iter().for_each(|part| self.rewrite(part));
        match term {
            Term::Pool(pool, reader) => {
                if let Members::Group(all) = &pool.members
                    && all.len() == self.group.len()
                    && self.group.iter().all(|member| all.contains(member))
                {
                    *term = self.read(&pool.steps, reader);
                }
            }
            Term::Sum(terms) => {
                if take_all(terms, self.group) {
                    terms.insert(0, self.read(&[], &Reader::Sum));
                }
                let compared = terms.iter().filter_map(|term| Compared::of(term, &self.group[0]));
                for compared in compared.collect::<Vec<_>>() {
                    self.count(&compared, terms);
                }
                *term = term.take().folded();
            }
            _ => {}
        }
    }

    /// Turns `(a>t)+(b>t)+(c>t)` among `terms` into a count.
    fn count(&mut self, compared: &Compared, terms: &mut Vec<Term>) {
        let is_known = compared.with.known().is_some();
        let each: Vec<Term> = self.group.iter().map(|member| compared.made_of(member)).collect();
        if self.known_in_time.has(&compared.with) && take_all(terms, &each) {
            let count = match compared.count_of(self.name) {
                Term::Pool(pool, reader) if is_known => self.read(&pool.steps, &reader),
                open => {
                    self.known_in_time.settle_on(&compared.with);
                    self.amounts.push(compared.with.clone());
                    open
                }
            };
            terms.insert(0, count);
        }
    }

    fn read(&mut self, steps: &[Step], reader: &Reader) -> Term {
        let reading = Reading { steps: steps.to_vec(), reader: reader.clone() };
        Term::Read { name: self.name, reading: index_of(reading, &mut self.readings) }
    }
}

/// Takes one of each of `wanted` out of `terms`, if all are there.
fn take_all(terms: &mut Vec<Term>, wanted: &[Term]) -> bool {
    let has_all = wanted.iter().all(|each| terms.contains(each));
    for each in wanted.iter().filter(|_| has_all) {
        if let Some(index) = terms.iter().position(|term| term == each) {
            terms.remove(index);
        }
    }
    has_all
}

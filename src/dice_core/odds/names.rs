//! Names: condition on what is read from the named roll, and mix the results.
//!
//! Two things keep several names from multiplying their cases. Each name is first narrowed to the
//! smallest term that reads it, and cases that leave the same term behind are merged.

use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use super::budget::Work;
use super::calculate::{FORMULA_STEPS, calculate, is_formula};
use super::distribution::{Distribution, Gathered, Mixture};
use super::engine::Engine;
use super::term::{Let, Members, NODE_BYTES, NODE_STEPS, Name, Origin, Pool, Reading, Term};
use super::weighted::{CASE_BYTES, CASE_STEPS, Joint, Weighted};
use crate::dice_core::interval::Interval;

pub fn substitute(term: &mut Term, wanted: Name, readings: &[Reading], values: &[Interval]) {
    match *term {
        Term::Read { name, reading } if name == wanted => *term = Term::Known(values[reading]),
        _ => {
            for part in term.parts_mut() {
                substitute(part, wanted, readings, values);
            }
            term.pool_mut().into_iter().for_each(|pool| show(pool, wanted, readings, values));
            *term = term.take().folded();
            if let Term::Let(named) = term
                && let Some(values) = named.known_readings()
            {
                substitute(&mut named.body, named.name, named.origin.readings(), &values);
                *term = named.body.take();
            }
        }
    }
}

/// Gives the readings of a name to a pool that holds its members.
fn show(pool: &mut Pool, wanted: Name, readings: &[Reading], values: &[Interval]) {
    match &mut pool.members {
        Members::Named { name, seen } if *name == wanted => {
            *seen = readings.iter().cloned().zip(values.iter().copied()).collect();
        }
        _ => pool.inner_mut().into_iter().for_each(|pool| show(pool, wanted, readings, values)),
    }
}

/// A sum without its last part that has dice, and that part.
fn split_last(term: Term) -> (Term, Term) {
    let Term::Sum(mut terms) = term else { return (Term::number(0), term) };
    let last = terms.iter().rposition(|term| term.known().is_none());
    let last = last.map_or(Term::number(0), |index| terms.remove(index));
    (Term::sum(terms), last)
}

impl Let {
    /// Its body, when its readings have these values.
    pub fn given(&self, values: &[Interval]) -> Term {
        let mut body = self.body.clone();
        substitute(&mut body, self.name, self.origin.readings(), values);
        body
    }

    /// The readings of a name for plain arithmetic on names whose values are now known.
    fn known_readings(&self) -> Option<Vec<Interval>> {
        let Origin::Pool(Pool { members: Members::Group(members), steps }, readings) = &self.origin
        else {
            return None;
        };
        let [Term::Known(value)] = members[..] else { return None };
        let is_plain = steps.is_empty()
            && readings.iter().all(|reading| *reading == Reading::TOTAL)
            && !self.body.any(&|term| term.holds(self.name));
        is_plain.then(|| vec![value; readings.len()])
    }
}

impl Engine {
    pub fn named(&mut self, named: &Let) -> Work<Distribution> {
        self.after_loop(named, |engine| engine.with_late_readings(named, Self::mixed_cases))
    }

    fn mixed_cases(&mut self, named: &Let) -> Work<Distribution> {
        if self.shortcuts && is_formula(&named.body, &|name| name == named.name) {
            return self.calculated(named);
        }
        let Weighted { cases, denominator } = self.cases(named)?;
        // Cases that differ only in their last part are mixed there, and the rest is added once.
        let mut by_rest: FxHashMap<Term, Vec<(Term, BigInt)>> = FxHashMap::default();
        for (body, ways) in cases {
            let (rest, last) =
                if self.shortcuts { split_last(body) } else { (Term::number(0), body) };
            by_rest.entry(rest).or_default().push((last, ways));
        }
        let mut mixture = Mixture::new();
        for (rest, lasts) in by_rest {
            self.add_cases(&rest, &lasts, &mut mixture)?;
        }
        Ok(mixture.over(&denominator))
    }

    /// A body with no dice is worked out for each case, which is far quicker than copying it.
    fn calculated(&mut self, named: &Let) -> Work<Distribution> {
        let joint = self.origin(&named.origin)?;
        let each = CASE_STEPS + FORMULA_STEPS * named.body.size() + joint.denominator.bits() / 4;
        self.budget.steps(joint.count(), each)?;
        let mut gathered = Gathered::default();
        for (values, ways) in joint.cases {
            gathered.add(calculate(&named.body, &values)?, ways);
        }
        Ok(gathered.over(joint.denominator))
    }

    fn add_cases(
        &mut self,
        rest: &Term,
        lasts: &[(Term, BigInt)],
        mixture: &mut Mixture,
    ) -> Work<()> {
        if lasts.len() == 1 || rest.known().is_some() {
            for (last, ways) in lasts {
                let part = self.distribution(&Term::sum([rest.clone(), last.clone()]))?;
                mixture.add(ways, &part, &mut self.budget)?;
            }
            return Ok(());
        }
        let mut mixed = Mixture::new();
        self.add_cases(&Term::number(0), lasts, &mut mixed)?;
        let ways = lasts.iter().map(|(_, ways)| ways).sum();
        let sum = self.distribution(rest)?.plus(&mixed.over(&ways), &mut self.budget)?;
        mixture.add_mixed(&ways, &sum, &mut self.budget)
    }

    /// The joint distribution of a term that ends in several values.
    pub fn values(&mut self, term: &Term) -> Work<Joint> {
        match term {
            Term::Let(named) => self.with_late_readings(named, |engine, named| {
                let Weighted { cases, denominator } = engine.cases(named)?;
                let parts = cases.into_iter().map(|(body, ways)| Ok((ways, engine.values(&body)?)));
                Joint::mix(parts.collect::<Work<_>>()?, &denominator, &mut engine.budget)
            }),
            Term::Values(terms) => {
                terms.iter().try_fold(Joint::certain(Vec::new()), |before, term| {
                    before.pairs(
                        &self.values(term)?,
                        &|a, b| [&a[..], b].concat(),
                        &mut self.budget,
                    )
                })
            }
            _ => {
                let totals = self.distribution(term)?;
                self.budget.room(totals.listed.count(), CASE_BYTES + totals.bits() / 8)?;
                Ok(Joint::of_totals(&totals, |total| vec![total]))
            }
        }
    }

    pub fn origin(&mut self, origin: &Origin) -> Work<Joint> {
        match origin {
            Origin::Pool(pool, readings) => self.joint(pool, readings),
            Origin::Loop(looping) => self.endings(looping),
        }
    }

    /// Each term that the name's values can leave behind.
    pub fn cases(&mut self, named: &Let) -> Work<Weighted<Term>> {
        let joint = self.origin(&named.origin)?;
        self.cases_in_stages(named, &joint)?.map_or_else(|| self.left_by(named, joint), Ok)
    }

    /// The same for the values in `joint`.
    pub fn left_by(&mut self, named: &Let, joint: Joint) -> Work<Weighted<Term>> {
        self.budget.steps(joint.count(), named.body.size() * NODE_STEPS)?;
        let mut remaining: FxHashMap<Term, BigInt> = FxHashMap::default();
        for (values, ways) in joint.cases {
            let body = named.given(&values);
            if !remaining.contains_key(&body) && body.known().is_none() {
                self.budget.room(body.size(), NODE_BYTES)?;
            }
            *remaining.entry(body).or_default() += ways;
        }
        Ok(Weighted { cases: remaining.into_iter().collect(), denominator: joint.denominator })
    }
}

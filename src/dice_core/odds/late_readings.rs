//! Readings of a name that are only known late: in `p dl k`, how `p` is read depends on `k`.

use std::borrow::Cow;

use num_bigint::BigInt;
use num_traits::One;
use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::{Halt, Work};
use super::engine::Engine;
use super::term::{Let, Members, NODE_STEPS, Name, Origin, Reading, Term, index_of};
use super::weighted::{Joint, Weighted};
use crate::dice_core::interval::Interval;

impl Engine {
    /// `work` starts again with each reading that turns out to be needed.
    pub fn with_late_readings<T>(
        &mut self,
        named: &Let,
        work: fn(&mut Self, &Let) -> Work<T>,
    ) -> Work<T> {
        let mut named = Cow::Borrowed(named);
        loop {
            match work(self, &named) {
                Err(Halt::Unread(name, readings)) if name == named.name => {
                    named = Cow::Owned(named.also_read(readings)?)
                }
                result => return result,
            }
        }
    }

    /// In `m=p kh1; p count =m`, each value of `m` needs one count. Making all the counts together would
    /// tell every hand apart, so each is made only beside the `early` values that need it.
    pub fn cases_in_stages(&mut self, named: &Let, early: &Joint) -> Work<Option<Weighted<Term>>> {
        let reads_late = |term: &Term| {
            matches!(term, Term::Pool(pool, _) if pool.holds(named.name)
                && matches!(pool.members, Members::Open(_) | Members::Named { .. }))
        };
        if !self.shortcuts || !named.body.any(&reads_late) || has_tail(early) {
            return Ok(None);
        }
        self.budget.steps(early.count(), named.body.size() * NODE_STEPS)?;
        let mut by_need: FxHashMap<Vec<Reading>, FxHashSet<&[Interval]>> = FxHashMap::default();
        for (values, _) in &early.cases {
            let mut unread = Vec::new();
            find_unread(&named.given(values), named.name, &mut unread);
            by_need.entry(unread).or_default().insert(values);
        }
        if by_need.keys().all(Vec::is_empty) {
            return Ok(None);
        }
        let (known, mut parts) = (named.origin.readings().len(), Vec::new());
        for (unread, needing) in by_need {
            let further = named.also_read(unread)?;
            let mut joint = self.origin(&further.origin)?;
            if has_tail(&joint) {
                return Ok(None);
            }
            joint.cases.retain(|(values, _)| needing.contains(&values[..known]));
            parts.push((BigInt::one(), self.left_by(&further, joint)?));
        }
        Weighted::mix(parts, &BigInt::one(), &mut self.budget).map(Some)
    }
}

impl Let {
    fn also_read(&self, readings: Vec<Reading>) -> Work<Self> {
        let mut named = self.clone();
        let Origin::Pool(_, known) = &mut named.origin else { return Err(Halt::OverBudget) };
        known.extend(readings);
        Ok(named)
    }
}

/// Two counts of one pool may cut a tail in different places, and their cases then do not fit together.
fn has_tail(joint: &Joint) -> bool {
    joint.cases.iter().flat_map(|(values, _)| values).any(|value| value.single().is_none())
}

/// Adds the readings of `wanted` that `term` still makes. Those that it has been shown are numbers by now.
fn find_unread(term: &Term, wanted: Name, unread: &mut Vec<Reading>) {
    if let Term::Pool(pool, reader) = term
        && matches!(pool.members, Members::Named { name, .. } if name == wanted)
    {
        index_of(Reading { steps: pool.steps.clone(), reader: reader.clone() }, unread);
    }
    term.parts().into_iter().for_each(|part| find_unread(part, wanted, unread));
}

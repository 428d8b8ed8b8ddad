//! The distribution of a closed term, from those of its independent parts. Each is memoized, so the
//! modes of a roll, and the cells of a table, share what they have in common.

use std::hash::BuildHasher;
use std::rc::Rc;

use hashbrown::HashTable;
use num_traits::Zero;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::budget::{Budget, Halt, Work};
use super::distribution::{Distribution, Mixture};
use super::figures::Figures;
use super::fixed_point::Precision;
use super::hands::Hands;
use super::power::fair_sum;
use super::term::{Let, NODE_BYTES, Term};
use super::totals::Totals;
use super::weighted::{CASE_BYTES, Joint};
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::Problem;
use crate::dice_core::program::{Keep, Output};
use crate::dice_core::sort::sort_by_key;

/// What it costs to visit a term at all, whatever its numbers.
const VISIT_STEPS: u64 = 600;

/// All that the engine does besides arithmetic on distributions. Its caller passes these in.
pub struct Methods {
    /// The term of a program, unless lowering it takes more than these methods.
    pub(super) lower: fn(&Output) -> Option<Term>,
    /// The distribution of a term that reads pools, defines a variable or has a condition.
    pub(super) count: fn(&Term, &mut Engine) -> Work<Distribution>,
    /// The joint distribution of a term that gives several values, and whether a greater depth would tell more.
    pub(super) joint: fn(&Term, &mut Engine) -> Work<(Joint, bool)>,
    pub(super) figures: fn(&Term, &mut Engine) -> Work<Figures>,
}

/// Gives the result of one test after one loop from a start, if it can, and memoizes what it finds on the way.
pub type Solver = Box<dyn FnMut(&[Interval], &mut Engine) -> Work<Option<Distribution>>>;

pub struct Engine {
    pub methods: &'static Methods,
    pub budget: Budget,
    pub precision: Precision,
    /// In rounded weights, a pool is still counted exactly if that takes no more than this.
    pub cheap: Budget,
    /// Each explosion is followed until less than 2^-depth of it is left.
    pub depth: u64,
    /// Whether a roll that is still in doubt has been costly.
    pub is_strained: bool,
    /// Whether a loop has had states that were not followed to an end.
    pub has_lost_states: bool,
    /// Off only in tests, which hold each kernel and shortcut to the general method.
    pub shortcuts: bool,
    pub hands: Hands,
    /// The memory that the memoized results take.
    memoized_bytes: u64,
    /// Each with its term's hash, since finding that takes a walk over the whole term.
    distributions: HashTable<(u64, Term, Rc<Distribution>)>,
    /// Each with whether a greater depth would tell more.
    joints: FxHashMap<Term, (Rc<Joint>, bool)>,
    /// Each with the precision in which it failed.
    failures: FxHashMap<Term, (Halt, Precision)>,
    finished: FxHashMap<Term, Totals>,
    pub figures: FxHashMap<Term, Figures>,
    /// For each loop that has been met with a test after it, unless that cannot be worked out backwards.
    pub solvers: FxHashMap<Let, Option<Solver>>,
}

impl Engine {
    pub fn new(methods: &'static Methods, depth: u64, budget: Budget) -> Self {
        let (hands, distributions, joints, failures, finished, figures, solvers) =
            Default::default();
        Self {
            methods,
            budget,
            precision: Precision::Exact,
            cheap: Budget::part(200),
            depth,
            is_strained: false,
            has_lost_states: false,
            shortcuts: true,
            hands,
            memoized_bytes: 0,
            distributions,
            joints,
            failures,
            finished,
            figures,
            solvers,
        }
    }

    /// Follows explosions further from now on.
    pub fn deepen(&mut self, depth: u64) {
        self.depth = depth;
        self.distributions.retain(|(.., known)| known.tail.is_none());
        self.joints.retain(|_, (_, is_shallow)| !*is_shallow);
        self.finished.retain(|_, totals| totals.is_complete());
    }

    /// Uses rounded weights from now on, at `depth`, with a `reserve` added to the budget.
    pub fn start_rounding(&mut self, depth: u64, reserve: Budget) {
        (self.precision, self.depth, self.is_strained) = (Precision::Rounded, depth, false);
        self.budget.top_up(reserve);
    }

    /// Does some work at another depth, apart from what is memoized.
    pub fn at_depth<T>(&mut self, depth: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut other =
            Self { precision: self.precision, ..Self::new(self.methods, depth, self.budget) };
        let result = work(&mut other);
        self.budget = other.budget;
        result
    }

    /// Does some work in exact weights, with only a little of the budget.
    pub fn exactly_if_cheap<T>(&mut self, work: impl FnOnce(&mut Self) -> Work<T>) -> Work<T> {
        let precision = std::mem::replace(&mut self.precision, Precision::Exact);
        let (room, held_back) = (self.budget.mark(), self.budget.hold_back(self.cheap));
        let result = work(self);
        self.budget.add_steps(held_back);
        if result.is_err() {
            self.budget.release(room);
        }
        self.precision = precision;
        result
    }

    /// A whole roll's totals. The modes of a roll that is made twice share its running sums.
    pub fn totals(&mut self, term: &Term) -> Work<Totals> {
        if let Term::Twice(Keep::End(end), inner) = term
            && let Some(twice) = self.totals(inner)?.twice(*end, &mut self.budget)?
        {
            return Ok(twice);
        }
        if let Some(totals) = self.finished.get(term) {
            return Ok(totals.clone());
        }
        let totals = Totals::charged(&*self.memoized(term)?, &mut self.budget)?;
        self.finished.insert(term.clone(), totals.clone());
        Ok(totals)
    }

    /// The distribution of a term that is likely to be asked for again.
    pub fn memoized(&mut self, term: &Term) -> Work<Rc<Distribution>> {
        let hash = FxBuildHasher.hash_one(term);
        if let Some((.., known)) = self.distributions.find(hash, |(_, it, _)| it == term) {
            return self.in_precision(known.clone());
        }
        let found = self.unless_failed(term, |engine| engine.calculate(term))?;
        self.memoized_bytes +=
            term.size() * NODE_BYTES + found.listed.count() * (CASE_BYTES + found.bits() / 8);
        self.distributions.insert_unique(hash, (hash, term.clone(), found.clone()), |it| it.0);
        Ok(found)
    }

    pub fn distribution(&mut self, term: &Term) -> Work<Rc<Distribution>> {
        self.budget.steps(1, VISIT_STEPS)?;
        if term.pools().is_empty() && !matches!(term, Term::Let(_)) {
            self.calculate(term)
        } else {
            self.memoized(term)
        }
    }

    /// The joint distribution of a term that gives several values.
    pub fn joint(&mut self, term: &Term) -> Work<Rc<Joint>> {
        if let Some((known, _)) = self.joints.get(term) {
            return Ok(known.clone());
        }
        let (room, memoized) = (self.budget.mark(), self.memoized_bytes);
        let found = self.unless_failed(term, |engine| (engine.methods.joint)(term, engine));
        if let Ok((joint, _)) = &found {
            let each = CASE_BYTES + 16 * term.width() as u64 + joint.denominator.bits() / 8;
            self.memoized_bytes += joint.count() * each;
        }
        // A loop's graph and a fold's tables are gone by now.
        self.budget.release(room.saturating_sub(self.memoized_bytes - memoized));
        let (joint, is_shallow) = found?;
        Ok(self.joints.entry(term.clone()).or_insert((Rc::new(joint), is_shallow)).0.clone())
    }

    fn unless_failed<T>(
        &mut self,
        term: &Term,
        work: impl FnOnce(&mut Self) -> Work<T>,
    ) -> Work<T> {
        if let Some((halt, _)) = self.failures.get(term).filter(|(_, it)| *it == self.precision) {
            return Err(halt.clone());
        }
        work(self).inspect_err(|halt| {
            _ = self.failures.insert(term.clone(), (halt.clone(), self.precision))
        })
    }

    /// Rounds a distribution's weights down, if the engine's are rounded and these are longer.
    pub fn in_precision(&mut self, distribution: Rc<Distribution>) -> Work<Rc<Distribution>> {
        match self.precision {
            Precision::Rounded if distribution.is_long() => {
                distribution.rounded(&mut self.budget).map(Rc::new)
            }
            _ => Ok(distribution),
        }
    }

    fn calculate(&mut self, term: &Term) -> Work<Rc<Distribution>> {
        let found = match term {
            Term::Known(value) => Distribution::known(*value),
            Term::Refused(cause, span) => return Err(Halt::Refused(Problem::new(*cause, *span))),
            Term::Pool(..)
            | Term::Beats(_)
            | Term::Hand(_)
            | Term::Let(_)
            | Term::Given(..)
            | Term::Game(_) => (self.methods.count)(term, self)?,
            Term::Sum(terms) => return self.sum(terms),
            Term::Binary(..) => return self.chain(term),
            Term::If(parts) => self.branches(parts)?,
            Term::Unary(unary, inner) => {
                self.distribution(inner)?.map(|value| unary.apply(value), &mut self.budget)?
            }
            Term::Twice(Keep::FirstIf(stands), inner) => {
                self.memoized(inner)?.or_second_try(&(*stands).into(), &mut self.budget)?
            }
            Term::Twice(Keep::End(end), inner) => {
                self.memoized(inner)?.extreme_of(2, *end, &mut self.budget)?
            }
            // These are not closed, or are not one value. The evaluator never asks for their distribution.
            Term::Read { .. } | Term::Values(_) | Term::Query(_) | Term::Loop(_) => {
                return Err(Halt::Unsupported);
            }
        };
        self.in_precision(Rc::new(found))
    }

    /// A loop rather than recursion, since `a*b*c…` may be too long for a worker's stack.
    fn chain(&mut self, mut term: &Term) -> Work<Rc<Distribution>> {
        let mut links = Vec::new();
        while let Term::Binary(operator, operands, span) = term {
            let right = self.distribution(&operands[1])?;
            if let Some(cause) = operator.refusal()
                && right
                    .cases()
                    .any(|(value, _)| value.single().is_some() && !operator.accepts(value))
            {
                return Err(Halt::Refused(Problem::new(cause, *span)));
            }
            links.push((*operator, right));
            term = &operands[0];
        }
        links.into_iter().try_rfold(self.distribution(term)?, |left, (operator, right)| {
            let result = left.operate(operator, &right, &mut self.budget)?;
            self.in_precision(Rc::new(result))
        })
    }

    fn branches(&mut self, [condition, then, otherwise]: &[Term; 3]) -> Work<Distribution> {
        let condition = self.distribution(condition)?;
        let [fails, holds, unknown] = condition.weigh(Interval::truth);
        let mut mixture = Mixture::new();
        let mut either: Option<Interval> = None;
        for (ways, branch) in [(holds, then), (fails, otherwise)] {
            if !ways.is_zero() || !unknown.is_zero() {
                let branch = self.memoized(branch)?;
                mixture.add(&ways, &branch, &mut self.budget)?;
                either = Some(either.map_or(branch.range(), |other| other.hull(branch.range())));
            }
        }
        let either = Distribution::known(either.unwrap_or(Interval::ALL));
        mixture.add(&unknown, &either, &mut self.budget)?;
        Ok(mixture.over(&condition.denominator))
    }

    /// Fair dice with the same sides are summed together, whatever their sign and place.
    fn sum(&mut self, terms: &[Term]) -> Work<Rc<Distribution>> {
        let mut dice_by_reach: FxHashMap<i64, u64> = FxHashMap::default();
        let (mut offset, mut parts) = (Interval::ZERO, Vec::new());
        let joins_dice = self.shortcuts && self.precision == Precision::Exact;
        for term in terms {
            if let Some((count, faces)) = term.fair_dice().filter(|_| joins_dice) {
                *dice_by_reach.entry(faces.high - faces.low).or_default() += count;
                offset = offset + Interval::from(faces.low) * (count as i64).into();
            } else if let Some(number) = term.known() {
                offset = offset + number;
            } else {
                parts.push(self.distribution(term)?);
            }
        }
        let mut groups: Vec<(i64, u64)> = dice_by_reach.into_iter().collect();
        sort_by_key(&mut groups, |&(reach, count)| (count * reach as u64, reach));
        // The largest group goes by the recurrence, unless sliding it over the others is cheaper.
        let others: u64 = parts.iter().map(|part| part.listed.count()).sum();
        if let Some((reach, count)) = groups.pop_if(|(_, count)| others <= 2 * *count) {
            parts.push(Rc::new(fair_sum(count, Interval::new(0, reach), &mut self.budget)?));
        }
        let mut sum = parts.pop().unwrap_or_else(|| Rc::new(Distribution::known(Interval::ZERO)));
        for (reach, count) in groups {
            sum = Rc::new(sum.plus_fair(count, reach, &mut self.budget)?);
        }
        for part in parts {
            let longer = self.budget.borrowing(|budget| sum.plus(&part, budget))?;
            sum = self.in_precision(Rc::new(longer))?;
        }
        Rc::unwrap_or_clone(sum).shifted(offset, &mut self.budget).map(Rc::new)
    }
}

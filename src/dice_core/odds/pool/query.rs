//! Several values that are read from the same dice, such as `(a beats b)` and `(b beats a)`.

use crate::dice_core::interval::Interval;
use crate::dice_core::odds::term::{Members, Name, Pool, Term, index_of};
use crate::dice_core::odds::weighted::Joint;
use crate::dice_core::reader::{Counter, Reader};
use crate::dice_core::rules::{Condition, Selection, Step, Unary};

/// A hand keeps the rolls of an exploding die that has up to this many faces.
const MOST_CHAIN_VALUES: i64 = 20;

/// Some dice, in terms of a query's sources.
#[derive(Clone, PartialEq)]
pub enum Tree {
    /// By its index.
    Source(usize),
    Union(Vec<Self>),
    Select(Box<Self>, Selection),
}

/// Dice that are read, with any clamps that follow. A clamp keeps the order, so it can wait until last.
#[derive(Clone)]
pub struct Dice {
    pub tree: Tree,
    pub clamps: Vec<Step>,
}

pub struct Addend {
    pub factor: i64,
    pub dice: Dice,
    /// A sum or a count.
    pub reader: Reader,
}

/// One number that is computed from the dice.
pub enum Statistic {
    /// A linear combination of sums and counts, and a constant.
    Sum(Vec<Addend>, Interval),
    Pattern(Dice, Reader),
    Beats([Tree; 2]),
    /// With the values that the separate rolls of an exploding die may have.
    Hand(Dice, Vec<i64>),
}

#[derive(Default)]
pub struct Query<'a> {
    /// Pools that are independent of each other, each with its own steps.
    pub sources: Vec<&'a Pool>,
    pub statistics: Vec<Statistic>,
    /// For each statistic, the answers that must be told apart. One outside them may be clamped to them early.
    pub windows: Vec<Interval>,
    /// The counts that see each roll of an exploding die, and not only its total.
    pub counters: Vec<Counter>,
    variables: Vec<(Name, Dice)>,
}

/// A variable's dice must be rolled first, since some are clamped and then sorted among others.
pub struct Unsorted;

impl<'a> Query<'a> {
    pub fn new(answers: &'a [Term]) -> Result<Self, Unsorted> {
        let mut query = Self::default();
        for answer in answers {
            let statistic = query.statistic(answer.unclamped())?;
            let window = clamped_as(answer, Interval::ALL);
            let has_constant =
                matches!(statistic, Statistic::Sum(_, constant) if constant != Interval::ZERO);
            query.windows.push(if has_constant { Interval::ALL } else { window });
            query.statistics.push(statistic);
        }
        Ok(query)
    }

    fn statistic(&mut self, answer: &'a Term) -> Result<Statistic, Unsorted> {
        Ok(match answer {
            Term::Beats(sides) => {
                Statistic::Beats([self.sorted(&sides[0])?, self.sorted(&sides[1])?])
            }
            Term::Hand(pool) => {
                let values = values_of_chains(pool);
                for wanted in values.iter().map(|&value| value.into()).chain([Interval::ALL]) {
                    index_of(counter_of(wanted), &mut self.counters);
                }
                Statistic::Hand(self.dice(pool)?, values)
            }
            Term::Pool(pool, reader) if reader.pattern().is_some() => {
                Statistic::Pattern(self.dice(pool)?, reader.clone())
            }
            _ => {
                let (mut addends, mut constant) = (Vec::new(), Interval::ZERO);
                for (factor, term) in answer.multiples() {
                    match term {
                        Term::Pool(pool, reader) => {
                            self.add_pool(factor, pool, &[], reader, &mut addends)?
                        }
                        _ => {
                            constant =
                                constant + term.known().unwrap_or(Interval::ALL) * factor.into()
                        }
                    }
                }
                Statistic::Sum(addends, constant)
            }
        })
    }

    /// The parts of a mixed pool that has no keep need no order among each other, so they may be clamped apart.
    fn add_pool(
        &mut self,
        factor: i64,
        pool: &'a Pool,
        clamps: &[Step],
        reader: &Reader,
        addends: &mut Vec<Addend>,
    ) -> Result<(), Unsorted> {
        let is_clamped = |pool: &Pool| pool.steps.iter().any(|step| matches!(step, Step::Clamp(_)));
        match &pool.members {
            Members::Mixed(parts)
                if !pool.steps.iter().any(Step::selects)
                    && parts.iter().any(|part| part.any(&is_clamped)) =>
            {
                let clamps = [&pool.steps, clamps].concat();
                parts
                    .iter()
                    .try_for_each(|part| self.add_pool(factor, part, &clamps, reader, addends))
            }
            _ => {
                let mut dice = self.dice(pool)?;
                dice.clamps.extend_from_slice(clamps);
                self.add(Addend { factor, dice, reader: reader.clone() }, addends);
                Ok(())
            }
        }
    }

    /// A count that sees the rolls of a whole union sees those of each part that has no keep.
    fn add(&mut self, addend: Addend, addends: &mut Vec<Addend>) {
        let Addend { factor, dice: Dice { tree, clamps }, reader } = &addend;
        match (tree, reader) {
            (Tree::Union(parts), Reader::Count(_)) if clamps.is_empty() => {
                for tree in parts.iter().cloned() {
                    let dice = Dice { tree, clamps: Vec::new() };
                    self.add(Addend { factor: *factor, dice, reader: reader.clone() }, addends);
                }
                return;
            }
            (Tree::Source(_), Reader::Count(counter)) if clamps.is_empty() => {
                index_of(Counter::clone(counter), &mut self.counters);
            }
            _ => {}
        }
        addends.push(addend);
    }

    fn dice(&mut self, pool: &'a Pool) -> Result<Dice, Unsorted> {
        let mut dice = match &pool.members {
            Members::Mixed(parts) => {
                let parts = parts.iter().map(|part| self.sorted(part));
                Dice { tree: Tree::Union(parts.collect::<Result<_, _>>()?), clamps: Vec::new() }
            }
            Members::Shared(name, own) => match self.variables.iter().find(|(it, _)| it == name) {
                Some((_, dice)) => dice.clone(),
                None => {
                    let dice = self.dice(own)?;
                    self.variables.push((*name, dice.clone()));
                    dice
                }
            },
            _ => return Ok(Dice { tree: self.source(pool), clamps: Vec::new() }),
        };
        for step in &pool.steps {
            match step {
                Step::Select(selection) => {
                    dice.tree = Tree::Select(Box::new(dice.tree), *selection)
                }
                _ => dice.clamps.push(step.clone()),
            }
        }
        Ok(dice)
    }

    /// Dice that are sorted among others, and so cannot be clamped later.
    fn sorted(&mut self, pool: &'a Pool) -> Result<Tree, Unsorted> {
        let known = self.sources.len();
        match self.dice(pool)? {
            Dice { tree, clamps } if clamps.is_empty() => Ok(tree),
            _ if pool.any(&Pool::is_shared) => Err(Unsorted),
            _ => {
                self.sources.truncate(known);
                Ok(self.source(pool))
            }
        }
    }

    fn source(&mut self, pool: &'a Pool) -> Tree {
        self.sources.push(pool);
        Tree::Source(self.sources.len() - 1)
    }

    /// Adds to each sum the constant that was set aside, and clamps it as its term in `answers` asks.
    pub fn finish(&self, answers: &[Term], joint: Joint) -> Joint {
        let constant = |statistic: &Statistic| match statistic {
            Statistic::Sum(_, constant) => *constant,
            _ => Interval::ZERO,
        };
        let finished = |value: Interval, index: usize| {
            clamped_as(&answers[index], value + constant(&self.statistics[index]))
        };
        let is_finished = |(values, _): &(Vec<Interval>, _)| {
            values.iter().zip(0..).all(|(&value, index)| finished(value, index) == value)
        };
        if joint.cases.iter().all(is_finished) {
            return joint;
        }
        joint.map(|values| values.into_iter().zip(0..).map(|(it, at)| finished(it, at)).collect())
    }
}

impl Tree {
    /// The keeps and drops from a source up to here, if it is no more than that.
    pub fn selections(&self) -> Option<Vec<Step>> {
        match self {
            Self::Source(_) => Some(Vec::new()),
            Self::Union(_) => None,
            Self::Select(inner, selection) => {
                Some([inner.selections()?, vec![Step::Select(*selection)]].concat())
            }
        }
    }
}

/// `value` after the clamps around `answer`.
fn clamped_as(answer: &Term, value: Interval) -> Interval {
    match answer {
        Term::Unary(Unary::Clamp(clamp), inner) => clamp.apply(clamped_as(inner, value)),
        _ => value,
    }
}

/// Counts the rolls in a range.
pub fn counter_of(wanted: Interval) -> Counter {
    Counter::of(Condition::new(vec![wanted], Vec::new()))
}

/// The faces of a pool's exploding dice, less one for those that penetrate, unless there are too many.
fn values_of_chains(pool: &Pool) -> Vec<i64> {
    let explodes =
        pool.steps.iter().any(|step| matches!(step, Step::Explode(it, _) if it.separates_rolls()));
    let faces = pool.faces().filter(|faces| explodes && faces.range().count() <= MOST_CHAIN_VALUES);
    let mut values: Vec<i64> =
        faces.into_iter().flat_map(|it| it.range().low - 1..=it.range().high).collect();
    for value in pool.inner().iter().flat_map(values_of_chains) {
        index_of(value, &mut values);
    }
    values
}

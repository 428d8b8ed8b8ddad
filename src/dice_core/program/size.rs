//! The limits that depend on a whole roll: its dice, its totals and its expected draws.

use rustc_hash::FxHashMap;

use super::advantage::Manner;
use super::node::{Count, Link, Node, Op, Pool, Source};
use crate::dice_core::interval::Interval;
use crate::dice_core::limits;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::{Faces, Persistence, Selection, Step};
use crate::dice_core::statement::{Passes, Setting, Slot, Statement};

type Checked<T> = Result<T, Problem>;

/// What a loop makes of a name is only known as it runs, and the roller checks the limits then. Here
/// it is taken to be small, so that nothing is refused for what it merely might be.
const UNKNOWN: Interval = Interval { low: 0, high: 1 };

/// The node is rolled so many `times`, which together keep to the limit on draws.
pub fn check(node: &Node, times: usize) -> Checked<()> {
    let mut sizer = Sizer::default();
    let mut draws = sizer.measure(node)?.draws;
    if sizer.has_chains {
        draws = Sizer { with_chains: true, ..Sizer::default() }.measure(node)?.draws;
    }
    let is_too_many = draws * times as f64 > limits::EXPECTED_DRAWS as f64;
    if is_too_many { Err(Problem::new(Cause::TooManyDraws, node.span)) } else { Ok(()) }
}

/// Bounds on the node's total.
pub fn range(node: &Node) -> Checked<Interval> {
    Sizer::default().measure(node).map(Size::total)
}

/// Bounds on a node, seen as a pool. One value is a pool of one.
#[derive(Clone, Copy)]
struct Size {
    members: Interval,
    /// The values that a member can have.
    values: Interval,
    /// The most rolls that a member's chain is taken to have.
    chain: i64,
    draws: f64,
    /// A plain group's members differ, so their sum is tighter than their number times their range.
    sum: Option<Interval>,
}

impl Size {
    fn value(values: Interval, draws: f64) -> Self {
        Self { members: 1.into(), values, chain: 1, draws, sum: Some(values) }
    }

    fn total(self) -> Interval {
        self.sum.unwrap_or_else(|| self.members * self.values)
    }
}

#[derive(Default)]
struct Sizer {
    /// Whether explosions and rerolls count, each chain at its expected length.
    with_chains: bool,
    /// Whether it has met any of those, or a loop.
    has_chains: bool,
    names: FxHashMap<Slot, Size>,
}

impl Sizer {
    fn measure(&mut self, node: &Node) -> Checked<Size> {
        let size = self.size(node)?;
        let (most_draws, too_many) = match self.with_chains {
            false => (limits::DICE, Cause::TooManyDice),
            true => (limits::EXPECTED_DRAWS, Cause::TooManyDraws),
        };
        if size.draws > most_draws as f64 {
            return Err(Problem::new(too_many, node.span));
        }
        self.check_magnitude(size.total(), node.span)?;
        Ok(size)
    }

    fn check_magnitude(&self, values: Interval, span: Span) -> Checked<()> {
        let is_too_large = !self.with_chains && values.magnitude() > limits::MAGNITUDE;
        if is_too_large { Err(Problem::new(Cause::TooLarge, span)) } else { Ok(()) }
    }

    fn total(&mut self, node: &Node, draws: &mut f64) -> Checked<Interval> {
        let size = self.measure(node)?;
        *draws += size.draws;
        Ok(size.total())
    }

    fn size(&mut self, node: &Node) -> Checked<Size> {
        let mut draws = 0.0;
        let values = match &node.op {
            Op::Number(number) => (*number).into(),
            Op::Pool(pool) => return self.pool(pool),
            Op::Unary(unary, inner) => unary.apply(self.total(inner, &mut draws)?),
            Op::Sum(terms) => terms.iter().try_fold(Interval::ZERO, |sum, (sign, term)| {
                Ok::<_, Problem>(sum + sign.apply(self.total(term, &mut draws)?))
            })?,
            Op::Chain(first, links) => {
                let mut values = self.total(first, &mut draws)?;
                for Link { operator, operand, span } in links {
                    values = operator
                        .apply(values, self.total(operand, &mut draws)?)
                        .unwrap_or(Interval::ZERO);
                    self.check_magnitude(values, Span { start: node.span.start, end: span.end })?;
                }
                values
            }
            Op::Extreme(end, members) => {
                let totals = self.totals(members, &mut draws)?;
                totals.into_iter().reduce(|a, b| end.pick(a, b)).unwrap_or(Interval::ZERO)
            }
            Op::Beats(sides) => {
                let both = self.mixed(&sides[..])?;
                draws = both.draws;
                Interval::new(0, both.members.high / 2)
            }
            Op::If(parts) => {
                let [condition, then, otherwise] = &**parts;
                self.total(condition, &mut draws)?;
                let mut other_draws = draws;
                let values =
                    self.total(then, &mut draws)?.hull(self.total(otherwise, &mut other_draws)?);
                draws = draws.max(other_draws);
                values
            }
            Op::Choice(choice) => {
                let totals = self.totals(&choice.parts, &mut draws)?;
                let listed =
                    choice.list.iter().flat_map(|list| &list.0).map(|item| item.within(&totals));
                listed
                    .reduce(Interval::hull)
                    .or(totals.iter().copied().reduce(Interval::hull))
                    .unwrap_or(Interval::ZERO)
            }
            Op::Let(statements, body) => {
                statements.iter().try_for_each(|each| self.statement(each, &mut draws))?;
                let body = self.measure(body)?;
                return Ok(Size { draws: draws + body.draws, ..body });
            }
            Op::Given(given) => {
                let values = self.total(&given.value, &mut draws)?;
                self.names.extend(given.result.map(|slot| (slot, Size::value(values, 0.0))));
                self.total(&given.test, &mut draws)?;
                values
            }
            Op::Until(_) => {
                node.parts()
                    .into_iter()
                    .try_for_each(|part| self.total(part, &mut draws).map(drop))?;
                UNKNOWN
            }
            // A mode adds no dice to the count, and so nor does a word that only selects one, or a d20's.
            Op::Advantage(place)
                if place.edge.decides || matches!(place.manner, Manner::Dice { .. }) =>
            {
                return self.measure(&place.body);
            }
            Op::Advantage(place) => {
                let values = self.total(&place.body, &mut draws)?;
                draws *= 2.0;
                values
            }
        };
        Ok(Size::value(values, draws))
    }

    fn statement(&mut self, statement: &Statement<Node>, draws: &mut f64) -> Checked<()> {
        let mut given = Size::value(UNKNOWN, 0.0);
        match statement {
            Statement::Set(_, setting, value) => {
                let size = self.measure(value)?;
                *draws += size.draws;
                if *setting == Setting::Give {
                    given = Size { draws: 0.0, ..size };
                }
            }
            Statement::Loop(passes, head, body) => {
                let times = self.total(head, draws)?;
                self.has_chains = true;
                self.names.extend(statement.names().into_iter().map(|name| (name.slot, given)));
                let mut each = 0.0;
                body.iter().try_for_each(|inner| self.statement(inner, &mut each))?;
                // Passes add draws as explosions do, and one without dice counts as one.
                let is_counted = self.with_chains && *passes == Passes::Repeat;
                *draws +=
                    if is_counted { times.high.max(0) as f64 * f64::max(each, 1.0) } else { each };
            }
        }
        self.names.extend(statement.names().into_iter().map(|name| (name.slot, given)));
        Ok(())
    }

    fn totals(&mut self, members: &[Node], draws: &mut f64) -> Checked<Vec<Interval>> {
        members.iter().map(|member| self.total(member, draws)).collect()
    }

    fn pool(&mut self, pool: &Pool) -> Checked<Size> {
        let mut draws = 0.0;
        let ranges = self.totals(&pool.amounts, &mut draws)?;
        let mut size = self.source(&pool.source, &ranges)?;
        size.draws += draws;
        if pool.recipe.is_plain() {
            return Ok(size);
        }
        size.sum = size.sum.filter(|_| pool.recipe.actions.is_empty());
        match fixed_steps(pool, &ranges) {
            Some((steps, faces)) => {
                steps.iter().for_each(|step| self.step(step, faces.as_ref(), &mut size));
            }
            None => {
                size.members = pool.recipe.kept_of(size.members, &ranges);
                size.values = pool.recipe.values_of(size.values, &ranges);
            }
        }
        let rolls = match pool.recipe.reader {
            Reader::Sum => return Ok(size),
            Reader::Pattern(_) => size.members,
            Reader::Count(_) => size.members * size.chain.into(),
        };
        Ok(Size::value(pool.recipe.answers(rolls, size.values), size.draws))
    }

    fn step(&mut self, step: &Step, faces: Option<&Faces>, size: &mut Size) {
        match (step, faces) {
            (Step::Select(_), _) => {
                size.members = Selection::kept_of(std::slice::from_ref(step), size.members);
            }
            (Step::Clamp(clamp), _) => size.values = clamp.apply(size.values),
            (_, Some(faces)) => self.add_rolls(step, faces, size),
            (_, None) => {}
        }
    }

    fn source(&mut self, source: &Source, ranges: &[Interval]) -> Checked<Size> {
        let (mut draws, mut sum) = (0.0, None);
        let (members, values, draws_each) = match source {
            Source::Dice(dice) => {
                (self.count(&dice.count, &mut draws)?, dice.sides.within(ranges), 1.0)
            }
            Source::Tested(value) => (1.into(), self.total(value, &mut draws)?, 0.0),
            Source::Repeat { count, body } => {
                let mut each = 0.0;
                let values = self.total(body, &mut each)?;
                // A repeat without dice still takes time, so each counts as one.
                (self.count(count, &mut draws)?, values, f64::max(each, 1.0))
            }
            Source::Group(members) => {
                let totals = self.totals(members, &mut draws)?;
                sum = totals.iter().copied().reduce(|a, b| a + b);
                let hull = totals.into_iter().reduce(Interval::hull);
                ((members.len() as i64).into(), hull.unwrap_or(Interval::ZERO), 0.0)
            }
            Source::Mixed(terms) => return self.mixed(terms),
            Source::Named { slot, .. } => {
                return Ok(self
                    .names
                    .get(slot)
                    .copied()
                    .unwrap_or(Size::value(Interval::ZERO, 0.0)));
            }
        };
        let members = members.higher(Interval::ZERO);
        Ok(Size { members, values, chain: 1, sum, draws: draws + members.high as f64 * draws_each })
    }

    fn mixed(&mut self, terms: &[Node]) -> Checked<Size> {
        let sizes: Vec<Size> =
            terms.iter().map(|term| self.measure(term)).collect::<Checked<_>>()?;
        let all = sizes.into_iter().reduce(|a, b| Size {
            members: a.members + b.members,
            values: a.values.hull(b.values),
            chain: a.chain.max(b.chain),
            draws: a.draws + b.draws,
            sum: Some(a.total() + b.total()),
        });
        match (all, terms) {
            // Names can bring the same dice again and again.
            (Some(all), [first, .., last])
                if !self.with_chains && all.members.high > limits::DICE =>
            {
                Err(Problem::new(Cause::TooManyDice, first.span.to(last.span)))
            }
            _ => Ok(all.unwrap_or(Size::value(Interval::ZERO, 0.0))),
        }
    }

    fn count(&mut self, count: &Count, draws: &mut f64) -> Checked<Interval> {
        match count {
            Count::Fixed(number) => Ok((*number).into()),
            Count::Rolled(node, _) => self.total(node, draws),
        }
    }

    fn add_rolls(&mut self, step: &Step, faces: &Faces, size: &mut Size) {
        let (repeats, condition) = match step {
            Step::Reroll(persistence, condition) => {
                (*persistence == Persistence::Always, condition)
            }
            Step::Explode(explosion, condition) => (explosion.repeats(), condition),
            Step::RerollEnd(_, number) => {
                size.values = size.values.hull(faces.range());
                self.has_chains = true;
                size.draws +=
                    f64::from(self.with_chains) * size.members.high.min(*number as i64) as f64;
                return;
            }
            Step::Choose { rounds, .. } => {
                size.values = size.values.hull(faces.range());
                self.has_chains = true;
                size.draws +=
                    f64::from(self.with_chains) * size.members.high as f64 * *rounds as f64;
                return;
            }
            Step::Select(_) | Step::Clamp(_) => return,
        };
        size.values = size.values.hull(faces.range());
        self.has_chains = true;
        if !self.with_chains {
            return;
        }
        let (meeting, sides) = (f64::from(faces.meeting(condition)), f64::from(faces.sides()));
        let added = if repeats { sides / (sides - meeting) } else { 1.0 };
        // Once a step has changed a die's value, take it that the die meets the next condition.
        let is_first = size.chain == 1 && size.values == faces.range();
        size.draws +=
            size.members.high as f64 * added * if is_first { meeting } else { sides } / sides;
        if matches!(step, Step::Explode(..)) {
            size.chain += added.ceil() as i64;
            // Top faces: a rolled count of dice often comes to several times its mean.
            size.values =
                size.values + faces.range().hull(Interval::ZERO) * (added.ceil() as i64).into();
        }
    }
}

/// The pool's steps and faces, if its numbers can have one value only. What is wrong with those is
/// left for the odds and the roller to find, since the pool may be in a branch that is never taken.
fn fixed_steps(pool: &Pool, ranges: &[Interval]) -> Option<(Vec<Step>, Option<Faces>)> {
    let parameters: Vec<i64> = ranges.iter().map(|range| range.single()).collect::<Option<_>>()?;
    let faces = pool.faces(&parameters).ok()?;
    Some((pool.recipe.fill(&parameters, faces.as_ref()).ok()?.0, faces))
}

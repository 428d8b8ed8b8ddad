//! From the syntax tree to the program.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::advantage::Manner;
use super::node::{Advantage, Count, Dice, Given, Link, Node, Op, Pool, Source, Until};
use super::output::{Output, Program};
use super::size;
use crate::dice_core::choice::Choice;
use crate::dice_core::problem::{Problem, Span};
use crate::dice_core::rules::{Clause, Drawing, Edge, Mode, Operator, Sign};
use crate::dice_core::statement::{Setting, Slot, Statement};
use crate::dice_core::tree::{self, Call, Expr, Kind, Roll};

/// Fails if a roll is past the limits.
pub fn resolve(rolls: &[Roll], selected: Mode) -> Result<Program, Problem> {
    let outputs = rolls.iter().map(|roll| Resolver::default().output(roll));
    Ok(Program { outputs: outputs.collect::<Result<_, _>>()?, selected })
}

#[derive(Default)]
struct Resolver {
    /// How many places have read a name.
    reads: usize,
    threshold: Option<Clause>,
    /// The calculation that gave the threshold, which must keep to the limits too.
    fixed_side: Option<Node>,
    repeats_whole: bool,
    has_choice: bool,
    /// For [`Dice::call`].
    call: u64,
    /// The parameters of the calls being resolved that stand for a fixed number.
    numbers: Vec<(Slot, i64)>,
}

impl Resolver {
    fn output(mut self, roll: &Roll) -> Result<Output, Problem> {
        let total = self.total(&roll.expr);
        let total = self.advantage(roll.whole, Manner::Twice { passing: self.threshold }, total);
        [&total]
            .into_iter()
            .chain(&self.fixed_side)
            .try_for_each(|node| size::check(node, roll.times))?;
        Ok(Output {
            text: roll.text.clone(),
            label: roll.label.clone(),
            times: roll.times,
            sharing: roll.sharing.clone(),
            total,
            threshold: self.threshold,
            is_test: roll.expr.is_test(),
            condition: roll.expr.given().map(|given| given.test.span),
            is_named: roll.expr.is_named(),
            repeats_whole: self.repeats_whole,
            bands: roll.bands.clone(),
            role: roll.role,
            has_choice: self.has_choice,
            aim: roll.aim,
            first: None,
        })
    }

    /// A comparison with a fixed number becomes its total alone, and a threshold.
    fn total(&mut self, expr: &Expr) -> Node {
        let Kind::Binary(Operator::Compare(comparison), left, right) = &expr.kind else {
            return self.node_with(expr, Self::total);
        };
        let sides = [(left, *comparison, right), (right, comparison.mirrored(), left)];
        for (total, comparison, fixed) in sides {
            if let Some(number) = fixed.constant_with(&self.numbers) {
                self.threshold = Some(Clause::Compare(comparison, number));
                self.fixed_side = Some(self.node(fixed));
                return self.node(total);
            }
        }
        self.node(expr)
    }

    fn node(&mut self, expr: &Expr) -> Node {
        self.node_with(expr, Self::node)
    }

    /// `body` resolves what brackets hold, and what follows names.
    fn node_with(&mut self, expr: &Expr, body: fn(&mut Self, &Expr) -> Node) -> Node {
        let plain = |op| Node::new(op, expr.span);
        let mut node = match &expr.kind {
            Kind::Number(number) => plain(Op::Number(*number)),
            Kind::Outcome(place, _) => plain(Op::Number(*place as i64)),
            Kind::Bracket(inner) => body(self, inner),
            Kind::Call(call) => self.call(call, expr.span, body),
            Kind::Given(given) => {
                // A bare condition on a test reads its verdict, and not the total that it compares.
                let body = if given.result.is_some() { Self::node } else { body };
                let (value, test) = (body(self, &given.value), self.node(&given.test));
                plain(Op::Given(Box::new(Given { value, result: given.result, test })))
            }
            Kind::Pool(pool) => match expr.number_with(&self.numbers) {
                Some(number) => plain(Op::Number(number)),
                None => self.pool_with_edge(pool, expr.span),
            },
            Kind::Unary(unary, inner) => plain(Op::Unary(*unary, Box::new(self.node(inner)))),
            Kind::Sum(terms) => {
                plain(Op::Sum(terms.iter().map(|(sign, term)| (*sign, self.node(term))).collect()))
            }
            Kind::Binary(..) => plain(self.chain(expr)),
            Kind::Beats(left, right) => {
                plain(Op::Beats(Box::new([self.node(left), self.node(right)])))
            }
            Kind::Extreme(end, members) => plain(Op::Extreme(*end, self.nodes(members))),
            Kind::Choice(choice) => {
                self.has_choice = true;
                plain(Op::Choice(Box::new(Choice {
                    list: choice.list.clone(),
                    parts: self.nodes(&choice.parts),
                })))
            }
            Kind::If { condition, then, otherwise } => {
                let (condition, then) = (self.node(condition), self.node(then));
                let otherwise =
                    otherwise.as_ref().map_or(plain(Op::Number(0)), |other| self.node(other));
                plain(Op::If(Box::new([condition, then, otherwise])))
            }
            Kind::Let(statements, inner) => {
                let statements = statements
                    .iter()
                    .map(|each| as_addition(each.map(&mut |value| self.node(value))));
                plain(Op::Let(statements.collect(), Box::new(body(self, inner))))
            }
            Kind::Twice(edge, inner) => {
                let inner = self.node(inner);
                self.advantage(*edge, Manner::Twice { passing: None }, inner)
            }
        };
        node.labels.extend_from_slice(&expr.labels);
        node
    }

    fn nodes(&mut self, exprs: &[Expr]) -> Vec<Node> {
        exprs.iter().map(|expr| self.node(expr)).collect()
    }

    fn advantage(&mut self, edge: Edge, manner: Manner, body: Node) -> Node {
        if !edge.decides && edge.keeps().is_none() {
            return body;
        }
        self.repeats_whole |= edge.decides && matches!(manner, Manner::Twice { .. });
        let span = body.span;
        Node::new(Op::Advantage(Box::new(Advantage { edge, manner, body })), span)
    }

    fn chain(&mut self, expr: &Expr) -> Op {
        let (first, links) = expr.chain();
        let first = Box::new(self.node(first));
        let link = |(operator, operand): (_, &Expr)| Link {
            operator,
            operand: self.node(operand),
            span: operand.span,
        };
        Op::Chain(first, links.into_iter().map(link).collect())
    }

    /// The body, after a statement for each argument. A fixed argument is written into it instead, so that
    /// it can be a threshold or a number of dice.
    fn call(&mut self, call: &Call, span: Span, resolve: fn(&mut Self, &Expr) -> Node) -> Node {
        let (outer_call, outer_numbers, mut statements) =
            (self.call, self.numbers.len(), Vec::new());
        for (name, argument) in &call.arguments {
            match argument.constant_with(&self.numbers).filter(|_| !call.body.changes(name)) {
                Some(number) => self.numbers.push((name.slot, number)),
                None => statements.push(Statement::Set(
                    name.clone(),
                    Setting::Give,
                    self.node(argument),
                )),
            }
        }
        self.call = FxBuildHasher.hash_one((outer_call, span.start));
        let body = resolve(self, &call.body);
        self.call = outer_call;
        self.numbers.truncate(outer_numbers);
        if statements.is_empty() {
            body
        } else {
            Node::new(Op::Let(statements, Box::new(body)), span)
        }
    }

    fn pool_with_edge(&mut self, pool: &tree::Pool, span: Span) -> Node {
        let node = self.pool(pool, span);
        match pool.dice() {
            Some(dice) => self.advantage(dice.edge, Manner::Dice { is_elven: dice.elven }, node),
            None => node,
        }
    }

    fn pool(&mut self, pool: &tree::Pool, span: Span) -> Node {
        let (recipe, amounts) = (pool.recipe.clone(), self.nodes(&pool.amounts));
        self.has_choice |= recipe.has_choice();
        let source = match &pool.source {
            tree::Source::Dice(dice) => Source::Dice(Dice {
                count: self.count(&dice.count),
                sides: dice.sides.clone(),
                drawing: match (dice.is_dealt, dice.lucky) {
                    (true, _) => Drawing::Dealt,
                    (_, true) => Drawing::Lucky,
                    _ => Drawing::Plain,
                },
                call: self.call,
            }),
            tree::Source::Group(members) => Source::Group(self.nodes(members)),
            tree::Source::Mixed(terms) => Source::Mixed(self.nodes(terms)),
            tree::Source::Call(call) => match self.node(call) {
                node if pool.is_bare() && !matches!(node.op, Op::Let(..)) => return node,
                node => Source::Mixed(vec![node]),
            },
            tree::Source::Tested(value) => Source::Tested(self.node(value)),
            tree::Source::Until { body, is_running } => {
                let (body, is_running) = (self.node(body), *is_running);
                let until = Until { body, is_running, goal: recipe, amounts };
                return Node::new(Op::Until(Box::new(until)), span);
            }
            tree::Source::Repeat { count, body } => {
                Source::Repeat { count: self.count(count), body: self.node(body) }
            }
            tree::Source::Name(name) => {
                self.reads += 1;
                Source::Named { slot: name.slot, read: self.reads }
            }
        };
        Node::new(Op::Pool(Box::new(Pool { source, recipe, amounts })), span)
    }

    fn count(&mut self, count: &Expr) -> Count {
        match count.number_with(&self.numbers) {
            Some(number) => Count::Fixed(number),
            None => Count::Rolled(self.node(count), count.span),
        }
    }
}

/// `n=n+1` in a loop is `n+=1`, and so can be a counter.
fn as_addition(statement: Statement<Node>) -> Statement<Node> {
    match statement {
        Statement::Loop(passes, head, body) => {
            Statement::Loop(passes, head, body.into_iter().map(as_addition).collect())
        }
        Statement::Set(name, Setting::Change, mut value) => {
            let is_itself = |node: &Node| {
                node.summed_pool().is_some_and(|pool| {
                    pool.recipe.is_plain()
                        && matches!(pool.source, Source::Named { slot, .. } if slot == name.slot)
                })
            };
            let setting = match &mut value.op {
                Op::Sum(terms) if is_itself(&terms[0].1) && terms[1].0 == Sign::Plus => {
                    terms.remove(0);
                    Setting::Add(Sign::Plus)
                }
                _ => Setting::Change,
            };
            Statement::Set(name, setting, value)
        }
        other => other,
    }
}

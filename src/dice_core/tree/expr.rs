//! Expressions and pools, which hold each other.

use crate::dice_core::choice::Choice;
use crate::dice_core::few::{Few, few};
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::Span;
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::{Recipe, Sides};
use crate::dice_core::rules::{Edge, End, Faces, Operator, Sign, Unary};
use crate::dice_core::statement::{Name, Slot, Statement};

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
    pub labels: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number(i64),
    /// A branch that names how the roll went, with its place among the result's outcomes.
    Outcome(usize, String),
    Pool(Box<Pool>),
    /// Whatever makes one value of its contents: typed brackets, those of `ceil`, `round` or
    /// `floor`, or those of a group that starts with names.
    Bracket(Box<Expr>),
    Unary(Unary, Box<Expr>),
    /// Flat rather than nested, since long sums are common.
    Sum(Vec<(Sign, Expr)>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    /// Two pools, paired off from the highest.
    Beats(Box<Expr>, Box<Expr>),
    /// `min(…)` or `max(…)`.
    Extreme(End, Vec<Expr>),
    If {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Option<Box<Expr>>,
    },
    Let(Vec<Statement<Expr>>, Box<Expr>),
    /// Advantage or disadvantage on something other than a d20 test.
    Twice(Edge, Box<Expr>),
    Call(Box<Call>),
    /// A whole result and its condition.
    Given(Box<Given>),
    Choice(Box<Choice<Expr>>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub function: String,
    /// Each parameter, with its argument.
    pub arguments: Vec<(Name, Expr)>,
    /// This call's own copy, whose spans are those of the definition.
    pub body: Expr,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Given {
    pub value: Expr,
    /// Where the test finds the value, if it is a bare condition such as `>7`.
    pub result: Option<Slot>,
    pub test: Expr,
}

/// Trees are equal when they mean the same, wherever in a text they stood.
impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.labels == other.labels
    }
}

/// Adds an expression's direct parts to a list in the order typed, by shared or by unique reference.
macro_rules! push_parts {
    ($expr:expr, $list:expr, $iter:ident, $parts:ident $(, $mutability:tt)?) => {{
        let mut push = |part| $list.push(part);
        match &$($mutability)? $expr.kind {
            Kind::Number(_) | Kind::Outcome(..) => {}
            Kind::Bracket(inner) | Kind::Unary(_, inner) | Kind::Twice(_, inner) => push(&$($mutability)? **inner),
            Kind::Sum(terms) => terms.$iter().for_each(|(_, term)| push(term)),
            Kind::Binary(_, left, right) | Kind::Beats(left, right) => {
                push(left);
                push(right);
            }
            Kind::Extreme(_, members) => members.$iter().for_each(push),
            Kind::Choice(choice) => choice.parts.$iter().for_each(push),
            Kind::If { condition, then, otherwise } => {
                push(condition);
                push(then);
                otherwise.$iter().for_each(|otherwise| push(otherwise));
            }
            Kind::Let(statements, body) => {
                statements.$iter().flat_map(Statement::$parts).for_each(&mut push);
                push(body);
            }
            Kind::Call(call) => {
                let Call { arguments, body, .. } = &$($mutability)? **call;
                arguments.$iter().for_each(|(_, argument)| push(argument));
                push(body);
            }
            Kind::Given(given) => {
                let Given { value, test, .. } = &$($mutability)? **given;
                push(value);
                push(test);
            }
            Kind::Pool(pool) => {
                let Pool { source, amounts, .. } = &$($mutability)? **pool;
                match source {
                    Source::Dice(dice) => push(&$($mutability)? dice.count),
                    Source::Group(members) | Source::Mixed(members) => members.$iter().for_each(&mut push),
                    Source::Repeat { count, body } => {
                        push(count);
                        push(body);
                    }
                    Source::Tested(body) | Source::Until { body, .. } | Source::Call(body) => push(body),
                    Source::Name(_) => {}
                }
                amounts.$iter().for_each(push);
            }
        }
    }};
}

impl Expr {
    pub fn new(kind: Kind, span: Span) -> Self {
        Self { kind, span, labels: Vec::new() }
    }

    pub fn of_pool(pool: Pool, span: Span) -> Self {
        Self::new(Kind::Pool(Box::new(pool)), span)
    }

    /// Their sum, or the only one. The first is never subtracted.
    pub fn sum(terms: Vec<(Sign, Self)>, span: Span) -> Self {
        match <[_; 1]>::try_from(terms) {
            Ok([(_, only)]) => only,
            Err(terms) => Self::new(Kind::Sum(terms), span),
        }
    }

    pub fn parts(&self) -> Few<&Self> {
        let mut parts = Few::new();
        self.push_parts(&mut parts);
        parts
    }

    pub fn parts_mut(&mut self) -> Few<&mut Self> {
        let mut parts = Few::new();
        self.push_parts_mut(&mut parts);
        parts
    }

    /// For a walk over a whole tree, which then makes no list for each node.
    pub fn push_parts<'a>(&'a self, unvisited: &mut Few<&'a Self>) {
        push_parts!(self, unvisited, iter, parts)
    }

    pub fn push_parts_mut<'a>(&'a mut self, unvisited: &mut Few<&'a mut Self>) {
        push_parts!(self, unvisited, iter_mut, parts_mut, mut)
    }

    /// Whether this expression, or any inside it, passes `test`.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        let mut unvisited = few([self]);
        while let Some(expr) = unvisited.pop() {
            if test(expr) {
                return true;
            }
            expr.push_parts(&mut unvisited);
        }
        false
    }

    /// Puts this expression inside a new one.
    pub fn wrap(&mut self, outer: impl FnOnce(Box<Self>) -> Kind) {
        let inner = std::mem::replace(self, Self::new(Kind::Number(0), self.span));
        self.kind = outer(Box::new(inner));
    }

    pub fn pool(&self) -> Option<&Pool> {
        match &self.kind {
            Kind::Pool(pool) => Some(pool),
            _ => None,
        }
    }

    /// The slots that it reads or sets.
    pub fn slots(&self) -> Vec<Slot> {
        let (mut unvisited, mut slots) = (few([self]), Vec::new());
        while let Some(expr) = unvisited.pop() {
            slots.extend(expr.name().into_iter().chain(expr.names_set()).map(|name| name.slot));
            expr.push_parts(&mut unvisited);
        }
        slots
    }

    /// The name that it reads, with or without modifiers.
    pub fn name(&self) -> Option<&Name> {
        if let Source::Name(name) = &self.pool()?.source { Some(name) } else { None }
    }

    /// The names that its own statements set.
    pub fn names_set(&self) -> Few<&Name> {
        let Kind::Let(statements, _) = &self.kind else { return Few::new() };
        statements.iter().flat_map(Statement::names).collect()
    }

    /// Its condition, if it is a whole result that has one.
    pub fn given(&self) -> Option<&Given> {
        match &self.kind {
            Kind::Given(given) => Some(given),
            Kind::Let(_, body) => body.given(),
            _ => None,
        }
    }

    /// A choice counts too, since its value is not known beforehand either.
    pub fn has_dice(&self) -> bool {
        self.any(&|expr| {
            matches!(expr.kind, Kind::Choice(_)) || expr.pool().and_then(Pool::dice).is_some()
        })
    }

    pub fn has_choice(&self) -> bool {
        self.any(&|expr| {
            matches!(expr.kind, Kind::Choice(_))
                || expr.pool().is_some_and(|pool| pool.recipe.has_choice())
        })
    }

    /// The dice of a d20 test: a single d20 with only per-die modifiers.
    pub fn d20_test_mut(&mut self) -> Option<&mut Dice> {
        let Kind::Pool(pool) = &mut self.kind else { return None };
        let is_test = pool.is_d20_test();
        match &mut pool.source {
            Source::Dice(dice) if is_test => Some(dice),
            _ => None,
        }
    }

    /// The advantage words of a d20 test, or of a term that is rolled twice.
    pub fn edge_mut(&mut self) -> Option<&mut Edge> {
        match self.kind {
            Kind::Twice(ref mut edge, _) => Some(edge),
            _ => self.d20_test_mut().map(|dice| &mut dice.edge),
        }
    }

    /// The first operand of `a*b/c…`, and each operator with the operand after it. Such a tree leans
    /// left and may be a thousand deep, which is too much for a browser's stack to recurse through.
    pub fn chain(&self) -> (&Self, Vec<(Operator, &Self)>) {
        let (mut first, mut links) = (self, Vec::new());
        while let Kind::Binary(operator, left, right) = &first.kind {
            links.push((*operator, &**right));
            first = left;
        }
        links.reverse();
        (first, links)
    }

    pub fn without_brackets(&self) -> &Self {
        match &self.kind {
            Kind::Bracket(inner) => inner.without_brackets(),
            _ => self,
        }
    }

    /// A typed number, with any minus.
    pub fn literal(&self) -> Option<i64> {
        match &self.kind {
            Kind::Number(number) => Some(*number),
            Kind::Unary(Unary::Negate, inner) => inner.literal().map(|number| -number),
            _ => None,
        }
    }

    /// The value of plain arithmetic on numbers.
    pub fn constant(&self) -> Option<i64> {
        self.constant_with(&[])
    }

    /// The value of plain arithmetic on numbers, and on the names that `numbers` has.
    pub fn constant_with(&self, numbers: &[(Slot, i64)]) -> Option<i64> {
        let value = |expr: &Self| expr.constant_with(numbers).map(Interval::from);
        let result = match &self.kind {
            Kind::Number(_) | Kind::Pool(_) => return self.number_with(numbers),
            Kind::Bracket(inner) => return inner.constant_with(numbers),
            Kind::Unary(unary, inner) => unary.apply(value(inner)?),
            Kind::Sum(terms) => terms.iter().try_fold(Interval::ZERO, |sum, (sign, term)| {
                Some(sum + sign.apply(value(term)?))
            })?,
            Kind::Binary(operator, left, right) => operator.apply(value(left)?, value(right)?)?,
            Kind::Extreme(end, members) => {
                members.iter().map(value).reduce(|a, b| Some(end.pick(a?, b?)))??
            }
            _ => return None,
        };
        result.single()
    }

    /// Its value, if it is a bare number or one of the names that `numbers` has.
    pub fn number_with(&self, numbers: &[(Slot, i64)]) -> Option<i64> {
        if let Kind::Number(number) = self.kind {
            return Some(number);
        }
        let read = self.name()?.slot;
        numbers.iter().find(|(slot, _)| *slot == read).map(|&(_, number)| number)
    }

    /// What gives the value of a call, of a conditioned result, of brackets, or of what starts with statements.
    pub fn inner_value(&self) -> Option<&Self> {
        match &self.kind {
            Kind::Bracket(inner) | Kind::Let(_, inner) => Some(inner),
            Kind::Call(call) => Some(&call.body),
            Kind::Given(given) => Some(&given.value),
            _ => None,
        }
    }

    /// The pool that a call gives, with any modifiers. A body's brackets make one value of it, unless they are
    /// there to hold statements.
    pub fn returned(&self) -> &Self {
        match &self.kind {
            Kind::Call(call) => call.body.returned(),
            Kind::Bracket(inner) if matches!(inner.kind, Kind::Let(..)) => {
                inner.inner_value().unwrap_or(self)
            }
            _ => self,
        }
    }

    /// Whether any statement in it sets `name`.
    pub fn changes(&self, name: &Name) -> bool {
        self.any(&|expr| matches!(expr.kind, Kind::Let(..)) && expr.names_set().contains(&name))
    }

    /// Puts a number wherever it reads `name`, unless it also changes that. Tells whether it did.
    pub fn substitute(&mut self, name: &Name, value: i64) -> bool {
        if self.changes(name) {
            return false;
        }
        let mut unvisited = few([self]);
        while let Some(expr) = unvisited.pop() {
            if expr.name() == Some(name) {
                expr.kind = Kind::Number(value);
            }
            expr.push_parts_mut(&mut unvisited);
        }
        true
    }

    /// Whether every way through it ends in a named outcome.
    pub fn is_named(&self) -> bool {
        match &self.kind {
            Kind::Outcome(..) => true,
            Kind::If { then, otherwise: Some(otherwise), .. } => {
                then.is_named() && otherwise.is_named()
            }
            _ => self.inner_value().is_some_and(Self::is_named),
        }
    }

    /// Whether the last step is a comparison, `in`, `and`, `or` or `not`.
    pub fn is_test(&self) -> bool {
        match &self.kind {
            Kind::Twice(_, inner) => inner.is_test(),
            Kind::Unary(unary, _) => *unary == Unary::Not,
            Kind::Binary(operator, ..) => operator.is_test(),
            Kind::Pool(pool) => matches!(pool.source, Source::Tested(_)),
            _ => self.inner_value().is_some_and(Self::is_test),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    pub source: Source,
    pub recipe: Recipe,
    /// The parameters of the recipe and of any faces, in the order typed.
    pub amounts: Vec<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Dice(Dice),
    Group(Vec<Expr>),
    /// `{4d6+3d8}`: the dice of several terms.
    Mixed(Vec<Expr>),
    Repeat {
        count: Expr,
        body: Expr,
    },
    /// A name for one value is a pool of one.
    Name(Name),
    /// A call whose function gives a pool.
    Call(Expr),
    /// The left of `in` or `is`, which is counted as a pool of one.
    Tested(Expr),
    /// Rolls of `body` until one, or their running total, is what the recipe counts.
    Until {
        body: Expr,
        is_running: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dice {
    pub count: Expr,
    pub sides: Sides,
    /// Whether they are cards.
    pub is_dealt: bool,
    /// This and the two flags below are set only on a d20 test.
    pub edge: Edge,
    pub lucky: bool,
    pub elven: bool,
}

impl Dice {
    pub fn new(count: Expr, sides: Sides) -> Self {
        Self { count, sides, is_dealt: false, edge: Edge::default(), lucky: false, elven: false }
    }
}

impl Pool {
    pub fn of(source: Source) -> Self {
        Self { source, recipe: Recipe::default(), amounts: Vec::new() }
    }

    pub fn dice(&self) -> Option<&Dice> {
        match &self.source {
            Source::Dice(dice) => Some(dice),
            _ => None,
        }
    }

    /// Whether the pool is simply summed.
    pub fn is_plain(&self) -> bool {
        self.recipe.is_plain()
    }

    /// Whether the pool has no modifiers at all, not even a sort.
    pub fn is_bare(&self) -> bool {
        self.recipe == Recipe::default()
    }

    pub fn is_summed(&self) -> bool {
        self.recipe.reader == Reader::Sum
    }

    /// The faces of its dice, if nothing in it is worked out.
    pub fn fixed_faces(&self) -> Option<Faces> {
        self.dice().filter(|_| self.amounts.is_empty())?.sides.fill(&[]).ok()
    }

    /// Whether this is `count` d20s, all kept and summed.
    pub fn sums_d20s(&self, count: i64) -> bool {
        let is_d20s = |dice: &Dice| {
            dice.sides == Sides::numbered(20)
                && !dice.is_dealt
                && dice.count.kind == Kind::Number(count)
        };
        self.dice().is_some_and(is_d20s) && self.is_summed() && !self.recipe.selects()
    }

    pub fn is_d20_test(&self) -> bool {
        self.sums_d20s(1)
    }
}

//! A tree as compact notation, which parses back to the same tree, given the line's functions.

use std::fmt::{Display, Formatter, Result};

use super::{Expr, Kind, Pool, Roll, Source};
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::{Sides, Wanted};
use crate::dice_core::rules::{Clause, Comparison, Edge, End, Operator, Rounding, Sign, Unary};
use crate::dice_core::statement::Statement;

impl Display for Roll {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        self.label.iter().try_for_each(|label| write!(f, "{label}: "))?;
        if self.times != 1 {
            write!(f, "{}#", self.times)?;
        }
        write!(f, "{}{}", self.expr, self.whole)?;
        for band in self.bands.iter().filter(|_| !self.expr.is_named()) {
            match band.totals.lower_bound() {
                Some(start) => write!(f, " {start}")?,
                None => f.write_str(" bands")?,
            }
            band.label.iter().try_for_each(|label| write!(f, " [{label}]"))?;
        }
        let word = |end| if end == End::Lowest { " aim low" } else { " aim high" };
        self.aim.iter().try_for_each(|(end, _)| f.write_str(word(*end)))
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let labels: String = self.labels.iter().map(|label| format!("[{label}]")).collect();
        match self.pool() {
            // After `!`, dice with symbols would take a label for a condition.
            Some(pool)
                if pool.dice().is_some_and(|dice| matches!(dice.sides, Sides::Listed(_))) =>
            {
                pool.write(f, &labels)
            }
            _ => write!(f, "{}{labels}", self.kind),
        }
    }
}

impl Display for Kind {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Outcome(_, name) => write!(f, "[{name}]"),
            Self::Pool(pool) => pool.write(f, ""),
            Self::Bracket(inner) => write!(f, "{}({inner})", inner.rounding_function()),
            Self::Unary(Unary::Negate, inner) => write!(f, "-{inner}"),
            Self::Unary(Unary::Not, inner) => write!(f, "not {inner}"),
            Self::Unary(Unary::Abs, inner) => write!(f, "abs({inner})"),
            Self::Unary(Unary::Clamp(clamp), inner) => {
                let (word, bound) = clamp.spelled();
                write!(f, "{inner} {word} {bound}")
            }
            Self::Sum(terms) => terms.iter().enumerate().try_for_each(|(index, (sign, term))| {
                if index == 0 { write!(f, "{term}") } else { write!(f, "{}{term}", sign.symbol()) }
            }),
            Self::Binary(operator, left, right) if operator.is_test() => {
                write!(f, "{left} {} {right}", operator.symbol())
            }
            // Before dice, `7/2` is asked about, where `7//2` is not.
            Self::Binary(Operator::Divide(Rounding::Down), left, right)
                if right.constant().is_some() && left.constant().is_some() =>
            {
                write!(f, "{left}//{right}")
            }
            Self::Binary(operator, left, right) => write!(f, "{left}{}{right}", operator.symbol()),
            Self::Beats(left, right) => write!(f, "{left} beats {right}"),
            Self::Extreme(end, members) => write!(f, "{}({})", end.function(), List(members)),
            Self::Choice(choice) => match &choice.list {
                Some(list) => write!(
                    f,
                    "choose from {}",
                    list.printed(&|index| choice.parts[index].to_string())
                ),
                None => write!(f, "choose({})", List(&choice.parts)),
            },
            Self::If { condition, then, otherwise } => {
                write!(f, "if {condition} then {then}")?;
                otherwise.iter().try_for_each(|otherwise| write!(f, " else {otherwise}"))
            }
            Self::Let(statements, body) => {
                statements.iter().try_for_each(|statement| write!(f, "{statement}; "))?;
                write!(f, "{body}")
            }
            Self::Twice(edge, inner) => match inner.pool() {
                // `2d20 adv` is a question, so a pair of d20s needs its brackets.
                Some(pool) if pool.sums_d20s(2) => write!(f, "({inner}){edge}"),
                _ => write!(f, "{inner}{edge}"),
            },
            Self::Call(call) => {
                let arguments: Vec<&Expr> = call.arguments.iter().map(|(_, it)| it).collect();
                write!(f, "{}({})", call.function, List(&arguments))
            }
            Self::Given(given) => match given.test.pool().filter(|_| given.result.is_some()) {
                Some(bare) => write!(f, "{} given {}", given.value, bare.signed_goal()),
                None => write!(f, "{} given {}", given.value, given.test),
            },
        }
    }
}

impl Display for Statement<Expr> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Set(name, setting, value) => {
                write!(f, "{}{}{value}", name.text, setting.symbol())
            }
            Self::Loop(passes, head, body) => {
                let body: Vec<String> = body.iter().map(Self::to_string).collect();
                write!(f, "{} {head} do ({})", passes.word(), body.join("; "))
            }
        }
    }
}

impl Pool {
    /// With `labels` before its modifiers.
    fn write(&self, f: &mut Formatter<'_>, labels: &str) -> Result {
        let spell = &|index| self.spell(index);
        let source = match &self.source {
            Source::Tested(value) if self.goal().starts_with('{') => {
                return write!(f, "{value} in {}", self.goal());
            }
            Source::Tested(value) => return write!(f, "{value} is {}", self.signed_goal()),
            Source::Call(call) => call.to_string(),
            Source::Until { body, is_running } => {
                return write!(f, "{body} {}", self.recipe.until(*is_running, spell));
            }
            Source::Dice(dice) => {
                let count = Some(dice.count.to_string()).filter(|count| count != "1");
                dice.sides.counted(count, dice.is_dealt, spell)
            }
            Source::Group(members) => format!("{{{}}}", List(members)),
            Source::Mixed(terms) => {
                format!("{{{}}}", terms.iter().map(Expr::to_string).collect::<Vec<_>>().join("+"))
            }
            Source::Repeat { count, body } => format!("{count}x{body}"),
            Source::Name(name) => name.text.clone(),
        };
        f.write_str(&self.recipe.printed(source + labels, spell))?;
        let Some(dice) = self.dice() else { return Ok(()) };
        let words = [(dice.lucky, " lucky"), (dice.elven, " elven")];
        words.iter().filter(|(typed, _)| *typed).try_for_each(|(_, word)| f.write_str(word))?;
        write!(f, "{}", dice.edge)
    }

    /// What its count looks for.
    pub fn goal(&self) -> String {
        self.recipe.goal(&|index| self.spell(index))
    }

    /// Its goal where a name alone would be a test, and arithmetic must follow a sign.
    fn signed_goal(&self) -> String {
        let is_equality = matches!(&self.recipe.reader, Reader::Count(counter)
            if matches!(counter.success, Wanted::Clause(Clause::Compare(Comparison::Equal, _))));
        let goal = self.goal();
        if is_equality && !goal.starts_with('=') { format!("={goal}") } else { goal }
    }

    /// A parameter as it was typed.
    pub fn spell(&self, index: usize) -> String {
        self.amounts[index].to_string()
    }
}

impl Display for Edge {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self.keeps() {
            Some(End::Highest) => " adv",
            Some(End::Lowest) => " dis",
            None if self.cancels() => " adv dis",
            None => "",
        })
    }
}

impl Expr {
    /// The function whose brackets hold this expression, if it is a division that needs one.
    fn rounding_function(&self) -> &'static str {
        if let Kind::Binary(operator, ..) = self.kind { operator.function() } else { "" }
    }
}

impl End {
    pub fn function(self) -> &'static str {
        if self == Self::Highest { "max" } else { "min" }
    }
}

impl Sign {
    pub fn symbol(self) -> &'static str {
        if self == Self::Plus { "+" } else { "-" }
    }
}

impl Operator {
    /// The function that stands around it, if it is a division that needs one.
    pub fn function(self) -> &'static str {
        match self {
            Self::Divide(Rounding::Up) => "ceil",
            Self::Divide(Rounding::HalfUp) => "round",
            _ => "",
        }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Multiply => "*",
            Self::Divide(_) => "/",
            Self::Remainder => "%",
            Self::Power => "^",
            // A lone `=` after a name could start a binding.
            Self::Compare(Comparison::Equal) => "==",
            Self::Compare(comparison) => comparison.symbol(),
            Self::And => "and",
            Self::Or => "or",
        }
    }
}

struct List<'a, T>(&'a [T]);

impl<T: Display> Display for List<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        self.0
            .iter()
            .enumerate()
            .try_for_each(|(index, item)| write!(f, "{}{item}", if index == 0 { "" } else { ", " }))
    }
}

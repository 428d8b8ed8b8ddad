//! A roll's record laid out in a row, as notation would have it.

use crate::dice_core::Throw;
use crate::dice_core::recipe::Sides;
use crate::dice_core::roll::record::{
    Derivation, Event, LoopRecord, Origin, Pass, PoolRecord, Record, StatementRecord,
};
use crate::dice_core::rules::{Clause, Operator, Unary};

/// A list of faces that has more characters than this is only hinted at: the text has it all.
const MOST_LISTED: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A piece of notation, such as `+`, `(` or `then`.
    Symbol(&'static str),
    Number(i64),
    Label(String),
    /// `name =` or `name +=`, before its roll.
    Binding(String, &'static str),
    /// A name, with the value that was read from it.
    Name(String, i64),
    /// With its notation.
    Pool(String, Box<PoolRecord>),
    /// Whether the condition before it held.
    Verdict(bool),
    /// A loop's first passes, each for a line of its own, and how many more there were.
    Passes(Vec<Vec<Token>>, usize),
}

/// How tightly an expression binds, which decides where it needs brackets.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binds {
    Names,
    Branch,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
    Power,
    Operand,
}

pub fn of_throw(throw: &Throw) -> Vec<Token> {
    let mut tokens = of_record(&throw.record);
    if let Some(Clause::Compare(comparison, number)) = throw.threshold {
        tokens.extend([Token::Symbol(comparison.symbol()), Token::Number(number)]);
    }
    // The last number only stands for the outcome's name.
    let last = tokens.iter_mut().rfind(|token| matches!(token, Token::Number(_)));
    if let Some((last, name)) = last.zip(throw.outcome.clone()) {
        *last = Token::Label(name);
    }
    tokens
}

pub fn of_record(record: &Record) -> Vec<Token> {
    let mut row = Row::default();
    row.record(record, None);
    row.0
}

fn of_pass(Pass { test, statements, changed }: &Pass) -> Vec<Token> {
    let mut row = Row::default();
    if let Some(test) = test {
        row.record(test, Some(Binds::Names));
        row.0.push(Token::Verdict(test.value != 0));
    }
    statements.iter().for_each(|statement| row.statement(statement));
    row.0.pop_if(|last| *last == Token::Symbol(";"));
    row.0.extend((!changed.is_empty() && !row.0.is_empty()).then_some(Token::Symbol("→")));
    row.0.extend(changed.iter().map(|(name, value)| Token::Name(name.clone(), *value)));
    row.0
}

#[derive(Default)]
struct Row(Vec<Token>);

impl Row {
    fn symbol(&mut self, symbol: &'static str) {
        self.0.push(Token::Symbol(symbol));
    }

    /// In brackets unless it binds more tightly than what it stands `within`. A label takes one operand.
    fn record(&mut self, record: &Record, within: Option<Binds>) {
        let within = if record.labels.is_empty() { within } else { Some(Binds::Sign) };
        let is_bracketed = within.is_some_and(|within| binds(&record.derivation) <= within);
        self.0.extend(is_bracketed.then_some(Token::Symbol("(")));
        self.derivation(record);
        self.0.extend(is_bracketed.then_some(Token::Symbol(")")));
        self.0.extend(record.labels.iter().cloned().map(Token::Label));
    }

    fn derivation(&mut self, record: &Record) {
        match &record.derivation {
            Derivation::Number => self.0.push(Token::Number(record.value)),
            Derivation::Name(name) => self.0.push(Token::Name(name.clone(), record.value)),
            Derivation::Pool(pool) => {
                // The notation shows the value of each, which says enough unless it was rolled.
                for number in pool.count.iter().chain(&pool.amounts) {
                    let mut row = Self::default();
                    row.record(number, Some(Binds::Operand));
                    if row.0.iter().any(shows_dice) {
                        self.0.append(&mut row.0);
                    }
                }
                if let Origin::Mixed(terms) = &pool.origin {
                    self.listed(["{", "+", "}"], terms);
                    if pool.recipe.is_plain() {
                        return;
                    }
                }
                self.0.push(Token::Pool(
                    notation(pool, pool.members.len() + pool.unlisted),
                    pool.clone(),
                ));
            }
            Derivation::Unary(unary, inner) => self.unary(*unary, inner),
            Derivation::Sum(terms) => {
                for (index, (sign, term)) in terms.iter().enumerate() {
                    self.0.extend((index > 0).then_some(Token::Symbol(sign.symbol())));
                    self.record(term, Some(Binds::Sum));
                }
            }
            Derivation::Chain(first, links) => self.chain(first, links),
            Derivation::Extreme(end, members) => self.call(end.function(), members),
            Derivation::Beats(sides) => {
                self.record(&sides[0], Some(Binds::Sign));
                self.symbol("beats");
                self.record(&sides[1], Some(Binds::Sign));
            }
            Derivation::Chosen(amounts, chosen) => {
                for amount in amounts.iter().filter(|amount| !amount.dice().is_empty()) {
                    self.record(amount, Some(Binds::Operand));
                }
                self.call("choose", std::slice::from_ref(chosen));
            }
            Derivation::If(parts) => {
                let holds = parts[0].value != 0;
                self.symbol("if");
                self.record(&parts[0], Some(Binds::Branch));
                self.0.push(Token::Verdict(holds));
                self.symbol(if holds { "then" } else { "else" });
                self.record(&parts[1], Some(Binds::Names));
            }
            // The dice of a roll of symbols have a name with no text, and are shown once for all its results.
            Derivation::Let(statements, body) if is_nameless(body) => {
                statements.iter().for_each(|statement| self.statement(statement));
                self.0.pop();
            }
            Derivation::Let(statements, body) => {
                // A loop's passes matter more than the numbers that it starts from.
                let has_loop = statements
                    .iter()
                    .any(|statement| matches!(statement, StatementRecord::Loop(_)));
                let is_start = |statement: &&StatementRecord| {
                    has_loop
                        && matches!(
                            statement,
                            StatementRecord::Set(
                                _,
                                _,
                                Record { derivation: Derivation::Number, .. }
                            )
                        )
                };
                statements
                    .iter()
                    .filter(|statement| !is_start(statement))
                    .for_each(|statement| self.statement(statement));
                self.record(body, Some(Binds::Names));
            }
        }
    }

    fn statement(&mut self, statement: &StatementRecord) {
        match statement {
            StatementRecord::Set(name, setting, value) => {
                self.0.extend(
                    (!name.is_empty()).then(|| Token::Binding(name.clone(), setting.symbol())),
                );
                self.record(value, Some(Binds::Names));
                self.symbol(";");
            }
            StatementRecord::Loop(LoopRecord { count, passes, unlisted }) => {
                if let Some(count) = count {
                    self.symbol("repeat");
                    self.record(count, Some(Binds::Names));
                }
                self.0.push(Token::Passes(passes.iter().map(of_pass).collect(), *unlisted));
            }
        }
    }

    fn unary(&mut self, unary: Unary, inner: &Record) {
        match unary {
            Unary::Abs => self.call("abs", std::slice::from_ref(inner)),
            Unary::Negate | Unary::Not => {
                let (word, within) =
                    if unary == Unary::Not { ("not", Binds::And) } else { ("-", Binds::Product) };
                self.symbol(word);
                self.record(inner, Some(within));
            }
            Unary::Clamp(clamp) => {
                // Without brackets, the bound would be each die's.
                let is_pool = matches!(inner.derivation, Derivation::Pool(_));
                self.record(inner, Some(if is_pool { Binds::Operand } else { Binds::Sign }));
                let (word, bound) = clamp.spelled();
                self.0.extend([Token::Symbol(word), Token::Number(bound)]);
            }
        }
    }

    fn chain(&mut self, first: &Record, links: &[(Operator, Record)]) {
        let function = links.last().map_or("", |(operator, _)| operator.function());
        if !function.is_empty() {
            self.0.extend([function, "("].map(Token::Symbol));
        }
        self.record(first, links.first().map(|(operator, _)| binding_of(*operator)));
        for (operator, operand) in links {
            self.symbol(operator.symbol());
            self.record(operand, Some(binding_of(*operator)));
        }
        self.0.extend((!function.is_empty()).then_some(Token::Symbol(")")));
    }

    fn call(&mut self, function: &'static str, arguments: &[Record]) {
        self.symbol(function);
        self.listed(["(", ",", ")"], arguments);
    }

    fn listed(&mut self, [open, between, close]: [&'static str; 3], records: &[Record]) {
        for (index, record) in records.iter().enumerate() {
            self.symbol(if index == 0 { open } else { between });
            self.record(record, Some(Binds::Names));
        }
        self.symbol(close);
    }
}

fn shows_dice(token: &Token) -> bool {
    match token {
        Token::Pool(_, pool) => !matches!(pool.origin, Origin::Name(_)),
        _ => matches!(token, Token::Passes(..)),
    }
}

fn is_nameless(record: &Record) -> bool {
    matches!(&record.derivation, Derivation::Pool(pool) if pool.origin == Origin::Name(String::new()))
}

fn binds(derivation: &Derivation) -> Binds {
    match derivation {
        Derivation::Let(..) => Binds::Names,
        Derivation::If(_) => Binds::Branch,
        Derivation::Chain(_, links) => match links.last() {
            Some((operator, _)) if operator.function().is_empty() => binding_of(*operator),
            _ => Binds::Operand,
        },
        Derivation::Unary(Unary::Not, _) => Binds::Not,
        Derivation::Sum(_) => Binds::Sum,
        Derivation::Unary(Unary::Negate, _) => Binds::Sign,
        _ => Binds::Operand,
    }
}

fn binding_of(operator: Operator) -> Binds {
    match operator {
        Operator::Or => Binds::Or,
        Operator::And => Binds::And,
        Operator::Compare(_) => Binds::Comparison,
        Operator::Multiply | Operator::Divide(_) | Operator::Remainder => Binds::Product,
        Operator::Power => Binds::Power,
    }
}

/// The number on a face, unless its symbols are all that it has.
pub fn shown_number(event: &Event) -> Option<i64> {
    (event.number != 0 || event.marks.is_empty()).then_some(event.number)
}

/// For a pool like this one, of `size` members.
pub fn notation(pool: &PoolRecord, size: usize) -> String {
    let spell = &|index: usize| pool.amounts[index].value.to_string();
    let counted = |sides: &Sides, is_dealt| {
        let count = (size != 1 || pool.count.is_some()).then(|| size.to_string());
        let dice = sides.counted(count, is_dealt, spell);
        match dice.split_once('{') {
            Some((before, list)) if list.chars().count() > MOST_LISTED => format!("{before}{{…}}"),
            _ => dice,
        }
    };
    let source = match &pool.origin {
        Origin::Dice(sides) => counted(sides, false),
        Origin::Cards(sides) => counted(sides, true),
        Origin::Repeat => format!("{size}x"),
        Origin::Until { is_running } => return pool.recipe.until(*is_running, spell),
        Origin::Tested => {
            let goal = pool.recipe.goal(spell);
            return format!("{} {goal}", if goal.starts_with('{') { "in" } else { "is" });
        }
        Origin::Totals | Origin::Mixed(_) => String::new(),
        Origin::Name(name) => name.clone(),
    };
    pool.recipe.printed(source, spell)
}

//! From a game's results to the machine's instructions, in the order that the roller takes them.

use rustc_hash::FxHashMap;

use super::machine::{Action, Gives, Instruction, Machine, Meaning, Read};
use super::variables::{Form, Variables};
use crate::dice_core::choice::Choice;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::{Budget, Work};
use crate::dice_core::odds::evaluator::{Operation, Register};
use crate::dice_core::problem::{Cause, Span};
use crate::dice_core::program::{Keep, Link, Node, Op, Output, Source, Until};
use crate::dice_core::reader::Counter;
use crate::dice_core::recipe::{Amount, Item, List, Recipe};
use crate::dice_core::rules::{Comparison, Operator, Sign, Unary};
use crate::dice_core::statement::{Passes, Setting, Shared, Slot, Statement};

pub struct Compiler {
    pub machine: Machine,
    pub variables: Variables,
    /// The registers of each variable in scope, as its [`Form`] has them.
    pub scope: FxHashMap<Slot, Vec<Register>>,
    /// The variables that each shared statement has set.
    shared: FxHashMap<Shared, Vec<(Slot, Vec<Register>)>>,
    /// That of the node being compiled.
    pub span: Span,
}

/// A machine that plays the `outputs` in order, and ends with their totals. Without `keeps_totals`, its states hold
/// only what steers the game.
pub fn compile(outputs: &[&Output], keeps_totals: bool, budget: &mut Budget) -> Work<Machine> {
    let totals: Vec<&Node> = outputs.iter().map(|output| &output.total).collect();
    let (variables, (scope, shared, span)) = (Variables::of(&totals), Default::default());
    let mut compiler = Compiler { machine: Machine::new(), variables, scope, shared, span };
    let totals: Vec<Register> = outputs.iter().map(|output| compiler.output(output)).collect();
    compiler.emit(Action::End, if keeps_totals { &totals } else { &[] }, &[]);
    let mut machine = compiler.machine;
    budget.steps(machine.instructions.len() as u64, 1_000)?;
    machine.prune(budget)?;
    machine.find_live(budget)?;
    Ok(machine)
}

impl Compiler {
    pub fn register(&mut self, is_hand: bool) -> Register {
        self.machine.registers.push(Interval::ZERO);
        self.machine.meanings.push(Meaning::Text(self.span));
        self.machine.is_hand.push(is_hand);
        self.machine.registers.len() - 1
    }

    pub fn number(&mut self, number: i64) -> Register {
        let register = self.register(false);
        self.machine.registers[register] = number.into();
        register
    }

    /// Gives the instruction's index.
    pub fn emit(&mut self, action: Action, arguments: &[Register], targets: &[Register]) -> usize {
        let (arguments, targets) = (arguments.to_vec(), targets.to_vec());
        self.machine.instructions.push(Instruction { action, arguments, targets, span: self.span });
        self.machine.instructions.len() - 1
    }

    pub fn calculate(&mut self, action: Action, arguments: &[Register]) -> Register {
        let target =
            self.register(matches!(action, Action::Append | Action::Join | Action::Narrow(_)));
        self.emit(action, arguments, &[target]);
        target
    }

    pub fn compute(&mut self, operation: Operation, arguments: &[Register]) -> Register {
        self.calculate(Action::Compute(operation), arguments)
    }

    /// Sets `target` to the sum of `addends`.
    pub fn assign(&mut self, target: Register, addends: &[Register]) {
        self.emit(Action::Compute(Operation::Add), addends, &[target]);
    }

    /// A register that may be changed, with the value and the meaning of another.
    pub fn copy(&mut self, source: Register) -> Register {
        let target = self.register(self.machine.is_hand[source]);
        self.machine.meanings[target] = self.machine.meanings[source].clone();
        self.assign(target, &[source]);
        target
    }

    fn compare(&mut self, value: Register, comparison: Comparison, number: i64) -> Register {
        let number = self.number(number);
        self.compute(Operation::Binary(Operator::Compare(comparison)), &[value, number])
    }

    /// Refuses the game if a number of dice or of passes is negative.
    pub fn check_count(&mut self, count: Register, span: Span) {
        let is_negative = self.compare(count, Comparison::Below, 0);
        // A count that lies in a tail is not known to be negative.
        let may_be_sound = self.compute(Operation::MayBe(false), &[is_negative]);
        let is_unsound = self.compute(Operation::Unary(Unary::Not), &[may_be_sound]);
        self.compute(Operation::Refuse(Cause::CountCanBeNegative, span), &[is_unsound]);
    }

    /// Makes the jump at `index` lead to the instruction that is emitted next.
    fn land(&mut self, index: usize) {
        let here = self.machine.instructions.len();
        if let Action::Jump(to) | Action::JumpUnless(to) =
            &mut self.machine.instructions[index].action
        {
            *to = here;
        }
    }

    fn while_true(
        &mut self,
        test: &mut dyn FnMut(&mut Self) -> Register,
        pass: &mut dyn FnMut(&mut Self),
    ) {
        let (head, span, holds) = (self.machine.instructions.len(), self.span, test(self));
        let exit = self.emit(Action::JumpUnless(0), &[holds], &[]);
        pass(self);
        self.span = span;
        self.emit(Action::Jump(head), &[], &[]);
        self.land(exit);
    }

    pub fn repeat(&mut self, times: Register, meaning: Meaning, pass: &mut dyn FnMut(&mut Self)) {
        let (left, less) = (self.copy(times), self.number(-1));
        self.machine.meanings[left] = meaning;
        self.while_true(&mut |_| left, &mut |compiler| {
            pass(compiler);
            compiler.assign(left, &[left, less]);
        });
    }

    /// The value of the option whose test is the first to hold, or else of the last.
    fn branches(
        &mut self,
        options: &[Node],
        test: &mut dyn FnMut(&mut Self, usize) -> Register,
    ) -> Register {
        let (result, mut exits) = (self.register(false), Vec::new());
        for (index, option) in options.iter().enumerate() {
            let holds = (index + 1 < options.len()).then(|| test(self, index));
            let skip = holds.map(|holds| self.emit(Action::JumpUnless(0), &[holds], &[]));
            let value = self.value(option);
            self.assign(result, &[value]);
            if let Some(skip) = skip {
                exits.push(self.emit(Action::Jump(0), &[], &[]));
                self.land(skip);
            }
        }
        exits.into_iter().for_each(|exit| self.land(exit));
        result
    }

    fn output(&mut self, output: &Output) -> Register {
        self.scope.clear();
        let Op::Let(statements, body) = &output.total.op else { return self.value(&output.total) };
        for (index, statement) in statements.iter().enumerate() {
            let key = output.sharing.get(index).copied().flatten();
            if let Some(set) = key.and_then(|key| self.shared.get(&key)) {
                self.scope.extend(set.iter().cloned());
                continue;
            }
            self.statement_of_scope(statement);
            let set = statement
                .names()
                .into_iter()
                .map(|name| (name.slot, self.scope[&name.slot].clone()));
            self.shared.extend(key.zip(Some(set.collect())));
        }
        self.value(body)
    }

    /// What `body` gives after some statements, whose changes end with it.
    pub fn after(
        &mut self,
        statements: &[Statement<Node>],
        body: &mut dyn FnMut(&mut Self) -> Register,
    ) -> Register {
        let outer = self.scope.clone();
        statements.iter().for_each(|statement| self.statement_of_scope(statement));
        let value = body(self);
        self.scope = outer;
        value
    }

    /// It changes copies, since the values from before it may be read again.
    fn statement_of_scope(&mut self, statement: &Statement<Node>) {
        for name in statement.names() {
            if let Some(registers) = self.scope.remove(&name.slot) {
                let copies = registers.into_iter().map(|register| self.copy(register)).collect();
                self.scope.insert(name.slot, copies);
            }
        }
        self.statement(statement);
    }

    fn statement(&mut self, statement: &Statement<Node>) {
        let (name, setting, value) = match statement {
            Statement::Set(name, setting, value) => (name, *setting, value),
            Statement::Loop(passes, head, body) => {
                let pass = &mut |it: &mut Self| body.iter().for_each(|each| it.statement(each));
                self.span = head.span;
                if *passes == Passes::While {
                    return self.while_true(&mut |it| it.value(head), pass);
                }
                let times = self.value(head);
                self.check_count(times, head.span);
                return self.repeat(times, Meaning::PassesLeft, pass);
            }
        };
        let (form, known) = (self.variables.form(name.slot), self.scope.get(&name.slot).cloned());
        let values = match (&form, setting, &known) {
            (_, Setting::Add(sign), Some(known)) => vec![self.added(known[0], sign, value)],
            (Form::Number, ..) => vec![self.value(value)],
            (Form::Hand, ..) => vec![self.members(value, None)],
            (Form::Reads(reads), ..) => self.reads(value, reads),
        };
        if let (Some(known), false) = (known, setting == Setting::Give) {
            return self.assign(known[0], &values);
        }
        let registers: Vec<Register> = values.into_iter().map(|value| self.copy(value)).collect();
        for (index, &register) in registers.iter().enumerate() {
            self.machine.meanings[register] = match &form {
                Form::Reads(reads) => Meaning::Text(reads[index].1),
                _ => Meaning::Name(name.text.clone()),
            };
        }
        self.scope.insert(name.slot, registers);
    }

    /// What `+=` or `-=` makes of a variable.
    fn added(&mut self, variable: Register, sign: Sign, value: &Node) -> Register {
        let value = self.signed(sign, value);
        if !self.machine.is_hand[variable] {
            return self.compute(Operation::Add, &[variable, value]);
        }
        let total = self.calculate(Action::Read(Recipe::default()), &[variable]);
        let sum = self.compute(Operation::Add, &[total, value]);
        self.hand_of_one(sum)
    }

    fn reads(&mut self, value: &Node, recipes: &[(Recipe, Span)]) -> Vec<Register> {
        let reads: Vec<Read> = recipes.iter().flat_map(|(it, _)| it.fill(&[], None)).collect();
        if let Some(pool) = value.summed_pool().filter(|pool| self.is_drawn(pool, value)) {
            return self.draw_pool(pool, value, Gives::Reads(reads));
        }
        let hand = self.members(value, Some(reads));
        recipes
            .iter()
            .map(|(recipe, _)| self.calculate(Action::Read(recipe.clone()), &[hand]))
            .collect()
    }

    fn signed(&mut self, sign: Sign, node: &Node) -> Register {
        let value = self.value(node);
        if sign == Sign::Plus {
            value
        } else {
            self.compute(Operation::Unary(Unary::Negate), &[value])
        }
    }

    pub fn values(&mut self, nodes: &[Node]) -> Vec<Register> {
        nodes.iter().map(|node| self.value(node)).collect()
    }

    pub fn value(&mut self, node: &Node) -> Register {
        let outer = std::mem::replace(&mut self.span, node.span);
        let value = match &node.op {
            Op::Number(number) => self.number(*number),
            Op::Pool(pool) => self.pool_value(pool, node),
            _ if self.is_one_draw(node) => self.draw(node),
            _ => self.calculated(node),
        };
        self.span = outer;
        value
    }

    fn calculated(&mut self, node: &Node) -> Register {
        match &node.op {
            Op::Unary(unary, inner) => {
                let inner = self.value(inner);
                self.compute(Operation::Unary(*unary), &[inner])
            }
            Op::Sum(terms) => {
                let first = self.signed(terms[0].0, &terms[0].1);
                terms[1..].iter().fold(first, |sum, (sign, term)| {
                    let value = self.signed(*sign, term);
                    self.span.end = term.span.end;
                    self.compute(Operation::Add, &[sum, value])
                })
            }
            Op::Chain(first, links) => {
                let first = self.value(first);
                links.iter().fold(first, |left, link| self.link(left, link))
            }
            Op::Extreme(end, members) => {
                let first = self.value(&members[0]);
                members[1..].iter().fold(first, |so_far, member| {
                    let member = self.value(member);
                    self.compute(Operation::Extreme(*end), &[so_far, member])
                })
            }
            // Without jumps, it can be worked out once for each outcome of the draw before it.
            Op::If(parts) if parts[1..].iter().all(|branch| !branch.any(&may_stop)) => {
                let parts = self.values(&parts[..]);
                self.compute(Operation::Select, &parts)
            }
            Op::If(parts) => self.branches(&parts[1..], &mut |it, _| it.value(&parts[0])),
            Op::Let(statements, body) => self.after(statements, &mut |it| it.value(body)),
            Op::Choice(choice) => self.choice(choice),
            Op::Beats(sides) => self.beats(sides, node),
            Op::Until(until) => self.until(until),
            Op::Advantage(place) => match place.keep() {
                Some(keep) => self.twice(&place.body, keep),
                None => self.value(&place.body),
            },
            Op::Given(given) => self.value(&given.value),
            Op::Number(_) | Op::Pool(_) => self.value(node),
        }
    }

    fn link(&mut self, left: Register, Link { operator, operand, span }: &Link) -> Register {
        let right = self.value(operand);
        self.span.end = span.end;
        if is_safe(*operator, operand) {
            return self.compute(Operation::Binary(*operator), &[left, right]);
        }
        let is_reached = self.number(1);
        self.compute(Operation::Checked(*operator, *span), &[left, right, is_reached])
    }

    fn choice(&mut self, Choice { list, parts }: &Choice<Node>) -> Register {
        if let Some(list) = list {
            let parameters = self.values(parts);
            return self.calculate(Action::Choose(list.clone()), &parameters);
        }
        let indices = Item::range(Amount::Fixed(0), Amount::Fixed(parts.len() as i64 - 1));
        let picked = self.calculate(Action::Choose(List(vec![indices])), &[]);
        self.machine.options.insert(
            self.machine.instructions.len() - 1,
            parts.iter().map(|it| (it.span, it.labels.clone())).collect(),
        );
        self.branches(parts, &mut |it, index| it.compare(picked, Comparison::Equal, index as i64))
    }

    fn twice(&mut self, body: &Node, keep: Keep) -> Register {
        let tries = [self.value(body), self.value(body)];
        match keep {
            Keep::End(end) => self.compute(Operation::Extreme(end), &tries),
            Keep::FirstIf(clause) => {
                let stands =
                    self.compute(Operation::Count(Counter::of(clause.into()).into()), &tries[..1]);
                self.compute(Operation::Select, &[stands, tries[0], tries[1]])
            }
        }
    }

    fn until(&mut self, Until { body, is_running, goal, amounts }: &Until) -> Register {
        let (parameters, [zero, one]) = (self.values(amounts), [0, 1].map(|it| self.number(it)));
        let [count, total, goes_on] = [zero, zero, one].map(|start| self.copy(start));
        let test = |it: &mut Self, value| {
            let hand = it.hand_of_one(value);
            let is_met =
                it.calculate(Action::Read(goal.clone()), &[&[hand], &parameters[..]].concat());
            it.emit(Action::Compute(Operation::Unary(Unary::Not)), &[is_met], &[goes_on]);
        };
        if *is_running {
            test(self, total);
        }
        self.while_true(&mut |_| goes_on, &mut |it| {
            let value = it.value(body);
            it.assign(total, &[if *is_running { total } else { zero }, value]);
            test(it, total);
            it.assign(count, &[count, one]);
        });
        count
    }
}

fn is_safe(operator: Operator, operand: &Node) -> bool {
    operator.accepts(if let Op::Number(number) = operand.op {
        number.into()
    } else {
        Interval::ALL
    })
}

/// Whether it could stop the machine, refuse the game or take long.
fn may_stop(op: &Op) -> bool {
    match op {
        Op::Chain(_, links) => !links.iter().all(|link| is_safe(link.operator, &link.operand)),
        Op::Pool(pool) => !pool.amounts.is_empty() || !matches!(pool.source, Source::Named { .. }),
        Op::Let(statements, _) => statements.iter().any(|it| matches!(it, Statement::Loop(..))),
        Op::Number(_) | Op::Unary(..) | Op::Sum(_) | Op::Extreme(..) | Op::If(_) => false,
        _ => true,
    }
}

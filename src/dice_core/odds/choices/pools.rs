//! Compiling a game's pools: to draws where they have no choice, and otherwise to hands.

use super::compile::Compiler;
use super::hands::Hands;
use super::machine::{Action, Gives, Meaning, Read};
use super::variables::Form;
use crate::dice_core::odds::evaluator::{Operation, Register};
use crate::dice_core::program::{Count, Dice, Node, Op, Pool, Source};
use crate::dice_core::recipe::{self, Amount, Recipe};
use crate::dice_core::roll::choices::address;
use crate::dice_core::rules::Drawing;

impl Compiler {
    pub fn pool_value(&mut self, pool: &Pool, node: &Node) -> Register {
        if let Some(register) = self.held(pool) {
            return register;
        }
        if self.is_drawn(pool, node) {
            return self.draw_pool(pool, node, Gives::Total)[0];
        }
        if let (Source::Repeat { count, body }, true) = (&pool.source, pool.recipe.is_plain()) {
            let (count, zero) = (self.count(count), self.number(0));
            let sum = self.copy(zero);
            self.repeat(count, Meaning::PassesLeft, &mut |it| {
                let value = it.value(body);
                it.assign(sum, &[sum, value]);
            });
            return sum;
        }
        let (arguments, rest) = self.hand(pool, node, Some(Vec::new()));
        self.calculate(Action::Read(rest), &arguments)
    }

    /// The register that already has the value of a read of a variable, if one does.
    pub fn held(&self, pool: &Pool) -> Option<Register> {
        let Source::Named { slot, .. } = pool.source else { return None };
        let index = match self.variables.form(slot) {
            Form::Number => pool.recipe.is_plain().then_some(0),
            Form::Reads(reads) => reads.iter().position(|(recipe, _)| *recipe == pool.recipe),
            Form::Hand => None,
        };
        Some(self.scope.get(&slot)?[index?])
    }

    pub fn hand_of_one(&mut self, value: Register) -> Register {
        let empty = self.number(Hands::EMPTY);
        self.calculate(Action::Append, &[empty, value])
    }

    /// Anything but a summed pool is one member. `reads` are all that will be read of them, if that is known.
    pub fn members(&mut self, node: &Node, reads: Option<Vec<Read>>) -> Register {
        let Some(pool) = node.summed_pool() else {
            let value = self.value(node);
            return self.hand_of_one(value);
        };
        let outer = std::mem::replace(&mut self.span, node.span);
        let hand = if self.is_drawn(pool, node) {
            self.draw_pool(pool, node, Gives::Hand)[0]
        } else {
            let (arguments, rest) = self.hand(pool, node, reads);
            if rest.is_plain() {
                arguments[0]
            } else {
                self.calculate(Action::Narrow(rest), &arguments)
            }
        };
        self.span = outer;
        hand
    }

    /// The pool's hand and then its parameters, with what is left of its recipe.
    fn hand(
        &mut self,
        pool: &Pool,
        node: &Node,
        reads: Option<Vec<Read>>,
    ) -> (Vec<Register>, Recipe) {
        let (parameters, mut rest) = (self.values(&pool.amounts), pool.recipe.clone());
        let empty = self.number(Hands::EMPTY);
        let hand = match &pool.source {
            Source::Dice(dice) => {
                let done = rest
                    .actions
                    .iter()
                    .rposition(recipe::Action::is_choice)
                    .map_or(0, |last| last + 1);
                rest.actions.drain(..done);
                self.rerolled((pool, dice, node), &parameters, reads)
            }
            Source::Named { slot, .. } => {
                match self.scope.get(slot).map(|registers| registers[0]) {
                    Some(hand) if self.machine.is_hand[hand] => hand,
                    value => self.hand_of_one(value.unwrap_or(empty)),
                }
            }
            Source::Tested(value) => self.group(empty, std::slice::from_ref(value)),
            Source::Group(members) => self.group(empty, members),
            Source::Mixed(terms) => terms.iter().fold(empty, |hand, term| {
                let more = self.members_of_term(term);
                self.calculate(Action::Join, &[hand, more])
            }),
            Source::Repeat { count, body } => {
                let (count, hand) = (self.count(count), self.empty_hand());
                self.repeat(count, Meaning::PassesLeft, &mut |it| {
                    let value = it.value(body);
                    it.emit(Action::Append, &[hand, value], &[hand]);
                });
                hand
            }
        };
        ([&[hand], &parameters[..]].concat(), rest)
    }

    fn empty_hand(&mut self) -> Register {
        let hand = self.register(true);
        self.emit(Action::Compute(Operation::Constant(Hands::EMPTY.into())), &[], &[hand]);
        hand
    }

    fn group(&mut self, empty: Register, members: &[Node]) -> Register {
        members.iter().fold(empty, |hand, member| {
            let value = self.value(member);
            self.calculate(Action::Append, &[hand, value])
        })
    }

    /// The members of a mixed pool's term, which a function may give after some statements.
    fn members_of_term(&mut self, term: &Node) -> Register {
        match &term.op {
            Op::Let(statements, body) => self.after(statements, &mut |it| it.members_of_term(body)),
            _ => self.members(term, None),
        }
    }

    pub fn count(&mut self, count: &Count) -> Register {
        match count {
            Count::Fixed(number) => self.number(*number),
            Count::Rolled(node, span) => {
                let count = self.value(node);
                self.check_count(count, *span);
                count
            }
        }
    }

    /// The hand after the player's last reroll. Dice leave it and join it one at a time, so five d6 have 462 holds
    /// and about 2,500 steps between them, where whole rerolls would have 8,700.
    fn rerolled(
        &mut self,
        (pool, dice, node): (&Pool, &Dice, &Node),
        parameters: &[Register],
        reads: Option<Vec<Read>>,
    ) -> Register {
        let (count, actions) = (self.count(&dice.count), &pool.recipe.actions);
        let reads = reads.filter(|_| dice.drawing == Drawing::Plain);
        let die = Action::Die { sides: dice.sides.clone(), recipe: pool.recipe.clone(), reads };
        let die = self.calculate(die, parameters);
        let own = actions.iter().position(recipe::Action::is_choice).unwrap_or(0);
        let hand = self.empty_hand();
        let narrow = |it: &mut Self, hand, actions: &[recipe::Action], target| {
            let recipe = Recipe { actions: actions.to_vec(), ..Recipe::default() };
            it.emit(Action::Narrow(recipe), &[&[hand], parameters].concat(), &[target]);
        };
        if own == 0 && dice.drawing == Drawing::Plain {
            self.emit(Action::Fill(address(pool)), &[hand, count, die], &[hand]);
        } else {
            let first = self.draw_start(pool, node, own, count, parameters);
            narrow(self, first, &[], hand);
        }
        let last = actions.iter().rposition(recipe::Action::is_choice).unwrap_or(0);
        for action in &actions[own..=last] {
            let &recipe::Action::Choose { most, rounds } = action else {
                narrow(self, hand, std::slice::from_ref(action), hand);
                continue;
            };
            let size = self.calculate(Action::Size, &[hand]);
            let mut amount = |amount| match amount {
                Amount::Fixed(number) => self.number(number),
                Amount::Parameter(index) => parameters[index],
            };
            let (most, rounds) = (most.map_or(size, &mut amount), amount(rounds));
            self.repeat(rounds, Meaning::RoundsLeft, &mut |it| {
                it.emit(Action::Discard, &[hand, size, die, most], &[hand]);
                it.emit(Action::Fill(address(pool)), &[hand, size, die], &[hand]);
            });
        }
        hand
    }
}

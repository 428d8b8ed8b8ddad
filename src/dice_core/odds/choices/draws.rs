//! Draws: the parts of a game that have dice and no choice. The rest of the engine counts each as a template, once for
//! each set of values that it reads.

use super::compile::Compiler;
use super::machine::{Action, Draw, Gives};
use super::variables::Form;
use crate::dice_core::odds::evaluator::{Register, key, keys};
use crate::dice_core::odds::lower::lower_template;
use crate::dice_core::odds::term::{self, Members, Term};
use crate::dice_core::problem::Span;
use crate::dice_core::program::{Count, Node, Op, Pool, Source};
use crate::dice_core::recipe::Recipe;
use crate::dice_core::roll::choices::address;
use crate::dice_core::statement::Slot;

/// A template reads a register as the variable that has this slot plus its index. No text has so many.
const FIRST_KEY: usize = 1 << 24;

impl Compiler {
    /// Whether a node that is no pool is counted whole. Arithmetic on the game's variables is not, since the machine
    /// does that far sooner.
    pub fn is_one_draw(&self, node: &Node) -> bool {
        let reads_game = |op: &Op| match op {
            Op::Pool(pool) => {
                matches!(&pool.source, Source::Named { slot, .. } if self.scope.contains_key(slot))
            }
            _ => false,
        };
        match node.op {
            _ if node.any(&Op::is_choice) => false,
            Op::Until(_) | Op::Beats(_) => true,
            _ => node.any(&Op::is_random) && !node.any(&reads_game),
        }
    }

    pub fn is_drawn(&self, pool: &Pool, node: &Node) -> bool {
        match pool.source {
            Source::Dice(_) => !pool.recipe.has_choice(),
            Source::Named { .. } => false,
            _ => node.any(&Op::is_random) && !node.any(&Op::is_choice),
        }
    }

    pub fn draw(&mut self, node: &Node) -> Register {
        self.emit_draw(node.clone(), Gives::Total, address(node))[0]
    }

    /// The parameters and the count of dice are worked out first, if they read variables or have choices.
    pub fn draw_pool(&mut self, pool: &Pool, node: &Node, gives: Gives) -> Vec<Register> {
        let mut template = pool.clone();
        if let Source::Dice(dice) = &pool.source {
            let comes_first = |part: &Node| part.any(&Op::is_choice) || !part.any(&Op::is_random);
            for (amount, place) in
                pool.amounts.iter().zip(&mut template.amounts).filter(|it| comes_first(it.0))
            {
                *place = read_of(self.value(amount), amount.span);
            }
            if matches!(&dice.count, Count::Rolled(count, _) if comes_first(count)) {
                set_count(&mut template, self.count(&dice.count), node.span);
            }
        }
        let address = if matches!(gives, Gives::Total) { address(node) } else { address(pool) };
        self.emit_draw(Node::new(Op::Pool(Box::new(template)), node.span), gives, address)
    }

    /// The hand of a pool after its first so many `actions`.
    pub fn draw_start(
        &mut self,
        pool: &Pool,
        node: &Node,
        actions: usize,
        count: Register,
        parameters: &[Register],
    ) -> Register {
        let recipe =
            Recipe { actions: pool.recipe.actions[..actions].to_vec(), ..Recipe::default() };
        let amounts = parameters.iter().map(|&it| read_of(it, node.span)).collect();
        let mut template = Pool { source: pool.source.clone(), recipe, amounts };
        set_count(&mut template, count, node.span);
        self.emit_draw(
            Node::new(Op::Pool(Box::new(template)), node.span),
            Gives::Hand,
            address(pool),
        )[0]
    }

    /// `beats`, where a side has a choice.
    pub fn beats(&mut self, sides: &[Node; 2], node: &Node) -> Register {
        let hands = sides.each_ref().map(|side| read_of(self.members(side, None), side.span));
        self.emit_draw(
            Node::new(Op::Beats(Box::new(hands)), node.span),
            Gives::Total,
            address(node),
        )[0]
    }

    fn emit_draw(&mut self, mut node: Node, gives: Gives, address: usize) -> Vec<Register> {
        let (mut held, mut unvisited) = (Vec::new(), vec![&mut node]);
        while let Some(part) = unvisited.pop() {
            if let Op::Pool(pool) = &part.op
                && let Source::Named { slot, .. } = pool.source
            {
                let is_one_of_several = self.variables.form(slot) != Form::Number;
                match self.held(pool).filter(|_| is_one_of_several) {
                    Some(register) => {
                        held.push((Slot(FIRST_KEY + register), register));
                        *part = read_of(register, part.span);
                    }
                    None => {
                        held.extend(slot.0.checked_sub(FIRST_KEY).map(|register| (slot, register)))
                    }
                }
            }
            unvisited.extend(part.parts_mut());
        }
        held.extend(
            self.scope.iter().filter_map(|(slot, registers)| Some((*slot, *registers.first()?))),
        );
        let pool = |register| match self.machine.is_hand[register] {
            true => term::Pool::of(Members::Hand(key(register))),
            false => term::Pool::of_one(key(register)),
        };
        let held = held.into_iter().map(|(slot, register)| (slot, pool(register))).collect();
        let template = lower_template(held, &|lowering| match &gives {
            Gives::Total => lowering.term(&node),
            Gives::Hand => Term::Hand(Box::new(lowering.members(&node))),
            Gives::Reads(reads) => {
                let pool = lowering.members(&node);
                let pool = lowering.pool_rolled_once(pool);
                Term::Values(
                    reads
                        .iter()
                        .map(|(steps, reader)| lowering.read(pool.then(steps), reader.clone()))
                        .collect(),
                )
            }
        });
        let width = if let Gives::Reads(reads) = &gives { reads.len() } else { 1 };
        let targets: Vec<Register> =
            (0..width).map(|_| self.register(matches!(gives, Gives::Hand))).collect();
        let keys = keys(&template);
        self.emit(Action::Draw(Box::new(Draw { template, gives, address })), &keys, &targets);
        targets
    }
}

fn read_of(register: Register, span: Span) -> Node {
    let source = Source::Named { slot: Slot(FIRST_KEY + register), read: 0 };
    Node::new(
        Op::Pool(Box::new(Pool { source, recipe: Recipe::default(), amounts: Vec::new() })),
        span,
    )
}

fn set_count(pool: &mut Pool, count: Register, span: Span) {
    if let Source::Dice(dice) = &mut pool.source {
        dice.count = Count::Rolled(read_of(count, span), span);
    }
}

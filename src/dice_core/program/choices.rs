//! What a line that has choices must keep to.

use super::node::{Count, Node, Op, Pool, Source};
use super::output::Program;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::recipe::Action;
use crate::dice_core::statement::Statement;

impl Op {
    pub fn is_choice(&self) -> bool {
        match self {
            Self::Choice(_) => true,
            Self::Pool(pool) => pool.recipe.has_choice(),
            _ => false,
        }
    }

    /// Whether it throws dice or asks the player, apart from anything inside it.
    pub fn is_random(&self) -> bool {
        match self {
            Self::Pool(pool) => matches!(pool.source, Source::Dice(_)),
            _ => self.is_choice(),
        }
    }
}

/// Refuses a line that has no best play. It gives the place of a choice that only a further result depends on, if
/// there is one: nothing is at stake there.
pub fn check(Program { outputs, .. }: &Program) -> Result<Option<Span>, Problem> {
    for (index, output) in outputs.iter().enumerate() {
        let refusal = match (output.aim, output.condition) {
            (Some((_, place)), _) if index > 0 || !output.has_choice => {
                (Cause::MisplacedAim, place)
            }
            (_, Some(place)) => (Cause::ChoiceWithCondition, place),
            _ if index == 0 && output.is_named => (Cause::OutcomesAsAim, output.total.span),
            _ => continue,
        };
        return Err(Problem::new(refusal.0, refusal.1));
    }
    outputs.iter().try_for_each(|output| check_pools(&output.total))?;
    let has_choice = |node: &&Node| node.any(&Op::is_choice);
    Ok(outputs[1..].iter().find_map(|output| {
        let Op::Let(statements, body) = &output.total.op else {
            return Some(&output.total).filter(has_choice).map(|it| it.span);
        };
        let is_own = |(_, shared): &(_, &Option<_>)| {
            shared.is_none() || !outputs[0].sharing.contains(shared)
        };
        let own = statements.iter().zip(&output.sharing).filter(is_own);
        let parts = own.flat_map(|(statement, _)| Statement::parts(statement));
        parts.chain([&**body]).find(has_choice).map(|it| it.span)
    }))
}

fn check_pools(node: &Node) -> Result<(), Problem> {
    if !node.any(&Op::is_choice) {
        return Ok(());
    }
    match &node.op {
        Op::Pool(pool) if rolls_on_after_choice(pool) => {
            Err(Problem::new(Cause::RollAfterChoice, node.span))
        }
        Op::Pool(pool) if is_out_of_order(pool) => {
            Err(Problem::new(Cause::ChoiceOutOfOrder, node.span))
        }
        Op::Until(until) if until.amounts.iter().any(|it| it.any(&Op::is_random)) => {
            Err(Problem::new(Cause::ChoiceOutOfOrder, node.span))
        }
        _ => node.parts().into_iter().try_for_each(check_pools),
    }
}

fn rolls_on_after_choice(pool: &Pool) -> bool {
    let mut later = pool.recipe.actions.iter().skip_while(|action| !action.is_choice());
    later.any(|action: &Action| action.is_random() && !action.is_choice())
}

/// A pool's parameters are settled before its members. Where they are typed after them, a choice would know the
/// wrong dice.
fn is_out_of_order(pool: &Pool) -> bool {
    let is_random = |node: &Node| node.any(&Op::is_random);
    let random = pool.amounts.iter().enumerate().filter(|(_, amount)| is_random(amount));
    random.map(|(index, _)| index).any(|index| match &pool.source {
        Source::Named { .. } => false,
        Source::Dice(dice) => {
            !dice.sides.reads(index)
                || matches!(&dice.count, Count::Rolled(count, _) if is_random(count))
        }
        _ => true,
    })
}

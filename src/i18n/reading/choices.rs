//! What the player chooses, in words.

use super::Narrator;
use super::pools::said;
use crate::dice_core::choice::Choice;
use crate::dice_core::recipe::Amount;
use crate::dice_core::syntax::in_order;
use crate::dice_core::tree::{Expr, Pool};

impl<'a> Narrator<'a> {
    pub(super) fn choice(
        &mut self,
        Choice { list, parts }: &'a Choice<Expr>,
        labels: &[String],
    ) -> String {
        let order = match list {
            Some(list) => {
                self.with("choice-read-from", in_order(&list.printed(&|it| parts[it].to_string())))
            }
            None => {
                let nouns = parts.iter().map(|part| self.noun(part)).collect();
                self.with("choice-read", self.list("read-or", nouns))
            }
        };
        self.labelled(order, labels)
    }

    pub(super) fn chosen_reroll(
        &self,
        most: Option<Amount>,
        rounds: Amount,
        pool: &Pool,
    ) -> String {
        let round = match most {
            Some(most) => {
                self.of_some_dice(["choice-read-up-to", "choice-read-up-to-worked"], most, pool)
            }
            None => self.say("choice-read-any", &[]),
        };
        match rounds {
            Amount::Fixed(count) => {
                self.say("choice-read-rounds", &[("what", round.into()), ("count", count.into())])
            }
            Amount::Parameter(_) => {
                self.pair("choice-read-rounds-worked", round, said(rounds, pool))
            }
        }
    }
}

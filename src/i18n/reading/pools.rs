//! Pools, their steps and their conditions, in words.

use super::{Narrator, comparison_id};
use crate::dice_core::reader::{Counter, Reader};
use crate::dice_core::recipe::{Action, Amount, List, Sides, Wanted};
use crate::dice_core::rules::{
    Clamp, Class, Clause, Comparison, End, Explosion, Persistence, Selection,
};
use crate::dice_core::syntax::in_order;
use crate::dice_core::tree::{Expr, Pool, Source};
use crate::i18n::isolated;

impl<'a> Narrator<'a> {
    pub(super) fn pool_orders(&mut self, pool: &'a Pool, labels: &[String]) -> Vec<String> {
        let source = match &pool.source {
            Source::Dice(dice) if dice.is_dealt => {
                let deck = in_order(&List(dice.sides.items()).printed(&|index| pool.spell(index)));
                match self.rolled_count(&dice.count) {
                    Ok(count) => {
                        self.say("read-draw", &[("count", count.into()), ("deck", deck.into())])
                    }
                    Err(rolled) => self.pair("read-draw-rolled", deck, rolled),
                }
            }
            Source::Dice(_) => {
                let dice = self.dice(pool);
                self.with("read-roll", dice)
            }
            Source::Group(members) => {
                let nouns = members.iter().map(|member| self.member(member)).collect();
                self.with("read-group", self.list("read-and", nouns))
            }
            Source::Mixed(terms) => {
                let nouns = terms.iter().map(|term| self.pool_noun(term)).collect();
                self.with("read-mixed", self.list("read-and", nouns))
            }
            Source::Repeat { count, body } => {
                let (times, what) = (self.rolled_count(count), self.noun(body));
                match times {
                    Ok(count) => {
                        self.say("read-repeat", &[("count", count.into()), ("what", what.into())])
                    }
                    Err(rolled) => self.pair("read-repeat-rolled", what, rolled),
                }
            }
            Source::Name(name) => self.with("read-take-pool", name.text.clone()),
            Source::Call(call) => self.with("read-take-pool", call.to_string()),
            Source::Until { body, is_running } => return self.until(body, *is_running, pool),
            Source::Tested(value) => {
                let value = self.noun(value);
                self.with("read-take", value)
            }
        };
        let is_nameless = matches!(&pool.source, Source::Name(name) if name.text.is_empty());
        let mut orders = if is_nameless { Vec::new() } else { vec![self.labelled(source, labels)] };
        orders.extend(pool.recipe.actions.iter().map(|action| self.action(action, pool)));
        orders.extend(pool.recipe.shown_first.map(|end| {
            self.say(if end == End::Lowest { "read-sort-rising" } else { "read-sort-falling" }, &[])
        }));
        orders.extend(match &pool.recipe.reader {
            Reader::Count(counter) => Some(self.count(counter, pool)),
            Reader::Pattern(pattern) => Some(self.say(&format!("read-{}", pattern.word), &[])),
            Reader::Sum => {
                let keeps_one = matches!(
                    pool.recipe.actions.last(),
                    Some(Action::Select(Selection::Keep(_, Amount::Fixed(1))))
                );
                (pool.dice().is_none() && !keeps_one).then(|| self.say("read-add-up", &[]))
            }
        });
        orders
    }

    /// Several dice are one member of a group, by their total.
    fn member(&mut self, member: &'a Expr) -> String {
        let dice =
            member.without_brackets().pool().filter(|pool| pool.is_bare()).and_then(Pool::dice);
        let is_sum = dice.is_some_and(|dice| {
            !dice.is_dealt && dice.count.constant().is_some_and(|count| count > 1)
        });
        let noun = self.noun(member);
        if is_sum { self.with("read-total-of", noun) } else { noun }
    }

    /// A pool whose dice matter, and not only their total. One that takes orders stays as it was typed.
    pub(super) fn pool_noun(&mut self, expr: &'a Expr) -> String {
        let is_plain_dice =
            |pool: &&Pool| pool.is_bare() && pool.dice().is_some_and(|dice| !dice.is_dealt);
        let noun = match expr.pool().filter(is_plain_dice) {
            Some(pool) => self.dice(pool),
            None => self.with("read-dice-of", expr.kind.to_string()),
        };
        self.labelled(noun, &expr.labels)
    }

    /// A fixed count, or the words for a rolled one.
    fn rolled_count(&mut self, count: &'a Expr) -> Result<i64, String> {
        count.constant().ok_or_else(|| self.compared(count))
    }

    /// `two d6`, or `one d20 with advantage`.
    pub(super) fn dice(&mut self, pool: &'a Pool) -> String {
        let Some(dice) = pool.dice() else { return String::new() };
        let die = match &dice.sides {
            Sides::Fate => self.say("read-fate-die", &[]),
            sides => self.language.notation(&sides.printed(&|index| pool.spell(index))),
        };
        let counted = match self.rolled_count(&dice.count) {
            Ok(count) if dice.sides == Sides::Coin => {
                self.say("read-coins", &[("count", count.into())])
            }
            Err(rolled) if dice.sides == Sides::Coin => self.with("read-coins-rolled", rolled),
            Ok(count) => self.say("read-dice", &[("count", count.into()), ("die", die.into())]),
            Err(rolled) => self.pair("read-dice-rolled", die, rolled),
        };
        let counted = match dice.sides {
            Sides::Numbered(sides @ Amount::Parameter(_)) => {
                let sides = said(sides, pool);
                self.pair("read-with-faces", counted, sides)
            }
            _ => counted,
        };
        let extras = [
            (dice.edge.keeps() == Some(End::Highest), "read-with-advantage"),
            (dice.edge.keeps() == Some(End::Lowest), "read-with-disadvantage"),
            (dice.edge.cancels(), "read-with-both"),
            (dice.lucky, "read-with-luck"),
            (dice.elven, "read-with-elven"),
        ];
        extras
            .into_iter()
            .filter(|(applies, _)| *applies)
            .fold(counted, |text, (_, id)| self.with(id, text))
    }

    /// `the number of dice in p that show 5 or more`, for a name that is only counted.
    pub(super) fn count_of_name(&self, pool: &Pool, labels: &[String]) -> Option<String> {
        match (&pool.source, &pool.recipe.reader) {
            (Source::Name(name), Reader::Count(counter))
                if counter.is_simple() && pool.recipe.actions.is_empty() =>
            {
                let success = &counter.success;
                let id = if matches!(success, Wanted::Symbol(_)) {
                    "read-symbols-in"
                } else {
                    "read-count-in"
                };
                let wanted = self.wanted(success, pool);
                Some(self.labelled(self.pair(id, name.text.clone(), wanted), labels))
            }
            _ => None,
        }
    }

    fn action(&self, action: &Action, pool: &Pool) -> String {
        let (id, all) = match action {
            Action::Select(selection) => return self.selection(*selection, pool),
            Action::RerollEnd(end, number) => {
                let ids = match end {
                    End::Highest => ["read-reroll-highest", "read-reroll-highest-worked"],
                    End::Lowest => ["read-reroll-lowest", "read-reroll-lowest-worked"],
                };
                return self.of_some_dice(ids, *number, pool);
            }
            Action::Choose { most, rounds } => return self.chosen_reroll(*most, *rounds, pool),
            Action::Clamp(clamp) => {
                let is_floor = matches!(clamp, Clamp::AtLeast(_));
                let bound = said(clamp.spelled().1, pool);
                return self.with(
                    if is_floor { "read-each-at-least" } else { "read-each-at-most" },
                    bound,
                );
            }
            Action::Reroll(Persistence::Once, all) => ("read-reroll-once", all),
            Action::Reroll(Persistence::Always, all) => ("read-reroll-always", all),
            Action::Explode(Explosion::Compounding, all) if !pool.is_summed() => {
                ("read-compound", all)
            }
            Action::Explode(Explosion::Plain | Explosion::Compounding, all) => {
                ("read-explode", all)
            }
            Action::Explode(Explosion::Penetrating, all) => ("read-penetrate", all),
            Action::Explode(Explosion::Once, all) => ("read-explode-once", all),
        };
        let all = all.iter().map(|wanted| self.wanted(wanted, pool)).collect();
        self.with(id, self.list("read-or", all))
    }

    fn selection(&self, selection: Selection<Amount>, pool: &Pool) -> String {
        let (ids, count) = match selection {
            Selection::Keep(End::Highest, count) => {
                (["read-keep-highest", "read-keep-highest-worked"], count)
            }
            Selection::Keep(End::Lowest, count) => {
                (["read-keep-lowest", "read-keep-lowest-worked"], count)
            }
            Selection::Drop(End::Highest, count) => {
                (["read-drop-highest", "read-drop-highest-worked"], count)
            }
            Selection::Drop(End::Lowest, count) => {
                (["read-drop-lowest", "read-drop-lowest-worked"], count)
            }
        };
        self.of_some_dice(ids, count, pool)
    }

    /// One of two messages, for a fixed number of dice and for one that is worked out.
    pub(super) fn of_some_dice(
        &self,
        [fixed, worked]: [&str; 2],
        count: Amount,
        pool: &Pool,
    ) -> String {
        match count {
            Amount::Fixed(count) => self.say(fixed, &[("count", count.into())]),
            Amount::Parameter(_) => {
                let count = said(count, pool);
                self.with(worked, count)
            }
        }
    }

    /// The claim that `value` is what the pool counts.
    pub(super) fn meets(&self, value: String, pool: &Pool) -> String {
        let wanted = match &pool.recipe.reader {
            Reader::Count(counter) => Some(&counter.success),
            _ => None,
        };
        match wanted {
            Some(Wanted::Clause(Clause::Compare(sign, number))) => {
                self.pair(comparison_id(*sign), value, self.language.notation(&said(*number, pool)))
            }
            Some(wanted) if !matches!(wanted, Wanted::Listed(_)) => {
                self.pair("read-is-such", value, self.wanted(wanted, pool))
            }
            _ => self.pair("read-is-in", value, self.language.notation(&pool.goal())),
        }
    }

    fn count(&self, counter: &Counter<Wanted>, pool: &Pool) -> String {
        let Counter { success, double, failure } = counter;
        let are_symbols = counter.conditions().all(|wanted| matches!(wanted, Wanted::Symbol(_)));
        let success = double.iter().fold(self.wanted(success, pool), |success, double| {
            self.pair("read-double", success, self.wanted(double, pool))
        });
        match failure.as_ref().map(|failure| self.wanted(failure, pool)) {
            Some(failure) if are_symbols => self.pair("read-symbols-less", success, failure),
            Some(failure) => self.pair("read-count-less", success, failure),
            None => self.with(if are_symbols { "read-symbols" } else { "read-count" }, success),
        }
    }

    pub(super) fn wanted(&self, wanted: &Wanted, pool: &Pool) -> String {
        match wanted {
            Wanted::Clause(clause) => self.clause(*clause, &|amount| said(amount, pool)),
            Wanted::Listed(list) => {
                self.with("read-any-of", in_order(&list.printed(&|index| pool.spell(index))))
            }
            Wanted::Symbol(symbol) => self.with("read-symbol", isolated(&symbol.text)),
            Wanted::Class(Class::Even) => self.say("read-even", &[]),
            Wanted::Class(Class::Odd) => self.say("read-odd", &[]),
            Wanted::Class(Class::Prime) => self.say("read-prime", &[]),
            Wanted::Class(Class::NotPrime) => self.say("read-not-prime", &[]),
            Wanted::Not(inner) => self.with("read-anything-but", self.wanted(inner, pool)),
            Wanted::Top => {
                match pool.dice().and_then(|dice| dice.sides.within(&[]).upper_bound()) {
                    Some(top) => self.with("read-notation", top.to_string()),
                    None => self.say("read-top-face", &[]),
                }
            }
        }
    }

    pub(super) fn clause<N>(&self, clause: Clause<N>, spell: &dyn Fn(N) -> String) -> String {
        match clause {
            Clause::Between(low, high) => self.pair("read-between", spell(low), spell(high)),
            Clause::Compare(comparison, number) => {
                let id = match comparison {
                    Comparison::AtLeast => "read-or-more",
                    Comparison::AtMost => "read-or-less",
                    Comparison::Above => "read-more-than",
                    Comparison::Below => "read-less-than",
                    Comparison::Equal => "read-notation",
                    Comparison::NotEqual => "read-anything-but",
                };
                self.with(id, spell(number))
            }
        }
    }
}

/// A number of `pool`. A worked-out one is said as it was typed, without its brackets.
pub(super) fn said(amount: Amount, pool: &Pool) -> String {
    amount.printed(&|index| pool.amounts[index].without_brackets().to_string())
}

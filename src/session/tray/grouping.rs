//! From a roll's record to the pieces in the tray.

use std::borrow::Borrow;

use super::pieces::{Die, Group, Piece, Shape, Standing};
use crate::dice_core::Throw;
use crate::dice_core::reader::Reader;
use crate::dice_core::roll::record::{
    Derivation, Fate, History, MemberId, Origin, PoolRecord, Record, StatementRecord,
};
use crate::dice_core::rules::{Operator, Sign, Unary};
use crate::dice_core::statement::Setting;
use crate::dice_core::syntax::is_damage_type;
use crate::games::Look;

/// Dice that are shown of a pool that is too large to list, and too varied to tally.
const MOST_OF_MANY: usize = 24;

/// The groups of each throw. A named outcome has no bonuses or subtotals.
pub fn lay_out(throws: &[impl Borrow<Throw>], look: &Look) -> Vec<Vec<Group>> {
    let mut grouper = Grouper { parts_passes: look.parts_passes, ..Grouper::default() };
    let lay = |throw: &Throw| {
        let is_summed = throw.outcome.is_none();
        grouper.record(&throw.record, &Context { is_summed, ..Context::default() });
        grouper.take_groups()
    };
    let mut all: Vec<Vec<Group>> = throws.iter().map(Borrow::borrow).map(lay).collect();
    for piece in all.iter_mut().flatten().flat_map(|group| &mut group.pieces) {
        let Piece::Die(id, die) = piece else { continue };
        let readings = grouper.readings.iter().filter(|(read, _)| read == id);
        die.standing = readings.map(|(_, standing)| *standing).max().unwrap_or(die.standing);
    }
    all
}

/// What the record around a part says of the dice in it.
#[derive(Clone, Default)]
struct Context {
    label: Option<String>,
    is_dropped: bool,
    is_subtracted: bool,
    /// Whether its value goes into the total as it is.
    is_summed: bool,
}

impl Context {
    fn apart(&self) -> Self {
        Self { is_summed: false, ..self.clone() }
    }

    fn signed(&self, sign: Sign) -> Self {
        Self { is_subtracted: self.is_subtracted != (sign == Sign::Minus), ..self.clone() }
    }

    fn dropped_if(&self, is_dropped: bool) -> Self {
        if is_dropped { Self { is_dropped, ..self.apart() } } else { self.clone() }
    }

    fn worth(&self, value: i64) -> i64 {
        if self.is_subtracted { -value } else { value }
    }
}

#[derive(Default)]
struct Grouper {
    groups: Vec<Group>,
    /// Whether dice join only the last group, even if an earlier one has their label.
    parts_passes: bool,
    /// What a name or a mixed pool made of dice that were rolled elsewhere.
    readings: Vec<(MemberId, Standing)>,
    /// Each name that holds a pool of dice, with those that it kept.
    named: Vec<(String, Vec<MemberId>)>,
    /// The first die of each name that has had its bonus shown.
    summed: Vec<MemberId>,
    /// The labels of parts that do not go into the total as they are.
    unsummed: Vec<String>,
}

impl Grouper {
    fn take_groups(&mut self) -> Vec<Group> {
        let (mut groups, unsummed) =
            (std::mem::take(&mut self.groups), std::mem::take(&mut self.unsummed));
        groups.retain_mut(|group| {
            group
                .subtotal
                .take_if(|_| group.label.as_ref().is_some_and(|label| unsummed.contains(label)));
            !group.pieces.is_empty()
        });
        groups
    }

    fn labelled(&mut self, label: Option<String>, context: &Context) -> Context {
        self.unsummed.extend(label.clone().filter(|_| !context.is_summed && !context.is_dropped));
        Context { label: label.or(context.label.clone()), ..context.clone() }
    }

    fn group(&mut self, Context { label, .. }: &Context) -> &mut Group {
        let last = self.groups.iter().rposition(|group| group.label == *label);
        let index = last.filter(|&index| {
            label.is_some() && !self.parts_passes || index + 1 == self.groups.len()
        });
        let index = index.unwrap_or_else(|| {
            self.groups.push(Group { label: label.clone(), ..Group::default() });
            self.groups.len() - 1
        });
        &mut self.groups[index]
    }

    fn put(&mut self, piece: Piece, context: &Context) {
        self.group(context).pieces.push(piece);
    }

    fn record(&mut self, record: &Record, context: &Context) {
        let context = &self.labelled(label_of(record), context);
        match &record.derivation {
            Derivation::Sum(terms) => self.sum(terms, context),
            Derivation::Unary(Unary::Negate, inner) => {
                self.record(inner, &context.signed(Sign::Minus))
            }
            Derivation::If(parts) => {
                self.record(&parts[0], &Context { is_subtracted: false, ..context.apart() });
                // An attack's damage stands apart from its roll to hit.
                self.groups.extend(
                    (!matches!(parts[1].derivation, Derivation::If(_))).then(Group::default),
                );
                self.record(&parts[1], context);
            }
            Derivation::Let(statements, body) => {
                self.statements(statements, &Context { is_subtracted: false, ..context.apart() });
                self.record(body, context);
            }
            Derivation::Chosen(amounts, chosen) => {
                amounts.iter().for_each(|amount| self.record(amount, &context.apart()));
                self.record(chosen, context);
            }
            Derivation::Pool(pool) if pool.sums_totals() => self.pool(pool, context),
            derivation => {
                self.derivation(derivation, record.value, &context.apart());
                if context.is_summed && context.label.is_some() {
                    let subtotal = self.group(context).subtotal.get_or_insert(0);
                    *subtotal = subtotal.saturating_add(context.worth(record.value));
                }
            }
        }
    }

    /// A derivation that a subtotal cannot see into.
    fn derivation(&mut self, derivation: &Derivation, value: i64, context: &Context) {
        match derivation {
            Derivation::Pool(pool) => self.pool(pool, context),
            Derivation::Name(name) if !context.is_dropped => {
                let held = self.named.iter().rfind(|(known, _)| known == name);
                self.readings
                    .extend(held.iter().flat_map(|(_, dice)| dice).map(|&id| (id, Standing::Kept)));
            }
            Derivation::Unary(_, inner) => self.record(inner, context),
            Derivation::Chain(first, links) => {
                self.record(first, context);
                for (operator, operand) in links {
                    let is_opposed =
                        matches!(operator, Operator::Compare(_)) && operand.rolls_dice();
                    self.groups.extend(is_opposed.then(Group::default));
                    self.record(operand, context);
                }
            }
            Derivation::Beats(sides) => sides.iter().for_each(|side| {
                self.groups.push(Group::default());
                self.record(side, context);
            }),
            Derivation::Extreme(_, members) => {
                // Dice that only meet a bound, as in `max(0, d4-2)`, have not lost to it.
                let winner = members.iter().position(|member| member.value == value);
                let winner = winner.filter(|&winner| members[winner].rolls_dice());
                for (index, member) in members.iter().enumerate() {
                    self.record(member, &context.dropped_if(winner.is_some_and(|it| it != index)));
                }
            }
            _ => {}
        }
    }

    fn sum(&mut self, terms: &[(Sign, Record)], context: &Context) {
        let shows_bonuses =
            context.is_summed || !context.is_dropped && self.is_first_sum_of_dice(terms);
        for (sign, term, kind) in with_damage_types(terms) {
            let context = self.labelled(label_of(term).or(kind), &context.signed(sign));
            if term.derivation == Derivation::Number && shows_bonuses {
                self.put(Piece::Bonus(context.worth(term.value)), &context);
            }
            self.record(term, &context);
        }
    }

    /// Whether the terms roll dice, or are the first to add to a name's. Conditions often repeat `r+7`.
    fn is_first_sum_of_dice(&mut self, terms: &[(Sign, Record)]) -> bool {
        let held = terms.iter().find_map(|(_, term)| match &term.derivation {
            Derivation::Name(name) => {
                self.named.iter().rfind(|(known, _)| known == name)?.1.first().copied()
            }
            _ => None,
        });
        let is_first = held.is_some_and(|die| !self.summed.contains(&die));
        self.summed.extend(held);
        is_first || terms.iter().any(|(_, term)| !term.dice().is_empty())
    }

    fn statements(&mut self, statements: &[StatementRecord], context: &Context) {
        for statement in statements {
            match statement {
                StatementRecord::Set(name, setting, value) => {
                    let sign = if let Setting::Add(sign) = setting { *sign } else { Sign::Plus };
                    self.record(value, &context.signed(sign));
                    self.named.push((
                        name.clone(),
                        kept_dice(value).filter(|_| !context.is_dropped).collect(),
                    ));
                }
                StatementRecord::Loop(looped) => {
                    looped.count.iter().for_each(|count| self.record(count, context));
                    for pass in &looped.passes {
                        self.groups.push(Group::default());
                        pass.test.iter().for_each(|test| self.record(test, context));
                        self.statements(&pass.statements, context);
                    }
                    if looped.unlisted > 0 {
                        self.put(Piece::More(None), context);
                    }
                }
            }
        }
    }

    fn pool(&mut self, pool: &PoolRecord, context: &Context) {
        let aside = Context { label: None, is_subtracted: false, ..context.apart() };
        pool.count.iter().chain(&pool.amounts).for_each(|number| self.record(number, &aside));
        match (&pool.origin, Shape::of(pool)) {
            (_, Some(shape)) => self.dice(pool, shape, context),
            // Its terms list dice whose fate it does not.
            (Origin::Mixed(_), _) if pool.unlisted > 0 && !pool.recipe.is_plain() => {
                self.dice(pool, Shape::Mixed, context)
            }
            (Origin::Mixed(terms), _) => {
                terms.iter().for_each(|term| self.record(term, context));
                self.read(pool, context);
            }
            // Dice with symbols have a name with no text, and each result counts a different symbol.
            (Origin::Name(name), _) if name.is_empty() => {}
            (Origin::Name(_), _) => self.read(pool, context),
            _ => self.totals(pool, context),
        }
    }

    fn dice(&mut self, pool: &PoolRecord, shape: Shape, context: &Context) {
        let die = |value, fate, history| Die {
            shape,
            value,
            history,
            standing: if context.is_dropped { Standing::Dropped } else { standing(fate, pool) },
            is_subtracted: context.is_subtracted,
            drawings: None,
        };
        let pieces = &mut self.group(context).pieces;
        for kind in &pool.tally {
            pieces.push(Piece::Alike(kind.count, die(kind.value, kind.fate, History::default())));
        }
        if pool.tally.is_empty() {
            let listed = pool.members.len();
            let shown = if pool.unlisted > 0 { listed.min(MOST_OF_MANY) } else { listed };
            for each in &pool.members[..shown] {
                pieces.push(Piece::Die(each.id, die(each.value, each.fate, each.history.clone())));
            }
            let more = pool.unlisted + listed - shown;
            pieces.extend((more > 0).then_some(Piece::More(Some(more))));
        }
    }

    fn read(&mut self, pool: &PoolRecord, context: &Context) {
        let members = pool.members.iter().filter(|_| !context.is_dropped);
        self.readings.extend(members.map(|member| (member.id, standing(member.fate, pool))));
    }

    /// Each roll of a repeat, such as an attack or an ability score, stands apart.
    fn totals(&mut self, pool: &PoolRecord, context: &Context) {
        for member in &pool.members {
            let Some(origin) = &member.history.origin else { continue };
            self.groups.push(Group::default());
            self.record(origin, &context.dropped_if(member.fate == Fate::Dropped));
            if let (Fate::Scored(score), true) = (member.fate, origin.rolls_dice()) {
                self.put(Piece::Score(score), context);
            }
        }
        if pool.unlisted > 0 {
            self.put(Piece::More(Some(pool.unlisted)), context);
        }
    }
}

/// Each term, with any label that reaches back to it. In `2d6+3[fire]` the whole is fire, whereas in
/// `d20+3[str]` only the 3 is strength.
pub fn with_damage_types(
    terms: &[(Sign, Record)],
) -> impl Iterator<Item = (Sign, &Record, Option<String>)> {
    terms.split_inclusive(|(_, term)| !term.labels.is_empty()).flat_map(|stretch| {
        let end = stretch
            .last()
            .map(|(_, term)| term)
            .filter(|term| term.derivation == Derivation::Number);
        let kind = end.and_then(label_of).filter(|label| is_damage_type(label));
        stretch.iter().map(move |(sign, term)| (*sign, term, kind.clone()))
    })
}

fn kept_dice(record: &Record) -> impl Iterator<Item = MemberId> {
    let members = match &record.derivation {
        Derivation::Pool(pool) if pool.sides().is_some() && pool.recipe.reader == Reader::Sum => {
            &pool.members[..]
        }
        _ => &[],
    };
    members.iter().filter(|member| member.fate == Fate::Kept).map(|member| member.id)
}

fn label_of(record: &Record) -> Option<String> {
    (!record.labels.is_empty()).then(|| record.labels.join(" "))
}

fn standing(fate: Fate, pool: &PoolRecord) -> Standing {
    Standing::new(fate, pool.recipe.reader != Reader::Sum)
}

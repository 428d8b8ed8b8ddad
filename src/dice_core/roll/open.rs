//! A roll that has been made, and can still be changed: by rolling some dice again, or by adding to it.

use std::borrow::Cow;
use std::sync::Arc;

use super::choices::{Options, Pending, Pick};
use super::entropy::Entropy;
use super::member::Member;
use super::moves::Moves;
use super::pinned::{can_stay, pinned};
use super::record::{Derivation, MemberId, Record};
use super::rolled_dice::RolledDice;
use super::roller::Roller;
use super::site::{Made, Site, part_at, plus};
use super::tape::Playback;
use super::throw::Throw;
use crate::dice_core::limits;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::program::{Node, Output};
use crate::dice_core::rules::Sign;

#[derive(Clone)]
pub struct OpenRoll {
    /// The outputs of the program that was rolled, with its mode applied.
    pub outputs: Arc<[Output]>,
    pub throws: Vec<Arc<Throw>>,
    /// The terms added since the roll, oldest first.
    pub added: Vec<Added>,
    /// The dice to reuse in a reroll. `None` if there are too many to list.
    rolled_dice: Option<RolledDice>,
    members_made: u32,
    additions_made: usize,
    /// So far, if it is a game.
    pub moves: Option<Moves>,
    /// The choice that it has stopped at. Its one throw then has the dice on the table, and no total.
    pub pending: Option<Pending>,
}

#[derive(Clone)]
pub struct Added {
    /// Counts the roll's additions, from 0, with any that were taken back.
    pub number: usize,
    pub site: Site,
    term: Node,
}

impl OpenRoll {
    pub fn new(outputs: Vec<Output>, entropy: &mut dyn Entropy) -> Result<Self, Problem> {
        let (throws, added, members_made, additions_made, moves, pending) = Default::default();
        let is_game = outputs.iter().any(|output| output.has_choice);
        let (outputs, rolled_dice) = (outputs.into(), (!is_game).then(RolledDice::default));
        let unrolled = Self {
            outputs,
            throws,
            added,
            rolled_dice,
            members_made,
            additions_made,
            moves,
            pending,
        };
        if is_game { unrolled.played_on(None, entropy) } else { unrolled.rerolled(&[], entropy) }
    }

    /// A copy of a game that has gone on with `pick`, to its next choice or its end.
    pub fn played_on(
        &self,
        pick: Option<&Pick>,
        entropy: &mut dyn Entropy,
    ) -> Result<Self, Problem> {
        let mut moves = self.moves.clone().unwrap_or_default();
        moves.picks.extend(pick.cloned());
        let (throws, pending) = moves.roll_on(&self.outputs, entropy)?;
        let throws = throws.into_iter().map(Arc::new).collect();
        // An addition's dice must not be taken for any of the game's.
        Ok(Self { throws, moves: Some(moves), pending, members_made: u32::MAX / 2, ..self.clone() })
    }

    /// This roll, with the dice that `roller` recorded.
    fn left_by(self, roller: Roller<'_>) -> Self {
        let rolled_dice = roller.rolled_dice.filter(|_| roller.is_all_listed);
        Self { rolled_dice, members_made: roller.members_made, ..self }
    }

    /// The dice that can be rolled again, in no order.
    pub fn loose_dice(&self) -> Vec<MemberId> {
        if let Some(Pending { options: Options::Dice { dice, .. }, .. }) = &self.pending {
            return dice.iter().map(|(id, _)| *id).collect();
        }
        self.loose().into_iter().flat_map(RolledDice::dice).map(|die| die.id).collect()
    }

    /// Those of a finished roll, term by term, each with its place in the text.
    pub fn loose_pools(&self) -> Vec<(Span, Vec<&Member>)> {
        self.loose().map(RolledDice::pools).unwrap_or_default()
    }

    fn loose(&self) -> Option<&RolledDice> {
        self.rolled_dice
            .as_ref()
            .filter(|_| self.outputs.iter().all(|output| can_stay(&output.total)))
    }

    /// Whether the recorded dice determine the whole roll, so that it can be evaluated again with
    /// an addition.
    pub fn can_be_replayed(&self) -> bool {
        self.rolled_dice.is_some() && self.without(&[]).is_ok()
    }

    /// A copy with the `chosen` dice rolled again. Keeps, counts and branches are evaluated afresh,
    /// and any new dice that they call for are rolled.
    pub fn rerolled(
        &self,
        chosen: &[MemberId],
        entropy: &mut dyn Entropy,
    ) -> Result<Self, Problem> {
        let mut roller = Roller::new(entropy);
        roller.before = self
            .rolled_dice
            .as_ref()
            .map(|rolled_dice| rolled_dice.picking_up(chosen))
            .unwrap_or_default();
        (roller.rolled_dice, roller.members_made) =
            (self.rolled_dice.as_ref().map(|_| RolledDice::default()), self.members_made);
        let throws = roller.throws(&self.outputs, &|throw, total| self.amended(throw, total))?;
        let mut after = Self { throws: throws.into_iter().map(Arc::new).collect(), ..self.clone() };
        for added in self.added.iter().filter(|added| added.site.route.is_empty()) {
            after.append(added, &mut roller)?;
        }
        Ok(after.left_by(roller))
    }

    /// A copy with `term` rolled and added at `site`. A site inside a total needs
    /// [`Self::can_be_replayed`].
    pub fn with(
        &self,
        site: &Site,
        term: &Node,
        entropy: &mut dyn Entropy,
    ) -> Result<Self, Problem> {
        let number = self.additions_made;
        let added = Added { number, site: site.clone(), term: set_apart(term, number) };
        let mut after = Self { additions_made: number + 1, ..self.clone() };
        after.added.push(added.clone());
        if !site.route.is_empty() {
            return after.rerolled(&[], entropy);
        }
        let mut roller = Roller::new(entropy);
        (roller.rolled_dice, roller.members_made) = (after.rolled_dice.take(), self.members_made);
        after.append(&added, &mut roller)?;
        Ok(after.left_by(roller))
    }

    /// A copy without the additions that have these numbers. It needs [`Self::can_be_replayed`].
    pub fn without(&self, numbers: &[usize]) -> Result<Self, Problem> {
        let mut rest = self.clone();
        rest.added.retain(|added| !numbers.contains(&added.number));
        rest.rerolled(&[], &mut Playback(&[]))
    }

    /// The program of a throw, with what has been added inside its `total`.
    fn amended<'a>(&self, throw: usize, total: &'a Node) -> Cow<'a, Node> {
        let mut total = Cow::Borrowed(total);
        for Added { site, term, .. } in self.added_to(throw).filter(|it| !it.site.route.is_empty())
        {
            if let Some(part) = part_at(total.to_mut(), &site.route) {
                *part = plus(part.clone(), term.clone());
            }
        }
        total
    }

    fn added_to(&self, throw: usize) -> impl Iterator<Item = &Added> {
        self.added.iter().filter(move |added| added.site.throw == throw)
    }

    /// Adds to a whole total, which needs none of its dice.
    fn append(
        &mut self,
        Added { site, term, .. }: &Added,
        roller: &mut Roller<'_>,
    ) -> Result<(), Problem> {
        roller.path.clear();
        let (record, added) =
            (&mut Arc::make_mut(&mut self.throws[site.throw]).record, roller.roll(term)?);
        let value = record
            .value
            .checked_add(added.value)
            .ok_or(Problem::new(Cause::TooLarge, term.span))?;
        let terms =
            [std::mem::take(record), added].into_iter().flat_map(|part| match part.derivation {
                Derivation::Sum(terms) if part.labels.is_empty() => terms,
                _ => vec![(Sign::Plus, part)],
            });
        *record =
            Record { value, labels: Vec::new(), derivation: Derivation::Sum(terms.collect()) };
        Ok(())
    }

    pub fn output_of(&self, throw: usize) -> &Output {
        &self.outputs[self.throws[throw].heading.index]
    }

    /// Which time of `8#` a throw is.
    pub fn time_of(&self, throw: usize) -> usize {
        self.throws[..throw]
            .iter()
            .filter(|it| it.heading.index == self.throws[throw].heading.index)
            .count()
    }

    /// A throw's program as it was typed, beside its record.
    pub fn made(&self, throw: usize) -> Made<'_> {
        Made { node: &self.output_of(throw).total, record: &self.throws[throw].record }
    }

    /// What a throw would be after [`Self::rerolled`], as a program.
    pub fn if_rerolled(&self, throw: usize, chosen: &[MemberId]) -> Option<Output> {
        let (rolled_dice, output) = (self.loose()?.picking_up(chosen), self.output_of(throw));
        let amended = self.amended(throw, &output.total);
        let mut total = pinned(&amended, &output.sharing, &[self.time_of(throw)], &rolled_dice)?;
        for added in self.added_to(throw).filter(|added| added.site.route.is_empty()) {
            total = plus(total, pinned(&added.term, &[], &[], &rolled_dice)?);
        }
        Some(Output { total, ..output.clone() })
    }

    /// The program for a throw's total if `term` were added at `site`. The dice already rolled are
    /// constants in it.
    pub fn if_added(&self, site: &Site, term: &Node) -> Option<Output> {
        let total = self.made(site.throw).settled_but_for(&site.route, term)?;
        Some(Output { total, ..self.output_of(site.throw).clone() })
    }
}

/// Dice are known by their spans, so each addition's are moved past the text's and the other additions'.
fn set_apart(term: &Node, number: usize) -> Node {
    const MOST_BYTES: usize = 4 * limits::CHARACTERS;
    let (mut term, offset) = (term.clone(), (number + 1) * MOST_BYTES);
    let mut unvisited = vec![&mut term];
    while let Some(node) = unvisited.pop() {
        node.span = Span { start: node.span.start + offset, end: node.span.end + offset };
        unvisited.extend(node.parts_mut());
    }
    term
}

//! A program and its outputs, and how a mode such as advantage rewrites them.

use std::sync::Arc;

use super::advantage::Manner;
use super::node::{Advantage, Count, Node, Op, Source};
use crate::dice_core::heading::Heading;
use crate::dice_core::problem::Span;
use crate::dice_core::recipe::{Action, Amount};
use crate::dice_core::rules::{Band, Clause, End, Mode, Role, Selection};
use crate::dice_core::statement::Shared;

#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    /// Never empty.
    pub outputs: Vec<Output>,
    /// The mode that the text itself selects.
    pub selected: Mode,
}

/// One named result.
#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    /// The stretch of the line that was typed for it.
    pub text: String,
    pub label: Option<String>,
    /// How many times it is rolled. The odds are those of one.
    pub times: usize,
    /// For each statement that the total starts with, whether it is rolled once for several outputs.
    pub sharing: Vec<Option<Shared>>,
    /// The result itself, or what a test compares with a fixed number.
    pub total: Node,
    /// The totals that pass, where it is such a test.
    pub threshold: Option<Clause>,
    pub is_test: bool,
    /// The place of its condition, if it ends in `given`. It then shares no dice, since it may be rolled many times.
    pub condition: Option<Span>,
    /// Whether it ends in named outcomes. Its total is then only the index of a band.
    pub is_named: bool,
    /// Whether the modes make all of it twice, for want of a deciding d20.
    pub repeats_whole: bool,
    pub bands: Vec<Band>,
    pub role: Role,
    pub has_choice: bool,
    /// The end that `aim` names, with its place.
    pub aim: Option<(End, Span)>,
    /// The line's first result, if this is a further one of a line that has choices. Only an output in a mode has it.
    pub first: Option<Arc<Self>>,
}

impl Program {
    /// Each output as `mode` rolls it.
    pub fn in_mode(&self, mode: Mode) -> impl Iterator<Item = Output> {
        self.clone().into_mode(mode)
    }

    /// The output at `index` and those that share its dice, with their names. If none does, the first that has any.
    pub fn sharing_with(&self, index: usize) -> Option<(usize, Vec<(usize, String)>)> {
        [index].into_iter().chain(0..self.outputs.len()).find_map(|index| {
            let output = self.outputs.get(index)?;
            let all = self.outputs.iter().enumerate();
            let others = all.filter(|&(other, it)| other != index && it.shares_dice_with(output));
            let others: Vec<_> = others.map(|(other, it)| (other, it.name().to_owned())).collect();
            (!others.is_empty()).then_some((index, others))
        })
    }

    pub fn has_choice(&self) -> bool {
        self.outputs.iter().any(|output| output.has_choice)
    }

    /// Whether it is a game that the modes have nothing to act on.
    pub fn is_modeless(&self) -> bool {
        let takes_mode = |op: &Op| matches!(op, Op::Advantage(place) if place.edge.decides);
        self.has_choice() && !self.outputs.iter().any(|output| output.total.any(&takes_mode))
    }

    pub fn into_mode(self, mode: Mode) -> impl Iterator<Item = Output> {
        let (is_game, mut first) = (self.has_choice(), None);
        self.outputs.into_iter().enumerate().map(move |(index, mut output)| {
            rewrite(&mut output.total, self.selected, mode);
            output.first.clone_from(&first);
            if is_game && index == 0 {
                first = Some(Arc::new(output.clone()));
            }
            output
        })
    }
}

impl Output {
    /// A result that was worked out elsewhere, as an AnyDice program's is.
    pub fn given(text: String, label: String, total: i64) -> Self {
        Self {
            text,
            label: Some(label),
            times: 1,
            sharing: Vec::new(),
            total: Node::new(Op::Number(total), Span::default()),
            threshold: None,
            is_test: false,
            condition: None,
            is_named: false,
            repeats_whole: false,
            bands: Vec::new(),
            role: Role::Plain,
            has_choice: false,
            aim: None,
            first: None,
        }
    }

    pub fn shares_dice(&self) -> bool {
        self.sharing.iter().any(Option::is_some)
    }

    pub fn shares_dice_with(&self, other: &Self) -> bool {
        self.sharing.iter().any(|shared| shared.is_some() && other.sharing.contains(shared))
    }

    pub fn name(&self) -> &str {
        self.label.as_ref().unwrap_or(&self.text)
    }

    /// Named outcomes have none, and nor has a test that compares with no fixed number.
    pub fn has_total(&self) -> bool {
        !self.is_named && (!self.is_test || self.threshold.is_some())
    }

    /// Whether a lower total is the better one.
    pub fn favours_low(&self) -> bool {
        match self.threshold {
            Some(Clause::Compare(comparison, _)) => comparison.favours() == Some(End::Lowest),
            _ => self.aim.map_or_else(
                || self.total.counts_tries(),
                |(end, _)| end == End::Lowest && !self.is_test,
            ),
        }
    }

    /// The name that `total` stands for, if it ends in named outcomes.
    pub fn outcome(&self, total: i64) -> Option<String> {
        self.bands[self.band_of(total).filter(|_| self.is_named)?].label.clone()
    }

    /// What a random table has for `total`, with its dice still to be rolled.
    pub fn entry(&self, total: i64) -> Option<&str> {
        let band = (self.role == Role::Lookup).then(|| self.band_of(total))??;
        self.bands[band].label.as_deref()
    }

    /// For the result at `index` of a line, in a cell that has these values.
    pub fn heading(&self, index: usize, cell: Vec<(String, i64)>) -> Heading {
        let outcomes =
            (0..self.bands.len() as i64).map_while(|total| self.outcome(total)).collect();
        Heading { index, label: self.label.clone(), cell, outcomes }
    }

    /// The index of the band that holds `total`.
    pub fn band_of(&self, total: i64) -> Option<usize> {
        self.bands.iter().position(|band| band.totals.contains(total))
    }
}

/// Leaves only the advantage nodes that roll something twice. A d20's becomes dice and a keep.
fn rewrite(node: &mut Node, selected: Mode, mode: Mode) {
    node.parts_mut().into_iter().for_each(|part| rewrite(part, selected, mode));
    let Op::Advantage(advantage) = &mut node.op else { return };
    advantage.edge = advantage.edge.in_mode(selected, mode);
    if advantage.keep().is_none() {
        add_dice(advantage);
        let mut body = std::mem::replace(&mut advantage.body, Node::new(Op::Number(0), node.span));
        body.labels.append(&mut node.labels);
        *node = body;
    }
}

fn add_dice(advantage: &mut Advantage) {
    if let (Manner::Dice { is_elven }, Some(end)) = (advantage.manner, advantage.edge.keeps())
        && let Op::Pool(pool) = &mut advantage.body.op
        && let Source::Dice(dice) = &mut pool.source
    {
        dice.count = Count::Fixed(if is_elven && end == End::Highest { 3 } else { 2 });
        pool.recipe.actions.push(Action::Select(Selection::Keep(end, Amount::Fixed(1))));
    }
}

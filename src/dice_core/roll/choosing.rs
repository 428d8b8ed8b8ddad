//! Rolling a text that has choices. The roller asks its player at each, and stops if there is no answer.

use super::choices::{Options, Pending, Pick, Seen, address};
use super::member::Member;
use super::record::{Change, Derivation, Record};
use super::roller::Roller;
use crate::dice_core::choice::Choice;
use crate::dice_core::interval::Interval;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::program::{Node, Pool};
use crate::dice_core::reader::Reader;
use crate::dice_core::rules::Faces;
use crate::dice_core::sort::sort_by_key;

/// The work of one choice, which keeps what the player has seen within memory.
const CHOICE_WORK: usize = 400;

impl Roller<'_> {
    pub fn see(&mut self, seen: impl FnOnce() -> Seen) {
        if let Some(turn) = &mut self.turn {
            turn.seen.push(seen());
        }
    }

    pub fn choose(
        &mut self,
        choice: &Choice<Node>,
        span: Span,
    ) -> Result<(Interval, Derivation), Problem> {
        let Some(list) = &choice.list else {
            let rolls = choice.parts.iter().map(|it| (it.span, it.labels.clone())).collect();
            let index = self.ask(Options::Rolls(rolls), span)?[0];
            let chosen = self.roll(&choice.parts[index])?;
            return Ok((chosen.value.into(), Derivation::Chosen(Vec::new(), Box::new(chosen))));
        };
        let (amounts, parameters) = self.amounts(&choice.parts)?;
        let values = list.options(&parameters).map_err(|cause| Problem::new(cause, span))?;
        self.spend(values.len(), span)?;
        let value = values[self.ask(Options::Values(values.clone()), span)?[0]];
        Ok((
            value.into(),
            Derivation::Chosen(amounts, Box::new(Record { value, ..Record::default() })),
        ))
    }

    /// The rounds of `reroll any`.
    pub fn reroll_chosen(
        &mut self,
        (pool, faces): (&Pool, &Faces),
        (most, rounds): (Option<u64>, u64),
        members: &mut [Member],
        span: Span,
    ) -> Result<(), Problem> {
        members.iter_mut().for_each(|member| member.rolls.clear());
        for rounds in (1..=rounds).rev() {
            self.spend(members.len(), span)?;
            self.see(|| Seen::Dice(address(pool), members.to_vec()));
            self.turn.iter_mut().for_each(|turn| turn.lay(faces, &Reader::Sum, members));
            let mut kept: Vec<&mut Member> = members.iter_mut().filter(|it| !it.dropped).collect();
            let most = most.unwrap_or(u64::MAX).min(kept.len() as u64) as usize;
            let dice = kept.iter().map(|die| (die.id, die.value)).collect();
            for index in self.ask(Options::Dice { dice, most, rounds }, span)? {
                kept[index].show(Change::Rerolled, self.face(faces, span)?);
            }
            self.see(|| Seen::Dice(address(pool), members.to_vec()));
        }
        Ok(())
    }

    /// Where there is only one option, the player is not asked.
    fn ask(&mut self, options: Options, span: Span) -> Result<Pick, Problem> {
        self.spend(CHOICE_WORK, span)?;
        // A pass that has a choice is listed, as one with dice is.
        self.dice_rolled += 1;
        let stop = Problem::new(Cause::Unchosen, span);
        let Some(turn) = &mut self.turn else { return Err(stop) };
        let pick = match options.are_only_one() {
            true => Some(options.first()),
            false => turn
                .player
                .pick(&turn.seen)
                .map(|pick| if pick.is_empty() { options.first() } else { pick }),
        };
        if let Some(pick) = pick.filter(|pick| options.allow(pick)) {
            turn.seen.push(Seen::Pick(pick.clone()));
            turn.has_picked = true;
            return Ok(pick);
        }
        let mut held: Vec<_> = self.held.iter().filter(|(_, it)| it.members.len() == 1).collect();
        sort_by_key(&mut held, |(slot, _)| slot.0);
        let names =
            held.into_iter().map(|(_, it)| (it.name.clone(), it.members[0].value)).collect();
        turn.pending = Some(Pending { options, names });
        Err(stop)
    }
}

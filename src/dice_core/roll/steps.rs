//! What each step does to a pool's members.

use super::member::Member;
use super::record::Change;
use super::roller::Roller;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::rules::{Face, Faces, NO_MARKS, Persistence, Selection, Step};
use crate::dice_core::sort::sort_by_key;

impl Roller<'_> {
    pub(super) fn face<'f>(&mut self, faces: &'f Faces, span: Span) -> Result<Face<'f>, Problem> {
        self.spend(1, span)?;
        let face = self.entropy.side_of(faces).and_then(|side| faces.at(side));
        face.ok_or_else(|| Problem::new(Cause::NoEntropy, span))
    }

    pub(super) fn step(
        &mut self,
        step: &Step,
        faces: Option<&Faces>,
        members: &mut [Member],
        span: Span,
    ) -> Result<(), Problem> {
        let mut kept: Vec<&mut Member> =
            members.iter_mut().filter(|member| !member.dropped).collect();
        self.spend(kept.len(), span)?;
        if !matches!(step, Step::Explode(explosion, _) if explosion.separates_rolls()) {
            kept.iter_mut().for_each(|member| member.rolls.clear());
        }
        match (step, faces) {
            (Step::Select(selection), _) => select(*selection, kept),
            (Step::Clamp(clamp), _) => {
                for member in kept {
                    let clamped = clamp.apply(member.value.into()).low;
                    if std::mem::replace(&mut member.value, clamped) != clamped {
                        member
                            .remember(Change::Clamped, Face { number: clamped, marks: &NO_MARKS });
                    }
                }
            }
            (&Step::RerollEnd(end, number), Some(faces)) => {
                sort_by_key(&mut kept, |member| member.value);
                let ranks = Selection::Keep(end, number).narrow(0..kept.len());
                for die in &mut kept[ranks] {
                    die.show(Change::Rerolled, self.face(faces, span)?);
                }
            }
            (_, Some(faces)) => {
                kept.into_iter().try_for_each(|die| self.roll_on(step, faces, die, span))?
            }
            (_, None) => {}
        }
        Ok(())
    }

    /// Rerolls or explodes one die for as long as the step says.
    fn roll_on(
        &mut self,
        step: &Step,
        faces: &Faces,
        die: &mut Member,
        span: Span,
    ) -> Result<(), Problem> {
        let (Step::Reroll(_, condition) | Step::Explode(_, condition)) = step else {
            return Ok(());
        };
        let mut goes_on = Face { number: die.value, marks: &die.marks }.meets(condition);
        while goes_on {
            let face = self.face(faces, span)?;
            let repeats = if let Step::Explode(explosion, _) = step {
                let added = explosion.added(face);
                if explosion.separates_rolls() {
                    die.rolls.extend(die.rolls.is_empty().then_some(die.value));
                    die.rolls.push(added.number);
                }
                die.value = die.value.saturating_add(added.number);
                die.marks = die.marks.plus(face.marks);
                die.remember(Change::Exploded, added);
                explosion.repeats()
            } else {
                die.show(Change::Rerolled, face);
                matches!(step, Step::Reroll(Persistence::Always, _))
            };
            goes_on = repeats && face.meets(condition);
        }
        Ok(())
    }
}

fn select(selection: Selection, mut members: Vec<&mut Member>) {
    sort_by_key(&mut members, |member| member.value);
    let ranks = selection.narrow(0..members.len());
    for (rank, member) in members.into_iter().enumerate() {
        member.dropped = !ranks.contains(&rank);
    }
}

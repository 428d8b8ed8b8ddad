//! Rolling a pool: its members, each step in turn, and its reader.

use super::choices::{Seen, address};
use super::deck::Deck;
use super::member::{Member, listed, read, tally};
use super::record::{
    Change, Derivation, History, MOST_MEMBERS, MemberId, Origin, PoolRecord, Record,
};
use super::rolled_dice::{Place, with_fresh};
use super::roller::{MOST_WORK, Roller};
use crate::dice_core::interval::Interval;
use crate::dice_core::limits;
use crate::dice_core::problem::{Cause, Problem, Span};
use crate::dice_core::program::{Count, Dice, Keep, Node, Pool, Source};
use crate::dice_core::reader::Reader;
use crate::dice_core::recipe::Recipe;
use crate::dice_core::rules::{Drawing, End, Face, Faces, Marks, NO_MARKS, Step};
use crate::dice_core::sort::sort_by_key;

impl Roller<'_> {
    pub fn pool_total(
        &mut self,
        pool: &Pool,
        span: Span,
    ) -> Result<(Interval, Derivation), Problem> {
        match self.read_before(pool) {
            Some(total) => Ok((total.into(), Derivation::Number)),
            None => self.pool(pool, span).map(|(total, derivation, _)| (total.into(), derivation)),
        }
    }

    /// What this place last read from its name, if the name still holds that roll and no record needs the dice.
    pub fn read_before(&self, pool: &Pool) -> Option<i64> {
        let (Source::Named { slot, read }, false) = (&pool.source, self.is_recording) else {
            return None;
        };
        self.held.get(slot)?.readings.get(read).copied()
    }

    /// Rolls `node` for its members. Anything but a summed pool is one member.
    pub fn kept_members(&mut self, node: &Node) -> Result<(Record, Vec<Member>), Problem> {
        let Some(pool) = node.summed_pool() else {
            let record = self.roll(node)?;
            let member = self.value_member(record.value);
            return Ok((record, vec![member]));
        };
        let (total, derivation, mut members) = self.pool(pool, node.span)?;
        members.retain(|member| !member.dropped);
        Ok((self.record(node, total.into(), derivation)?, members))
    }

    pub fn twice(&mut self, body: &Node, keep: Keep) -> Result<(Interval, Derivation), Problem> {
        let (is_listed, verdicts) = (self.is_recording, self.verdicts.len());
        let mut tries =
            [self.total_member(body, 0, is_listed)?, self.total_member(body, 1, is_listed)?];
        let kept = usize::from(!keep.takes_first(tries[0].value, tries[1].value));
        tries[1 - kept].dropped = true;
        if self.verdicts.len() > verdicts {
            self.verdicts.remove(1 - kept);
        }
        let record = PoolRecord {
            origin: Origin::Totals,
            count: None,
            recipe: Recipe::default(),
            amounts: Vec::new(),
            members: listed(&mut tries, &Reader::Sum),
            unlisted: 0,
            tally: Vec::new(),
        };
        Ok((tries[kept].value.into(), Derivation::Pool(Box::new(record))))
    }

    fn pool(&mut self, pool: &Pool, span: Span) -> Result<(i64, Derivation, Vec<Member>), Problem> {
        let refusal = |cause| Problem::new(cause, span);
        let (amounts, parameters) = self.amounts(&pool.amounts)?;
        let faces = pool.faces(&parameters).map_err(refusal)?;
        let (steps, reader) = pool.recipe.fill(&parameters, faces.as_ref()).map_err(refusal)?;
        self.spend(pool.recipe.size() + faces.as_ref().map_or(0, Faces::size), span)?;
        let (mut parts, mut members) = self.members(pool, faces.as_ref(), span)?;
        let (own, rest) = steps.split_at(
            steps
                .iter()
                .take_while(|step| {
                    !step.selects() && !matches!(step, Step::RerollEnd(..) | Step::Choose { .. })
                })
                .count(),
        );
        own.iter().try_for_each(|step| self.step(step, faces.as_ref(), &mut members, span))?;
        if let Source::Dice(dice) = &pool.source {
            members = self.lay(members, dice, span);
        }
        let mut has_chosen = false;
        for step in rest {
            let (&Step::Choose { most, rounds }, Some(faces)) = (step, &faces) else {
                self.step(step, faces.as_ref(), &mut members, span)?;
                continue;
            };
            if !std::mem::replace(&mut has_chosen, true) {
                self.see(|| Seen::Dice(address(pool), members.clone()));
            }
            self.reroll_chosen((pool, faces), (most, rounds), &mut members, span)?;
        }
        if !has_chosen {
            self.see(|| Seen::Dice(address(pool), members.clone()));
        }
        if let Some((turn, faces)) = self.turn.as_mut().zip(faces.as_ref()) {
            turn.lay(faces, &reader, &members);
        }
        let total = read(&members, &reader).single().ok_or_else(|| refusal(Cause::TooLarge))?;
        if let (Source::Named { slot, read }, []) = (&pool.source, &parameters[..])
            && let Some(held) = self.held.get_mut(slot)
        {
            held.readings.insert(*read, total);
        }
        let derivation = match self.is_recording.then(|| self.origin(&pool.source, &mut parts)) {
            None => Derivation::Number,
            Some(Origin::Name(name)) if pool.recipe.is_plain() => Derivation::Name(name),
            Some(origin) => {
                let (recipe, mut listed) = (pool.recipe.clone(), listed(&mut members, &reader));
                if let Some(first) = recipe.shown_first {
                    sort_by_key(&mut listed, |die| {
                        if first == End::Lowest { die.value } else { -die.value }
                    });
                }
                let (count, unlisted) = (parts.pop(), members.len() - listed.len());
                let tally = if unlisted > 0 { tally(&members, &reader) } else { Vec::new() };
                let record =
                    PoolRecord { origin, count, recipe, amounts, members: listed, unlisted, tally };
                Derivation::Pool(Box::new(record))
            }
        };
        Ok((total, derivation, members))
    }

    /// The key for this term's dice in `rolled_dice`. `None` if dice are not being recorded.
    fn place(&self, dice: &Dice, term: Span) -> Option<Place> {
        self.rolled_dice.as_ref().map(|_| Place { term, call: dice.call, path: self.path.clone() })
    }

    /// Merges `fresh` dice with any kept from an earlier roll, and records the result.
    fn lay(&mut self, fresh: Vec<Member>, source: &Dice, term: Span) -> Vec<Member> {
        let Some(place) = self.place(source, term) else { return fresh };
        let dice = match self.before.at(&place) {
            Some(before) => with_fresh(before, fresh),
            None => fresh,
        };
        self.is_all_listed &= dice.iter().all(|die| die.history.is_some());
        if let Some(rolled_dice) = self.rolled_dice.as_mut().filter(|_| self.is_all_listed) {
            rolled_dice.put(place, &dice, source.drawing == Drawing::Dealt);
        }
        dice
    }

    /// The record of each parameter, and its value.
    pub fn amounts(&mut self, nodes: &[Node]) -> Result<(Vec<Record>, Vec<i64>), Problem> {
        let records: Vec<Record> =
            nodes.iter().map(|node| self.roll(node)).collect::<Result<_, _>>()?;
        let values = records.iter().map(|record| record.value).collect();
        Ok((records, values))
    }

    fn origin(&self, source: &Source, parts: &mut Vec<Record>) -> Origin {
        match source {
            Source::Dice(dice) if dice.drawing == Drawing::Dealt => {
                Origin::Cards(dice.sides.clone())
            }
            Source::Dice(dice) => Origin::Dice(dice.sides.clone()),
            Source::Repeat { .. } => Origin::Repeat,
            Source::Group(_) => Origin::Totals,
            Source::Mixed(_) => Origin::Mixed(std::mem::take(parts)),
            Source::Tested(_) => Origin::Tested,
            Source::Named { slot, .. } => {
                Origin::Name(self.held.get(slot).map(|held| held.name.clone()).unwrap_or_default())
            }
        }
    }

    /// Whether the record lists a pool's member at `index`.
    pub fn lists(&mut self, index: usize) -> bool {
        index < MOST_MEMBERS && self.lists_another()
    }

    /// Rolls a pool's members. Also returns the records of a mixed pool's terms, or the record of a
    /// rolled count.
    fn members(
        &mut self,
        pool: &Pool,
        faces: Option<&Faces>,
        span: Span,
    ) -> Result<(Vec<Record>, Vec<Member>), Problem> {
        Ok(match &pool.source {
            Source::Dice(dice) => {
                let (count, record) = self.count(&dice.count, span)?;
                let before = self.place(dice, span).and_then(|place| self.before.at(&place));
                let fresh =
                    before.map_or(count, |dice| dice.iter().filter(|die| die.is_picked_up).count());
                self.dice_rolled += count;
                let dice = faces.map(|faces| self.dice(dice.drawing, faces, fresh, span));
                (record, dice.transpose()?.unwrap_or_default())
            }
            Source::Repeat { count, body } => {
                let (count, record) = self.count(count, span)?;
                (record, self.total_members(&mut std::iter::repeat_n(body, count))?)
            }
            Source::Group(members) => (Vec::new(), self.total_members(&mut members.iter())?),
            Source::Tested(value) => (Vec::new(), self.total_members(&mut std::iter::once(value))?),
            Source::Mixed(terms) => {
                let (mut records, mut members) = (Vec::new(), Vec::new());
                for term in terms {
                    let (record, more) = self.members_of_term(term)?;
                    records.push(record);
                    members.extend(more);
                    self.check_size(members.len() as i64, span)?;
                }
                (records, self.taken_up(members, pool, span)?)
            }
            Source::Named { slot, .. } => {
                let members = self.held.get(slot).map(|held| held.members.clone());
                (Vec::new(), self.taken_up(members.unwrap_or_default(), pool, span)?)
            }
        })
    }

    /// Members that were rolled elsewhere. The record lists them again if `pool` does more than add them.
    fn taken_up(
        &mut self,
        mut members: Vec<Member>,
        pool: &Pool,
        span: Span,
    ) -> Result<Vec<Member>, Problem> {
        self.spend(members.iter().map(|member| 1 + member.rolls.len()).sum(), span)?;
        if !pool.recipe.is_plain() {
            for (index, member) in members.iter_mut().enumerate() {
                member.restart(self.lists(index));
            }
        }
        Ok(members)
    }

    fn count(&mut self, count: &Count, pool: Span) -> Result<(usize, Vec<Record>), Problem> {
        let (number, record, span) = match count {
            Count::Fixed(number) => (*number, Vec::new(), pool),
            Count::Rolled(node, span) => {
                self.roll(node).map(|record| (record.value, vec![record], *span))?
            }
        };
        if number < 0 {
            return Err(Problem::new(Cause::CountCanBeNegative, span));
        }
        self.check_size(number, span)?;
        let number = number.min(MOST_WORK as i64) as usize;
        // Members are held in memory, so they weigh more than a draw.
        self.spend(4 * number, span)?;
        Ok((number, record))
    }

    /// The limit on dice, for a pool whose size a loop may have decided.
    fn check_size(&self, members: i64, span: Span) -> Result<(), Problem> {
        let is_too_many = self.has_changed && members > limits::DICE;
        if is_too_many { Err(Problem::new(Cause::TooManyDice, span)) } else { Ok(()) }
    }

    /// It is listed if it has a history.
    fn member(&mut self, face: Face<'_>, history: Option<History>) -> Member {
        self.members_made += 1;
        let (id, history) = (MemberId(self.members_made), history.map(Box::new));
        let (marks, rolls) = (Marks::default(), Vec::new());
        let mut member = Member { id, value: 0, marks, rolls, dropped: false, history };
        member.show(Change::Rolled, face);
        member
    }

    /// One that is only a number, and is not listed.
    pub fn value_member(&mut self, value: i64) -> Member {
        self.member(total(value), None)
    }

    fn total_members(
        &mut self,
        nodes: &mut dyn Iterator<Item = &Node>,
    ) -> Result<Vec<Member>, Problem> {
        let member = |(index, node)| {
            let is_listed = self.lists(index);
            self.total_member(node, index, is_listed)
        };
        nodes.enumerate().map(member).collect()
    }

    pub fn total_member(
        &mut self,
        node: &Node,
        index: usize,
        is_listed: bool,
    ) -> Result<Member, Problem> {
        let was_recording = std::mem::replace(&mut self.is_recording, is_listed);
        self.path.push(index);
        let record = self.roll(node)?;
        self.path.pop();
        self.is_recording = was_recording;
        Ok(self.member(
            total(record.value),
            is_listed.then(|| History { origin: Some(record), ..History::default() }),
        ))
    }

    fn dice(
        &mut self,
        drawing: Drawing,
        faces: &Faces,
        count: usize,
        span: Span,
    ) -> Result<Vec<Member>, Problem> {
        let mut deck = Deck::new(faces);
        let mut members = Vec::with_capacity(count);
        for index in 0..count {
            let face = match drawing {
                Drawing::Dealt => {
                    deck.deal(self.entropy).map_err(|cause| Problem::new(cause, span))?
                }
                Drawing::Plain | Drawing::Lucky => self.face(faces, span)?,
            };
            let history = self.lists(index).then(History::default);
            members.push(self.member(face, history));
        }
        if let Some(unlucky) =
            members.iter_mut().find(|die| drawing == Drawing::Lucky && die.value == 1)
        {
            unlucky.show(Change::Rerolled, self.face(faces, span)?);
        }
        Ok(members)
    }
}

fn total(number: i64) -> Face<'static> {
    Face { number, marks: &NO_MARKS }
}

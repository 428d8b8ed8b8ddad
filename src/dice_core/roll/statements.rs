//! Executes assignments and loops.

use rustc_hash::FxHashMap;

use super::member::Member;
use super::record::{Derivation, LoopRecord, Pass, Record, StatementRecord};
use super::roller::{Held, MOST_LISTED, Roller};
use crate::dice_core::interval::Interval;
use crate::dice_core::limits;
use crate::dice_core::problem::{Cause, Problem};
use crate::dice_core::program::{Node, Op, Source};
use crate::dice_core::statement::{Name, Passes, Setting, Shared, Slot, Statement};

/// Passes listed for one loop.
const MOST_PASSES: usize = 60;

impl Roller<'_> {
    /// `sharing` marks the statements that another result may have rolled, for this `time` of `8#`.
    pub fn with_statements(
        &mut self,
        statements: &[Statement<Node>],
        sharing: &[Option<Shared>],
        time: usize,
        body: &Node,
    ) -> Result<(Interval, Derivation), Problem> {
        let executed = self.begin(statements, sharing, time)?;
        let body = self.roll(body)?;
        Ok(self.end(executed, body))
    }

    /// The members of a mixed pool's term, which a function may give after some statements.
    pub fn members_of_term(&mut self, term: &Node) -> Result<(Record, Vec<Member>), Problem> {
        let Op::Let(statements, body) = &term.op else { return self.kept_members(term) };
        let executed = self.begin(statements, &[], 0)?;
        let (body, members) = self.members_of_term(body)?;
        let (value, derivation) = self.end(executed, body);
        Ok((self.record(term, value, derivation)?, members))
    }

    /// Executes statements, whose changes last until [`Self::end`].
    fn begin(
        &mut self,
        statements: &[Statement<Node>],
        sharing: &[Option<Shared>],
        time: usize,
    ) -> Result<Vec<StatementRecord>, Problem> {
        self.replaced.push(Vec::new());
        let mut executed = Vec::new();
        for (index, statement) in statements.iter().enumerate() {
            let recorded = match sharing.get(index).copied().flatten() {
                None => Some(self.execute(statement)?),
                Some(shared @ Shared::Opening(_)) => self.once(statement, (shared, 0))?,
                Some(shared @ Shared::Own { .. }) => self.once(statement, (shared, time))?,
            };
            executed.extend(recorded.filter(|_| self.is_recording));
        }
        Ok(executed)
    }

    fn end(&mut self, executed: Vec<StatementRecord>, body: Record) -> (Interval, Derivation) {
        self.held.extend(self.replaced.pop().into_iter().flatten());
        (body.value.into(), Derivation::Let(executed, Box::new(body)))
    }

    /// Only the first result that needs a statement rolls it, and has it in its record.
    fn once(
        &mut self,
        statement: &Statement<Node>,
        key: (Shared, usize),
    ) -> Result<Option<StatementRecord>, Problem> {
        if let Some((set, seen)) = self.shared.get(&key) {
            self.held.extend(set.iter().cloned());
            self.turn.iter_mut().for_each(|turn| turn.seen.extend_from_within(seen.clone()));
            return Ok(None);
        }
        let count_seen = |roller: &Self| roller.turn.as_ref().map_or(0, |turn| turn.seen.len());
        let start = count_seen(self);
        let recorded = self.execute(statement)?;
        let set = statement
            .names()
            .into_iter()
            .filter_map(|name| Some((name.slot, self.held.get(&name.slot)?.clone())));
        self.shared.insert(key, (set.collect(), start..count_seen(self)));
        Ok(Some(recorded))
    }

    fn execute(&mut self, statement: &Statement<Node>) -> Result<StatementRecord, Problem> {
        match statement {
            Statement::Set(name, setting, value) => {
                let record = self.set(name, *setting, value)?;
                if *setting == Setting::Give && self.named.len() < MOST_LISTED {
                    self.named.push((name.text.clone(), record.value));
                }
                let text = if self.is_recording { name.text.clone() } else { String::new() };
                Ok(StatementRecord::Set(text, *setting, record))
            }
            Statement::Loop(passes, head, body) => {
                let outer = self.looping.replace(head.span);
                let names = if self.is_recording { statement.names() } else { Default::default() };
                let record = self.run(*passes, head, body, &names)?;
                self.looping = outer;
                Ok(StatementRecord::Loop(record))
            }
        }
    }

    fn set(&mut self, name: &Name, setting: Setting, value: &Node) -> Result<Record, Problem> {
        let read_at = value.summed_pool().and_then(|pool| match pool.source {
            Source::Named { read, .. } if !matches!(setting, Setting::Add(_)) => Some(read),
            _ => None,
        });
        // A name that narrows the same roll as last time still holds the right members.
        if let Some(total) = value.summed_pool().and_then(|pool| self.read_before(pool))
            && self
                .held
                .get(&name.slot)
                .is_some_and(|held| read_at.is_some() && held.read_at == read_at)
        {
            return self.record(value, total.into(), Derivation::Number);
        }
        let (record, members) = match setting {
            Setting::Give | Setting::Change => self.kept_members(value)?,
            Setting::Add(sign) => {
                let record = self.roll(value)?;
                let sum = self.value_of(name.slot) + sign.apply(record.value.into());
                (record, vec![self.value_member(sum.low)])
            }
        };
        self.hold(name, setting, members, read_at);
        if setting != Setting::Give && self.value_of(name.slot).magnitude() > limits::MAGNITUDE {
            return Err(Problem::new(Cause::TooLarge, value.span));
        }
        Ok(record)
    }

    pub fn hold(
        &mut self,
        name: &Name,
        setting: Setting,
        members: Vec<Member>,
        read_at: Option<usize>,
    ) {
        let held =
            Held { name: name.text.clone(), members, readings: FxHashMap::default(), read_at };
        let before = self.held.insert(name.slot, held).filter(|_| setting != Setting::Give);
        self.has_changed |= before.is_some();
        if let (Some(before), Some(replaced)) = (before, self.replaced.last_mut())
            && replaced.iter().all(|(slot, _)| *slot != name.slot)
        {
            replaced.push((name.slot, Held { readings: FxHashMap::default(), ..before }));
        }
    }

    fn value_of(&self, slot: Slot) -> Interval {
        let members = self.held.get(&slot).into_iter().flat_map(|held| &held.members);
        members.fold(Interval::ZERO, |sum, member| sum + member.value.into())
    }

    /// `names` are those whose changes a pass lists.
    fn run(
        &mut self,
        passes: Passes,
        head: &Node,
        body: &[Statement<Node>],
        names: &[&Name],
    ) -> Result<LoopRecord, Problem> {
        let (mut record, mut left) = (LoopRecord::default(), None);
        if passes == Passes::Repeat {
            let (count, has_dice) = self.watched(|roller| roller.roll(head))?;
            left = Some(
                u64::try_from(count.value)
                    .map_err(|_| Problem::new(Cause::CountCanBeNegative, head.span))?,
            );
            record.count = has_dice.then_some(count);
        }
        let was_recording = self.is_recording;
        while left != Some(0) {
            self.is_recording = record.passes.len() < MOST_PASSES && self.lists_another();
            let mut pass = Pass::default();
            self.path.push(record.passes.len() + record.unlisted);
            let goes_on = left.is_some() || self.test(head, &mut pass)?;
            if goes_on {
                self.pass(body, names, &mut pass)?;
            }
            self.path.pop();
            match self.is_recording {
                true => record.passes.extend((goes_on || pass.test.is_some()).then_some(pass)),
                false => record.unlisted += usize::from(goes_on),
            }
            left = if goes_on { left.map(|left| left - 1) } else { Some(0) };
        }
        self.is_recording = was_recording;
        Ok(record)
    }

    fn test(&mut self, condition: &Node, pass: &mut Pass) -> Result<bool, Problem> {
        let (test, has_dice) = self.watched(|roller| roller.roll(condition))?;
        let holds = test.value != 0;
        pass.test = has_dice.then_some(test);
        Ok(holds)
    }

    fn pass(
        &mut self,
        body: &[Statement<Node>],
        names: &[&Name],
        pass: &mut Pass,
    ) -> Result<(), Problem> {
        let names = if self.is_recording { names } else { &[] };
        let before: Vec<Interval> = names.iter().map(|name| self.value_of(name.slot)).collect();
        for statement in body {
            let (recorded, has_dice) = self.watched(|roller| roller.execute(statement))?;
            pass.statements.extend((has_dice && self.is_recording).then_some(recorded));
        }
        for (name, before) in names.iter().zip(before) {
            let now = self.value_of(name.slot);
            pass.changed.extend((now != before).then(|| (name.text.clone(), now.low)));
        }
        // A player is shown the names, and those of this pass have ended.
        for statement in body.iter().filter(|_| self.turn.is_some()) {
            if let Statement::Set(name, Setting::Give, _) = statement {
                self.held.remove(&name.slot);
            }
        }
        Ok(())
    }

    /// Does `work`, and tells whether it rolled any dice. If not, the record will leave it out.
    pub fn watched<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<(T, bool), Problem> {
        let (dice, parts) = (self.dice_rolled, self.parts);
        let result = work(self)?;
        if self.dice_rolled == dice {
            self.parts = parts;
        }
        Ok((result, self.dice_rolled > dice))
    }
}

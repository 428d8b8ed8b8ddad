//! A query's statistics as the fold's questions, for one layout of each source.

use rustc_hash::FxHashMap;

use super::batches::{Batch, Scorer, fold_batches};
use super::die::Outcome;
use super::layouts::Layout;
use super::query::{Addend, Dice, Query, Statistic, Tree, counter_of};
use super::question::{Question, SumTerm, Window};
use super::view::View;
use crate::dice_core::interval::Interval;
use crate::dice_core::odds::budget::Work;
use crate::dice_core::odds::engine::Engine;
use crate::dice_core::odds::hands::Rolled;
use crate::dice_core::odds::weighted::{CASE_BYTES, CASE_STEPS, Joint};
use crate::dice_core::reader::{Counter, Reader};
use crate::dice_core::rules::{End, Selection, Step};

/// What a reader makes of one die.
#[derive(PartialEq)]
pub struct Scoring<'a> {
    clamps: Vec<Step>,
    reader: &'a Reader,
    /// The index among a die's hits, if it is a count that sees each roll of an explosion.
    hits: Option<usize>,
}

impl<'a> Scoring<'a> {
    /// `steps` are those that the dice's source has from its first keep on. After any step, a die is whole.
    pub fn new(dice: &Dice, reader: &'a Reader, steps: &[Step], counters: &[Counter]) -> Self {
        let sees_rolls =
            matches!(dice.tree, Tree::Source(_)) && steps.is_empty() && dice.clamps.is_empty();
        let is_it = |counter: &Counter| matches!(reader, Reader::Count(own) if **own == *counter);
        let clamps = steps.iter().chain(&dice.clamps).filter(|it| matches!(it, Step::Clamp(_)));
        let hits = counters.iter().position(is_it).filter(|_| sees_rolls);
        Self { clamps: clamps.cloned().collect(), reader, hits }
    }

    /// For the only reader of a pool, whose dice then have hits for that reader alone.
    pub fn of_whole_pool(reader: &'a Reader, steps: &[Step]) -> Self {
        Self::new(
            &Dice { tree: Tree::Source(0), clamps: Vec::new() },
            reader,
            steps,
            reader.counters(),
        )
    }

    pub fn score(&self, outcome: &Outcome) -> Interval {
        match self.hits {
            Some(index) => outcome.hits[index],
            None => self.reader.score(clamped(outcome.total, &self.clamps), &outcome.marks),
        }
    }
}

/// `value` after the clamps among `steps`.
pub fn clamped(value: Interval, steps: &[Step]) -> Interval {
    steps.iter().fold(value, |value, step| match step {
        Step::Clamp(clamp) => clamp.apply(value),
        _ => value,
    })
}

/// Questions and their columns of scores, as they are gathered.
#[derive(Default)]
pub struct Questions<'a> {
    pub questions: Vec<Question>,
    pub scorers: Vec<Scorer<'a>>,
}

impl<'a> Questions<'a> {
    pub fn column(&mut self, score: impl Fn(&Outcome) -> Interval + 'a) -> usize {
        self.scorers.push(Box::new(score));
        self.scorers.len() - 1
    }

    /// Asks for the sum of a view's scores.
    pub fn sum(&mut self, view: View, score: impl Fn(&Outcome) -> Interval + 'a) {
        let terms = vec![SumTerm { column: self.column(score), views: vec![(1, view)] }];
        self.questions.push(Question::Sum { terms, window: Window::ALL });
    }
}

/// The batches of several layouts in one list.
pub struct Sources<'a> {
    layouts: &'a [&'a Layout<'a>],
    pub batches: Vec<Batch>,
    sizes: Vec<usize>,
}

impl<'a> Sources<'a> {
    pub fn new(layouts: &'a [&'a Layout<'a>]) -> Self {
        let batches: Vec<Batch> = layouts.iter().flat_map(|it| &it.batches).cloned().collect();
        Self { layouts, sizes: batches.iter().map(|batch| batch.count).collect(), batches }
    }

    /// Only the steps of a source up to its first reroll or explosion count.
    pub fn view(&self, tree: &Tree) -> View {
        match tree {
            Tree::Source(index) => {
                let first: usize = self.layouts[..*index].iter().map(|it| it.batches.len()).sum();
                let batches = (first..first + self.layouts[*index].batches.len()).map(View::Batch);
                let steps = self.layouts[*index].steps.iter().take_while(|step| !step.is_random());
                steps.fold(View::Union(batches.collect()), |view, step| match step {
                    Step::Select(selection) => view.selected(*selection, &self.sizes),
                    _ => view,
                })
            }
            Tree::Union(trees) => View::Union(trees.iter().map(|tree| self.view(tree)).collect()),
            Tree::Select(inner, selection) => self.view(inner).selected(*selection, &self.sizes),
        }
    }

    /// The later steps of the source of `tree`. Among several sources, those only keep and drop.
    fn steps(&self, tree: &Tree) -> &'a [Step] {
        self.layouts
            .get(if let Tree::Source(index) = tree { *index } else { 0 })
            .map_or(&[], |it| it.steps)
    }

    fn scoring<'r>(&self, dice: &Dice, reader: &'r Reader, query: &Query<'_>) -> Scoring<'r> {
        Scoring::new(dice, reader, self.steps(&dice.tree), &query.counters)
    }

    /// The joint distribution of the query's answers.
    pub fn joint(&self, query: &Query<'_>, engine: &mut Engine) -> Work<Joint> {
        let (mut asked, mut widths, mut any_die) = (Questions::default(), Vec::new(), Vec::new());
        for (statistic, &range) in query.statistics.iter().zip(&query.windows) {
            let (before, window) = (asked.questions.len(), Window { range, ends_in_tail: false });
            match statistic {
                Statistic::Sum(addends, _) => self.ask_sum(addends, window, query, &mut asked),
                Statistic::Pattern(dice, reader) => {
                    let (scoring, view) =
                        (self.scoring(dice, reader, query), self.view(&dice.tree));
                    let column = asked.column(move |die| scoring.score(die));
                    let question = |pattern| Question::Pattern { view, column, pattern, window };
                    asked.questions.extend(reader.pattern().map(question));
                }
                Statistic::Beats(sides) => self.ask_beats(sides, &mut asked),
                Statistic::Hand(dice, values) => {
                    any_die.push(self.ask_hand(dice, values, query, &mut asked, engine)?)
                }
            }
            widths.push(asked.questions.len() - before);
        }
        let mut joint = fold_batches(&self.batches, asked.questions, &asked.scorers, engine)?;
        if query.statistics.iter().any(|statistic| matches!(statistic, Statistic::Hand(..))) {
            engine.budget.room(joint.count(), 2 * CASE_BYTES)?;
            for (values, _) in &mut joint.cases {
                let (mut rest, mut any_die) = (&values[..], any_die.iter());
                let answer = |(statistic, &width): (&Statistic, &usize)| {
                    let own = rest.split_off(..width).unwrap_or_default();
                    match statistic {
                        Statistic::Hand(..) => {
                            let any = any_die.next().copied().unwrap_or_default();
                            engine.hands.number_of_hand(
                                own.iter().map(|it| it.single().unwrap_or(any)).collect(),
                            )
                        }
                        _ => own[0],
                    }
                };
                *values = query.statistics.iter().zip(&widths).map(answer).collect();
            }
        }
        Ok(joint)
    }

    /// Addends that score alike share a column, so that their weights on a rank can cancel.
    fn ask_sum<'q>(
        &self,
        addends: &'q [Addend],
        window: Window,
        query: &Query<'_>,
        asked: &mut Questions<'q>,
    ) {
        let mut alike: Vec<(Scoring<'q>, Vec<(i64, View)>)> = Vec::new();
        for Addend { factor, dice, reader } in addends {
            let (scoring, view) = (self.scoring(dice, reader, query), self.view(&dice.tree));
            match alike.iter_mut().find(|(other, _)| *other == scoring) {
                Some((_, views)) => views.push((*factor, view)),
                None => alike.push((scoring, vec![(*factor, view)])),
            }
        }
        let term = |(scoring, views): (Scoring<'q>, _)| SumTerm {
            column: asked.column(move |die| scoring.score(die)),
            views,
        };
        let terms = alike.into_iter().map(term).collect();
        asked.questions.push(Question::Sum { terms, window });
    }

    fn ask_beats(&self, sides: &[Tree; 2], asked: &mut Questions<'_>) {
        let (views, steps) =
            (sides.each_ref().map(|it| self.view(it)), self.steps(&sides[0]).to_vec());
        let pairs = views[0].placed(&self.sizes).min(views[1].placed(&self.sizes)) as u64;
        let sides =
            views.map(|view| view.selected(Selection::Keep(End::Highest, pairs), &self.sizes));
        let column = asked.column(move |die| clamped(die.total, &steps));
        asked.questions.push(Question::Beats { sides, column });
    }

    /// A hand is asked for as the number of the die at each rank. This gives the number of a die that could be any.
    fn ask_hand<'q>(
        &'q self,
        dice: &'q Dice,
        values: &'q [i64],
        query: &'q Query<'_>,
        asked: &mut Questions<'q>,
        engine: &mut Engine,
    ) -> Work<i64> {
        let count = move |wanted: Interval, die: &Outcome| {
            self.scoring(dice, &Reader::Count(counter_of(wanted).into()), query).score(die)
        };
        let total = self.scoring(dice, &Reader::Sum, query);
        let rolled = move |die: &Outcome| {
            let (total, all) = (total.score(die), count(Interval::ALL, die));
            let listed = values.iter().map(|&value| (value.into(), count(value.into(), die)));
            let mut rolls = if all == 1.into() { vec![(total, all)] } else { listed.collect() };
            rolls.retain(|(_, times)| *times != Interval::ZERO);
            if rolls.iter().fold(Interval::ZERO, |sum, (_, times)| sum + *times) != all {
                rolls = vec![(Interval::ALL, all)];
            }
            Rolled { total, marks: die.marks.clone(), rolls }
        };
        let faces = self.batches.iter().map(|batch| batch.die.count()).sum();
        engine.budget.steps(faces, 2 * CASE_STEPS * (2 + values.len() as u64))?;
        let outcomes = self.batches.iter().flat_map(|batch| &batch.die.cases).map(|(die, _)| die);
        let any = outcomes.clone().cloned().reduce(|a, b| a.hull(&b));
        let any = any.map_or(0, |die| engine.hands.number_of_die(rolled(&die)));
        let numbered =
            outcomes.map(&rolled).map(|die| (die.clone(), engine.hands.number_of_die(die)));
        let numbers: FxHashMap<Rolled, i64> = numbered.collect();
        // A die that a tail has absorbed is no longer among them, unless a clamp makes it known again.
        let column =
            asked.column(move |die| numbers.get(&rolled(die)).copied().unwrap_or(any).into());
        let view = self.view(&dice.tree);
        engine.budget.room(view.placed(&self.sizes) as u64, 4 * CASE_BYTES)?;
        for rank in 0..view.placed(&self.sizes) {
            let views = vec![(1, View::Ranks(Box::new(view.clone()), rank..rank + 1))];
            asked.questions.push(Question::Sum {
                terms: vec![SumTerm { column, views }],
                window: Window::ALL,
            });
        }
        Ok(any)
    }
}

//! A whole line: its results, its table and its comments.

use super::inputs::ASK;
use super::lexer::{self, Lexed};
use super::parser::{FlooredMean, Parse, Parser};
use super::{diagnosis, mode_targets, phrases, wrappers};
use crate::dice_core::limits;
use crate::dice_core::problem::{Aside, Cause, Note, Problem, Span};
use crate::dice_core::program::{BareGoal, Program, resolve};
use crate::dice_core::rules::Mode;
use crate::dice_core::tree::{Expr, Roll, Table};

/// What the parser makes of a line.
pub struct Parsed {
    pub rolls: Vec<Roll>,
    pub table: Table,
    /// The resolved program. For a table, it is that of the first cell that keeps to the limits.
    pub program: Program,
    pub comments: Vec<String>,
    pub asides: Vec<(Aside, String)>,
    pub notes: Vec<Note>,
    /// Each `until` that has a bare number, with the question to ask if the odds show that it has two meanings.
    pub bare_goals: Vec<(BareGoal, Problem)>,
}

impl Parsed {
    /// The program of each table cell that keeps to the limits.
    pub fn programs(&self) -> Vec<Program> {
        let cell = |index| resolve(&self.table.cell(&self.rolls, index), self.program.selected);
        (0..self.table.cells()).flat_map(cell).collect()
    }

    /// With each span replaced, for notation that was written in place of another text.
    pub fn moved(mut self, place: impl Fn(Span) -> Span) -> Parse<Self> {
        let mut unvisited: Vec<&mut Expr> =
            self.rolls.iter_mut().map(|roll| &mut roll.expr).collect();
        while let Some(expr) = unvisited.pop() {
            expr.span = place(expr.span);
            unvisited.extend(expr.parts_mut());
        }
        self.notes.iter_mut().for_each(|note| note.span = place(note.span));
        self.program = first_program(&self.rolls, &self.table, self.program.selected)?;
        Ok(self)
    }
}

/// Parses `text`. The fixes offered are only candidates: some may not parse.
pub fn read(text: &str, mean: FlooredMean<'_>) -> Parse<Parsed> {
    with_results(text, mean, |parser, mut rolls, table, comments| {
        let selected = mode_targets::mark(&mut rolls);
        let program = first_program(&rolls, &table, selected)?;
        let asides =
            parser.asides.iter().map(|&(aside, span)| (aside, span.of(text).to_owned())).collect();
        Ok(Parsed {
            rolls,
            table,
            program,
            comments,
            asides,
            notes: parser.notes,
            bare_goals: parser.bare_goals,
        })
    })
}

/// The results of `text` and its notes by the grammar alone, with no limit checked.
pub fn results(text: &str, mean: FlooredMean<'_>) -> Parse<(Vec<Roll>, Vec<Note>)> {
    with_results(text, mean, |parser, rolls, _, _| Ok((rolls, parser.notes)))
}

/// Runs the passes up to the grammar, and hands its results, its table and its comments to `finish`.
fn with_results<T>(
    text: &str,
    mean: FlooredMean<'_>,
    finish: impl FnOnce(Parser<'_>, Vec<Roll>, Table, Vec<String>) -> Parse<T>,
) -> Parse<T> {
    let Lexed { tokens, names, comments, problem } =
        lexer::tokenize(text, &wrappers::unwrapped(text));
    let tokens = phrases::translate(text, tokens, &names);
    let diagnosed = |problem| diagnosis::diagnosed(problem, text, &tokens);
    if let Some(problem) = problem {
        return Err(diagnosed(problem));
    }
    let mut parser = Parser { floored_mean: Some(mean), ..Parser::new(text, &tokens) };
    if parser.at_end() {
        return Err(Problem::new(Cause::Empty, Span::at(text.len())).ending_early(true));
    }
    let (rolls, table) =
        parser.line().map_err(|problem| diagnosed(parser.blame_unfinished_word(problem)))?;
    finish(parser, rolls, table, comments)
}

fn first_program(rolls: &[Roll], table: &Table, selected: Mode) -> Parse<Program> {
    let cell = |index| resolve(&table.cell(rolls, index), selected);
    (1..table.cells())
        .fold(cell(0), |first, index| first.or_else(|problem| cell(index).or(Err(problem))))
}

impl Parser<'_> {
    fn line(&mut self) -> Parse<(Vec<Roll>, Table)> {
        // The inputs that open the line come first, since a table may run up to one.
        while self.sees_word(0, ASK) {
            self.ask()?;
            if !self.take(';') {
                return Err(self.missing_semicolon());
            }
        }
        let (axes, place) = self.axes()?;
        let rolls = self.results()?;
        let table = Table { axes, inputs: std::mem::take(&mut self.inputs) };
        if table.cells() * rolls.len() > limits::RESULTS {
            return Err(Problem::new(Cause::TooManyResults, place));
        }
        if let Some(named) =
            rolls.iter().find(|roll| roll.expr.is_named() && !table.axes.is_empty())
        {
            return Err(Problem::new(Cause::OutcomesInTable, named.expr.span));
        }
        let inputs = table.inputs.iter().map(|(name, _)| name);
        inputs
            .chain(table.axes.iter().map(|axis| &axis.name))
            .for_each(|name| self.close_name(name));
        Ok((rolls, table))
    }
}

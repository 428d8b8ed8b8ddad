//! The evaluator, for every term that has variables, and for each pass of a loop.
//!
//! A term is compiled to a dataflow graph of arithmetic and *draws* (`compile`), which is put in order as a
//! plan over registers (`schedule`). Running the plan (`plan`) keeps a table of states with their weights.
//! Each draw multiplies the states by its outcomes. The arithmetic that follows is done at once, values
//! that are no longer needed are dropped, and equal states merge.
//!
//! In `a=d20; b=d20; c=d20; max(a,b,c)-min(a,b,c)`, the state after `b` is only the highest and the
//! lowest so far. That is 210 states, and any number of further dice would add none.

mod compile;
mod dataflow;
mod estimate;
mod groups;
mod operation;
mod outcomes;
mod plan;
mod queries;
mod schedule;
mod scope;
mod template;

pub use self::compile::Compiler;
pub use self::operation::{Operation, Register};
pub use self::plan::{Plan, Table, Values};
pub use self::template::{filled, key, keys};
use super::budget::{Halt, Work};
use super::distribution::Distribution;
use super::engine::Engine;
use super::term::{Let, NODE_BYTES, NODE_STEPS, Term};
use super::weighted::{CASE_STEPS, Joint, Weighted};

/// More reads of a pool than this tell nearly as much as its dice do.
const MOST_READS: usize = 12;

/// The distribution of a closed term that defines a variable.
pub fn distribution(engine: &mut Engine, term: &Term) -> Work<Distribution> {
    let plan = finished(engine, term)?;
    let cases = plan.table().cases().map(|(values, ways)| (values[0], ways));
    Ok(Distribution::of_cases(cases, plan.table().denominator.clone()))
}

/// The joint distribution of a closed term that ends in [`Term::Values`].
pub fn joint(engine: &mut Engine, term: &Term) -> Work<Joint> {
    let plan = finished(engine, term)?;
    engine.budget.steps(plan.table().states.len() as u64, CASE_STEPS)?;
    let cases = plan.table().cases().map(|(values, ways)| (values.to_vec(), ways));
    Ok(Joint { cases: cases.collect(), denominator: plan.table().denominator.clone() })
}

/// A plan for the term that has been run.
fn finished(engine: &mut Engine, term: &Term) -> Work<Plan> {
    let mut reads = Some(Vec::new());
    loop {
        match (run(Compiler::answering(reads.clone()), term, engine), &mut reads) {
            (Err(Halt::Unanswered(read)), Some(reads)) if term.reads(read.name) => {
                reads.push(*read)
            }
            (result, _) => return result,
        }
        reads.take_if(|reads| reads.len() > MOST_READS);
    }
}

fn run(mut compiler: Compiler, term: &Term, engine: &mut Engine) -> Work<Plan> {
    let results = compiler.values(term, &mut engine.budget)?;
    let mut plan = Plan::new(compiler, &results, engine)?;
    let table = plan.run(&[], engine)?;
    engine.budget.numbers(table.states.len() as u64, table.denominator.bits())?;
    Ok(plan)
}

/// Conditions on a variable: each closed term that its value can leave of its body.
pub fn conditioned(engine: &mut Engine, variable: &Let) -> Work<Weighted<Term>> {
    let mut compiler = Compiler::default();
    let (template, keys) = compiler.body_as_template(variable, &mut engine.budget)?;
    let mut plan = Plan::new(compiler, &keys, engine)?;
    let table = plan.run(&[], engine)?;
    let nodes = table.states.len() as u64 * template.size();
    engine.budget.steps(nodes, NODE_STEPS)?;
    engine.budget.room(nodes, NODE_BYTES)?;
    let cases = table.cases().map(|(values, ways)| (filled(&template, &keys, &values), ways));
    Ok(Weighted::new(cases, table.denominator.clone()))
}

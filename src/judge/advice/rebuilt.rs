//! Guesses that need another build of the solution.

use super::clues;
use crate::failure::Result;
use crate::judge::trial::Trial;
use crate::judge::{Failed, Judge, Plan, Solution, Verdict};
use crate::run::{self, Built, Language, Recipe};

/// An input no longer than this is more likely to make a program hang than to make it slow.
const BRIEF_INPUT: usize = 128;

pub fn passes_under_pypy(
    judge: Judge,
    solution: &Solution,
    plan: &Plan,
    failed: &Failed,
) -> Result<bool> {
    let Built::Program(program) = run::build(&solution.path, &Recipe::of(Language::PyPy))? else {
        return Ok(false);
    };
    let judge = Judge::new(judge.problem, &program, plan.overrides);
    let case = failed.attempt.case.clone();
    let patience = judge.limits.time / if case.input.len() <= BRIEF_INPUT { 5 } else { 1 };
    if judge.within(patience).attempt(case)?.verdict != Verdict::Accepted {
        return Ok(false);
    }
    let mut others = plan.tests(judge.problem, solution)?;
    others.retain(|test| test.name != failed.test);
    Ok(Trial::new(judge).run(others.into_iter(), &|_| {})?.is_none())
}

/// Whether C++ that mixes two kinds of input or output passes the failed test with both in step.
pub fn passes_in_sync(judge: Judge, solution: &Solution, failed: &Failed) -> Result<bool> {
    let source = std::fs::read(&solution.path).unwrap_or_default();
    let Some(synced) = clues::with_streams_in_sync(&source) else { return Ok(false) };
    // Without room for a copy there is no advice, and the verdict stands all the same.
    let Ok(copy) = tempfile::NamedTempFile::with_suffix(".cpp") else { return Ok(false) };
    if std::fs::write(&copy, synced).is_err() {
        return Ok(false);
    }
    let Built::Program(program) = run::build(copy.path(), &solution.recipe)? else {
        return Ok(false);
    };
    let attempt = Judge { program: &program, ..judge }.attempt(failed.attempt.case.clone())?;
    Ok(attempt.verdict == Verdict::Accepted)
}

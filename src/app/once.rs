//! One run of a solution, kept whole for its author to read.

use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::diagnose::{self, Diagnosis};
use crate::judge::{Attempt, Overrides};
use crate::problem::{Case, Problem, Test};
use crate::run::{self, BuildOptions, Built, Language, Launch, Limits, Program, Run, Runner};
use crate::source::Source;

/// The limits where no problem gives any: enough for a brute force, and soon over for a hang.
const WITHOUT_A_PROBLEM: Limits = Limits::new(10, 1024);

pub enum Prepared {
    /// With the input file that its source seems to open, which it will not find.
    Ready(Program, Option<String>),
    /// The compiler's words, and what explains them.
    Refused(String, Box<Diagnosis>),
}

/// A run with all of its standard error.
pub struct Ran {
    pub language: Option<Language>,
    pub limits: Limits,
    pub run: Run,
}

pub fn build(source: &Source, options: &BuildOptions, cancel: &Cancel) -> Result<Prepared> {
    Ok(match run::build(source, options, cancel)? {
        Built::Program(program) => Prepared::Ready(program, diagnose::quoted_file(source)),
        Built::Refused(said) => {
            let diagnosis = diagnose::refusal(source, options.language(&source.path), &said);
            Prepared::Refused(said, Box::new(diagnosis))
        }
    })
}

/// The problem's samples or, if it has none, the first of its tests.
pub fn samples(problem: &dyn Problem) -> Vec<Test<'_>> {
    let samples = problem.tests().samples();
    if !samples.is_empty() {
        return samples;
    }
    problem.tests().suite(0).into_iter().flatten().take(1).collect()
}

pub fn limits(
    problem: Option<&dyn Problem>,
    language: Option<Language>,
    overrides: Overrides,
) -> Limits {
    overrides.apply(problem.map_or(WITHOUT_A_PROBLEM, |it| it.limits(language)))
}

/// Runs it as `check` would, under the problem's limits if there is one.
pub fn run(
    program: &Program,
    input: &[u8],
    problem: Option<&dyn Problem>,
    overrides: Overrides,
) -> Result<Ran> {
    let language = program.language();
    let limits = limits(problem, language, overrides);
    let run = program.run(Launch { whole_stderr: true, ..Launch::new(input, limits) })?;
    Ok(Ran { language, limits, run })
}

/// How a run that ended well compares with the answer.
pub fn compare(problem: &dyn Problem, case: Case, run: Run) -> Result<Attempt> {
    let verdict = problem.oracle().compare(&case, &run.stdout)?.into();
    Ok(Attempt { case, verdict, run })
}

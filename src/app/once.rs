//! One run of a solution, kept whole for its author to read.

use rayon::prelude::*;

use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::diagnose::{self, Diagnosis};
use crate::judge::{Attempt, Overrides};
use crate::problem::{Case, Facts, Legality, Problem};
use crate::run::{self, BuildOptions, Built, Language, Launch, Limits, Program, Run, Runner};
use crate::source::Source;

/// The limits where no problem gives any: enough for a brute force, and soon over for a hang.
const WITHOUT_A_PROBLEM: Limits = Limits::new(10, 1024);

/// An example is the best of this many tests, and about this long.
const EXAMPLE_TRIES: usize = 24;
const EXAMPLE_BYTES: usize = 40;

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

/// A small test, to stand in for the samples that a problem lacks.
pub fn example(problem: &dyn Problem) -> Result<Case> {
    let tests = problem.tests().suite(0)?;
    let small: Vec<_> = tests.iter().filter(|it| it.small).collect();
    let spread = small.iter().step_by(small.len().div_ceil(EXAMPLE_TRIES).max(1));
    let made: Vec<_> =
        Vec::from_iter(spread).into_par_iter().filter_map(|it| (it.make)().ok()).collect();
    // The very smallest input shows little of the format, and so does an answer of 0 or -1.
    let fault = |it: &Case| {
        let is_dull = matches!(it.expected.trim(), "" | "0" | "-1");
        it.input.len().abs_diff(EXAMPLE_BYTES)
            + it.expected.len() / 4
            + usize::from(is_dull) * EXAMPLE_BYTES
    };
    let first = || tests.first().map_or_else(|| Err(no_tests().into()), |it| (it.make)());
    made.into_iter().min_by_key(fault).map_or_else(first, Ok)
}

/// A user's own clean `input` with its answer, or why it has none.
pub fn own_case(problem: &dyn Problem, input: &[u8]) -> Result<Case> {
    match problem.inputs().validate(input)? {
        Legality::Illegal(why) => Err(not_legal(why.cause).into()),
        Legality::Legal | Legality::Unknown => {
            problem.oracle().case(String::from_utf8_lossy(input).into_owned(), Facts::default())
        }
    }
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

crate::base::locale::words! {
    no_tests() => "the problem has no tests", "문제에 테스트가 없습니다";
    not_legal(why) => "the input is not a legal one: {why}", "문제의 조건에 맞지 않는 입력입니다: {why}";
    example_title() => "Input: a generated example, as this problem has no samples", "입력: 예제가 없는 문제라서 monun이 만든 예";
}

//! Trying the input that breaks one solution on the others to the same problem.

use crate::app::Request;
use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::judge::{Judge, NamedCase, SuiteRun};
use crate::problem::Origin;
use crate::report::Report;
use crate::run::{self, BuildOptions, Built, Language};

/// A rejected solution's legal counterexample, under the solution's path, unless all have met it.
pub fn counterexample(report: &Report) -> Option<NamedCase> {
    let original = report.diagnosis.shrunk.as_ref().and_then(|it| it.original.as_ref());
    // Without a validator, only the test that it was shrunk from is legal.
    let case = &report.counterexample().filter(|_| original.is_none())?.case;
    let is_common =
        matches!(case.facts.origin, Origin::Suite | Origin::Stored(_)) && !case.facts.is_grown;
    (!is_common)
        .then(|| NamedCase { name: report.solution.display().to_string(), case: case.clone() })
}

/// The first of `cases` that a solution fails, which has passed its own check as `report` says.
pub fn first_failed<'a>(
    request: Request,
    report: &Report,
    cases: &'a [NamedCase],
    cancel: &Cancel,
) -> Result<Option<&'a NamedCase>> {
    let Request { problem, source, options, plan, .. } = request;
    let pypy = BuildOptions::of(Language::PyPy);
    let options = if report.under_pypy.is_some() { &pypy } else { options };
    let Built::Program(program) = run::build(source, options, cancel)? else { return Ok(None) };
    let problem = problem.for_solution(Some(source))?.unwrap_or(&**problem);
    let mut suite = SuiteRun::new(Judge::new(problem, &program, plan.overrides));
    let failed = suite.run(cases.iter().map(NamedCase::test), &|_| {})?;
    Ok(failed.and_then(|failed| cases.iter().find(|it| it.name == failed.test)))
}

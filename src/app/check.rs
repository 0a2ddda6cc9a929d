//! One solution, from its file to its report.

use std::path::Path;

use super::{Report, Stories, UnderPyPy, saved};
use crate::cancel::Cancel;
use crate::diagnose::{self, Diagnosis, Inquiry};
use crate::event::{Event, OnEvent};
use crate::failure::Result;
use crate::judge::{self, Judge, Judgement, Plan, Solution, Verdict};
use crate::problem::Problem;
use crate::run::{self, BuildOptions, Built, Language};
use crate::source::Source;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub problem: &'a dyn Problem,
    pub solution: &'a Path,
    pub options: &'a BuildOptions,
    pub plan: &'a Plan,
    /// Whether the counterexample is saved beside the solution, and the last one tried first.
    pub saves: bool,
    /// Whether the report is to hold stories.
    pub illustrates: bool,
    /// Whether Python that is too slow under CPython may be accepted under PyPy.
    pub tries_pypy: bool,
}

/// Builds a solution, tests it, and looks into its first failure. Once there is a verdict,
/// cancelling only cuts the diagnosis short.
pub fn check(request: Request, cancel: &Cancel, on_event: OnEvent) -> Result<Report> {
    let Request { problem, solution: path, plan, .. } = request;
    cancel.check()?;
    on_event(Event::Building);
    let solution = Solution {
        source: Source::read(path)?,
        options: request.options.clone(),
        saved: (request.saves && plan.inputs.is_empty())
            .then(|| saved::load(problem, path))
            .flatten(),
    };
    let (judgement, diagnosis, under_pypy) =
        judge_and_diagnose(request, &solution, cancel, on_event)?;

    let fails_again = judgement.failed.as_ref().is_some_and(|failed| failed.first);
    let to_save = diagnosis.shrunk.as_ref().filter(|_| request.saves);
    let report = Report {
        problem: problem.name().to_owned(),
        solution: path.to_owned(),
        seed: plan.seed,
        own_inputs: !plan.inputs.is_empty(),
        searched: plan.search.is_some(),
        mended: solution.saved.filter(|_| !fails_again).map(|saved| saved.name),
        saved: to_save.map(|shrunk| saved::save(problem, path, shrunk)),
        remark: None,
        stories: None,
        judgement,
        diagnosis,
        under_pypy,
    };
    let compared = report
        .counterexample()
        .filter(|it| matches!(it.verdict, Verdict::WrongAnswer | Verdict::PresentationError));
    Ok(Report {
        remark: compared.and_then(|attempt| problem.remark(&attempt.case, &attempt.run.stdout)),
        stories: request.illustrates.then(|| stories(problem, &report)).flatten(),
        ..report
    })
}

fn judge_and_diagnose(
    request: Request,
    solution: &Solution,
    cancel: &Cancel,
    on_event: OnEvent,
) -> Result<(Judgement, Diagnosis, Option<UnderPyPy>)> {
    let Request { problem, plan, .. } = request;
    let Solution { source, options, .. } = solution;
    let program = match run::build(source, options, cancel)? {
        Built::Program(program) => program,
        Built::Refused(message) => {
            let diagnosis = diagnose::refusal(source, &message);
            let language = options.language(&source.path);
            return Ok((Judgement::refused(language, problem.limits(), message), diagnosis, None));
        }
    };
    let judge = Judge::new(problem, &program, plan.overrides);
    let judgement = judge::test(judge, solution, plan, cancel, on_event)?;
    let mut under_pypy = None;
    let is_slow = judgement.verdict == Verdict::TimeLimit;
    if request.tries_pypy && is_slow && judgement.language == Some(Language::Python) {
        let second = judge_under_pypy(request, solution, cancel, on_event)?;
        let verdict = second.as_ref().map(|second| second.verdict);
        under_pypy = Some(verdict.map_or(UnderPyPy::NotInstalled, UnderPyPy::Judged));
        if let Some(accepted) = second.filter(|second| second.verdict == Verdict::Accepted) {
            return Ok((accepted, Diagnosis::default(), under_pypy));
        }
    }
    let diagnosis = match &judgement.failed {
        Some(failed) => {
            diagnose::failure(Inquiry { judge, solution, plan, failed, cancel, on_event })?
        }
        None => Diagnosis::default(),
    };
    Ok((judgement, diagnosis, under_pypy))
}

/// None if PyPy is not installed.
fn judge_under_pypy(
    Request { problem, plan, .. }: Request,
    solution: &Solution,
    cancel: &Cancel,
    on_event: OnEvent,
) -> Result<Option<Judgement>> {
    if !Language::PyPy.is_installed() {
        return Ok(None);
    }
    on_event(Event::TryingPyPy);
    Ok(Some(match run::build(&solution.source, &BuildOptions::of(Language::PyPy), cancel)? {
        Built::Program(program) => {
            let judge = Judge::new(problem, &program, plan.overrides);
            judge::test(judge, solution, plan, cancel, on_event)?
        }
        Built::Refused(said) => Judgement::refused(Some(Language::PyPy), problem.limits(), said),
    }))
}

fn stories(problem: &dyn Problem, report: &Report) -> Option<Result<Stories>> {
    let (input, title) = (&report.counterexample()?.case.input, problem.title());
    Some(problem.illustrator()?.story(input, &title).and_then(|by_the_rules| {
        let parting = report.diagnosis.model().map(|model| model.beside(input, &title));
        Ok(Stories { by_the_rules, parting: parting.transpose()?.flatten() })
    }))
}

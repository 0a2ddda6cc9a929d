//! One check, from a source to its report: the verdict, then the diagnosis, then the lines.

#[cfg(test)]
mod tests;
mod verdict;

use std::path::Path;
use std::sync::Once;
use std::thread;

use verdict::Judging;

use super::catalog::Opened;
use super::{saved, trace};
use crate::base::cancel::Cancel;
use crate::base::event::Event;
use crate::base::failure::Result;
use crate::diagnose::lines::{self, Accepted};
use crate::diagnose::{self, Advice, Evidence, Rejected, Shrunk};
use crate::judge::{Errand, Judge, Judgement, NamedCase, Plan, Solution, Verdict};
use crate::problem::Problem;
use crate::report::{Report, Stories, UnderPyPy};
use crate::run::{BuildOptions, Language, Program};
use crate::source::Source;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub problem: &'a Opened,
    /// Its path gives its language and its name in messages. No file need be there.
    pub source: &'a Source,
    pub options: &'a BuildOptions,
    pub plan: &'a Plan,
    /// A case to try before the tests, in place of a saved one.
    pub tries_first: Option<&'a NamedCase>,
    /// Whether the counterexample is saved beside that path, and the last one tried first.
    pub saves: bool,
    /// Whether the report is to hold stories and a trace.
    pub illustrates: bool,
    /// Whether Python that is too slow under CPython is accepted if it passes under PyPy.
    pub accepts_pypy: bool,
    /// Whether a solution that passes is built again, to look for faults that changed no output.
    pub sanitizes: bool,
}

/// What a front end hears while a check runs, on any thread.
#[derive(Clone, Copy)]
pub enum Progress<'a> {
    Working(Event),
    /// This part of the report is now final, so it can be shown.
    Found(Part, &'a Report),
}

/// The parts of a report, in the order that they are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Verdict,
    Diagnosis,
    Lines,
}

/// Checks one solution. Once it has its verdict, cancelling only cuts the later parts short.
pub fn check(
    request: Request,
    cancel: &Cancel,
    on_progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report> {
    let Request { source, options, plan, .. } = request;
    let on_event = &|event| on_progress(Progress::Working(event));
    cancel.check()?;
    on_event(Event::Building);
    let opened = request.problem.under(cancel)?;
    let problem = opened.for_solution(Some(source))?.unwrap_or(&*opened);
    let saved =
        (request.saves && plan.inputs.is_empty()).then(|| saved::load(problem, &source.path));
    let saved = saved.flatten().filter(|it| !(it.case.facts.is_grown && plan.no_grow));
    let saved = request.tries_first.cloned().or(saved);
    let solution = &Solution { source: source.clone(), options: options.clone(), saved };

    let judging = Judging { problem, solution, plan, errand: Errand::NONE, cancel, on_event };
    let (mut report, program, roomier) = verdict(judging, request, on_progress)?;
    let plan = roomier.as_ref().unwrap_or(plan);
    let judging = Judging { plan, ..judging };

    let judge = program.as_ref().map(|program| Judge::new(problem, program, plan.overrides));
    let rejected = judge.zip(report.judgement.failed.as_ref());
    let rejected = rejected.map(|(judge, failed)| Rejected {
        judge,
        solution,
        plan,
        failed,
        cancel,
        on_event,
    });
    let mut model = None;
    if let Some(message) = &report.judgement.compiler_message {
        report.diagnosis = diagnose::refusal(source, report.judgement.language, message);
    } else if let Some(rejected) = rejected {
        (report.diagnosis, model) = diagnose::failure(rejected)?;
        if report.diagnosis.advice().is_none() && report.under_pypy.is_none() {
            let passes = judging.passes_under_pypy(&report.judgement);
            if !cancel.is_cancelled() && passes? {
                report.diagnosis.evidence.insert(0, Evidence::Advice(Advice::PassesUnderPyPy));
            }
        }
    }
    // An input that brought its own answer could not be judged again from a copy.
    let has_answer = |it: &&Shrunk| {
        !report.own_inputs || problem.oracle().answer(&it.smallest.case.input).is_ok()
    };
    let to_save = report.diagnosis.shrunk.as_ref().filter(|_| request.saves).filter(has_answer);
    report.saved = to_save.map(|shrunk| {
        let kind =
            report.judgement.failed.as_ref().filter(|it| it.is_grown()).and_then(|it| it.kind);
        saved::save(problem, &source.path, shrunk, kind)
    });
    let compared = report
        .counterexample()
        .filter(|it| matches!(it.verdict, Verdict::WrongAnswer | Verdict::PresentationError));
    report.remark = compared.and_then(|it| problem.oracle().remark(&it.case, &it.run.stdout));
    let illustrated = report.counterexample().filter(|_| request.illustrates);
    report.stories =
        illustrated.and_then(|it| Stories::of(problem, &it.case.input, model.as_deref()));
    on_progress(Progress::Found(Part::Diagnosis, &report));

    let judgement = &report.judgement;
    if let Some(rejected) = rejected {
        report.lines = lines::find(rejected, &report.diagnosis);
    } else if request.sanitizes && judgement.verdict.is_pass() {
        report.lines =
            lines::warning(Accepted { problem, solution, plan, judgement, cancel, on_event });
    }
    trace_failure(&mut report, request, problem, cancel);
    on_progress(Progress::Found(Part::Lines, &report));
    Ok(report)
}

/// Finds the verdict and shows it. With the report come the program, and the plan if that got more
/// memory. The build with sanitizers starts meanwhile, once the solution is likely to pass.
fn verdict(
    judging: Judging,
    request: Request,
    on_progress: &(dyn Fn(Progress) + Sync),
) -> Result<(Report, Option<Program>, Option<Plan>)> {
    let (Judging { solution, plan, cancel, .. }, once) = (judging, Once::new());
    let build = || _ = request.sanitizes.then(|| lines::build_ahead(solution, plan, cancel));
    let finish = &|| once.call_once(build);
    thread::scope(|scope| {
        let errand = Errand { start: &|| _ = scope.spawn(finish), finish };
        let (first, program) = Judging { errand, ..judging }.first_try()?;
        let (roomier, second) = judging.with_more_memory(&first)?.unzip();
        let judging = Judging { plan: roomier.as_ref().unwrap_or(plan), ..judging };
        let report = report(judging, second.unwrap_or(first), request.accepts_pypy)?;
        on_progress(Progress::Found(Part::Verdict, &report));
        Ok((report, program, roomier))
    })
}

/// Adds the run on a small counterexample, beside the mended program's if that was revealed.
fn trace_failure(report: &mut Report, request: Request, problem: &dyn Problem, cancel: &Cancel) {
    let Request { source, options, plan, .. } = request;
    let Some(case) = report.traceable().map(|it| it.case.clone()) else { return };
    let name = Path::new("mended").with_extension(source.path.extension().unwrap_or_default());
    let mended = report.lines.revealed.as_ref().map(|fix| Source::new(&name, fix.after.clone()));
    report.fixed_copy = mended.as_ref().filter(|_| request.saves).and_then(trace::keep_mended);
    let (problem, overrides, input) = (Some(problem), plan.overrides, case.input.as_bytes());
    let (case, beside) = (Some(&case), mended.as_ref());
    let asked = trace::Request { problem, source, options, overrides, input, case, beside };
    report.trace =
        (request.illustrates && !cancel.is_cancelled()).then(|| trace::trace(asked, cancel));
}

/// The report as far as its verdict.
fn report(judging: Judging, mut judgement: Judgement, accepts_pypy: bool) -> Result<Report> {
    let Judging { problem, solution, plan, .. } = judging;
    let mut under_pypy = None;
    let is_slow = judgement.verdict == Verdict::TimeLimit;
    if accepts_pypy && is_slow && judgement.language == Some(Language::Python) {
        let second = judging.under_pypy()?;
        let verdict = second.as_ref().map(|second| second.verdict);
        under_pypy = Some(verdict.map_or(UnderPyPy::NotInstalled, UnderPyPy::Judged));
        judgement = second.filter(|it| it.verdict.is_pass()).unwrap_or(judgement);
    }
    Ok(Report { under_pypy, ..Report::new(problem, solution, plan, judgement) })
}

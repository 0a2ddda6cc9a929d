//! `monun check`: judges solutions, one after another.

mod again;
mod args;
mod words;

use std::io::ErrorKind;
use std::path::Path;

pub use args::Args;

use super::input::Input;
use super::{Outcome, file, judging, output};
use crate::app::{self, Report, Request};
use crate::cancel::Cancel;
use crate::failure::{Failure, Result};
use crate::judge::{NamedCase, Plan};
use crate::locale::Text;
use crate::problem::{Case, Legality, Problem};
use crate::render::{html, json, terminal};

pub fn run(args: Args) -> Result<Outcome> {
    let cancel = Cancel::default();
    let problem = &*args.problem.open(&cancel)?;
    let (mut warnings, mut unjudged) = (Vec::new(), Vec::new());
    let mut warn = |text: &Text| {
        output::warn(text);
        warnings.push(text.clone());
    };
    problem.caveats().iter().for_each(&mut warn);
    let (options, plan) = (args.options()?, plan(&args, problem, &mut warn)?);
    cancel.on_ctrl_c()?;

    let (paths, mut reports) = (args.solutions(), Vec::new());
    let (is_one, illustrates) = (args.solutions.len() == 1, args.report.is_some());
    for &solution in &paths {
        let was_cancelled = cancel.is_cancelled();
        let request = Request {
            problem,
            solution,
            options: &options,
            plan: &plan,
            saves: true,
            illustrates,
            tries_pypy: false,
        };
        match check(request, &cancel) {
            Ok(report) => {
                print(&args, &report)?;
                reports.push(report);
            }
            Err(failure) if is_one => return Err(failure),
            // One file that cannot be judged does not stop the rest.
            Err(failure) => {
                if args.json {
                    output::exactly(&json::failed(problem.name(), solution, &failure))?;
                }
                if !was_cancelled {
                    output::complain(&failure.clone().of_file(solution));
                }
                unjudged.push((solution, failure));
            }
        }
    }

    let accepted = reports.iter().filter(|report| report.is_accepted()).count();
    if !is_one && !args.json {
        output::print(&terminal::summary(accepted, reports.len(), paths.len()))?;
    }
    if let Some(path) = args.report.as_deref() {
        let page = html::reports(&html::Checked {
            problem: problem.name(),
            warnings: &warnings,
            reports: &reports,
            unjudged: &unjudged,
            command_for: &again::command_for,
        })?;
        file::save(path, page)?;
    }
    Ok(if reports.len() < paths.len() {
        Outcome::Failed
    } else if accepted < paths.len() {
        Outcome::Rejected
    } else {
        Outcome::Done
    })
}

fn plan(args: &Args, problem: &dyn Problem, warn: &mut dyn FnMut(&Text)) -> Result<Plan> {
    let inputs =
        args.input.iter().map(|path| own_case(problem, path, warn)).collect::<Result<_>>()?;
    let can_search = problem.fresh(0).is_some();
    if args.seconds.is_some() && !can_search {
        warn(&words::nothing_fresh());
    }
    let search = args.seconds.filter(|_| can_search);
    Ok(Plan { seed: args.seed(), search, inputs, ..args.judging.plan() })
}

fn check(request: Request, cancel: &Cancel) -> Result<Report> {
    let path = request.solution;
    if path.is_dir() {
        let failure = Failure::reading(path.display(), &ErrorKind::IsADirectory.into());
        return Err(failure.naming(path).help(words::use_grade()));
    }
    judging::with_progress(path, |on_event| app::check(request, cancel, on_event))
}

fn print(args: &Args, report: &Report) -> Result<()> {
    report.judgement.warning().iter().for_each(output::warn);
    if let Some(Err(failure)) = &report.saved {
        output::warn(&failure.cause);
    }
    if args.json {
        return output::exactly(&json::report(report));
    }
    let gap = if args.solutions.len() > 1 { "\n" } else { "" };
    let again = again::command_for(&report.solution);
    output::print(&(terminal::report(report, &again, output::columns()) + gap))
}

/// The user's own case, as clean text.
fn own_case(problem: &dyn Problem, path: &Path, warn: &mut dyn FnMut(&Text)) -> Result<NamedCase> {
    let file = Input { file: Some(path.to_owned()) };
    let name = file.name();
    let clean = problem.clean(&file.bytes()?).map_err(|failure| file.blame(failure))?;
    clean.notes.iter().for_each(output::note);
    let input = clean.value;
    if let Legality::Illegal(failure) = problem.validate(input.as_bytes())? {
        warn(&words::outside_bounds(&name, failure.cause));
    }
    Ok(NamedCase { name, case: Case { expected: problem.answer(&input)?, input } })
}

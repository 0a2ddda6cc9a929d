//! `monun check`: judges solutions, one after another.

mod again;
mod args;
mod stages;
mod words;

use std::path::Path;

pub use args::Args;

use super::input::Input;
use super::{Outcome, file, output};
use crate::app::Request;
use crate::cancel::Cancel;
use crate::failure::Result;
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
    let (options, plan) = (args.build.options()?, plan(&args, problem, &mut warn)?);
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
        match stages::check_and_print(&args, request, &cancel)? {
            Ok(report) => reports.push(report),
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

/// The user's own case, as clean text.
fn own_case(problem: &dyn Problem, path: &Path, warn: &mut dyn FnMut(&Text)) -> Result<NamedCase> {
    let file = Input { file: Some(path.to_owned()) };
    let name = file.name();
    let clean = problem.clean(&file.bytes()?).map_err(|failure| file.blame(failure))?;
    clean.notes.iter().for_each(output::note);
    let input = clean.value;
    if let Legality::Illegal(failure) = problem.validate(input.as_bytes())? {
        warn(&judging::words::outside_bounds(&name, failure.cause));
    }
    Ok(NamedCase { name, case: Case { expected: problem.answer(&input)?, input } })
}

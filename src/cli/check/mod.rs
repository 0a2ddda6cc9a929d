//! `monun check`: judges solutions, one after another.

mod args;
mod columns;
mod finding;
mod page;
mod report;
mod words;

use std::io::ErrorKind;
use std::path::Path;

pub use args::Args;

use super::input::Input;
use super::judging::{self, Record, Unjudged};
use super::{Outcome, output};
use crate::failure::{Failure, Result};
use crate::judge::{Judgement, Plan, Solution, Verdict};
use crate::problem::Problem;
use crate::problem::judged::{Case, Legality};
use crate::run::{self, Recipe};

pub fn run(args: Args) -> Result<Outcome> {
    let problem = args.problem.open_to_judge()?;
    let (problem, recipe) = (&*problem, args.recipe()?);
    let inputs = args.input.iter().map(|path| own_case(problem, path)).collect::<Result<_>>()?;
    let can_search = problem.fresh(0).is_some();
    if args.seconds.is_some() && !can_search {
        output::warn(&words::nothing_fresh());
    }
    let search = args.seconds.filter(|_| can_search);
    let plan = Plan { seed: args.seed(), search, inputs, ..args.judging.plan() };

    let (paths, mut judged) = (args.solutions(), Vec::new());
    let is_one = args.solutions.len() == 1;
    for path in &paths {
        let was_interrupted = run::interrupted();
        match check(problem, path, &recipe, &plan) {
            Ok((solution, judgement)) => {
                tell(&args, problem, &plan, &solution, &judgement)?;
                judged.push((solution, judgement));
            }
            Err(failure) if is_one => return Err(failure),
            // One file that cannot be judged does not stop the rest.
            Err(failure) => {
                if args.json {
                    output::json_line(&Unjudged::failed(Some(problem.name()), path, &failure))?;
                }
                if !was_interrupted {
                    output::complain(&naming(path, failure));
                }
            }
        }
    }

    let accepted = judged.iter().filter(|(_, it)| it.verdict == Verdict::Accepted).count();
    if !is_one && !args.json {
        output::print(&report::summary(accepted, judged.len(), paths.len()))?;
    }
    if let Some(path) = args.report.as_deref().filter(|_| !judged.is_empty()) {
        page::write(path, problem, &plan, &judged)?;
    }
    Ok(if judged.len() < paths.len() {
        Outcome::Failed
    } else if accepted < paths.len() {
        Outcome::Rejected
    } else {
        Outcome::Done
    })
}

fn check(
    problem: &dyn Problem,
    path: &Path,
    recipe: &Recipe,
    plan: &Plan,
) -> Result<(Solution, Judgement)> {
    if path.is_dir() {
        let failure = Failure::reading(path.display(), &ErrorKind::IsADirectory.into());
        return Err(failure.help(words::use_grade()));
    }
    let saved = if plan.inputs.is_empty() { saved_case(problem, path) } else { None };
    let solution = Solution { path: path.to_owned(), recipe: recipe.clone(), saved };
    let judgement = judging::check(problem, &solution, plan)?;
    Ok((solution, judgement))
}

/// Among several solutions, a failure has to say whose it is.
fn naming(solution: &Path, failure: Failure) -> Failure {
    let name = solution.to_string_lossy();
    if failure.cause.local().contains(&*name) { failure } else { failure.in_file(&name) }
}

/// Saves the counterexample, and prints the report or the JSON.
fn tell(
    args: &Args,
    problem: &dyn Problem,
    plan: &Plan,
    solution: &Solution,
    judgement: &Judgement,
) -> Result<()> {
    let path = &solution.path;
    // A verdict is still worth having where its counterexample cannot be saved.
    let saved = judgement.finding.as_ref().and_then(|found| {
        finding::save(problem, path, found).inspect_err(|it| output::warn(&it.cause)).ok()
    });
    if args.json {
        return output::json_line(&Record::new(problem.name(), path, judgement, plan.seed));
    }
    let again = args.command_for(path);
    let report = report::Report { plan, solution, judgement, saved: saved.as_ref(), again };
    let gap = if args.solutions.len() > 1 { "\n" } else { "" };
    output::print(&(report.text() + gap))
}

/// The user's own case, as clean text.
fn own_case(problem: &dyn Problem, path: &Path) -> Result<(String, Case)> {
    let file = Input { file: Some(path.to_owned()) };
    let name = file.name();
    let clean = problem.clean(&file.bytes()?).map_err(|failure| file.blame(failure))?;
    clean.notes.iter().for_each(output::note);
    let input = clean.value;
    if let Legality::Illegal(failure) = problem.validate(input.as_bytes())? {
        output::warn(&words::outside_bounds(&name, failure.cause));
    }
    Ok((name, Case { expected: problem.answer(&input)?, input }))
}

/// The saved counterexample, unless it has since been edited into something unfair.
fn saved_case(problem: &dyn Problem, solution: &Path) -> Option<(String, Case)> {
    let (path, bytes) = finding::saved(problem, solution)?;
    let input = problem.clean(&bytes).ok()?.value;
    if let Legality::Illegal(_) = problem.validate(input.as_bytes()).ok()? {
        return None;
    }
    Some((path.display().to_string(), Case { expected: problem.answer(&input).ok()?, input }))
}

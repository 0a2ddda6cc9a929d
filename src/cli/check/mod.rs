//! `monun check`: judges solutions, one after another.

mod args;
mod columns;
mod finding;
mod page;
mod report;
mod words;

use std::path::Path;

pub use args::Args;

use super::input::Input;
use super::judging::{self, Record};
use super::{Outcome, output};
use crate::failure::Result;
use crate::judge::{Judgement, Plan, Solution, Verdict};
use crate::problem::Problem;
use crate::problem::judged::{Case, Legality};
use crate::run::{self, Recipe};

pub fn run(args: Args) -> Result<Outcome> {
    let problem = args.problem.open_to_judge()?;
    let (problem, recipe) = (&*problem, args.recipe()?);
    let inputs = args.input.iter().map(|path| own_case(problem, path)).collect::<Result<_>>()?;
    let plan = Plan { seed: args.seed(), search: args.seconds, inputs, ..args.judging.plan() };
    if plan.search.is_some() && problem.fresh(0).is_none() {
        output::warn(&words::nothing_fresh());
    }

    let mut judged = Vec::new();
    for path in args.solutions.iter().take_while(|_| !run::interrupted()) {
        match check(problem, path, &recipe, &plan) {
            Ok((solution, judgement)) => {
                tell(&args, problem, &plan, &solution, &judgement)?;
                judged.push((solution, judgement));
            }
            // One file that cannot be judged does not stop the rest.
            Err(failure) => output::complain(&failure),
        }
    }

    let accepted = judged.iter().filter(|(_, it)| it.verdict == Verdict::Accepted).count();
    if args.solutions.len() > 1 && !args.json {
        output::print(&report::summary(accepted, args.solutions.len()))?;
    }
    if let Some(path) = args.report.as_deref().filter(|_| !judged.is_empty()) {
        page::write(path, problem, &plan, &judged)?;
    }
    Ok(if judged.len() < args.solutions.len() {
        Outcome::Failed
    } else if accepted < args.solutions.len() {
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
    let saved = if plan.inputs.is_empty() { saved_case(problem, path) } else { None };
    let solution = Solution { path: path.to_owned(), recipe: recipe.clone(), saved };
    let judgement = judging::check(problem, &solution, plan)?;
    Ok((solution, judgement))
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
    let clean = problem.clean(&file.bytes()?).map_err(|failure| failure.in_file(&name))?;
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

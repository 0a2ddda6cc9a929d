//! Verdicts, and why. It knows the problem traits, and no problem by name.

mod advice;
mod attempt;
pub mod finding;
mod judgement;
mod plan;
mod trial;
mod verdict;
mod words;

use std::time::Instant;

pub use advice::Advice;
pub use attempt::{Attempt, Judge};
pub use judgement::{Failed, Judgement};
pub use plan::{Overrides, Plan, Solution};
use trial::Trial;
pub use verdict::Verdict;

use crate::failure::Result;
use crate::locale::Text;
use crate::problem::Problem;
use crate::problem::generate::branch;
use crate::run::{self, Built};

/// What the judge is doing, for whoever waits.
pub struct Progress {
    pub doing: Text,
    /// How many tests have passed, and of how many.
    pub share: Option<(usize, usize)>,
}

/// Builds a solution, tests it, and looks into its first failure.
pub fn check(
    problem: &dyn Problem,
    solution: &Solution,
    plan: &Plan,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Judgement> {
    let doing = |doing| progress(Progress { doing, share: None });
    doing(words::building());
    let program = match run::build(&solution.path, &solution.recipe)? {
        Built::Program(program) => program,
        Built::Refused(words) => {
            let language = solution.recipe.language(&solution.path);
            let advice = advice::about_build(&solution.path, &words);
            return Ok(Judgement {
                advice,
                ..Judgement::refused(language, problem.limits(), words)
            });
        }
    };
    let judge = Judge::new(problem, &program, plan.overrides);

    let tests = plan.tests(problem, solution)?;
    let (mut trial, total) = (Trial::new(judge), tests.len());
    let testing = |done| progress(Progress { doing: words::testing(), share: Some((done, total)) });
    testing(0);
    let mut failed = trial.run(tests.into_iter(), &testing)?;

    if let (None, Some(length)) = (&failed, plan.search) {
        let start = Instant::now();
        // The suite has drawn on the seed's first branches.
        let fresh = (1 << 32..).map_while(|turn| problem.fresh(branch(plan.seed, turn) >> 32));
        let in_time = fresh.take_while(|_| start.elapsed() < length);
        failed = match trial.run(in_time, &|done| doing(words::searching(done))) {
            Err(_) if run::interrupted() => None,
            other => other?,
        };
    }

    let mut judgement = Judgement::tested(judge, trial.tally(), failed);
    let Some(failed) = &judgement.failed else { return Ok(judgement) };
    doing(words::looking_closer());
    judgement.advice = match advice::find(judge, solution, plan, failed, &doing) {
        Err(_) if run::interrupted() => return Ok(judgement),
        other => other?,
    };
    let reads_its_input = !judgement.advice.as_ref().is_some_and(Advice::misses_the_input);
    if let Some(budget) = plan.budget.filter(|_| reads_its_input) {
        judgement.finding = Some(finding::find(judge, failed, budget, &doing));
    }
    Ok(judgement)
}

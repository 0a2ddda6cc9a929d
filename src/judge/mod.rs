//! Suites and verdicts. It knows a problem only by its trait, and a solution only as a runner.

mod aim;
mod attempt;
mod judgement;
mod plan;
mod shares;
mod suite;
mod verdict;
mod words;

pub use aim::{Aim, Errand};
pub use attempt::{Attempt, Judge};
pub use judgement::{Failed, Judgement, Tally};
pub use plan::{NamedCase, Overrides, OwnInput, Plan, SMALL_INPUT, Solution};
pub use suite::SuiteRun;
pub use verdict::Verdict;

use crate::base::budget::Budget;
use crate::base::cancel::Cancel;
use crate::base::event::{Event, OnEvent};
use crate::base::failure::Result;
use crate::base::rng::branch;
use crate::problem::Reach;

/// The suite's tests use the first seeds that `branch` derives, so the search starts far past them.
const FIRST_FRESH_BRANCH: u64 = 1 << 32;

/// Runs the plan's tests until one fails. Cancelling the search leaves the verdict so far.
/// `aim` may wait for a build, so it is called before any grown test is timed.
pub fn test<'a>(
    judge: Judge,
    solution: &Solution,
    plan: &Plan,
    aim: impl FnOnce() -> Option<Aim<'a>>,
    cancel: &Cancel,
    on_event: OnEvent,
) -> Result<Judgement> {
    let mut tests = plan.tests(judge.problem, solution)?;
    // If the test that failed last time is not among them it is a grown one, and so is made already.
    let is_grown = plan.first.is_some() && !tests.iter().any(|test| plan.is_first(test));
    let mut has_grown_tests = false;
    if is_grown {
        let grown = plan.grown(judge.problem, on_event)?.into_iter().flat_map(|it| it.tests);
        let after_saved = usize::from(solution.saved.is_some());
        tests.splice(after_saved..after_saved, grown.filter(|test| plan.is_first(test)));
        has_grown_tests = tests.iter().any(|test| plan.is_first(test));
    }
    let (mut suite, total) = (SuiteRun::new(judge), tests.len());
    let testing = |passed| on_event(Event::Testing { passed, total });
    testing(0);
    let mut failed = suite.run(tests.into_iter(), &testing)?;

    let mut reach = None;
    // A solution that has failed does not wait for tests to be grown.
    if (failed.is_none() || judge.problem.tests().reaches_bounds())
        && let Some(mut grown) = plan.grown(judge.problem, on_event)?
    {
        let aim = failed.is_none().then(aim).flatten();
        grown.tests.retain(|test| !(is_grown && plan.is_first(test)));
        let total = total + grown.tests.len();
        let testing = |passed| on_event(Event::Testing { passed, total });
        let (small, large): (Vec<_>, Vec<_>) = grown.tests.into_iter().partition(|it| it.small);
        failed = failed.map_or_else(|| suite.run_or_drop(small, &testing), |it| Ok(Some(it)))?;
        if failed.is_none() || judge.problem.tests().reaches_bounds() {
            let (passed, skipped) = (suite.tally().tests, suite.skipped.len());
            failed = failed.or(suite.run(large.into_iter(), &testing)?);
            has_grown_tests |= suite.tally().tests > passed;
            let is_whole = suite.skipped.len() == skipped;
            reach = Some(if is_whole {
                grown.reach
            } else {
                Reach::Unfinished(words::large_left_out())
            });
        }
        if let (None, Some(aim)) = (&failed, aim) {
            on_event(Event::Aiming);
            failed = aim.run(judge, &mut suite, plan.seed, cancel)?;
        }
    }

    if let (None, Some(length)) = (&failed, plan.search) {
        let budget = Budget::start(length, cancel);
        let seeds = (FIRST_FRESH_BRANCH..).map(|turn| branch(plan.seed, turn) >> 32);
        let fresh = seeds.map_while(|seed| judge.problem.tests().fresh(seed));
        let in_time = fresh.take_while(|_| budget.has_time());
        failed = match suite.run(in_time, &|passed| on_event(Event::Searching { passed })) {
            Err(_) if cancel.is_cancelled() => None,
            other => other?,
        };
    }
    let lacks = match suite.skipped.len() {
        left_out if !plan.inputs.is_empty() => (left_out > 0).then(words::own_left_out),
        left_out if left_out > suite.tally().tests => Some(words::too_many_left_out()),
        _ if has_grown_tests => None,
        _ => judge.problem.tests().only_samples(),
    };
    let verdict = failed.as_ref().map_or(Verdict::Accepted, |failed| failed.attempt.verdict);
    let (tally, archived) = (suite.tally(), judge.problem.oracle().archived().cloned());
    let bare = Judgement::new(verdict, judge.language(), judge.limits);
    let is_near_limit = failed.is_none() && judge.is_near_limit(tally.cpu, tally.calls);
    Ok(Judgement { tally, failed, reach, is_near_limit, archived, skipped: suite.skipped, ..bare }
        .unless(lacks))
}

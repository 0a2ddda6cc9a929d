//! Where a failing run does what its language forbids.

use std::time::Duration;

use super::checked::{Checked, with_room};
use super::{Budget, Clue, SeenOn, shares};
use crate::diagnose::Rejected;
use crate::judge::{Attempt, Verdict};
use crate::problem::Case;
use crate::run::{Fault, FaultKind, Limits, Profile};

/// On a longer input the closest checks could take the whole budget.
const CLOSELY_CHECKED_BYTES: usize = 4 << 10;
/// The time for a run that is short, or that would never end.
const BRIEF: Duration = Duration::from_secs(1);
/// How many of the tests that passed are searched for the same faults.
const PASSED_TESTS: usize = 8;
/// A run's stack is at most 1 GB, and can overflow only if its memory may grow past that.
const FULL_STACK_MB: u64 = 1536;

/// The first fault that the tests which passed do not share, or else the first of all.
pub fn fault(
    rejected: Rejected,
    failure: &Attempt,
    nearest: Option<&Case>,
    budget: Budget,
) -> Option<(usize, Clue)> {
    if !budget.has_time() {
        return None;
    }
    let is_short = failure.case.input.len() <= CLOSELY_CHECKED_BYTES;
    let profile = if is_short { Profile::CloselyChecked } else { Profile::Checked };
    let checked = Checked::build(rejected.solution, profile, rejected.cancel)?;
    let (share, memory_mb) =
        (budget.part(shares::SANITIZED_RUN).left(), rejected.judge.limits.memory_mb);
    let time = if failure.verdict == Verdict::TimeLimit { BRIEF } else { share.max(BRIEF) };
    let faults = of_failure(&checked, failure, Limits { time, memory_mb });
    let first = faults.first()?;

    let harmless = of_passes(&checked, rejected, nearest, budget);
    let (fault, seen_on) = match faults.iter().find(|it| !harmless.contains(&it.line)) {
        Some(fault) => (fault, SeenOn::FailureOnly),
        None => (first, SeenOn::PassesToo),
    };
    Some((fault.line, Clue::Sanitizer(fault.clone(), seen_on)))
}

/// Checks make each call's frame larger, so a full stack counts only where the usual build may
/// have met one too.
fn of_failure(checked: &Checked, failure: &Attempt, limits: Limits) -> Vec<Fault> {
    let faults = |memory_mb| checked.faults(&failure.case.input, Limits { memory_mb, ..limits });
    let (roomy_mb, ending) = (with_room(limits.memory_mb), failure.run.ending);
    if failure.verdict != Verdict::MemoryLimit && !ending.is_bad_address() {
        return faults(roomy_mb).into_iter().filter(|it| !it.kind.is_full_stack()).collect();
    }
    let mut found = faults(roomy_mb.max(FULL_STACK_MB));
    if found.is_empty() && ending.is_bad_address() {
        // A local array may fit that stack, and not the one that it was judged with.
        found = faults(limits.memory_mb);
        found.retain(|fault| fault.kind == FaultKind::LargeLocals);
    }
    found
}

/// The lines with a fault on the nearest input that passes, or in some of the small tests that came before the one that failed.
fn of_passes(
    checked: &Checked,
    rejected: Rejected,
    nearest: Option<&Case>,
    budget: Budget,
) -> Vec<usize> {
    let Rejected { judge, solution, plan, failed, .. } = rejected;
    let tests = plan.tests(judge.problem, solution).unwrap_or_default();
    let before = tests.iter().take_while(|test| test.name != failed.test);
    let passed: Vec<_> = before.filter(|test| test.small).collect();
    let limits = Limits { time: BRIEF, memory_mb: with_room(judge.limits.memory_mb) };
    let spread = passed.iter().step_by(passed.len().div_ceil(PASSED_TESTS).max(1));
    let cases = spread.take_while(|_| budget.has_time()).filter_map(|it| (it.make)().ok());
    cases
        .chain(nearest.cloned())
        .flat_map(|case| checked.faults(&case.input, limits))
        .map(|fault| fault.line)
        .collect()
}

//! A fault in a solution that passed every test.

use std::fs;
use std::time::Duration;

use rayon::prelude::*;

use super::checked::{Checked, with_room};
use super::{Budget, Clue, Lines, SeenOn, shares};
use crate::base::cache::CacheEntry;
use crate::base::cancel::Cancel;
use crate::base::event::{Event, OnEvent};
use crate::judge::{Judgement, Plan, Solution};
use crate::problem::{Problem, Test};
use crate::run::{self, Fault, Limits, Profile};

/// How many of the last tests are run, which are the largest and so find an array that is too
/// short, and how many from all over the rest.
const LAST_TESTS: usize = 12;
const OTHER_TESTS: usize = 12;
/// The tests that run side by side. It is fixed, so that every machine tries the same ones.
const AT_ONCE: usize = 2;

/// A solution, and the judgement that accepted it.
#[derive(Clone, Copy)]
pub struct Accepted<'a> {
    pub problem: &'a dyn Problem,
    pub solution: &'a Solution,
    pub plan: &'a Plan,
    pub judgement: &'a Judgement,
    pub cancel: &'a Cancel,
    pub on_event: OnEvent<'a>,
}

/// Puts the build that [`warning`] needs in the cache.
pub fn build_ahead(solution: &Solution, plan: &Plan, cancel: &Cancel) {
    plan.lines_budget.and_then(|_| Checked::build(solution, Profile::Checked, cancel));
}

/// The line of the first fault that checks find on some of the tests, if they find one.
pub fn warning(accepted: Accepted) -> Lines {
    let mut lines = Lines::default();
    if let Some((test, fault)) = first_fault(accepted) {
        let source = &accepted.solution.source;
        lines.point(source, fault.line, Clue::Sanitizer(fault, SeenOn::Accepted { test }));
    }
    lines
}

/// Only the name of the faulty test is remembered, or that there was none. That test is run again,
/// so a memory that is out of date can miss a warning but cannot give a false one.
fn first_fault(accepted: Accepted) -> Option<(String, Fault)> {
    let Accepted { solution, plan, judgement, cancel, on_event, .. } = accepted;
    let time =
        plan.lines_budget.filter(|_| judgement.language.is_some_and(|it| it.has_checks()))?;
    let entry = memory(accepted, time);
    let known = entry.as_ref().and_then(|entry| fs::read_to_string(entry.find()?).ok());
    if known.as_ref().is_some_and(String::is_empty) {
        return None;
    }
    on_event(Event::Sanitizing);
    let budget = Budget::start(time, cancel);
    let checked = Checked::build(solution, Profile::Checked, cancel)?;
    let mut tests = chosen_tests(accepted)?;
    tests.retain(|test| known.as_ref().is_none_or(|name| *name == test.name));

    // CPU time is counted, so that a busy machine tries the same tests as an idle one.
    let (share, mut spent) = (shares::ACCEPTED_RUNS.of(time), Duration::ZERO);
    let limits = Limits { time: share, memory_mb: with_room(judgement.limits.memory_mb) };
    let mut found = None;
    for some in tests.chunk_by(|a, b| a.small == b.small).flat_map(|it| it.chunks(AT_ONCE)) {
        if found.is_some() || spent >= share {
            break;
        }
        // A search that was cut short is not remembered.
        if !budget.has_time() {
            return None;
        }
        let run = |test: &Test| match (test.make)() {
            Ok(case) => checked.run(&case.input, limits),
            Err(_) => Some(Default::default()),
        };
        let runs: Vec<_> = some.par_iter().map(run).collect::<Option<_>>()?;
        spent += runs.iter().map(|(_, cpu)| cpu).sum();
        found = some.iter().zip(runs).find_map(|(test, (faults, _))| {
            // The usual build had stack enough.
            Some((test.name.clone(), faults.into_iter().find(|it| !it.kind.is_full_stack())?))
        });
    }
    if let Some(entry) = entry.filter(|_| known.is_none()) {
        // Without a cache the next check merely looks again.
        let _ = entry.fill(|place| fs::write(place, found.as_ref().map_or("", |it| &it.0)));
    }
    found
}

/// The place in the cache for this solution on these tests.
fn memory(accepted: Accepted, time: Duration) -> Option<CacheEntry> {
    let Accepted { problem, solution, plan, judgement, cancel, .. } = accepted;
    let build = run::fingerprint(&solution.source, &solution.options, cancel).ok()?.bytes();
    let suite = (problem.name(), plan.seed, plan.no_grow, judgement.tally.input_bytes);
    let facts = format!("{:?}", (build, suite, time));
    let own_inputs = plan.inputs.iter().map(|input| input.input.as_bytes());
    CacheEntry::new(own_inputs.chain([facts.as_bytes()]), "faulty-test")
}

/// The small ones come first, so that a fault is shown on a simple test. There may be time for only a
/// few of the large ones, so those start from the last.
fn chosen_tests(accepted: Accepted<'_>) -> Option<Vec<Test<'_>>> {
    let Accepted { problem, solution, plan, on_event, .. } = accepted;
    let mut tests = plan.tests(problem, solution).ok()?;
    tests.extend(plan.grown(problem, on_event).ok()?.into_iter().flat_map(|grown| grown.tests));
    let last = tests.split_off(tests.len().saturating_sub(LAST_TESTS));
    let step = tests.len().div_ceil(OTHER_TESTS).max(1);
    let (small, large): (Vec<_>, Vec<_>) =
        tests.into_iter().step_by(step).chain(last).partition(|test| test.small);
    Some(small.into_iter().chain(large.into_iter().rev()).collect())
}

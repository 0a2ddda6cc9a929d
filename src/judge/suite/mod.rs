//! Runs tests in order until one fails, on all cores wherever that cannot change the verdict.
//!
//! Beside other runs a test gets only a part of the time limit. One that needs more has no verdict yet:
//! it is repeated alone under the full limit. So a busy machine cannot fail a solution, and a hang
//! costs little more than one time limit however many cores there are. Large tests run alone until
//! one has passed well within the limit, and again once one has not.
//!
//! Small tests run warm (in a runtime that is already started) once one has passed cold, in a new
//! process. A warm run counts only if it passes, and takes no more time or memory than some cold
//! run has. Any other is repeated cold, and that run counts.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::{Attempt, Failed, Judge, Tally, Verdict, shares, words};
use crate::base::failure::{Kind, Result};
use crate::base::locale::Text;
use crate::problem::{Case, Test};

/// Each may take the whole memory limit.
const LARGE_AT_ONCE: usize = 4;

/// Runs one solution's tests, and keeps their figures.
pub struct SuiteRun<'a> {
    judge: Judge<'a>,
    tally: Tally,
    short_limit: Duration,
    /// Whether a test has failed warm and passed cold, after which all run cold.
    warm_has_failed: AtomicBool,
    /// Why each test that could not be made or trusted was left out.
    pub skipped: Vec<Text>,
}

/// A test, and how it went.
type Tried<'t> = (Test<'t>, Result<Attempt>);

/// What the cores share.
struct Queue<'q, 't, Tests: Iterator> {
    tests: &'q mut Peekable<Tests>,
    tally: &'q mut Tally,
    /// The turns given out so far, and how many of the first ones have passed.
    given: usize,
    counted: usize,
    /// The finished turns after those, which wait for their place in the order.
    waiting: BTreeMap<usize, Tried<'t>>,
    stopped: bool,
}

impl<'a> SuiteRun<'a> {
    pub fn new(judge: Judge<'a>) -> Self {
        let short_limit = shares::SHORT_LIMIT.of(judge.limits.time);
        Self {
            judge,
            tally: Tally::default(),
            short_limit,
            warm_has_failed: AtomicBool::new(false),
            skipped: Vec::new(),
        }
    }

    /// The same as [`Self::run_or_drop`], but a test that passes leaves no trace in the figures.
    pub fn attempt_aside(&mut self, test: Test) -> Result<Option<Failed>> {
        let before = self.tally;
        let failed = self.run_or_drop(vec![test], &|_| {})?;
        if failed.is_none() {
            self.tally = before;
        }
        Ok(failed)
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The first of `tests` that fails. `passed` hears how many have passed in all calls so far.
    pub fn run<'t>(
        &mut self,
        tests: impl Iterator<Item = Test<'t>> + Send,
        passed: &(dyn Fn(usize) + Sync),
    ) -> Result<Option<Failed>> {
        let mut tests = tests.peekable();
        let shared_limit = shares::SHARED_LIMIT.of(self.judge.limits.time);
        // Whether every large test so far was within that limit.
        let mut are_quick = None;
        while let Some(&Test { small, .. }) = tests.peek() {
            let is_shared = small || are_quick == Some(true);
            let tried = match tests.next_if(|_| !is_shared) {
                Some(test) => {
                    let attempt = (test.make)().and_then(|case| self.alone(case));
                    vec![(test, attempt)]
                }
                None => self.side_by_side(&mut tests, small, passed),
            };
            for (Test { name, kind, .. }, attempt) in tried {
                let attempt = match attempt {
                    Err(failure) if failure.kind == Kind::OneTest => {
                        self.skipped.push(failure.cause);
                        continue;
                    }
                    attempt if small => self.with_full_limit(attempt?)?,
                    Ok(attempt) if is_shared && may_be_from_sharing(attempt.verdict) => {
                        are_quick = Some(false);
                        self.alone(attempt.case)?
                    }
                    attempt => attempt?,
                };
                if !small {
                    are_quick.get_or_insert(attempt.run.judged_time() <= shared_limit);
                }
                if attempt.verdict != Verdict::Accepted
                    && let Some(doubt) = self.judge.problem.oracle().doubt(&attempt.case)?
                {
                    self.skipped.push(words::doubted(name, doubt));
                    continue;
                }
                self.tally.add(&attempt);
                if attempt.verdict != Verdict::Accepted {
                    let first = self.tally.tests == 1;
                    return Ok(Some(Failed { test: name, kind, small, first, attempt }));
                }
                passed(self.tally.tests);
            }
        }
        Ok(None)
    }

    /// The same for tests that are only a guess at what is legal. One in doubt is dropped unmentioned.
    pub fn run_or_drop(
        &mut self,
        tests: Vec<Test>,
        passed: &(dyn Fn(usize) + Sync),
    ) -> Result<Option<Failed>> {
        let skipped = self.skipped.len();
        let failed = self.run(tests.into_iter(), passed);
        self.skipped.truncate(skipped);
        failed
    }

    fn alone(&self, case: Case) -> Result<Attempt> {
        let limit = self.judge.limits.time;
        let first = self.judge.within(shares::NEAR_LIMIT.of(limit)).attempt(case)?;
        let near = first.verdict != Verdict::TimeLimit && first.run.judged_time() > limit;
        if near { self.judge.attempt(first.case) } else { Ok(first) }
    }

    /// Gives a run that reached the short limit the full one, and lengthens the short one to suit.
    fn with_full_limit(&mut self, attempt: Attempt) -> Result<Attempt> {
        if attempt.verdict != Verdict::TimeLimit {
            return Ok(attempt);
        }
        let start = Instant::now();
        let attempt = self.judge.attempt(attempt.case)?;
        let needed = 2 * start.elapsed().max(attempt.run.cpu);
        self.short_limit = needed.max(self.short_limit).min(self.judge.limits.time);
        Ok(attempt)
    }

    /// Runs `small` tests, or large ones, until they run out or one does not pass. It counts those
    /// before that one, and returns the rest in order.
    fn side_by_side<'t>(
        &mut self,
        tests: &mut Peekable<impl Iterator<Item = Test<'t>> + Send>,
        small: bool,
        passed: &(dyn Fn(usize) + Sync),
    ) -> Vec<Tried<'t>> {
        let (judge, short_limit, warm_has_failed, tally) =
            (self.judge, self.short_limit, &self.warm_has_failed, &mut self.tally);
        let waiting = BTreeMap::new();
        let queue =
            Mutex::new(Queue { tests, tally, given: 0, counted: 0, waiting, stopped: false });
        let lock = || queue.lock().expect("no worker panics");
        let work = || loop {
            let Some((turn, test)) = lock().take(small) else { break };
            let so_far = *lock().tally;
            let attempt = (test.make)().and_then(|case| match small {
                true => attempt_briefly(judge, short_limit, case, so_far, warm_has_failed),
                false => judge.within(shares::SHARED_LIMIT.of(judge.limits.time)).attempt(case),
            });
            passed(lock().hand_in(turn, (test, attempt)));
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            for _ in 1..if small { cores } else { cores.min(LARGE_AT_ONCE) } {
                scope.spawn(work);
            }
            work();
        });
        std::mem::take(&mut lock().waiting).into_values().collect()
    }
}

/// A machine that is short of memory may kill a run, as a busy one may slow it.
fn may_be_from_sharing(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::RuntimeError)
}

/// A small test's attempt under the short limit. A warm run counts only if it stays within the
/// time and the memory of `so_far`.
fn attempt_briefly(
    judge: Judge,
    short_limit: Duration,
    case: Case,
    so_far: Tally,
    warm_has_failed: &AtomicBool,
) -> Result<Attempt> {
    let has_margin =
        so_far.tests > 0 && so_far.cpu <= shares::SLOWEST_FOR_WARM.of(judge.limits.time);
    let judge = judge.within(short_limit);
    let first = judge.warm(has_margin && !warm_has_failed.load(Ordering::Relaxed)).attempt(case)?;
    let is_within_figures = first.run.cpu <= so_far.cpu && first.run.peak_kib <= so_far.peak_kib;
    if !first.run.warm || first.verdict == Verdict::Accepted && is_within_figures {
        return Ok(first);
    }
    let cold = judge.attempt(first.case)?;
    if cold.verdict == Verdict::Accepted && first.verdict != Verdict::Accepted {
        warm_has_failed.store(true, Ordering::Relaxed);
    }
    Ok(cold)
}

impl<'t, Tests: Iterator<Item = Test<'t>>> Queue<'_, 't, Tests> {
    fn take(&mut self, small: bool) -> Option<(usize, Test<'t>)> {
        let test = self.tests.next_if(|test| test.small == small && !self.stopped)?;
        self.given += 1;
        Some((self.given - 1, test))
    }

    /// Takes a finished turn, and says how many tests have passed.
    fn hand_in(&mut self, turn: usize, tried: Tried<'t>) -> usize {
        self.stopped |= accepted(&tried).is_none();
        self.waiting.insert(turn, tried);
        while let Some(attempt) = self.waiting.get(&self.counted).and_then(accepted) {
            self.tally.add(attempt);
            self.waiting.remove(&self.counted);
            self.counted += 1;
        }
        self.tally.tests
    }
}

fn accepted<'a>((_, attempt): &'a Tried) -> Option<&'a Attempt> {
    attempt.as_ref().ok().filter(|attempt| attempt.verdict == Verdict::Accepted)
}

#[cfg(test)]
mod tests;
